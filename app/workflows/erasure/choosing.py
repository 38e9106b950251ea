"""What goes when a person, or a record, is to be forgotten."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from prooftrail.domain.assignment.machine import ASSIGNMENT
from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.engine import Entry, Key
from prooftrail.engine.erasure.erasing import Doomed
from prooftrail.engine.erasure.machine import ERASURE
from prooftrail.engine.scope import enclosing
from prooftrail.errors import InputError
from prooftrail.runtime.homes import home, is_within
from prooftrail.runtime.runner import Runtime
from prooftrail.workflows.erasure.rosters import Roster

Visible = Callable[[Key[Any]], bool]


class Choice(NamedTuple):
    doomed: list[Doomed]
    names: set[str]
    """All that those who are forgotten were known by."""


class _Found(NamedTuple):
    place: str
    pupil: Pupil
    keys: tuple[Key[Any], ...] = ()
    roster: Roster | None = None


def of_records(runtime: Runtime, keys: Sequence[Key[Any]]) -> Choice:
    """A paper in an assignment takes the pupil's other parts, sheet and roster lines with it: they quote each other."""
    entries = []
    for key in keys:
        if key.kind == ERASURE.kind:
            raise InputError(f"{key} is the record of an erasure, without which the log would look tampered with")
        if not (found := list(runtime.log.entries(kind=key.kind, collection=key.collection, id=key.id))):
            raise InputError(f"nothing is stored under {key}; `prooftrail list` shows what is")
        entries += found
    near = {name for key in keys for name in enclosing(home(key))}
    return _choice(runtime, entries, {roster: set() for roster in _rosters(runtime, lambda key: key.id in near)})


def of_person(runtime: Runtime, person: str, collection: str | None, visible: Visible) -> Choice:
    """By a record's id, or by any name, number or email that a roster ever gave, whatever its case and accents."""

    def is_near(key: Key[Any]) -> bool:
        return is_within(key, collection) and visible(key)

    rosters, wanted = _rosters(runtime, lambda key: True), _folded(person)
    listed = [_Found(each.key.id, pupil, roster=each) for each in rosters if is_near(each.key) for pupil in each.pupils]
    entries = [
        entry
        for entry in runtime.log.entries()
        if _folded(entry.key.id) == wanted and entry.key.kind not in (ERASURE.kind, ASSIGNMENT.kind)
        if is_near(entry.key)
    ]
    found = [each for each in listed if wanted in map(_folded, _known_by(each.pupil))]
    for key in (entry.key for entry in entries):
        place = next((roster.key.id for roster in rosters if roster.holds(key)), key.collection)
        found.append(_Found(place, Pupil(id=key.id, name=key.id), (key,)))
    found = _one_person(person, found)
    emails = {each.pupil.email.casefold() for each in found} - {""}
    found += [each for each in listed if each.pupil.email.casefold() in emails]
    if not found:
        raise InputError(f"no record's id, and no roster, has {person!r}; `prooftrail list --search` finds near ones")
    chosen = {key for each in found for key in each.keys}
    ids = {roster: {each.pupil.id for each in found if each.roster is roster} for roster in rosters}
    return _choice(runtime, [entry for entry in entries if entry.key in chosen], ids)


def _one_person(person: str, found: list[_Found]) -> list[_Found]:
    """An erasure can't be undone, so a doubt is never settled by a guess. In one place, the very id settles it."""
    exact = {each.place for each in found if each.pupil.id == person}
    found = [each for each in found if each.place not in exact or each.pupil.id == person]
    for one, other in combinations(found, 2):
        if one.pupil.id != other.pupil.id if one.place == other.place else _differ(one.pupil, other.pupil):
            both = " and ".join(f"{' '.join(_known_by(each.pupil))} in {each.place}" for each in (one, other))
            raise InputError(f"{person!r} may be two people: {both}. Give an id, a number or an email, or a collection")
    return found


def _differ(one: Pupil, other: Pupil) -> bool:
    if one.email and one.email.casefold() == other.email.casefold():
        return False
    are_named = one.name != one.id and other.name != other.id
    if are_named and _folded(one.name) != _folded(other.name):
        return True
    return one.number != other.number if one.number and other.number else bool(one.email and other.email)


def _choice(runtime: Runtime, entries: list[Entry], pupils: dict[Roster, set[str]]) -> Choice:
    keys, lines, names = {entry.key for entry in entries}, list[Doomed](), set[str]()
    for roster, ids in pupils.items():
        ids |= {key.id for key in keys if roster.holds(key)}
        if roster.key in keys:
            entries = [*entries, *roster.work()]
            ids |= {pupil.id for pupil in roster.pupils}
        elif ids:
            entries, lines = [*entries, *roster.work(ids)], lines + roster.lines(ids)
        names.update(name for pupil in roster.pupils if pupil.id in ids for name in _known_by(pupil))
    whole = {entry.key: Doomed(entry.key, entry.version) for entry in entries}
    return Choice([*whole.values(), *lines], names | {key.id for key in whole if key.kind != ASSIGNMENT.kind})


def _rosters(runtime: Runtime, wanted: Visible) -> list[Roster]:
    if runtime.workflows[ASSIGNMENT.kind].machine is not ASSIGNMENT:
        return []
    return [Roster(runtime.log, each.key) for each in runtime.log.entries(kind=ASSIGNMENT.kind) if wanted(each.key)]


def _known_by(pupil: Pupil) -> Iterable[str]:
    return dict.fromkeys(filter(None, (pupil.name, pupil.id, pupil.number, pupil.email)))


def _folded(name: str) -> str:
    """`zoe_ng` is `Zoë Ng`. Only Latin accents are dropped: in other scripts such marks are letters."""
    bare = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", name.casefold()))
    return " ".join(re.split(r"[\s_.-]+", bare)).strip() or name
