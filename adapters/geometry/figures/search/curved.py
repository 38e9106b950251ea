"""The comparisons that aren't linear in the logarithms of lengths and in directions, such as AB = 2x + 1."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from prooftrail.adapters.geometry.figures.definitions import LENGTH
from prooftrail.adapters.geometry.figures.search.gradients import DEGREE, Affine, Array, differentiable
from prooftrail.adapters.geometry.problem.propositions import measures_in
from prooftrail.adapters.maths.expressions import Expr, Measure, Var

_CLEARANCE = 0.0137
"""How clearly a strict inequality is met. It is no round number, so that it suggests no other equality."""
_BANDS = {"<": (-math.inf, -_CLEARANCE), "≤": (-math.inf, 0.0), ">": (_CLEARANCE, math.inf), "≥": (0.0, math.inf)}


class CurvedRow(NamedTuple):
    left: Expr
    right: Expr
    sign: str
    unit: float
    logarithmic: bool

    @property
    def band(self) -> tuple[float, float]:
        """The misses that cost nothing."""
        return _BANDS.get(self.sign, (0.0, 0.0))


class Curved:
    """They are written in *quantities*: the variables, then the lengths, then the angles."""

    def __init__(self, rows: Sequence[CurvedRow], variables: Sequence[str]) -> None:
        sides = [row.left for row in rows] + [row.right for row in rows]
        measures = dict.fromkeys(measures_in(*sides))
        self.lengths = [measure for measure in measures if measure.kind == LENGTH]
        self.angles = [measure for measure in measures if measure.kind != LENGTH]
        quantities: list[Var | Measure] = [*map(Var, variables), *self.lengths, *self.angles]
        self._first_length, self._first_angle = len(variables), len(variables) + len(self.lengths)
        self._count = len(rows)
        self._units = np.array([row.unit for row in rows] * 2)
        self._logarithmic = np.array([row.logarithmic for row in rows] * 2)
        self._offsets, self._slopes = np.zeros(len(sides)), np.zeros((len(sides), len(quantities)))
        self._curves = []
        with np.errstate(all="ignore"):
            for at, side in enumerate(sides):
                if isinstance(curve := differentiable(side, quantities), Affine):
                    self._offsets[at], self._slopes[at] = curve
                else:
                    self._curves.append((at, curve))

    def __call__(self, forms: Array, units: Array, cuts: Array) -> tuple[Array, Array]:
        """Each start's misses, and their derivatives by the `forms`: variables in `units`, log-lengths and radians."""
        quantities, rates = np.empty(forms.shape), np.empty(forms.shape)
        lengths, angles, count = self._first_length, self._first_angle, self._count
        if lengths:
            quantities[:, :lengths], rates[:, :lengths] = forms[:, :lengths] * units, units
        if self.lengths:
            quantities[:, lengths:angles] = rates[:, lengths:angles] = np.exp(forms[:, lengths:angles])
        if self.angles:
            quantities[:, angles:] = ((forms[:, angles:] + cuts) % math.tau - cuts) / DEGREE
            rates[:, angles:] = 1 / DEGREE
        sides, slopes = quantities.dot(self._slopes.T) + self._offsets, self._slopes * rates[:, None]
        for at, curve in self._curves:
            sides[:, at : at + 1], gradient = curve(quantities)
            slopes[:, at] = gradient * rates
        slopes /= np.hypot(sides * self._logarithmic, self._units)[:, :, None]
        sides /= self._units
        np.arcsinh(sides, out=sides, where=self._logarithmic)
        return sides[:, :count] - sides[:, count:], slopes[:, :count] - slopes[:, count:]
