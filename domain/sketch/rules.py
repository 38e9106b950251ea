"""The decisions of a run: which events each command gives."""

from functools import reduce
from typing import assert_never

from prooftrail.domain.sketch import events, feedback, mechanical
from prooftrail.domain.sketch.attempts import best, stop_reason
from prooftrail.domain.sketch.commands import (
    Bless,
    RecordDraft,
    RecordTheoremCheck,
    RecordValidation,
    Submit,
    Undermine,
)
from prooftrail.domain.sketch.dependencies import requirements
from prooftrail.domain.sketch.scores import score
from prooftrail.domain.sketch.state import Sketch, evolve
from prooftrail.domain.sketch.validation import Flaw
from prooftrail.engine.messages import Event


def decide(
    state: Sketch, command: Submit | RecordTheoremCheck | RecordDraft | RecordValidation | Bless | Undermine
) -> list[Event]:
    match command:
        case Submit(theorem=theorem, library=library, policy=policy):
            revision = state.latest.revision + 1 if state.latest else 1
            submitted = events.Submitted(
                revision=revision,
                theorem=theorem,
                library=library,
                policy=policy,
                cites=command.cites,
                confined=command.confined,
            )
            return [] if nothing_has_changed(state, command) else [submitted]
        case RecordTheoremCheck(counterexample=counterexample):
            stopped = [events.Stopped(reason="theorem_refuted")] if counterexample else []
            return [events.TheoremChecked(counterexample=counterexample), *stopped]
        case RecordDraft():
            return [_drafted(state, command)]
        case RecordValidation():
            return validated(state, command)
        case Bless(by=by, reason=reason):
            return [events.Blessed(by=by, reason=reason)]
        case Undermine(through=through, root_cause=root_cause):
            return [events.Undermined(through=through, root_cause=root_cause)] if rests_on_it(state, command) else []
        case _:
            assert_never(command)


def work(submission: Submit | events.Submitted) -> object:
    return submission.theorem, [result for result in submission.library if result.insight is None], submission.cites


def nothing_has_changed(state: Sketch, command: Submit) -> bool:
    """The same theorem, library and policy keep their result. Insights that were blessed since don't count."""
    latest = state.latest
    if latest is None or command.again:
        return False
    same = work(latest) == work(command)
    return same and (latest.policy == command.policy or state.phase == "blessed")


def rests_on_it(state: Sketch, command: Undermine) -> bool:
    """The run is over, and its best sketch rests on the insight that fell."""
    is_over = state.phase in ("accepted", "exhausted", "blessed")
    return is_over and any(result.insight == command.through for result in state.rests_on)


def _drafted(state: Sketch, command: RecordDraft) -> events.Drafted:
    submission = state.submission
    requires = requirements(submission.library)
    sketch = mechanical.looked_up(command.sketch, requires)
    refuted = [
        Flaw(kind="refuted_step", detail=f"Step {n} is false: {command.refuted_steps[n]}", step=n)
        for n, _ in mechanical.unconditional_steps(sketch)
        if n in command.refuted_steps
    ]
    flaws = (*refuted, *mechanical.structural_flaws(sketch, submission.theorem, requires))
    return events.Drafted(iteration=len(state.attempts) + 1, sketch=sketch, flaws=flaws, tokens=command.tokens)


def validated(state: Sketch, command: RecordValidation) -> list[Event]:
    assert state.draft, "the table allows a validation only of a draft"
    refinement, n = state.refinement, state.draft.iteration
    scores = score(state.draft.sketch, state.draft.flaws, command.validation, refinement.threshold)
    judged: list[Event] = [
        events.Reviewed(iteration=n, metadata=command.metadata, validation=command.validation, tokens=command.tokens),
        events.Scored(iteration=n, scores=scores),
    ]
    attempts = reduce(evolve, judged, state).attempts
    if reason := stop_reason(attempts, refinement):
        return [*judged, events.Stopped(reason=reason)]
    leader, summary, text = best(attempts, refinement.threshold), "", ""
    if refinement.enable_iteration_feedback:
        summary = feedback.summary(leader, refinement.feedback, refinement.threshold)
        text = feedback.full_text(leader, refinement.feedback)
    return [*judged, events.FeedbackGiven(from_iteration=leader.iteration, summary=summary, text=text)]
