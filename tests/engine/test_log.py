from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import datetime

import pytest

from prooftrail.engine import Event, Log, Refused, Request, SQLiteStore, Transition, catch_up
from prooftrail.engine.errors import UnreadableLog, Unstorable
from prooftrail.engine.progress import Pause, RecordCall
from tests.engine.ballot import BALLOT, KEY, Open, Opened, Vote, Voted, opening, vote
from tests.engine.chains import verify

OTHER = BALLOT.key("club", "secretary")


def test_replay_gives_the_live_state_and_every_earlier_one(log, store):
    receipts = [log.send(opening("a", "b")), log.send(vote("a"))]
    fresh = Log(store, [BALLOT])
    assert [fresh.load(KEY, 1), fresh.load(KEY)] == [receipt.aggregate for receipt in receipts]


def test_an_event_has_its_actor_command_and_correlation(log):
    log.send(opening("a", correlation="run-1"))
    [event] = log.history(KEY)
    assert (event.name, event.actor, event.command, event.state) == ("ballot.opened/1", "chair", "open", "open")
    assert (event.correlation, event.event, log.key_of(event.stream)) == ("run-1", Opened(voters=("a",)), KEY)


def test_names_stand_only_in_the_part_that_can_be_erased(log, store):
    log.send(opening("Ann", id="Ann's request"))
    [record] = store.read(KEY.stream)
    kept = b"\n".join(record.body.split(b"\n")[:3]).decode()
    assert [name for name in ("Ann", "chair", "club", "treasurer") if name in kept] == []


def test_a_repeated_request_changes_nothing_and_gets_the_first_result(log, store):
    first = log.send(opening("a", "b", id="once"))
    log.send(vote("a"))
    second = Log(store, [BALLOT]).send(opening("a", "b", id="once"))
    assert second == replace(first, repeated=True)
    assert log.load(KEY).version == 2


def test_a_request_repeated_within_a_batch_is_a_no_op_too(log):
    receipts = log.send_all([opening("a", id="x"), opening("a", id="x"), opening("a", key=OTHER, id="x")])
    assert [receipt.repeated for receipt in receipts] == [False, True, False]


def test_a_refusal_stores_nothing_of_its_batch(log):
    with pytest.raises(Refused):
        log.send_all([opening("a", key=OTHER), opening("a"), vote("stranger")])
    assert (list(log.events()), list(log.entries()), log.load(KEY).version) == ([], [], 0)


def test_a_batch_continues_old_aggregates_beside_new_ones(log, store):
    log.send(opening("a", "b"))
    receipts = Log(store, [BALLOT]).send_all([opening("a", key=OTHER), vote("a"), vote("a", OTHER)])
    assert [receipt.aggregate.version for receipt in receipts] == [1, 2, 2]
    verify(store.read(KEY.stream))


def test_a_batch_is_decided_again_if_another_writer_opens_one_of_its_aggregates_first(log, store, monkeypatch):
    def overtaken(streams):
        monkeypatch.undo()
        Log(store, [BALLOT]).send(opening("a", id="once"))
        return set(streams)

    monkeypatch.setattr(store, "absent", overtaken)
    receipts = log.send_all([opening("a", id="once"), opening("a", key=OTHER)])
    assert [receipt.repeated for receipt in receipts] == [True, False]
    assert [log.load(key).version for key in (KEY, OTHER)] == [1, 1]


def test_a_writer_who_is_up_to_date_appends_without_reading_first(log, store, monkeypatch):
    log.send(opening("a", "b"))
    monkeypatch.setattr(log._heads, "latest", None)
    assert log.send(vote("a")).aggregate.version == 2


def test_a_writer_who_is_behind_decides_on_what_is_stored(log, store):
    behind = [Log(store, [BALLOT]) for _ in range(3)]
    log.send(opening("a", "b"))
    for each in behind:
        each.load(KEY)
    log.send(vote("a"))
    with pytest.raises(Refused, match="votes once"):
        behind[0].send(vote("a"))
    assert behind[1].send(Request(KEY, [], "clerk")).aggregate.version == 2
    assert behind[2].send(vote("b")).aggregate.state.phase == "closed"
    verify(store.read(KEY.stream))


