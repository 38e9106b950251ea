"""What the SQLite and PostgreSQL stores share: the catalogue, followers' positions, and a transaction's queries.

`eventsourcing`'s recorders define the table of events and read it. The SQL here stays ours because a recorder takes a
connection and commits at each call, while events must share a transaction with their catalogue rows, and an audit
needs one snapshot. Its tracking has another table and other columns than the positions of format 1.
"""

import json
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain
from typing import Any

from prooftrail.engine.catalogue import Entry, Filter
from prooftrail.engine.catalogue_sql import COUNTS, RECOUNT, Dialect
from prooftrail.engine.chain import FORMAT, FORMATS, Record, as_record, other_format
from prooftrail.engine.errors import Conflict, StoreError, UnreadableLog
from prooftrail.engine.flags import FlagsByKind
from prooftrail.engine.keys import Key
from prooftrail.engine.store import PAGE, Store, Transaction, as_bytes

LOCK_SECONDS = 60
SCHEMA = (
    "CREATE TABLE prooftrail_format (version INTEGER NOT NULL)",
    f"INSERT INTO prooftrail_format VALUES ({FORMAT})",
)

_INSERT_RECORD = "INSERT INTO prooftrail_events VALUES (?,?,?,?)"
_ON_CONFLICT = (
    " DO UPDATE SET state=excluded.state, version=excluded.version, updated=excluded.updated, paused=excluded.paused,"
    " waiting=excluded.waiting, summary=excluded.summary"
)

Execute = Callable[..., list[Any]]
"""Takes a statement and its values, and gives all of its rows."""


@dataclass(frozen=True)
class Tables:
    """The events and the catalogue, through one way of running statements. On one connection, a `Transaction`."""

    dialect: Dialect
    flags: FlagsByKind
    execute: Execute

    def records(self, name: str | None = None) -> Iterator[Record]:
        position, names = self.dialect.position, [name] if name else []
        query = self.dialect.marked(
            f"SELECT {position}, originator_id, originator_version, topic, state FROM prooftrail_events"
            f" WHERE {position}>? {'AND topic=? ' * len(names)}ORDER BY {position} LIMIT {PAGE}"
        )
        pages = self._pages(lambda after: (query, after, *names))
        return chain.from_iterable(records_of([row[1:] for row in page]) for page in pages)

    def record(self, stream: str, version: int) -> Record | None:
        query = "SELECT topic, state FROM prooftrail_events WHERE originator_id=? AND originator_version=?"
        rows = self.execute(self.dialect.marked(query), stream, version)
        return Record(stream, version, rows[0][0], as_bytes(rows[0][1])) if rows else None

    def read(self, stream: str) -> list[Record]:
        query = "SELECT originator_version, topic, state FROM prooftrail_events WHERE originator_id=? ORDER BY 1"
        return records_of([(stream, *row) for row in self.execute(self.dialect.marked(query), stream)])

    def faults(self) -> Iterator[str]:
        loaded = self.dialect.loaded
        if self.execute(self.dialect.has_counts):
            kept = {(kind, state): total for kind, state, total in self.execute("SELECT * FROM prooftrail_counts")}
            due = {(kind, state): total for kind, state, total in self.execute(RECOUNT)}
            for pair in kept | due:
                if (has := kept.get(pair, 0)) != (right := due.get(pair, 0)):
                    kind, state = map(loaded, pair)
                    yield f"the table of counts has {has!r} of the kind {kind!r} in the state {state!r}, not {right}"
        [(end,)] = self.execute(f"SELECT coalesce(max({self.dialect.position}), 0) FROM prooftrail_events")
        for stored, position, *balance in self.execute("SELECT * FROM prooftrail_positions"):
            follower = str(loaded(stored))
            is_edited = type(position) is not int or position < 0 or balance not in ([], [_total(follower) - position])
            if is_edited or position > end:
                why = "was edited" if is_edited else "is past the end of the log"
                yield (
                    f"the position of the follower {follower!r} {why}, so it may miss events: delete its"
                    " row in prooftrail_positions, and it will read the log again"
                )

    def upgrade(self) -> None:
        """From format 1. No event changes."""
        if self.execute("SELECT max(version) FROM prooftrail_format") == [(1,)]:
            self.execute("ALTER TABLE prooftrail_positions ADD balance BIGINT")
            update = self.dialect.marked("UPDATE prooftrail_positions SET balance=?-position WHERE follower=?")
            for (follower,) in self.execute("SELECT follower FROM prooftrail_positions"):
                self.execute(update, _total(self.dialect.loaded(follower)), follower)
            self.execute(f"UPDATE prooftrail_format SET version={FORMAT}")

    def entries(self, where: Filter | None = None) -> Iterator[Entry]:
        pages = self._pages(lambda after: self.dialect.select(where or {}, self.flags, PAGE, after=after))
        # A map, unlike a generator, goes on after a damaged row.
        return map(self.entry_of, chain.from_iterable(pages))

    def add(self, record: Record) -> None:
        self.execute(self.dialect.marked(_INSERT_RECORD), *record)

    def replace(self, old: Record, new: Record) -> None:
        update = "UPDATE prooftrail_events SET originator_id=?, state=? WHERE originator_id=? AND originator_version=?"
        self.execute(self.dialect.marked(update), new.stream, new.body, old.stream, old.version)

    def remove(self, key: Key[Any]) -> None:
        delete = self.dialect.marked("DELETE FROM prooftrail_catalogue WHERE id=? AND collection=? AND kind=?")
        self.execute(delete, *map(self.dialect.stored, (key.id, key.collection, key.kind)))

    def require(self, followed: Sequence[Record]) -> None:
        """The recorder's table would accept an event whose stream was erased after it was read."""
        if any(self.record(each.stream, each.version) != each for each in followed):
            raise Conflict("the stream has been erased")

    def put(self, entry: Entry) -> None:
        self.execute(self.dialect.insert_entry + _ON_CONFLICT, *self._row_of(entry))

    def inserts(self, records: Sequence[Record], entries: Sequence[Entry]) -> list[tuple[str, Sequence[Any]]]:
        """As `add` and `put` for many: each statement with all of its rows."""
        rows = [self._row_of(entry) for entry in entries]
        return [(self.dialect.marked(_INSERT_RECORD), records), (self.dialect.insert_entry + _ON_CONFLICT, rows)]

    def entry_of(self, row: Sequence[Any]) -> Entry:
        kind, collection, id, state, version, updated, paused, waiting = map(self.dialect.loaded, row[1:9])
        key: Key[Any] = Key(kind, collection, id)
        if (
            not all(isinstance(text, str) for text in (kind, collection, id, state, updated))
            or type(version) is not int
        ):
            raise UnreadableLog(f"the catalogue's row for {key} is damaged")
        try:
            summary = {**json.loads(row[9])}
        except (ValueError, TypeError) as error:
            raise UnreadableLog(f"the catalogue's summary of {key} is damaged") from error
        return Entry(key, state, version, updated, paused, bool(waiting), summary, self.flags.of(kind))

    def _row_of(self, entry: Entry) -> tuple[object, ...]:
        key = entry.key
        fields = (key.kind, key.collection, key.id, entry.state, entry.version, entry.updated, entry.paused)
        # The summary is JSON in ASCII, which any column holds as it is.
        row = (*map(self.dialect.stored, fields), entry.waiting, json.dumps(entry.summary))
        return (*row, key.stream) if self.dialect.keeps_stream else row

    def _pages(self, query: Callable[[int], tuple[object, ...]]) -> Iterator[list[Any]]:
        # From position 1, as readers do, so that a row moved before that is missing for an audit too.
        after = 0
        while rows := self.execute(*query(after)):
            yield rows
            after = rows[-1][0]


