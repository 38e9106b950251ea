"""Starts a worker's process. It imports little, so that a command can start one before it has loaded the rest."""

import atexit
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from typing import IO, NamedTuple

CHECKER = "prooftrail.runtime.processes.geometry"
# The matrices are tiny, so more threads only fight the other workers for cores.
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class Launched(NamedTuple):
    process: subprocess.Popen[bytes]
    errors: IO[bytes]


_early: dict[str, Launched] = {}


def launch(module: str) -> Launched:
    if early := _early.pop(module, None):
        return early
    # It imports what we would, and nothing from the folder of papers that we may be standing in.
    path = os.pathsep.join(filter(None, map(str, sys.path)))
    errors = tempfile.TemporaryFile()  # noqa: SIM115 (its `Worker` closes it)
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        env={**os.environ, **dict.fromkeys(_ONE_THREAD, "1"), "PYTHONPATH": path},
        # Ctrl-C is for the parent alone: a worker that died of it would look like a step that crashed.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    return Launched(process, errors)


def launch_early(module: str) -> None:
    """The next `launch` takes it. If it can't start, that tries again and the paper records why."""
    with suppress(OSError):
        _early[module] = launch(module)
        atexit.register(_end_unused, module)


def _end_unused(module: str) -> None:
    if early := _early.pop(module, None):
        with early.errors, early.process:
            early.process.kill()
