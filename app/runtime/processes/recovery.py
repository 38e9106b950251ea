"""Gets a paper's findings from workers that may overrun or crash."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from prooftrail.domain.solution.findings import Finding, StepFinding
from prooftrail.engine.effects import Fault
from prooftrail.runtime.processes.messages import FINDING, Task
from prooftrail.runtime.processes.process import Stopped

Ask = Callable[[Task], list[bytes]]


@dataclass(frozen=True)
class Checked:
    """Parsed only when it is read, so that the worker isn't kept waiting for its next paper."""

    lines: Sequence[bytes]
    passed_over: Mapping[int, Stopped]

    def __iter__(self) -> Iterator[Finding]:
        for finding in map(FINDING.validate_json, self.lines):
            stop = self.passed_over.get(finding.n) if isinstance(finding, StepFinding) else None
            if stop and stop.crash:
                yield finding.model_copy(update={"explanation": f"The checker failed on this step ({stop})."})
            else:
                yield finding


def check(ask: Ask, task: Task) -> Checked:
    """A step that stops its worker is passed over. Any other failure is a `Fault`: no grade beats a low one."""
    passed_over: dict[int, Stopped] = {}
    unreadable: dict[int, Stopped] = {}
    while True:
        try:
            return Checked(ask(task.model_copy(update={"overran": tuple(passed_over)})), passed_over)
        except Stopped as stop:
            n = stop.found
            if n == 0:
                raise Fault(f"the checker failed to load the problem: {stop}") from None
            if n > len(task.paper.steps):
                raise Fault(f"the checker failed to measure how far the working goes: {stop}") from None
            if n not in passed_over:
                passed_over[n] = stop
            elif not unreadable and (unreadable := dict(_unreadable(ask, task))):
                passed_over = dict(unreadable)
            else:
                raise Fault(f"the checker failed to read the paper: {stop}") from None


def _unreadable(ask: Ask, task: Task) -> Iterator[tuple[int, Stopped]]:
    """Every step is read before the first is marked, so step 1 takes the blame until each is read alone."""
    numbers = range(1, len(task.paper.steps) + 1)
    for n in numbers[1:]:
        others = tuple(other for other in numbers if other != n)
        try:
            ask(task.model_copy(update={"overran": others, "findings": 2}))
        except Stopped as stop:
            yield n, stop
