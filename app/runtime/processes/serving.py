"""The worker's side: it answers tasks until its parent goes."""

import faulthandler
import gc
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Sequence
from itertools import islice, takewhile
from math import inf
from queue import SimpleQueue
from typing import BinaryIO, NoReturn

from prooftrail.adapters.maths import paper_budget
from prooftrail.domain.solution.checking import Checker, Solver, findings_for
from prooftrail.runtime.processes.messages import END, LONG, Task, Theorems

_GRACE_SECONDS = 30
_LIBRARIES_KEPT = 8
_SHORT_WORK = 150_000
"""A paper that takes more is long. It is counted, so that a busy machine or a cold start makes no paper long."""

Load = Callable[[Sequence[str]], Checker]
"""The checker for these theorem folders."""


def serve(load: Load, preparations: Iterable[Callable[[], object]] = ()) -> NoReturn:
    """The `preparations` save a first paper time. They are made only while it hasn't come."""
    replies = os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not be taken for a reply.
    os.dup2(2, 1)
    tasks: SimpleQueue[tuple[bytes, SimpleQueue[bytes]]] = SimpleQueue()
    threading.Thread(target=_listen, args=(tasks,), daemon=True).start()
    try:
        checkers = _Checkers(load)
        for prepare in takewhile(lambda _: tasks.empty(), preparations):
            prepare()
        while True:
            line, said = tasks.get()
            task = Task.model_validate_json(line)
            checker = checkers.of(task.theorems)
            _say(replies, checker.digest.encode() + END)
            if checker.digest == task.theorems.digest:
                _answer(checker, task, replies, said)
            _say(replies, END)
    except Exception as error:
        # The checker's caches may be half built, so this process is done. The parent reads the last line.
        print(
            "", " ".join(traceback.format_exception_only(error)[0].split())[:500], sep="\n", file=sys.stderr, flush=True
        )
    finally:
        os._exit(1)


class _Checkers:
    """One for each of the libraries that were last asked for."""

    def __init__(self, load: Load) -> None:
        # What is loaded now stays for good, so the collector need never look at it.
        gc.disable()
        plain = load(())
        gc.freeze()
        # More than the kept problems hold. Those that are dropped have few circles, so there is little to find.
        gc.set_threshold(600_000, 2, 2)
        gc.enable()
        self._load, self._kept = load, {Theorems(folders=(), digest=plain.digest): plain}

    def of(self, theorems: Theorems) -> Checker:
        """Its digest is another if the folders have changed."""
        checker = self._kept.pop(theorems, None) or self._load(theorems.folders)
        self._kept[Theorems(folders=theorems.folders, digest=checker.digest)] = checker
        if len(self._kept) > _LIBRARIES_KEPT:
            del self._kept[next(iter(self._kept))]
        return checker


def _listen(tasks: SimpleQueue[tuple[bytes, SimpleQueue[bytes]]]) -> None:
    """What is said of a task goes with it, so that a late word never reaches the next."""
    said: SimpleQueue[bytes] = SimpleQueue()
    for line in sys.stdin.buffer:
        if line in (END, LONG):
            said.put(line)
        else:
            tasks.put((line, said := SimpleQueue()))
    # The pipe closes however the parent ends.
    os._exit(0)


def _answer(checker: Checker, task: Task, replies: BinaryIO, said: SimpleQueue[bytes]) -> None:
    # An orphan that is stuck in C code can't notice the closed pipe, but this watchdog needs no interpreter lock.
    faulthandler.dump_traceback_later(task.seconds * (len(task.paper.steps) + 2) + _GRACE_SECONDS, exit=True)
    if task.solve:
        assert isinstance(checker, Solver)
        _say(replies, checker.solve(task.paper.problem).model_dump_json().encode() + END)
    else:
        short_until: float = paper_budget.done() + _SHORT_WORK
        for n, finding in enumerate(islice(findings_for(checker, task.paper, task.overran), task.findings)):
            _say(replies, finding.model_dump_json().encode() + END)
            if not said.empty():
                break
            if n < len(task.paper.steps) and paper_budget.done() > short_until:
                _say(replies, LONG)
                if said.get() == END:
                    break
                short_until = inf
    faulthandler.cancel_dump_traceback_later()


def _say(replies: BinaryIO, line: bytes) -> None:
    replies.write(line)
    replies.flush()
