"""Insights to review and texts to check, from a file or from a host."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from prooftrail.errors import InputError
from prooftrail.inputs.keys import known_fields
from prooftrail.inputs.records import BadRecord, records_of
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.inputs.values import given_name, given_text

_T = TypeVar("_T")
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
    problem: str = ""


def read_insights(paths: Iterable[Path], encoding: str = LEGACY_ENCODING) -> Iterator[Proposal | BadRecord]:
    return (record for path in paths for record in _read(path, encoding, _insight))


def read_passages(path: Path, encoding: str = LEGACY_ENCODING) -> Iterator[Passage | BadRecord]:
    return _read(path, encoding, _passage)


def _passage(id: str | None, fields: dict[str, Any], _: str) -> Passage:
    problem = _field(fields, "problem")
    return Passage(id, given_text(_field(fields, "text")), "" if problem is None else given_text(problem, "problem"))


def given_insight(id: object, text: object, tags: object, depends_on: object) -> Proposal:
    if not (statement := given_text(text).strip()):
        raise InputError("text is empty")
    if isinstance(tags, str):
        tags = [tag for tag in tags.replace(";", ",").split(",") if tag.strip()]
    return Proposal(given_name(id, "id"), statement, _names(tags, "tags"), _names(depends_on, "depends_on"))


def _read(
    path: Path, encoding: str, build: Callable[[str | None, dict[str, Any], str], _T]
) -> Iterator[_T | BadRecord]:
    for record in records_of(path, "record", encoding):
        if isinstance(record, BadRecord):
            yield record
            continue
        id, (place, fields) = None, record
        try:
            if not isinstance(fields, dict):
                raise InputError("should be a mapping with `id` and `text`")
            id = None if (named := _field(fields, "id")) is None else given_name(named, "id")
            yield build(id, fields, place)
        except InputError as error:
            yield BadRecord(id, f"{place}: {error}")


def _insight(id: str | None, fields: dict[str, Any], place: str) -> Proposal:
    return given_insight(id, *map(known_fields(fields, _KEYS).get, _KEYS[1:]))._replace(place=place)


def _field(fields: dict[str, Any], key: str) -> object:
    return fields[key] if key in fields else known_fields(fields, [key]).get(key)


def _names(value: object, what: str) -> tuple[str, ...]:
    items = () if value is None else [value] if isinstance(value, str | int) else value
    if not isinstance(items, list | tuple):
        raise InputError(f"{what} should be a list")
    return tuple(dict.fromkeys(given_name(item, f"{what}, item {n}") for n, item in enumerate(items, 1)))
