"""What reading a step gives: the claims that it makes of the figure, or why it makes none."""

from dataclasses import dataclass
from typing import Literal

from prooftrail.adapters.geometry.problem.propositions import Statement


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
    continues: bool = False
    """A later link of a chain: its left side is the right side of the claim before it."""
    reason: str | None = None
    """The reason that speaks for it, where the line's reasons don't all speak for the same claims."""
    is_a_choice: bool = False
    """Its readings are the student's own alternatives, and not our doubt over a number such as 1,500."""


@dataclass(frozen=True)
class Line:
    """A step as it was read.

    A `remark` claims nothing. A `supposition` opens an assumption, a case or a choice of scale, or adds a
    point. `unreadable` has no claims, even where a part was understood. `why` explains these last two.
    """

    kind: Literal["claims", "remark", "supposition", "unreadable"]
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
    supposes: bool = False
    """What fails after it may be true under it."""
    read_as: str | None = None
    stopped_at: str | None = None
    """The student's words that couldn't be read."""
