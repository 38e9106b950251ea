"""What the verifier writes for a blessed insight, with what the exact checkers made of it."""

from typing import Literal

from prooftrail.domain.insight.verification import ClaimFinding
from prooftrail.engine.messages import Value


class Addition(Value):
    kind: Literal["gate_proof", "proof", "statement", "connection"]
    title: str = ""
    """The further statement, or the known structure."""
    text: str
    """The proof, or how the insight bears on the structure."""
    checks: tuple[ClaimFinding, ...] = ()
    """The claims in both that a calculation decided. The rest is a model's opinion."""

    @property
    def is_proof(self) -> bool:
        return self.kind in ("gate_proof", "proof")

    @property
    def is_refuted(self) -> bool:
        return any(check.verdict == "refuted" for check in self.checks)
