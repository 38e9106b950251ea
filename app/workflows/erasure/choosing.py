"""What goes when a person, or a record, is to be forgotten."""

from collections.abc import Callable, Sequence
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
from prooftrail.workflows.erasure.people import Listing, folded, known_by, one_person, with_their_email
from prooftrail.workflows.erasure.rosters import Roster

Visible = Callable[[Key[Any]], bool]


class Choice(NamedTuple):
    doomed: list[Doomed]
    names: set[str]
    """All that those who are forgotten were known by."""
    pupils: dict[Roster, list[Listing]]
    """Who goes from each roster."""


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

    def listing(key: Key[Any]) -> Listing:
        place = next((roster.key.id for roster in rosters if roster.holds(key)), key.collection)
        return Listing(place, [Pupil(id=key.id, name=key.id)])

    rosters, wanted = _rosters(runtime, lambda key: True), folded(person)
    listed = [Listing(each.key.id, lines) for each in rosters if is_near(each.key) for lines in each.pupils.values()]
    entries = [
        (entry, listing(entry.key))
        for entry in runtime.log.entries()
        if folded(entry.key.id) == wanted and entry.key.kind not in (ERASURE.kind, ASSIGNMENT.kind)
        if is_near(entry.key)
    ]
    named = [each for each in listed if wanted in map(folded, known_by(each.lines))]
    found = one_person(person, [*named, *(each for _, each in entries)])
    if not found:
        raise InputError(f"no record's id, and no roster, has {person!r}; `prooftrail list --search` finds near ones")
    named = [each for each in named if each in found]
    named += with_their_email(named, listed)
    ids = {roster: {each.now.id for each in named if each.place == roster.key.id} for roster in rosters}
    return _choice(runtime, [entry for entry, each in entries if each in found], ids)


def _choice(runtime: Runtime, entries: list[Entry], pupils: dict[Roster, set[str]]) -> Choice:
    keys, lines, going = {entry.key for entry in entries}, list[Doomed](), dict[Roster, list[Listing]]()
    for roster, ids in pupils.items():
        ids |= {key.id for key in keys if roster.holds(key)}
        if roster.key in keys:
            entries = [*entries, *roster.work()]
            ids |= roster.pupils.keys()
        elif ids:
            entries, lines = [*entries, *roster.work(ids)], lines + roster.lines(ids)
        if ids:
            going[roster] = [Listing(roster.key.id, said) for id, said in roster.pupils.items() if id in ids]
    names = {name for listings in going.values() for each in listings for name in known_by(each.lines)}
    whole = {entry.key: Doomed(entry.key, entry.version) for entry in entries}
    return Choice([*whole.values(), *lines], names | {key.id for key in whole if key.kind != ASSIGNMENT.kind}, going)


def _rosters(runtime: Runtime, wanted: Visible) -> list[Roster]:
    if runtime.workflows[ASSIGNMENT.kind].machine is not ASSIGNMENT:
        return []
    return [Roster(runtime.log, each.key) for each in runtime.log.entries(kind=ASSIGNMENT.kind) if wanted(each.key)]
