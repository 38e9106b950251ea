"""The most of its budget of work that any paper of each set uses.

usage: python benchmarks/budgets.py DATA [FILE ...]

DATA holds papers/*.jsonl, geometry/solutions-*.jsonl and geometry/formalgeo7k/problems.jsonl. Exits with 1 if a paper
uses a budget up.
"""

import sys
from collections import defaultdict
from itertools import islice
from pathlib import Path

from labelled import problems_file, read

from prooftrail.adapters.algebra.checker import AlgebraChecker
from prooftrail.adapters.geometry.checker import GeometryChecker
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.maths import paper_budget
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.errors import InputError
from prooftrail.inputs.solutions import given_solution

BUDGETS = {"reading": paper_budget.MAX_READING, "judging": paper_budget.MAX_JUDGING}


def main(data: Path, files: list[Path]) -> int:
    made: list[paper_budget.PaperBudget] = []

    class Noted(paper_budget.PaperBudget):
        def __init__(self, most: float) -> None:
            super().__init__(most)
            made.append(self)

    paper_budget.PaperBudget = Noted
    bank = {str(each["problem_id"]): each for each in read(problems_file(data / "geometry"))}
    checkers = {"geometry": GeometryChecker(Library.built_in()), "algebra": AlgebraChecker()}
    files = files or [*sorted(data.glob("papers/*.jsonl")), *sorted(data.glob("geometry/solutions-*.jsonl"))]
    # By problem, so that each is worked out once.
    papers = sorted(
        ((p, file.stem) for file in files for p in read(file)), key=lambda p: str(p[0].get("problem_id", ""))
    )
    used: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for paper, name in papers:
        try:
            _, problem, steps = given_solution(
                "p", paper.get("problem") or bank[str(paper["problem_id"])], paper["steps"]
            )
        except InputError as error:
            print(f"{name}: a paper was not read: {error}")
            continue
        made.clear()
        limit = Rubric().for_problem(problem).max_skipped_theorems
        list(islice(checkers[problem.subject].check(problem, steps, max_skipped=limit), 1 + len(steps)))
        for kind, most in BUDGETS.items():
            used[name][kind].append(max((each.used for each in made if each.most == most), default=0))
    for name, kinds in used.items():
        shown = (f"{kind} {max(each):,} ({max(each) / BUDGETS[kind]:.0%})" for kind, each in kinds.items())
        print(f"{name:18}{len(kinds['judging']):6} papers, at most: {', '.join(shown)}")
    return int(any(max(each) > BUDGETS[kind] for kinds in used.values() for kind, each in kinds.items()))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]), [Path(each) for each in sys.argv[2:]]))
