"""A machine: a table of what is allowed, with pure `decide` and `evolve`."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from pydantic import JsonValue

from prooftrail.engine.errors import DefinitionError, Refused
from prooftrail.engine.imports import preload
from prooftrail.engine.messages import Command, Effect, Event, Key, S

Guard = Callable[[Any, Any], bool]
"""Takes the state and the command. A refusal quotes its name and its docstring."""

Upcaster = Callable[[dict[str, Any]], dict[str, Any]]
"""Turns an event's data into that of its next version."""


@dataclass(frozen=True)
class Transition:
    """A row of the table. The first row whose guards all hold is taken."""

    command: type[Command]
    sources: tuple[str, ...]
    target: str | None
    """None stays in the same state."""
    guards: tuple[Guard, ...] = ()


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
    upcasters: Mapping[str, Upcaster] = field(default_factory=dict)
    """By the name of the old version."""

    def __post_init__(self) -> None:
        self._check_table()
        self._check_events()
        self._event_types = frozenset(self.events)
        self._rows = self._index()

    def key(self, collection: str, id: str) -> Key[S]:
        return Key(self.kind, collection, id)

    def handle(self, state: S, command: Command) -> tuple[Sequence[Event], S]:
        """The events that a command gives and the state after them, or `Refused`."""
        target = self._target(state, command)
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

    def _target(self, state: S, command: Command) -> str:
        by_source = self._rows.get(type(command))
        if by_source is None:
            raise Refused(self.kind, state.phase, type(command).__name__, None, "the table has no such command")
        rows = by_source.get(state.phase)
        if rows is None:
            raise Refused(
                self.kind, state.phase, command.trigger, None, f"it is allowed only in {', '.join(by_source)}"
            )
        for guards, target in rows:
            for guard in guards:
                if not guard(state, command):
                    break
            else:
                return target
        why = inspect.getdoc(guard) or "it does not hold"
        raise Refused(self.kind, state.phase, command.trigger, guard.__name__, why)

    def _index(self) -> dict[type[Command], dict[str, list[tuple[list[Guard], str]]]]:
        """The guards and target of each row, by command and source, as `transitions` arranges them.

        They are read out once: firing the library's triggers costs more than hashing and encoding the event.
        """
        preload("transitions")
        import transitions

        table = transitions.Machine(
            model=None, states=list(self.states), initial=self.initial.phase, auto_transitions=False
        )
        for row in self.table:
            guards: list[Any] = list(row.guards)
            table.add_transition(row.command.trigger, list(row.sources), row.target, conditions=guards)
        events: Mapping[str, Any] = table.events
        return {
            command: {
                source: [([condition.func for condition in row.conditions], row.dest or source) for row in rows]
                for source, rows in events[command.trigger].transitions.items()
            }
            for command in {row.command for row in self.table}
        }

    def _check_table(self) -> None:
        named = {self.initial.phase}
        triggers: dict[str, type[Command]] = {}
        for row in self.table:
            named.update(row.sources, [row.target] if row.target else [])
            trigger = getattr(row.command, "trigger", None)
            if not trigger or triggers.setdefault(trigger, row.command) is not row.command:
                raise DefinitionError(f"{self.kind}: {row.command.__name__} needs a trigger of its own")
        if unknown := named - set(self.states):
            raise DefinitionError(f"{self.kind}: the table names undeclared states: {', '.join(sorted(unknown))}")
        if unreached := set(self.states) - {self.initial.phase, *(row.target for row in self.table)}:
            raise DefinitionError(f"{self.kind}: no transition leads to {', '.join(sorted(unreached))}")

    def _check_events(self) -> None:
        if self.kind == "engine":
            raise DefinitionError("the kind 'engine' is reserved")
        names = [getattr(event, "event_name", event.__name__) for event in self.events] + list(self.upcasters)
        for name in names:
            if not re.fullmatch(rf"{re.escape(self.kind)}\.\w+/[1-9]\d*", name):
                raise DefinitionError(f"{name} is not an event name such as {self.kind}.something_happened/1")
            if names.count(name) > 1:
                raise DefinitionError(f"{name} is defined twice")
        for name in self.upcasters:
            if next_version(name) not in names:
                raise DefinitionError(f"{name} is upcast to {next_version(name)}, which is not defined")


def next_version(event_name: str) -> str:
    stem, _, version = event_name.rpartition("/")
    return f"{stem}/{int(version) + 1}"
