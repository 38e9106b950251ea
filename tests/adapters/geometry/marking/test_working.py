"""Working earns the goal only where it leads there."""

import pytest

from tests.adapters.geometry.marking.test_handwriting import KITE, PARALLELS, drawn
from tests.adapters.geometry.papers import changed, mark

DIAGONALS = drawn(
    "A:0,0 B:6,0 C:8,3 D:2,3 O:4,1.5", "AB BC CD DA AC BD", "ABCD is a parallelogram", "Prove that AO = OC"
)
RHOMBUS = drawn(
    "A:-4,0 B:0,-3 C:4,0 D:0,3 O:0,0",
    "AB BC CD DA AC BD",
    "ABCD is a rhombus; AC = 16; BD = 12",
    "Find the perimeter of ABCD",
)
CROSSED = changed(PARALLELS, givens=("∠EGB + ∠DHF = 180°",), goal="Prove that AB ∥ CD")
BISECTED = drawn("A:2,4 B:0,0 C:4,0 D:2,0", "AB AC BC AD", "AB = AC; AD bisects ∠BAC", "Prove that AD ⊥ BC")


@pytest.mark.parametrize(
    ("question", "paper"),
    [
        (DIAGONALS, "AB = CD ;; AO = OC"),
        (DIAGONALS, "∠ABC = ∠ADC ;; AO = OC"),
        (KITE, "AC ⊥ BD ;; ∠ABC = ∠ADC"),
        (BISECTED, "∠B = ∠C ;; AD ⊥ BC"),
        (RHOMBUS, "16 + 12 = 28 ;; 28 + 12 = 40 ;; Perimeter = 40"),
        (RHOMBUS, "Perimeter = 16 + 12 + 12 = 40"),
    ],
)
def test_working_that_seems_not_to_lead_to_the_goal_is_left_to_the_teacher(question, paper):
    grade = mark(question, *paper.split(" ;; ")).grade
    assert (grade.provisional, grade.goal_reached, grade.highest) == (True, False, 100)
    assert grade.points < 50


def test_working_on_another_road_than_ours_gets_no_final_low_mark():
    grade = mark(DIAGONALS, "AB = CD", "∠OAB = ∠OCD", "∠OBA = ∠ODC", "AO = OC").grade
    assert (grade.provisional, grade.highest) == (True, 100)


@pytest.mark.parametrize(
    ("question", "paper"),
    [
        (DIAGONALS, "△AOB ≅ △COD (ASA) ;; AO = OC"),
        (CROSSED, "∠DHF + ∠GHD = 180° ;; ∠EGB = ∠GHD ;; AB ∥ CD"),
        (BISECTED, "△ABD ≅ △ACD (SAS) ;; AD ⊥ BC"),
        (RHOMBUS, "16 ÷ 2 = 8 ;; 12 ÷ 2 = 6 ;; 8² + 6² = 100 ;; √100 = 10 ;; 4 × 10 = 40 ;; Perimeter = 40"),
        (RHOMBUS, "Perimeter = 4 × 10 = 40"),
        (PARALLELS, "32 ÷ 2 = 16 ;; 5 × 16 - 22 = 58 ;; 180 - 58 = 122 ;; ∠GHC = 122°"),
    ],
)
def test_working_on_any_road_to_the_goal_earns_it(question, paper):
    grade = mark(question, *paper.split(" ;; ")).grade
    assert (grade.points, grade.provisional, grade.goal_reached) == (100, False, True)


def test_a_given_in_other_words_is_hardly_any_of_the_way():
    assert mark(BISECTED, "∠BAD = ∠CAD", "AD ⊥ BC").grade.points < 10


def test_a_circular_test_is_charged_once():
    marks = mark(DIAGONALS, "AB = CD", "∠AOB = ∠COD", "△AOB ≅ △COD (SAS)", "AO = OC (CPCTC)")
    assert marks.statuses[2:] == ["unjustified", "verified"]
    assert (len(marks.grade.deductions), marks.grade.points, marks.grade.highest) == (1, 17, 17)
    assert "rests on step 3" in marks.steps[3].verdict.reason
