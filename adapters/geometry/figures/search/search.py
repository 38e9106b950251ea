"""Least squares from seeded starts. It counts steps, never seconds, so every run finds the same figures."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.search.demands import Demands, Impossible
from prooftrail.adapters.geometry.figures.search.fidelity import Blemishes, blemishes, is_sound
from prooftrail.adapters.geometry.figures.search.likeness import Likeness
from prooftrail.adapters.geometry.figures.search.placement import lay_out
from prooftrail.adapters.geometry.figures.search.residuals import STRIDE, Array, Bands, LeastSquares, product
from prooftrail.adapters.geometry.figures.search.starts import Starts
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
_SOLVED = 1e-22
"""The sum of squares at which the givens count as met. Near a double root a figure errs by its fourth root."""


class _Found(NamedTuple):
    blemishes: Blemishes
    negatives: int
    """Textbooks mean the positive root where both would do."""
    figure: Figure


class Search:
    """The figures of a construction that meet some statements. `asked` is what the problem goes on to speak of."""

    def __init__(
        self,
        construction: Construction,
        statements: Sequence[Statement],
        asked: Sequence[Expr] = (),
        starts: int = MAX_STARTS,
    ) -> None:
        self.statements, self._most_starts = tuple(statements), starts
        self._tried: dict[int, _Found | None] = {}
        try:
            self._system: LeastSquares | None = LeastSquares(Demands(construction, statements, asked))
        except Impossible:
            self._system = None

    @cached_property
    def _starts(self) -> Starts:
        assert self._system
        return Starts(self._system)

    @cached_property
    def _likeness(self) -> Likeness | None:
        assert self._system
        sketch = self._system.demands.construction.sketch
        return Likeness(Figure.from_sketch(sketch), self._system.demands) if sketch else None

    @cached_property
    def _first(self) -> tuple[_Found | None, int]:
        """The best figure, and the number of starts that it took."""
        best, start, last = None, 0, self._most_starts if self._system else 0
        while start < last:
            found = self._attempt(start)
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
        attempts = (self._attempt(start) for start in range(spent + FURTHER_STARTS))
        others = [f.figure for f in attempts if f and f is not best and f.blemishes <= best.blemishes]
        chosen = [best.figure]
        profiles = {id(figure): _profile(figure) for figure in (best.figure, *others)}

        def novelty(figure: Figure) -> float:
            return min(math.dist(profiles[id(figure)], profiles[id(other)]) for other in chosen)

        while others and len(chosen) < MAX_FIGURES and novelty(newest := max(others, key=novelty)) > 1e-4:
            chosen.append(newest)
        return tuple(chosen)

    def _attempt(self, start: int) -> _Found | None:
        if start not in self._tried:
            assert self._system
            paper_budget.charge(_WORK_OF_A_START)
            with np.errstate(all="ignore"):
                self._tried[start] = self._solve(self._system, start)
        return self._tried[start]

    def _solve(self, system: LeastSquares, start: int) -> _Found | None:
        random = Random(start)
        demands = system.demands
        wildness = 0.0 if start == 0 else random.uniform(0.5, 1) if start % 2 else random.uniform(0, 0.6)
        guesses = [_guess(random, start) for _ in demands.variables]
        system.units = [STRIDE * max(abs(guess), 3.0) for guess in guesses]
        system.cut = 0.0 if start % 3 == 2 else math.pi / 2
        scale = (math.log(system.typical_length) + random.gauss(0, 0.2 + 0.6 * wildness)) / STRIDE
        own = [scale, *(guess / unit for guess, unit in zip(guesses, system.units, strict=True))]

        likeness = self._likeness
        if likeness and start % 4 != 3:
            unknowns = np.concatenate((own, likeness.draw(random, wildness).view(np.float64)))
            bands = system.bands(random, 0.0 if start == 0 else 0.1, 0.0)
            # The scale and the variables are blind guesses. They are fitted first, lest they drag the points away.
            unknowns, _ = _descend(system, unknowns, bands, 1e-3, 0.95, 15, movable=len(own))
        else:
            unknowns = np.concatenate((own, self._starts.draw(random, wildness).view(np.float64)))
            bands = system.bands(random, 0.1 if start % 2 else 0.7, 0.1 if start % 4 == 3 else 1.0)
            if start % 2:
                # Comfort leads to the best-proportioned solution. Others, such as the obtuse one, have a short side.
                system.pinch(bands, start // 2, random)
        unknowns, _ = _descend(system, unknowns, bands, 1e-3, 0.85, 15)
        unknowns, cost = _descend(system, unknowns, system.bands(random, 0.0, 0.0), 1e-29, 0.93, 70)
        if cost > _SOLVED or abs(STRIDE * unknowns[0]) > 200:
            return None

        solved = unknowns[len(own) :].view(np.complex128) * math.exp(STRIDE * unknowns[0])
        nodes = (likeness.upright(solved) if likeness else solved).tolist()
        values = [float(value) * unit for value, unit in zip(unknowns[1 : len(own)], system.units, strict=True)]
        figure = lay_out(demands, dict(zip(demands.nodes, nodes, strict=True)), values)
        if not is_sound(figure, demands):
            return None
        flaws = Blemishes(overlaps=likeness.departures(figure)) if likeness else blemishes(figure, demands)
        return _Found(flaws, sum(value < -1e-9 for value in values), figure)


def _guess(random: Random, start: int) -> float:
    if start == 0:
        return random.uniform(8, 25)
    size = math.exp(random.uniform(math.log(0.5), math.log(80)))
    return -size if random.random() < 0.2 else size


def _descend(
    system: LeastSquares, unknowns: Array, bands: Bands, enough: float, stall: float, steps: int, movable: int = 0
) -> tuple[Array, float]:
    """Levenberg–Marquardt. It gives up when three steps running leave more than `stall` of the cost each.

    With `movable`, only that many of the first unknowns move.
    """
    now = system.residuals(unknowns, bands)
    damping, slow = 0.3, 0
    identity = np.eye(len(unknowns))
    for _ in range(steps):
        if not enough < now.cost < math.inf or slow == 3:
            break
        jacobian, misses = system.linearised(now, bands)
        if movable:
            jacobian[:, movable:] = 0
        normal, downhill = product(jacobian.T, jacobian), misses.dot(jacobian)
        for _ in range(6):
            try:
                moved = unknowns - np.linalg.solve(normal + (damping * now.cost**0.75 + 1e-13) * identity, downhill)
            except np.linalg.LinAlgError:
                return unknowns, now.cost
            then = system.residuals(moved, bands)
            if then.cost < now.cost:
                break
            if now.cost < _SOLVED:
                return unknowns, now.cost
            damping *= 6
        else:
            break
        slow = slow + 1 if then.cost > stall * now.cost else 0
        unknowns, now, damping = moved, then, max(damping / 3, 0.01)
    return unknowns, now.cost


def _profile(figure: Figure) -> list[float]:
    """What tells two figures apart, wherever they lie."""
    points = [figure.at[point] for point in figure.points]
    lengths = [abs(a - b) for at, a in enumerate(points) for b in points[:at]] + [c[2] for c in figure.circles.values()]
    return [*map(math.log, lengths), *map(math.asinh, figure.variables.values())]
