"""A store that lasts as long as its process."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from eventsourcing.popo import POPOApplicationRecorder

from prooftrail.engine.catalogue import Entry, Filter, matches
from prooftrail.engine.chain import Record
from prooftrail.engine.flags import NO_FLAGS, Flags
from prooftrail.engine.forks import Lock
from prooftrail.engine.keys import Key
from prooftrail.engine.store import Store, Transaction


class _MemoryTransaction:
    def __init__(self, records: Iterator[Record], entries: dict[str, Entry]) -> None:
        self.log: list[Record] = []
        self.catalogue = dict(entries)
        self._places: dict[str, dict[int, int]] = {}
        for record in records:
            self.add(record)

    def records(self, name: str | None = None) -> Iterator[Record]:
        return (record for record in self.log if name in (None, record.name))

    def entries(self) -> Iterator[Entry]:
        return iter(self.catalogue.values())

    def record(self, stream: str, version: int) -> Record | None:
        place = self._places.get(stream, {}).get(version)
        return None if place is None else self.log[place]

    def read(self, stream: str) -> list[Record]:
        return [self.log[place] for _, place in sorted(self._places.get(stream, {}).items())]

    def faults(self) -> Iterator[str]:
        return iter(())

    def add(self, record: Record) -> None:
        self._places.setdefault(record.stream, {})[record.version] = len(self.log)
        self.log.append(record)

    def replace(self, old: Record, new: Record) -> None:
        place = self._places[old.stream].pop(old.version)
        self._places.setdefault(new.stream, {})[new.version] = place
        self.log[place] = new

    def remove(self, key: Key[Any]) -> None:
        self.catalogue.pop(key.stream, None)

    def put(self, entry: Entry) -> None:
        self.catalogue[entry.key.stream] = entry


class MemoryStore(Store):
    _FAILURES, _CONFLICTS = (PersistenceError,), (IntegrityError,)

    def __init__(self, flags: Flags = NO_FLAGS) -> None:
        super().__init__("memory", flags)
        self._recorder = POPOApplicationRecorder()
        self._lock = Lock()
        self._entries: dict[str, Entry] = {}
        self._positions: dict[str, int] = {}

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
                # A recorder can't change what it holds.
                recorder = POPOApplicationRecorder()
                recorder.insert_events([StoredEvent(*record) for record in copy.log])
                self._recorder, self._entries = recorder, copy.catalogue
                return
        yield copy

    def position(self, follower: str) -> int:
        return self._positions.get(follower, 0)

    def save_position(self, follower: str, position: int) -> None:
        with self._lock:
            self._positions[follower] = max(position, self.position(follower))

    def scrub(self) -> bool:
        return True

    def close(self) -> None:
        """There is nothing to release."""

    def _insert(self, records: Sequence[Record], entries: Sequence[Entry], followed: Sequence[Record]) -> None:
        with self._lock:
            if any(self.read(each.stream, each.version - 1, each.version) != [each] for each in followed):
                raise IntegrityError
            self._recorder.insert_events([StoredEvent(*record) for record in records])
            self._entries.update((entry.key.stream, entry) for entry in entries)
