"""Compares the CPU time of a paper of wrong steps with that of the same paper with right ones.

usage: python benchmarks/wrong_steps.py DATA [--count 30] [--seed 0] [--style formal|typed|terse ...]

DATA holds solutions-STYLE.jsonl, labels-STYLE.jsonl and formalgeo7k/problems.jsonl. A right paper is the steps of a
sampled solution that state a value. The wrong one adds a random number to each value, so every step is a mistake of its
own: the dearest kind, since every way in which it might follow from the others has to be tried. A formal step still
names those that it rests on.

Cold is a checker that has never seen the problem. Warm is one that has marked both papers on it, and has kept neither.
Exits with 1 if a warm ratio of the total times is over 5.
"""

import argparse
import gc
import re
import sys
import time
from collections.abc import Iterator
from itertools import islice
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
VALUE = re.compile(r"(Equal\(\w+(?:\(\w+\))?,|[^=(]+ = )(\d+)(\)|°?(?: \(.*)?)")


def papers(steps: list, random: Random) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    right, wrong, places = [], [], {}
    for n, step in enumerate(steps, 1):
        fields = step if isinstance(step, dict) else {"text": step}
        name = "claim_cdl" if "claim_cdl" in fields else "text"
        if said := VALUE.fullmatch(fields[name]):
            places[n] = len(places) + 1
            fields = fields | {"depends_on": [places[m] for m in fields.get("depends_on", ()) if m in places]}
            right.append(fields)
            wrong.append(fields | {name: f"{said[1]}{int(said[2]) + random.randint(3, 19)}{said[3]}"})
    return (given_steps(right), given_steps(wrong)) if right[1:] else ((), ())


def timed(checker: GeometryChecker, problem: Problem, steps: tuple[Step, ...]) -> tuple[float, set[str]]:
    started = time.process_time()
    found = list(checker.check(problem, steps, max_skipped=Rubric().max_skipped_theorems))
    return time.process_time() - started, {each.truth for each in found if isinstance(each, StepFinding)}


def times(checker: GeometryChecker, data: Path, style: str, seed: int) -> Iterator[list[float]]:
    """For each problem: right and wrong when cold, and then when warm."""
    random, solutions = Random(seed), right_solutions(data, style)
    problems = {each["problem_id"]: each for each in read(problems_file(data))}
    random.shuffle(solutions)
    gc.freeze()
    for solution in solutions:
        right, wrong = papers(solution["steps"], random)
        fields = problems[solution["problem_id"]]
        # Under another id it is another problem.
        one, other = (given_problem(fields | {"problem_id": f"{solution['id']}-{n}"}) for n in (1, 2))
        if right and (first := timed(checker, one, right))[1] == {"true"}:
            cold = timed(checker, other, wrong)[0]
            timed(checker, other, right)
            yield [first[0], cold, timed(checker, other, right)[0], timed(checker, other, wrong)[0]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--style", choices=STYLES, nargs="+", default=STYLES)
    options, met = parser.parse_args(), True
    checker = GeometryChecker(Library.built_in(), lines_kept=0)
    gc.set_threshold(20_000, 5, 5)
    for style in options.style:
        # The first one also loads the grammar and compiles the theorems.
        rows = list(islice(times(checker, options.data, style, options.seed), 1, 1 + options.count))
        for name, at in (("cold", 0), ("warm", 2)):
            right, wrong = (sum(row[place] for row in rows) / len(rows) for place in (at, at + 1))
            print(
                f"{style}, {name}, {len(rows)} problems: {1000 * right:.0f} ms right, {1000 * wrong:.0f} ms wrong, "
                f"{wrong / right:.1f}× in all, {median(row[at + 1] / row[at] for row in rows):.1f}× at the median",
                flush=True,
            )
        met &= wrong / right <= DEARER
    print(f"at most {DEARER}× when warm: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
