"""The loop at the centre: load, decide, append, and try again if another writer was first."""

import json
import secrets
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, Generic, NamedTuple, Unpack

from prooftrail.engine.aggregate import Aggregate
from prooftrail.engine.catalogue import Entry, Filter
from prooftrail.engine.chain import Record
from prooftrail.engine.codec import Decoder, Encoder, Recorded, request_of
from prooftrail.engine.errors import Conflict, DefinitionError, UnreadableLog
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Command, Event, Key, S
from prooftrail.engine.seen import Seen, earlier_result
from prooftrail.engine.store import Store

_ATTEMPTS = 200
_CACHED = 64


@dataclass(frozen=True)
class Request(Generic[S]):
    """Commands for one aggregate, which are stored together or not at all."""

    key: Key[S]
    commands: Sequence[Command]
    actor: str
    id: str | None = None
    """A second request with this id changes nothing, and gets the first one's result."""
    correlation: str | None = None
    """Ties related work together. It can't be erased, so it must hold no name."""
    answers: str | None = None
    """The key of the effect that these commands settle. They are refused if it is no longer outstanding."""
    seen: Seen | None = None
    """What the sender saw. If the aggregate has changed since, the request raises `VersionConflict`."""


@dataclass(frozen=True)
class Receipt(Generic[S]):
    events: Sequence[Event]
    aggregate: Aggregate[S]
    repeated: bool = False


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


class _Head(NamedTuple):
    aggregate: Aggregate[Any]
    last: Record | None
    requests: _Requests


