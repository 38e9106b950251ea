"""The theorems that a step may use: ours from theorems/, and any that a user adds from a folder."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

from prooftrail.adapters.geometry.gdl import Form, read_forms
from prooftrail.adapters.geometry.predicates import read_yaml
from prooftrail.adapters.geometry.statements import BadProblem

__all__ = ["Form", "Library", "Theorem"]

_BUILT_IN = Path(__file__).with_name("theorems")
_SUFFIXES = (".yaml", ".yml", ".json")
_RANKS = (1, 2, 3, 4)
_FIELDS: dict[str, tuple[type, str]] = {
    "name": (str, "text"),
    "statement": (str, "text"),
    "routine": (bool, "true or false"),
    "rank": (int, "a number"),
    "aliases": (list, "a list"),
    "formalgeo": (list, "a list"),
    "related": (list, "a list"),
    "forms": (list, "a list"),
}


@dataclass(frozen=True, eq=False)
class Theorem:
    """One thing that a teacher would name and count. Its converse is another theorem."""

    name: str
    statement: str
    forms: tuple[Form, ...] = field(repr=False)
    aliases: tuple[str, ...] = ()
    """Its other names, FormalGeo7k's among them."""
    routine: bool = False
    """Read off a figure or a definition, so that leaving it out is no leap."""
    rank: int = 1
    """1 is everyday, 2 less common, 3 has many matches and heavy algebra, and 4 is a last resort."""
    related: tuple[str, ...] = ()
    """The other theorems that a student who cites this one may fairly mean, such as its converse."""
    topic: str = ""
    """The name of its file."""


@dataclass(frozen=True)
class Library:
    theorems: tuple[Theorem, ...] = field(compare=False, repr=False)
    digest: str
    """SHA-256 of what the files say. Their comments, layout and location don't count."""

    @classmethod
    def load(cls, folders: Sequence[Path] = ()) -> "Library":
        """Our theorems, then each folder's: YAML as in theorems/, or FormalGeo's theorem GDL as JSON."""
        library = _built_in()
        for folder in folders:
            library = _extended(library, Path(folder))
        return library


@cache
def _built_in() -> Library:
    return _extended(Library((), ""), _BUILT_IN)


def _extended(library: Library, folder: Path) -> Library:
    theorems = {theorem.name: theorem for theorem in library.theorems}
    digest = sha256(library.digest.encode())
    for path in _files(folder):
        for number, entry in enumerate(_entries(path), 1):
            try:
                theorem = _theorem(entry, path.stem)
                if theorem.name in theorems:
                    raise BadProblem("the library already has a theorem of this name")
            except BadProblem as error:
                name = entry.get("name", number) if isinstance(entry, dict) else number
                raise BadProblem(f"{path}: theorem {name!r}: {error}") from None
            theorems[theorem.name] = theorem
            digest.update(json.dumps(entry, sort_keys=True).encode())
    for theorem in theorems.values():
        if missing := [name for name in theorem.related if name not in theorems]:
            raise BadProblem(f"{folder}: theorem {theorem.name!r}: no related theorem is named {missing[0]!r}")
    return Library(tuple(theorems.values()), digest.hexdigest())


def _files(folder: Path) -> list[Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix in _SUFFIXES)
    except OSError as error:
        raise BadProblem(f"{folder}: can't read this folder of theorems: {error.strerror}") from None
    if not paths:
        raise BadProblem(f"{folder}: no theorems here: expected .yaml or .json files")
    return paths


def _entries(path: Path) -> list[Any]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        content = json.loads(text) if path.suffix == ".json" else read_yaml(text)
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        raise BadProblem(f"{path}: can't read it: {error}") from None
    if isinstance(content, list):
        return content
    if isinstance(content, dict) and path.suffix == ".json":
        return list(_formalgeo_entries(content))
    raise BadProblem(f"{path}: expected a list of theorems, each with a name and forms")


def _formalgeo_entries(content: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for heading, branches in content.items():
        forms = list(branches.values()) if isinstance(branches, dict) else branches
        yield {"name": heading.partition("(")[0], "rank": 2, "forms": forms}


def _theorem(entry: Any, topic: str) -> Theorem:
    if not isinstance(entry, dict):
        raise BadProblem("expected a name and forms")
    for key, value in entry.items():
        if key not in _FIELDS:
            raise BadProblem(f"unknown field {key!r}: the fields are {', '.join(_FIELDS)}")
        kind, wanted = _FIELDS[key]
        if type(value) is not kind:
            raise BadProblem(f"{key} must be {wanted}")
    for key in ("name", "forms"):
        if not entry.get(key):
            raise BadProblem(f"it has no {key}")
    if entry.get("rank", 1) not in _RANKS:
        raise BadProblem(f"rank must be from {_RANKS[0]} to {_RANKS[-1]}")
    return Theorem(
        name=entry["name"],
        statement=entry.get("statement", ""),
        forms=read_forms(entry["name"], [_branch(form) for form in entry["forms"]]),
        aliases=_texts(entry, "aliases") + _texts(entry, "formalgeo"),
        routine=entry.get("routine", False),
        rank=entry.get("rank", 1),
        related=_texts(entry, "related"),
        topic=topic,
    )


def _branch(form: Any) -> tuple[str, tuple[str, ...]]:
    if not isinstance(form, dict) or set(form) != {"premise", "conclusion"} or not isinstance(form["premise"], str):
        raise BadProblem("each form has a premise, as text, and a conclusion, as a list")
    if not (conclusions := _texts(form, "conclusion")):
        raise BadProblem("a form concludes nothing")
    return form["premise"], conclusions


def _texts(entry: dict[str, Any], key: str) -> tuple[str, ...]:
    items = entry.get(key, [])
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise BadProblem(f"{key} must be a list of texts")
    return tuple(items)
