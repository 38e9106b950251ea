"""Where records are kept: `eventsourcing`'s recorders, with the catalogue and followers' positions beside them."""

import json
import sqlite3
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

from eventsourcing.persistence import ApplicationRecorder, IntegrityError, PersistenceError, StoredEvent
from eventsourcing.popo import POPOApplicationRecorder
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteConnection, SQLiteDatastore

from prooftrail.engine.catalogue import Entry, Filter, matches
from prooftrail.engine.catalogue_sql import COUNTS, RECOUNT, SQLITE
from prooftrail.engine.chain import FORMAT, Record
from prooftrail.engine.errors import Conflict, StoreError, UnreadableLog
from prooftrail.engine.messages import Key
from prooftrail.engine.sqlite_faults import explained

PAGE = 500
LOCK_SECONDS = 60
_TRANSACTION_CACHE_KB = 32_000


class Transaction(Protocol):
    """The whole store at one moment, with what has been added here since."""

    def records(self) -> Iterator[Record]:
        """In the log's order, without holding them all."""

    def entries(self) -> Iterator[Entry]:
        """Oldest aggregate first, without holding them all."""

    def record(self, stream: str, version: int) -> Record | None: ...

    def add(self, record: Record) -> None: ...

    def put(self, entry: Entry) -> None:
        """Replaces the aggregate's entry, if it has one."""


class Store(ABC):
    url: str | None = None
    """That of a database server, if the store is on one. It may hold a password."""

    def __init__(self, recorder: ApplicationRecorder, name: str) -> None:
        self._recorder = recorder
        self._name = name

    def append(self, records: Sequence[Record], entries: Sequence[Entry]) -> None:
        """Store all or nothing. `Conflict` if a version is taken."""
        with self._errors():
            self._insert(records, entries)

    def read(self, stream: str, after: int = 0, until: int | None = None) -> list[Record]:
        with self._errors():
            stored = self._recorder.select_events(stream, gt=after, lte=until)
        return [Record(stream, row.originator_version, row.topic, _bytes(row.state)) for row in stored]

    def scan(self, after: int = 0) -> Iterator[tuple[int, Record]]:
        """Every record with its position in the log, holding only a page at a time."""
        while True:
            with self._errors():
                page = self._recorder.select_notifications(min(after + 1, sys.maxsize), PAGE)
            if not page:
                return
            for row in page:
                yield row.id, Record(str(row.originator_id), row.originator_version, str(row.topic), _bytes(row.state))
            after = page[-1].id

    @abstractmethod
    def entries(self, where: Filter) -> Iterator[Entry]:
        """The catalogue, oldest aggregate first."""

    def page(self, where: Filter, limit: int, offset: int = 0, newest_first: bool = False) -> list[Entry]:
        """A part of the catalogue, in the order in which the aggregates were first stored, or its reverse."""
        return list(self.entries(where))[:: -1 if newest_first else 1][offset : offset + limit]

    def counts(self) -> dict[tuple[str, str], int]:
        """How many aggregates there are of each kind and state."""
        return dict(sorted(Counter((entry.key.kind, entry.state) for entry in self.entries({})).items()))

    @abstractmethod
    def transaction(self, *, write: bool) -> AbstractContextManager[Transaction]:
        """One that only reads delays nobody. One that writes keeps other writers waiting, and stores all or nothing."""

    @abstractmethod
    def position(self, follower: str) -> int: ...

    @abstractmethod
    def save_position(self, follower: str, position: int) -> None:
        """A position never moves back."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _insert(self, records: Sequence[Record], entries: Sequence[Entry]) -> None: ...

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError as error:
            raise Conflict(f"{self._name}: another writer appended first") from error
        except (PersistenceError, sqlite3.Error) as error:
            raise StoreError(f"{self._name}: {explained(error, LOCK_SECONDS)}") from error


class _MemoryTransaction:
    def __init__(self, records: Iterator[Record], entries: dict[str, Entry]) -> None:
        self._records = {record[:2]: record for record in records}
        self.catalogue = dict(entries)
        self.added: list[Record] = []

    def records(self) -> Iterator[Record]:
        return iter(self._records.values())

    def entries(self) -> Iterator[Entry]:
        return iter(self.catalogue.values())

    def record(self, stream: str, version: int) -> Record | None:
        return self._records.get((stream, version))

    def add(self, record: Record) -> None:
        self._records[record[:2]] = record
        self.added.append(record)

    def put(self, entry: Entry) -> None:
        self.catalogue[entry.key.stream] = entry


class MemoryStore(Store):
    def __init__(self) -> None:
        super().__init__(POPOApplicationRecorder(), "memory")
        self._lock = threading.Lock()
        self._entries: dict[str, Entry] = {}
        self._positions: dict[str, int] = {}

    def entries(self, where: Filter) -> Iterator[Entry]:
        with self._lock:
            entries = list(self._entries.values())
        return (entry for entry in entries if matches(entry, where))

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Transaction]:
        with self._lock:
            copy = _MemoryTransaction((record for _, record in self.scan()), self._entries)
            if write:
                yield copy
                self._recorder.insert_events([StoredEvent(*record) for record in copy.added])
                self._entries = copy.catalogue
                return
        yield copy

    def position(self, follower: str) -> int:
        return self._positions.get(follower, 0)

    def save_position(self, follower: str, position: int) -> None:
        with self._lock:
            self._positions[follower] = max(position, self.position(follower))

    def close(self) -> None:
        """There is nothing to release."""

    def _insert(self, records: Sequence[Record], entries: Sequence[Entry]) -> None:
        with self._lock:
            self._recorder.insert_events([StoredEvent(*record) for record in records])
            self._entries.update((entry.key.stream, entry) for entry in entries)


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
        return (Record(stream, version, name, _bytes(body)) for stream, version, name, body in rows)

    def entries(self) -> Iterator[Entry]:
        return map(entry_of, self._execute("SELECT * FROM prooftrail_catalogue WHERE number>0 ORDER BY number"))

    def record(self, stream: str, version: int) -> Record | None:
        query = "SELECT topic, state FROM prooftrail_events WHERE originator_id=? AND originator_version=?"
        row = self._execute(query, (stream, version)).fetchone()
        return Record(stream, version, row[0], _bytes(row[1])) if row else None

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
            return [Record(stream, version, name, _bytes(body)) for version, name, body in cursor.fetchall()]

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


def _bytes(body: bytes | str | None) -> bytes:
    # SQLite hands back whatever type an edit by hand left in the column.
    return body if isinstance(body, bytes) else str(body).encode()


def entry_of(row: Sequence[Any]) -> Entry:
    _, kind, collection, id, state, version, updated, paused, waiting, summary = row
    key: Key[Any] = Key(kind, collection, id)
    if not all(isinstance(text, str) for text in (kind, collection, id, state, updated)) or type(version) is not int:
        raise UnreadableLog(f"the catalogue's row for {key} is damaged")
    try:
        return Entry(key, state, version, updated, paused, bool(waiting), {**json.loads(summary)})
    except (ValueError, TypeError) as error:
        raise UnreadableLog(f"the catalogue's summary of {key} is damaged") from error


def row_of(entry: Entry) -> tuple[object, ...]:
    key, summary = entry.key, json.dumps(entry.summary)
    identity = (key.kind, key.collection, key.id)
    return (*identity, entry.state, entry.version, entry.updated, entry.paused, entry.waiting, summary)
