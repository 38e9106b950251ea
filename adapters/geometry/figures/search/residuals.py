"""The residuals of a figure's demands, with their Jacobian.

The unknowns are the nodes' coordinates, the logarithm of a scale, and the variables. Residuals are written in
*features*: those last two, and each edge's log-length and direction. Nearly every residual is linear in the
features, and none can be met by shrinking the figure to a point.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from random import Random
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from prooftrail.adapters.geometry.figures.definitions import ANGLE, LENGTH, Turn
from prooftrail.adapters.geometry.figures.search.demands import Demands, Impossible, constant
from prooftrail.adapters.geometry.figures.search.gradients import Differentiable, Gradient, differentiable
from prooftrail.adapters.geometry.problem.propositions import measures_in
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op, Var, leaves

Array: TypeAlias = NDArray[np.float64]
_Kind: TypeAlias = Literal["equal", "convex", "named", "preferred", "tangent", "spacing"]

_NO_PERIOD = 1e9
_DEGREE = math.pi / 180
STRIDE = 4.0
"""The scale and the variables move this much more readily than points do, since their starts are blind guesses."""


class _Row(NamedTuple):
    kind: _Kind
    terms: Gradient
    target: float
    period: float = _NO_PERIOD


class _Curved(NamedTuple):
    """A comparison that isn't linear in the features."""

    left: Differentiable
    right: Differentiable
    sign: str
    unit: float
    logarithmic: bool


class Bands(NamedTuple):
    """How far each linear row may stray for free, and what it costs beyond that."""

    targets: Array
    widths: Array
    weights: Array


class Residuals(NamedTuple):
    cost: float
    linear: Array
    curved: list[tuple[float, Gradient]]
    edges: NDArray[np.complex128]


def product(a: Array, b: Array) -> Array:
    # BLAS starts threads for a product of this size, and they cost more than they save on a busy machine.
    result: Array = a @ b if a.size * b.shape[1] < 250_000 else np.einsum("ij,jk->ik", a, b)
    return result


