"""Where records are kept: `eventsourcing`'s recorders, with the catalogue and followers' positions beside them."""

import json
import sqlite3
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from eventsourcing.persistence import ApplicationRecorder, IntegrityError, PersistenceError, StoredEvent
from eventsourcing.popo import POPOApplicationRecorder
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteCursor, SQLiteDatastore

from prooftrail.engine.catalogue import Entry, Filter
from prooftrail.engine.chain import FORMAT, Record
from prooftrail.engine.errors import Conflict, StoreError
from prooftrail.engine.messages import Key

_PAGE = 500
_LOCK_SECONDS = 60


class Store(ABC):
    def __init__(self, recorder: ApplicationRecorder, name: str) -> None:
        self._recorder = recorder
        self._name = name

    def append(self, records: Sequence[Record], entries: Sequence[Entry]) -> None:
        """Store all or nothing. `Conflict` if a version is taken."""
        with self._errors():
            self._insert([StoredEvent(*record) for record in records], entries)

    def read(self, stream: str, after: int = 0, until: int | None = None) -> list[Record]:
        with self._errors():
            stored = self._recorder.select_events(stream, gt=after, lte=until)
        return [Record(stream, row.originator_version, row.topic, _bytes(row.state)) for row in stored]

    def scan(self, after: int = 0) -> Iterator[tuple[int, Record]]:
        """Every record with its position in the log, holding only a page at a time."""
        while True:
            with self._errors():
                page = self._recorder.select_notifications(after + 1, _PAGE)
            if not page:
                return
            for row in page:
                yield row.id, Record(str(row.originator_id), row.originator_version, row.topic, _bytes(row.state))
            after = page[-1].id

    @abstractmethod
    def entries(self, where: Filter) -> Iterator[Entry]:
        """The catalogue, oldest aggregate first."""

    @abstractmethod
    def position(self, follower: str) -> int: ...

    @abstractmethod
    def save_position(self, follower: str, position: int) -> None:
        """A position never moves back."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _insert(self, events: Sequence[StoredEvent], entries: Sequence[Entry]) -> None: ...

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError as error:
            raise Conflict(f"{self._name}: another writer appended first") from error
        except (PersistenceError, sqlite3.Error) as error:
            raise StoreError(f"{self._name}: {str(error) or type(error).__name__}") from error


class MemoryStore(Store):
    def __init__(self) -> None:
        super().__init__(POPOApplicationRecorder(), "memory")
        self._lock = threading.Lock()
        self._entries: dict[str, Entry] = {}
        self._positions: dict[str, int] = {}

    def entries(self, where: Filter) -> Iterator[Entry]:
        with self._lock:
            entries = list(self._entries.values())
        return (entry for entry in entries if where.items() <= (vars(entry) | vars(entry.key)).items())

    def position(self, follower: str) -> int:
        return self._positions.get(follower, 0)

    def save_position(self, follower: str, position: int) -> None:
        with self._lock:
            self._positions[follower] = max(position, self.position(follower))

    def close(self) -> None:
        """There is nothing to release."""

    def _insert(self, events: Sequence[StoredEvent], entries: Sequence[Entry]) -> None:
        with self._lock:
            self._recorder.insert_events(events)
            self._entries.update((entry.key.stream, entry) for entry in entries)


_SCHEMA = (
    "CREATE TABLE prooftrail_format (version INTEGER NOT NULL)",
    f"INSERT INTO prooftrail_format VALUES ({FORMAT})",
    "CREATE TABLE prooftrail_positions (follower TEXT PRIMARY KEY, position INTEGER NOT NULL)",
    "CREATE TABLE prooftrail_catalogue (number INTEGER PRIMARY KEY, kind TEXT, collection TEXT, id TEXT, state TEXT,"
    " version INTEGER, updated TEXT, paused TEXT, waiting INTEGER, summary TEXT, UNIQUE (id, collection, kind))",
    "CREATE INDEX prooftrail_catalogue_state ON prooftrail_catalogue (kind, state)",
)
_UPSERT_ENTRY = (
    "INSERT INTO prooftrail_catalogue VALUES (NULL,?,?,?,?,?,?,?,?,?) ON CONFLICT (id, collection, kind) DO UPDATE SET"
    " state=excluded.state, version=excluded.version, updated=excluded.updated, paused=excluded.paused,"
    " waiting=excluded.waiting, summary=excluded.summary"
)


class _CataloguingRecorder(SQLiteApplicationRecorder):
    def _insert_events(
        self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **kwargs: Any
    ) -> Sequence[int] | None:
        positions = super()._insert_events(c, stored_events)
        c.executemany(_UPSERT_ENTRY, kwargs["catalogue"])
        return positions


class SQLiteStore(Store):
    def __init__(self, path: Path) -> None:
        # As a URI, so that a file's name is never read as options.
        self._datastore = SQLiteDatastore(
            path.absolute().as_uri(), lock_timeout=_LOCK_SECONDS, pool_timeout=_LOCK_SECONDS, originator_id_type="text"
        )
        recorder = _CataloguingRecorder(self._datastore, "prooftrail_events")
        super().__init__(recorder, str(path))
        try:
            with self._errors():
                self._connect()
                found = self._format([*recorder.create_table_statements, *_SCHEMA])
            if found != FORMAT:
                raise StoreError(f"{path} is in format {found}, and this version reads {FORMAT}: upgrade Prooftrail")
        except StoreError:
            self.close()
            raise

    def entries(self, where: Filter) -> Iterator[Entry]:
        wanted = {column: value for column, value in where.items() if column in Filter.__annotations__}
        tests = "".join(f" AND {column}=?" for column in wanted)
        query = f"SELECT * FROM prooftrail_catalogue WHERE number>?{tests} ORDER BY number LIMIT {_PAGE}"
        after = 0
        while rows := self._execute(query, after, *wanted.values()):
            for _, kind, collection, id, state, version, updated, paused, waiting, summary in rows:
                key: Key[Any] = Key(kind, collection, id)
                yield Entry(key, state, version, updated, paused, bool(waiting), json.loads(summary))
            after = rows[-1][0]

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

    def _insert(self, events: Sequence[StoredEvent], entries: Sequence[Entry]) -> None:
        self._recorder.insert_events(events, catalogue=[_row(entry) for entry in entries])

    def _execute(self, statement: str, *values: object, commit: bool = False) -> list[Any]:
        with self._errors(), self._datastore.transaction(commit=commit) as cursor:
            cursor.execute(statement, values)
            return list(cursor.fetchall())

    def _connect(self) -> None:
        # The first connection switches the file to WAL, and SQLite doesn't wait for the lock that this takes.
        deadline = time.monotonic() + _LOCK_SECONDS
        while True:
            try:
                with self._datastore.get_connection(commit=False):
                    return
            except sqlite3.OperationalError as error:
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    def _format(self, schema: Sequence[str]) -> object:
        exists = "SELECT 1 FROM sqlite_master WHERE name='prooftrail_format'"
        if not self._execute(exists):
            with self._datastore.get_connection(commit=True) as connection:
                cursor = connection.cursor()
                # Look again under the write lock: processes may start together on an empty file.
                cursor.execute("BEGIN IMMEDIATE")
                cursor.execute(exists)
                if not cursor.fetchall():
                    for statement in schema:
                        cursor.execute(statement)
                connection.commit()
        return self._execute("SELECT max(version) FROM prooftrail_format")[0][0]


def _bytes(body: bytes | str | None) -> bytes:
    # SQLite hands back whatever type an edit by hand left in the column.
    return body if isinstance(body, bytes) else str(body).encode()


def _row(entry: Entry) -> tuple[object, ...]:
    key, summary = entry.key, json.dumps(entry.summary)
    identity = (key.kind, key.collection, key.id)
    return (*identity, entry.state, entry.version, entry.updated, entry.paused, entry.waiting, summary)
