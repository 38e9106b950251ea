"""Whether the words in a calculation fit together. In "3 kg + 4 m = 7 kg" only the numbers do."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prooftrail.adapters.exact.units import RATES, UNITS, Unit, singular

_POWERS = {"square": 2, "cubic": 3}
_PLURAL = re.compile(r"(?i)\w{2,}[^su]s|\w*men|children|people|mice|geese|teeth|oxen|sheep|fish|deer")


class _Kind(NamedTuple):
    powers: dict[str, int]
    """Of length, mass and so on."""
    whole: bool
    """Each of its numbers has a unit, so that no other is implied."""
    things: frozenset[str] = frozenset()
    """The nouns after it, if it is a plain count."""
    units: frozenset[tuple[Unit, int]] = frozenset()
    """The units that don't cancel, with their powers."""
    stranded: frozenset[Unit] = frozenset()
    """Those that a rate should have cancelled, as the minutes in "60 km/h · 30 min"."""


class _Mismatch(Exception):
    pass


def agree(left: Sequence[str], right: Sequence[str]) -> bool:
    """For the tokens of two sides. A number without a word may count or measure anything."""
    if not any(token.isalpha() for token in left):
        return True
    try:
        one, other = _kind(left), _kind(right)
        _check_same(one, other)
    except _Mismatch:
        return False
    # "30 minutes · 2 walks a day" is rightly in minutes.
    kept = all(first.stranded <= {unit for unit, _ in second.units} for first, second in ((one, other), (other, one)))
    return kept and _count_the_same(left, right)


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
    if len(terms) == 1:
        return known[0]
    return known[0]._replace(things=frozenset(), stranded=frozenset().union(*(term.stranded for term in terms)))


def _product(tokens: Sequence[str]) -> _Kind:
    factors = [(sign, _factor(factor)) for sign, factor in _split(tokens, "·/")]
    if len(factors) == 1:
        return factors[0][1]
    units = Counter[Unit]()
    for sign, factor in factors:
        (units.subtract if sign == "/" else units.update)(dict(factor.units))
    stranded = {
        unit
        for unit in +units
        for per in -units
        if unit.quantity == per.quantity and not any({unit, per} <= dict(kind.units).keys() for _, kind in factors)
    }
    stranded = stranded.union(*(kind.stranded for _, kind in factors))
    return _of_units(units, all(kind.whole for _, kind in factors))._replace(stranded=frozenset(stranded))


def _of_units(units: Counter[Unit], whole: bool) -> _Kind:
    powers = Counter[str]()
    for unit, power in units.items():
        powers[unit.quantity] += power
    left_over = frozenset((unit, power) for unit, power in units.items() if power)
    return _Kind({name: power for name, power in powers.items() if power}, whole, units=left_over)


def _factor(tokens: Sequence[str]) -> _Kind:
    if len(tokens) > 2 and tokens[0] in "([" and tokens[-1] in ")]":
        return _kind(tokens[1:-1])
    if any(token in "([^²³√" for token in tokens):
        return _Kind({}, False)
    words = [token for token in tokens if token == "/" or (token[0].isalpha() and token not in ("π", "pi"))]
    words = [part for word in words for part in RATES.get(word.lower(), RATES.get(singular(word), word)).partition("/")]
    words = list(filter(None, words))
    units, direction, power, expected, whole = Counter[Unit](), 1, 1, True, bool(words)
    for word in words:
        if word in ("/", "per", "a", "an", "each", "every"):
            direction, power, expected = -1, 1, True
        elif word in _POWERS:
            power = _POWERS[word]
        elif expected:
            unit, expected = UNITS.get(singular(word)), False
            whole = whole and unit is not None
            units.update({unit: direction * power} if unit else {})
    plurals = [word for word in words if _PLURAL.fullmatch(word)]
    nouns = map(singular, words[-1:] if "".join(tokens[:1]) == "1" and len(words) == 1 else plurals)
    things = frozenset(noun for noun in nouns if noun not in UNITS and noun not in ("more", "extra", "other"))
    return _of_units(units, whole)._replace(things=things)


def _clashes(unit: Unit, power: int, kind: _Kind) -> bool:
    """Whether it has another unit in this one's place, as "km per minute" has for the hours in "km per hour"."""
    in_place = {other for other, n in kind.units if other.quantity == unit.quantity and n * power > 0}
    return bool(in_place) and unit not in in_place


def _check_same(one: _Kind, other: _Kind) -> None:
    if one.whole and other.whole and one.powers and other.powers and one.powers.keys().isdisjoint(other.powers):
        raise _Mismatch
    # A bare number may convert, as the 7 does in "3 miles a day · 7 = 21 miles a week".
    if one.whole and other.whole and any(_clashes(unit, power, other) for unit, power in one.units - other.units):
        raise _Mismatch
    for first, second in ((one, other), (other, one)):
        for name, power in first.powers.items():
            found = second.powers.get(name, 0)
            # Prose leaves out "per hour" and the like, so a missing power counts only where nothing could supply it.
            lengths_multiplied = name == "length" and 0 < found < power and (second.whole or first is one)
            alone = len(first.powers) == len(second.powers) == 1 and first.whole and second.whole
            if lengths_multiplied or (alone and found != power):
                raise _Mismatch
