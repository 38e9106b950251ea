"""What a part takes from the parts before it: a result as it was stated, or as the pupil found it."""

from collections.abc import Sequence

from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.submission import Carried, Problem, Step


def carried_from(label: str, problem: Problem, paper: Solution) -> list[Step]:
    """`paper` is the pupil's work on that part, if there is any. Only geometry carries results."""
    if problem.subject != "geometry":
        return []
    # Imported here because reading the log needs no grammar.
    from prooftrail.adapters.language.geometry.tasks import task_in

    settled = tuple(each.text for each in paper.coverage.route if each.kind != "answer") if paper.coverage else ()
    task, aim, *_ = task_in(problem.goal)
    results = [aim] if task == "prove" else _answers(paper)
    return [Step(text=text, carried=Carried(part=label, milestones=settled)) for text in results]


def _answers(paper: Solution) -> list[str]:
    """Each without its working."""
    steps = (
        [each.step for each in paper.coverage.route if each.kind == "answer" and each.step] if paper.coverage else []
    )
    found = []
    for n in dict.fromkeys(steps):
        chains: list[list[str]] = []
        for claim in (paper.marked[n - 1].finding.read_as or "").split("; "):
            left, sign, right = claim.partition(" ≈ " if " ≈ " in claim else " = ")
            if chains and chains[-1][2] == left:
                chains[-1][1:] = max(sign, chains[-1][1]), right
            elif sign:
                chains.append([left, sign, right])
        found += ["".join(chain) for chain in chains[-steps.count(n) :]]
    return found


def after(carried: Sequence[Step], steps: Sequence[Step]) -> tuple[Step, ...]:
    """The carried steps come first, and the pupil's own still refer to each other."""
    moved = (each.model_copy(update={"depends_on": tuple(n + len(carried) for n in each.depends_on)}) for each in steps)
    return (*carried, *moved)


def own_steps(paper: Solution) -> tuple[Step, ...]:
    """As the pupil handed them in."""
    steps = paper.latest.steps if paper.latest else ()
    count = sum(bool(step.carried) for step in steps)
    return tuple(s.model_copy(update={"depends_on": tuple(n - count for n in s.depends_on)}) for s in steps[count:])
