"""The geometry adapter's front door: a problem and steps in, findings out, with points named as they were written."""

from collections import OrderedDict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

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

_PROBLEMS_KEPT = 16
_LINES_KEPT = 600
"""Of all papers together: a class's, on one problem."""


class _Known:
    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.papers: list[Paper] = []
        """The latest last."""

    @cached_property
    def finding(self) -> ProblemFinding:
        return shown_in(_describe(self.bench))


class GeometryChecker:
    """Keeps the last few problems and papers, so use one checker for a whole class and for its revisions."""

    def __init__(self, library: Library, lines_kept: int = _LINES_KEPT) -> None:
        self._library, self._lines_kept = library, lines_kept
        self._rules = [Rule(theorem) for theorem in library.theorems]
        self._problems: OrderedDict[Problem, _Known | str] = OrderedDict()
        self.digest = library.digest

    def _known(self, problem: Problem) -> _Known:
        """Raises `BadProblem` with the cause if the problem can't be used."""
        known = self._problems.pop(problem, None)
        if known is None:
            try:
                known = _Known(Workbench(problem, self._library, self._rules))
            except BadProblem as error:
                known = shown(str(error))
        self._problems[problem] = known
        if len(self._problems) > _PROBLEMS_KEPT:
            self._problems.popitem(last=False)
        if isinstance(known, str):
            raise BadProblem(known)
        return known

    def _keep(self, known: _Known, paper: Paper) -> None:
        known.papers = [*(other for other in known.papers if not paper.outdates(other)), paper]
        shelves = [each.papers for each in self._problems.values() if isinstance(each, _Known)]
        lines = sum(len(each) for papers in shelves for each in papers)
        for papers in shelves:
            while papers and lines > self._lines_kept:
                lines -= len(papers.pop(0))

    def solve(self, problem: Problem) -> Worked:
        """Raises `BadProblem` with the cause if the problem can't be used."""
        return shown_in(solve(self._known(problem).bench))

    def check(
        self, problem: Problem, steps: Sequence[Step], *, max_skipped: int, overran: Collection[int] = ()
    ) -> Iterator[Finding]:
        """The problem's finding, then each step's, then the coverage. Steps that `overran` before are passed over."""
        try:
            known = self._known(problem)
        except BadProblem as error:
            yield ProblemFinding(refused=str(error))
            return
        yield known.finding
        paper = Paper(known.bench, steps, max_skipped, overran, known.papers)
        self._keep(known, paper)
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
