"""Machines, the log and effects. Knows no mathematics. Each name is loaded when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prooftrail.engine.aggregate import Aggregate
    from prooftrail.engine.catalogue import Entry
    from prooftrail.engine.codec import Recorded
    from prooftrail.engine.effects import Calls, Fault, Runner
    from prooftrail.engine.errors import EngineError, Refused, StoreError, VersionConflict
    from prooftrail.engine.flags import Flags
    from prooftrail.engine.followers import Reader, catch_up
    from prooftrail.engine.keys import Key
    from prooftrail.engine.log import Log
    from prooftrail.engine.machine import Machine
    from prooftrail.engine.memory import MemoryStore
    from prooftrail.engine.messages import Command, Effect, Event, State, Value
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

_HOMES = {
    "aggregate": ("Aggregate",),
    "catalogue": ("Entry",),
    "codec": ("Recorded",),
    "effects": ("Calls", "Fault", "Runner"),
    "errors": ("EngineError", "Refused", "StoreError", "VersionConflict"),
    "flags": ("Flags",),
    "followers": ("Reader", "catch_up"),
    "log": ("Log",),
    "machine": ("Machine",),
    "memory": ("MemoryStore",),
    "keys": ("Key",),
    "messages": ("Command", "Effect", "Event", "State", "Value"),
    "requests": ("Receipt", "Request"),
    "seen": ("Seen",),
    "sqlite": ("SQLiteStore",),
    "store": ("Store",),
    "table": ("Transition",),
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'prooftrail.engine' has no attribute {name!r}")
        home = next(module for module, names in _HOMES.items() if name in names)
        globals()[name] = found = getattr(import_module(f"prooftrail.engine.{home}"), name)
        return found
