"""Published solutions describe what they could name. Each wording is read, and is not verified where it is false."""

import pytest

from tests.adapters.geometry.marking.test_textbook_steps import drawn
from tests.adapters.geometry.papers import mark

ROOF = drawn("P0,4 Q-3,0 R3,0 S0,0", "PQ QR RP PS", "PQ = 10; PR = 10; QR = 12; PS ⊥ QR", "Find the area of △PQR")
NEST = drawn("A0,6 B-4,0 C5,0 D-1.6,3.6 E2,3.6", "AB BC CA DE", "DE ∥ BC; AD = 4; DB = 6; [ADE] = 8", "Find [DBCE]")
SET_SQUARE = drawn("A0,0 B6,0 C0,3.46", "AB BC CA", "∠A = 90°; ∠B = 30°; BC = 12", "Find AB")
KEEL = drawn("A0,0 B10,0 C7,4 D2,4 O4.67,2.67", "AB BC CD DA AC BD", "AB ∥ DC", "Prove that OA/OC = OB/OD")
FORK = drawn("A0,5 B-3,0 C4,0 I0.2,1.8", "AB BC CA BI CI", "BI bisects ∠ABC; CI bisects ∠ACB; ∠A = 70°", "Find ∠BIC")
ALIKE = "△ADE ∼ △ABC, so "


@pytest.mark.parametrize(
    ("problem", "wording", "right", "wrong"),
    [
        (NEST, "AD is {} of AB", "two-fifths", "three fifths"),
        (NEST, "D lies two fifths of the way from {}", "A to B", "B to A"),
        (NEST, ALIKE + "the {} triangle has area 50", "larger", "smaller"),
        (NEST, ALIKE + "the ratio of their areas is {}", "4/25", "2/5"),
        (NEST, ALIKE + "the ratio of their {} is AD/AB = 2/5", "corresponding sides", "areas"),
        (NEST, ALIKE + "their corresponding sides are {}", "proportional", "equal"),
        (NEST, "Side DE corresponds to side {}", "BC", "AC"),
        (NEST, "The area of △ADE is {} that of △ABC", "0.16 times", "half"),
        (ROOF, "△PQS has legs 6 and 8, so its area is {}", "24", "30"),
        (ROOF, "△PQS is a right triangle with area {}", "24", "48"),
        (ROOF, "The two small triangles each have area {}", "24", "48"),
        (ROOF, "PS divides △PQR into two {} triangles", "congruent right", "isosceles"),
        (ROOF, "△PQR is made up of two triangles: PQS and {}", "PRS", "PQR"),
        (ROOF, "Two of the regions (PQS and {}) are right triangles", "PRS", "PQR"),
        (ROOF, "The other leg, PS, has length {}", "8", "6"),
        (ROOF, "Triangle PQS has base QS of length {} and height PS of length 8", "6", "12"),
        (ROOF, "PQ is the hypotenuse of △PQS, whose legs are 6 and {}", "8", "10"),
        (ROOF, "Since QR is twice QS, the area of △PQR is twice the area of △PQS, or {}", "48", "12"),
        (SET_SQUARE, "The {} leg is √3 times the shorter leg, so AB = 6√3", "longer", "shorter"),
        (SET_SQUARE, "The side opposite the {} angle is 6", "30°", "60°"),
        (SET_SQUARE, "The sides of △ABC are in the ratio {}", "1:√3:2", "3:4:5"),
        (SET_SQUARE, "The {} angle is 30°", "smallest", "largest"),
        (SET_SQUARE, "The third angle measures {}", "60°", "30°"),
        (SET_SQUARE, "Triangle ABC has a total angle measure of {}", "180°", "360°"),
        (SET_SQUARE, "The sum of the angles in a {} is 180(5 - 2) = 540°", "pentagon", "hexagon"),
        (KEEL, "AB ∥ DC, and its diagonals AC and BD intersect at {}", "O", "A"),
        (FORK, "The bisectors of ∠B and ∠C meet at {}", "I", "A"),
    ],
)
def test_a_description_is_read_and_can_fail(problem, wording, right, wrong):
    assert mark(problem, wording.format(right)).statuses[0] in ("verified", "unjustified", "noted")
    assert mark(problem, wording.format(wrong)).statuses[0] in ("refuted", "unclear")


@pytest.mark.parametrize(
    "line",
    [
        "Triangle PQR is divided into two regions.",
        "Ray SP stands on line QR.",
        "Let x = the measure of an angle.",
        "Let PQ be the ladder and PS be the wall.",
        "For any triangle with sides a, b and c, and angle C opposite side c: c² = a² + b² - 2ab cos C",
    ],
)
def test_narration_claims_nothing(line):
    assert mark(ROOF, line).statuses == ["noted"]


def test_each_one_is_no_number():
    assert mark(FORK, "So each one is 55°").statuses == ["unclear"]


def test_the_root_that_is_kept_is_the_answer():
    marks = mark(SET_SQUARE, "AB² = 12² - 6² (Pythagoras)", "AB = ±√108", "= 6√3")
    assert marks.coverage.reaches_goal == (3,)


def test_a_books_number_leaves_the_reason_to_the_words_before_it():
    problem = drawn("A0,6 B-4,0 C5,0 D-2,3 E2.5,3", "AB BC CA DE", "AD/DB = AE/EC", "Prove that DE ∥ BC")
    steps = "AD/DB = AE/EC (given)", "By the converse of the basic proportionality theorem,", "DE ∥ BC (Theorem 6.2)"
    assert mark(problem, *steps).steps[-1].finding.citation == "fits"
    assert mark(problem, *steps[::2]).steps[-1].finding.citation == "unrecognised"
