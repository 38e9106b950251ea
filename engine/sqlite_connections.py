"""A SQLite file's connections, and waiting for its lock."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from prooftrail.engine.forks import Lock
from prooftrail.engine.sql_store import LOCK_SECONDS
from prooftrail.engine.sqlite_faults import explained, waits_for_itself
from prooftrail.engine.sqlite_users import USERS

_GLANCE_SECONDS = 1
_IDLE = 5


class Connections:
    """Not `eventsourcing`'s pool, whose connections compile each statement anew: that was half of an append.

    One in use is closed when it is returned: closed under another thread's statement, it would crash the process.
    """

    def __init__(self, path: Path) -> None:
        # As a URI, so that a file's name is never read as options.
        self.path, self.uri = path, path.as_uri()
        self._idle: list[sqlite3.Connection] = []
        self._lock, self._writer = Lock(), threading.Lock()
        self._closed = False
        USERS.pools.add(self)

    def execute(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        """In a transaction of its own."""
        with USERS.using(self.uri):
            connection = self._take()
            try:
                return self.patiently(connection, statement, values)
            finally:
                self._give_back(connection)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[sqlite3.Connection]:
        with USERS.using(self.uri):
            # Our own threads queue here, where SQLite would have them poll.
            if write and not self._writer.acquire(timeout=LOCK_SECONDS):
                raise sqlite3.OperationalError(f"another thread kept the lock for {LOCK_SECONDS} s")
            try:
                connection = self._take()
                try:
                    self.begin(connection, write=write)
                    yield connection
                    self.patiently(connection, "COMMIT")
                finally:
                    self._give_back(connection)
            finally:
                if write:
                    self._writer.release()

    @contextmanager
    def own(self) -> Iterator[sqlite3.Connection]:
        """One that nobody else will use. Closing it rolls back whatever was not committed."""
        with USERS.using(self.uri), closing(self._connect()) as connection:
            yield connection

    def begin(self, connection: sqlite3.Connection, *, write: bool) -> None:
        if write:
            self.patiently(connection, "BEGIN IMMEDIATE")
        else:
            connection.execute("BEGIN")
            # SQLite takes its snapshot at the first read.
            self.patiently(connection, "SELECT 1 FROM sqlite_master LIMIT 1")

    def patiently(self, connection: sqlite3.Connection, statement: str, values: Sequence[object] = ()) -> list[Any]:
        """Waits for the lock a little at a time, to see in between whether waiting can help."""
        deadline = time.monotonic() + LOCK_SECONDS
        while True:
            try:
                return connection.execute(statement, values).fetchall()
            except sqlite3.OperationalError as error:
                if "locked" not in str(error) or time.monotonic() > deadline or self._waits_for_itself():
                    raise
            time.sleep(0.02)

    def explained(self, error: Exception) -> str:
        return explained(error, self.path, LOCK_SECONDS)

    def disconnect(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def close(self) -> None:
        self._closed = True
        self.disconnect()

    def _waits_for_itself(self) -> bool:
        # Our own threads, which do let go, count as users before and after they hold the lock.
        return USERS.count(self.uri) <= 1 and waits_for_itself(self.path) and USERS.count(self.uri) <= 1

    def _take(self) -> sqlite3.Connection:
        with self._lock:
            if self._closed:
                raise sqlite3.ProgrammingError("the log is closed")
            # The latest, whose cache of pages is the likeliest to be good.
            return self._idle.pop() if self._idle else self._connect()

    def _give_back(self, connection: sqlite3.Connection) -> None:
        connection.rollback()
        with self._lock:
            if self._closed or len(self._idle) >= _IDLE:
                connection.close()
            else:
                self._idle.append(connection)

    def _connect(self) -> sqlite3.Connection:
        glance = min(_GLANCE_SECONDS, LOCK_SECONDS)
        return sqlite3.connect(self.uri, glance, uri=True, isolation_level=None, check_same_thread=False)
