"""An answer sheet, as the fold of its events."""

from pydantic import Field

from prooftrail.domain.answer_sheet.events import HandedIn, Saved
from prooftrail.engine.messages import State, Value


class Typed(Value):
    text: str = ""
    revision: int = 0
    handed_in: int = 0
    """The revision that was last handed in."""

    @property
    def is_pending(self) -> bool:
        return self.revision != self.handed_in


class AnswerSheet(State):
    phase: str = "new"
    parts: dict[str, Typed] = Field(default_factory=dict)
    """By label."""

    def typed(self, part: str) -> Typed:
        return self.parts.get(part, Typed())


def evolve(state: AnswerSheet, event: Saved | HandedIn) -> AnswerSheet:
    if isinstance(event, Saved):
        old = state.typed(event.part)
        changed = {event.part: old.model_copy(update={"text": event.text, "revision": old.revision + 1})}
    else:
        changed = {part: state.typed(part).model_copy(update={"handed_in": n}) for part, n in event.revisions.items()}
    return AnswerSheet(phase="started", parts=state.parts | changed)
