"""The log in PostgreSQL, for many processes on many machines. It needs the `postgres` extra."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Any

from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from psycopg.rows import dict_row, tuple_row

from prooftrail.engine.catalogue import Entry, Filter
from prooftrail.engine.catalogue_sql import COUNTS, POSTGRES
from prooftrail.engine.chain import FORMAT, Record
from prooftrail.engine.errors import StoreError
from prooftrail.engine.postgres_connections import Connection, Connections
from prooftrail.engine.store import LOCK_SECONDS, PAGE, Store, Transaction, entry_of, row_of

_SCHEMA = (
    "ALTER TABLE prooftrail_events ALTER topic SET NOT NULL, ALTER state SET NOT NULL",
    "CREATE TABLE prooftrail_format (version integer NOT NULL)",
    f"INSERT INTO prooftrail_format VALUES ({FORMAT})",
    "CREATE TABLE prooftrail_positions (follower text PRIMARY KEY, position bigint NOT NULL)",
    # A B-tree refuses long values, so rows are unique by stream and found through a hash of the id.
    "CREATE TABLE prooftrail_catalogue (number bigserial PRIMARY KEY, kind text, collection text, id text, state text,"
    " version bigint, updated text, paused text, waiting boolean, summary text, stream text NOT NULL UNIQUE)",
    "CREATE INDEX prooftrail_catalogue_id ON prooftrail_catalogue USING hash (id)",
    "CREATE INDEX prooftrail_catalogue_state ON prooftrail_catalogue (kind, state, number)",
    *POSTGRES.additions(),
)
_HAS_FORMAT = "SELECT 1 FROM pg_tables WHERE schemaname=current_schema() AND tablename='prooftrail_format'"
_LOCK_SCHEMA = "SELECT pg_advisory_xact_lock(hashtext('prooftrail_format'))"
# The recorder's own lock: writers commit in the order of their positions, so a follower never passes over one.
_LOCK_LOG = "LOCK TABLE prooftrail_events IN EXCLUSIVE MODE"
_NO_TIMEOUTS = "; ".join(
    f"SET LOCAL {name}_timeout=0" for name in ("transaction", "statement", "idle_in_transaction_session")
)
_INSERT_RECORD = "INSERT INTO prooftrail_events VALUES (%s,%s,%s,%s)"
_SELECT_RECORDS = (
    "SELECT notification_id, originator_id, originator_version, topic, state FROM prooftrail_events"
    f" WHERE notification_id>%s ORDER BY notification_id LIMIT {PAGE}"
)
_UPSERT_ENTRY = (
    "INSERT INTO prooftrail_catalogue VALUES (DEFAULT,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s) ON CONFLICT (stream) DO UPDATE SET"
    " state=excluded.state, version=excluded.version, updated=excluded.updated, paused=excluded.paused,"
    " waiting=excluded.waiting, summary=excluded.summary"
)

_Execute = Callable[..., list[Any]]


class _Datastore(PostgresDatastore):
    """Lends the recorder our connections, since the stock one takes no URL and so no TLS or other options."""

    def __init__(self, connections: Connections, schema: str) -> None:
        super().__init__("", "", "", "", "", schema=schema, originator_id_type="text")
        self._connections = connections

    @contextmanager
    def get_connection(self) -> Iterator[Connection]:
        with self._connections.shared() as connection:
            connection.row_factory = dict_row
            try:
                yield connection
            finally:
                connection.row_factory = tuple_row

    def register_type_adapters(self) -> None:
        """Only the recorder's insert needs them, and that can't share a transaction with the catalogue."""


class _PostgresTransaction:
    def __init__(self, execute: _Execute) -> None:
        self._execute = execute

    def records(self) -> Iterator[Record]:
        return (Record(*row[1:]) for row in _pages(self._execute, _SELECT_RECORDS))

    def entries(self) -> Iterator[Entry]:
        return _entries(self._execute, {})

    def record(self, stream: str, version: int) -> Record | None:
        query = "SELECT topic, state FROM prooftrail_events WHERE originator_id=%s AND originator_version=%s"
        rows = self._execute(query, stream, version)
        return Record(stream, version, *rows[0]) if rows else None

    def add(self, record: Record) -> None:
        self._execute(_INSERT_RECORD, *record)

    def put(self, entry: Entry) -> None:
        self._execute(_UPSERT_ENTRY, *_row(entry))


class PostgresStore(Store):
    """The server ends a write that stalls for `transaction_timeout` seconds, so that other writers can go on."""

    def __init__(self, url: str, *, transaction_timeout: float = 10, connections: int = 8) -> None:
        self.url: str = url
        self._timeout = transaction_timeout
        self._start_clock = f"SET LOCAL transaction_timeout={ceil(transaction_timeout * 1000)}"
        self._connections = Connections(url, connections)
        try:
            [(schema,)] = self._execute("SELECT current_schema()")
            datastore = _Datastore(self._connections, schema or "")
            recorder = PostgresApplicationRecorder(datastore, events_table_name="prooftrail_events")
            super().__init__(recorder, self._connections.name)
            statements = (statement.as_string() for statement in recorder.sql_create_statements)
            tables = [text for text in statements if text.startswith(("CREATE TABLE", "CREATE UNIQUE INDEX"))]
            self._create([*tables, *_SCHEMA])
        except BaseException:
            self.close()
            raise

    def entries(self, where: Filter) -> Iterator[Entry]:
        return _entries(self._execute, where)

    def page(self, where: Filter, limit: int, offset: int = 0, newest_first: bool = False) -> list[Entry]:
        return [_entry(row) for row in self._execute(*POSTGRES.select(where, limit, offset, newest_first))]

    def counts(self) -> dict[tuple[str, str], int]:
        return {(str(_unescaped(kind)), str(_unescaped(state))): total for kind, state, total in self._execute(COUNTS)}

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Transaction]:
        # Closing the connection rolls back whatever was not committed.
        with self._errors(), self._connections.own() as connection:
            if write:
                self._begin(connection, _LOCK_LOG)
            else:
                # The snapshot is taken at the first query.
                connection.execute(f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {_NO_TIMEOUTS}; SELECT 1")
            started = time.monotonic()

            def execute(statement: str, *values: object) -> list[Any]:
                nonlocal started
                # A long import restarts the clock as it goes, which a frozen one can't.
                if write and time.monotonic() - started > self._timeout / 10:
                    connection.execute(f"SET LOCAL transaction_timeout=0; {self._start_clock}")
                    started = time.monotonic()
                return _fetch(connection, statement, values)

            yield _PostgresTransaction(execute)
            if write:
                connection.execute("COMMIT")

    def position(self, follower: str) -> int:
        rows = self._execute("SELECT position FROM prooftrail_positions WHERE follower=%s", _escaped(follower))
        return int(rows[0][0]) if rows else 0

    def save_position(self, follower: str, position: int) -> None:
        self._execute(
            "INSERT INTO prooftrail_positions AS saved VALUES (%s,%s)"
            " ON CONFLICT (follower) DO UPDATE SET position=greatest(saved.position, excluded.position)",
            _escaped(follower),
            position,
        )

    def close(self) -> None:
        self._connections.close()

    def _insert(self, records: Sequence[Record], entries: Sequence[Entry]) -> None:
        rows = [_row(entry) for entry in entries]
        with self._connections.shared() as connection, connection.cursor() as cursor:
            self._begin(connection, _LOCK_LOG)
            cursor.executemany(_INSERT_RECORD, records)
            cursor.executemany(_UPSERT_ENTRY, rows)
            cursor.execute("COMMIT")

    def _begin(self, connection: Connection, lock: str) -> None:
        # The clock starts after the wait, or those behind a frozen writer would be ended with it. It is all one
        # message, so that a client can't freeze between getting the lock and starting the clock.
        wait = f"SET LOCAL lock_timeout={ceil((self._timeout + LOCK_SECONDS) * 1000)}"
        connection.execute(
            f"BEGIN ISOLATION LEVEL READ COMMITTED; {_NO_TIMEOUTS}; {wait}; {lock}; {self._start_clock}", prepare=False
        )

    def _execute(self, statement: str, *values: object) -> list[Any]:
        with self._connections.shared() as connection:
            return _fetch(connection, statement, values)

    def _create(self, schema: Sequence[str]) -> None:
        if not self._execute(_HAS_FORMAT):
            with self._connections.shared() as connection:
                self._begin(connection, _LOCK_SCHEMA)
                # Look again under the lock: processes may start together on an empty database.
                if not connection.execute(_HAS_FORMAT).fetchall():
                    connection.execute("; ".join(schema))
                connection.execute("COMMIT")
        [(found,)] = self._execute("SELECT max(version) FROM prooftrail_format")
        if found != FORMAT:
            raise StoreError(f"{self._name} is in format {found}, and this version reads {FORMAT}: upgrade Prooftrail")


def _fetch(connection: Connection, statement: str, values: Sequence[object]) -> list[Any]:
    cursor = connection.execute(statement, values)
    return cursor.fetchall() if cursor.description else []


def _pages(execute: _Execute, query: str, *values: object) -> Iterator[Any]:
    after = 0
    while rows := execute(query, after, *values):
        yield from rows
        after = rows[-1][0]


def _entries(execute: _Execute, where: Filter) -> Iterator[Entry]:
    def rows() -> Iterator[Any]:
        after = 0
        while page := execute(*POSTGRES.select(where, PAGE, after=after)):
            yield from page
            after = page[-1][0]

    # A map, unlike a generator, goes on after a damaged row.
    return map(_entry, rows())


def _entry(row: Sequence[Any]) -> Entry:
    *fields, summary, _ = row
    return entry_of([*map(_unescaped, fields), summary])


def _row(entry: Entry) -> tuple[object, ...]:
    # The summary is JSON in ASCII already.
    *fields, summary = row_of(entry)
    return (*map(_escaped, fields), summary, entry.key.stream)


def _escaped(value: object) -> object:
    """PostgreSQL's text holds no NUL, and only what the database's encoding has."""
    return value.encode("unicode_escape").decode() if isinstance(value, str) else value


def _unescaped(value: object) -> object:
    return value.encode().decode("unicode_escape", errors="replace") if isinstance(value, str) else value
