"""The words after a number: what they count or measure, and whether a calculation's words fit together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from prooftrail.adapters.language.claims.passages import CUES
from prooftrail.adapters.language.grammar import Node
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.tokens import Token, at
from prooftrail.adapters.language.units import MEASURES, UNITS
from prooftrail.adapters.language.vocabulary import alternatives
from prooftrail.adapters.maths.units import Unit

_POWERS = {"square": 2, "sq": 2, "cubic": 3}
_LONGEST_NAME = 3
_RATES = {word: lex(e.means) for e in MEASURES.entries if e.role == "RATE" for word in alternatives(e.says)}


class Label(NamedTuple):
    name: str = ""
    """Of the unit or the thing that is counted, in the singular."""
    per: frozenset[str] = frozenset()
    units: tuple[tuple[Unit, int], ...] = ()
    """With their powers."""
    is_measure: bool = False
    """It has units and nothing else, so that no other is implied."""
    is_safe: bool = True
    """Its words can't be an unknown or a function, or change the number."""
    has_stray_words: bool = False
    """Words follow its noun that may start something new, as in "2 years Tom + 5"."""


def is_plural(word: Token) -> bool:
    roles, value = CUES.of_word(word), word.value
    has_ending = len(value) > 3 and value[-1] == "s" and value[-2] not in "siu'"
    return "PLURAL" in roles or (has_ending and roles.isdisjoint({"VERB", "CHANGES", "COMMENT", "HARMLESS"}))


def _singular(word: str) -> str:
    if word in UNITS:
        return UNITS[word].name
    stem = word.removesuffix("s")
    return stem[:-2] + "y" if stem.endswith("ie") else stem[:-1] if stem.endswith(("xe", "che", "she", "sse")) else stem


def label_of(words: Sequence[Token], currency: str = "") -> Label:
    """A word that isn't known is safe only as a plural, or before one."""
    parts: list[list[Token]] = [[]]
    for word in (each for one in words for each in _RATES.get(one.value, [one])):
        if "PER" in CUES.of_word(word) and not (parts[-1] and "LINK" in CUES.of_word(parts[-1][-1])):
            parts.append([])
        else:
            parts[-1].append(word)
    head, *rates = parts
    unit, power = _unit(head)
    named = next((n for n, word in enumerate(head) if word.value != "in" and _is_link(word)), len(head))
    named = len(head[:1]) + (head[0].value in _POWERS) if unit else 0 if at(head, 0).value == "in" else named
    noun = next((n for n in range(min(named, _LONGEST_NAME)) if is_plural(head[n]) or unit), None)
    end = named if unit or noun is None else noun + 1
    near = head[: 3 if at(head, 0).value == "to" else min(end + 1, 4)]
    changes = any("CHANGES" in CUES.of_word(word) for word in near)
    changes |= any(one.value == "and" and other.value in ("a", "an") for one, other in pairwise(words[:3]))
    is_known = noun is not None or not named or (bool(currency) and "MONEY" in CUES.of_word(head[0]))
    if currency and not (unit and unit.quantity == "money"):
        unit, power = UNITS[currency], 1
    below = [_unit(rate, is_rate=True) for rate in rates if rate]
    units = [(unit, power), *((each, -n) for each, n in below)]
    stray = [word for word in head[end : end + 1] if word.kind != "POWER" and not _is_link(word)]
    return Label(
        name="" if changes else unit.name if unit else _singular(head[end - 1].value) if end else "",
        per=frozenset(_singular(rate[0].value) for rate in rates if rate),
        units=tuple((each, n) for each, n in units if each),
        is_measure=all(each for each, _ in units),
        is_safe=is_known and not changes,
        has_stray_words=bool(stray) or any("VERB" in CUES.of_word(word) for word in words),
    )


def _is_link(word: Token) -> bool:
    return not CUES.of_word(word).isdisjoint({"LINK", "VERB", "RELATES"}) and not is_plural(word)


def _unit(words: Sequence[Token], *, is_rate: bool = False) -> tuple[Unit | None, int]:
    """The unit that the words start with, and its power. "In" is one where it can't be a preposition."""
    power = _POWERS.get(at(words, 0).value, 1)
    word, after = (at(words, place + (power > 1)) for place in (0, 1))
    if word.value == "in" and power == 1 and not is_rate and after.kind == "WORD":
        is_unit = after.value in ("of", "in", "long", "wide", "tall", "high", "deep", "thick")
        return UNITS["inch"] if is_unit else None, 1
    return UNITS.get(word.value), int(after.value[:2]) if after.kind == "POWER" else power


