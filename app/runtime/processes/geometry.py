"""The worker that checks solutions. Its arguments are the user's theorem folders."""

import sys
from pathlib import Path

from prooftrail.domain.solution.checking import BySubject, Checker
from prooftrail.inputs.theorem_folders import theorem_library
from prooftrail.runtime.processes.serving import serve


def _checker() -> Checker:
    from prooftrail.adapters.geometry.checker import GeometryChecker

    geometry = GeometryChecker(theorem_library([Path(folder) for folder in sys.argv[1:]]))
    return BySubject(geometry.digest, {"geometry": lambda: geometry, "algebra": _algebra})


def _algebra() -> Checker:
    from prooftrail.adapters.algebra.checker import AlgebraChecker

    return AlgebraChecker()


if __name__ == "__main__":
    serve(_checker)
