"""The conditions that place a new point. Unlike relations they have no orientation, which only the place settles."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.geometry.figures.definitions import ANGLE, LENGTH, RADIUS, centre, formula
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.plane import cross, opening
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.outline import rotations
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, measures_in
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Op, replace, whole


class Locus(NamedTuple):
    """One equation, or one demand on where points lie. The kinds are in the tables below, with their points."""

    kind: str
    points: str


Condition: TypeAlias = Locus | Comparison


def _dot(u: complex, v: complex) -> float:
    return (u * v.conjugate()).real


def _unit(z: complex) -> complex:
    return z / abs(z)


_MISSES: dict[str, Callable[..., float]] = {
    "on_line": lambda p, a, b: cross(p - a, b - a),
    "parallel": lambda a, b, c, d: cross(b - a, d - c),
    "perpendicular": lambda a, b, c, d: _dot(b - a, d - c),
    "equidistant": lambda p, a, b: _dot(p - (a + b) / 2, b - a),
    # P is on the line that halves ∠AVC, or the angle beside it.
    "bisects": lambda p, a, v, c: _dot(p - v, _unit(a - v) - _unit(c - v)) * abs(a - c),
    "bisects_outside": lambda p, a, v, c: _dot(p - v, _unit(a - v) + _unit(c - v)) * abs(a - c),
    # The two together put P at Q.
    "level": lambda p, q: (p - q).imag,
    "plumb": lambda p, q: (p - q).real,
    # P is on the line from A to the midpoint of BC.
    "on_median": lambda p, a, b, c: cross(p - a, (b + c) / 2 - a),
}
"""Each comes to 0, in a figure whose size is 1."""

_PLACES: dict[str, Callable[..., bool]] = {
    "between": lambda a, p, b: _dot(p - a, b - p) > 0,
    "outside": lambda a, p, b: _dot(p - a, b - p) < 0,
    "on_ray": lambda a, b, p: _dot(p - a, b - a) > 0,
    "inside_angle": lambda p, a, v, c: (
        min(cross(u, w) * cross(a - v, c - v) for u, w in ((a - v, p - v), (p - v, c - v))) > 0
    ),
    "anticlockwise": lambda a, p, b: cross(p - a, b - p) > 0,
    "same_side": lambda p, q, a, b: cross(b - a, p - a) * cross(b - a, q - a) > 0,
    "other_side": lambda p, q, a, b: cross(b - a, p - a) * cross(b - a, q - a) < 0,
}


def midpoint(point: str, ends: str) -> list[Condition]:
    return [Locus("on_line", point + ends), Locus("equidistant", point + ends)]


def foot(point: str, top: str, line: str) -> list[Condition]:
    return [Locus("on_line", point + line), Locus("perpendicular", top + point + line)]


def on_circle(point: str, circle: str) -> Locus:
    return Locus("on_circle", circle + point)


def touches(line: str, circle: str) -> Locus:
    """At the line's second point, which another condition puts on the circle."""
    return Locus("perpendicular", line + line[-1] + centre(circle))


def special_point(kind: str, point: str, corners: str) -> list[Condition]:
    """A triangle's circumcentre, incentre, orthocentre or centroid."""
    turns = list(rotations(corners))[:2]
    if kind == "circumcentre":
        return [Locus("equidistant", point + each[:2]) for each in turns]
    if kind == "orthocentre":
        return [Locus("perpendicular", each[0] + point + each[1:]) for each in turns]
    return [Locus("bisects" if kind == "incentre" else "on_median", point + each) for each in turns]


def is_well_formed(condition: Condition) -> bool:
    if isinstance(condition, Comparison):
        return all(formula(measure) is not None for measure in measures_in(condition))
    meaning = _MISSES.get(condition.kind) or _PLACES.get(condition.kind)
    return len(condition.points) == (meaning.__code__.co_argcount if meaning else 2)


def is_a_place(condition: Condition) -> bool:
    """It only chooses among the solutions of the equations."""
    return isinstance(condition, Locus) and condition.kind in _PLACES


def is_placed(condition: Condition, figure: Figure) -> bool:
    return not isinstance(condition, Locus) or _PLACES[condition.kind](*(figure.at[p] for p in condition.points))


def is_flat(condition: Condition, figure: Figure) -> bool:
    """A line is not parallel to itself."""
    if not isinstance(condition, Locus) or condition.kind != "parallel":
        return False
    a, b, c, d = (figure.at[point] for point in condition.points)
    return abs(cross(_unit(b - a), (c + d) / 2 - a)) < 1e-3 * figure.size


