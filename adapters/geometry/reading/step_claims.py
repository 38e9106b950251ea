"""What reading a step gives: the claims that it makes of the figure, or why it makes none."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.propositions import ABSURD, Statement, leaves_in
from prooftrail.adapters.language.geometry.suppositions import Manner
from prooftrail.adapters.maths.expressions import Comparison, Num


@dataclass(frozen=True)
class Claim:
    """One thing that a step asserts. It is true when all the statements of any one reading are.

    "△ABC is isosceles" has a reading for each apex. A chain `a = b = c` is a claim for each link.
    """

    text: str
    readings: tuple[tuple[Statement, ...], ...]
    role: Literal["premise", "conclusion"] = "conclusion"
    """What follows "since" or "because" is a premise: the step's reason need not give it."""
    naming: bool = False
    """Under a `Let`."""
    denies: bool = False
    """It says that the supposition which has just ended is false."""
    continues: bool = False
    """A later link of a chain: its left side is the right side of the claim before it."""
    reason: str | None = None
    """The reason that speaks for it, where the line's reasons don't all speak for the same claims."""
    is_a_choice: bool = False
    """Its readings are the student's own alternatives, and not our doubt over a number such as 1,500."""

    @property
    def is_arithmetic(self) -> bool:
        said = self.readings[0]
        return isinstance(said[0], Comparison) and all(isinstance(leaf, Num) for leaf in leaves_in(*said))


CONTRADICTION = Claim("a contradiction", ((ABSURD,),))


@dataclass(frozen=True, eq=False)
class Opening:
    """The start of a supposition or a case."""

    manner: Manner
    claims: tuple[Claim, ...] = ()
    assumed: tuple[Statement, ...] = ()
    """Nothing, where we couldn't read it."""
    denial: tuple[Statement, ...] = ()
    """What holds if it doesn't, where that can be said."""
    is_a_heading: bool = False
    """ "Case 1", which leaves what it supposes to the next claim."""

    @property
    def is_a_case(self) -> bool:
        return self.manner in ("case", "if")


@dataclass(frozen=True, eq=False)
class Closing:
    """A contradiction, or the end of the cases."""

    of_cases: bool = False
    is_said: bool = True
    """False where the next claim just denies what was supposed."""


Part: TypeAlias = Claim | Opening | Closing


@dataclass(frozen=True)
class Line:
    """A step as it was read.

    A `remark` claims nothing, and a `move` only draws or supposes something. `unreadable` has no claims, even where
    a part was understood, and `why` explains it.
    """

    kind: Literal["claims", "remark", "move", "unreadable"]
    claims: tuple[Claim, ...] = ()
    reason: str | None = None
    depends_on: tuple[int, ...] = ()
    why: str = ""
    reason_is_apart: bool = False
    """The reason is from a line next to this one, so it may have been meant for another step."""
    rests_on_reason: bool = False
    """It was read as its reason suggests, so it stands only if that reason gives it."""
    beside: tuple[Claim, ...] = ()
    """Of a line that has no `claims`: those in its other parts. They can show it to be false, and never to be true."""
    moves: tuple[tuple[int, Opening | Closing], ...] = ()
    """Each with the number of claims before it."""
    drawn: Scene | None = field(default=None, compare=False)
    """The figure after it, where it adds a point or a circle."""
    joined: tuple[str, ...] = ()
    """The segments that it draws."""
    is_similar: bool = False
    """It says "similarly"."""
    has_unknown_words: bool = False
    """They stand beside its claims, and were passed over."""
    read_as: str | None = None
    stopped_at: str | None = None
    """The student's words that couldn't be read."""

    @property
    def parts(self) -> list[Part]:
        """Its claims and moves, in order."""
        parts: list[Part] = [*(self.claims or self.beside)]
        for place, move in reversed(self.moves):
            parts.insert(min(place, len(self.claims or self.beside)), move)
        return parts
