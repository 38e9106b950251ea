"""The records of a YAML, JSON or JSON lines file, each with its place."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from prooftrail.errors import InputError
from prooftrail.inputs import plain_json, plain_yaml
from prooftrail.inputs.limits import MAX_DEPTH, MAX_RECORD_VALUES, MAX_RECORDS, at_most, refuse_outsized
from prooftrail.inputs.text import LEGACY_ENCODING, opens_with, read_text, unfenced

_YAML, _JSON, _JSON_LINES = (".yaml", ".yml"), (".json", ".jsonc"), (".jsonl", ".ndjson")
SUFFIXES = (*_YAML, *_JSON, *_JSON_LINES)


class Document(NamedTuple):
    place: str
    value: object
    """An `InputError` for a record that is too large, or a JSON line that can't be read: the others are still good."""


def read_documents(path: Path, encoding: str = LEGACY_ENCODING) -> list[Document]:
    """A list at the top of a file gives one record an item."""
    text, name, suffix = read_text(path, encoding), str(path), path.suffix.lower()
    if suffix in _JSON_LINES and opens_with(text, "[{"):
        return _within_limits(name, _json(text, name))
    if suffix in _JSON_LINES or (suffix not in _YAML and _looks_like_json_lines(text)):
        return _within_limits(name, _json_lines(text, name), are_small=all(map(_is_small, text.split("\n"))))
    return _within_limits(name, _json(text, name)) if suffix in _JSON else documents_in(text, name)


def documents_in(text: str, name: str) -> list[Document]:
    """The records of typed YAML or JSON, which errors call `name`."""
    records = plain_yaml.load(unfenced(text.replace("\r\n", "\n")), name)
    return _within_limits(name, (Document(f"{name}, line {n}", value) for n, value in records))


def _within_limits(name: str, documents: Iterable[Document], *, are_small: bool = False) -> list[Document]:
    records = list(islice(documents, MAX_RECORDS + 1))
    at_most(MAX_RECORDS, len(records), "records", f"{name}:")
    for n, (place, value) in enumerate(() if are_small else records):
        try:
            refuse_outsized(value, f"{place}:")
        except InputError as error:
            if len(records) == 1:
                raise
            records[n] = Document(place, InputError(str(error)))
    return records


def _is_small(line: str) -> bool:
    """Too short to be outsized. Counting is far quicker than walking each of a bank's thousands of problems."""
    return len(line) <= MAX_RECORD_VALUES and line.count("[") + line.count("{") <= MAX_DEPTH


def _looks_like_json_lines(text: str) -> bool:
    first, _, rest = text.lstrip().partition("\n")
    return first.startswith('{"') and first.rstrip().endswith("}") and rest.lstrip().startswith("{")


def _json(text: str, name: str) -> Iterable[Document]:
    plain_json.refuse_too_many_values(text, name)
    if isinstance(value := plain_json.load(text, name), list):
        return (Document(f"{name}, record {n}", item) for n, item in enumerate(value, 1))
    return [Document(name, value)]


def _json_lines(text: str, name: str) -> Iterator[Document]:
    plain_json.refuse_too_many_values(text, name)
    for n, line in enumerate(text.split("\n"), 1):
        if line.startswith("{") or (line.strip() and plain_json.without_extras(line).strip()):
            try:
                value = plain_json.load(line, name, n)
            except InputError as error:
                # A new one, without the frames that the caught one keeps alive.
                value = InputError(str(error))
            yield Document(f"{name}, line {n}", value)
