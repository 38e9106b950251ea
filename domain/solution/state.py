"""A solution, as the fold of its events."""

from typing import assert_never

from prooftrail.domain.solution.events import (
    Graded,
    Marked,
    ProblemAccepted,
    ProblemRefused,
    StepJudged,
    StepOverridden,
    StepReworded,
    Submitted,
)
from prooftrail.domain.solution.findings import Coverage, ProblemFinding
from prooftrail.domain.solution.points import Grade
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.rulings import Award, Meaning, Ruling, ruling_on, with_ruling
from prooftrail.domain.solution.verdicts import MarkedStep
from prooftrail.engine.messages import State


class Solution(State):
    """The latest revision. Earlier ones stay in the log."""

    phase: str = "new"
    latest: Submitted | None = None
    problem_finding: ProblemFinding | None = None
    marked: tuple[MarkedStep, ...] = ()
    coverage: Coverage | None = None
    grade: Grade | None = None
    rulings: tuple[Ruling, ...] = ()
    """The latest on each step."""
    lapsed: tuple[Ruling, ...] = ()
    """Those that were made before the problem or the steps last changed."""
    meanings: tuple[Meaning, ...] = ()
    award: Award = Award()
    award_lapsed: bool = False

    @property
    def submission(self) -> Submitted:
        if self.latest is None:
            raise LookupError("nothing has been submitted")
        return self.latest

    @property
    def rubric(self) -> Rubric:
        return self.submission.policy.rubric.for_problem(self.submission.problem)

    @property
    def first_error(self) -> int | None:
        refuted = (step for step in self.marked if step.verdict.status == "refuted" and not step.in_doubt)
        return next((step.finding.n for step in refuted if not step.finding.carried), None)


def evolve(
    state: Solution,
    event: Submitted | ProblemAccepted | ProblemRefused | StepJudged | Graded | StepOverridden | Marked | StepReworded,
) -> Solution:
    match event:
        case StepJudged():
            step = MarkedStep(finding=event.finding, verdict=event.verdict)
            return state.model_copy(update={"marked": (*state.marked, step)})
        case Submitted():
            if state.latest and (state.latest.problem, state.latest.steps) == (event.problem, event.steps):
                unchecked = {"problem_finding": None, "marked": (), "coverage": None, "grade": None}
                return state.model_copy(update={"phase": "submitted", "latest": event, **unchecked})
            was_said = bool(state.meanings) or state.award != Award()
            return Solution(phase="submitted", latest=event, lapsed=state.rulings, award_lapsed=was_said)
        case ProblemAccepted():
            return state.model_copy(update={"phase": "checking", "problem_finding": event.finding})
        case ProblemRefused():
            return state.model_copy(update={"phase": "refused", "problem_finding": event.finding})
        case Graded():
            return graded(state, event.grade, coverage=event.coverage)
        case StepOverridden(ruling=ruling):
            pairs = zip(state.marked, event.verdicts, strict=True)
            marked = tuple(MarkedStep(finding=step.finding, verdict=verdict) for step, verdict in pairs)
            award = state.award.after(ruling, ruling_on(ruling.step, state.rulings))
            return graded(state, event.grade, marked=marked, rulings=with_ruling(state.rulings, ruling), award=award)
        case Marked():
            return graded(state, event.grade, award=state.award.marked(event.ticks, event.mark))
        case StepReworded(meaning=meaning):
            meanings = (*(each for each in state.meanings if each.step != meaning.step), meaning)
            rulings = tuple(each for each in state.rulings if each.step != meaning.step)
            return state.model_copy(update={"meanings": meanings, "rulings": rulings})
        case _:
            assert_never(event)


def graded(state: Solution, grade: Grade, **changes: object) -> Solution:
    phase = "provisional" if grade.provisional else "graded"
    return state.model_copy(update={"phase": phase, "grade": grade, **changes})
