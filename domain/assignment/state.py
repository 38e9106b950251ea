"""An assignment, as the fold of its events."""

from typing import assert_never

from pydantic import Field

from prooftrail.domain.assignment.events import Closed, Enrolled, LinkSet, Opened, Released, WorksheetSet
from prooftrail.domain.assignment.worksheet import Pupil, Worksheet
from prooftrail.engine.messages import State


class Assignment(State):
    phase: str = "new"
    worksheet: Worksheet = Worksheet()
    roster: dict[str, Pupil] = Field(default_factory=dict)
    """By id."""
    links: dict[str, str] = Field(default_factory=dict)
    """The digest of each pupil's link, by their id."""


def evolve(state: Assignment, event: WorksheetSet | Opened | Closed | Released | Enrolled | LinkSet) -> Assignment:
    match event:
        case WorksheetSet():
            phase = "draft" if state.phase == "new" else state.phase
            return state.model_copy(update={"phase": phase, "worksheet": event.worksheet})
        case Opened():
            return state.model_copy(update={"phase": "open"})
        case Closed():
            return state.model_copy(update={"phase": "marking"})
        case Released():
            return state.model_copy(update={"phase": "released"})
        case Enrolled(pupil=pupil):
            return state.model_copy(update={"roster": state.roster | {pupil.id: pupil}})
        case LinkSet():
            links = {pupil: digest for pupil, digest in (state.links | {event.pupil: event.digest}).items() if digest}
            return state.model_copy(update={"links": links})
        case _:
            assert_never(event)
