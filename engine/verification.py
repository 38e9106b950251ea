"""Whether one stream's records are a history that its machine could have written. Pure."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter, with_config

from prooftrail.engine import progress
from prooftrail.engine.catalogue import Entry
from prooftrail.engine.chain import GENESIS, Record
from prooftrail.engine.codec import Decoder, key_in
from prooftrail.engine.errors import UnreadableLog
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Event, Key

_PROGRESS = {
    progress.Paused.event_name: progress.Pause.trigger,
    progress.Resumed.event_name: progress.Resume.trigger,
    progress.CallRecorded.event_name: progress.RecordCall.trigger,
    progress.Erased.event_name: progress.Erase.trigger,
}
_PROGRESS_COMMANDS = frozenset(_PROGRESS.values())
UNEXPLAINED = "has lost its payload, and no erasure says so"
_MISPLACED = "is not stored under the stream, version and name that its hash covers"


class BadEvent(UnreadableLog):
    """The first event of a stream that can't be trusted."""

    def __init__(self, stream: str, version: int, why: str) -> None:
        super().__init__(stream, version, why)
        self.stream, self.version, self.why = stream, version, why

    def __str__(self) -> str:
        return f"event {self.version} of stream {self.stream} {self.why}"


@with_config(ConfigDict(strict=True, extra="forbid"))
@dataclass(slots=True)
class Metadata:
    stream: str
    version: int
    name: str
    time: str
    command: str
    state: str
    cause: str
    correlation: str


class _Header(BaseModel):
    actor: str


_METADATA, _HEADER = TypeAdapter(Metadata).validator, _Header.__pydantic_validator__
_Unsealed = tuple[Metadata, bytes | None, bytes | None]
"""With the header and the data, unless they are erased."""


@dataclass(frozen=True)
class _Rules:
    machine: Machine[Any]
    moves: frozenset[tuple[str, str, str]]
    """Source, trigger and target."""


class Verifier:
    def __init__(self, machines: Iterable[Machine[Any]]) -> None:
        self._rules = {machine.kind: _Rules(machine, _moves(machine)) for machine in machines}
        self._decoder = Decoder(rules.machine for rules in self._rules.values())

    def knows(self, kind: str) -> bool:
        return kind in self._rules

    def verify(self, records: Sequence[Record], then: BadEvent | None = None) -> Entry | None:
        """The catalogue row that one stream's records, from version 1, lead to. Raises the first `BadEvent`.

        `then` is one that is known to follow them. Of a kind with no machine, only the chain is checked, and the row
        has no summary and isn't waiting.
        """
        # A stage at a time, which is kinder to the processor's caches than an event at a time.
        sealed, bad = _chain(records)
        if not sealed:
            _raise(bad or then)
            return None
        if records[0].erased:
            raise _bad(records[0], UNEXPLAINED)
        key = key_in(records[0])
        rules = self._rules.get(key.kind)
        events = [self._read(record, data, bool(rules)) for record, (_, _, data) in zip(records, sealed, strict=False)]
        fold = _Fold(key, rules, sealed[0][0])
        for (metadata, _, _), event in zip(sealed, events, strict=True):
            fold.add(metadata, event)
        _raise(bad or then)
        return fold.entry()

    def _read(self, record: Record, data: bytes | None, is_known: bool) -> Event | str | None:
        """The event, or what is wrong with it. None if no machine can read it."""
        if data is None:
            return progress.Erased()
        try:
            if is_known or record.name in _PROGRESS:
                return self._decoder.from_data(record, data)
            json.loads(data)
        except UnreadableLog as error:
            return (
                "has damaged data" if error.__cause__ else "is of an unknown type; a newer version may have written it"
            )
        except Exception as error:
            return _unreplayable(error) if is_known else "has damaged data"
        return None


def verify_erased(records: Sequence[Record], then: BadEvent | None = None) -> None:
    """Raises `BadEvent` unless they are the whole chain of a stream, and nothing else of it."""
    sealed, bad = _chain(records)
    for record in records[: len(sealed)]:
        if not record.erased:
            raise _bad(record, "has a payload, though its stream was erased")
    _raise(bad or then)


def _raise(bad: BadEvent | None) -> None:
    if bad:
        raise bad


def _unreplayable(error: Exception) -> str:
    """A host's `evolve` and upcasters may raise anything at an event that they never expected."""
    return f"can't be replayed: {type(error).__name__}: {error!s:.200}"


def _moves(machine: Machine[Any]) -> frozenset[tuple[str, str, str]]:
    return frozenset((at, row.command.trigger, row.target or at) for row in machine.table for at in row.sources)


def unsealed(record: Record, previous: bytes) -> _Unsealed:
    """Raises `BadEvent` unless the record is as it was sealed after this hash, and is stored where it says."""
    stream, version, name, body = record
    if not (lines := record.lines_after(previous)):
        if body.count(b"\n") not in (2, 5):
            raise _bad(record, "is not in the stored format")
        raise _bad(record, "does not match its hash: it was edited or moved")
    is_whole = len(lines) == 6
    metadata = metadata_of(record, lines[2] if is_whole else None)
    if metadata.version != version or metadata.name != name:
        raise _bad(record, _MISPLACED)
    # The chain then keeps the later events with it.
    if version == 1 and record.erased and stream != record.grave:
        raise _bad(record, UNEXPLAINED)
    if version == 1 and not record.erased and stream != _named(record):
        raise _bad(record, "names an aggregate that has another stream")
    if is_whole:
        return metadata, lines[4], lines[5]
    if not record.erased:
        raise _bad(record, "has damaged metadata")
    return metadata, None, None


