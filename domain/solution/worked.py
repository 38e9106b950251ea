"""A solution that the prover worked out."""

from prooftrail.domain.solution.findings import Inference, Milestone
from prooftrail.engine.messages import Value


class Worked(Value):
    proved: bool
    """True only with a derivation."""
    answer: str | None = None
    """Exact, in school notation. A proof has none."""
    value: float | None = None
    steps: tuple[str, ...] = ()
    derivation: tuple[Inference, ...] = ()
    milestones: tuple[Milestone, ...] = ()
    """The mark scheme of this route."""
