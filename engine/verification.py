"""Whether one stream's records are a history that its machine could have written. Pure, in constant memory."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict

from prooftrail.engine import progress
from prooftrail.engine.catalogue import Entry
from prooftrail.engine.chain import GENESIS, Record
from prooftrail.engine.codec import Decoder, key_in
from prooftrail.engine.errors import UnreadableLog
from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Key

_PROGRESS = {
    progress.Paused.event_name: progress.Pause.trigger,
    progress.Resumed.event_name: progress.Resume.trigger,
    progress.CallRecorded.event_name: progress.RecordCall.trigger,
    progress.Erased.event_name: progress.Erase.trigger,
}
UNEXPLAINED = "has lost its payload, and no erasure says so"
_MISPLACED = "is not stored under the stream, version and name that its hash covers"


class BadEvent(UnreadableLog):
    """The first event of a stream that can't be trusted."""

    def __init__(self, stream: str, version: int, why: str) -> None:
        super().__init__(stream, version, why)
        self.stream, self.version, self.why = stream, version, why

    def __str__(self) -> str:
        return f"event {self.version} of stream {self.stream} {self.why}"


class Metadata(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")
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


class _FirstHeader(_Header):
    kind: str
    collection: str
    id: str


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

    def verify(self, records: Iterable[Record]) -> Entry | None:
        """The catalogue row that one stream's records, from version 1, lead to. Raises `BadEvent`.

        Of a kind with no machine, only the chain is checked, and the row has no summary and isn't waiting.
        """
        fold, previous, stream = None, GENESIS, None
        for version, record in enumerate(records, 1):
            stream = stream or record.stream
            metadata, header = _unsealed(record, stream, version, previous)
            if fold is None:
                if not isinstance(header, _FirstHeader):
                    raise BadEvent(stream, 1, UNEXPLAINED)
                key: Key[Any] = Key(header.kind, header.collection, header.id)
                fold = _Fold(key, self._rules.get(key.kind), self._decoder, metadata)
            fold.add(record, metadata)
            previous = record.hash
        return fold.entry() if fold else None


def verify_erased(records: Iterable[Record]) -> None:
    """Raises `BadEvent` unless they are the whole chain of a stream, and nothing else of it."""
    previous = GENESIS
    for version, record in enumerate(records, 1):
        _unsealed(record, record.stream, version, previous)
        if not record.erased:
            raise _bad(record, "has a payload, though its stream was erased")
        previous = record.hash


def _moves(machine: Machine[Any]) -> frozenset[tuple[str, str, str]]:
    return frozenset((at, row.command.trigger, row.target or at) for row in machine.table for at in row.sources)


def sealed_metadata(record: Record, previous: bytes) -> Metadata:
    """Raises `BadEvent` unless the record is as it was sealed after this hash, and is stored where it says."""
    if record.body.count(b"\n") not in (2, 5):
        raise _bad(record, "is not in the stored format")
    if not record.follows(previous):
        raise _bad(record, "does not match its hash: it was edited or moved")
    metadata = metadata_of(record)
    if (metadata.version, metadata.name) != record[1:3]:
        raise _bad(record, _MISPLACED)
    # The chain then keeps the later events with it.
    if record.version == 1 and record.erased and record.stream != record.grave:
        raise _bad(record, UNEXPLAINED)
    if record.version == 1 and not record.erased and record.stream != _named(record):
        raise _bad(record, "names an aggregate that has another stream")
    return metadata


def _named(first: Record) -> str:
    try:
        return key_in(first).stream
    except UnreadableLog as error:
        raise _bad(first, "has damaged metadata") from error


def metadata_of(record: Record) -> Metadata:
    try:
        return Metadata.model_validate_json(record.metadata)
    except ValueError as error:
        raise _bad(record, "has damaged metadata") from error


def _unsealed(record: Record, stream: str, version: int, previous: bytes) -> tuple[Metadata, _Header | None]:
    if record.version != version:
        raise BadEvent(stream, version, f"is missing or out of order: version {record.version!r:.40} is in its place")
    metadata = sealed_metadata(record, previous)
    try:
        header = (
            None if record.erased else (_FirstHeader if version == 1 else _Header).model_validate_json(record.header)
        )
        dated = datetime.fromisoformat(metadata.time).tzinfo is not None
    except ValueError as error:
        raise _bad(record, "has damaged metadata") from error
    if not dated:
        raise _bad(record, "has a time without a zone")
    if record.stream != stream:
        raise BadEvent(stream, version, _MISPLACED)
    return metadata, header


def _bad(record: Record, why: str) -> BadEvent:
    return BadEvent(record.stream, record.version, why)


class _Fold:
    """The table speaks of commands, so the events that share a cause are judged together."""

    def __init__(self, key: Key[Any], rules: _Rules | None, decoder: Decoder, first: Metadata) -> None:
        self._key, self._rules, self._decoder = key, rules, decoder
        self._state = rules.machine.initial if rules else None
        self._paused: str | None = None
        self._command = self._last = first
        self._gaps: set[int] = set()
        self._explained: set[int] = set()

    def add(self, record: Record, metadata: Metadata) -> None:
        begun = self._command
        if metadata is begun:
            self._begin(metadata)
        elif metadata.cause != begun.cause:
            self._end()
            self._begin(metadata)
        elif (metadata.command, metadata.state) != (begun.command, begun.state):
            raise self._bad(metadata, "disagrees with the event before it about their command")
        self._last = metadata
        if record.name in _PROGRESS or metadata.command in _PROGRESS.values():
            if _PROGRESS.get(record.name) != metadata.command:
                raise self._bad(metadata, f"is no result of {metadata.command}")
        elif not record.name.startswith(f"{self._key.kind}."):
            raise self._bad(metadata, f"is no event of a {self._key.kind}")
        try:
            self._apply(record)
        except UnreadableLog as error:
            why = (
                "has damaged data" if error.__cause__ else "is of an unknown type; a newer version may have written it"
            )
            raise self._bad(metadata, why) from error
        except Exception as error:
            # A host's `evolve` and upcasters may raise anything at an event that they never expected.
            raise self._bad(metadata, f"can't be replayed: {type(error).__name__}: {error!s:.200}") from error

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

    def _apply(self, record: Record) -> None:
        if record.erased:
            self._gaps.add(record.version)
        elif record.name in _PROGRESS:
            event = self._decoder.event(record)
            if isinstance(event, progress.Erased):
                self._explained.update(event.versions)
            elif not isinstance(event, progress.CallRecorded):
                self._paused = event.cause if isinstance(event, progress.Paused) else None
        elif self._rules:
            self._state = self._rules.machine.evolve(self._state, self._decoder.event(record))
        else:
            try:
                json.loads(record.data)
            except ValueError as error:
                raise record.unreadable("has damaged data") from error

    def _begin(self, command: Metadata) -> None:
        self._command = command
        if self._rules and self._state is not None and command.command not in _PROGRESS.values():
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
