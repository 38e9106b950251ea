"""What each relation of school geometry means in FormalGeo's oriented vocabulary.

A function gives the readings of one claim. Where the relation doesn't fit the figure, it still gives one: that the
claim is false is for the checker to find.
"""

from functools import reduce
from itertools import combinations, product
from typing import TypeAlias

from prooftrail.adapters.geometry.problem.propositions import Relation, Statement
from prooftrail.adapters.geometry.reading.figure_names import SHAPES, FigureNames, NotInFigure, turns
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Op, whole

Readings: TypeAlias = list[tuple[Statement, ...]]

# How many turns of the polygon's name say something different.
_VARIANTS = {"IsoscelesTriangle": 3, "RightTriangle": 3, "IsoscelesRightTriangle": 3, "RightTrapezoid": 4}
_VARIANTS |= {"Kite": 2, "Trapezoid": 2, "IsoscelesTrapezoid": 2}


def any_of(predicate: str, *points: str) -> Readings:
    return [(Relation(predicate, each),) for each in dict.fromkeys(points)]


def equal(left: Expr, right: Expr) -> Readings:
    return [(Comparison(left, "=", right),)]


def all_of(first: Readings, second: Readings) -> Readings:
    return [one + other for one in first for other in second]


def kind_of(names: FigureNames, predicate: str, vertices: str) -> Readings:
    return any_of(predicate, *turns(names.polygon(vertices))[: _VARIANTS.get(predicate, 1)])


def kind_at(names: FigureNames, predicate: str, vertices: str, place: slice, points: str) -> Readings:
    """The variant that has `points` at `place` in its name."""
    found = [turn for turn in turns(names.polygon(vertices)) if set(turn[place]) == set(points)]
    if not found:
        raise NotInFigure(f"{vertices} has no such vertex or side as {points}")
    return any_of(predicate, found[0])


def angles_total(names: FigureNames, total: int, *angles: str) -> Readings:
    sums = (Op("add", measures) if measures[1:] else measures[0] for measures in product(*map(names.angles, angles)))
    return [reading for each in sums for reading in equal(each, whole(total))]


def parallel(names: FigureNames, one: str, other: str) -> Readings:
    one, other = names.points(one), names.points(other)
    return any_of("ParallelBetweenLine", one + other, other + one, one + other[::-1], other[::-1] + one)


def perpendicular(names: FigureNames, one: str, other: str) -> Readings:
    if foot := names.crossing(one, other):
        return angles_total(names, 90, one.replace(foot, "")[0] + foot + other.replace(foot, "")[0])
    return any_of("Perpendicular", one + other)


def on_line(names: FigureNames, point: str, ends: str) -> Readings:
    return collinear(names, ends[0] + point + ends[1])


def collinear(names: FigureNames, points: str) -> Readings:
    if len(names.points(points)) < 3:
        raise NotInFigure("any two points lie on a line")
    if len(points) > 3:
        if len(points) > 5 and not set(points) <= set(names.run(points[:2])):
            raise NotInFigure(f"too many points that the figure doesn't put on a line: {points}")
        return all_of(collinear(names, points[:3]), collinear(names, points[:2] + points[3:]))
    orders = turns(points)
    return any_of("Collinear", *([order for order in orders if names.between(*order)] or orders))


def meet(names: FigureNames, one: str, other: str, point: str) -> Readings:
    readings: Readings = [()]
    for line in (one, other):
        if point not in line:
            readings = all_of(readings, on_line(names, point, line))
    return any_of("Point", names.points(point)) if readings == [()] else readings


def concurrent(names: FigureNames, *lines: str) -> Readings:
    """Each line passes through the point where two of them meet."""
    point = next(filter(None, (names.crossing(*pair) for pair in combinations(lines, 2))), None)
    if point is None or len(lines) < 3:
        raise NotInFigure("name the point where two of the lines meet" if lines[2:] else "it takes three lines")
    through = [on_line(names, point, line) for line in lines if point not in line]
    return reduce(all_of, through) if through else any_of("Point", point)


def midpoint(names: FigureNames, point: str, ends: str) -> Readings:
    names.points(point + ends)
    return any_of("IsMidpointOfLine", point + ends)


def midpoint_of_its_segment(names: FigureNames, point: str) -> Readings:
    """ "D is the midpoint", of a segment that goes without saying."""
    triples = (each for each in names.construction.facts["Collinear"] if len(each) == 3 and each[1] == point)
    segments = sorted({min(each[::2], each[::-2]) for each in triples})
    doubt = f"it doesn't say which segment {point} is the midpoint of"
    if not segments:
        raise NotInFigure(doubt)
    if segments[1:]:
        names.doubt = doubt
    return any_of("IsMidpointOfLine", *(point + ends for ends in segments))


def bisects_segment(names: FigureNames, line: str, ends: str) -> Readings:
    point = names.crossing(line, ends)
    if point is None:
        raise NotInFigure(f"{line} and {ends} don't meet at a named point")
    return midpoint(names, point, ends)


def bisects_angle(names: FigureNames, line: str, angle: Measure) -> Readings:
    vertex = angle.points[1]
    if vertex in names.points(line):
        return any_of("IsBisectorOfAngle", vertex + line.replace(vertex, "") + angle.points)
    rays = any_of("IsBisectorOfAngle", *(vertex + end + angle.points for end in line))
    return rays if vertex in names.run(line) else all_of(on_line(names, vertex, line), rays)


