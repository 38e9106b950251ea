"""The residuals of a figure's demands, with their Jacobian, for many starts at once.

The unknowns are the nodes' coordinates, the logarithm of a scale, and the variables. Residuals are written in
*features*: those last two, and each edge's log-length and direction. Nearly every residual is linear in the
features, and none can be met by shrinking the figure to a point.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from prooftrail.adapters.geometry.figures.definitions import ANGLE, LENGTH, Turn
from prooftrail.adapters.geometry.figures.search.curved import Curved, CurvedRow
from prooftrail.adapters.geometry.figures.search.demands import Demands, Impossible, constant
from prooftrail.adapters.geometry.figures.search.gradients import DEGREE, Array
from prooftrail.adapters.geometry.problem.propositions import measures_in
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op, Var, leaves

_Terms: TypeAlias = list[tuple[int, float]]
"""Multiples of features. A feature may occur more than once, and then its entries add up."""
_Kind: TypeAlias = Literal["equal", "convex", "named", "preferred", "tangent", "spacing"]

_NO_PERIOD = 1e9
_MOST_FOR_ONE_THREAD = 250_000
_BY_END = np.array([[1], [-1], [1j], [-1j]])
"""The derivatives of an edge's log-length and direction by its head and its tail, times the edge's conjugate."""
STRIDE = 4.0
"""The scale and the variables move this much more readily than points do, since their starts are blind guesses."""

_CORNER = (82 * DEGREE, -14 * DEGREE, 89.8 * DEGREE, -DEGREE)
# A band's half-width and how much luck adds to it, with comfort and then without. Next its weight: what it always
# has, what liking adds, what comfort adds, and what it has in place of comfort.
_BANDS: dict[_Kind, tuple[float, ...]] = {
    "equal": (0, 0, 0, 0, 1.0, 0, 0, 0),
    "convex": (*_CORNER, 0, 0, 1.0, 1.0),
    "named": (*_CORNER, 0, 0.5, 0, 0),
    "preferred": (*_CORNER, 0, 0.25, 0, 0),
    "tangent": (math.pi / 2, 0, math.pi / 2, 0, 0, 0.5, 0, 0),
    "spacing": (0.8, 0.6, 4.5, 1.0, 0, 0, 0.3, 1.0),
}


class _Row(NamedTuple):
    kind: _Kind
    terms: _Terms
    target: float
    period: float = _NO_PERIOD


class Frame(NamedTuple):
    """How each start's unknowns are read. Both have a row for each start."""

    units: Array
    """What each variable's unknown is multiplied by."""
    cuts: Array
    """Each angle in a curved row is taken from `-cut` to a turn more."""


