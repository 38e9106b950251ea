"""A solution, as the fold of its events."""

from typing import TypeVar, assert_never

from prooftrail.domain.solution.events import (
    Graded,
    Marked,
    ProblemAccepted,
    ProblemRefused,
    StepJudged,
    StepOverridden,
    StepReworded,
    Submitted,
    Undone,
)
from prooftrail.domain.solution.findings import Coverage, ProblemFinding
from prooftrail.domain.solution.points import Grade
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.rulings import Award, Decisions, Meaning, Ruling, ruling_on, with_ruling
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.domain.solution.verdicts import MarkedStep, Verdict
from prooftrail.engine.messages import State, changed

_T = TypeVar("_T")
_NO_AWARD = Award()
_UNDOABLE = (StepOverridden, Marked, StepReworded)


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
    award: Award = _NO_AWARD
    award_lapsed: bool = False
    undoable: tuple[Decisions, ...] = ()
    """How things stood before each decision on this work, the latest last."""
    corrected_problems: tuple[Problem, ...] = ()
    corrected_steps: tuple[tuple[Step, ...], ...] = ()
    """What people's corrections replaced, on the way to the present problem and steps."""

    @property
    def decisions(self) -> Decisions:
        return Decisions(rulings=self.rulings, meanings=self.meanings, award=self.award)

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


NEW = Solution.model_construct()
"""Made without the schema, which is slow to build and which grading never needs."""


def evolve(
    state: Solution,
    event: Submitted
    | ProblemAccepted
    | ProblemRefused
    | StepJudged
    | Graded
    | StepOverridden
    | Marked
    | StepReworded
    | Undone,
) -> Solution:
    if type(event) in _UNDOABLE:
        state = changed(state, undoable=(*state.undoable, state.decisions))
    match event:
        case StepJudged():
            return changed(state, marked=(*state.marked, MarkedStep(finding=event.finding, verdict=event.verdict)))
        case Submitted():
            if state.latest and (state.latest.problem, state.latest.steps) == (event.problem, event.steps):
                unchecked = {"problem_finding": None, "marked": (), "coverage": None, "grade": None}
                return changed(state, phase="submitted", latest=event, **unchecked)
            was_said = bool(state.meanings) or state.award != _NO_AWARD
            old = state.latest or event
            return changed(
                NEW,
                phase="submitted",
                latest=event,
                lapsed=state.rulings,
                award_lapsed=was_said,
                corrected_problems=_corrected(state.corrected_problems, old.problem, event.problem, event.corrects),
                corrected_steps=_corrected(state.corrected_steps, old.steps, event.steps, event.corrects),
            )
        case ProblemAccepted():
            return changed(state, phase="checking", problem_finding=event.finding)
        case ProblemRefused():
            return changed(state, phase="refused", problem_finding=event.finding)
        case Graded():
            return graded(state, event.grade, coverage=event.coverage)
        case StepOverridden(ruling=ruling):
            marked = _judged_again(state, event.verdicts)
            award = state.award.after(ruling, ruling_on(ruling.step, state.rulings))
            return graded(state, event.grade, marked=marked, rulings=with_ruling(state.rulings, ruling), award=award)
        case Marked():
            return graded(state, event.grade, award=state.award.marked(event.ticks, event.mark))
        case StepReworded(meaning=meaning):
            meanings = (*(each for each in state.meanings if each.step != meaning.step), meaning)
            rulings = tuple(each for each in state.rulings if each.step != meaning.step)
            return changed(state, meanings=meanings, rulings=rulings)
        case Undone():
            state = changed(state, **dict(event.restored), undoable=state.undoable[:-1])
            return graded(state, event.grade, marked=_judged_again(state, event.verdicts)) if event.grade else state
        case _:
            assert_never(event)


def _judged_again(state: Solution, verdicts: tuple[Verdict, ...]) -> tuple[MarkedStep, ...]:
    pairs = zip(state.marked, verdicts, strict=True)
    return tuple(MarkedStep(finding=step.finding, verdict=verdict) for step, verdict in pairs)


def _corrected(earlier: tuple[_T, ...], old: _T, new: _T, is_correction: bool) -> tuple[_T, ...]:
    if old == new:
        return earlier
    return tuple(each for each in (*earlier, old) if each != new) if is_correction else ()


def graded(state: Solution, grade: Grade, **changes: object) -> Solution:
    phase = "provisional" if grade.provisional else "graded"
    return changed(state, phase=phase, grade=grade, **changes)
