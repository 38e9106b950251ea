"""What happens to an assignment."""

from prooftrail.domain.assignment.worksheet import Pupil, Worksheet
from prooftrail.engine.messages import Event


class WorksheetSet(Event):
    event_name = "assignment.set/1"
    worksheet: Worksheet


class Opened(Event):
    event_name = "assignment.opened/1"


class Closed(Event):
    event_name = "assignment.closed/1"


class Released(Event):
    event_name = "assignment.released/1"


class Enrolled(Event):
    event_name = "assignment.enrolled/1"
    pupil: Pupil


class LinkSet(Event):
    """Only the digest of a link's secret is stored, so that the log opens nobody's work."""

    event_name = "assignment.link_set/1"
    pupil: str
    digest: str | None
