"""Which events each command gives. Several processes may report one failure, or one recovery."""

from typing import assert_never

from prooftrail.domain.failure.commands import Fail, Recover, Retry, Skip
from prooftrail.domain.failure.events import Failed, Recovered, Retried, Skipped
from prooftrail.domain.failure.state import Failure
from prooftrail.engine.messages import Event

OPEN = ("stopped", "retrying")


def decide(state: Failure, command: Fail | Recover | Retry | Skip) -> list[Event]:
    match command:
        case Fail():
            return [] if state.phase == "stopped" else [Failed(**dict(command))]
        case Recover():
            return [Recovered()] if state.phase in OPEN else []
        case Retry(by=by, reason=reason):
            return [Retried(by=by, reason=reason)]
        case Skip(by=by, reason=reason):
            return [Skipped(by=by, reason=reason)]
        case _:
            assert_never(command)
