"""A store that was opened before a fork serves the parent and each child."""

import multiprocessing
import threading
from contextlib import closing
from functools import partial

import pytest

from prooftrail.engine import Log, SQLiteStore, StoreError
from prooftrail.engine.audit import audit_log
from prooftrail.engine.forks import Lock, Threads
from prooftrail.engine.postgres import PostgresStore
from tests.engine.ballot import BALLOT, opening
from tests.forks import forked


@pytest.fixture(params=["sqlite", "postgres"])
def opener(request, tmp_path):
    if request.param == "sqlite":
        return partial(SQLiteStore, tmp_path / "log.db")
    return partial(PostgresStore, request.getfixturevalue("postgres_url"))


def write(store, who, count=1):
    for n in range(count):
        key = BALLOT.key(who, str(n))
        Log(store, [BALLOT]).send(opening("a", key=key))
        assert [entry.key for entry in store.entries({"collection": who, "id": str(n)})] == [key]


def events(opener):
    with closing(opener()) as store:
        audit = audit_log(store, [BALLOT])
    assert audit.ok
    return audit.events


def test_children_get_their_own_replies_and_close_only_their_own_connections(opener):
    def child(who):
        write(store, who, 20)
        store.close()

    with closing(opener()) as store:
        write(store, "before")
        with forked(*(partial(child, who) for who in "abc")):
            write(store, "meanwhile", 20)
        write(store, "after")
    assert events(opener) == 82


def test_what_a_child_writes_after_its_parent_has_closed_is_kept(opener):
    together = multiprocessing.get_context("fork").Barrier(2, timeout=120)

    def child():
        write(store, "early")
        together.wait()
        together.wait()
        write(store, "late")

    store = opener()
    write(store, "before")
    with forked(child):
        together.wait()
        store.close()
        together.wait()
    assert events(opener) == 3


def test_a_fork_beside_a_busy_thread_leaves_both_working(opener):
    with closing(opener()) as store:
        busy = threading.Thread(target=write, args=(store, "thread", 200))
        busy.start()
        with forked(*(partial(write, store, who) for who in "abcd")):
            busy.join()
    assert events(opener) == 204


def test_a_child_that_drops_its_parents_snapshot_does_not_end_it(postgres_url):
    def reading():
        with store.transaction(write=False) as snapshot:
            while True:
                yield len(list(snapshot.records()))

    with closing(PostgresStore(postgres_url)) as store, closing(reading()) as reader:
        assert next(reader) == 0
        with forked(lambda: (reader.close(), write(store, "child"))):
            pass
        assert (next(reader), len(list(store.scan()))) == (0, 1)


def test_a_child_forked_inside_a_sqlite_transaction_refuses_the_file(tmp_path):
    def child():
        for use in (store.counts, partial(SQLiteStore, tmp_path / "log.db")):
            with pytest.raises(StoreError, match="forked while its parent was in a transaction"):
                use()

    with closing(SQLiteStore(tmp_path / "log.db")) as store, store.transaction(write=False), forked(child):
        write(store, "parent")


def test_a_child_has_free_locks_and_threads_of_its_own_and_none_of_the_queued_work():
    lock, release, done = Lock(), threading.Event(), []

    def child():
        with lock:
            assert threads.submit(lambda: done).result() == []

    with Threads(1, "test") as threads, lock:
        threads.submit(release.wait)
        threads.submit(done.append, "queued")
        with forked(child):
            release.set()
    assert done == ["queued"]
