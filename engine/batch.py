"""Requests on their way into one transaction. Each sees what those before it have added."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from prooftrail.engine.aggregate import Aggregate, Decision, events_of
from prooftrail.engine.catalogue import Entry
from prooftrail.engine.chain import Record
from prooftrail.engine.codec import Encoder, Origin
from prooftrail.engine.errors import LateAnswer
from prooftrail.engine.heads import Head, Heads
from prooftrail.engine.messages import Key
from prooftrail.engine.requests import Receipt, Request
from prooftrail.engine.seen import earlier_result


class Batch:
    def __init__(self, heads: Heads, requests: Sequence[Request[Any]], time: str) -> None:
        self._heads, self._store = heads, heads.store
        self._time = time
        self._encoder = Encoder(self._time)
        streams = {request.key.stream for request in requests}
        self._new = self._store.absent(streams) if len(streams) > 1 else set()
        self._changed: dict[str, Head] = {}
        self._origins: dict[str, Origin] = {}
        self._followed: list[Record] = []
        self._records: list[Record] = []
        self._results: dict[bytes, Receipt[Any]] = {}

    def load(self, key: Key[Any]) -> Head:
        stream = key.stream
        return self._changed.get(stream) or (self._heads.start if stream in self._new else self._heads.latest)(key)

    def repeat(self, head: Head, request: Request[Any]) -> Receipt[Any] | None:
        """The first result of a request that has been carried out. Raises if its sender's view is out of date."""
        if request.id is None and request.seen is None and request.began is None:
            return None
        if request.began and request.began != (head.first and head.first.hash):
            raise LateAnswer(request.key.kind, head.aggregate.state.phase, "an answer", None, "it has been erased")
        cause = None if request.id is None else self._cause(head, request.id)
        first = (self._results.get(cause) or self._heads.result_of(cause, head)) if cause else None
        # Checked on the head that the append must follow, so a writer who gets in between forces another check.
        first = first or self._check_seen(head.aggregate, request)
        return Receipt(first.events, first.aggregate, repeated=True) if first else None

    def add(self, head: Head, request: Request[Any], decisions: list[Decision], after: Aggregate[Any]) -> Receipt[Any]:
        key, stream, origin = request.key, request.key.stream, self._origin(head)
        cause = None if request.id is None else self._cause(head, request.id)
        records = self._encoder.records(key, origin, head.last, decisions, request.actor, cause, request.correlation)
        if records:
            if head.last and stream not in self._changed:
                self._followed.append(head.last)
            self._records += records
            self._changed[stream] = Head(after, head.first or records[0], records[-1], head.requests)
        receipt = Receipt(events_of(decisions), after)
        if cause:
            self._results[cause] = receipt
        return receipt

    def append(self) -> None:
        """`Conflict` if another writer was first."""
        if self._records:
            entries = [self._entry(head.aggregate) for head in self._changed.values()]
            self._store.append(self._records, entries, self._followed)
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

    def _origin(self, head: Head) -> Origin:
        stream = head.aggregate.key.stream
        if stream not in self._origins:
            self._origins[stream] = self._encoder.origin(head.first)
        return self._origins[stream]

    def _cause(self, head: Head, id: str) -> bytes:
        """Stands for a request's id, which may hold a name."""
        said = b"%b\n%b" % (self._origin(head).secret, id.encode(errors="surrogatepass"))
        return sha256(said).hexdigest()[:32].encode()
