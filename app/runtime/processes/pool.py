"""A trail's workers, which stay warm between calls, and the batches that borrow them."""

import os
import threading
import weakref
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import NamedTuple, Self

from prooftrail.domain.solution.commands import CheckSolution
from prooftrail.engine.effects import Fault
from prooftrail.runtime.processes.messages import Task
from prooftrail.runtime.processes.process import Worker
from prooftrail.runtime.processes.recovery import Checked, check


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """Safe to share between threads. A worker is started only when there is a paper for it and none is idle."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._idle: list[Worker] = []
        self._lent: list[Worker] = []
        self._changed = threading.Condition()
        self._finalizer = weakref.finalize(self, _kill, self._idle, self._lent)

    def warm(self) -> None:
        """Start the first worker now, for a paper that is sure to come."""
        with self._changed:
            if self._finalizer.alive and not (self._idle or self._lent):
                # If it can't start, `borrow` tries again and the paper records why.
                with suppress(OSError):
                    self._idle.append(Worker(self._command))

    def borrow(self, limit: int) -> Worker:
        """Waits while `limit` workers are out, so that a host's hundred threads don't start a hundred processes."""
        with self._changed:
            self._changed.wait_for(lambda: len(self._lent) < limit)
            if not self._finalizer.alive:
                raise Fault("the trail was closed")
            self._idle[:] = [worker for worker in self._idle if worker.alive]
            self._lent.append(self._idle.pop() if self._idle else Worker(self._command))
            return self._lent[-1]

    def give_back(self, worker: Worker) -> None:
        with self._changed:
            self._lent.remove(worker)
            self._idle.append(worker)
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._finalizer()


def _kill(idle: list[Worker], lent: list[Worker]) -> None:
    for worker in (*idle, *lent):
        worker.kill()


class _Job(NamedTuple):
    paper: CheckSolution
    result: Future[Checked]


class Batch:
    """Checks papers on at most `jobs` workers, each attended by a thread. Leaving it drops what isn't finished."""

    def __init__(self, pool: Pool, jobs: int, seconds: float, digest: Callable[[], str]) -> None:
        """`digest` gives that of the theorem library which the workers must have."""
        self._pool, self._jobs, self._seconds, self._digest = pool, jobs, seconds, digest
        self._lock = threading.Lock()
        self._waiting: list[_Job] = []
        self._working: dict[Worker, CheckSolution] = {}
        self._threads = 0
        self._left = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._left = True
            self._waiting.clear()
            for worker in self._working:
                worker.kill()

    def start(self, paper: CheckSolution) -> Future[Checked]:
        job = _Job(paper, Future())
        with self._lock:
            self._waiting.append(job)
            if self._threads < self._jobs:
                self._threads += 1
                threading.Thread(target=self._attend, name="prooftrail-attendant", daemon=True).start()
        return job.result

    def _attend(self) -> None:
        worker: Worker | None = None

        def ask(task: Task) -> list[bytes]:
            nonlocal worker
            if worker and not worker.alive:
                self._release(worker)
                worker = None
            worker = worker or self._pool.borrow(max(self._jobs, cores()))
            with self._lock:
                if self._left:
                    raise Fault("the batch was abandoned")
                self._working[worker] = task.paper
            return worker.ask(task, self._digest())

        job = self._take(None)
        while job:
            outcome: Checked | Exception
            try:
                outcome = check(ask, job.paper, self._seconds)
            except Exception as error:
                outcome = error
            # Before the result is out, so that a caller who comes straight back finds the worker idle.
            done, job = job, self._take(worker)
            if isinstance(outcome, Exception):
                done.result.set_exception(outcome)
            else:
                done.result.set_result(outcome)

    def _release(self, worker: Worker) -> None:
        with self._lock:
            self._working.pop(worker, None)
        self._pool.give_back(worker)

    def _take(self, worker: Worker | None) -> _Job | None:
        """The oldest paper on a problem that this worker knows; else on one that no other knows; else the oldest."""
        with self._lock:
            if not self._waiting:
                self._threads -= 1
                if worker:
                    self._working.pop(worker, None)
                    self._pool.give_back(worker)
                return None
            own = {problem.problem_id for problem in worker.recent} if worker else set()
            taken = {paper.problem.problem_id for paper in self._working.values()}
            taken.update(problem.problem_id for other in self._working for problem in tuple(other.recent))
            taken -= own
            problems = [job.paper.problem.problem_id for job in self._waiting]
            best = min(range(len(problems)), key=lambda at: (problems[at] not in own, problems[at] in taken))
            return self._waiting.pop(best)
