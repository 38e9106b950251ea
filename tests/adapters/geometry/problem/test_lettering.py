"""Points such as A' and B₁, and the names that a drawing gives to lines and angles."""

import pytest

from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.adapters.geometry.problem.cdl import parse_statement, to_cdl
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.lettering import is_packed, packed, shown
from prooftrail.adapters.geometry.recheck import recheck, recheck_derivation
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Problem, Step
from tests.adapters.geometry.papers import checker, findings, mark, problem

POINTS = {"A": (2, 3), "B": (0, 0), "C": (4, 0.1), "A'": (2, 0.05)}


def drawn(points=POINTS, segments="AB BC CA AA'", givens=(), find="LengthOfLine(AB)", **more):
    drawing = {"points": points, "segments": segments, **more}
    return Problem(problem_id="p", drawing=drawing, text_cdl=givens, goal_cdl=f"Value({find})")


EXTERIOR = problem(
    "Shape(A'B_1,B_1A'',A''A') Shape(A'A'',A''A) Collinear(B₁A″A)",
    "Equal(MeasureOfAngle(A''A'B₁),48) Equal(MeasureOfAngle(A′B₁A''),57)",
    "Value(MeasureOfAngle(A'A''A))",
)


def is_readable(*values):
    return not any(is_packed(character) for value in values for character in value.model_dump_json())


@pytest.mark.parametrize(
    ("written", "size", "again"),
    [("A'BC''", 3, "A'BC''"), ("A′B″C‴", 3, "A'B''C'''"), ("AB_1", 2, "AB₁"), ("B₁₂B_{12}B_12", 3, "B₁₂B₁₂B₁₂")],
)
def test_each_point_is_packed_into_one_character_and_shown_again(written, size, again):
    assert (len(packed(written)), shown(packed(written))) == (size, again)
    assert packed(again) == packed(written) == packed(packed(written))


@pytest.mark.parametrize("text", ["", "ABC", "x'", "AB2", "A_100", "A''''", "A_", "'A", "A_1'", "\ue000"])
def test_what_is_no_such_point_is_left_alone(text):
    assert packed(text) == shown(text) == text


def test_cdl_names_such_points_and_keeps_its_variables():
    statement = parse_statement("Equal(Sin(A'BC),Mul(LengthOfLine(A_1B′),A_1))")
    assert to_cdl(statement) == "Equal(Sin(MeasureOfAngle(A'BC)),Mul(LengthOfLine(A₁B'),A_1))"
    assert parse_statement(to_cdl(statement)) == statement


@pytest.mark.parametrize("text", ["Equal(A'B,2)", "Equal(x',2)", "Line(A'A′)", "Line(A''''B)"])
def test_misused_primes_are_refused_in_cdl(text):
    with pytest.raises(BadProblem) as error:
        parse_statement(text)
    assert not any(map(is_packed, str(error.value)))


def test_a_paper_on_such_points_is_marked_in_their_names_and_passes_its_audit():
    claims = [
        "Equal(MeasureOfAngle(B_1A''A'),75)",
        "Equal(MeasureOfAngle(A'A''A),100)",
        "Equal(LengthOfLine(A'A),LengthOfLine(A''A))",
    ]
    steps = [Step(claim_cdl=(claim,)) for claim in claims]
    about, *found, coverage = findings(EXTERIOR, steps)
    assert [finding.truth for finding in found] == ["true", "false", "false"]
    assert found[1].explanation.startswith("∠A'A''A is 105°, not 100°")
    assert set(found[2].evidence.figure.points) == set(about.figure.points) == {"A", "A'", "A''", "B₁"}
    assert is_readable(about, *found, coverage)
    assert recheck(EXTERIOR, steps, found, Library.built_in()) == []

    figure = found[2].evidence.figure
    moved = figure.model_copy(update={"points": figure.points | {"B₁": (50, 50)}})
    found[2] = found[2].model_copy(update={"evidence": found[2].evidence.model_copy(update={"figure": moved})})
    assert "B₁" in recheck(EXTERIOR, steps, found, Library.built_in())[0]


def test_a_problem_on_such_points_is_solved_in_their_names():
    worked = checker().solve(EXTERIOR)
    assert (worked.answer, worked.steps[-1].startswith("∠A'A''A = "), is_readable(worked)) == ("105", True, True)
    assert recheck_derivation(EXTERIOR, worked.derivation, Library.built_in()) == []


def test_a_drawing_has_such_points_in_its_segments_circles_and_angles():
    points = {"O'": (0, 0), "A1": (-2, 0), "A_2": (2, 0), "A′": (-1, 1.73)}
    circles = [{"centre": "O'", "through": ["A₁"]}]
    thales = drawn(points, "A1A2 A1-A' A'A_2", find="LengthOfLine(A1A')", circles=circles, angles={1: "A1A'A2"})
    about = mark(thales).problem
    assert about.implied == ("O' lies on A₁A₂, between A₁ and A₂", "A', A₁, A₂ lie on circle O'", "∠1 is ∠A₁A'A₂")
    assert set(about.figure.circles) == {"O'"}


def test_naming_a_line_draws_it():
    scene = load_scene(drawn(segments="AB CA", lines={"ℓ": "BC", "m": "AA'", "n": "BA"}))
    assert scene.line_names == {"l": "BC", "m": packed("AA'"), "n": "BA"}
    assert sorted(map(shown, scene.construction.lines)) == ["AA'", "AB", "AC", "BA'C"]


@pytest.mark.parametrize(
    ("written", "name"),
    [(1, "1"), ("∠12", "12"), ("x", "x"), ("α", "α"), ("ϕ", "φ")]
    + [(written, "A_1") for written in ("A1", "A_1", "A_{1}", "Â₁", "A\u03021", "∠A₁")],
)
def test_an_angle_has_one_name_however_it_is_spelt(written, name):
    assert load_scene(drawn(angles={written: "BAA'"})).angle_names == {name: packed("BAA'")}


@pytest.mark.parametrize(
    ("faulty", "message"),
    [
        (drawn(POINTS | {"A′": (9, 9)}), "already a point A'$"),
        (drawn(POINTS | {"a'": (9, 9)}), "one capital letter"),
        (drawn(POINTS | {"B'": (0, 0)}), "B and B' are at almost the same place"),
        (drawn({f"P{n}": (n, n * n) for n in range(27)}), "more than 26"),
        (drawn(segments="AB''"), "no point \"B''\""),
        (drawn(givens=["Equal(LengthOfLine(AC'),2)"]), "point C'"),
        (drawn(lines={"L": "AB"}), "one small letter"),
        (drawn(lines={"l": "ABC"}), "two ends"),
        (drawn(lines={"l": "AB", "ℓ": "AC"}), "already a line l"),
        (drawn(lines={"x": "AB"}, angles={"x": "ABC"}), "a line has this name"),
        (drawn(angles={"B1": "BAC"}), "the vertex of ∠BAC is A"),
        (drawn(angles={"A1": "BAC", "Â₁": "BAA'"}), "two angles"),
        (drawn(POINTS | {"A1": (9, 9)}, angles={"A1": "BAC"}), "a point has this name"),
        (drawn(angles={"π": "BAC"}), "an angle's name"),
        (drawn(angles={"A": "BAC"}), "an angle's name"),
    ],
)
def test_a_faulty_name_is_refused_with_its_cause(faulty, message):
    with pytest.raises(BadProblem, match=message):
        load_scene(faulty)
