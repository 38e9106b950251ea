"""Grades what was handed in to an assignment, after the request that brought it is answered."""

import logging
from collections.abc import Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from prooftrail.engine import VersionConflict
from prooftrail.engine.forks import Lock, in_child
from prooftrail.errors import InputError
from prooftrail.workflows.assignment.assigning import Assigning, Work

_logger = logging.getLogger("prooftrail.web.desk")


class Progress(NamedTuple):
    pupils: int
    """How many are being graded, or wait to be."""
    failure: str | None


class Intake:
    """It can't be left to the queue's workers: a part's paper is made only once the parts before it are graded."""

    def __init__(self, assigning: Assigning, thread: Executor) -> None:
        self._assigning = assigning
        self._thread = thread
        self._lock = Lock()
        self._waiting: dict[str, set[str]] = {}
        self._failures: dict[str, str] = {}
        in_child(self, lambda intake: intake._waiting.clear())

    def start(self, name: str, works: Sequence[Work], *, actor: str, replace: bool) -> None:
        """Whatever is refused is refused at once, with nothing stored."""
        ids = {work.pupil.id for work in works}
        with self._lock:
            waiting = self._waiting.setdefault(name, set())
            if busy := next((work for work in works if work.pupil.id in waiting), None):
                raise InputError(f"the earlier work of {busy.pupil.name} is still being graded; try again shortly")
            waiting |= ids
        try:
            self._assigning.admit(name, works, actor=actor, replace=replace)
            self._failures.pop(name, None)
            self._thread.submit(self._grade, name, works, actor, replace)
        except BaseException:
            self._release(name, works)
            raise

    def progress(self, name: str) -> Progress:
        with self._lock:
            return Progress(len(self._waiting.get(name, ())), self._failures.get(name))

    def advance(self, name: str, state: str, *, actor: str) -> None:
        """Until an upload is graded, a pupil would be told that they handed in nothing for its later parts."""
        if state == "released" and self.progress(name).pupils:
            raise InputError("work is still being graded; release the marks when that is done")
        self._assigning.advance(name, state, actor=actor)

    def _grade(self, name: str, works: Sequence[Work], actor: str, replace: bool) -> None:
        try:
            self._assigning.hand_in(name, works, actor=actor, replace=replace)
        except (InputError, VersionConflict) as error:
            self._failures[name] = str(error)
        except Exception:
            _logger.exception("grading the work handed in to an assignment stopped")
            self._failures[name] = "the server's log has the cause"
        finally:
            self._release(name, works)

    def _release(self, name: str, works: Sequence[Work]) -> None:
        with self._lock:
            self._waiting[name] -= {work.pupil.id for work in works}
