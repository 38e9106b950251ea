"""What can be said of a follower's failure."""

from prooftrail.engine.messages import Command, Effect


class Fail(Command):
    trigger = "fail"
    stream: str
    version: int
    name: str
    cause: str
    essential: bool = False


class Recover(Command):
    trigger = "recover"


class Retry(Command):
    trigger = "retry"
    by: str
    reason: str


class Skip(Command):
    trigger = "skip"
    by: str
    reason: str


class React(Effect):
    """No handler does it: it is what the pause holds back."""
