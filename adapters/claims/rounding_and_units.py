"""The roundings and changes of unit that keep a false calculation from being refuted."""

import math
from collections.abc import Iterable
from fractions import Fraction

from prooftrail.adapters.claims.comparing import compared
from prooftrail.adapters.language.claims.calculations import Equation
from prooftrail.adapters.language.claims.labels import Label
from prooftrail.adapters.maths.calculator import value_of
from prooftrail.adapters.maths.expressions import PI, Comparison, Expr, Num, Op, has_pi, leaves, parts
from prooftrail.adapters.maths.symbolic import approximately
from prooftrail.adapters.maths.units import ACROSS_SCALES, BY_NAME, Unit, usual_factors

_SCHOOL_PI = ("3.14", "22/7", "3.142", "3.1416", "3.14159")


def mixes_units(equation: Equation) -> bool:
    """Two units of one quantity, and no rate that converts between them."""
    labels = equation.left.labels + equation.right.labels
    units = _units(labels) - _units(labels, per=True)
    return len({unit.quantity for unit in units}) < len(units)


def why_not_refuted(equation: Equation) -> str:
    """Why a calculation that is false as it stands may not be what was meant."""
    left, right = equation.left, equation.right
    a, b = approximately(value_of(left.value)), approximately(value_of(right.value))
    labels = left.labels + right.labels
    rates = {name for label in labels for name in label.per}
    only_prices = all(unit.quantity == "money" for unit in _units(left.labels)) and all(
        each.units for each in left.labels
    )
    if len({label.name for label in labels if label.name} - rates) > 1 and not only_prices:
        return "Its numbers count different things."
    named = {label.name for label in left.labels} | {name for label in left.labels for name in label.per}
    new = [label for label in right.labels if label.name and label.name not in named]
    if new and (_could_rescale(new, a, b) or _could_change_scale(_units(new), a, b)):
        return "The word after the result may be a larger or a smaller unit."
    in_radians = has_pi(left.value) or has_pi(right.value)
    if could_convert(labels, a, b) or (equation.in_degrees and ((a - b) % 360 == 0 or in_radians)):
        return "A unit may have been converted."
    if in_radians and any(abs(degrees - turn * 180 / Fraction(math.pi)) < 1e-9 for degrees, turn in ((a, b), (b, a))):
        return "One side may be in degrees."
    if left.is_marked and left.figure is not None and not right.is_marked and b >= 1:
        return "It may give the amount that a share stands for."
    if _holds_in_minutes(equation):
        return "The digits after each point may be minutes."
    match left.value:
        case Num(share, None) if 0 < share < 1 and share.denominator < b and share.denominator < 11:
            return "It may give the amount that a share stands for."
        case Op("sub", (Num(start), Num(end))):
            if a < 0 < b and (equation.in_prose or b in (-a, 1 - a)):
                return "The dash may mark a range or a score."
            # The minutes of "8.30" aren't hundredths, so the match is rough.
            if BY_NAME["hour"] in _units(right.labels) and max(start, end) < 13 and abs(12 - a - b) < Fraction(1, 2):
                return "The dash may join two times of day."
    return "" if equation.exactly else _rounding(equation, a, b)


def _holds_in_minutes(equation: Equation) -> bool:
    """As "9.45 + 0.30 = 10.15" does."""
    match equation.left.value, equation.right.value:
        case Op("add" | "sub" as name, (Num(places=2) as one, Num(places=2) as other)), Num(places=2) as result:
            start, span, end = (60 * (each.value // 1) + 100 * (each.value % 1) for each in (one, other, result))
            return end - start == (span if name == "add" else -span)
    return False


def _rounding(equation: Equation, a: Fraction, b: Fraction) -> str:
    left, sign, right = equation.readings[0][0]
    if sign in "=≈" and (has_pi(left) or has_pi(right)):
        for pi in map(Fraction, _SCHOOL_PI):
            if compared(Comparison(_with_pi(left, pi), sign, _with_pi(right, pi))).holds is not False:
                return "It holds with a school value of π."
    figure = equation.right.figure
    if a.denominator > 1 and equation.in_prose and b in (math.floor(a), math.ceil(a)):
        return "It may have been rounded to a whole number."
    if a.denominator > 1 and figure is not None and figure.denominator == 1:
        # A lone digit with no unit, as in "10/3 = 3", is too coarse to pass for a rounding unless it is very near.
        is_coarse = abs(figure) < 10 and not (equation.left.labels or equation.right.labels or equation.right.is_marked)
        if abs(a - figure) <= abs(a) / 200 if is_coarse else figure == math.trunc(a) or abs(a - figure) * 2 <= 1:
            return "It may have been rounded to a whole number."
    decimals = [leaf for leaf in leaves(left) if isinstance(leaf, Num) and (leaf.places or 0) > 1]
    if (
        any(each.value * 10 ** (each.places or 0) % 100 in (33, 66, 67) for each in decimals)
        and abs(a - b) <= abs(a) / 50
    ):
        return "It may carry an earlier rounding."
    has_root = any(isinstance(part, Op) and part.name == "sqrt" for part in parts(left))
    has_decimals = any(isinstance(leaf, Num) and (leaf.places or 0) > 1 for leaf in leaves(right))
    is_near = has_root and has_decimals and figure is None and abs(a - b) <= abs(a) / 200
    return "A root in it may have been rounded." if is_near else ""


def _with_pi(expr: Expr, pi: Fraction) -> Expr:
    if not isinstance(expr, Op):
        return expr
    return Num(pi) if expr == PI else Op(expr.name, tuple(_with_pi(arg, pi) for arg in expr.args))


def _units(labels: Iterable[Label], *, per: bool = False) -> set[Unit]:
    return {unit for label in labels for unit, power in label.units if (power < 0) == per}


def could_convert(labels: Iterable[Label], left: Fraction, right: Fraction) -> bool:
    """Whether one side may be in a unit that isn't written, as in "4 · 30 = 2 hours" and "45 + 50 = 1.58 hours"."""
    factors = {factor for label in labels for unit, _ in label.units for factor in usual_factors(unit)}
    last_place = next((Fraction(1, 10**n) for n in (1, 2, 3) if (right * 10**n).denominator == 1), Fraction())
    slack = 0 if right.denominator == 1 else min(last_place / 2, abs(right) / 50)
    return any(abs(left / factor - right) <= slack or right == left * factor for factor in factors)


def _could_change_scale(named: set[Unit], left: Fraction, right: Fraction) -> bool:
    """Between metric and customary units, as in "50 · 2 = 62 miles", where the left is in kilometres."""
    converted = [left / factor for large, _, factor in ACROSS_SCALES if large in named]
    converted += [left * factor for _, small, factor in ACROSS_SCALES if small in named]
    return any(abs(value - right) <= abs(right) / 100 for value in converted)


def _could_rescale(labels: Iterable[Label], left: Fraction, right: Fraction) -> bool:
    """By a factor that isn't listed, as in "25 · 80 = 2 kilowatts". A slip is seldom out by such a one."""
    if not left or not right:
        return False
    ratio = left / right
    if ratio == 2 and any(label.name in ("pair", "couple") for label in labels):
        return True
    if (right == 1 and ratio > 5 and ratio.denominator == 1) or ratio in (1024, 1024**2, 1024**3, 1024**4):
        return True
    far = (ratio.denominator == 1 and ratio >= 12) or (ratio.numerator == 1 and ratio.denominator % 100 == 0)
    return far and not all(label.units for label in labels)
