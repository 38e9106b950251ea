"""What crosses aggregates: a follower reads the log from its saved position and sends repeatable commands."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol, Unpack

from prooftrail.engine.aggregate import Aggregate
from prooftrail.engine.catalogue import Entry, Filter
from prooftrail.engine.codec import Recorded
from prooftrail.engine.errors import EngineError, StoreError, UnreadableLog
from prooftrail.engine.log import Log
from prooftrail.engine.messages import Command, Key, S
from prooftrail.engine.requests import Request


class Reader(Protocol):
    """What a follower may ask of the log."""

    def key_of(self, stream: str) -> Key[Any]:
        """The aggregate that an event's `stream` belongs to."""

    def load(self, key: Key[S]) -> Aggregate[S]: ...

    def entries(self, **where: Unpack[Filter]) -> Iterator[Entry]: ...


Reaction = Callable[[Recorded], Iterable[tuple[Key[Any], Command]]]


class Stopped(EngineError):
    """A follower raised, or one of its commands was refused. It stands before the event, and nothing was sent."""

    def __init__(self, recorded: Recorded, error: Exception) -> None:
        super().__init__(recorded, error)
        self.recorded, self.error = recorded, error


def catch_up(log: Log, follower: str, react: Reaction) -> int:
    """React to every event since the follower's saved position, its own included. Returns the new position.

    The position is saved after the commands, so a crash in between sends them again, and their ids make that a no-op.
    Any failure at an event raises `Stopped`, except an outage of the database.
    """
    position = log.store.position(follower)
    try:
        for reached, recorded in log.events(position, known_only=True):
            try:
                _send(log, follower, recorded, react(recorded))
            except Exception as error:
                if isinstance(error, StoreError) and not isinstance(error, UnreadableLog):
                    raise
                if not _is_erased(log, recorded):
                    raise Stopped(recorded, error) from error
            position = reached
    finally:
        log.store.save_position(follower, position)
    return position


def _is_erased(log: Log, recorded: Recorded) -> bool:
    now = log.store.read(recorded.stream, recorded.version - 1, recorded.version)
    return not now or now[0].erased or now[0].hash != recorded.hash.encode()


def _send(log: Log, follower: str, recorded: Recorded, commands: Iterable[tuple[Key[Any], Command]]) -> None:
    by_key: dict[Key[Any], list[Command]] = {}
    for key, command in commands:
        by_key.setdefault(key, []).append(command)
    id = f"{follower}/{recorded.hash}"
    if by_key:
        log.send_all([Request(key, sent, follower, id, recorded.correlation) for key, sent in by_key.items()])
