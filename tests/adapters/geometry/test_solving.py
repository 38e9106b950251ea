import pytest

from prooftrail.adapters.geometry.theorems.library import Library
from tests.adapters.geometry.papers import (
    ANGLES,
    DISC,
    LADDER,
    LEGS,
    PARALLELOGRAM,
    SEMICIRCLE,
    changed,
    checker,
    mark,
    problem,
)

SLOPE = problem(
    "Shape(AB,BC,CA)",
    "PerpendicularBetweenLine(AB,CB) Equal(LengthOfLine(AC),12) Equal(MeasureOfAngle(CAB),35)",
    "Value(LengthOfLine(BC))",
)
LONG_WAY = changed(SEMICIRCLE, forbidden_theorems=("angle in a semicircle", "inscribed angle theorem"))


@pytest.mark.parametrize(
    ("question", "answer", "value"),
    [
        (LEGS, "√65", 8.0623),
        (ANGLES, "105", 105),
        (DISC, "9π", 28.2743),
        (LADDER, "35", 35),
        (SLOPE, "12 · sin(35°)", 6.8829),
    ],
)
def test_the_answer_is_exact(question, answer, value):
    worked = checker().solve(question)
    assert (worked.proved, worked.answer, worked.value) == (True, answer, pytest.approx(value, abs=1e-4))


@pytest.mark.parametrize("question", [LEGS, ANGLES, DISC, LADDER, SLOPE, PARALLELOGRAM, SEMICIRCLE, LONG_WAY])
def test_a_solution_scores_100_under_the_strictest_rubric(question):
    strict = changed(question, max_skipped_theorems=0, reasons="required")
    assert mark(strict, *checker().solve(question).steps).grade.points == 100


def test_a_forbidden_theorem_is_not_used():
    used = {line.theorem for line in checker().solve(LONG_WAY).derivation}
    assert used
    assert used.isdisjoint({"Angle in a semicircle", "Inscribed angle theorem"})


@pytest.mark.parametrize(
    "question",
    [
        changed(LEGS, text_cdl=LEGS.text_cdl[1:]),
        changed(SEMICIRCLE, goal_cdl="Equal(MeasureOfAngle(QRP),80)"),
        changed(LEGS, forbidden_theorems=tuple(t.name for t in Library.built_in().theorems if not t.routine)),
    ],
)
def test_nothing_is_proved_without_a_derivation(question):
    worked = checker().solve(question)
    assert (worked.proved, worked.answer, worked.value, worked.steps) == (False, None, None, ())


def test_following_the_hints_leads_on():
    steps, points = [], []
    for _ in range(4):
        marks = mark(LADDER, *steps)
        points.append(marks.grade.points)
        steps.append(marks.coverage.hint.removeprefix("Next, show that "))
    assert points == sorted(set(points))
