"""Which milestones of its route a paper has earned, by its verdicts and by what a teacher has said."""

from collections.abc import Iterator, Sequence
from typing import Literal

from prooftrail.domain.solution.findings import Coverage, Milestone
from prooftrail.domain.solution.rulings import RIGHT, WRONG, Ruling, Tick
from prooftrail.domain.solution.verdicts import MarkedStep
from prooftrail.engine.messages import Value


class Credit(Value):
    """A row of the table of milestones."""

    text: str
    theorem: str | None = None
    kind: Literal["theorem", "answer", "share"]
    weight: float = 1
    earned: bool = False
    provisional: bool = False
    """A teacher has yet to say whether it is earned."""
    step: int | None = None
    why: str | None = None

    def given(self, earned: bool, why: str | None = None, *, provisional: bool = False) -> "Credit":
        return self.model_copy(update={"earned": earned, "provisional": provisional, "why": why})


def from_shares(shares: Sequence[float]) -> tuple[Milestone, ...]:
    """The route of a checker that gives each step a share of the way, as format 1's did."""
    done = [Milestone(text=f"Step {n}", kind="share", weight=each, step=n) for n, each in enumerate(shares, 1) if each]
    rest = round(1 - sum(shares), 6)
    return (*done, *([Milestone(text="The rest of the way", kind="share", weight=rest)] if rest > 0 else []))


def finishing(coverage: Coverage, rulings: Sequence[Ruling]) -> int | None:
    """The first step that states the goal and that a teacher has verified, with whatever it passes over."""
    stating = (ruling for ruling in rulings if ruling.reaches_goal or ruling.step in coverage.reaches_goal)
    return min((ruling.step for ruling in stating if ruling.status == "verified"), default=None)


def table(
    route: Sequence[Milestone],
    coverage: Coverage,
    steps: Sequence[MarkedStep],
    rulings: Sequence[Ruling],
    ticks: Sequence[Tick],
) -> tuple[Credit, ...]:
    ticked, last = {tick.milestone: tick for tick in ticks}, finishing(coverage, rulings)
    question = next(_questions(coverage, steps), None)
    credits: list[Credit] = []
    for milestone in route:
        credit = Credit(**milestone.model_dump(exclude={"standing"}))
        if tick := ticked.get(milestone.text):
            credit = credit.given(tick.earned, f"Marked by {tick.by}: {tick.reason}")
        elif last and (milestone.step is None or milestone.kind == "answer"):
            credit = credit.model_copy(update={"step": last}).given(True, f"Step {last} was ruled to reach the goal.")
        elif milestone.step:
            credit = _by_its_step(credit, milestone, steps[milestone.step - 1])
            if milestone.kind == "answer" and credit.earned:
                credit = _supported(credit, steps[milestone.step - 1], list(zip(route, credits, strict=False)))
        is_ruled = tick or (milestone.step and _is_ruled(steps, milestone.step))
        is_settled = is_ruled or credit.earned or credit.provisional
        credits.append(credit.given(False, question, provisional=True) if question and not is_settled else credit)
    return tuple(credits)


def _is_ruled(steps: Sequence[MarkedStep], n: int) -> bool:
    return steps[n - 1].verdict.ruling == n


def _questions(coverage: Coverage, steps: Sequence[MarkedStep]) -> Iterator[str]:
    """Why a milestone that we found no step to earn may be earned all the same."""
    for n, step in enumerate(steps, 1):
        if step.undecided:
            yield f"Step {n} is undecided, and may earn more than we can tell."
    for n, step in enumerate(steps, 1):
        is_overruled = step.finding.truth != "true" and step.verdict.status in RIGHT
        if _is_ruled(steps, n) and step.verdict.status != "noted" and (step.beyond_checker or is_overruled):
            yield f"Step {n} was ruled on, but we can't tell what it earns."
    if not coverage.measured:
        yield coverage.doubt or "We couldn't measure how far the working goes."


def _by_its_step(credit: Credit, milestone: Milestone, step: MarkedStep) -> Credit:
    n, verdict, standing = step.finding.n, step.verdict, milestone.standing
    if verdict.ruling == n:
        if verdict.status in ("verified", "noted"):
            return credit.given(verdict.status == "verified", verdict.reason)
        if verdict.status in WRONG and step.finding.truth == "true" and milestone.kind == "theorem":
            return credit.given(False, f"Step {n} was ruled wrong: does its method stand?", provisional=True)
        return credit.given(standing == "sound" and verdict.covers, verdict.reason)
    if not verdict.covers and standing in ("sound", "likely", "doubtful"):
        return credit.given(False, verdict.reason, provisional=step.in_doubt)
    why = milestone.why or (f"Step {n} awaits a ruling." if step.in_doubt else None)
    in_doubt = step.in_doubt or standing in ("likely", "doubtful")
    return credit.given(standing in ("sound", "likely"), why, provisional=in_doubt)


def _supported(answer: Credit, step: MarkedStep, before: Sequence[tuple[Milestone, Credit]]) -> Credit:
    """A right answer needs a method under it, and a wrong one needs the whole of the method."""
    is_wrong = step.finding.truth == "false"
    needed = [credit for each, credit in before if is_wrong or each.standing in ("likely", "doubtful", "void")]
    if all(credit.earned and not credit.provisional for credit in needed):
        return answer
    if all(credit.earned or credit.provisional for credit in needed):
        why = next(credit.why for credit in needed if credit.provisional)
        return answer.given(all(credit.earned for credit in needed), why, provisional=True)
    return answer.given(False, "It is wrong, and the method is not whole." if is_wrong else "No method supports it.")
