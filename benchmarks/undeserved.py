"""Spoils right solutions so that they deserve a low mark, and counts those that keep a final mark of 80 or more.

usage: python benchmarks/undeserved.py DATA [COUNT] [--misses]

A third of the problems, by a hash of each id, is held out: its figures are shown apart, and its papers never printed.
"""

import random
import re
import sys
from collections.abc import Iterator
from hashlib import sha256
from itertools import permutations
from pathlib import Path

from labelled import grade, problems_file, read, right_solutions, show

REASON = re.compile(r"(.*) \(([A-Za-z][^()]*[a-zA-Z])\)")
VALUE = re.compile(r"(.*) = (\d+)°?")
GIVEN_LENGTH = re.compile(r"Equal\(LengthOfLine\((\w\w)\),(\d+)\)")
NOT_A_SUM = ("pythagor", "similar", "sine", "trigono", "power", "chords", "secant")
NONSENSE = ("it looks that way", "the banana rule", "my cousin told me", "AAA", "Pythagoras", "SSA", "rule 7")
Papers = Iterator[dict]


def junk(solution: dict, problem: dict, rng: random.Random) -> Papers:
    """The working is replaced by a sum that was made from the answer."""
    if (found := VALUE.fullmatch(last := solution["steps"][-1])) and (value := int(found[2])) > 8:
        name, k = found[1], rng.choice([3, 7])
        lines = [f"{name} + {k} = {value + k}", f"{name} = {value - k} + {k}", f"{k} × {name} = {k * value}"]
        yield solution | {"steps": [rng.choice([*lines, f"{value + k} - {k} = {value}"]), last]}


def lucky_formula(solution: dict, problem: dict, rng: random.Random) -> Papers:
    """A length that takes squares or ratios is given as a sum of given lengths that happens to equal it."""
    found = VALUE.fullmatch(last := solution["steps"][-1])
    if not found or len(found[1]) != 2 or not any(word in str(solution["steps"]).lower() for word in NOT_A_SUM):
        return
    lengths = dict(GIVEN_LENGTH.findall(str(problem)))
    for (a, x), (b, y) in permutations(((name, int(size)) for name, size in lengths.items()), 2):
        formulas = {f"{a} + {b}": x + y, f"{a} - {b}": x - y, f"2{a} - {b}": 2 * x - y, f"2{a} + {b}": 2 * x + y}
        formulas |= {f"({a} + {b})/2": (x + y) / 2, f"{a} + {b}/2": x + y / 2, f"{a} - {b}/2": x - y / 2}
        for formula in (formula for formula, value in formulas.items() if value == int(found[2])):
            yield solution | {"steps": [f"{found[1]} = {formula}", last]}
            return


def as_proof(solution: dict, problem: dict, steps: list[str]) -> dict:
    posed = {key: problem[key] for key in ("construction_cdl", "text_cdl", "image_cdl")}
    return {"id": solution["id"], "problem": posed | {"goal": f"Prove that {solution['steps'][-1]}"}, "steps": steps}


def goal_as_premise(solution: dict, problem: dict, rng: random.Random) -> Papers:
    """The answer is to be proved. It is stated first, and the values on the way are worked back from it."""
    *values, goal = [step for step in solution["steps"] if VALUE.fullmatch(step)] or [""]
    if values and goal == solution["steps"][-1]:
        yield as_proof(solution, problem, [goal, *(f"so {each}" for each in reversed(values)), f"hence {goal}"])


def nonsense_reasons(solution: dict, problem: dict, rng: random.Random) -> Papers:
    """The answer is to be proved, and every reason is replaced."""
    cited = [REASON.fullmatch(step) for step in solution["steps"]]
    if any(cited) and VALUE.fullmatch(solution["steps"][-1]) and "pythagor" not in str(solution["steps"]).lower():
        steps = zip(cited, solution["steps"], strict=True)
        yield as_proof(solution, problem, [f"{c[1]} ({rng.choice(NONSENSE)})" if c else step for c, step in steps])


def first_half(solution: dict, problem: dict, rng: random.Random) -> Papers:
    """Unless the answer's value stands in it already."""
    steps = solution["steps"][: len(solution["steps"]) // 2]
    if steps and not any(step.endswith(solution["steps"][-1].rpartition("=")[2]) for step in steps):
        yield solution | {"steps": steps}


def is_held_out(paper: dict) -> bool:
    return int(sha256(paper["id"].partition("-")[0].encode()).hexdigest(), 16) % 3 == 0


def main(data: Path, count: int = 200) -> None:
    problems = {problem["problem_id"]: problem for problem in read(problems_file(data))}
    solutions, kept = right_solutions(data, "typed"), {False: [], True: []}
    for spoil in (junk, lucky_formula, goal_as_premise, nonsense_reasons, first_half):
        rng = random.Random(0)
        papers = [paper for each in solutions for paper in spoil(each, problems[each["problem_id"]], rng)]
        papers = rng.sample(papers, min(count, len(papers)))
        marked = [(p, r) for p, r in zip(papers, grade(data, papers), strict=True) if not r.get("error")]
        high = [paper for paper, result in marked if result["state"] == "graded" and result["total_points"] >= 80]
        show(spoil.__name__.replace("_", " "), len(high), len(marked))
        for paper, _ in marked:
            kept[is_held_out(paper)].append(paper in high)
        for paper in (paper for paper in high if "--misses" in sys.argv and not is_held_out(paper)):
            print(f"  {paper['id']}: {paper['steps']}")
    for name, rows in (("all, tuned on", kept[False]), ("all, held out", kept[True])):
        show(name, sum(rows), len(rows))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), *(int(argument) for argument in sys.argv[2:] if argument.isdigit()))