def _product(a: Array, b: Array) -> Array:
    # BLAS starts threads for a large product, and they cost more than they save on a busy machine.
    step = max(_MOST_FOR_ONE_THREAD // (b.shape[-2] * b.shape[-1] or 1), 1)
    if a.shape[-2] <= step:
        return a @ b
    return np.concatenate([a[..., at : at + step, :] @ b for at in range(0, a.shape[-2], step)], axis=-2)


class LeastSquares:
    """*Bands* say what each row may miss by for free. They are four tables, with a line for each start and a column
    for each row: the target, the least and the greatest free miss, and the square of the weight of a miss beyond.
    """

    def __init__(self, demands: Demands) -> None:
        self.demands = demands
        self._edges: dict[str, int] = {}
        self._own = 1 + len(demands.variables)
        """Features begin with the scale and the variables. Each edge then has two."""
        self._rows: list[_Row] = []
        self._curved_rows: list[CurvedRow] = []
        self.typical_length = self._typical_length()
        self.directions: list[tuple[str, str, float]] = []
        """Pairs of segments with the angle between them, where that is given."""

        for turn in demands.turns:
            self._add_turn("equal", turn)
        for comparison in demands.comparisons:
            self._add_comparison(comparison)
        self._add_bands()

        self._curved = Curved(self._curved_rows, demands.variables) if self._curved_rows else None
        rows = [*self._rows, *[_Row("equal", [], 0.0)] * len(self._curved_rows)]
        self._count = len(rows)
        forms = [*rows, *self._quantities()]
        self._by_feature = np.zeros((self._own + 2 * len(self._edges), len(forms)))
        for number, row in enumerate(forms):
            for at, slope in row.terms:
                self._by_feature[at, number] += slope
        self._offsets = -np.array([form.target for form in forms[self._count :]])
        self._targets = np.array([row.target for row in rows])
        self._periods = np.array([row.period for row in rows])
        self._drawn = np.array(
            [at for at, row in enumerate(rows) if row.kind not in ("equal", "tangent")], dtype=np.intp
        )
        self._spacings = [at for at, row in enumerate(rows) if row.kind == "spacing"]
        table = np.array([_BANDS[row.kind] for row in rows]).reshape(-1, 8).T
        self._widths, self._weights = (table[0:2], table[2:4]), table[4:]
        self._tails, self._heads = (
            np.array([demands.nodes.index(edge[end]) for edge in self._edges], dtype=np.intp) for end in (0, 1)
        )
        self._by_unknown, self._places = np.empty(0), np.empty(0, dtype=np.intp)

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

    def _direction(self, segments: Iterable[tuple[int, str]]) -> tuple[_Terms, float]:
        terms: _Terms = []
        offset = 0.0
        for weight, ends in segments:
            terms.append((self._edge(ends) + 1, weight))
            offset += weight * math.pi * (ends[0] > ends[1])
        return terms, offset

    def _add_turn(self, kind: _Kind, turn: Turn) -> None:
        terms, offset = self._direction(turn.segments)
        self._rows.append(_Row(kind, terms, turn.degrees * DEGREE - offset, turn.period * DEGREE))
        if kind == "equal" and len(terms) == 2 and turn.period == 360:
            self.directions.append((turn.segments[0][1], turn.segments[1][1], turn.degrees * DEGREE))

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
        if _is_angular(comparison):
            self._curved_rows.append(CurvedRow(left, right, sign, 1 / DEGREE, False))
        else:
            unit = self.typical_length / 3 if LENGTH in _kinds(comparison) else 1.0
            self._curved_rows.append(CurvedRow(left, right, sign, min(unit, abs(constant(right) or unit)), True))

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

    def _monomial(self, expr: Expr) -> tuple[_Terms, float] | None:
        """The logarithm of a product of lengths and positive numbers."""
        if isinstance(expr, Measure):
            return ([(self._edge(expr.points), 1), (0, STRIDE)], 0.0) if expr.kind == LENGTH else None
        if (value := constant(expr)) is not None:
            return ([], math.log(value)) if value > 0 else None
        if not isinstance(expr, Op) or expr.name not in ("mul", "div"):
            return None
        terms: _Terms = []
        offset = 0.0
        for place, arg in enumerate(expr.args):
            if (factor := self._monomial(arg)) is None:
                return None
            power = -1 if place and expr.name == "div" else 1
            terms += [(at, power * slope) for at, slope in factor[0]]
            offset += power * factor[1]
        return terms, offset

    def _quantities(self) -> list[_Row]:
        """The forms from which the curved rows get their variables, lengths and angles."""
        if not self._curved:
            return []
        forms = [_Row("equal", [(at, 1)], 0.0) for at in range(1, self._own)]
        forms += [_Row("equal", [(self._edge(each.points), 1), (0, STRIDE)], 0.0) for each in self._curved.lengths]
        directions = (self._direction(_arms(angle.points)) for angle in self._curved.angles)
        return forms + [_Row("equal", terms, -offset) for terms, offset in directions]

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
        pieces = [self._edge(piece) for piece in demands.pieces]
        mean = [(piece, -1 / len(pieces)) for piece in pieces]
        self._rows += [_Row("spacing", [(piece, 1), *mean], 0.0) for piece in pieces]

    def frame(self, units: Array, open_cuts: Sequence[float]) -> Frame:
        """The jump from 360° to 0° is put as far as can be from where each angle should end up.

        `open_cuts` has each start's cut for the angles that the topology leaves open.
        """
        angles = [angle.points for angle in self._curved.angles] if self._curved else []
        cuts = np.empty((len(units), len(angles)))
        for at, angle in enumerate(angles):
            turn, is_arc = self.demands.construction.turn(*angle), angle[1] in self.demands.centres.values()
            cuts[:, at] = turn * math.pi / 2 if turn is not None else 0.0 if is_arc else open_cuts
        return Frame(units, cuts)

    def bands(self, randoms: Sequence[Random], comforts: Sequence[float], likings: Sequence[float]) -> Array:
        """With comfort the bands keep well clear of degeneracy; with none they forbid only that.

        Their edges are random, because two angles that came to rest on the same edge would be equal by accident.
        """
        comfort, liking = np.array(comforts)[:, None], np.array(likings)[:, None]
        bands = np.empty((4, len(randoms), self._count))
        luck, count = np.zeros(bands.shape[1:]), range(len(self._drawn))
        luck[:, self._drawn] = [[draw() for _ in count] for draw in [random.random for random in randoms]]
        at_ease, (easy, bare) = comfort > 0, self._widths
        bands[0] = self._targets
        bands[2] = np.where(at_ease, easy[0] + easy[1] * luck, bare[0] + bare[1] * luck)
        bands[1] = -bands[2]
        always, by_liking, by_comfort, without_comfort = self._weights
        bands[3] = (always + liking * by_liking + np.where(at_ease, comfort * by_comfort, without_comfort)) ** 2
        for at, row in enumerate(self._curved_rows, len(self._rows)):
            bands[1, :, at], bands[2, :, at] = row.band
        return bands

    def pinch(self, bands: Array, number: int, random: Random) -> None:
        """Changes one start's bands to make a piece of the figure short. Successive numbers pick each in turn."""
        if spacings := self._spacings:
            bands[:, spacings[number % len(spacings)]] = random.uniform(-1.8, -0.9), 0.0, 0.0, 0.4**2

    def _derivatives(self, starts: int) -> tuple[Array, NDArray[np.intp]]:
        """A table for each unknown's effect on the features, with a spare line, and the places in it that vary."""
        own, width = self._own, len(self._by_feature)
        table = np.zeros((starts, own + 2 * len(self.demands.nodes) + 1, width))
        table[:, :own, :own] = np.eye(own)
        lines = own + 2 * np.array([self._heads, self._tails] * 2)[:, :, None] + np.arange(2)
        columns = own + 2 * np.arange(len(self._edges)) + np.array([[0], [0], [1], [1]])
        in_one = (lines * width + columns[:, :, None]).ravel()
        return table, np.arange(starts)[:, None] * (table.shape[1] * width) + in_one

    def normal_equations(self, unknowns: Array, bands: Array, frame: Frame) -> Array:
        """For each start, [J r]ᵀ[J r], where r is the residuals and J their Jacobian. Its last entry is the cost."""
        starts, own, count = len(unknowns), self._own, self._count
        if starts > len(self._by_unknown):
            self._by_unknown, self._places = self._derivatives(starts)
        nodes, table = unknowns[:, own:].view(np.complex128), self._by_unknown[:starts]
        edges = nodes.take(self._heads, 1) - nodes.take(self._tails, 1)
        table.ravel()[self._places[:starts]] = (
            (_BY_END * np.reciprocal(edges.conj())[:, None]).view(np.float64).reshape(starts, -1)
        )
        # The features ride in the spare line, so that one product gives the rows' values with their derivatives.
        table[:, -1, :own] = unknowns[:, :own]
        np.log(np.abs(edges), out=table[:, -1, own::2])
        np.arctan2(edges.imag, edges.real, out=table[:, -1, own + 1 :: 2])
        slopes = _product(table.reshape(-1, table.shape[2]), self._by_feature).reshape(*table.shape[:2], -1)
        misses = slopes[:, -1, :count] - bands[0]
        misses -= self._periods * np.rint(misses / self._periods)
        if self._curved:
            linear = len(self._rows)
            misses[:, linear:], by_form = self._curved(slopes[:, -1, count:] + self._offsets, *frame)
            slopes[:, :, linear:count] = slopes[:, :, count:] @ by_form.transpose(0, 2, 1)
            slopes = slopes[:, :, :count]

        lows, highs = bands[1], bands[2]
        weights = bands[3] * ((misses <= lows) | (misses >= highs))
        np.subtract(misses, np.minimum(np.maximum(misses, lows), highs), out=slopes[:, -1])
        return _product(slopes * weights[:, None], slopes.transpose(0, 2, 1))


_FLIPPED: dict[str, Literal["<", "≤", ">", "≥"]] = {"<": ">", "≤": "≥", ">": "<", "≥": "≤"}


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
