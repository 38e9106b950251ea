"""Which rows of a table have been taken, and from where the others might be."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Command, State
from prooftrail.engine.table import Transition

Path = tuple[Command, ...]


class UnreachedWarning(UserWarning):
    """Some transitions were never taken, so nothing was learnt about them."""


class Row(NamedTuple):
    """A row of the table, from one of its source states."""

    number: int
    """Its place in the table, from 1."""
    source: str
    command: str
    guards: tuple[str, ...]
    target: str

    def __str__(self) -> str:
        guards = f" [{', '.join(self.guards)}]" if self.guards else ""
        return f"row {self.number}: {self.source} --{self.command}{guards}--> {self.target}"


@dataclass(frozen=True)
class Reach:
    kind: str
    taken: dict[Row, int]
    """How often each row was taken."""
    refused: int
    unbuilt: tuple[str, ...]
    """The commands for which no valid value was ever generated."""

    @property
    def unreached(self) -> list[Row]:
        return [row for row, count in self.taken.items() if not count]

    def __str__(self) -> str:
        lines = [f"{self.kind}: {len(self.taken) - len(self.unreached)} of {len(self.taken)} transitions were reached"]
        lines += [f"  never reached: {row}" for row in self.unreached]
        lines += [f"  never generated: {name}, which needs a strategy in `commands`" for name in self.unbuilt]
        return "\n".join(lines)


class Chart:
    """What the walks have seen so far."""

    def __init__(self, machine: Machine[Any]) -> None:
        self._machine = machine
        self._taken = {_row(n, each, source): 0 for n, each in enumerate(machine.table, 1) for source in each.sources}
        self._shortest: dict[Row, Path] = {}
        self._longest: dict[Row, Path] = {}
        self._latest: dict[Row, Path] = {}
        self._refused = 0
        self.built: dict[type[Command], bool] = {}

    def note(self, row: Row | None, path: Path) -> None:
        """`row` is None for a refusal."""
        if row is None:
            self._refused += 1
            return
        self._taken[row] += 1
        self._shortest[row] = min(self._shortest.get(row, path), path, key=len)
        self._longest[row] = max(self._longest.get(row, path), path, key=len)
        self._latest[row] = path

    def frontier(self) -> list[Path]:
        """Paths into the states that have an untaken row. The longest ones carry on a loop that has to be repeated."""
        wanted = {row.source for row in self.reach().unreached}
        known = (self._shortest, self._longest, self._latest)
        return [path for paths in known for row, path in paths.items() if row.target in wanted]

    def reach(self) -> Reach:
        unbuilt = tuple(command.__name__ for command, built in self.built.items() if not built)
        return Reach(self._machine.kind, dict(self._taken), self._refused, unbuilt)


def row_for(machine: Machine[Any], state: State, command: Command) -> Row | None:
    """The row that applies. It is read from the table here, so as to check the machine's own choice."""
    for number, transition in enumerate(machine.table, 1):
        applies = type(command) is transition.command and state.phase in transition.sources
        if applies and all(guard(state, command) for guard in transition.guards):
            return _row(number, transition, state.phase)
    return None


def _row(number: int, transition: Transition, source: str) -> Row:
    guards = tuple(guard.__name__ for guard in transition.guards)
    return Row(number, source, transition.command.trigger, guards, transition.target or source)
