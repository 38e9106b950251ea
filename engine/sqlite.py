"""A store in one SQLite file."""

import json
import sqlite3
import sys
import threading
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from eventsourcing.persistence import PersistenceError
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteConnection, SQLiteDatastore

from prooftrail.engine.catalogue import Entry, Filter
from prooftrail.engine.catalogue_sql import COUNTS, RECOUNT, SQLITE
from prooftrail.engine.chain import FORMAT, Record
from prooftrail.engine.errors import StoreError
from prooftrail.engine.sqlite_faults import explained
from prooftrail.engine.store import LOCK_SECONDS, PAGE, Store, Transaction, as_bytes, entry_of, row_of

_TRANSACTION_CACHE_KB = 32_000
_SCHEMA = (
    "CREATE TABLE prooftrail_format (version INTEGER NOT NULL)",
    f"INSERT INTO prooftrail_format VALUES ({FORMAT})",
    "CREATE TABLE prooftrail_positions (follower TEXT PRIMARY KEY, position INTEGER NOT NULL)",
    "CREATE TABLE prooftrail_catalogue (number INTEGER PRIMARY KEY, kind TEXT, collection TEXT, id TEXT, state TEXT,"
    " version INTEGER, updated TEXT, paused TEXT, waiting INTEGER, summary TEXT, UNIQUE (id, collection, kind))",
    "CREATE INDEX prooftrail_catalogue_state ON prooftrail_catalogue (kind, state)",
)
_HAS_FORMAT = "SELECT 1 FROM sqlite_master WHERE name='prooftrail_format'"
_HAS_COUNTS = "SELECT 1 FROM sqlite_master WHERE name='prooftrail_counts'"
_SELECT_STREAM = (
    "SELECT originator_version, topic, state FROM prooftrail_events"
    " WHERE originator_id=? AND originator_version>? AND originator_version<=? ORDER BY originator_version"
)
_SELECT_ABSENT = (
    "SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM prooftrail_events WHERE originator_id=value)"
)
_UPSERT_ENTRY = (
    "INSERT INTO prooftrail_catalogue VALUES (NULL,?,?,?,?,?,?,?,?,?) ON CONFLICT (id, collection, kind) DO UPDATE SET"
    " state=excluded.state, version=excluded.version, updated=excluded.updated, paused=excluded.paused,"
    " waiting=excluded.waiting, summary=excluded.summary"
)


class _SQLiteTransaction:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute

    def records(self) -> Iterator[Record]:
        # Readers page from position 1, so a row moved before that is missing here too.
        rows = self._execute("SELECT * FROM prooftrail_events WHERE rowid>0 ORDER BY rowid")
        return (Record(stream, version, name, as_bytes(body)) for stream, version, name, body in rows)

    def entries(self) -> Iterator[Entry]:
        return map(entry_of, self._execute("SELECT * FROM prooftrail_catalogue WHERE number>0 ORDER BY number"))

    def record(self, stream: str, version: int) -> Record | None:
        query = "SELECT topic, state FROM prooftrail_events WHERE originator_id=? AND originator_version=?"
        row = self._execute(query, (stream, version)).fetchone()
        return Record(stream, version, row[0], as_bytes(row[1])) if row else None

    def add(self, record: Record) -> None:
        self._execute("INSERT INTO prooftrail_events VALUES (?,?,?,?)", record)

    def put(self, entry: Entry) -> None:
        self._execute(_UPSERT_ENTRY, row_of(entry))


class _Datastore(SQLiteDatastore):
    """Closes when its last user is done: a connection closed under another thread's statement crashes the process."""

    def __init__(self, uri: str) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._closed = False
        super().__init__(uri, lock_timeout=LOCK_SECONDS, pool_timeout=LOCK_SECONDS, originator_id_type="text")

    @contextmanager
    def get_connection(self, *, commit: bool) -> Iterator[SQLiteConnection]:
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


