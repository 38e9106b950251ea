"""A record's keys, and which of ours a misspelt one stands for."""

import re
from collections.abc import Collection, Mapping, Sequence
from operator import ne
from typing import Any

from prooftrail.errors import InputError, nearest, unknown_key

_OTHER_WORDS = dict.fromkeys(("dependencies", "dependency", "deps", "requires"), "depends_on")
_SLIPS_IN_A_STEP_KEY = {"text": 1, "reason": 1, "statement": 2, "claim_cdl": 2, "theorem_name": 2, "depends_on": 2}
# As close to those keys as a slip is, but a student may begin a line with one.
_LABELS = ("next", "test", "ext", "reason", "reasons", "statement", "statements", "restatement")


def known_fields(record: Mapping[Any, Any], keys: Collection[str]) -> dict[str, Any]:
    """The values of our keys, however those were capitalised or spaced."""
    fields: dict[str, Any] = {}
    for key, value in record.items():
        if (name := _spelling(key)) in fields:
            raise InputError(f"the key {name!r} is given twice")
        if name in keys:
            fields[name] = value
    refuse_misspelt([*fields, *(str(key) for key in record if _spelling(key) not in keys)], keys)
    return fields


def refuse_misspelt(given: Collection[str], keys: Collection[str], prefix: str = "") -> None:
    """Records may carry keys of their own, but one close to ours is refused: its value would be silently dropped."""
    present = set(given)
    for key in given:
        if key not in keys and (ours := meant(key, keys, present)):
            raise InputError(f"{prefix}unknown key {key!r}; did you mean {ours!r}?")


def refuse_unknown(given: Collection[str], keys: Sequence[str], place: str) -> None:
    for key in given:
        if key not in keys:
            raise InputError(f"{place}: {unknown_key(key, keys)}")


def meant(key: str, keys: Collection[str], given: Collection[str] = ()) -> str | None:
    """Where one of ours is absent, a looser likeness is enough: `goel`, `prblm`, or `forbidden` cut short."""
    word = _spelling(key)
    if (other := _OTHER_WORDS.get(word)) and other in keys:
        return other
    if close := nearest(word, keys, cutoff=0.85) or next((ours for ours in keys if sorted(ours) == sorted(word)), None):
        return close
    absent = [ours for ours in keys if ours not in given]
    continued = [ours for ours in keys if len(word) > 5 and ours.startswith(word)]
    for ours in absent:
        if continued == [ours] or (len(word) == len(ours) > 3 and sum(map(ne, word, ours)) == 1):
            return ours
    return nearest(word, absent, cutoff=0.82)


def is_misspelt_step_key(word: str) -> bool:
    """Tells the `txet:` that begins a step from a student's `Given:` or `Next:`."""
    if word in _SLIPS_IN_A_STEP_KEY or word.lower() in _LABELS:
        return False
    # Imported here because few lines begin with a label.
    from rapidfuzz.distance import OSA

    return any(OSA.distance(word.lower(), key) <= slips for key, slips in _SLIPS_IN_A_STEP_KEY.items())


def _spelling(key: object) -> str:
    return re.sub(r"[\s-]+", "_", str(key).strip().lower())
