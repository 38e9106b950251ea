"""The decisions of a review: which events each command gives."""

from collections.abc import Sequence
from typing import assert_never

from prooftrail.domain.insight import reviews as votes
from prooftrail.domain.insight.commands import (
    Bless,
    RecordDeliberation,
    RecordExact,
    RecordGate,
    RecordProof,
    RecordRound,
    Reject,
    Retract,
    Submit,
    Undermine,
)
from prooftrail.domain.insight.events import (
    Blessed,
    Deliberated,
    ExactlyChecked,
    FoundInteresting,
    GateRun,
    GateSkipped,
    ProofAttached,
    Proposed,
    Rejected,
    Retracted,
    RewriteAdopted,
    RoundHeld,
    Undermined,
)
from prooftrail.domain.insight.policy import ReviewPolicy
from prooftrail.domain.insight.reviews import Review
from prooftrail.domain.insight.state import Insight, evolve
from prooftrail.domain.insight.triggers import needs_math_verification
from prooftrail.domain.insight.verification import VerificationResult, verification
from prooftrail.engine.messages import Event

SUBSTANTIAL = 500
"""A proof from the gate that has more characters than this is kept, unless a step of it is refuted."""

Answer = RecordExact | RecordRound | RecordGate | RecordDeliberation | RecordProof


def decide(state: Insight, command: Submit | Answer | Bless | Reject | Retract | Undermine) -> list[Event]:
    match command:
        case Submit():
            if nothing_has_changed(state, command):
                return []
            kept = {name: getattr(command, name) for name in ("text", "tags", "depends_on", "context", "policy")}
            return [
                Proposed(revision=state.latest.revision + 1 if state.latest else 1, confined=command.confined, **kept)
            ]
        case RecordExact(findings=findings):
            result = verification(findings)
            return [exact_event(state, command), *([_refuted(result)] if result.verdict == "refuted" else [])]
        case RecordRound(reviews=reviews) if not state.rounds:
            return [RoundHeld(round=1, reviews=reviews, independent=command.independent)]
        case RecordRound(reviews=reviews):
            changes = votes.changes(state.rounds[0].reviews, reviews)
            held = RoundHeld(round=2, reviews=reviews, changes=changes, independent=command.independent)
            if adopted := rewrite(state, reviews):
                return [held, adopted]
            return [held] if votes.dissenter(reviews) else [held, *_concluded(state, reviews, "in round 2")]
        case RecordGate():
            gate = gate_event(state, command)
            return [gate, *after_gate(evolve(state, gate), state.policy)]
        case RecordDeliberation(argument=argument, answers=answers, reviews=reviews):
            changes = votes.changes(state.rounds[-1].reviews, reviews)
            debated = Deliberated(
                argument=argument, answers=answers, reviews=reviews, changes=changes, independent=command.independent
            )
            return [debated, *_concluded(state, reviews, "after deliberation")]
        case RecordProof():
            return [_augmented(state, command)]
        case Bless(by=by, reason=reason):
            skipped = [] if state.gate else [GateSkipped(reason="a person decided before the verifier was asked")]
            return [*skipped, Blessed(reason=reason, kind="human", by=by), *_computed_proof(state)]
        case Reject(by=by, reason=reason):
            return [Rejected(reason=reason, kind="human", by=by)]
        case Retract(by=by, reason=reason):
            return [Retracted(reason=reason, kind="human", by=by)]
        case Undermine(through=through, root_cause=root_cause):
            return [Undermined(through=through, root_cause=root_cause)] if rests_on_it(state, command) else []
        case _:
            assert_never(command)


def nothing_has_changed(state: Insight, command: Submit) -> bool:
    """The same text keeps its result under the same policy, and under any policy once a person has decided."""
    latest = state.latest
    if latest is None or command.again:
        return False
    settled = state.phase == "undermined" or bool(state.conclusion and state.conclusion.by)
    same = (latest.text, latest.tags, latest.depends_on) == (command.text, command.tags, command.depends_on)
    return same and (settled or latest.policy == command.policy)


def rests_on_it(state: Insight, command: Undermine) -> bool:
    """It still stands, and depends on the insight that fell."""
    return not state.has_fallen and command.through in state.proposal.depends_on


