"""The solution aggregate: its state, fold, decisions, guards and table."""

from typing import assert_never

from pydantic import JsonValue

from prooftrail.domain.solution.commands import (
    CheckSolution,
    Override,
    RecordCoverage,
    RecordProblem,
    RecordStep,
    Submit,
)
from prooftrail.domain.solution.events import (
    STEP_EVENTS,
    Graded,
    ProblemAccepted,
    ProblemRefused,
    StepJudged,
    StepOverridden,
    Submitted,
)
from prooftrail.domain.solution.findings import Coverage, Evidence, ProblemFinding
from prooftrail.domain.solution.points import Grade, assess, score
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.rulings import WRONG, Ruling, ruling_on
from prooftrail.domain.solution.verdicts import MarkedStep, judge
from prooftrail.engine.machine import Machine, Transition
from prooftrail.engine.messages import Event, State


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
            phase, rulings = "provisional" if grade.provisional else "graded", _with(state.rulings, event.ruling)
            return state.model_copy(update={"phase": phase, "marked": marked, "grade": grade, "rulings": rulings})
        case _:
            assert_never(event)


def _with(rulings: tuple[Ruling, ...], latest: Ruling) -> tuple[Ruling, ...]:
    return (*(ruling for ruling in rulings if ruling.step != latest.step), latest)


def decide(state: Solution, command: Submit | RecordProblem | RecordStep | RecordCoverage | Override) -> list[Event]:
    match command:
        case RecordStep(finding=finding):
            verdict = judge(finding, state.marked, state.rubric, ruling_on(finding.n, state.rulings))
            return [STEP_EVENTS[verdict.status](finding=finding, verdict=verdict)]
        case Submit():
            if nothing_has_changed(state, command):
                return []
            revision = state.latest.revision + 1 if state.latest else 1
            return [Submitted(revision=revision, problem=command.problem, steps=command.steps, policy=command.policy)]
        case RecordProblem():
            event = ProblemRefused if problem_is_faulty(state, command) else ProblemAccepted
            return [event(finding=command.finding)]
        case RecordCoverage(coverage=coverage):
            return [Graded(coverage=coverage, grade=score(state.marked, coverage, state.rubric, state.rulings))]
        case Override(ruling=ruling):
            return [] if already_ruled(state, command) else [_overridden(state, ruling)]
        case _:
            assert_never(command)


def _overridden(state: Solution, ruling: Ruling) -> StepOverridden:
    assert state.coverage, "the table allows a ruling only on a graded solution"
    findings, rulings = [step.finding for step in state.marked], _with(state.rulings, ruling)
    marked, grade = assess(state.submission.problem, state.rubric, findings, state.coverage, rulings)
    verdicts = tuple(step.verdict for step in marked)
    return StepOverridden(ruling=ruling, evidence=Evidence(kind="human"), verdicts=verdicts, grade=grade)


def effects(state: Solution) -> list[CheckSolution]:
    if state.phase not in ("submitted", "checking"):
        return []
    latest, limit = state.submission, state.rubric.max_skipped_theorems
    key, restate = f"{latest.revision}/check", latest.policy.restater is not None
    return [CheckSolution(key=key, problem=latest.problem, steps=latest.steps, max_skipped=limit, restate=restate)]


def summary(state: Solution) -> dict[str, JsonValue]:
    grade = state.grade
    return {
        "revision": state.submission.revision,
        "total_points": grade.points if grade else None,
        "points_range": [grade.lowest, grade.highest] if grade else None,
        "goal_reached": bool(grade and grade.goal_reached),
        "needs_review": state.phase != "graded",
        "first_error": state.first_error,
    }


def nothing_has_changed(state: Solution, command: Submit) -> bool:
    """The same work under the same policy keeps its result, unless that holds a time-out."""
    latest = state.latest
    if latest is None or command.again or any(step.finding.timed_out for step in state.marked):
        return False
    return (latest.problem, latest.steps, latest.policy) == (command.problem, command.steps, command.policy)


def problem_is_faulty(state: Solution, command: RecordProblem) -> bool:
    """The checker must have given a cause for refusing the problem."""
    return command.finding.refused is not None


