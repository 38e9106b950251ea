import math
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.formulas import parse_chain, parse_expression
from prooftrail.adapters.language.writing import write
from prooftrail.adapters.maths.expressions import Num, Op, Var

OPERATIONS = {
    "add": lambda *terms: sum(terms),
    "mul": lambda *factors: math.prod(factors),
    "sub": lambda a, b: a - b,
    "div": lambda a, b: a / b,
    "pow": math.pow,
    "neg": lambda a: -a,
    "abs": abs,
    "sqrt": math.sqrt,
    "pi": lambda: math.pi,
    "sin": lambda a: math.sin(math.radians(a)),
    "cos": lambda a: math.cos(math.radians(a)),
    "tan": lambda a: math.tan(math.radians(a)),
    "asin": lambda a: math.degrees(math.asin(a)),
    "acos": lambda a: math.degrees(math.acos(a)),
    "atan": lambda a: math.degrees(math.atan(a)),
}
UNKNOWNS = {"x": 3, "y": 5, "α": 15, "x_1": 7, "m": 11}


def value(expr):
    if isinstance(expr, Op):
        return OPERATIONS[expr.name](*map(value, expr.args))
    return float(expr.value) if isinstance(expr, Num) else UNKNOWNS[expr.name]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 + 3 × 4 − 6 ÷ 2", 11),
        ("10 - 3 - 2 + 1", 6),
        ("12/2/3", 2),
        ("5 x 7", 35),
        ("2x(y + 1)", 36),
        ("(x + 1)(x - 1)", 8),
        ("-x²", -9),
        ("2^3^2", 512),
        ("2**-1", 0.5),
        ("10⁻²", 0.01),
        ("xy²", 75),
        ("x₁ + x_1 + x_{1}", 21),
        ("2√9x", 18),
        ("√16/2", 2),
        ("sqrt(x + 1)^2", 4),
        ("∛8", 2),
        ("1/2 xy", 7.5),
        ("30/xy", 2),
        ("3 1/2", 3.5),
        ("3½", 3.5),
        ("½x", 1.5),
        ("3,5", 3.5),
        ("0,125", 0.125),
        ("1,000,000", 1e6),
        ("1 200", 1200),
        ("1\u202f000\u202f000,5", 1000000.5),
        (r"1\,200/3", 400),
        ("12 000/400", 30),
        ("2ˣ", 8),
        ("40ᵒ", 40),
        ("50%", 0.5),
        ("2pi", math.tau),
        ("|x - y| + |-1|", 3),
        ("30°15'", 30.25),
        ("30° 15′ 36″", 30.26),
        ("(2x + 1)°", 7),
        ("40 degrees", 40),
        ("π/3 rad", 60),
        ("sin 2α", 0.5),
        ("2 sin 30° cos 60°", 0.5),
        ("sin²x + cos^2 x", 1),
        ("sin(π/6)", 0.5),
        ("cosec 30°", 2),
        ("sin⁻¹(1/2)", 30),
        ("arctan 1", 45),
        ("12 cm² + 3 square centimetres", 15),
        ("5 m", 5),
        ("5m", 55),
        (r"$\frac{\sqrt{16}}{2} \cdot x^{2}$", 18),
        (r"\dfrac{1}{\frac{x+1}{2}}", 0.5),
        (r"3\frac12", 3.5),
        (r"\left(\frac{x}{2}\right)^2", 2.25),
        (r"\sqrt[3]{27}", 3),
        (r"\tan^{-1} 1 + 2\alpha + 10^{\circ}", 85),
        (r"3{,}5\,\text{cm}", 3.5),
        ("２＋𝑥", 5),
    ],
)
def test_an_expression_means_what_it_does_at_school(text, expected):
    assert value(parse_expression(text)) == pytest.approx(expected)


@pytest.mark.parametrize(
    "text",
    [
        *["", "2 +", "(2", "2 3", "x2", "5!", "x is", "2 apples", "f(x)", "3 5/2", "30°75'", "x = 3", "sin π/6"],
        *["__import__('os')", r"\unknown{2}", r"0.\overline{3}", "1 m + 20 cm", "6/2(1+2)", "1,000", "±3"],
        *["1 20", "1 2000", "25 50 100", "2^3 100", "0.5 100", "1 200/300", "2ˣʸ"],
        *["9^9^9^9", "(10^999)^999", "1" * 50, "(" * 200 + "1" + ")" * 200, "-" * 900 + "1", "1-" * 400 + "1"],
        "1+" * 5000 + "1",
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_one_small_expression_is_refused(text):
    with pytest.raises(NotationError):
        parse_expression(text)


def test_a_decimal_keeps_its_places():
    assert parse_expression("8.60") == Num(Fraction(43, 5), 2)


def test_an_ambiguous_chain_has_each_reading():
    assert [value(links[0][0].left) for links in parse_chain("6/2(1+2) = 9")] == [9, 1]


def test_a_chain_has_a_link_for_each_sign():
    (links,) = parse_chain("1 <= x != y ≈ 5")
    assert [comparison.sign for (comparison,) in links] == ["≤", "≠", "≈"]


def test_a_ratio_of_three_terms_is_two_proportions():
    ((link,),) = parse_chain("x:y:α = 6:10:30")
    assert [write(comparison) for comparison in link] == ["x/y = 6/10", "y/α = 10/30"]


@pytest.mark.parametrize("text", ["2x + 3", "x - (y - 1)", "(x + 1)²", "3√2/2", "x/(2y)", "-x²", "(-x)²", "8.60", "2π"])
def test_writing_uses_only_the_brackets_that_are_needed(text):
    assert write(parse_expression(text)) == text


LEAVES = st.sampled_from(
    [Var("x"), Var("α"), Var("m"), Op("pi", ()), Num(Fraction(5, 2), 1)]
    + [Num(Fraction(number)) for number in ("2", "3", "-4", "2/3", "-7/2")]
)
EXPRESSIONS = st.recursive(
    LEAVES,
    lambda inner: (
        st.builds(Op, st.sampled_from(["add", "mul", "sub", "div", "pow"]), st.tuples(inner, inner))
        | st.builds(Op, st.sampled_from(["neg", "abs", "sqrt", "sin", "atan"]), st.tuples(inner))
    ),
    max_leaves=6,
)


@given(EXPRESSIONS)
@settings(max_examples=300, deadline=None, derandomize=True)
def test_what_is_written_reads_back_with_the_same_value(expr):
    try:
        expected = value(expr)
    except (ArithmeticError, ValueError):
        assume(False)
    try:
        found = value(parse_expression(write(expr)))
    except NotationError as error:
        assume("too large" not in str(error))
        raise
    assert found == pytest.approx(expected, abs=1e-9)
