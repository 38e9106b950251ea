"""Compares the CPU time of a paper of wrong steps with that of the same paper with right ones.

usage: python benchmarks/wrong_steps.py DATA [--count 20] [--seed 0] [--style STYLE ...] [--kind slip|fresh ...]

DATA holds solutions-STYLE.jsonl, labels-STYLE.jsonl and formalgeo7k/problems.jsonl. Wrong papers are of two kinds.

One slip: a solution with a planted error that later steps carry on, against the right solution to its problem.
All fresh: the steps of a right solution that state a value, against the same with a random number added to each. This
is the dearest kind, since every way in which a step might follow from the others is tried in vain.

Cold is a checker that has never seen the problem. Warm is one that has marked both papers on it, and has kept neither.
Exits with 1 if a warm ratio of the total times is over 5.
"""

import argparse
import gc
import re
import sys
import time
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from random import Random
from statistics import median

from labelled import problems_file, read, right_solutions

from prooftrail.adapters.geometry.checker import GeometryChecker
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.findings import StepFinding
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.inputs.solutions import given_problem, given_steps

DEARER = 5
STYLES = ("formal", "typed", "terse")
KINDS = {"slip": "one slip", "fresh": "all fresh"}
VALUE = re.compile(r"(Equal\(\w+(?:\(\w+\))?,|[^=(]+ = )(\d+)(\)|°?(?: \(.*)?)")


def all_fresh(steps: list, random: Random) -> tuple[list, list]:
    right, wrong, places = [], [], {}
    for n, step in enumerate(steps, 1):
        fields = step if isinstance(step, dict) else {"text": step}
        name = "claim_cdl" if "claim_cdl" in fields else "text"
        if said := VALUE.fullmatch(fields[name]):
            places[n] = len(places) + 1
            fields = fields | {"depends_on": [places[m] for m in fields.get("depends_on", ()) if m in places]}
            right.append(fields)
            wrong.append(fields | {name: f"{said[1]}{int(said[2]) + random.randint(3, 19)}{said[3]}"})
    return (right, wrong) if right[1:] else ([], [])


def timed(checker: GeometryChecker, problem: Problem, steps: tuple[Step, ...]) -> tuple[float, set[str]]:
    started = time.process_time()
    found = list(checker.check(problem, steps, max_skipped=Rubric().max_skipped_theorems))
    return time.process_time() - started, {each.truth for each in found if isinstance(each, StepFinding)}


def times(checker: GeometryChecker, data: Path, style: str, kind: str, seed: int) -> Iterator[list[float]]:
    """For each problem: right and wrong when cold, and then when warm."""
    random, solutions = Random(seed), right_solutions(data, style)
    problems = {each["problem_id"]: each for each in read(problems_file(data))}
    known = {each["id"] for each in solutions}
    slips = {s["problem_id"]: s["steps"] for s in read(data / f"solutions-{style}.jsonl") if s["id"] not in known}
    random.shuffle(solutions)
    gc.freeze()
    for solution in solutions:
        steps = solution["steps"]
        pair = all_fresh(steps, random) if kind == "fresh" else (steps, slips.get(solution["problem_id"], []))
        if not all(pair):
            continue
        right, wrong = map(given_steps, pair)
        fields = problems[solution["problem_id"]]
        # Under another id it is another problem.
        one, other = (given_problem(fields | {"problem_id": f"{solution['id']}-{n}"}) for n in (1, 2))
        if (first := timed(checker, one, right))[1] == {"true"}:
            cold = timed(checker, other, wrong)[0]
            timed(checker, other, right)
            yield [first[0], cold, timed(checker, other, right)[0], timed(checker, other, wrong)[0]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--style", choices=STYLES, nargs="+", default=STYLES)
    parser.add_argument("--kind", choices=KINDS, nargs="+", default=list(KINDS))
    options, met = parser.parse_args(), True
    checker = GeometryChecker(Library.built_in(), lines_kept=0)
    gc.set_threshold(20_000, 5, 5)
    for kind, style in product(options.kind, options.style):
        # The first one also loads the grammar and compiles the theorems.
        rows = list(islice(times(checker, options.data, style, kind, options.seed), 1, 1 + options.count))
        for name, at in (("cold", 0), ("warm", 2)):
            right, wrong = (sum(row[place] for row in rows) / len(rows) for place in (at, at + 1))
            print(
                f"{KINDS[kind]}, {style}, {name}: {1000 * right:.0f} ms right, {1000 * wrong:.0f} ms wrong, "
                f"{wrong / right:.1f}× in all, {median(row[at + 1] / row[at] for row in rows):.1f}× at the median",
                flush=True,
            )
        met &= wrong / right <= DEARER
    print(f"at most {DEARER}× when warm: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
