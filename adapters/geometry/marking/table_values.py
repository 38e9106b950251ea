"""Decimals that stand beside an unknown, as in AC × 0.643 = 6.34, and may be a rounded sine or root."""

from collections.abc import Iterable
from fractions import Fraction
from math import cos, pi, radians, sin, sqrt, tan
from typing import NamedTuple

from prooftrail.adapters.geometry.figures.figure import FAILS, Figure
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.problem.propositions import Statement, leaves_in, measures_in
from prooftrail.adapters.maths.expressions import Comparison, Num, Op, replace

_CONSTANTS = (pi, sqrt(2), sqrt(3))


class Allowance(NamedTuple):
    error: float
    """The relative error that the claim's decimals may bring in."""
    is_sure: bool
    """The claim holds once the problem's constants are put back for their roundings."""


def allowance(claim: Comparison, figure: Figure, grounds: Iterable[Statement], slack: float) -> Allowance | None:
    """None unless such decimals can explain why the claim fails in the figure. `grounds` give the right value."""
    grounds = list(grounds)
    exact = {leaf.value for leaf in leaves_in(*grounds) if isinstance(leaf, Num)}
    angles = [radians(figure.value(each) or 0.0) for each in measures_in(*grounds) if each.kind == "MeasureOfAngle"]
    constants = [*_CONSTANTS, *(abs(ratio(angle)) for angle in angles for ratio in (sin, cos, tan))]
    constants = [constant for constant in constants if not rounding.terminates(constant)]
    beside = [number for number in _decimals(claim, beside_unknowns=True) if number.value not in exact]
    nearest = {number: min(constants, key=lambda constant: abs(constant - number.value)) for number in beside}
    known = {n: Num(Fraction(value)) for n, value in nearest.items() if abs(value - n.value) <= rounding.half_unit(n)}
    # 2.5x or 0.2 × AB is as likely to be exact as rounded.
    rounded = [number for number in beside if number in known or (number.places or 0) > 1]
    difference = Op("sub", (claim.left, claim.right))
    miss, size = figure.value(difference), max(abs(figure.value(side) or 0.0) for side in claim[::2])
    if not rounded or miss is None or not size:
        return None

    def play(numbers: Iterable[Num]) -> float:
        moved = (figure.value(rounding.nudged(difference, number)) for number in numbers)
        return sum(abs(value - miss) for value in moved if value is not None)

    slack = max(slack, play(_decimals(claim, beside_unknowns=False)))
    margin = slack + play(rounded)
    # A value that is cut short is off by up to a whole unit.
    if abs(miss) > min(2 * margin, rounding.MOST_CARRIED * size):
        return None
    restored = figure.value(replace(difference, lambda leaf: known.get(leaf, leaf) if isinstance(leaf, Num) else leaf))
    return Allowance(margin / size, restored is not None and abs(restored) <= slack + FAILS * size)


def _decimals(claim: Comparison, *, beside_unknowns: bool) -> list[Num]:
    sides = [side for side in claim[::2] if rounding.is_number(side) != beside_unknowns]
    return list(dict.fromkeys(leaf for leaf in leaves_in(*sides) if isinstance(leaf, Num) and leaf.places))
