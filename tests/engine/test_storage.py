import random
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from prooftrail.engine import Key, Log, SQLiteStore, StoreError
from prooftrail.engine.chain import Record
from prooftrail.engine.errors import UnreadableLog
from prooftrail.engine.verification import Verifier
from tests.engine.ballot import BALLOT, KEY, opening, vote
from tests.engine.chains import log_digest, verify


def test_the_documented_vectors_hold():
    page = (Path(__file__).parents[2] / "docs/event-format.md").read_text(encoding="utf-8")
    first, second = (body.encode() for body in re.findall(r"```text\n(.*?)\n```", page, re.DOTALL))
    stream = Key("ballot", "club", "treasurer").stream
    records = [Record(stream, 1, "ballot.opened/1", first), Record(stream, 2, "ballot.voted/1", second)]
    verify(records)
    assert f"`{log_digest(records)}`" in page


@pytest.mark.parametrize(
    "damage",
    [
        lambda a, b, c: [a, b._replace(body=b.body.replace(b'"voter":"a"', b'"voter":"z"')), c],
        lambda a, b, c: [a, b._replace(body=b.body.replace(b'"actor":"a"', b'"actor":"z"')), c],
        lambda a, b, c: [a, b._replace(body=b.body.replace(b'"time":"2', b'"time":"1')), c],
        lambda a, b, c: [a, b._replace(name=a.name), c],
        lambda a, b, c: [a, c._replace(version=2), b._replace(version=3)],
        lambda a, b, c: [a, c._replace(version=2)],
    ],
)
def test_the_chain_names_the_first_damaged_event(log, store, damage):
    log.send_all([opening("a", "b"), vote("a"), vote("b")])
    with pytest.raises(UnreadableLog, match="event 2 "):
        Verifier([BALLOT]).verify(damage(*store.read(KEY.stream)))


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("UPDATE prooftrail_format SET version=3", "is in format 3"),
        ("DELETE FROM prooftrail_events WHERE originator_version=1", "events are missing"),
        ("UPDATE prooftrail_events SET state=x'00'", "damaged data"),
        ("UPDATE prooftrail_events SET state='edited as text'", "damaged data"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_refused(tmp_path, statement, message):
    path = tmp_path / "log.db"
    Log(SQLiteStore(path), [BALLOT]).send_all([opening("a"), vote("a")])
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)
    with pytest.raises(StoreError, match=message):
        Log(SQLiteStore(path), [BALLOT]).load(KEY)


@pytest.mark.parametrize(
    "text", ["a\0b", "\\x00 \\ é😀 %s'", random.Random(0).randbytes(5000).hex()], ids=["nul", "escapes", "long"]
)
def test_any_text_is_kept_in_the_catalogue(log, store, text):
    key = BALLOT.key(text, text)
    log.send(opening("a", key=key))
    [entry] = log.entries(collection=text, id=text)
    assert entry.key == key
    odd = replace(entry, paused=text, summary={text: [text]})
    store.append([], [odd])
    store.save_position(text[:20], 1)
    assert (list(log.entries()), store.position(text[:20])) == ([odd], 1)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("my notes, which are not a database")
    with pytest.raises(StoreError, match=r"notes\.txt: file is not a database"):
        SQLiteStore(path)
    assert path.read_text() == "my notes, which are not a database"


def test_writers_that_start_together_on_an_empty_file_do_not_race(tmp_path):
    path = tmp_path / "a #1?mode=memory.db"

    def start(n):
        Log(SQLiteStore(path), [BALLOT]).send(opening("a", key=BALLOT.key("club", str(n))))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(start, range(8)))
    assert path.exists()
    assert len(list(SQLiteStore(path).scan())) == 8
