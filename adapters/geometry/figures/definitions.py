"""Each measure and relation in terms of distances and directions. Reading a figure and finding one both use these."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.geometry.problem.outline import rotations
from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op

LENGTH = "LengthOfLine"
ANGLE = "MeasureOfAngle"
RADIUS = "RadiusOfCircle"


def centre(circle: str) -> str:
    """A private-use letter for a circle's centre, which need not be a named point."""
    return chr(0xF0000 + ord(circle) % 0x10000)


class Turn(NamedTuple):
    """The sum of each segment's direction times its weight is `degrees`, give or take whole `period`s."""

    segments: tuple[tuple[int, str], ...]
    degrees: float = 0
    period: float = 360


class Ring(NamedTuple):
    """The points are the corners of a simple polygon, counter-clockwise."""

    points: str


class Coincide(NamedTuple):
    points: str


class Apart(NamedTuple):
    points: str


class Slanted(NamedTuple):
    """Two segments aren't parallel."""

    first: str
    second: str


Condition: TypeAlias = Comparison | Turn | Ring | Coincide | Apart | Slanted


def _op(name: str, *args: Expr | int) -> Op:
    return Op(name, tuple(Num(Fraction(arg)) if isinstance(arg, int) else arg for arg in args))


_PI = Op("pi", ())


def _length(points: str) -> Measure:
    return Measure(LENGTH, points)


def _arc(points: str) -> Measure:
    return Measure(ANGLE, points[2] + centre(points[0]) + points[1])


def _radius(points: str) -> Measure:
    return Measure(RADIUS, points[0])


def _arc_length(points: str) -> Op:
    return _op("div", _op("mul", _PI, _radius(points), _arc(points)), 180)


def _perimeter(points: str) -> Op:
    return _op("add", *(_length(turned[:2]) for turned in rotations(points)))


def _sine(points: str) -> Op:
    return _op("sin", Measure(ANGLE, points[:3]))


def _signed_height(points: str) -> Op:
    return _op("mul", _length(points[:2]), _sine(points))


def _signed_area(points: str) -> Op:
    return _op("div", _op("mul", _signed_height(points), _length(points[1:3])), 2)


def _area(points: str) -> Op:
    return _op("abs", _op("add", *(_signed_area(points[0] + b + c) for b, c in pairwise(points[1:]))))


def _ratio(first: str, second: str) -> Op:
    return _op("div", _length(first), _length(second))


_FORMULAS: dict[str, tuple[int, Callable[[str], Expr]]] = {
    LENGTH: (2, _length),
    ANGLE: (3, lambda p: Measure(ANGLE, p)),
    RADIUS: (1, _radius),
    "PerimeterOfTriangle": (3, _perimeter),
    "PerimeterOfQuadrilateral": (4, _perimeter),
    "AreaOfTriangle": (3, lambda p: _op("abs", _signed_area(p))),
    "AreaOfQuadrilateral": (4, lambda p: _op("abs", _op("add", _signed_area(p), _signed_area(p[2:] + p[0])))),
    "HeightOfTriangle": (3, lambda p: _op("abs", _signed_height(p))),
    "AreaOfPolygon": (-5, _area),
    "DistanceToLine": (3, lambda p: _op("abs", _signed_height(p))),
    "CircumradiusOfTriangle": (3, lambda p: _op("div", _length(p[::2]), _op("abs", _op("mul", 2, _sine(p))))),
    "InradiusOfTriangle": (3, lambda p: _op("div", _op("mul", 2, _area(p)), _perimeter(p))),
    "HeightOfQuadrilateral": (4, lambda p: _op("abs", _signed_height(p))),
    "RatioOfSimilarTriangle": (6, lambda p: _ratio(p[1:3], p[4:6])),
    "RatioOfMirrorSimilarTriangle": (6, lambda p: _ratio(p[1:3], p[4:6])),
    "RatioOfSimilarQuadrilateral": (8, lambda p: _ratio(p[:2], p[4:6])),
    "RatioOfMirrorSimilarQuadrilateral": (8, lambda p: _ratio(p[:2], p[4] + p[7])),
    "DiameterOfCircle": (1, lambda p: _op("mul", 2, _radius(p))),
    "PerimeterOfCircle": (1, lambda p: _op("mul", 2, _PI, _radius(p))),
    "AreaOfCircle": (1, lambda p: _op("mul", _PI, _radius(p), _radius(p))),
    "MeasureOfArc": (3, _arc),
    "LengthOfArc": (3, _arc_length),
    "PerimeterOfSector": (3, lambda p: _op("add", _arc_length(p), _op("mul", 2, _radius(p)))),
    "AreaOfSector": (3, lambda p: _op("div", _op("mul", _arc_length(p), _radius(p)), 2)),
    "RatioOfSimilarArc": (6, lambda p: _op("div", _arc_length(p[3:]), _arc_length(p[:3]))),
}


