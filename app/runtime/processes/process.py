"""The parent's handle on one worker process."""

import os
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from queue import Empty, SimpleQueue

from prooftrail.domain.solution.commands import CheckSolution
from prooftrail.domain.solution.submission import Problem
from prooftrail.engine.effects import Fault
from prooftrail.runtime.processes.launching import launch
from prooftrail.runtime.processes.messages import END, LONG, Task

_START_SECONDS = 300
_SHORT_SECONDS = 20
"""A paper is long after this, even if its worker hasn't said so. That decides only when it is checked."""
_STOPPING_SECONDS = 3
_PROBLEMS_KEPT = 16
_LINES_KEPT = 600

_ours: "weakref.WeakSet[Worker]" = weakref.WeakSet()
"""Those that this process started, and not one that it was forked from."""
_starting = threading.Lock()
"""Held across a fork, so that a child inherits no pipe that it doesn't know of."""


class Interrupted(Exception):
    """The task was dropped, to make way for others."""


class Stopped(Exception):
    """The worker is gone, after `found` findings. `crash` is None if it was killed for overrunning."""

    def __init__(self, found: int, crash: str | None) -> None:
        super().__init__(crash or "it took longer than geometry.step_timeout")
        self.found, self.crash = found, crash


class Worker:
    """One thread at a time may `ask`. Any may `kill`."""

    def __init__(self, module: str) -> None:
        self.recent: deque[Problem] = deque(maxlen=_PROBLEMS_KEPT)
        """The problems that its checker is likely to have cached."""
        self._openings: dict[int, None] = {}
        """A hash for each run of first lines that it is likely to have kept the marks of, the latest last."""
        self._lines: SimpleQueue[bytes | str] = SimpleQueue()
        with _starting:
            self._process, self._errors = launch(module)
            _ours.add(self)
        threading.Thread(target=self._listen, name="prooftrail-listener", daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def knows(self, paper: CheckSolution) -> int:
        """0 if the problem is new to it. Otherwise 1, and 1 more for each of the first lines that it has seen."""
        return paper.problem in self.recent and 1 + sum(each in self._openings for each in _openings(paper))

    def _note(self, paper: CheckSolution) -> None:
        if paper.problem in self.recent:
            self.recent.remove(paper.problem)
        self.recent.append(paper.problem)
        for each in _openings(paper):
            self._openings[each] = self._openings.pop(each, None)
        while len(self._openings) > _LINES_KEPT:
            del self._openings[next(iter(self._openings))]

    def ask(self, task: Task, may_go_on: Callable[[], bool] | None = None) -> list[bytes]:
        """The findings, as JSON. If the paper turns out long and `may_go_on` says no, they are `Interrupted`."""
        self._tell(task.model_dump_json().encode() + END)
        self._check_theorems(task)
        self._note(task.paper)
        lines: list[bytes] = []
        since = time.monotonic()
        short_until = since + _SHORT_SECONDS
        while True:
            until = min(since + task.seconds, short_until) if may_go_on else since + task.seconds
            line = self._next(until, len(lines))
            if line == END:
                return lines
            if line == LONG:
                if may_go_on and not may_go_on():
                    self._interrupt()
                    raise Interrupted
                may_go_on = None
                self._tell(LONG)
            elif line:
                lines.append(line)
                since = time.monotonic()
            elif not may_go_on or until < short_until:
                self.kill()
                raise Stopped(len(lines), None)
            elif may_go_on():
                may_go_on = None
            else:
                self._interrupt()
                raise Interrupted

    def kill(self) -> None:
        if self in _ours:
            self._process.kill()
            self._process.wait()

    def _tell(self, line: bytes) -> None:
        assert self._process.stdin
        # If the pipe is closed, the listener says why.
        with suppress(OSError, ValueError):
            self._process.stdin.write(line)
            self._process.stdin.flush()

    def _check_theorems(self, task: Task) -> None:
        until = time.monotonic() + _START_SECONDS
        try:
            digest = self._next(until, 0)
        except Stopped as stop:
            raise Fault(f"the checker didn't start: {stop}") from None
        if digest is None:
            self.kill()
            raise Fault("the checker didn't start: it took too long")
        if digest.decode().strip() != task.theorems.digest:
            self._interrupt()
            raise Fault("the theorem library changed while papers were being graded")

    def _interrupt(self) -> None:
        """It stays warm if it soon comes to the end of a step."""
        self._tell(END)
        until = time.monotonic() + _STOPPING_SECONDS
        with suppress(Stopped):
            while line := self._next(until, 0):
                if line == END:
                    return
        self.kill()

    def _next(self, until: float, found: int) -> bytes | None:
        try:
            line = self._lines.get(timeout=max(0, until - time.monotonic()))
        except Empty:
            return None
        if isinstance(line, str):
            raise Stopped(found, line)
        return line

    def _disown(self) -> None:
        """In a forked child. While it held the pipe open, the worker would outlive its parent."""
        with open(os.devnull, "r+b") as nothing:
            for pipe in (self._process.stdin, self._process.stdout):
                # Closing it would wait for a lock that one of the parent's threads holds.
                with suppress(ValueError, OSError):
                    os.dup2(nothing.fileno(), pipe.fileno() if pipe else -1, inheritable=False)

    def _listen(self) -> None:
        """Queues each reply, and at last, as text, why there are no more."""
        assert self._process.stdin
        assert self._process.stdout
        with self._process.stdout as replies, self._errors as errors:
            for line in replies:
                if line.endswith(END):
                    self._lines.put(line)
            status = self._process.wait()
            errors.seek(max(0, errors.seek(0, os.SEEK_END) - 2000))
            said = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
        with suppress(OSError):
            self._process.stdin.close()
        self._lines.put(said if said and status == 1 else f"its process ended with status {status}")


def _openings(paper: CheckSolution) -> list[int]:
    start = hash(paper.problem.problem_id)
    return list(accumulate(paper.steps, lambda before, step: hash((before, step)), initial=start))[1:]


def _in_child() -> None:
    for worker in _ours:
        worker._disown()
    _ours.clear()
    _starting.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_starting.acquire, after_in_parent=_starting.release, after_in_child=_in_child)
