"""Insights and checked claims, laid out for a terminal. Only a computed result gets ✓ or ✗."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from prooftrail.cli.terminal import plain
from prooftrail.domain.insight.events import GateSkipped
from prooftrail.domain.insight.reviews import ChangeOfMind, Review
from prooftrail.domain.insight.state import Insight
from prooftrail.domain.insight.verification import ClaimFinding, VerificationResult
from prooftrail.engine import Aggregate

_OPINION = "italic cyan"
_COMPUTED = {"verified": ("✓", "green"), "refuted": ("✗", "bold red")}
_STATES = {"blessed": "green", "rejected": "red", "retracted": "red", "undermined": "red", "waiting": "magenta"}


def verdict(result: VerificationResult) -> Text:
    if result.evidence_kind == "model":
        return Text(f"{result.verdict} in a model's opinion ({result.confidence:.0%} sure)", _OPINION)
    if result.verdict in _COMPUTED:
        return Text(f"{result.verdict} by computing", _COMPUTED[result.verdict][1])
    if result.verdict == "unclear":
        return Text(f"unclear: {len(result.claims_verified)} of {len(result.claims_extracted)} claims verified")
    return Text("no mathematical claim found", "dim")


def checked(result: VerificationResult) -> RenderableType:
    return Group(*_findings(result.findings), verdict(result))


def checked_line(id: str | None, result: VerificationResult) -> Text:
    why = f": {result.counterexample}" if result.counterexample else ""
    return Text.assemble(plain("" if id is None else f"{id}  ", "bold"), verdict(result), plain(why))


def insight(aggregate: Aggregate[Insight]) -> RenderableType:
    return Group(*_insight(aggregate))


def one_line(aggregate: Aggregate[Insight]) -> Text:
    return Text.assemble(plain(aggregate.key, "bold"), "  ", _outcome(aggregate))


def _insight(aggregate: Aggregate[Insight]) -> Iterator[RenderableType]:
    state, proposal = aggregate.state, aggregate.state.proposal
    yield Text.assemble(plain(aggregate.key, "bold"), f"  revision {proposal.revision}")
    yield _lines(state.text)
    if len(state.texts) > 1:
        yield plain(f"Rewritten by the panel from: {proposal.text}", "dim")
    context = [pinned.id for pinned in proposal.context]
    for label, names in (("Tags", proposal.tags), ("Depends on", proposal.depends_on), ("Context", context)):
        if names:
            yield plain(f"{label}: {', '.join(names)}", "dim")
    if state.exact is not None:
        yield Text.assemble("\n", ("Claims", "bold"), "  ", verdict(state.verification))
        yield from _findings(state.verification.findings)
    if isinstance(state.gate, GateSkipped):
        yield plain(f"The verifier wasn't asked: {state.gate.reason}", "dim")
    for held in state.rounds:
        yield _heading(f"Round {held.round}")
        yield from _reviews(held.reviews, held.changes)
    if debate := state.deliberation:
        yield _heading("Deliberation")
        for verb, speech in (("argues", debate.argument), *(("answers", each) for each in debate.answers)):
            yield _indented(plain(f"Reviewer {speech.reviewer} {verb}: {speech.text}", _OPINION))
        yield from _reviews(debate.reviews, debate.changes)
    if state.rounds and not state.policy.independent:
        yield Text("The reviewers weren't independent.", "yellow")
    if (proof := state.proof) and proof.text:
        opinion = proof.kind == "model"
        source = f"an argument by {proof.model}, which nothing has checked" if opinion else "computed"
        yield Text.assemble("\n", ("Proof", "bold"), "  ", plain(source))
        yield _indented(_lines(proof.text, _OPINION if opinion else ""))
    yield Text.assemble("\n", _outcome(aggregate))


def _findings(findings: Iterable[ClaimFinding]) -> Iterator[RenderableType]:
    for finding in findings:
        opinion = finding.kind == "model"
        if finding.verdict == "not_mathematical":
            continue
        if finding.is_exact:
            (sign, style), label = _COMPUTED[finding.verdict], f"{finding.verdict}, {finding.kind}"
        elif opinion:
            sign, style, label = "~", _OPINION, f"{finding.verdict} in the opinion of {finding.by or 'a model'}"
        else:
            sign, style, label = "?", "magenta", finding.verdict
        yield Text.assemble((f"{sign} ", style), plain(finding.claim), "  ", plain(f"({label})", style))
        if finding.evidence:
            yield _indented(_lines(finding.evidence, _OPINION if opinion else "dim"))


def _reviews(reviews: Iterable[Review], changes: Iterable[ChangeOfMind]) -> Iterator[RenderableType]:
    before = {change.reviewer: f", changed from {change.before}" for change in changes}
    for review in reviews:
        marks = f"rigour {review.rigour}, depth {review.depth}, naturalness {review.naturalness}"
        rating = f"{review.rating}{before.get(review.reviewer, '')}"
        yield plain(f"~ Reviewer {review.reviewer} ({review.model}): {rating}; {marks}", _OPINION)
        for label, text in (("", review.reasoning), ("Concerns: ", review.concerns), ("Rewrite: ", review.rewrite)):
            if text:
                yield _indented(plain(label + text, "italic"))


def _outcome(aggregate: Aggregate[Insight]) -> Text:
    state, conclusion = aggregate.state, aggregate.state.conclusion
    style = _STATES.get(state.phase, "")
    if cause := state.undermined:
        way = "" if cause.through == cause.root_cause else f", by way of {cause.through}"
        why = f": it rests on {cause.root_cause}{way}, which fell."
    elif conclusion and conclusion.by:
        why = f" by {conclusion.by}: {conclusion.reason}"
    elif conclusion and conclusion.kind == "model":
        why, style = f" on models' opinion{', disputed' * conclusion.disputed}. {conclusion.reason}", _OPINION
    elif conclusion:
        why = f" by computing. {conclusion.reason}"
    elif state.phase == "waiting":
        why = f" for a panel or a person; {verdict(state.verification).plain}."
    else:
        why = "; `prooftrail resume` carries on."
    paused = "" if aggregate.paused is None else f" Paused: {aggregate.paused}"
    return Text.assemble((state.phase.replace("_", " "), f"bold {style}"), plain(why), plain(paused, "yellow"))


def _heading(title: str) -> Text:
    return Text.assemble("\n", (title, "bold"), "  models' opinions")


def _lines(text: str, style: str = "") -> Text:
    return Text("\n").join(plain(line, style) for line in text.split("\n"))


def _indented(text: Text) -> RenderableType:
    return Padding(text, (0, 0, 0, 4), expand=False)
