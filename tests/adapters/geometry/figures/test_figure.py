import math

import pytest

from prooftrail.adapters.geometry.figures import definitions
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.problem.cdl import parse_statement
from prooftrail.adapters.geometry.problem.predicates import MEASURES, RELATIONS
from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.maths.expressions import Measure
from tests.adapters.geometry.papers import quantity

# A 4 by 3 rectangle in its circle, the midpoint M of AB, and T on the tangent at A.
FIGURE = Figure(
    {"A": (0, 0), "B": (4, 0), "C": (4, 3), "D": (0, 3), "O": (2, 1.5), "M": (2, 0), "T": (3, -4)},
    {"O": (2, 1.5, 2.5)},
    {"x": 2.0},
)


def test_every_predicate_has_a_meaning():
    assert all(definitions.conditions(Relation(name, p.letters)) for name, p in RELATIONS.items())
    assert all(definitions.formula(Measure(name, p.letters)) for name, p in MEASURES.items())


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("LengthOfLine(AC)", 5),
        ("MeasureOfAngle(ABC)", 90),
        ("MeasureOfAngle(CBA)", 270),
        ("MeasureOfAngle(MAB)", 0),
        ("AreaOfTriangle(ABC)", 6),
        ("HeightOfTriangle(BCA)", 2.4),
        ("AreaOfQuadrilateral(ABCO)", 6),
        ("PerimeterOfQuadrilateral(ABCD)", 14),
        ("HeightOfQuadrilateral(ABCD)", 4),
        ("RatioOfSimilarTriangle(ABC,AMO)", 2),
        ("MeasureOfArc(OBC)", math.degrees(2 * math.atan(0.75))),
        ("LengthOfArc(OAC)", 2.5 * math.pi),
        ("AreaOfSector(OAC)", 3.125 * math.pi),
        ("PerimeterOfSector(OAC)", 5 + 2.5 * math.pi),
    ],
)
def test_measures(text, value):
    assert FIGURE.value(quantity(text)) == pytest.approx(value)


@pytest.mark.parametrize(
    "text",
    ["y", "9^9^9^9", "1/(x-2)", "sqrt(-1)", "(-8)^0.5", "Tan(90)", "LengthOfLine(AZ)", "MeasureOfArc(OAM)"],
)
def test_what_cannot_be_evaluated_has_no_value(text):
    assert FIGURE.value(quantity(text)) is None


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Rectangle(ABCD)", True),
        ("Rectangle(ADCB)", False),
        ("Square(ABCD)", False),
        ("Trapezoid(ABCD)", False),
        ("Trapezoid(MBCO)", True),
        ("Polygon(AMB)", False),
        ("Polygon(ABDC)", False),
        ("Collinear(AMB)", True),
        ("Collinear(ABM)", False),
        ("ParallelBetweenLine(DC,AB)", True),
        ("ParallelBetweenLine(AB,DC)", False),
        ("CongruentBetweenTriangle(ABC,CDA)", True),
        ("MirrorCongruentBetweenTriangle(ABC,BDA)", True),
        ("SimilarBetweenTriangle(ABC,BCA)", False),
        ("IsAltitudeOfTriangle(OM,OAB)", True),
        ("IsOrthocenterOfTriangle(B,ABC)", True),
        ("IsTangentOfCircle(TA,O)", True),
        ("IsTangentOfCircle(TB,O)", False),
        ("IsDiameterOfCircle(BD,O)", True),
        ("Concyclic(ACBD)", True),
        ("Concyclic(ACBM)", False),
        ("Rectangle(ABCZ)", None),
        ("Equal(LengthOfLine(AC),5.001)", False),
        ("Equal(LengthOfLine(AC),5.00001)", None),
        ("Equation(sqrt(2)^2-x)", True),
        ("Equal(Cos(MeasureOfAngle(ABC)),0)", True),
        ("Less(x,2)", False),
        ("LessEqual(x,2)", True),
        ("Greater(3,x)", True),
        ("NotEqual(x,2)", False),
        ("About(sqrt(3),1.73)", True),
        ("About(sqrt(7),2.64)", None),
        ("About(sqrt(3),1.75)", False),
    ],
)
def test_statements(text, verdict):
    assert FIGURE.holds(parse_statement(text)) is verdict


def test_new_variables_leave_the_original_alone():
    statement = parse_statement("Equal(x+y,5)")
    assert FIGURE.with_variables({"y": 3}).holds(statement)
    assert FIGURE.holds(statement) is None


def test_a_figure_survives_its_record():
    assert Figure.from_record(FIGURE.record()).holds(parse_statement("IsTangentOfCircle(TA,O)"))