class LeastSquares:
    def __init__(self, demands: Demands) -> None:
        self.demands = demands
        self._edges: dict[str, int] = {}
        self._own = 1 + len(demands.variables)
        """Features begin with the scale and the variables. Each edge then has two."""
        self._rows: list[_Row] = []
        self._curved: list[_Curved] = []
        self.typical_length = self._typical_length()
        self.directions: list[tuple[str, str, float]] = []
        """Pairs of segments with the angle between them, where that is given."""
        self.units = [1.0] * len(demands.variables)
        """What each variable's unknown is multiplied by."""
        self.cut = 0.0
        """Angles that the topology leaves open are taken from `-cut` to a turn more."""

        for turn in demands.turns:
            self._add_turn("equal", turn)
        for comparison in demands.comparisons:
            self._add_comparison(comparison)
        self._add_bands()

        self._matrix = np.zeros((len(self._rows), self._own + 2 * len(self._edges)))
        for number, row in enumerate(self._rows):
            for at, slope in row.terms:
                self._matrix[number, at] += slope
        self._targets = np.array([row.target for row in self._rows])
        self._periods = np.array([row.period for row in self._rows])
        self._incidence = np.zeros((len(self._edges), len(demands.nodes)))
        self._tails, self._heads = (
            np.array([demands.nodes.index(edge[end]) for edge in self._edges], dtype=np.intp) for end in (0, 1)
        )
        self._incidence[range(len(self._edges)), self._heads] = 1
        self._incidence[range(len(self._edges)), self._tails] = -1

    def _typical_length(self) -> float:
        sizes = [
            abs(size)
            for c in self.demands.comparisons
            if not _is_angular(c)
            for side in c[::2]
            for size in [constant(side) or max((constant(leaf) or 0 for leaf in leaves(side)), default=0)]
            if 1e-30 < abs(size) < 1e30
        ]
        return math.exp(sum(map(math.log, sizes)) / len(sizes)) if sizes else 6.0

    def _edge(self, ends: str) -> int:
        """The feature that is the edge's log-length. The next one is its direction."""
        if ends[0] == ends[1]:
            raise Impossible
        return self._own + 2 * self._edges.setdefault(min(ends, ends[::-1]), len(self._edges))

    def _direction(self, segments: Iterable[tuple[int, str]]) -> tuple[Gradient, float]:
        terms: Gradient = []
        offset = 0.0
        for weight, ends in segments:
            terms.append((self._edge(ends) + 1, weight))
            offset += weight * math.pi * (ends[0] > ends[1])
        return terms, offset

    def _add_turn(self, kind: _Kind, turn: Turn) -> None:
        terms, offset = self._direction(turn.segments)
        self._rows.append(_Row(kind, terms, turn.degrees * _DEGREE - offset, turn.period * _DEGREE))
        if kind == "equal" and len(terms) == 2 and turn.period == 360:
            self.directions.append((turn.segments[0][1], turn.segments[1][1], turn.degrees * _DEGREE))

    def _add_comparison(self, comparison: Comparison) -> None:
        left, sign, right = comparison
        if sign == "≠" or left == right:
            return
        if isinstance(left, Op) and left.name == "sub" and constant(right) == 0:
            left, right = left.args
        if constant(left) is not None:
            left, right = right, left
            sign = _FLIPPED.get(sign, sign)
        if sign in "=≈" and self._add_linear(left, right):
            return
        sides = [differentiable(side, self._leaf, constant) for side in (left, right)]
        if _is_angular(comparison):
            self._curved.append(_Curved(sides[0], sides[1], sign, 1 / _DEGREE, False))
        else:
            unit = self.typical_length / 3 if LENGTH in _kinds(comparison) else 1.0
            self._curved.append(_Curved(sides[0], sides[1], sign, min(unit, abs(constant(right) or unit)), True))

    def _add_linear(self, left: Expr, right: Expr) -> bool:
        if isinstance(left, Measure) and left.kind == ANGLE:
            if (degrees := constant(right)) is not None:
                self._add_turn("equal", Turn(_arms(left.points), degrees))
                return True
            if isinstance(right, Measure) and right.kind == ANGLE:
                self._add_turn("equal", Turn(_arms(left.points) + _arms(right.points[::-1])))
                return True
        ratio = self._monomial(Op("div", (left, right)))
        if ratio:
            self._rows.append(_Row("equal", ratio[0], -ratio[1]))
        return ratio is not None

    def _monomial(self, expr: Expr) -> tuple[Gradient, float] | None:
        """The logarithm of a product of lengths and positive numbers."""
        if isinstance(expr, Measure):
            return ([(self._edge(expr.points), 1), (0, STRIDE)], 0.0) if expr.kind == LENGTH else None
        if (value := constant(expr)) is not None:
            return ([], math.log(value)) if value > 0 else None
        if not isinstance(expr, Op) or expr.name not in ("mul", "div"):
            return None
        terms: Gradient = []
        offset = 0.0
        for place, arg in enumerate(expr.args):
            if (factor := self._monomial(arg)) is None:
                return None
            power = -1 if place and expr.name == "div" else 1
            terms += [(at, power * slope) for at, slope in factor[0]]
            offset += power * factor[1]
        return terms, offset

    def _leaf(self, leaf: Var | Measure) -> Differentiable:
        if isinstance(leaf, Var):
            number = self.demands.variables.index(leaf.name)
            return lambda f: (f[1 + number] * self.units[number], [(1 + number, self.units[number])])
        if leaf.kind == LENGTH:
            edge = self._edge(leaf.points)

            def length(f: list[float]) -> tuple[float, Gradient]:
                value = math.exp(f[edge] + STRIDE * f[0])
                return value, [(edge, value), (0, STRIDE * value)]

            return length
        ((first, _), (second, _)), offset = self._direction(_arms(leaf.points))
        slopes = [(first, 1 / _DEGREE), (second, -1 / _DEGREE)]
        turn = self.demands.construction.turn(*leaf.points)
        is_arc = leaf.points[1] in self.demands.centres.values()

        def angle(f: list[float]) -> tuple[float, Gradient]:
            # The jump from 360° to 0° is put as far as can be from where the angle should end up.
            cut = turn * math.pi / 2 if turn is not None else 0.0 if is_arc else self.cut
            return ((f[first] - f[second] + offset + cut) % math.tau - cut) / _DEGREE, slopes

        return angle

    def _add_bands(self) -> None:
        demands = self.demands
        kinds: dict[_Kind, list[str]] = {
            "convex": demands.convex,
            "named": demands.named,
            "preferred": demands.preferred,
        }
        for kind, angles in kinds.items():
            for angle in angles:
                self._add_turn(kind, Turn(_arms(angle), 90))
        # Where a straight side meets an arc, it leaves on the side of the circle that the face is on.
        for face in demands.construction.faces if demands.centres else ():
            for before, after in pairwise((*face, face[0])):
                if len(face) > 2 and bool(before.circle) != bool(after.circle):
                    arc, end = (before, after.end) if before.circle else (after, before.start)
                    corner = demands.centres[arc.circle] + before.end + end
                    if len(set(corner)) == 3 and end not in demands.construction.circles[arc.circle]:
                        self._add_turn("tangent", Turn(_arms(corner), 0 if arc.bulge > 0 else 180))
        pieces = [self._edge(piece) for piece in demands.pieces()]
        mean = [(piece, -1 / len(pieces)) for piece in pieces]
        self._rows += [_Row("spacing", [(piece, 1), *mean], 0.0) for piece in pieces]

    def bands(self, random: Random, comfort: float, liking: float) -> Bands:
        """With `comfort` the bands keep well clear of degeneracy; with none they forbid only that.

        Their edges are random, because two angles that came to rest on the same edge would be equal by accident.
        """
        bands = []
        for row in self._rows:
            if row.kind == "equal":
                bands.append((0.0, 1.0))
            elif row.kind == "spacing":
                bands.append((random.uniform(0.8, 1.4), 0.3 * comfort) if comfort else (random.uniform(4.5, 5.5), 1.0))
            elif row.kind == "tangent":
                bands.append((math.pi / 2, 0.5 * liking))
            else:
                margin = random.uniform(8, 22) if comfort else random.uniform(0.2, 1.2)
                weight = (comfort or 1.0) if row.kind == "convex" else liking * (0.5 if row.kind == "named" else 0.25)
                bands.append(((90 - margin) * _DEGREE, weight))
        table = np.array(bands).reshape(-1, 2)
        return Bands(self._targets.copy(), table[:, 0].copy(), table[:, 1].copy())

    def pinch(self, bands: Bands, number: int, random: Random) -> None:
        """Changes the bands to make one piece of the figure short. Successive numbers pick each in turn."""
        if spacings := [at for at, row in enumerate(self._rows) if row.kind == "spacing"]:
            at = spacings[number % len(spacings)]
            bands.targets[at], bands.widths[at], bands.weights[at] = random.uniform(-1.8, -0.9), 0.0, 0.4

    def residuals(self, unknowns: Array, bands: Bands) -> Residuals:
        nodes = unknowns[self._own :].view(np.complex128)
        edges = nodes[self._heads] - nodes[self._tails]
        features = np.concatenate((unknowns[: self._own], np.log(edges).view(np.float64)))
        misses = self._matrix.dot(features) - bands.targets
        misses -= self._periods * np.rint(misses / self._periods)
        misses -= np.minimum(np.maximum(misses, -bands.widths), bands.widths)
        misses *= bands.weights
        cost = float(misses.dot(misses))
        try:
            listed = features.tolist() if self._curved else []
            curved = [_curved_residual(row, listed) for row in self._curved]
            cost += sum(miss * miss for miss, _ in curved)
        except (ArithmeticError, ValueError):
            return Residuals(math.inf, misses, [], edges)
        return Residuals(cost if cost == cost else math.inf, misses, curved, edges)

    def linearised(self, residuals: Residuals, bands: Bands) -> tuple[Array, Array]:
        """The Jacobian and the residuals of the rows that are in play."""
        active = np.flatnonzero((residuals.linear != 0) | (bands.widths == 0))
        slopes, misses = self._matrix[active] * bands.weights[active, None], residuals.linear[active]
        if residuals.curved:
            extra = np.zeros((len(residuals.curved), slopes.shape[1]))
            for number, (_, gradient) in enumerate(residuals.curved):
                total: dict[int, float] = defaultdict(float)
                for at, slope in gradient:
                    total[at] += slope
                for at, slope in total.items():
                    extra[number, at] = slope
            slopes = np.concatenate((slopes, extra))
            misses = np.concatenate((misses, [miss for miss, _ in residuals.curved]))
        # The derivative of log(edge) is 1/edge, which carries both features of an edge to both its coordinates.
        by_edge = np.ascontiguousarray(slopes[:, self._own :]).view(np.complex128) / residuals.edges.conj()
        jacobian = np.empty((len(misses), self._own + 2 * self._incidence.shape[1]))
        jacobian[:, : self._own] = slopes[:, : self._own]
        jacobian[:, self._own :: 2] = product(by_edge.real.copy(), self._incidence)
        jacobian[:, self._own + 1 :: 2] = product(by_edge.imag.copy(), self._incidence)
        return jacobian, misses


