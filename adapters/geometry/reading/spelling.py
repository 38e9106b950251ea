"""One spelling for each geometric noun within a clause: "the measure of angle A B C" becomes "∠ABC"."""

import re
from fractions import Fraction

from prooftrail.adapters.notation.rewriting import Rewriting

_NAME = r"(?:[A-Z]{1,3}|\d{1,2})\b"
_KINDS = "quadrilateral|quad|parallelogram|rectangle|square|rhombus|kite|trapezoid|trapezium|polygon|pentagon|hexagon"
_SEGMENTS = "line segment|segment|seg|line|ray|side|chord|diagonal|hypotenuse|base|leg|radius|diameter|tangent"


def _each(symbol: str, names: str) -> str:
    return re.sub(_NAME, lambda name: symbol + name[0], names)


def _recurring(number: re.Match[str]) -> str:
    """A decimal with a bar or dots over the digits that repeat, as a fraction."""
    period = re.sub(r"\D", "", number[3])
    start = number[1] + number[2]
    return f"({Fraction(int(start + period) - int(start), (10 ** len(period) - 1) * 10 ** len(number[2]))})"


_RULES = Rewriting(
    [
        (r"\b(?:[A-Z][a-z]{2,}|An|In|Is|On)\b", lambda word: word[0].lower()),
        (r"\bthe ", ""),
        (r"(\d+)\.(\d*?)((?:\d[\u0304\u0305\u0307])+|\d\u0307\d+\u0307)(?!\d)", _recurring),
        (r"(?<!\d)[\u0304\u0305¯]", ""),
        (r"(?<=[\d ][cmk]m)([23])\b|(?<=\d m)([23])\b", r"^\1\2"),
        # Nobody divides an inverse function's angle by a side.
        (r"((?:sin|cos|tan) ?(?:⁻¹|\^\(?-1\)?)|arc ?(?:sin|cos|tan)) ?(√?[\w.]+ ?/ ?√?[\w.]+)", r"\1(\2)"),
        (r"(?<=[A-Z]) (?=[A-Z]\b)(?<![A-Z]{2} )", ""),
        (r"([A-Z])([A-Z])\u0302([A-Z])", r"∠\1\2\3"),
        (r"\bcenter", "centre"),
        (r"(circum|in|ortho)center", r"\1centre"),
        (r"\bmid[- ]?(?:point|pt\b\.?)", "midpoint"),
        (r"\bmid[- ]segment|\bmid-?line", "midsegment"),
        (r"\bcounter-?clockwise|\banti-clockwise", "anticlockwise"),
        (r"\bright[- ]angled\b|\bright-angle\b|\bright angle(?= triangle)", "right"),
        (r"\|\||//|\b(?:is )?parallel to\b", " ∥ "),
        (r"_\|_|\b(?:is )?(?:perpendicular to|perp\.?(?: to)?|at right angles to)(?= )", " ⊥ "),
        (r"\bis (?=∥|⊥)|\bis  (?=∥|⊥)", ""),
        (r"≡|\b(?:is )?congruent to\b", " ≅ "),
        (r"\b(?:is )?similar to\b|\|\|\||∥ \|", " ∼ "),
        # "<" is an angle only where it can't be a comparison.
        (r"(^|[-=≈≅+·/(,]|\b(?:and|of|is|bisects|to|reflex)|sin|cos|tan|\bm)( ?)< ?(?=[A-Z\d])", r"\1\2∠"),
        (r"(?<=[\d)])(?:< ?| <)(?=[A-Z]{3}\b)", "∠"),
        (r"(?<=[∠△]) ?([a-z]{3})\b", lambda name: name[1].upper()),
        (r"\b(angle|triangle) (?!sum|and|are|has|for)([a-z]{3})\b", lambda name: f"{name[1]} {name[2].upper()}"),
        (rf"\bangles ({_NAME}(?:, {_NAME})*,? and {_NAME})", lambda names: _each("∠", names[1])),
        (rf"\btriangles ({_NAME}(?:, {_NAME})*,? and {_NAME})", lambda names: _each("△", names[1])),
        (rf"\barcs ({_NAME} and {_NAME})", lambda names: _each("⌒", names[1])),
        (rf"(?<![a-z])(?<!right )m?angle ?(?:at )?∠?(?={_NAME}|[xyzα-ω]\b)", "∠"),
        (r"(?<![a-z])(?:triangle|tri\.?) ?△?(?=[A-Z]{3}\b)", "△"),
        (r"(?<![a-z])m?arc ?⌒?(?=[A-Z]{2,3}\b)", "⌒"),
        (r"(?<![a-z])arc ?\(([A-Z]{2,3})\)", r"⌒\1"),
        (r"(?<![A-Z])([A-Z])⌒([A-Z])(?![A-Z])", r"⌒\1\2"),
        (r"(?<![A-Z])([A-Z]{2})⌒(?![A-Z])", r"⌒\1"),
        (r"\bcircle (?:with centre |centred at |centered at )?⊙?(?=[A-Z]\b)", "⊙"),
        (r"([∠△⊙⌒]) ", r"\1"),
        (r"([∠△])\(([A-Z]+)\)", r"\1\2"),
        (r"(?<![a-z])m ?\((∠\w+)\)", r"\1"),
        (r"(?<![a-z])(?:m ?|(?:measure|size) of )(?=∠|reflex ∠)", ""),
        (r"(?<![a-z])m ?(?=⌒)", "measure of "),
        (r"\bvalue of |\brequired |\bext(?:erior|\.)? ?(?=∠[A-Z]{3})|\bhyp\.? (?=[A-Z]{2}\b)", ""),
        (r"\b(radius|diameter|area|circumference) \([rdAC]\)(?= =)", r"\1"),
        (r"\b(?:points?|vertex) (?=[A-Z]\b)", ""),
        (rf"(?:\b(?:{_KINDS})\.? |[□▱] ?)(?=[A-Z]{{4,}}\b)", ""),
        (rf"(?<![a-z])(?<!with )(?<!parallel )(?:(?:{_SEGMENTS})s?|radii) (?=[A-Z]{{2}}\b)", ""),
        (r"\blength (?:of )?(?=[A-Z]{2}\b)", ""),
        (r"\| ?([A-Z]{2}) ?\|", r"\1"),
        (r"(?<=[A-Z\d°)]) x (?=[A-Z∠⌒]|sin|cos|tan)", " · "),
        (r" ?([∥⊥≅∼∈]) ?", r" \1 "),
        (r"\s+", " "),
    ]
)


def respell(clause: str) -> str:
    return _RULES(clause).strip()
