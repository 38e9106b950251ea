import json
import sqlite3
from contextlib import closing

import pytest

from prooftrail.engine import Log, MemoryStore, SQLiteStore, export_format
from prooftrail.engine.chain import GENESIS, seal
from prooftrail.engine.errors import UnreadableLog
from prooftrail.engine.export_format import BadExport
from prooftrail.engine.transfer import export_log, import_log
from tests.engine.ballot import BALLOT, KEY, opening, vote

OTHER = BALLOT.key("club", "Zoë/∠")
ODD = 'é\\é\\u00e9 😀\u2028\x85\x7f\r\n\0"},"data":{'


@pytest.fixture
def source():
    log = Log(MemoryStore(), [BALLOT])
    log.send_all([opening("a", "b", ODD), opening("a", key=OTHER), vote(ODD), vote("a", key=OTHER)])
    return log


def held(log):
    return [record for _, record in log.store.scan()], list(log.entries())


def put(log, lines):
    return import_log(log, lambda: iter(lines))


def test_every_byte_and_the_catalogue_travel_without_the_machine(source, store):
    lines, target = list(export_log(source)), Log(store, [])
    assert all(line.isascii() and json.loads(line) for line in lines)
    assert json.loads(lines[3])["data"] == {"voter": ODD}
    assert [put(target, lines).added, put(target, lines).added] == [4, 0]
    assert held(target) == held(source)
    assert list(export_log(target)) == lines


def test_json_that_another_writer_spelt_otherwise_keeps_its_bytes(source, log):
    (first, *_), (entry, _) = held(source)
    body = seal(GENESIS, first.metadata, b"0" * 32, first.header, b'{"voters": ["\\u00e9", "\xc3\xa9"]}')
    other = Log(MemoryStore(), [])
    other.store.append([first._replace(body=body)], [type(entry)(**{**vars(entry), "version": 1})])
    put(log, list(export_log(other)))
    assert held(log) == held(other)


def test_a_longer_file_adds_the_rest_and_an_older_one_nothing(source, log):
    older = list(export_log(source))
    put(log, older)
    log.load(KEY)
    source.send(vote("a"))
    assert [put(log, list(export_log(source))).added, put(log, older).added] == [1, 0]
    assert held(log) == held(source)
    assert log.send(vote("b")).aggregate.state.phase == "closed"


def test_a_conflict_takes_back_what_came_before_it(source, log):
    log.send(opening("z", key=OTHER))
    before = held(log)
    with pytest.raises(BadExport, match=r"line 3: it conflicts .* event 1 of ballot club/Zoë"):
        put(log, list(export_log(source)))
    assert held(log) == before


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: [], "line 1: the file is empty"),
        (lambda lines: lines[1:], "line 1: it is not the heading"),
        (lambda lines: ['{"prooftrail":"export","format":3}'], "line 1: the file is in format 3"),
        (lambda lines: lines[:-1], "line 8: .* cut short"),
        (lambda lines: [*lines[:3], lines[3][:50]], "line 4: it is not a whole line"),
        (lambda lines: [lines[0], lines[2], lines[1], *lines[3:]], "line 2: .* reordered"),
        (lambda lines: lines[:4] + lines[5:], "line 5: .* removed"),
        (lambda lines: lines * 2, "line 9: there is more"),
        (lambda lines: [line.replace('"voter":"a"', '"voter":"b"') for line in lines], "line 5: .* edited"),
        (lambda lines: [line.replace('"missing":2', '"missing":0') for line in lines], "line 6: .* edited"),
    ],
)
def test_a_damaged_file_imports_nothing(source, log, damage, message):
    with pytest.raises(BadExport, match=message):
        put(log, damage(list(export_log(source))))
    assert held(log) == ([], [])


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda items: [items[0]._replace(body=items[0].body.replace(b"chair", b"clerk"))], "line 2: .* its hash"),
        (lambda items: items[1:], "line 3: .* follows a missing event"),
        (lambda items: [items[1], items[0], *items[2:]], "line 8: .* digest"),
        (lambda items: items[:3] + items[4:], "line 6: the catalogue's entry"),
        (lambda items: items[:4] + items[5:], "line 7: the catalogue does not list"),
    ],
)
def test_fresh_line_checks_do_not_hide_damage(source, log, damage, message):
    *items, end = (export_format.read(*each) for each in export_format.contents(export_log(source)))
    with pytest.raises(BadExport, match=message):
        put(log, list(export_format.write([*damage(items), end])))
    assert held(log) == ([], [])


def test_an_export_is_of_one_moment_while_others_write(log):
    log.send(opening("a", "b"))
    before, lines = list(export_log(log)), export_log(log)
    first = next(lines)
    log.send_all([vote("a"), opening("a", key=OTHER)])
    assert [first, *lines] == before


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE prooftrail_events SET state='edited' WHERE rowid=3",
        "UPDATE prooftrail_events SET originator_version='two' WHERE rowid=3",
        "DELETE FROM prooftrail_events WHERE rowid=4",
        "DELETE FROM prooftrail_catalogue WHERE number=1",
        "UPDATE prooftrail_catalogue SET summary='{'",
    ],
)
def test_a_damaged_database_gives_no_export_that_looks_whole(source, tmp_path, statement):
    with closing(SQLiteStore(tmp_path / "log.db")) as store:
        put(Log(store, []), list(export_log(source)))
        with closing(sqlite3.connect(tmp_path / "log.db")) as connection, connection:
            connection.execute(statement)
        with pytest.raises(UnreadableLog):
            list(export_log(Log(store, [])))
