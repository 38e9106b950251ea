"""Who in this process is using which SQLite file, so that no connection is carried across a fork.

SQLite keeps one record of a file's locks for the whole process. A child inherits the record but not the locks, so even
its new connections would take none, and the parent could delete the journal that the child was writing to.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol
from weakref import WeakSet

from prooftrail.engine.errors import StoreError

_FORK_WAIT_SECONDS = 5


class Pool(Protocol):
    uri: str

    def disconnect(self) -> None:
        """Closes its connections, none of which is in use. It makes new ones when asked."""


class _Users:
    def __init__(self) -> None:
        self.pools: WeakSet[Pool] = WeakSet()
        self._changed = threading.Condition()
        self._inside: list[tuple[str, int]] = []
        self._forking: set[int] = set()
        self._busy: set[str] = set()
        """The files that were still in use at the last fork."""
        self._carried: set[str] = set()
        """Those that were so when this process was forked."""

    @contextmanager
    def using(self, uri: str) -> Iterator[None]:
        user = uri, threading.get_ident()
        with self._changed:
            if uri in self._carried:
                raise StoreError(
                    f"{uri}: this process was forked while its parent was in a transaction, such as an export,"
                    " so SQLite can't lock the file here. Fork before such work, or after it"
                )
            # One who is inside already must be let finish, since the fork waits for them.
            while self._forking and all(thread != user[1] for _, thread in self._inside):
                self._changed.wait()
            self._inside.append(user)
        try:
            yield
        finally:
            with self._changed:
                self._inside.remove(user)
                if self._forking:
                    self._changed.notify_all()

    def count(self, uri: str) -> int:
        with self._changed:
            return sum(each == uri for each, _ in self._inside)

    def before_fork(self) -> None:
        me = threading.get_ident()
        with self._changed:
            self._forking.add(me)
            self._changed.wait_for(lambda: all(thread == me for _, thread in self._inside), _FORK_WAIT_SECONDS)
            busy = {uri for uri, _ in self._inside}
            for pool in list(self.pools):
                if pool.uri not in busy:
                    pool.disconnect()
            self._busy = busy

    def in_parent(self) -> None:
        with self._changed:
            self._forking.discard(threading.get_ident())
            self._changed.notify_all()

    def in_child(self) -> None:
        self._changed, self._forking = threading.Condition(), set()
        self._carried |= self._busy
        self._inside = [user for user in self._inside if user[1] == threading.get_ident()]


USERS = _Users()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=USERS.before_fork, after_in_parent=USERS.in_parent, after_in_child=USERS.in_child)
