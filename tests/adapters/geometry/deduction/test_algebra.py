import pytest
from gmpy2 import mpq

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted, System
from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.geometry.problem.cdl import parse_statement, to_cdl
from prooftrail.adapters.maths import surds
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.polynomials import quotient
from prooftrail.adapters.maths.roots import real_roots
from tests.adapters.geometry.papers import quantity

LONG = {"a": "LengthOfLine(AB)", "b": "LengthOfLine(BC)", "c": "LengthOfLine(CD)", "d": "LengthOfLine(DE)"}
LONG |= {"P": "MeasureOfAngle(APB)", "Q": "MeasureOfAngle(AQB)"}


def spell(text):
    """Here a to d are lengths, P and Q are angles under 180°, and x is any number."""
    return "".join(LONG.get(token, token) for token in text.split())


def system_of(*equations, work=10_000):
    system = System(Unknowns(lambda measure: measure, lambda angle: True), Budget(work))
    for n, text in enumerate(equations, 1):
        statement = parse_statement(f"Equal({spell(text).replace('=', ',')})")
        system.add(Fact("step", statement, system.unknowns.equation(statement), step=n))
    system.settle()
    return system


def value(system, text):
    top, bottom = quotient(quantity(spell(text)), system.unknowns.name)
    system.meet(top | bottom)
    system.settle()
    return system.value(top, bottom)


def number(text):
    return quotient(quantity(text), str)[0].get((), 0)


@pytest.mark.parametrize(
    ("equations", "asked", "expected"),
    [
        (["a + b = 10", "a - b = 4"], "a", "7"),
        (["a **2 = 5**2+7**2"], "a", "sqrt(74)"),
        (["a **2 = ( a -2)**2+16"], "a", "5"),
        (["a / b = c / d", "c = 2* d", "b = 3"], "a", "6"),
        (["a * b = c * d", "a * d = c * b", "b = 3"], "d", "3"),
        (["a **2 = 3* b **2"], "a / b", "sqrt(3)"),
        (["a **2+ b **2 = c **2", "a **2+ d **2 = 25", "b = d"], "c", "5"),
        (["a * b = 16", "a **2+ b **2 = 32"], "a", "4"),
        (["x **2-7* x +12 = 0", "a = 2* x -7"], "x", "4"),
        (["Cos( P ) = 1/2"], "P", "60"),
        (["Sin( P ) = 3/5", "P + Q = 90"], "Tan( Q )", "4/3"),
        (["a * Sin( P ) = b * Sin( Q )", "P + Q = 180", "a = 2"], "b", "2"),
        (["a = Sqrt( b **2+9)", "a = b +1"], "b", "4"),
    ],
)
def test_it_finds_the_exact_value(equations, asked, expected):
    found, _ = value(system_of(*equations), asked)
    assert not found - number(expected)


@pytest.mark.parametrize(
    ("equations", "asked"),
    [
        (["x **2-7* x +12 = 0", "a = x"], "x"),
        (["x **2 = 9"], "x"),
        (["Sin( P ) = 1/2"], "P"),
        (["a * b = 12", "a **2+ b **2 = 25"], "a"),
        (["x * a = x * b", "a = 3"], "b"),
        (["a = b", "c = d"], "( c - d )/( a - b )"),
    ],
)
def test_it_never_picks_one_of_several_values(equations, asked):
    assert value(system_of(*equations), asked) is None


def test_a_value_names_only_the_equations_that_it_needs():
    system = system_of("a = b", "c = 9", "b = d", "d = 4", "P = 20")
    assert sorted(fact.step for fact in proof_of(value(system, "a")[1]) if fact.step) == [1, 3, 4]


@pytest.mark.parametrize(
    "equations", [["a = 3", "a = 4"], ["a + b = 3", "b = 5"], ["a **2+25 = 9"], ["P + Q = 100", "Q = 120"]]
)
def test_impossible_equations_are_noticed(equations):
    assert system_of(*equations).impossible()
    assert not system_of("a + b = 3", "b = 2").impossible()


def test_work_is_counted():
    with pytest.raises(Exhausted):
        system_of("a = 1", "b = 2", "c = 3", work=2)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sqrt(8)*sqrt(2)", "4"),
        ("1/(sqrt(3)-1)", "1/2+sqrt(3)/2"),
        ("sqrt(7+4*sqrt(3))", "2+sqrt(3)"),
        ("Sin(35)**2+Cos(35)**2", "1"),
        ("Tan(60)", "sqrt(3)"),
        ("Tan(75)", "2+sqrt(3)"),
        ("(2*pi+4)/(pi+2)", "2"),
    ],
)
def test_numbers_come_to_their_simplest_form(text, expected):
    assert surds.to_expr(number(text)) == surds.to_expr(number(expected))
    assert not number(to_cdl(surds.to_expr(number(text)))) - number(expected)


def test_close_numbers_are_not_equal():
    assert number("pi") - number("355/113")
    assert number("Sin(1)") - number("pi/180")


@pytest.mark.parametrize("text", ["9**9**9**9", "1/0", "sqrt(-1)", "Tan(90)", "0**0"])
def test_a_number_without_a_usable_value_is_refused(text):
    with pytest.raises(NoValue):
        number(text)


def test_roots_are_all_found_or_none():
    assert sorted(real_roots([mpq(c) for c in (-6, 11, -6, 1)])) == [1, 2, 3]
    assert real_roots([mpq(c) for c in (1, 0, 1)]) == []
    assert real_roots([mpq(c) for c in (1, -3, 0, 1)]) is None
