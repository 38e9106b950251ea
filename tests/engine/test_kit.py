"""The test kit passes a sound machine, and finds each bug planted in it."""

import itertools
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import hypothesis
import pytest
from hypothesis import strategies as st
from pydantic import Field, field_validator

from prooftrail.engine import Command, Event, Machine, MemoryStore, State, Transition, Value
from prooftrail.testing import UnreachedWarning, Violation, explore, given
from tests.engine.ballot import BALLOT, Ballot, Open, Opened, Vote, Voted, decide, evolve

ROOT = Path(__file__).parents[2]
VOTERS = {Open: st.builds(Open, voters=st.lists(st.sampled_from("abc"), min_size=1, unique=True))}


def closed_when_all_have_voted(state):
    return (state.phase == "open") == bool(state.waiting)


def a_vote_counts_once(move):
    if isinstance(move.command, Vote):
        assert len(move.after.waiting) == len(move.before.waiting) - 1


def check(machine=BALLOT, **more):
    options = {"commands": VOTERS, "invariants": [closed_when_all_have_voted], "moves": [a_vote_counts_once]}
    return explore(machine, **options | more)


def test_the_sound_machine_passes_and_a_seed_repeats_its_run():
    settings = hypothesis.settings.default
    reach = check(reach_all=True)
    assert (len(reach.taken), reach.unreached) == (3, [])
    assert reach.refused
    assert check(walks=8) == check(walks=8) != check(walks=8, seed=1)
    assert hypothesis.settings.default is settings


class Stamped(Ballot):
    stamp: int = 0


class Forgetful(Event):
    event_name = "ballot.voted/1"
    voter: str = Field(default="", exclude=True)


TICKS = itertools.count()


def reads_a_clock(state, event):
    return Stamped(**dict(evolve(state, event)), stamp=next(TICKS))


def loses_a_field(state, command):
    return [Forgetful(voter=command.voter)] if isinstance(command, Vote) else decide(state, command)


def never_closes(state, event):
    return evolve(state, event).model_copy(update={"phase": "open"})


def forgets_the_vote(state, event):
    return state if isinstance(event, Voted) and len(state.waiting) == 3 else evolve(state, event)


def keeps_the_last_voter(state, event):
    after = evolve(state, event)
    return after.model_copy(update={"waiting": state.waiting}) if after.phase == "closed" else after


def strikes_off_a_stranger(state, command):
    if command.voter not in state.waiting:
        state.__dict__["waiting"] = ()
    return command.voter in state.waiting


def crashes_on_a_lone_voter(state, command):
    return [Opened(voters=(command.voters[1], *command.voters[::2]))] if isinstance(command, Open) else []


STRICT = [*BALLOT.table[:2], replace(BALLOT.table[2], guards=(strikes_off_a_stranger,))]


@pytest.mark.parametrize(
    ("bug", "name", "length"),
    [
        ({"evolve": reads_a_clock}, "replay_equals_live_state", 1),
        ({"decide": loses_a_field, "events": [Opened, Forgetful]}, "events_survive_storage", 2),
        ({"evolve": never_closes}, "only_declared_transitions", 2),
        ({"evolve": forgets_the_vote}, "a_vote_counts_once", 2),
        ({"evolve": keeps_the_last_voter}, "closed_when_all_have_voted", 2),
        ({"table": STRICT}, "states_are_never_altered", 2),
        ({"decide": crashes_on_a_lone_voter}, "nothing_crashes", 1),
    ],
)
def test_a_planted_bug_is_found_with_a_shortest_story(bug, name, length):
    with pytest.raises(Violation) as caught:
        check(replace(BALLOT, **bug))
    assert (caught.value.name, len(caught.value.commands)) == (name, length)
    assert "1. Open(voters=(" in str(caught.value)


def test_a_store_that_forgets_which_requests_it_has_seen_is_found(monkeypatch):
    class Amnesiac(MemoryStore):
        def append(self, records, entries, followed=()):
            blank = b'"cause":"' + b"0" * 32
            super().append([type(r)(*r[:3], re.sub(rb'"cause":"\w+', blank, r[3])) for r in records], entries)

    monkeypatch.setattr("prooftrail.engine.testing.trial.MemoryStore", Amnesiac)
    with pytest.raises(Violation, match="repetition_changes_nothing"):
        check()


def test_a_refusal_that_writes_is_found(monkeypatch):
    class Spied(MemoryStore):
        def append(self, records, entries, followed=()):
            super().append(records, entries, followed)
            written[:] = self, records[-1]

    def writes_and_refuses(state, command):
        store, last = written
        store.append([type(last)(last.stream, last.version + 1, *last[2:])], [])
        return False

    written = []
    table = [BALLOT.table[0], Transition(Vote, ("open",), "closed", (writes_and_refuses,))]
    monkeypatch.setattr("prooftrail.engine.testing.trial.MemoryStore", Spied)
    with pytest.raises(Violation, match="refusal_stores_nothing"):
        check(replace(BALLOT, table=table))


