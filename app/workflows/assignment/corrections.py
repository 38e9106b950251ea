"""Which of a teacher's decisions still apply to the same working, once it is checked against a corrected question."""

from collections.abc import Iterator

from prooftrail.domain.solution.commands import Mark, Override
from prooftrail.domain.solution.rulings import Meaning
from prooftrail.domain.solution.state import Solution


def _shift(before: Solution, now: Solution) -> int:
    """More results may be carried into it than were."""
    return len(now.submission.steps) - len(before.submission.steps)


def _is_the_same_question(before: Solution, now: Solution) -> bool:
    """Only its wording or its rules have changed, and what is carried into it has not."""
    one, other = before.problem_finding, now.problem_finding
    is_alike = one and other and (one.givens, one.goal, one.implied) == (other.givens, other.goal, other.implied)
    return bool(is_alike) and [s.text for s in before.submission.steps] == [s.text for s in now.submission.steps]


def meanings(before: Solution, now: Solution) -> list[Meaning]:
    """What a line means doesn't depend on the question."""
    own = (each for each in before.meanings if not before.submission.steps[each.step - 1].carried)
    return [each.model_copy(update={"step": each.step + _shift(before, now)}) for each in own]


def decisions(before: Solution, now: Solution) -> Iterator[Override | Mark]:
    """A ruling stands if the checker finds the same of its step. On a line that it can't decide, numbers may have
    become wrong, so that one has to be ruled on again.
    """
    is_same = _is_the_same_question(before, now)
    for ruling in before.rulings:
        n, old = ruling.step + _shift(before, now), before.marked[ruling.step - 1].finding
        if old.carried or not 0 < n <= len(now.marked):
            continue
        new = now.marked[n - 1].finding
        has_numbers = new.truth == "unknown" and any(map(str.isdigit, now.submission.steps[n - 1].text))
        is_about_the_whole = ruling.covered is not None or ruling.reaches_goal
        if (old.truth, old.read_as, not old.follows_from) == (new.truth, new.read_as, not new.follows_from) and (
            is_same or not (has_numbers or is_about_the_whole)
        ):
            yield Override(ruling=ruling.model_copy(update={"step": n}))
    places = {credit.text: n for n, credit in enumerate(now.grade.milestones if now.grade else (), 1)}
    for tick in (tick for tick in before.award.ticks if is_same and tick.milestone in places):
        said = {"earned" if tick.earned else "unearned": [places[tick.milestone]]}
        yield Mark.model_validate({"by": tick.by, "reason": tick.reason, **said})
    if is_same and (mark := before.award.mark):
        yield Mark(by=mark.by, reason=mark.reason, points=mark.points)
