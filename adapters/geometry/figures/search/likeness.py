"""Ties the search to the author's own drawing: where it starts, how it lies on the page, and how far it strays."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

import numpy as np

from prooftrail.adapters.geometry.figures import definitions
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.plane import cross
from prooftrail.adapters.geometry.figures.search.demands import Demands
from prooftrail.adapters.geometry.figures.search.gradients import Points
from prooftrail.adapters.geometry.problem.construction import Construction

_CLEAR = 0.12
"""How far from a line or a circle a point is drawn before its side counts, relative to their size."""


class Likeness:
    def __init__(self, sketch: Figure, demands: Demands) -> None:
        at = {
            rim: sketch.at[definitions.centre(o)] + sketch.circles[o][2] for o, rim in demands.rims.items()
        } | sketch.at
        nodes = np.array([at[node] for node in demands.nodes], dtype=np.complex128)
        nodes -= nodes.mean()
        self._nodes = nodes / abs(nodes).max()
        gaps = abs(self._nodes[:, None] - self._nodes)
        self._room = np.where(gaps > 0, gaps, 1.0).min(axis=1)
        self._construction = demands.construction
        self._sides = list(_sides(sketch, self._construction))

    def draw(self, randoms: Sequence[Random], wildnesses: Sequence[float]) -> Points:
        """Always a little off, so that a right angle or a symmetry that is only drawn doesn't reach the figure."""
        noise = np.array([[random.gauss() for _ in range(2 * len(self._nodes))] for random in randoms])
        reach = self._room * (0.02 + 0.35 * np.array(wildnesses)[:, None])
        return np.asarray(self._nodes + noise.view(np.complex128) * reach, dtype=np.complex128)

    def upright(self, nodes: Points) -> Points:
        """Each row turned to lie as the drawing does."""
        nodes = nodes - nodes.mean(axis=1, keepdims=True)
        turns = nodes.conj().dot(self._nodes)[:, None]
        turns[turns == 0] = 1
        return np.asarray(nodes * (turns / abs(turns)), dtype=np.complex128)

    def departures(self, figure: Figure) -> int:
        """How many points have changed sides."""
        sides = zip(self._sides, _sides(figure, self._construction), strict=True)
        return sum(abs(drawn) > _CLEAR and drawn * found < -1e-6 for drawn, found in sides)


def _sides(figure: Figure, construction: Construction) -> Iterator[float]:
    at = figure.at

    def side(a: str, b: str, point: str) -> float:
        return cross(at[b] - at[a], at[point] - at[a]) / abs(at[b] - at[a]) ** 2

    for line in construction.lines:
        yield from (side(line[0], line[-1], point) for point in construction.points)
    for circle, on in construction.circles.items():
        centre = definitions.centre(circle)
        yield from (abs(at[point] - at[centre]) / figure.circles[circle][2] - 1 for point in construction.points)
        yield from (side(a, b, centre) for a, b in combinations(on, 2))
