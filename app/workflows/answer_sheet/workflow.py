"""The answer sheet's machine with its ways of being shown. It has no effects."""

from prooftrail.domain.answer_sheet.events import HandedIn, Saved
from prooftrail.domain.answer_sheet.machine import ANSWER_SHEET
from prooftrail.engine import Event
from prooftrail.runtime.workflow import LoadedWorkflow


def story(event: Event) -> str | None:
    match event:
        case Saved():
            return f"Typed for part {event.part or 1}: {event.text}"
        case HandedIn():
            return f"Handed in {', '.join(label or '1' for label in event.revisions)}."
        case _:
            return None


ANSWER_SHEET_WORKFLOW = LoadedWorkflow(
    ANSWER_SHEET,
    report=lambda state: state.model_dump(mode="json", include={"parts"}),
    story=story,
    view=lambda state: state.parts,
    recheck=lambda history, config: (),
)
