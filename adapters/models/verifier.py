"""The gate's model, DeepSeek by default: it extracts and judges what the exact checkers couldn't, and writes proofs."""

import time
from collections.abc import Callable, Sequence
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from prooftrail.adapters.models.gateway import Session
from prooftrail.adapters.models.parallel import together
from prooftrail.adapters.models.prompting import prompt
from prooftrail.adapters.models.reply_fields import Confidence, Essay, Sentences
from prooftrail.domain.insight.commands import RecordGate, RecordProof, RunGate, WriteProof
from prooftrail.domain.insight.verification import ClaimFinding, claim_key, verification

_ROLE = "verifier"
_RESTATED = 0.5
"""The confidence in a calculation that refutes a restatement which the model itself believed."""
Check = Callable[[str], Sequence[ClaimFinding]]


def _lower(verdict: object) -> object:
    return verdict.strip().lower() if isinstance(verdict, str) else verdict


class Claims(BaseModel):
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


class Proof(BaseModel):
    proof: Essay
    proved: bool


def run_gate(effect: RunGate, session: Session, check: Check) -> RecordGate:
    if not effect.due:
        return RecordGate()
    started, context = time.monotonic(), [pinned.text for pinned in effect.context]
    listed = [finding.claim for finding in effect.exact]
    extracted = session.ask(_ROLE, "claims", prompt("extract_claims", text=effect.text, already_listed=listed), Claims)
    new = {claim_key(claim): claim.strip() for claim in extracted.value.claims if claim.strip()}
    restated = [claim for key, claim in new.items() if key not in map(claim_key, listed)]
    computed = {claim: found for claim in restated if (found := _computed(claim, check, extracted.model))}
    undecided = [finding.claim for finding in effect.exact if not finding.is_exact]
    claims = [*undecided, *(claim for claim in restated if claim not in computed)]

    def judge(numbered: tuple[int, str]) -> ClaimFinding:
        messages = prompt("verify_claim", claim=numbered[1], text=effect.text, accepted_results=context)
        answer = session.ask(_ROLE, f"claim/{numbered[0]}", messages, Judgement)
        said = answer.value
        return ClaimFinding(
            claim=numbered[1],
            verdict=said.verdict,
            kind="model",
            evidence=said.argument,
            confidence=said.confidence,
            by=answer.model,
            concerns=tuple(said.concerns),
        )

    judged = together(judge, list(enumerate(claims[: effect.max_claims], 1)))
    unchecked = [ClaimFinding(claim=claim, verdict="unchecked", confidence=0) for claim in claims[effect.max_claims :]]
    findings = (*computed.values(), *(_with_calculation(opinion, check) for opinion in judged), *unchecked)
    return RecordGate(findings=findings, model=extracted.model, seconds=round(time.monotonic() - started, 3))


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


def write_proof(effect: WriteProof, session: Session) -> RecordProof:
    messages = prompt("write_proof", insight=effect.text, accepted_results=[pinned.text for pinned in effect.context])
    answer = session.ask(_ROLE, "proof", messages, Proof)
    return RecordProof(text=(answer.value.proved and answer.value.proof.strip()) or None, model=answer.model)
