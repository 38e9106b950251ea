"""Connections to PostgreSQL, and its failures in words that hold no password."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from typing import Any
from urllib.parse import unquote
from weakref import WeakSet

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout

from prooftrail.engine.errors import Conflict, StoreError
from prooftrail.engine.forks import Lock, abandon, in_child

Connection = psycopg.Connection[Any]

_OLDEST_SERVER = 17
# Without these, a server that vanishes from the network is waited for for hours. The URL's own values come first.
_DEFAULTS = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
    "fallback_application_name": "prooftrail",
}
_BAD_URL = (
    "the PostgreSQL URL can't be read: write postgresql://USER:PASSWORD@HOST:PORT/DATABASE,"
    " with %40 for @, %2F for / and %25 for % inside a part"
)


class Connections:
    def __init__(self, url: str, limit: int) -> None:
        given, self.named_schema = parameters(url), _without_schema(url)[1]
        self._parameters: dict[str, Any] = {**given, "autocommit": True}
        place = ":".join(str(given[part]) for part in ("host", "port") if part in given)
        self.name = f"postgresql://{place}/{given.get('dbname', '')}"
        # Callers queue here, so a time-out of the pool means that it can't connect, and never that it is busy.
        self._slots, self._limit, self._closed = Lock(limit), limit, False
        self._made: WeakSet[Connection] = WeakSet()
        self._pool = self._new_pool()
        in_child(self, Connections._leave_to_parent)

    def _new_pool(self) -> ConnectionPool[Connection]:
        return ConnectionPool(
            kwargs=self._parameters,
            min_size=0,
            max_size=self._limit,
            open=False,
            configure=partial(_configure, self.name, self._made),
            # The server may have restarted since.
            check=ConnectionPool.check_connection,
            timeout=1,
            reconnect_timeout=0,
            num_workers=1,
        )

    @contextmanager
    def shared(self) -> Iterator[Connection]:
        with self._slots, ExitStack() as held:
            try:
                if self._pool.closed and not self._closed:
                    self._pool.open()
                connection = held.enter_context(self._pool.connection())
            except (PoolTimeout, PoolClosed):
                # The pool connects in the background and doesn't say why it failed. This does.
                connection = held.enter_context(closing(self._connect()))
            with self._explained(connection):
                yield connection

    @contextmanager
    def own(self) -> Iterator[Connection]:
        """For long work, during which its caller may need a shared one."""
        with closing(self._connect()) as connection, self._explained(connection):
            yield connection

    def close(self) -> None:
        self._closed = True
        self._pool.close()

    def _leave_to_parent(self) -> None:
        # Closing a connection would tell the server to end the parent's session, so its socket is swapped for nothing.
        with open(os.devnull, "r+b") as nothing:
            for connection in self._made:
                with suppress(psycopg.Error):
                    os.dup2(nothing.fileno(), connection.fileno(), inheritable=False)
        abandon((self._pool, list(self._made)))
        self._made = WeakSet()
        self._pool = self._new_pool()

    def _connect(self) -> Connection:
        if self._closed:
            raise StoreError(f"{self.name}: the store is closed")
        try:
            connection = psycopg.connect(**self._parameters)
        except (psycopg.Error, UnicodeError) as error:
            cause = re.sub(r"^.*(failed|FATAL): +", "", _first_line(error))
            # The driver's error holds the connection's parameters.
            raise StoreError(f"{self.name}: can't connect: {cause}") from None
        with self._explained(connection):
            _configure(self.name, self._made, connection)
        return connection

    @contextmanager
    def _explained(self, connection: Connection) -> Iterator[None]:
        try:
            yield
        except errors.UniqueViolation as error:
            raise Conflict(f"{self.name}: another writer appended first") from error
        except psycopg.Error as error:
            raise StoreError(f"{self.name}: {_cause(error, connection)}") from error


def is_behind_pooler(connection: Connection) -> bool:
    """One such as PgBouncer, which makes up the process id that it greets a client with."""
    return connection.execute("SELECT pg_backend_pid()", prepare=False).fetchone() != (connection.info.backend_pid,)


def _configure(name: str, made: WeakSet[Connection], connection: Connection) -> None:
    made.add(connection)
    if (version := connection.info.server_version // 10_000) < _OLDEST_SERVER:
        connection.close()
        raise StoreError(f"{name}: the server is PostgreSQL {version}; {_OLDEST_SERVER} or later is needed")
    # The next transaction may get a session in which the statement was never prepared, or another was.
    if is_behind_pooler(connection):
        connection.prepare_threshold = None


def _cause(error: psycopg.Error, connection: Connection) -> str:
    said = _first_line(error)
    if error.sqlstate == "25P04":
        return "this process stalled in a write for longer than the transaction time-out, and the write was undone"
    if connection.broken:
        return f"the connection was lost ({said}); a step under way was stored whole or not at all"
    if isinstance(error, errors.ReadOnlySqlTransaction) or "recovery is in progress" in said:
        return f"the server is read-only ({said})"
    if isinstance(error, errors.LockNotAvailable):
        return "another writer, such as an import, has held the log for too long; nothing was stored"
    return said


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


def _without_schema(url: str) -> tuple[str, str | None]:
    """`schema` is our own option, which libpq would refuse."""
    # A password may hold a question mark.
    user, at, rest = url.rpartition("@")
    place, _, query = rest.partition("?")
    named = [unquote(each.removeprefix("schema=")) for each in query.split("&") if each.startswith("schema=")]
    others = "&".join(each for each in query.split("&") if not each.startswith("schema="))
    return user + at + place + (others and f"?{others}"), named[-1] if named else None


def parameters(url: str) -> dict[str, Any]:
    """What to give psycopg's `connect`."""
    # A stray @ or / would move part of the password into the host or the database, which errors do name.
    if re.fullmatch(r"postgres(ql)?://([^@/\0]*@)?[^@\0]*", url):
        # The parser's own message quotes the URL.
        with suppress(psycopg.Error, UnicodeError):
            given = conninfo_to_dict(_without_schema(url)[0])
            if set(str(given.get("port", ""))) <= set("0123456789,"):
                return {**_DEFAULTS, **given, "client_encoding": "utf8"}
    raise StoreError(_BAD_URL)
