"""The parent's handle on one worker process."""

import os
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

from prooftrail.domain.solution.submission import Problem
from prooftrail.engine.effects import Fault
from prooftrail.runtime.processes.messages import END, Task

_START_SECONDS = 300
_PROBLEMS_KEPT = 8
# The matrices are tiny, so more threads only fight the other workers for cores.
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class Stopped(Exception):
    """The worker is gone, after `found` findings. `crash` is None if it was killed for overrunning."""

    def __init__(self, found: int, crash: str | None) -> None:
        super().__init__(crash or "it took longer than geometry.step_timeout")
        self.found, self.crash = found, crash


class Worker:
    """One thread at a time may `ask`. Any may `kill`."""

    def __init__(self, command: Sequence[str]) -> None:
        """`command` is a module and its arguments."""
        self.recent: deque[Problem] = deque(maxlen=_PROBLEMS_KEPT)
        """The problems that its checker is likely to have cached."""
        self._digest: str | None = None
        self._lines: SimpleQueue[bytes | str] = SimpleQueue()
        # It imports what we would, and nothing from the folder of papers that we may be standing in.
        path = os.pathsep.join(filter(None, map(str, sys.path)))
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (`_listen` closes it)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env={**os.environ, **dict.fromkeys(_ONE_THREAD, "1"), "PYTHONPATH": path},
            # Ctrl-C is for the parent alone: a worker that died of it would look like a step that crashed.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._listen, name="prooftrail-listener", daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, task: Task, digest: str) -> list[bytes]:
        """The findings, as JSON."""
        if self._started() != digest:
            self.kill()
            raise Fault("the theorem library changed while papers were being graded")
        if task.paper.problem in self.recent:
            self.recent.remove(task.paper.problem)
        self.recent.append(task.paper.problem)
        assert self._process.stdin
        # If the pipe is closed, the listener says why.
        with suppress(OSError, ValueError):
            self._process.stdin.write(task.model_dump_json().encode() + END)
            self._process.stdin.flush()
        lines: list[bytes] = []
        while (line := self._next(task.seconds, len(lines))) != END:
            lines.append(line)
        return lines

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def _started(self) -> str:
        if self._digest is None:
            try:
                self._digest = self._next(_START_SECONDS, 0).decode().strip()
            except Stopped as stop:
                raise Fault(f"the checker didn't start: {stop.crash or 'it took too long'}") from None
        return self._digest

    def _next(self, seconds: float, found: int) -> bytes:
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            self.kill()
            raise Stopped(found, None) from None
        if isinstance(line, str):
            raise Stopped(found, line)
        return line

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
