"""Solves the classical theorems of classical.yaml, re-checks each derivation, and grades each written solution.

usage: python benchmarks/classical.py [--show] [NAME ...]
"""

import sys
import time
from pathlib import Path

import yaml
from labelled import show

from prooftrail.adapters.geometry.checker import GeometryChecker
from prooftrail.adapters.geometry.recheck import recheck_derivation
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.submission import Problem, Step


def main(names: list[str], *, in_full: bool) -> None:
    posed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    problems = [Problem(**each) for each in posed if not names or any(name in each["problem_id"] for name in names)]
    library, rubric = Library.built_in(), Rubric()
    checker, proved, sound, full = GeometryChecker(library), 0, 0, 0
    for problem in problems:
        started = time.process_time()
        worked = checker.solve(problem)
        outcome = f"{problem.problem_id:26}{time.process_time() - started:5.1f} s  "
        if not worked.proved:
            print(f"{outcome}not proved", flush=True)
            continue
        steps = [Step(text=text) for text in worked.steps]
        faults = recheck_derivation(problem, worked.derivation, library, steps)
        _, *findings, coverage = checker.check(problem, steps, max_skipped=rubric.max_skipped_theorems)
        marked, grade = assess(problem, rubric, findings, coverage)
        proved, sound, full = proved + 1, sound + (not faults), full + (grade.points == 100)
        print(f"{outcome}{len(steps)} steps, {grade.points} points", *faults, sep="\n  ", flush=True)
        for text, step in zip(worked.steps, marked, strict=True) if in_full else ():
            print(f"  {step.verdict.status:12}{text}")
    show("proved", proved, len(problems))
    show("derivations that pass the re-checker", sound, proved)
    show("solutions that score 100", full, proved)


if __name__ == "__main__":
    main([name for name in sys.argv[1:] if name != "--show"], in_full="--show" in sys.argv)
