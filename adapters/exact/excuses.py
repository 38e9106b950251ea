"""The loose habits and other notations that keep a false calculation from being refuted."""

import math
import re
from fractions import Fraction

from prooftrail.adapters.exact import units
from prooftrail.adapters.exact.calculations import Equation
from prooftrail.adapters.exact.comparing import compared
from prooftrail.adapters.exact.values import NoValueError, approximately, value_of
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import Comparison
from prooftrail.adapters.notation.parsing import parse_chain

_SCHOOL_PI = ("3.14", "22/7", "3.142", "3.1416")
_OTHER_NOTATION = {
    "a Legendre symbol": re.compile(r"\(-?\d+/\d+\) = (?:-?1|0)"),
    "a count of primes": re.compile(r"(?:(?:π|pi) ?\([^()]+\)[-+ ]*)+[=≈<≤>≥] [\d,]+"),
}
_WORKS_ON_DECIMALS = re.compile(r"\.\d\d+ ?[-+·/^²]|[-+·/] ?\d+\.\d\d")
_TWO_TIMES = re.compile(r"(?:1[0-2]|[1-9])(?:\.[0-5]\d)?-(?:1[0-2]|[1-9])(?:\.[0-5]\d)?")
_SHARE = re.compile(r"[\d.]+%|\d/\d\d?")


def excuse_for(equation: Equation, text: str, comparison: Comparison) -> str | None:
    """Why a calculation that is false as it stands may not be what was meant."""
    left, right = equation.left, equation.right
    a, b = approximately(value_of(comparison.left)), approximately(value_of(comparison.right))
    labels = left.labels | right.labels
    if not (left.sure and right.sure):
        return "The words beside it may be part of the calculation."
    if any(len(label) == 1 and not _is_a_unit(label, equation) for label in labels):
        return "A letter may be a unit or an unknown."
    if _SHARE.fullmatch(left.text) and a < 1 and (labels or (equation.in_prose and "%" not in right.text)):
        return "It may name a share of something."
    if len(labels - left.rates - right.rates) > 1 and not _only_result_differs(equation):
        return "Its numbers count different things."
    if notation := next((name for name, pattern in _OTHER_NOTATION.items() if pattern.fullmatch(text)), None):
        return f"It may be {notation}."
    if re.fullmatch(r"\[[^][]+\]", left.text) and b == math.floor(a):
        return "The square brackets may take the integer part."
    if not equation.exactly and equation.sign in "=≈" and _takes_pi_roughly(text):
        return "It holds with a school value of π."
    named_only_after = right.labels - left.labels - left.rates
    if named_only_after and units.could_rescale(named_only_after, a, b):
        return "The word after the result may be a larger or a smaller unit."
    if named_only_after and units.could_change_system(named_only_after, a, b):
        return "It may have been converted between metric and customary units."
    if units.could_convert(labels | left.rates, a, b) or (
        "°" in text and ((a - b) % 360 == 0 or re.search("π|pi", text))
    ):
        return "A unit may have been converted."
    counted = equation.in_prose and re.search(r"[/.%√]", left.text) and b in (math.floor(a), math.ceil(a))
    if counted or (not equation.exactly and _is_rounded(a, right.text, measured=bool(labels))):
        return "It may have been rounded to a whole number."
    if re.search(r"\.\d*(?:33|66|67)(?!\d)", left.text) and abs(a - b) <= abs(a) / 50:
        return "It may carry an earlier rounding."
    if "√" in left.text and _WORKS_ON_DECIMALS.search(right.text) and abs(a - b) <= abs(a) / 200:
        return "A root in it may have been rounded."
    if re.fullmatch(r"\d+-\d+", left.text) and a < 0 < b and (equation.in_prose or b in (-a, 1 - a)):
        return "The dash may mark a range or a score."
    if _spans_noon(left.text, right.labels, a, b):
        return "The dash may join two times of day."
    first = re.match(r"-?[\d.,]+(?:/\d+)?(?= ?[-+·/])", right.text)
    if equation.goes_on and first and any(_holds(f"{left.text} = {n}") for n in (first[0], first[0].split("/")[0])):
        return "The sign may only lead on to the next step."
    if "%" in text and (_holds(text.replace("%", "")) or _holds(_as_change(text)) or _holds(text.rstrip("%"))):
        return "The percentage is written loosely."
    if re.search(r"\d[.,]\d{3}(?!\d)", text) and _holds(text.translate(str.maketrans({",": ".", ".": ""}))):
        return "Its points and commas may follow another convention."
    if "/" in left.text and _holds(re.sub(r"/ ?(\d+/\d+|[\d.]+%)", r"/(\1)", text)):
        return "It holds if the divisor is the whole fraction."
    return None


def _is_a_unit(letter: str, equation: Equation) -> bool:
    """As in "3 m + 4 m = 8 m", where it stands apart from its number and every term has it."""
    terms = re.split("[-+=]", " ".join((*equation.left.tokens, "=", *equation.right.tokens)))
    return equation.spaced and letter in units.UNITS and all(letter in term.split() for term in terms)


def _spans_noon(left: str, labels: frozenset[str], difference: Fraction, result: Fraction) -> bool:
    """As in "9-5 = 8 hours". The minutes of "8.30" aren't hundredths, so the match is rough."""
    in_hours = any(units.UNITS.get(label) == units.UNITS["hour"] for label in labels)
    return in_hours and bool(_TWO_TIMES.fullmatch(left)) and abs(12 - difference - result) < Fraction(1, 2)


def _takes_pi_roughly(text: str) -> bool:
    return bool(re.search("π|pi", text)) and any(_holds(re.sub("π|pi", f"({pi})", text)) for pi in _SCHOOL_PI)


def _is_rounded(value: Fraction, result: str, *, measured: bool) -> bool:
    """A lone digit with no unit, as in "10/3 = 3", is too coarse to pass for a rounding unless it is very near."""
    written = re.fullmatch(r"(-?\d[\d,]*) ?([%°]?)", result)
    if not written or value.denominator == 1:
        return False
    number = int(written[1].replace(",", ""))
    if abs(number) < 10 and not (measured or written[2]):
        return abs(value - number) <= abs(value) / 200
    return number == math.trunc(value) or abs(value - number) <= Fraction(1, 2)


def _only_result_differs(equation: Equation) -> bool:
    """In "3 · $5 = $16 total", the word after the result changes nothing."""
    return equation.left.labels <= units.CURRENCIES


def _as_change(text: str) -> str:
    return re.sub(r"^(.+?)([-+]) ?([\d.]+%)", r"(\1)·(1\2\3)", text)


def _holds(text: str) -> bool:
    try:
        return any(compared(reading[0][0]).holds is not False for reading in parse_chain(text))
    except (NotationError, NoValueError):
        return False
