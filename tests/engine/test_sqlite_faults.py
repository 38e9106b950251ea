"""A file that fails gives advice, and keeps every step whole."""

import os
import resource
import shutil
import sqlite3
import sys
import tempfile
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, run

import pytest

from prooftrail.engine import Log, SQLiteStore, StoreError
from prooftrail.engine.errors import Conflict
from tests.engine.ballot import BALLOT, KEY, opening, vote

NOBODY = 65534
TELLS_LOCKS = Path("/proc/locks").exists()


@pytest.fixture
def path():
    # Not tmp_path, which another user can't reach.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        path = Path(folder) / "log.db"
        send(path, opening("a", "b"))
        yield path


def send(path, *requests):
    with closing(SQLiteStore(path)) as store:
        Log(store, [BALLOT]).send_all(requests)


def contents(path):
    with closing(SQLiteStore(path)) as store:
        return list(store.scan()), list(store.entries({})), store.counts()


@contextmanager
def unprivileged():
    """Permissions don't bind root."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


MANY = [opening("a", key=BALLOT.key("club", str(n))) for n in range(400)]


def test_a_full_disk_stores_nothing_and_the_same_store_works_once_there_is_room(path):
    before = contents(path)
    with closing(SQLiteStore(path)) as store:
        log = Log(store, [BALLOT])
        store._execute("PRAGMA max_page_count=1")
        with pytest.raises(StoreError, match=r"log\.db: database or disk is full\. Free some space"):
            log.send_all(MANY)
        assert contents(path) == before
        store._execute("PRAGMA max_page_count=100000")
        log.send_all(MANY)
        assert sum(store.counts().values()) == 401


def test_a_write_that_the_system_refuses_stores_nothing(path):
    before, limits = contents(path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (64_000, limits[1]))
    try:
        with pytest.raises(StoreError, match="The disk may be full"):
            send(path, *MANY)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(path) == before


@pytest.mark.parametrize(("file", "folder"), [(0o444, 0o777), (0o666, 0o555)])
def test_a_read_only_file_or_folder_is_named(path, file, folder):
    before = path.read_bytes()
    path.chmod(file)
    path.parent.chmod(folder)
    with unprivileged(), pytest.raises(StoreError, match=r"log\.db: .*read-only.*allow writing"):
        send(path, vote("a"))
    assert path.read_bytes() == before


def test_an_old_read_only_file_is_read_without_being_given_indexes(path):
    shutil.copy(Path(__file__).parents[1] / "app/stored/format-1/log.db", path)
    before = path.read_bytes()
    path.chmod(0o444)
    with unprivileged():
        records, entries, counts = contents(path)
    assert (len(records), len(entries), sum(counts.values()), path.read_bytes()) == (21, 3, 3, before)


@pytest.mark.parametrize("filler", [b"", b"\xff"])
def test_a_cut_or_overwritten_file_calls_for_a_backup(path, filler):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + filler * (len(data) - 4096))
    with pytest.raises(StoreError, match=r"log\.db: .*damaged.*restore a backup"):
        contents(path)


def test_a_frozen_writer_delays_no_reader_and_other_writers_give_up(path, monkeypatch):
    monkeypatch.setattr("prooftrail.engine.sqlite_connections.LOCK_SECONDS", 0.05)
    before = contents(path)
    program = "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute('BEGIN IMMEDIATE'); input('locked')"
    with Popen([sys.executable, "-c", program, path], stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as frozen:
        frozen.stdout.read(1)
        who = rf" \({frozen.pid}\)" if TELLS_LOCKS else ", or .*"
        with pytest.raises(StoreError, match=rf"locked\. Another process{who} kept the lock for 0\.05 s"):
            send(path, vote("a"))
        assert contents(path) == before
    send(path, vote("a"))
    assert [(entry.key, entry.version) for entry in contents(path)[1]] == [(KEY, 2)]


def test_a_failed_transaction_leaves_its_connection_clean_and_the_lock_free(path):
    with closing(SQLiteStore(path)) as store:
        with pytest.raises(ZeroDivisionError), store._connections.transaction(write=True) as connection:
            connection.execute("INSERT INTO prooftrail_positions VALUES ('lost', ?, 0)", [7]).rowcount / 0
        Log(store, [BALLOT]).send(vote("a"))
        assert (store.position("lost"), store._connections._idle) == (0, [connection])


def test_a_version_that_is_taken_is_a_conflict_and_no_fault(path):
    with closing(SQLiteStore(path)) as store, pytest.raises(Conflict):
        store.append(store.read(KEY.stream), [])


HOST = """
import sqlite3, sys
from pathlib import Path
from prooftrail.engine import Log, SQLiteStore, StoreError, sqlite_connections
from tests.engine.ballot import BALLOT, opening
sqlite_connections.LOCK_SECONDS = 3600
host = sqlite3.connect(sys.argv[1])
host.execute("CREATE TABLE pupils (name)")
host.execute("INSERT INTO pupils VALUES ('a')")
def send():
    Log(SQLiteStore(Path(sys.argv[1])), [BALLOT]).send(opening("a", key=BALLOT.key("club", "new")))
try:
    send()
except StoreError as error:
    print(error)
host.commit()
send()
"""


@pytest.mark.skipif(not TELLS_LOCKS, reason="this system doesn't say who holds a lock")
@pytest.mark.parametrize("name", ["log.db", "only-the-hosts.db"])
def test_a_hosts_own_transaction_is_named_and_not_waited_for(path, name):
    # In a process of its own, where no other thread could end the transaction.
    command = [sys.executable, "-c", HOST, path.with_name(name)]
    said = run(command, cwd=Path(__file__).parents[2], stdout=PIPE, text=True, check=True, timeout=600).stdout
    assert "A transaction in this same process holds the lock" in said


def test_a_transaction_on_another_of_the_hosts_threads_is_waited_for(path, monkeypatch):
    monkeypatch.setattr("prooftrail.engine.sqlite_connections._GLANCE_SECONDS", 0.01)
    with closing(sqlite3.connect(path, check_same_thread=False)) as host:
        host.execute("BEGIN IMMEDIATE")
        threading.Timer(0.3, host.commit).start()
        send(path, vote("a"))
    assert [entry.version for entry in contents(path)[1]] == [2]


def test_closing_spares_a_connection_in_use_until_it_is_returned(path):
    # Closed under a running statement, it would end the process with a segmentation fault.
    store = SQLiteStore(path)
    with store._connections.transaction(write=True) as connection:
        store.close()
        connection.execute("INSERT INTO prooftrail_positions VALUES ('late', 7, 0)")
        with pytest.raises(StoreError, match=r"log\.db: the log is closed"):
            store.counts()
    assert not Path(f"{path}-wal").exists()
    with closing(SQLiteStore(path)) as reopened:
        assert reopened.position("late") == 7
