"""Suppositions, cases and choices. Each line starts with its status."""

import pytest

from tests.adapters.geometry.marking.test_constructions import ANY, LEGS_EQUAL, SCALENE
from tests.adapters.geometry.marking.test_handwriting import drawn
from tests.adapters.geometry.papers import as_labelled, changed, mark

NOT_RIGHT = changed(SCALENE, goal="Prove that ∠BAC ≠ 90°")
CROSSED = drawn(
    "A:-3,3 P:1,3 B:5,3 C:-3,0 Q:0,0 D:5,0", "AB CD PQ", "∠APQ = 70°; ∠PQD = 75°", "Prove that AB is not parallel to CD"
)
SQUARE = drawn("A:0,0 B:4,0 C:4,4 D:0,4", "AB BC CD DA AC", "ABCD is a square", "Find AC/AB")
HALVED = drawn(
    "P:0,0 Q:6,0 R:6,4 S:0,4 T:6,2",
    "PQ QR RS SP PT",
    "PQRS is a rectangle; area of PQRS = 40; QT = TR",
    "Find the area of △PQT",
)
EITHER = drawn("A:3,4 B:0,0 C:6,0", "AB BC CA", "∠ABC = 60°; AB = BC or AC = BC", "Prove that ∠BAC = 60°")
TWO_WAYS = drawn("A:0,0 B:4,6.9 C:5,0", "AB BC CA", "∠BAC = 60°; AB = 8; BC = 7", "Prove that AC > 2")
BASE_ANGLES = drawn("A:3,6 B:0,0 C:6,0", "AB BC CA", "∠ABC = ∠ACB", "Prove that AB = AC")
LONG = drawn("A:0,0 B:7,0 C:7,3 D:0,3", "AB BC CD DA", "ABCD is a rectangle; AB = 7; BC = 3", "Find AC")
SIDES = changed(ANY, goal="Prove that AB + AC > BC")

