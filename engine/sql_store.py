"""What the SQLite and PostgreSQL stores share: the catalogue, followers' positions, and a transaction's queries.

`eventsourcing`'s recorders define the table of events and read it. The SQL here stays ours because a recorder takes a
connection and commits at each call, while events must share a transaction with their catalogue rows, and an audit
needs one snapshot. Its tracking has another table and other columns than the positions of format 1.
"""

import json
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from prooftrail.engine.catalogue import Entry, Filter
from prooftrail.engine.catalogue_sql import COUNTS, Dialect
from prooftrail.engine.chain import FORMAT, Record, other_format
from prooftrail.engine.errors import StoreError, UnreadableLog
from prooftrail.engine.flags import FlagsByKind
from prooftrail.engine.messages import Key
from prooftrail.engine.store import PAGE, Store, as_bytes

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

    def records(self) -> Iterator[Record]:
        position = self.dialect.position
        query = self.dialect.marked(
            f"SELECT {position}, originator_id, originator_version, topic, state FROM prooftrail_events"
            f" WHERE {position}>? ORDER BY {position} LIMIT {PAGE}"
        )
        rows = self._pages(lambda after: (query, after))
        return (Record(stream, version, name, as_bytes(body)) for _, stream, version, name, body in rows)

    def record(self, stream: str, version: int) -> Record | None:
        query = "SELECT topic, state FROM prooftrail_events WHERE originator_id=? AND originator_version=?"
        rows = self.execute(self.dialect.marked(query), stream, version)
        return Record(stream, version, rows[0][0], as_bytes(rows[0][1])) if rows else None

    def entries(self, where: Filter | None = None) -> Iterator[Entry]:
        rows = self._pages(lambda after: self.dialect.select(where or {}, self.flags, PAGE, after=after))
        # A map, unlike a generator, goes on after a damaged row.
        return map(self.entry_of, rows)

    def add(self, record: Record) -> None:
        self.execute(self.dialect.marked(_INSERT_RECORD), *record)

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

    def _pages(self, query: Callable[[int], tuple[object, ...]]) -> Iterator[Any]:
        # From position 1, as readers do, so that a row moved before that is missing for an audit too.
        after = 0
        while rows := self.execute(*query(after)):
            yield from rows
            after = rows[-1][0]


class SQLStore(Store):
    _DIALECT: Dialect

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
        statement = self._DIALECT.marked(
            "INSERT INTO prooftrail_positions AS saved VALUES (?,?) ON CONFLICT (follower)"
            " DO UPDATE SET position=excluded.position WHERE saved.position<excluded.position"
        )
        self._execute(statement, self._DIALECT.stored(follower), position, commit=True)

    @abstractmethod
    def _execute(self, statement: str, *values: object, commit: bool = False) -> list[Any]: ...

    def _tables(self, execute: Execute | None = None) -> Tables:
        return Tables(self._DIALECT, self.flags, execute or self._execute)

    def _counting(self) -> str:
        return COUNTS

    def _check_format(self, execute: Execute) -> None:
        [(found,)] = execute("SELECT max(version) FROM prooftrail_format")
        if found != FORMAT:
            raise StoreError(f"{self._name} is in {other_format(found)}")
