"""What was found of one claim in a line."""

from typing import Literal, NamedTuple

from prooftrail.adapters.algebra.misconceptions import Misconception
from prooftrail.adapters.algebra.writing import at_point, written
from prooftrail.adapters.maths.expressions import Expr
from prooftrail.adapters.maths.lines.comparison import counterexample
from prooftrail.adapters.maths.lines.terms import op, places
from prooftrail.adapters.maths.lines.values import Point, holds, shown, value


class Judgement(NamedTuple):
    truth: Literal["true", "false", "no_claim", "unknown"]
    why: str
    claim: Expr | None = None
    follows: int | None = None
    """The wrong step that it follows from."""
    misconception: Misconception | None = None
    slip: bool = False
    advances: bool = False
    """It is on the way to the answer, and is no copy of the question."""
    answers: bool = False
    """It has the form that was asked for, rightly or not."""


def unequal(left: Expr, right: Expr, point: Point) -> str:
    a, b = (shown(value(side, point)) for side in (left, right))
    return (
        f"At {at_point(point)}, {written(left)} is {a} but {written(right)} is {b}."
        if point
        else f"{written(left)} is {a}, not {b}."
    )


def rounds_to(exact: Expr, stated: Expr) -> bool:
    a, b = value(exact, {}), value(stated, {})
    decimals = places(stated)
    return bool(decimals and a is not None and b is not None and abs(a - b) <= 0.5000001 * 10**-decimals)


def calculation(left: Expr, sign: str, right: Expr) -> Judgement:
    """A claim that stands by itself: arithmetic, or an identity."""
    claim = op(sign.replace("≈", "="), left, right)
    if claim.name != "=":
        return Judgement("true", "It is so.", claim) if holds(claim, {}) else Judgement("false", "It is not so.", claim)
    point = counterexample(left, right)
    if point is None or rounds_to(left, right):
        return Judgement("true", "The two sides are equal.", claim)
    return Judgement("false", unequal(left, right, point), claim, slip=not point)
