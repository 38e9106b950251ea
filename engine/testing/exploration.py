"""Property testing of any machine, in rounds that push towards what hasn't been reached."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from importlib.util import find_spec
from typing import TYPE_CHECKING

from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Command, S
from prooftrail.engine.testing.reach import Chart, Path, Reach, UnreachedWarning
from prooftrail.engine.testing.trial import Move, Subject, Trial

if TYPE_CHECKING:
    from prooftrail.engine.testing.walks import Source


def explore(
    machine: Machine[S],
    *,
    commands: "Mapping[type[Command], Source] | None" = None,
    invariants: Sequence[Callable[[S], object]] = (),
    moves: Sequence[Callable[[Move[S]], object]] = (),
    starts: Sequence[Sequence[Command]] = (),
    reach_all: bool = False,
    walks: int = 30,
    steps: int = 30,
    rounds: int = 12,
    seed: int = 0,
    shrink: bool = True,
) -> Reach:
    """Send random commands through a log, and raise `Violation` at the first property that fails.

    `commands` gives a command type its strategy, or a function from the state to one (or to None, to send nothing).
    `invariants` take a state and `moves` a `Move`; each fails by raising, or by a false result other than None.
    A round is `walks` walks of `steps` commands, from the initial state or after one of `starts`. While rows remain
    unreached, further rounds start from the states that those rows leave. Any that are left give an
    `UnreachedWarning`, or fail the test with `reach_all`.
    """
    if find_spec("hypothesis") is None:
        raise ModuleNotFoundError("explore needs Hypothesis: pip install 'prooftrail[testing]'", name="hypothesis")
    from prooftrail.engine.testing.storage import leaving_no_files
    from prooftrail.engine.testing.walks import Walker

    if min(walks, steps, rounds) < 1:
        raise ValueError("walks, steps and rounds must each be at least 1")
    with leaving_no_files():
        subject = Subject(machine, invariants, moves)
        walker = Walker(subject, commands or {}, steps)
        paths: list[Path] = [(), *map(tuple, starts)]
        for path in paths:
            _follow(subject, path, walker.chart)
        for number in range(rounds):
            walker.run(paths + (walker.chart.frontier() if number else []), walks, seed * rounds + number, shrink)
            reach = walker.chart.reach()
            if not reach.unreached:
                return reach
    if reach_all:
        raise AssertionError(str(reach))
    warnings.warn(str(reach), UnreachedWarning, stacklevel=2)
    return reach


def _follow(subject: Subject[S], start: Path, chart: Chart) -> None:
    with closing(Trial(subject)) as trial:
        trial.check_state()
        for command in start:
            row = trial.send(command)
            if row is None:
                raise ValueError(f"one of the starts is refused in state {trial.state.phase}, at {command!r}")
            chart.note(row, trial.path)
        trial.finish()
