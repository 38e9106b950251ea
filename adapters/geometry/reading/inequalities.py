"""What it means to deny a relation, and the descriptions that are inequalities."""

from itertools import combinations, product
from math import prod

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, negated
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure, turns
from prooftrail.adapters.geometry.reading.relations import Readings
from prooftrail.adapters.maths.expressions import Comparison, Measure, Sign, whole

_MOST_READINGS = 16


def denial(readings: Readings, names: FigureNames) -> Readings:
    """Every reading fails, and a reading fails when any one of its statements does."""
    readings = [reading for reading in readings if all(_could_be_meant(each, names) for each in reading)] or readings
    if prod(map(len, readings)) > _MOST_READINGS:
        raise NotInFigure("it can be read in too many ways")
    if any(isinstance(each, Comparison) and each.left == each.right for reading in readings for each in reading):
        raise NotInFigure("it denies something of the drawing, which can't be checked")
    return [tuple(dict.fromkeys(map(negated, failing))) for failing in product(*readings)]


def _could_be_meant(statement: Statement, names: FigureNames) -> bool:
    """Two lines that are drawn side by side can be parallel in only one direction, with only one on the left."""
    if not isinstance(statement, Relation) or statement.predicate != "ParallelBetweenLine":
        return True
    sketch, figures = names.construction.sketch, names.scene.figures()
    drawn = Figure.from_sketch(sketch) if sketch else names.scene.figure
    strip = Relation("Polygon", statement.points[1::-1] + statement.points[2:])
    return bool(drawn and drawn.holds(strip)) or any(figure.holds(statement) for figure in figures)


def against_a_right_angle(names: FigureNames, angle: str, sign: Sign) -> Readings:
    return [(Comparison(names.angle(angle), sign, whole(90)),)]


def acute_triangle(names: FigureNames, vertices: str) -> Readings:
    return [tuple(Comparison(names.angle(corner), "<", whole(90)) for corner in turns(names.polygon(vertices)))]


def obtuse_triangle(names: FigureNames, vertices: str, at: str | None = None) -> Readings:
    corners = [corner for corner in turns(names.polygon(vertices)) if at in (None, corner[1])]
    if not corners:
        raise NotInFigure(f"{vertices} has no vertex {at}")
    return [reading for corner in corners for reading in against_a_right_angle(names, corner, ">")]


def scalene(names: FigureNames, vertices: str) -> Readings:
    sides = [names.length(turn[:2]) for turn in turns(names.polygon(vertices))]
    return [tuple(Comparison(one, "≠", other) for one, other in combinations(sides, 2))]


def extreme_side(names: FigureNames, side: str, sign: Sign, vertices: str | None) -> Readings:
    sides = [turn[:2] for turn in turns(vertices or _triangle_with(names, side))]
    return _beyond(names, names.length(side), sign, [*map(names.length, sides)])


def extreme_angle(names: FigureNames, angle: str, sign: Sign, vertices: str | None) -> Readings:
    corners = turns(vertices or _triangle_with(names, angle if len(angle) == 3 else names.angle(angle).points))
    own = next((turn[:3] for turn in corners if turn[1] == angle), angle)
    return _beyond(names, names.angle(own), sign, [names.angle(turn[:3]) for turn in corners])


def _beyond(names: FigureNames, one: Measure, sign: Sign, among: list[Measure]) -> Readings:
    canonical = names.construction.canonical
    others = [each for each in among if canonical(each) != canonical(one)]
    if len(others) == len(among):
        raise NotInFigure(f"{one.points} is not one of those that it is compared with")
    return [tuple(Comparison(one, sign, other) for other in others)]


def _triangle_with(names: FigureNames, points: str) -> str:
    """The only one, or else the last that was named."""
    drawn = {frozenset(name): name for name in names.triangles() if set(points) <= set(name)}
    if len(drawn) == 1:
        return next(iter(drawn.values()))
    names.doubt = "it doesn't say which triangle"
    if recent := [name for name in names.focus if frozenset(name) in drawn]:
        return recent[-1]
    raise NotInFigure(names.doubt)


def against_a_circle(names: FigureNames, point: str, sign: Sign, circle: str) -> Readings:
    circle = names.circle(circle or None)
    if (centre := names.scene.centre(circle)) is None:
        raise NotInFigure(f"the centre of circle {circle} has no name")
    distance = whole(0) if point == centre else names.length(centre + point)
    return [(Comparison(distance, sign, Measure("RadiusOfCircle", circle)),)]
