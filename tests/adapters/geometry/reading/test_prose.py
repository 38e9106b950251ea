"""Working in sentences, as textbooks, tutors and hurried students write it. Each line starts with its status."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.adapters.geometry.reading import read_steps
from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.marking.test_handwriting import (
    CIRCLES,
    INSCRIBED,
    ISOSCELES,
    KITE,
    LEGS,
    PARALLELS,
    QUADRATIC,
    SECTOR,
    SIMILAR,
    STATUSES,
    drawn,
)
from tests.adapters.geometry.papers import changed, findings, mark

# ∠ACB is 55°.
CIRCLE = drawn("O:0,0 A:-4,-3 B:4,-3 C:0,5", "OA OB AC CB", "∠AOB = 110°", "Find ∠ACB", circles=CIRCLES)
# AC is 10.
RIGHT = changed(LEGS, givens=("∠ABC = 90°", "AB = 6", "BC = 8"))
# AD is 12.
TENT = drawn("A:3,7 B:0,0 C:6,0 D:3,0", "AB BC CA AD", "AB = AC = 13; BC = 10; D is the midpoint of BC", "Find AD")
SLANTED = drawn(
    "A:0,0 B:6,0 C:8,4 D:2,4 O:4,2",
    "AB BC CD DA AC BD",
    "ABCD is a parallelogram; ∠DAB = 70°; AB = 8; AD = 5",
    "Find ∠ABC",
)
HALVED = drawn("A:2,4 B:0,0 C:6,0 D:1,2 E:3,0", "AB BC CA DE", "AD = DB; BE = EC; AC = 6", "Find DE")

IN_SENTENCES = [
    (
        PARALLELS,
        "v Taking 3x from each side of the equation 3x + 10 = 5x - 22, we get 2x = 32 ;; r Halving gives x = 15",
    ),
    (RIGHT, r"v We apply Pythagoras to $\triangle ABC$ to find that $AC^2 = 36 + 64 = 100$, so $AC = \boxed{10}$."),
    (KITE, "v The two triangles are congruent by SSS"),
    (KITE, "v Triangles ABC and ADC have AC in common ;; v so they are congruent"),
    (CIRCLE, "v angle ACB is half of 110° ;; r angle ACB is twice angle AOB"),
    (HALVED, "v D and E are the midpoints of AB and BC ;; r D and E are the midpoints of BC and AB"),
    (PARALLELS, "v Since AB ∥ CD, the corresponding angles EGB and GHD are equal"),
    (PARALLELS, "r Since AB ∥ CD, the angles BGH and GHD are equal ;; u Since AB ∥ CD, the other angles are equal"),
    (TENT, "v Triangle ABC has area 60 ;; v AB is 1 more than AD ;; r AD is 2 less than AB"),
    (TENT, "v △ABD is a 5-12-13 triangle ;; r △ABD is a 30-60-90 triangle"),
    (SLANTED, "v ABCD is a parallelogram, so opposite sides are equal ;; v So the diagonals bisect each other"),
    (RIGHT, "v The length of the ladder is 10 ;; u The length of the wall is 7"),
    (ISOSCELES, "v ∠ACB is half of 180 - 45 ;; v Angles ACB and ACD lie on a straight line"),
    (TENT, "r BD = 6, so the triangle is wobbly"),
]
REMARKS = [
    (ISOSCELES, "n Draw a diagram ;; n Mark the equal sides ;; n This one is a good warm-up ;; r ∠ACB = 60°"),
    (ISOSCELES, "n Draw AE ⊥ BC ;; v AE ⊥ BD ;; r ∠ACB = 60°"),
    (ISOSCELES, "r Suppose ∠BAC = 60° ;; c ∠ACB = 60°"),
    (TENT, "v Draw AD ⊥ BC ;; v Let D be the midpoint of BC ;; u Let D be the midpoint of AB ;; u AD = 6.5"),
    (ISOSCELES, "n We know that the base angles of an isosceles triangle are equal. ;; v ∠ABC = ∠ACB"),
    (SLANTED, "u The diagonals of a parallelogram are equal ;; r The diagonals are equal"),
    (RIGHT, "n sin A = opp/hyp ;; u sin A = adj/hyp"),
]
REASONS = [
    (SLANTED, "v O is the midpoint of DB (parallelogram diagonals bisect)"),
    (ISOSCELES, "v ∠ABC = ∠ACB base angles ;; v ∠ACB = 67.5 cos angles in a triangle ;; j AB = AC vertical angles"),
    (KITE, "v 1. AB = AD\t1. Given ;; v 2. △ABC ≅ △ADC\t2. Side-Side-Side ;; r 3. ∠BAC = ∠ACD\t3. CPCTC"),
    (PARALLELS, "v ∠EGB = ∠GHD\tIf lines are parallel, then corresponding angles are equal"),
    (PARALLELS, "v 2(x - 16) = 0 ;; r 2x - 16 = 0 Distributive Property"),
    (KITE, "v ABCD is a kite and angles in a quadrilateral add up to 360°"),
    (CIRCLE, "v ∠ACB = 55° (half of 110°) ;; u ∠ACB = 55° (half of 120°)"),
]
LAYOUT = [
    (SIMILAR, "v AB = 10 …(1) ;; v DE = 5 ---- (ii) ;; v From (i) and (ii), AB = 2DE ;; v Using (2) AB = 2DE"),
    (PARALLELS, "v 3x + 10 = 5x - 22 ;; v or 2x = 32 ;; r or x = 15"),
    (PARALLELS, "r 2x = 32, or x = 15"),
    (RIGHT, r"v \begin{align*} AC^2 &= 6^2 + 8^2 \\ &= 100 \\ \Rightarrow AC &= 10 \end{align*}"),
    (RIGHT, r"r \begin{array}{rl} AC^2 &= 36 + 64 \\ &= 110 \end{array}"),
    (SIMILAR, r"v \begin{aligned} AD &= AB \\ &\quad - DB \\ &= 4 \end{aligned}"),
    (RIGHT, "r AC = 4*sqrt(5) ;; r AB = 4√9/4"),
    (RIGHT, "n The area of △ABC is ;; v ½ × 6 × 8 = 24"),
]
NAMES = [
    (ISOSCELES, r"v A\hat{B}C = AĈB ;; v Â = 45° ;; v ACD = 112.5° ;; r ABC = ACD"),
    (ISOSCELES, "v ab = ac so angle abc is the same as angle acb ;; r angle b is the same as angle a"),
    (RIGHT, "v AB.BC = 48 ;; r AB . AC = 48"),
    (RIGHT, "v Let S = area of △ABC ;; v S = 24 ;; r 2S = 24"),
    (RIGHT, "v Let a = AB and b = BC. Then ab = 48. ;; v Area = ½ab = 24"),
    (TENT, "v Let BD = t ;; v Let DC = t ;; r Let AD = t"),
    (SECTOR, "v arc length AB = 2.4π ;; r arc length AB = 7.05"),
    (ISOSCELES, "v The exterior angle at C is 112.5° ;; u exterior ∠ACB = 67.5°"),
]
NEVER_FROM_A_PART = [
    (ISOSCELES, "r AB = AC so equilateral ;; r AB = AC, so it's a right triangle ;; u AB = AC and a bit"),
    (ISOSCELES, "u In equilateral triangle ABC, AB = AC ;; u ∠ACB = 67 and a half ;; u Divide 135 by 2 = 67.5"),
    (ISOSCELES, "u ∠ABC = ∠ACB because the base angles are 70° ;; r ∠ABC = ∠ACB (they are both 45°)"),
    (ISOSCELES, "u Nothing tells us that AB = BC ;; u ∠ACB and ∠ACD equal 180° ;; u Two sides of △ABC are equal"),
    (ISOSCELES, "v If we had AB = BC, then ∠BAC = 60°"),
    (CIRCLE, "u The arc intercepted by ∠ACB is 110° ;; u The central angle ACB is 55° ;; u The chord is a diameter"),
    (INSCRIBED, "u The larger angle AOB is 250° ;; v OA = OB - radii"),
    (QUADRATIC, "v x = 5, x = -12 ;; u x = -12 gives a negative length, so x = 5"),
    (RIGHT, "u AC² = 100 so it's 10 ;; u Since the area is 30 altogether, AC = 10 ;; u We end up with 14 overall"),
    (KITE, "u It is scalene ;; v AC is a common side (S)"),
    (PARALLELS, "r 2x = 30     Add 22 to each side."),
    (RIGHT, "u The squares on AB and BC are equal to the square on AC"),
    (TENT, "u AD is the perpendicular from A on BC ;; u AD bisects ABC"),
    (TENT, "u Twice the rectangle BD, DC is equal to 2BD²"),
    (TENT, "u ABD : ABC = BD : BC ;; r ABD = ADC"),
    (changed(TENT, goal="Find the area of △ABD"), "u ABD = ADC ;; u ABD and ADC are equal ;; r ABD = ADB"),
    (CIRCLE, "u ∠AOB is measured by AB ;; r ∠ACB is measured by AB"),
    (CIRCLE, "u ∠AOB : 360° = arc AB : circumference"),
    (ISOSCELES, "u AB = BC, or AB < BC, or AB > BC"),
    (ISOSCELES, "u Then AB = BC, ;; u which is absurd."),
    (ISOSCELES, "r Take BC = AB. ;; c Then ∠BAC = 60°"),
    (ISOSCELES, "u For if AB be not equal to AC, one is greater. ;; u Then ∠BAC = 60°"),
    (TENT, "u AB is common to triangles ABD and ACD"),
]
CROSSING = drawn("O:0,0 A:4,1 B:-4,1 C:-4,-1 D:4,-1", "AC BD", "∠AOD = 28°", "Find ∠AOB")
ON_A_LINE = drawn("A:-4,0 O:0,0 B:4,0 C:3,2", "AB OC", "∠AOC = 4x; ∠BOC = x + 5", "Find x")
BY_DESCRIPTION = [
    (TENT, "v The lengths of BD and AD are 5 and 12 ;; u The lengths of BD and AD are 12 and 5"),
    (TENT, "v Side AB (and so AC) is 13 ;; u Side AB (and so BC) is 13"),
    (TENT, "v AB and AC have the same length ;; r AB and BC have the same length"),
    (TENT, "v △ABD and △ACD have equal areas ;; r △ABD and △ABC have equal areas"),
    (TENT, "v The areas of △ABD and △ACD are equal ;; v The ratio of the areas of △ABD and △ABC is 1:2"),
    (TENT, "v The ratio of the area of △ABD to the area of △ABC is 1/2 ;; r BD and BC are in the ratio 2:1"),
    (TENT, "n △ABD and △ACD have the same height"),
    (HALVED, "u △ABC and △DBE have the same height"),
    (TENT, "v △ABC has a base of 10 and a height of length 12 ;; u △ABC has base 13 and height 12"),
    (TENT, "v ABD is a right triangle with legs 12 and 5 ;; u △ABD has legs of length 5 and 13"),
    (TENT, "v △ABC has sides 13, 10 and 13 ;; u △ABC has sides 10, 10 and 13"),
    (TENT, "v The hypotenuse of △ABD is 13 ;; u The hypotenuse of △ABC is 13 ;; u △ABD has hypotenuse 12"),
    (TENT, "v △ABC has base BC and height AD ;; u △ABC has base AB and height AD"),
    (TENT, "u Similar triangles have the same area"),
    (TENT, "v The distance from A to BC is 12 ;; r The distance between B and C is 12"),
    (TENT, "v AD splits BC into two equal parts ;; v D divides BC in the ratio 1:1 ;; u D divides BC in the ratio 1:2"),
    (TENT, "v ∠ADB is a 90° angle ;; r ∠ABD is a 90-degree angle"),
    (TENT, "v AD² = 144 ;; v As AD must be positive, AD turns out to be 12 ;; v The product of AD and BC is 120"),
    (TENT, "v The average of AB and BC is 11.5 ;; v This gives an area of 60 ;; u This gives an area of 61"),
    (RIGHT, "v So the sum of the other two angles is 90° ;; u So the sum of the other two angles is 100°"),
    (ISOSCELES, "v Each base angle is 67.5° ;; u Each angle of △ABC is 67.5° ;; v The measures of ∠B and ∠C are 67.5°"),
    (CROSSING, "v ∠AOB is supplementary to the 28° angle ;; u ∠BOC is supplementary to the 28-degree angle"),
    (CROSSING, "u ∠BOC is equal to the 30° angle ;; v ∠AOB and ∠BOC are supplementary, so their sum is 180°"),
    (ON_A_LINE, "v These are supplementary ;; v So the sum of the two angles is 180° ;; u These are complementary"),
    (CIRCLE, "n ∠ACB subtends arc AB ;; u ∠ACB subtends arc AC ;; n ∠ACB and ∠AOB stand on the same arc"),
    (CIRCLE, "n Arc AB subtends ∠AOB at the centre ;; u Arc AB subtends ∠ACB at the centre"),
    (CIRCLE, "u ∠ACB and ∠AOB are in the same segment ;; v ∠ACB is inscribed in arc AB, so ∠ACB = 55°"),
    (HALVED, "v △BDE and △BAC are similar with scale factor 2 ;; u △BDE and △BAC are similar with scale factor 3"),
    (HALVED, "v △BDE and △BAC are similar, so the ratio of their areas is 1/4"),
    (HALVED, "u △BDE and △BAC are similar, so their areas are in the ratio 1:2"),
    (PARALLELS, "v ∠EGB = ∠GHD ;; n (being corresponding ∠s of ∥ lines)"),
    (RIGHT, "v AC² = 100 ;; n Now for the root: ;; v = √100 ;; v = 10"),
    (RIGHT, "v AC² = 100 ;; n Now for the root: ;; u = 11"),
]
PAPERS = [*BY_DESCRIPTION, *IN_SENTENCES, *REMARKS, *REASONS, *LAYOUT, *NAMES, *NEVER_FROM_A_PART]


@pytest.mark.parametrize(("question", "paper"), PAPERS, ids=[paper[:50] for _, paper in PAPERS])
def test_each_line_gets_its_status(question, paper):
    letters, steps = zip(*(line.split(" ", 1) for line in paper.split(" ;; ")), strict=True)
    assert mark(question, *steps).statuses == [STATUSES[letter] for letter in letters]


def test_a_step_records_its_reading_or_the_words_that_stopped_it():
    read, unread = mark(CIRCLE, r"So $\angle ACB$ is half of $110^\circ$", r"$OA = \wobble{OB}$").steps
    assert (read.finding.read_as, read.finding.stopped_at) == ("∠BCA = ((1/2) · 110)°", None)
    assert (unread.finding.read_as, unread.finding.stopped_at) == (None, r"\wobble{OB}")


def test_a_label_is_not_the_number_of_a_step():
    texts = ["AB = 9", "AD = 4 …(1)", "From (1), 2AD = 8", "By step 1, 2AB = 18"]
    assert [step.finding.depends_on for step in mark(SIMILAR, *texts).steps] == [(), (), (2,), (1,)]


def test_the_evidence_of_a_sentence_that_is_partly_read_is_checked_again():
    texts = ["Let S = area of △ABC", "S = 60, so the triangle is big", "BD = 6, so the triangle is wobbly", "AD = 12"]
    _, *found, _ = findings(TENT, texts)
    assert [finding.truth for finding in found] == ["true", "unknown", "false", "true"]
    assert recheck(TENT, [Step(text=text) for text in texts], found, Library.built_in()) == []


FORMULAS = [
    "AB² + BC² = AC²",
    "AC = √ ( 36 + 64 ) = 11",
    "So ∠ABC + 10° = 100°",
    r"$ \frac{ AB }{ BC } = \frac{ 3 }{ 4 } $",
    "area of △ABC = 1/2 × 6 × 8",
    "2 ( AB + 1 ) = 15",
    "AB ⊥ BC",
    "△ABC ≅ △ABC",
    "sin A = 4 / 5",
]
STRANGERS = ["q", "w", "ζ", "qw", "zork", "Zork", "K", r"\zork", r"\text{zork}", r"\operatorname{zork}", r"\Gamma"]
SCENE = load_scene(RIGHT)


@given(st.sampled_from(FORMULAS), st.sampled_from(STRANGERS), st.data())
@settings(max_examples=400, deadline=None, derandomize=True)
def test_no_reading_survives_by_dropping_a_token_that_is_not_known(formula, stranger, data):
    parts = formula.split()
    parts.insert(data.draw(st.integers(formula.startswith("So"), len(parts))), stranger)
    before, after = (read_steps([Step(text=text)], SCENE)[0] for text in (formula, " ".join(parts)))
    assert before.claims
    assert after.kind != "remark"
    kept = [claim.readings for claim in after.claims or after.beside]
    assert kept != [claim.readings for claim in before.claims]
    assert after.kind == "claims" or not kept
