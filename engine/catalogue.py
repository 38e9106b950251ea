"""One line for each aggregate, written with its events so that a listing needs no replay."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, TypedDict

from prooftrail.engine.flags import NO_FLAGS, Flags
from prooftrail.engine.keys import Key

if TYPE_CHECKING:
    from pydantic import JsonValue

_LONGEST_NAME = 100
"""A longer search, with every accent of each letter, would pass SQLite's limit on a pattern."""
_STROKED = dict(zip("øłđħı", "oldhi", strict=True))


@dataclass(frozen=True)
class Entry:
    key: Key[Any]
    state: str
    version: int
    updated: str
    paused: str | None
    waiting: bool
    """It has outstanding effects."""
    summary: dict[str, "JsonValue"]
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
    """Part of `collection/id`, whatever its accents, or of the summary's `text` or `tags`; in either case."""


def matches(entry: Entry, where: Filter) -> bool:
    facts = vars(entry.key) | {"state": entry.state, "waiting": entry.waiting, "paused": entry.paused is not None}
    facts |= {"failed": entry.failed, "needs_person": entry.needs_person}
    if any(facts.get(name, value) != value for name, value in where.items()):
        return False
    search, tags = where.get("search", ""), entry.summary.get("tags")
    texts = [entry.summary.get("text") or "", *(tags if isinstance(tags, list) else ())]
    named = is_found(name_spellings(search), f"{entry.key.collection}/{entry.key.id}")
    return named or any(is_found(spellings(search), str(text)) for text in texts)


def is_found(forms: list[str], text: str) -> bool:
    return bool(re.search("".join(f"[{re.escape(each)}]" for each in forms), text))


def spellings(search: str) -> list[str]:
    """Each character with its other cases. Databases fold case by their locale, or only in ASCII."""
    return ["".join(sorted({form for form in (c, c.lower(), c.upper()) if len(form) == 1})) for c in search]


def name_spellings(search: str) -> list[str]:
    """Each character with its other cases and accents."""
    if len(search) > _LONGEST_NAME:
        return spellings(search)
    return ["".join(sorted({*cases, *_accented().get(_bare(cases[0]), "")})) for cases in spellings(search)]


def _bare(character: str) -> str:
    letter = unicodedata.normalize("NFD", character)[0].lower()
    return _STROKED.get(letter, letter)


@cache
def _accented() -> dict[str, str]:
    """The Latin and Greek letters, by what is left of them without case or accent."""
    letters: dict[str, str] = {}
    for each in filter(str.isalpha, map(chr, (*range(0x250), *range(0x370, 0x400), *range(0x1E00, 0x1F00)))):
        letters[_bare(each)] = letters.get(_bare(each), "") + each
    return letters
