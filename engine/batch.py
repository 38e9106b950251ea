"""Requests on their way into one transaction. Each sees what those before it have added."""

from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from prooftrail.engine.aggregate import Aggregate, Decision, events_of
from prooftrail.engine.catalogue import Entry
from prooftrail.engine.chain import Record
from prooftrail.engine.codec import Encoder
from prooftrail.engine.heads import Head, Heads
from prooftrail.engine.messages import Key
from prooftrail.engine.requests import Receipt, Request
from prooftrail.engine.seen import earlier_result


class Batch:
    def __init__(self, heads: Heads, requests: Sequence[Request[Any]], now: datetime) -> None:
        self._heads, self._store = heads, heads.store
        self._time = now.astimezone(UTC).isoformat(timespec="microseconds")
        self._encoder = Encoder(self._time)
        streams = {request.key.stream for request in requests}
        self._new = self._store.absent(streams) if len(streams) > 1 else set()
        self._changed: dict[str, Head] = {}
        self._records: list[Record] = []
        self._results: dict[bytes, Receipt[Any]] = {}

    def load(self, key: Key[Any]) -> Head:
        stream = key.stream
        return self._changed.get(stream) or (self._heads.start if stream in self._new else self._heads.latest)(key)

    def repeat(self, head: Head, request: Request[Any]) -> Receipt[Any] | None:
        """The first result of a request that has been carried out. Raises if its sender's view is out of date."""
        cause = _cause(request)
        first = (self._results.get(cause) or self._heads.result_of(cause, head)) if cause else None
        # Checked on the head that the append must follow, so a writer who gets in between forces another check.
        first = first or self._check_seen(head.aggregate, request)
        return Receipt(first.events, first.aggregate, repeated=True) if first else None

    def add(self, head: Head, request: Request[Any], decisions: list[Decision], after: Aggregate[Any]) -> Receipt[Any]:
        cause = _cause(request) or self._encoder.token()
        records = self._encoder.records(request.key, head.last, decisions, request.actor, cause, request.correlation)
        if records:
            self._records += records
            self._changed[request.key.stream] = Head(after, records[-1], head.requests)
        receipt = self._results[cause] = Receipt(events_of(decisions), after)
        return receipt

    def append(self) -> None:
        """`Conflict` if another writer was first."""
        if self._records:
            self._store.append(self._records, [self._entry(head.aggregate) for head in self._changed.values()])
            self._heads.remember(self._changed.values())

    def _check_seen(self, now: Aggregate[Any], request: Request[Any]) -> Receipt[Any] | None:
        if request.seen is None or request.seen.version == now.version:
            return None
        pending = [record for record in self._records if record.stream == now.key.stream]
        records = [*self._store.read(now.key.stream, 0, now.version - len(pending)), *pending]
        history = [self._heads.decoder.recorded(record) for record in records]
        result = earlier_result(request.seen, request.commands, request.actor, now, history)
        return Receipt(*result) if result else None

    def _entry(self, aggregate: Aggregate[Any]) -> Entry:
        state, waiting = aggregate.state, bool(aggregate.effects)
        summary = aggregate.machine.summary(state)
        return Entry(aggregate.key, state.phase, aggregate.version, self._time, aggregate.paused, waiting, summary)


def _cause(request: Request[Any]) -> bytes | None:
    """Stands for the request's id, which may hold a name."""
    if request.id is None:
        return None
    return sha256(f"{request.key.stream}\n{request.id}".encode(errors="surrogatepass")).hexdigest()[:32].encode()