@lru_cache(maxsize=16384)
def formula(measure: Measure) -> Expr | None:
    """The measure in lengths, angles and radii, or None for one that we don't know."""
    size, write = _FORMULAS.get(measure.kind, (0, _length))
    return write(measure.points) if _fits(measure.points, size) else None


def _fits(points: str, size: int) -> bool:
    """A negative size is the fewest letters, where there may be more."""
    return bool(size) and (len(points) == size if size > 0 else len(points) >= -size)


def _turn(first: str, second: str, degrees: float = 0, period: float = 360) -> list[Condition]:
    """`second` points `degrees` clockwise of `first`. A segment from a point to itself asks nothing."""
    if first[0] == first[1] or second[0] == second[1]:
        return []
    return [Turn(((1, first), (-1, second)), degrees, period)]


def _equal_angles(first: str, second: str, sense: int = 1, period: float = 360) -> Turn:
    return Turn(((1, first[1::-1]), (-1, first[1:]), (-sense, second[1::-1]), (sense, second[1:])), 0, period)


def _equal(*quantities: Expr) -> list[Condition]:
    return [Comparison(left, "=", right) for left, right in pairwise(quantities)]


def _equal_lengths(*segments: str) -> list[Condition]:
    return _equal(*map(_length, segments))


def _between(p: str) -> list[Condition]:
    if len(set(p)) < len(p):
        return [Apart(p[0] * 2)]
    return [turn for at in range(len(p) - 2) for turn in _turn(p[at : at + 2], p[at + 1 : at + 3])]


def _midpoint(p: str) -> list[Condition]:
    return [*_between(p[1] + p[0] + p[2]), *_equal_lengths(p[:2], p[0] + p[2])]


def _on_line(point: str, line: str) -> list[Condition]:
    return [] if point in line else _turn(line, line[0] + point, 0, 180)


def _across(first: str, second: str) -> list[Condition]:
    return _turn(first, second, 90, 180)


def _right_angle(p: str) -> list[Condition]:
    return _turn(p[1::-1], p[1:3], 90)


def _perpendicular(p: str) -> list[Condition]:
    return _right_angle(p[:3]) if p[1] == p[3] else _across(p[:2], p[2:])


def _parallel(p: str) -> list[Condition]:
    return [*_turn(p[:2], p[2:]), Ring(p[1] + p[0] + p[2])]


def _bisector(ray: str, angle: str) -> list[Condition]:
    a, vertex, c = tuple(angle)
    end = ray[1] if ray[0] == vertex else ray[0]
    halves = (a + vertex + end, end + vertex + c)
    return [*_on_line(vertex, ray), _equal_angles(*halves), Ring(halves[0])]


def _on_circle(p: str) -> list[Condition]:
    radii = [Comparison(_length(centre(p[0]) + point), "=", _radius(p)) for point in p[1:]]
    return [*radii, *(Ring(p[1] + p[at : at + 2]) for at in range(2, len(p) - 1))]


def _parallelogram(p: str) -> list[Condition]:
    return [Ring(p), Ring(p[:3]), *_turn(p[:2], p[3] + p[2]), *_turn(p[1:3], p[0] + p[3])]


