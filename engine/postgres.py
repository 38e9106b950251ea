"""The log in PostgreSQL, for many processes on many machines. It needs the `postgres` extra."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import ceil
from typing import Any

from eventsourcing.persistence import IntegrityError, PersistenceError
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from psycopg import ClientCursor
from psycopg.rows import dict_row, tuple_row
from psycopg.sql import SQL, Identifier

from prooftrail.engine.catalogue import Entry
from prooftrail.engine.catalogue_sql import POSTGRES
from prooftrail.engine.chain import Record
from prooftrail.engine.flags import NO_FLAGS, Flags
from prooftrail.engine.postgres_connections import Connection, Connections, is_behind_pooler
from prooftrail.engine.postgres_schemas import pinning, schema_of
from prooftrail.engine.sql_store import LOCK_SECONDS, SCHEMA, SQLStore, Tables

_SCHEMA = (
    "ALTER TABLE prooftrail_events ALTER topic SET NOT NULL, ALTER state SET NOT NULL",
    *SCHEMA,
    "CREATE TABLE prooftrail_positions (follower text PRIMARY KEY, position bigint NOT NULL, balance bigint)",
    # A B-tree refuses long values, so rows are unique by stream and found through a hash of the id.
    "CREATE TABLE prooftrail_catalogue (number bigserial PRIMARY KEY, kind text, collection text, id text, state text,"
    " version bigint, updated text, paused text, waiting boolean, summary text, stream text NOT NULL UNIQUE)",
    "CREATE INDEX prooftrail_catalogue_id ON prooftrail_catalogue USING hash (id)",
    "CREATE INDEX prooftrail_catalogue_state ON prooftrail_catalogue (kind, state, number)",
)
_HAS_FORMAT = "SELECT 1 FROM pg_tables WHERE schemaname=current_schema() AND tablename='prooftrail_format'"
_LOCK_SCHEMA = "SELECT pg_advisory_xact_lock(hashtext('prooftrail_format'))"
# The recorder's own lock: writers commit in the order of their positions, so a follower never passes over one.
_LOCK_LOG = "LOCK TABLE prooftrail_events IN EXCLUSIVE MODE"
_NO_TIMEOUTS = "; ".join(
    f"SET LOCAL {name}_timeout=0" for name in ("transaction", "statement", "idle_in_transaction_session")
)


class _Datastore(PostgresDatastore):
    """Lends the recorder our connections, since the stock one takes no URL and so no TLS or other options."""

    def __init__(self, connections: Connections, schema: str) -> None:
        super().__init__("", "", "", "", "", originator_id_type="text")
        self.schema = schema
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


class PostgresStore(SQLStore):
    """The server ends a write that stalls for `transaction_timeout` seconds, so that other writers can go on."""

    _DIALECT = POSTGRES
    _FAILURES, _CONFLICTS = (PersistenceError,), (IntegrityError,)

    def __init__(
        self, url: str, flags: Flags = NO_FLAGS, *, transaction_timeout: float = 10, connections: int = 8
    ) -> None:
        self.url: str = url
        self._timeout = transaction_timeout
        self._start_clock = f"SET LOCAL transaction_timeout={ceil(transaction_timeout * 1000)}"
        self._connections = Connections(url, connections)
        try:
            # Not through the pool, so that a wrong URL is reported at once.
            with self._connections.own() as connection:
                self.schema = schema_of(connection, self._connections.name, self._connections.named_schema)
                self.is_behind_pooler = is_behind_pooler(connection)
            self._pin = pinning(self.schema)
            datastore = _Datastore(self._connections, self.schema)
            recorder = PostgresApplicationRecorder(datastore, events_table_name="prooftrail_events")
            self._recorder = recorder
            super().__init__(self._connections.name, flags)
            statements = (statement.as_string() for statement in recorder.sql_create_statements)
            tables = [text for text in statements if text.startswith(("CREATE TABLE", "CREATE UNIQUE INDEX"))]
            self._create([*tables, *_SCHEMA, *POSTGRES.additions(flags)])
        except BaseException:
            self.close()
            raise

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[Tables]:
        # Closing the connection rolls back whatever was not committed.
        with self._errors(), self._connections.own() as connection:
            if write:
                self._begin(connection, _LOCK_LOG)
            else:
                # The snapshot is taken at the first query.
                begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
                connection.execute(f"{begin}; {self._pin}; {_NO_TIMEOUTS}; SELECT 1")
            started = time.monotonic()

            def execute(statement: str, *values: object) -> list[Any]:
                nonlocal started
                # A long import restarts the clock as it goes, which a frozen one can't.
                if write and time.monotonic() - started > self._timeout / 10:
                    connection.execute(f"SET LOCAL transaction_timeout=0; {self._start_clock}")
                    started = time.monotonic()
                return _fetch(connection, statement, *values)

            yield self._tables(execute)
            if write:
                connection.execute("COMMIT")

    def scrub(self) -> bool:
        """No query or dump then shows them. The server's own files are its operator's to guard."""
        with self._connections.own() as connection:
            # The planner's statistics hold samples of the rows.
            vacuum = SQL("VACUUM (ANALYZE) {0}.prooftrail_events, {0}.prooftrail_catalogue")
            # It runs in no transaction, so it can't be pinned.
            connection.execute(vacuum.format(Identifier(self.schema)))
        return True

    def close(self) -> None:
        self._connections.close()

    def _insert(self, records: Sequence[Record], entries: Sequence[Entry], followed: Sequence[Record]) -> None:
        inserts = self._tables().inserts(records, entries)
        with self._connections.shared() as connection, connection.cursor() as cursor:
            self._begin(connection, _LOCK_LOG)
            for statement, rows in inserts:
                cursor.executemany(statement, rows)
            self._tables(partial(_fetch, connection)).require(followed)
            cursor.execute("COMMIT")

    def _begin(self, connection: Connection, lock: str) -> None:
        # The clock starts after the wait, or those behind a frozen writer would be ended with it. It is all one
        # message, so that a client can't freeze between getting the lock and starting the clock.
        wait = f"SET LOCAL lock_timeout={ceil((self._timeout + LOCK_SECONDS) * 1000)}"
        begin = f"BEGIN ISOLATION LEVEL READ COMMITTED; {self._pin}"
        connection.execute(f"{begin}; {_NO_TIMEOUTS}; {wait}; {lock}; {self._start_clock}", prepare=False)

    def _execute(self, statement: str, *values: object, commit: bool = False) -> list[Any]:
        with self._connections.shared() as connection, ClientCursor(connection) as cursor:
            # One message is one transaction, which the pin lasts for, and in which a client can't freeze.
            cursor.execute(f"{self._pin}; {cursor.mogrify(statement, values)}").nextset()
            return cursor.fetchall() if cursor.description else []

    def _create(self, schema: Sequence[str]) -> None:
        if not self._execute(_HAS_FORMAT):
            with self._connections.shared() as connection:
                self._begin(connection, _LOCK_SCHEMA)
                # Look again under the lock: processes may start together on an empty database.
                if not connection.execute(_HAS_FORMAT).fetchall():
                    connection.execute("; ".join(schema))
                connection.execute("COMMIT")
        self._check_format(self._execute)


def _fetch(connection: Connection, statement: str, *values: object) -> list[Any]:
    cursor = connection.execute(statement, values)
    return cursor.fetchall() if cursor.description else []
