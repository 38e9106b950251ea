"""The user's labelled definitions and theorems, from a folder of Markdown, LaTeX and JSON."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from prooftrail.domain.sketch.components import Result
from prooftrail.errors import InputError
from prooftrail.inputs.documents import read_documents
from prooftrail.inputs.keys import known_fields
from prooftrail.inputs.passages import MARKDOWN, directives, environments, front_matter, sections
from prooftrail.inputs.text import LEGACY_ENCODING, read_text
from prooftrail.inputs.values import mathematical_text

_RECORDS = (".json", ".jsonl")
_KEYS = ("label", "kind", "statement", "title", "depends_on")
_OTHER_NAMES = ("theorem_label", "theorem_statement", "type")


def read_library(folder: Path, encoding: str = LEGACY_ENCODING) -> tuple[Result, ...]:
    """In the order of the files' paths, and then of their lines."""
    found: dict[str, tuple[str, Result]] = {}
    for path in [folder] if folder.is_file() else _files(folder):
        for place, result in (_records if path.suffix.lower() in _RECORDS else _written)(path, encoding):
            if result.label in found:
                raise InputError(f"{place}: the label {result.label!r} is also at {found[result.label][0]}")
            found[result.label] = place, result
    if not found:
        raise InputError(f"{folder}: holds no labelled definition or theorem in Markdown, LaTeX or JSON")
    return tuple(result for _, result in found.values())


def _files(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> NoReturn:
        raise InputError(f"{error.filename}: can't be read: {error.strerror}") from error

    paths = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "_build"]
        paths += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted((p for p in paths if p.suffix.lower() in (*MARKDOWN, ".tex", *_RECORDS)), key=lambda p: p.parts)


def _written(path: Path, encoding: str) -> Iterator[tuple[str, Result]]:
    text = read_text(path, encoding)
    if path.suffix.lower() == ".tex":
        blocks = list(environments(path, text))
    else:
        _, text = front_matter(text)
        # A labelled heading with nothing under it is a chapter's, unless it names a kind of result.
        blocks = [*directives(path, text), *(block for block in sections(text) if block.kind or block.statement)]
    for line, label, kind, title, statement, references in sorted(block for block in blocks if block.label):
        if not statement:
            raise InputError(f"{path}, line {line}: {label!r} has no statement")
        cited = tuple(other for other in dict.fromkeys(references) if other != label)
        result = Result(label=label, kind=kind or "result", statement=statement, title=title, depends_on=cited)
        yield f"{path}, line {line}", result


def _records(path: Path, encoding: str) -> Iterator[tuple[str, Result]]:
    for place, value in read_documents(path, encoding):
        if isinstance(value, InputError):
            raise value
        try:
            yield place, _result(value)
        except InputError as error:
            raise InputError(f"{place}: {error}") from error


def _result(fields: object) -> Result:
    if not isinstance(fields, dict):
        raise InputError("should be a mapping with `label` and `statement`")
    # A theorem's own file may be in the library, with keys that are close to its other names.
    named = {key: value for key, value in fields.items() if key in _OTHER_NAMES}
    fields = named | known_fields({key: value for key, value in fields.items() if key not in named}, _KEYS)
    cited = fields.get("depends_on") or []
    if not isinstance(cited, list):
        raise InputError("depends_on should be a list")
    return Result(
        label=_filled(fields.get("label", fields.get("theorem_label")), "label"),
        kind=_filled(fields.get("kind") or fields.get("type") or "result", "kind").lower(),
        statement=_filled(fields.get("statement", fields.get("theorem_statement")), "statement"),
        title=mathematical_text(fields.get("title") or "", "title"),
        depends_on=tuple(dict.fromkeys(_filled(other, f"depends_on, item {n}") for n, other in enumerate(cited, 1))),
    )


def _filled(value: object, what: str) -> str:
    if not (text := mathematical_text(value, what)):
        raise InputError(f"{what} is empty")
    return text
