"""Whether two sides differ by more than rounding explains, and the values that show it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from prooftrail.adapters.maths.calculator import Point
from prooftrail.adapters.maths.common_roots import near, unknowns_of
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison, Expr, Num, Op, leaves, parts, replace
from prooftrail.adapters.maths.intervals import written
from prooftrail.adapters.maths.libraries import library

_NOISE = Fraction(1, 10**15)
_SAMPLES = ((2, 3, 5, 7, 11, 13, 17, 19), (23, 17, 13, 11, 7, 5, 3, 2), (7, 29, 4, 19, 10, 31, 6, 15))


class Counterexample(NamedTuple):
    """At this point the premises hold and the claim does not."""

    claim: Comparison
    point: Point
    premises: tuple[Comparison, ...] = ()
    source: str = ""
    """The premises, as they were written."""

    def evidence(self) -> str:
        left, right = (_shown(near(side, self.point)[0]) for side in (self.claim.left, self.claim.right))
        values = f"left side is {left} and the right side is {right}."
        if not self.point:
            return f"The {values}"
        point = ", ".join(f"{name} = {_shown(value)}" for name, value in sorted(self.point.items()))
        return f"At {point}: {f'{self.source} holds, but ' if self.source else ''}the {values}"


def _shown(value: Fraction) -> str:
    if value.denominator < 10**9 and abs(value) < 10**40:
        return written(value)
    return f"about {library('mpmath').nstr(library('mpmath').mpf(value.numerator) / value.denominator, 14)}"


def samples(names: Iterable[str]) -> Iterator[Point]:
    """Whole numbers suit every kind of letter: a length, a count, an exponent."""
    ordered = sorted(names)
    for row in _SAMPLES:
        yield {name: Fraction(row[n % len(row)] + 30 * (n // len(row))) for n, name in enumerate(ordered)}


def is_literal(expr: Expr) -> bool:
    return isinstance(expr, Num) or (isinstance(expr, Op) and expr.name == "neg" and is_literal(expr.args[0]))


def has_decimals(*exprs: Expr) -> bool:
    return any(isinstance(leaf, Num) and leaf.places for expr in exprs for leaf in leaves(expr))


def has_work_left(expr: Expr) -> bool:
    """Whether it has an operation on plain numbers, and so can't be a finished answer."""
    for part in parts(expr):
        if isinstance(part, Op) and part.name not in ("neg", "sqrt", "ln", "pi"):
            plain = sum(map(is_literal, part.args))
            is_root = part.name == "pow" and isinstance(part.args[1], Num) and part.args[1].value.denominator > 1
            is_fraction = part.name == "div" and not all(isinstance(arg, Num) for arg in part.args)
            if plain >= min(2, len(part.args)) and not is_root and not is_fraction:
                return True
    return False


def differs(claim: Comparison, point: Point) -> bool:
    """Raises `NoValue` where a side has none."""
    left, right = (near(side, point)[0] for side in (claim.left, claim.right))
    gap, size = abs(left - right), max(abs(left), abs(right))
    is_exact = all(near(side, point)[1] for side in (claim.left, claim.right))
    is_exact = is_exact and all(value.denominator < 10**9 for value in point.values())
    if gap <= (0 if is_exact else _NOISE * max(size, Fraction(1))):
        return False
    if claim.sign == "≈" and gap <= max(size / 50, Fraction(not has_decimals(claim.left, claim.right))):
        return False
    is_whole = is_literal(claim.right) and right.denominator == 1 and not has_decimals(claim.right)
    if claim.sign == "≈" and (is_whole or not is_literal(claim.right)) and gap <= size / 4:
        return False
    if is_whole and left.denominator > 1 and gap < 1 < abs(left):
        # A quotient may be meant without its remainder.
        return False
    if not has_decimals(claim.left, claim.right):
        return True
    places = claim.right.places if isinstance(claim.right, Num) and claim.sign == "=" else None
    if places and is_exact and not point and (left * 10**places).denominator == 1:
        # The exact result would have fitted, so rounding explains only a last figure, and only of rounded inputs.
        return gap > min(_rounding(claim.left, point), Fraction(2, 10**places))
    return gap > size / 10**7 and gap > _rounding(claim.left, point) + _rounding(claim.right, point)


def are_alike(claim: Comparison) -> bool:
    """Whether the sides are too close for one to be the other in another unit."""
    left, right = (abs(near(side, {})[0]) for side in (claim.left, claim.right))
    return 2 * max(left, right) < 3 * min(left, right)


def _rounding(expr: Expr, point: Point) -> Fraction:
    """How far the value may be off, if its decimals were rounded."""
    value, slack = near(expr, point)[0], Fraction()
    is_result = not has_work_left(expr) and not unknowns_of(expr)
    for number in {leaf for leaf in leaves(expr) if isinstance(leaf, Num) and leaf.places}:
        unit = Fraction(1, 10 ** (number.places or 0))
        is_short = number.value * 4 % 1 == 0 or (number.value * 20 % 1 == 0 and number.value < 1)
        if is_result or not is_short:
            moved = _with(expr, number, Num(number.value + unit))
            with suppress(NoValue):
                slack += abs(near(moved, point)[0] - value)
    return slack


def _with(expr: Expr, old: Num, new: Num) -> Expr:
    return replace(expr, lambda leaf: new if leaf == old else leaf)
