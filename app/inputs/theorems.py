"""Theorems to sketch, from a file or from a host."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from prooftrail.domain.sketch.components import Theorem
from prooftrail.errors import InputError
from prooftrail.inputs import plain_yaml
from prooftrail.inputs.documents import Document, read_documents
from prooftrail.inputs.keys import known_fields
from prooftrail.inputs.passages import KINDS, MARKDOWN, Block, directives, front_matter, sections, stated
from prooftrail.inputs.records import BadRecord, records_of
from prooftrail.inputs.text import LEGACY_ENCODING, read_text
from prooftrail.inputs.values import mathematical_text

_KEYS = tuple(Theorem.model_fields)
_SHORT = {"label": "theorem_label", "statement": "theorem_statement", "title": "title_hint", "type": "theorem_type"}
_NOT_CLAIMS = ("definition", "axiom", "assumption")


def read_theorems(paths: Iterable[Path], encoding: str = LEGACY_ENCODING) -> Iterator[Theorem | BadRecord]:
    for path in paths:
        read = _markdown if path.suffix.lower() in MARKDOWN else read_documents
        for record in records_of(path, "theorem", encoding, read):
            yield record if isinstance(record, BadRecord) else _theorem(*record)


def given_theorem(mapping: object) -> Theorem:
    if not isinstance(mapping, Mapping):
        raise InputError("should be a mapping with `theorem_label` and `theorem_statement`")
    fields: dict[str, str] = {}
    known = _known(mapping)
    for key, value in known.items():
        name = _SHORT.get(key, key)
        if value is not None and (name == key or name not in known):
            fields[name] = mathematical_text(value, key)
    for name in ("theorem_label", "theorem_statement"):
        if not fields.get(name):
            raise InputError(f"{name} is {'empty' if name in fields else 'missing'}")
    return Theorem(**fields)


def _theorem(place: str, value: object) -> Theorem | BadRecord:
    try:
        return given_theorem(value)
    except InputError as error:
        label = value.get("theorem_label", value.get("label")) if isinstance(value, dict) else None
        return BadRecord(label if isinstance(label, str) else None, f"{place}: {error}")


def _known(mapping: Mapping[Any, object]) -> dict[str, object]:
    return known_fields(mapping, (*_KEYS, *_SHORT))


def _markdown(path: Path, encoding: str) -> list[Document]:
    header, text = front_matter(read_text(path, encoding))
    given = {"document_source": path.name, **_header(path, header)}
    if "theorem_statement" in given:
        return [Document(str(path), {"theorem_label": path.stem, **given})]
    claims = [block for block in _blocks(path, text) if block.kind not in _NOT_CLAIMS]
    if len(claims) > 1:
        given = {key: value for key, value in given.items() if key not in _SHORT.values()}
    documents = []
    for block in claims:
        own = {
            "theorem_label": block.label or (path.stem if len(claims) == 1 else None),
            "theorem_statement": block.statement,
            "title_hint": block.title,
            "theorem_type": block.kind.capitalize() or None,
        }
        documents.append(Document(f"{path}, line {block.line}", own | given))
    return documents


def _blocks(path: Path, text: str) -> list[Block]:
    if blocks := list(directives(path, text)):
        return [block for block in blocks if block.kind in KINDS]
    headed = list(sections(text))
    if named := [block for block in headed if block.kind] or [block for block in headed if block.label]:
        return named
    filled = [block for block in headed if block.statement and not block.title.lower().startswith("proof")]
    if len(filled) > 1:
        raise InputError(f"{path}: has several sections; begin the theorem's heading with 'Theorem'")
    return filled if headed or not text.strip() else [Block(1, "", "", "", stated(text), ())]


def _header(path: Path, header: str) -> dict[str, object]:
    line, fields = next(iter(plain_yaml.load(header, str(path), "the front matter is not valid YAML")), (1, {}))
    if not isinstance(fields, dict):
        raise InputError(f"{path}, line {line}: the front matter should be a mapping of keys to values")
    try:
        return {_SHORT.get(key, key): value for key, value in _known(fields).items() if value is not None}
    except InputError as error:
        raise InputError(f"{path}, line {line}: {error}") from error
