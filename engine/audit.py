"""Checks a whole log: its chains, its transitions, its catalogue and an earlier digest. docs/audit.md explains."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from itertools import takewhile
from typing import Any

from prooftrail.engine.catalogue import Entry
from prooftrail.engine.census import Census, Tally
from prooftrail.engine.chain import LogDigest, Record
from prooftrail.engine.erasure.machine import ERASURE, Ordered
from prooftrail.engine.erasure.orders import targets_of
from prooftrail.engine.errors import UnreadableLog
from prooftrail.engine.inspection import Helpers, Outcome, Stream, inspected
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Key, Value
from prooftrail.engine.parts import within
from prooftrail.engine.scope import Home, own_collection
from prooftrail.engine.store import Snapshot, Store
from prooftrail.engine.verification import UNEXPLAINED, BadEvent, Verifier

DIGEST = re.compile(r"(0|[1-9][0-9]{0,17}):[0-9a-f]{64}")
_LISTED = 1000
_WORTH_HELPERS = 20_000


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
    helpers: Helpers | None = None,
) -> Audit:
    """Reads one snapshot and writes nothing, so others may append meanwhile. `watch` sees each record, in order."""
    if expect is not None and not DIGEST.fullmatch(expect):
        raise ValueError(f"{expect!r} is not a digest")
    with store.transaction(write=False) as snapshot, closing(Census()) as census:
        auditor = _Auditor(within(snapshot, collection, home), Verifier([ERASURE, *machines]), census, inspect)
        return auditor.run(expect, watch, helpers)


class _Auditor:
    """Reads the log once in its own order, and then a stream at a time, so that only a few are ever held."""

    def __init__(self, snapshot: Snapshot, verifier: Verifier, census: Census, inspect: Inspect | None) -> None:
        self._snapshot, self._verifier, self._census, self._inspect = snapshot, verifier, census, inspect
        self._streams = self._unlisted = self._erased = 0
        self._graves: set[str] = set()
        """Of the streams that an order says were erased whole."""
        self._problems: list[Problem] = []
        self._notes: dict[str, None] = {}
        self._unknown: Counter[str] = Counter()

    def run(self, expect: str | None, watch: Callable[[Record], None] | None, helpers: Helpers | None) -> Audit:
        digest = LogDigest()
        self._census.count(self._digested(digest, expect, watch, helpers))
        helpers = helpers if digest.events >= _WORTH_HELPERS else None
        for stream, outcome in inspected(self._verifier, self._each_stream(), helpers):
            self._check(stream, outcome)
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
            events=digest.events,
            digest=str(digest),
            problems=tuple(self._problems),
            streams=self._streams,
            unknown_kinds=tuple(sorted(self._unknown)),
            notes=(*unchecked, *self._notes),
            erased=self._erased,
        )

    def _digested(
        self, digest: LogDigest, expect: str | None, watch: Callable[[Record], None] | None, helpers: Helpers | None
    ) -> Iterator[Record]:
        wanted = int(expect.partition(":")[0]) if expect else 0
        then, order = str(digest), Ordered.event_name
        for record in self._snapshot.records():
            yield record
            digest.add(record)
            if record.name == order:
                self._graves.update(target.stream for target in targets_of(record) if target.is_whole)
            if watch:
                watch(record)
            if digest.events == wanted:
                then = str(digest)
            if digest.events == _WORTH_HELPERS and helpers:
                helpers.start()
        if digest.events < wanted:
            self._report(f"the expected digest covers {wanted} events, but only {digest.events} were found")
        elif expect and expect != then:
            self._report(f"the first {wanted} events are not those of the expected digest")

    def _each_stream(self) -> Iterator[Stream]:
        for entry in self._catalogue():
            yield self._stream(self._census.visit(entry.key.stream), entry)
        for tally in self._census.unvisited():
            yield self._stream(tally, None)

    def _stream(self, tally: Tally, listed: Entry | None) -> Stream:
        stream, length, stray = tally
        records, versions = self._snapshot.read(stream), range(1, length + 1)
        if [record.version for record in records] != [*versions]:
            stored = {record.version: record for record in records}
            records = [stored[version] for version in takewhile(stored.__contains__, versions)]
        is_erased = bool(records) and records[0].erased and not listed
        if is_erased and stream not in self._graves:
            return Stream(stream, listed, [], BadEvent(stream, 1, UNEXPLAINED))
        if records and not is_erased and records[0].grave in self._graves:
            return Stream(stream, listed, [], BadEvent(stream, 1, "has a payload, though its stream was erased"))
        why = None
        if len(records) < length:
            why = "has a damaged stream id"
        elif stray is not None:
            why = f"is missing or out of order: version {stray} is in its place"
        elif listed and isinstance(listed.version, int) and listed.version > length > 0:
            why = f"is missing: by the catalogue, there are {listed.version}"
        self._erased += sum(record.erased for record in records)
        return Stream(stream, listed, records, BadEvent(stream, len(records) + 1, why) if why else None, is_erased)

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

    def _check(self, checked: Stream, derived: Outcome) -> None:
        self._streams += 1
        stream, listed = checked.id, checked.listed
        key = listed.key if listed else None
        if isinstance(derived, BadEvent):
            self._report(f"event {derived.version} {derived.why}", stream, key, derived.version)
            return
        if derived is None:
            if not checked.is_erased:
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
