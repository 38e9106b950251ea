"""That points lie on a line or a circle is derived where the construction doesn't say so."""

import pytest

from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.loading.test_drawn import drawn
from tests.adapters.geometry.papers import changed, findings, mark


def trapezium(segments="EM MF", goal="Prove that E, M and F are collinear"):
    points = {"A": (0, 0), "B": (8, 0), "C": (6, 4), "D": (1, 4), "E": (0.5, 2), "F": (7, 2), "M": (3, 2.03)}
    givens = ["AB ∥ DC", "E is the midpoint of AD", "F is the midpoint of BC", "M is the midpoint of AC"]
    return drawn(points, f"AB BC CD DA AC {segments}", givens, goal)


MIDLINE = ["EM ∥ DC (midpoint theorem)", "MF ∥ AB (midpoint theorem)", "EM ∥ AB"]
MEDIANS = drawn(
    {"A": (2, 6), "B": (0, 0), "C": (7, 0), "D": (3.5, 0), "E": (4.5, 3), "F": (1, 3), "G": (3, 2)},
    "AB BC CA AD BE CF",
    ["D is the midpoint of BC", "E is the midpoint of CA", "F is the midpoint of AB"],
    "Prove that AD, BE and CF are concurrent",
)
FOURTH = drawn(
    {"A": (5, 0), "B": (0, 5), "C": (-4, 3), "D": (-3, -4), "O": (0, 0)},
    "AB BC CD DA",
    ["∠ABC + ∠CDA = 180°"],
    "Prove that D lies on the circle",
    circles=[{"centre": "O", "through": ["A", "B", "C"]}],
)
PROOFS = [
    (trapezium(), [*MIDLINE, "E, M, F are collinear as EM and MF are both parallel to AB"]),
    (trapezium("EF"), [*MIDLINE, "E, M and F are collinear (Playfair's axiom)", "EF = EM + MF", "∠AEM = ∠AEF"]),
    (trapezium("", "Prove that M lies on EF"), [*MIDLINE, "M lies on EF (parallel postulate)"]),
    (MEDIANS, ["G is the centroid of △ABC", "AD, BE and CF are concurrent (concurrency of medians)"]),
    (FOURTH, ["A, B, C and D are concyclic (test for concyclic points)", "D lies on the circle"]),
]


@pytest.mark.parametrize(("problem", "texts"), PROOFS)
def test_an_incidence_is_proved_with_sound_evidence(problem, texts):
    marks = mark(problem, *texts)
    assert marks.statuses == ["verified"] * len(texts)
    assert (marks.grade.points, marks.problem.warnings) == (100, ())
    assert recheck(problem, [Step(text=t) for t in texts], findings(problem, texts)[1:-1], Library.built_in()) == []


@pytest.mark.parametrize("problem", [problem for problem, _ in PROOFS])
def test_the_drawing_doesnt_give_the_goal_away(problem):
    assert mark(problem, problem.goal.removeprefix("Prove that ")).grade.points == 0
    assert "lack a given" in mark(changed(problem, givens=problem.givens[1:])).problem.warnings[0]


def test_points_that_are_not_in_line_are_refuted():
    assert mark(trapezium(), "D, M and B are collinear").statuses == ["refuted"]
