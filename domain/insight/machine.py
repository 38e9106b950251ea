"""The insight aggregate: its effects, guards and table. rules.py has the decisions, and state.py the fold."""

from pydantic import JsonValue

from prooftrail.domain import FLAGS
from prooftrail.domain.insight import events
from prooftrail.domain.insight.commands import (
    Bless,
    CheckExactly,
    Deliberate,
    HoldRound,
    RecordDeliberation,
    RecordExact,
    RecordGate,
    RecordProof,
    RecordRound,
    Reject,
    Retract,
    RunGate,
    Submit,
    Undermine,
    WriteProof,
)
from prooftrail.domain.insight.reviews import Rating, dissenter, majority
from prooftrail.domain.insight.rules import (
    after_gate,
    decide,
    exact_event,
    gate_event,
    gate_is_due,
    nothing_has_changed,
    rests_on_it,
    rewrite,
    substantial_proof,
)
from prooftrail.domain.insight.state import Insight, evolve
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Effect
from prooftrail.engine.table import Transition

_Vote = RecordRound | RecordGate | RecordDeliberation


def effects(state: Insight) -> list[Effect]:
    if state.latest is None:
        return []
    policy, text, context = state.policy, state.text, state.proposal.context
    key = f"{state.proposal.revision}/{len(state.texts)}/{state.phase}"
    gate = state.verification.summary_for_reviewers() if state.gate and policy.behavior.share_with_round2 else None
    latest = state.rounds[-1].reviews if state.rounds else ()
    match state.phase:
        case "proposed":
            return [CheckExactly(key=key, text=text)]
        case "round_1" | "round_2":
            return [HoldRound(key=key, text=text, context=context, earlier=latest, gate=gate)]
        case "math_gate":
            due, exact = gate_is_due(state, policy)[0], state.exact or ()
            return [RunGate(key=key, text=text, context=context, due=due, exact=exact, max_claims=policy.max_claims)]
        case "deliberation":
            lone = dissenter(latest) or 0
            return [Deliberate(key=key, text=text, context=context, reviews=latest, dissenter=lone, gate=gate)]
        case "blessed" if proof_is_wanted(state, None):
            return [WriteProof(key=key, text=text, context=context, gate_proof=substantial_proof(state))]
    return []


def summary(state: Insight) -> dict[str, JsonValue]:
    disputed = bool(state.conclusion and state.conclusion.disputed)
    return {
        "revision": state.proposal.revision,
        "text": state.text,
        "tags": list(state.proposal.tags),
        "depends_on": list(state.proposal.depends_on),
        "disputed": disputed,
        "verdict": state.verification.verdict if state.exact is not None else None,
        "root_cause": state.undermined.root_cause if state.undermined else None,
        "has_fallen": state.has_fallen,
        "needs_review": state.phase == "waiting" or (disputed and state.phase != "undermined"),
    }


def has_text(state: Insight, command: Submit) -> bool:
    """An insight needs a text."""
    return bool(command.text.strip())


def makes_no_cycle(state: Insight, command: Submit) -> bool:
    """An insight can't depend on itself, even by way of others."""
    return command.id not in (*command.depends_on, *command.rests_on)


def verdicts_are_exact(state: Insight, command: RecordExact) -> bool:
    """An exact checker decides a claim only with a calculation or a counterexample."""
    return all(f.is_exact and f.evidence for f in command.findings if f.verdict in ("verified", "refuted"))


def a_claim_is_refuted(state: Insight, command: RecordExact) -> bool:
    """An exact checker refuted a claim."""
    return any(finding.verdict == "refuted" for finding in command.findings)


def there_is_a_panel(state: Insight, command: RecordExact | RecordGate) -> bool:
    """Three reviewers are configured."""
    return state.policy.panel is not None


def verifier_is_alone(state: Insight, command: RecordExact) -> bool:
    """There is a verifier to ask, and no panel."""
    return exact_event(state, command).to_gate


def every_reviewer_voted(state: Insight, command: RecordRound | RecordDeliberation) -> bool:
    """Each of the three reviewers votes once, in order."""
    return [review.reviewer for review in command.reviews] == [1, 2, 3]


def gate_ran_as_due(state: Insight, command: RecordGate) -> bool:
    """The verifier is asked exactly when the triggers call for it, and what it finds is a model's opinion."""
    opinions = all(
        finding.kind == "model" for finding in command.findings if finding.verdict in ("verified", "refuted")
    )
    return gate_is_due(state, state.policy)[0] == (command.model is not None) and opinions


def _gate_gives(state: Insight, command: RecordGate) -> events.Concluded | None:
    outcome = after_gate(evolve(state, gate_event(state, command)), state.policy)
    return next((event for event in outcome if isinstance(event, events.Concluded)), None)


def review_goes_on(state: Insight, command: RecordGate) -> bool:
    """Round 1 was split or never held, or the verifier's refutation is below the threshold."""
    return _gate_gives(state, command) is None


def verifier_refutes(state: Insight, command: RecordGate) -> bool:
    """The verifier's refutation reaches the threshold."""
    return bool((outcome := _gate_gives(state, command)) and outcome.refuted)


def rewrite_is_endorsed(state: Insight, command: RecordRound) -> bool:
    """Two reviewers endorse one rewrite."""
    return rewrite(state, command.reviews) is not None


def two_against_one(state: Insight, command: RecordRound) -> bool:
    """One reviewer dissents."""
    return dissenter(command.reviews) is not None


