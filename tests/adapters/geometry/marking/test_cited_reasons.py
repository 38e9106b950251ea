"""Right reasons pass however plainly they are put, and wrong ones don't."""

import pytest

from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.papers import ANGLES, LEGS, PARALLELOGRAM, SEMICIRCLE, changed, mark, problem

V, J, U = "verified", "unjustified", "unclear"
KITE = problem(
    "Shape(AB,BC,CA) Shape(AC,CD,DA)",
    "Equal(LengthOfLine(AB),LengthOfLine(AD)) Equal(LengthOfLine(CB),LengthOfLine(CD))",
    "Equal(MeasureOfAngle(ABC),MeasureOfAngle(CDA))",
)
STRICT_KITE = changed(KITE, reasons="required", max_skipped_theorems=0)
NESTED = problem(
    "Shape(AD,DE,EA) Shape(DB,BC,CE,ED) Collinear(ADB) Collinear(AEC)",
    "ParallelBetweenLine(DE,BC) Equal(LengthOfLine(AD),4) Equal(LengthOfLine(DB),6) Equal(LengthOfLine(DE),5)",
    "Value(LengthOfLine(BC))",
)
BISECTED = problem(
    "Shape(AB,BD,DA) Shape(AD,DC,CA) Collinear(BDC)",
    "Equal(LengthOfLine(AB),LengthOfLine(AC)) IsBisectorOfAngle(AD,CAB)",
    "Equal(MeasureOfAngle(ADB),90)",
)
CROSSED = problem(
    "Shape(AB,BM,MA) Shape(MC,CD,DM) Collinear(AMC) Collinear(BMD)",
    "Equal(MeasureOfAngle(MAB),50) Equal(MeasureOfAngle(ABM),60) Equal(MeasureOfAngle(CDM),60)",
    "ParallelBetweenLine(AB,DC)",
)
PENTAGON = problem(
    "Shape(AB,BC,CD,DE,EA)",
    "Equal(MeasureOfAngle(EAB),100) Equal(MeasureOfAngle(ABC),120) Equal(MeasureOfAngle(BCD),x) "
    "Equal(MeasureOfAngle(CDE),x+10) Equal(MeasureOfAngle(DEA),110)",
    "Value(x)",
)


def status(question, *steps):
    return mark(question, *steps).statuses[-1]


@pytest.mark.parametrize(
    ("reason", "expected"),
    [
        ("straight line", V),
        ("straight angle", V),
        ("half turn", V),
        ("straight line = 180°", V),
        ("supplementary angles", V),
        ("adjacent angles", V),
        ("angles on a straight line add up to 180°", V),
        ("angles on a straight line add up to 360°", J),
        ("angles on both sides of a straight line add up to 360°", U),
        ("angles on a straight line add up to 200°", U),
        ("complementary angles", U),
        ("vertical angles", J),
    ],
)
def test_reasons_for_an_angle_on_a_line(reason, expected):
    assert status(ANGLES, "∠ACB = 75°", f"∠ACD = 180 - 75 = 105° ({reason})") == expected


@pytest.mark.parametrize("reason", ["all three sides are equal", "three sides equal", "corresponding sides are equal"])
def test_sss_in_plain_words_is_a_reason_where_one_is_required(reason):
    assert status(STRICT_KITE, f"△ABC ≅ △ADC ({reason})") == V


@pytest.mark.parametrize(
    ("question", "step"),
    [
        (LEGS, "AC² = AB² + BC² (right angle)"),
        (SEMICIRCLE, "∠MPR = ∠MRP (radii)"),
        (SEMICIRCLE, "∠MPR = ∠MRP (radii of the same circle)"),
        (PENTAGON, "80 + 60 + 70 + (180 - x) + (170 - x) = 360 (exterior angles)"),
        (PENTAGON, "80 + 60 + 70 + (180 - x) + (170 - x) = 360 (exterior angles of a polygon add up to 360°)"),
        (PENTAGON, "2x + 340 = 540 (angles in a pentagon add up to 540°)"),
        (NESTED, "DE/BC = AD/AB (corresponding sides of similar triangles)"),
        (NESTED, "BC = 12.5 (scale factor)"),
        (NESTED, "∠DAE = ∠BAC (common)"),
        (LEGS, "∠A + ∠C = 90° (complementary angles)"),
        (LEGS, "∠A + ∠C = 90° (acute angles of a right triangle add up to 90°)"),
        (PARALLELOGRAM, "△KLM ≅ △MNK (SSS)"),
        (PARALLELOGRAM, "△KLM ≅ △MNK (SAS)"),
        (BISECTED, "△ABD ≅ △ACD (ASA)"),
        (KITE, "△ABC ≅ △ADC (kite)"),
        (KITE, "AC = AC (reflexive property)"),
        (KITE, "△ABC ≅ △ADC (AC is common)"),
        (KITE, "△ABC ≅ △ADC (SSS), so ∠B = ∠D (CPCTC)"),
        (KITE, "△ABC ≅ △ADC (SSS), so ∠B = ∠D, so ∠BAC = ∠DAC (CPCTC)"),
        (KITE, "AB = AD (given), so ∠B = ∠D"),
        (BISECTED, "∠BAD = ∠CAD (definition of angle bisector)"),
    ],
)
def test_a_right_reason_passes(question, step):
    assert status(question, step) == V


