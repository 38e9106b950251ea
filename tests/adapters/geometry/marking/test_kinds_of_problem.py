"""Textbook exercises as a teacher types them, from loading through marks and `solve` to the re-check."""

import math
from string import ascii_uppercase

import pytest

from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.adapters.geometry.problem.cdl import parse_statement
from prooftrail.adapters.geometry.recheck import recheck, recheck_derivation
from prooftrail.adapters.geometry.recheck.outlines import outlines_cancel
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.language.geometry.tasks import VOCABULARY
from prooftrail.adapters.language.lexer import lex
from prooftrail.domain.solution.submission import Problem, Step
from tests.adapters.geometry.papers import checker, findings, mark

STATUSES = {"v": "verified", "r": "refuted", "c": "cascading_error", "u": "unclear"}


def drawn(segments, *circles, **points):
    return {"points": points, "segments": segments, "circles": circles}


def ring(corners, also=""):
    names, turn = ascii_uppercase[:corners], math.tau / corners
    points = {name: [round(5 * math.cos(n * turn)), round(5 * math.sin(n * turn), 1)] for n, name in enumerate(names)}
    return drawn(" ".join((names * 2)[n : n + 2] for n in range(corners)) + also, **points)


def posed(drawing, givens, goal):
    return Problem(problem_id="p", drawing=drawing, givens=givens.split("; "), goal=goal)


def around(through="", radius=None):
    return {"centre": "O", "through": through, "radius": radius}


RIGHT = drawn("AB BC CA", A=[0, 3], B=[0, 0], C=[4, 0])
SLANT = drawn("AB BC CA", A=[0, 0], B=[4, 7], C=[5, 0])
EXTERIOR = drawn("AB BD CA", A=[1, 3], B=[0, 0], C=[4, 0], D=[6, 0])
CUT = drawn("AB BC CA DE", A=[2, 4], B=[0, 0], C=[6, 0], D=[1, 2], E=[4, 2])
BOX = drawn("AB BC CD DA AC", A=[0, 0], B=[5, 0], C=[5, 4], D=[0, 4])
CHORD = drawn("OA OB AB", around("AB"), O=[0, 0], A=[5, 0], B=[0, 5])
HALF = drawn("AB AC BC", around("ABC"), O=[0, 0], A=[-5, 0], B=[5, 0], C=[3, 4])
NESTED = drawn("AB OP OA", around("AB"), around("P"), O=[0, 0], P=[0, -3], A=[-4, -3], B=[4, -3])
LEGS = "∠ABC = 90°; AB = 4; BC = 7"
ROUNDED = "∠ABC = 90°; AB = 3; AC = 5; ∠BAC = 53°"

