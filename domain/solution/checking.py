"""What a solution needs from a checker, and how findings become commands."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Protocol

from prooftrail.domain.solution.commands import CheckSolution, RecordCoverage, RecordProblem, RecordStep
from prooftrail.domain.solution.findings import Finding, ProblemFinding, StepFinding
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.engine.messages import Command


class Checker(Protocol):
    @property
    def digest(self) -> str:
        """Of the theorem library."""

    def check(
        self, problem: Problem, steps: Sequence[Step], *, max_skipped: int, overran: Collection[int] = ()
    ) -> Iterator[Finding]:
        """A `ProblemFinding`; then, unless that refuses the problem, a `StepFinding` a step and a `Coverage`."""


def findings_for(checker: Checker, effect: CheckSolution, overran: Collection[int] = ()) -> Iterator[Finding]:
    return checker.check(effect.problem, effect.steps, max_skipped=effect.max_skipped, overran=overran)


def answer(findings: Iterable[Finding]) -> Iterator[Command]:
    for finding in findings:
        if isinstance(finding, StepFinding):
            yield RecordStep(finding=finding)
        elif isinstance(finding, ProblemFinding):
            yield RecordProblem(finding=finding)
        else:
            yield RecordCoverage(coverage=finding)
