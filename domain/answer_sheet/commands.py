"""What can be asked of an answer sheet."""

from prooftrail.engine.messages import Command


class Save(Command):
    trigger = "save"
    part: str
    text: str
    seen: int
    """The revision of the part that the pupil's page had."""


class HandIn(Command):
    """These revisions of the parts are now the pupil's papers."""

    trigger = "hand_in"
    revisions: dict[str, int]
