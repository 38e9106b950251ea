"""A whole log out to JSON lines and back in. It needs no machine, so any host's events travel."""

import json
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass

from prooftrail.engine import export_format
from prooftrail.engine.catalogue import Entry
from prooftrail.engine.chain import GENESIS, LogDigest, Record
from prooftrail.engine.errors import UnreadableLog
from prooftrail.engine.export_format import BadExport, End, Item
from prooftrail.engine.log import Log
from prooftrail.engine.store import Transaction
from prooftrail.engine.verification import metadata_of, sealed_metadata


@dataclass(frozen=True)
class Imported:
    events: int
    """In the file, like `aggregates` and `digest`."""
    added: int
    """The events that the log didn't have."""
    aggregates: int
    digest: str


def export_log(log: Log) -> Generator[str, None, None]:
    """The log as it is when the first line is taken. Each line ends with a line feed.

    Damage raises `UnreadableLog` before the closing line, so a backup that can't be imported never looks whole.
    """
    with log.store.transaction(write=False) as stored:
        yield from export_format.write(_items(stored))


def import_log(log: Log, open_lines: Callable[[], Iterable[str]]) -> Imported:
    """Add the events that the log lacks, in one transaction, or raise `BadExport`. The lines are read twice."""
    # A damaged file is found out before any writer is kept waiting.
    for _ in export_format.contents(open_lines()):
        pass
    added = 0
    with log.store.transaction(write=True) as stored:
        tally = _Tally(stored)
        for number, content in export_format.contents(open_lines()):
            item = export_format.read(number, content)
            try:
                if isinstance(item, Record):
                    added += _add(stored, tally, item)
                elif isinstance(item, Entry):
                    tally.entry(item)
                    # Where the log is ahead of the file, its own entry is the newer.
                    if not stored.record(item.key.stream, item.version + 1):
                        stored.put(item)
                elif item != tally.end():
                    raise BadExport(number, "the closing line's digest or count is not that of the lines before it")
            except UnreadableLog as error:
                raise BadExport(number, str(error)) from error
    return Imported(tally.digest.events, added, *tally.end())


def _items(stored: Transaction) -> Iterator[Item]:
    tally = _Tally(stored)
    for record in stored.records():
        tally.record(record)
        yield record
    for entry in stored.entries():
        tally.entry(entry)
        yield entry
    yield tally.end()


def _add(stored: Transaction, tally: "_Tally", record: Record) -> bool:
    tally.record(record)
    present = stored.record(record.stream, record.version)
    if present is None:
        stored.add(record)
    elif present != record:
        whose = _name(stored.record(record.stream, 1) or record)
        raise UnreadableLog(f"it conflicts with the database, which has a different event {record.version} of {whose}")
    return present is None


def _name(first: Record) -> str:
    try:
        return "{kind} {collection}/{id}".format_map(json.loads(first.header))
    except (ValueError, LookupError, TypeError):
        return f"stream {first.stream}"


class _Tally:
    """Checks events and then the catalogue as they pass. It asks the store for earlier ones, and so keeps none."""

    def __init__(self, stored: Transaction) -> None:
        self.digest = LogDigest()
        self._stored = stored
        self._last: Record | None = None
        self._aggregates = 0
        # A sum of one term for each event, less one for each that a later event or an entry accounts for.
        self._unlisted = 0

    def record(self, record: Record) -> None:
        previous = GENESIS
        if record.version != 1:
            before = self._before(record)
            if before is None:
                raise record.unreadable("follows a missing event")
            previous = before.hash
            self._unlisted -= _term(before)
        sealed_metadata(record, previous)
        self._last = record
        self._unlisted += _term(record)
        self.digest.add(record)

    def entry(self, entry: Entry) -> None:
        in_range = 0 < entry.version <= self.digest.events
        last = self._stored.record(entry.key.stream, entry.version) if in_range else None
        if last is None or ((said := metadata_of(last)).state, said.time) != (entry.state, entry.updated):
            raise UnreadableLog(f"the catalogue's entry for {entry.key} does not match its events")
        self._unlisted -= _term(last)
        self._aggregates += 1

    def end(self) -> End:
        if self._unlisted:
            raise UnreadableLog("the catalogue does not list each aggregate once, at its last event")
        return End(self._aggregates, str(self.digest))

    def _before(self, record: Record) -> Record | None:
        if not isinstance(record.version, int):
            return None
        place = (record.stream, record.version - 1)
        return self._last if self._last and self._last[:2] == place else self._stored.record(*place)


def _term(record: Record) -> int:
    return int.from_bytes(record.hash)
