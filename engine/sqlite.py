"""A store in one SQLite file."""

import json
import os
import sqlite3
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, Any

from prooftrail.engine.catalogue import Entry
from prooftrail.engine.catalogue_sql import COUNTS, RECOUNT, SQLITE
from prooftrail.engine.chain import Record, as_record
from prooftrail.engine.errors import StoreError
from prooftrail.engine.flags import NO_FLAGS, Flags
from prooftrail.engine.sql_store import SCHEMA, Execute, SQLStore, Tables
from prooftrail.engine.sqlite_connections import Connections
from prooftrail.engine.store import as_bytes

if TYPE_CHECKING:
    from eventsourcing.sqlite import SQLiteApplicationRecorder

_TRANSACTION_CACHE_KB = 32_000
_READERS_SECONDS = 5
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
# SQLite writes an index's page whenever one of its columns is set, even to the same value.
_ADVANCE = (
    "UPDATE prooftrail_catalogue SET version=?5, updated=?6 WHERE kind=?1 AND collection=?2 AND id=?3"
    " AND +state=?4 AND paused IS ?7 AND waiting=?8 AND summary=?9"
)
_SELECT_ABSENT = (
    "SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM prooftrail_events WHERE originator_id=value)"
)


class SQLiteStore(SQLStore):
    _DIALECT = SQLITE
    _FAILURES = (sqlite3.Error,)
    _CONFLICTS = (sqlite3.IntegrityError,)

    def __init__(self, path: Path, flags: Flags = NO_FLAGS) -> None:
        self._connections = Connections(Path(os.path.realpath(path)))
        super().__init__(str(path), flags)
        try:
            with self._errors():
                self._refuse_other_formats()
                self._connections.execute("PRAGMA journal_mode=WAL")
                self._create()
                self._add_indexes()
        except StoreError:
            self.close()
            raise

    @cached_property
    def _recorder(self) -> "SQLiteApplicationRecorder":  # type: ignore[override]
        # Imported here because a listing doesn't need it.
        from prooftrail.engine.sqlite_recorder import recorder_on

        return recorder_on(self._connections)

    def read(self, stream: str, after: int = 0, until: int | None = None) -> list[Record]:
        # The recorder's read takes three times as long, with its transaction and its object for each row.
        rows = self._execute(_SELECT_STREAM, stream, after, sys.maxsize if until is None else until)
        return [as_record((stream, version, name, as_bytes(body))) for version, name, body in rows]

    def absent(self, streams: Collection[str]) -> set[str]:
        return {stream for (stream,) in self._execute(_SELECT_ABSENT, json.dumps(list(streams)))}

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[Tables]:
        with self._errors(), self._connections.own() as connection:
            self._connections.begin(connection, write=write)
            connection.execute(f"PRAGMA cache_size=-{_TRANSACTION_CACHE_KB}")
            yield self._tables(partial(_despite_bad_text, connection))
            if write:
                self._connections.patiently(connection, "COMMIT")

    def scrub(self) -> bool:
        # Not `secure_delete`, which leaves the copies that earlier updates made in free space.
        with self._errors(), self._connections.own() as connection:
            self._connections.patiently(connection, "VACUUM")
            connection.execute(f"PRAGMA busy_timeout={_READERS_SECONDS * 1000}")
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

    def close(self) -> None:
        self._connections.close()

    def _insert(self, records: Sequence[Record], entries: Sequence[Entry], followed: Sequence[Record]) -> None:
        with self._connections.transaction(write=True) as connection:
            tables = self._tables(_on(connection))
            (add, _), (put, rows) = tables.inserts(records, entries)
            connection.executemany(add, records)
            if not (followed and len(rows) == 1 and connection.execute(_ADVANCE, rows[0]).rowcount):
                connection.executemany(put, rows)
            tables.require(followed)

    def _counting(self) -> str:
        return COUNTS if self._execute(_HAS_COUNTS) else RECOUNT

    def _explained(self, error: Exception) -> str:
        return self._connections.explained(error)

    def _execute(self, statement: str, *values: object, commit: bool = False) -> list[Any]:
        with self._errors():
            if not commit:
                return self._connections.execute(statement, values)
            with self._connections.transaction(write=True) as connection:
                return connection.execute(statement, values).fetchall()

    def _add_indexes(self) -> None:
        if self._execute(_HAS_COUNTS):
            return
        # They only add speed, so a file that is read-only, full or busy is left as it is, and can still be read.
        with suppress(sqlite3.DatabaseError), self._connections.own() as connection:
            connection.execute("PRAGMA busy_timeout=0")
            connection.execute("BEGIN IMMEDIATE")
            if not connection.execute(_HAS_COUNTS).fetchall():
                for statement in SQLITE.additions(self.flags.usual):
                    connection.execute(statement)
                connection.commit()

    def _refuse_other_formats(self) -> None:
        if self._execute(_HAS_FORMAT):
            self._check_format(self._execute)

    def _create(self) -> None:
        if not self._execute(_HAS_FORMAT):
            schema = [*self._recorder.create_table_statements, *_SCHEMA, *SQLITE.additions(self.flags.usual)]
            with self._connections.transaction(write=True) as connection:
                # Look again under the write lock: processes may start together on an empty file.
                if not connection.execute(_HAS_FORMAT).fetchall():
                    for statement in schema:
                        connection.execute(statement)
        self._refuse_other_formats()


def _despite_bad_text(connection: sqlite3.Connection, statement: str, *values: object) -> list[Any]:
    """One row of invalid text must not hide the rest from an audit. Its hash gives it away."""
    try:
        return connection.execute(statement, values).fetchall()
    except sqlite3.OperationalError as error:
        if not str(error).startswith("Could not decode"):
            raise
    # Only now, since it slows every row.
    connection.text_factory = methodcaller("decode", errors="replace")
    return connection.execute(statement, values).fetchall()


def _on(connection: sqlite3.Connection) -> Execute:
    return lambda statement, *values: connection.execute(statement, values).fetchall()
