"""Papers in school notation on drawings with primed points, named lines and named angles."""

import pytest

import prooftrail

HALVED = {
    "problem_id": "halved",
    "drawing": {
        "points": {"A": [2, 3], "B1": [0, 0], "C''": [4, 0.1], "A'": [2, 0.05]},
        "segments": "AB1 B1C'' C''A AA'",
    },
    "givens": ["AB₁ = AC''", "A' is the midpoint of B_1C″"],
    "goal": "Prove that AA′ ⊥ B₁C''",
}
CROSSED = {
    "problem_id": "crossed",
    "drawing": {
        "points": {"A": [0, 2], "B": [6, 2], "C": [0, 0], "D": [6, 0], "E": [3.5, 2], "F": [2.5, 0], "G": [4, 3]},
        "lines": {"l": "AB", "m": "CD", "t": "GF"},
        "angles": {"E1": "AEF", "Ê₂": "BEF", "α": "EFD", "x": "EFC"},
    },
    "givens": ["l ∥ m", "Ê₁ = 70°"],
    "goal": "Find ∠x",
}


@pytest.fixture(scope="module")
def trail():
    with prooftrail.open() as opened:
        yield opened


@pytest.mark.parametrize(
    ("problem", "steps"),
    [
        (HALVED, ["△AB₁A' ≅ △AC''A' (SSS)", "∠AA'B_1 = ∠AA′C″", "∠AA'B₁ = 90°", "AA' ⊥ B₁C''"]),
        (CROSSED, ["l ∥ m (given)", "∠E2 = 110°", "∠α = ∠E_1 (alternate angles)", "α = 70°", "x = 110°"]),
    ],
)
def test_right_working_gets_full_marks(trail, problem, steps):
    graded = trail.grade("right", problem, steps)
    assert (graded.error, [step.reason for step in graded.steps if step.status != "verified"]) == (None, [])
    assert graded.total_points == 100


def test_a_wrong_step_is_read_and_refuted_in_the_problem_s_names(trail):
    [step] = trail.grade("wrong", HALVED, ["angle AA′B_1 is 80°"]).steps
    assert (step.status, step.read_as) == ("refuted", "∠B₁A'A = 80°")
    assert step.reason.startswith("∠B₁A'A is 90°, not 80°")
    assert trail.audit(recheck=True).ok


def test_a_prime_is_never_dropped(trail):
    [step] = trail.grade("stray", HALVED, ["A''B₁ = A'C''"]).steps
    assert step.status == "unclear"


def test_a_worked_solution_in_such_names_gets_full_marks(trail):
    assert trail.grade("worked", HALVED, list(trail.solve(HALVED).steps)).total_points == 100
