"""Events to records and back, with old versions upcast on the way in."""

import json
import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import to_json

from prooftrail.engine import progress
from prooftrail.engine.aggregate import Decision
from prooftrail.engine.chain import GENESIS, Record, seal
from prooftrail.engine.errors import Unstorable
from prooftrail.engine.machine import Machine, next_version
from prooftrail.engine.messages import Event, Key

_CAUSE = re.compile(rb'"cause":"([^"/]*)/')


class Origin(NamedTuple):
    """What the events of one request share."""

    actor: str
    time: str
    request: str
    """In hex digits."""
    correlation: str


@dataclass(frozen=True)
class Recorded:
    """An event with who caused it, when and why."""

    stream: str
    version: int
    name: str
    """As stored, while `event` is of the newest version."""
    hash: str
    time: datetime
    actor: str
    command: str
    state: str
    """Where the command led."""
    cause: str
    correlation: str
    event: Event


def encode(key: Key[Any], last: Record | None, decisions: Sequence[Decision], origin: Origin) -> list[Record]:
    """The records of one request, which follow `last` in the stream."""
    names = [event.event_name for _, events, _ in decisions for event in events]
    if not names:
        return []
    stream, name = key.stream, names[0]
    version, previous = (last.version, last.hash) if last else (0, GENESIS)
    salts = iter(secrets.token_bytes(16 * len(names)).hex(" ", 16).encode().split())
    records = []
    try:
        # The actor and the identity are people's names, so they go in the part that can be erased.
        header = to_json({"actor": origin.actor})
        identity = {"kind": key.kind, "collection": key.collection, "id": key.id}
        opening = header if last else to_json({"actor": origin.actor, **identity})
        start = b'{"stream":"%b","version":' % stream.encode()
        time, request, correlation = to_json(origin.time), origin.request.encode(), to_json(origin.correlation)
        for index, (command, events, state) in enumerate(decisions):
            for event in events:
                version += 1
                name = event.event_name
                metadata = b'%b%d,"name":%b,"time":%b,"command":%b,"state":%b,"cause":"%b/%d","correlation":%b}' % (
                    start, version, _quoted(name), time, _quoted(command.trigger), _quoted(state),
                    request, index, correlation,
                )  # fmt: skip
                data = event.__pydantic_serializer__.to_json(event, by_alias=True, round_trip=True)
                body = seal(previous, metadata, next(salts), header if version > 1 else opening, data)
                records.append(Record(stream, version, name, body))
                previous = body[:64]
    except ValueError as error:
        raise Unstorable(f"{name} can't be stored: {error}") from error
    return records


def request_of(record: Record) -> str | None:
    """The request that stored it, as in its `Origin`."""
    found = _CAUSE.search(record.metadata)
    return found[1].decode(errors="replace") if found else None


@cache
def _quoted(name: str) -> bytes:
    """Only for the names in a machine's definition, which are few."""
    return to_json(name)


class Decoder:
    def __init__(self, machines: Iterable[Machine[Any]]) -> None:
        machines = list(machines)
        events = [*progress.EVENTS, *(event for machine in machines for event in machine.events)]
        self._validators = {event.event_name: event.__pydantic_validator__ for event in events}
        self._upcasters = {name: upcast for machine in machines for name, upcast in machine.upcasters.items()}

    def event(self, record: Record) -> Event:
        name, data = record.name, record.data
        try:
            while name in self._upcasters:
                name, data = next_version(name), to_json(self._upcasters[name](json.loads(data)))
            if name not in self._validators:
                raise record.unreadable("is of an unknown type; a newer version may have written it")
            event: Event = self._validators[name].validate_json(data)
        except (ValidationError, json.JSONDecodeError, UnicodeDecodeError) as error:
            raise record.unreadable("has damaged data") from error
        return event

    def recorded(self, record: Record) -> Recorded:
        try:
            fields = json.loads(record.metadata)
            fields["time"] = datetime.fromisoformat(fields["time"])
            actor = json.loads(record.header)["actor"]
            return Recorded(**fields, hash=record.hash.decode(), actor=actor, event=self.event(record))
        except (ValueError, LookupError, TypeError) as error:
            raise record.unreadable("has damaged metadata") from error
