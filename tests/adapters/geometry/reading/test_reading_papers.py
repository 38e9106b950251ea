"""Whole papers as students write them. Each line starts with the letter of its expected status."""

import pytest

from prooftrail.adapters.geometry.reading import read_statements
from tests.adapters.geometry.figures_to_read import scene
from tests.adapters.geometry.papers import ANGLES, DISC, PARALLELOGRAM, mark, problem

STATUSES = {"v": "verified", "r": "refuted", "c": "cascading_error", "u": "unclear", "n": "noted"}

RIGHT = problem(
    "Shape(AB,BC,CA)",
    "Equal(MeasureOfAngle(ABC),90) Equal(LengthOfLine(AB),5) Equal(LengthOfLine(AC),13)",
    "Value(LengthOfLine(BC))",
)
SINE = problem(
    "Shape(AB,BC,CA)",
    "Equal(MeasureOfAngle(ABC),90) Equal(MeasureOfAngle(CAB),35) Equal(LengthOfLine(AC),12)",
    "Value(LengthOfLine(BC))",
)
ISOSCELES = problem(
    "Shape(AB,BD,DA) Shape(AD,DC,CA) Collinear(BDC)",
    "Equal(LengthOfLine(AB),LengthOfLine(AC)) IsMidpointOfLine(D,BC)",
    "Equal(MeasureOfAngle(BAD),MeasureOfAngle(DAC))",
)
SIMILAR = problem(
    "Shape(AD,DE,EA) Shape(DB,BC,CE,ED) Collinear(ADB) Collinear(AEC)",
    "ParallelBetweenLine(DE,BC) Equal(LengthOfLine(AD),4) Equal(LengthOfLine(DB),6) Equal(LengthOfLine(DE),5)",
    "Value(LengthOfLine(BC))",
)
TRANSVERSAL = problem(
    "Shape(AE,EG) Shape(GE,EB) Shape(BE,EF) Shape(FE,EA) Shape(CF,FE) Shape(EF,FD) Shape(DF,FH) Shape(HF,FC) "
    "Collinear(AEB) Collinear(CFD) Collinear(GEFH)",
    "ParallelBetweenLine(AB,CD) Equal(MeasureOfAngle(FEA),3*x+10) Equal(MeasureOfAngle(EFD),5*x-30)",
    "Value(x)",
)
LARGE = problem(
    "Shape(AB,BC,CA)",
    "Equal(MeasureOfAngle(ABC),90) Equal(LengthOfLine(AB),1200) Equal(LengthOfLine(BC),1234)",
    "Value(LengthOfLine(AC))",
)
PAPERS = [
    (LARGE, "v AB = 1 200 | v AB = 1\u00a0200 cm | v AB² = 1\u2009440\u2009000 | v 1 200 + 300 = 1 500"),
    (LARGE, "v AB/3 = 1 200/3 | v AB/300 = 1 200/300 | v Step 3 180 - 90 = 90 | r AB = 1 300"),
    (LARGE, "u 1 200 + 300 = 500 | u AB = 2 600 | u AB = 1.200 | r 1 200 + 300 = 1 600"),
    (LARGE, "v BC = 1,230 (3 s.f.) | v BC = 1 230 (3 s.f.)"),
    (RIGHT, "v ∠B = 90⁰ | v ∠B = 90^0 | v ∠B = 90ᵒ | v ∠B = 90o | v **AB** = 5 | r ∠B = 80⁰"),
    (RIGHT, "u AB = 5 BC = 12 | v AB = 5\nBC = 12 | u ∠B = 90° AB = 5 | u AB = 5 169 - 25 = 144 | r AB = 2 BC = 24"),
    (RIGHT, "u AC = √25+144 | v BC = 144^1/2 | u tan⁻¹(1) = π/4 | u sin(1.176) = 0.923 | r AC = √25+100"),
    (RIGHT, "v Let x = AB | u - x + 10 = 5 | u - x - 10 = -5 | v Step 4 -3x = -15 | u - x = 5 | r - x = 6"),
    (RIGHT, "v Let x = AB | u 2 x (x + 1) = 60 | v 2 x (x + 1) = 12 | u 1/2x = 0.1 | u x = 5,2x = 10"),
    (RIGHT, "v Let x = AB | u (2) (x + 1) = 12 | u 2.x = 10 | u x = +-5 | u 2x = 10 = x = 5 | r 2x = 10 = x = 6"),
    (RIGHT, "u tan A/2 = 2/3 | n 5-12-13 | v AB = 5 -(1) | r tan A/2 = 3"),
    (RIGHT, "n a² + b² = c² | v BC² = 169 - 25 | v = 144 | v BC = √144 | v = 12 cm | v BC = 12 cm Ans."),
    (RIGHT, "v BC = √(169 - 25) | r = 14"),
    (RIGHT, "r BC = √(169 + 25) | c = √194 | c = 13.9"),
    (RIGHT, "u = 12 | v BC² = 144 | u = BC = 12"),
    (RIGHT, "n Area = ½ × base × height | v = ½ × 5 × 12 | v = 30 | v Perimeter = 5 + 12 + 13"),
    (RIGHT, "v Let a = AB, b = BC, c = AC | v a² + b² = c² | r a + b = c"),
    (RIGHT, "n H² = P² + B² | n (Hypotenuse)² = (Base)² + (Perpendicular)² | v AC is the hypotenuse"),
    (RIGHT, "v The triangle is right-angled at B | r The triangle is isosceles"),
    (RIGHT, "v In rt. △ABC, ∠B = 90° | v In △ABC, right angled at B, AC² = AB² + BC² | v The required length is 12"),
    (RIGHT, "u BC = 12° | u 12° | u BC = 10 (1 s.f.) | u or BC = -12 | v or, BC = 12"),
    (RIGHT, "r Subtract 25 from both sides, BC = 13"),
    (RIGHT, "u Adding gives 194 | v 60 = 2(area of △ABC) | v BC = 12 (in △ABC)"),
    (SIMILAR, "v △ADE ~ △ABC | v 4/10 = 5/x | v x = 12.5 | u x = 10"),
    (SIMILAR, "v AB = x | v x = 10"),
    (SINE, "n SOH CAH TOA | n sin A = opp/hyp | v sin A = opp/hyp = BC/AC | n a/sin A = b/sin B"),
    (SINE, "v BC = 12 × sin 35 | v = 6.882... | v = 6.88 cm (3 s.f.) | v BC = 6.88 (2 d.p.) | v BC = 6.883..."),
    (SINE, "r BC = 6.881..."),
    (DISC, "v r = 3 | v d = 6 | v C = 2πr | v A = πr² | v = π × 3² | v = 28.3 (1 d.p.)"),
    (DISC, "r A = 6π"),
    (ANGLES, "n Angles in a triangle add up to 180° | v ext. ∠ACD = ∠A + ∠B | v = 48° + 57° | v = 105°"),
    (ANGLES, "u Angles in a triangle add up to 360°"),
    (
        ISOSCELES,
        "v Given: A triangle ABC in which AB = AC | n T.P.: ∠BAD = ∠CAD | n In triangles ABD and ACD, we have"
        " | v BD = DC (D is the midpoint) …(i) | v AD is common to both triangles | v △ABD ≅ △ACD [By SSS]"
        " | v ∠BAD = ∠CAD [c.p.c.t.] | v ∠ADB = ∠ADC (each 90°) | n Hence proved.",
    ),
    (ISOSCELES, "r ∠BAD = ∠CAD (each 90°) | u The triangle is isosceles"),
    (ISOSCELES, "v ∠A + ∠B + ∠C = 180° | v In △ABD, ∠A + ∠B = 90°"),
    (PARALLELOGRAM, "v KM is a diagonal | v ∠K + ∠L = 180° (co-interior angles) | u KL is a diagonal"),
    (SIMILAR, "v AD/DB = AE/EC (B.P.T.) | v scale factor = 10/4 = 2.5 | v SF = 0.4 | u scale factor = 6/4"),
    (
        TRANSVERSAL,
        "v AB ∥ CD and GH is a transversal | v 3x + 10 = 5x - 30 (Z angles) | n Subtract 3x from both sides"
        " | v Add 30 to both sides: 40 = 2x | v 40 = 2x (+30) | v x = 20 (÷2) | v Check: 3(20)+10 = 70 ✓",
    ),
    (
        TRANSVERSAL,
        "n ∠AEG and ∠BEF are vertical angles (given) | n ∠BEF and ∠AEF form a linear pair"
        " | n ∠AEF and ∠EFD are alternate interior angles | n ∠AEG and ∠DFH are alternate exterior angles"
        " | n ∠AEG and ∠CFE are corresponding angles | n ∠BEF and ∠EFD are same-side interior angles",
    ),
    (
        TRANSVERSAL,
        "u ∠AEF and ∠EFD are vertical angles | u ∠AEF and ∠EFD are corresponding angles"
        " | u ∠AEG and ∠EFD form a linear pair | u ∠BEF and ∠EFD are alternate angles",
    ),
]


@pytest.mark.parametrize(("question", "paper"), PAPERS, ids=[paper[:40] for _, paper in PAPERS])
def test_each_line_gets_its_status(question, paper):
    letters, steps = zip(*(line.split(" ", 1) for line in paper.split(" | ")), strict=True)
    assert mark(question, *steps).statuses == [STATUSES[letter] for letter in letters]


def test_a_slip_in_a_continuation_costs_what_it_would_on_one_line():
    apart, together = mark(RIGHT, "BC = √(169 - 25)", "= 14"), mark(RIGHT, "BC = √(169 - 25) = 14")
    assert apart.steps[1].verdict.error_type == "arithmetic_slip"
    assert apart.grade.points == together.grade.points


def test_an_angle_that_the_figures_leave_unoriented_has_both_readings():
    (claim,) = read_statements("∠AEB = 40°", scene("quadrilaterals")).claims
    assert {statement.left.points for (statement,) in claim.readings} == {"AEB", "BEA"}


def test_a_given_in_new_letters_is_not_a_formula():
    assert read_statements("a + b = 180", scene("triangle")).kind == "claims"
