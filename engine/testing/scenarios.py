"""Given, when, then."""

from dataclasses import dataclass
from typing import Generic, Self

from prooftrail.engine.errors import Refused
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Command, Event, S


@dataclass(frozen=True)
class Outcome(Generic[S]):
    """What the commands did. Each `then` raises `AssertionError`, or returns the outcome for the next one."""

    events: tuple[Event, ...]
    state: S
    refusal: Refused | None = None

    def then(self, *expected: Event | type[Event]) -> Self:
        """Exactly these events happened, in this order. A class stands for any event of that class."""
        self._accepted()
        if len(expected) != len(self.events) or not all(map(_matches, expected, self.events)):
            raise AssertionError(f"expected {list(expected)}\n but got {list(self.events)}")
        return self

    def then_state(self, **expected: object) -> Self:
        """The state has these values, among others."""
        self._accepted()
        found = {name: getattr(self.state, name) for name in expected}
        if found != expected:
            raise AssertionError(f"expected a state with {expected}\n but it has {found}")
        return self

    def then_refused(self, guard: str | None = None) -> Self:
        """A command was refused, and by the guard of this name if one is given."""
        if self.refusal is None:
            raise AssertionError(f"expected a refusal, but got {list(self.events)}")
        if guard not in (None, self.refusal.guard):
            raise AssertionError(f"expected a refusal by the guard {guard}, but: {self.refusal}")
        return self

    def _accepted(self) -> None:
        if self.refusal:
            raise AssertionError(f"expected no refusal, but: {self.refusal}") from self.refusal


@dataclass(frozen=True)
class Scenario(Generic[S]):
    machine: Machine[S]
    state: S

    def when(self, command: Command, *more: Command) -> Outcome[S]:
        """As in the log, the commands take effect together or not at all."""
        events: list[Event] = []
        state = self.state
        try:
            for each in (command, *more):
                decided, state = self.machine.handle(state, each)
                events += decided
        except Refused as refusal:
            return Outcome((), self.state, refusal)
        return Outcome(tuple(events), state)


def given(machine: Machine[S], *past: Event | Command) -> Scenario[S]:
    """The machine after these events, or commands that it must accept."""
    state = machine.initial
    for message in past:
        if isinstance(message, Command):
            _, state = machine.handle(state, message)
        elif type(message) in machine.events:
            state = machine.evolve(state, message)
        else:
            raise TypeError(f"{message!r} is neither a command nor an event of {machine.kind}")
    return Scenario(machine, state)


def _matches(expected: Event | type[Event], event: Event) -> bool:
    return isinstance(event, expected) if isinstance(expected, type) else event == expected
