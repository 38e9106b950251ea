"""What the gate found about each claim of a text, and what that comes to."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import Field

from prooftrail.engine.messages import Value

_PROOF_PREVIEW = 500
_NOT_EXAMINED = "The exact checkers recognised no claim, and no verifier has examined the text."


class ClaimFinding(Value):
    claim: str
    verdict: Literal["verified", "refuted", "unclear", "not_mathematical", "unchecked"]
    """`unchecked` is for claims beyond the limit of one review."""
    kind: Literal["computed", "counterexample", "model"] | None = None
    """Of the evidence. It is `model` too where a model restated what was then computed."""
    evidence: str = ""
    """The calculation, proof or counterexample; for an unclear claim, what is missing."""
    confidence: float = Field(default=1.0, ge=0, le=1)
    by: str = ""
    """The checker or the model."""
    concerns: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()
    """The parts of this claim that the exact checkers had listed and left open."""

    @property
    def is_exact(self) -> bool:
        return self.kind in ("computed", "counterexample") and self.verdict in ("verified", "refuted")


class VerificationResult(Value):
    verdict: Literal["verified", "refuted", "unclear", "not_applicable"]
    precise_statement: str = ""
    formal_proof: str | None = None
    counterexample: str | None = None
    proof_sketch: str | None = None
    confidence: float = 0.0
    concerns: tuple[str, ...] = ()
    claims_extracted: tuple[str, ...] = ()
    claims_verified: tuple[str, ...] = ()
    claims_refuted: tuple[str, ...] = ()
    claims_unclear: tuple[str, ...] = ()
    claims_unchecked: tuple[str, ...] = ()
    model_used: str = ""
    verification_time_seconds: float = 0.0
    evidence_kind: Literal["computed", "counterexample", "model"] | None = None
    findings: tuple[ClaimFinding, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        return cls.model_validate(data)

    @property
    def should_auto_reject(self) -> bool:
        """At the default threshold. A review uses that of its policy."""
        return self.verdict == "refuted" and self.confidence >= 0.8

    @property
    def has_proof_artifact(self) -> bool:
        return self.verdict == "verified" and bool(self.formal_proof)

    def summary_for_reviewers(self) -> str:
        source = "a model's opinion, which nothing has checked" if self.evidence_kind == "model" else "computed"
        if self.verdict == "verified":
            proof = self.formal_proof or ""
            shown = proof[:_PROOF_PREVIEW] + "…" * (len(proof) > _PROOF_PREVIEW)
            return f"✓ VERIFIED ({source}; confidence {self.confidence:.0%})\n\n{shown}"
        if self.verdict == "refuted":
            return f"✗ REFUTED ({source}; confidence {self.confidence:.0%})\n\n{self.counterexample}"
        if self.verdict == "not_applicable":
            return "○ The text makes no mathematical claim to check."
        lines = [f"  • {concern}" for concern in self.concerns]
        lines += [f"  • Verified: {claim}" for claim in self.claims_verified]
        return "\n".join(["? UNCLEAR", *lines])


def merged(exact: Sequence[ClaimFinding], opinions: Sequence[ClaimFinding]) -> tuple[ClaimFinding, ...]:
    """An opinion stands in for a claim that couldn't be computed, and never for one that was."""
    decided = {claim_key(finding.claim) for finding in exact if finding.is_exact}
    opinions = [finding for finding in opinions if claim_key(finding.claim) not in decided]
    judged = {claim_key(claim) for finding in opinions for claim in (finding.claim, *finding.covers)} - decided
    return (*(finding for finding in exact if claim_key(finding.claim) not in judged), *opinions)


def unexamined(result: VerificationResult) -> VerificationResult:
    """The result where no verifier has read the text. The exact checkers can't tell that it makes no claim."""
    if result.verdict != "not_applicable":
        return result
    return result.model_copy(update={"verdict": "unclear", "confidence": 0.0, "concerns": (_NOT_EXAMINED,)})


def claim_key(claim: str) -> str:
    return "".join(claim.split()).rstrip(".")


def verification(findings: Sequence[ClaimFinding], model: str = "", seconds: float = 0.0) -> VerificationResult:
    """One refuted claim refutes the text, and one open claim keeps it from being verified."""
    claims = [finding for finding in findings if finding.verdict != "not_mathematical"]
    verified, refuted, unclear, unchecked = (
        [finding for finding in claims if finding.verdict == verdict]
        for verdict in ("verified", "refuted", "unclear", "unchecked")
    )
    concerns = [f"{f.claim}: {f.evidence or 'not decided'}" for f in unclear]
    concerns += [f"{f.claim}: not checked" for f in unchecked] + [concern for f in claims for concern in f.concerns]
    outcome: dict[str, Any] = {"verdict": "unclear" if claims else "not_applicable", "confidence": float(not claims)}
    if refuted:
        surest = max(refuted, key=lambda finding: (finding.is_exact, finding.confidence))
        outcome = {"verdict": "refuted", "confidence": surest.confidence, "evidence_kind": surest.kind}
        outcome["counterexample"] = _written(refuted)
    elif verified and not unclear and not unchecked:
        kind = "computed" if all(finding.is_exact for finding in verified) else "model"
        outcome = {"verdict": "verified", "confidence": min(f.confidence for f in verified), "evidence_kind": kind}
        outcome["formal_proof"] = _written(verified)
    elif verified:
        outcome["proof_sketch"] = _written(verified)
    return VerificationResult(
        **outcome,
        precise_statement="; ".join(finding.claim for finding in claims),
        concerns=tuple(concerns),
        claims_extracted=tuple(finding.claim for finding in claims),
        claims_verified=tuple(finding.claim for finding in verified),
        claims_refuted=tuple(finding.claim for finding in refuted),
        claims_unclear=tuple(finding.claim for finding in unclear),
        claims_unchecked=tuple(finding.claim for finding in unchecked),
        model_used=model,
        verification_time_seconds=seconds,
        findings=tuple(findings),
    )


def _written(findings: Sequence[ClaimFinding]) -> str:
    return "\n\n".join(f"{finding.claim}\n{finding.evidence}".strip() for finding in findings)
