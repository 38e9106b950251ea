"""A store that lasts as long as its process."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from eventsourcing.persistence import StoredEvent
from eventsourcing.popo import POPOApplicationRecorder

from prooftrail.engine.catalogue import Entry, Filter, matches
from prooftrail.engine.chain import Record
from prooftrail.engine.store import Store, Transaction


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
