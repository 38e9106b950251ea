"""How much of the server a pupil may use."""

import asyncio
import math
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Executor
from typing import TypeVar

from fastapi import HTTPException

from prooftrail.engine.forks import Lock, in_child

_Result = TypeVar("_Result")


class Allowance:
    """A token bucket for each pupil. Only holders of links get one, so the rosters bound their number."""

    def __init__(self, most: float, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._most, self._per_second, self._clock = most, per_second, clock
        self._left: dict[Hashable, tuple[float, float]] = {}
        self._lock = Lock()

    def spend(self, who: Hashable, amount: float) -> float:
        """Gives what is left, which may be a debt."""
        with self._lock:
            now = self._clock()
            left, then = self._left.get(who, (self._most, now))
            left = min(self._most, left + (now - then) * self._per_second) - amount
            self._left[who] = left, now
            return left

    def require(self, who: Hashable) -> None:
        if (left := self.spend(who, 0)) <= 0:
            raise _later(max(1, math.ceil(-left / self._per_second)))


class Lane:
    """Threads that only pupils use, so that neither teachers' pages nor grading wait behind them.

    A pupil has one place in the queue, and pays for the time that they take.
    """

    def __init__(self, threads: Executor, seconds: Allowance) -> None:
        self._pool, self._seconds = threads, seconds
        self._queued: set[Hashable] = set()
        in_child(self, lambda lane: lane._queued.clear())

    async def run(self, who: Hashable, job: Callable[[], _Result]) -> _Result:
        def timed() -> _Result:
            start = time.monotonic()
            try:
                return job()
            finally:
                self._seconds.spend(who, time.monotonic() - start)
                self._queued.discard(who)

        self._seconds.require(who)
        if who in self._queued:
            raise _later(2)
        self._queued.add(who)
        # Shielded, since a job that was cancelled in the queue would never give up its place.
        return await asyncio.shield(asyncio.wrap_future(self._pool.submit(timed)))


def _later(seconds: int) -> HTTPException:
    wait = f"{seconds} second{'s' * (seconds > 1)}"
    return HTTPException(429, f"That was a lot at once. Try again in {wait}.", {"Retry-After": str(seconds)})
