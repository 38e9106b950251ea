import math
from random import Random

import pytest

from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.domain.solution.submission import Problem
from tests.adapters.geometry.papers import ANGLES, changed, mark


def drawn(points, segments, givens, goal, **more):
    drawing = {"points": points, "segments": segments, **more}
    return Problem(problem_id="p", drawing=drawing, givens=givens, goal=goal)


def triangle(foot=(2, 0.05), givens=("AB = AC", "BD = DC"), goal="Prove that AD ⊥ BC", **more):
    return drawn({"A": (2, 3), "B": (0, 0), "C": (4, 0.1), "D": foot}, "AB BC CA AD", givens, goal, **more)


def circled(top=(-1, 1.75), givens=(), circle=None):
    points = {"A": (-2, 0), "B": (2, 0.05), "C": top, "O": (0, 0)}
    circles = [circle or {"centre": "O", "through": "A"}]
    return drawn(points, "AB BC CA OC", givens, "Find ∠ACB", circles=circles)


PARALLELS = drawn(
    {"A": (0, 2), "B": (6, 2.1), "C": (0, 0), "D": (6, 0), "E": (3.5, 2), "F": (2.5, 0), "G": (4, 3), "H": (2, -1)},
    "AB CD GH",
    ["AB ∥ DC", "∠1 = 2x + 10", " ∠2 = 70°"],
    "Find x",
    angles={1: "AEF", 2: "EFD"},
)
DIAGONALS = drawn(
    {"A": (0, 0), "B": (4, 0), "C": (5, 2), "D": (1, 2)}, "AB BC CD DA AC BD", ["ABCD is a parallelogram"], "AB = CD"
)
TANGENT = drawn(
    {"O": (0, 0), "T": (1, 1.7), "P": (4.5, 0)},
    "OT TP PO",
    ["PT is tangent to circle O at T", "OT = 5 cm", "PT = 12 cm"],
    "Find the length of OP.",
    circles=[{"center": "O", "radius": 2}],
)
CYCLIC = drawn(
    {"A": (2, 0), "B": (0, 2), "C": (-2, 0.3), "D": (0.4, -2)},
    "AB BC CD DA",
    ["∠A = 80°"],
    "What is ∠C?",
    circles=[{"through": ["A", "B", "C"]}],
)
SOLVED = [
    (triangle(), ["△ABD ≅ △ACD (SSS)", "∠ADB = ∠ADC", "∠ADB = 90°", "AD ⊥ BC"]),
    (triangle(givens=["AB = AC", "∠1 = 50°"], goal="Find ∠2", angles={1: "ABC", 2: "BAC"}), ["∠C = ∠1", "∠2 = 80°"]),
    (triangle(givens=["AD ⊥ BC", "AD = 3", "BC = 4"], goal="Find the area of △ABC"), ["area of △ABC = 6"]),
    (
        triangle(givens=["∠B = ∠C"], goal="Show that △ABC is isosceles"),
        ["AB = AC (sides opposite equal angles)", "△ABC is isosceles"],
    ),
    (triangle(givens=["△ABC is isosceles with AB = AC"], goal="Prove ∠B = ∠C"), ["∠B = ∠C (base angles)"]),
    (circled(), ["∠ACB = 90° (angle in a semicircle)"]),
    (PARALLELS, ["∠1 = ∠2 (alternate angles)", "x = 30"]),
    (DIAGONALS, ["∠BAC = ∠DCA", "△ABC ≅ △CDA", "AB = CD"]),
    (TANGENT, ["∠OTP = 90°", "OP = 13 cm"]),
    (CYCLIC, ["∠C = 100°"]),
]


def moved(problem, move):
    drawing = problem.drawing.model_dump()
    places = {name: move(complex(*at)) for name, at in drawing["points"].items()}
    drawing["points"] = {name: (z.real, z.imag) for name, z in places.items()}
    return Problem(**problem.model_dump() | {"drawing": drawing})


@pytest.mark.parametrize(("problem", "steps"), SOLVED)
@pytest.mark.parametrize("move", [lambda z: z, lambda z: z.conjugate() * (0.6 + 0.8j) + 7], ids=["plain", "mirrored"])
def test_right_working_gets_full_marks_however_the_drawing_lies(problem, steps, move):
    marks = mark(moved(problem, move), *steps)
    assert marks.statuses == ["verified"] * len(steps)
    assert (marks.grade.points, marks.problem.warnings) == (100, ())


