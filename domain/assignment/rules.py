"""Which events each command gives. One that would change nothing gives none."""

from typing import assert_never

from prooftrail.domain.assignment.commands import Close, Enrol, Open, Release, Set, SetLink
from prooftrail.domain.assignment.events import Closed, Enrolled, LinkSet, Opened, Released, WorksheetSet
from prooftrail.domain.assignment.state import Assignment
from prooftrail.engine.messages import Event


def decide(state: Assignment, command: Set | Open | Close | Release | Enrol | SetLink) -> list[Event]:
    match command:
        case Set(worksheet=worksheet):
            return [] if worksheet == state.worksheet else [WorksheetSet(worksheet=worksheet)]
        case Open():
            return [] if state.phase == "open" else [Opened()]
        case Close():
            return [] if state.phase == "marking" else [Closed()]
        case Release():
            return [] if state.phase == "released" else [Released()]
        case Enrol(pupil=pupil):
            return [] if state.roster.get(pupil.id) == pupil else [Enrolled(pupil=pupil)]
        case SetLink(pupil=id, digest=digest):
            return [] if state.links.get(id) == digest else [LinkSet(pupil=id, digest=digest)]
        case _:
            assert_never(command)
