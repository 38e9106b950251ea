"""Events to records and back, with old versions upcast on the way in."""

import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import to_json

from prooftrail.engine import progress
from prooftrail.engine.chain import GENESIS, Record, seal
from prooftrail.engine.errors import Unstorable
from prooftrail.engine.machine import Machine, next_version
from prooftrail.engine.messages import Event, Key


class Origin(NamedTuple):
    """What the events of one command share."""

    actor: str
    time: str
    command: str
    state: str
    cause: str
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


def encode(key: Key[Any], last: Record | None, event: Event, origin: Origin) -> Record:
    """The record that follows `last` in the stream."""
    version = last.version + 1 if last else 1
    metadata = {"stream": key.stream, "version": version, "name": event.event_name, **origin._asdict()}
    # The actor and the identity are people's names, so they go in the part that can be erased.
    header = {"actor": metadata.pop("actor")}
    if last is None:
        header |= {"kind": key.kind, "collection": key.collection, "id": key.id}
    try:
        data = event.__pydantic_serializer__.to_json(event, by_alias=True, round_trip=True)
        salt = secrets.token_hex(16).encode()
        body = seal(last.hash if last else GENESIS, to_json(metadata), salt, to_json(header), data)
    except ValueError as error:
        raise Unstorable(f"{event.event_name} can't be stored: {error}") from error
    return Record(key.stream, version, event.event_name, body)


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
