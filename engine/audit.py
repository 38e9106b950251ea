"""Checks a whole log: its chains, its transitions, its catalogue and an earlier digest. docs/audit.md explains."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from typing import Any

from prooftrail.engine.catalogue import Entry
from prooftrail.engine.census import Census, Tally
from prooftrail.engine.chain import LogDigest, Record
from prooftrail.engine.erasure.machine import ERASURE
from prooftrail.engine.erasure.orders import targets_of
from prooftrail.engine.errors import UnreadableLog
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Key, Value
from prooftrail.engine.parts import within
from prooftrail.engine.scope import Home, own_collection
from prooftrail.engine.store import Snapshot, Store
from prooftrail.engine.verification import UNEXPLAINED, BadEvent, Verifier, verify_erased

DIGEST = re.compile(r"(0|[1-9][0-9]{0,17}):[0-9a-f]{64}")
_LISTED = 1000


class Note(str):
    """Among faults: something that the reader should know, and that is no fault."""


class Problem(Value):
    message: str
    stream: str | None = None
    kind: str | None = None
    collection: str | None = None
    id: str | None = None
    version: int | None = None
    """The stream's first bad event."""

    def __str__(self) -> str:
        if self.id is not None:
            return f"{self.kind} {self.collection}/{self.id}: {self.message}"
        return f"stream {self.stream}: {self.message}" if self.stream else self.message


class Audit(Value):
    ok: bool
    events: int
    digest: str
    problems: tuple[Problem, ...]
    streams: int
    unknown_kinds: tuple[str, ...]
    """Those with no machine: their hashes and versions were checked, but not their transitions."""
    notes: tuple[str, ...]
    erased: int = 0
    """The events whose payloads an erasure removed."""


Inspect = Callable[[Key[Any]], Iterable[str]]
"""Finds further faults in an aggregate whose stream is sound."""


def audit_log(
    store: Store,
    machines: Iterable[Machine[Any]],
    expect: str | None = None,
    inspect: Inspect | None = None,
    *,
    watch: Callable[[Record], None] | None = None,
    collection: str | None = None,
    home: Home = own_collection,
) -> Audit:
    """Reads one snapshot and writes nothing, so others may append meanwhile. `watch` sees each record, in order."""
    if expect is not None and not DIGEST.fullmatch(expect):
        raise ValueError(f"{expect!r} is not a digest")
    with store.transaction(write=False) as snapshot, closing(Census()) as census:
        return _Auditor(within(snapshot, collection, home), Verifier([ERASURE, *machines]), census, inspect).run(
            expect, watch
        )


