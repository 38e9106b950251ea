"""A store in one SQLite file."""

import json
import os
import sqlite3
import sys
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import Any

from eventsourcing.persistence import PersistenceError
from eventsourcing.sqlite import (
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)

from prooftrail.engine.catalogue import Entry
from prooftrail.engine.catalogue_sql import COUNTS, RECOUNT, SQLITE
from prooftrail.engine.chain import Record
from prooftrail.engine.errors import StoreError
from prooftrail.engine.flags import NO_FLAGS, Flags
from prooftrail.engine.forks import Lock
from prooftrail.engine.sql_store import LOCK_SECONDS, SCHEMA, Execute, SQLStore, Tables
from prooftrail.engine.sqlite_faults import explained, waits_for_itself
from prooftrail.engine.sqlite_users import USERS
from prooftrail.engine.store import as_bytes

_TRANSACTION_CACHE_KB = 32_000
_READERS_SECONDS = 5
_GLANCE_SECONDS = 1
_SCHEMA = (
    *SCHEMA,
    "CREATE TABLE prooftrail_positions (follower TEXT PRIMARY KEY, position INTEGER NOT NULL, balance BIGINT)",
    "CREATE TABLE prooftrail_catalogue (number INTEGER PRIMARY KEY, kind TEXT, collection TEXT, id TEXT, state TEXT,"
    " version INTEGER, updated TEXT, paused TEXT, waiting INTEGER, summary TEXT, UNIQUE (id, collection, kind))",
    "CREATE INDEX prooftrail_catalogue_state ON prooftrail_catalogue (kind, state)",
)
_HAS_FORMAT = "SELECT 1 FROM sqlite_master WHERE name='prooftrail_format'"
_HAS_COUNTS = SQLITE.has_counts
_SELECT_STREAM = (
    "SELECT originator_version, topic, state FROM prooftrail_events"
    " WHERE originator_id=? AND originator_version>? AND originator_version<=? ORDER BY originator_version"
)
_SELECT_ABSENT = (
    "SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM prooftrail_events WHERE originator_id=value)"
)


class _Datastore(SQLiteDatastore):
    """Closes when its last user is done: a connection closed under another thread's statement crashes the process."""

    def __init__(self, path: Path) -> None:
        # As a URI, so that a file's name is never read as options.
        self.path, self.uri = path, path.as_uri()
        self._lock = Lock()
        self._users = 0
        self._closed = False
        super().__init__(self.uri, lock_timeout=LOCK_SECONDS, pool_timeout=LOCK_SECONDS, originator_id_type="text")
        USERS.pools.add(self)

    def disconnect(self) -> None:
        if not self._closed:
            self.pool.close()
            self.pool = SQLiteConnectionPool(db_name=self.uri, lock_timeout=LOCK_SECONDS, pool_timeout=LOCK_SECONDS)

    @contextmanager
    def transaction(self, *, commit: bool) -> Iterator[SQLiteCursor]:
        if not commit:
            with super().transaction(commit=False) as cursor:
                yield cursor
            return
        with self.get_connection(commit=True) as connection, (cursor := connection.cursor()):
            try:
                self.begin_writing(cursor.execute)
                yield cursor
                connection.commit()
            finally:
                connection.rollback()

    def begin_writing(self, execute: Callable[[str], object]) -> None:
        """Waits for the lock a little at a time, to see in between whether waiting can help."""
        deadline = time.monotonic() + LOCK_SECONDS
        execute(f"PRAGMA busy_timeout={min(_GLANCE_SECONDS, LOCK_SECONDS) * 1000:.0f}")
        try:
            while True:
                try:
                    execute("BEGIN IMMEDIATE")
                    return
                except sqlite3.OperationalError as error:
                    self.wait_or_raise(error, deadline)
        finally:
            execute(f"PRAGMA busy_timeout={LOCK_SECONDS * 1000:.0f}")

    def wait_or_raise(self, error: sqlite3.OperationalError, deadline: float) -> None:
        if "locked" not in str(error) or time.monotonic() > deadline:
            raise error
        # Our own threads, which do let go, count as users before and after they hold the lock.
        if USERS.count(self.uri) <= 1 and waits_for_itself(self.path) and USERS.count(self.uri) <= 1:
            raise error
        time.sleep(0.02)

    @contextmanager
    def get_connection(self, *, commit: bool) -> Iterator[SQLiteConnection]:
        with USERS.using(self.uri):
            with self._lock:
                if self._closed:
                    raise PersistenceError("the log is closed")
                self._users += 1
            try:
                connection = self.pool.get_connection(is_writer=commit)
                try:
                    yield connection
                finally:
                    self.pool.put_connection(connection)
            finally:
                with self._lock:
                    self._users -= 1
                    if self._closed and not self._users:
                        self.pool.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if not self._users:
                self.pool.close()


