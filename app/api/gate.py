"""Keeps a trail from being closed under a call that another thread is making, or work that a call has left behind."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from prooftrail.engine import StoreError
from prooftrail.engine.forks import Threads, in_child

P = ParamSpec("P")
T = TypeVar("T")


class Gate:
    """Each call passes through `with gate`."""

    def __init__(self) -> None:
        self._shut = self._closed = False
        self._empty()
        in_child(self, Gate._empty)

    def _empty(self) -> None:
        self._changed = threading.Condition()
        self._inside = 0
        self._on_loops: Counter[int] = Counter()
        """How many of those inside are requests on an event loop, by its thread."""

    def __enter__(self) -> None:
        with self._changed:
            if self._shut:
                raise StoreError("the trail is closed")
            self._inside += 1

    def __exit__(self, *exception: object) -> None:
        with self._changed:
            self._inside -= 1
            self._changed.notify_all()

    @contextmanager
    def on_loop(self) -> Iterator[None]:
        """For a coroutine. If its own loop closes the trail, it can't be waited for, since it could never end."""
        loop = threading.get_ident()
        with self._changed:
            self.__enter__()
            self._on_loops[loop] += 1
        try:
            yield
        finally:
            with self._changed:
                self._on_loops[loop] -= 1
                self.__exit__()

    def threads(self, count: int, name: str) -> Executor:
        """A pool whose jobs are inside from their submission to their end."""
        return _Threads(count, name, self)

    def hold(self) -> Callable[[], None]:
        """For what a call inside leaves behind, which is taken even while closing. Gives the way out."""
        with self._changed:
            if self._closed:
                raise StoreError("the trail is closed")
            self._inside += 1
        return self.__exit__

    def each(self, items: Iterable[T]) -> Iterator[T]:
        """Inside only while an item is fetched, so that an abandoned iterator doesn't hold the gate."""
        iterator = iter(items)
        while True:
            with self:
                try:
                    item = next(iterator)
                except StopIteration:
                    return
            yield item

    def shut(self, then: Callable[[], None]) -> None:
        """Admit no more calls, and wait for those inside."""
        with self._changed:
            self._shut = True
            self._changed.wait_for(lambda: self._inside == self._on_loops[threading.get_ident()])
            self._closed = True
            then()


class _Threads(Threads):
    def __init__(self, count: int, name: str, gate: Gate) -> None:
        super().__init__(count, name)
        self._gate = gate

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        leave = self._gate.hold()
        try:
            future = super().submit(job, *args, **kwargs)
        except BaseException:
            leave()
            raise
        future.add_done_callback(lambda _: leave())
        return future
