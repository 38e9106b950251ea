"""Does effects on threads of this process, for a server that has no queue workers."""

import logging
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any

from prooftrail.engine import Key
from prooftrail.engine.forks import Lock, in_child
from prooftrail.runtime.processes.lane import LongLane, Postponed
from prooftrail.runtime.runner import Runtime

# Hosts configure it by this name.
_logger = logging.getLogger("prooftrail.web.desk")
_THREADS = 4


class Background:
    def __init__(self, runtime: Runtime, threads: Callable[[int, str], Executor], *, work: bool) -> None:
        """Without `work`, it leaves everything outstanding."""
        self._runtime, self._work = runtime, work
        self._pool = threads(_THREADS, "prooftrail-web")
        self._begin_idle()
        in_child(self, Background._begin_idle)

    def _begin_idle(self) -> None:
        self._again: dict[Key[Any], bool] = {}
        """The aggregates being worked on, and whether more was asked of each meanwhile."""
        self._behind: dict[Key[Any], Key[Any]] = {}
        """Those that are held back, each with the one that it rests on and waits for."""
        self._lane = LongLane(_THREADS)
        self._postponed: dict[Key[Any], int] = {}
        """Long papers that wait for the lane, without a thread, and how many steps each has."""
        self._lock = Lock()

    def start(self, key: Key[Any]) -> Key[Any]:
        with self._lock:
            if self._work:
                if key in self._postponed:
                    # Its new revision may be short.
                    del self._postponed[key]
                    self._pool.submit(self._settle, key)
                elif key not in self._again:
                    self._pool.submit(self._settle, key)
                self._again[key] = True
        return key

    def take_up_unfinished(self) -> None:
        for entry in self._runtime.outstanding():
            self.start(entry.key)

    def stop(self) -> None:
        """What hasn't begun stays in the log, for the next start."""
        with self._lock:
            self._work = False
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _settle(self, key: Key[Any]) -> None:
        self._work_on(key)
        with self._lock:
            if self._work and self._postponed and self._lane.room:
                shortest = min(self._postponed, key=self._postponed.__getitem__)
                del self._postponed[shortest]
                self._pool.submit(self._settle, shortest)

    def _work_on(self, key: Key[Any]) -> None:
        while True:
            with self._lock:
                if not self._again[key]:
                    del self._again[key]
                    self._release(key)
                    return
                self._again[key] = False
            try:
                if self._is_held_back(key):
                    return
                with self._lane.turn(key.stream):
                    self._runtime.settle(key)
            except Postponed as long:
                with self._lock:
                    if not self._again[key]:
                        self._again[key] = True
                        self._postponed[key] = long.steps
                        return
            except Exception:
                _logger.exception("the work on stream %s stopped; `prooftrail resume` takes it up", key.stream)

    def _is_held_back(self, key: Key[Any]) -> bool:
        """An aggregate comes after those that it rests on, whose fall would make its work needless."""
        entries = self._runtime.log.entries(kind=key.kind, collection=key.collection, id=key.id)
        foundations = [below for entry in entries for below in self._runtime.workflow(key.kind).rests_on(entry)]
        with self._lock:
            for below in foundations:
                first = below
                while first in self._behind:
                    first = self._behind[first]
                # Concurrent submissions can make a cycle, in which none would ever come first.
                if below in self._again and first != key:
                    self._behind[key], self._again[key] = below, True
                    return True
        return False

    def _release(self, done: Key[Any]) -> None:
        for key in [key for key, below in self._behind.items() if below == done]:
            del self._behind[key]
            if self._work:
                self._pool.submit(self._settle, key)
