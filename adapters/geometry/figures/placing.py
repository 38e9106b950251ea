"""Finds where new points and circles go in a figure whose own points stay where they are."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

import numpy as np

from prooftrail.adapters.geometry.figures import loci
from prooftrail.adapters.geometry.figures.definitions import centre
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.search.gradients import Array

_STARTS = 32
_STEPS = 30
_NUDGE = 1e-7
_CLOSEST = 1e-4
_FURTHEST = 200
"""The least distance between two points and the greatest, as shares of the figure's size."""


class Placing:
    def __init__(self, figure: Figure, points: str, circles: str, seed: int = 0) -> None:
        """A new circle that has a point's name is centred there."""
        self._figure, self._points, self._circles, self._seed = figure, points, circles, seed
        self._nodes = [*points, *(centre(circle) for circle in circles if circle not in (*figure.points, *points))]
        self._middle = sum(figure.at.values()) / len(figure.at)
        self.freedom = 2 * len(self._nodes) + len(circles)

    def solutions(self, equations: Sequence[loci.Condition], like: Figure | None = None) -> Iterator[Figure]:
        """From seeded starts, so one may come many times. The first are near where they lie in `like`."""
        return (self._at(found) for found in self._solved(equations, like))

    def afresh(self, attempt: int) -> "Placing":
        """With other starts."""
        return Placing(self._figure, self._points, self._circles, self._seed + 1000 * attempt)

    def _starts(self, like: Figure | None) -> Iterator[Array]:
        random, base = Random(self._seed), self._figure
        own = [(base.at[node] - self._middle) / base.size for node in base.at]
        if like:
            # The affine map that best takes one figure to the other.
            rows = [[1, like.at[node].real, like.at[node].imag] for node in (*base.at, *self._nodes)]
            near = list(np.reshape(rows[len(own) :], (-1, 3)) @ np.linalg.lstsq(rows[: len(own)], own, rcond=None)[0])
        for start in range(_STARTS):
            is_near = like and start < _STARTS // 4
            spread = 0.03 * (1 + start) if is_near else 0.2 + start / _STARTS
            places = near if is_near else [random.choice(own) for _ in self._nodes]
            moved = [part + random.gauss(0, spread) for z in places for part in (z.real, z.imag)]
            yield np.array([*moved, *(random.uniform(0.2, 1) for _ in self._circles)])

    def is_independent(self, equations: Sequence[loci.Condition]) -> bool:
        """Whether they can all be met, and each takes away some freedom."""
        found = next(self._solved(equations), None) if len(equations) <= self.freedom else None
        rank = 0 if found is None else int(np.linalg.matrix_rank(self._slopes(equations, found), 1e-4))
        return rank == len(equations)

    def loose(self, equations: Sequence[loci.Condition]) -> str:
        """The new points that the equations leave free to move."""
        found = next(self._solved(equations), None)
        if found is None or not equations:
            return self._points
        moves = np.abs(np.linalg.svd(self._slopes(equations, found))[2][len(equations) :]).sum(axis=0)
        return "".join(point for n, point in enumerate(self._points) if moves[2 * n : 2 * n + 2].sum() > 1e-4)

    def _at(self, unknowns: Array) -> Figure:
        base, values = self._figure, (unknowns * self._figure.size).tolist()
        at = base.at | {node: self._middle + complex(*values[2 * n : 2 * n + 2]) for n, node in enumerate(self._nodes)}
        centres = (at.get(circle, at.get(centre(circle), 0j)) for circle in self._circles)
        sizes = zip(self._circles, centres, values[2 * len(self._nodes) :], strict=True)
        return Figure(
            base.points | {point: (at[point].real, at[point].imag) for point in self._points},
            base.circles | {circle: (z.real, z.imag, abs(radius)) for circle, z, radius in sizes},
            base.variables,
            base.segments,
        )

    def _misses(self, equations: Sequence[loci.Condition], unknowns: Array) -> Array:
        figure = self._at(unknowns)
        return np.array([loci.miss(each, figure, self._figure.size) for each in equations])

    def _slopes(self, equations: Sequence[loci.Condition], unknowns: Array, misses: Array | None = None) -> Array:
        moved = [self._misses(equations, nudged) for nudged in unknowns + _NUDGE * np.eye(self.freedom)]
        return (np.array(moved) - (self._misses(equations, unknowns) if misses is None else misses)).T / _NUDGE

    def _solved(self, equations: Sequence[loci.Condition], like: Figure | None = None) -> Iterator[Array]:
        for unknowns in self._starts(like):
            try:
                found = self._descend(equations, unknowns) if equations else unknowns
            except (ArithmeticError, np.linalg.LinAlgError):
                continue
            if (
                found is not None
                and self._is_clear(figure := self._at(found))
                and not any(loci.is_flat(each, figure) for each in equations)
            ):
                yield found

    def _descend(self, equations: Sequence[loci.Condition], unknowns: Array) -> Array | None:
        """Newton's method with the shortest step, which leaves what is free where it started."""
        for _ in range(_STEPS):
            misses, reach = self._misses(equations, unknowns), np.abs(unknowns).max()
            if np.abs(misses).max() < 1e-13 * (1 + reach):
                return unknowns
            step = np.linalg.lstsq(self._slopes(equations, unknowns, misses), misses, rcond=1e-6)[0]
            unknowns = unknowns - step * min(1.0, (0.5 + reach) / (np.abs(step).max() or 1.0))
            if np.abs(unknowns).max() > _FURTHEST:
                break
        return None

    def _is_clear(self, figure: Figure) -> bool:
        least, at = _CLOSEST * self._figure.size, figure.at
        gaps = (abs(at[a] - at[b]) for a, b in combinations(figure.points, 2) if b in self._points)
        return all(gap > least for gap in gaps) and all(figure.circles[each][2] > least for each in self._circles)
