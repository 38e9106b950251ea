"""One aggregate at one version: the fold of its events, and what a command adds to them. Pure."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from pydantic import JsonValue

from prooftrail.engine import progress
from prooftrail.engine.errors import LateAnswer
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Command, Effect, Event, Key, S

Decision = tuple[Command, Sequence[Event], str]
"""A command, its events, and the state that they led to."""


def events_of(decisions: Iterable[Decision]) -> list[Event]:
    return [event for _, events, _ in decisions for event in events]


@dataclass(frozen=True)
class Aggregate(Generic[S]):
    machine: Machine[S] = field(repr=False)
    key: Key[S]
    state: S
    version: int = 0
    """0 until something is stored."""
    paused: str | None = None
    """Why its work has stopped."""
    calls: Mapping[tuple[str, str], JsonValue] = field(default_factory=dict, repr=False)
    """Recorded replies, by effect and slot."""

    @property
    def effects(self) -> Sequence[Effect]:
        return self.machine.effects(self.state)

    def needs(self, effect: str) -> bool:
        return any(outstanding.key == effect for outstanding in self.effects)

    def refuse_if_late(self, effect: str, command: str) -> None:
        if not self.needs(effect):
            why = f"{effect} has been answered or is no longer needed"
            raise LateAnswer(self.key.kind, self.state.phase, command, "effect_is_outstanding", why)

    def after(self, events: Iterable[Event]) -> "Aggregate[S]":
        state, version, paused, calls = self.state, self.version, self.paused, dict(self.calls)
        evolve = self.machine.evolve
        for event in events:
            version += 1
            if type(event) not in progress.EVENTS:
                state = evolve(state, event)
            elif isinstance(event, progress.CallRecorded):
                calls[event.effect, event.slot] = event.reply
            elif not isinstance(event, progress.Erased):
                paused = event.cause if isinstance(event, progress.Paused) else None
        return Aggregate(self.machine, self.key, state, version, paused, calls)

    def handle_all(self, commands: Iterable[Command]) -> tuple[list[Decision], "Aggregate[S]"]:
        """Each in turn, without building the aggregates in between."""
        base, state, version = self, self.state, self.version
        decisions: list[Decision] = []
        for command in commands:
            if type(command) in progress.COMMANDS:
                base = base._at(state, version)
                events = base._note(command)
                base = base.after(events)
            else:
                events, state = self.machine.handle(state, command)
            version += len(events)
            decisions.append((command, events, state.phase))
        return decisions, base._at(state, version)

    def _at(self, state: S, version: int) -> "Aggregate[S]":
        # A frozen dataclass's constructor would be a tenth of an append.
        later = object.__new__(Aggregate)
        later.__dict__.update(self.__dict__, state=state, version=version)
        return later

    def _note(self, command: Command) -> Sequence[Event]:
        match command:
            case progress.Pause(effect=effect, cause=cause):
                self.refuse_if_late(effect, command.trigger)
                return [progress.Paused(effect=effect, cause=cause)] if self.paused is None else []
            case progress.RecordCall(effect=effect, slot=slot, reply=reply):
                self.refuse_if_late(effect, command.trigger)
                known = (effect, slot) in self.calls
                return [] if known else [progress.CallRecorded(effect=effect, slot=slot, reply=reply)]
            case _:
                return [] if self.paused is None else [progress.Resumed()]
