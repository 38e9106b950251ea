"""Steps that a textbook takes in one line, where a proof from first principles would add a point or a line."""

import pytest

from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Problem, Step
from tests.adapters.geometry.papers import mark


def drawn(points, segments, givens, goal, through=None):
    places = {each[0]: tuple(map(float, each[1:].split(","))) for each in points.split()}
    circles = [{"centre": "O", "through": through}] if through else []
    drawing = {"points": places, "segments": segments, "circles": circles}
    return Problem(problem_id="p", drawing=drawing, givens=givens.split("; "), goal=goal)


SECTION = "A1,6 B6,6 C11,0 D0,0 E0.67,4 F7.67,4", "AB BC CD DA EF"
CASES = {
    "a right trapezoid": (
        drawn("A0,4 B5,4 C8,0 D0,0", "AB BC CD DA", "AB ∥ DC; AD ⊥ DC; AB = 5; DC = 8; AD = 4", "Find BC"),
        "BC² = 4² + 3² (Pythagoras)",
    ),
    "an isosceles trapezoid": (
        drawn("A0,0 B14,0 C11,4 D3,4", "AB BC CD DA", "AB ∥ DC; AD = 5; BC = 5; AB = 14; CD = 8", "Find area of ABCD"),
        "area of ABCD = 44",
    ),
    "a parallel across a trapezoid": (
        drawn(*SECTION, "AB ∥ DC; EF ∥ DC; AB = 5; DC = 11; ED = 2AE", "Find EF"),
        "EF = 7 (similar triangles)",
    ),
    "the areas on its two sides": (
        drawn(*SECTION, "AB ∥ DC; EF ∥ DC; AB = 5; DC = 11; ED = 2AE; area of ABFE = 12", "Find area of EFCD"),
        "area of EFCD = 36",
    ),
    "a bend between parallels": (
        drawn("A0,4 B8,4 C0,0 D8,0 E3,2", "AB CD BE ED", "AB ∥ CD; ∠ABE = 25°; ∠CDE = 30°", "Find ∠BED"),
        "∠BED = 55° (alternate angles)",
    ),
    "a secant that is drawn only to the centre": (
        drawn(
            "O0,0 T1.92,4.62 P13,0 A5,0", "OT TP PO", "PT is tangent to circle O at T; OT = 5; AP = 8", "Find PT", "T"
        ),
        "PT² = 8 × 18 (tangent-secant theorem)",
    ),
    "a point inside a circle": (
        drawn("O0,0 B-4,-3 C4,-3 P-1,-3", "BC OP", "OB = 5; PB = 3; PC = 5", "Find OP", "B"),
        "OP² = 25 - 3 × 5 (power of a point)",
    ),
    "a circumradius": (
        drawn(
            "O0,0 A0,5 B-2.5,-4.3 C2.5,-4.3",
            "AB BC CA OB",
            "∠BAC = 30°; BC = 5; O is the circumcentre of △ABC",
            "Find OB",
        ),
        "OB = 5 (law of sines)",
    ),
    "a tangent from its angle with a chord": (
        drawn("O0,0 A0,-5 B4,3 C-4.8,1.4 T6,-5", "AB BC CA AT", "∠TAB = ∠ACB", "Prove that OA ⊥ AT", "A"),
        "TA is tangent to circle O at A (converse tan chord theorem)",
    ),
    "a cevian": (
        drawn("A2,4 B0,0 C6,0 D4,0", "AB BC CA AD", "AB = 5; AC = 7; BD = 4; DC = 2", "Find AD"),
        "25 × 2 + 49 × 4 = 6(AD² + 4 × 2) (Stewart's theorem)",
    ),
    "an octagon": (
        drawn(
            "A1,0 B2.4,0 C3.4,1 D3.4,2.4 E2.4,3.4 F1,3.4 G0,2.4 H0,1",
            "AB BC CD DE EF FG GH HA",
            "∠A = ∠B = ∠C = ∠D = ∠E = ∠F = ∠G = ∠H",
            "Find ∠A",
        ),
        "∠A = 135° (angles in an octagon)",
    ),
}


@pytest.mark.parametrize(("problem", "step"), CASES.values(), ids=CASES)
def test_the_step_is_verified_with_sound_evidence(problem, step):
    marks = mark(problem, step)
    assert marks.statuses == ["verified"]
    assert not recheck(problem, [Step(text=step)], [marks.steps[0].finding], Library.built_in())


@pytest.mark.parametrize(
    ("step", "status"),
    [
        ("AB < BC (given)", "verified"),
        ("CB > BA", "verified"),
        ("AB > BC (given)", "refuted"),
        ("AB + 1 < 2BC + 1", "verified"),
    ],
)
def test_a_given_inequality_may_be_repeated_or_weakened(step, status):
    problem = drawn("A0,3 B0,0 C7,0", "AB BC CA", "AB < BC; ∠B = 90°; AC = 8", "Find AB² + BC²")
    assert mark(problem, step).statuses == [status]
