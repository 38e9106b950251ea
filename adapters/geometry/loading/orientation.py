"""Restates what an author wrote the wrong way round, where the construction makes the meaning plain.

FormalGeo's angles, polygons and parallels are oriented. Taken as written, a right angle that is named from the wrong
arm would contradict its own triangle.
"""

from collections.abc import Sequence

from prooftrail.adapters.geometry.figures.definitions import ANGLE
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.cdl import to_cdl
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.predicates import MEASURES, RELATIONS, Predicate
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, negated, variables_in
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, replace

_MOST_SWAPPED = 3
# The letters' new places when the polygon is reversed. Every other predicate keeps its polygon's first letter.
_REVERSALS = {
    "RightTriangle": (2, 1, 0),
    "Trapezoid": (3, 2, 1, 0),
    "IsoscelesTrapezoid": (3, 2, 1, 0),
    "RightTrapezoid": (1, 0, 3, 2),
    "HeightOfQuadrilateral": (3, 2, 1, 0),
    "IsMidsegmentOfTriangle": (1, 0, 2, 4, 3),
    "IsAltitudeOfQuadrilateral": (0, 1, 5, 4, 3, 2),
    "IsMidsegmentOfQuadrilateral": (1, 0, 5, 4, 3, 2),
}


def oriented_givens(givens: Sequence[Statement], construction: Construction) -> list[Statement]:
    restated = [oriented(given, construction) for given in givens]
    if any(_is_backwards(*pair, construction) for given in givens for pair in _equated(given)):
        # An author who names one angle from the wrong arm means no reflex angle by `Equal(MeasureOfAngle(CBA),x)`.
        for at, given in enumerate(restated):
            for side, other in _equated(given):
                if _is_reflex(side, construction) and variables_in(other):
                    restated[at] = Comparison(_reversed(side), "=", other)
    return restated


def with_parallels_placed(scene: Scene) -> Scene:
    """Where the construction doesn't say which of two parallels is on the left, the other givens may."""
    turn = scene.construction.turn
    parallels = [g for g in scene.givens if isinstance(g, Relation) and g.predicate == "ParallelBetweenLine"]
    unplaced = [g for g in parallels if turn(*g.points[:3]) is None and turn(*(g.points[2:] + g.points[0])) is None]
    for given in unplaced[:_MOST_SWAPPED] if unplaced and not scene.figure else ():
        swapped = given._replace(points=given.points[2:] + given.points[:2])
        trial = scene.changed([swapped if each == given else each for each in scene.givens])
        if trial.figure:
            trial.warnings += (f"{to_cdl(given)} is read as {to_cdl(swapped)}, to agree with the other givens",)
            return trial
    return scene


def oriented(statement: Statement, construction: Construction) -> Statement:
    if isinstance(statement, Comparison):
        left, right = (oriented_expression(side, construction) for side in (statement.left, statement.right))
        if statement.sign == "=":
            left = _reversed(left) if _is_backwards(left, right, construction) else left
            right = _reversed(right) if _is_backwards(right, left, construction) else right
        return Comparison(left, statement.sign, right)
    if statement.denied:
        return negated(oriented(statement.denied, construction))
    name, points = statement
    if name == "PerpendicularBetweenLine":
        return _perpendicular(points[:2], points[2:], construction)
    if name == "ParallelBetweenLine":
        a, b, c, d = tuple(points)
        first, second = construction.turn(a, b, c), construction.turn(c, d, a)
        # Where the construction shows the way of one line only, the other still runs with it.
        first, second = first or -(second or 0), second or -(first or 0)
        return Relation(name, (b + a if first == 1 else a + b) + (d + c if second == -1 else c + d))
    if name == "IsPerpendicularBisectorOfLine" and construction.turn(points[2], points[1], points[0]) == -1:
        return Relation(name, points[:2] + points[:1:-1])
    if name == "IsBisectorOfAngle":
        ray = points[1::-1] if points[1] == points[3] else points[:2]
        a, vertex, c = tuple(points[2:])
        backwards = construction.turn(a, vertex, ray[1]) == construction.turn(ray[1], vertex, c) == -1
        return Relation(name, ray + (c + vertex + a if backwards else a + vertex + c))
    return Relation(*_counter_clockwise(name, points, RELATIONS[name], construction))


def oriented_expression(expr: Expr, construction: Construction) -> Expr:
    def turned(measure: Measure) -> Measure:
        return Measure(*_counter_clockwise(*measure, MEASURES[measure.kind], construction))

    return replace(expr, lambda leaf: turned(leaf) if isinstance(leaf, Measure) else leaf)


def _equated(statement: Statement) -> list[tuple[Expr, Expr]]:
    if isinstance(statement, Comparison) and statement.sign == "=":
        return [(statement.left, statement.right), (statement.right, statement.left)]
    return []


def _is_reflex(side: Expr, construction: Construction) -> bool:
    return isinstance(side, Measure) and side.kind == ANGLE and construction.turn(*side.points) == -1


def _is_backwards(side: Expr, other: Expr, construction: Construction) -> bool:
    """An angle that is given as less than 180° isn't the reflex one."""
    return _is_reflex(side, construction) and isinstance(other, Num) and other.value < 180


def _reversed(angle: Expr) -> Expr:
    return angle._replace(points=angle.points[::-1]) if isinstance(angle, Measure) else angle


def _perpendicular(first: str, second: str, construction: Construction) -> Relation:
    shared = [point for point in first if point in second]
    if len(shared) == 1:
        vertex = shared[0]
        a, c = first.replace(vertex, ""), second.replace(vertex, "")
        turn = construction.turn(a, vertex, c)
        if turn == -1:
            return Relation("PerpendicularBetweenLine", c + vertex + a + vertex)
        if turn == 1 or first[1] == second[1]:
            return Relation("PerpendicularBetweenLine", a + vertex + c + vertex)
    return Relation("Perpendicular", first + second)


def _counter_clockwise(name: str, points: str, predicate: Predicate, construction: Construction) -> tuple[str, str]:
    drawn = construction.facts["Polygon"]
    sizes = [len(need.points) for need in predicate.needs_of(points) if need.predicate == "Polygon"]
    if not sizes:
        return name, points
    size = sizes[0]

    def turned(polygon: str) -> str:
        return polygon[0] + polygon[:0:-1] if polygon not in drawn and polygon[::-1] in drawn else polygon

    head, last = points[:-size], points[-size:]
    if len(sizes) == 1:
        if name in _REVERSALS and turned(last) != last:
            return name, "".join(points[at] for at in _REVERSALS[name])
        return name, head + turned(last)
    if (turned(head) == head) != (turned(last) == last):
        mirror = name.replace("Similar", "MirrorSimilar").replace("Congruent", "MirrorCongruent")
        name = name.replace("Mirror", "") if "Mirror" in name else mirror
    return name, turned(head) + turned(last)
