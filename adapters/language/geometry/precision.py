"""What a student says about rounding, as in "AC = 11.4 (3 s.f.)"."""

from collections.abc import Sequence
from typing import NamedTuple

from prooftrail.adapters.language.numerals import in_digits
from prooftrail.adapters.language.tokens import Token, at, has

_BESIDE = ("PRECISION", "NUMBER", "UNIT", "to", "a", "filler", "°", ".", "LETTER")


class Precision(NamedTuple):
    places: int = 0
    figures: int = 0
    is_directed: bool = False
    """It is rounded up or down, and not to the nearest value."""
    is_coarse: bool = False
    """It is rounded to tens or more."""


def precision_in(tokens: Sequence[Token]) -> Precision | None:
    """None unless the tokens speak of rounding and of nothing else."""
    if not has(tokens, {"PRECISION"}):
        return None
    tokens = in_digits(tokens)
    said = {token.value: at(tokens, place - 1) for place, token in enumerate(tokens) if token.kind == "PRECISION"}
    counts = {word: int(before.value[:2]) for word, before in said.items() if before.value.isdecimal()}
    numbers = sum(token.kind == "NUMBER" for token in tokens)
    if any(token.kind not in _BESIDE for token in tokens) or numbers != len(counts.keys() & {"places", "figures"}):
        return None
    places = counts.get("places", 2 if "2" in said else int("1" in said))
    return Precision(places, counts.get("figures", 0), "directed" in said, "coarse" in said)
