"""The gate's model, DeepSeek by default: it extracts and judges what the exact checkers couldn't."""

import time
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from prooftrail.adapters.models.gateway import Session
from prooftrail.adapters.models.parallel import together
from prooftrail.adapters.models.prompting import prompt
from prooftrail.adapters.models.reply_fields import Confidence, Essay, Paragraph, Sentences
from prooftrail.domain.insight.commands import RecordGate, RunGate
from prooftrail.domain.insight.verification import ClaimFinding, claim_key, verification

ROLE = "verifier"
_RESTATED = 0.5
"""The confidence in a calculation that refutes a restatement which the model itself believed."""
Check = Callable[[str], Sequence[ClaimFinding]]


def _lower(verdict: object) -> object:
    return verdict.strip().lower() if isinstance(verdict, str) else verdict


class Claims(BaseModel):
    precise_statement: Paragraph = ""
    claims: Sentences


class Judgement(BaseModel):
    argument: Essay
    verdict: Annotated[Literal["verified", "refuted", "unclear", "not_mathematical"], BeforeValidator(_lower)]
    confidence: Confidence
    concerns: Sentences = Field(default_factory=list)

    @model_validator(mode="after")
    def _has_evidence(self) -> Self:
        if self.verdict in ("verified", "refuted") and not self.argument.strip():
            raise ValueError("a verdict needs its proof or counterexample")
        return self


def run_gate(effect: RunGate, session: Session, check: Check, sentences: Sequence[str]) -> RecordGate:
    """`sentences` are those of the text."""
    if not effect.due:
        return RecordGate()
    started, context = time.monotonic(), [pinned.text for pinned in effect.context]
    certain = [finding.claim for finding in effect.exact if finding.is_exact]
    undecided = _whole([finding.claim for finding in effect.exact if not finding.is_exact], sentences)
    listed = [*certain, *undecided]
    extracted = session.ask(ROLE, "claims", prompt("extract_claims", text=effect.text, already_listed=listed), Claims)
    new = {claim_key(claim): claim.strip() for claim in extracted.value.claims if claim.strip()}
    restated = [claim for key, claim in new.items() if key not in map(claim_key, listed)]
    computed = {claim: found for claim in restated if (found := _computed(claim, check, extracted.model))}
    claims = [*undecided, *(claim for claim in restated if claim not in computed)]

    def judge(claim: str) -> ClaimFinding:
        given = {"text": effect.text, "accepted_results": context, "already_computed": certain}
        # Named by its words, so that a recorded reply is never taken for that of another claim.
        slot = f"claim/{sha256(claim.encode(errors='replace')).hexdigest()[:12]}"
        answer = session.ask(ROLE, slot, prompt("verify_claim", claim=claim, **given), Judgement)
        said = answer.value
        opinion = ClaimFinding(
            claim=claim,
            verdict=said.verdict,
            kind="model",
            evidence=said.argument,
            confidence=said.confidence,
            by=answer.model,
            concerns=tuple(said.concerns),
            covers=undecided.get(claim, ()),
        )
        # The exact checkers have read the text's own sentences already, and in their context.
        return _with_checked_proof(opinion if claim in undecided else _with_calculation(opinion, check), check)

    judged = together(judge, claims[: effect.max_claims])
    unchecked = [
        ClaimFinding(claim=claim, verdict="unchecked", confidence=0, covers=undecided.get(claim, ()))
        for claim in claims[effect.max_claims :]
    ]
    return RecordGate(
        findings=(*computed.values(), *judged, *unchecked),
        model=extracted.model,
        seconds=round(time.monotonic() - started, 3),
        statement=extracted.value.precise_statement.strip(),
    )


def _whole(parts: Sequence[str], sentences: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """The sentences that hold these parts, each with its own. A clause alone may have lost its subject or its "if"."""
    keys = {sentence: claim_key(sentence) for sentence in sentences}
    whole: dict[str, tuple[str, ...]] = {}
    for part in parts:
        own = claim_key(part)
        for sentence in [sentence for sentence, key in keys.items() if own in key] or [part]:
            whole[sentence] = (*whole.get(sentence, ()), part)
    return whole


def _computed(claim: str, check: Check, model: str) -> ClaimFinding | None:
    """A restated claim that computes as true. A false one may be badly restated, so it is judged beside the text."""
    result = verification(check(claim))
    if result.verdict != "verified":
        return None
    evidence = "; ".join(finding.evidence for finding in result.findings)
    return ClaimFinding(claim=claim, verdict="verified", kind="model", evidence=evidence, by=f"restated by {model}")


def _with_calculation(opinion: ClaimFinding, check: Check) -> ClaimFinding:
    """An opinion never overrides a calculation."""
    result = verification(check(opinion.claim))
    if result.verdict != "refuted" or opinion.verdict in ("refuted", "not_mathematical"):
        return opinion
    evidence = f"As the model restated it, it is false. {result.counterexample}"
    return opinion.model_copy(update={"verdict": "refuted", "evidence": evidence, "confidence": _RESTATED})


def _with_checked_proof(opinion: ClaimFinding, check: Check) -> ClaimFinding:
    """A proof with a false step shows nothing, either way."""
    if opinion.verdict != "verified" or not (slip := verification(check(opinion.evidence)).counterexample):
        return opinion
    return opinion.model_copy(update={"verdict": "unclear", "evidence": f"The model's proof has a false step. {slip}"})
