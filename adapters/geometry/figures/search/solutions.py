"""What least squares makes of seeded starts. A wave of them, solved together, costs little more than one."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.search.demands import Demands
from prooftrail.adapters.geometry.figures.search.descent import SOLVED, Stage, descend
from prooftrail.adapters.geometry.figures.search.fidelity import Blemishes, blemishes, is_sound
from prooftrail.adapters.geometry.figures.search.gradients import Array
from prooftrail.adapters.geometry.figures.search.likeness import Likeness
from prooftrail.adapters.geometry.figures.search.placement import figure_of, lay_out, profiles
from prooftrail.adapters.geometry.figures.search.residuals import STRIDE, Frame, LeastSquares
from prooftrail.adapters.geometry.figures.search.starts import Starts


class Solution(NamedTuple):
    """Nodes and variables that meet the equations. Few are ever looked at more closely."""

    nodes: list[complex]
    values: list[float]
    profile: list[float]


class Found(NamedTuple):
    blemishes: Blemishes
    negatives: int
    """Textbooks mean the positive root where both would do."""
    figure: Figure


class Solver:
    def __init__(self, demands: Demands) -> None:
        """Raises `Impossible`."""
        self._demands, self._system = demands, LeastSquares(demands)

    @cached_property
    def _starts(self) -> Starts:
        return Starts(self._system)

    @cached_property
    def _likeness(self) -> Likeness | None:
        sketch = self._demands.construction.sketch
        return Likeness(Figure.from_sketch(sketch), self._demands) if sketch else None

    def solve(self, starts: Sequence[int]) -> list[Solution | None]:
        with np.errstate(all="ignore"):
            sketched = [start for start in starts if self._likeness and start % 4 != 3]
            order = sketched + [start for start in starts if start not in sketched]
            solved = dict(zip(order, self._solve(order, len(sketched)), strict=True))
        return [solved[start] for start in starts]

    def _solve(self, starts: Sequence[int], sketched: int) -> list[Solution | None]:
        """The first `sketched` of them set out from the author's drawing."""
        system, demands, likeness = self._system, self._demands, self._likeness
        randoms = [Random(start) for start in starts]
        wildnesses = list(map(_wildness, randoms, starts))
        guesses = np.array([[_guess(r, s) for _ in demands.variables] for r, s in zip(randoms, starts, strict=True)])
        cuts = [0.0 if start % 3 == 2 else math.pi / 2 for start in starts]
        frame, own = system.frame(STRIDE * np.maximum(abs(guesses), 3.0), cuts), 1 + len(demands.variables)
        unknowns = np.empty((len(starts), own + 2 * len(demands.nodes)))
        errors = [random.gauss(0, 0.2 + 0.6 * wildness) for random, wildness in zip(randoms, wildnesses, strict=True)]
        unknowns[:, 0], unknowns[:, 1:own] = (
            (math.log(system.typical_length) + np.array(errors)) / STRIDE,
            guesses / frame.units,
        )
        if likeness and sketched:
            unknowns[:sketched, own:] = likeness.draw(randoms[:sketched], wildnesses[:sketched]).view(np.float64)
        if starts[sketched:]:
            unknowns[sketched:, own:] = self._starts.draw(randoms[sketched:], wildnesses[sketched:]).view(np.float64)

        roomy = self._roomy_bands(starts, sketched, randoms)
        if sketched:
            # The scale and the variables are blind guesses. They are fitted first, lest they drag the points away.
            fitting, theirs = Stage(roomy[:, :sketched], 1e-3, 0.95, 15), Frame(*(part[:sketched] for part in frame))
            unknowns[:sketched], _ = descend(system, unknowns[:sketched], theirs, [fitting], movable=own)
        bare = system.bands(randoms, [0.0] * len(starts), [0.0] * len(starts))
        unknowns, costs = descend(system, unknowns, frame, [Stage(roomy, 1e-3, 0.85, 15), Stage(bare, 1e-29, 0.93, 70)])

        scales, values = STRIDE * unknowns[:, :1], unknowns[:, 1:own] * frame.units
        nodes = unknowns[:, own:].view(np.complex128) * np.exp(scales)
        nodes = likeness.upright(nodes) if likeness else lay_out(demands, nodes)
        solutions = map(Solution, nodes.tolist(), values.tolist(), profiles(demands, nodes, values).tolist())
        ends = zip(solutions, costs, scales[:, 0].tolist(), strict=True)
        return [solution if cost <= SOLVED and abs(scale) <= 200 else None for solution, cost, scale in ends]

    def _roomy_bands(self, starts: Sequence[int], sketched: int, randoms: Sequence[Random]) -> Array:
        comforts = [0.1 if start else 0.0 for start in starts[:sketched]]
        comforts += [0.1 if start % 2 else 0.7 for start in starts[sketched:]]
        likings = [0.0] * sketched + [0.1 if start % 4 == 3 else 1.0 for start in starts[sketched:]]
        bands = self._system.bands(randoms, comforts, likings)
        for at, start in enumerate(starts[sketched:], sketched):
            if start % 2:
                # Comfort leads to the best-proportioned solution. Others, such as the obtuse one, have a short side.
                self._system.pinch(bands[:, at], start // 2, randoms[at])
        return bands

    def examine(self, solution: Solution) -> Found | None:
        """None unless it is a figure of the construction."""
        demands, likeness = self._demands, self._likeness
        figure = figure_of(demands, solution.nodes, solution.values)
        if not is_sound(figure, demands):
            return None
        flaws = Blemishes(overlaps=likeness.departures(figure)) if likeness else blemishes(figure, demands)
        return Found(flaws, sum(value < -1e-9 for value in solution.values), figure)


def _wildness(random: Random, start: int) -> float:
    return 0.0 if start == 0 else random.uniform(0.5, 1) if start % 2 else random.uniform(0, 0.6)


def _guess(random: Random, start: int) -> float:
    if start == 0:
        return random.uniform(8, 25)
    size = math.exp(random.uniform(math.log(0.5), math.log(80)))
    return -size if random.random() < 0.2 else size
