"""Prints, as JSON, the CPU seconds that Newclid takes for each theorem that it proves. classical.py runs it.

usage: PYTHON benchmarks/classical_peer.py [--warm] NAME ...
"""

import gc
import json
import resource
import sys
from pathlib import Path

import yaml
from newclid.api import GeometricSolverBuilder
from newclid.jgex.problem_builder import JGEXProblemBuilder
from py_yuclid.api_default import HEDefault

WARM_UP = "a b c = iso_triangle a b c; d = midpoint d b c ? perp a d b c"


def cpu() -> float:
    """Yuclid runs as a child process."""
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))


def seconds(statement: str) -> float | None:
    started = cpu()
    problem = JGEXProblemBuilder(rng=0).with_problem_from_txt(statement).build()
    solver = GeometricSolverBuilder(rng=0, api_default=HEDefault()).build(problem)
    return cpu() - started if solver.run() and solver.proof() else None


if __name__ == "__main__":
    posed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    names = [name for name in sys.argv[1:] if name != "--warm"]
    if "--warm" in sys.argv:
        gc.set_threshold(100_000, 5, 5)
        seconds(WARM_UP)
    print(json.dumps({name: taken for name in names if (taken := seconds(posed[name]))}))
