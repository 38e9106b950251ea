import gc

import pytest

from prooftrail.adapters.geometry.checker import GeometryChecker
from prooftrail.adapters.geometry.deduction.setting import Setting
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.papers import ANGLES, LADDER, LEGS, as_labelled, changed, mark, problem

SIDES = problem(
    "Shape(AB,BC,CA)",
    "Equal(MeasureOfAngle(CAB),48) Equal(MeasureOfAngle(ABC),57) Equal(LengthOfLine(BC),6)",
    "Value(LengthOfLine(AB))",
)
CUT = problem(
    "Shape(AD,DE,EA) Shape(DB,BC,CE,ED) Collinear(ADB) Collinear(AEC)",
    "Equal(LengthOfLine(AD),2) Equal(LengthOfLine(DB),4) Equal(LengthOfLine(AE),3) Equal(LengthOfLine(AC),10)",
    "Value(LengthOfLine(EC))",
)
KITE = problem(
    "Shape(AB,BC,CA) Shape(AC,CD,DA)",
    "Equal(LengthOfLine(AB),3) Equal(LengthOfLine(BC),4) Equal(LengthOfLine(AD),5) "
    "Equal(MeasureOfAngle(ABC),100) Equal(MeasureOfAngle(CDA),70)",
    "Value(MeasureOfAngle(ACD))",
)
PAIR = problem(
    "Shape(AB,BC,CA) Shape(DE,EF,FD)",
    "Equal(Div(LengthOfLine(AB),LengthOfLine(DE)),Div(LengthOfLine(AC),LengthOfLine(DF))) "
    "Equal(MeasureOfAngle(CAB),50) Equal(MeasureOfAngle(FDE),60)",
    "Value(MeasureOfAngle(CAB))",
)


@pytest.mark.parametrize(
    ("posed", "paper"),
    [
        (ANGLES, "r ∠BCA = 71° ;; c ∠ACD = 109°"),
        (ANGLES, "r ∠BCA = 71° ;; r ∠ACD = 113°"),
        (LADDER, "r ∠ABC = 74° ;; r ∠ADB = 13° ;; c ∠BDE = 37°"),
        # The wrong value meets the premise of a theorem that doesn't apply in the figure.
        (SIDES, "r ∠BCA = 48° ;; c AB = 6"),
        (SIDES, "r ∠BCA = 49° ;; r AB = 6"),
        (SIDES, "r AB = 6 ;; c ∠BCA = 48°"),
        (CUT, "r EC = 6 ;; c DE ∥ BC"),
        (CUT, "r EC = 5 ;; r DE ∥ BC"),
        (CUT, "r AD/DB = AE/EC ;; c DE ∥ BC"),
        # From an angle to an angle by way of lengths, and a given ratio beside a wrong length.
        (KITE, "r ∠ABC = 90° ;; c ∠ACD = 70°"),
        (PAIR, "r AB = 6 ;; r ∠FDE = 50° ;; c △ABC ∼ △DEF"),
        # Trigonometry, from an angle to a length and back.
        (LEGS, "r ∠CAB = 45° ;; c AC = 4√2"),
        (LEGS, "r AC = 8 ;; c ∠CAB = 60°"),
    ],
)
def test_a_wrong_value_is_followed_through_and_a_fresh_one_is_not(posed, paper):
    found, expected = as_labelled(posed, paper)
    assert found == expected


def test_a_true_claim_between_two_wrong_ones_is_used_for_the_second():
    paper = "r ∠ABC = 74° ;; r ∠ADB = 13° ;; v ∠BDE = ∠DBC (alternate angles) ;; r ∠DBC = 23° ;; c ∠BDE = 23°"
    found, expected = as_labelled(LADDER, paper)
    assert found == expected


def test_a_page_of_unrelated_wrong_angles_fits_in_the_budget():
    angles = ("ABC", "BDE", "DBC", "AED", "BDC", "EBD", "ADB")
    marks = mark(LADDER, *(f"∠{angles[n % 7]} = {2 + 2 * n}°" for n in range(17)))
    assert set(marks.statuses) <= {"refuted", "cascading_error"}


def test_a_dropped_problem_is_freed_without_the_collector():
    def settings():
        return sum(type(each) is Setting for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before, checker = settings(), GeometryChecker(Library.built_in())
        steps = [Step(text="∠BCA = 71°"), Step(text="∠ACD = 113°")]
        list(checker.check(changed(ANGLES, problem_id="dropped"), steps, max_skipped=3))
        assert settings() > before
        del checker
        assert settings() == before
    finally:
        gc.enable()
