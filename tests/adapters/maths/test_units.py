from fractions import Fraction

import pytest

from prooftrail.adapters.language.units import UNITS
from prooftrail.adapters.language.vocabulary import Vocabulary
from prooftrail.adapters.maths.units import ACROSS_SCALES, BY_NAME, millimetres


def test_every_unit_is_spelt_by_its_name():
    assert {name: UNITS.get(name) for name in BY_NAME} == BY_NAME


def test_every_length_of_a_figure_is_in_the_table():
    named = {entry.means for entry in Vocabulary("lengths").entries} - {"unit"}
    assert {UNITS[name].quantity for name in named} == {"length"}


@pytest.mark.parametrize(("spelling", "size"), [("m", "1000"), ("in", "25.4"), ("ft", "304.8"), ("mi", "1609344")])
def test_a_length_has_an_exact_size(spelling, size):
    assert millimetres(UNITS[spelling]) == Fraction(size)


def test_the_quoted_factors_between_lengths_agree_with_their_sizes():
    for large, small, factor in ACROSS_SCALES:
        assert large.quantity == small.quantity
        if large.quantity == "length":
            assert round(millimetres(large) / millimetres(small), 3) == factor
