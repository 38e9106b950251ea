"""Procrastinate's tables, and a connection to them that outlasts a restart of the server."""

import asyncio
from collections.abc import Iterable
from typing import Any, LiteralString

import psycopg
from procrastinate import PsycopgConnector
from procrastinate.connector import Notify
from procrastinate.exceptions import ConnectorException
from procrastinate.schema import SchemaManager
from psycopg_pool import AsyncConnectionPool

from prooftrail.engine import StoreError

_CONNECT_SECONDS = 10
_RETRY_SECONDS = 0.25


def create_tables(url: str) -> None:
    """`ConnectorException` for an outage, which may pass, and `StoreError` for a refusal."""
    try:
        with psycopg.connect(url, connect_timeout=_CONNECT_SECONDS) as connection:
            # A worker that freezes here must not keep the lock.
            connection.execute("SET idle_in_transaction_session_timeout = '10s'")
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


class Connector(PsycopgConnector):
    def __init__(self, url: str) -> None:
        super().__init__(
            conninfo=url,
            kwargs={"connect_timeout": _CONNECT_SECONDS},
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
