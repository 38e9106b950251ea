"""A record's keys, however they were capitalised or spaced."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from prooftrail.errors import InputError, nearest

__all__ = ["known_fields"]

_OTHER_WORDS = dict.fromkeys(("dependencies", "dependency", "deps", "requires"), "depends_on")


def known_fields(record: Mapping[Any, Any], keys: Collection[str], cutoff: float = 0.75) -> dict[str, Any]:
    """Records may carry keys of their own, but one close to ours is refused: its value would be silently dropped."""
    fields: dict[str, Any] = {}
    for key, value in record.items():
        name = re.sub(r"[\s-]+", "_", str(key).strip().lower())
        if name in fields:
            raise InputError(f"the key {name!r} is given twice")
        if name in keys:
            fields[name] = value
            continue
        swapped = next((known for known in keys if sorted(known) == sorted(name)), None)
        meant = swapped or _OTHER_WORDS.get(name) or nearest(name, keys, cutoff)
        if meant is not None and meant in keys:
            raise InputError(f"unknown key {key!r}; did you mean {meant!r}?")
    return fields