BY_CONTRADICTION = (
    "Assume for a contradiction that ∠BAC = 90° ;; Then BC² = 13² + 15² = 394 (Pythagoras) ;; "
    "But BC² = 196, which is impossible ;; Hence ∠BAC ≠ 90°"
)
PAPERS = [
    (
        NOT_RIGHT,
        "n Suppose ∠BAC = 90° ;; v BC² = 169 + 225 = 394 (Pythagoras) ;; v This contradicts BC = 14 ;; v So ∠BAC ≠ 90°",
    ),
    (NOT_RIGHT, "n Suppose not ;; v Then AB² + AC² = BC² by Pythagoras ;; v so 394 = 196, absurd ;; v ∠BAC ≠ 90°"),
    (NOT_RIGHT, "v If ∠BAC = 90°, then BC² = 394 by Pythagoras ;; v But BC² = 196 ;; v So ∠BAC ≠ 90°"),
    (
        NOT_RIGHT,
        "n Proof by contradiction. ;; n Let ∠BAC = 90° ;; v BC = √394 (Pythagoras) ;; v Contradiction, since BC = 14",
    ),
    (NOT_RIGHT, "n Suppose ∠BAC = 90° ;; r BC = 13 + 15 = 28 ;; j But BC = 14, a contradiction ;; j So ∠BAC ≠ 90°"),
    (NOT_RIGHT, "n Suppose ∠BAC = 90° ;; r BC² = 169 + 225 = 384 ;; v But BC² = 196, a contradiction"),
    (NOT_RIGHT, "n Suppose ∠BAC = 90° ;; v BC² = 394 (Pythagoras)"),
    (NOT_RIGHT, "n Say ∠BAC = 90° ;; v Then BC² would have to be 394 ;; v This is contrary to the hypothesis"),
    (
        NOT_RIGHT,
        "n Suppose ∠BAC = 90° ;; v BC² = 394, which is absurd ;; "
        "n This contradiction arises from our wrong assumption ;; v ∠BAC ≠ 90°",
    ),
    (SCALENE, "u BC² would be 394"),
    # Nothing leaves a scope but its denial.
    (
        SCALENE,
        "n Suppose ∠BAC = 90° ;; v BC² = 394 (Pythagoras) ;; v But BC = 14, a contradiction ;; r Area = ½ × 13 × 15",
    ),
    (SCALENE, "n Suppose ∠BAC = 90° ;; u BC² = 394 ;; n But that looks off to me ;; u Area = ½ × 13 × 15"),
    (SCALENE, "r Assume ∠BAC = 90° ;; c Area = ½ × 13 × 15 = 97.5"),
    (SCALENE, "u Suppose the triangle were a bit flatter ;; u AC = 12 ;; v AB = 13"),
    (
        CROSSED,
        "n Suppose AB ∥ CD ;; v ∠APQ = ∠PQD (alternate angles) ;; v But 70° ≠ 75°, a contradiction ;; "
        "v So AB is not parallel to CD",
    ),
    (
        BASE_ANGLES,
        "n Suppose AB ≠ AC ;; n Case 1: AB > AC ;; v ∠ACB > ∠ABC (greater side, greater angle) ;; "
        "v This contradicts ∠ABC = ∠ACB ;; "
        "n Case 2: AB < AC ;; v ∠ACB < ∠ABC (greater side, greater angle), a contradiction ;; v So AB = AC",
    ),
    (BASE_ANGLES, "n Suppose AC > AB ;; u From CA cut off CD = AB ;; u △DCB ≅ △ABC (SAS)"),
    (LEGS_EQUAL, "n Suppose ∠BAC = 50° ;; v ∠ABC = 65° ;; r This is a contradiction"),
    (
        EITHER,
        "n Case (i): AB = BC ;; v ∠BAC = ∠BCA = 60° ;; n Case (ii): AC = BC ;; v ∠BAC = ∠ABC = 60° (base angles) ;; "
        "v Either way, ∠BAC = 60°",
    ),
    (EITHER, "v If AB = BC then ∠BAC = ∠BCA, so ∠BAC = 60° ;; v If AC = BC then ∠BAC = ∠ABC = 60°"),
    (
        EITHER,
        "n Case 1 ;; n Suppose AB = BC ;; v ∠BAC = 60° ;; n Case 2 ;; n Suppose AC = BC ;; v ∠BAC = 60° ;; "
        "v In both cases ∠BAC = 60°",
    ),
    (
        TWO_WAYS,
        "v 49 = 64 + AC² − 8·AC (cosine rule) ;; n Case 1: AC = 3 ;; v AC > 2 ;; r AC > 4 ;; n Case 2: AC = 5 ;; "
        "v AC > 4 ;; r In both cases AC > 4",
    ),
    (EITHER, "v If AB = BC then ∠BAC = 60° ;; v If instead AC = BC then ∠BAC = 60° ;; v Either way ∠BAC = 60°"),
    (TWO_WAYS, "n Case 1: AC = 3 ;; v AC < 4 ;; n Case 2: AC = 5 ;; r AC < 4 ;; r In both cases AC < 4"),
    (SCALENE, "r Take AB = 1 for convenience"),
    (EITHER, "v Either AB = BC or AC = BC ;; u AB = BC or AB = AC"),
    (ANY, "v Either AB ≤ AC or AB > AC ;; r Either AB < AC or AB > AC"),
    (SQUARE, "n Let the side be 1 ;; v AC² = 1 + 1 = 2 (Pythagoras) ;; v AC/AB = √2"),
    (SQUARE, "n Without loss of generality, AB = 2 ;; v BC = 2 ;; r AC = 4 ;; c AC/AB = 2"),
    (SQUARE, "n Take AB = 10 ;; v AC = 10√2 (Pythagoras)"),
    (SQUARE, "v Assume AB = 1 and let AC = d ;; v d² = 2 (Pythagoras)"),
    (HALVED, "n Assume PQ = 10 and QR = 4 ;; v QT = 2 ;; v Area of △PQT = ½ × 10 × 2 = 10"),
    (HALVED, "r Assume PQ = 10 and QR = 5"),
    (SQUARE, "n any size will do so make AB = 3 ;; v BC = 3"),
    (SQUARE, "n Rescale the square so that AB = 3 ;; v BC = 3"),
    (SQUARE, "u Shrink things so that AB = 3 ;; u BC = 3 ;; r AC = 2·AB"),
    (SQUARE, "u pop 3 on AB ;; u BC = 3"),
    (SQUARE, "r AB = 3"),
    (SQUARE, "n AB = 3 (assumed) ;; v BC = 3"),
    (SCALENE, "n AC = 12 (assumed)"),
    (SCALENE, "n try AC = 12 ;; v but AC = 15, not 12, so that doesnt work"),
    (CROSSED, "n Suppose they are parallel, so AB ∥ CD ;; v ∠APQ would equal ∠PQD ;; v but 70 ≠ 75 so no"),
    (HALVED, "v Either PQ < QR, PQ > QR or PQ = QR"),
    (LONG, "n what if its a square ;; v then AB = BC ;; v but AB = 7, not 3 ;; v so its not a square"),
    (
        BASE_ANGLES,
        "v If AB < AC then ∠ACB < ∠ABC, which violates ∠ABC = ∠ACB ;; v Likewise AB > AC is impossible ;; "
        "v The only possibility left is AB = AC",
    ),
    (BASE_ANGLES, "u AB = AC is impossible"),
    (
        drawn("A:-2,5.6 B:0,0 C:6,0", "AB BC CA", "∠ABC = 110°; AB = BC or AC = BC", "Find ∠BAC"),
        "v If AC = BC then ∠BAC = 110°, which is impossible ;; v If AB = BC then ∠BAC = 35° ;; v So ∠BAC = 35°",
    ),
    (NOT_RIGHT, "n Suppose ∠BAC = 90° ;; r Then ∠ABC = 90° ;; c So AC² = 13² + 14²"),
    (SIDES, "v |AB − AC| < BC"),
    (SIDES, "n WLOG AB ≤ AC ;; v 2·AC ≥ AB + AC"),
    (SIDES, "u WLOG AB ≤ BC"),
    (ANY, "r Without loss of generality, let ∠ABC = 60°"),
]


