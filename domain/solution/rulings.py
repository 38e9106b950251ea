"""What a teacher can say of a step, and of the mark."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from prooftrail.domain.solution.rubric import Points
from prooftrail.domain.solution.submission import Step
from prooftrail.engine.messages import Value

RuledStatus = Literal["verified", "noted", "unjustified", "refuted", "cascading_error"]
RIGHT = ("verified", "unjustified")
WRONG = ("refuted", "cascading_error")


class Ruling(Value):
    step: int
    status: RuledStatus
    by: str
    reason: str
    reaches_goal: bool | None = None
    """The step states the goal or a value for it. None keeps what the last ruling on the step said."""
    covered: float | None = Field(default=None, ge=0, le=1)
    """The share of the way that the whole of the working covers, in place of the milestones."""


class Meaning(Value):
    """A step in a teacher's words, which are checked in place of the student's."""

    step: int
    text: str
    by: str


class Tick(Value):
    milestone: str
    """Its text, since its number may change when the paper is checked again."""
    earned: bool
    by: str
    reason: str


class SetMark(Value):
    points: Points
    by: str
    reason: str


class Award(Value):
    """All that teachers have said of the mark itself. The latest way of saying it counts."""

    ticks: tuple[Tick, ...] = ()
    covered: float | None = None
    mark: SetMark | None = None

    def after(self, ruling: Ruling, earlier: Ruling | None) -> "Award":
        if ruling.covered is not None:
            return Award(ticks=self.ticks, covered=ruling.covered)
        newly_finished = ruling.reaches_goal and not (earlier and earlier.reaches_goal)
        return self.model_copy(update={"covered": None}) if newly_finished else self

    def marked(self, ticks: Sequence[Tick], mark: SetMark | None) -> "Award":
        return Award(ticks=tuple({tick.milestone: tick for tick in (*self.ticks, *ticks)}.values()), mark=mark)


class Decisions(Value):
    """All that teachers have said of a paper."""

    rulings: tuple[Ruling, ...] = ()
    meanings: tuple[Meaning, ...] = ()
    award: Award = Award()


def ruling_on(n: int, rulings: Sequence[Ruling]) -> Ruling | None:
    return next((ruling for ruling in reversed(rulings) if ruling.step == n), None)


def completed(ruling: Ruling, rulings: Sequence[Ruling]) -> Ruling:
    """Ruling again, to mend a reason say, doesn't unsay that the step reaches the goal."""
    if ruling.reaches_goal is not None:
        return ruling
    earlier = ruling_on(ruling.step, rulings)
    reaches_goal = bool(earlier and earlier.reaches_goal and ruling.status != "noted")
    return ruling.model_copy(update={"reaches_goal": reaches_goal})


def with_ruling(rulings: tuple[Ruling, ...], latest: Ruling) -> tuple[Ruling, ...]:
    return (*(ruling for ruling in rulings if ruling.step != latest.step), latest)


def as_meant(steps: Sequence[Step], meanings: Sequence[Meaning]) -> tuple[Step, ...]:
    texts = {meaning.step: meaning.text for meaning in meanings}
    return tuple(
        Step(text=texts[n], depends_on=step.depends_on) if n in texts else step for n, step in enumerate(steps, 1)
    )
