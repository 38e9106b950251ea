"""Streams replayed to their last event. The latest few are kept, so that the next load reads only what is new."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from prooftrail.engine.aggregate import Aggregate
from prooftrail.engine.chain import Record
from prooftrail.engine.codec import Decoder, request_of
from prooftrail.engine.errors import DefinitionError, UnreadableLog
from prooftrail.engine.forks import Lock
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Key
from prooftrail.engine.progress import Erased
from prooftrail.engine.requests import Receipt
from prooftrail.engine.store import Store

_CACHED = 64


@dataclass
class _Requests:
    """Where a stream's stored requests stand. Kept up only when a request has an id, so that replay doesn't pay."""

    read: int = 0
    spans: dict[bytes | None, tuple[int, int]] = field(default_factory=dict)
    """The versions before and after each request."""

    def add(self, records: Sequence[Record]) -> None:
        # `read` moves last and a span is written whole, so threads that add the same records do no harm.
        spans: dict[bytes | None, tuple[int, int]] = {}
        for record in records:
            request = request_of(record)
            spans[request] = (spans[request][0] if request in spans else record.version - 1, record.version)
        if records:
            self.spans.update(spans)
            self.read = records[-1].version


class Head(NamedTuple):
    aggregate: Aggregate[Any]
    first: Record | None
    last: Record | None
    requests: _Requests


class Heads:
    def __init__(self, store: Store, machines: Sequence[Machine[Any]]) -> None:
        self.machines = {machine.kind: machine for machine in machines}
        if len(self.machines) < len(machines):
            raise DefinitionError("two machines have the same kind")
        self.store, self.decoder = store, Decoder(machines)
        self._cached: dict[str, Head] = {}
        self._lock = Lock()

    def start(self, key: Key[Any]) -> Head:
        if key.kind not in self.machines:
            raise DefinitionError(f"no machine of the kind {key.kind} is registered")
        machine = self.machines[key.kind]
        return Head(Aggregate(machine, key, machine.initial), None, None, _Requests())

    def latest(self, key: Key[Any]) -> Head:
        """What is cached is only a start: the store is always asked for anything newer."""
        head = self._brought_up(self._cached.get(key.stream)) or self.at(key, None)
        self.remember([head])
        return head

    def remembered(self, key: Key[Any]) -> Head | None:
        """It may be out of date."""
        return self._cached.get(key.stream)

    def at(self, key: Key[Any], version: int | None) -> Head:
        return self._replay(self.start(key), self.store.read(key.stream, 0, version))

    def remember(self, heads: Iterable[Head]) -> None:
        with self._lock:
            for head in heads:
                self._cached.pop(head.aggregate.key.stream, None)
                if head.last:
                    self._cached[head.aggregate.key.stream] = head
                if len(self._cached) > _CACHED:
                    del self._cached[next(iter(self._cached))]

    def result_of(self, cause: bytes, head: Head) -> Receipt[Any] | None:
        """What the request with this cause gave, if the stream holds it."""
        aggregate, requests = head.aggregate, head.requests
        key = aggregate.key
        if requests.read < aggregate.version:
            requests.add(self.store.read(key.stream, requests.read))
        if cause not in requests.spans:
            return None
        before, after = requests.spans[cause]
        events = [self.decoder.event(record) for record in self.store.read(key.stream, before, after)]
        return Receipt(events, aggregate if aggregate.version == after else self.at(key, after).aggregate)

    def _brought_up(self, head: Head | None) -> Head | None:
        """None if anything of it has been erased since."""
        if head is None:
            return None
        records = self.store.read(head.aggregate.key.stream, head.aggregate.version - 1)
        if not records or records[0] != head.last or any(each.name == Erased.event_name for each in records[1:]):
            return None
        return self._replay(head, records[1:])

    def _replay(self, head: Head, records: Sequence[Record]) -> Head:
        if not records:
            return head
        aggregate = head.aggregate
        if records[-1].version != aggregate.version + len(records):
            raise UnreadableLog(f"events are missing from {aggregate.key} (stream {aggregate.key.stream})")
        events = list(map(self.decoder.event, records))
        if Erased in map(type, events):
            self._refuse_unexplained_gaps(aggregate.key)
        return Head(aggregate.after(events), head.first or records[0], records[-1], head.requests)

    def _refuse_unexplained_gaps(self, key: Key[Any]) -> None:
        """Else an event that was cut short would be passed over, and give a wrong state."""
        records = self.store.read(key.stream)
        events = (self.decoder.event(each) for each in records if each.name == Erased.event_name)
        explained = {version for event in events if isinstance(event, Erased) for version in event.versions}
        for record in records:
            if record.erased and record.version not in explained:
                raise record.unreadable("has lost its payload, and no erasure says so")
