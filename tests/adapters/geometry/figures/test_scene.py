from itertools import combinations, pairwise

import pytest

from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.adapters.geometry.problem.cdl import parse_statement, to_cdl
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.domain.solution.submission import Problem
from tests.adapters.geometry.papers import quantity

TRIANGLE = "Shape(AB,BC,CA)"
CEVIAN = "Shape(AB,BD,DA) Shape(AD,DC,CA) Collinear(BDC)"
THALES = "Shape(CA,AO,OC) Shape(CO,OB,BC) Shape(OCA,AC) Shape(OBC,CB) Shape(OAB,BO,OA) Collinear(AOB) Cocircular(O,ABC)"
TANGENTS = "Shape(PA,OBA,BP) Shape(AO,OB,OBA) Shape(BO,OA,OAB) Cocircular(O,AB)"


def scene(construction, givens="", goal="Value(1)"):
    return load_scene(
        Problem(problem_id="test", construction_cdl=construction.split(), text_cdl=givens.split(), goal_cdl=goal)
    )


def values(found, text):
    return sorted({round(figure.value(quantity(text)), 6) for figure in found.figures()})


@pytest.mark.parametrize(
    ("construction", "givens", "asked", "value"),
    [
        (THALES, "IsCentreOfCircle(O,O)", "MeasureOfAngle(BCA)", 90),
        (THALES, "", "MeasureOfAngle(BCA)", 90),
        (TRIANGLE, "RightTriangle(ABC) Equal(LengthOfLine(AB),3) Equal(AreaOfTriangle(ABC),6)", "LengthOfLine(AC)", 5),
        (TRIANGLE, "EquilateralTriangle(ABC) Equal(LengthOfLine(AB),0.001)", "1000*PerimeterOfTriangle(ABC)", 3),
        (
            TRIANGLE,
            "EquilateralTriangle(ABC) Equal(LengthOfLine(AB),x-900) Equal(LengthOfLine(BC),2*x-2000)",
            "x",
            1100,
        ),
        (TRIANGLE, "RightTriangle(ABC) Equal(MeasureOfAngle(BCA),x+50) Equal(MeasureOfAngle(CAB),x+60)", "x", -10),
        (
            TANGENTS,
            "IsCentreOfCircle(O,O) IsTangentOfCircle(PA,O) IsTangentOfCircle(PB,O) Equal(MeasureOfAngle(BPA),50)",
            "MeasureOfArc(OBA)",
            130,
        ),
        ("Cocircular(O)", "Equal(AreaOfCircle(O),9*pi)", "RadiusOfCircle(O)", 3),
        ("", "Equal(2*x+1,7)", "x", 3),
    ],
)
def test_every_figure_has_the_value_that_the_givens_fix(construction, givens, asked, value):
    assert values(scene(construction, givens), asked) == [value]


@pytest.mark.parametrize(
    ("equation", "roots"), [("x**2-7*x+12", [3, 4]), ("x**2-25", [-5, 5]), ("x**2-31*x+30", [1, 30])]
)
def test_further_figures_reach_the_other_root(equation, roots):
    found = scene(TRIANGLE, f"Equation({equation})")
    assert values(found, "x") == roots
    assert found.figure.variables["x"] > 0


def test_both_triangles_of_the_ambiguous_case_are_found():
    found = scene(TRIANGLE, "Equal(MeasureOfAngle(CAB),60) Equal(LengthOfLine(AB),8) Equal(LengthOfLine(BC),7)")
    assert values(found, "LengthOfLine(AC)") == [3, 5]


def test_what_the_givens_leave_free_is_not_equal_by_accident():
    for figure in scene(CEVIAN).figures():
        lengths = sorted(abs(figure.at[a] - figure.at[b]) for a, b in combinations("ABCD", 2))
        assert all(longer / shorter > 1.0001 for shorter, longer in pairwise(lengths))


def test_unconnected_shapes_lie_side_by_side():
    points = scene(f"{TRIANGLE} Shape(DE,EF,FD)", "CongruentBetweenTriangle(ABC,DEF)").figure.points
    assert max(points[p][0] for p in "ABC") < min(points[p][0] for p in "DEF")


@pytest.mark.parametrize(
    "givens",
    [
        "Equal(LengthOfLine(AB),1) Equal(LengthOfLine(BC),2) Equal(LengthOfLine(CA),3)",
        "Equal(MeasureOfAngle(ABC),100) Equal(MeasureOfAngle(BCA),80)",
        "Equal(MeasureOfAngle(ABC),420)",
        "Equal(LengthOfLine(AB),-1)",
        "Equal(LengthOfLine(AB),9^9^9^9)",
        "Equal(LengthOfLine(AB),1/0)",
    ],
)
def test_impossible_givens_have_no_figure(givens):
    assert scene(TRIANGLE, givens).figures() == ()


def test_a_figure_can_be_asked_to_meet_more():
    found = scene(TRIANGLE, "RightTriangle(ABC)")
    more = [parse_statement("Greater(LengthOfLine(AB),5*LengthOfLine(BC))"), parse_statement("Equal(t,2)")]
    assert all(map(found.figure_with(more).holds, (*more, *found.givens)))
    assert found.figure_with([parse_statement("EquilateralTriangle(ABC)")]) is None
    assert found.figure_with([parse_statement("Equal(LengthOfLine(AZ),1)")]) is None


def test_figures_do_not_depend_on_the_order_of_the_questions():
    first, second = scene(THALES), scene(THALES)
    second.figure_with([parse_statement("Equal(MeasureOfAngle(CAB),20)")])
    several = second.figures()
    assert first.figure.record() == several[0].record()
    assert [figure.record() for figure in first.figures()] == [figure.record() for figure in several]


