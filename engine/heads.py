"""Streams replayed to their last event. The latest few are kept, so that the next load reads only what is new."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from prooftrail.engine.aggregate import Aggregate
from prooftrail.engine.chain import Record
from prooftrail.engine.codec import Decoder, request_of
from prooftrail.engine.errors import DefinitionError, UnreadableLog
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Key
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
    last: Record | None
    requests: _Requests


class Heads:
    def __init__(self, store: Store, machines: Sequence[Machine[Any]]) -> None:
        self.machines = {machine.kind: machine for machine in machines}
        if len(self.machines) < len(machines):
            raise DefinitionError("two machines have the same kind")
        self.store, self.decoder = store, Decoder(machines)
        self._cached: dict[str, Head] = {}
        self._lock = threading.Lock()

    def start(self, key: Key[Any]) -> Head:
        if key.kind not in self.machines:
            raise DefinitionError(f"no machine of the kind {key.kind} is registered")
        machine = self.machines[key.kind]
        return Head(Aggregate(machine, key, machine.initial), None, _Requests())

    def latest(self, key: Key[Any]) -> Head:
        """What is cached is only a start: the store is always asked for anything newer."""
        head = self._replay(self._cached.get(key.stream) or self.start(key))
        if head.last:
            self.remember([head])
        return head

    def at(self, key: Key[Any], version: int) -> Head:
        return self._replay(self.start(key), version)

    def remember(self, heads: Iterable[Head]) -> None:
        with self._lock:
            for head in heads:
                self._cached.pop(head.aggregate.key.stream, None)
                self._cached[head.aggregate.key.stream] = head
                if len(self._cached) > _CACHED:
                    del self._cached[next(iter(self._cached))]

    def result_of(self, cause: bytes, head: Head) -> Receipt[Any] | None:
        """What the request with this cause gave, if the stream holds it."""
        aggregate, _, requests = head
        key = aggregate.key
        if requests.read < aggregate.version:
            requests.add(self.store.read(key.stream, requests.read))
        if cause not in requests.spans:
            return None
        before, after = requests.spans[cause]
        events = [self.decoder.event(record) for record in self.store.read(key.stream, before, after)]
        return Receipt(events, aggregate if aggregate.version == after else self.at(key, after).aggregate)

    def _replay(self, head: Head, until: int | None = None) -> Head:
        aggregate = head.aggregate
        records = self.store.read(aggregate.key.stream, aggregate.version, until)
        if not records:
            return head
        if records[-1].version != aggregate.version + len(records):
            raise UnreadableLog(f"events are missing from {aggregate.key} (stream {aggregate.key.stream})")
        return Head(aggregate.after(map(self.decoder.event, records)), records[-1], head.requests)
