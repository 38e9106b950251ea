"""Theorems to sketch, from a file or from a host."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from prooftrail.domain.sketch.components import Theorem
from prooftrail.errors import InputError
from prooftrail.files import plain_yaml
from prooftrail.files.documents import Document, read_documents
from prooftrail.files.insights import given_text
from prooftrail.files.keys import known_fields
from prooftrail.files.passages import KINDS, MARKDOWN, Block, directives, front_matter, sections, stated
from prooftrail.files.solutions import BadRecord
from prooftrail.files.text import read_text

__all__ = ["given_theorem", "mathematical_text", "read_theorems"]

_KEYS = tuple(Theorem.model_fields)
_SHORT = {"label": "theorem_label", "statement": "theorem_statement", "title": "title_hint", "type": "theorem_type"}
_NOT_CLAIMS = ("definition", "axiom", "assumption")
# What JSON makes of \beta, \frac, \rho, \theta or \neq written with one backslash.
_LOST_BACKSLASH = re.compile(r"[\x08\x0c\r][a-z]|\t(?:heta|imes|ext[a-z]*|ilde|au|o)(?![a-z])|\n(?:eq|abla|otin)\b")


def read_theorems(paths: Iterable[Path]) -> Iterator[Theorem | BadRecord]:
    for path in paths:
        try:
            documents = _markdown(path) if path.suffix.lower() in MARKDOWN else read_documents(path)
        except InputError as error:
            documents = [Document(str(path), error)]
        if not documents:
            yield BadRecord(None, f"{path}: holds no theorem")
        for place, value in documents:
            if isinstance(value, InputError):
                yield BadRecord(None, str(value))
                continue
            try:
                yield given_theorem(value)
            except InputError as error:
                label = value.get("theorem_label", value.get("label")) if isinstance(value, dict) else None
                yield BadRecord(label if isinstance(label, str) else None, f"{place}: {error}")


def given_theorem(mapping: object) -> Theorem:
    if not isinstance(mapping, Mapping):
        raise InputError("should be a mapping with `theorem_label` and `theorem_statement`")
    fields: dict[str, str] = {}
    known = _known(mapping)
    for key, value in known.items():
        name = _SHORT.get(key, key)
        if value is not None and (name == key or name not in known):
            fields[name] = mathematical_text(str(value) if type(value) is int else value, key)
    for name in ("theorem_label", "theorem_statement"):
        if not fields.get(name):
            raise InputError(f"{name} is {'empty' if name in fields else 'missing'}")
    return Theorem(**fields)


def mathematical_text(value: object, what: str) -> str:
    text = given_text(value, what)
    if lost := _LOST_BACKSLASH.search(text):
        raise InputError(f"{what} holds a control character at {lost[0]!r}; write LaTeX's backslash twice there")
    return text.strip()


def _known(mapping: Mapping[Any, object]) -> dict[str, object]:
    return known_fields(mapping, (*_KEYS, *_SHORT), cutoff=0.85)


def _markdown(path: Path) -> list[Document]:
    header, text = front_matter(read_text(path))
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
    try:
        line, fields = next(plain_yaml.load(header), (1, {}))
    except (yaml.YAMLError, RecursionError) as error:
        line = mark.line + 1 if (mark := getattr(error, "problem_mark", None)) else 1
        why = getattr(error, "problem", "it can't be read")
        raise InputError(f"{path}, line {line}: the front matter is not valid YAML: {why}") from error
    if not isinstance(fields, dict):
        raise InputError(f"{path}, line {line}: the front matter should be a mapping of keys to values")
    try:
        return {_SHORT.get(key, key): value for key, value in _known(fields).items() if value is not None}
    except InputError as error:
        raise InputError(f"{path}, line {line}: {error}") from error
