import pytest

from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.papers import (
    ANGLES,
    DISC,
    LADDER,
    LEGS,
    PARALLELOGRAM,
    SEMICIRCLE,
    changed,
    findings,
    mark,
    problem,
)

V, N, J, R, C, U = "verified", "noted", "unjustified", "refuted", "cascading_error", "unclear"
NO_SHORTCUT = changed(SEMICIRCLE, forbidden_theorems=("angle in a semicircle",))
WITH_REASONS = changed(PARALLELOGRAM, reasons="required")
TWO_ROOTS = problem("Shape(AB,BC,CA)", "Equal(LengthOfLine(AB),x) Equation(x**2-9*x+20)", "Value(x)")
AMBIGUOUS = problem(
    "Shape(AB,BC,CA)",
    "Equal(MeasureOfAngle(CAB),30) Equal(LengthOfLine(BC),6) Equal(LengthOfLine(AB),10)",
    "Value(MeasureOfAngle(BCA))",
)
BOW_TIE = problem(
    "Shape(AB,BM,MA) Shape(MC,CD,DM) Collinear(AMC) Collinear(BMD)",
    "Equal(LengthOfLine(AM),LengthOfLine(MC)) Equal(LengthOfLine(BM),LengthOfLine(MD))",
    "Equal(LengthOfLine(AB),LengthOfLine(CD))",
)
VAST = changed(LEGS, text_cdl=(LEGS.text_cdl[0], "Equal(LengthOfLine(AB),40000)", "Equal(LengthOfLine(BC),70000)"))
# The two triangles of the ambiguous case coincide here, so its figures are less precise than usual.
DOUBLE_ROOT = changed(AMBIGUOUS, text_cdl=tuple(given.replace(",6)", ",5)") for given in AMBIGUOUS.text_cdl))
OPENING = [
    "MP = MR = MQ (radii)",
    "△PMR is isosceles",
    "∠MPR = ∠MRP (base angles)",
    "∠MQR = ∠MRQ (base angles)",
    "Let ∠MPR = a, ∠MQR = b",
]

