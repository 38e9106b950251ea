"""The lines of an export, written and read. docs/event-format.md is the reference."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from pydantic import JsonValue, TypeAdapter

from prooftrail.engine.catalogue import Entry
from prooftrail.engine.chain import FORMAT, FORMATS, Record, other_format
from prooftrail.engine.errors import EngineError
from prooftrail.engine.messages import Key, Value

_HEADING = f'"prooftrail":"export","format":{FORMAT}'
_FRAME = re.compile(r'\{"n":([0-9]{1,18}),(.*),"check":"([0-9a-f]{16})"\}')
_EVENT = re.compile(
    r'"event":(\{.*?\}),"header":(\{.*?\}),"data":(.*),"salt":"(\w+)","payload":"(\w{64})","hash":"(\w{64})"'
)
_STREAM = re.compile(r'"stream":"([0-9a-f]{32})",')
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]")
# An escaped backslash is matched too, so that the "u" after one is left alone.
_ESCAPES = re.compile(r"\\(?:\\|ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|u(?!00[0-7])[0-9a-f]{4})")
_BODY = TypeAdapter(str)


class BadExport(EngineError):
    """A file is damaged, of a newer format, or in conflict with the log. Nothing was imported."""

    def __init__(self, line: int, why: str) -> None:
        super().__init__(line, why)
        self.line, self.why = line, why

    def __str__(self) -> str:
        return f"line {self.line}: {self.why}"


class End(NamedTuple):
    aggregates: int
    digest: str


Item = Record | Entry | End


class _Listed(Value):
    kind: str
    collection: str
    id: str
    state: str
    version: int
    updated: str
    paused: str | None
    waiting: bool
    summary: dict[str, JsonValue]


def write(items: Iterable[Item]) -> Iterator[str]:
    """Lines of ASCII, which no shell's redirection garbles. Each ends with a line feed."""
    check = _check("", _HEADING)
    yield f'{{"n":1,{_HEADING},"check":"{check}"}}\n'
    for n, item in enumerate(items, 2):
        content = _content(item)
        check = _check(check, content)
        yield f'{{"n":{n},{content},"check":"{check}"}}\n'


def contents(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """What each line after the heading holds, with its number in the file. `BadExport` unless the file is whole."""
    n, number, check, ended = 0, 0, "", False
    for number, line in enumerate(lines, 1):
        if not (line := line.removeprefix("\ufeff").strip()):
            continue
        n += 1
        if n == 1:
            _read_heading(number, line)
        if ended:
            raise BadExport(number, "there is more after the export's closing line")
        if not (framed := _FRAME.fullmatch(line)):
            raise BadExport(number, "it is not a whole line of an export: it was cut, edited or reformatted")
        stated, content, stated_check = framed.groups()
        if int(stated) != n:
            why = f"it was written as line {stated}, and line {n} is due: lines were removed, repeated or reordered"
            raise BadExport(number, why)
        if not line.isascii() or (check := _check(check, content)) != stated_check:
            raise BadExport(number, "it does not match its check: it was edited or damaged")
        ended = content.startswith('"end":')
        if n > 1:
            yield number, content
    if not ended:
        raise BadExport(number + 1, "the closing line is missing: the file was cut short" if n else "the file is empty")


def read(number: int, content: str) -> Item:
    # In format 1, an event is kept under the id in its metadata.
    stream = (stated := _STREAM.match(content)) and stated[1]
    content = content[stated.end() :] if stated else content
    try:
        if event := _EVENT.fullmatch(content):
            metadata, header, data, salt, payload, hash = event.groups()
            return _record(_unescape("\n".join((hash, payload, metadata, salt, header, data))), stream)
        [(what, value)] = json.loads(f"{{{content}}}").items()
        if what == "body":
            return _record(_BODY.validate_python(value), stream)
        if what == "aggregate":
            fields = dict(_Listed.model_validate(value))
            _check_storable(fields.values())
            return Entry(Key(fields.pop("kind"), fields.pop("collection"), fields.pop("id")), **fields)
        if what == "end":
            return End(**value)
        raise ValueError(what)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise BadExport(number, "it is not an event, an aggregate or the closing line") from error


def _read_heading(number: int, line: str) -> None:
    try:
        heading = json.loads(line)
    except (ValueError, RecursionError):
        heading = None
    if not isinstance(heading, dict) or heading.get("prooftrail") != "export":
        raise BadExport(number, "it is not the heading of a Prooftrail export")
    if type(found := heading.get("format")) is not int:
        raise BadExport(number, "the heading's format is not a whole number")
    if found not in FORMATS:
        raise BadExport(number, f"the file is in {other_format(found)}")


def _check(previous: str, content: str) -> str:
    return sha256((previous + content).encode()).hexdigest()[:16]


def _content(item: Item) -> str:
    if isinstance(item, End):
        return _member("end", item._asdict())
    if isinstance(item, Entry):
        facts = vars(item.key) | vars(item)
        return _member("aggregate", {name: facts[name] for name in _Listed.model_fields})
    return f'"stream":"{item.stream}",{_event(item)}'


def _event(record: Record) -> str:
    body = record.body.decode()
    # Such a body would not come back byte for byte from being written inline.
    if record.erased or "\r" in body or _unescape(body) != body:
        return _member("body", body)
    escaped = body if body.isascii() else _BEYOND_ASCII.sub(lambda found: _escape(found[0]), body)
    hash, payload, metadata, salt, header, data = escaped.split("\n")
    return f'"event":{metadata},"header":{header},"data":{data},"salt":"{salt}","payload":"{payload}","hash":"{hash}"'


def _member(name: str, value: Any) -> str:
    return f'"{name}":{json.dumps(value, separators=(",", ":"))}'


def _unescape(text: str) -> str:
    if "\\u" not in text:
        return text
    return _ESCAPES.sub(lambda found: _character(found[0]), text)


@lru_cache(4096)
def _escape(character: str) -> str:
    return json.dumps(character)[1:-1]


@lru_cache(4096)
def _character(escape: str) -> str:
    return escape if escape == "\\\\" else str(json.loads(f'"{escape}"'))


def _record(body: str, stream: str | None) -> Record:
    metadata = json.loads(body.split("\n", 3)[2])
    stream, version, name = stream or metadata["stream"], metadata["version"], metadata["name"]
    if (type(stream), type(version), type(name)) != (str, int, str) or not 0 < version < 2**63:
        raise ValueError(metadata)
    _check_storable((stream, name))
    return Record(stream, version, name, body.encode())


def _check_storable(columns: Iterable[object]) -> None:
    """JSON can spell half a surrogate pair, which no database takes as text. That raises `ValueError`."""
    for column in columns:
        if isinstance(column, str):
            column.encode()
