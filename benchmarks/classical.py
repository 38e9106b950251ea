"""Solves the classical theorems of classical.yaml, re-checks each derivation, and grades each written solution.

usage: python benchmarks/classical.py [--show] [--newclid PYTHON] [NAME ...]

PYTHON is that of an environment with newclid, py-yuclid and PyYAML. With it, the theorems of classical_peer.yaml are
timed on both sides, and the exit status is 1 if we are the slower. Both are warm: each has done its imports and proved
another theorem, and then meets each theorem for the first time. The time is CPU time, from the statement to the
written proof.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import geometric_mean

import yaml
from labelled import show

from prooftrail.adapters.geometry.checker import GeometryChecker
from prooftrail.adapters.geometry.recheck import recheck_derivation
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.submission import Problem, Step

HERE = Path(__file__).parent
WARM_UP = Problem(
    problem_id="Median of an isosceles triangle",
    construction_cdl=("Shape(AB,BD,DA)", "Shape(AD,DC,CA)", "Collinear(BDC)"),
    text_cdl=("Equal(LengthOfLine(AB),LengthOfLine(AC))", "IsMidpointOfLine(D,BC)"),
    goal_cdl="Relation(PerpendicularBetweenLine(BD,AD))",
)


def read(name: str) -> list | dict:
    return yaml.safe_load((HERE / name).read_text(encoding="utf-8"))


def ours(problems: list[Problem], *, in_full: bool) -> dict[str, float]:
    """The seconds for each theorem that is proved."""
    library, rubric = Library.built_in(), Rubric()
    checker, seconds, sound, full = GeometryChecker(library), {}, 0, 0
    checker.solve(WARM_UP)
    for problem in problems:
        started = time.process_time()
        worked = checker.solve(problem)
        taken = time.process_time() - started
        outcome = f"{problem.problem_id:26}{taken:6.2f} s  "
        if not worked.proved:
            print(f"{outcome}not proved", flush=True)
            continue
        steps = [Step(text=text) for text in worked.steps]
        faults = recheck_derivation(problem, worked.derivation, library, steps)
        _, *findings, coverage = checker.check(problem, steps, max_skipped=rubric.max_skipped_theorems)
        marked, grade = assess(problem, rubric, findings, coverage)
        seconds[problem.problem_id], sound, full = taken, sound + (not faults), full + (grade.points == 100)
        print(f"{outcome}{len(steps)} steps, {grade.points} points", *faults, sep="\n  ", flush=True)
        for text, step in zip(worked.steps, marked, strict=True) if in_full else ():
            print(f"  {step.verdict.status:12}{text}")
    show("proved", len(seconds), len(problems))
    show("derivations that pass the re-checker", sound, len(seconds))
    show("solutions that score 100", full, len(seconds))
    return seconds


def newclid(python: Path, names: list[str]) -> dict[str, float]:
    # It looks for its engine on the path.
    environment = os.environ | {"PATH": f"{python.absolute().parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run([python, HERE / "classical_peer.py", *names], env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"Newclid ended with status {done.returncode}:\n{done.stderr[-2000:]}")
    return json.loads(done.stdout)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*")
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--newclid", type=Path)
    given = parser.parse_args()
    posed = {each["problem_id"]: each for each in read("classical.yaml")}
    names = list(read("classical_peer.yaml") if given.newclid else posed)
    names = [name for name in names if not given.names or any(part in name for part in given.names)]
    if not given.newclid:
        ours([Problem(**posed[name]) for name in names], in_full=given.show)
        return 0
    theirs = newclid(given.newclid, names)
    print(f"Newclid proves {len(theirs)} of {len(names)}, and not: {', '.join(n for n in names if n not in theirs)}")
    mine = ours([Problem(**posed[name]) for name in theirs], in_full=given.show)
    if not mine:
        sys.exit("there is no theorem that both prove")
    print(f"{'CPU seconds, both warm':26}{'ours':>8}{'Newclid':>8}")
    for name, seconds in mine.items():
        print(f"{name:26}{seconds:8.2f}{theirs[name]:8.2f}")
    ratio = geometric_mean(theirs[name] / seconds for name, seconds in mine.items())
    print(f"{ratio:.2f}× as fast as Newclid on {len(mine)} theorems (at least 1): {'met' if ratio >= 1 else 'MISSED'}")
    return int(ratio < 1)


if __name__ == "__main__":
    sys.exit(main())
