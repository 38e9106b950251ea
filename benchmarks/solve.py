"""Solves a random sample of FormalGeo7k, compares with the published answers, and grades the solutions.

usage: python benchmarks/solve.py DATA [COUNT] [SEED]
"""

import math
import random
import statistics
import sys
import time
from pathlib import Path

from labelled import grade, problems_file, read, show
from sympy import sympify

from prooftrail.adapters.geometry.recheck import recheck_derivation
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.bootstrap import Backend
from prooftrail.domain.solution.submission import Step
from prooftrail.errors import InputError
from prooftrail.inputs.problems import ProblemBank


def published(text: str) -> float:
    """SymPy runs this text, so the data folder must be one that you trust."""
    try:
        return float(sympify(text))
    except (TypeError, ValueError):
        return math.nan


def main(data: Path, count: int = 500, seed: int = 0) -> None:
    sample = random.Random(seed).sample(read(problems_file(data)), count)
    bank, seconds, solutions = ProblemBank(problems_file(data)), [], []
    right = refused = sound = 0
    with Backend() as trail:
        for record in sample:
            id, started = str(record["problem_id"]), time.perf_counter()
            try:
                worked = trail.grading.solve(bank.find(id))
            except InputError:
                refused += 1
                continue
            finally:
                seconds.append(time.perf_counter() - started)
            if worked.proved:
                solutions.append({"id": id, "problem_id": id, "steps": worked.steps})
                steps = [Step(text=text) for text in worked.steps]
                sound += not recheck_derivation(bank.find(id), worked.derivation, Library.built_in(), steps)
                if math.isclose(worked.value, published(record["problem_answer"]), rel_tol=1e-3, abs_tol=1e-3):
                    right += 1
                else:
                    print(f"  problem {id}: proved {worked.answer}, published {record['problem_answer']}")
    show("proved to the published answer", right, count)
    show("proved to another answer", len(solutions) - right, count)
    show("refused", refused, count)
    show("derivations that pass the re-checker", sound, len(solutions))
    results = grade(data, solutions)
    show("solutions that score 100", sum(result.get("total_points") == 100 for result in results), len(solutions))
    print(f"median {statistics.median(seconds):.2f} s, longest {max(seconds):.1f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