def test_unreached_rows_are_reported_by_source_state_and_can_fail_the_test():
    machine = replace(BALLOT, table=[*BALLOT.table, Transition(Open, ("new", "closed"), "open")])
    message = r"4 of 5 transitions were reached\n  never reached: row 4: new --open--> open$"
    with pytest.warns(UnreachedWarning, match=message):
        assert [(row.number, row.source) for row in check(machine, walks=5, rounds=3).unreached] == [(4, "new")]
    with pytest.raises(AssertionError, match=message):
        check(machine, walks=5, rounds=3, reach_all=True)


class Rung(Value):
    height: Annotated[int, Field(gt=100, le=102)]
    names: tuple[Annotated[str, Field(pattern="^x[0-9]$")], ...] = Field(min_length=1)
    above: "Rung | None" = None


class Climb(Command):
    trigger = "climb"
    rung: Rung
    foot: Literal["left", "right"] = "left"
    notes: dict[str, float] = Field(default_factory=dict)


class Fall(Command):
    trigger = "fall"


class Moved(Event):
    event_name = "ladder.moved/1"
    to: int


def ladder(height, climb=Climb):
    """Only the right foot climbs, and a fall from anywhere undoes it all."""
    states = [str(n) for n in range(height + 1)]
    ups = [Transition(climb, (a,), b, (lambda _, c: c.foot == "right",)) for a, b in itertools.pairwise(states)]
    return Machine(
        kind="ladder",
        initial=State(phase="0"),
        states=states,
        table=[*ups, Transition(Fall, tuple(states), "0")],
        events=[Moved],
        decide=lambda state, command: [Moved(to=0 if isinstance(command, Fall) else int(state.phase) + 1)],
        evolve=lambda state, event: State(phase=str(event.to)),
    )


def test_commands_come_from_their_types_and_rounds_reach_further_than_a_walk():
    assert not explore(ladder(20), walks=15, steps=12, rounds=30, reach_all=True).unreached


def test_a_command_that_could_not_be_built_is_named():
    class Picky(Climb):
        @field_validator("rung")
        @classmethod
        def _none_will_do(cls, rung):
            raise ValueError("no")

    with pytest.raises(AssertionError, match="never generated: Picky"):
        explore(ladder(1, Picky), walks=3, rounds=1, reach_all=True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"commands": {Fall: st.just(Fall())}}, "has no command"),
        ({"commands": {Open: st.just(1)}}, "the strategy for Open gave 1"),
        ({"starts": [[Vote(voter="a")]]}, "refused in state new"),
        ({"rounds": 0}, "at least 1"),
    ],
)
def test_a_wrong_setup_is_explained(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        check(**options)


def test_given_when_then_passes_only_what_happened():
    ballot = given(BALLOT, Opened(voters=("a", "b")), Vote(voter="a"))
    done, refused = ballot.when(Vote(voter="b")), ballot.when(Vote(voter="a"))
    done.then(Voted(voter="b")).then(Voted).then_state(phase="closed")
    refused.then_refused().then_refused("may_vote")
    assert ballot.when(Vote(voter="b"), Vote(voter="b")).then_refused().state == ballot.state
    for wrong in (
        done.then,
        done.then_refused,
        refused.then,
        refused.then_state,
        lambda: done.then(Opened),
        lambda: done.then(Voted(voter="a")),
        lambda: done.then_state(phase="open"),
        lambda: refused.then_refused("is_last"),
    ):
        with pytest.raises(AssertionError, match="expected"):
            wrong()


def python(*arguments, cwd=ROOT):
    return subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True, check=False)


def test_without_hypothesis_scenarios_work_and_explore_says_what_to_install():
    result = python(
        "-c",
        "import sys; sys.modules['hypothesis'] = None\n"
        "from prooftrail.testing import explore, given\n"
        "from tests.engine.ballot import BALLOT, Open\n"
        "print(given(BALLOT).when(Open(voters=['a'])).state.phase); explore(BALLOT)",
    )
    assert result.stdout == "open\n"
    assert result.stderr.endswith("pip install 'prooftrail[testing]'\n")


def test_the_host_example_is_short_and_passes(tmp_path):
    host = ROOT / "examples/host"
    assert sum(len(path.read_text().splitlines()) for path in host.glob("*.py")) < 80
    result = python("-m", "pytest", "-q", "--import-mode=prepend", "-p", "no:cacheprovider", host, cwd=tmp_path)
    assert "2 passed" in result.stdout, result.stdout


def test_the_code_in_the_docs_runs(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples/host")
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/testing.md").read_text(), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})  # noqa: S102


def test_exploring_leaves_nothing_in_the_working_folder(tmp_path):
    program = f"import sys; sys.path.append({str(ROOT)!r}); from tests.engine.test_kit import check; check(walks=2)"
    result = python("-c", program, cwd=tmp_path)
    assert (result.returncode, list(tmp_path.iterdir())) == (0, []), result.stderr
