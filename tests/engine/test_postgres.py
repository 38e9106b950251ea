"""What only a server can get wrong. The `store` fixture runs the common contract on it."""

import logging
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import psycopg
import pytest

from prooftrail.engine import Log, StoreError
from prooftrail.engine.audit import audit_log
from prooftrail.engine.postgres import PostgresStore
from tests.engine.ballot import BALLOT, KEY, opening, vote


@pytest.fixture
def store(postgres_url):
    with closing(PostgresStore(postgres_url)) as store:
        yield store


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)


def ballot(n):
    return opening("a", key=BALLOT.key("club", str(n)))


def test_writers_that_start_together_on_an_empty_database_do_not_race(postgres_url):
    together = Barrier(8)

    def start(n):
        together.wait()
        with closing(PostgresStore(postgres_url)) as store:
            Log(store, [BALLOT]).send(ballot(n))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(start, range(8)))
    with closing(PostgresStore(postgres_url)) as store:
        assert (len(list(store.scan())), store.url) == (8, postgres_url)


def test_a_follower_misses_nothing_when_an_early_writer_is_slow_to_commit(log, store):
    sql(
        store.url,
        "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.1); RETURN NEW; END';"
        "CREATE TRIGGER slow AFTER INSERT ON prooftrail_events FOR EACH ROW"
        " WHEN (NEW.notification_id % 5 = 1) EXECUTE FUNCTION dawdle()",
    )
    seen, done = [0], False
    with ThreadPoolExecutor(4) as pool:
        writes = [pool.submit(log.send, ballot(n)) for n in range(20)]
        while not done:
            done = all(write.done() for write in writes)
            seen += [position for position, _ in store.scan(seen[-1])]
    assert seen == list(range(21))


def test_a_frozen_import_is_undone_and_lets_others_write(log, store):
    log.send(opening("a", "b"))
    [first] = store.read(KEY.stream)

    def freeze():
        with closing(PostgresStore(store.url, transaction_timeout=0.5)) as frozen, frozen.transaction(write=True) as t:
            t.add(first._replace(stream="other"))
            log.send(vote("a"))

    with pytest.raises(StoreError, match=r"stalled|connection was lost"):
        freeze()
    assert [record[:2] for _, record in store.scan()] == [(KEY.stream, 1), (KEY.stream, 2)]


def test_a_frozen_append_is_undone_and_lets_others_write(log, store, monkeypatch):
    write = psycopg.Cursor.executemany

    def freeze(*arguments):
        monkeypatch.undo()
        write(*arguments)
        log.send(ballot("live"))

    with closing(PostgresStore(store.url, transaction_timeout=0.5)) as frozen:
        monkeypatch.setattr(psycopg.Cursor, "executemany", freeze)
        with pytest.raises(StoreError, match=r"stalled|connection was lost"):
            Log(frozen, [BALLOT]).send(ballot("frozen"))
        Log(frozen, [BALLOT]).send(ballot("thawed"))
    assert [entry.key.id for entry in log.entries()] == ["live", "thawed"]
    assert audit_log(store, [BALLOT]).ok


def test_a_busy_import_its_waiters_and_an_idle_audit_outlast_the_timeout(log, store):
    log.send(opening("a"))
    [first] = store.read(KEY.stream)
    with (
        closing(PostgresStore(store.url, transaction_timeout=2)) as brief,
        ThreadPoolExecutor(1) as pool,
        brief.transaction(write=False) as snapshot,
    ):
        with brief.transaction(write=True) as stored:
            waiter = pool.submit(Log(brief, [BALLOT]).send, vote("a"))
            for n in range(25):
                stored.add(first._replace(stream=str(n)))
                time.sleep(0.1)
        waiter.result()
        assert list(snapshot.records()) == [first]
    assert len(list(store.scan())) == 27


def test_it_reports_a_stopped_server_and_goes_on_after_the_restart(log, postgres):
    log.send(opening("a", "b"))
    postgres.restart()
    log.send(vote("a"))
    postgres.stop("immediate")
    try:
        with pytest.raises(StoreError, match="can't connect: Connection refused"):
            log.send(vote("b"))
    finally:
        postgres.start()
    assert log.send(vote("b")).aggregate.version == 3


def test_a_connection_lost_between_the_events_and_the_catalogue_stores_neither(log, store):
    sql(
        store.url,
        "CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql"
        " AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END';"
        "CREATE TRIGGER cut BEFORE INSERT ON prooftrail_catalogue FOR EACH ROW EXECUTE FUNCTION cut()",
    )
    with pytest.raises(StoreError, match="connection was lost"):
        log.send(opening("a"))
    assert (list(store.scan()), list(log.entries())) == ([], [])


def test_a_read_only_server_is_read_but_not_written(log, store):
    log.send(opening("a"))
    sql(store.url, f"ALTER DATABASE {store.url.rpartition('/')[2]} SET default_transaction_read_only=on")
    with closing(PostgresStore(store.url)) as replica:
        with pytest.raises(StoreError, match="server is read-only"):
            Log(replica, [BALLOT]).send(vote("a"))
        assert audit_log(replica, [BALLOT]).events == 1


def test_another_format_is_refused(store):
    sql(store.url, "UPDATE prooftrail_format SET version=3")
    with pytest.raises(StoreError, match="is in format 3"):
        PostgresStore(store.url)


def test_an_old_server_is_refused(postgres_url, monkeypatch):
    monkeypatch.setattr(psycopg.ConnectionInfo, "server_version", 160_004)
    with pytest.raises(StoreError, match="is PostgreSQL 16; 17 or later"):
        PostgresStore(postgres_url)


def test_an_audit_goes_on_past_a_damaged_row_of_the_catalogue(log, store):
    log.send_all([ballot(1), ballot(2)])
    sql(store.url, "UPDATE prooftrail_catalogue SET summary='{' WHERE id='1'")
    audit = audit_log(store, [BALLOT])
    assert (audit.streams, [problem.id for problem in audit.problems]) == (2, [None, "1"])


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("postgresql://prooftrail:{wrong}@{at}/postgres", "password authentication failed"),
        ("postgres://prooftrail@{at}/postgres?password={wrong}", "password authentication failed"),
        ("postgresql://prooftrail:{right}@{at}/absent", 'database "absent" does not exist'),
        ("postgresql://prooftrail:{right}@{at}/postgres?sslmode=maybe", "sslmode"),
        ("postgresql://prooftrail:{right}@{at}/postgres?colour=red", "can't be read"),
        ("postgresql://prooftrail:{wrong}%zz@{at}/postgres", "can't be read"),
        ("postgresql://{at}/{wrong}@{at}/postgres", "can't be read"),
        ("postgresql://127.0.0.1:{wrong}/postgres", "can't be read"),
        ("postgresql:/prooftrail:{wrong}@{at}/postgres", "can't be read"),
    ],
)
def test_a_wrong_url_is_explained_without_its_password(postgres, caplog, url, message):
    caplog.set_level(logging.DEBUG, "psycopg")
    right, wrong = postgres.password, postgres.password[::-1]
    with pytest.raises(StoreError, match=message) as caught:
        PostgresStore(url.format(right=right, wrong=wrong, at=f"127.0.0.1:{postgres.port}"))
    told = "".join(traceback.format_exception(caught.value)) + caplog.text
    assert right not in told
    assert wrong not in told
