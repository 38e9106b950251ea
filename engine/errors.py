"""What the engine raises."""

from typing import Any

from prooftrail.engine.keys import Key


class EngineError(Exception):
    """The base of every error of the engine."""


class DefinitionError(EngineError):
    """A machine is wrongly defined, or its code disagrees with its table."""


class Refused(EngineError):
    """The rules don't allow a command. Nothing was stored."""

    def __init__(self, kind: str, state: str, command: str, guard: str | None, why: str) -> None:
        super().__init__(kind, state, command, guard, why)
        self.kind, self.state, self.command, self.guard, self.why = kind, state, command, guard, why

    def __str__(self) -> str:
        by = f" by the guard {self.guard}" if self.guard else ""
        return f"{self.kind} in state {self.state}: {self.command} was refused{by}: {self.why}"


class LateAnswer(Refused):
    """The effect was answered by someone else, or is no longer needed."""


class VersionConflict(EngineError):
    """The aggregate is not as the sender saw it. Nothing was stored."""

    def __init__(self, key: Key[Any], seen: int, current: int) -> None:
        super().__init__(key, seen, current)
        self.key, self.seen, self.current = key, seen, current

    def __str__(self) -> str:
        what = "has changed since version" if 0 <= self.seen < self.current else "has no version"
        return f"{self.key} {what} {self.seen}: it is at version {self.current}. Nothing was stored; look at it again."


class Unstorable(EngineError):
    """An event can't be written as JSON. Nothing was stored."""


class StoreError(EngineError):
    """The database can't be opened, read or written."""


class Conflict(StoreError):
    """Another writer appended to the stream first."""


class NoSuchStream(EngineError, LookupError):
    """Nothing is stored there: it never was, or it has been erased."""


class UnreadableLog(StoreError):
    """A stored event is damaged, or comes from a newer version."""
