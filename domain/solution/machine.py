"""The solution aggregate: its effects, guards and table. rules.py has the decisions, and state.py the fold."""

from pydantic import JsonValue

from prooftrail.domain import FLAGS
from prooftrail.domain.solution.commands import (
    CheckSolution,
    Mark,
    Override,
    RecordCoverage,
    RecordProblem,
    RecordStep,
    Reword,
    Submit,
    Undo,
)
from prooftrail.domain.solution.events import (
    STEP_EVENTS,
    Graded,
    Marked,
    ProblemAccepted,
    ProblemRefused,
    StepOverridden,
    StepReworded,
    Submitted,
    Undone,
)
from prooftrail.domain.solution.rules import (
    already_marked,
    already_reworded,
    already_ruled,
    decide,
    grade_of,
    marked,
    milestones_exist,
    nothing_has_changed,
    overridden,
    problem_is_faulty,
    says_one_thing,
    undoes_a_rewording,
    undone,
)
from prooftrail.domain.solution.rulings import WRONG, as_meant
from prooftrail.domain.solution.state import NEW, Solution, evolve
from prooftrail.engine.machine import Machine
from prooftrail.engine.table import Transition


def effects(state: Solution) -> list[CheckSolution]:
    if state.phase not in ("submitted", "checking"):
        return []
    latest, limit = state.submission, state.rubric.max_skipped_theorems
    key, restate = f"{latest.revision}/check", latest.policy.restater is not None
    steps = as_meant(latest.steps, state.meanings)
    return [CheckSolution(key=key, problem=latest.problem, steps=steps, max_skipped=limit, restate=restate)]


def summary(state: Solution) -> dict[str, JsonValue]:
    grade = state.grade
    return {
        "revision": state.submission.revision,
        "total_points": grade.points if grade else None,
        "points_range": [grade.lowest, grade.highest] if grade else None,
        "goal_reached": bool(grade and grade.goal_reached),
        "needs_review": state.phase != "graded",
        "first_error": state.first_error,
        **({"why_provisional": why} if (why := _why_provisional(state)) else {}),
    }


def _why_provisional(state: Solution) -> str | None:
    """A grade that was stored without milestones keeps the summary that it had."""
    grade = state.grade
    if not (grade and grade.provisional and grade.milestones):
        return None
    steps = [str(step.finding.n) for step in state.marked if step.in_doubt]
    waiting = f"Steps {', '.join(steps)} await" if steps[1:] else f"Step {''.join(steps)} awaits"
    return " ".join(dict.fromkeys([f"{waiting} a ruling."] * bool(steps) + list(grade.doubts)))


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
    """Every step must have a verdict and, unless there is a route, a share of the way that isn't negative."""
    count, shares = len(state.marked), command.coverage.shares
    is_shared = len(shares) == count and all(share >= 0 for share in shares)
    return count == len(state.submission.steps) and (is_shared or bool(command.coverage.route))


def goal_steps_exist(state: Solution, command: RecordCoverage) -> bool:
    """Only a step of the solution can reach the goal, or a milestone."""
    coverage = command.coverage
    earning = (each.step for each in (*coverage.route, *coverage.unaided_route) if each.step is not None)
    return all(1 <= n <= len(state.marked) for n in (*coverage.reaches_goal, *earning))


def something_is_unclear(state: Solution, command: RecordCoverage) -> bool:
    """A step is unclear or rests on a model's reading, or a milestone is in doubt."""
    return grade_of(state, command.coverage).provisional


def step_exists(state: Solution, command: Override | Reword) -> bool:
    """The solution has no step of that number."""
    said = command.ruling if isinstance(command, Override) else command.meaning
    return 1 <= said.step <= len(state.marked)


def says_who_and_why(state: Solution, command: Override | Mark) -> bool:
    """A ruling must say who made it, and why."""
    said = command.ruling if isinstance(command, Override) else command
    return bool(said.by.strip() and said.reason.strip())


def says_who_and_what(state: Solution, command: Reword) -> bool:
    """A rewording must have words, and say whose they are."""
    return bool(command.meaning.by.strip() and command.meaning.text.strip())


def cascade_has_a_root(state: Solution, command: Override) -> bool:
    """A cascading error needs an earlier step that is wrong."""
    earlier = state.marked[: command.ruling.step - 1]
    return command.ruling.status != "cascading_error" or any(step.verdict.status in WRONG for step in earlier)


def goal_is_claimed(state: Solution, command: Override) -> bool:
    """A step that claims nothing can't reach the goal."""
    return not (command.ruling.reaches_goal and command.ruling.status == "noted")


def ruling_leaves_doubt(state: Solution, command: Override) -> bool:
    """After the ruling a step is still unclear, or a milestone is in doubt."""
    return overridden(state, command.ruling).grade.provisional


def ticks_leave_doubt(state: Solution, command: Mark) -> bool:
    """After the ticks a step is still unclear, or another milestone is in doubt."""
    return marked(state, command).grade.provisional


def something_was_decided(state: Solution, command: Undo) -> bool:
    """No decision stands on this work, so there is nothing to undo."""
    return bool(state.undoable)


def undoing_leaves_doubt(state: Solution, command: Undo) -> bool:
    """Before the decision a step was unclear, or a milestone was in doubt."""
    grade = undone(state, command).grade
    return bool(grade and grade.provisional)


_STATES = ("new", "submitted", "checking", "graded", "provisional", "refused")
_MARKED = ("graded", "provisional")
_SOUND_COVERAGE = (every_step_is_measured, goal_steps_exist)
_SOUND_RULING = (step_exists, says_who_and_why, cascade_has_a_root, goal_is_claimed)
_SOUND_MARK = (says_who_and_why, milestones_exist, says_one_thing)

SOLUTION = Machine(
    kind="solution",
    initial=NEW,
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
        Transition(Mark, _MARKED, None, (already_marked,)),
        Transition(Mark, _MARKED, "provisional", (*_SOUND_MARK, ticks_leave_doubt)),
        Transition(Mark, _MARKED, "graded", _SOUND_MARK),
        Transition(Reword, _MARKED, None, (already_reworded,)),
        Transition(Reword, _MARKED, "submitted", (step_exists, says_who_and_what)),
        Transition(Undo, _MARKED, "submitted", (something_was_decided, undoes_a_rewording)),
        Transition(Undo, _MARKED, "provisional", (something_was_decided, undoing_leaves_doubt)),
        Transition(Undo, _MARKED, "graded", (something_was_decided,)),
    ],
    events=[
        Submitted,
        ProblemAccepted,
        ProblemRefused,
        *STEP_EVENTS.values(),
        Graded,
        StepOverridden,
        Marked,
        StepReworded,
        Undone,
    ],
    decide=decide,
    evolve=evolve,
    effects=effects,
    summary=summary,
    flags=FLAGS,
)
