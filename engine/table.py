"""A machine's table of transitions, which the `transitions` library fires."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from prooftrail.engine.errors import DefinitionError, Refused
from prooftrail.engine.imports import preload
from prooftrail.engine.messages import Command, State

preload("transitions")
import transitions  # noqa: E402

Guard = Callable[[Any, Any], bool]
"""Takes the state and the command. A refusal quotes its name and its docstring."""


@dataclass(frozen=True)
class Transition:
    """A row of the table. The first row whose guards all hold is taken."""

    command: type[Command]
    sources: tuple[str, ...]
    target: str | None
    """None stays in the same state."""
    guards: tuple[Guard, ...] = ()


class Table:
    def __init__(self, kind: str, initial: str, states: Sequence[str], rows: Sequence[Transition]) -> None:
        _check(kind, initial, states, rows)
        self._kind = kind
        machine = transitions.Machine(None, [_Quiet(name) for name in states], initial, auto_transitions=False)
        for row in rows:
            guards: list[Any] = [partial(_holds, guard) for guard in row.guards]
            machine.add_transition(row.command.trigger, list(row.sources), row.target, conditions=guards)
        self._triggers = {row.command: machine.events[row.command.trigger] for row in rows}
        self._next = cache(self._next_in_library)

    def fire(self, state: State, command: Command) -> str:
        """The state that the command leads to, or `Refused`."""
        answers: tuple[bool, ...] = ()
        while not isinstance(found := self._next(state.phase, type(command), answers), str):
            answers += (bool(found(state, command)),)
        return found

    def _next_in_library(self, phase: str, command: type[Command], answers: tuple[bool, ...]) -> Guard | str:
        """The guard that the library asks after these answers, or the state that it moves to. Neither ever changes."""
        if (trigger := self._triggers.get(command)) is None:
            raise Refused(self._kind, phase, command.__name__, None, "the table has no such command")
        if phase not in trigger.transitions:
            why = f"it is allowed only in {', '.join(trigger.transitions)}"
            raise Refused(self._kind, phase, command.trigger, None, why)
        firing = _Firing(phase, answers)
        moved = trigger.trigger(firing, firing)
        if len(firing.asked) > len(answers):
            return firing.asked[len(answers)]
        if not moved:
            guard = firing.asked[-1]
            raise Refused(
                self._kind, phase, command.trigger, guard.__name__, inspect.getdoc(guard) or "it does not hold"
            )
        return firing.state


class _Firing:
    """The model that the library moves. Each firing has its own, so threads can share a table."""

    def __init__(self, state: str, answers: tuple[bool, ...]) -> None:
        self.state, self.answers, self.asked = state, iter(answers), list[Guard]()


def _holds(guard: Guard, firing: _Firing) -> bool:
    firing.asked.append(guard)
    return next(firing.answers, True)


class _Quiet(transitions.State):
    """The library's own writes two lines to the host's log, at level INFO, for each move."""

    def enter(self, event_data: object) -> None: ...

    def exit(self, event_data: object) -> None: ...


def _check(kind: str, initial: str, states: Sequence[str], rows: Sequence[Transition]) -> None:
    named = {initial}
    triggers: dict[str, type[Command]] = {}
    for row in rows:
        named.update(row.sources, [row.target] if row.target else [])
        trigger = getattr(row.command, "trigger", None)
        if not trigger or triggers.setdefault(trigger, row.command) is not row.command:
            raise DefinitionError(f"{kind}: {row.command.__name__} needs a trigger of its own")
    if unknown := named - set(states):
        raise DefinitionError(f"{kind}: the table names undeclared states: {', '.join(sorted(unknown))}")
    if unreached := set(states) - {initial, *(row.target for row in rows)}:
        raise DefinitionError(f"{kind}: no transition leads to {', '.join(sorted(unreached))}")
