import pytest

from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.geometry.theorems.reasons import match_reason, misstates

LIBRARY = Library.built_in()


def cite(text):
    return match_reason(text, LIBRARY)


def test_a_theorems_name_names_it_alone():
    assert [theorem.name for theorem in LIBRARY.theorems if cite(theorem.name).named != {theorem.name}] == []


def test_every_alias_names_its_theorem():
    assert [alias for t in LIBRARY.theorems for alias in t.aliases if t.name not in cite(alias).named] == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("alt. int. ∠s", "Alternate angles"),
        ("alt ∠s, AB // CD", "Alternate angles"),
        ("Z angles", "Alternate angles"),
        ("vert opp", "Vertical angles"),
        ("VERTICAL ANGLES", "Vertical angles"),
        ("vertcal angels", "Vertical angles"),
        ("∠s on a st. line", "Angles on a straight line"),
        ("the angles of a triangle add up to 180°", "Angle sum of a triangle"),
        ("angle_sum_in_quadrilateral", "Angle sum of a quadrilateral"),
        ("base angles of isosceles triangle AOC", "Base angles of an isosceles triangle"),
        ("isosceles_definition", "Definition of isosceles triangle"),
        ("all radii of circle O", "Radii of a circle"),
        ("radius_equal", "Radii of a circle"),
        ("tan ⊥ rad", "Tangent and radius"),
        ("a² + b² = c²", "Pythagorean theorem"),
        ("converse of Pythagoras", "Converse of the Pythagorean theorem"),
        ("side-angle-side", "SAS congruence"),
        ("SAS~", "SAS similarity"),
        ("RHS", "HL congruence"),
        ("midpoint theorem", "Midsegment theorem"),
        ("def. of midpoint", "Definition of midpoint"),
        ("opposite sides of ▱ABCD", "Opposite sides of a parallelogram"),
        ("line_addition(1,AB,BC)", "Segment addition"),
    ],
)
def test_school_wording_names_the_theorem(text, name):
    assert cite(text).named == {name}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Pythagoras", "Converse of the Pythagorean theorem"),
        ("alternate angles", "Converse of alternate angles"),
        ("isosceles triangle", "Sides opposite equal angles"),
        ("inscribed angle theorem", "Angle in a semicircle"),
        ("Thales' theorem", "Intercept theorem"),
        ("properties of a rhombus", "Opposite sides of a parallelogram"),
        ("circle theorem", "Alternate segment theorem"),
    ],
)
def test_a_reason_covers_what_it_could_fairly_mean_without_naming_it(text, name):
    assert name in cite(text).theorems - cite(text).named


def test_a_reason_does_not_cover_an_unrelated_theorem():
    assert cite("vertical angles").theorems == {"Vertical angles"}
    assert "SAS congruence" not in cite("SSS").theorems


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("next we bring in Pythagoras for △PQR", "Pythagorean theorem"),
        ("SAS congruense test; the pictures match; CPCT", "Corresponding parts of congruent triangles"),
        ("alternate angles; my favourite", "Alternate angles"),
    ],
)
def test_a_name_among_unknown_words_may_fit_and_never_accuses(text, name):
    assert name in cite(text).theorems
    assert cite(text)[1:5] == (frozenset(), None, False, frozenset())


@pytest.mark.parametrize(
    "text",
    [
        "alternate angles, I guess",
        "vertical angles are unequal",
        "it looks like SAS",
        "SSA; Pythagoras somehow",
        "co-interior angles are happily equal",
        "the parallel spirits",
        "vertical angle inequality theorem",
    ],
)
def test_a_name_among_doubting_words_is_not_cited(text):
    assert cite(text) is None


