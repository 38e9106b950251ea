"""Bare calculations, quadratics, and numbers that are rounded or can be read in two ways."""

import pytest

from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.papers import LEGS, SEMICIRCLE, changed, findings, mark, problem

V, R, C, U = "verified", "refuted", "cascading_error", "unclear"
TRIANGLE, RIGHT = "Shape(AB,BC,CA)", "PerpendicularBetweenLine(AB,CB)"


def isosceles(apex):
    givens = f"Equal(LengthOfLine(AB),LengthOfLine(AC)) Equal(MeasureOfAngle(CAB),{apex})"
    return problem(TRIANGLE, givens, "Value(MeasureOfAngle(ABC))")


QUADRATIC = problem(
    TRIANGLE, f"{RIGHT} Equal(LengthOfLine(AB),x) Equal(LengthOfLine(BC),x+7) Equal(LengthOfLine(AC),13)", "Value(x)"
)
LARGE = problem(
    TRIANGLE, f"{RIGHT} Equal(LengthOfLine(AB),900) Equal(LengthOfLine(BC),1200)", "Value(LengthOfLine(AC))"
)
SINES = problem(
    TRIANGLE,
    "Equal(LengthOfLine(BC),7) Equal(MeasureOfAngle(CAB),40) Equal(MeasureOfAngle(ABC),65)",
    "Value(LengthOfLine(AC))",
)
LADDER = problem(
    TRIANGLE, f"{RIGHT} Equal(MeasureOfAngle(BCA),35) Equal(LengthOfLine(AC),12)", "Value(LengthOfLine(AB))"
)
EQUATION = "x² + 7x - 60 = 0"


@pytest.mark.parametrize(
    ("apex", "steps"),
    [
        (40, ["180 - 40 = 140", "140 ÷ 2 = 70", "∠ABC = 70°"]),
        (40, ["180 - 40 = 140 (angles in a triangle)", "140 ÷ 2 = 70 (base angles)", "∠ABC = 70°"]),
        (40, ["∠ABC = (180 - 40)/2"]),
        (45, ["180 - 45 = 135", "135/2 = 67.5", "∠ABC = 67.5°"]),
    ],
)
def test_calculations_from_the_givens_to_the_answer_are_working(apex, steps):
    grade = mark(isosceles(apex), *steps).grade
    assert (grade.points, grade.provisional) == (100, False)


@pytest.mark.parametrize(
    "steps",
    [
        ["180 - 40 = 140", "140 ÷ 2 = 70"],
        ["180 - 40 = 140", "∠ABC = 70°"],
        ["40 + 30 = 70", "∠ABC = 70°"],
        ["∠ABC = 70° because the teacher said"],
        ["∠ABC = 70° because all sides are equal"],
    ],
)
def test_what_may_be_working_is_left_to_the_teacher(steps):
    grade = mark(isosceles(40), *steps).grade
    assert (grade.provisional, grade.lowest, grade.highest) == (True, 0, 100)


def test_a_value_with_a_root_or_a_fraction_in_it_is_no_calculation():
    givens = f"{RIGHT} Equal(LengthOfLine(AB),6) Equal(MeasureOfAngle(BCA),45)"
    surd = mark(problem(TRIANGLE, givens, "Value(LengthOfLine(AC))", working="required"), "AC = 6√2")
    fraction = mark(changed(isosceles(45), working="required"), "∠ABC = 135/2")
    assert [(each.grade.points, each.grade.provisional) for each in (surd, fraction)] == [(33, False), (33, False)]


