"""The Hypothesis stateful test: random walks through a machine."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import hypothesis
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from prooftrail.engine.machine import Machine
from prooftrail.engine.messages import Command
from prooftrail.engine.testing.reach import Chart, Path
from prooftrail.engine.testing.trial import Subject, Trial, Violation, shortened
from prooftrail.engine.testing.values import instances

Source = st.SearchStrategy[Any] | Callable[[Any], st.SearchStrategy[Any] | None]

_PATIENCE = 6
"""A walk starts afresh after so many commands in a row that stored nothing."""


class Walker:
    def __init__(self, subject: Subject[Any], commands: Mapping[type[Command], Source], steps: int) -> None:
        machine = subject.machine
        self.subject, self.steps, self.chart = subject, steps, Chart(machine)
        types = list(dict.fromkeys(row.command for row in machine.table))
        if unknown := [repr(each) for each in commands if each not in types]:
            raise ValueError(f"the table of {machine.kind} has no command {', '.join(unknown)}")
        self._sources = {each: commands[each] if each in commands else instances(each) for each in types}
        self._inferred = [each for each in types if each not in commands]
        self._menus = {phase: _menu(machine, types, phase) for phase in machine.states}
        self.violation: Violation | None = None

    def run(self, paths: Sequence[Path], walks: int, seed: int, shrink: bool) -> None:
        settings = hypothesis.settings(
            hypothesis.settings.get_profile("default"),
            max_examples=walks,
            stateful_step_count=self.steps,
            deadline=None,
            database=None,
            phases=[hypothesis.Phase.generate, *([hypothesis.Phase.shrink] if shrink else [])],
            suppress_health_check=list(hypothesis.HealthCheck),
            report_multiple_bugs=False,
            verbosity=hypothesis.Verbosity.quiet,
        )

        @hypothesis.seed(seed)
        class Walk(_Walk):
            walker, starts = self, paths

        try:
            run_state_machine_as_test(Walk, settings=settings)
        except (Violation, hypothesis.errors.Flaky):
            # An impure machine may not fail twice alike, and what it did once is still the finding.
            if self.violation is None:
                raise
        if self.violation:
            violation = shortened(self.subject, self.violation)
            raise violation from violation.__cause__

    def draw(self, data: st.DataObject, state: Any) -> Command | None:
        kind = data.draw(self._menus[state.phase])
        source = self._sources[kind]
        strategy = source if isinstance(source, st.SearchStrategy) else source(state)
        if strategy is None or (isinstance(strategy, st.SearchStrategy) and strategy.is_empty):
            return None
        command = data.draw(strategy)
        built = isinstance(command, kind)
        if not built and kind not in self._inferred:
            raise TypeError(f"the strategy for {kind.__name__} gave {command!r}")
        self.chart.built[kind] = built or self.chart.built.get(kind, False)
        return command if built else None


def _menu(machine: Machine[Any], types: Sequence[type[Command]], phase: str) -> st.SearchStrategy[type[Command]]:
    """Mostly what the state allows. A command that many states allow tends to cancel or restart, so it is rarer."""
    allowed: list[type[Command]] = []
    for command in types:
        sources = {source for row in machine.table if row.command is command for source in row.sources}
        if phase in sources:
            allowed += [command] * max(1, 12 // len(sources))
    return st.sampled_from(allowed * (1 + 6 * len(types) // max(len(allowed), 1)) + list(types))


class _Walk(RuleBasedStateMachine):
    walker: Walker
    starts: Sequence[Path]

    def __init__(self) -> None:
        super().__init__()
        self._trial: Trial[Any] | None = None
        self._idle = 0

    @initialize(data=st.data())
    def begin(self, data: st.DataObject) -> None:
        start = self.starts[data.draw(st.integers(0, len(self.starts) - 1))]
        self._trial, self._idle = Trial(self.walker.subject), 0
        for command in start:
            self._send(self._trial, command)

    @rule(data=st.data())
    def step(self, data: st.DataObject) -> None:
        if self._idle >= _PATIENCE:
            self.teardown()
            self.begin(data)
        assert self._trial
        self._idle += 1
        if (command := self.walker.draw(data, self._trial.state)) is not None:
            self._send(self._trial, command)

    def teardown(self) -> None:
        trial, self._trial = self._trial, None
        if trial:
            try:
                trial.finish()
            except Violation as violation:
                self.walker.violation = violation
                raise
            finally:
                trial.close()

    def _send(self, trial: Trial[Any], command: Command) -> None:
        length = len(trial.path)
        try:
            row = trial.send(command)
        except Violation as violation:
            self.walker.violation, self._trial = violation, None
            trial.close()
            raise
        self.walker.chart.note(row, trial.path)
        if len(trial.path) > length:
            self._idle = 0
