"""The geometry theorems in a user's folders, in our own format or as FormalGeo's theorem GDL."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from prooftrail.engine.imports import preload
from prooftrail.errors import InputError

if TYPE_CHECKING:
    from prooftrail.adapters.geometry.theorems.library import Library

_SUFFIXES = (".yaml", ".yml", ".json")
# Our YAML reader leaves every value as text.
_TYPED: dict[str, dict[str, object]] = {
    "routine": {"true": True, "yes": True, "false": False, "no": False},
    "rank": {str(digit): digit for digit in range(10)},
}


def theorem_library(folders: Sequence[Path]) -> "Library":
    """Our theorems, then each folder's."""
    # Imported here because reading the log needs no theorems.
    preload("prooftrail.adapters.geometry.theorems.library")
    from prooftrail.adapters.geometry.problem.errors import BadProblem
    from prooftrail.adapters.geometry.theorems.library import Library

    # Apart, so that a fault in our own theorems isn't blamed on the user's.
    built_in = Library.built_in()
    try:
        return built_in.extended([entry for folder in folders for path in _files(folder) for entry in _entries(path)])
    except (InputError, BadProblem) as error:
        raise InputError(f"geometry.theorem_folders: {error}") from error


def _files(folder: Path) -> list[Path]:
    try:
        paths = sorted(p for p in folder.iterdir() if p.suffix.lower() in _SUFFIXES and not p.name.startswith("."))
    except OSError as error:
        raise InputError(f"{folder}: can't read this folder of theorems: {error.strerror}") from error
    if not paths:
        raise InputError(f"{folder}: no theorems here: expected .yaml or .json files")
    return paths


def _entries(path: Path) -> Iterator[tuple[str, object]]:
    # Imported here because a worker with no folders reads no file.
    from prooftrail.inputs.documents import Document, read_documents

    documents = read_documents(path)
    if not documents:
        raise InputError(f"{path}: has no theorems")
    for place, record in documents:
        if isinstance(record, InputError):
            raise record
        if not isinstance(record, dict):
            yield Document(place, record)
        elif record and all("(" in heading for heading in record):
            yield from (Document(place, _from_formalgeo(*item)) for item in record.items())
        else:
            yield Document(place, _fields(place, record))


def _from_formalgeo(heading: str, branches: object) -> dict[str, object]:
    forms = list(branches.values()) if isinstance(branches, dict) else branches
    return {"name": heading.partition("(")[0], "rank": 2, "forms": forms}


def _fields(place: str, record: dict[str, object]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for written, value in record.items():
        if (key := written.lower()) in fields:
            raise InputError(f"{place}: the key {key!r} is given twice")
        if value is not None:
            fields[key] = _TYPED.get(key, {}).get(value.lower(), value) if isinstance(value, str) else value
    return fields
