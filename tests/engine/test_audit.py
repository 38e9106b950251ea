import json
import sqlite3
from contextlib import closing

import pytest

from prooftrail.engine import Log, Request, SQLiteStore
from prooftrail.engine.audit import audit_log
from prooftrail.engine.chain import GENESIS, Record, seal
from prooftrail.engine.progress import Pause, RecordCall
from prooftrail.engine.verification import BadEvent, Verifier
from tests.engine.ballot import BALLOT, KEY, opening, vote
from tests.engine.chains import log_digest

OTHER = BALLOT.key("club", "secretary")
EVENTS = "prooftrail_events"


def fill(log):
    log.send_all([opening("a", "b", "c"), opening("a", "b", key=OTHER), vote("a"), vote("a", OTHER), vote("b")])
    log.send(vote("c"))
    log.send(Request(OTHER, [RecordCall(effect="b", slot="0", reply=1), Pause(effect="b", cause="away")], "runner"))


@pytest.fixture
def damaged(tmp_path):
    """Audits the log, against its earlier digest if asked, after some SQL."""

    def audit(script, expect=False):
        with closing(SQLiteStore(tmp_path / "log.db")) as store:
            fill(Log(store, [BALLOT]))
            digest = audit_log(store, [BALLOT]).digest
            with closing(sqlite3.connect(tmp_path / "log.db")) as db:
                db.executescript(script)
            return audit_log(store, [BALLOT], digest if expect else None)

    return audit


def test_a_sound_log_passes_and_its_digest_holds_after_appends(log):
    empty = audit_log(log.store, [BALLOT])
    fill(log)
    first = audit_log(log.store, [BALLOT], empty.digest)
    assert (first.ok, first.events, first.streams, first.notes) == (True, 8, 2, ())
    assert first.digest == log_digest(record for _, record in log.store.scan())
    log.send(vote("b", OTHER))
    assert audit_log(log.store, [BALLOT], first.digest).ok
    assert not audit_log(log.store, [BALLOT], "7" + first.digest[1:]).ok


def test_appends_during_an_audit_are_no_fault(log):
    fill(log)

    def append(key):
        log.send_all([vote("b", OTHER, id="late"), opening("z", key=BALLOT.key("club", "new"), id="late")])
        return ()

    result = audit_log(log.store, [BALLOT], inspect=append)
    assert (result.problems, result.events) == ((), 8)


def test_a_kind_with_no_machine_is_named(log):
    fill(log)
    result = audit_log(log.store, [])
    assert (result.ok, result.unknown_kinds) == (True, ("ballot",))
    assert "not transitions" in result.notes[0]


@pytest.mark.parametrize(
    ("script", "version"),
    [
        (f"""UPDATE {EVENTS} SET state = replace(state, '"voter":"b"', '"voter":"x"') WHERE rowid = 5""", 3),
        (f"DELETE FROM {EVENTS} WHERE rowid = 1", 1),
        (f"DELETE FROM {EVENTS} WHERE rowid = 3", 2),
        (f"DELETE FROM {EVENTS} WHERE rowid = 6", 4),
        (f"UPDATE {EVENTS} SET rowid = 99 WHERE rowid = 3", 2),
        (f"UPDATE {EVENTS} SET state = (SELECT state FROM {EVENTS} WHERE rowid = 5) WHERE rowid = 3", 2),
    ],
)
def test_the_first_bad_event_is_named(damaged, script, version):
    assert [(problem.id, problem.version) for problem in damaged(script).problems] == [("treasurer", version)]


GARBAGE = ["NULL", "'x'", "-7", "2.5", "x'ff00'", "CAST(x'ff0a' AS TEXT)", "'[1]'"]


@pytest.mark.parametrize("value", GARBAGE)
@pytest.mark.parametrize("column", ["originator_id", "originator_version", "topic", "state"])
def test_garbage_in_an_event_is_found_and_blames_no_other_stream(damaged, column, value):
    result = damaged(f"UPDATE {EVENTS} SET {column} = {value} WHERE rowid = 3")
    assert [(problem.id, problem.version) for problem in result.problems if problem.id] == [("treasurer", 2)]
    assert result.events == 8


@pytest.mark.parametrize("value", GARBAGE)
@pytest.mark.parametrize("column", ["kind", "id", "state", "version", "updated", "summary"])
def test_garbage_in_the_catalogue_is_found_and_blames_no_other_stream(damaged, column, value):
    result = damaged(f"UPDATE prooftrail_catalogue SET {column} = {value} WHERE number = 1")
    assert not result.ok
    assert "secretary" not in result.model_dump_json()


@pytest.mark.parametrize("change", ["waiting = 1", "paused = 'x'", """summary = '{"missing": 5}'"""])
def test_the_catalogue_must_agree_with_the_log(damaged, change):
    [problem] = damaged(f"UPDATE prooftrail_catalogue SET {change} WHERE number = 1").problems
    assert "the catalogue disagrees" in problem.message


@pytest.mark.parametrize("expect", [False, True])
def test_only_a_digest_reveals_a_stream_that_was_cleanly_removed(damaged, expect):
    script = (
        f"DELETE FROM {EVENTS} WHERE originator_id = '{KEY.stream}'; DELETE FROM prooftrail_catalogue WHERE number=1"
    )
    assert damaged(script, expect).ok is not expect


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"command": "open"}, "no legal transition"),
        ({"state": "closed"}, "events lead to open"),
        ({"command": "engine.resume"}, "no result of"),
        ({"name": "ballot.burned/1"}, "unknown type"),
        ({"name": "other.voted/1"}, "no event of a ballot"),
        ({"time": "noon"}, "damaged metadata"),
        ({"time": "2026-01-01T12:00:00"}, "time without a zone"),
        ({"version": "2"}, "damaged metadata"),
        ({"cause": None}, "damaged metadata"),
        ({"more": ""}, "damaged metadata"),
    ],
)
def test_recomputed_hashes_do_not_hide_an_impossible_history(log, change, why):
    fill(log)
    previous, forged = GENESIS, []
    for record in log.store.read(KEY.stream):
        metadata = json.loads(record.metadata) | (change if record.version == 2 else {})
        body = seal(previous, json.dumps(metadata).encode(), *record.body.split(b"\n")[3:])
        forged.append(Record(record.stream, record.version, metadata["name"], body))
        previous = forged[-1].hash
    with pytest.raises(BadEvent, match=f"event 2 .*{why}"):
        Verifier([BALLOT]).verify(forged)


@pytest.mark.parametrize(
    ("header", "more", "why"), [(b'{"actor":5}', b"", "damaged metadata"), (None, b"\n", "not in the stored format")]
)
def test_an_event_is_not_trusted_for_sharing_its_time_with_a_sound_one(log, header, more, why):
    log.send_all([opening("a", "b", "c"), vote("a"), vote("b")])
    *records, last = log.store.read(KEY.stream)
    body = seal(records[-1].hash, last.metadata, last.salt, header or last.header, last.data + more)
    with pytest.raises(BadEvent, match=f"event 3 .*{why}"):
        Verifier([BALLOT]).verify([*records, last._replace(body=body)])
