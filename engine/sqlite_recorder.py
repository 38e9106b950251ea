"""`eventsourcing`'s recorder on our connections. It defines the table of events, and reads the log in order."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteCursor, SQLiteDatastore

from prooftrail.engine.sqlite_connections import Connections


def recorder_on(connections: Connections) -> SQLiteApplicationRecorder:
    return SQLiteApplicationRecorder(_Datastore(connections), "prooftrail_events")


class _Datastore(SQLiteDatastore):
    """With no pool of its own."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self.originator_id_type = "text"

    @contextmanager
    def transaction(self, *, commit: bool) -> Iterator[SQLiteCursor]:
        with self._connections.transaction(write=commit) as connection:
            cursor = connection.cursor()
            cursor.row_factory = sqlite3.Row
            yield SQLiteCursor(cursor)

    def close(self) -> None:
        """They are the store's to close."""
