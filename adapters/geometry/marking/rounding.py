"""How far a written number may be from the exact one."""

from collections.abc import Collection
from fractions import Fraction

from prooftrail.adapters.geometry.problem.propositions import leaves_in
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison, Expr, Num, Op, leaves, replace
from prooftrail.adapters.maths.polynomials import quotient
from prooftrail.adapters.maths.surds import ZERO, Number, Real, with_pi_as

MOST_CARRIED = 0.05
"""The relative error that an earlier rounding may excuse. Without a bound, sin A ≈ 1 would prove a right angle."""
_SCHOOL_PI = (Fraction("3.14"), Fraction("3.142"), Fraction("3.1416"), Fraction(22, 7))


def is_number(expr: Expr) -> bool:
    return all(isinstance(leaf, Num) for leaf in leaves(expr))


def exact(expr: Expr) -> Number:
    """The value of an expression that `is_number`. Raises `NoValue` if it has none."""
    return quotient(expr, str)[0].get((), ZERO)


def literal(expr: Expr) -> Num | None:
    if isinstance(expr, Op) and expr.name == "neg":
        return literal(expr.args[0])
    return expr if isinstance(expr, Num) else None


def subject_and_number(comparison: Comparison) -> tuple[Expr, Expr] | None:
    """The two sides, where one is a number. Of two numbers, the second is the result."""
    if is_number(comparison.right):
        return comparison.left, comparison.right
    return (comparison.right, comparison.left) if is_number(comparison.left) else None


def has_decimals(comparison: Comparison) -> bool:
    return any(isinstance(leaf, Num) and leaf.places for leaf in leaves_in(comparison))


def half_unit(number: Num) -> Fraction:
    return Fraction(1, 2 * 10 ** (number.places or 0))


def _precision(side: Expr, sign: str) -> float:
    """How far from a written number the one that was rounded to it may be."""
    number = literal(side)
    is_rounded = number and (number.places or (sign == "≈" and number.value.denominator == 1))
    return float(half_unit(number)) if number and is_rounded else 0.0


def nudged(expr: Expr, number: Num) -> Expr:
    return replace(expr, lambda leaf: Num(number.value + half_unit(number)) if leaf == number else leaf)


def terminates(value: float) -> bool:
    return abs(value * 1e4 - round(value * 1e4)) < 1e-4


def _rounds_down(comparison: Comparison, difference: float, rounded: Collection[Fraction]) -> bool:
    """Whether the written number is nearer to 0 than an exact value. Then a tie is too far, since ties round up."""
    left, sign, right = comparison
    if _precision(left, sign) > _precision(right, sign):
        left, right, difference = right, left, -difference
    # 4.135 may itself be a rounding of 4.1346.
    is_exact = not any(isinstance(leaf, Num) and leaf.places and leaf.value in rounded for leaf in leaves(left))
    return is_exact and float(exact(right)) * difference > 0


def is_plainly_off(comparison: Comparison, actual: float) -> bool:
    """Whether a value that is only just wrong can't be an approximation, as 6.8832 for 12 sin 35° is from tables."""
    sides = subject_and_number(comparison)
    if not sides or comparison.sign not in "=≈":
        return False
    if any(isinstance(leaf, Num) and leaf.places for side in sides if not literal(side) for leaf in leaves(side)):
        return False
    if not terminates(actual):
        return comparison.sign == "=" and not has_decimals(comparison) and isinstance(exact(sides[1]), Real)
    return comparison.sign == "=" or has_decimals(comparison) or abs(actual - float(exact(sides[1]))) < 0.6


def slack(comparison: Comparison, difference: float, rounded: Collection[Fraction] = ()) -> float:
    """How far the sides may differ, given that left − right = `difference`.

    A result is taken at its written precision. Decimals within a calculation are exact, as in 2.5 × 3, unless they
    were `rounded` earlier or the other side is not a terminating decimal.
    """
    # Of two written numbers only the coarser is a rounding. With both, 8.1 and 8.2 would meet at 8.15.
    total = max(_precision(side, comparison.sign) for side in comparison[::2])
    if total and _rounds_down(comparison, difference, rounded):
        total *= 1 - 1e-6
    for side, sign in ((comparison.right, 1), (comparison.left, -1)):
        if not is_number(side) or literal(side):
            continue
        try:
            value = float(exact(side))
            loose = comparison.sign == "≈" or not terminates(value + sign * difference)
            if sign == -1 and literal(comparison.right):
                continue
            for leaf in set(leaves(side)):
                if isinstance(leaf, Num) and leaf.places and (loose or leaf.value in rounded):
                    total += abs(float(exact(nudged(side, leaf))) - value)
        except NoValue:
            continue
    return total * (1 + 1e-9)


def is_cut_short(comparison: Comparison) -> bool:
    """Whether a number has the first decimals of an endless one, two or more, as in sin 35° = 0.573."""
    number, value = literal(comparison.right), float(exact(comparison.left))
    if not number or (number.places or 0) < 2 or comparison.sign not in "=≈" or terminates(value):
        return False
    written = float(exact(comparison.right))
    return written * value > 0 and 0 < abs(value) - abs(written) < 2 * half_unit(number)


def unstated(comparison: Comparison, actual: float) -> float:
    """The relative error of a value after = that may be rounded or cut short without saying so, as 32° for 32.005°.

    0 for any other, such as 8 for a length of 8.06, which has too few digits to show that it was worked out.
    """
    left, sign, number = comparison
    is_short = abs(actual * 100 - round(actual * 100)) < 1e-4 and not (isinstance(left, Num) and left.places)
    if sign != "=" or not isinstance(number, Num) or actual <= 0 or is_short:
        return 0.0
    miss = actual - float(number.value)
    if number.places:
        fits = 0 < miss < 2 * half_unit(number) and number.value * 10**number.places >= 100
    elif number.value.denominator == 1:
        fits = abs(miss) <= 0.5 and (number.value >= 10 or is_number(left))
    else:
        # To the nearest minute of arc
        fits = 60 % number.value.denominator == 0 and number.value >= 10 and abs(miss) <= 1 / 120
    return abs(miss) / actual if fits and abs(miss) <= MOST_CARRIED * actual else 0.0


def undoes_rounding(comparison: Comparison) -> bool:
    """Whether two numbers agree only if the first is a rounding of the second, as in 8 ≈ 8.4."""
    left, sign, right = comparison
    if not literal(left) or not is_number(right):
        return False
    return abs(float(exact(left) - exact(right))) > _precision(right, sign) * (1 + 1e-9)


def takes_pi_roughly(comparison: Comparison, actual: Number) -> bool:
    """Whether the number is what one gets for `actual` with 3.14 or 22/7 for π."""
    sides = subject_and_number(comparison)
    if not sides or comparison.sign not in "=≈" or not isinstance(actual, Real):
        return False
    claimed = float(exact(sides[1]))
    margin = slack(comparison, 0.0) + 1e-9 * abs(claimed)
    return any(abs(with_pi_as(actual, pi) - claimed) <= margin for pi in _SCHOOL_PI)
