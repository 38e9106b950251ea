"""Puts the values in a stored refutation back into its equations, with SymPy where the checker used intervals."""

import re
from fractions import Fraction

from prooftrail.adapters.claims.working.values import Counterexample
from prooftrail.adapters.maths import symbolic
from prooftrail.adapters.maths.calculator import Calculator, Point
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import ORDERS, Expr

_NUMBER = r"(?:about )?(-?\d{1,60}(?:\.\d{1,60})?(?:e[+-]\d{1,3})?(?:/[1-9]\d{0,60})?)"
_SIDES = re.compile(rf"left side is {_NUMBER} and the right side is {_NUMBER}\.$")
_CLOSE = Fraction(1, 10**7)


def fault_in(evidence: str, shown: Counterexample) -> str | None:
    """`shown` has the equations as they are read today. Its own values are not used."""
    given = {name: re.search(rf"(?:^At|,) {re.escape(name)} = {_NUMBER}[,:] ", evidence) for name in shown.point}
    sides = _SIDES.search(evidence)
    if not sides or not all(given.values()):
        return "its evidence gives no values"
    point = {name: Fraction(found[1]) for name, found in given.items() if found}
    try:
        if not all(_agree(_value(each.left, point), _value(each.right, point)) for each in shown.premises):
            return "the values in its evidence don't satisfy what it rests on"
        left, right = _value(shown.claim.left, point), _value(shown.claim.right, point)
    except NoValue as error:
        return f"its evidence can't be computed: {error}"
    if not _agree(left, Fraction(sides[1])) or not _agree(right, Fraction(sides[2])):
        return "its sides don't have the values in its evidence"
    holds = (left > right) - (left < right) in ORDERS.get(shown.claim.sign, {0})
    return "it holds at the values in its evidence" if holds else None


def _value(expr: Expr, point: Point) -> Fraction:
    return symbolic.approximately(Calculator("radians", reals=symbolic).value(expr, point))


def _agree(one: Fraction, other: Fraction) -> bool:
    return abs(one - other) <= _CLOSE * max(abs(one), abs(other), Fraction(1))
