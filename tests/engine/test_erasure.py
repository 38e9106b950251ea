import json
import sqlite3
from contextlib import closing

import pytest

from prooftrail.engine import Log, MemoryStore, Refused, Runner, SQLiteStore, VersionConflict
from prooftrail.engine.audit import audit_log
from prooftrail.engine.erasure.erasing import Doomed, bury, erase
from prooftrail.engine.erasure.machine import ERASURE
from prooftrail.engine.errors import Conflict, NoSuchStream, UnreadableLog
from prooftrail.engine.progress import Erased
from prooftrail.engine.transfer import export_log, import_log
from prooftrail.engine.verification import BadEvent
from tests.engine.ballot import BALLOT, KEY, Ask, Vote, opening, vote

MINE = BALLOT.key("school/9b", "Wilhelmina")


def log_on(store):
    return Log(store, [BALLOT, ERASURE])


@pytest.fixture
def log(store):
    log = log_on(store)
    log.send(opening("a", "Quentin", "c", "d"))
    log.send(opening("x", "y", key=MINE, id="Wilhelmina's first"))
    log.send_all([vote("Quentin"), vote("x", MINE), vote("a")])
    return log


def forget(log):
    return erase(log, [Doomed(MINE, 2), Doomed(KEY, 3, (2,))], "head", "left the school")


def audit(log, expect=None, **more):
    return audit_log(log.store, [BALLOT], expect, **more)


def exported(log, collection=None):
    return list(export_log(log, collection))


def test_the_payloads_go_and_every_earlier_digest_holds(log):
    before = audit(log).digest
    forget(log)
    after = audit(log, before)
    assert (after.ok, after.erased, after.events) == (True, 3, 7)
    assert "unfinished" in after.notes[0]
    assert log.load(MINE).version == 0
    assert [entry.key.id for entry in log.entries(kind="ballot")] == [KEY.id]
    assert [(each.actor, each.event) for each in log.history(KEY)][1::2] == [
        ("", Erased()),
        ("head", Erased(versions=(2,))),
    ]
    assert [position for position, _ in log.events()] == [1, 5, 6, 7]


def test_nothing_that_is_left_confirms_a_guess_at_the_name(log):
    forget(log)
    text = "".join(exported(log))
    assert not any(trace in text for trace in ("Wilhelmina", MINE.stream, "school/"))
    with pytest.raises(NoSuchStream):
        log.key_of(MINE.stream)


def test_the_same_request_to_the_same_name_leaves_other_metadata_in_another_log(log):
    other = log_on(MemoryStore())
    other.send(opening("x", "y", key=MINE, id="Wilhelmina's first"))
    ours, theirs = (json.loads(each.store.read(MINE.stream)[0].metadata) for each in (log, other))
    assert all(ours[field] != theirs[field] for field in ("stream", "cause", "correlation"))


def test_another_process_forgets_what_it_had_cached(log, store):
    other = log_on(store)
    assert (other.load(MINE).version, other.load(KEY).state.waiting) == (2, ("c", "d"))
    forget(log)
    assert (other.load(MINE).version, other.load(KEY).state.waiting) == (0, ("Quentin", "c", "d"))
    with pytest.raises(Refused):
        other.send(vote("y", MINE))


def test_an_append_that_was_decided_before_the_erasure_is_not_stored(log, store, monkeypatch):
    append = store.append

    def late(*batch):
        monkeypatch.undo()
        forget(log)
        with pytest.raises(Conflict):
            append(*batch)
        raise Conflict

    monkeypatch.setattr(store, "append", late)
    with pytest.raises(Refused):
        log.send(vote("y", MINE))
    assert (store.read(MINE.stream), audit(log).ok) == ([], True)


def test_the_answer_for_erased_work_does_not_land_on_a_namesake(log):
    def ask(effect, calls):
        forget(log)
        log.send(opening("y", key=MINE))
        return [Vote(voter="y")]

    Runner(log, {Ask: ask}).perform(MINE, Ask(key="y"))
    assert (log.load(MINE).version, audit(log).ok) == (1, True)


def test_an_outdated_choice_erases_nothing(log):
    log.send(vote("c"))
    with pytest.raises(VersionConflict):
        forget(log)
    assert (log.load(MINE).version, audit(log).erased) == (2, 0)


@pytest.mark.parametrize("versions", [(1,), (3,)])
def test_an_event_that_the_state_rests_on_cannot_be_erased_alone(log, versions):
    log.send(vote("y", MINE))
    with pytest.raises(BadEvent):
        erase(log, [Doomed(MINE, 3, versions)], "head", "why")
    assert audit(log).erased == 0


@pytest.mark.parametrize("how", ["buried", "first", "later"])
def test_removing_a_payload_without_an_order_is_tampering(log, store, how):
    records = store.read(MINE.stream)
    with store.transaction(write=True) as stored:
        if how == "buried":
            bury(stored, records)
        else:
            stored.replace(records[how == "later"], records[how == "later"].bare())
    assert ["no erasure says so" in problem.message for problem in audit(log).problems] == [True]
    with pytest.raises(UnreadableLog, match="no erasure says so"):
        exported(log)
    if how != "buried":
        with pytest.raises(UnreadableLog, match="no erasure says so"):
            log_on(store).load(MINE)


