"""Calculations with numbers alone. One is refuted only if no usual way of reading it makes it true."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction

from prooftrail.adapters.exact import units
from prooftrail.adapters.exact.calculations import SIGN, Equation, Side, equations, from_words, in_symbols
from prooftrail.adapters.exact.checker import Decision
from prooftrail.adapters.exact.values import NoValueError, Value, approximately, compare, shown, value_of
from prooftrail.adapters.notation.building import NotationError
from prooftrail.adapters.notation.expressions import Comparison, Num, Op
from prooftrail.adapters.notation.parsing import MAX_LENGTH, parse_chain

_ORDERS = {"=": (0,), "≠": (-1, 1), "<": (-1,), "≤": (-1, 0), ">": (1,), "≥": (0, 1)}
_NAMES = re.compile(r"sqrt|cbrt|abs|pi|squared|cubed|sin|cos|tan")
_LONE = re.compile(r"-?[\d.,]+")
_SHARE = re.compile(r"[\d.]+%|\d/\d\d?")
_NOT_NUMBERS = re.compile(r"\d:[0-5]\d(?!\d)|(?<![\d.,])0\d|\b\d{4}-\d\d-\d\d|\d/\d\d?/(?:19|20)\d\d\b|\d,(?!\d{3}\b)")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_ROUNDING = re.compile(
    r"(?i)(.+?),? (?:rounded |correct )?to (?:(\d{1,2}) decimal places?|the nearest (\w+)(?: number)?),? = (-?[\d.,]+)"
)
_PLACES = {"thousand": -3, "hundred": -2, "10": -1, "integer": 0, "whole": 0, "tenth": 1, "hundredth": 2}
_PRECISION_AFTER = re.compile(
    r"(.+) [=≈] (-?[\d.,]+),? \(?((?:rounded |correct )?to (?:\d+ decimal places?|the nearest [\w ]+))\)?"
)


class Arithmetic:
    name = "arithmetic"

    def decide(self, clause: str, earlier: Sequence[str]) -> Decision | None:
        if len(clause) > MAX_LENGTH or not re.search(r"(?i)\d|plus|minus|times|π", clause):
            return None
        text = from_words(clause.rstrip(" ✓✔"))
        if rounding := _ROUNDING.fullmatch(_PRECISION_AFTER.sub(r"\1 \3 = \2", text)):
            return _rounded(*rounding.groups())
        pieces = [piece.strip() for piece in SIGN.split(text)]
        if len(pieces) < 3 or not all(pieces) or re.search(r"[A-Za-z]", _NAMES.sub("", text)):
            return None
        if re.search("sin|cos|tan", text) and not re.search("°|π|pi", text):
            return Decision(None, "The angle may be in degrees or in radians.")
        sides = [Side(piece, _currency(clause)) for piece in pieces[::2]]
        links = [
            _judged(Equation(sides[at], sign, sides[at + 1], at + 2 < len(sides), False))
            for at, sign in enumerate(pieces[1::2])
        ]
        decisions = [link for link in links if link]
        if len(decisions) < len(links):
            return None
        if text.startswith("- ") and not decisions[0].holds:
            return Decision(None, "The dash may be a bullet or a minus sign.")
        return together(decisions)


def calculations_in(clause: str) -> list[tuple[str, Decision] | None]:
    """The calculations in a clause of prose with their verdicts, and None for whatever they leave open."""
    money = _currency(clause)
    found: list[tuple[str, Decision] | None] = []
    for equation in equations(in_symbols(clause)):
        if equation is None:
            found.append(None)
            continue
        left, right = equation.left, equation.right
        # "Day 2 = 3 · 4" names a quantity, and "1 box = 12" converts one.
        naming = _LONE.fullmatch(left.text) and equation.in_prose
        left = left._replace(labels=left.labels | money, sure=left.sure and not naming)
        decision = None if naming and _LONE.fullmatch(right.text) else _judged(equation._replace(left=left))
        found.append(decision and (f"{left.text} {equation.sign} {right.text}", decision))
        if decision and decision.holds and not (equation.left.sure and right.sure):
            # That 10 + 2 = 12 doesn't settle "half of 10 + 2 = 12".
            found.append(None)
    return found


def together(decisions: Sequence[Decision]) -> Decision:
    for outcome in (False, None):
        if failed := [decision for decision in decisions if decision.holds is outcome]:
            return failed[0]
    return Decision(True, " ".join(dict.fromkeys(decision.evidence for decision in decisions)))


def _currency(clause: str) -> frozenset[str]:
    outside_latex = re.sub(r"(?<!\\)\$[^$]*[^\s$\\(]\$(?![\d.])", "", clause)
    return frozenset(["dollar"] if re.search(r"[$€£] ?[\d.]", outside_latex) else [])


def _judged(equation: Equation) -> Decision | None:
    left, sign, right = equation[:3]
    text = f"{left.text} {sign} {right.text}"
    if _NOT_NUMBERS.search(text):
        return None
    if "…" in text:
        return Decision(None, "A number in it is cut short.")
    if units.are_mixed(left.labels | right.labels, left.rates | right.rates):
        return Decision(None, "It mixes units.")
    try:
        readings = [link[0] for link in parse_chain(_THOUSANDS.sub("", text))]
        decisions = [together([_compared(comparison) for comparison in link]) for link in readings]
        if len({decision.holds for decision in decisions}) > 1:
            return Decision(None, "It can be read in more than one way.")
        if decisions[0].holds is False and (excuse := _excuse(equation, text, readings[0][0])):
            return Decision(None, f"{decisions[0].evidence} {excuse}")
    except NotationError as error:
        return Decision(None, f"Not computed: {error}.") if " too " in str(error) else None
    except NoValueError as error:
        return None if "unknown" in str(error) else Decision(None, f"Not computed: {error}.")
    return decisions[0]


def _compared(comparison: Comparison) -> Decision:
    left, right = value_of(comparison.left), value_of(comparison.right)
    order = compare(left, right)
    values = f"The left side is {shown(left)} and the right side is {shown(right)}."
    if order == 0:
        return Decision(comparison.sign in "=≈≤≥", f"Both sides are {shown(left)}.")
    if comparison.sign not in "=≈":
        return Decision(order in _ORDERS[comparison.sign], values)
    written, exact = _literal(comparison.right), left
    if written is None or (_literal(comparison.left) and comparison.sign == "=" and written[1] is None):
        written, exact = _literal(comparison.left), right
    gap = abs(approximately(left - right))
    size = max(abs(approximately(left)), abs(approximately(right)))
    if comparison.sign == "≈":
        return _approximation(written, gap, size, values)
    if written and written[1] is not None and gap < written[1] and not _is_short(exact, written[1]):
        # Cut off or rounded, or, as with a price, rounded up.
        rounded = gap <= written[1] / 2 or abs(approximately(exact)) > written[0] or written[1] <= Fraction(1, 100)
        return Decision(None, f"{values} They agree only after rounding.") if rounded else Decision(False, values)
    return Decision(False, values)


def _literal(expr: object) -> tuple[Fraction, Fraction | None] | None:
    """A number that is written out, with the worth of its last decimal if it has any."""
    match expr:
        case Num(value, places) if places or value.denominator == 1:
            return value, Fraction(1, 10**places) if places else None
        case Op("neg", (inner,)):
            return _literal(inner)
        case Op("div", (inner, Num(100, None))) if percentage := _literal(inner):
            return percentage[0] / 100, (percentage[1] or Fraction(1)) / 100
    return None


def _is_short(value: Value, unit: Fraction) -> bool:
    return isinstance(value, Fraction) and (value / unit).denominator == 1


def _approximation(
    written: tuple[Fraction, Fraction | None] | None, gap: Fraction, size: Fraction, values: str
) -> Decision:
    unit = (written[1] or Fraction(1)) if written else Fraction()
    if gap <= unit / 2:
        return Decision(True, f"{values} They agree at the precision written.")
    while written and written[0] and not written[1] and written[0] % (unit * 10) == 0:
        unit *= 10
    if gap <= unit / 2 and gap <= size / 20:
        return Decision(True, f"{values} They agree to the figures written.")
    if gap < unit or gap <= size / (50 if written else 5):
        return Decision(None, f"{values} Whether that is close enough is a matter of judgement.")
    return Decision(False, values)


def _rounded(source: str, digits: str | None, nearest: str | None, result: str) -> Decision | None:
    places = int(digits) if digits else _PLACES.get(nearest or "")
    try:
        [[[claim]]] = parse_chain(_THOUSANDS.sub("", f"{source} = {result}"))
        exact, claimed = value_of(claim.left), value_of(claim.right)
    except (ValueError, NoValueError):
        return None
    if places is None:
        return None
    unit = Fraction(10) ** -places
    gap = abs(approximately(exact) - claimed)
    evidence = f"The value before rounding is {shown(exact)}."
    if claimed % unit == 0 and gap == unit / 2 and abs(claimed) < abs(exact):
        return Decision(None, f"{evidence} It is a tie, which conventions settle differently.")
    return Decision(claimed % unit == 0 and gap <= unit / 2, evidence)


def _excuse(equation: Equation, text: str, comparison: Comparison) -> str | None:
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
        return any(_compared(reading[0][0]).holds is not False for reading in parse_chain(text))
    except (NotationError, NoValueError):
        return False
