"""What the engine raises."""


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


class Unstorable(EngineError):
    """An event can't be written as JSON. Nothing was stored."""


class StoreError(EngineError):
    """The database can't be opened, read or written."""


class Conflict(StoreError):
    """Another writer appended to the stream first."""


class UnreadableLog(StoreError):
    """A stored event is damaged, or comes from a newer version."""
