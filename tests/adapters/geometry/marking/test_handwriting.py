"""Right work is never refuted for the way it is set out, and wrong work that is set out the same way still is.

Each line starts with the letter of its expected status.
"""

import pytest

from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Problem, Step
from tests.adapters.geometry.papers import STATUSES, changed, findings, mark


def drawn(points, segments, givens, goal, **drawing):
    places = {point[0]: [float(each) for each in point[2:].split(",")] for point in points.split()}
    drawing |= {"points": places, "segments": segments.split()}
    return Problem.model_validate({"problem_id": "p", "drawing": drawing, "givens": givens.split("; "), "goal": goal})


CIRCLES = [{"centre": "O", "through": "A"}]
# ∠ACB is 67.5°, and ∠ACD is 112.5°.
ISOSCELES = drawn("A:2,4 B:0,0 C:4,0 D:7,0", "AB AC BD", "AB = AC; ∠BAC = 45°", "Find ∠ACD")
# x is 16, and ∠GHC is 122°.
PARALLELS = drawn(
    "A:0,2 B:6,2 C:0,0 D:6,0 E:4.5,3.5 F:1.5,-1.5 G:3.6,2 H:2.4,0",
    "AB CD EF",
    "AB ∥ CD; ∠EGB = (3x + 10)°; ∠GHD = (5x - 22)°",
    "Find ∠GHC",
)
# AC is 11.402 cm.
LEGS = drawn("A:0,7 B:0,0 C:9,0", "AB BC CA", "∠ABC = 90°; AB = 7 cm; BC = 9 cm", "Find AC")
FIELD = changed(LEGS, givens=("∠ABC = 90°", "AB = 900 m", "BC = 1200 m"))
# ∠C is 32.005°.
SLOPE = changed(LEGS, givens=("∠ABC = 90°", "AB = 5", "BC = 8"), goal="Find ∠ACB")
QUADRATIC = changed(LEGS, givens=("∠ABC = 90°", "AB = x", "BC = x + 7", "AC = 13"), goal="Find x")
SIMILAR = drawn("A:3,6 B:0,0 C:8,0 D:1.8,3.6 E:5,3.6", "AB BC CA DE", "DE ∥ BC; AD = 4; DB = 6; DE = 5", "Find BC")
KITE = drawn("A:0,3 B:-2,0 C:0,-5 D:2,0", "AB BC CD DA AC", "AB = AD; CB = CD", "Prove that ∠ABC = ∠ADC")
STRICT_KITE = changed(KITE, reasons="required", max_skipped_theorems=0)
SECTOR = drawn("O:0,0 A:6,0 B:1.85,5.7", "OA OB AB", "OA = 6 cm; ∠AOB = 72°", "Find the area of ⊙O", circles=CIRCLES)
INSCRIBED = drawn("O:0,0 A:-4,-3 B:4,-3 D:0,-5", "OA OB AD DB", "∠AOB = 110°", "Find ∠ADB", circles=CIRCLES)

