import pytest

from prooftrail.adapters.geometry.recheck import recheck_derivation
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.loading.test_drawn import drawn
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


CORNER = changed(
    drawn({"A": (0, 4), "B": (6, 0), "C": (0, 0)}, "AB BC CA", ["∠ACB = 90°"], "Prove that AB² = AC² + BC²"),
    forbidden_theorems=("Pythagorean theorem", "Law of cosines", "Law of sines", "Right-triangle trigonometry"),
)
MIDPOINTS = drawn(
    {"A": (0, 0), "B": (8, 0), "C": (7, 5), "D": (2, 6), "P": (4, 0), "Q": (7.5, 2.5), "R": (4.5, 5.5), "S": (1, 3)},
    "AB BC CD DA PQ RS",
    [f"{point} is the midpoint of {side}" for point, side in zip("PQRS", ("AB", "BC", "CD", "DA"), strict=True)],
    "Prove that PQ = RS",
)


def test_a_point_is_added_in_a_step_that_the_grader_reads():
    worked = checker().solve(CORNER)
    assert worked.steps[0] == "Let M be the foot of the perpendicular from C to AB"
    assert mark(CORNER, *worked.steps).grade.points == 100
    steps = [Step(text=text) for text in worked.steps]
    assert recheck_derivation(CORNER, worked.derivation, Library.built_in(), steps) == []
    assert recheck_derivation(CORNER, worked.derivation, Library.built_in()) != []


def test_only_the_segments_that_are_needed_are_joined():
    assert checker().solve(MIDPOINTS).steps[0] == "Join AC"


def test_a_hint_says_what_to_draw_and_then_goes_on():
    hint = mark(CORNER).coverage.hint
    assert hint == "Next, draw a new point: let M be the foot of the perpendicular from C to AB."
    assert mark(CORNER, hint.partition(": ")[2]).coverage.hint.startswith("Next, show that")