@pytest.mark.parametrize(
    ("givens", "goal", "cause"),
    [
        ("Square(ABCD", "Value(x)", "text_cdl entry 1.*ends too soon"),
        ("Equal(x,1) Wobbly(ABC)", "Value(x)", "text_cdl entry 2.*unknown predicate Wobbly"),
        ("Equal(LengthOfLine(AZ),1)", "Value(x)", "no point Z"),
        ("IsMidpointOfLine(D,AB)", "Value(x)", "doesn't put D between A and B"),
        ("IsDiameterOfCircle(AB,O)", "Value(x)", "no circle O"),
        ("IsoscelesTriangle(BDC)", "Value(x)", "lie on one line"),
        ("", "Value(LengthOfLine(AZ))", "goal_cdl.*no point Z"),
        ("", "", "goal_cdl.*empty"),
    ],
)
def test_a_problem_that_does_not_fit_its_figure_is_refused(givens, goal, cause):
    with pytest.raises(BadProblem, match=cause):
        scene(CEVIAN, givens, goal)


def test_an_undrawn_segment_or_centre_is_accepted():
    found = scene("Cocircular(O,AB)", "IsCentreOfCircle(P,O) Equal(LengthOfLine(PA),2)")
    assert found.centre("O") == "P"
    assert values(found, "DiameterOfCircle(O)") == [4]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Equal(MeasureOfAngle(CBA),40)", "Equal(MeasureOfAngle(ABC),40)"),
        ("PerpendicularBetweenLine(DA,DB)", "PerpendicularBetweenLine(BD,AD)"),
        ("PerpendicularBetweenLine(AD,BC)", "Perpendicular(AD,BC)"),
        ("RightTriangle(CBA)", "RightTriangle(ABC)"),
        ("IsoscelesTriangle(ACB)", "IsoscelesTriangle(ABC)"),
        ("IsBisectorOfAngle(AD,BAC)", "IsBisectorOfAngle(AD,CAB)"),
        ("SimilarBetweenTriangle(ABC,DBA)", "MirrorSimilarBetweenTriangle(ABC,DAB)"),
    ],
)
def test_a_given_written_the_wrong_way_round_is_restated_with_a_warning(written, meant):
    found = scene(CEVIAN, written)
    assert [to_cdl(given) for given in found.givens] == [meant]
    assert meant in found.warnings[0]
    assert found.figure


def test_unoriented_angles_and_polygons_are_oriented():
    found = scene(CEVIAN)
    assert found.angle("CBA").points == found.angle("ABC").points == "ABC"
    assert found.angle("ABZ") is None
    assert found.polygon("BAC") == "BCA"
    assert found.polygon("BDC") is None


def test_figures_orient_what_the_topology_leaves_open():
    found = scene("Shape(AB,BC,CD,DA)", "Rectangle(ABCD)")
    assert found.angle("BAC").points == "CAB"
    assert found.polygon("ACB") == "ABC"
    assert found.polygon("ACBD") is None


def test_an_arc_is_the_minor_one_unless_a_third_letter_says_otherwise():
    found = scene(THALES, "IsCentreOfCircle(O,O)")
    assert found.arc("CB") == found.arc("BC") == "OBC"
    assert found.arc("BAC") == "OCB"
    assert found.arc("AO") is None


def test_a_semicircle_is_the_one_spoken_of_or_else_the_empty_one():
    assert scene(THALES, "IsCentreOfCircle(O,O)").arc("BA") == "OAB"
    assert scene(THALES, "IsCentreOfCircle(O,O)", "Value(LengthOfArc(OBA))").arc("AB") == "OBA"


def test_a_reflex_angle_is_kept_unless_the_author_names_angles_backwards():
    meant = scene(TRIANGLE, "RightTriangle(ABC) Equal(MeasureOfAngle(CBA),x)")
    assert values(meant, "x") == [270]
    assert "reflex" in meant.warnings[0]
    careless = scene(TRIANGLE, "RightTriangle(ABC) Equal(MeasureOfAngle(CBA),x) Equal(MeasureOfAngle(ACB),30)")
    assert values(careless, "x") == [90]


def test_a_circle_through_its_own_centre_has_no_figure():
    assert scene("Cocircular(O,P)", "IsCentreOfCircle(P,O)").figures() == ()


def test_parallels_keep_running_together_where_the_construction_orients_only_one():
    found = scene(
        "Shape(AB,BO,OA) Shape(AO,OD,DA) Shape(OB,BC,CO) Shape(DO,OC,CD) Shape(DC,CE,ED) Collinear(AOC) Collinear(BOD) "
        "Collinear(BCE)",
        "ParallelBetweenLine(AC,DE)",
    )
    assert [to_cdl(given) for given in found.givens] == ["ParallelBetweenLine(CA,ED)"]


def test_the_other_givens_say_which_parallel_is_on_the_left():
    found = scene("Shape(AB) Shape(AC) Shape(CD)", "ParallelBetweenLine(CD,AB) Equal(MeasureOfAngle(BAC),70)")
    assert values(found, "MeasureOfAngle(ACD)") == [110]
    assert "is read as ParallelBetweenLine(AB,CD)" in found.warnings[0]


def test_faces_that_overlap_make_no_polygon_that_touches_itself():
    found = scene(
        "Shape(EA,AO,OE) Shape(EO,OC,CE) Shape(DE,EC,CD) Shape(OA,AB,BO) Shape(CO,OB,BC) Shape(AB,BO,OD,DA) "
        "Shape(DO,OB,BC,CD) Collinear(AED) Collinear(AOC) Collinear(BOD)"
    )
    assert found.figure
    assert "ABCEOD" not in found.construction.facts["Polygon"]
