"""The loop at the centre: load, decide, append, and try again if another writer was first."""

import json
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Unpack

from prooftrail.engine.aggregate import Aggregate
from prooftrail.engine.batch import Batch
from prooftrail.engine.catalogue import Entry, Filter
from prooftrail.engine.codec import Recorded, key_in
from prooftrail.engine.errors import Conflict, NoSuchStream
from prooftrail.engine.heads import Heads
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Key, S
from prooftrail.engine.requests import Receipt, Request
from prooftrail.engine.store import Store

_ATTEMPTS = 200


class Log:
    """Safe to share between threads."""

    def __init__(
        self, store: Store, machines: Sequence[Machine[Any]], clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self.store, self._heads, self._clock = store, Heads(store, machines), clock
        for machine in machines:
            store.flags.declare(machine.kind, machine.flags)

    def send(self, request: Request[S]) -> Receipt[S]:
        return self.send_all([request])[0]

    def send_all(self, requests: Sequence[Request[Any]]) -> list[Receipt[Any]]:
        """Handle the requests in order, in one transaction. If one is refused, nothing is stored."""
        if len(requests) == 1 and (receipt := self._unread(requests[0])):
            return [receipt]
        for attempt in range(_ATTEMPTS):
            try:
                return self._commit(requests)
            except Conflict:
                # Writers that pause for different times stop colliding.
                time.sleep(secrets.randbelow(min(attempt, 20) + 1) / 1000)
        return self._commit(requests)

    def _unread(self, request: Request[S]) -> Receipt[S] | None:
        """Decided on the remembered head, to save a read. Only an append proves that head current, so else None."""
        head = self._heads.remembered(request.key)
        if head is None or request.id is not None or request.seen is not None:
            return None
        batch = Batch(self._heads, [request], self.time())
        try:
            batch.repeat(head, request)
            receipt = batch.add(head, request, *request.decide(head.aggregate))
        except Exception:
            # The rules may say otherwise of the present state. If not, it is raised again.
            return None
        with suppress(Conflict):
            batch.append()
            return receipt if receipt.events else None
        return None

    def _commit(self, requests: Sequence[Request[Any]]) -> list[Receipt[Any]]:
        batch, receipts = Batch(self._heads, requests, self.time()), []
        for request in requests:
            head = batch.load(request.key)
            receipt = batch.repeat(head, request)
            if receipt is None:
                decisions, after = request.decide(head.aggregate)
                receipt = batch.add(head, request, decisions, after)
            receipts.append(receipt)
        batch.append()
        return receipts

    def load(self, key: Key[S], version: int | None = None) -> Aggregate[S]:
        """The aggregate as it is now, or as it was at a version."""
        return (self._heads.latest(key) if version is None else self._heads.at(key, version)).aggregate

    def history(self, key: Key[Any]) -> list[Recorded]:
        return [self._heads.decoder.recorded(record) for record in self.store.read(key.stream)]

    def events(self, after: int = 0, *, known_only: bool = False) -> Iterator[tuple[int, Recorded]]:
        """The events that aren't erased, each with its position in the log. `known_only` skips other machines'."""
        kinds = {*self._heads.machines, "engine"}
        for position, record in self.store.scan(after):
            if not record.erased and (not known_only or record.name.rpartition(".")[0] in kinds):
                yield position, self._heads.decoder.recorded(record)

    def entries(self, **where: Unpack[Filter]) -> Iterator[Entry]:
        return self.store.entries(where)

    def key_of(self, stream: str) -> Key[Any]:
        if key := self.key_if_stored(stream):
            return key
        raise NoSuchStream(f"nothing is stored in the stream {stream}")

    def key_if_stored(self, stream: str) -> Key[Any] | None:
        """A stream may have been erased since its id was read."""
        first = self.store.read(stream, until=1)
        return None if not first or (first[0].erased and first[0].grave == stream) else key_in(first[0])

    def machine(self, kind: str) -> Machine[Any]:
        return self._heads.machines[kind]

    def time(self) -> str:
        return self._clock().astimezone(UTC).isoformat(timespec="microseconds")

    def correlation(self, key: Key[Any]) -> str | None:
        """That of the aggregate's latest event."""
        return self.lineage(key)[0]

    def lineage(self, key: Key[Any]) -> tuple[str | None, bytes | None]:
        """Its correlation, and the hash of its first event, which tells it from a namesake that was erased."""
        head = self._heads.latest(key)
        return (
            (json.loads(head.last.metadata)["correlation"], head.first.hash)
            if head.first and head.last
            else (None, None)
        )
