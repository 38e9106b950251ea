"""Points with long names, such as A' and B₁.

The adapter spells a figure as a string with one character for each point, so such a point gets a private character.
Names are packed where they come in, and shown again in whatever goes out.
"""

import re
from string import ascii_uppercase, digits
from typing import Any, TypeVar

from prooftrail.engine.messages import Value

_Value = TypeVar("_Value", bound=Value)

_PRIMES = str.maketrans({"′": "'", "’": "'", "″": "''", "‴": "'''"})
_LOWERED = str.maketrans(digits, "₀₁₂₃₄₅₆₇₈₉")
_MARKS = ("'", "''", "'''", *(str(number).translate(_LOWERED) for number in range(100)))
# Text pasted from Word or a PDF often has private characters of the first plane, so these are from the last.
_FIRST = 0x10F000
_NAMES = dict(enumerate((letter + mark for letter in ascii_uppercase for mark in _MARKS), _FIRST))
_PACKED = re.compile(f"[{chr(_FIRST)}-{chr(max(_NAMES))}]")
_POINTS = {name: chr(code) for code, name in _NAMES.items()}
_IN_A_MARK = frozenset("'′’″‴_{}₀₁₂₃₄₅₆₇₈₉" + digits)


def packed(written: str, *, bare_digits: bool = False) -> str:
    """One character for each point of "A'BC''" or "AB_1". Anything else stays as it is.

    With `bare_digits`, B1 is B₁ too: that is safe only where the text can be nothing but points.
    """
    if written.isalpha():
        return written
    names: list[str] = []
    for character in written:
        if names and character in _IN_A_MARK:
            names[-1] += character
        else:
            names.append(character)
    return "".join(_point(name, bare_digits) for name in names)


def _point(name: str, bare_digits: bool) -> str:
    letter, mark = name[0], name[1:].translate(_PRIMES)
    if mark.startswith("_{") and mark.endswith("}"):
        mark = mark[2:-1].translate(_LOWERED)
    elif mark.startswith("_") or bare_digits:
        mark = mark.removeprefix("_").translate(_LOWERED)
    return _POINTS.get(letter + mark, name)


def shown(text: str) -> str:
    """Any text, with its packed points as a person writes them: A' and B₁."""
    return text if _is_plain(text) else text.translate(_NAMES)


def _is_plain(text: str) -> bool:
    return text.isascii() or not _PACKED.search(text)


def shown_in(value: _Value) -> _Value:
    """A finding or a worked solution, with every text in it shown."""
    copy: _Value = value if _is_plain("".join(_texts(value))) else _shown(value)
    return copy


def _texts(value: Value) -> list[str]:
    texts, parts = [], list(vars(value).values())
    for part in parts:
        if isinstance(part, str):
            texts.append(part)
        elif isinstance(part, tuple):
            parts += part
        elif isinstance(part, dict):
            parts += (*part, *part.values())
        elif Value in type(part).__mro__:
            # Not `isinstance`, which pydantic makes slow for all that isn't a model.
            parts += vars(part).values()
    return texts


def _shown(part: Any) -> Any:
    if isinstance(part, str):
        return shown(part)
    if isinstance(part, tuple):
        return tuple(map(_shown, part))
    if isinstance(part, dict):
        return {_shown(key): _shown(each) for key, each in part.items()}
    if isinstance(part, Value):
        return part.model_copy(update={name: _shown(each) for name, each in part})
    return part


def is_packed(character: str) -> bool:
    return len(character) == 1 and ord(character) in _NAMES


def are_points(text: str) -> bool:
    """Whether it is one or more letters and packed points, and nothing else."""
    return text.isalpha() or (bool(text) and all(character.isalpha() or is_packed(character) for character in text))
