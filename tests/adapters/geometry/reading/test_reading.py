import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.problem.cdl import to_cdl
from prooftrail.adapters.geometry.reading import read_steps
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.figures_to_read import scene


def read_step(step, figure, n, problem_text=""):
    return read_steps([*[Step(text="")] * (n - 1), step], figure, problem_text)[-1]


def read(text, figure="triangle"):
    return read_step(Step(text=text), scene(figure), 5)


def said(line, figure="triangle"):
    """The claims, with a star on each premise and "or" between readings."""
    assert line.kind == "claims", line.why
    return "; ".join(
        "*" * (claim.role == "premise")
        + " or ".join(" & ".join(write(each, scene(figure)) for each in reading) for reading in claim.readings)
        for claim in line.claims
    )


def is_true(line, figure):
    assert line.kind == "claims", line.why
    holds = scene(figure).figure.holds
    return all(any(all(map(holds, reading)) for reading in claim.readings) for claim in line.claims)


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


@pytest.mark.parametrize(
    "text",
    lines(r"""
        ∠CBA = 40°
        m∠ABC = 40
        <ABC = 40º
        m<ABC=40^o
        ∠B = 40°
        ∠ A B C = 40 degrees
        Angle abc is 40 deg.
        The measure of angle ABC equals 40°
        ABC = 40°
        $\angle ABC = 40^\circ$
        \( m\angle{ABC} = 40^{\circ} \)
        \widehat{ABC} = 40^\circ
        A\hat{B}C = 40^\circ
        3) ∴ ∠ABC = 40°
        Step 5: so ∠ABC = 40°.
        (iv) Hence, ∠ABC = 40° ... (5)
        • We get ∠ABC = 40°
        - => ∠ABC = 40°
        It follows that ∠ABC must be 40°. QED
        In △ABC, ∠B = 40°
        Answer: ∠B = 40°
    """),
)
def test_every_spelling_of_an_angle_gives_the_same_claim(text):
    line = read(text)
    assert said(line).replace("EBD", "ABC").replace("ABD", "ABC") == "∠ABC = 40°"
    assert line.reason is None


