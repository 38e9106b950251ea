"""The theorems that a step may use: ours from theorems/, and any that a user adds."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from prooftrail.adapters.geometry.problem.errors import BadProblem, blaming
from prooftrail.adapters.geometry.theorems.gdl import Form, read_forms
from prooftrail.adapters.geometry.theorems.kept_forms import kept_forms
from prooftrail.adapters.prepared import read_yaml

BUILT_IN = sorted(Path(__file__).with_name("built_in").glob("*.yaml"))
DISSECTION = ("Area addition", "Area addition/outlines")
"""The theorem and the form for polygons of any shape whose outlines add up."""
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
    branches: tuple[tuple[str, tuple[str, ...]], ...] = field(repr=False)
    """Its premises and conclusions, as they are written."""
    aliases: tuple[str, ...] = ()
    """Its other names, FormalGeo7k's among them."""
    routine: bool = False
    """Read off a figure or a definition, so that leaving it out is no leap."""
    rank: int = 1
    """1 is everyday, 2 less common, 3 has many matches and heavy algebra, and 4 is a last resort."""
    related: tuple[str, ...] = ()
    """The other theorems that a student who cites this one may fairly mean, such as its converse."""

    @cached_property
    def forms(self) -> tuple[Form, ...]:
        """Read on first use, since a process that only submits papers needs just the library's digest."""
        return _our_forms().get(self) or read_forms(self.name, self.branches)


@dataclass(frozen=True)
class Library:
    theorems: tuple[Theorem, ...] = field(compare=False, repr=False)
    digest: str
    """SHA-256 of what the files say. Their comments, layout and location don't count."""

    @staticmethod
    @cache
    def built_in() -> "Library":
        entries = [(str(path), entry) for path in BUILT_IN for entry in read_yaml(path)]
        return Library((), "").extended(entries, are_ours=True)

    def extended(self, entries: Sequence[tuple[str, Any]], *, are_ours: bool = False) -> "Library":
        """With more theorems, each a place for errors to name and a mapping as in theorems/. Raises `BadProblem`."""
        if not entries:
            return self
        theorems = {theorem.name: theorem for theorem in self.theorems}
        places: dict[str, str] = {}
        digest = sha256(self.digest.encode())
        for place, entry in entries:
            if isinstance(entry, dict) and isinstance(entry.get("name"), str):
                place = f"{place}: theorem {entry['name']!r}"
            with blaming(place):
                theorem = _theorem(entry)
                if not are_ours and not theorem.forms:
                    raise BadProblem("it has no forms")
                if theorem.name in theorems:
                    raise BadProblem("the library already has a theorem of this name")
            theorems[theorem.name], places[theorem.name] = theorem, place
            digest.update(json.dumps(entry, sort_keys=True).encode())
        for name, place in places.items():
            if missing := [other for other in theorems[name].related if other not in theorems]:
                raise BadProblem(f"{place}: no related theorem is named {missing[0]!r}")
        return Library(tuple(theorems.values()), digest.hexdigest())


@cache
def _our_forms() -> dict[Theorem, tuple[Form, ...]]:
    ours = Library.built_in().theorems
    forms = kept_forms({theorem.name: theorem.branches for theorem in ours})
    return {theorem: forms[theorem.name] for theorem in ours}


def _theorem(entry: Any) -> Theorem:
    if not isinstance(entry, dict):
        raise BadProblem("expected a name and forms")
    for key, value in entry.items():
        if key not in _FIELDS:
            close = get_close_matches(key, _FIELDS, n=1)
            hint = f"did you mean {close[0]!r}?" if close else f"the keys are {', '.join(_FIELDS)}"
            raise BadProblem(f"unknown key {key!r}; {hint}")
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
        branches=tuple(map(_branch, entry["forms"])),
        aliases=_texts(entry, "aliases") + _texts(entry, "formalgeo"),
        routine=entry.get("routine", False),
        rank=entry.get("rank", 1),
        related=_texts(entry, "related"),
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
