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


COMMANDS = frozenset({Pause, Resume, RecordCall})
EVENTS: frozenset[type[Event]] = frozenset({Paused, Resumed, CallRecorded})
