"""Keeps what pupils type. Nothing here is graded, so saving is quick and tells them nothing."""

from collections.abc import Mapping

from prooftrail.domain.answer_sheet.commands import HandIn, Save
from prooftrail.domain.answer_sheet.machine import ANSWER_SHEET
from prooftrail.domain.answer_sheet.state import AnswerSheet, Typed
from prooftrail.engine import Log, Request
from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_SAVES, MAX_TYPED_LENGTH, MAX_TYPED_LINES, at_most
from prooftrail.inputs.steps import steps_from
from prooftrail.inputs.values import given_text


def typed_text(text: str) -> str:
    """Refuses now whatever couldn't be handed in later."""
    text = given_text(text, "This part").replace("\r\n", "\n").replace("\0", "")
    at_most(MAX_TYPED_LENGTH, len(text), "characters", "This part")
    at_most(MAX_TYPED_LINES, sum(bool(line.strip()) for line in text.splitlines()), "lines", "This part")
    steps_from(text)
    return text


class Sheets:
    def __init__(self, log: Log) -> None:
        self._log = log

    def load(self, name: str, pupil: str) -> AnswerSheet:
        return self._log.load(ANSWER_SHEET.key(name, pupil)).state

    def started(self, name: str) -> dict[str, int]:
        """How many parts each pupil who has a sheet has typed something for."""
        entries = self._log.entries(kind=ANSWER_SHEET.kind, collection=name)
        return {each.key.id: n if isinstance(n := each.summary.get("started"), int) else 0 for each in entries}

    def save(self, name: str, pupil: str, part: str, text: str, seen: int) -> Typed:
        """Raises `Refused` if the part has had another revision since `seen`."""
        key = ANSWER_SHEET.key(name, pupil)
        if self._log.load(key).version >= MAX_SAVES:
            raise InputError(f"This work has been saved {MAX_SAVES:,} times, which is the most. Tell your teacher")
        command = Save(part=part, text=typed_text(text), seen=seen)
        return self._log.send(Request(key, [command], actor_of(pupil))).aggregate.state.typed(part)

    def note_handed_in(self, name: str, pupil: str, parts: Mapping[str, Typed], actor: str) -> None:
        command = HandIn(revisions={label: typed.revision for label, typed in parts.items()})
        self._log.send(Request(ANSWER_SHEET.key(name, pupil), [command], actor))


def actor_of(pupil: str) -> str:
    """A pupil may have a teacher's name."""
    return f"{pupil} (link)"