_FLIPPED: dict[str, Literal["<", "≤", ">", "≥"]] = {"<": ">", "≤": "≥", ">": "<", "≥": "≤"}
_CLEARANCE = 0.0137
"""How clearly a strict inequality is met. It is no round number, so that it suggests no other equality."""


def _curved_residual(row: _Curved, features: list[float]) -> tuple[float, Gradient]:
    (left, by_left), (right, by_right) = row.left(features), row.right(features)
    if row.logarithmic:
        miss = math.asinh(left / row.unit) - math.asinh(right / row.unit)
        up, down = 1 / math.hypot(left, row.unit), -1 / math.hypot(right, row.unit)
    else:
        miss, up, down = (left - right) / row.unit, 1 / row.unit, -1 / row.unit
    if row.sign not in "=≈":
        clearance = _CLEARANCE if row.sign in "<>" else 0.0
        miss = max(miss + clearance, 0.0) if row.sign in "<≤" else min(miss - clearance, 0.0)
        if not miss:
            return 0.0, []
    return miss, [(at, up * d) for at, d in by_left] + [(at, down * d) for at, d in by_right]


def _arms(angle: str) -> tuple[tuple[int, str], ...]:
    return (1, angle[1::-1]), (-1, angle[1:])


def _kinds(comparison: Comparison) -> set[str]:
    return {measure.kind for measure in measures_in(comparison)}


def _is_angular(comparison: Comparison) -> bool:
    """Whether its sides are in degrees."""
    return _kinds(comparison) == {ANGLE} and all(map(_is_in_degrees, comparison[::2]))


def _is_in_degrees(expr: Expr) -> bool:
    if isinstance(expr, Num | Var | Measure):
        return True
    if expr.name == "div" and constant(expr.args[1]) is None:
        return False
    return expr.name not in ("sin", "cos", "tan") and all(map(_is_in_degrees, expr.args))
