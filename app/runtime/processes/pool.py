"""The workers, which stay warm between calls. All the trails of a process share them."""

import os
import threading
import weakref
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from prooftrail.domain.solution.commands import CheckSolution
from prooftrail.engine.effects import Fault
from prooftrail.runtime.processes.process import Worker

_OVERTAKERS = 4
"""For each of its steps, a waiting paper lets this many later and shorter ones go first."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def long_places() -> int:
    """How many long papers are checked at a time. A core is left for the others."""
    return max(1, cores() - 1)


@dataclass(eq=False)
class Loan:
    """A paper's claim on a worker."""

    paper: CheckSolution
    jobs: int = 1
    """How many workers its batch was told to use. It may, though the pool is smaller."""
    is_long: bool = False
    before: Worker | None = None
    """The one that its batch last had."""
    rank: int = field(default=0, init=False)


class _Pool:
    """A worker is started only when there is a paper for it. Long papers and short ones never shut each other out."""

    def __init__(self, module: str, size: int) -> None:
        self.module, self.size = module, size
        self.shares: weakref.WeakSet[Share] = weakref.WeakSet()
        self.idle: list[Worker] = []
        self.lent: dict[Loan, Worker] = {}
        self.waiting: list[Loan] = []
        self.arrivals = count()
        self.changed = threading.Condition()
        weakref.finalize(self, _kill, self.idle, self.lent)

    def has_long_place(self, loan: Loan) -> bool:
        return sum(each.is_long for each in self.lent) < max(loan.jobs, long_places())

    def _has_room(self, loan: Loan) -> bool:
        if not any(each.is_long == loan.is_long for each in self.lent):
            return True
        return len(self.lent) < max(loan.jobs, self.size) and (not loan.is_long or self.has_long_place(loan))

    def is_next(self, loan: Loan) -> bool:
        return loan is min(filter(self._has_room, self.waiting), key=lambda each: each.rank, default=None)

    def worker_for(self, loan: Loan) -> Worker:
        idle = self.idle
        idle[:] = [worker for worker in idle if worker.alive]
        # A long paper can better afford to wait for a new process than the short one that comes behind it.
        is_last_warm = len(idle) == 1 and idle[0].recent and len(self.lent) + 1 < max(2, self.size)
        if not idle or (loan.is_long and is_last_warm and not loan.before):
            return Worker(self.module)
        best = max(reversed(idle), key=lambda worker: (worker is loan.before, worker.knows(loan.paper)))
        idle.remove(best)
        return best

    def start_afresh(self) -> None:
        """In a forked child, where the workers are the parent's and no other thread lives on."""
        self.changed = threading.Condition()
        self.idle.clear()
        self.lent.clear()
        self.waiting.clear()


def _kill(idle: list[Worker], lent: dict[Loan, Worker]) -> None:
    for worker in (*idle, *lent.values()):
        worker.kill()
    idle.clear()


_pools: weakref.WeakValueDictionary[tuple[str, str], _Pool] = weakref.WeakValueDictionary()
_joining = threading.Lock()


class Share:
    """One trail's use of a pool. Safe to share between threads. The workers end when the last share is closed."""

    def __init__(self, module: str, purpose: str, size: int) -> None:
        with _joining:
            self._pool = _pools.setdefault((module, purpose), _Pool(module, size))
        self._loans: weakref.WeakSet[Loan] = weakref.WeakSet()
        with self._pool.changed:
            self._pool.shares.add(self)

    def warm(self) -> None:
        """Start the first worker now, for a paper that is sure to come."""
        pool = self._pool
        with pool.changed:
            if self in pool.shares and not (pool.idle or pool.lent):
                # If it can't start, `borrow` tries again and the paper records why.
                with suppress(OSError):
                    pool.idle.append(Worker(pool.module))

    def borrow(self, loan: Loan) -> Worker:
        """Waits for its turn, so that a host's hundred threads don't start a hundred processes."""
        pool = self._pool
        with pool.changed:
            loan.rank = next(pool.arrivals) + _OVERTAKERS * len(loan.paper.steps)
            pool.waiting.append(loan)
            try:
                pool.changed.wait_for(lambda: self not in pool.shares or pool.is_next(loan))
                if self not in pool.shares:
                    raise Fault("the trail was closed")
                pool.lent[loan] = pool.worker_for(loan)
                self._loans.add(loan)
                return pool.lent[loan]
            finally:
                pool.waiting.remove(loan)
                pool.changed.notify_all()

    def prolong(self, loan: Loan) -> bool:
        """For a paper that turns out long: whether it may keep its worker."""
        with self._pool.changed:
            if self._pool.has_long_place(loan):
                loan.is_long = True
                self._pool.changed.notify_all()
            return loan.is_long

    def give_back(self, loan: Loan) -> None:
        with self._pool.changed:
            if worker := self._pool.lent.pop(loan, None):
                self._pool.idle.append(worker)
            self._pool.changed.notify_all()

    def close(self) -> None:
        pool = self._pool
        with pool.changed:
            pool.shares.discard(self)
            for loan in pool.lent.keys() & set(self._loans):
                pool.lent[loan].kill()
            if not pool.shares:
                _kill(pool.idle, pool.lent)
            pool.changed.notify_all()


def _in_child() -> None:
    global _joining
    _joining = threading.Lock()
    for pool in _pools.values():
        pool.start_afresh()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_in_child)
