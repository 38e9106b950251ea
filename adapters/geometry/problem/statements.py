"""What can be said of a figure, in FormalGeo's oriented vocabulary."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from prooftrail.adapters.language.expressions import Comparison, Expr, Measure, Num, Var, leaves


class Relation(NamedTuple):
    """A predicate on points, without commas: `Relation("IsMidpointOfLine", "MAB")`."""

    predicate: str
    points: str


Statement: TypeAlias = Comparison | Relation


def leaves_in(*items: Statement | Expr) -> Iterator[Num | Var | Measure]:
    """The numbers, letters and measures of these statements and expressions. A relation has none."""
    for item in items:
        if isinstance(item, Comparison):
            yield from leaves_in(item.left, item.right)
        elif not isinstance(item, Relation):
            yield from leaves(item)


def measures_in(*items: Statement | Expr) -> list[Measure]:
    return [leaf for leaf in leaves_in(*items) if isinstance(leaf, Measure)]


def variables_in(*items: Statement | Expr) -> list[str]:
    return [leaf.name for leaf in leaves_in(*items) if isinstance(leaf, Var)]


def points_in(*items: Statement | Expr) -> set[str]:
    related = [item.points for item in items if isinstance(item, Relation)]
    return set().union(*related, *(measure.points for measure in measures_in(*items)))


class Goal(NamedTuple):
    """An expression to find, or statements to prove."""

    find: Expr | None = None
    prove: tuple[Statement, ...] = ()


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
    beside: tuple[Claim, ...] = ()
    """Of a line that has no `claims`: those in its other parts. They can show it to be false, and never to be true."""
    supposes: bool = False
    """What fails after it may be true under it."""
    read_as: str | None = None
    stopped_at: str | None = None
    """The student's words that couldn't be read."""


class BadProblem(ValueError):
    """The problem can't be used. The message names the place and the cause, for its author."""


@contextmanager
def blaming(place: str) -> Iterator[None]:
    try:
        yield
    except BadProblem as error:
        raise BadProblem(f"{place}: {error}") from None
