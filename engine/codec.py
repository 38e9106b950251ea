"""Events to records and back, with old versions upcast on the way in."""

import json
import secrets
from binascii import hexlify
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import chain, repeat
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from prooftrail.engine import progress
from prooftrail.engine.aggregate import Decision
from prooftrail.engine.chain import GENESIS, Record, as_record, seal
from prooftrail.engine.errors import Unstorable
from prooftrail.engine.machine import Machine, next_version
from prooftrail.engine.messages import Event, Key

_METADATA = (
    b'{"stream":"%%b","version":%%d,"name":%b,"time":%%b,"command":%b,"state":%b,"cause":"%%b/%%d","correlation":%%b}'
)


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


class Origin(NamedTuple):
    """What a stream's events take from its first."""

    id: bytes
    """In their metadata. It is random, except in a stream of format 1, where it is the hash of the name."""
    secret: bytes
    """Disguises the ids of requests. Except in format 1, it is the first event's salt, and is erased with it."""


def origin_of(first: Record) -> Origin:
    id = first.metadata.partition(b'"stream":"')[2][:32]
    return Origin(id, id if id == first.stream.encode() else first.salt)


class Encoder:
    """For one transaction, whose events share their time."""

    def __init__(self, time: str) -> None:
        self._time = to_json(time)
        self._tokens = _tokens()
        self._headers: dict[str, bytes] = {}

    def token(self) -> bytes:
        """32 random hex digits."""
        return next(self._tokens)

    def origin(self, first: Record | None) -> Origin:
        return origin_of(first) if first else Origin(self.token(), self.token())

    def records(
        self,
        key: Key[Any],
        origin: Origin,
        last: Record | None,
        decisions: Sequence[Decision],
        actor: str,
        request: bytes | None,
        correlation: str | None,
    ) -> list[Record]:
        """Those of one request, which follow `last` in the stream. One without a digest of its id gets a random one."""
        version, previous = (last.version, last.body[:64]) if last else (0, GENESIS)
        stream, name, tokens = key.stream, "", self._tokens
        request, records = request or next(tokens), []
        try:
            shared = to_json(correlation) if correlation else b'"%b"' % request
            # The actor and the identity are people's names, so they go in the part that can be erased.
            header = self._headers.get(actor) or self._headers.setdefault(actor, to_json({"actor": actor}))
            for index, (command, events, state) in enumerate(decisions):
                for event in events:
                    version += 1
                    name = event.event_name
                    template = _template(name, command.trigger, state)
                    metadata = template % (origin.id, version, self._time, request, index, shared)
                    data = event.__pydantic_serializer__.to_json(event, by_alias=True, round_trip=True)
                    if version > 1:
                        body = seal(previous, metadata, next(tokens), header, data)
                    else:
                        body = seal(previous, metadata, origin.secret, _opening(key, actor), data)
                    records.append(as_record((stream, version, name, body)))
                    previous = body[:64]
        except ValueError as error:
            raise Unstorable(f"{name or f'a request for {key.kind}'} can't be stored: {error}") from error
        return records


def _opening(key: Key[Any], actor: str) -> bytes:
    return to_json({"actor": actor, "kind": key.kind, "collection": key.collection, "id": key.id})


def _tokens() -> Iterator[bytes]:
    # Each draw is a system call, so they are drawn several at a time. Most transactions need only a few.
    for count in chain([4], repeat(32)):
        yield from hexlify(secrets.token_bytes(16 * count), b" ", 16).split()


def request_of(record: Record) -> bytes | None:
    """The request that stored it: the first part of its cause."""
    request, slash, _ = record.metadata.partition(b'"cause":"')[2].partition(b'"')[0].partition(b"/")
    return request if slash else None


def key_in(first: Record) -> Key[Any]:
    """The aggregate that a stream's first event names."""
    try:
        header = from_json(first.header)
        parts = header["kind"], header["collection"], header["id"]
    except (ValueError, LookupError, TypeError) as error:
        raise first.unreadable("has damaged metadata") from error
    if not all(isinstance(part, str) for part in parts):
        raise first.unreadable("has damaged metadata")
    return Key(*parts)


@cache
def _template(*names: str) -> bytes:
    """The metadata of an event, its command and its state. A machine's definition has few."""
    return _METADATA % tuple(to_json(name).replace(b"%", b"%%") for name in names)


class Decoder:
    def __init__(self, machines: Iterable[Machine[Any]]) -> None:
        machines = list(machines)
        events = [*progress.EVENTS, *(event for machine in machines for event in machine.events)]
        self._events = {event.event_name: event for event in events}
        self._upcasters = {name: upcast for machine in machines for name, upcast in machine.upcasters.items()}

    def event(self, record: Record) -> Event:
        return progress.Erased() if record.erased else self.from_data(record, record.data)

    def from_data(self, record: Record, data: bytes) -> Event:
        name = record.name
        try:
            while name in self._upcasters:
                name, data = next_version(name), to_json(self._upcasters[name](json.loads(data)))
            if name not in self._events:
                raise record.unreadable("is of an unknown type; a newer version may have written it")
            event: Event = self._events[name].__pydantic_validator__.validate_json(data)
        except (ValidationError, json.JSONDecodeError, UnicodeDecodeError) as error:
            raise record.unreadable("has damaged data") from error
        return event

    def recorded(self, record: Record) -> Recorded:
        try:
            fields = json.loads(record.metadata)
            fields["time"] = datetime.fromisoformat(fields["time"])
            fields["stream"], actor = record.stream, ""
            if record.erased:
                fields["name"] = progress.Erased.event_name
            else:
                actor = json.loads(record.header)["actor"]
            return Recorded(**fields, hash=record.hash.decode(), actor=actor, event=self.event(record))
        except (ValueError, LookupError, TypeError) as error:
            raise record.unreadable("has damaged metadata") from error