CASES = {
    "a whole proof": (SEMICIRCLE, [*OPENING, "2a + 2b = 180° (angle sum)", "∠PRQ = a + b = 90°"], [V] * 7),
    "a wrong central angle carries on": (SEMICIRCLE, [*OPENING, "∠PMQ = 100°", "∠PRQ = a + b = 50°"], [*[V] * 5, R, C]),
    "true in one figure only": (SEMICIRCLE, ["MP = PR"], [R]),
    "supplementary is not equal": (SEMICIRCLE, ["∠PMR = ∠QMR"], [R]),
    "the wrong reason": (SEMICIRCLE, ["MP = MR", "∠MPR = ∠MRP (alternate angles)"], [V, J]),
    "a reason that we don't know": (SEMICIRCLE, ["∠MPR = ∠MRP (the windmill rule)"], [V]),
    "a Let can't assume": (SEMICIRCLE, ["Let ∠MPR = 30°"], [R]),
    "a Let that reuses a name claims equality": (SEMICIRCLE, ["Let ∠MPR = θ", "Let ∠MQR = θ"], [V, R]),
    "a letter that names nothing": (LEGS, ["y = 3"], [U]),
    "a choice of scale and what rests on it": (SEMICIRCLE, ["Let MP = 1", "PQ = 2"], ["noted", V]),
    "a supposition and what rests on it": (PARALLELOGRAM, ["Suppose KL = LM", "∠LKM = ∠LMK"], [U, V]),
    "a point that isn't there": (SEMICIRCLE, ["MZ = MP"], [U]),
    "code stays text": (SEMICIRCLE, ["MP = exit()", "MP = 9^9^9^9"], [U, U]),
    "a forbidden theorem": (NO_SHORTCUT, ["∠PRQ = 90° (angle in a semicircle)"], [J]),
    "a forbidden theorem bridges nothing": (changed(NO_SHORTCUT, max_skipped_theorems=0), ["∠PRQ = 90°"], [J]),
    "one of two roots": (TWO_ROOTS, ["x = 4"], [U]),
    "rounded rightly": (LEGS, ["AC² = 4² + 7² = 65 (Pythagoras)", "AC = √65", "AC ≈ 8.06", "AC ≈ 8"], [V] * 4),
    "rounded wrongly": (LEGS, ["AC² = 65", "AC = 8.2"], [V, R]),
    "an integer is exact": (LEGS, ["AC = 8"], [R]),
    "rounding is carried": (LEGS, ["AC ≈ 8.1", "perimeter of △ABC = 19.1", "10·AC = 81"], [V, V, V]),
    "rounding is not stored": (LEGS, ["AC ≈ 8.1", "AC² = 65"], [V, V]),
    "decimals in a calculation are exact": (LEGS, ["BC = 2.4 × 3"], [R]),
    "3.14 for π": (DISC, ["area of ⊙O = 3.14 × 3² = 28.26", "area of ⊙O = 28.26"], [V, V]),
    "a slip and its follow-through": (LEGS, ["AC² = 16 + 49 = 64", "AC = 8"], [R, C]),
    "two separate errors": (ANGLES, ["∠CAB + ∠ABC = 115°", "∠ACB = 71°"], [R, R]),
    "follow-through with the working missing": (LADDER, ["∠ABC = 80°", "∠BDE = 40°"], [R, C]),
    "a wrong equation carries on": (ANGLES, ["∠CAB + ∠ABC + ∠ACB = 200°", "∠ACB = 95°", "∠ACD = 85°"], [R, C, C]),
    "a wrong premise fires a theorem": (PARALLELOGRAM, ["KL = LM", "∠LKM = ∠LMK (base angles)"], [R, C]),
    "a true step after a wrong one": (ANGLES, ["∠ACB = 70°", "∠ACD = 105° (exterior angle)"], [R, V]),
    "congruence in order": (
        PARALLELOGRAM,
        ["KL ≅ MN", "LM ≅ NK", "KM ≅ KM (common side)", "△KLM ≅ △MNK (SSS)", "∠L ≅ ∠N (CPCTC)"],
        [V] * 5,
    ),
    "congruence out of order": (PARALLELOGRAM, ["△KLM ≅ △KNM (SSS)"], [R]),
    "reasons required": (WITH_REASONS, ["KL = MN", "LM = KN (opposite sides of a parallelogram)"], [J, V]),
    "not given, though called so": (PARALLELOGRAM, ["∠L = ∠N (given)"], [J]),
    "called given, and a property of the given": (PARALLELOGRAM, ["KL = MN (given)"], [V]),
    "remarks and givens": (LEGS, ["We need to find AC.", "A B ⟂ B C (given)", "Since AB = 4, AC = √65 cm"], [N, V, V]),
    "a leap": (changed(LADDER, max_skipped_theorems=1), ["∠BDE = 35°"], [J]),
    "a leap after an unclear step": (changed(LADDER, max_skipped_theorems=1), ["AZ = 3", "∠BDE = 35°"], [U, U]),
    "a chain's wrong value is no rounding": (LEGS, ["AC = 7 + 4 = 11", "perimeter of △ABC = 22"], [R, C]),
    "a chain's wrong value is carried as rounded": (LEGS, ["AC = √33 = 5.7", "perimeter of △ABC = 16.7"], [R, C]),
    "a slip on a line of its own": (ANGLES, ["48 + 57 = 115", "∠ACD = 115°", "∠ACB = 65°"], [R, C, C]),
    "either of two configurations": (AMBIGUOUS, ["sin C = 5/6", "∠C = 56.4°", "∠C = 123.6°", "∠C = 80°"], [V, U, U, R]),
    "segments that aren't drawn": (
        BOW_TIE,
        ["ABCD is a parallelogram (diagonals bisect each other)", "AD = BC"],
        [V, V],
    ),
    "a circular step": (SEMICIRCLE, ["PR² + RQ² = PQ² (Pythagoras)"], [J]),
    "a fallacy": (BOW_TIE, ["△AMB ≅ △CMD (SSA)"], [J]),
    "a theorem that plays no part": (LEGS, ["tan A = 7/4 (Pythagoras)"], [J]),
    "a rounded given": (changed(LEGS, image_cdl=("Equal(LengthOfLine(AC),8.06)",)), ["AC = √65"], [V]),
    "a chain's ends are not equal across an inequality": (LEGS, ["AC = √65 < AB + BC = 11", "AC = 11"], [V, R]),
    "a false alternative is not shown": (LEGS, ["AC = 4 or AB = 4", "AC = 4"], [V, R]),
    "nor is one with another sign": (LEGS, ["AC = 9 or AC < 9", "AC = 9"], [V, R]),
    "a false sum beside a true alternative": (LEGS, ["3 = 4 or AB = 4"], [V]),
    "neighbouring roundings differ": (LEGS, ["8.1 = 8.2", "AC ≈ 8 ≈ 9", "AC ≈ 8.06 ≈ 8.1 ≈ 8"], [R, R, V]),
    "a rounding is not undone": (LEGS, ["AC ≈ 8 ≈ 8.4", "AC ≈ 8 ≈ 42/5", "AC = 8.06 = √65"], [U, U, V]),
    "an inequality is not rounded": (LEGS, ["√3 < 1.73", "√2 ≠ √2", "π < 3.14", "π > 3.14"], [R, R, R, V]),
    "a coarse rounding excuses no far value": (LEGS, ["sin A ≈ 1", "∠A = 90°", "AC/100 ≈ 0", "AC = 0"], [V, U, V, U]),
    "rounding is carried into a formula": (LEGS, ["AC ≈ 8", "sin A = BC/8", "sin A = BC/9"], [V, U, R]),
    "a rounded constant may be carried": (LEGS, ["√65 ≈ 8.1", "10·AC = 81", "10·AC = 84"], [V, U, R]),
    "a rough π on the left": (DISC, ["22/7 = π", "28.26 = 9π"], [V, V]),
    "22/7 in a formula is no error": (DISC, ["area of ⊙O = 22/7 × OA²", "area of ⊙O = 3 × OA²"], [U, R]),
    "a rough π after a wrong step": (DISC, ["OB = 4", Step(text="area of ⊙O = 28.26", depends_on=[1])], [R, J]),
    "large terms that cancel": (VAST, ["AC² - AB² - BC² = 0", "AC² - AB² + BC² = 0"], [V, R]),
    "an imprecise figure refutes nothing true": (DOUBLE_ROOT, ["∠C - 90° = 0", "AC² + BC² - AB² = 0"], [V, V]),
    "CDL": (
        SEMICIRCLE,
        [
            Step(claim_cdl=["Equal(LengthOfLine(MP),LengthOfLine(MR))"], theorem_name="radius_equal"),
            Step(claim_cdl=["IsoscelesTriangle(P,M,R)"], theorem_name="isosceles_definition", depends_on=[1]),
            Step(claim_cdl=["Equal(MeasureOfAngle(PMQ),70)"], depends_on=[2]),
            Step(claim_cdl=["Equal(MeasureOfAngle(PRQ),11)"], depends_on=[3]),
        ],
        [V, V, R, C],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_statuses(name):
    question, steps, expected = CASES[name]
    assert mark(question, *steps).statuses == expected


def test_a_refutation_reads_as_a_teacher_would_write_it():
    [step] = mark(SEMICIRCLE, "∠PMQ = 90°").steps
    assert step.verdict.reason == "∠PMQ is 180°, not 90°: P, M and Q lie on one line."
    assert step.finding.evidence.kind == "counterexample"


def test_a_slip_costs_less_than_a_wrong_conclusion():
    assert mark(LEGS, "AC² = 16 + 49 = 64", "AC = 8").grade.points == 80
    assert mark(LEGS, "AC² = 49 - 16", "AC = √33").grade.points == 0


def test_a_verified_step_keeps_its_theorem_and_premises():
    derivation = mark(LEGS, "AC = √65").steps[0].finding.evidence.derivation
    [pythagoras] = [line for line in derivation if line.theorem and "Pythagor" in line.theorem]
    assert [derivation[i].text for i in pythagoras.premises] == ["∠ABC = 90°"]
    assert derivation[-1].text == "AC = √65"


@pytest.mark.parametrize(
    "lazy", [[], ["∠BDE = 33°"], ["AB = AC", "∠A = 40°", "ED ∥ BC"], ["AB = AC", "∠A = 40°", "∠BDE = 33°"]]
)
def test_honest_half_work_beats_no_work(lazy):
    half = mark(LADDER, "∠ABC = ∠ACB (base angles)", "∠ABC = 70° (angle sum)")
    assert mark(LADDER, *lazy).grade.points == 0
    assert 30 < half.grade.points < 90
    assert not half.grade.goal_reached


@pytest.mark.parametrize("copied", [["∠PRQ = 90°"], ["PQ is a diameter", "∠PRQ = 90°"], ["∠PRQ = 90° (SAS)"]])
def test_a_copied_goal_earns_nothing(copied):
    assert mark(SEMICIRCLE, *copied).grade.points == 0


@pytest.mark.parametrize(
    ("question", "steps"),
    [
        (SEMICIRCLE, ["∠PRQ = 90°", "∠PRQ = 90°"]),
        (SEMICIRCLE, ["∠PRQ = 90° because ∠PRQ = 90°"]),
        (SEMICIRCLE, ["PR² + RQ² = PQ² (Pythagoras)", "∠PRQ = 90° (converse of Pythagoras)"]),
        (NO_SHORTCUT, ["∠PRQ = 90° (given)", "PR ⟂ RQ", "∠PRQ = 90°"]),
        (BOW_TIE, ["AB = CD (given)", "AB = CD"]),
    ],
)
def test_a_circular_proof_earns_nothing(question, steps):
    assert mark(question, *steps).grade.points == 0


def test_a_sound_plan_with_wrong_reasons_loses_points_for_each():
    assert mark(BOW_TIE, "AB = CD (given)", "△AMB ≅ △CMD (SSS)", "AB = CD (CPCTC)").statuses == [J, J, V]


def test_the_goal_as_a_heading_costs_nothing():
    assert mark(BOW_TIE, "AB = CD", "△AMB ≅ △CMD (SAS)", "AB = CD (CPCTC)").grade.points == 100


def test_half_of_a_longer_road_than_ours_counts():
    points = [mark(SEMICIRCLE, *OPENING[:steps]).grade.points for steps in (0, 4)]
    assert points[0] == 0 < points[1] < 90


def test_a_step_without_a_reason_is_put_down_to_the_theorem_that_concludes_it():
    [step] = mark(SEMICIRCLE, "∠MPR = ∠MRP").steps
    assert step.finding.skipped == ("Base angles of an isosceles triangle",)


def test_a_value_for_the_students_own_letter_answers_the_question():
    assert mark(LEGS, "Let x = AC", "x² = 16 + 49 (Pythagoras)", "x = √65").grade.points == 100


@pytest.mark.parametrize(
    ("question", "steps"),
    [
        (BOW_TIE, ["AB = 2CD"]),
        (LADDER, ["∠ABC = 90°", "∠BDE = 35°"]),
        (LEGS, ["AC = 1 + 1", "AC = 2"]),
        (LEGS, ["AC = √65 or AC = 9"]),
        (LEGS, ["AC = 4 or AB = 4"]),
    ],
)
def test_lines_that_are_no_working_earn_nothing(question, steps):
    assert mark(question, *steps).grade.points == 0


def test_a_goal_with_its_reason_is_a_proof():
    assert mark(SEMICIRCLE, "PR ⟂ QR (angle in a semicircle)").grade.points == 100


def test_a_missing_given_is_the_teachers_problem():
    marks = mark(changed(LEGS, text_cdl=LEGS.text_cdl[1:]), "AC = √65", "AC = 12")
    assert "lack a given" in marks.problem.warnings[0]
    assert marks.statuses == [U, R]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"text_cdl": ("Equal(LengthOfLine(AB),",)}, "text_cdl"),
        ({"text_cdl": ("Wobbly(ABC)",)}, "Wobbly"),
        ({"text_cdl": ("Equal(LengthOfLine(AZ),3)",)}, "Z"),
        ({"text_cdl": (*LEGS.text_cdl, "Equal(LengthOfLine(AC),9)")}, "contradict"),
        ({"text_cdl": ("Equal(LengthOfLine(AB),9**9**9**9)",)}, "large"),
        ({"text_cdl": (*LEGS.text_cdl[1:], "Equal(LengthOfLine(AC),12)")}, "contradict"),
        ({"forbidden_theorems": ("the windmill rule",)}, "forbidden_theorems"),
    ],
)
def test_a_bad_problem_is_refused_with_its_cause(change, cause):
    [finding] = findings(changed(LEGS, **change), ["AB = 4"])
    assert cause in finding.refused


def test_a_step_that_overran_is_passed_over():
    _, first, second, _ = findings(LEGS, ["AB = 4", "BC = 7"], overran={1})
    assert (first.truth, first.timed_out, second.truth) == ("unknown", True, "true")
