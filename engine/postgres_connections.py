"""Connections to PostgreSQL, and its failures in words that hold no password."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus

from prooftrail.engine.errors import Conflict, StoreError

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
    """Connects in the caller's thread: psycopg's pool does it in the background, and reports only a time-out."""

    def __init__(self, url: str, limit: int) -> None:
        given = _parameters(url)
        self._parameters: dict[str, Any] = {**_DEFAULTS, **given, "client_encoding": "utf8"}
        place = ":".join(str(given[part]) for part in ("host", "port") if part in given)
        self.name = f"postgresql://{place}/{given.get('dbname', '')}"
        self._slots = threading.Semaphore(limit)
        self._lock = threading.Lock()
        self._idle: list[Connection] = []
        self._closed = False

    @contextmanager
    def shared(self) -> Iterator[Connection]:
        with self._slots:
            connection = self._reuse() or self._connect()
            try:
                with self._explained(connection):
                    yield connection
            except Conflict:
                self._keep(connection)
                raise
            except BaseException:
                connection.close()
                raise
            self._keep(connection)

    @contextmanager
    def own(self) -> Iterator[Connection]:
        """For long work, during which its caller may need a shared one."""
        connection = self._connect()
        try:
            with self._explained(connection):
                yield connection
        finally:
            connection.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            while self._idle:
                self._idle.pop().close()

    def _reuse(self) -> Connection | None:
        with self._lock:
            connection = self._idle.pop() if self._idle else None
        if connection:
            # The server may have restarted since.
            with suppress(psycopg.Error):
                connection.execute("")
                return connection
            connection.close()
        return None

    def _keep(self, connection: Connection) -> None:
        with suppress(psycopg.Error):
            connection.rollback()
        with self._lock:
            if self._closed or connection.info.transaction_status != TransactionStatus.IDLE:
                connection.close()
            else:
                self._idle.append(connection)

    def _connect(self) -> Connection:
        if self._closed:
            raise StoreError(f"{self.name}: the store is closed")
        try:
            connection = psycopg.connect(autocommit=True, **self._parameters)
        except (psycopg.Error, UnicodeError) as error:
            cause = re.sub(r"^.*(failed|FATAL): +", "", _first_line(error))
            # The driver's error holds the connection's parameters.
            raise StoreError(f"{self.name}: can't connect: {cause}") from None
        if (version := connection.info.server_version // 10_000) < _OLDEST_SERVER:
            connection.close()
            raise StoreError(f"{self.name}: the server is PostgreSQL {version}; {_OLDEST_SERVER} or later is needed")
        return connection

    @contextmanager
    def _explained(self, connection: Connection) -> Iterator[None]:
        try:
            yield
        except errors.UniqueViolation as error:
            raise Conflict(f"{self.name}: another writer appended first") from error
        except psycopg.Error as error:
            raise StoreError(f"{self.name}: {_cause(error, connection)}") from error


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


def _parameters(url: str) -> dict[str, Any]:
    # A stray @ or / would move part of the password into the host or the database, which errors do name.
    if re.fullmatch(r"postgres(ql)?://([^@/\0]*@)?[^@\0]*", url):
        # The parser's own message quotes the URL.
        with suppress(psycopg.Error, UnicodeError):
            given = conninfo_to_dict(url)
            if re.fullmatch(r"[0-9,]*", str(given.get("port", ""))):
                return given
    raise StoreError(_BAD_URL)