class SQLiteStore(SQLStore):
    _DIALECT = SQLITE
    _FAILURES = (PersistenceError, sqlite3.Error)
    _CONFLICTS = (sqlite3.IntegrityError,)

    def __init__(self, path: Path, flags: Flags = NO_FLAGS) -> None:
        self._datastore = _Datastore(Path(os.path.realpath(path)))
        self._uri = self._datastore.uri
        recorder = SQLiteApplicationRecorder(self._datastore, "prooftrail_events")
        super().__init__(recorder, str(path), flags)
        try:
            with self._errors():
                self._connect()
                self._create([*recorder.create_table_statements, *_SCHEMA, *SQLITE.additions(flags)])
                self._add_indexes()
        except StoreError:
            self.close()
            raise

    def read(self, stream: str, after: int = 0, until: int | None = None) -> list[Record]:
        # The recorder's read takes three times as long, with its transaction and its object for each row.
        with self._errors(), self._datastore.get_connection(commit=False) as connection:
            cursor = connection.cursor()
            cursor.execute(_SELECT_STREAM, (stream, after, sys.maxsize if until is None else until))
            return [Record(stream, version, name, as_bytes(body)) for version, name, body in cursor.fetchall()]

    def absent(self, streams: Collection[str]) -> set[str]:
        return {stream for (stream,) in self._execute(_SELECT_ABSENT, json.dumps(list(streams)))}

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[Tables]:
        # Closing the connection rolls back whatever was not committed.
        with self._errors(), self._own_connection() as connection:
            connection.execute(f"PRAGMA cache_size=-{_TRANSACTION_CACHE_KB}")
            # One row of invalid text must not hide the rest from an audit. Its hash gives it away.
            connection.text_factory = methodcaller("decode", errors="replace")
            if write:
                self._datastore.begin_writing(connection.execute)
            else:
                connection.execute("BEGIN")
            # SQLite takes its snapshot at the first read.
            connection.execute(_HAS_FORMAT).fetchall()
            yield self._tables(_on(connection))
            if write:
                connection.commit()

    def scrub(self) -> bool:
        # Not `secure_delete`, which leaves the copies that earlier updates made in free space.
        with self._errors(), self._own_connection() as connection:
            connection.execute("VACUUM")
            connection.execute(f"PRAGMA busy_timeout={_READERS_SECONDS * 1000}")
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

    def close(self) -> None:
        self._datastore.close()

    def _insert(self, records: Sequence[Record], entries: Sequence[Entry], followed: Sequence[Record]) -> None:
        with self._datastore.transaction(commit=True) as cursor:
            for statement, rows in self._tables().inserts(records, entries):
                cursor.executemany(statement, rows)

            def execute(statement: str, *values: object) -> list[Any]:
                cursor.execute(statement, values)
                return list(cursor.fetchall())

            self._tables(execute).require(followed)

    def _counting(self) -> str:
        return COUNTS if self._execute(_HAS_COUNTS) else RECOUNT

    def _explained(self, error: Exception) -> str:
        return explained(error, self._datastore.path, LOCK_SECONDS)

    def _execute(self, statement: str, *values: object, commit: bool = False) -> list[Any]:
        with self._errors(), self._datastore.transaction(commit=commit) as cursor:
            cursor.execute(statement, values)
            return list(cursor.fetchall())

    def _add_indexes(self) -> None:
        if self._execute(_HAS_COUNTS):
            return
        # They only add speed, so a file that is read-only, full or busy is left as it is, and can still be read.
        with suppress(sqlite3.DatabaseError), self._own_connection() as connection:
            connection.execute("PRAGMA busy_timeout=0")
            connection.execute("BEGIN IMMEDIATE")
            if not connection.execute(_HAS_COUNTS).fetchall():
                for statement in SQLITE.additions(self.flags.usual):
                    connection.execute(statement)
                connection.commit()

    @contextmanager
    def _own_connection(self) -> Iterator[sqlite3.Connection]:
        connect = partial(sqlite3.connect, uri=True, isolation_level=None, check_same_thread=False)
        with USERS.using(self._uri), closing(connect(self._uri, timeout=LOCK_SECONDS)) as connection:
            yield connection

    def _refuse_other_formats(self) -> None:
        # Not through the pool, whose connections change the file's journal mode.
        with self._own_connection() as connection:
            if connection.execute(_HAS_FORMAT).fetchall():
                self._check_format(_on(connection))

    def _connect(self) -> None:
        # The first connection switches the file to WAL, and SQLite doesn't wait for the lock that this takes.
        deadline = time.monotonic() + LOCK_SECONDS
        while True:
            try:
                self._refuse_other_formats()
                with self._datastore.get_connection(commit=False):
                    return
            except sqlite3.OperationalError as error:
                self._datastore.wait_or_raise(error, deadline)

    def _create(self, schema: Sequence[str]) -> None:
        if not self._execute(_HAS_FORMAT):
            with self._datastore.get_connection(commit=True) as connection:
                cursor = connection.cursor()
                # Look again under the write lock: processes may start together on an empty file.
                self._datastore.begin_writing(cursor.execute)
                cursor.execute(_HAS_FORMAT)
                if not cursor.fetchall():
                    for statement in schema:
                        cursor.execute(statement)
                connection.commit()
            self._refuse_other_formats()


def _on(connection: sqlite3.Connection) -> Execute:
    return lambda statement, *values: connection.execute(statement, values).fetchall()