@pytest.mark.parametrize(
    ("text", "claims", "reason", "cited"),
    [
        ("AB = AC = 5 (given)", "AB = AC; AC = 5", "given", ()),
        ("Given: AB = 5, AC = 5", "AB = 5; AC = 5", "Given", ()),
        ("AD = 4 by Pythagoras' theorem", "AD = 4", "Pythagoras' theorem", ()),
        ("By the Pythagorean theorem, AD = 4", "AD = 4", "the Pythagorean theorem", ()),
        ("By Pythagoras we get AD = 4", "AD = 4", "Pythagoras", ()),
        ("By Pythagoras AD = 4", "AD = 4", "Pythagoras", ()),
        ("In △ABD, by Pythagoras, AD² = 16, so AD = 4", "AD² = 16; *AD = 4", "Pythagoras", ()),
        ("△ABD ≅ △ACD (S.A.S.)", "△ABD ≅ △ACD", "SAS", ()),
        ("AD = 4 (3-4-5)", "AD = 4", "3-4-5", ()),
        ("x = 3 since lengths can't be negative", "x = 3", "lengths can't be negative", ()),
        ("x = 3 (the angle sum of triangle ABC is 180)", "x = 3", "the angle sum of triangle ABC is 180", ()),
        ("Adding (1) and (2), we get x = 3", "x = 3", "Adding", (1, 2)),
        ("By steps 1, 2 and 3, x = 3", "x = 3", None, (1, 2, 3)),
        ("Join AD. Then AD = 4. Thus x = 3", "AD = 4; x = 3", None, ()),
        ("Substitute (1) into (2): x = 3", "x = 3", "Substitute", (1, 2)),
        ("AE: EB = 1: 3", "AE/EB = 1/3", None, ()),
        ("AD = 4 as 3, 4, 5 is a Pythagorean triple", "AD = 4", "3-4-5 is a Pythagorean triple", ()),
        ("AD = 4 (already proved)", "AD = 4", None, ()),
        ("To find x: 2x = 6", "2x = 6", None, ()),
        ("We find that △ABC is equilateral", "△ABC is equilateral", None, ()),
        ("Denote AD by h", "AD = h", None, ()),
        ("Pythagoras: AD = 4", "AD = 4", "Pythagoras", ()),
        ("AD = 4 | Pythagoras", "AD = 4", "Pythagoras", ()),
        ("5.\tAD = 4\tPythagoras", "AD = 4", "Pythagoras", ()),
        ("AD = 4      Pythagoras", "AD = 4", "Pythagoras", ()),
        ("AD = 4 - Pythagoras", "AD = 4", "Pythagoras", ()),
        ("AD = 4 [a² + b² = c²]", "AD = 4", "a² + b² = c²", ()),
        ("AD = AD, common side", "AD = AD", "common side", ()),
        ("AD = 4 (angle between tangent and chord)", "AD = 4", "angle between tangent and chord", ()),
        ("x = 3 (divide both sides by 2)", "x = 3", "divide both sides by 2", ()),
        ("Base angles are equal, so ∠ABC = ∠BCA", "∠ABC = ∠BCA", "Base angles are equal", ()),
        ("AD = 4 because the angles of a triangle add to 180°", "AD = 4", "the angles of a triangle add to 180°", ()),
        ("Since AB = 5 and BD = 3, AD = 4", "*AB = 5; *BD = 3; AD = 4", None, ()),
        ("since AB = 5, BD = 3, so AD = 4", "*AB = 5; *BD = 3; AD = 4", None, ()),
        ("∵ AB = 5, BD = 3 ∴ AD = 4", "*AB = 5; *BD = 3; AD = 4", None, ()),
        ("AD = 4 because AB = 5 and BD = 3", "AD = 4; *AB = 5; *BD = 3", None, ()),
        ("AD = 4 (Pythagoras, AB = 5)", "AD = 4; *AB = 5", "Pythagoras", ()),
        ("AB = 5, so AD = 4 (Pythagoras)", "*AB = 5; AD = 4", "Pythagoras", ()),
        ("2x = 6 ⇒ x = 3", "2x = 6; x = 3", None, ()),
        ("AD = 4 by step 3", "AD = 4", None, (3,)),
        ("From (1) and (2), AD = 4", "AD = 4", None, (1, 2)),
        ("AD = 4 (steps 1-3)", "AD = 4", None, (1, 2, 3)),
        ("AD = 4 (1, 2)", "AD = 4", None, (1, 2)),
        ("AD = 4 from the previous step", "AD = 4", None, (4,)),
        ("△ABD ≅ △ACD (SSS, steps 1, 2 and 3)", "△ABD ≅ △ACD", "SSS", (1, 2, 3)),
        ("BD = BC · (1/2)", "BD = BC · (1/2)", None, ()),
        ("BD = 1/2 (AB + 1)", "BD = (1/2) · (AB + 1)", None, ()),
        ("BC = 2 (x + 0)", "BC = 2(x + 0)", None, ()),
        ("x = 3 or x = 4", "x = 3 or x = 4", None, ()),
        ("x = ±3", "x = 3 or x = -3", None, ()),
        ("-x = -3", "-x = -3", None, ()),
        ("AE:EB = 1:3", "AE/EB = 1/3", None, ()),
        ("AD ≈ 4.0 cm", "AD ≈ 4.0", None, ()),
        ("AD = 4 (to the nearest cm)", "AD ≈ 4", None, ()),
        ("AD = 4.00 to 2 d.p.", "AD ≈ 4.00", None, ()),
        ("4", "AD = 4", None, ()),
        ("So the answer is 4 cm.", "AD = 4", None, ()),
        ("Answer: 2√4", "AD = 2√4", None, ()),
        ("IsMidpointOfLine(D,BC)", "D is the midpoint of BC", None, ()),
        ("Equal(LengthOfLine(AD), 2*2) (Pythagoras)", "AD = 2 · 2", "Pythagoras", ()),
    ],
)
def test_a_line_is_cut_into_claims_a_reason_and_references(text, claims, reason, cited):
    line = read(text)
    assert (said(line), line.reason, line.depends_on) == (claims, reason, cited)