PAIR = posed(EXTERIOR, "AB = AC; ∠BAC = 40°; ∠ABC = x; ∠ACD = y", "Find the values of x and y.")
RATIO = posed(CUT, "DE ∥ BC; DE = 4; BC = 10", "Find AD : DB")
AREAS = posed(CUT, "DE ∥ BC; DE = 4; BC = 10", "Find the ratio of the area of △ADE to the area of △ABC")
LETTER = posed(EXTERIOR, "AB = AC; ∠BAC = x", "Express ∠ACD in terms of x")
LETTERS = posed(RIGHT, "∠ABC = 90°; AB = a; BC = b", "Find AC in terms of a and b")
DEGREE = posed(RIGHT, LEGS, "Find ∠C to the nearest degree")
TENTH = posed(RIGHT, LEGS, "Calculate AC. Give your answer correct to 1 d.p.")
FIGURES = posed(RIGHT, "∠ABC = 90°; AB = 41; BC = 73", "Find the area of △ABC to 3 s.f.")
SURD = posed(RIGHT, LEGS, "Find AC. Leave your answer in surd form.")
IS_RIGHT = posed(RIGHT, "AB = 5; BC = 12; AC = 13", "Determine whether △ABC is right-angled")
IS_EQUAL = posed(RIGHT, LEGS, "Determine whether AC = 8")
TWO_SIDES = posed(SLANT, "∠BAC = 60°; AB = 8; BC = 7", "Find AC")
TWO_ANGLES = posed(SLANT, "∠BAC = 40°; AB = 8; BC = 6", "Find ∠ACB to 1 d.p.")
TWO_SINES = posed(SLANT, "AB = 8; AC = 10; area of △ABC = 20", "Find ∠A")
PARTS = posed(RIGHT, LEGS, "(a) Find AC in cm. (b) Hence find angles A and C.")
OVER = posed(RIGHT, ROUNDED, "Find BC")
SHADED = posed(
    HALF,
    "AB is the diameter of the semicircle; AC = 8; BC = 6; Shaded area = area of the semicircle - area of △ABC",
    "Find the shaded area",
)
WINDOW = posed(BOX, "ABCD is a rectangle; AB = 8; BC = 4", "Find area of ABCD + area of the semicircle on BC")
SEGMENT = posed(CHORD, "The radius of the circle is 10; ∠AOB = 90°", "Find the area of the minor segment")
ANNULUS = posed(NESTED, "AB = 8; AB touches the inner circle at P", "Find the area of the ring")
DISTANCE = posed(CHORD, "radius = 5; AB = 8", "Find the distance from O to AB")
CIRCUMRADIUS = posed(SLANT, "BC = 8; ∠A = 45°", "Find the circumradius of △ABC")
HEXAGON = posed(ring(6), "ABCDEF is a regular hexagon with side 4", "Find the area and perimeter of ABCDEF")
DECAGON = posed(ring(10), "ABCDEFGHIJ is a regular decagon", "Find ∠ABC")
ELL = posed(
    drawn("AB BC CD DE EF FA", A=[0, 0], B=[8, 0], C=[8, 3], D=[4, 3], E=[4, 5], F=[0, 5]),
    "∠A = ∠B = ∠C = ∠E = ∠F = 90°; AB = 8; BC = 3; AF = 5; EF = 3",
    "Find the area of the shape",
)
HOUSE = posed(
    drawn("AB BC CD DE EA CE", A=[0, 0], B=[6, 0], C=[6, 4], D=[3, 8], E=[0, 4]),
    "ABCE is a rectangle; AB = 6; BC = 4; CD = DE = 5",
    "Find the area of the pentagon",
)

