"""What a paper earns: the mark that an examiner would give, or a provisional one."""

from itertools import combinations

import pytest

from tests.adapters.geometry.marking.test_handwriting import drawn
from tests.adapters.geometry.papers import LADDER, LEGS, SEMICIRCLE, changed, checker, mark

HYPOTENUSE = drawn("P:0,5 Q:0,0 R:12,0", "PQ QR RP", "∠PQR = 90°; PQ = 5; QR = 12", "Find PR")
APEX = drawn("P:2,5 Q:0,0 R:4,0", "PQ QR RP", "PQ = PR; ∠PQR = 65°", "Find ∠QPR")
TWO_PARTS = drawn("K:6,8 L:0,0 M:21,0 N:6,0", "KL KM LM KN", "KN ⊥ LM; KL = 10; LN = 6; NM = 15", "Find KM")
INTERCEPT = drawn("K:2,6 L:0,0 M:7,0 S:0.8,2.4 T:5,2.4", "KL KM LM ST", "ST ∥ LM; KS = 6; SL = 4; ST = 6", "Find LM")
BOW_TIE = drawn("E:0,3 F:4,3 G:5,0 H:1,0 X:2.5,1.5", "EF GH EG FH", "EF ∥ HG; EF = GH", "Prove that EX = XG")
PART = drawn("K:0,0 L:3,0 M:7,0", "KM", "KM = 14; KL = 6", "Prove that LM = 8")
AREA = changed(TWO_PARTS, goal="Find the area of △KLM")
ALTITUDE = drawn("K:5.4,7.2 L:0,0 M:15,0 N:5.4,0", "KL KM LM KN", "KL ⊥ KM; KN ⊥ LM; KL = 9; KM = 12", "Find KN")
REQUIRED = changed(APEX, working="required")
ALTERNATE = "∠FEX = ∠HGX (alternate angles) ;; ∠EFX = ∠GHX (alternate angles)"


def grade_of(question, paper):
    return mark(question, *paper.split(" ;; ")).grade


@pytest.mark.parametrize(
    ("question", "paper", "points"),
    [
        (HYPOTENUSE, "PR = 13", 100),
        (HYPOTENUSE, "PR = √(25 + 144) = 13", 100),
        (HYPOTENUSE, "PR > 0 ;; PR = 13", 100),
        (HYPOTENUSE, "PR > 0", 0),
        (HYPOTENUSE, "PR = 5 + 12 = 17", 0),
        (HYPOTENUSE, "PR² = 5² + 12²", 50),
        (HYPOTENUSE, "PR² = 25 + 144 = 179 ;; PR = √179", 80),
        (HYPOTENUSE, "PR = 13 (I used a ruler)", 0),
        (INTERCEPT, "LM = ST + SL ;; LM = 10", 0),
        (INTERCEPT, "LM/ST = KL/KS ;; LM = 6 × 10/6 = 10", 100),
        (TWO_PARTS, "KN² = 10² - 6² ;; KN = 8", 33),
        (TWO_PARTS, "KN = 10 - 6 = 4 ;; KM² = 4² + 15² = 241 ;; KM = √241", 33),
        (TWO_PARTS, "∠KLN + ∠LKN = 90°", 0),
        (LADDER, "∠BDE = 35°", 100),
        (ALTITUDE, "LM² = 9² + 12² ;; LM = 15", 25),
        (REQUIRED, "∠QPR = 50°", 33),
        (REQUIRED, "PQ = PR ;; ∠QPR = 50° ;; ∠QPR = 50°", 33),
        (REQUIRED, "∠QPR = 180 - 2 × 65 = 50°", 100),
        (REQUIRED, "∠PRQ = 65° (base angles) ;; ∠QPR = 50°", 100),
        (APEX, "I used my protractor ;; ∠QPR = 50°", 0),
        (AREA, "Area = 10 × 21 ÷ 2 = 105", 0),
        (APEX, "∠PRQ = 65° (vertically opposite angles) ;; ∠QPR = 50°", 90),
        (BOW_TIE, f"{ALTERNATE} ;; △EFX ≅ △GHX (ASA) ;; EX = XG (CPCTC)", 100),
        (BOW_TIE, f"{ALTERNATE} ;; △EFX ≅ △GHX (AAA) ;; EX = XG (CPCTC)", 60),
        (BOW_TIE, f"{ALTERNATE} ;; △EFX ≅ △GHX (SSA) ;; EX = XG (CPCTC)", 60),
        (BOW_TIE, "∠FEX = ∠HGX (I measured them) ;; ∠EFX = ∠GHX (alternate angles)", 20),
        (BOW_TIE, ALTERNATE, 40),
        (BOW_TIE, "EX = XG", 0),
        (PART, "LM = 8", 0),
        (PART, "LM = 14 - 6 = 8", 100),
    ],
)
def test_the_final_mark(question, paper, points):
    grade = grade_of(question, paper)
    assert (grade.points, grade.provisional, grade.doubts) == (points, False, ())


