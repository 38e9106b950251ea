"""Reads the documented tables directly, which costs little enough to be repeated while 10,000 jobs run."""

import sqlite3
import subprocess
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path

import psycopg

from benchmarks.faults.processes import require
from prooftrail.runtime.queue.jobs import BACKLOG
from tests.postgres import binaries

_connections = {}


def is_sqlite(db):
    return isinstance(db, Path)


def query(db, statement):
    if is_sqlite(db):
        with closing(sqlite3.connect(db, timeout=60)) as connection:
            return connection.execute(statement).fetchall()
    # There is none at first, and a crash of the server breaks it.
    with suppress(KeyError, psycopg.OperationalError):
        return _connections[db].execute(statement).fetchall()
    _connections[db] = psycopg.connect(db, autocommit=True)
    return _connections[db].execute(statement).fetchall()


def count(db, where):
    return query(db, f"SELECT count(*) FROM prooftrail_catalogue WHERE {where}")[0][0]


def unfinished(db):
    return count(db, "waiting AND paused IS NULL")


def queue_rows(db, stream):
    return query(db, f"SELECT count(*) FROM procrastinate_jobs WHERE args->>'stream' = '{stream}'")[0][0]


def has_backlog(db):
    """Workers then enqueue nothing more."""
    return query(db, "SELECT count(*) FROM procrastinate_jobs WHERE status = 'todo'")[0][0] > BACKLOG


def digest_of(hashes):
    lines = b"".join(each + b"\n" for each in hashes)
    return f"{len(hashes)}:{sha256(lines).hexdigest()}"


def digest(db):
    order = "rowid" if is_sqlite(db) else "notification_id"
    rows = query(db, f"SELECT substr(state, 1, 64) FROM prooftrail_events ORDER BY {order}")
    return digest_of([bytes(each) for (each,) in rows])


def found_in(chunks, words):
    """Those that stand there as text, or in hex, as a dump writes `bytea`."""
    forms = {form: word for word in words for form in (word.encode(), word.encode().hex().encode())}
    return {word for chunk in map(bytes.lower, chunks) for form, word in forms.items() if form in chunk}


def blocks(file):
    """Of whole lines."""
    while lines := file.readlines(1 << 22):
        yield b"".join(lines)


def stored(db, words):
    """Those that are in SQLite's file or its journal, or in a dump of PostgreSQL."""
    if is_sqlite(db):
        chunks = []
        for suffix in ("-wal", "-journal", ""):
            with suppress(FileNotFoundError):
                chunks.append(Path(f"{db}{suffix}").read_bytes())
        return found_in(chunks, words)
    with subprocess.Popen([binaries() / "pg_dump", db], stdout=subprocess.PIPE) as dump:
        found = found_in(blocks(dump.stdout), words)
    require(dump.returncode == 0, f"pg_dump exited with {dump.returncode}")
    return found