# A mark of None is provisional.
PAPERS = [
    (PAIR, "v x = (180 - 40)/2 = 70 | v y = 40 + 70 = 110 (exterior angle)", 100),
    (PAIR, "v x = (180 - 40)/2 = 70", 75),
    (PAIR, "r x = (180 - 40)/2 = 60 | c y = 40 + 60 = 100", 80),
    (PAIR, "u 70", None),
    (RATIO, "v △ADE ∼ △ABC (AA) | v AD/AB = 4/10 | v AD : DB = 2 : 3", 100),
    (RATIO, "v △ADE ∼ △ABC (AA) | r AD : DB = 2 : 5", 33),
    (AREAS, "v △ADE ∼ △ABC (AA) | v area of △ADE : area of △ABC = 4² : 10² = 4 : 25", 100),
    (LETTER, "v ∠ACB = (180 - x)/2 | v ∠ACD = 90 + x/2", 100),
    (LETTER, "r ∠ACB = 180 - x | c ∠ACD = x", 0),
    (LETTERS, "v AC² = a² + b² | v AC = √(a² + b²)", 100),
    (DEGREE, "v tan C = 4/7 | v ∠C = 30°", 100),
    (DEGREE, "v tan C = 4/7 | r ∠C = 29°", 80),
    (TENTH, "v AC = √(16 + 49) = 8.1", 100),
    (TENTH, "v AC² = 16 + 49 | v AC ≈ 8", None),
    (FIGURES, "v Area = 41 × 73/2 = 1500", 100),
    (FIGURES, "r Area = 41 × 73/2 = 1490", 90),
    (SURD, "v AC² = 16 + 49 | v AC = 8.06", None),
    (IS_RIGHT, "v AB² + BC² = AC² | v Yes", 100),
    (IS_RIGHT, "v 5² + 12² = 13² | v Yes, by the converse of Pythagoras", 100),
    (IS_RIGHT, "v Yes", 0),
    (IS_RIGHT, "r No, it is not.", 0),
    (IS_EQUAL, "v AC² = 16 + 49 = 65 (Pythagoras) | v No", 100),
    (TWO_SIDES, "v 7² = 8² + AC² - 2·8·AC·cos 60° (law of cosines) | v AC = 3 or AC = 5", 100),
    (TWO_SIDES, "u AC = 3", None),
    (TWO_SIDES, "u AC = 5", None),
    (TWO_SIDES, "r AC = 3 or AC = 6", 0),
    (TWO_SIDES, "v AC = 3 or AC = 5 or AC = 7", 0),
    (TWO_ANGLES, "v sin C = 8 sin 40°/6 | v ∠C = 59.0° or ∠C = 180° - 59.0° = 121.0°", 100),
    (TWO_SINES, "v sin A = 1/2 | v ∠A = 30° or ∠A = 150°", 100),
    (TWO_SINES, "u ∠A = 150°", None),
    (OVER, "v BC² = 25 - 9 | v BC = 4", 100),
    (OVER, "v ∠A = 53° (given) | v BC = 5 sin 53° = 3.99", 100),
    (OVER, "v BC = 3 tan 53° | v BC = 3.98", 100),
    (OVER, "v ∠C = 90° - 53° = 37° | v BC = 5 cos 37° ≈ 3.99", 100),
    (OVER, "r BC = 3.96", 0),
    (
        SHADED,
        "v AB = 10 | v Area of semicircle = 12.5π | v Area of △ABC = 8 × 6/2 = 24 | v Shaded area = 12.5π - 24",
        100,
    ),
    (SHADED, "v AB = 10 | r Area of semicircle = 25π | v Area of △ABC = 24 | c Shaded area = 25π - 24", 60),
    (WINDOW, "v Area of rectangle = 8 × 4 = 32 | v Area of semicircle = 2π | v Total area = 32 + 2π", 100),
    (SEGMENT, "v Area of sector = 90/360 × π × 10² = 25π | v Area of triangle = 50 | v Shaded area = 25π - 50", 100),
    (ANNULUS, "v AP = 4 | v R² - r² = 16 | v Area of the ring = πR² - πr² = 16π", 100),
    (DISTANCE, "v d² + 4² = 5² (Pythagoras) | v d = 3", 100),
    (DISTANCE, "r The distance from O to AB is 4", 0),
    (CIRCUMRADIUS, "v 2R = 8/sin 45° (sine rule) | v R = 4√2", 100),
    (HEXAGON, "v Area = 6 × √3/4 × 4² = 24√3 | v Perimeter = 6 × 4 = 24", 100),
    (DECAGON, "v ∠ABC = 8 × 180°/10 = 144°", 100),
    (ELL, "v DE = 5 - 3 = 2 | v Area = 8 × 3 + 3 × 2 = 30", 100),
    (ELL, "r Area = 8 × 5 = 40", 0),
    (HOUSE, "v Area of ABCE = 24 | v Area of △CDE = 12 | v Area of ABCDE = 24 + 12 = 36", 100),
]


@pytest.mark.parametrize(("question", "paper", "points"), PAPERS, ids=[paper[:50] for _, paper, _ in PAPERS])
def test_a_paper_gets_its_statuses_and_its_mark_on_sound_evidence(question, paper, points):
    letters, steps = zip(*(line.split(" ", 1) for line in paper.split(" | ")), strict=True)
    marks = mark(question, *steps)
    assert marks.statuses == [STATUSES[letter] for letter in letters]
    assert (None if marks.grade.provisional else marks.grade.points) == points
    assert marks.grade.goal_reached == (points == 100) or points is None
    found = [step.finding for step in marks.steps]
    assert recheck(question, [Step(text=step) for step in steps], found, Library.built_in()) == []