REASONS = [
    (ISOSCELES, "v Since AB = AC (given), ∠ABC = ∠ACB"),
    (ISOSCELES, "v AB = AC (given) so ∠ABC = ∠ACB"),
    (ISOSCELES, "v Given that AB = AC, we have ∠ABC = ∠ACB"),
    (ISOSCELES, "v ∠ABC = ∠ACB (AB = AC, given)"),
    (ISOSCELES, "v ∠ABC = ∠ACB as AB = AC (given)"),
    (LEGS, "v Given AB = 7 and BC = 9, AC = √130"),
    (KITE, "v AB = AD (given), CB = CD (given), AC common, so △ABC ≅ △ADC"),
    (ISOSCELES, "j ∠ABC = ∠ACB (given)"),
    (ISOSCELES, "j Given: AB = AC, ∠ABC = ∠ACB"),
    (ISOSCELES, "j ∠ABC = ∠ACB (given), so ∠ACB = 67.5° (angle sum)"),
    (STRICT_KITE, "v △ABC ≅ △ADC (SSS), so ∠B = ∠D (CPCTC)"),
    (STRICT_KITE, "j △ABC ≅ △ADC (CPCTC), so ∠B = ∠D (SSS)"),
    (STRICT_KITE, "j △ABC ≅ △ADC (SSS), so ∠B = ∠D (vertical angles)"),
    (STRICT_KITE, "n By SSS congruence rule, ;; v △ABC ≅ △ADC ;; n By CPCT, ;; v ∠ABC = ∠ADC"),
    (STRICT_KITE, "v △ABC ≅ △ADC ;; n (SSS) ;; v ∠ABC = ∠ADC ;; n Reason: CPCTC"),
    (STRICT_KITE, "j △ABC ≅ △ADC ;; n By CPCT, ;; v ∠ABC = ∠ADC"),
    (STRICT_KITE, "n In triangles ABC and ADC, ;; j △ABC ≅ △ADC"),
    (STRICT_KITE, "n By Pythagoras, ;; v AB = AD ;; n By Pythagoras, ;; u △ABC ≅ △ADC"),
    (changed(KITE, forbidden_theorems=("SSS",)), "v AB = AD ;; n By SSS ;; u △ABC ≅ △ADC"),
    (ISOSCELES, "n Using Pythagoras: ;; v ∠ABC = ∠ACB"),
]
BARE_VALUES = [
    (ISOSCELES, "n 180 - 45 ;; v = 135 ;; n 135 ÷ 2 ;; v = 67.5 ;; v 112.5°"),
    (ISOSCELES, "n 180 - 45 ;; r = 145"),
    (ISOSCELES, "v ∠ACB = (180 - 45)/2 ;; v 67.5° ;; v ∠ACD = 112.5° ;; u 4/5"),
    (ISOSCELES, "n 25/12/2026 ;; n 5. ;; u 20231045 ;; u so 67.5° ;; u 180 - 45"),
    (ISOSCELES, "v ∠ACB = 67.5° ;; r 100°"),
    (ISOSCELES, "r Answer: 100° ;; v AB = AC"),
    (PARALLELS, "n +22 +22 ;; v 2x = 32 ;; u 16 ;; v 122"),
    (LEGS, "v 7² + 9² = c² ;; v c = 11.4 ;; u c = 16"),
    (ISOSCELES, "v Let ∠ABC = x ;; v x = 67.5 ;; r Let ∠ACD = x ;; c x = 112.5 ;; v x = 67.5 ;; r ∠ACD = 100°"),
    (ISOSCELES, "v Let ∠ABC = x ;; v Let ∠ACB = x ;; r x = 60"),
]
LAYOUT = [
    *(
        (PARALLELS, f"v {style % 1}3x + 10 = 5x - 22 ;; v {style % 2}2x = 32 ;; r {style % 3}x = 15")
        for style in ("%d- ", "%d – ", "%d ", "%d/ ", "%dº ", "%d.", "1.%d\t", "%d、")
    ),
    (PARALLELS, "v x = 16 ;; u 2 ∠GHC = 122° ;; r 7 ∠GHC = 122°"),
    (PARALLELS, "v 1.5x = 24 ;; v 2.5x = 40"),
    (PARALLELS, "u 1.5x = 24 ;; u 2.5x = 40 ;; u 3.5x = 56"),
    *(
        (ISOSCELES, f"v {mark}AB = AC (Given) ;; r {mark}∠ACB = 60°")
        for mark in ("-\t", "–\t", "o\t", "\uf0b7\t", "A.\t", "+ ", "- [x] ", "Solution:- ", "> ")
    ),
    (ISOSCELES, "v ∠ABC = ∠ACB -(1) ;; v ∠ABC + ∠ACB = 135° – (2) ;; v From (1) and (2), ∠ACB = 67.5°"),
    (ISOSCELES, "r ∠ACB = 60° -(1) ;; u ∠BAC = 47 - (2) ;; v ∠BAC = 90 - (45)"),
    (ISOSCELES, "v Given:- AB = AC ;; v Ans:- 112.5° ;; r Ans:- 100°"),
    (PARALLELS, "v 3x + 10 = 5x - 22      -3x ;; v 10 = 2x - 22 /+22 ;; u 2x = 32 /2 ;; r 2x = 34     -2x"),
    (LEGS, "v AB = 7   BC = 9 ;; u AB² = 49 BC² = 81 ;; u AB = 7 / BC = 9 ;; r AB = 6   BC = 9"),
    (LEGS, "u Step 1 -AB = -7 ;; v Step 2 - AB = 7 ;; r Step 3 -AB = -6"),
    (ISOSCELES, "n ∠ABC + ∠ACB + ;; v ∠BAC = 180° ;; n ∠ACB = ;; r 60°"),
    (ISOSCELES, "u ∠ACD = 180 ;; u - 67.5 = 112.5° ;; u ∠ACB = 180 - 45 ;; u 2"),
    (ISOSCELES, "u ∠ACB = ;; v ∠ACD = 112.5°"),
    (KITE, "v AB = AD (S) ;; v △ABC ≅ △ADC - SSS ;; v ∠B = ∠D - c.p.c.t."),
]
PASTED = [
    (ISOSCELES, "v 1. **AB = AC (Given)** ;; n ### Step 2: Base angles ;; n $$ ;; v ∠ACB = 67.5∘ ;; n $$"),
    (ISOSCELES, r"v \begin{aligned} \angle ACB &= 135/2 \\ ;; v &= 67.5^\circ \tag{1} ;; n \end{aligned}"),
    (ISOSCELES, r"v |1|AB = AC|Given| ;; v *∠ACB = 67.5°* ;; v ✅ **Answer:** $\boxed{112.5^\circ}$"),
    (ISOSCELES, "u ∠ACB=2180−45\u200b=67.5∘ ;; v ∠ACD=〖112.5〗^0 ;; r ### ∠ACB = 60°"),
]
NUMBERS = [
    (LEGS, "v AC = 11 cm (cor. to 2 sig. fig.) ;; v AC = 11 (corr. to the nearest cm) ;; v AC = 11 (roughly)"),
    (LEGS, "v AC = 11 (rounded down) ;; u AC = 12 (rounded up) ;; r AC = 13 (rounded up)"),
    (LEGS, "v AB = 7 (1 d.p.) ;; u AC = 11 (1 d.p.) ;; u AC = 11 (3 s.f.) ;; r AC = 12 (roughly)"),
    (LEGS, "u AC = 11 ;; u AC = 11.401 ;; r AC = 13"),
    (SLOPE, "u ∠C = tan⁻¹(5/8) = 32° ;; u AC = 5/sin 32° = 9.435 ;; r ∠C = 33°"),
    (ISOSCELES, "r ∠ACB = 68°"),
    (SLOPE, "v ∠C = tan⁻¹ 5/8 ;; v ∠C = arctan AB/BC ;; v ∠C = 0.559 rad ;; r ∠C = 0.58 rad"),
    (SIMILAR, "v BC = 5 ÷ 2/5 = 12.5 ;; v AD/DB ≈ 67% ;; v AD/DB = 0.6̅ ;; u 4/4+6 = 5/BC ;; r AD/DB = 60%"),
    (SECTOR, "v ∠AOB = 72 × π/180 = 1.257 ;; v 72° = 2π/5 ;; r 72° = 3π/5"),
    (ISOSCELES, "v ∠ACB = 67·5° ;; v 2 <ACB + 45 = 180 ;; v 3·4 = 12 ;; r ∠ACB = 66·5°"),
    (QUADRATIC, "u 2x2 + 14x - 120 = 0 ;; r 2x2 + 14x - 100 = 0"),
    (ISOSCELES, "u 180 - 45 = 135 ÷ 2 = 67.5 ;; u ∠ACB = 180 - 45 = 135 ÷ 2 = 67.5 ;; r 180 - 45 = 145 ÷ 2 = 72.5"),
    (ISOSCELES, "r ∠ACB = 180 - 45 = 135 ÷ 2 = 66"),
    (LEGS, "u AC² = 49 + 81 = 130 = √130 = 11.4 ;; r AC² = 7² + 9² = 14 + 18 = 32"),
]
QUANTITIES = [
    (SECTOR, "v arc AB = 72 ;; v arc AB = 72/360 × 2 × 3.14 × 6 = 7.536 ;; v Arc AB ≈ 7.5 ;; r arc AB = 7.54°"),
    (SECTOR, "r arc AB = 9"),
    (INSCRIBED, "v ∠AOB = 360° - 110° = 250° (reflex angle) ;; v arc AB = 250° (major arc) ;; r ∠AOB = 260° (reflex)"),
    (INSCRIBED, "u exterior ∠AOB = 250° ;; u ∠AOB = 110° (reflex) ;; v Reflex angle AOB = 250° ;; u ∠ADB = ½∠AOB"),
    (INSCRIBED, "u ∠AOB = 250° ;; r ∠OAB + ∠ABO + ∠BOA = 320°"),
    (INSCRIBED, "r ∠ADB = ½∠AOB"),
    (ISOSCELES, "u ∠A = 135° (exterior) ;; u ∠ACD = 112.5° (acute) ;; v ∠ACD = 112.5° (obtuse)"),
    (ISOSCELES, "r ∠ACD = 67.5° (exterior angle)"),
    (LEGS, "u Area = 31.5 cm ;; u Area = 31.5 cm³ ;; v Area = 31.5cm2 ;; u AC = 11.4 cm² ;; r Area = 63 cm"),
    (ISOSCELES, "u ∠ACD = 112.5 cm ;; u Answer: 112.5 cm"),
    (FIELD, "u AB = 0.9 km, BC = 1.2 km ;; u AC² = 0.81 + 1.44 = 2.25 ;; r AC = 2.1"),
    (FIELD, "r AC = 1.5"),
]
PLANS = [
    (ISOSCELES, "r Find the base angles: 180 - 45 = 145 ;; v Work out one of them, 135 ÷ 2 = 67.5"),
    (ISOSCELES, "r Find ∠ABC: 80° ;; v Find ∠ABC -> 67.5° ;; u Find ∠ABC - 80° ;; u Find the third angle: 80"),
    (ISOSCELES, "u What is ∠ABC? 80° ;; u Find ∠ABC: 180 - 45 ;; u Find ∠ABC, 1 ;; n Find ∠ABC (2 marks)"),
    (PARALLELS, "r Solve for x: 15 ;; v Find the value of x: x = 16"),
    (LEGS, "v Find AC using Pythagoras: AC² = 7² + 9² = 130 ;; r Find AC: AC = 16"),
    (LEGS, "n Find AC to 2 d.p. ;; n Find ∠1 and ∠2 ;; n Find the area using A = ½bh ;; n Find the area: A = ½bh"),
    (STRICT_KITE, "v Find equal angles using SSS: △ABC ≅ △ADC"),
    (KITE, "u △ABC ≅ △ADC ;; n (SSA) ;; v ∠B = ∠D (CPCTC)"),
    (KITE, "n By AAA, ;; u △ABC ≅ △ADC"),
    (KITE, "v △ABC ≅ △ADC ;; n SSS ;; v ∠B = ∠D"),
]
BRACKETS = [
    (SIMILAR, "v AB = 10 (AD + DB) ;; v AB = 10 (4 + 6) ;; v AB = 2 (AD + 1) ;; v AB = 10 (3)"),
    (SIMILAR, "u AB = 10 (4 × 6) ;; u AB = 10 (AD - DB) ;; r AB = 11 (AD + DB) ;; r AB = 10(AD + DB)"),
    (SIMILAR, "v Let y = AD ;; v AB = 10 (y + 6)"),
    (PARALLELS, "v x = 16 ;; v ∠GHD = 58 (5x - 22)"),
    (PARALLELS, "r x = 6 ;; c ∠GHD = 8 (5x - 22)"),
    (ISOSCELES, "v ∠ACD = 112.5 (∠BAC + ∠ABC) ;; u ∠ACD = 112.5 (∠ABC - ∠BAC)"),
    (SECTOR, "v Area = 36π (π × 6²) ;; v r = 6 (d/2)"),
    (LEGS, "v AC = 11.4 (√130) ;; v AC ≈ 11 (11.4)"),
]
SIGNS = [
    (PARALLELS, "v 3x - 5x = -22 - 10 ;; u - 2x = 32 ;; v x = 16 ;; u − 32 = 2x ;; v - 2x = -32 ;; v 2x = 32"),
    (PARALLELS, "v - 3x + 10 = 5x - 22 ;; v - 2x = 32 ;; v - x = 16"),
    (INSCRIBED, "u ∠ADB = 235° (half the reflex angle) ;; v ∠ADB = 125° (half of reflex ∠AOB)"),
    (ISOSCELES, "r ∠ACD = 360 - 45 - 67.5 = 247.5°"),
    (ISOSCELES, "u ∠ACD = 247.5° ;; v ∠ACD = 112.5°"),
    (LEGS, "v AC = 11.4 ;; u 11.4² = 130 ;; r 11.4² = 132"),
    (LEGS, "v AC + 20 = √130 + 20 ;; u AC + 20 = 11 + 20 ;; r AC + 20 = 13 + 20"),
]
PAPERS = [*PLANS, *BRACKETS, *SIGNS, *REASONS, *BARE_VALUES, *LAYOUT, *PASTED, *NUMBERS, *QUANTITIES]


@pytest.mark.parametrize(("question", "paper"), PAPERS, ids=[paper[:50] for _, paper in PAPERS])
def test_each_line_gets_its_status(question, paper):
    letters, steps = zip(*(line.split(" ", 1) for line in paper.split(" ;; ")), strict=True)
    assert mark(question, *steps).statuses == [STATUSES[letter] for letter in letters]


def test_the_feedback_names_the_one_reason_that_is_wrong():
    (step,) = mark(STRICT_KITE, "△ABC ≅ △ADC (SSS), so ∠B = ∠D (vertical angles)").steps
    assert "“vertical angles” is not the reason" in step.verdict.reason


def test_the_rechecker_reads_a_line_among_its_neighbours():
    texts = ["1- ∠ACB =", "2- (180 - 45)/2", "3- = 67.5°", "4- ∠ACD = 112.5°"]
    _, *found, _ = findings(ISOSCELES, texts)
    assert [finding.truth for finding in found] == ["no_claim", "true", "true", "true"]
    assert recheck(ISOSCELES, [Step(text=text) for text in texts], found, Library.built_in()) == []
