"""The worker that checks solutions."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from prooftrail.domain.solution.checking import BySubject, Checker
from prooftrail.inputs.theorem_folders import theorem_library
from prooftrail.runtime.processes.serving import serve


def _checker(folders: Sequence[str]) -> Checker:
    from prooftrail.adapters.geometry.checker import GeometryChecker

    geometry = GeometryChecker(theorem_library([Path(folder) for folder in folders]))
    return BySubject(geometry.digest, {"geometry": lambda: geometry, "algebra": _algebra})


def _algebra() -> Checker:
    from prooftrail.adapters.algebra.checker import AlgebraChecker

    return AlgebraChecker()


def _preparations() -> Iterator[Callable[[], object]]:
    from prooftrail.adapters.geometry.theorems.reasons import match_reason
    from prooftrail.adapters.language.geometry.drawings import DRAWING
    from prooftrail.adapters.language.geometry.words import VOCABULARY

    yield lambda: match_reason("given", theorem_library(()))
    yield lambda: VOCABULARY.knows("angle")
    yield lambda: DRAWING.knows("angle")


if __name__ == "__main__":
    serve(_checker, _preparations())
