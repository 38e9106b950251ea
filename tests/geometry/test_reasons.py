import pytest

from prooftrail.adapters.geometry.library import Library
from prooftrail.adapters.geometry.reasons import match_reason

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
    "text", ["", "ABC", "theorem 4.2", "triangle inequality", "not vertical angles", "Ceva", "radius " * 99]
)
def test_a_doubtful_reason_is_not_guessed(text):
    assert cite(text) is None
