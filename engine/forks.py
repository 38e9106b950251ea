"""A forked child has its parent's locks, pools and sockets, but none of the threads that served them."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

T = TypeVar("T")

_renewals: WeakKeyDictionary[Any, Callable[[Any], None]] = WeakKeyDictionary()
_inherited: list[object] = []


def in_child(owner: T, renew: Callable[[T], None]) -> None:
    """Calls `renew(owner)` in each child forked while the owner lives. It must not wait, or start a thread."""
    _renewals[owner] = renew


def abandon(thing: object) -> None:
    """Keeps what is the parent's from being collected, which could close it or wait for its threads."""
    _inherited.append(thing)


class Lock:
    """Admits `places` threads at a time. In a child it is free, whoever held it at the fork."""

    def __init__(self, places: int = 1) -> None:
        self._places = places
        self._renew()
        in_child(self, Lock._renew)

    def acquire(self, blocking: bool = True) -> bool:
        return self._lock.acquire(blocking)

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *exception: object) -> None:
        self._lock.release()

    def _renew(self) -> None:
        self._lock = threading.Lock() if self._places == 1 else threading.Semaphore(self._places)


class Threads(ThreadPoolExecutor):
    """In a child it starts threads of its own, and leaves what was queued to the parent."""

    def __init__(self, most: int, name: str) -> None:
        super().__init__(most, name)
        self._given, self._is_shut = (most, name), False
        in_child(self, Threads._renew)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._is_shut = True
        super().shutdown(wait, cancel_futures=cancel_futures)

    def _renew(self) -> None:
        super().__init__(*self._given)
        if self._is_shut:
            self.shutdown()


def _renew_all() -> None:
    for owner, renew in list(_renewals.items()):
        renew(owner)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_all)