def miss(condition: Condition, figure: Figure, size: float) -> float:
    """Raises `ArithmeticError` where it has no value."""
    if isinstance(condition, Comparison):
        left, right = (figure.value(side) for side in unoriented(condition, figure)[::2])
        if left is None or right is None:
            raise ArithmeticError
        return (left - right) / (abs(left) + abs(right) or 1.0)
    if condition.kind == "on_circle":
        circle, point = tuple(condition.points)
        return (abs(figure.at[point] - figure.at[centre(circle)]) - figure.circles[circle][2]) / size
    return _MISSES[condition.kind](*(figure.at[point] / size for point in condition.points))


def _inner(points: str, figure: Figure) -> Measure:
    is_reflex = opening(*(figure.at[point] for point in points)) > 3.1415927
    return Measure(ANGLE, points[::-1] if is_reflex else points)


def unoriented(said: Comparison, figure: Figure) -> Comparison:
    """With each angle named the way that is at most 180° there."""

    def turned(leaf: Expr) -> Expr:
        return _inner(leaf.points, figure) if isinstance(leaf, Measure) and leaf.kind == ANGLE else leaf

    return Comparison(replace(said.left, turned), said.sign, replace(said.right, turned))


def strokes_of(condition: Condition) -> list[str]:
    """The runs that it draws."""
    match condition:
        case Locus("on_line", points):
            return [points]
        case Locus("parallel" | "perpendicular", points):
            return [points[:2], points[2:]]
        case Locus("bisects" | "bisects_outside", points):
            return [points[2] + end for end in points[:2] + points[3]]
    return []


def readings(condition: Condition, figure: Figure, drawn: Construction) -> Sequence[Statement]:
    """What it says once its points are in the figure. It holds where any one of these does."""
    if isinstance(condition, Comparison):
        return [unoriented(condition, figure)]
    kind, p = condition
    circles = {centre(circle): circle for circle in drawn.circles}
    if kind in ("level", "plumb"):
        return [Relation("IsCentreOfCircle", p[0] + circles[p[1]])]
    if kind == "on_line" and p[0] in circles:
        return [Relation("IsDiameterOfCircle", p[1:] + circles[p[0]])]
    if kind == "on_line":
        return [Relation("Collinear", order) for order in rotations(p)]
    if kind == "on_circle":
        named = (
            point for point in drawn.points if abs(figure.at[point] - figure.at[centre(p[0])]) < 1e-9 * figure.size
        )
        radii = [Comparison(Measure(LENGTH, at + p[1]), "=", Measure(RADIUS, p[0])) for at in named]
        return radii if radii and p[1] not in drawn.circles[p[0]] else [Relation("Cocircular", p)]
    if kind == "parallel":
        ways = (p, p[2:] + p[:2], p[:2] + p[:1:-1], p[:1:-1] + p[:2])
        return [Relation("ParallelBetweenLine", way) for way in ways]
    if kind == "perpendicular" and p[3] in circles:
        return [Relation("IsTangentOfCircle", p[:2] + circles[p[3]])]
    if kind == "perpendicular":
        shared = set(drawn.line_through(*p[:2])) & set(drawn.line_through(*p[2:]))
        if len(shared) != 1:
            return [Relation("Perpendicular", p)]
        at = shared.pop()
        return [Comparison(_inner(p[:2].replace(at, "")[0] + at + p[2:].replace(at, "")[0], figure), "=", whole(90))]
    if kind == "equidistant" and p[1] + p[0] + p[2] in drawn.facts["Collinear"]:
        return [Relation("IsMidpointOfLine", p)]
    if kind == "equidistant":
        return [Comparison(Measure(LENGTH, p[:2]), "=", Measure(LENGTH, p[::2]))]
    if kind == "on_median":
        return [Relation("IsCentroidOfTriangle", p[0] + way) for way in (p[1:], p[:0:-1])]
    halves = _inner(p[1:3] + p[0], figure), _inner(p[0] + p[2:], figure)
    if kind == "bisects":
        return [
            Relation("IsBisectorOfAngle", p[2] + p[0] + _inner(p[1:], figure).points),
            Comparison(halves[0], "=", halves[1]),
        ]
    return [Comparison(Op("add", halves), "=", whole(180))]
