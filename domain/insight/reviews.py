"""What reviewers say, and how it is counted."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from prooftrail.engine.messages import Value

Rating = Literal["bless", "interesting", "reject"]
Seat = Annotated[int, Field(ge=1, le=3)]
Mark = Annotated[int, Field(ge=1, le=5)]


class Review(Value):
    reviewer: Seat
    model: str
    rating: Rating
    rigour: Mark
    depth: Mark
    naturalness: Mark
    reasoning: str
    concerns: str = ""
    """About the mathematics."""
    rewrite: str | None = None
    endorses: Seat | None = None
    """In round 2: the reviewer whose rewrite from round 1 should replace the text."""


class Speech(Value):
    reviewer: Seat
    model: str
    text: str


class ChangeOfMind(Value):
    reviewer: Seat
    before: Rating
    after: Rating


def majority(reviews: Sequence[Review]) -> tuple[Rating, int]:
    """The commonest rating and its votes. Three different ratings come to `interesting`."""
    [(rating, votes)] = Counter(review.rating for review in reviews).most_common(1)
    return (rating if votes > 1 else "interesting"), votes


def dissenter(reviews: Sequence[Review]) -> int | None:
    rating, votes = majority(reviews)
    return next(review.reviewer for review in reviews if review.rating != rating) if votes == 2 else None


def changes(before: Sequence[Review], after: Sequence[Review]) -> tuple[ChangeOfMind, ...]:
    pairs = zip(before, after, strict=True)
    return tuple(
        ChangeOfMind(reviewer=b.reviewer, before=a.rating, after=b.rating) for a, b in pairs if a.rating != b.rating
    )


def favoured_rewrite(first: Sequence[Review], second: Sequence[Review]) -> Review | None:
    """The review from round 1 whose rewrite two reviewers endorse in round 2."""
    votes = Counter(review.endorses for review in second)
    return next(
        (review for review in first if any(map(str.isalnum, review.rewrite or "")) and votes[review.reviewer] > 1), None
    )