def step_is_next(state: Solution, command: RecordStep) -> bool:
    """Each step is recorded once, in order."""
    return command.finding.n == len(state.marked) + 1 <= len(state.submission.steps)


def verdict_has_evidence(state: Solution, command: RecordStep) -> bool:
    """A step is found true or false only with evidence."""
    return command.finding.evidence is not None or command.finding.truth not in ("true", "false")


def false_claims_are_not_passed(state: Solution, command: RecordStep) -> bool:
    """A step that holds a false claim is neither true nor a mere remark."""
    return not (command.finding.false_claims and command.finding.truth in ("true", "no_claim"))


def every_step_is_measured(state: Solution, command: RecordCoverage) -> bool:
    """Every step must have a verdict and a share of the way, and no share is negative."""
    shares = command.coverage.shares
    return len(state.marked) == len(state.submission.steps) == len(shares) and all(share >= 0 for share in shares)


def goal_steps_exist(state: Solution, command: RecordCoverage) -> bool:
    """Only a step of the solution can reach the goal."""
    return all(1 <= n <= len(state.marked) for n in command.coverage.reaches_goal)


def something_is_unclear(state: Solution, command: RecordCoverage) -> bool:
    """A step is unclear or rests on a model's reading, or the work couldn't be measured."""
    return score(state.marked, command.coverage, state.rubric, state.rulings).provisional


def already_ruled(state: Solution, command: Override) -> bool:
    """The very same ruling stands."""
    return command.ruling in state.rulings


def step_exists(state: Solution, command: Override) -> bool:
    """The solution has no step of that number."""
    return 1 <= command.ruling.step <= len(state.marked)


def says_who_and_why(state: Solution, command: Override) -> bool:
    """A ruling must say who made it, and why."""
    return bool(command.ruling.by.strip() and command.ruling.reason.strip())


def cascade_has_a_root(state: Solution, command: Override) -> bool:
    """A cascading error needs an earlier step that is wrong."""
    earlier = state.marked[: command.ruling.step - 1]
    return command.ruling.status != "cascading_error" or any(step.verdict.status in WRONG for step in earlier)


def goal_is_claimed(state: Solution, command: Override) -> bool:
    """A step that claims nothing can't reach the goal."""
    return not (command.ruling.reaches_goal and command.ruling.status == "noted")


def covers_only_unmeasured_work(state: Solution, command: Override) -> bool:
    """This work was measured, so what it covers follows from its steps."""
    return command.ruling.covered is None or not (state.coverage and state.coverage.measured)


def ruling_leaves_doubt(state: Solution, command: Override) -> bool:
    """After the ruling a step is still unclear, or the work is still unmeasured."""
    return _overridden(state, command.ruling).grade.provisional


_STATES = ("new", "submitted", "checking", "graded", "provisional", "refused")
_MARKED = ("graded", "provisional")
_SOUND_COVERAGE = (every_step_is_measured, goal_steps_exist)
_SOUND_RULING = (step_exists, says_who_and_why, cascade_has_a_root, goal_is_claimed, covers_only_unmeasured_work)

SOLUTION = Machine(
    kind="solution",
    initial=Solution(),
    states=_STATES,
    table=[
        Transition(Submit, _STATES[1:], None, (nothing_has_changed,)),
        Transition(Submit, _STATES, "submitted"),
        Transition(RecordProblem, ("submitted",), "refused", (problem_is_faulty,)),
        Transition(RecordProblem, ("submitted",), "checking"),
        Transition(RecordStep, ("checking",), None, (step_is_next, verdict_has_evidence, false_claims_are_not_passed)),
        Transition(RecordCoverage, ("checking",), "provisional", (*_SOUND_COVERAGE, something_is_unclear)),
        Transition(RecordCoverage, ("checking",), "graded", _SOUND_COVERAGE),
        Transition(Override, _MARKED, None, (already_ruled,)),
        Transition(Override, _MARKED, "provisional", (*_SOUND_RULING, ruling_leaves_doubt)),
        Transition(Override, _MARKED, "graded", _SOUND_RULING),
    ],
    events=[Submitted, ProblemAccepted, ProblemRefused, *STEP_EVENTS.values(), Graded, StepOverridden],
    decide=decide,
    evolve=evolve,
    effects=effects,
    summary=summary,
)
