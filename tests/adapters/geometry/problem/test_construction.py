import string
import warnings

import pytest

from prooftrail.adapters.geometry.problem.construction import build
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.maths.expressions import Measure

CEVIAN = ["Shape(AB,BD,DA)", "Shape(AD,DC,CA)", "Collinear(BDC)"]


def test_adjacent_faces_join_into_larger_polygons():
    polygons = build(CEVIAN).facts["Polygon"]
    assert polygons == {"ABD", "BDA", "DAB", "ADC", "DCA", "CAD", "ABC", "BCA", "CAB"}


def test_lines_are_maximal_runs():
    assert build(CEVIAN).lines == ("AB", "AC", "AD", "BDC")


def test_overlapping_runs_are_one_line():
    construction = build(["Collinear(ABC)", "Collinear(DCB)"])
    assert construction.lines == ("ABCD",)
    assert {"ABD", "DCA"} <= construction.facts["Collinear"]


def test_a_triangle_that_no_shape_names_is_found_from_the_topology():
    construction = build(["Shape(AB,BC)", "Shape(CB,BD)", "Shape(AC)", "Collinear(ABD)"])
    assert construction.facts["Polygon"] == {"ABC", "BCA", "CAB"}
    assert construction.turn("A", "D", "C") == 1


def test_a_circle_lists_its_arcs_and_the_order_of_its_points():
    construction = build(["Cocircular(O,ABC)"])
    assert construction.points == "ABC"
    assert construction.facts["Arc"] == {"OAB", "OBA", "OAC", "OCA", "OBC", "OCB"}
    assert "OBCA" in construction.facts["Cocircular"]
    assert "OACB" not in construction.facts["Cocircular"]


@pytest.mark.parametrize(
    ("kind", "first", "second", "same"),
    [
        ("LengthOfLine", "AB", "BA", True),
        ("AreaOfTriangle", "ABC", "CAB", True),
        ("MeasureOfAngle", "ABC", "ABD", True),
        ("MeasureOfAngle", "BDC", "CDB", True),
        ("MeasureOfAngle", "ABC", "CBA", False),
        ("HeightOfTriangle", "ABC", "BCA", False),
    ],
)
def test_one_quantity_has_one_name(kind, first, second, same):
    canonical = build(CEVIAN).canonical
    assert (canonical(Measure(kind, first)) == canonical(Measure(kind, second))) == same


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (["Shape(AB,BC"], "entry 1.*brackets"),
        (["Shape(AB)", "Triangle(ABC)"], "entry 2.*unknown construction Triangle"),
        (["Shape(ABC)"], "a side is two points"),
        (["Collinear(ABA)"], "repeats a point"),
        (["Collinear(ABC)", "Collinear(ACB)"], "contradicts the order ABC"),
        (["Collinear(A1B)"], "single letters"),
    ],
)
def test_a_malformed_entry_is_refused_with_its_cause(entries, cause):
    with pytest.raises(BadProblem, match=cause):
        build(entries)


def test_a_shape_that_does_not_close_is_reported_without_a_python_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        construction = build(["Shape(PQ,QR,RS)", "Shape(PQ,QP)"])
    assert "don't join up" in construction.warnings[0]
    assert not construction.facts["Polygon"]


def test_a_grid_with_countless_unions_of_faces_is_still_built():
    rows = [string.ascii_letters[6 * row : 6 * row + 6] for row in range(6)]
    cells = [(rows[r][c], rows[r][c + 1], rows[r + 1][c + 1], rows[r + 1][c]) for r in range(5) for c in range(5)]
    construction = build([f"Shape({a}{b},{b}{c},{c}{d},{d}{a})" for a, b, c, d in cells])
    assert {"".join(cell) for cell in cells} <= construction.facts["Polygon"]
