"""A machine: a table of what is allowed, with pure `decide` and `evolve`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from pydantic import JsonValue

from prooftrail.engine.errors import DefinitionError
from prooftrail.engine.flags import Flags
from prooftrail.engine.messages import Command, Effect, Event, Key, S
from prooftrail.engine.table import Table, Transition

Upcaster = Callable[[dict[str, Any]], dict[str, Any]]
"""Turns an event's data into that of its next version."""


@dataclass(kw_only=True, eq=False)
class Machine(Generic[S]):
    kind: str
    initial: S
    states: Sequence[str]
    table: Sequence[Transition]
    events: Sequence[type[Event]]
    decide: Callable[[S, Any], Sequence[Event]]
    evolve: Callable[[S, Any], S]
    effects: Callable[[S], Sequence[Effect]] = field(default=lambda state: ())
    summary: Callable[[S], dict[str, JsonValue]] = field(default=lambda state: {})
    """What a listing shows without replaying the aggregate."""
    flags: Flags | None = None
    """Which aggregates a listing marks. None takes the store's usual ones."""
    upcasters: Mapping[str, Upcaster] = field(default_factory=dict)
    """By the name of the old version."""

    def __post_init__(self) -> None:
        self._table = Table(self.kind, self.initial.phase, self.states, self.table)
        self._check_events()
        self._event_types = frozenset(self.events)

    def key(self, collection: str, id: str) -> Key[S]:
        return Key(self.kind, collection, id)

    def handle(self, state: S, command: Command) -> tuple[Sequence[Event], S]:
        """The events that a command gives and the state after them, or `Refused`."""
        target = self._table.fire(state, command)
        events = self.decide(state, command)
        after = state
        for event in events:
            if type(event) not in self._event_types:
                raise DefinitionError(f"{self.kind}: {type(event).__name__} is not among the machine's events")
            after = self.evolve(after, event)
        if after.phase != target:
            raise DefinitionError(
                f"{self.kind}: by the table, {command.trigger} leads from {state.phase} to {target}, "
                f"but its events lead to {after.phase}"
            )
        return events, after

    def _check_events(self) -> None:
        if self.kind == "engine":
            raise DefinitionError("the kind 'engine' is reserved")
        names = [getattr(event, "event_name", event.__name__) for event in self.events] + list(self.upcasters)
        for name in names:
            kind, _, rest = name.rpartition(".")
            if kind != self.kind or not re.fullmatch(r"\w+/[1-9]\d*", rest):
                raise DefinitionError(f"{name} is not an event name such as {self.kind}.something_happened/1")
            if names.count(name) > 1:
                raise DefinitionError(f"{name} is defined twice")
        for name in self.upcasters:
            if next_version(name) not in names:
                raise DefinitionError(f"{name} is upcast to {next_version(name)}, which is not defined")


def next_version(event_name: str) -> str:
    stem, _, version = event_name.rpartition("/")
    return f"{stem}/{int(version) + 1}"
