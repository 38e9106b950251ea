"""Which labels are measures, whose numbers can differ while the quantities are equal."""

import re
from collections.abc import Set
from fractions import Fraction
from typing import NamedTuple


class Unit(NamedTuple):
    quantity: str
    name: str
    factors: frozenset[Fraction]
    """What its number may be multiplied or divided by in another unit of its row."""
    row: str
    size: Fraction


# Each row gives sizes in its smallest unit. Metric and customary units are rows apart, as currencies
# are, since no round number converts between them.
_ROWS = [
    (
        "time",
        "second|sec=1 minute|min=60 hour|hr|h=3600 day=86400 week|wk=604800 fortnight=1209600 month|mo=2592000"
        " year|yr=31536000 decade=315360000 century|centurie=3153600000",
    ),
    (
        "length",
        "mm|millimeter|millimetre=1 cm|centimeter|centimetre=10 dm=100 m|meter|metre=1000"
        " km|kilometer|kilometre=1000000",
    ),
    ("length", "inch|inche=1 foot|feet|ft=12 yard|yd=36 mile|mi=63360"),
    ("mass", "mg|milligram=1 g|gram=1000 kg|kilogram|kilo=1000000 tonne=1000000000"),
    ("mass", "ounce|oz=1 pound|lb=16 ton=32000"),
    ("capacity", "ml|milliliter|millilitre=1 cl=10 liter|litre=1000"),
    ("capacity", "teaspoon|tsp=1 tablespoon|tbsp=3 cup=48 pint=96 quart|qt=192 gallon|gal=768"),
    ("money", "cent|penny|pennie=1 nickel=5 dime=10 quarter=25 dollar=100"),
    ("money", "euro=100 eurocent=1"),
    ("money", "sterling=100 pence=1"),
    ("money", "rupee=100 paise=1"),
    ("money", "yen=1"),
    ("data", "bit=1 byte=8 kb=8000 mb=8000000 gb=8000000000 tb=8000000000000"),
    ("angle", "degree=1 radian|rad=1 turn=360"),
]
_ALSO = {
    "month": (4, 12),
    "year": (12, 52),
    "week": (4, 52),
    "kb": (1024,),
    "mb": (1024,),
    "gb": (1024,),
    "tb": (1024,),
}
# How many of the second make one of the first.
_ACROSS_ROWS = [
    ("mile", "km", "1.609"),
    ("inch", "cm", "2.54"),
    ("m", "foot", "3.281"),
    ("kg", "pound", "2.205"),
    ("ounce", "g", "28.35"),
    ("gallon", "litre", "3.785"),
    ("gallon", "litre", "4.546"),
]
RATES = {
    "mph": "mile/hour",
    "kph": "km/hour",
    "kmh": "km/hour",
    "kmph": "km/hour",
    "knot": "seamile/hour",
    "mpg": "mile/gallon",
    "rpm": "revolution/minute",
    "wpm": "word/minute",
    "bpm": "beat/minute",
    "fps": "frame/second",
    "hourly": "/hour",
    "daily": "/day",
    "weekly": "/week",
    "monthly": "/month",
    "yearly": "/year",
    "annually": "/year",
}
_SIGNS = {"$": "dollar", "€": "euro", "£": "sterling", "¥": "yen", "₹": "rupee"}
CURRENCIES = frozenset(_SIGNS.values())


def _row(quantity: str, row: str) -> dict[str, Unit]:
    sizes = {names: Fraction(size) for names, size in (unit.split("=") for unit in row.split())}
    found: dict[str, Unit] = {}
    for names, size in sizes.items():
        ratios = {max(size / other, other / size) for other in sizes.values()} - {Fraction(1)}
        ratios |= {ratio**power for ratio in ratios for power in (2, 3) if quantity == "length"}
        ratios |= set(map(Fraction, _ALSO.get(names.split("|")[0], ())))
        found |= dict.fromkeys(names.split("|"), Unit(quantity, names, frozenset(ratios), row, size))
    return found


UNITS = {spelling: unit for quantity, row in _ROWS for spelling, unit in _row(quantity, row).items()}


def singular(word: str) -> str:
    return re.sub(r"(?<=\w)s$", "", word.lower())


def currencies(clause: str) -> frozenset[str]:
    """The labels that its currency signs stand for."""
    outside_latex = re.sub(r"(?<!\\)\$[^$]*[^\s$\\(]\$(?![\d.])", "", clause)
    signs = re.findall(r"([$€£¥₹]) ?[\d.]|\d ?([€£¥₹]|(?<= )\$)", outside_latex)
    return frozenset(_SIGNS[before or after] for before, after in signs)


def are_mixed(labels: Set[str], rates: Set[str]) -> bool:
    """Two units of one quantity, and no rate that converts between them."""
    cancelled = {UNITS[rate] for rate in rates if rate in UNITS}
    units = {UNITS[label] for label in labels if label in UNITS} - cancelled
    return len({unit.quantity for unit in units}) < len(units)


def could_convert(labels: Set[str], left: Fraction, right: Fraction) -> bool:
    """Whether one side may be in a unit that isn't written, as in "4 · 30 = 2 hours" and "45 + 50 = 1.58 hours"."""
    factors = {factor for label in labels if label in UNITS for factor in UNITS[label].factors}
    last_place = next((Fraction(1, 10**n) for n in (1, 2, 3) if (right * 10**n).denominator == 1), Fraction())
    slack = 0 if right.denominator == 1 else min(last_place / 2, abs(right) / 50)
    return any(abs(left / factor - right) <= slack or right == left * factor for factor in factors)


def could_change_system(labels: Set[str], left: Fraction, right: Fraction) -> bool:
    """Between metric and customary units, as in "50 · 2 = 62 miles", where the left is in kilometres."""
    named = {UNITS[label] for label in labels if label in UNITS}
    converted = [left / Fraction(factor) for large, _, factor in _ACROSS_ROWS if UNITS[large] in named]
    converted += [left * Fraction(factor) for _, small, factor in _ACROSS_ROWS if UNITS[small] in named]
    return any(abs(value - right) <= abs(right) / 100 for value in converted)


def could_rescale(labels: Set[str], left: Fraction, right: Fraction) -> bool:
    """By a factor that isn't listed, as in "2 · 50,000 = 1 lakh". A slip is seldom out by such a one."""
    if not left or not right:
        return False
    ratio = left / right
    if (right == 1 and ratio > 5 and ratio.denominator == 1) or ratio in (1024, 1024**2, 1024**3, 1024**4):
        return True
    far = (ratio.denominator == 1 and ratio >= 12) or (ratio.numerator == 1 and ratio.denominator % 100 == 0)
    return far and not labels <= UNITS.keys()
