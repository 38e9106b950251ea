"""Angles that only the paper numbers."""

import pytest

from tests.adapters.geometry.marking.test_textbook_steps import drawn
from tests.adapters.geometry.papers import mark

SLANTED = drawn("K0,0 L6,0 M8,4 N2,4", "KL LM MN NK KM", "KL ∥ NM; KN ∥ LM", "Prove that KL = MN")
FAN = drawn("P0,5 Q-3,0 R4,0 S0,0", "PQ QR RP PS", "PS ⊥ QR; ∠Q = 50°; ∠R = 60°", "Find ∠QPR")
WHEEL = drawn("O0,0 A-4,-3 B4,-3 C0,-5", "OA OB AC BC", "∠ACB = 125°", "Find ∠AOB", "A")


def readings(problem, *steps):
    return [(step.verdict.status, step.finding.read_as) for step in mark(problem, *steps).steps]


def test_the_reason_says_which_angles_are_meant():
    assert readings(SLANTED, "∠K1 = ∠M1 (alt. angles, KN ∥ LM)", "∠K2 = ∠M2 (alt. angles)") == [
        ("verified", "∠NKM = ∠LMK; KN ∥ LM"),
        ("verified", "∠MKL = ∠KMN"),
    ]


def test_numbers_with_no_vertex_are_read_where_the_reasons_leave_one_way():
    steps = "∠1 = ∠2 (alternate angles, KN ∥ LM)", "∠3 = ∠4 (alternate angles, KL ∥ NM)", "KM = KM"
    marks = mark(SLANTED, *steps, "△KLM ≅ △MNK (ASA)", "KL = MN (CPCT)")
    assert marks.statuses == ["verified"] * 5


def test_a_line_that_holds_under_every_numbering_needs_no_reason():
    assert mark(FAN, "∠S1 = ∠S2 = 90°", "∠P1 + ∠P2 = 70°").statuses == ["verified"] * 2


def test_a_number_keeps_its_angle():
    steps = "∠P1 = 40° (angle sum of △PQS)", "∠P2 = 70° - 40°", "= 30°"
    assert mark(FAN, *steps).statuses == ["verified"] * 3


def test_a_reflex_angle_at_the_centre_may_have_a_number():
    assert readings(WHEEL, "∠O1 = 2∠ACB (angle at the centre)") == [("verified", "reflex ∠AOB = 2∠ACB")]


@pytest.mark.parametrize(
    ("problem", "steps"),
    [
        (FAN, ["∠P1 = 40°"]),
        (FAN, ["∠P1 = 40°", "∠P1 = 40°"]),
        (FAN, ["∠P1 = 30° (angle sum of △PQS)"]),
        (FAN, ["∠P1 = 40° (vertically opposite angles)"]),
        (FAN, ["∠P1 = 40° (my sketch)"]),
        (FAN, ["∠P1 = 40° (angle sum)", "∠P2 = 40° (angle sum)"]),
        (FAN, ["∠P1 + ∠P2 + ∠P3 = 70°"]),
        (SLANTED, ["∠K1 = ∠KMN (alt. angles, KN ∥ LM)"]),
        (SLANTED, ["∠1 = ∠2 (alternate angles)"]),
        (SLANTED, ["∠K1 = ∠M1 (alt. angles, KN ∥ LM)", "∠K1 = ∠M2 (alt. angles)"]),
    ],
)
def test_no_numbering_is_chosen_to_make_a_line_true_or_false(problem, steps):
    assert set(mark(problem, *steps).statuses) == {"unclear"}
