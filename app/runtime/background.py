"""Does effects on threads of this process, for a server that has no queue workers."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from prooftrail.engine import Key
from prooftrail.runtime.runner import Runtime

# Hosts configure it by this name.
_logger = logging.getLogger("prooftrail.web.desk")
_THREADS = 4


class Background:
    def __init__(self, runtime: Runtime, *, work: bool) -> None:
        """Without `work`, it leaves everything outstanding."""
        self._runtime, self._work = runtime, work
        self._pool = ThreadPoolExecutor(_THREADS, "prooftrail-web")
        self._again: dict[Key[Any], bool] = {}
        """The aggregates being worked on, and whether more was asked of each meanwhile."""
        self._lock = threading.Lock()

    def start(self, key: Key[Any]) -> Key[Any]:
        with self._lock:
            if self._work:
                if key not in self._again:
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
        while True:
            with self._lock:
                if not self._again[key]:
                    del self._again[key]
                    return
                self._again[key] = False
            try:
                self._runtime.settle(key)
            except Exception:
                _logger.exception("the work on stream %s stopped; `prooftrail resume` takes it up", key.stream)
