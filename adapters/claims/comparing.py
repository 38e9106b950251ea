"""One comparison of two numbers, where either may be rounded."""

from fractions import Fraction

from prooftrail.adapters.claims.checker import Decision
from prooftrail.adapters.maths.calculator import value_of
from prooftrail.adapters.maths.expressions import ORDERS, Comparison, Num, Op
from prooftrail.adapters.maths.symbolic import Value, approximately, compare, shown


def compared(comparison: Comparison) -> Decision:
    left, right = value_of(comparison.left), value_of(comparison.right)
    order = compare(left, right)
    values = f"The left side is {shown(left)} and the right side is {shown(right)}."
    if order == 0:
        return Decision(comparison.sign in "=≈≤≥", f"Both sides are {shown(left)}.")
    if comparison.sign not in "=≈":
        return Decision(order in ORDERS[comparison.sign], values)
    written, exact = _literal(comparison.right), left
    if written is None or (_literal(comparison.left) and comparison.sign == "=" and written[1] is None):
        written, exact = _literal(comparison.left), right
    if scientific := _scientific(comparison.right):
        written, exact = scientific, left
    elif not _literal(comparison.right) and (scientific := _scientific(comparison.left)):
        written, exact = scientific, right
    gap = abs(approximately(left - right))
    size = max(abs(approximately(left)), abs(approximately(right)))
    if comparison.sign == "≈":
        if scientific:
            decision = _approximation(scientific, gap, size, values)
            return decision if decision.holds is not False else _approximation(None, gap, size, values)
        # Either side may be the rounded one: "3 ≈ 3.4" says what "3.4 ≈ 3" does.
        usual = _approximation(written, gap, size, values)
        other = _literal(comparison.left)
        return _approximation(other, gap, size, values) if usual.holds is False and other else usual
    if written and written[1] is not None and gap < written[1] and not _is_short(exact, written[1]):
        # Cut off or rounded, or, as with a price, rounded up.
        price = written[1] <= Fraction(1, 100) and not scientific
        rounded = gap <= written[1] / 2 or abs(approximately(exact)) > written[0] or price
        return Decision(None, f"{values} They agree only after rounding.") if rounded else Decision(False, values)
    return Decision(False, values)


def _literal(expr: object) -> tuple[Fraction, Fraction | None] | None:
    """A number that is written out, with the worth of its last decimal if it has any."""
    match expr:
        case Num(value, places) if places or value.denominator == 1:
            return value, Fraction(1, 10**places) if places else None
        case Op("neg", (inner,)):
            return _literal(inner)
        case Op("div", (inner, Num(100, None))) if percentage := _literal(inner):
            return percentage[0] / 100, (percentage[1] or Fraction(1)) / 100
    return None


def _scientific(expr: object) -> tuple[Fraction, Fraction] | None:
    """The same for 1.8 × 10^19, whose last figure is worth 10^18."""
    match expr:
        case Op("neg", (inner,)):
            return _scientific(inner)
        case Op("mul", (figures, Op("pow", (Num(10, None), exponent)) as scale)):
            mantissa, power = _literal(figures), _literal(exponent)
            if mantissa and power and power[1] is None:
                return mantissa[0] * value_of(scale), (mantissa[1] or 1) * value_of(scale)
    return None


def _is_short(value: Value, unit: Fraction) -> bool:
    return isinstance(value, Fraction) and (value / unit).denominator == 1


def _approximation(
    written: tuple[Fraction, Fraction | None] | None, gap: Fraction, size: Fraction, values: str
) -> Decision:
    unit = (written[1] or Fraction(1)) if written else Fraction()
    if gap <= unit / 2:
        return Decision(True, f"{values} They agree at the precision written.")
    while written and written[0] and not written[1] and written[0] % (unit * 10) == 0:
        unit *= 10
    if gap <= unit / 2 and gap <= size / 20:
        return Decision(True, f"{values} They agree to the figures written.")
    if gap < unit or gap <= size / (50 if written else 5):
        return Decision(None, f"{values} Whether that is close enough is a matter of judgement.")
    return Decision(False, values)
