"""Whether what follows a result says it again, rightly: "90 minutes (1.5 hours)", or "Answer: 42"."""

import re
from collections.abc import Sequence, Set
from fractions import Fraction

from prooftrail.adapters.exact.calculations import Side, in_symbols
from prooftrail.adapters.exact.units import UNITS, Unit, singular
from prooftrail.adapters.language.expressions import SIGN

_NUMBER = re.compile(r"\d{1,30}(?:\.\d{1,30})?")
_IN_BULK = frozenset(["dozen", "pair", "hundred", "thousand", "million", "billion"])


def repeats_result(clause: str, claim: str) -> bool:
    if re.search("[A-Za-z]", clause):
        return False
    written, result = (re.sub(r"[ ,]", "", in_symbols(text)) for text in (clause, claim))
    return written == SIGN.split(result)[-1]


def may_contradict(result: Side, labels: Set[str]) -> bool:
    """Whether the words after a result may give it in another unit, and aren't seen to give it rightly."""
    words = [singular(token) for token in result.after]
    quantities = {UNITS[label].quantity for label in result.labels or labels if label in UNITS}
    if any(word in UNITS and UNITS[word].quantity in quantities for word in words):
        return not _converts(result, words)
    if words[:1] != ["("] or not result.labels:
        return False
    inside = words[1 : words.index(")")] if ")" in words else words[1:]
    # A currency sign is gone by now, so that "150 cents ($15)" has a bare number.
    bare = not any(word.isalpha() for word in inside)
    return any(word[0].isdigit() for word in inside) and (bare or not (result.labels | _IN_BULK).isdisjoint(inside))


def _converts(result: Side, words: Sequence[str]) -> bool:
    parts = [word for word in words if word not in ("(", ")", "and", ".")]
    if len(parts) % 2 or len(result.tokens) != 2:
        return False
    stated, *others = (_measure(*pair) for pair in [result.tokens, *zip(parts[::2], parts[1::2], strict=True)])
    known = [other for other in others if other and stated and other[1].row == stated[1].row]
    if stated is None or len(known) < len(others) or stated[1].quantity == "angle":
        return False
    return stated[0] == sum(size for size, _ in known)


def _measure(number: str, word: str) -> tuple[Fraction, Unit] | None:
    """Its size in the smallest unit of its row."""
    unit, number = UNITS.get(singular(word)), number.replace(",", "")
    return (Fraction(number) * unit.size, unit) if unit and _NUMBER.fullmatch(number) else None