@pytest.mark.parametrize(
    ("question", "shown", "answer"),
    [
        (PAIR, "Find x and y", "x = 70, y = 110"),
        (RATIO, "Find AD : DB", "2 : 3"),
        (LETTERS, "Find AC in terms of a and b", "√(a² + b²)"),
        (TENTH, "Find AC to 1 decimal place", "√65"),
        (IS_RIGHT, "Determine whether △ABC is right-angled", "Yes"),
        (IS_EQUAL, "Determine whether AC = 8", "No"),
        (
            posed(RIGHT, "AB = 5; BC = 12; AC = 13", "Is ∠B a right angle?"),
            "Determine whether ∠B is a right angle",
            "Yes",
        ),
        (posed(BOX, "ABCD is a square of side 3", "Find the area of ABCD in cm²"), "Find area of ABCD", "9"),
        (TWO_SIDES, "Find AC", "3 or 5"),
        (PARTS, "Find AC, ∠CAB and ∠BCA", "AC = √65, ∠CAB = arctan(7/4), ∠BCA = arctan(4/7)"),
        (SHADED, "Find the shaded area", "25π/2 - 24"),
        (WINDOW, "Find area of ABCD + area of the semicircle on BC", "32 + 2π"),
        (DISTANCE, "Find distance from O to AB", "3"),
        (HOUSE, "Find area of ABCDE", "36"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_goal_is_shown_without_a_warning_and_solved_for_full_marks(question, shown, answer):
    worked = checker().solve(question)
    marks = mark(question, *worked.steps)
    assert (marks.problem.goal, marks.problem.warnings, worked.answer) == (shown, (), answer)
    assert marks.grade.points == 100
    assert recheck_derivation(question, worked.derivation, Library.built_in()) == []


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (OVER, "∠CAB = 53° is taken as rounded"),
        (posed(RIGHT, f"{ROUNDED}; ∠ACB = 37°", "Find BC"), "∠BCA = 37° is taken as rounded"),
        (posed(EXTERIOR, "∠BAC = x", "Express ∠ACD in terms of x"), "lack a given"),
        (posed(RIGHT, "∠ABC = 90°; AB = 3", "Find AB and BC"), "lack a given"),
        (
            posed(EXTERIOR, "AB = AC; BC = 5; CD = 2; ∠BAC = 40°; ∠ABC = 65°", "Find ∠ACD"),
            "figure: AB = AC; ∠CAB = 40°; ∠ABC = 65°. With the others, it would have to be ∠ABC = 70°.",
        ),
        (posed(RIGHT, f"{LEGS}; AC = 9", "Find ∠A"), "it would have to be AC ≈ 8.06"),
        (posed(RIGHT, "∠A = 50°; ∠B = 60°; ∠C = 70.4°", "Find ∠A"), "it would have to be ∠BCA = 70°"),
        (posed(CUT, "AD = 2; DB = 3", "Determine whether DE ∥ BC"), "the givens don't determine it"),
        (posed(BOX, "ABCD is a square", "Find the shaded area"), "nothing says what the shaded area is"),
        (posed(RIGHT, LEGS, "Find AC to the nearest ten"), "a precision is in decimal places"),
    ],
    ids=lambda each: each[:40] if isinstance(each, str) else "",
)
def test_the_teacher_is_told(question, words):
    about = findings(question, [])[0]
    assert words in (about.refused or " ".join(about.warnings))


def test_the_recheck_refuses_a_list_that_lacks_a_value():
    found = [step.finding for step in mark(TWO_SIDES, "AC = 3 or AC = 5").steps]
    (fault,) = recheck(TWO_SIDES, [Step(text="AC = 3 or AC = 6")], found, Library.built_in())
    assert "doesn't establish" in fault


@pytest.mark.parametrize(("roof", "cancels"), [("CDE", True), ("ABC", False), ("CED", False)])
def test_areas_add_up_only_where_outlines_do(roof, cancels):
    said = parse_statement(f"Equal(AreaOfPolygon(ABCDE),Add(AreaOfQuadrilateral(ABCE),AreaOfTriangle({roof})))")
    assert outlines_cancel(said, load_scene(HOUSE)) == cancels


@pytest.mark.parametrize("entry", VOCABULARY.entries, ids=lambda entry: entry.example)
def test_the_example_of_a_word_of_a_goal_has_it(entry):
    assert entry.role in [token.kind for token in VOCABULARY.tag(lex(entry.example))]
