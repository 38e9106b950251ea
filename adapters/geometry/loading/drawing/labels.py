"""What a drawing may call its points, lines and angles. Each function gives one spelling, or raises BadProblem."""

from string import ascii_lowercase, ascii_uppercase
from unicodedata import normalize

from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.lettering import is_packed, packed

_CAPITALS = frozenset(ascii_uppercase)
_SMALL = frozenset(ascii_lowercase)
_GREEK = frozenset("αβγδεζηθικλμνξορστυφχψω")
"""Without π, which is a number."""
_HAT = "\N{COMBINING CIRCUMFLEX ACCENT}"


def point_name(written: str) -> str:
    point = packed(written, bare_digits=True)
    if point not in _CAPITALS and not is_packed(point):
        raise BadProblem("a point's name is one capital letter, A to Z, alone or as in A', A'' or A1")
    return point


def line_name(written: str) -> str:
    # Books print ℓ, to tell it from 1.
    name = normalize("NFKC", written)
    if name not in _SMALL:
        raise BadProblem("a line's name is one small letter, as in l: AB")
    return name


def angle_name(written: str) -> str:
    """Such as "1", "x" or "α", and "A_1" for A1, A_1 or Â₁."""
    name = normalize("NFKD", written).lstrip("∠").replace(_HAT, "")
    if _is_number(name) or name in _SMALL or name in _GREEK:
        return name
    vertex, number = name[:1], name[1:].removeprefix("_").removeprefix("{").removesuffix("}")
    if vertex not in _CAPITALS or not _is_number(number):
        raise BadProblem("an angle's name is a number, its vertex and a number, or a small letter: 1, B1, x or α")
    return f"{vertex}_{int(number)}"


def _is_number(text: str) -> bool:
    return len(text) <= 2 and text.isascii() and text.isdigit()
