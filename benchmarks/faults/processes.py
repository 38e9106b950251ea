"""The processes of a run. Each leads its own group, so that a signal reaches nothing that the run didn't start."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

PATIENCE = 600
"""The most seconds that any one wait may take. A large run raises it."""
ROOT = Path(__file__).parents[2]
PROOFTRAIL = Path(sys.executable).with_name("prooftrail")


class Miss(Exception):
    """Something that was promised didn't hold."""


def require(condition, otherwise):
    if not condition:
        raise Miss(otherwise)


def wait_for(condition, what, every=0.02):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        require(time.monotonic() < deadline, f"waited {PATIENCE} s for {what}")
        time.sleep(every)
    return found


class Process:
    def __init__(self, command, environment, stem):
        self.name, self.out, self.err = stem.name, stem.with_suffix(".out"), stem.with_suffix(".err")
        with self.out.open("wb") as out, self.err.open("wb") as err:
            self._child = subprocess.Popen(
                list(map(str, command)),
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                env=environment,
                cwd=stem.parent,
                # Not a session: Linux shares the CPU out by session, which would undo `nice`.
                process_group=0,
            )

    @property
    def running(self):
        return self._child.poll() is None

    def signal(self, number):
        self._child.send_signal(number)

    def kill(self):
        """Whether it was SIGKILL that ended it. Its children are left to notice, as after a real crash."""
        self._child.kill()
        return self._child.wait() == -signal.SIGKILL

    def finish(self, status=0):
        wait_for(lambda: not self.running, f"{self.name} to end")
        ended = self._child.returncode
        require(ended == status, f"{self.name} exited with {ended}: {self.err.read_text(errors='replace')[-1500:]}")
        return self

    def printed(self):
        return list(self.lines())

    def lines(self):
        """Its whole lines of JSON: a kill may cut the last one short."""
        with self.out.open("rb") as out:
            yield from (json.loads(line) for line in out if line.endswith(b"\n"))

    def end(self):
        # Once the leader is reaped, its id may become a stranger's.
        if self._child.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._child.pid, signal.SIGKILL)
            self._child.wait()


class Stage:
    """Starts processes in a folder, with none of the caller's settings, keys or proxies."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []
        kept = {name: os.environ[name] for name in ("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH") if name in os.environ}
        self._environment = {**kept, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "OPENBLAS_NUM_THREADS": "1"}

    def start(self, name, *command, **environment):
        stem = self.folder / f"{name}-{len(self.processes)}"
        self.processes.append(Process(command, self._environment | environment, stem))
        return self.processes[-1]

    def prooftrail(self, db, command, *arguments, model=None):
        environment = model.environment if model else {}
        return self.start(command, PROOFTRAIL, command, *arguments, "--db", db, **environment)


@contextmanager
def staged(folder):
    folder.mkdir()
    stage = Stage(folder)
    try:
        yield stage
    finally:
        for process in stage.processes:
            process.end()