class Log:
    """Safe to share between threads."""

    def __init__(
        self, store: Store, machines: Sequence[Machine[Any]], clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self.store = store
        self._machines = {machine.kind: machine for machine in machines}
        if len(self._machines) < len(machines):
            raise DefinitionError("two machines have the same kind")
        self._decoder = Decoder(machines)
        self._clock = clock
        self._heads: dict[str, _Head] = {}
        self._lock = threading.Lock()

    def load(self, key: Key[S], version: int | None = None) -> Aggregate[S]:
        """The aggregate as it is now, or as it was at a version."""
        return (self._head(key) if version is None else self._replay(self._start(key), version)).aggregate

    def history(self, key: Key[Any]) -> list[Recorded]:
        return [self._decoder.recorded(record) for record in self.store.read(key.stream)]

    def events(self, after: int = 0, *, known_only: bool = False) -> Iterator[tuple[int, Recorded]]:
        """The events of all aggregates, each with its position in the log. `known_only` skips other machines'."""
        kinds = {*self._machines, "engine"}
        for position, record in self.store.scan(after):
            if not known_only or record.name.rpartition(".")[0] in kinds:
                yield position, self._decoder.recorded(record)

    def entries(self, **where: Unpack[Filter]) -> Iterator[Entry]:
        return self.store.entries(where)

    def key_of(self, stream: str) -> Key[Any]:
        header = json.loads(self.store.read(stream, until=1)[0].header)
        return Key(header["kind"], header["collection"], header["id"])

    def correlation(self, key: Key[Any]) -> str | None:
        """That of the aggregate's latest event."""
        last = self._head(key).last
        return json.loads(last.metadata)["correlation"] if last else None

    def send(self, request: Request[S]) -> Receipt[S]:
        return self.send_all([request])[0]

    def send_all(self, requests: Sequence[Request[Any]]) -> list[Receipt[Any]]:
        """Handle the requests in order, in one transaction. If one is refused, nothing is stored."""
        for attempt in range(_ATTEMPTS):
            try:
                return self._commit(requests)
            except Conflict:
                # Writers that pause for different times stop colliding.
                time.sleep(secrets.randbelow(min(attempt, 20) + 1) / 1000)
        return self._commit(requests)

    def _commit(self, requests: Sequence[Request[Any]]) -> list[Receipt[Any]]:
        now = self._clock().astimezone(UTC).isoformat(timespec="microseconds")
        encoder = Encoder(now)
        heads: dict[str, _Head] = {}
        records: list[Record] = []
        receipts = []
        causes: dict[bytes, Receipt[Any]] = {}
        streams = {request.key.stream for request in requests}
        new = self.store.absent(streams) if len(streams) > 1 else set()
        for request in requests:
            stream = request.key.stream
            head = heads.get(stream) or (self._start if stream in new else self._head)(request.key)
            cause = encoder.token() if request.id is None else _opaque(stream, request.id)
            first = None if request.id is None else causes.get(cause) or self._first_result(head, cause)
            # Checked on the head that the append must follow, so a writer who gets in between forces another check.
            first = first or self._check_seen(head, request, records)
            if first:
                receipts.append(Receipt(first.events, first.aggregate, repeated=True))
                continue
            events, added, aggregate = _decide(head, request, cause, encoder)
            receipt = causes[cause] = Receipt(events, aggregate)
            receipts.append(receipt)
            if added:
                records += added
                heads[stream] = _Head(aggregate, added[-1], head.requests)
        if records:
            self.store.append(records, [_entry(head.aggregate, now) for head in heads.values()])
            self._remember(heads.values())
        return receipts

    def _first_result(self, head: _Head, cause: bytes) -> Receipt[Any] | None:
        aggregate, _, requests = head
        key = aggregate.key
        if requests.read < aggregate.version:
            requests.add(self.store.read(key.stream, requests.read))
        if cause not in requests.spans:
            return None
        before, after = requests.spans[cause]
        events = [self._decoder.event(record) for record in self.store.read(key.stream, before, after)]
        return Receipt(events, aggregate if aggregate.version == after else self.load(key, after))

    def _check_seen(self, head: _Head, request: Request[Any], unstored: Sequence[Record]) -> Receipt[Any] | None:
        """Raises if the sender's view is out of date, but gives the first result of a request that was carried out."""
        now, stream = head.aggregate, request.key.stream
        if request.seen is None or request.seen.version == now.version:
            return None
        pending = [record for record in unstored if record.stream == stream]
        records = [*self.store.read(stream, 0, now.version - len(pending)), *pending]
        history = [self._decoder.recorded(record) for record in records]
        result = earlier_result(request.seen, request.commands, request.actor, now, history)
        return Receipt(*result) if result else None

    def _start(self, key: Key[Any]) -> _Head:
        if key.kind not in self._machines:
            raise DefinitionError(f"no machine of the kind {key.kind} is registered")
        machine = self._machines[key.kind]
        return _Head(Aggregate(machine, key, machine.initial), None, _Requests())

    def _head(self, key: Key[Any]) -> _Head:
        """What is cached is only a start: the store is always asked for anything newer."""
        head = self._replay(self._heads.get(key.stream) or self._start(key))
        if head.last:
            self._remember([head])
        return head

    def _replay(self, head: _Head, until: int | None = None) -> _Head:
        aggregate = head.aggregate
        records = self.store.read(aggregate.key.stream, aggregate.version, until)
        if not records:
            return head
        if records[-1].version != aggregate.version + len(records):
            raise UnreadableLog(f"events are missing from {aggregate.key} (stream {aggregate.key.stream})")
        return _Head(aggregate.after(map(self._decoder.event, records)), records[-1], head.requests)

    def _remember(self, heads: Iterable[_Head]) -> None:
        with self._lock:
            for head in heads:
                self._heads.pop(head.aggregate.key.stream, None)
                self._heads[head.aggregate.key.stream] = head
                if len(self._heads) > _CACHED:
                    del self._heads[next(iter(self._heads))]


def _decide(
    head: _Head, request: Request[Any], cause: bytes, encoder: Encoder
) -> tuple[list[Event], list[Record], Aggregate[Any]]:
    aggregate, last, _ = head
    if request.answers is not None:
        aggregate.refuse_if_late(request.answers, request.commands[0].trigger if request.commands else "an answer")
    decisions, aggregate = aggregate.handle_all(request.commands)
    if request.answers is not None and aggregate.needs(request.answers):
        raise DefinitionError(f"the answer to {request.answers} leaves it outstanding")
    records = encoder.records(request.key, last, decisions, request.actor, cause, request.correlation)
    return [event for _, events, _ in decisions for event in events], records, aggregate


def _opaque(stream: str, request_id: str) -> bytes:
    return sha256(f"{stream}\n{request_id}".encode(errors="surrogatepass")).hexdigest()[:32].encode()


def _entry(aggregate: Aggregate[Any], now: str) -> Entry:
    state, waiting = aggregate.state, bool(aggregate.effects)
    summary = aggregate.machine.summary(state)
    return Entry(aggregate.key, state.phase, aggregate.version, now, aggregate.paused, waiting, summary)
