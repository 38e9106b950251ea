"""Levenberg–Marquardt from many starts at once. Each goes its own way, and they only share the calls to NumPy."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from prooftrail.adapters.geometry.figures.search.gradients import Array
from prooftrail.adapters.geometry.figures.search.residuals import Frame, LeastSquares

SOLVED = 1e-22
"""The sum of squares at which the givens count as met. Near a double root a figure errs by its fourth root."""
_MOST_REFUSALS = 6


class Stage(NamedTuple):
    """It ends at a cost of `enough`, or when three steps running leave more than `stall` of the cost each."""

    bands: Array
    enough: float
    stall: float
    steps: int


class _Course:
    """One start's way through a stage."""

    __slots__ = ("cost", "damping", "number", "refusals", "slow", "stage", "start", "steps")

    def __init__(self, start: int, number: int, stage: Stage) -> None:
        self.start, self.number, self.stage = start, number, stage
        self.cost, self.damping, self.slow, self.refusals, self.steps = math.inf, 0.3, 0, 0, -1

    def goes_on(self, cost: float) -> bool:
        """Takes the cost of the step that was tried. It has `refusals` afterwards if the step is to be taken back."""
        before, stage = self.cost, self.stage
        if not cost < before:
            self.refusals += 1
            self.damping *= 6
            return self.refusals < _MOST_REFUSALS and SOLVED <= before < math.inf
        if self.steps >= 0:
            self.slow = self.slow + 1 if cost > stage.stall * before else 0
            self.damping = self.damping / 3 if self.damping > 0.03 else 0.01
        self.cost, self.refusals = cost, 0
        self.steps += 1
        # After such a leap the root is a simple one, and the figure is as exact as its residuals.
        is_exact = cost < 1e-25 and cost < 1e-6 * before
        return cost > stage.enough and self.slow < 3 and self.steps < stage.steps and not is_exact


def descend(
    system: LeastSquares, unknowns: Array, frame: Frame, stages: Sequence[Stage], movable: int | None = None
) -> tuple[Array, list[float]]:
    """Where each start ends, and its cost there. With `movable`, only that many of the first unknowns move."""
    size = unknowns.shape[1] if movable is None else movable
    ends, costs = unknowns.copy(), [math.inf] * len(unknowns)
    courses = [_Course(start, 0, stages[0]) for start in range(len(unknowns))]
    bands, tried, equations = stages[0].bands.copy(), unknowns.copy(), None
    while True:
        before, equations = equations, system.normal_equations(tried, bands, frame)
        left: list[int] = []
        ridges, fresh = [], []
        for at, (course, cost) in enumerate(zip(courses, equations[:, -1, -1].tolist(), strict=True)):
            goes_on = course.goes_on(cost)
            if course.refusals and before is not None:
                tried[at], equations[at] = unknowns[at], before[at]
            if goes_on:
                ridges.append(course.damping * course.cost**0.75 + 1e-13)
            elif (number := course.number + 1) < len(stages):
                # It stays where it is for one round, to learn its cost under the new bands.
                courses[at] = _Course(course.start, number, stages[number])
                bands[:, at] = stages[number].bands[:, course.start]
                fresh.append(len(left))
                ridges.append(1.0)
            else:
                ends[course.start], costs[course.start] = tried[at], course.cost
                continue
            left.append(at)
        if not left:
            return ends, costs
        if len(left) < len(courses):
            courses, kept = [courses[at] for at in left], np.array(left)
            tried, equations, bands = tried.take(kept, 0), equations.take(kept, 0), bands.take(kept, 1)
            frame = Frame(frame.units.take(kept, 0), frame.cuts.take(kept, 0))
        normal = equations[:, :size, :size].copy()
        normal.reshape(len(left), -1)[:, :: size + 1] += np.array(ridges)[:, None]
        steps = _solved(normal, equations[:, :size, -1:])[:, :, 0]
        for at in fresh:
            steps[at] = 0
        unknowns, tried = tried, tried.copy()
        tried[:, :size] -= steps


def _solved(matrices: Array, sides: Array) -> Array:
    """NaN for a singular matrix, whose step is then refused."""
    try:
        return np.asarray(np.linalg.solve(matrices, sides), dtype=np.float64)
    except np.linalg.LinAlgError:
        if len(matrices) == 1:
            return sides * math.nan
        return np.concatenate([_solved(matrices[at : at + 1], sides[at : at + 1]) for at in range(len(matrices))])
