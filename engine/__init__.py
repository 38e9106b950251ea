"""Machines, the log and effects. Knows no mathematics."""

from prooftrail.engine.aggregate import Aggregate
from prooftrail.engine.catalogue import Entry
from prooftrail.engine.codec import Recorded
from prooftrail.engine.effects import Calls, Fault, Runner
from prooftrail.engine.errors import EngineError, Refused, StoreError, VersionConflict
from prooftrail.engine.flags import Flags
from prooftrail.engine.followers import Reader, catch_up
from prooftrail.engine.log import Log
from prooftrail.engine.machine import Machine
from prooftrail.engine.memory import MemoryStore
from prooftrail.engine.messages import Command, Effect, Event, Key, State, Value
from prooftrail.engine.requests import Receipt, Request
from prooftrail.engine.seen import Seen
from prooftrail.engine.sqlite import SQLiteStore
from prooftrail.engine.store import Store
from prooftrail.engine.table import Transition

__all__ = [
    "Aggregate",
    "Calls",
    "Command",
    "Effect",
    "EngineError",
    "Entry",
    "Event",
    "Fault",
    "Flags",
    "Key",
    "Log",
    "Machine",
    "MemoryStore",
    "Reader",
    "Receipt",
    "Recorded",
    "Refused",
    "Request",
    "Runner",
    "SQLiteStore",
    "Seen",
    "State",
    "Store",
    "StoreError",
    "Transition",
    "Value",
    "VersionConflict",
    "catch_up",
]
