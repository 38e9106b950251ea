"""Erases payloads, and records that it did, in one transaction."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from prooftrail.engine import progress
from prooftrail.engine.aggregate import Aggregate, Decision
from prooftrail.engine.chain import Record
from prooftrail.engine.codec import Encoder, key_in
from prooftrail.engine.erasure.machine import ERASURE, ErasureState, Order, Target, disguised
from prooftrail.engine.errors import VersionConflict
from prooftrail.engine.log import Log
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Key
from prooftrail.engine.scope import Home, enclosing, own_collection
from prooftrail.engine.store import Transaction
from prooftrail.engine.verification import Verifier, metadata_of

COLLECTION = "erasures"


class Doomed(NamedTuple):
    key: Key[Any]
    version: int
    versions: tuple[int, ...] | None = None
    """Only these events, as chosen at `version`. None of them may be the first, or have changed the phase."""


def erase(
    log: Log, doomed: Sequence[Doomed], actor: str, reason: str, home: Home = own_collection
) -> Key[ErasureState]:
    """Gives the erasure, whose `Scrub` is outstanding. `VersionConflict` if the choice is out of date."""
    key = ERASURE.key(COLLECTION, secrets.token_hex(6))
    with log.store.transaction(write=True) as stored:
        writer, targets = _Writer(stored, log.time(), actor), []
        for each in doomed:
            records = stored.read(each.key.stream)
            if not records or (each.versions and len(records) != each.version):
                raise VersionConflict(each.key, each.version, len(records))
            grave = records[0].grave
            if each.versions:
                writer.thin(log.machine(each.key.kind), each.key, records, each.versions)
            else:
                bury(stored, records, each.key)
            within = tuple(disguised(name, grave) for name in enclosing(home(each.key)))
            events, is_whole = len(each.versions or records), not each.versions
            targets.append(Target(kind=each.key.kind, stream=grave, events=events, is_whole=is_whole, within=within))
        order = Order(reason=reason, targets=tuple(targets))
        writer.append(ERASURE, key, [], Aggregate(ERASURE, key, ERASURE.initial).handle_all([order])[0])
    return key


def bury(stored: Transaction, records: Sequence[Record], key: Key[Any] | None = None) -> None:
    """The stream moves from the id that its name gives to its grave, which also frees the name."""
    stored.remove(key or key_in(records[0]))
    for record in records:
        stored.replace(record, record.bare(records[0].grave))


class _Writer:
    def __init__(self, stored: Transaction, time: str, actor: str) -> None:
        self._stored, self._encoder, self._actor = stored, Encoder(time), actor
        self._request = self._encoder.token()

    def thin(self, machine: Machine[Any], key: Key[Any], records: Sequence[Record], versions: tuple[int, ...]) -> None:
        """The event that says so also tells other processes that what they remember of the stream is void."""
        left = [record.bare() if record.version in versions else record for record in records]
        for version in versions:
            self._stored.replace(records[version - 1], left[version - 1])
        said: Decision = (progress.Erase(), [progress.Erased(versions=versions)], metadata_of(records[-1]).state)
        self.append(machine, key, left, [said])

    def append(self, machine: Machine[Any], key: Key[Any], before: list[Record], decisions: list[Decision]) -> None:
        origin, last = self._encoder.origin(before[0] if before else None), before[-1] if before else None
        added = self._encoder.records(key, origin, last, decisions, self._actor, self._request, None)
        # It raises, and so undoes everything, if what is left is no history of the machine.
        entry = Verifier([machine]).verify([*before, *added])
        assert entry
        for record in added:
            self._stored.add(record)
        self._stored.put(entry)
