"""Whether the words in a calculation fit together. In "3 kg + 4 m = 7 kg" only the numbers do."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prooftrail.adapters.exact.units import UNITS, singular

_POWERS = {"square": 2, "cubic": 3}
_PLURAL = re.compile(r"(?i)\w{2,}[^su]s|\w*men|children|people|mice|geese|teeth|oxen|sheep|fish|deer")


class _Kind(NamedTuple):
    powers: dict[str, int]
    """Of length, mass and so on."""
    whole: bool
    """Each of its numbers has a unit, so that no other is implied."""
    things: frozenset[str] = frozenset()
    """The nouns after it, if it is a plain count."""


class _Mismatch(Exception):
    pass


def agree(left: Sequence[str], right: Sequence[str]) -> bool:
    """For the tokens of two sides. A number without a word may count or measure anything."""
    if not any(token.isalpha() for token in left):
        return True
    try:
        _check_same(_kind(left), _kind(right))
    except _Mismatch:
        return False
    return _count_the_same(left, right)


def _count_the_same(left: Sequence[str], right: Sequence[str]) -> bool:
    """Apples and oranges may add up to fruits, but not to apples. Nor do apples alone make oranges."""
    terms = list(_split(left, "+-"))
    total = _kind(right).things
    added = [things for sign, term in terms if sign != "-" and (things := _kind(term).things)]
    taken = [_kind(term).things for sign, term in terms if sign == "-"]
    if added and added[0].isdisjoint(total) and any(things & total for things in taken):
        return False
    if not total or len(added) < 2:
        return True
    matches = [bool(things & total) for things in added]
    return all(matches) or (not any(matches) and len(set(added)) > 1)


def _split(tokens: Sequence[str], signs: str) -> Iterator[tuple[str, Sequence[str]]]:
    """The pieces outside brackets, each with the sign before it. The slash in "km/h" belongs to the label."""
    sign, start, depth = "", 0, 0
    for at, token in enumerate(tokens):
        depth += (token in "([") - (token in ")]")
        in_label = token == "/" and "".join(tokens[at + 1 : at + 2]).isalpha()
        if token in signs and not depth and not in_label and at > start and tokens[at - 1] not in "·/^":
            yield sign, tokens[start:at]
            sign, start = token, at + 1
    yield sign, tokens[start:]


def _kind(tokens: Sequence[str]) -> _Kind:
    terms = [_product(term) for _, term in _split(tokens, "+-")]
    known = [term for term in terms if term.powers] or terms
    for term in known[1:]:
        _check_same(known[0], term)
    return known[0] if len(terms) == 1 else _Kind(known[0].powers, known[0].whole)


def _product(tokens: Sequence[str]) -> _Kind:
    factors = [(sign, _factor(factor)) for sign, factor in _split(tokens, "·/")]
    if len(factors) == 1:
        return factors[0][1]
    powers = Counter[str]()
    for sign, factor in factors:
        (powers.subtract if sign == "/" else powers.update)(factor.powers)
    return _Kind({name: power for name, power in powers.items() if power}, all(kind.whole for _, kind in factors))


def _factor(tokens: Sequence[str]) -> _Kind:
    if len(tokens) > 2 and tokens[0] in "([" and tokens[-1] in ")]":
        return _kind(tokens[1:-1])
    if any(token in "([^²³√" for token in tokens):
        return _Kind({}, False)
    words = [token for token in tokens if token == "/" or (token[0].isalpha() and token not in ("π", "pi"))]
    powers, direction, power, expected, whole = Counter[str](), 1, 1, True, bool(words)
    for word in words:
        if word in ("/", "per", "a", "an", "each", "every"):
            direction, power, expected = -1, 1, True
        elif word in _POWERS:
            power = _POWERS[word]
        elif expected:
            unit, expected = UNITS.get(singular(word)), False
            whole = whole and unit is not None
            powers.update({unit.quantity: direction * power} if unit else {})
    plurals = [word for word in words if _PLURAL.fullmatch(word)]
    nouns = map(singular, words[-1:] if "".join(tokens[:1]) == "1" and len(words) == 1 else plurals)
    things = frozenset(noun for noun in nouns if noun not in UNITS and noun not in ("more", "extra", "other"))
    return _Kind({name: n for name, n in powers.items() if n}, whole, things)


def _check_same(one: _Kind, other: _Kind) -> None:
    if one.whole and other.whole and one.powers and other.powers and one.powers.keys().isdisjoint(other.powers):
        raise _Mismatch
    for first, second in ((one, other), (other, one)):
        for name, power in first.powers.items():
            found = second.powers.get(name, 0)
            # Prose leaves out "per hour" and the like, so a missing power counts only where nothing could supply it.
            lengths_multiplied = name == "length" and 0 < found < power and (second.whole or first is one)
            alone = len(first.powers) == len(second.powers) == 1 and first.whole and second.whole
            if lengths_multiplied or (alone and found != power):
                raise _Mismatch
