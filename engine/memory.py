"""A store that lasts as long as its process."""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from eventsourcing.persistence import IntegrityError, StoredEvent, Tracking
from eventsourcing.popo import POPOProcessRecorder

from prooftrail.engine.catalogue import Entry, Filter, matches
from prooftrail.engine.chain import Record
from prooftrail.engine.flags import NO_FLAGS, Flags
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
    _recorder: POPOProcessRecorder

    def __init__(self, flags: Flags = NO_FLAGS) -> None:
        super().__init__(POPOProcessRecorder(), "memory", flags)
        self._lock = threading.Lock()
        self._entries: dict[str, Entry] = {}

    def entries(self, where: Filter) -> Iterator[Entry]:
        with self._lock:
            entries = list(self._entries.values())
        flagged = (replace(entry, _flags=self.flags.of(entry.key.kind)) for entry in entries)
        return (entry for entry in flagged if matches(entry, where))

    def page(self, where: Filter, limit: int, offset: int = 0, newest_first: bool = False) -> list[Entry]:
        return list(self.entries(where))[:: -1 if newest_first else 1][offset : offset + limit]

    def counts(self) -> dict[tuple[str, str], int]:
        return dict(sorted(Counter((entry.key.kind, entry.state) for entry in self.entries({})).items()))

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
        return self._recorder.max_tracking_id(follower) or 0

    def save_position(self, follower: str, position: int) -> None:
        with suppress(IntegrityError):
            self._recorder.insert_tracking(Tracking(follower, position))

    def close(self) -> None:
        """There is nothing to release."""

    def _insert(self, records: Sequence[Record], entries: Sequence[Entry]) -> None:
        with self._lock:
            self._recorder.insert_events([StoredEvent(*record) for record in records])
            self._entries.update((entry.key.stream, entry) for entry in entries)
