"""An erasure as an aggregate. It names nobody: what went is known by the hash of its first event."""

from hashlib import sha256

from pydantic import JsonValue

from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Command, Effect, Event, State, Value
from prooftrail.engine.table import Transition


class Target(Value):
    kind: str
    stream: str
    """`Record.grave` of its first event."""
    events: int
    is_whole: bool
    within: tuple[str, ...]
    """`disguised` forms of the collections that it was in, whose digests still cover it."""


class Order(Command):
    trigger = "order"
    reason: str
    targets: tuple[Target, ...]


class Finish(Command):
    trigger = "finish"


class Ordered(Event):
    event_name = "engine.erasure.ordered/1"
    reason: str
    targets: tuple[Target, ...]


class Finished(Event):
    event_name = "engine.erasure.finished/1"


class Scrub(Effect):
    """Rid the database of the copies that it keeps outside the log's tables."""


class ErasureState(State):
    phase: str = "new"
    reason: str = ""
    targets: tuple[Target, ...] = ()


def disguised(collection: str, stream: str) -> str:
    """A collection may be named after a person."""
    return sha256(f"{stream}\n{collection}".encode(errors="surrogatepass")).hexdigest()[:16]


def _decide(state: ErasureState, command: Order | Finish) -> list[Event]:
    return [Ordered(reason=command.reason, targets=command.targets) if isinstance(command, Order) else Finished()]


def _evolve(state: ErasureState, event: Ordered | Finished) -> ErasureState:
    if isinstance(event, Ordered):
        return ErasureState(phase="scrubbing", reason=event.reason, targets=event.targets)
    return state.model_copy(update={"phase": "finished"})


def _summary(state: ErasureState) -> dict[str, JsonValue]:
    return {"text": state.reason, "events": sum(target.events for target in state.targets)}


ERASURE = Machine(
    kind="engine.erasure",
    initial=ErasureState(),
    states=("new", "scrubbing", "finished"),
    table=[Transition(Order, ("new",), "scrubbing"), Transition(Finish, ("scrubbing",), "finished")],
    events=[Ordered, Finished],
    decide=_decide,
    evolve=_evolve,
    effects=lambda state: [Scrub(key="scrub")] if state.phase == "scrubbing" else [],
    summary=_summary,
)
