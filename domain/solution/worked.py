"""A solution that the prover worked out."""

from prooftrail.domain.solution.findings import Inference, Milestone
from prooftrail.engine.messages import Value


class SchemeLine(Value):
    text: str
    theorem: str | None
    kind: str
    points: float
    """Out of 100, to one decimal place."""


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

    @property
    def mark_scheme(self) -> tuple[SchemeLine, ...]:
        """The milestones, with what each is worth."""
        whole = sum(each.weight for each in self.milestones)
        return tuple(
            SchemeLine(text=each.text, theorem=each.theorem, kind=each.kind, points=round(100 * each.weight / whole, 1))
            for each in self.milestones
        )
