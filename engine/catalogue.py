"""One line for each aggregate, written with its events so that a listing needs no replay."""

import re
from dataclasses import dataclass, field
from typing import Any, TypedDict

from pydantic import JsonValue

from prooftrail.engine.flags import NO_FLAGS, Flags
from prooftrail.engine.messages import Key


@dataclass(frozen=True)
class Entry:
    key: Key[Any]
    state: str
    version: int
    updated: str
    paused: str | None
    waiting: bool
    """It has outstanding effects."""
    summary: dict[str, JsonValue]
    _flags: Flags = field(default=NO_FLAGS, compare=False, repr=False)

    @property
    def failed(self) -> bool:
        return self.paused is not None or self.state == self._flags.failed_state

    @property
    def needs_person(self) -> bool:
        key = self._flags.review_key
        return self.paused is not None or (key is not None and self.summary.get(key) is True)


class Filter(TypedDict, total=False):
    kind: str
    collection: str
    id: str
    state: str
    waiting: bool
    paused: bool
    failed: bool
    needs_person: bool
    search: str
    """Part of `collection/id` or of the summary's `text`, in either case."""


def matches(entry: Entry, where: Filter) -> bool:
    facts = vars(entry.key) | {"state": entry.state, "waiting": entry.waiting, "paused": entry.paused is not None}
    facts |= {"failed": entry.failed, "needs_person": entry.needs_person}
    if any(facts.get(name, value) != value for name, value in where.items()):
        return False
    pattern = "".join(f"[{re.escape(each)}]" for each in spellings(where.get("search", "")))
    places = f"{entry.key.collection}/{entry.key.id}", str(entry.summary.get("text") or "")
    return any(re.search(pattern, place) for place in places)


def spellings(search: str) -> list[str]:
    """Each character with its other cases. Databases fold case by their locale, or only in ASCII."""
    return ["".join(sorted({form for form in (c, c.lower(), c.upper()) if len(form) == 1})) for c in search]
