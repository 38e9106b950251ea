import logging
from dataclasses import replace

import pytest

from prooftrail.engine import Event, Refused, Transition
from prooftrail.engine.errors import DefinitionError
from prooftrail.engine.messages import changed
from tests.engine.ballot import BALLOT, Ballot, Open, Opened, Vote, Voted


def test_the_first_row_whose_guards_hold_is_taken():
    events, state = BALLOT.handle(Ballot(phase="open", waiting=("a", "b")), Vote(voter="a"))
    assert (events, state.phase) == ([Voted(voter="a")], "open")
    assert BALLOT.handle(state, Vote(voter="b"))[1].phase == "closed"


def test_a_changed_value_is_what_pydantic_would_have_copied():
    before = Ballot(phase="open")
    ours, theirs = changed(before, waiting=("a",)), before.model_copy(update={"waiting": ("a",)})
    assert (ours, ours.__getstate__(), before) == (theirs, theirs.__getstate__(), Ballot(phase="open"))


def test_a_refusal_names_the_state_the_command_and_the_guard():
    with pytest.raises(Refused, match="Each voter votes once") as caught:
        BALLOT.handle(Ballot(phase="open", waiting=("a",)), Vote(voter="z"))
    assert (caught.value.state, caught.value.command, caught.value.guard) == ("open", "vote", "may_vote")


def test_a_command_in_the_wrong_state_is_told_where_it_is_allowed():
    with pytest.raises(Refused, match="allowed only in open"):
        BALLOT.handle(Ballot(), Vote(voter="a"))


def test_a_fold_that_disagrees_with_the_table_is_caught():
    with pytest.raises(DefinitionError, match="from new to open, but its events lead to closed"):
        BALLOT.handle(Ballot(), Open(voters=()))


def test_a_guard_may_give_any_true_value_and_a_move_is_not_logged(caplog):
    caplog.set_level(logging.INFO)
    table = [Transition(Open, ("new",), "open", (lambda state, command: command.voters,)), *BALLOT.table[1:]]
    assert replace(BALLOT, table=table).handle(Ballot(), Open(voters=("a",)))[1].phase == "open"
    assert caplog.messages == []


class Unnamed(Event):
    pass


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"table": [*BALLOT.table, Transition(Open, ("closed",), "opne")]}, "undeclared states: opne"),
        ({"states": [*BALLOT.states, "lost"]}, "no transition leads to lost"),
        ({"events": [Opened, Voted, Unnamed]}, "Unnamed is not an event name"),
        ({"events": [Opened, Voted, Voted]}, "defined twice"),
        ({"upcasters": {"ballot.voted/7": dict}}, "ballot.voted/8, which is not defined"),
    ],
)
def test_mistakes_are_found_when_the_machine_is_defined(change, message):
    with pytest.raises(DefinitionError, match=message):
        replace(BALLOT, **change)
