import json
import re
from dataclasses import replace

import pytest

from prooftrail.engine import Log, Request
from prooftrail.engine.errors import Unstorable
from prooftrail.engine.progress import Pause, RecordCall, Resume
from tests.engine.ballot import BALLOT, KEY, Open, Vote, opening, vote
from tests.engine.chains import verify

AWKWARD = 'Zoë "cause":"x/0" \\ %b\n'


def test_a_request_is_written_as_compact_json_in_the_documented_order(log, store):
    log.send(Request(KEY, [Open(voters=("a",)), Resume(), Vote(voter="a")], AWKWARD, correlation=AWKWARD))
    records = store.read(KEY.stream)
    verify(records)
    for line in (line for record in records for line in (record.metadata, record.header)):
        assert json.dumps(json.loads(line), ensure_ascii=False, separators=(",", ":")).encode() == line
    assert " ".join(json.loads(records[1].metadata)) == "stream version name time command state cause correlation"
    assert [(e.command, e.state, e.cause[32:], e.actor, e.correlation) for e in log.history(KEY)] == [
        ("open", "open", "/0", AWKWARD, AWKWARD),
        ("vote", "closed", "/2", AWKWARD, AWKWARD),
    ]


def test_no_salt_or_random_cause_is_used_twice(log, store):
    voters = [str(n) for n in range(40)]
    log.send_all([opening(*voters), *map(vote, voters)])
    tokens = {record.body.split(b"\n")[3].decode() for record in store.read(KEY.stream)}
    tokens |= {event.correlation for event in log.history(KEY)}
    assert len(tokens) == 82
    assert all(re.fullmatch("[0-9a-f]{32}", token) for token in tokens)


@pytest.mark.parametrize("field", ["actor", "correlation"])
def test_metadata_that_cannot_be_written_stores_nothing(log, field):
    log.send(opening("a"))
    with pytest.raises(Unstorable):
        log.send(replace(vote("a"), **{field: "\ud800"}))
    assert log.load(KEY).version == 1


def test_a_request_may_mix_the_engines_commands_with_the_machines(log, store):
    call, pause = RecordCall(effect="a", slot="s", reply=1), Pause(effect="b", cause="outage")
    live = log.send(Request(KEY, [Open(voters=("a", "b")), call, pause, Vote(voter="a")], "chair")).aggregate
    assert (live.version, live.paused, live.calls, live.state.waiting) == (4, "outage", {("a", "s"): 1}, ("b",))
    assert Log(store, [BALLOT]).load(KEY) == live


def test_a_request_that_another_writer_stored_is_a_repeat(log, store):
    log.send(opening("a", "b", "c", id="open"))
    log.send(vote("c", id="c"))
    both = Request(KEY, [Vote(voter="a"), Vote(voter="b")], "chair", id="both")
    first = Log(store, [BALLOT]).send(both)
    assert log.send(both) == replace(first, repeated=True)


def test_request_ids_do_not_read_the_stream_again(log, store, monkeypatch):
    voters = [str(n) for n in range(50)]
    log.send(opening(*voters))
    read, seen = store.read, []

    def counting(*where):
        records = read(*where)
        seen.extend(records)
        return records

    monkeypatch.setattr(store, "read", counting)
    for voter in voters:
        assert [log.send(vote(voter, id=voter)).repeated for _ in range(2)] == [False, True]
    # Each of a vote's two loads also reads the last known event again, in case it has been erased.
    assert len(seen) <= (3 + 2) * len(voters) + 1
