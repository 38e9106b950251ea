"""The solution aggregate: its effects, guards and table. rules.py has the decisions, and state.py the fold."""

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
    StepOverridden,
    Submitted,
)
from prooftrail.domain.solution.points import score
from prooftrail.domain.solution.rules import already_ruled, decide, nothing_has_changed, overridden, problem_is_faulty
from prooftrail.domain.solution.rulings import WRONG
from prooftrail.domain.solution.state import Solution, evolve
from prooftrail.engine.machine import Machine, Transition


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
    return overridden(state, command.ruling).grade.provisional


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