def test_a_copied_goal_with_an_unknown_reason_is_left_to_the_teacher():
    grade = mark(SEMICIRCLE, "∠PRQ = 90° (the windmill rule)").grade
    assert (grade.provisional, grade.lowest, grade.highest) == (True, 0, 100)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (["x = -12, x = 5", "x = 5"], [V, V]),
        (["x = 5", "x = -12"], [V, U]),
        (["x + 12 = 0", "x - 5 = 0"], [U, V]),
        (["x = (-7 - 17)/2 = -12", "x = (-7 + 17)/2 = 5"], [U, V]),
        (["x = -12"], [R]),
        (["x = -12 or x = 5", "x = -12"], [V, R]),
        (["x = 12, x = 5"], [U]),
        (["x = 12, x = 7"], [R]),
        (["(x - 12)(x - 5) = 0", "x = 5 or x = 12", "x = 5"], [U, U, V]),
        (["x² + 7x - 60 = (x - 5)(x + 11)"], [U]),
        (["x(x + 12) - 5(x + 12) = 0", "x² + 7x - 60 = (x + 12)(x - 5)", "x + 12 = 0 or x - 5 = 0"], [V] * 3),
        (["(x + 3.5)² = 72.25", "x + 3.5 = ±8.5", "x = (-7 ± √289)/2", "x = 5", "x² = 25"], [V] * 5),
    ],
)
def test_work_on_a_quadratic_is_judged_by_both_its_roots(steps, expected):
    assert mark(QUADRATIC, EQUATION, *steps).statuses == [V, *expected]


@pytest.mark.parametrize(
    ("question", "steps"),
    [
        (LARGE, ["AC² = 900² + 1200²", "AC = 1,500"]),
        (LEGS, ["AC² = 65", "AC = 8.06225..."]),
        (LEGS, ["AC² = 65", "AC = 8.06225... ≈ 8.1"]),
    ],
)
def test_an_answer_with_two_readings_reaches_the_goal(question, steps):
    grade = mark(question, *steps).grade
    assert (grade.points, grade.goal_reached) == (100, True)
    assert not faults(question, steps)


def test_a_comma_in_a_wrong_answer_costs_nothing_more():
    plain, grouped = (mark(LARGE, "AC² = 900² + 1200²", f"AC = {value}").grade for value in ("1600", "1,600"))
    assert grouped.points == plain.points == 80


def test_both_signs_of_a_root_are_no_answer():
    assert not mark(LEGS, "AC² = 65", "AC = ±√65").grade.goal_reached


@pytest.mark.parametrize(
    ("question", "steps", "expected"),
    [
        (SINES, ["AC × 0.643 = 7 × 0.906", "0.643AC = 6.342", "AC = 9.86"], [V, V, V]),
        (SINES, ["0.64 AC = 6.34", "AC = 9.91"], [V, V]),
        (SINES, ["AC/0.906 = 10.890"], [V]),
        (SINES, ["AC × 0.642 = 7 × 0.906", "AC = 9.88"], [U, U]),
        (SINES, ["AC × 0.766 = 7 × 0.906", "AC = 8.28"], [R, C]),
        (SINES, ["AC × 0.643 = 7 × 0.906", "AC = 9.5"], [V, R]),
        (LEGS, ["2.5 × AB = 10.1"], [R]),
        (LADDER, ["sin 35° = 0.573", "AB = 6.876"], [U, U]),
        (LADDER, ["sin 35° = 0.562", "AB = 6.744"], [R, C]),
        (LADDER, ["sin 35° = 0.562", "AB = 6.5"], [R, R]),
        (LEGS, ["AC - AB - 4 ≈ 0", "AC = 8"], [V, V]),
        (LEGS, ["AC - AB - 4 ≈ 0", "10·AC = 80"], [V, V]),
        (LEGS, ["AC + 100 ≈ 108", "AC = 8"], [V, V]),
        (LEGS, ["AC ≈ 8.1", "AC - BC = 1.1"], [V, V]),
    ],
)
def test_rounded_constants_are_allowed_for_and_pass_the_audit(question, steps, expected):
    assert mark(question, *steps).statuses == expected
    assert not faults(question, steps)


def halved(length):
    givens = f"Equal(LengthOfLine(AB),{length}) IsMidpointOfLine(M,AB)"
    return problem("Shape(AM,MC,CA) Shape(MB,BC,CM) Collinear(AMB)", givens, "Value(LengthOfLine(AM))")