class SQLiteStore(Store):
    _FAILURES = (PersistenceError, sqlite3.Error)

    def __init__(self, path: Path) -> None:
        # As a URI, so that a file's name is never read as options.
        self._uri = path.absolute().as_uri()
        self._datastore = _Datastore(self._uri)
        recorder = SQLiteApplicationRecorder(self._datastore, "prooftrail_events")
        super().__init__(recorder, str(path))
        try:
            with self._errors():
                self._connect()
                self._create([*recorder.create_table_statements, *_SCHEMA, *SQLITE.additions()])
                self._add_indexes()
        except StoreError:
            self.close()
            raise

    def read(self, stream: str, after: int = 0, until: int | None = None) -> list[Record]:
        # One statement is a snapshot by itself, and the recorder's transaction around it costs more than a short read.
        with self._errors(), self._datastore.get_connection(commit=False) as connection:
            cursor = connection.cursor()
            cursor.execute(_SELECT_STREAM, (stream, after, sys.maxsize if until is None else until))
            return [Record(stream, version, name, as_bytes(body)) for version, name, body in cursor.fetchall()]

    def absent(self, streams: Collection[str]) -> set[str]:
        return {stream for (stream,) in self._execute(_SELECT_ABSENT, json.dumps(list(streams)))}

    def entries(self, where: Filter) -> Iterator[Entry]:
        after = 0
        while rows := self._execute(*SQLITE.select(where, PAGE, after=after)):
            yield from map(entry_of, rows)
            after = rows[-1][0]

    def page(self, where: Filter, limit: int, offset: int = 0, newest_first: bool = False) -> list[Entry]:
        return [entry_of(row) for row in self._execute(*SQLITE.select(where, limit, offset, newest_first))]

    def counts(self) -> dict[tuple[str, str], int]:
        rows = self._execute(COUNTS if self._execute(_HAS_COUNTS) else RECOUNT)
        return {(kind, state): total for kind, state, total in rows}

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Transaction]:
        # Closing the connection rolls back whatever was not committed.
        with self._errors(), self._own_connection() as connection:
            connection.execute(f"PRAGMA cache_size=-{_TRANSACTION_CACHE_KB}")
            # One row of invalid text must not hide the rest from an audit. Its hash gives it away.
            connection.text_factory = lambda text: text.decode(errors="replace")
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            # SQLite takes its snapshot at the first read.
            connection.execute(_HAS_FORMAT).fetchall()
            yield _SQLiteTransaction(connection)
            if write:
                connection.commit()

    def position(self, follower: str) -> int:
        rows = self._execute("SELECT position FROM prooftrail_positions WHERE follower=?", follower)
        return int(rows[0][0]) if rows else 0

    def save_position(self, follower: str, position: int) -> None:
        self._execute(
            "INSERT INTO prooftrail_positions VALUES (?,?)"
            " ON CONFLICT (follower) DO UPDATE SET position=max(position, excluded.position)",
            follower,
            position,
            commit=True,
        )

    def close(self) -> None:
        self._datastore.close()

    def _insert(self, records: Sequence[Record], entries: Sequence[Entry]) -> None:
        # The recorder inserts row by row to learn the positions, which nothing here needs.
        with self._datastore.transaction(commit=True) as cursor:
            cursor.executemany("INSERT INTO prooftrail_events VALUES (?,?,?,?)", records)
            cursor.executemany(_UPSERT_ENTRY, [row_of(entry) for entry in entries])

    def _explained(self, error: Exception) -> str:
        return explained(error, LOCK_SECONDS)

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
                for statement in SQLITE.additions():
                    connection.execute(statement)
                connection.commit()

    def _own_connection(self) -> closing[sqlite3.Connection]:
        return closing(
            sqlite3.connect(self._uri, uri=True, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False)
        )

    def _refuse_other_formats(self) -> None:
        # Not through the pool, whose connections change the file's journal mode.
        with self._own_connection() as connection:
            if not connection.execute(_HAS_FORMAT).fetchall():
                return
            [(found,)] = connection.execute("SELECT max(version) FROM prooftrail_format")
        if found != FORMAT:
            raise StoreError(f"{self._name} is in format {found}, and this version reads {FORMAT}: upgrade Prooftrail")

    def _connect(self) -> None:
        # The first connection switches the file to WAL, and SQLite doesn't wait for the lock that this takes.
        deadline = time.monotonic() + LOCK_SECONDS
        while True:
            try:
                self._refuse_other_formats()
                with self._datastore.get_connection(commit=False):
                    return
            except sqlite3.OperationalError as error:
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    def _create(self, schema: Sequence[str]) -> None:
        if not self._execute(_HAS_FORMAT):
            with self._datastore.get_connection(commit=True) as connection:
                cursor = connection.cursor()
                # Look again under the write lock: processes may start together on an empty file.
                cursor.execute("BEGIN IMMEDIATE")
                cursor.execute(_HAS_FORMAT)
                if not cursor.fetchall():
                    for statement in schema:
                        cursor.execute(statement)
                connection.commit()
            self._refuse_other_formats()
