"""An insight's events in words: what happened, why, and on what evidence."""

from collections.abc import Sequence

from prooftrail.domain.insight import events
from prooftrail.domain.insight.reviews import ChangeOfMind, Review
from prooftrail.domain.insight.verification import ClaimFinding
from prooftrail.engine import Event
from prooftrail.outputs.evidence import SOURCES

_OUTCOMES = {
    events.Blessed: "Blessed",
    events.FoundInteresting: "Found interesting",
    events.Rejected: "Rejected",
    events.Retracted: "Retracted",
}


def story(event: Event) -> str | None:
    match event:
        case events.Proposed():
            rests = f" It depends on {', '.join(event.depends_on)}." if event.depends_on else ""
            return f"Proposed revision {event.revision}: “{event.text}”{rests}"
        case events.ExactlyChecked():
            return f"The exact checkers found: {_claims(event.findings, 'no claim that they recognise')}."
        case events.RoundHeld():
            return f"Round {event.round}: {_votes(event.reviews, event.changes)}."
        case events.GateRun():
            return f"Asked the verifier, {event.model} ({event.trigger}). Its opinion: {_claims(event.findings)}."
        case events.GateSkipped():
            return f"Skipped the verifier: {event.reason}."
        case events.Deliberated():
            votes = _votes(event.reviews, event.changes)
            return f"Reviewer {event.argument.reviewer} dissented and was answered. {votes}."
        case events.RewriteAdopted():
            return f"Adopted reviewer {event.reviewer}'s rewrite, which is reviewed afresh: “{event.text}”"
        case events.Concluded():
            outcome = _OUTCOMES[type(event)] + " (disputed)" * event.disputed
            return f"{outcome}: {' '.join(event.reason.split())} Evidence: {SOURCES[event.kind]}."
        case events.Undermined():
            return f"Undermined: it depends on {event.through}. The root cause is {event.root_cause}."
        case events.ProofAttached(text=None):
            return f"{event.model} gave no proof that could be attached.{_added(event)}"
        case events.ProofAttached():
            origin = "the gate's proof" if event.source == "gate" else f"a new proof by {event.model}"
            return f"Attached {origin}. Evidence: {SOURCES[event.kind]}.{_added(event)}"
    return None


def _added(event: events.ProofAttached) -> str:
    added = "".join(f" Added the {each.kind} “{each.title}”." for each in event.additions)
    withheld = ["proof" if each.is_proof else each.kind for each in event.withheld]
    return added + "".join(f" Withheld a {kind} with a refuted step." for kind in withheld)


def _claims(findings: Sequence[ClaimFinding], otherwise: str = "no claim") -> str:
    return "; ".join(f"“{f.claim}” is {f.verdict.replace('_', ' ')}" for f in findings) or otherwise


def _votes(reviews: Sequence[Review], changes: Sequence[ChangeOfMind]) -> str:
    before = {change.reviewer: f", having said {change.before}" for change in changes}
    return "; ".join(f"Reviewer {r.reviewer} ({r.model}) says {r.rating}{before.get(r.reviewer, '')}" for r in reviews)