def test_an_edit_to_what_is_left_of_an_erased_event_is_found(log, store):
    grave = store.read(MINE.stream)[0].grave
    forget(log)
    with store.transaction(write=True) as stored:
        record = stored.record(grave, 2)
        stored.replace(record, record._replace(body=record.body.replace(b'"time":"2', b'"time":"1')))
    assert ["does not match its hash" in problem.message for problem in audit(log).problems] == [True]


def test_an_export_imports_with_its_erasures(log):
    forget(log)
    log.send(opening("z", key=MINE))
    lines, copy = exported(log), log_on(MemoryStore())
    import_log(copy, lambda: lines)
    assert (audit(copy), exported(copy)) == (audit(log), lines)


def test_an_older_export_brings_nothing_back(log):
    old = exported(log)
    forget(log)
    log.send(opening("z", key=MINE))
    now = exported(log)
    assert import_log(log, lambda: old).added == 0
    assert exported(log) == now


def test_a_newer_export_erases_from_a_copy(log, store, tmp_path):
    old = exported(log)
    forget(log)
    new = exported(log)
    with closing(SQLiteStore(tmp_path / "copy.db")) as kept:
        copy = log_on(kept)
        import_log(copy, lambda: old)
        import_log(copy, lambda: new)
        assert (audit(copy), exported(copy)) == (audit(log), new)
        assert not any(b"Wilhelmina" in file.read_bytes() for file in tmp_path.glob("copy.db*"))


@pytest.mark.parametrize("collection", ["school", "school/9b", "club"])
def test_a_collection_is_a_trail_of_its_own_before_and_after_an_erasure(log, collection):
    before = audit(log, collection=collection)
    assert (before.ok, before.streams) == (True, 1)
    forget(log)
    lines, copy = exported(log, collection), log_on(MemoryStore())
    import_log(copy, lambda: lines)
    assert audit(copy, before.digest).ok
    assert audit(copy) == audit(log, before.digest, collection=collection)
    assert ("treasurer" in "".join(lines)) == (collection == "club")


def test_a_collection_is_not_within_a_part_of_its_name(log):
    assert audit(log, collection="sch").events == 0


def test_scrubbing_waits_for_an_old_reader_and_keeps_every_position(tmp_path, monkeypatch):
    monkeypatch.setattr("prooftrail.engine.sqlite._READERS_SECONDS", 0)
    with closing(SQLiteStore(tmp_path / "log.db")) as store:
        log = log_on(store)
        log.send_all([opening("x", key=BALLOT.key("c", str(n))) for n in range(300)] + [opening("x", key=MINE)])
        places = [(position, record.hash) for position, record in store.scan()]
        with closing(sqlite3.connect(tmp_path / "log.db", isolation_level=None)) as reader:
            reader.executescript("BEGIN; SELECT count(*) FROM prooftrail_events").execute("SELECT 1")
            erase(log, [Doomed(MINE, 1)], "head", "why")
            assert not store.scrub()
        assert store.scrub()
        assert not any(b"Wilhelmina" in file.read_bytes() for file in tmp_path.iterdir())
        assert [(position, record.hash) for position, record in store.scan()][:-1] == places


@pytest.mark.parametrize("store", ["sqlite", "postgres"], indirect=True)
@pytest.mark.parametrize(
    ("edit", "found"),
    [
        ("UPDATE prooftrail_counts SET total=total+1", "the table of counts has 3"),
        ("DELETE FROM prooftrail_counts", "the table of counts has 0"),
        ("INSERT INTO prooftrail_counts VALUES ('ballot', 'lost', 4)", "the table of counts has 4"),
        ("UPDATE prooftrail_positions SET position=3", "the follower 'tally' was edited"),
        ("UPDATE prooftrail_positions SET position=1", "the follower 'tally' was edited"),
        ("UPDATE prooftrail_positions SET position=99, balance=balance-97", "'tally' is past the end of the log"),
        ("UPDATE prooftrail_positions SET balance=NULL", "the follower 'tally' was edited"),
    ],
)
def test_an_edit_to_the_counts_or_a_position_is_found_even_after_the_follower_moves_on(log, store, edit, found):
    store.save_position("tally", 2)
    assert audit(log).ok
    store._execute(edit, commit=True)
    store.save_position("tally", 5)
    assert [found in problem.message for problem in audit(log).problems] == [True]


def test_an_order_that_came_with_another_collection_keeps_an_older_export_out(log):
    old = exported(log, "school")
    forget(log)
    new, copy = exported(log, "club"), log_on(MemoryStore())
    import_log(copy, lambda: new)
    import_log(copy, lambda: old)
    assert (copy.load(MINE).version, audit(copy).ok) == (0, True)
