"""One aggregate in a log of its own, with every property checked after every command."""

import copy
import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, Generic

from pydantic import BaseModel

from prooftrail.engine.codec import Decoder
from prooftrail.engine.errors import DefinitionError, Refused, UnreadableLog, Unstorable
from prooftrail.engine.log import Log
from prooftrail.engine.machine import Machine
from prooftrail.engine.memory import MemoryStore
from prooftrail.engine.messages import Command, Event, S
from prooftrail.engine.requests import Receipt, Request
from prooftrail.engine.testing.reach import Path, Row, row_for


class Violation(AssertionError):
    """A property doesn't hold after `commands`. `name` is the property's, or the invariant's."""

    def __init__(self, name: str, detail: str, commands: Path) -> None:
        super().__init__(name, detail, commands)
        self.name, self.detail, self.commands = name, detail, commands

    def __str__(self) -> str:
        story = "".join(f"\n  {n}. {_brief(command)}" for n, command in enumerate(self.commands, 1))
        return f"{self.name}: {self.detail}\n" + (f"after these commands:{story}" if story else "in the initial state")


def _brief(value: object) -> str:
    """As `repr`, without the fields that are at their defaults."""
    if isinstance(value, BaseModel):
        fields = ((name, getattr(value, name), field.default) for name, field in type(value).model_fields.items())
        given = ", ".join(f"{name}={_brief(held)}" for name, held, default in fields if held != default)
        return f"{type(value).__name__}({given})"
    if isinstance(value, tuple):
        return f"({', '.join(map(_brief, value))}{',' * (len(value) == 1)})"
    return repr(value)


@dataclass(frozen=True)
class Move(Generic[S]):
    """An accepted command, and what it did."""

    before: S
    command: Command
    events: Sequence[Event]
    after: S


@dataclass(frozen=True)
class Subject(Generic[S]):
    machine: Machine[S]
    invariants: Sequence[Callable[[S], object]]
    moves: Sequence[Callable[[Move[S]], object]]


class Trial(Generic[S]):
    def __init__(self, subject: Subject[S]) -> None:
        self._subject = subject
        # A machine that alters its initial state must not spoil the next trial.
        self._machine = copy.copy(subject.machine)
        self.state = self._machine.initial = copy.deepcopy(subject.machine.initial)
        self._replayed = copy.deepcopy(self.state)
        self._log = Log(MemoryStore(), [self._machine])
        self._decoder = Decoder([self._machine])
        self._key = self._machine.key("trial", "1")
        self._version = 0
        self._sent: Path = ()
        self._stored: list[tuple[Request[S], Receipt[S]]] = []
        self.path: Path = ()
        """The commands that stored something."""

    def close(self) -> None:
        self._log.store.close()

    def send(self, command: Command) -> Row | None:
        """The row that the command took, or None if it was refused."""
        self._sent += (command,)
        request = Request(self._key, [command], "trial", id=str(len(self._sent)))
        before, snapshot = self.state, self.state.model_dump(warnings=False)
        with self._blaming():
            row = row_for(self._machine, before, command)
            try:
                receipt = self._log.send(request)
            except Refused:
                receipt = None
            if before.model_dump(warnings=False) != snapshot:
                raise self._violation("states_are_never_altered", "a guard, decide or evolve changed a state in place")
            if receipt is None:
                self._unchanged("refusal_stores_nothing")
                return None
            self.state = receipt.aggregate.state
            if row is None or row.target != self.state.phase:
                detail = f"{before.phase} led to {self.state.phase}, but the table gives {row or 'no row'}"
                raise self._violation("only_declared_transitions", detail)
            self._read_back(receipt.events)
            if receipt.events:
                self.path += (command,)
                self._stored.append((request, receipt))
            self._repeat(request, receipt)
        self.check_state()
        for rule in self._subject.moves:
            self._holds(rule, Move(before, command, receipt.events, self.state))
        return row

    def check_state(self) -> None:
        for invariant in self._subject.invariants:
            self._holds(invariant, self.state)

    def finish(self) -> None:
        """As after a restart: a log with nothing cached replays the stream, and is sent old requests again."""
        self._log = Log(self._log.store, [self._machine])
        with self._blaming():
            self._same_state("replay_equals_live_state", self._log.load(self._key).state)
            for request, receipt in self._stored[:1] + self._stored[-1:]:
                self._repeat(request, receipt)

    def _read_back(self, events: Sequence[Event]) -> None:
        stored = [self._decoder.event(record) for record in self._log.store.read(self._key.stream, self._version)]
        if stored != list(events):
            raise self._violation("events_survive_storage", f"{list(events)} came back as {stored}")
        self._version += len(stored)
        for event in stored:
            self._replayed = self._machine.evolve(self._replayed, event)
        self._same_state("replay_equals_live_state", self._replayed)

    def _repeat(self, request: Request[S], first: Receipt[S]) -> None:
        name = "repetition_changes_nothing"
        try:
            events = self._log.send(request).events
        except Refused as refusal:
            raise self._violation(name, f"the second time: {refusal}") from refusal
        if list(events) != list(first.events):
            raise self._violation(name, f"a request gave {list(first.events)}, and then {list(events)}")
        self._unchanged(name)

    def _unchanged(self, name: str) -> None:
        if added := self._log.store.read(self._key.stream, self._version):
            raise self._violation(name, f"it stored {', '.join(record.name for record in added)}")
        self._same_state(name, self._log.load(self._key).state)

    def _same_state(self, name: str, other: S) -> None:
        if other != self.state:
            fields = [
                f"{field} is {value!r} live, but {getattr(other, field, None)!r} from the log"
                for field, value in self.state
                if value != getattr(other, field, None)
            ]
            raise self._violation(name, "; ".join(fields) or "the two states differ")

    def _holds(self, rule: Callable[[Any], object], value: object) -> None:
        name = getattr(rule, "__name__", repr(rule))
        try:
            result = rule(value)
        except Exception as error:
            raise self._violation(name, f"{type(error).__name__}: {error}") from error
        if result is not None and not result:
            raise self._violation(name, (inspect.isfunction(rule) and inspect.getdoc(rule)) or "it does not hold")

    @contextmanager
    def _blaming(self) -> Iterator[None]:
        try:
            yield
        except Violation:
            raise
        except DefinitionError as error:
            raise self._violation("only_declared_transitions", str(error)) from error
        except (Unstorable, UnreadableLog) as error:
            raise self._violation("events_survive_storage", str(error)) from error
        except Exception as error:
            raise self._violation("nothing_crashes", f"{type(error).__name__}: {error}") from error

    def _violation(self, name: str, detail: str) -> Violation:
        return Violation(name, detail, self._sent)


def shortened(subject: Subject[S], violation: Violation) -> Violation:
    """The same violation without the commands that it doesn't need. Hypothesis can't shrink a walk's start."""
    at = len(violation.commands)
    while at > 0:
        at -= 1
        found = _violation_in(subject, violation.commands[:at] + violation.commands[at + 1 :])
        if found and found.name == violation.name:
            violation, at = found, min(at, len(found.commands))
    return violation


def _violation_in(subject: Subject[S], commands: Path) -> Violation | None:
    with closing(Trial(subject)) as trial:
        try:
            for command in commands:
                trial.send(command)
            trial.finish()
        except Violation as violation:
            return violation
    return None
