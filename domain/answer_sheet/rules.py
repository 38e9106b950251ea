"""Which events each command gives. One that would change nothing gives none."""

from prooftrail.domain.answer_sheet.commands import HandIn, Save
from prooftrail.domain.answer_sheet.events import HandedIn, Saved
from prooftrail.domain.answer_sheet.state import AnswerSheet
from prooftrail.engine.messages import Event


def decide(state: AnswerSheet, command: Save | HandIn) -> list[Event]:
    if isinstance(command, Save):
        old = state.parts.get(command.part)
        return (
            []
            if old and old.is_pending and old.text == command.text
            else [Saved(**command.model_dump(exclude={"seen"}))]
        )
    changed = {part: n for part, n in command.revisions.items() if state.typed(part).handed_in != n}
    return [HandedIn(revisions=changed)] if changed else []
