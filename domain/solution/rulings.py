"""A teacher's rulings, and what they say about the way to the goal."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from prooftrail.domain.solution.findings import Coverage, StepFinding
from prooftrail.engine.messages import Value

RuledStatus = Literal["verified", "noted", "unjustified", "refuted", "cascading_error"]
RIGHT = ("verified", "unjustified")
WRONG = ("refuted", "cascading_error")


class Ruling(Value):
    step: int
    status: RuledStatus
    by: str
    reason: str
    reaches_goal: bool = False
    """The step states the goal or a value for it, which findings can't tell of a step that wasn't decided."""
    covered: float | None = Field(default=None, ge=0, le=1)
    """The share of the way that the working covers, where it couldn't be measured."""


def ruling_on(n: int, rulings: Sequence[Ruling]) -> Ruling | None:
    return next((ruling for ruling in reversed(rulings) if ruling.step == n), None)


def with_ruling(rulings: tuple[Ruling, ...], latest: Ruling) -> tuple[Ruling, ...]:
    return (*(ruling for ruling in rulings if ruling.step != latest.step), latest)


def ruled_coverage(coverage: Coverage, findings: Sequence[StepFinding], rulings: Sequence[Ruling]) -> Coverage:
    """`rulings` has at most one for a step."""
    if not rulings:
        return coverage
    shares, reaching = list(coverage.shares), set(coverage.reaches_goal)
    measured, hint = coverage.measured, coverage.hint
    finished = any(shares[n - 1] for n in reaching)
    # In finished work, what is missing from the shares was withheld from wrong values that looked like guesses.
    guesses = [finding.n for finding in findings if finding.truth == "false" and not shares[finding.n - 1]]
    withheld = max(0.0, 1 - sum(shares))
    for ruling in sorted(rulings, key=lambda ruling: ruling.step):
        n, right = ruling.step, ruling.status in RIGHT
        if finished and right and n in guesses:
            shares[n - 1] = withheld / len(guesses)
        if ruling.status == "noted" and n in reaching:
            shares[n - 1] = 0.0
            reaching.remove(n)
        if ruling.reaches_goal or (ruling.status == "verified" and n in reaching and not finished):
            shares[n - 1] += max(0.0, 1 - sum(shares))
            reaching.add(n)
            measured, hint = True, None
        if ruling.covered is not None:
            shares[n - 1] += max(0.0, ruling.covered - sum(shares))
            measured = True
    update = {"shares": tuple(shares), "reaches_goal": tuple(sorted(reaching)), "measured": measured, "hint": hint}
    return coverage.model_copy(update=update)
