"""The papers of one call, on workers that are borrowed a paper at a time."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from prooftrail.domain.solution.commands import CheckSolution
from prooftrail.engine.effects import Fault
from prooftrail.runtime.processes.lane import Postponed, Turn
from prooftrail.runtime.processes.messages import Task, Theorems
from prooftrail.runtime.processes.pool import Loan, Share
from prooftrail.runtime.processes.process import Interrupted, Worker
from prooftrail.runtime.processes.recovery import Checked, check

_MOST_STEPS, _MOST_CHARACTERS = 30, 3000
"""A paper with more is taken for long before it is tried."""


@dataclass(eq=False)
class _Job:
    paper: CheckSolution
    is_long: bool
    worker: Worker | None = None
    result: Future[Checked] = field(default_factory=Future)


class Batch:
    """Checks papers on at most `jobs` workers, each attended by a thread. Leaving it drops what isn't finished."""

    def __init__(
        self, workers: Share, jobs: int, seconds: float, theorems: Callable[[], Theorems], turn: Turn | None = None
    ) -> None:
        """With a `turn`, a long paper that its lane has no room for ends in `Postponed`."""
        self._workers, self._jobs, self._seconds, self._theorems, self._turn = workers, jobs, seconds, theorems, turn
        self._lock = threading.Lock()
        self._waiting: list[_Job] = []
        self._working: dict[Worker, CheckSolution] = {}
        self._latest: Worker | None = None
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
        job = _Job(paper, self._seems_long(paper))
        with self._lock:
            self._waiting.append(job)
            if self._threads < self._jobs:
                self._threads += 1
                threading.Thread(target=self._attend, name="prooftrail-attendant", daemon=True).start()
        return job.result

    def _seems_long(self, paper: CheckSolution) -> bool:
        if self._turn and self._turn.lane.found_long(self._turn.stream, paper.key):
            return True
        return len(paper.steps) > _MOST_STEPS or sum(len(step.text) for step in paper.steps) > _MOST_CHARACTERS

    def _attend(self) -> None:
        job = self._take(self._latest)
        while job:
            outcome: Checked | Exception | Postponed
            try:
                task = Task(paper=job.paper, seconds=self._seconds, theorems=self._theorems())
                outcome = check(partial(self._ask, job), task)
            except (Exception, Postponed) as error:
                outcome = error
            # Before the result is out, so that a caller who comes straight back finds a thread free.
            done, job = job, self._take(job.worker)
            if isinstance(outcome, Checked):
                done.result.set_result(outcome)
            else:
                done.result.set_exception(outcome)

    def _ask(self, job: _Job, task: Task) -> list[bytes]:
        """A paper that has to make way starts again among the long ones. Its findings will be the same."""
        while True:
            if job.is_long and not self._is_admitted(job):
                raise Postponed(len(job.paper.steps))
            loan = Loan(job.paper, self._jobs, job.is_long, job.worker)
            job.worker = worker = self._workers.borrow(loan)
            try:
                with self._lock:
                    if self._left:
                        raise Fault("the batch was abandoned")
                    self._working[worker], self._latest = job.paper, worker
                return worker.ask(task, None if job.is_long else partial(self._may_go_on, job, loan))
            except Interrupted:
                job.worker = None
            finally:
                with self._lock:
                    self._working.pop(worker, None)
                self._workers.give_back(loan)

    def _is_admitted(self, job: _Job) -> bool:
        return not self._turn or self._turn.lane.admit(self._turn.stream, job.paper.key)

    def _may_go_on(self, job: _Job, loan: Loan) -> bool:
        job.is_long = True
        return self._is_admitted(job) and self._workers.prolong(loan)

    def _take(self, worker: Worker | None) -> _Job | None:
        """The oldest paper on a problem that this worker knows; else on one that no other knows; else the oldest."""
        with self._lock:
            if not self._waiting:
                self._threads -= 1
                return None
            own = {problem.problem_id for problem in tuple(worker.recent)} if worker else set()
            taken = {paper.problem.problem_id for paper in self._working.values()}
            taken.update(problem.problem_id for other in self._working for problem in tuple(other.recent))
            taken -= own
            problems = [job.paper.problem.problem_id for job in self._waiting]
            best = min(range(len(problems)), key=lambda at: (problems[at] not in own, problems[at] in taken))
            job = self._waiting.pop(best)
            job.worker = worker
            return job