class _Auditor:
    """Reads the log once in its own order, and then a stream at a time, so that only one state is ever held."""

    def __init__(self, snapshot: Snapshot, verifier: Verifier, census: Census, inspect: Inspect | None) -> None:
        self._snapshot, self._verifier, self._census, self._inspect = snapshot, verifier, census, inspect
        self._streams = self._unlisted = self._erased = 0
        self._graves: set[str] = set()
        """Of the streams that an order says were erased whole."""
        self._problems: list[Problem] = []
        self._notes: dict[str, None] = {}
        self._unknown: Counter[str] = Counter()

    def run(self, expect: str | None, watch: Callable[[Record], None] | None) -> Audit:
        events, digest = self._digest(expect, watch)
        for entry in self._catalogue():
            self._check(self._census.visit(entry.key.stream), entry)
        for tally in self._census.unvisited():
            self._check(tally, None)
        for fault in self._snapshot.faults():
            self._report(fault)
        if self._unlisted:
            self._problems.append(Problem(message=f"and {self._unlisted} more problems"))
        unchecked = [
            f"There is no machine for the kind {kind!r} ({count} stored): hashes and versions were checked, "
            "but not transitions."
            for kind, count in sorted(self._unknown.items())
        ]
        return Audit(
            ok=not self._problems,
            events=events,
            digest=digest,
            problems=tuple(self._problems),
            streams=self._streams,
            unknown_kinds=tuple(sorted(self._unknown)),
            notes=(*unchecked, *self._notes),
            erased=self._erased,
        )

    def _digest(self, expect: str | None, watch: Callable[[Record], None] | None) -> tuple[int, str]:
        wanted = int(expect.partition(":")[0]) if expect else 0
        digest = LogDigest()
        then = str(digest)
        for record in self._snapshot.records():
            self._census.count(record)
            digest.add(record)
            self._erased += record.erased
            self._graves.update(target.stream for target in targets_of(record) if target.is_whole)
            if watch:
                watch(record)
            if digest.events == wanted:
                then = str(digest)
        if digest.events < wanted:
            self._report(f"the expected digest covers {wanted} events, but only {digest.events} were found")
        elif expect and expect != then:
            self._report(f"the first {wanted} events are not those of the expected digest")
        return digest.events, str(digest)

    def _catalogue(self) -> Iterator[Entry]:
        entries = self._snapshot.entries()
        while True:
            try:
                entry = next(entries, None)
            except UnreadableLog as error:
                self._report(str(error))
                continue
            if entry is None:
                return
            yield entry

    def _check(self, tally: Tally, listed: Entry | None) -> None:
        self._streams += 1
        stream, key = tally.stream, listed.key if listed else None
        try:
            first = self._snapshot.record(stream, 1)
            if first and first.erased and not listed:
                if stream not in self._graves:
                    raise BadEvent(stream, 1, UNEXPLAINED)
                return verify_erased(self._records(tally, None))
            if first and first.grave in self._graves:
                raise BadEvent(stream, 1, "has a payload, though its stream was erased")
            derived = self._verifier.verify(self._records(tally, listed))
        except BadEvent as bad:
            self._report(f"event {bad.version} {bad.why}", stream, key, bad.version)
            return
        if derived is None:
            self._report("it is in the catalogue, but the log has none of its events", stream, key, 1)
            return
        key, known = derived.key, self._verifier.knows(derived.key.kind)
        if not known:
            self._unknown[key.kind] += 1
        if key.kind == ERASURE.kind and derived.waiting:
            self._notes[f"The erasure {key.id} is unfinished, so old copies may remain: run `resume`."] = None
        if listed is None:
            self._report("it is in the log, but has no sound row in the catalogue", stream, key)
        elif differences := "; ".join(_differences(listed, derived, known)):
            self._report(f"the catalogue disagrees with the log: {differences}", stream, key)
        for fault in self._inspect(key) if self._inspect and known else ():
            if not isinstance(fault, Note):
                self._report(fault, stream, key)
            elif len(self._notes) < _LISTED:
                self._notes[str(fault)] = None

    def _records(self, tally: Tally, listed: Entry | None) -> Iterator[Record]:
        stream, length, stray = tally
        for version in range(1, length + 1):
            record = self._snapshot.record(stream, version)
            if record is None:
                raise BadEvent(stream, version, "has a damaged stream id")
            yield record
        if stray is not None:
            raise BadEvent(stream, length + 1, f"is missing or out of order: version {stray} is in its place")
        if listed and isinstance(listed.version, int) and listed.version > length > 0:
            raise BadEvent(stream, length + 1, f"is missing: by the catalogue, there are {listed.version}")

    def _report(
        self, message: str, stream: str | None = None, key: Key[Any] | None = None, version: int | None = None
    ) -> None:
        if len(self._problems) >= _LISTED:
            self._unlisted += 1
            return
        kind, collection, id = (key.kind, key.collection, key.id) if key else (None, None, None)
        problem = Problem(
            message=message[:1000], stream=stream, kind=kind, collection=collection, id=id, version=version
        )
        self._problems.append(problem)


def _differences(listed: Entry, derived: Entry, known: bool) -> Iterator[str]:
    pairs = [
        (name, getattr(listed, name), getattr(derived, name)) for name in ("state", "version", "updated", "paused")
    ]
    if known:
        pairs.append(("waiting", listed.waiting, derived.waiting))
    if not derived.summary or listed.summary.keys() & derived.summary.keys():
        # A later version of a machine may summarise more, or less, than the one that wrote the row.
        pairs += [(name, listed.summary.get(name, value), value) for name, value in derived.summary.items()]
    else:
        pairs.append(("summary", listed.summary, derived.summary))
    return (f"{name} is {has!r:.80}, not {due!r:.80}" for name, has, due in pairs if has != due and not _same(has, due))


def _same(listed: object, derived: object) -> bool:
    # A store in memory keeps the tuples that JSON turns into lists.
    with suppress(TypeError, ValueError):
        return json.dumps(listed) == json.dumps(derived)
    return False
