"""Signs checkpoints at intervals, on a thread of a server or a worker."""

import logging
import os
import threading
from collections.abc import Callable

from prooftrail.engine.checkpoints.notes import Unproven
from prooftrail.errors import InputError
from prooftrail.history.checkpoints import Signer
from prooftrail.runtime.runner import Runtime

_logger = logging.getLogger("prooftrail.checkpoints")
_GOODBYE_SECONDS = 5


def _log(why: str) -> None:
    _logger.error("no checkpoint was written: %s", why)


class Checkpointing:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._lock, self._closing = runtime, threading.Lock(), threading.Event()
        self._thread: threading.Thread | None = None
        self._signer: Signer | None = None
        self._busy = threading.Lock()

    def start(self, complain: Callable[[str], None] = _log) -> None:
        """If the settings name a key. A failure is told to `complain`, and the next interval tries again."""
        with self._lock:
            if self._runtime.config.checkpoints.key and not self._thread:
                if hasattr(os, "register_at_fork"):
                    # `gunicorn --preload` forks just now, and its children would inherit the locks of a read under way.
                    free = self._busy.release
                    os.register_at_fork(before=self._busy.acquire, after_in_parent=free, after_in_child=free)
                self._thread = threading.Thread(None, self._run, "prooftrail-checkpoints", [complain], daemon=True)
                self._thread.start()

    def close(self) -> None:
        """Signs a last one, but doesn't wait long for a lost database."""
        if self._thread and not self._closing.is_set():
            self._closing.set()
            self._thread.join(_GOODBYE_SECONDS)

    def _run(self, complain: Callable[[str], None]) -> None:
        self._sign(complain)
        while not self._closing.wait(self._runtime.config.checkpoints.interval_seconds):
            self._sign(complain)
        self._sign(complain)

    def _sign(self, complain: Callable[[str], None]) -> None:
        try:
            with self._busy:
                self._signer = self._signer or Signer(self._runtime)
                self._signer.sign_additions()
        except (InputError, Unproven) as error:
            complain(str(error))
        except Exception as error:
            # Others' messages can quote a URL or a student's work.
            complain(type(error).__name__)
