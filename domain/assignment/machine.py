"""The assignment aggregate: its guards and table. rules.py has the decisions, and state.py the fold."""

from pydantic import JsonValue

from prooftrail.domain import FLAGS
from prooftrail.domain.assignment.commands import Close, Enrol, Open, Release, Set, SetLink
from prooftrail.domain.assignment.events import Closed, Enrolled, LinkSet, Opened, Released, WorksheetSet
from prooftrail.domain.assignment.rules import decide
from prooftrail.domain.assignment.state import Assignment, evolve
from prooftrail.engine.machine import Machine
from prooftrail.engine.table import Transition


def summary(state: Assignment) -> dict[str, JsonValue]:
    parts = list(state.worksheet.parts())
    return {
        "text": state.worksheet.title,
        "parts": len(parts),
        "out_of": sum(part.marks for part in parts),
        "pupils": sum(not pupil.is_withdrawn for pupil in state.roster.values()),
    }


def parts_are_told_apart(state: Assignment, command: Set) -> bool:
    """A worksheet needs a question, and each of its parts a label of its own."""
    labels = [part.label for part in command.worksheet.parts()]
    return bool(labels) and len(set(labels)) == len(labels) and (all(labels) or len(labels) == 1)


def parts_use_earlier_ones(state: Assignment, command: Set) -> bool:
    """A part may use only the parts before it in its question."""
    return all(
        set(part.uses) <= {earlier.label for earlier in question.parts[:place]}
        for question in command.worksheet.questions
        for place, part in enumerate(question.parts)
    )


def pupil_is_enrolled(state: Assignment, command: SetLink) -> bool:
    """The roster has no such pupil."""
    return command.pupil in state.roster


_SET = ("draft", "open", "marking", "released")
_SOUND = (parts_are_told_apart, parts_use_earlier_ones)

ASSIGNMENT = Machine(
    kind="assignment",
    initial=Assignment(),
    states=("new", *_SET),
    table=[
        Transition(Set, ("new",), "draft", _SOUND),
        Transition(Set, _SET, None, _SOUND),
        Transition(Open, ("draft", "open", "marking"), "open"),
        Transition(Close, _SET, "marking"),
        Transition(Release, ("marking", "released"), "released"),
        Transition(Enrol, _SET, None),
        Transition(SetLink, _SET, None, (pupil_is_enrolled,)),
    ],
    events=[WorksheetSet, Opened, Closed, Released, Enrolled, LinkSet],
    decide=decide,
    evolve=evolve,
    summary=summary,
    flags=FLAGS,
)
