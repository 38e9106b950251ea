"""What a class's files would hand in, and for whom. Nothing here stores anything."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.domain.solution.submission import Step
from prooftrail.errors import InputError
from prooftrail.inputs.bundles import File, scripts_of
from prooftrail.inputs.class_tables import BadRow, Script
from prooftrail.inputs.limits import MAX_PUPILS, at_most
from prooftrail.inputs.matching import Matching
from prooftrail.inputs.steps import steps_from
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.inputs.values import short_text
from prooftrail.inputs.worksheets import problems_of
from prooftrail.inputs.writers import Writer
from prooftrail.outputs.platforms import CANVAS_ID
from prooftrail.workflows.assignment import follow_through
from prooftrail.workflows.assignment.assigning import Assigning, Work


@dataclass
class Found:
    pupil: Pupil
    is_new: bool
    parts: dict[str, tuple[Step, ...]] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    replaces: dict[str, tuple[Step, ...]] = field(default_factory=dict)
    """What is stored for each part in which this differs."""
    attempts: int = 1


@dataclass(frozen=True)
class Preview:
    matching: Matching
    found: list[Found]
    faults: list[str]
    absent: list[Pupil]

    def works(self, *, replace: bool = True) -> list[Work]:
        """Without `replace`, only the parts for which nothing else is stored."""
        return [
            Work(
                each.pupil,
                {label: steps for label, steps in each.parts.items() if replace or label not in each.replaces},
            )
            for each in self.found
        ]

    def report(self) -> dict[str, Any]:
        def texts(parts: Mapping[str, Sequence[Step]]) -> dict[str, list[str]]:
            return {label: [step.text for step in steps] for label, steps in parts.items()}

        return {
            "columns": [
                {"place": source.place, "letter": source.letter, "heading": source.heading, "part": part}
                for source, part, _ in self.matching.matches
            ],
            "pupils": [
                {
                    **each.pupil.model_dump(),
                    "is_new": each.is_new,
                    "attempts": each.attempts,
                    "parts": texts(each.parts),
                    "replaces": texts(each.replaces),
                }
                for each in self.found
            ],
            "faults": self.faults,
            "absent": [pupil.name for pupil in self.absent],
        }

    @property
    def digest(self) -> str:
        """It changes with anything that confirming would store or replace."""
        return sha256(json.dumps(self.report()["pupils"]).encode()).hexdigest()


def preview(
    assigning: Assigning,
    name: str,
    files: Sequence[File],
    choices: Mapping[str, str | None],
    encoding: str = LEGACY_ENCODING,
) -> Preview:
    worksheet = assigning.load(name).worksheet
    matching = Matching({part.label: problem.goal for part, problem in problems_of(name, worksheet)}, choices)
    scripts, listed = scripts_of(files, matching, encoding), assigning.pupils(name)
    at_most(MAX_PUPILS, len({script.writer.id for script in scripts}), "pupils", "the class's work")
    roster, faults = _Roster(listed, [script.writer for script in scripts]), []
    found: dict[str, Found] = {}
    for script in scripts:
        if isinstance(script.parts, BadRow):
            faults.append(str(script.parts))
            continue
        try:
            parts = {
                label: steps_from([{"text": line} for line in lines]) for label, lines in script.parts.items() if lines
            }
            pupil = roster.pupil_for(script.writer)
        except InputError as error:
            faults.append(f"{script.place}: {error}")
            continue
        own = found.setdefault(pupil.id, Found(pupil, pupil.id not in roster.listed))
        own.pupil = pupil
        faults += _add(own, parts, script)
    for each in found.values():
        for label in [] if each.is_new else assigning.replaced_by(name, Work(each.pupil, each.parts)):
            each.replaces[label] = follow_through.own_steps(assigning.paper(name, label, each.pupil.id).state)
    absent = [pupil for pupil in listed if pupil.id not in found and not pupil.is_withdrawn]
    return Preview(matching, list(found.values()), faults, absent)


def _add(found: Found, parts: Mapping[str, tuple[Step, ...]], script: Script) -> list[str]:
    """Two answers to one part may be two attempts or two namesakes, so neither is taken."""
    faults = []
    found.attempts = max(found.attempts, script.attempts)
    for label, steps in parts.items():
        if label not in found.places:
            found.parts[label], found.places[label] = steps, script.place
        elif found.parts.get(label) != steps:
            found.parts.pop(label, None)
            faults.append(
                f"{script.place}: {found.pupil.name} has other work{f' for {label}' * bool(label)} in "
                f"{found.places[label]}, so neither is taken; remove one, or give namesakes numbers"
            )
    return faults


class _Roster:
    """Finds a writer by their number, then their email, and last their name."""

    def __init__(self, pupils: Sequence[Pupil], writers: Sequence[Writer]) -> None:
        self.listed = {pupil.id for pupil in pupils}
        self._pupils: dict[str, Pupil] = {}
        self._ids: dict[tuple[str, str], set[str]] = {}
        self._namesakes: dict[str, set[Writer]] = {}
        for pupil in pupils:
            self._put(pupil)
        for writer in writers:
            self._namesakes.setdefault(writer.name.casefold(), set()).add(writer)

    def _put(self, pupil: Pupil) -> Pupil:
        self._pupils[pupil.id] = pupil
        for kind in ("id", "name", "number", "email"):
            if value := getattr(pupil, kind):
                self._ids.setdefault((kind, value.casefold()), set()).add(pupil.id)
        return pupil

    def _by(self, kind: str, value: str) -> list[Pupil]:
        return [self._pupils[id] for id in sorted(self._ids.get((kind, value.casefold()), ()))]

    def pupil_for(self, writer: Writer) -> Pupil:
        for kind, value in writer._asdict().items():
            short_text(value, f"the pupil's {kind}")
        if not writer.id:
            raise InputError("nothing says whose work it is")
        found = self._by("number", writer.number) or self._by("email", writer.email)
        if found[:1] and _differ(writer.number, found[0].number):
            raise InputError(f"the email is that of {found[0].name}, whose number is {found[0].number}")
        if not found:
            # A file's name, or a column `Student`, may be any of these.
            kinds = ("id", "name") if writer.number else ("id", "name", "number")
            alike = {p.id: p for kind in kinds for value in (writer.id, writer.name) for p in self._by(kind, value)}
            found = [pupil for pupil in alike.values() if _may_be(writer, pupil)]
            others = self._namesakes[writer.name.casefold()] if writer.name else ()
            is_sure = bool(writer.number) and any(pupil.id == writer.id for pupil in found)
            if found and not is_sure and any(not _may_be(writer, other) for other in others):
                raise InputError(f"several pupils are called {writer.name}; give the listed one a number or email")
        if found[1:]:
            raise InputError(f"several pupils are called {writer.name or writer.id}; give each a number or email")
        if not found:
            id = writer.id if writer.id not in self._pupils else f"{writer.id} ({writer.email or writer.number})"
            return self._put(Pupil(id=id, name=writer.name or writer.id, number=writer.number, email=writer.email))
        pupil = found[0]
        known = {"number": pupil.number or writer.number, "email": pupil.email or writer.email}
        if writer.name and pupil.name in (pupil.email, writer.id) and (writer.number or writer.email):
            known["name"] = writer.name
        return self._put(pupil.model_copy(update=known))


def _may_be(writer: Writer, other: Pupil | Writer) -> bool:
    return not _differ(writer.number, other.number) and not _differ(writer.email, other.email)


def _differ(one: str, other: str) -> bool:
    """Canvas's own id says nothing about a school's number."""
    return (
        bool(one and other)
        and one.startswith(CANVAS_ID) == other.startswith(CANVAS_ID)
        and one.casefold() != other.casefold()
    )
