"""What a part takes from the parts before it: a result as it was stated, or as the pupil found it."""

import re
from collections.abc import Iterator, Sequence

from prooftrail.domain.solution.rulings import as_meant
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.submission import Carried, Problem, Step

_MOST_SLIPS = 3
_NAMED = re.compile(r"[A-Za-zα-ορ-ω]")


def carried_from(label: str, problem: Problem, paper: Solution, into: Problem) -> list[Step]:
    """`paper` is the pupil's work on that part, if there is any."""
    if problem.subject != into.subject:
        return []
    if problem.subject == "algebra":
        return _from_algebra(label, problem, paper, into)
    # Imported here because reading the log needs no grammar.
    from prooftrail.adapters.language.geometry.tasks import task_in

    route = paper.coverage.route if paper.coverage else ()
    carried = Carried(part=label, milestones=tuple(each.text for each in route if each.kind != "answer"))
    task, aim, *_ = task_in(problem.goal)
    if task == "prove":
        return [Step(text=aim, carried=carried)]
    answers = [each.step for each in route if each.kind == "answer" and each.step]
    results = [Step(text=text, carried=carried) for text in dict.fromkeys(_results(paper, answers))]
    unsure = carried.model_copy(update={"undecided": True})
    is_whole = bool(answers) and len(answers) == sum(each.kind == "answer" for each in route)
    lines = _undecided(paper, since=max(answers) if is_whole else 0)
    return [*results, *(Step(text=text, carried=unsure) for text in lines[-1:])]


def _from_algebra(label: str, problem: Problem, paper: Solution, into: Problem) -> list[Step]:
    """Algebra isn't checked from a pupil's result. One that may be wrong leaves the later errors to a teacher."""
    is_related = bool(problem.givens) and set(problem.givens) <= set(into.givens)
    own = [step.finding for step in paper.marked if not step.finding.carried and step.finding.truth != "no_claim"]
    if not is_related or all(each.truth == "true" for each in own):
        return []
    last = as_meant(paper.submission.steps, paper.meanings)[own[-1].n - 1]
    return [Step(text=last.text, carried=Carried(part=label, undecided=True))]


def _results(paper: Solution, answers: Sequence[int]) -> Iterator[str]:
    """The answers and, unless one of them is wrong, the last wrong values, which a later part may start from."""
    own = {step.finding.n: step.finding for step in paper.marked if not step.finding.carried}
    for n in dict.fromkeys(answers):
        for chain in _chains(own[n].read_as or "")[-answers.count(n) :]:
            yield from chain
    if all(own[n].truth != "false" for n in answers):
        slips = [each for each in own.values() if each.truth == "false" and not each.supposing]
        for finding in slips[-_MOST_SLIPS:]:
            yield from (value for chain in _chains(finding.read_as or "")[-1:] for value in chain)


def _undecided(paper: Solution, since: int) -> list[str]:
    """The pupil's lines after step `since` that the checker couldn't decide, or hasn't come to."""
    decided = {step.finding.n for step in paper.marked if step.finding.truth != "unknown"}
    steps = enumerate(as_meant(paper.latest.steps, paper.meanings) if paper.latest else (), 1)
    return [step.text for n, step in steps if n > since and n not in decided and step.text and not step.carried]


def _chains(reading: str) -> list[list[str]]:
    """For each chain of equations, what it leaves its quantities equal to, without the working."""
    chains: list[tuple[list[str], set[str]]] = []
    for claim in reading.split("; "):
        left, sign, right = claim.partition(" ≈ " if " ≈ " in claim else " = ")
        if not sign:
            continue
        if not (chains and _bare(left) in map(_bare, chains[-1][0])):
            chains.append(([left], set()))
        chains[-1][0].append(right)
        chains[-1][1].add(sign)
    return [_values(terms, max(signs)) for terms, signs in chains]


def _values(terms: Sequence[str], sign: str) -> list[str]:
    first, *middle, last = terms
    names = [first, *(term for term in middle if _NAMED.search(term) and " " not in term and "(" not in term)]
    unit = "°" * (first.startswith("∠") and last[-1].isdigit() and any(term.endswith("°") for term in middle))
    return [f"{name}{sign}{last}{unit}" for name in names if _NAMED.search(name) or "∠" in name]


def _bare(term: str) -> str:
    """A term is written with its unit beside an angle, and without it beside a number."""
    return re.sub(r"[°()]", "", term)


def after(carried: Sequence[Step], steps: Sequence[Step]) -> tuple[Step, ...]:
    """The carried steps come first, and the pupil's own still refer to each other."""
    moved = (each.model_copy(update={"depends_on": tuple(n + len(carried) for n in each.depends_on)}) for each in steps)
    return (*carried, *moved)


def own_steps(paper: Solution) -> tuple[Step, ...]:
    """As the pupil handed them in."""
    steps = paper.latest.steps if paper.latest else ()
    count = sum(bool(step.carried) for step in steps)
    return tuple(s.model_copy(update={"depends_on": tuple(n - count for n in s.depends_on)}) for s in steps[count:])
