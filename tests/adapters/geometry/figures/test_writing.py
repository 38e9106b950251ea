from fractions import Fraction
from itertools import islice, product

import pytest

from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.problem.cdl import parse_statement
from prooftrail.adapters.geometry.problem.predicates import MEASURES, RELATIONS
from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.geometry.reading import read_statements
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.geometry.theorems.reasons import match_reason
from prooftrail.adapters.language.formulas import parse_expression
from prooftrail.adapters.maths.expressions import Comparison, Measure, Num
from tests.adapters.geometry.figures_to_read import PROBLEMS, scene

# These say only what the drawing holds, and are written but never read.
ENTITIES = {"Point", "Line", "Angle", "Polygon", "Circle", "Arc", "Distinct"}


def instances(predicate, figure):
    """Letters for the predicate that the figure has everything for."""
    construction = scene(figure).construction
    choices = [
        [letters for letters in map("".join, product(construction.points, repeat=len(group))) if fits(group, letters)]
        for group in predicate.groups
    ]
    needs = [need for need in predicate.needs if need.predicate in construction.facts]
    for place, group in enumerate(predicate.groups):
        choices[place] = [letters for letters in choices[place] if has(construction, needs, group, letters)]
    for points in map("".join, product(*choices)):
        named = dict(zip(predicate.letters, points, strict=True))
        circles = all(named[letter] in construction.circles for letter in predicate.circles)
        consistent = "".join(map(named.get, predicate.letters)) == points
        if circles and consistent and has(construction, needs, predicate.letters, points):
            yield points


def fits(group, letters):
    return len(set(letters)) == len(group)


def has(construction, needs, letters, points):
    renaming = str.maketrans(letters, points)
    own = [need for need in needs if set(need.points) <= set(letters)]
    return all(need.points.translate(renaming) in construction.facts[need.predicate] for need in own)


def read_back(statement, figure):
    text = write(statement, scene(figure))
    line = read_statements(text, scene(figure))
    assert line.kind == "claims", (text, line.why)
    (claim,) = line.claims
    return claim.readings


@pytest.mark.parametrize("kind", [kind for kind, each in MEASURES.items() if not each.on_request])
def test_every_measure_reads_back_as_itself(kind):
    found = [(figure, points) for figure in PROBLEMS for points in islice(instances(MEASURES[kind], figure), 60)]
    assert found
    for figure, points in found:
        canonical = scene(figure).construction.canonical
        ((statement,),) = read_back(Comparison(Measure(kind, points), "=", Num(Fraction(7))), figure)
        assert canonical(statement.left) == canonical(Measure(kind, points))


@pytest.mark.parametrize("name", sorted(set(RELATIONS) - ENTITIES))
def test_every_relation_reads_back_as_itself_or_its_equivalent(name):
    predicate = RELATIONS[name]
    found = [(figure, points) for figure in PROBLEMS for points in islice(instances(predicate, figure), 40)]
    for figure, points in found:
        relation, holds = Relation(name, points), scene(figure).figure.holds
        renaming = str.maketrans(predicate.letters, points)
        same = {(Relation(name, order.translate(renaming)),) for order in (predicate.letters, *predicate.same)}
        if name.startswith(("Perpendicular", "IsPerpendicular", "Cocircular")):
            # "⊥" doesn't say which of the angles is the right one, and a point on a circle is a radius away.
            assert not holds(relation) or all(map(holds, read_back(relation, figure)[0]))
        elif name != "IsAltitudeOfQuadrilateral" or holds(relation):
            assert same & set(read_back(relation, figure))


@pytest.mark.parametrize(
    ("statement", "text"),
    [
        ("Equal(MeasureOfAngle(BCA),90)", "∠BCA = 90°"),
        ("Equal(MeasureOfAngle(ACB),270)", "reflex ∠ACB = 270°"),
        ("Equal(MeasureOfAngle(AOC),Sub(180,Mul(2,MeasureOfAngle(CAO))))", "∠AOC = 180° - 2∠CAO"),
        ("Equal(MeasureOfArc(OBC),70)", "arc BC = 70°"),
        ("Equal(MeasureOfArc(OCB),290)", "arc CAB = 290°"),
        ("Equal(LengthOfArc(OBC),2*pi)", "length of arc BC = 2π"),
        ("Equal(Pow(LengthOfLine(AB),2),Add(25,49))", "AB² = 25 + 49"),
        ("Equal(Sin(MeasureOfAngle(CAB)),sqrt(3)/2)", "sin(∠CAB) = √3/2"),
        ("MirrorCongruentBetweenTriangle(AOC,BCO)", "△AOC ≅ △BOC"),
    ],
)
def test_statements_are_written_as_a_teacher_would(statement, text):
    assert write(parse_statement(statement), scene("circle")) == text


@pytest.mark.parametrize(
    "number", ["10·sin(35°)/sin(55°)", "asin(3/5)", "180 - 2·acos(1/3)", "√(2 + √(2 + √3))", "2π/3", "atan(2)·π"]
)
@pytest.mark.parametrize(
    "measure", [Measure("HeightOfTriangle", "ABC"), Measure("MeasureOfAngle", "BAC"), Measure("MeasureOfArc", "OCB")]
)
def test_an_exact_number_reads_back_with_its_value(measure, number):
    value, figure = parse_expression(number), scene("circle").figure
    ((statement,),) = read_back(Comparison(measure, "=", value), "circle")
    assert figure.value(statement.left) == pytest.approx(figure.value(measure))
    assert figure.value(statement.right) == pytest.approx(figure.value(value))


@pytest.mark.parametrize("text", ["AB = 7", "∠BCA = 90°", "AB = 2π", "AB = 1/2", "O is the midpoint of AB"])
def test_the_name_of_any_theorem_reads_back_as_the_reason(text):
    library, claims = Library.built_in(), read_statements(text, scene("circle")).claims
    for theorem in library.theorems:
        line = read_statements(f"{text} ({theorem.name})", scene("circle"))
        assert line.claims == claims, theorem.name
        assert theorem.name in match_reason(line.reason, library).theorems