def _named(first: Record) -> str:
    try:
        return key_in(first).stream
    except UnreadableLog as error:
        raise _bad(first, "has damaged metadata") from error


def metadata_of(record: Record, line: bytes | None = None) -> Metadata:
    try:
        metadata: Metadata = _METADATA.validate_json(line or record.metadata)
    except ValueError as error:
        raise _bad(record, "has damaged metadata") from error
    return metadata


def _chain(records: Sequence[Record]) -> tuple[list[_Unsealed], BadEvent | None]:
    """Those that are as they were sealed, up to the first that isn't."""
    sealed: list[_Unsealed] = []
    previous, sound = GENESIS, None
    try:
        for version, record in enumerate(records, 1):
            if record.version != version:
                why = f"is missing or out of order: version {record.version!r:.40} is in its place"
                raise BadEvent(records[0].stream, version, why)
            metadata, header, _ = parts = unsealed(record, previous)
            # The events of a request share their time and header.
            if (stamp := (metadata.time, header)) != sound and (why_not := _fault_in(*stamp)):
                raise _bad(record, why_not)
            if record.stream != records[0].stream:
                raise BadEvent(records[0].stream, version, _MISPLACED)
            sealed.append(parts)
            previous, sound = record.body[:64], stamp
    except BadEvent as bad:
        return sealed, bad
    return sealed, None


def _fault_in(time: str, header: bytes | None) -> str | None:
    try:
        if header is not None:
            _HEADER.validate_json(header)
        return None if datetime.fromisoformat(time).tzinfo else "has a time without a zone"
    except ValueError:
        return "has damaged metadata"


def _bad(record: Record, why: str) -> BadEvent:
    return BadEvent(record.stream, record.version, why)


class _Fold:
    """The table speaks of commands, so the events that share a cause are judged together."""

    def __init__(self, key: Key[Any], rules: _Rules | None, first: Metadata) -> None:
        self._key, self._rules, self._prefix = key, rules, f"{key.kind}."
        self._state = rules.machine.initial if rules else None
        self._paused: str | None = None
        self._command = self._last = first
        self._gaps: set[int] = set()
        self._explained: set[int] = set()

    def add(self, metadata: Metadata, event: Event | str | None) -> None:
        begun = self._command
        if metadata is begun:
            self._begin(metadata)
        elif metadata.cause != begun.cause:
            self._end()
            self._begin(metadata)
        elif (metadata.command, metadata.state) != (begun.command, begun.state):
            raise self._bad(metadata, "disagrees with the event before it about their command")
        self._last = metadata
        name = metadata.name
        if name in _PROGRESS or metadata.command in _PROGRESS_COMMANDS:
            if _PROGRESS.get(name) != metadata.command:
                raise self._bad(metadata, f"is no result of {metadata.command}")
        elif not name.startswith(self._prefix):
            raise self._bad(metadata, f"is no event of a {self._key.kind}")
        if isinstance(event, str):
            raise self._bad(metadata, event)
        if type(event) in progress.EVENTS:
            self._note(metadata, event)
        elif self._rules:
            try:
                self._state = self._rules.machine.evolve(self._state, event)
            except Exception as error:
                raise self._bad(metadata, _unreplayable(error)) from error

    def entry(self) -> Entry:
        if odd := self._gaps ^ self._explained:
            why = UNEXPLAINED if min(odd) in self._gaps else "has a payload, though it was erased"
            raise BadEvent(self._key.stream, min(odd), why)
        self._end()
        last, waiting, summary = self._last, False, {}
        if self._rules:
            try:
                waiting = bool(self._rules.machine.effects(self._state))
                summary = json.loads(json.dumps(self._rules.machine.summary(self._state)))
            except Exception as error:
                raise self._bad(last, f"leaves a state that can't be listed: {type(error).__name__}") from error
        return Entry(self._key, last.state, last.version, last.time, self._paused, waiting, summary)

    def _note(self, metadata: Metadata, event: Event | None) -> None:
        if isinstance(event, progress.Erased):
            self._explained.update(event.versions)
            if not event.versions:
                self._gaps.add(metadata.version)
        elif not isinstance(event, progress.CallRecorded):
            self._paused = event.cause if isinstance(event, progress.Paused) else None

    def _begin(self, command: Metadata) -> None:
        self._command = command
        if self._rules and self._state is not None and command.command not in _PROGRESS_COMMANDS:
            phase = self._state.phase
            if (phase, command.command, command.state) not in self._rules.moves:
                why = f"is no legal transition: the table has no {command.command} from {phase} to {command.state}"
                raise self._bad(command, why)

    def _end(self) -> None:
        if self._state is not None and self._state.phase != self._command.state:
            why = f"records the state {self._command.state}, but its command's events lead to {self._state.phase}"
            raise self._bad(self._command, why)

    def _bad(self, event: Metadata, why: str) -> BadEvent:
        if self._gaps and not self._explained:
            return BadEvent(self._key.stream, min(self._gaps), f"has no payload, and event {event.version} then {why}")
        return BadEvent(self._key.stream, event.version, f"({event.name}) {why}")