@pytest.mark.parametrize(
    ("question", "steps", "expected"),
    [
        (halved(6.49), ["AM = 6.49/2 = 3.24 (2 d.p.)"], [R]),
        (halved(6.49), ["AM = 6.49/2 = 3.25 (2 d.p.)"], [V]),
        (halved(6.49), ["AM = 3.245 ≈ 3.24"], [R]),
        (halved(6.49), ["3.24 ≈ AM"], [R]),
        (halved(6.49), ["-AM ≈ -3.25", "-AM ≈ -3.24"], [V, R]),
        (halved(6.49), ["AM = 3.24"], [U]),
        (halved(6.49), ["AM = 3.2"], [V]),
        (halved(13), ["AM ≈ 7", "AM ≈ 6"], [V, R]),
        (halved(3.3), ["AM = 1.6"], [R]),
        # Here 3.245 is itself a rounding, of 3.2446….
        (halved("sqrt(42.11)"), ["AM = 3.245 = 3.24"], [V]),
        (halved("sqrt(42.11)"), ["AB ≈ 6.49", "AM = 6.49/2 = 3.24"], [V, V]),
        (LARGE, ["AC² = 2250001", "AC = √2250001"], [R, C]),
        (LARGE, ["AC = 1500.1"], [R]),
        (LARGE, ["AC² = AB² + BC² + 1"], [U]),
        (LARGE, ["AC = 900 × 1.6667"], [U]),
        (LARGE, ["AC/1.6667 = 900"], [U]),
        (LADDER, ["AB = 6.8832"], [U]),
    ],
)
def test_ties_round_up_and_near_misses_are_misses(question, steps, expected):
    marks = mark(question, *steps)
    assert marks.statuses == expected
    assert not any("holds in the figures" in step.finding.explanation for step in marks.steps)
    assert not faults(question, steps)


@pytest.mark.parametrize(
    ("working", "expected", "is_answered"),
    [
        ("50 + 2∠B = 180 or 2∠B = 130 or ∠B = 130/2 or ∠B = 65°", V, True),
        ("50 + ∠B + ∠B = 180 or 50 + 2∠B = 180 or, ∠B = 65°", V, True),
        ("2∠B = 130 or ∠B = 130/2 or 65°", V, True),
        ("50 + 2∠B = 180 or 2∠B = 120 or ∠B = 60°", R, True),
        ("50 + ∠B + ∠B = 180 or 50 + 3∠B = 180", U, False),
        ("∠B = 130/2 or ∠B = 60°", U, False),
        ("50 + 2∠B = 180, so 2∠B = 130 or ∠B = 50°", U, False),
        ("∠B = 65° or ∠B = 50°", V, False),
    ],
)
def test_or_joins_the_links_of_working_unless_it_offers_a_choice(working, expected, is_answered):
    steps = ["∠B = ∠C", "∠A + ∠B + ∠C = 180°", working]
    marks = mark(isosceles(50), *steps)
    assert (marks.statuses[-1], 3 in marks.coverage.reaches_goal) == (expected, is_answered)
    assert not faults(isosceles(50), steps)


def test_the_audit_lets_no_rounding_excuse_a_far_value():
    first, second = findings(LEGS, ["AC - AB - 4 ≈ 0", "AC = 8"])[1:-1]
    steps = [Step(text="AC - AB - 4 ≈ 0"), Step(text="AC = 9")]
    found = recheck(LEGS, steps, [first, changed(second, true_claims=("AC = 9",))], Library.built_in())
    assert found == ["step 2: its evidence doesn't establish AC = 9"]


def faults(question, steps):
    found = findings(question, steps)[1:-1]
    return recheck(question, [Step(text=text) for text in steps], found, Library.built_in())


@pytest.mark.parametrize("givens", [["AB = 900", "BC = 1200"], ["AB = 900", "AB ⊥ BC"]])
def test_restated_givens_are_no_working_on_one_line_or_on_several(givens):
    for steps in (givens, [" and ".join(givens)]):
        assert mark(LARGE, *steps).grade.points == 0
        assert mark(LARGE, *steps, "AC = 1600").grade.points == 0
