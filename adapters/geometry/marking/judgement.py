"""What was found about one claim."""

from dataclasses import dataclass, field
from typing import Literal

from prooftrail.adapters.geometry.algebra.facts import Fact
from prooftrail.adapters.geometry.figure import Figure
from prooftrail.adapters.geometry.marking.justification import Justification
from prooftrail.adapters.geometry.statements import Claim
from prooftrail.adapters.notation.expressions import Comparison, Expr


@dataclass
class Judgement:
    claim: Claim
    truth: Literal["true", "false", "unknown"]
    why: str = ""
    justification: Justification = field(default_factory=lambda: Justification(None))
    figure: Figure | None = None
    follows_from: tuple[int, ...] = ()
    slip: bool = False
    claimed: str | None = None
    actual: str | None = None
    head: Expr | None = None
    """The first term of the chain that the claim continues."""
    withheld: Literal["copy", "circular", "either"] | None = None
    """Why later steps may not build on a true claim."""
    reaches_goal: bool = False

    @property
    def facts(self) -> list[Fact]:
        """What proves a true claim. For a false one, what gives the right value, where that was derived."""
        return self.justification.facts or []

    @property
    def equations(self) -> list[Comparison]:
        """The claim as written, if it is an equation, and the chain's first term set equal to its right side."""
        only = only_comparison(self.claim)
        if not only or only.sign not in "=≈":
            return []
        return [only, *([only._replace(left=self.head)] if self.head is not None else [])]


def only_comparison(claim: Claim) -> Comparison | None:
    """The claim's first reading, if that is one comparison and any further readings only turn its angles round."""
    statement, *others = claim.readings[0]
    alike = all(isinstance(s, Comparison) and s.right == statement[-1] for r in claim.readings for s in r)
    return statement if isinstance(statement, Comparison) and not others and alike else None
