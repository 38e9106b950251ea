"""The numbers that belong to a subject, and the false theorems that are often believed."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from prooftrail.adapters.geometry.theorems.wording import terms
from prooftrail.adapters.prepared import read_yaml

_HEDGES = frozenset({"not", "necessarily", "never", "only"})


class _Belief(NamedTuple):
    says: tuple[str, ...]
    unless: frozenset[str]
    in_order: bool

    def is_in(self, said: Sequence[str]) -> bool:
        rest = iter(said)
        return self.unless.isdisjoint(said) and all(word in (rest if self.in_order else said) for word in self.says)


_DATA = read_yaml(Path(__file__).with_name("misstatements.yaml"))
_NUMBERS = [(frozenset(terms(entry["about"])), frozenset(map(str, entry["are"]))) for entry in _DATA["numbers"]]
_BELIEFS = [
    _Belief(terms(entry["says"]), frozenset(terms(entry.get("unless", ""))), entry.get("in_order", False))
    for entry in _DATA["false_beliefs"]
]


def is_false_belief(said: Sequence[str]) -> bool:
    words = set(said)
    return _HEDGES.isdisjoint(words) and any(words.issuperset(each.says) and each.is_in(said) for each in _BELIEFS)


def numbers_about(said: Sequence[str]) -> frozenset[str] | None:
    """None where the subject isn't listed."""
    return next((numbers for about, numbers in _NUMBERS if about.issubset(said)), None)
