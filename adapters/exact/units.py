"""Which labels are measures, whose numbers can differ while the quantities are equal."""

from collections.abc import Set
from fractions import Fraction

_KINDS = {
    "second|sec minute|min hour|hr|h day week month year|yr decade century|centurie": (
        7,
        12,
        24,
        30,
        52,
        60,
        365,
        3600,
    ),
    "mm|millimeter|millimetre cm|centimeter|centimetre m|meter|metre km|kilometer|kilometre": (10, 100, 1000),
    "inch|inche foot|feet|ft yard|yd mile|mi": (3, 12, 36, 144, 1760, 5280),
    "mg|milligram g|gram kg|kilogram|kilo tonne": (1000,),
    "ounce|oz pound|lb ton": (16, 2000),
    "ml|milliliter|millilitre liter|litre": (1000,),
    "teaspoon|tsp tablespoon|tbsp cup pint quart gallon": (2, 3, 4, 8, 16),
    "dollar|euro cent|penny|pennie|pence nickel dime quarter": (4, 10, 20, 100),
    "bit byte kb mb gb tb": (8, 1000, 1024),
    "degree radian|rad turn": (360,),
}
# Metric and customary units of one quantity are rows apart, since no whole number converts between them.
_SAME_QUANTITY = {2: 1, 4: 3, 6: 5}
_UNITS = {
    spelling: (_SAME_QUANTITY.get(row, row), unit, factors)
    for row, (units, factors) in enumerate(_KINDS.items())
    for unit in units.split()
    for spelling in unit.split("|")
}


def are_mixed(labels: Set[str], rates: Set[str]) -> bool:
    """Two units of one quantity, and no rate that converts between them."""
    cancelled = {_UNITS[rate][:2] for rate in rates if rate in _UNITS}
    units = {_UNITS[label][:2] for label in labels if label in _UNITS} - cancelled
    return len({quantity for quantity, _ in units}) < len(units)


def could_convert(labels: Set[str], left: Fraction, right: Fraction) -> bool:
    """Whether one side may be in a unit that isn't written, as in "4 · 30 = 2 hours"."""
    factors = {factor for label in labels if label in _UNITS for factor in _UNITS[label][2]}
    return any(left == right * factor or right == left * factor for factor in factors)
