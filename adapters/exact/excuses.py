"""The loose habits of word problems, which keep a false calculation from being refuted."""

import math
import re

from prooftrail.adapters.exact import units
from prooftrail.adapters.exact.calculations import Equation
from prooftrail.adapters.exact.comparing import compared
from prooftrail.adapters.exact.values import NoValueError, approximately, value_of
from prooftrail.adapters.notation.errors import NotationError
from prooftrail.adapters.notation.expressions import Comparison
from prooftrail.adapters.notation.parsing import parse_chain

_SHARE = re.compile(r"[\d.]+%|\d/\d\d?")


def excuse_for(equation: Equation, text: str, comparison: Comparison) -> str | None:
    """Why a calculation that is false as it stands may not be what was meant."""
    left, right = equation.left, equation.right
    a, b = approximately(value_of(comparison.left)), approximately(value_of(comparison.right))
    labels = left.labels | right.labels
    if not (left.sure and right.sure):
        return "The words beside it may be part of the calculation."
    if any(len(label) == 1 for label in labels):
        return "A letter may be a unit or an unknown."
    if _SHARE.fullmatch(left.text) and a < 1 and (labels or (equation.in_prose and "%" not in right.text)):
        return "It may name a share of something."
    if len(labels - left.rates - right.rates) > 1 and not _only_result_differs(equation):
        return "Its numbers count different things."
    if units.could_convert(labels, a, b) or ("°" in text and ((a - b) % 360 == 0 or re.search("π|pi", text))):
        return "A unit may have been converted."
    if equation.in_prose and re.search(r"[/.%√]", left.text) and b in (math.floor(a), math.ceil(a)):
        return "It may have been rounded to a whole number."
    if re.search(r"\.\d*(?:33|66|67)(?!\d)", left.text) and abs(a - b) <= abs(a) / 50:
        return "It may carry an earlier rounding."
    if re.fullmatch(r"\d+-\d+", left.text) and a < 0 < b and (equation.in_prose or b in (-a, 1 - a)):
        return "The dash may mark a range or a score."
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


def _only_result_differs(equation: Equation) -> bool:
    """In "3 · $5 = $16 total", the word after the result changes nothing."""
    return equation.left.labels <= {"dollar"}


def _as_change(text: str) -> str:
    return re.sub(r"^(.+?)([-+]) ?([\d.]+%)", r"(\1)·(1\2\3)", text)


def _holds(text: str) -> bool:
    try:
        return any(compared(reading[0][0]).holds is not False for reading in parse_chain(text))
    except (NotationError, NoValueError):
        return False