@pytest.mark.parametrize(
    ("question", "paper", "doubt"),
    [
        (HYPOTENUSE, "PR + 2 = 15 ;; PR = 13", "can't trace the working for PR + 2 = 15"),
        (HYPOTENUSE, "PR = 12 + 1 = 13", "can't trace"),
        (HYPOTENUSE, "PR = 12 ;; PR = 14 ;; PR = 13", "came from the false step 1"),
        (HYPOTENUSE, "PR = 5² + 12² = 169 = 13", "ends in the right value"),
        (HYPOTENUSE, "PR² = 5² + 11² ;; PR = √146", "one number changed"),
        (HYPOTENUSE, "PR = 14 (Pythagoras)", "may only have slipped"),
        (AREA, "Area = 6 × 8 ÷ 2 = 24", "undecided"),
        (BOW_TIE, "FX = XH ;; EF = GH ;; ∠EFX = ∠GHX (alternate angles) ;; △EFX ≅ △GHX (SAS) ;; EX = XG", "step 1"),
        (AREA, "Area = 4 × LM = 84", "can't trace"),
        (APEX, "∠PRQ = 25° ;; ∠QPR = 2 × (90 - 65) = 50°", "came from the false step 1"),
        (REQUIRED, "∠QPR = 50° (angle sum of a triangle)", "asks for working"),
        (changed(HYPOTENUSE, working="required"), "PR² = 169 ;; PR = 13", "asks for working"),
        (BOW_TIE, "△EFX ≅ △GHX ;; EX = XG", "working before step 1"),
        (SEMICIRCLE, "∠PRQ = 90° (angle in a semicircle)", "the very theorem"),
        (APEX, "∠QPR = 50° (from the picture)", "measured or guessed"),
        (changed(APEX, problem_text_en="Show your working."), "∠QPR = 50°", "asks for working"),
        (REQUIRED, "∠QPR = 50° ;; ∠PRQ = 65° (base angles) ;; ∠QPR = 180 - 130", "working"),
        (BOW_TIE, f"{ALTERNATE} ;; △EFX ≅ △GHX (the windmill rule) ;; EX = XG (CPCTC)", "read the reason in step 3"),
        (BOW_TIE, "EX = XG (CPCTC)", "whether the working leads to step 1"),
        (BOW_TIE, "EX = XG ;; △EFX ≅ △GHX ;; EX = XG", "may take it from step 1"),
    ],
)
def test_a_paper_that_we_cannot_account_for_is_provisional_and_says_why(question, paper, doubt):
    grade = grade_of(question, paper)
    assert grade.provisional
    assert doubt in " ".join(grade.doubts)


def test_the_table_names_each_theorem_and_the_step_that_earned_it():
    table = grade_of(APEX, "PQ = PR ;; ∠PRQ = 65° (base angles)").milestones
    assert [(row.theorem, row.earned, row.step) for row in table] == [
        ("Base angles of an isosceles triangle", True, 2),
        ("Angle sum of a triangle", False, None),
        (None, False, None),
    ]


def test_solving_gives_the_mark_scheme_of_a_blank_paper():
    scheme = checker().solve(LEGS).milestones
    assert [each.text for each in scheme] == ["AB² + BC² = AC²", "The answer: AC = √65"]
    assert [row.text for row in mark(LEGS).grade.milestones] == ["AB² + BC² = AC²", "The answer: AC"]
    assert [each.theorem for each in scheme] == ["Pythagorean theorem", None]


WHOLE_PAPERS = [
    (
        REQUIRED,
        "∠PRQ = 65° (base angles) ;; ∠QPR + 65 + 65 = 180 ;; ∠QPR = 50°",
        ["PQ = PR", "2 × 3 = 6", "∠QPR + ∠PQR = ∠PQR + ∠QPR"],
    ),
    (
        changed(TWO_PARTS, working="required"),
        "KN² = 10² - 6² ;; KN = 8 ;; KM² = 8² + 15² ;; KM = 17",
        ["LM = 21", "∠KLN + ∠LKN = 90°", "∠KNM = 90°"],
    ),
    (
        BOW_TIE,
        f"{ALTERNATE} ;; △EFX ≅ △GHX (ASA) ;; EX = XG (CPCTC)",
        ["∠EXH + ∠EXF = 180°", "EG = EX + XG", "EF = GH"],
    ),
]


def selections(steps):
    return [chosen for count in range(len(steps) + 1) for chosen in combinations(steps, count)]


@pytest.mark.parametrize(("question", "paper", "idle"), WHOLE_PAPERS)
def test_removing_a_step_that_earned_a_milestone_never_raises_the_mark(question, paper, idle):
    grades = {steps: mark(question, *steps).grade for steps in selections(paper.split(" ;; "))}
    final = {steps: grade for steps, grade in grades.items() if not grade.provisional}
    assert len({grade.points for grade in final.values()}) > 2
    for steps, grade in final.items():
        for n in {row.step for row in grade.milestones if row.earned}:
            assert grades[steps[: n - 1] + steps[n:]].points <= grade.points, (steps, n)


@pytest.mark.parametrize(("question", "paper", "idle"), WHOLE_PAPERS)
def test_padding_with_true_but_idle_facts_never_raises_the_mark(question, paper, idle):
    for steps in selections(paper.split(" ;; ")):
        padded = mark(question, *idle, *steps)
        assert padded.statuses[: len(idle)] == ["verified"] * len(idle)
        assert padded.grade.points <= mark(question, *steps).grade.points, steps
