"""The decisions of marking: which events each command gives."""

from typing import assert_never

from prooftrail.domain.solution.commands import (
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
from prooftrail.domain.solution.findings import Evidence
from prooftrail.domain.solution.points import assess, score
from prooftrail.domain.solution.rulings import Ruling, ruling_on, with_ruling
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.verdicts import judge
from prooftrail.engine.messages import Event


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
            return [] if already_ruled(state, command) else [overridden(state, ruling)]
        case _:
            assert_never(command)


def overridden(state: Solution, ruling: Ruling) -> StepOverridden:
    assert state.coverage, "the table allows a ruling only on a graded solution"
    findings, rulings = [step.finding for step in state.marked], with_ruling(state.rulings, ruling)
    marked, grade = assess(state.submission.problem, state.rubric, findings, state.coverage, rulings)
    verdicts = tuple(step.verdict for step in marked)
    return StepOverridden(ruling=ruling, evidence=Evidence(kind="human"), verdicts=verdicts, grade=grade)


def nothing_has_changed(state: Solution, command: Submit) -> bool:
    """The same work under the same policy keeps its result, unless that holds a time-out."""
    latest = state.latest
    if latest is None or command.again or any(step.finding.timed_out for step in state.marked):
        return False
    return (latest.problem, latest.steps, latest.policy) == (command.problem, command.steps, command.policy)


def problem_is_faulty(state: Solution, command: RecordProblem) -> bool:
    """The checker must have given a cause for refusing the problem."""
    return command.finding.refused is not None


def already_ruled(state: Solution, command: Override) -> bool:
    """The very same ruling stands."""
    return command.ruling in state.rulings
