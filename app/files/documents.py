"""The records of a YAML, JSON or JSON lines file, each with its place."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import yaml

from prooftrail.errors import InputError
from prooftrail.files import limits, plain_yaml
from prooftrail.files.text import read_text

_JSON_VALUE = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[\[{]|[^\s,:"\[\]{}]++')
_SLIPS = {
    "```": "remove the ``` lines around it",
    "\t": "use spaces in place of the tab",
    **dict.fromkeys(("//", "/*", "#"), "remove the comment"),
    **dict.fromkeys("“”‘'", 'write straight double quotes (")'),
}


class Document(NamedTuple):
    place: str
    value: object
    """An `InputError` for a record that is too large, or a JSON line that can't be read: the others are still good."""


def read_documents(path: Path) -> list[Document]:
    """A list at the top of a file gives one record an item. A number with a point stays text, as in `id: 1.10`."""
    text, suffix = read_text(path), path.suffix.lower()
    if suffix in (".jsonl", ".ndjson") and re.match(r"\s*\[\s*\{", text):
        suffix = ".json"
    if suffix in (".jsonl", ".ndjson") or (suffix not in (".yaml", ".yml") and _looks_like_json_lines(text)):
        _count_values(path, text)
        return _within_limits(path, _json_lines(path, text))
    if suffix == ".json":
        _count_values(path, text)
        value = _json(text, path, 1)
        if isinstance(value, list):
            return _within_limits(path, (Document(f"{path}, record {n}", item) for n, item in enumerate(value, 1)))
        return _within_limits(path, [Document(str(path), value)])
    return _yaml(path, text)


def documents_in(text: str, name: str) -> list[Document]:
    """The records of typed YAML or JSON, which errors call `name`."""
    return _yaml(name, text)


def _within_limits(path: Path | str, documents: Iterable[Document]) -> list[Document]:
    records = list(islice(documents, limits.MAX_RECORDS + 1))
    limits.at_most(limits.MAX_RECORDS, len(records), "records", f"{path}:")
    for n, (place, value) in enumerate(records):
        try:
            limits.refuse_outsized(value, f"{place}:")
        except InputError as error:
            if len(records) == 1:
                raise
            records[n] = Document(place, InputError(str(error)))
    return records


def _count_values(path: Path, text: str) -> None:
    """Before decoding, since a value of three bytes takes twenty times that in memory."""
    most = limits.MAX_JSON_VALUES
    if sum(map(text.count, ",:[{")) >= most and next(islice(_JSON_VALUE.finditer(text), most, None), None):
        raise InputError(f"{path}: has more than {most:,} keys and values; split it into several files")


def _looks_like_json_lines(text: str) -> bool:
    first, _, rest = text.lstrip().partition("\n")
    return first.startswith('{"') and first.rstrip().endswith("}") and rest.lstrip().startswith("{")


def _json_lines(path: Path, text: str) -> Iterator[Document]:
    for n, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                value = _json(line, path, n)
            except InputError as error:
                # A new one, without the frames that the caught one keeps alive.
                value = InputError(str(error))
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
        raise InputError(f"{place}: not valid JSON: {_slip(text, error.pos) or error.msg}") from error
    except ValueError as error:
        cause = "a number has too many digits" if "integer string conversion" in str(error) else error
        raise InputError(f"{path}, line {line}: {cause}") from error
    except RecursionError as error:
        raise InputError(f"{path}, line {line}: is nested too deeply") from error


def _slip(text: str, at: int, signs: Iterable[str] = _SLIPS) -> str | None:
    """The usual cause, in plain words, of a syntax error at this place."""
    if signs is _SLIPS and not text.strip():
        return "it is empty"
    if signs is _SLIPS and text.startswith(("]", "}"), at) and text[:at].rstrip().endswith(","):
        return "remove the comma before the closing bracket"
    return next((_SLIPS[sign] for sign in signs if text.startswith(sign, at)), None)


def _yaml(path: Path | str, text: str) -> list[Document]:
    limits.at_most(limits.MAX_YAML_LENGTH, len(text), "characters of YAML; split it, or use JSON lines", f"{path}:")
    try:
        return _within_limits(path, (Document(f"{path}, line {n}", value) for n, value in plain_yaml.load(text)))
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        mark = error.problem_mark
        slip = _slip(mark.buffer, mark.pointer, ("```", "\t")) if mark and mark.buffer else None
        fault = "" if isinstance(error, limits.YamlLimitError) else "not valid YAML: "
        raise InputError(f"{path}{line}: {fault}{slip or error.problem}") from error
    except yaml.reader.ReaderError as error:
        line = str(text.count("\n", 0, error.position) + 1)
        raise InputError(f"{path}, near line {line}: holds a control character, which YAML doesn't allow") from error
    except RecursionError as error:
        raise InputError(f"{path}: is nested too deeply") from error
