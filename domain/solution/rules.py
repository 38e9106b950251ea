"""The decisions of marking: which events each command gives."""

from typing import assert_never

from prooftrail.domain.solution.commands import (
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
from prooftrail.domain.solution.findings import Coverage, Evidence
from prooftrail.domain.solution.points import Grade, assess, score
from prooftrail.domain.solution.rulings import Ruling, SetMark, Tick, completed, ruling_on, with_ruling
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.verdicts import judge
from prooftrail.engine.messages import Event


def decide(
    state: Solution, command: Submit | RecordProblem | RecordStep | RecordCoverage | Override | Mark | Reword | Undo
) -> list[Event]:
    match command:
        case RecordStep(finding=finding):
            verdict = judge(finding, state.marked, state.rubric, ruling_on(finding.n, state.rulings))
            return [STEP_EVENTS[verdict.status](finding=finding, verdict=verdict)]
        case Submit():
            if nothing_has_changed(state, command):
                return []
            revision = state.latest.revision + 1 if state.latest else 1
            corrects = command.corrects and state.latest is not None
            return [
                Submitted(
                    revision=revision,
                    problem=command.problem,
                    steps=command.steps,
                    policy=command.policy,
                    corrects=corrects,
                )
            ]
        case RecordProblem():
            event = ProblemRefused if problem_is_faulty(state, command) else ProblemAccepted
            return [event(finding=command.finding)]
        case RecordCoverage(coverage=coverage):
            return [Graded(coverage=coverage, grade=grade_of(state, coverage))]
        case Override(ruling=ruling):
            return [] if already_ruled(state, command) else [overridden(state, ruling)]
        case Mark():
            return [] if already_marked(state, command) else [marked(state, command)]
        case Reword(meaning=meaning):
            if already_reworded(state, command):
                return []
            return [StepReworded(meaning=meaning), _again(state, command)]
        case Undo():
            if undoes_a_rewording(state, command):
                return [Undone(by=command.by, restored=state.undoable[-1]), _again(state, command)]
            return [undone(state, command)]
        case _:
            assert_never(command)


def _again(state: Solution, command: Reword | Undo) -> Submitted:
    changes = {"revision": state.submission.revision + 1, "policy": command.policy, "corrects": False}
    return state.submission.model_copy(update=changes)


def undone(state: Solution, command: Undo) -> Undone:
    assert state.coverage, "the table allows an undo only on a graded solution"
    before, findings = state.undoable[-1], [step.finding for step in state.marked]
    problem = state.submission.problem
    steps, grade = assess(problem, state.rubric, findings, state.coverage, before.rulings, before.award)
    return Undone(by=command.by, restored=before, verdicts=tuple(step.verdict for step in steps), grade=grade)


def undoes_a_rewording(state: Solution, command: Undo) -> bool:
    """The steps have to be checked again, in their earlier words."""
    return state.undoable[-1].meanings != state.meanings


def grade_of(state: Solution, coverage: Coverage) -> Grade:
    return score(state.marked, coverage, state.rubric, state.rulings, state.award)


def overridden(state: Solution, ruling: Ruling) -> StepOverridden:
    assert state.coverage, "the table allows a ruling only on a graded solution"
    ruling = completed(ruling, state.rulings)
    findings, rulings = [step.finding for step in state.marked], with_ruling(state.rulings, ruling)
    award = state.award.after(ruling, ruling_on(ruling.step, state.rulings))
    steps, grade = assess(state.submission.problem, state.rubric, findings, state.coverage, rulings, award)
    verdicts = tuple(step.verdict for step in steps)
    return StepOverridden(ruling=ruling, evidence=Evidence(kind="human"), verdicts=verdicts, grade=grade)


def marked(state: Solution, command: Mark) -> Marked:
    assert state.coverage, "the table allows a mark only on a graded solution"
    ticks, mark = _ticks(state, command), _set_mark(command)
    grade = score(state.marked, state.coverage, state.rubric, state.rulings, state.award.marked(ticks, mark))
    return Marked(ticks=ticks, mark=mark, grade=grade)


def _milestones(state: Solution) -> list[str]:
    return [credit.text for credit in state.grade.milestones] if state.grade else []


def _ticks(state: Solution, command: Mark) -> tuple[Tick, ...]:
    return tuple(
        Tick(milestone=text, earned=n in command.earned, by=command.by, reason=command.reason)
        for n, text in enumerate(_milestones(state), 1)
        if n in (*command.earned, *command.unearned)
    )


def _set_mark(command: Mark) -> SetMark | None:
    return None if command.points is None else SetMark(points=command.points, by=command.by, reason=command.reason)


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
    ruling = completed(command.ruling, state.rulings)
    return ruling in state.rulings and state.award.after(ruling, ruling) == state.award


def already_marked(state: Solution, command: Mark) -> bool:
    """The very same ticks or mark stand."""
    said = state.award.marked(_ticks(state, command), _set_mark(command))
    return said == state.award and milestones_exist(state, command) and says_one_thing(state, command)


def already_reworded(state: Solution, command: Reword) -> bool:
    """The very same words stand, and nobody has ruled on them."""
    return command.meaning in state.meanings and not ruling_on(command.meaning.step, state.rulings)


def milestones_exist(state: Solution, command: Mark) -> bool:
    """The table has no milestone of that number."""
    return all(1 <= n <= len(_milestones(state)) for n in (*command.earned, *command.unearned))


def says_one_thing(state: Solution, command: Mark) -> bool:
    """Either set the points, or say of some milestones that they are earned and of others that they aren't."""
    ticks = bool(command.earned or command.unearned)
    return ticks != (command.points is not None) and set(command.earned).isdisjoint(command.unearned)
