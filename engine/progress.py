"""The engine's own commands and events: how slow work is getting on, beside any machine's state."""

from pydantic import JsonValue

from prooftrail.engine.messages import Command, Event


class Pause(Command):
    trigger = "engine.pause"
    effect: str
    cause: str


class Resume(Command):
    trigger = "engine.resume"


class RecordCall(Command):
    trigger = "engine.record_call"
    effect: str
    slot: str
    reply: JsonValue


class Erase(Command):
    """Only names what `engine.erasure` does. No machine takes it."""

    trigger = "engine.erase"


class Paused(Event):
    event_name = "engine.paused/1"
    effect: str
    cause: str


class Resumed(Event):
    event_name = "engine.resumed/1"


class CallRecorded(Event):
    event_name = "engine.call_recorded/1"
    effect: str
    slot: str
    reply: JsonValue


class Erased(Event):
    """These earlier events of the stream have lost their payloads. Each then reads as this, with no versions."""

    event_name = "engine.erased/1"
    versions: tuple[int, ...] = ()


COMMANDS = frozenset({Pause, Resume, RecordCall})
EVENTS: frozenset[type[Event]] = frozenset({Paused, Resumed, CallRecorded, Erased})