def dissenter_argued(state: Insight, command: RecordDeliberation) -> bool:
    """The dissenter argues, and the other two answer."""
    speakers = [command.argument.reviewer, *(answer.reviewer for answer in command.answers)]
    return speakers[0] == dissenter(state.rounds[-1].reviews) and sorted(speakers) == [1, 2, 3]


def _rating(state: Insight, command: _Vote) -> Rating:
    return majority(state.rounds[0].reviews if isinstance(command, RecordGate) else command.reviews)[0]


def panel_blesses(state: Insight, command: _Vote) -> bool:
    """The majority blesses it."""
    return _rating(state, command) == "bless"


def panel_rejects(state: Insight, command: _Vote) -> bool:
    """The majority rejects it."""
    return _rating(state, command) == "reject"


def proof_is_wanted(state: Insight, command: RecordProof | None) -> bool:
    """The policy asks the verifier for a proof of what is blessed, once, if the text claims anything."""
    policy = state.policy
    asked = policy.behavior.generate_augmentation_proofs and gate_is_due(state, policy)[0]
    return asked and state.proof is None and state.verification.verdict != "not_applicable"


def says_who_and_why(state: Insight, command: Bless | Reject | Retract) -> bool:
    """A decision must say who made it, and why."""
    return bool(command.by.strip() and command.reason.strip())


def is_disputed(state: Insight, command: Reject) -> bool:
    """It is rejected already, and only a disputed rejection needs confirming."""
    return bool(state.conclusion and state.conclusion.disputed)


def not_refuted_by_computing(state: Insight, command: Bless) -> bool:
    """A calculation refutes it, and nobody can bless it until its text is mended."""
    return not any(finding.verdict == "refuted" for finding in state.exact or ())


_REVIEWING = ("waiting", "round_1", "math_gate", "round_2", "deliberation")
_STANDING = ("proposed", *_REVIEWING, "blessed", "interesting", "rejected")
_STATES = ("new", *_STANDING, "retracted", "undermined")
_DEBATED = (every_reviewer_voted, dissenter_argued)

INSIGHT = Machine(
    kind="insight",
    # Without the schema, which every command would otherwise wait for.
    initial=Insight.model_construct(),
    states=_STATES,
    table=[
        Transition(Submit, _STATES[1:], None, (nothing_has_changed,)),
        Transition(Submit, _STATES, "proposed", (has_text, makes_no_cycle)),
        Transition(RecordExact, ("proposed",), "rejected", (verdicts_are_exact, a_claim_is_refuted)),
        Transition(RecordExact, ("proposed",), "round_1", (verdicts_are_exact, there_is_a_panel)),
        Transition(RecordExact, ("proposed",), "math_gate", (verdicts_are_exact, verifier_is_alone)),
        Transition(RecordExact, ("proposed",), "waiting", (verdicts_are_exact,)),
        Transition(RecordRound, ("round_1",), "math_gate", (every_reviewer_voted,)),
        Transition(RecordGate, ("math_gate",), "round_2", (gate_ran_as_due, review_goes_on, there_is_a_panel)),
        Transition(RecordGate, ("math_gate",), "waiting", (gate_ran_as_due, review_goes_on)),
        Transition(RecordGate, ("math_gate",), "rejected", (gate_ran_as_due, verifier_refutes)),
        Transition(RecordGate, ("math_gate",), "rejected", (gate_ran_as_due, panel_rejects)),
        Transition(RecordGate, ("math_gate",), "blessed", (gate_ran_as_due, panel_blesses)),
        Transition(RecordGate, ("math_gate",), "interesting", (gate_ran_as_due,)),
        Transition(RecordRound, ("round_2",), "proposed", (every_reviewer_voted, rewrite_is_endorsed)),
        Transition(RecordRound, ("round_2",), "deliberation", (every_reviewer_voted, two_against_one)),
        Transition(RecordRound, ("round_2",), "blessed", (every_reviewer_voted, panel_blesses)),
        Transition(RecordRound, ("round_2",), "rejected", (every_reviewer_voted, panel_rejects)),
        Transition(RecordRound, ("round_2",), "interesting", (every_reviewer_voted,)),
        Transition(RecordDeliberation, ("deliberation",), "blessed", (*_DEBATED, panel_blesses)),
        Transition(RecordDeliberation, ("deliberation",), "rejected", (*_DEBATED, panel_rejects)),
        Transition(RecordDeliberation, ("deliberation",), "interesting", _DEBATED),
        Transition(RecordProof, ("blessed",), None, (proof_is_wanted,)),
        Transition(Bless, _STANDING[1:], "blessed", (says_who_and_why, not_refuted_by_computing)),
        Transition(Reject, (*_REVIEWING, "interesting"), "rejected", (says_who_and_why,)),
        Transition(Reject, ("rejected",), "rejected", (says_who_and_why, is_disputed)),
        Transition(Retract, ("waiting", "blessed", "interesting"), "retracted", (says_who_and_why,)),
        Transition(Undermine, _STANDING, "undermined", (rests_on_it,)),
        Transition(Undermine, _STATES[1:], None),
    ],
    events=[
        *(events.Proposed, events.ExactlyChecked, events.RoundHeld, events.GateRun, events.GateSkipped),
        *(events.Deliberated, events.RewriteAdopted, events.Blessed, events.FoundInteresting, events.Rejected),
        *(events.Retracted, events.Undermined, events.ProofAttached),
    ],
    decide=decide,
    evolve=evolve,
    effects=effects,
    summary=summary,
    flags=FLAGS,
)
