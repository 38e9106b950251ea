"""What else a writer may have meant, where typing loses a bracket, a line break or a root's bar.

The grammar gives a text its standard meaning. Where that is false and one of these is true, the text is unclear.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import TypeAlias

from prooftrail.adapters.language.expressions import SIGN
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.numerals import WITH_SPACES

MAX_MEANINGS = 24

_Edit: TypeAlias = tuple[int, int, str]
"""The start and end of a piece of text, and what takes its place."""

_NUMBER = r"(?<![\w.)/])-?\d+(?:/\d+)?"
_LOOSELY_TYPED = [
    # "√9+16" and "9^1/2"
    (r"√ ?([\w.²^ ·]+[-+][-+\w.²^ ·]*?[\w²])(?= ?(?:[=≈,;]|$)| is )", r"√(\1)"),
    (r"(\^|power (?:of )?)(-?\d+/\d+)", r"\1(\2)"),
    # "√4x", "2^n-1" and "tan A/2"
    (r"√(\d+[a-zπ])\b", r"√(\1)"),
    (r"\^([a-z][-+]\d+)", r"^(\1)"),
    (r"(sin|cos|tan) ?(∠?\w+°?/\d+)", r"\1(\2)"),
    # "-2 squared" and "2/3 squared"
    (rf"({_NUMBER})(?= squared| cubed| (?:raised )?to the power)", r"(\1)"),
    # "1/2x", the mixed number "1-1/2", and the colon that divides
    (r"/(\d+[a-z])\b", r"/(\1)"),
    (r"(?<![\w./])(\d+)-(\d+/\d+)", r"\1 \2"),
    (r"(?<=[\d)]) ?: ?(?=[\d(])", "/"),
    # "1.200" for 1200, and "30⁰" for 30°
    (r"(?<![\d.])([1-9]\d{0,2})\.(\d{3})(?!\d)", r"\1\2"),
    (r"(?<=\d\d)(?:⁰(?![⁰¹²³⁴-⁹])|\^0(?![\d.]))", "°"),
    # "90° = π/2" and "sin 1.2", in radians
    (r"(?<=[=≈] )(\d*π(?:/\d+)?)(?= ?(?:[=≈,;]|$))", r"\1 rad"),
    (r"(?<![a-z])(sin|cos|tan)(?: ?\((\d\.\d+)\)| (\d\.\d+)(?![\d°]))", r"\1(\2\3 rad)"),
    # A factor that looks like the line's number, and the point that multiplies in "5.12 = 60"
    (r"^(?:\((\w{1,3})\) |(\d{1,3})\.)(?=[A-Za-z(√∠])", r"\1\2 · "),
    (r"(?<![\d.])(\d+)\.(\d+)(?= ?= ?\d+(?!\.?\d))", r"\1 · \2"),
    # "x = +-5", the "=" that means "so" in "2x = 10 = x = 5", and the label in "AB = 5 -(1)"
    (r"(?<=[=≈]) ?\+-", " ±"),
    (r"^([^=]{0,40}([a-z]|[A-Z]{2})[^=]{0,40}=[^=]*?) ?= ?(?=\2 ?=)", r"\1, "),
    (r" - ?\(\d\d?\)$", ""),
    # A dash that is a minus sign, and one that is a bullet
    (r"^(?i:(?:step|line) ?\d+ ?-|- ) ?(?=\S)", "-"),
    (r"^(?i:(?:step|line) ?\d+ ?-|- ) ?(?=\S)", ""),
]
_GAP = re.compile(r"(?:[\d°)²A-Z]|\b[a-z])( )(?=[\d∠⌒(√]|(?:[A-Z]+|[a-z])(?![A-Za-z\d])|sin|cos|tan)|\d(,)(?=\d)")


def other_meanings(text: str) -> list[str]:
    """Respellings of a text. Each kind of doubt is settled the other way everywhere, then at each place alone."""
    usual = normalise(text)
    # Once it is normalised, nothing shows that the times sign in "2 x (x + 1)" was a letter.
    with_x = normalise(re.sub(r"(?<=[\d)]) x (?=[(√])", "x", text))
    found = chain([with_x], (other for edits in _doubts(usual) for other in _edited(usual, edits)))
    return list(dict.fromkeys(islice((other for other in found if other != usual), MAX_MEANINGS)))


def respellings(text: str, table: Sequence[tuple[str, str]]) -> Iterator[str]:
    """The same for a subject's own table of patterns and their replacements, on a normalised text."""
    return (other for edits in _edits(text, table) if edits for other in _edited(text, edits))


def _doubts(text: str) -> Iterator[list[_Edit]]:
    # "1 200" may be two numbers, "2 100 g bars" a product, and the first of them the number of the line.
    spaces = [
        number.start() + space.start()
        for number in WITH_SPACES.finditer(text)
        for space in re.finditer(" (?!0)", number[0])
    ]
    for joint in (", ", " · "):
        yield [(at, at + 1, joint) for at in spaces]
    yield [(0, at + 1, "") for at in spaces[:1] if text[:at].isdecimal()]
    # "AB = 5 BC = 7" may be two statements, and "2,101" a list.
    signs = [sign.start() for sign in SIGN.finditer(text)]
    gaps = [(gap.end() - 1, gap[2]) for gap in _GAP.finditer(text)]
    yield [(at, at + 1, ", ") for at, comma in gaps if (signs[0] < at < signs[-1] if signs else comma)]
    yield from _edits(text, _LOOSELY_TYPED)


def _edits(text: str, table: Sequence[tuple[str, str]]) -> Iterator[list[_Edit]]:
    for pattern, replacement in table:
        yield [(*match.span(), match.expand(replacement)) for match in re.finditer(pattern, text)]


def _edited(text: str, edits: Sequence[_Edit]) -> Iterator[str]:
    for chosen in [edits, *([edit] for edit in edits)] if len(edits) > 1 else [edits]:
        other = text
        for start, end, replacement in reversed(chosen):
            other = other[:start] + replacement + other[end:]
        yield other
