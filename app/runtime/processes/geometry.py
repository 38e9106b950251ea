"""The worker that checks solutions."""

from collections.abc import Sequence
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


if __name__ == "__main__":
    serve(_checker)
