"""Processes that verify a part of a long log's streams. They see only the records that they are sent."""

import gc
import signal
from collections.abc import Collection
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context

from prooftrail.domain.answer_sheet.machine import ANSWER_SHEET
from prooftrail.domain.assignment.machine import ASSIGNMENT
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.engine.inspection import Outcome, Stream, outcomes
from prooftrail.engine.verification import Verifier
from prooftrail.runtime.runner import Runtime

_MACHINES = (SOLUTION, INSIGHT, SKETCH, ASSIGNMENT, ANSWER_SHEET)
_MOST = 3
"""The reader can't feed more."""
_WAITING = 4


class AuditHelpers:
    """For our own command line: a spawned process imports the main program again, which a host's may not allow."""

    def __init__(self, runtime: Runtime, jobs: int) -> None:
        self._count = min(jobs - 1, _MOST)
        self.kinds: Collection[str] = {each.kind for each in _MACHINES if runtime.workflows[each.kind].machine is each}
        self._pool: ProcessPoolExecutor | None = None
        self._busy: list[Future[list[Outcome]]] = []

    def start(self) -> None:
        for _ in range(self._count):
            self.offer([])

    def offer(self, chunk: list[Stream]) -> Future[list[Outcome]] | None:
        self._busy = [future for future in self._busy if not future.done()]
        if len(self._busy) >= _WAITING * self._count:
            return None
        try:
            self._pool = self._pool or ProcessPoolExecutor(self._count, get_context("spawn"), _start)
            self._busy.append(self._pool.submit(_outcomes, chunk))
        except (BrokenExecutor, OSError, NotImplementedError):
            self._count = 0
            return None
        return self._busy[-1]

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(200_000, 5, 5)
    _verifier()
    gc.freeze()


@cache
def _verifier() -> Verifier:
    return Verifier(_MACHINES)


def _outcomes(chunk: list[Stream]) -> list[Outcome]:
    return outcomes(_verifier(), chunk)
