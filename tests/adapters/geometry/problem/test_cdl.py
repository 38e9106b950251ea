from fractions import Fraction

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.problem.cdl import parse_goal, parse_statement, to_cdl
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.propositions import Goal, Relation
from prooftrail.adapters.maths.expressions import Comparison, Measure, Num, Op, Var
from tests.adapters.geometry.papers import quantity

AB = Measure("LengthOfLine", "AB")


def test_commas_between_points_are_optional():
    assert parse_statement("IsMidpointOfLine(M, A, B)") == Relation("IsMidpointOfLine", "MAB")
    assert to_cdl(parse_statement("IsMidpointOfLine(MAB)")) == "IsMidpointOfLine(M,AB)"


def test_a_decimal_keeps_its_written_precision():
    assert parse_statement("About(LengthOfLine(AB),2.50)") == Comparison(AB, "≈", Num(Fraction(5, 2), 2))


def test_an_equation_is_a_comparison_with_zero():
    assert parse_statement("Equation(x)") == Comparison(Var("x"), "=", Num(Fraction(0)))


def test_a_goal_is_a_value_or_a_statement():
    assert parse_goal("Value(LengthOfLine(AB))") == Goal(find=AB)
    assert parse_goal("Relation(Square(ABCD))") == Goal(prove=(Relation("Square", "ABCD"),))
    assert parse_goal("Less(x,y)") == Goal(prove=(Comparison(Var("x"), "<", Var("y")),))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("10-3-2", 5),
        ("12/2*3", 18),
        ("-2**2", -4),
        ("2^3^2", 512),
        ("2^-1", 0.5),
        ("{1+2}*sqrt(4)", 6),
        ("3x^2+1", 13),
        ("Add(1,2,Mul(3,Sin(30)))", 4.5),
        ("2*LengthOfLine(AB)-1", 9),
    ],
)
def test_arithmetic_has_its_usual_precedence(text, value):
    assert Figure({"A": (0, 0), "B": (3, 4)}, variables={"x": 2}).value(quantity(text)) == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Equal(LengthOfLine(AB),5", "ends too soon"),
        ("Equal(x)", "takes 2 arguments"),
        ("Equal(x,1e5)", "unexpected"),
        ("Paralelogram(ABCD)", "did you mean Parallelogram"),
        ("Square(ABC)", "takes 4 letters, not 3"),
        ("Square(ABCA)", "repeats a point"),
        ("LengthOfLine(AB)", "not a predicate"),
        ("Equal(AB,5)", "names points"),
        ("Equation(print('x') or 1)", "unexpected"),
        ("Equation(exit(A))", "unknown measure exit"),
        (f"Equal(x,{'9' * 40})", "digits"),
        (f"Equal(x,{'-' * 900}1)", "nested"),
        (f"Equal(x,{'1+' * 2000}1)", "longer"),
    ],
)
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadProblem, match=cause):
        parse_statement(text)


def _operations(inner):
    return st.one_of(
        st.builds(Op, st.sampled_from(["add", "mul"]), st.lists(inner, min_size=2, max_size=3).map(tuple)),
        st.builds(Op, st.sampled_from(["sub", "div", "pow"]), st.tuples(inner, inner)),
        st.builds(Op, st.sampled_from(["neg", "abs", "sqrt", "sin", "atan"]), st.tuples(inner)),
    )


_LEAVES = [AB, Var("x"), Var("e"), Var("α"), Op("pi", ()), Num(Fraction(7)), Num(Fraction(1, 20), 3)]


@given(st.recursive(st.sampled_from(_LEAVES), _operations, max_leaves=12))
def test_written_cdl_parses_back_to_the_same_tree(expr):
    assert quantity(to_cdl(expr)) == expr


def outcome(text):
    try:
        return parse_statement(text)
    except BadProblem as error:
        return str(error)


PIECES = ["x", "w1", "add", "sqrt", "e", "A'", "2", "10", "1.50", ".5", ".", "9" * 31, " ", "\t", *"+-*/^(){},", "**"]


@given(st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
@example("2x^2-sqrt(10)/1.50")
@example("1e2")
@example("1.50.5")
def test_a_text_reads_the_same_by_its_form_as_by_the_grammar_alone(side):
    text = f"Equal(y,{side})"
    # Trailing spaces make it too long to be looked up by its form.
    assume(text.count(")") <= text.count("("))
    assert outcome(text) == outcome(text + " " * 300)