@pytest.mark.parametrize(
    ("name", "wordings"),
    [
        ("AA similarity", "3 angles equal | all three pairs of angles are equal | two angles are the same"),
        ("SAS congruence", "2 sides, inc. ∠ | two sides and the contained angle"),
        ("SAS similarity", "ratio of 2 sides, inc. ∠"),
        ("AAS congruence", "two angles and a corresponding side"),
        ("HL congruence", "hypotenuse and one side"),
        ("Corresponding parts of congruent triangles", "CPCTE | corresponding elements of congruent triangles"),
        ("Angle sum of a triangle", "3rd angle in △ | remaining angle | the three angles of a triangle add up to 180"),
        ("Exterior angle of a triangle", "an exterior angle is the sum of the two non-adjacent interior angles"),
        ("Angles on a straight line", "angles forming a linear pair | they lie along a straight line"),
        ("Angles in the same segment", "both subtend the same chord | they cut off the same arc"),
        ("Area of a triangle by sine", "area rule | ½ab sin C"),
        ("Converse of the midsegment theorem", "line through midpt ∥ to 2nd side"),
        ("Definition of median", "a median divides the base into two equal parts"),
        ("Tangent and radius", "radius through the point of contact"),
    ],
)
def test_textbooks_word_a_theorem_in_many_ways(name, wordings):
    assert [text for text in wordings.split(" | ") if not (cite(text) and name in cite(text).theorems)] == []


@pytest.mark.parametrize("text", ["each = 90°", "both 60°", "on transposing", "componendo", "just proved"])
def test_bookkeeping_is_recognised_and_cites_no_theorem(text):
    assert cite(text)[:3] == (frozenset(), frozenset(), "algebra")


def test_several_reasons_give_their_union():
    assert cite("linear pair and vertical angles").named == {"Angles on a straight line", "Vertical angles"}
    assert cite("vertical angles, substitution")[:3] == ({"Vertical angles"}, {"Vertical angles"}, "algebra")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Given", "given"),
        ("substitution property of equality", "algebra"),
        ("reflexive property of congruence", "algebra"),
        ("common side HL", "algebra"),
        ("divide both sides by 2", "algebra"),
        ("by definition", "definition"),
    ],
)
def test_some_reasons_cite_no_theorem(text, kind):
    assert cite(text)[:3] == (frozenset(), frozenset(), kind)


@pytest.mark.parametrize(
    "text", ["", "ABC", "theorem 4.2", "mean inequality", "not vertical angles", "Desargues", "radius " * 99]
)
def test_a_doubtful_reason_is_not_guessed(text):
    assert cite(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "Angles in a triangle add up to 360°",
        "angles in a triangle add up to 90°",
        "the angles of a quadrilateral sum to 180 degrees",
        "the angle in a semicircle is 60°",
        "the angle in a semicircle is 180°",
        "opposite angles of a cyclic quadrilateral add up to 360°",
        "angles round a point make 180°",
        "complementary angles add up to 180°",
        "the angles of a pentagon add up to 720°",
        "every wobble measures 17°",
        "the diagonals of a parallelogram are equal",
        "the diagonals of a rectangle are perpendicular",
        "co-interior angles are equal",
        "alternate angles add up to 180°",
        "vertically opposite angles are supplementary",
        "opposite angles of a cyclic quadrilateral are equal",
        "the angle at the centre is half the angle at the circumference",
        "an inscribed angle is twice the central angle",
        "similar triangles have equal sides",
    ],
)
def test_a_false_generality_is_a_misstatement(text):
    assert misstates(text, LIBRARY)


@pytest.mark.parametrize(
    "text",
    [
        "the sum of the angles in any triangle is 180°",
        "Remember that the 3 angles of a triangle always total 180 degrees",
        "the angles of a triangle are together equal to two right angles",
        "a straight angle measures 180°",
        "a right angle is 90°",
        "angles around a point add up to 360°",
        "the angle in a semicircle is 90°",
        "a tangent meets the radius at 90°",
        "the exterior angles of any polygon add up to 360°",
        "the acute angles of a right triangle add up to 90°",
        "each angle of an equilateral triangle is 60°",
        "angles in a quadrilateral add to 360",
        "the angles of a hexagon add up to 720°",
        "co-interior angles add up to 180°",
        "angles opposite equal sides are equal (Theorem 7.2)",
        "the angle at the centre is 2 × the angle at the circumference",
        "the angle at the circumference is half the angle at the centre",
        "a parallelogram whose diagonals are equal is a rectangle",
        "the diagonals of a parallelogram need not be equal",
        "alternate angles are equal and co-interior angles add up to 180°",
        "this is the key to the whole problem",
    ],
)
def test_a_right_or_unknown_generality_is_no_misstatement(text):
    assert not misstates(text, LIBRARY)


def test_the_library_misstates_nothing_in_words():
    texts = [text for theorem in LIBRARY.theorems for text in (theorem.name, theorem.statement)]
    assert [text for text in texts if not any(map(str.isnumeric, text)) and misstates(text, LIBRARY)] == []