def records_of(rows: list[Any]) -> list[Record]:
    return [
        as_record(row) if type(row[3]) is bytes else Record(row[0], row[1], row[2], as_bytes(row[3])) for row in rows
    ]


def _total(follower: str) -> int:
    """What a follower's position and balance add up to. A move keeps the sum, so it never hides an earlier edit."""
    return int.from_bytes(sha256(follower.encode(errors="surrogatepass")).digest()[:7])


class SQLStore(Store):
    _DIALECT: Dialect
    _format = FORMAT

    def append(self, records: Sequence[Record], entries: Sequence[Entry], followed: Sequence[Record] = ()) -> None:
        self._upgrade()
        super().append(records, entries, followed)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Transaction]:
        with self._transaction(write=write) as tables:
            if write:
                tables.upgrade()
            yield tables

    def entries(self, where: Filter) -> Iterator[Entry]:
        return self._tables().entries(where)

    def page(self, where: Filter, limit: int, offset: int = 0, newest_first: bool = False) -> list[Entry]:
        rows = self._execute(*self._DIALECT.select(where, self.flags, limit, offset, newest_first))
        return list(map(self._tables().entry_of, rows))

    def counts(self) -> dict[tuple[str, str], int]:
        loaded = self._DIALECT.loaded
        return {(loaded(kind), loaded(state)): total for kind, state, total in self._execute(self._counting())}

    def position(self, follower: str) -> int:
        query = self._DIALECT.marked("SELECT position FROM prooftrail_positions WHERE follower=?")
        rows = self._execute(query, self._DIALECT.stored(follower))
        return int(rows[0][0]) if rows else 0

    def save_position(self, follower: str, position: int) -> None:
        self._upgrade()
        # Naming the columns makes a SQLite connection from before the upgrade read the schema again.
        statement = self._DIALECT.marked(
            "INSERT INTO prooftrail_positions AS saved (follower, position, balance) VALUES (?,?,?)"
            " ON CONFLICT (follower) DO UPDATE"
            " SET position=excluded.position, balance=saved.balance+saved.position-excluded.position"
            " WHERE saved.position<excluded.position"
        )
        self._execute(statement, self._DIALECT.stored(follower), position, _total(follower) - position, commit=True)

    def _upgrade(self) -> None:
        """At the first write, so that reading leaves a database as an older version can use it."""
        if self._format != FORMAT:
            with self._transaction(write=True) as tables:
                tables.upgrade()
            self._format = FORMAT

    @abstractmethod
    def _transaction(self, *, write: bool) -> AbstractContextManager[Tables]: ...

    @abstractmethod
    def _execute(self, statement: str, *values: object, commit: bool = False) -> list[Any]: ...

    def _tables(self, execute: Execute | None = None) -> Tables:
        return Tables(self._DIALECT, self.flags, execute or self._execute)

    def _counting(self) -> str:
        return COUNTS

    def _check_format(self, execute: Execute) -> None:
        [(found,)] = execute("SELECT max(version) FROM prooftrail_format")
        if found not in FORMATS:
            raise StoreError(f"{self._name} is in {other_format(found)}")
        self._format = found
