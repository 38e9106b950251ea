"""Decides calculations with numbers alone. One is refuted only if no usual way of reading it makes it true."""

from collections.abc import Sequence
from fractions import Fraction

from prooftrail.adapters.claims import rounding_and_units
from prooftrail.adapters.claims.checker import Decision
from prooftrail.adapters.claims.comparing import compared
from prooftrail.adapters.language.claims.calculations import Calculation, Equation, Rounding, Side
from prooftrail.adapters.maths.calculator import value_of
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison, Num, Op, leaves
from prooftrail.adapters.maths.symbolic import approximately, shown

NAME = "arithmetic"


def decide(calculation: Calculation) -> Decision:
    try:
        if isinstance(calculation, Rounding):
            return _rounded(calculation)
        return _with_bracket(calculation, calculation.bracket) if calculation.bracket else _judged(calculation)
    except NoValue as error:
        return Decision(None, f"Not computed: {error}.")


def together(decisions: Sequence[Decision]) -> Decision:
    for outcome in (False, None):
        if failed := [decision for decision in decisions if decision.holds is outcome]:
            return failed[0]
    return Decision(True, " ".join(dict.fromkeys(decision.evidence for decision in decisions)))


def _judged(equation: Equation) -> Decision:
    if rounding_and_units.mixes_units(equation):
        return Decision(None, "It mixes units.")
    first, *others = (together([compared(comparison) for comparison in link]) for link in equation.readings)
    if any(other.holds is not first.holds for other in others):
        return Decision(None, "It can be read in more than one way.")
    why_open = equation.why_not_verified if first.holds else ""
    if first.holds is False:
        why_open = equation.why_not_refuted or rounding_and_units.why_not_refuted(equation)
    return Decision(None, f"{first.evidence} {why_open}") if why_open else first


def _with_bracket(equation: Equation, bracket: Side) -> Decision:
    """A bracket that repeats the result is a remark, and one round a sum is a factor. Any other may be either."""
    left, sign, right = equation.readings[0][0]
    as_remark, as_factor = _judged(equation), compared(Comparison(left, sign, Op("mul", (right, bracket.value))))
    if as_remark.holds and (compared(Comparison(right, "=", bracket.value)).holds or _is_a_note(equation, bracket)):
        return as_remark
    is_sum = isinstance(bracket.value, Op) and bracket.value.name in ("add", "sub", "neg")
    if as_factor.holds and is_sum and not bracket.labels and not isinstance(right, Op):
        return as_factor
    if as_remark.holds is as_factor.holds is False and not isinstance(right, Op):
        return as_remark
    return Decision(None, "The bracket may be a factor or a remark.")


def _is_a_note(equation: Equation, bracket: Side) -> bool:
    """It counts things, recalls a number of the calculation, or gives the result in another unit."""
    if not any(label.units for label in bracket.labels):
        return any(label.name for label in bracket.labels)
    numbers = {leaf.value for leaf in leaves(equation.left.value) if isinstance(leaf, Num)}
    result, noted = (approximately(value_of(side.value)) for side in (equation.right, bracket))
    return noted in numbers or rounding_and_units.could_convert(bracket.labels, result, noted)


def _rounded(rounding: Rounding) -> Decision:
    exact, claimed = value_of(rounding.value), approximately(value_of(rounding.result))
    near, unit = approximately(exact), Fraction(10) ** -rounding.digits
    if rounding.are_significant and near:
        power = len(str(abs(near.numerator))) - len(str(near.denominator))
        unit *= Fraction(10) ** (power + (abs(near) >= Fraction(10) ** power))
    gap, evidence = abs(near - claimed), f"The value before rounding is {shown(exact)}."
    if claimed % unit == 0 and gap == unit / 2 and abs(claimed) < abs(near):
        return Decision(None, f"{evidence} It is a tie, which conventions settle differently.")
    return Decision(claimed % unit == 0 and gap <= unit / 2, evidence)
