"""What can be asked of an assignment."""

from prooftrail.domain.assignment.worksheet import Pupil, Worksheet
from prooftrail.engine.messages import Command


class Set(Command):
    """Set the worksheet, or correct it."""

    trigger = "set"
    worksheet: Worksheet


class Open(Command):
    trigger = "open"


class Close(Command):
    trigger = "close"


class Release(Command):
    trigger = "release"


class Enrol(Command):
    """Add a pupil, or change what the roster says of one."""

    trigger = "enrol"
    pupil: Pupil


class SetLink(Command):
    """A new link takes the place of the old. With no digest, the pupil has none."""

    trigger = "set_link"
    pupil: str
    digest: str | None
