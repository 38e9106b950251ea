"""What every store does: an `eventsourcing` recorder, with the catalogue and followers' positions beside it."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any, Protocol

from prooftrail.engine.catalogue import Entry, Filter
from prooftrail.engine.chain import Record
from prooftrail.engine.errors import Conflict, StoreError
from prooftrail.engine.flags import Flags, FlagsByKind
from prooftrail.engine.keys import Key

if TYPE_CHECKING:
    from eventsourcing.persistence import ApplicationRecorder

PAGE = 500


class Snapshot(Protocol):
    """A store at one moment."""

    def records(self, name: str | None = None) -> Iterator[Record]:
        """All, or those of one name, in the log's order, without holding them all."""

    def entries(self) -> Iterator[Entry]:
        """Oldest aggregate first, without holding them all."""

    def record(self, stream: str, version: int) -> Record | None: ...

    def read(self, stream: str) -> list[Record]: ...

    def faults(self) -> Iterator[str]:
        """Those of the tables that are kept beside the events and the catalogue."""


class Transaction(Snapshot, Protocol):
    """The whole store at one moment, with what has been changed here since."""

    def add(self, record: Record) -> None: ...

    def replace(self, old: Record, new: Record) -> None:
        """In the same place in the log."""

    def remove(self, key: Key[Any]) -> None:
        """Its entry."""

    def put(self, entry: Entry) -> None:
        """Replaces the aggregate's entry, if it has one."""


class Store(ABC):
    url: str | None = None
    """That of a database server, if the store is on one. It may hold a password."""
    _FAILURES: tuple[type[Exception], ...]
    _CONFLICTS: tuple[type[Exception], ...]
    _recorder: "ApplicationRecorder"

    def __init__(self, name: str, flags: Flags) -> None:
        self.flags = FlagsByKind(flags)
        self._name = name

    def append(self, records: Sequence[Record], entries: Sequence[Entry], followed: Sequence[Record] = ()) -> None:
        """Store all or nothing. `Conflict` if a version is taken, or a record that they follow has been erased."""
        with self._errors():
            self._insert(records, entries, followed)

    def read(self, stream: str, after: int = 0, until: int | None = None) -> list[Record]:
        with self._errors():
            stored = self._recorder.select_events(stream, gt=after, lte=until)
        return [Record(stream, row.originator_version, row.topic, as_bytes(row.state)) for row in stored]

    def absent(self, streams: Collection[str]) -> set[str]:
        """Those that are known to have no events. It only saves reads, so a store may name none."""
        return set()

    def scan(self, after: int = 0) -> Iterator[tuple[int, Record]]:
        """Every record with its position in the log, holding only a page at a time."""
        while True:
            with self._errors():
                page = self._recorder.select_notifications(min(after + 1, sys.maxsize), PAGE)
            if not page:
                return
            for row in page:
                yield (
                    row.id,
                    Record(str(row.originator_id), row.originator_version, str(row.topic), as_bytes(row.state)),
                )
            after = page[-1].id

    @abstractmethod
    def entries(self, where: Filter) -> Iterator[Entry]:
        """The catalogue, oldest aggregate first."""

    @abstractmethod
    def page(self, where: Filter, limit: int, offset: int = 0, newest_first: bool = False) -> list[Entry]:
        """A part of the catalogue, in the order in which the aggregates were first stored, or its reverse."""

    @abstractmethod
    def counts(self) -> dict[tuple[str, str], int]:
        """How many aggregates there are of each kind and state."""

    @abstractmethod
    def transaction(self, *, write: bool) -> AbstractContextManager[Transaction]:
        """One that only reads delays nobody. One that writes keeps other writers waiting, and stores all or nothing."""

    @abstractmethod
    def position(self, follower: str) -> int: ...

    @abstractmethod
    def save_position(self, follower: str, position: int) -> None:
        """A position never moves back."""

    @abstractmethod
    def scrub(self) -> bool:
        """Destroy what the database still keeps of erased rows. False if a reader's old snapshot prevents it."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _insert(self, records: Sequence[Record], entries: Sequence[Entry], followed: Sequence[Record]) -> None: ...

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except self._CONFLICTS as error:
            raise Conflict(f"{self._name}: another writer appended first") from error
        except self._FAILURES as error:
            raise StoreError(f"{self._name}: {self._explained(error)}") from error

    def _explained(self, error: Exception) -> str:
        return str(error) or type(error).__name__


def as_bytes(body: bytes | str | None) -> bytes:
    # SQLite hands back whatever type an edit by hand left in the column.
    return body if isinstance(body, bytes) else str(body).encode()
