"""The sketch aggregate: its effects, guards and table. rules.py has the decisions, and state.py the fold."""

from pydantic import JsonValue

from prooftrail.domain import FLAGS
from prooftrail.domain.sketch import events
from prooftrail.domain.sketch.commands import (
    Bless,
    CheckTheorem,
    Draft,
    RecordDraft,
    RecordTheoremCheck,
    RecordValidation,
    Submit,
    Undermine,
    Validate,
)
from prooftrail.domain.sketch.feedback import informed
from prooftrail.domain.sketch.rules import decide, nothing_has_changed, rests_on_it, validated
from prooftrail.domain.sketch.state import Sketch, evolve
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Effect
from prooftrail.engine.table import Transition


def effects(state: Sketch) -> list[Effect]:
    if state.latest is None:
        return []
    theorem, library, n = state.latest.theorem, state.latest.library, len(state.attempts) + 1
    key = f"{state.latest.revision}/{n}"
    if state.phase == "submitted":
        return [CheckTheorem(key=f"{key}/check", statement=theorem.theorem_statement)]
    if state.phase == "reviewing" and (draft := state.draft):
        cited = tuple(result for result in library if result.label in draft.sketch.cited)
        shown = {"theorem": theorem, "sketch": draft.sketch, "flaws": draft.flaws, "cited": cited}
        return [Validate.model_validate({"key": f"{key}/validate", "iteration": n, **shown})]
    if state.phase not in ("drafting", "refining"):
        return []
    previous = None
    if state.feedback and state.feedback.summary and state.best:
        theorem = informed(theorem, state.feedback.summary, state.feedback.text)
        previous = state.best.sketch
    focuses = state.refinement.primary_focus, state.refinement.secondary_focus
    return [
        Draft(key=f"{key}/draft", iteration=n, theorem=theorem, library=library, focuses=focuses, best_so_far=previous)
    ]


def summary(state: Sketch) -> dict[str, JsonValue]:
    return {
        "revision": state.submission.revision,
        "text": state.submission.theorem.theorem_statement,
        "best_score": state.best.scores.overall if state.best else None,
        "total_iterations": len(state.attempts),
        "stopped_reason": state.stopped_reason,
        "rests_on": [list(result.insight) for result in state.rests_on if result.insight],
        "needs_review": state.phase == "accepted",
    }


def states_a_theorem(state: Sketch, command: Submit) -> bool:
    """A theorem needs a label and a statement."""
    return bool(command.theorem.theorem_label.strip() and command.theorem.theorem_statement.strip())


def theorem_is_refuted(state: Sketch, command: RecordTheoremCheck) -> bool:
    """An exact checker found a counterexample."""
    return bool(command.counterexample)


def there_are_models(state: Sketch, command: RecordTheoremCheck) -> bool:
    """A model is configured for each role."""
    return bool(state.submission.policy.models)


def worth_another_attempt(state: Sketch, command: RecordValidation) -> bool:
    """It is below the threshold, within the limit and still improving."""
    return isinstance(validated(state, command)[-1], events.FeedbackGiven)


def threshold_is_met(state: Sketch, command: RecordValidation) -> bool:
    """The score reaches the threshold, and nothing blocks it."""
    return validated(state, command)[-1] == events.Stopped(reason="threshold_met")


def says_who_and_why(state: Sketch, command: Bless) -> bool:
    """A decision must say who made it, and why."""
    return bool(command.by.strip() and command.reason.strip())


_RUNNING = ("submitted", "waiting", "drafting", "reviewing", "refining")
_STATES = ("new", *_RUNNING, "accepted", "exhausted", "refuted", "blessed", "undermined")

SKETCH = Machine(
    kind="sketch",
    # Without the schema, which every command would otherwise wait for.
    initial=Sketch.model_construct(),
    states=_STATES,
    table=[
        Transition(Submit, _STATES[1:], None, (nothing_has_changed,)),
        Transition(Submit, _STATES, "submitted", (states_a_theorem,)),
        Transition(RecordTheoremCheck, ("submitted",), "refuted", (theorem_is_refuted,)),
        Transition(RecordTheoremCheck, ("submitted",), "drafting", (there_are_models,)),
        Transition(RecordTheoremCheck, ("submitted",), "waiting"),
        Transition(RecordDraft, ("drafting", "refining"), "reviewing"),
        Transition(RecordValidation, ("reviewing",), "refining", (worth_another_attempt,)),
        Transition(RecordValidation, ("reviewing",), "accepted", (threshold_is_met,)),
        Transition(RecordValidation, ("reviewing",), "exhausted"),
        Transition(Bless, ("accepted",), "blessed", (says_who_and_why,)),
        Transition(Undermine, ("accepted", "exhausted", "blessed"), "undermined", (rests_on_it,)),
        Transition(Undermine, _STATES[1:], None),
    ],
    events=[
        *(events.Submitted, events.TheoremChecked, events.Drafted, events.Reviewed, events.Scored),
        *(events.FeedbackGiven, events.Stopped, events.Blessed, events.Undermined),
    ],
    decide=decide,
    evolve=evolve,
    effects=effects,
    summary=summary,
    flags=FLAGS,
)
