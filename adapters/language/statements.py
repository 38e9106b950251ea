"""What reading gives: a text is a run of statements, and each keeps the tokens that it was read from."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from prooftrail.adapters.language.tokens import Tokens

Claimed = TypeVar("Claimed")


@dataclass(frozen=True)
class Statement:
    tokens: Tokens


@dataclass(frozen=True)
class Assert(Statement, Generic[Claimed]):
    claim: Claimed
    is_ground: bool = False
    """It follows "since" or "because", so the line's reason need not give it."""
    reason: str | None = None
    references: tuple[int, ...] = ()
    """The steps or the labelled equations that it cites."""
    working: Tokens = ()
    """A bracket after it that may show where its value came from."""


@dataclass(frozen=True)
class Let(Assert[Claimed]):
    """Names a quantity. Where its letter has a meaning already, it claims that the two are equal."""


@dataclass(frozen=True)
class Construct(Statement):
    """Draws something."""

    conditions: tuple[Statement, ...] = ()
    """What is to be true of it. Joining two points has none."""


@dataclass(frozen=True)
class Assume(Statement, Generic[Claimed]):
    conditions: tuple[Claimed, ...] = ()


@dataclass(frozen=True)
class Case(Assume[Claimed]):
    pass


@dataclass(frozen=True)
class Discharge(Statement):
    """Ends a supposition, as "this is a contradiction" does."""


@dataclass(frozen=True)
class Remark(Statement):
    """Claims nothing: a plan, a comment, or a theorem in general words."""

    reason: str | None = None
    """The reason that it may lend to a claim nearby."""


@dataclass(frozen=True)
class Unread(Statement):
    why: str
    at: Tokens = ()
    """The words that stopped the reader."""
