"""The worker's side: it answers tasks until its parent goes."""

import faulthandler
import gc
import os
import sys
import threading
import traceback
from collections.abc import Callable
from itertools import islice
from queue import SimpleQueue
from typing import BinaryIO, NoReturn

from prooftrail.domain.solution.checking import Checker, Solver, findings_for
from prooftrail.runtime.processes.messages import END, Task

_GRACE_SECONDS = 30


def serve(load: Callable[[], Checker]) -> NoReturn:
    replies = os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not be taken for a reply.
    os.dup2(2, 1)
    tasks: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(tasks,), daemon=True).start()
    try:
        checker = _load(load)
        _say(replies, checker.digest.encode() + END)
        while True:
            _answer(checker, Task.model_validate_json(tasks.get()), replies)
    except Exception as error:
        # The checker's caches may be half built, so this process is done. The parent reads the last line.
        print(
            "", " ".join(traceback.format_exception_only(error)[0].split())[:500], sep="\n", file=sys.stderr, flush=True
        )
    finally:
        os._exit(1)


def _load(load: Callable[[], Checker]) -> Checker:
    # What is loaded now stays for good, so the collector need never look at it.
    gc.disable()
    checker = load()
    gc.freeze()
    gc.set_threshold(20_000, 5, 5)
    gc.enable()
    return checker


def _listen(tasks: SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        tasks.put(line)
    # The pipe closes however the parent ends.
    os._exit(0)


def _answer(checker: Checker, task: Task, replies: BinaryIO) -> None:
    # An orphan that is stuck in C code can't notice the closed pipe, but this watchdog needs no interpreter lock.
    faulthandler.dump_traceback_later(task.seconds * (len(task.paper.steps) + 2) + _GRACE_SECONDS, exit=True)
    if task.solve:
        assert isinstance(checker, Solver)
        _say(replies, checker.solve(task.paper.problem).model_dump_json().encode() + END)
    else:
        for finding in islice(findings_for(checker, task.paper, task.overran), task.findings):
            _say(replies, finding.model_dump_json().encode() + END)
    faulthandler.cancel_dump_traceback_later()
    _say(replies, END)


def _say(replies: BinaryIO, line: bytes) -> None:
    replies.write(line)
    replies.flush()
