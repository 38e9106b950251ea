import math
from fractions import Fraction

import pytest

from prooftrail.adapters.language.formulas import parse_expression
from prooftrail.adapters.maths import intervals, symbolic
from prooftrail.adapters.maths.calculator import Calculator, value_of
from prooftrail.adapters.maths.errors import NoValue

each_kind = pytest.mark.parametrize("reals", [intervals, symbolic])


@each_kind
@pytest.mark.parametrize(("angles", "near"), [("degrees", 0.5), ("radians", math.sin(30))])
def test_the_unit_of_angles_is_the_callers(reals, angles, near):
    value = Calculator(angles, reals=reals).value(parse_expression("sin 30"), {})
    assert [reals.compare(value, Fraction(near + off)) for off in (-1e-12, 1e-12)] == [1, -1]


@pytest.mark.parametrize(("text", "value"), [("sin 30", "1/2"), ("arctan 1", 45), ("arcsin 0", 0), ("∛(-8)", -2)])
def test_a_rational_value_of_a_school_calculation_is_a_fraction(text, value):
    found = value_of(parse_expression(text))
    assert (type(found), found) == (Fraction, Fraction(value))


def test_only_symbolic_numbers_show_irrationals_to_be_equal():
    sides = [parse_expression(text) for text in ("√8", "2√2")]
    assert symbolic.compare(*map(value_of, sides)) == 0
    with pytest.raises(NoValue, match="too close"):
        intervals.compare(*(Calculator("degrees").value(side, {}) for side in sides))


@each_kind
@pytest.mark.parametrize("text", ["1/(2 - 2)", "0^0", "√(-4)", "tan 90", "arcsin 2", "1/(√2 - √2)", "x + 1"])
def test_what_is_undefined_has_no_value(reals, text):
    with pytest.raises(NoValue):
        Calculator("degrees", reals=reals).value(parse_expression(text), {})
