"""What was found about one claim."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.marking.justification import Justification
from prooftrail.adapters.geometry.marking.rounding import is_number
from prooftrail.adapters.geometry.problem.propositions import is_inequality
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.maths.expressions import Comparison, Expr

Form = Literal["bare", "general", "traced", "untested", "untraced", "lucky"]
"""`bare` is a value with no working, `general` holds whatever the numbers, and `traced` is sound working in numbers."""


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
    """The first term of the run of equal terms that the claim continues."""
    chain_is_true: bool = False
    """It is true, and so is each link before it."""
    withheld: Literal["copy", "circular", "either"] | None = None
    """Why later steps may not build on a true claim."""
    after_working: bool = False
    """For a copy: there is working before it, though none that we found to lead there."""
    reaches_goal: bool = False
    answers: frozenset[int] = frozenset()
    """The places, among the quantities to be found, of those that it gives a value, rightly or not."""
    lists_values: bool = False
    """Its alternatives are just the values that the givens allow."""
    states_a_part: bool = False
    """Of what is to be proved."""
    kept: dict[Fact, Fact] = field(default_factory=dict)
    """For each fact that it added to the knowledge base, the one that proves it."""
    carried: Sequence[Fact] = ()
    """For a false claim: its derivation from earlier wrong ones."""
    rough: float = 0.0
    """For an undecided claim: the relative error that its rounded constants may pass on."""
    form: Form | None = field(default=None, init=False, compare=False)
    """This and the next two are worked out for the mark. They rest on earlier lines alone, so a revision keeps them."""
    is_set_out: bool | None = field(default=None, init=False, compare=False)
    leanest: dict[Fact, Fact] | None = field(default=None, init=False, compare=False)
    """`kept`, with shorter proofs."""

    @property
    def facts(self) -> list[Fact]:
        """What proves a true claim. For a false one, what gives the right value, where that was derived."""
        return self.justification.facts or []

    @property
    def supposes(self) -> frozenset[Fact]:
        """The assumptions that a true claim rests on."""
        return frozenset(each for fact in self.facts for each in fact.supposes) if self.truth == "true" else frozenset()

    @property
    def is_inequality(self) -> bool:
        return any(map(is_inequality, self.claim.readings[0]))

    @property
    def equations(self) -> list[Comparison]:
        """The claim as written, if it is an equation, and the chain's first term set equal to its right side."""
        only = only_comparison(self.claim)
        if not only or only.sign not in "=≈":
            return []
        return [only, *([only._replace(left=self.head)] if self.head is not None else [])]


def offers_a_choice(claim: Claim) -> bool:
    """Whether its readings are the student's own alternatives, and not our doubt over a number such as 1,500."""
    return len(claim.readings) > 1 and claim.is_a_choice


def only_comparison(claim: Claim) -> Comparison | None:
    """The first reading, if that is one comparison and any others only put another quantity on its left."""
    statement, *others = claim.readings[0]
    if others or not isinstance(statement, Comparison):
        return None
    alike = all(
        isinstance(s, Comparison) and s[1:] == statement[1:] and is_number(s.left) == is_number(statement.left)
        for reading in claim.readings
        for s in reading
    )
    return statement if alike else None