def test_what_the_drawing_implied_is_reported():
    assert mark(triangle()).problem.implied == ("D lies on BC, between B and C",)
    assert "A, B, C lie on circle O" in mark(circled()).problem.implied
    assert "AB and GH cross at E" in mark(PARALLELS).problem.implied


@pytest.mark.parametrize("step", ["AB = AC", "BD = DC", "∠ADB = 90°", "AD = 3"])
def test_no_measure_is_taken_from_the_drawing(step):
    exact = drawn({"A": (2, 3), "B": (0, 0), "C": (4, 0), "D": (2, 0)}, "AB BC CA AD", ["BC = 4"], "Find BD + DC")
    assert mark(exact, step).statuses == ["refuted"]


def test_segments_that_continue_each_other_make_one_line():
    problem = drawn({"A": (2, 3), "B": (0, 0), "C": (4, 0), "D": (1, 0.05)}, "AB BD DC CA", [], "Find AB")
    assert "BDC" in load_scene(problem).construction.lines


def test_a_near_miss_is_refused_with_the_way_to_mend_it():
    with pytest.raises(BadProblem, match=r'D is almost on BC.*\[2, 0.05\].*"D lies on BC"'):
        load_scene(triangle((2, 0.2)))
    with pytest.raises(BadProblem, match="C is almost on circle O"):
        load_scene(circled((-1, 1.88)))


@pytest.mark.parametrize("given", ["D lies on BC", "D is the midpoint of BC", "AD is a median of △ABC"])
@pytest.mark.parametrize("height", [0.2, 0.5])
def test_a_given_settles_a_near_miss(given, height):
    assert "BDC" in load_scene(triangle((2, height), [given, "AB = AC"])).construction.lines


@pytest.mark.parametrize("height", [1.88, 2.1])
def test_a_given_puts_a_point_on_a_circle(height):
    assert load_scene(circled((-1, height), ["C lies on circle O"])).construction.circles == {"O": "ABC"}


@pytest.mark.parametrize("problem", [problem for problem, _ in SOLVED])
def test_the_figure_looks_like_the_drawing(problem):
    random = Random(1)
    scene = load_scene(moved(problem, lambda z: z * 1j + complex(random.gauss(0, 0.01), random.gauss(0, 0.01))))

    def shape(figure):
        points = [figure.at[point] for point in scene.construction.points]
        points = [z - sum(points) / len(points) for z in points]
        return [z / math.hypot(*map(abs, points)) for z in points]

    pairs = zip(shape(scene.figure), shape(scene.construction.sketch), strict=True)
    assert math.hypot(*(abs(found - sketched) for found, sketched in pairs)) < 0.25


def test_school_notation_works_with_a_formal_construction():
    problem = changed(ANGLES, text_cdl=(), goal_cdl="", givens=("∠BAC = 48°", "∠B = 57°"), goal="Find ∠DCA")
    assert mark(problem, "∠ACD = 105°").grade.points == 100


def test_a_problem_is_the_same_after_a_round_trip():
    assert {Problem.model_validate_json(PARALLELS.model_dump_json())} == {PARALLELS}


def test_a_goal_that_the_drawing_implies_is_pointed_out():
    problem = triangle(givens=["D is the midpoint of BC"], goal="Prove that B, D, C are collinear")
    assert "already implies" in load_scene(problem).warnings[0]


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        (triangle(givens=["△ABC is isosceles"]), "givens entry 1.*more than one thing"),
        (triangle(givens=["AB = AZ"]), "givens entry 1.*no point Z"),
        (triangle(givens=["∠3 = 40°"]), "which angle ∠3 is"),
        (triangle(givens=["B", "D", "C are collinear"]), "in quotes"),
        (triangle(givens=["AB = AC, tangent sides"]), "not understood"),
        (triangle((2, 1.8), ["D lies on BC"]), "far from"),
        (triangle((0, 0.01)), "B and D are at almost the same place"),
        (triangle(goal=""), "Prove that"),
        (triangle(goal="Find AB in terms of q"), "what q stands for"),
        (triangle(angles={1: "AB"}), "three points"),
        (triangle(circles=[{"through": "BDC"}]), "in a line"),
        (triangle(circles=[{"centre": "A"}]), "circles entry 1"),
        (drawn({"A": (0, 0), "B": (1, 0)}, "AB BC", [], "Find AB"), "segments, 'BC'.*no point 'C'"),
        (drawn({"AB": (0, 0)}, "", [], "Find x"), "one capital letter"),
    ],
)
def test_a_faulty_problem_is_refused_with_the_place_and_the_cause(problem, message):
    with pytest.raises(BadProblem, match=message):
        load_scene(problem)
