"""Procrastinate's tables, and a connection to them that outlasts a restart of the server."""

import asyncio
from collections.abc import Iterable
from typing import Any, LiteralString, Self

import psycopg
from procrastinate import PsycopgConnector
from procrastinate.connector import Notify
from procrastinate.exceptions import ConnectorException
from procrastinate.schema import SchemaManager
from psycopg_pool import AsyncConnectionPool

from prooftrail.engine import StoreError
from prooftrail.engine.postgres_connections import parameters
from prooftrail.engine.postgres_schemas import pinning

_RETRY_SECONDS = 0.25


def create_tables(url: str, schema: str) -> None:
    """`ConnectorException` for an outage, which may pass, and `StoreError` for a refusal."""
    try:
        with psycopg.connect(**parameters(url), prepare_threshold=None) as connection:
            connection.execute(pinning(schema))
            # A worker that freezes here must not keep the lock.
            connection.execute("SET LOCAL idle_in_transaction_session_timeout = '10s'")
            connection.execute("SELECT pg_advisory_xact_lock(hashtext('prooftrail.queue'))")
            found = "SELECT 1 FROM pg_tables WHERE tablename = 'procrastinate_jobs' AND schemaname = current_schema()"
            if not connection.execute(found).fetchone():
                connection.execute(SchemaManager.get_schema())
    except psycopg.OperationalError as error:
        raise ConnectorException from error
    except psycopg.Error as error:
        why = error.diag.message_primary or type(error).__name__
        raise StoreError(f"the queue's tables can't be created: {why}") from None


async def _autocommit(connection: psycopg.AsyncConnection[Any]) -> None:
    """So that a frozen worker is never inside a transaction, and holds no lock on a job."""
    await connection.set_autocommit(True)


def _pinned_to(schema: str) -> type[psycopg.AsyncClientCursor[Any]]:
    """Procrastinate names no schema. This sends the pin in one message with each query, and prepares nothing."""
    pin = pinning(schema)

    class Cursor(psycopg.AsyncClientCursor[Any]):
        async def execute(self, query: Any, params: Any = None, **options: Any) -> Self:
            await super().execute(f"{pin}; {self.mogrify(query, params)}", **options)
            self.nextset()
            return self

    return Cursor


class Connector(PsycopgConnector):
    def __init__(self, url: str, schema: str) -> None:
        super().__init__(
            kwargs={**parameters(url), "cursor_factory": _pinned_to(schema), "prepare_threshold": None},
            configure=_autocommit,
            min_size=1,
            max_size=4,
            timeout=5,
            # The pool's waits double, so it is made to start afresh before they grow long.
            reconnect_timeout=3,
        )

    async def open_async(self, pool: AsyncConnectionPool | None = None) -> None:
        try:
            await super().open_async(pool)
        except psycopg.OperationalError as error:
            # A pool that timed out stays closed, and would be taken for an open one the next time.
            await self.close_async()
            raise ConnectorException from error

    async def execute_query_async(self, query: LiteralString, **arguments: Any) -> None:
        """Heartbeats and the ends of jobs come this way. If an end were lost, a live worker would keep the job."""
        while True:
            try:
                await super().execute_query_async(query, **arguments)
                return
            except ConnectorException as error:
                # A rescued job is gone by the time that its first worker thaws and ends it.
                if isinstance(error.__cause__, psycopg.errors.RaiseException) and "job_id" in arguments:
                    return
                if not isinstance(error.__cause__, psycopg.OperationalError):
                    raise
            await asyncio.sleep(_RETRY_SECONDS)

    async def listen_notify(self, on_notification: Notify, channels: Iterable[str]) -> None:
        while True:
            try:
                await super().listen_notify(on_notification, channels)
            except ConnectorException:
                await asyncio.sleep(_RETRY_SECONDS)
