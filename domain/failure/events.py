"""What happens to a follower at the event that it failed on."""

from prooftrail.engine.messages import Event


class Failed(Event):
    event_name = "prooftrail.failure.failed/1"
    stream: str
    version: int
    name: str
    """Like `stream` and `version`, that of the event which the follower was given."""
    cause: str
    essential: bool
    """Verdicts rest on this follower, so it may skip nothing."""


class Retried(Event):
    event_name = "prooftrail.failure.retried/1"
    by: str
    reason: str


class Skipped(Event):
    event_name = "prooftrail.failure.skipped/1"
    by: str
    reason: str


class Recovered(Event):
    event_name = "prooftrail.failure.recovered/1"
