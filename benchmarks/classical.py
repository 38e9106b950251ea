"""Solves the classical theorems of classical.yaml, re-checks each derivation, and grades each written solution.

usage: python benchmarks/classical.py [--show] [--newclid PYTHON [--cold]] [NAME ...]

PYTHON is that of an environment with newclid, py-yuclid and PyYAML. With it, the theorems of classical_peer.yaml are
timed on both sides, in CPU time from the statement to the written proof, and the exit status is 1 if we are the slower.
Both are warm: each has done its imports and proved another theorem, and then meets each theorem for the first time.
With --cold both start a new process for each theorem, and ours is `prooftrail solve`.
"""

import argparse
import gc
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

import yaml
from labelled import PROOFTRAIL, show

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


def run(command: list, **options: object) -> tuple[subprocess.CompletedProcess, float]:
    """With the CPU time of the process and its children."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(command, capture_output=True, text=True, **options)
    return done, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def newclid(python: Path, arguments: list[str]) -> tuple[dict[str, float], float]:
    """The seconds for each theorem that it proves, and for the whole process."""
    # It looks for its engine on the path.
    environment = os.environ | {"PATH": f"{python.absolute().parent}{os.pathsep}{os.environ['PATH']}"}
    done, seconds = run([python, HERE / "classical_peer.py", *arguments], env=environment)
    if done.returncode:
        sys.exit(f"Newclid ended with status {done.returncode}:\n{done.stderr[-2000:]}")
    return json.loads(done.stdout), seconds


def warm(python: Path, posed: dict[str, dict]) -> Iterator[tuple[str, float, float]]:
    theirs, _ = newclid(python, ["--warm", *posed])
    mine = ours([Problem(**posed[name]) for name in theirs], in_full=False)
    return iter([(name, seconds, theirs[name]) for name, seconds in mine.items()])


def cold(python: Path, posed: dict[str, dict]) -> Iterator[tuple[str, float, float]]:
    for name, fields in posed.items():
        proved, theirs = newclid(python, [name])
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "theorem.json").write_text(json.dumps(fields))
            done, mine = run([PROOFTRAIL, "solve", "theorem.json", "--json"], cwd=folder)
        if not done.stdout:
            sys.exit(f"solve ended with status {done.returncode}:\n{done.stderr[-2000:]}")
        if proved and json.loads(done.stdout)["proved"]:
            yield name, mine, theirs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*")
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--newclid", type=Path)
    parser.add_argument("--cold", action="store_true")
    given = parser.parse_args()
    # The same on both sides, and as the command line has it.
    gc.set_threshold(100_000, 5, 5)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    posed = {each["problem_id"]: each for each in read("classical.yaml")}
    names = read("classical_peer.yaml") if given.newclid else posed
    posed = {name: posed[name] for name in names if not given.names or any(part in name for part in given.names)}
    if not given.newclid:
        ours([Problem(**each) for each in posed.values()], in_full=given.show)
        return 0
    race, ratios = cold if given.cold else warm, []
    rows = race(given.newclid.absolute(), posed)
    print(f"{'CPU seconds, both ' + race.__name__:26}{'ours':>8}{'Newclid':>8}")
    for name, mine, theirs in rows:
        print(f"{name:26}{mine:8.2f}{theirs:8.2f}", flush=True)
        ratios.append(theirs / mine)
    if not ratios:
        sys.exit("there is no theorem that both prove")
    ratio, count = geometric_mean(ratios), f"the {len(ratios)} of {len(posed)} that both prove"
    print(f"{ratio:.2f}× as fast as Newclid on {count} (at least 1): {'met' if ratio >= 1 else 'MISSED'}")
    return int(ratio < 1)


if __name__ == "__main__":
    sys.exit(main())
