"""The geometry adapter's front door: a problem and steps in, findings out, with points named as they were written."""

from collections import OrderedDict
from collections.abc import Collection, Iterator, Sequence

from prooftrail.adapters.geometry.deduction.knowledge import Rule
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.marking import answers, coverage
from prooftrail.adapters.geometry.marking.paper import Paper
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.lettering import shown, shown_in
from prooftrail.adapters.geometry.solver import solve
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.findings import Finding, ProblemFinding
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.domain.solution.worked import Worked

_PROBLEMS_KEPT = 8


class GeometryChecker:
    """Keeps the figures and matches of the last few problems, so use one checker for a whole class."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._rules = [Rule(theorem) for theorem in library.theorems]
        self._benches: OrderedDict[Problem, Workbench | str] = OrderedDict()
        self.digest = library.digest

    def _workbench(self, problem: Problem) -> Workbench:
        """Raises `BadProblem` with the cause if the problem can't be used."""
        bench = self._benches.pop(problem, None)
        if bench is None:
            try:
                bench = Workbench(problem, self._library, self._rules)
            except BadProblem as error:
                bench = shown(str(error))
        self._benches[problem] = bench
        if len(self._benches) > _PROBLEMS_KEPT:
            self._benches.popitem(last=False)
        if isinstance(bench, str):
            raise BadProblem(bench)
        return bench

    def solve(self, problem: Problem) -> Worked:
        """Raises `BadProblem` with the cause if the problem can't be used."""
        return shown_in(solve(self._workbench(problem)))

    def check(
        self, problem: Problem, steps: Sequence[Step], *, max_skipped: int, overran: Collection[int] = ()
    ) -> Iterator[Finding]:
        """The problem's finding, then each step's, then the coverage. Steps that `overran` before are passed over."""
        try:
            bench = self._workbench(problem)
        except BadProblem as error:
            yield ProblemFinding(refused=str(error))
            return
        yield shown_in(_describe(bench))
        paper = Paper(bench, steps, max_skipped, overran)
        yield from map(shown_in, paper.mark())
        yield shown_in(coverage.measure(paper))


def _describe(bench: Workbench) -> ProblemFinding:
    scene, goal = bench.scene, bench.scene.goal
    warnings = list(scene.warnings)
    if not scene.figure:
        check = f"these givens: {bench.conflict}" if bench.conflict else "the givens"
        warnings.append(f"No figure that meets the givens was found, so only deduction was used. Check {check}.")
    elif bench.lacks_a_given:
        fault = "fails in a figure that meets" if goal.find is None else "varies across figures that meet"
        warnings.append(f"The problem seems to lack a given: the goal {fault} all of them.")
    return ProblemFinding(
        warnings=tuple(warnings),
        implied=scene.construction.implied,
        figure=scene.figure.record() if scene.figure else None,
        givens=tuple(write(given, scene) for given in (*scene.givens, *scene.rounded)),
        goal=answers.task(scene),
    )
