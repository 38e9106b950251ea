"""Keeps a trail from being closed under a call that another thread is making."""

import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from prooftrail.engine import StoreError

T = TypeVar("T")


class Gate:
    """Each call passes through `with gate`."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._inside = 0
        self._shut = False

    def __enter__(self) -> None:
        with self._changed:
            if self._shut:
                raise StoreError("the trail is closed")
            self._inside += 1

    def __exit__(self, *exception: object) -> None:
        with self._changed:
            self._inside -= 1
            self._changed.notify_all()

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
            self._changed.wait_for(lambda: not self._inside)
            then()
