"""What a solution needs from a checker, and how findings become commands."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Protocol, runtime_checkable

from prooftrail.domain.solution.carrying import to_check, with_carried
from prooftrail.domain.solution.commands import CheckSolution, RecordCoverage, RecordProblem, RecordStep
from prooftrail.domain.solution.findings import Finding, ProblemFinding, StepFinding
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.domain.solution.worked import Worked
from prooftrail.engine.messages import Command


class Checker(Protocol):
    @property
    def digest(self) -> str:
        """Of the theorem library."""

    def check(
        self, problem: Problem, steps: Sequence[Step], *, max_skipped: int, overran: Collection[int] = ()
    ) -> Iterator[Finding]:
        """A `ProblemFinding`; then, unless that refuses the problem, a `StepFinding` a step and a `Coverage`."""


@runtime_checkable
class Solver(Protocol):
    def solve(self, problem: Problem) -> Worked:
        """For a problem that `check` doesn't refuse."""


class BySubject:
    """Hands each problem to its subject's checker, which is made when it is first needed."""

    def __init__(self, digest: str, makers: Mapping[str, Callable[[], Checker]]) -> None:
        self.digest = digest
        self._makers = {subject: cache(make) for subject, make in makers.items()}

    def check(
        self, problem: Problem, steps: Sequence[Step], *, max_skipped: int, overran: Collection[int] = ()
    ) -> Iterator[Finding]:
        if problem.subject not in self._makers:
            return iter([ProblemFinding(refused=f"there is no checker for {problem.subject}")])
        return self._makers[problem.subject]().check(problem, steps, max_skipped=max_skipped, overran=overran)

    def solve(self, problem: Problem) -> Worked:
        checker = self._makers[problem.subject]()
        return checker.solve(problem) if isinstance(checker, Solver) else Worked(proved=False)


def findings_for(checker: Checker, effect: CheckSolution, overran: Collection[int] = ()) -> Iterator[Finding]:
    findings = checker.check(effect.problem, to_check(effect.steps), max_skipped=effect.max_skipped, overran=overran)
    return with_carried(findings, effect.steps)


def answer(findings: Iterable[Finding]) -> Iterator[Command]:
    for finding in findings:
        if isinstance(finding, StepFinding):
            yield RecordStep(finding=finding)
        elif isinstance(finding, ProblemFinding):
            yield RecordProblem(finding=finding)
        else:
            yield RecordCoverage(coverage=finding)
