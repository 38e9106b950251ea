"""Which streams a log holds, and how far each runs in order. It spills to disk, as there may be millions."""

import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from prooftrail.engine.chain import Record

# Versions are compared as text, because a damaged row may hold anything.
_COUNT = """
INSERT INTO streams VALUES (?1, (?2 = '1') * ?3, nullif(?2, '1'), 0) ON CONFLICT (stream) DO UPDATE SET
    length = length + (stray IS NULL AND ?2 = CAST(length + 1 AS TEXT)) * ?3,
    stray = coalesce(stray, nullif(?2, CAST(length + 1 AS TEXT)))
"""


class Tally(NamedTuple):
    stream: str
    length: int = 0
    """The log has versions 1 to this one, in order."""
    stray: str | None = None
    """The version that came next, if it was the wrong one."""


class Census:
    def __init__(self) -> None:
        # An empty name gives a private database, which goes to a temporary file once it outgrows its cache.
        self._db = sqlite3.connect("")
        self._db.execute("PRAGMA cache_size = -48000")
        self._db.execute("PRAGMA journal_mode = OFF")
        self._db.execute("CREATE TABLE streams (stream TEXT UNIQUE, length INTEGER, stray TEXT, visited INTEGER)")

    def count(self, records: Iterable[Record]) -> None:
        self._db.executemany(_COUNT, _runs(records))

    def visit(self, stream: str) -> Tally:
        self._db.execute("UPDATE streams SET visited = 1 WHERE stream = ?", (stream,))
        row = self._db.execute("SELECT length, stray FROM streams WHERE stream = ?", (stream,)).fetchone()
        return Tally(stream, *row or ())

    def unvisited(self) -> Iterator[Tally]:
        query = "SELECT stream, length, stray FROM streams WHERE NOT visited ORDER BY rowid"
        return map(Tally._make, self._db.execute(query))

    def close(self) -> None:
        self._db.close()


def _runs(records: Iterable[Record]) -> Iterator[tuple[str, str, int]]:
    """The stream, the first version and the length of each run of versions that follow one another."""
    stream, first, length = "", 0, 0
    for record in records:
        if record.stream == stream and type(first) is type(record.version) is int and record.version == first + length:
            length += 1
            continue
        if length:
            yield str(stream), f"{first!r:.40}", length
        stream, first, length = record.stream, record.version, 1
    if length:
        yield str(stream), f"{first!r:.40}", length
