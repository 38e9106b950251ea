"""The failure aggregate. Its collection is the follower's name, and its id the hash of the event."""

from pydantic import JsonValue

from prooftrail.domain import FLAGS
from prooftrail.domain.failure.commands import Fail, React, Recover, Retry, Skip
from prooftrail.domain.failure.events import Failed, Recovered, Retried, Skipped
from prooftrail.domain.failure.rules import OPEN, decide
from prooftrail.domain.failure.state import Failure, evolve
from prooftrail.engine.machine import Machine
from prooftrail.engine.table import Transition

REACT = React(key="react")


def summary(state: Failure) -> dict[str, JsonValue]:
    failed = state.latest
    return {"event_name": failed.name, "essential": failed.essential, "attempts": state.attempts} if failed else {}


def says_who_and_why(state: Failure, command: Retry | Skip) -> bool:
    """A decision must say who made it, and why."""
    return bool(command.by.strip() and command.reason.strip())


def can_be_spared(state: Failure, command: Skip) -> bool:
    """What rests on a fallen insight would stand for good. Mend the cause, then retry."""
    return not (state.latest and state.latest.essential)


FAILURE = Machine(
    # The prefix keeps it apart from any kind that a host has.
    kind="prooftrail.failure",
    initial=Failure(),
    states=("new", *OPEN, "skipped", "recovered"),
    table=[
        Transition(Fail, ("new", *OPEN, "recovered"), "stopped"),
        Transition(Retry, OPEN, "retrying", (says_who_and_why,)),
        Transition(Skip, OPEN, "skipped", (says_who_and_why, can_be_spared)),
        Transition(Recover, (*OPEN, "recovered"), "recovered"),
        Transition(Recover, ("skipped",), None),
    ],
    events=[Failed, Retried, Skipped, Recovered],
    decide=decide,
    evolve=evolve,
    effects=lambda state: [REACT] if state.phase == "stopped" else [],
    summary=summary,
    flags=FLAGS,
)