@pytest.mark.parametrize(
    ("question", "step"),
    [
        (KITE, "∠BAC = ∠DAC (common angle)"),
        (KITE, "∠BAC = ∠DAC (reflexive property)"),
        (KITE, "△ABC ≅ △ADC (CPCTC), so ∠B = ∠D (SSS)"),
        (PARALLELOGRAM, "KL = MN (common)"),
        (NESTED, "△ADE ~ △ABC (SSS)"),
        (PARALLELOGRAM, "△KLM ≅ △MNK (HL)"),
        (KITE, "△ABC ≅ △ADC (SAS)"),
        (ANGLES, "∠ACB = 75° (angles in a triangle add up to 360°)"),
        (ANGLES, "∠ACB = 75° (radii)"),
        (NESTED, "BC = 12.5 (SSS similarity)"),
        (CROSSED, "Since AB ∥ DC, ∠MCD = 50°"),
    ],
)
def test_a_reason_that_is_certainly_wrong_is_unjustified(question, step):
    assert status(question, step) == J


@pytest.mark.parametrize(
    ("question", "steps"),
    [
        (KITE, ["∠BAC = ∠DAC (definition of angle bisector)"]),
        (KITE, ["∠BAC = ∠DAC (from the diagram)"]),
        (ANGLES, ["∠ACB = 75° (kite)"]),
        (ANGLES, ["∠ACB = 75° (right angle)"]),
        (BISECTED, ["BD = DC (definition of midpoint)"]),
        (CROSSED, ["∠AMB = ∠CMD (adjacent angles)"]),
        (CROSSED, ["∠CMD = 70° (since AB ∥ DC)"]),
        (CROSSED, ["∠AMB = 70° (angle sum)", "Since AB ∥ DC, ∠MCD = 50°"]),
        (PENTAGON, ["2x + 340 = 540 (angles in a pentagon add up to 360°)"]),
    ],
)
def test_a_reason_that_seems_wrong_is_left_to_the_teacher(question, steps):
    marks = mark(question, *steps)
    assert marks.statuses[-1] == U
    assert marks.grade.provisional
    assert not marks.grade.deductions


def test_supplementary_angles_may_be_a_pair_that_our_derivation_does_without():
    circle = problem(
        "Shape(AD,DB,BO,OA) Shape(AO,OB,BC,CA) Shape(OAD,DA) Shape(ODB,BD) Shape(OBC,CB) Shape(OCA,AC) "
        "Cocircular(O,ADBC)",
        "IsCentreOfCircle(O,O) Equal(MeasureOfAngle(BOA),110)",
        "Value(MeasureOfAngle(ADB))",
    )
    assert mark(circle, "∠ACB = 55°", "∠ADB = 125° (supplementary angles)").statuses == [V, V]


@pytest.mark.parametrize("step", ["∠B = ∠D because △ABC ≅ △ADC (SSS)", "∠B = ∠D because △ABC ≅ △ADC"])
def test_the_working_may_follow_the_goal_as_its_ground(step):
    marks = mark(KITE, step)
    assert (marks.statuses, marks.grade.points) == ([V], 100)
    assert not recheck(KITE, [Step(text=step)], [marks.steps[0].finding], Library.built_in())


def test_a_ground_is_derived_by_its_own_reason():
    marks = mark(PARALLELOGRAM, "∠L = ∠N because △KLM ≅ △MNK (ASA)")
    assert (marks.statuses, marks.grade.points) == ([V], 100)


def test_a_test_is_wrong_after_the_premises_of_another():
    assert status(BISECTED, "AB = AC", "∠BAD = ∠CAD", "AD = AD", "△ABD ≅ △ACD (ASA)") == J


def test_an_idle_ground_leaves_the_goal_a_copy():
    assert not mark(PARALLELOGRAM, "∠L = ∠N because KL = MN").grade.goal_reached


def test_a_definition_fits_once_its_premise_is_shown():
    assert status(BISECTED, "D is the midpoint of BC", "BD = DC (definition of midpoint)") == V


def test_the_goal_may_be_a_ground_for_its_own_wording():
    steps = ["△ABD ≅ △ACD (SAS)", "∠ADB = ∠ADC (CPCTC)", "Since ∠ADB = 90°, AD ⊥ BC"]
    assert mark(BISECTED, *steps).grade.points == 100


def test_a_longer_road_that_is_only_named_is_no_proof():
    marks = mark(PARALLELOGRAM, "∠L = ∠N (CPCTC)")
    assert (marks.statuses, marks.grade.goal_reached) == ([V], False)
