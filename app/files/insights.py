"""Insights to review and texts to check, from a file or from a host."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from prooftrail.errors import InputError
from prooftrail.files.documents import Document, read_documents
from prooftrail.files.keys import known_fields
from prooftrail.files.limits import MAX_TEXT_LENGTH, at_most
from prooftrail.files.solutions import BadRecord

_KEYS = ("id", "text", "tags", "depends_on")


class Proposal(NamedTuple):
    id: str
    text: str
    tags: tuple[str, ...] = ()
    depends_on: tuple[str, ...] = ()
    place: str = ""
    """Where its file has it."""

    def refused(self, why: str) -> BadRecord:
        return BadRecord(self.id, f"{self.place or self.id}: {why}")


class Passage(NamedTuple):
    id: str | None
    text: str


def read_insights(paths: Iterable[Path]) -> Iterator[Proposal | BadRecord]:
    for place, fields in (record for path in paths for record in _records(path)):
        if isinstance(fields, str):
            yield BadRecord(None, fields)
            continue
        id = None
        try:
            id = _id(fields)
            known = known_fields(fields, _KEYS)
            yield given_insight(id, *map(known.get, _KEYS[1:]))._replace(place=place)
        except InputError as error:
            yield BadRecord(id, f"{place}: {error}")


def read_passages(path: Path) -> Iterator[Passage | BadRecord]:
    for place, fields in _records(path):
        if isinstance(fields, str):
            yield BadRecord(None, fields)
            continue
        id = None
        try:
            id = _id(fields)
            text = fields["text"] if "text" in fields else known_fields(fields, ["text"]).get("text")
            yield Passage(id, given_text(text))
        except InputError as error:
            yield BadRecord(id, f"{place}: {error}")


def given_insight(id: object, text: object, tags: object, depends_on: object) -> Proposal:
    if not (statement := given_text(text).strip()):
        raise InputError("text is empty")
    if isinstance(tags, str):
        tags = [tag for tag in re.split("[,;]", tags) if tag.strip()]
    return Proposal(_word(id, "id"), statement, _words(tags, "tags"), _words(depends_on, "depends_on"))


def given_text(value: object, what: str = "text") -> str:
    if not isinstance(value, str):
        raise InputError(f"{what} is missing" if value is None else f"{what} should be text")
    at_most(MAX_TEXT_LENGTH, len(value), "characters", what)
    try:
        value.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"{what} holds a character that is not valid Unicode") from error
    return value


def _records(path: Path) -> Iterator[tuple[str, dict[str, Any] | str]]:
    """Each record's place, with its fields or with what is wrong."""
    try:
        documents = read_documents(path) or [Document(str(path), InputError(f"{path}: holds no record"))]
    except InputError as error:
        documents = [Document(str(path), error)]
    for place, value in documents:
        if isinstance(value, InputError):
            yield place, str(value)
        else:
            yield place, value if isinstance(value, dict) else f"{place}: should be a mapping with `id` and `text`"


def _id(fields: dict[str, Any]) -> str | None:
    id = fields["id"] if "id" in fields else known_fields(fields, ["id"], cutoff=0.85).get("id")
    return None if id is None else _word(id, "id")


def _word(value: object, what: str) -> str:
    word = given_text(str(value) if type(value) is int else value, what).strip()
    if not word:
        raise InputError(f"{what} is empty")
    return word


def _words(value: object, what: str) -> tuple[str, ...]:
    items = () if value is None else [value] if isinstance(value, str | int) else value
    if not isinstance(items, list | tuple):
        raise InputError(f"{what} should be a list")
    return tuple(dict.fromkeys(_word(item, f"{what}, item {n}") for n, item in enumerate(items, 1)))