def perpendicular_bisector(names: FigureNames, line: str, ends: str) -> Readings:
    foot = names.crossing(line, ends)
    if foot is None or foot in ends:
        # The bisector is the set of points as far from one end as from the other.
        first, second = (equal(*(_distance(names, point, end) for end in ends)) for point in line)
        return all_of(first, second)
    tip = line.replace(foot, "")[0]
    as_written = names.angle(ends[0] + foot + tip).points[0] in names.run(ends)
    return any_of("IsPerpendicularBisectorOfLine", tip + foot + (ends if as_written else ends[::-1]))


def _distance(names: FigureNames, one: str, other: str) -> Expr:
    return whole(0) if one == other else names.length(one + other)


def _polygons(names: FigureNames, vertices: str | None, size: int) -> list[str]:
    return turns(names.polygon(vertices)) if vertices else names.polygons(size)


def cevian(names: FigureNames, predicate: str, line: str, triangle: str | None, base: str | None = None) -> Readings:
    """A median or an altitude. Where the triangle isn't named, any that the line could belong to will do."""
    ways = [
        (way, name)
        for way in (names.points(line), line[::-1])
        for name in _polygons(names, triangle, 3)
        if way[0] == name[0] and (base is None or set(base) == set(name[1:]))
    ]
    fitting = [(way, name) for way, name in ways if way[1] in names.run(name[1:])]
    if predicate == "IsMedianOfTriangle":
        fitting = [(way, name) for way, name in fitting if names.between(name[1], way[1], name[2])]
    elif not triangle:
        fitting = [(way, name) for way, name in fitting if way[1] not in name] or fitting
    if not fitting and not (ways and (triangle or base)):
        raise NotInFigure(f"{line} doesn't run from a vertex of {triangle or 'a triangle'} to the opposite side")
    return any_of(predicate, *(way + name for way, name in fitting or ways))


def altitude_of_quadrilateral(names: FigureNames, line: str, vertices: str) -> Readings:
    ways = [(way, name) for way in (names.points(line), line[::-1]) for name in turns(names.polygon(vertices))]
    fitting = [(w, n) for w, n in ways if w[0] in names.run(n[0] + n[3]) and w[1] in names.run(n[1:3])]
    return any_of("IsAltitudeOfQuadrilateral", *(way + name for way, name in fitting or ways))


def midsegment(names: FigureNames, line: str, vertices: str | None) -> Readings:
    size = len(vertices or "ABC")
    ways = [(way, name) for way in (names.points(line), line[::-1]) for name in _polygons(names, vertices, size)]
    fitting = [
        (way, name)
        for way, name in ways
        if names.between(name[0], way[0], name[1]) and names.between(name[2], way[1], name[3 % size])
    ]
    if not fitting and not vertices:
        raise NotInFigure(f"{line} doesn't join two sides of a triangle")
    return any_of(f"IsMidsegmentOf{SHAPES[size]}", *(way + name for way, name in fitting or ways))


def centre_of_polygon(names: FigureNames, point: str, word: str, vertices: str) -> Readings:
    if len(vertices) == 4 and word not in ("circumcentre", "incentre"):
        raise NotInFigure(f"only a triangle has a {word} here")
    predicate = f"Is{word.replace('centre', 'center').capitalize()}Of{SHAPES[len(vertices)]}"
    return any_of(predicate, names.points(point) + names.polygon(vertices))


def diameter(names: FigureNames, ends: str, circle: str | None) -> Readings:
    return any_of("IsDiameterOfCircle", ends + names.circle(circle, names.points(ends)))


def radius(names: FigureNames, ends: str, circle: str | None) -> Readings:
    circles = [names.circle(circle)] if circle or not names.construction.circles else sorted(names.construction.circles)
    fitting = [each for each in circles if (names.scene.centre(each) or "?") in ends]
    readings: Readings = []
    for each in fitting or circles:
        length = equal(names.length(ends), Measure("RadiusOfCircle", each))
        readings += length if fitting else all_of(any_of("IsCentreOfCircle", *(end + each for end in ends)), length)
    return readings


def on_circle(names: FigureNames, point: str, circle: str | None) -> Readings:
    circle = names.circle(circle, names.points(point))
    centre = names.scene.centre(circle)
    if point in names.construction.circles[circle] or centre in (None, point):
        return any_of("Cocircular", circle + point)
    return equal(names.length(f"{centre}{point}"), Measure("RadiusOfCircle", circle))


def tangent(names: FigureNames, line: str, circle: str | None, point: str | None) -> Readings:
    circles = [names.circle(circle)] if circle or not names.construction.circles else sorted(names.construction.circles)
    run = names.run(line)
    touching = [(at, each) for each in circles for at in point or run if at in names.construction.circles[each]]
    if not touching and point:
        touching = [(names.points(point), each) for each in circles]
    if not touching:
        raise NotInFigure(f"{line} doesn't meet the circle at a named point")
    readings = any_of("IsTangentOfCircle", *(line.replace(at, "")[0] + at + each for at, each in touching))
    return all_of(on_line(names, point, line), readings) if point and point not in run else readings


def concyclic(names: FigureNames, points: str) -> Readings:
    if len(names.points(points)) < 4:
        raise NotInFigure("it takes four points to be concyclic")
    return [tuple(Relation("Concyclic", points[:3] + point) for point in points[3:])]
