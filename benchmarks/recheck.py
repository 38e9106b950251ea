"""Grades the solutions in a data folder and re-checks all their evidence. The exit status is 1 if any has a fault.

DATA holds solutions-STYLE.jsonl and formalgeo7k/problems.jsonl.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from time import process_time

from prooftrail.adapters.geometry.checker import GeometryChecker
from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.findings import StepFinding
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.inputs.problems import ProblemBank
from prooftrail.inputs.solutions import Submission, read_solutions

STYLES = ("formal", "typed", "terse")


def measure(data: Path, style: str, count: int | None, problems: ProblemBank) -> int:
    solutions = [s for s in read_solutions([data / f"solutions-{style}.jsonl"], problems) if isinstance(s, Submission)]
    if count and count < len(solutions):
        solutions = [solutions[at * len(solutions) // count] for at in range(count)]
    checker, kinds = GeometryChecker(Library.built_in()), Counter[str]()
    faulty = lines = 0
    grading = checking = 0.0
    for solution in solutions:
        limit = Rubric().for_problem(solution.problem).max_skipped_theorems
        began = process_time()
        found = checker.check(solution.problem, solution.steps, max_skipped=limit)
        findings = [finding for finding in found if isinstance(finding, StepFinding)]
        graded = process_time()
        faults = recheck(solution.problem, solution.steps, findings, Library.built_in()) if findings else []
        grading, checking = grading + graded - began, checking + process_time() - graded
        evidence = [finding.evidence for finding in findings if finding.evidence]
        kinds.update(item.kind for item in evidence)
        lines += sum(len(item.derivation) for item in evidence)
        faulty += bool(faults)
        for fault in faults:
            print(f"{solution.id}: {fault}", flush=True)
    print(f"{style}: {faulty} of {len(solutions)} solutions have a fault; {lines} lines; evidence {dict(kinds)}")
    print(f"  re-checking took {checking / grading:.2f} times as long as grading", flush=True)
    return faulty


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--count", type=int, metavar="N", help="solutions of each style, evenly spaced (default: all)")
    arguments = parser.parse_args()
    bank = ProblemBank(arguments.data / "formalgeo7k" / "problems.jsonl")
    sys.exit(bool(sum(measure(arguments.data, style, arguments.count, bank) for style in STYLES)))