def test_what_a_remembered_state_would_refuse_may_be_allowed_by_now(log, store):
    closable = replace(BALLOT, table=[*BALLOT.table, Transition(Open, ("closed",), "open")])
    mine, theirs = Log(store, [closable]), Log(store, [closable])
    mine.send(opening("a"))
    theirs.send(vote("a"))
    assert mine.send(opening("b")).aggregate.version == 3


def test_the_catalogue_follows_an_append_that_changes_only_the_version(log):
    log.send(opening("a"))
    log.send(Request(KEY, [RecordCall(effect="a", slot="s", reply=1)], "clerk"))
    [entry] = log.entries()
    assert (entry.version, datetime.fromisoformat(entry.updated)) == (2, log.history(KEY)[-1].time)
    log.send(Request(KEY, [Pause(effect="a", cause="why")], "clerk"))
    assert [(each.version, each.paused) for each in log.entries()] == [(3, "why")]


def test_sqlite_names_the_streams_that_have_no_events(tmp_path):
    with closing(SQLiteStore(tmp_path / "log.db")) as store:
        Log(store, [BALLOT]).send(opening("a"))
        assert store.absent([KEY.stream, OTHER.stream]) == {OTHER.stream}


def test_text_that_cannot_be_written_stores_nothing(log):
    with pytest.raises(Unstorable):
        log.send(opening("\ud800"))
    assert log.load(KEY).version == 0


def test_eight_writers_on_one_aggregate_lose_no_update(log, store):
    voters = [str(n) for n in range(40)]
    log.send(opening(*voters))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda voter: Log(store, [BALLOT]).send(vote(voter)), voters))
    verify(store.read(KEY.stream))
    assert (log.load(KEY).state.phase, log.load(KEY).version) == ("closed", 41)


def test_the_catalogue_follows_the_events_and_needs_no_machine(log, store):
    log.send_all([opening("a"), opening("a", "b", key=OTHER)])
    log.send(vote("a"))
    bare = Log(store, [])
    assert [(e.key, e.state, e.version, e.summary) for e in bare.entries()] == [
        (KEY, "closed", 2, {"missing": 0}),
        (OTHER, "open", 1, {"missing": 2}),
    ]
    assert [entry.key for entry in bare.entries(kind="ballot", waiting=True)] == [OTHER]


def test_listing_and_scanning_go_past_one_page(log):
    log.send_all([opening("a", key=BALLOT.key("club", str(n))) for n in range(1001)])
    assert [entry.key.id for entry in log.entries()] == [str(n) for n in range(1001)]
    assert [position for position, _ in log.events(after=1)] == list(range(2, 1002))


class VotedWithWeight(Event):
    event_name = "ballot.voted/3"
    who: str
    weight: int


def test_old_events_are_upcast_through_every_version(log, store):
    log.send_all([opening("a"), vote("a")])
    upcasters = {"ballot.voted/1": lambda d: {"who": d["voter"]}, "ballot.voted/2": lambda d: d | {"weight": 1}}
    newer = Log(store, [replace(BALLOT, events=[Opened, VotedWithWeight], upcasters=upcasters)])
    event = newer.history(KEY)[-1]
    assert (event.name, event.event) == ("ballot.voted/1", VotedWithWeight(who="a", weight=1))


def test_an_unknown_event_is_never_skipped(log, store):
    log.send_all([opening("a"), vote("a")])
    with pytest.raises(UnreadableLog, match="a newer version"):
        Log(store, [replace(BALLOT, events=[Opened])]).load(KEY)


def mirror(recorded):
    if recorded.stream == KEY.stream:
        event = recorded.event
        yield OTHER, Vote(voter=event.voter) if isinstance(event, Voted) else Open(voters=event.voters)


def test_a_follower_carries_on_from_its_position(log):
    log.send(opening("a", "b", correlation="run-1"))
    assert catch_up(log, "mirror", mirror) == 2
    log.send(Request(KEY, [Vote(voter="a"), Vote(voter="b")], "chair"))
    assert catch_up(log, "mirror", mirror) == 6
    assert (log.load(OTHER).state.phase, log.history(OTHER)[0].correlation) == ("closed", "run-1")


def test_a_follower_that_lost_its_position_repeats_nothing(log, store, monkeypatch):
    log.send_all([opening("a", "b"), vote("a")])
    with monkeypatch.context() as crash:
        crash.setattr(store, "save_position", lambda follower, position: None)
        catch_up(log, "mirror", mirror)
    catch_up(log, "mirror", mirror)
    assert log.load(OTHER).version == 2