def _rhombus(p: str) -> list[Condition]:
    return [*_parallelogram(p), *_equal_lengths(p[:2], p[1:3])]


def _trapezoid(p: str) -> list[Condition]:
    return [Ring(p), Ring(p[:3]), *_turn(p[1:3], p[0] + p[3]), Slanted(p[:2], p[2:])]


def _incentre(p: str) -> list[Condition]:
    return [Ring(p[1:]), *(c for turned in rotations(p[1:]) for c in _bisector(turned[1] + p[0], turned[:3]))]


def _circumcentre(p: str) -> list[Condition]:
    return [Ring(p[1:]), *_equal_lengths(*(p[0] + corner for corner in p[1:]))]


def _centroid(p: str) -> list[Condition]:
    parts = [p[0] + turned[:2] for turned in rotations(p[1:])]
    return [Ring(p[1:]), *map(Ring, parts), *_equal(*map(_signed_area, parts))]


def _orthocentre(p: str) -> list[Condition]:
    return [Ring(p[1:]), *(c for turned in rotations(p[1:]) for c in _across(p[0] + turned[0], turned[1:]))]


def _alike(p: str, sense: int, congruent: bool) -> list[Condition]:
    first, second = p[: len(p) // 2], p[len(p) // 2 :]
    matched = second if sense > 0 else second[0] + second[:0:-1]
    conditions: list[Condition] = [Ring(first), Ring(second)]
    for at in range(len(first) - 2):
        a, b = first[at : at + 3], matched[at : at + 3]
        conditions += [_equal_angles(a, b, sense), *_equal(_ratio(a[:2], a[1:]), _ratio(b[:2], b[1:]))]
    return conditions + (_equal_lengths(first[:2], matched[:2]) if congruent else [])


def _alike_arcs(p: str) -> list[Condition]:
    return [*_on_circle(p[:3]), *_on_circle(p[3:]), *_equal(_radius(p), _radius(p[3:]))]


def _shapes(shape: str, size: int) -> dict[str, tuple[int, Callable[[str], list[Condition]]]]:
    return {
        f"CongruentBetween{shape}": (2 * size, lambda p: _alike(p, 1, True)),
        f"MirrorCongruentBetween{shape}": (2 * size, lambda p: _alike(p, -1, True)),
        f"SimilarBetween{shape}": (2 * size, lambda p: _alike(p, 1, False)),
        f"MirrorSimilarBetween{shape}": (2 * size, lambda p: _alike(p, -1, False)),
        f"IsIncenterOf{shape}": (1 + size, _incentre),
        f"IsCircumcenterOf{shape}": (1 + size, _circumcentre),
    }


_CONDITIONS: dict[str, tuple[int, Callable[[str], list[Condition]]]] = {
    "Point": (1, lambda p: [Coincide(p + p)]),
    "Line": (2, lambda p: [Apart(p)]),
    "Angle": (3, lambda p: [Apart(p[:2]), Apart(p[1:]), Apart(p[::2])]),
    "Polygon": (-3, lambda p: [Ring(p)]),
    "Circle": (1, lambda p: [Coincide(centre(p) * 2)]),
    "Arc": (3, lambda p: [Apart(p[1:]), *_on_circle(p)]),
    "Collinear": (-3, _between),
    "Cocircular": (-1, _on_circle),
    "Distinct": (-2, lambda p: [Apart(a + b) for a, b in combinations(p, 2)]),
    "Concyclic": (4, lambda p: [Slanted(p[:2], p[1:3]), _equal_angles(p[:3], p[0] + p[3] + p[2], 1, 180)]),
    "Perpendicular": (4, lambda p: [Apart(p[:2]), Apart(p[2:]), *_across(p[:2], p[2:])]),
    "IsMidpointOfLine": (3, _midpoint),
    "ParallelBetweenLine": (4, _parallel),
    "PerpendicularBetweenLine": (4, lambda p: [Apart(p[:2]), Apart(p[2:]), *_perpendicular(p)]),
    "IsPerpendicularBisectorOfLine": (4, lambda p: [*_midpoint(p[1:]), *_right_angle(p[2] + p[1] + p[0])]),
    "IsBisectorOfAngle": (5, lambda p: _bisector(p[:2], p[2:])),
    "RightTriangle": (3, lambda p: [Ring(p), *_right_angle(p)]),
    "IsoscelesTriangle": (3, lambda p: [Ring(p), *_equal_lengths(p[:2], p[::2])]),
    "IsoscelesRightTriangle": (3, lambda p: [Ring(p), *_equal_lengths(p[:2], p[::2]), *_right_angle(p[2] + p)]),
    "EquilateralTriangle": (3, lambda p: [Ring(p), *_equal_lengths(p[:2], p[1:], p[::2])]),
    "IsMedianOfTriangle": (5, lambda p: [Ring(p[2:]), Coincide(p[0] + p[2]), *_midpoint(p[1] + p[3:])]),
    "IsAltitudeOfTriangle": (
        5,
        lambda p: [Ring(p[2:]), Coincide(p[0] + p[2]), *_on_line(p[1], p[3:]), *_turn(p[3:], p[:2], 90)],
    ),
    "IsMidsegmentOfTriangle": (5, lambda p: [Ring(p[2:]), *_midpoint(p[0] + p[2:4]), *_midpoint(p[1:3] + p[4])]),
    "IsCentroidOfTriangle": (4, _centroid),
    "IsOrthocenterOfTriangle": (4, _orthocentre),
    "Parallelogram": (4, _parallelogram),
    "Kite": (4, lambda p: [Ring(p), *_equal_lengths(p[:2], p[::3]), *_equal_lengths(p[1:3], p[2:])]),
    "Rhombus": (4, _rhombus),
    "Rectangle": (4, lambda p: [*_parallelogram(p), *_right_angle(p)]),
    "Square": (4, lambda p: [*_rhombus(p), *_right_angle(p)]),
    "Trapezoid": (4, _trapezoid),
    # Equal legs would also admit a parallelogram.
    "IsoscelesTrapezoid": (4, lambda p: [*_trapezoid(p), _equal_angles(p[:3], p[1:])]),
    "RightTrapezoid": (4, lambda p: [*_trapezoid(p), *_right_angle(p)]),
    "IsAltitudeOfQuadrilateral": (
        6,
        lambda p: [
            Ring(p[2:]),
            *_turn(p[3:5], p[2] + p[5]),
            *_on_line(p[0], p[2] + p[5]),
            *_on_line(p[1], p[3:5]),
            *_across(p[:2], p[3:5]),
        ],
    ),
    "IsMidsegmentOfQuadrilateral": (6, lambda p: [Ring(p[2:]), *_midpoint(p[0] + p[2:4]), *_midpoint(p[1] + p[4:])]),
    "IsCentreOfCircle": (2, lambda p: [Coincide(p[0] + centre(p[1]))]),
    "IsDiameterOfCircle": (3, lambda p: [*_on_circle(p[2] + p[:2]), *_between(p[0] + centre(p[2]) + p[1])]),
    "IsTangentOfCircle": (3, lambda p: [Apart(p[:2]), *_on_circle(p[2] + p[1]), *_across(p[:2], p[1] + centre(p[2]))]),
    "IsMidpointOfArc": (
        4,
        lambda p: [*_on_circle(p[1:3] + p[0] + p[3]), *_equal(_arc(p[1:3] + p[0]), _arc(p[1] + p[0] + p[3]))],
    ),
    "CongruentBetweenArc": (6, lambda p: [*_alike_arcs(p), *_equal(_arc(p[:3]), _arc(p[3:]))]),
    "SimilarBetweenArc": (6, _alike_arcs),
    **_shapes("Triangle", 3),
    **_shapes("Quadrilateral", 4),
}


@lru_cache(maxsize=16384)
def conditions(relation: Relation) -> tuple[Condition, ...] | None:
    """What holds exactly when the relation does, or None for one that we don't know."""
    size, write = _CONDITIONS.get(relation.predicate, (0, _between))
    return tuple(write(relation.points)) if _fits(relation.points, size) else None
