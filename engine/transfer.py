"""A whole log out to JSON lines and back in. It needs no machine, so any host's events travel."""

import json
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass

from prooftrail.engine import export_format
from prooftrail.engine.catalogue import Entry
from prooftrail.engine.chain import GENESIS, LogDigest, Record
from prooftrail.engine.erasure.erasing import bury
from prooftrail.engine.erasure.machine import Ordered
from prooftrail.engine.erasure.orders import accounted_for, orders_in, targets_of
from prooftrail.engine.errors import StoreError, UnreadableLog
from prooftrail.engine.export_format import BadExport, End, Item
from prooftrail.engine.log import Log
from prooftrail.engine.parts import within
from prooftrail.engine.scope import Home, own_collection
from prooftrail.engine.store import Snapshot, Transaction
from prooftrail.engine.verification import UNEXPLAINED, BadEvent, metadata_of, unsealed


@dataclass(frozen=True)
class Imported:
    events: int
    """In the file, like `aggregates` and `digest`."""
    added: int
    """The events that the log didn't have."""
    aggregates: int
    digest: str


def export_log(log: Log, collection: str | None = None, home: Home = own_collection) -> Generator[str, None, None]:
    """The log, or a collection's part, as it is when the first line is taken. Each line ends with a line feed.

    Damage raises `UnreadableLog` before the closing line, so a backup that can't be imported never looks whole.
    """
    with log.store.transaction(write=False) as stored:
        yield from export_format.write(_items(within(stored, collection, home)))


def import_log(log: Log, open_lines: Callable[[], Iterable[str]]) -> Imported:
    """Add the events that the log lacks, in one transaction, or raise `BadExport`. The lines are read twice.

    What either side has erased ends up erased.
    """
    # A damaged file is found out before any writer is kept waiting.
    graves: set[str] = set()
    for number, content in export_format.contents(open_lines()):
        if Ordered.event_name in content and isinstance(item := export_format.read(number, content), Record):
            graves.update(target.stream for target in targets_of(item) if target.is_whole)
    with log.store.transaction(write=True) as stored:
        merger = _Merger(stored, graves)
        for number, content in export_format.contents(open_lines()):
            item = export_format.read(number, content)
            try:
                if isinstance(item, Record):
                    merger.record(item)
                elif isinstance(item, Entry):
                    merger.entry(item)
                elif item != merger.tally.end():
                    raise BadExport(number, "the closing line's digest or count is not that of the lines before it")
            except UnreadableLog as error:
                raise BadExport(number, str(error)) from error
    if merger.has_erased and not log.store.scrub():
        raise StoreError("the file is imported, but a reader keeps old copies of what it erased: end it, then VACUUM")
    return Imported(merger.tally.digest.events, merger.added, *merger.tally.end())


def _items(stored: Snapshot) -> Iterator[Item]:
    tally = _Tally(stored)
    for record in stored.records():
        tally.record(record)
        yield record
    for entry in stored.entries():
        tally.entry(entry)
        yield entry
    yield tally.end()


class _Merger:
    def __init__(self, stored: Transaction, graves: set[str]) -> None:
        """`graves` are those that the file's erasures name."""
        self.tally, self.added = _Tally(stored), 0
        self._stored = stored
        self._buried: dict[str, str] = {}
        """The graves here of streams that still live in the file."""
        self._ordered = {each.stream for _, targets in orders_in(stored) for each in targets if each.is_whole}
        """An order may have come with another collection's export, and so without its graves."""
        firsts = (record for record in (stored.records() if graves else ()) if record.version == 1)
        doomed = [record.stream for record in firsts if not record.erased and record.grave in graves]
        for stream in doomed:
            bury(stored, stored.read(stream))
        self.has_erased = bool(doomed)

    def record(self, record: Record) -> None:
        if record.version == 1 and not record.erased and self._is_gone(record.grave):
            self._buried[record.stream] = record.grave
        if is_buried := record.stream in self._buried:
            record = record.bare(self._buried[record.stream])
        self.tally.record(record, is_excused=is_buried)
        present = self._stored.record(record.stream, record.version)
        if present is None:
            self._stored.add(record)
            self.added += 1
        elif present != record and present.bare() == record:
            self._stored.replace(present, record)
            self.has_erased = True
        elif present not in (record, record.bare()):
            whose = _name(self._stored.record(record.stream, 1) or record)
            why = f"it conflicts with the database, which has a different event {record.version} of {whose}"
            raise UnreadableLog(why)

    def _is_gone(self, grave: str) -> bool:
        return grave in self._ordered or self._stored.record(grave, 1) is not None

    def entry(self, entry: Entry) -> None:
        if entry.key.stream in self._buried:
            self.tally.aggregates += 1
            return
        self.tally.entry(entry)
        # Where the log is ahead of the file, its own entry is the newer.
        if not self._stored.record(entry.key.stream, entry.version + 1):
            self._stored.put(entry)


def _name(first: Record) -> str:
    try:
        return "{kind} {collection}/{id}".format_map(json.loads(first.header))
    except (ValueError, LookupError, TypeError):
        return f"stream {first.stream}"


class _Tally:
    """Checks events and then the catalogue as they pass. It asks the store for earlier ones, and so keeps none."""

    def __init__(self, stored: Snapshot) -> None:
        self.digest = LogDigest()
        self._stored = stored
        self._last: Record | None = None
        self.aggregates = 0
        self._graves: set[str] = set()
        self._gaps: set[tuple[str, int]] = set()
        """The erased events that no later one has yet accounted for. A grave's first stands for all of it."""
        # A sum of one term for each event, less one for each that a later event or an entry accounts for.
        self._unlisted = 0

    def record(self, record: Record, *, is_excused: bool = False) -> None:
        previous = GENESIS
        if record.version == 1 and record.erased:
            self._graves.add(record.stream)
        is_listed = record.stream not in self._graves
        if record.version != 1:
            before = self._before(record)
            if before is None:
                raise record.unreadable("follows a missing event")
            previous = before.hash
            self._unlisted -= _term(before) * is_listed
        unsealed(record, previous)
        self._last = record
        self._unlisted += _term(record) * is_listed
        self.digest.add(record)
        if not (is_listed or record.erased):
            raise record.unreadable("has a payload, though its stream was erased")
        if record.erased and not is_excused and (is_listed or record.version == 1):
            self._gaps.add(record[:2])
        self._gaps.difference_update(accounted_for(record))

    def entry(self, entry: Entry) -> None:
        in_range = 0 < entry.version <= self.digest.events
        last = self._stored.record(entry.key.stream, entry.version) if in_range else None
        if last is None or ((said := metadata_of(last)).state, said.time) != (entry.state, entry.updated):
            raise UnreadableLog(f"the catalogue's entry for {entry.key} does not match its events")
        self._unlisted -= _term(last)
        self.aggregates += 1

    def end(self) -> End:
        for stream, version in sorted(self._gaps):
            raise BadEvent(stream, version, UNEXPLAINED)
        if self._unlisted:
            raise UnreadableLog("the catalogue does not list each aggregate once, at its last event")
        return End(self.aggregates, str(self.digest))

    def _before(self, record: Record) -> Record | None:
        if not isinstance(record.version, int):
            return None
        place = (record.stream, record.version - 1)
        return self._last if self._last and self._last[:2] == place else self._stored.record(*place)


def _term(record: Record) -> int:
    return int.from_bytes(record.hash)