TRUE = {
    "triangle": r"""
        \overline{AB} \cong \overline{AC}
        AB and AC are equal
        |AB| = segment AC
        ∠B ≅ ∠C
        Triangle ABC is isosceles
        △ A C B is an isosceles triangle with AB = AC
        △ABC is isosceles with base BC
        ADB is a right-angled triangle
        △ADB is right-angled at D
        Triangles ABD and ACD are right triangles
        ∠ADB is a right angle
        ∠ADB and ∠ADC are right angles
        Angles ADB and ADC are supplementary
        ∠BAD is complementary to ∠B
        ∠BAD and ∠B add up to 90°
        ∠B is acute
        ∠ADB = π/2
        AD ⟂ BC
        AD is perpendicular to BC at D
        AD _|_ CB
        DE ∥ AC
        ED // AC
        CA is parallel to ED
        D is the mid-point of BC
        D and E are the midpoints of BC and AB respectively
        AD bisects ∠BAC
        DA bisects ∠A
        AD bisects BC
        AD is both a median and an altitude
        AD is common
        Area of triangle ABC = 1/2 (6) (4)
        BD = DC = 3 cm each
        AD is the perpendicular bisector of CB
        DA is a median
        AD is the altitude to BC
        AD is the height of triangle ACB
        DE is a midsegment of △ABC
        B, C and D are collinear
        D lies on BC
        AD and BC meet at D
        △ABD ≅ △ACD
        ΔBED ~ ΔBAC
        Triangles ABD and ADC are congruent
        AEDC is a trapezium
        area of △ABC = 1/2 x BC x AD = 12 cm²
        S△ABC = [ACB] = Area(ABC) = ar(△ABC) = 12
        $S_{\triangle ABC} = \frac{1}{2} BC \cdot AD$
        The perimeter of triangle ABC is 16
        area = 12
        BD is half of BC
        BC is twice BD
        sin B = AD/AB
        tan∠ABD = 4/3
        AB : BD : AD = 5 : 3 : 4
        AB is greater than AD
        AD < AB
        AB = 5 (since D is the midpoint of BC)
    """,
    "parallelogram": """
        ADCB is a parallelogram
        Quadrilateral ABCD is a parallelogram
        AC and BD bisect each other
        The diagonals AC and BD bisect each other at O
        AB ∥ CD and AD ∥ BC
        AB and DC are parallel
        AB is equal and parallel to CD
        O is the midpoint of both AC and BD
        ∠DAB + ∠ABC = 180°
        Since ∠AOB and ∠COD are vertical angles, ∠AOB = ∠COD
        ∠AOB and ∠BOC form a linear pair, so ∠AOB + ∠BOC = 180°
        In △AOB and △COD, AO = OC
        ∠BAC and ∠DCA are alternate angles, so ∠BAC = ∠DCA
        ∠BAC = ∠DCA (alt. ∠s, AB || CD)
        area of parallelogram ABCD = 2 · area of △ABC
    """,
    "circle": r"""
        AB is a diameter
        OA, OB and OC are radii of circle O
        OA = OC = r
        AB = 2r
        OA = OC (radius)
        OA = OC (radius of ⊙O)
        AB = 2 · (radius of ⊙O)
        O is the center of the circle
        C lies on the circle
        AC is a chord
        O is the circumcenter of △ABC
        arc BC = 70°
        m⌒CB = 70
        \overset{\frown}{BC} = 70^\circ
        arc BAC = 290°
        major arc BC = 290°
        arc ACB = 180°
        ∠BAC = arc BC · (1/2)
        ∠BAC = 1/2 (arc BC)
        ∠BAC = ½ arc BC (inscribed angle)
        length of arc BC = 70/360 · 2πr
        reflex ∠BOC = 290°
        area of sector BOC = (70/360) πr²
        The area of the circle is πr²
        circumference = π · AB
        55°
    """,
    "tangents": """
        PA is tangent to ⊙O at A
        AP is a tangent
        PA and PB are tangents to the circle
        OAPB is a kite
        O, A, P, B are concyclic
        OAPB is a cyclic quadrilateral
        ∠P = 60°
    """,
}
FALSE = {
    "triangle": """
        △ABD ≅ △ADC
        △ABC is isosceles with apex B
        △ABC is equilateral
        △ABD is right-angled at B
        E is the midpoint of BC
        E lies on BC
        AB ⊥ AC
        ED ⊥ AC
        AB ∥ CD
        ED bisects ∠ACB
        CE is an altitude of △ABC
    """,
    "circle": """
        AC is a diameter
        AC is a radius
        AC is tangent to the circle
        O lies on the circle
        arc BC = 290°
    """,
}


@pytest.mark.parametrize(("figure", "text"), [(figure, line) for figure in TRUE for line in lines(TRUE[figure])])
def test_a_true_statement_is_read_as_a_true_claim(figure, text):
    assert is_true(read(text, figure), figure)


@pytest.mark.parametrize(("figure", "text"), [(figure, line) for figure in FALSE for line in lines(FALSE[figure])])
def test_a_false_statement_is_still_a_claim(figure, text):
    assert not is_true(read(text, figure), figure)


