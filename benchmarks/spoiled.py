"""Spoils right solutions in three ways, and counts how often the grader gives the status that it should.

usage: python benchmarks/spoiled.py DATA [COUNT] [--misses]

Solutions to refused problems are left out, since nobody is graded on those.
"""

import random
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from labelled import grade, right_solutions, show

from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.geometry.theorems.reasons import match_reason

LIBRARY = Library.built_in()
ROUTINE = {theorem.name for theorem in LIBRARY.theorems if theorem.routine}
REASON = re.compile(r"(.*) \(([A-Za-z][^()]*[a-zA-Z])\)")
VALUE = re.compile(r"(.* = )(\d+)(°?)")
Spoiled = Iterator[tuple[dict, int]]
"""Solutions, each with the index of the step that was spoiled."""


def meanings(reason: str) -> frozenset[str]:
    citation = match_reason(reason, LIBRARY)
    return citation.theorems if citation else frozenset()


def swapped_reasons(data: Path, rng: random.Random) -> Spoiled:
    """One step's reason is replaced with a reason, drawn from the other solutions, that names other theorems."""
    solutions = right_solutions(data, "typed")
    pool = [found[2] for solution in solutions for step in solution["steps"] if (found := REASON.fullmatch(step))]
    for solution in solutions:
        steps = list(solution["steps"])
        if cited := [(i, found) for i, step in enumerate(steps) if (found := REASON.fullmatch(step))]:
            i, found = rng.choice(cited)
            other = rng.choice([r for r in pool if meanings(r) and meanings(r).isdisjoint(meanings(found[2]))])
            steps[i] = f"{found[1]} ({other})"
            yield solution | {"steps": steps}, i


def leaps(data: Path, rng: random.Random) -> Spoiled:
    """Only the last step is kept, of solutions that cite over three distinct theorems that aren't routine."""
    for solution in right_solutions(data, "formal"):
        cited = [match_reason(step["theorem_name"], LIBRARY) for step in solution["steps"] if "theorem_name" in step]
        if len({citation.named for citation in cited if citation and not citation.named & ROUTINE}) > 3:
            yield solution | {"steps": [{"claim_cdl": solution["steps"][-1]["claim_cdl"]}]}, 0


def second_errors(data: Path, rng: random.Random) -> Spoiled:
    """Two values are changed, by different amounts from 1 to 10, and the working stops at the second."""
    for solution in right_solutions(data, "typed") + right_solutions(data, "terse"):
        steps = list(solution["steps"])
        values = [(i, found) for i, step in enumerate(steps) if (found := VALUE.fullmatch(step))]
        if len(values) > 1:
            chosen = [values[place] for place in sorted(rng.sample(range(len(values)), 2))]
            for (i, found), change in zip(chosen, rng.sample(range(1, 11), 2), strict=True):
                value = int(found[2])
                wrong = rng.choice([other for other in (value - change, value + change) if other > 0])
                steps[i] = f"{found[1]}{wrong}{found[3]}"
            yield solution | {"steps": steps[: chosen[1][0] + 1]}, chosen[1][0]


def report(data: Path, name: str, cases: list[tuple[dict, int]], status: str, limit: int | None = None) -> None:
    results = grade(data, [solution for solution, _ in cases], limit)
    marked = [
        (result, result["steps"][i]) for (_, i), result in zip(cases, results, strict=True) if not result.get("error")
    ]
    show(f"{name}: {status}", sum(step["status"] == status for _, step in marked), len(marked))
    if limit is not None:
        # The working that was cut is often not the shortest, and a leap that has a short derivation isn't overlong.
        rest = [step for _, step in marked if step["status"] != "verified" or len(step["skipped"]) > limit]
        show("  of those with no derivation within the limit", sum(s["status"] == status for s in rest), len(rest))
        show("  below full marks", sum(result["total_points"] < 100 for result, _ in marked), len(marked))
    for result, step in marked if "--misses" in sys.argv and limit is None else ():
        if step["status"] != status:
            print(f"  {result['id']}, step {step['n']}: {step['status']}. {step['reason']}")


def main(data: Path, count: int = 400) -> None:
    def sample(spoil: Callable[[Path, random.Random], Spoiled]) -> list[tuple[dict, int]]:
        rng = random.Random(0)
        cases = list(spoil(data, rng))
        return rng.sample(cases, min(count, len(cases)))

    report(data, "swapped reasons", sample(swapped_reasons), "unjustified")
    report(data, "second errors", sample(second_errors), "refuted")
    for limit in (1, 3):
        report(data, f"bare answers at a limit of {limit}", sample(leaps), "unjustified", limit)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *(int(argument) for argument in sys.argv[2:] if argument.isdigit()))
