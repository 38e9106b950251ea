"""The records of a YAML, JSON or JSON lines file, each with its place."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from prooftrail.errors import InputError
from prooftrail.files import plain_yaml
from prooftrail.files.text import read_text


class Document(NamedTuple):
    place: str
    value: object
    """An `InputError` for a line of a JSON lines file that can't be read: the other lines are still good."""


def read_documents(path: Path) -> list[Document]:
    """A list at the top of a file gives one record an item. A number with a point stays text, as in `id: 1.10`."""
    text, suffix = read_text(path), path.suffix.lower()
    if suffix in (".jsonl", ".ndjson") or (suffix not in (".yaml", ".yml") and _looks_like_json_lines(text)):
        return list(_json_lines(path, text))
    if suffix == ".json":
        value = _json(text, path, 1)
        if isinstance(value, list):
            return [Document(f"{path}, record {n}", item) for n, item in enumerate(value, 1)]
        return [Document(str(path), value)]
    return _yaml(path, text)


def documents_in(text: str, name: str) -> list[Document]:
    """The records of typed YAML or JSON, which errors call `name`."""
    return _yaml(name, text)


def _looks_like_json_lines(text: str) -> bool:
    first, _, rest = text.lstrip().partition("\n")
    return first.startswith('{"') and first.rstrip().endswith("}") and rest.lstrip().startswith("{")


def _json_lines(path: Path, text: str) -> Iterator[Document]:
    for n, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                value = _json(line, path, n)
            except InputError as error:
                value = error
            yield Document(f"{path}, line {n}", value)


def _without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        twice = next(key for key, _ in pairs if mapping.pop(key, pairs) is pairs)
        raise ValueError(f"the key {twice!r} is given twice")
    return mapping


_JSON = json.JSONDecoder(object_pairs_hook=_without_duplicates, parse_float=str, parse_constant=str)


def _json(text: str, path: Path, line: int) -> object:
    try:
        return _JSON.decode(text)
    except json.JSONDecodeError as error:
        place = f"{path}, line {line + error.lineno - 1}, column {error.colno}"
        raise InputError(f"{place}: not valid JSON: {error.msg}") from error
    except ValueError as error:
        raise InputError(f"{path}, line {line}: {error}") from error
    except RecursionError as error:
        raise InputError(f"{path}, line {line}: is nested too deeply") from error


def _yaml(path: Path | str, text: str) -> list[Document]:
    try:
        return [Document(f"{path}, line {line}", value) for line, value in plain_yaml.load(text)]
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: not valid YAML: {error.problem}") from error
    except yaml.reader.ReaderError as error:
        line = str(text.count("\n", 0, error.position) + 1)
        raise InputError(f"{path}, near line {line}: holds a control character, which YAML doesn't allow") from error
    except RecursionError as error:
        raise InputError(f"{path}: is nested too deeply") from error
