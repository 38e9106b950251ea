"""Least squares from seeded starts. It counts steps, never seconds, so every run finds the same figures."""

import math
from collections.abc import Sequence
from functools import cached_property

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.search.demands import Demands, Impossible
from prooftrail.adapters.geometry.figures.search.solutions import Found, Solution, Solver
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.expressions import Expr

MAX_STARTS = 40
PATIENCE = 5
"""Starts that are spent on bettering a figure with a blemish."""
FURTHER_STARTS = 13
MAX_FIGURES = 5

_WORK_OF_A_START = 120


class Search:
    """The figures of a construction that meet some statements. `asked` is what the problem goes on to speak of.

    `eager` says that `several` is likely to be asked for, so that its starts are best solved with the first.
    """

    def __init__(
        self,
        construction: Construction,
        statements: Sequence[Statement],
        asked: Sequence[Expr] = (),
        starts: int = MAX_STARTS,
        *,
        eager: bool = False,
    ) -> None:
        self.statements, self._most_starts = tuple(statements), starts
        self._first_wave = 1 + FURTHER_STARTS if eager else starts if starts <= PATIENCE else 1
        self._solutions: list[Solution | None] = []
        self._examined: dict[int, Found | None] = {}
        try:
            self._solver: Solver | None = Solver(Demands(construction, statements, asked))
        except Impossible:
            self._solver = None

    @cached_property
    def _first(self) -> tuple[Found | None, int]:
        """The best figure, and the number of starts that it took."""
        best, start, last = None, 0, self._most_starts if self._solver else 0
        while start < last:
            paper_budget.charge(_WORK_OF_A_START)
            if start == len(self._solutions):
                self._solve_up_to(self._wave_end(start, last))
            found = self._found(start)
            start += 1
            if found and (best is None or found[:2] < best[:2]):
                best = found
                if not any(found.blemishes) and not found.negatives:
                    break
                last = min(self._most_starts, start + PATIENCE * (3 if any(found.blemishes[:2]) else 1))
        return best, start

    @property
    def first(self) -> Figure | None:
        best = self._first[0]
        return best.figure if best else None

    def is_as_faithful_as(self, other: "Search") -> bool:
        own, best = self._first[0], other._first[0]
        return own is not None and best is not None and own[:2] <= best[:2]

    @cached_property
    def several(self) -> tuple[Figure, ...]:
        """The first figure and others that are as faithful, those that differ most from the rest coming first."""
        best, spent = self._first
        if best is None:
            return ()
        paper_budget.charge(_WORK_OF_A_START * FURTHER_STARTS)
        self._solve_up_to(spent + FURTHER_STARTS)
        profiles = {at: each.profile for at, each in enumerate(self._solutions[: spent + FURTHER_STARTS]) if each}
        novelty = dict.fromkeys(profiles, math.inf)
        chosen: list[Figure] = []
        newest = next(start for start, found in self._examined.items() if found is best)
        while novelty.pop(newest, 0.0) > 1e-4 and len(chosen) < MAX_FIGURES:
            if (found := self._found(newest)) and found.blemishes <= best.blemishes:
                chosen.append(found.figure)
                novelty = {at: min(old, math.dist(profiles[at], profiles[newest])) for at, old in novelty.items()}
            newest = max(novelty, key=novelty.__getitem__, default=newest)
        return tuple(chosen)

    def _wave_end(self, start: int, last: int) -> int:
        """Most figures are found at once, and a search that has failed a dozen times seldom stops short."""
        return self._first_wave if not start else min(last, 1 + FURTHER_STARTS) if start <= FURTHER_STARTS else last

    def _solve_up_to(self, end: int) -> None:
        if self._solver and (starts := range(len(self._solutions), end)):
            self._solutions += self._solver.solve(starts)

    def _found(self, start: int) -> Found | None:
        if start not in self._examined:
            solution = self._solutions[start]
            self._examined[start] = self._solver.examine(solution) if self._solver and solution else None
        return self._examined[start]
