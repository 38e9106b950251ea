"""An assignment's events in words."""

from prooftrail.domain.assignment.events import Closed, Enrolled, LinkSet, Opened, Released, WorksheetSet
from prooftrail.engine import Event


def story(event: Event) -> str | None:
    match event:
        case WorksheetSet(worksheet=worksheet):
            parts = ", ".join(f"{part.label or 1} out of {part.marks}" for part in worksheet.parts())
            return f"Set the worksheet, as a {worksheet.mode}: {parts}."
        case Opened():
            return "Opened it for pupils to hand in."
        case Closed():
            return "Closed it for marking."
        case Released():
            return "Released the marks."
        case Enrolled(pupil=pupil):
            called = f", called {pupil.name}" * (pupil.name != pupil.id)
            return f"{'Withdrew' if pupil.is_withdrawn else 'Listed'} {pupil.id}{called}."
        case LinkSet():
            return f"Gave {event.pupil} a new link." if event.digest else f"Revoked the link of {event.pupil}."
        case _:
            return None