@pytest.mark.parametrize(("question", "paper"), PAPERS, ids=[paper for _, paper in PAPERS])
def test_each_line_gets_its_status_and_its_evidence_passes(question, paper):
    found, labelled = as_labelled(question, paper)
    assert found == labelled


@pytest.mark.parametrize(
    ("question", "paper", "is_final_and_full"),
    [
        (NOT_RIGHT, BY_CONTRADICTION, True),
        (NOT_RIGHT, "Suppose ∠BAC = 90° ;; Contradiction ;; So ∠BAC ≠ 90°", False),
        (SQUARE, "Assume AB = 1 and let BC = CD = x ;; AC² = 1² + 1² = 2 (Pythagoras) ;; AC/AB = √2", True),
        (SQUARE, "Let AB = 1 ;; AC² = 1² + 1² = 2 (Pythagoras) ;; AC/AB = √2", True),
        (HALVED, "Assume PQ = 10 and QR = 4 ;; QT = 2 ;; Area of △PQT = ½ × 10 × 2 = 10", False),
        (LEGS_EQUAL, "Assume ∠ABC = ∠ACB ;; So ∠ABC = ∠ACB", False),
        (LEGS_EQUAL, "Suppose △ABC is equilateral ;; ∠ABC = 60° and ∠ACB = 60° ;; So ∠ABC = ∠ACB", False),
        (EITHER, "Case 1: AB = BC ;; ∠BAC = ∠BCA (base angles) ;; ∠BAC = 60°", False),
        (
            EITHER,
            "Case 1: AB = BC ;; ∠BAC = ∠BCA (base angles) ;; ∠BAC = (180° − 60°)/2 = 60° (angle sum of a triangle) ;; "
            "Case 2: AC = BC ;; ∠BAC = ∠ABC = 60° (base angles)",
            True,
        ),
    ],
)
def test_only_a_scope_that_is_discharged_or_loses_nothing_earns_a_final_full_mark(question, paper, is_final_and_full):
    grade = mark(question, *paper.split(" ;; ")).grade
    assert (grade.points == 100 and not grade.provisional) == is_final_and_full


@pytest.mark.parametrize(
    ("question", "paper"),
    [
        (LEGS_EQUAL, "Assume ∠ABC = ∠ACB ;; Then AB = AC, which is true ;; So ∠ABC = ∠ACB"),
        (ANY, "WLOG the triangle is equilateral ;; ∠ABC = ∠BCA = ∠CAB = 60° ;; ∠ABC + ∠BCA + ∠CAB = 180°"),
    ],
)
def test_a_proof_earns_nothing_from_what_it_only_assumes_until_a_teacher_rules(question, paper):
    grade = mark(question, *paper.split(" ;; ")).grade
    assert (grade.points, grade.provisional) == (0, True)
