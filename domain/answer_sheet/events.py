"""What happens to an answer sheet."""

from prooftrail.engine.messages import Event


class Saved(Event):
    event_name = "answer_sheet.saved/1"
    part: str
    text: str


class HandedIn(Event):
    event_name = "answer_sheet.handed_in/1"
    revisions: dict[str, int]
