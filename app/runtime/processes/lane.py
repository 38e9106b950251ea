"""Keeps long papers from taking all of a server's threads, where each would only wait for a worker."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from prooftrail.runtime.processes.pool import long_places


class Postponed(BaseException):
    """The paper is long, and the lane is full. Not an `Exception`, which would pause it: it stays outstanding."""

    def __init__(self, steps: int) -> None:
        self.steps = steps


class Turn(NamedTuple):
    lane: "LongLane"
    stream: str


_turn: ContextVar[Turn | None] = ContextVar("turn", default=None)


def turn_of(stream: str) -> Turn | None:
    """None where the caller waits for the result, and so can't be told to come back."""
    turn = _turn.get()
    return turn if turn and turn.stream == stream else None


class LongLane:
    def __init__(self, threads: int) -> None:
        self._places = max(1, min(threads - 1, long_places()))
        self._inside: set[str] = set()
        self._found_long: dict[str, str] = {}
        """By stream, the effect that was postponed."""
        self._lock = threading.Lock()

    @property
    def room(self) -> int:
        return self._places - len(self._inside)

    @contextmanager
    def turn(self, stream: str) -> Iterator[None]:
        """Around the work on a stream, which may then raise `Postponed`."""
        token = _turn.set(Turn(self, stream))
        try:
            yield
            self.forget(stream)
        finally:
            _turn.reset(token)
            self._inside.discard(stream)

    def admit(self, stream: str, effect: str) -> bool:
        with self._lock:
            if self.room > 0:
                self._inside.add(stream)
            elif stream not in self._inside:
                self._found_long[stream] = effect
            return stream in self._inside

    def found_long(self, stream: str, effect: str) -> bool:
        return self._found_long.get(stream) == effect

    def forget(self, stream: str) -> None:
        self._found_long.pop(stream, None)