def gate_is_due(state: Insight, policy: ReviewPolicy) -> tuple[bool, str]:
    remarks = [f"{review.reasoning} {review.concerns}" for held in state.rounds[:1] for review in held.reviews]
    undecided = sum(finding.verdict == "unclear" for finding in state.exact or ())
    rating, count = votes.majority(state.rounds[0].reviews) if state.rounds else (None, 0)
    at_stake = not state.exhaustive and (rating == "bless" or count < 3)
    return needs_math_verification(state.text, state.proposal.tags, remarks, policy, undecided, at_stake)


def exact_event(state: Insight, command: RecordExact) -> ExactlyChecked:
    checked = ExactlyChecked(findings=command.findings, exhaustive=False)
    to_gate = state.policy.panel is None and gate_is_due(evolve(state, checked), state.policy)[0]
    return checked.model_copy(update={"to_gate": to_gate})


def gate_event(state: Insight, command: RecordGate) -> GateRun | GateSkipped:
    _, why = gate_is_due(state, state.policy)
    if command.model is None:
        return GateSkipped(reason=why)
    return GateRun(
        trigger=why,
        findings=command.findings,
        model=command.model,
        seconds=command.seconds,
        statement=command.statement,
    )


def after_gate(state: Insight, policy: ReviewPolicy) -> list[Event]:
    """The gate comes before any early exit, so a refutation beats three blessings. No event means that it goes on."""
    result, behavior = state.verification, policy.behavior
    if result.verdict == "refuted":
        sure = behavior.auto_reject_on_refute and result.confidence >= behavior.auto_reject_confidence_threshold
        return [_refuted(result)] if sure else []
    reviews = state.rounds[0].reviews if state.rounds else ()
    return _concluded(state, reviews, "in round 1") if reviews and votes.majority(reviews)[1] == 3 else []


def rewrite(state: Insight, reviews: Sequence[Review]) -> RewriteAdopted | None:
    author = votes.favoured_rewrite(state.rounds[0].reviews, reviews)
    if (
        not author
        or len(state.texts) > state.policy.max_rewrites
        or (text := str(author.rewrite).strip()) in state.texts
    ):
        return None
    return RewriteAdopted(text=text, reviewer=author.reviewer)


def _refuted(result: VerificationResult) -> Rejected:
    return Rejected(reason=f"Refuted: {result.counterexample}", kind=result.evidence_kind or "model", refuted=True)


def _concluded(state: Insight, reviews: Sequence[Review], when: str) -> list[Event]:
    rating, count = votes.majority(reviews)
    tally = {3: f"All three reviewers rated it {rating}", 2: f"Two of three reviewers rated it {rating}"}
    reason = f"{tally.get(count, 'The three reviewers gave three ratings')} {when}."
    event = {"bless": Blessed, "interesting": FoundInteresting, "reject": Rejected}[rating]
    return [
        event(reason=reason, kind="model", disputed=count < 3),
        *(_computed_proof(state) if rating == "bless" else []),
    ]


def substantial_proof(state: Insight) -> str | None:
    proof = state.verification.formal_proof
    return proof if len(proof or "") > SUBSTANTIAL else None


def _computed_proof(state: Insight) -> list[ProofAttached]:
    """Where the verifier has no part, the calculations are the proof."""
    policy, proof = state.policy, substantial_proof(state)
    if state.proof or not proof or not policy.behavior.generate_augmentation_proofs or gate_is_due(state, policy)[0]:
        return []
    return [ProofAttached(text=proof, source="gate", kind=state.verification.evidence_kind or "model", model="")]


def _augmented(state: Insight, command: RecordProof) -> ProofAttached:
    """Nothing with a refuted step is attached."""
    sound = [draft for draft in command.drafts if not draft.is_refuted]
    proof = next((draft for draft in sound if draft.is_proof), None)
    is_gates = proof is not None and proof.kind == "gate_proof"
    return ProofAttached(
        text=proof.text if proof else None,
        source="gate" if is_gates else "new",
        kind=(state.verification.evidence_kind or "model") if is_gates else "model",
        model=command.model,
        checks=proof.checks if proof else (),
        additions=tuple(draft for draft in sound if not draft.is_proof),
        withheld=tuple(draft for draft in command.drafts if draft.is_refuted),
    )
