"""A request that says what its sender saw."""

import pickle
from dataclasses import replace

import pytest

from prooftrail.engine import Log, Request, Seen, VersionConflict
from prooftrail.engine.progress import Pause, RecordCall, Resume
from tests.engine.ballot import BALLOT, KEY, opening, vote


@pytest.fixture(autouse=True)
def opened(log):
    log.send(opening("a", "b", "c", seen=Seen(0)))


@pytest.mark.parametrize("version", [-1, 0, 1, 3, 10**30])
def test_any_other_state_than_the_one_seen_is_a_conflict(log, version):
    log.send(vote("a", seen=Seen(1)))
    with pytest.raises(VersionConflict) as caught:
        log.send(vote("b", seen=Seen(version)))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.key, error.seen, error.current, log.load(KEY).version) == (KEY, version, 2, 2)


def test_the_engines_own_events_are_no_change(log):
    log.send(Request(KEY, [RecordCall(effect="a", slot="s", reply=1), Pause(effect="b", cause="x"), Resume()], "us"))
    first = log.send(vote("a", seen=Seen(1)))
    assert first.aggregate.version == 5
    assert log.send(vote("a", seen=Seen(1))) == replace(first, repeated=True)


def test_a_change_outside_the_senders_view_is_no_change(log):
    log.send(vote("a"))
    assert log.send(vote("b", seen=Seen(1, lambda state: state.phase))).aggregate.version == 3


def test_a_repeat_gets_its_first_result_after_the_work_that_it_set_off(log):
    request = vote("a", seen=Seen(1))
    first = log.send(request)
    log.send(vote("b", answers="b", correlation=log.correlation(KEY)))
    assert log.send(request) == replace(first, repeated=True)
    with pytest.raises(VersionConflict):
        log.send(replace(request, actor="someone else"))


def test_only_an_id_makes_a_repeat_of_what_others_have_since_built_on(log):
    request = vote("a", seen=Seen(1), id="once")
    first = log.send(request)
    log.send(vote("b"))
    assert log.send(request) == replace(first, repeated=True)
    with pytest.raises(VersionConflict):
        log.send(replace(request, id=None))


def test_a_writer_who_gets_in_between_the_check_and_the_append_is_noticed(log, store, monkeypatch):
    append = store.append

    def overtaken(*what):
        monkeypatch.setattr(store, "append", append)
        Log(store, [BALLOT]).send(vote("b"))
        append(*what)

    monkeypatch.setattr(store, "append", overtaken)
    with pytest.raises(VersionConflict):
        log.send(vote("a", seen=Seen(1)))
    assert log.load(KEY).state.waiting == ("a", "c")


def test_an_earlier_request_of_the_same_transaction_is_a_change(log):
    with pytest.raises(VersionConflict):
        log.send_all([vote("a", seen=Seen(1)), vote("b", seen=Seen(1))])
    assert log.load(KEY).version == 1
    assert [each.repeated for each in log.send_all([vote("a", seen=Seen(1))] * 2)] == [False, True]
