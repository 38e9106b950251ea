"""A solution, as the fold of its events."""

from typing import assert_never

from prooftrail.domain.solution.events import (
    Graded,
    ProblemAccepted,
    ProblemRefused,
    StepJudged,
    StepOverridden,
    Submitted,
)
from prooftrail.domain.solution.findings import Coverage, ProblemFinding
from prooftrail.domain.solution.points import Grade
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.rulings import Ruling, with_ruling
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
        return next((step.finding.n for step in refuted), None)


def evolve(
    state: Solution, event: Submitted | ProblemAccepted | ProblemRefused | StepJudged | Graded | StepOverridden
) -> Solution:
    match event:
        case StepJudged():
            step = MarkedStep(finding=event.finding, verdict=event.verdict)
            return state.model_copy(update={"marked": (*state.marked, step)})
        case Submitted():
            if state.latest and (state.latest.problem, state.latest.steps) == (event.problem, event.steps):
                return Solution(phase="submitted", latest=event, rulings=state.rulings, lapsed=state.lapsed)
            return Solution(phase="submitted", latest=event, lapsed=state.rulings)
        case ProblemAccepted():
            return state.model_copy(update={"phase": "checking", "problem_finding": event.finding})
        case ProblemRefused():
            return state.model_copy(update={"phase": "refused", "problem_finding": event.finding})
        case Graded():
            phase = "provisional" if event.grade.provisional else "graded"
            return state.model_copy(update={"phase": phase, "coverage": event.coverage, "grade": event.grade})
        case StepOverridden(grade=grade):
            pairs = zip(state.marked, event.verdicts, strict=True)
            marked = tuple(MarkedStep(finding=step.finding, verdict=verdict) for step, verdict in pairs)
            phase, rulings = "provisional" if grade.provisional else "graded", with_ruling(state.rulings, event.ruling)
            return state.model_copy(update={"phase": phase, "marked": marked, "grade": grade, "rulings": rulings})
        case _:
            assert_never(event)