class _Kind(NamedTuple):
    """What a part of a calculation measures or counts."""

    units: Mapping[Unit, int] = {}
    is_measure: bool = False
    thing: str = ""
    stranded: frozenset[Unit] = frozenset()
    """The units that a rate should have cancelled, as the minutes in "60 km/h · 30 min"."""

    @property
    def powers(self) -> dict[str, int]:
        powers = Counter[str]()
        for unit, power in self.units.items():
            powers[unit.quantity] += power
        return {quantity: power for quantity, power in powers.items() if power}


class Fit:
    """Whether the labels of two sides fit together. A number without one may count or measure anything."""

    def __init__(self, labels: Mapping[int, Label], left: Node, right: Node) -> None:
        """The labels are by the `id` of the nodes that have them."""
        self._labels, self._clashes = labels, False
        one, other = self._kind(left), self._kind(right)
        # "30 minutes · 2 walks a day" is rightly in minutes.
        is_kept = one.stranded <= other.units.keys() and other.stranded <= one.units.keys()
        is_counted = self._adds_up(left.children[0], other.thing)
        self.holds = is_kept and is_counted and not (self._clashes or _differ(one, other))

    def _adds_up(self, node: Node, total: str) -> bool:
        """Apples and oranges may add up to fruits, but not to apples. Nor do apples alone make oranges."""
        if node.data != "sum" or not total:
            return True
        signs, things = ["+", *(sign.kind for sign in node.children[1::2])], map(self._kind, node.children[::2])
        terms = [(sign, kind.thing) for sign, kind in zip(signs, things, strict=True) if kind.thing]
        added = [thing for sign, thing in terms if sign == "+"]
        if added and added[0] != total and ("-", total) in terms:
            return False
        return len(added) < 2 or (total in added) == (len(set(added)) == 1)

    def _kind(self, node: Node) -> _Kind:
        if label := self._labels.get(id(node)):
            units = Counter[Unit]()
            for unit, power in label.units:
                units[unit] += power
            return _Kind(units, label.is_measure, "" if label.name in UNITS else label.name)
        if node.data in ("ratio", "group", "square_group", "prefixed"):
            return self._kind(node.children[-1])
        if node.data not in ("sum", "product"):
            return _Kind()
        kinds = [self._kind(child) for child in node.children[::2]]
        stranded = frozenset[Unit]().union(*(kind.stranded for kind in kinds))
        if node.data == "sum":
            first, *rest = [kind for kind in kinds if kind.powers] or kinds
            self._clashes |= any(_differ(first, kind) for kind in rest)
            return first._replace(thing="", stranded=stranded)
        units = Counter(kinds[0].units)
        for sign, kind in zip(node.children[1::2], kinds[1:], strict=True):
            (units.subtract if sign.kind == "/" else units.update)(kind.units)
        pairs = [{unit, per} for unit in +units for per in -units if unit.quantity == per.quantity]
        stranded |= {
            unit for pair in pairs if not any(pair <= k.units.keys() for k in kinds) for unit in pair & {*+units}
        }
        left_over = {unit: power for unit, power in units.items() if power}
        return _Kind(left_over, all(kind.is_measure for kind in kinds), stranded=stranded)


def _differ(one: _Kind, other: _Kind) -> bool:
    """Prose leaves out the "per hour" of a factor, so a missing power counts only where nothing could supply it."""
    ones, others = one.powers, other.powers
    if 0 < others.get("length", 0) < ones.get("length", 0):
        return True
    if one.is_measure and 0 < ones.get("length", 0) < others.get("length", 0):
        return True
    if not (one.is_measure and other.is_measure and ones and others):
        return False
    # "Km per minute" has another unit in the place of the hours of "km per hour".
    for unit, power in one.units.items():
        in_place = {each for each, n in other.units.items() if each.quantity == unit.quantity and n * power > 0}
        if (in_place and unit not in in_place) or (ones.get(unit.quantity, 0) < 0 and not in_place):
            return True
    return ones.keys().isdisjoint(others) or (len(ones) == len(others) == 1 and ones != others)
