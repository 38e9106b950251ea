"""One collection's part of a log, which can be audited and exported as if it were the whole."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from prooftrail.engine.catalogue import Entry
from prooftrail.engine.chain import Record
from prooftrail.engine.codec import key_in
from prooftrail.engine.erasure.machine import ERASURE, disguised
from prooftrail.engine.erasure.orders import orders_in
from prooftrail.engine.errors import UnreadableLog
from prooftrail.engine.messages import Key
from prooftrail.engine.scope import Home, enclosing
from prooftrail.engine.store import Snapshot


def within(snapshot: Snapshot, collection: str | None, home: Home) -> Snapshot:
    return snapshot if collection is None else _Part(snapshot, collection, home)


class _Part:
    def __init__(self, whole: Snapshot, collection: str, home: Home) -> None:
        self._whole, self._collection, self._home = whole, collection, home
        self.record, self.read = whole.record, whole.read
        self._erased: set[str] = set()
        """What was erased from it, and the erasures themselves."""
        for erasure, targets in orders_in(whole):
            for target in targets:
                if disguised(collection, target.stream) in target.within:
                    self._erased |= {erasure, target.stream}

    def records(self, name: str | None = None) -> Iterator[Record]:
        """The catalogue and the events each have a say, so that an edit to one of them hides no stream."""
        streams = self._erased | {entry.key.stream for entry in self.entries()}
        for record in self._whole.records():
            with suppress(UnreadableLog):
                if record.version == 1 and self._holds(key_in(record)):
                    streams.add(record.stream)
            if record.stream in streams and name in (None, record.name):
                yield record

    def entries(self) -> Iterator[Entry]:
        return filter(lambda entry: self._holds(entry.key), self._whole.entries())

    def faults(self) -> Iterator[str]:
        """Those tables belong to no collection."""
        return iter(())

    def _holds(self, key: Key[Any]) -> bool:
        if key.kind == ERASURE.kind:
            return key.stream in self._erased
        return self._collection in enclosing(self._home(key))