@pytest.mark.parametrize(
    "text",
    lines("""
        AB is not always parallel to CD
        △ABC isn't necessarily isosceles
        It is false that AB = AC
        Is AB = AC?
        maybe x = 3
        x = 3 (I think)
        x = -3 (rejected)
        x = 3 (not true)
        AB is longer than AD by 1
        AB = AC so the triangle is equilateral
        AB = AC and the angles are equal
        Since AB = AC, the base angles are 60
        x = 3 if AB = 5
        AB = AC and the rest is similar to a banana
        AB = 5 and AC is a bit longer
        AB = 5 because AC = frob(3)
        AB = 5 by symmetry and AC = frob(3)
        AB = 5 (AC is wiggly)
        AB = 5 apples
        AB = 5, 6
        AB, AC = 5
        AB = a diameter
        = 45°
        The triangle is isosceles
        The two triangles are congruent
        All the angles are equal
        AB = 1 m + 20 cm
        ∠D = 90°
        ∠1 = 40°
        AD = print('ran')
        AD = 9^9^9^9
        Equal(LengthOfLine(AD),9**9**9**9)
        Wobbly(ABC)
    """),
)
def test_a_line_that_is_only_partly_understood_has_no_claims(text):
    line = read(text)
    assert (line.kind, line.claims) == ("unreadable", ())
    assert line.why


@pytest.mark.parametrize(
    "text",
    [
        *["We need to find x.", "Find AD", "To prove: AB = AC", "We want to show that △ABD ≅ △ACD", "QED", "∎", ""],
        *["Proof:", "x = ?", "Consider triangle ABD", "In △ABD and △ACD,", "Use Pythagoras"],
    ],
)
def test_a_plan_or_a_heading_is_a_remark(text):
    assert read(text).kind == "remark"


@pytest.mark.parametrize(
    "text",
    [
        *["Suppose AB ≠ AC.", "Case 1: x = 3", "Join CE.", "Draw AD"],
        *["Draw CF ⊥ AB", "Extend AD to F", "Let F be the midpoint of AC"],
    ],
)
def test_an_assumption_or_a_new_point_is_a_move(text):
    assert read(text).kind == "move"


def test_points_that_spell_a_word_are_points():
    line = read("IF = BY, so NO = SI by symmetry", "words")
    assert (said(line, "words"), line.reason) == ("*IF = BY; NO = SI", "symmetry")


def test_a_missing_point_is_named():
    assert read("AZ = 3").why == "the figure has no point Z"


def test_let_covers_every_claim_after_it():
    line = read("Let ∠BAD = α, ∠DAC be β and y be the length of AD")
    assert [claim.naming for claim in line.claims] == [True, True, True]


def test_later_links_of_a_chain_continue():
    assert [(claim.text, claim.continues) for claim in read("AD = 2 + 2 = 4").claims] == [
        ("AD = 2 + 2", False),
        ("2 + 2 = 4", True),
    ]


def test_a_unit_other_than_the_problems_is_not_dropped():
    steps = [Step(text="AD = 4 cm"), Step(text="AD = 0.04 m")]
    kinds = [read_step(step, scene("triangle"), 1, "AB = AC = 5 cm.").kind for step in steps]
    assert kinds == ["claims", "unreadable"]


@pytest.mark.parametrize(
    ("written", "readings"),
    [
        ("IsoscelesTriangle(O,C,A)", ["IsoscelesTriangle(OCA)"]),
        ("IsoscelesTriangle(A,O,C)", ["IsoscelesTriangle(AOC)", "IsoscelesTriangle(OCA)", "IsoscelesTriangle(CAO)"]),
        ("Equal(MeasureOfAngle(BCA),90)", ["Equal(MeasureOfAngle(BCA),90)"]),
        ("Equal(MeasureOfAngle(ACB),90)", ["Equal(MeasureOfAngle(ACB),90)", "Equal(MeasureOfAngle(BCA),90)"]),
        ("Equal(AreaOfTriangle(ACB),6)", ["Equal(AreaOfTriangle(ABC),6)"]),
        ("CongruentBetweenTriangle(AOC,BOC)", ["MirrorCongruentBetweenTriangle(AOC,BCO)"]),
    ],
)
def test_cdl_is_read_as_written_and_then_as_meant(written, readings):
    line = read_step(Step(claim_cdl=(written,), theorem_name="radii", depends_on=(1, 7)), scene("circle"), 3)
    assert [to_cdl(statement) for (statement,) in line.claims[0].readings] == readings
    assert (line.reason, line.depends_on) == ("radii", (1,))


WORDS = (
    "AB AC BC A D O ∠ABC ∠B △ABC ABCD = ≅ ∥ ⊥ ( ) [ ] , . : | 2 1/2 x ° + - / ^ √ sin arc area of is are and or so by"
)
WORDS += " since let midpoint bisects circle radius tangent height sector step Answer: m cm \\frac { } Equal( collinear"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=8), st.sampled_from([" ", ""]))
@settings(max_examples=500, deadline=None, derandomize=True)
def test_any_text_gives_a_line(words, gap):
    line = read(gap.join(words), "circle")
    assert bool(line.claims) == (line.kind == "claims"), gap.join(words)
