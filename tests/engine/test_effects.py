import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from prooftrail.engine import Fault, Log, Runner
from prooftrail.engine.errors import LateAnswer
from tests.engine.ballot import BALLOT, KEY, Ask, Vote, opening, vote


def test_independent_effects_run_at_the_same_time(log):
    together = threading.Barrier(3, timeout=60)

    def ask(effect, calls):
        together.wait()
        yield Vote(voter=effect.key)

    log.send(opening("a", "b", "c", correlation="run-1"))
    assert Runner(log, {Ask: ask}).run(KEY).state.phase == "closed"
    assert {event.correlation for event in log.history(KEY)} == {"run-1"}


def test_a_failure_pauses_beside_the_state_and_resuming_repeats_no_call(log, store):
    paid, outages = [], ["the server is down"]

    def ask(effect, calls):
        with ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(lambda slot: calls.once(slot, lambda: paid.append(slot) or [slot]), "12345678"))
        assert replies == [[slot] for slot in "12345678"]
        if outages:
            raise Fault(outages.pop())
        yield Vote(voter=effect.key)

    log.send(opening("a"))
    paused = Runner(log, {Ask: ask}).run(KEY)
    assert (paused.state.phase, paused.paused) == ("open", "the server is down")
    assert [entry.paused for entry in log.entries()] == ["the server is down"]

    later = Runner(Log(store, [BALLOT]), {Ask: ask})
    assert later.run(KEY) == paused
    done = later.resume(KEY, "operator")
    assert (done.state.phase, done.paused, sorted(paid)) == ("closed", None, list("12345678"))


def test_a_late_answer_is_refused(log):
    log.send_all([opening("a", "b"), vote("a")])
    with pytest.raises(LateAnswer):
        log.send(vote("b", answers="a"))


@pytest.mark.parametrize("fails", [False, True])
def test_an_overtaken_effect_neither_answers_nor_pauses(log, fails):
    def ask(effect, calls):
        log.send(vote("a"))
        if fails:
            raise Fault("too slow")
        yield Vote(voter="a")

    log.send(opening("a"))
    done = Runner(log, {Ask: ask}).run(KEY)
    assert (done.version, done.paused) == (2, None)


def test_an_answer_that_settles_nothing_pauses_instead_of_looping(log):
    log.send(opening("a"))
    assert "leaves it outstanding" in Runner(log, {Ask: lambda effect, calls: []}).run(KEY).paused
