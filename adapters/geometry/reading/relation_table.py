"""What each description in the grammar of geometry means, by the sorts of the things that it is said of."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import pairwise, permutations

from prooftrail.adapters.geometry.reading import descriptions, inequalities
from prooftrail.adapters.geometry.reading import relations as r
from prooftrail.adapters.geometry.reading.figure_names import SHAPES, FigureNames, NotInFigure, turns
from prooftrail.adapters.geometry.reading.relations import Readings
from prooftrail.adapters.maths.expressions import Measure, Op, whole

_FIRST, _SECOND, _BASE, _ENDS = slice(1), slice(1, 2), slice(1, 3), slice(0, 3, 2)


def _all(readings: Sequence[Readings]) -> Readings:
    return reduce(r.all_of, readings)


def _trapezoid(names: FigureNames, vertices: str, kind: str, base: str, other: str) -> Readings:
    if set(base + other) != set(vertices) or "Trapezoid" not in kind:
        raise NotInFigure(f"{base} and {other} are not the bases of {vertices}")
    return r.kind_at(names, kind, vertices, _BASE, other)


def _only(kind: str, wanted: str) -> str:
    if kind != wanted:
        raise NotInFigure(f"that is said of a {wanted.lower()} alone")
    return kind


def _alike(names: FigureNames, one: str, sign: str, other: str) -> Readings:
    return r.any_of(*names.pair("{}CongruentBetween" if sign == "≅" else "{}SimilarBetween", one, other))


def _alike_somehow(names: FigureNames, one: str, other: str, sign: str) -> Readings:
    """ "Are congruent" needn't list the vertices in matching order, as "≅" must."""
    return [each for order in turns(other) + turns(other[::-1]) for each in _alike(names, one, sign, order)]


def _perpendicular(names: FigureNames, one: str, other: str, at: str | None) -> Readings:
    readings = r.perpendicular(names, one, other)
    return (
        readings
        if at in (None, names.crossing(one, other))
        else r.all_of(readings, r.meet(names, one, other, at or ""))
    )


def _bisects(names: FigureNames, line: str, angle: str) -> Readings:
    """In "AD bisects ∠A", the angle is between the other two rays from A."""
    corners = [name[-1] + name[:2] for name in names.polygons() if name[0] == angle]
    corners = [corner for corner in corners if not set(corner[::2]) & set(names.run(line))]
    if len({names.construction.canonical(Measure("MeasureOfAngle", corner)) for corner in corners}) == 1:
        return r.bisects_angle(names, line, Measure("MeasureOfAngle", corners[0]))
    return r.bisects_angle(names, line, names.angle(angle))


def _bisects_a_corner(names: FigureNames, line: str) -> Readings:
    """ "BO is an angle bisector", of an angle that goes without saying."""
    names.doubt = f"it doesn't say which angle {line} bisects"
    corners = {name[0] for name in names.polygons() if name[0] in line and not set(name[1:]) & set(names.run(line))}
    if len(corners) != 1:
        raise NotInFigure(names.doubt)
    return _bisects(names, line, corners.pop())


def _mutually(names: FigureNames, one: str, other: str) -> Readings:
    return r.all_of(r.bisects_segment(names, one, other), r.bisects_segment(names, other, one))


def _same(names: FigureNames, line: str) -> Readings:
    return r.equal(names.length(line), names.length(line))


def _part_of(polygon: str | None, points: str) -> str:
    """What is common to some polygons is a part of each."""
    if polygon and not set(points) <= set(polygon):
        raise NotInFigure(f"{points} is no part of {polygon}")
    return points


def _common_angle(names: FigureNames, angle: str, polygon: str | None) -> Readings:
    _part_of(polygon, names.angle(angle).points[1])
    return r.equal(names.angle(angle), names.angle(angle))


def _is_drawn(names: FigureNames, line: str) -> Readings:
    if not names.has("Line", names.points(line)):
        raise NotInFigure(f"the figure has no line {line}")
    return _same(names, line)


def _diagonal(names: FigureNames, line: str, vertices: str | None) -> Readings:
    if not any(each[::2] == line for each in (turns(names.polygon(vertices)) if vertices else names.polygons(4))):
        raise NotInFigure(f"{line} doesn't join opposite corners of {vertices or 'a quadrilateral'}")
    return _same(names, line)


def _hypotenuse(names: FigureNames, side: str, triangle: str | None) -> Readings:
    triangles = [triangle] if triangle else [name for name in names.triangles() if set(side) <= set(name)]
    if len(names.triangles()) > 1 and not triangle:
        names.doubt = "it doesn't say which triangle"
    if not triangles:
        raise NotInFigure(f"{side} is a side of no triangle")
    return [reading for name in triangles for reading in r.kind_at(names, "RightTriangle", name, _ENDS, side)]


def _special(names: FigureNames, vertices: str, triple: str, side: str | None) -> Readings:
    """A 30-60-90 triangle has those angles, and a 3-4-5 triangle has its sides in that ratio."""
    sizes, readings = [whole(int(size)) for size in triple.split("-")], Readings()
    for order in permutations(names.polygon(vertices)):
        corners = turns("".join(order))
        if sizes[-1] == whole(90):
            readings += _all([r.equal(names.angle(corner), size) for corner, size in zip(corners, sizes, strict=True)])
        else:
            scaled = [Op("div", (names.length(corner[:2]), size)) for corner, size in zip(corners, sizes, strict=True)]
            readings += _all([r.equal(*pair) for pair in pairwise(scaled)])
    return r.all_of(readings, _hypotenuse(names, side, vertices)) if side else readings


def _regular(names: FigureNames, vertices: str) -> Readings:
    if len(vertices) in SHAPES:
        return r.kind_of(names, "Square" if vertices[3:] else "EquilateralTriangle", vertices)
    corners = turns(names.polygon(vertices))
    sides = [r.equal(names.length(one[:2]), names.length(other[:2])) for one, other in pairwise(corners)]
    angles = [r.equal(*(Measure("MeasureOfAngle", each[:3]) for each in pair)) for pair in pairwise(corners)]
    return _all([*sides, *angles])


def _cevian(predicate: str) -> Callable[..., Readings]:
    def meaning(names: FigureNames, line: str, triangle: str | None, apex: str | None, base: str | None) -> Readings:
        if apex and apex not in line:
            raise NotInFigure(f"{line} doesn't start from {apex}")
        if predicate == "IsAltitudeOfTriangle" and base and not triangle and not names.has("Line", base):
            return r.perpendicular(names, line, base)
        return r.cevian(names, predicate, line, triangle, base)

    return meaning


def _shared(names: FigureNames, one: str, other: str, part: str) -> Readings:
    corner = names.angle(part).points if len(part) != 2 else None
    if not all((corner[1] in each if corner else set(part) <= set(each)) for each in (one, other)):
        raise NotInFigure(f"{one} and {other} don't share {part}")
    if not corner:
        return _same(names, part)
    first, second = (next(turn[:3] for turn in turns(each) if turn[1] == corner[1]) for each in (one, other))
    return _all([r.equal(names.angle(first), names.angle(second))])


def _same_size(names: FigureNames, one: str, other: str, word: str) -> Readings:
    if len(one) not in SHAPES or len(other) not in SHAPES:
        raise NotInFigure(f"{one} and {other} can't be compared")
    if word == "height":
        return descriptions.same_height(names, one, other)
    return r.equal(
        *(Measure(f"{word.capitalize()}Of{SHAPES[len(each)]}", names.polygon(each)) for each in (one, other))
    )


def _same_from(names: FigureNames, one: str, other: str, word: str, apex: str) -> Readings:
    if word != "height" or apex not in one or not set(other) - {apex} <= set(names.run(one.replace(apex, "")[:2])):
        raise NotInFigure(f"the figure doesn't show a height from {apex} that {one} and {other} share")
    return _same_size(names, one, other, word)


def _splits(names: FigureNames, line: str, vertices: str, words: str, *named: str | None) -> Readings:
    """ "AD divides △ABC into two congruent right triangles"."""
    within = {point for turn in turns(names.polygon(vertices)) for point in names.run(turn[:2])}
    halves = [name for name in names.triangles() if set(line) <= set(name) <= within and set(name) != set(vertices)]
    count, *said = words.split() if words[0].isdigit() else ("2", *words.split())
    if count != "2" or len(halves) != 2 or any(each and set(each) not in map(set, halves) for each in named):
        raise NotInFigure(f"the figure doesn't show {line} dividing {vertices} in that way")
    descriptions.made_of(names, vertices, *halves)
    kinds = [f"{word.capitalize()}Triangle" for word in said if word in ("right", "isosceles", "equilateral")]
    claims = [r.kind_of(names, kind, half) for kind in kinds for half in halves]
    claims += [_alike_somehow(names, halves[0], halves[1], word) for word in said if word in "≅∼"]
    # Only the readings that hold are kept, since each claim multiplies them.
    figure = names.scene.figure
    kept = [[each for each in claim if figure and all(map(figure.holds, each))][:1] or claim[:1] for claim in claims]
    return _all(kept) if kept else []


def _on_circle(names: FigureNames, points: str, circle: str) -> Readings:
    return _all([r.on_circle(names, point, names.circle(circle or None, points)) for point in points])


def _distance(names: FigureNames, point: str, *others: str) -> Readings:
    return r.equal(*(names.length(point + other) for other in others))


# After each word, the sorts of its subject and its objects. "?" may be missing, "-" must be, and "." is a word.
# A sign stands for itself.
MEANINGS: list[tuple[str, str, Callable[..., Readings]]] = [
    ("alike_to", "line ∥ line -", r.parallel),
    ("alike_to", "line ⊥ line point?", _perpendicular),
    ("alike_to", "line ≅ line -", lambda n, one, other: r.equal(n.length(one), n.length(other))),
    ("alike_to", "polygon ≅ polygon -", lambda n, one, other: _alike(n, one, "≅", other)),
    ("alike_to", "polygon ∼ polygon -", lambda n, one, other: _alike(n, one, "∼", other)),
    ("alike_to", "angle ≅ angle -", lambda n, one, other: r.equal(n.angle(one), n.angle(other))),
    ("alike_to", "arc ≅ arc -", lambda _, one, other: r.any_of("CongruentBetweenArc", one + other)),
    ("alike_to", "arc ∼ arc -", lambda _, one, other: r.any_of("SimilarBetweenArc", one + other)),
    ("alike", "polygon polygon ≅", lambda n, one, other: _alike_somehow(n, one, other, "≅")),
    ("alike", "polygon polygon ∼", lambda n, one, other: _alike_somehow(n, one, other, "∼")),
    ("equal", "line line", lambda n, one, other: r.equal(n.length(one), n.length(other))),
    ("equal", "angle angle", lambda n, one, other: r.equal(n.angle(one), n.angle(other))),
    ("equal", "arc arc", lambda _, one, other: r.any_of("CongruentBetweenArc", one + other)),
    ("equal_and", "line ∥ line", lambda n, a, b: r.all_of(r.equal(n.length(a), n.length(b)), r.parallel(n, a, b))),
    ("common", "line polygon?", lambda n, line, shape: _same(n, _part_of(shape, line))),
    ("common", "angle polygon?", _common_angle),
    ("share", "polygon polygon line", _shared),
    ("share", "polygon polygon angle", _shared),
    ("same_size", "polygon polygon .", _same_size),
    ("same_size", "polygon polygon . point", _same_from),
    ("across", "angle angle .", descriptions.across),
    ("made_of", "polygon - polygon polygon polygon? polygon? polygon? polygon?", descriptions.made_of),
    ("made_of", "polygon . polygon polygon polygon? polygon? polygon? polygon?", descriptions.made_of_so_many),
    ("splits", "line polygon . polygon? polygon?", _splits),
    ("matches", "line line", descriptions.matching),
    # Triangles
    ("isosceles", "triangle -", lambda n, t: r.kind_of(n, "IsoscelesTriangle", t)),
    ("isosceles", "triangle line", lambda n, t, base: r.kind_at(n, "IsoscelesTriangle", t, _BASE, base)),
    ("isosceles", "triangle angle", lambda n, t, apex: r.kind_at(n, "IsoscelesTriangle", t, _FIRST, apex)),
    ("isosceles", "quad -", lambda n, q: r.kind_of(n, "IsoscelesTrapezoid", q)),
    ("equilateral", "triangle", lambda n, t: r.kind_of(n, "EquilateralTriangle", t)),
    ("right", "triangle -", lambda n, t: r.kind_of(n, "RightTriangle", t)),
    ("right", "triangle line", lambda n, t, side: r.kind_at(n, "RightTriangle", t, _ENDS, side)),
    ("right", "triangle angle", lambda n, t, at: r.kind_at(n, "RightTriangle", t, _SECOND, at[len(at) // 2])),
    ("right", "angle -", lambda n, angle: r.angles_total(n, 90, angle)),
    ("right_isosceles", "triangle -", lambda n, t: r.kind_of(n, "IsoscelesRightTriangle", t)),
    ("right_isosceles", "triangle angle", lambda n, t, at: r.kind_at(n, "IsoscelesRightTriangle", t, _FIRST, at)),
    ("special", "triangle . line?", _special),
    ("facing", "line . angle?", descriptions.facing),
    ("hypotenuse", "line triangle?", _hypotenuse),
    ("median", "line triangle? point? line?", _cevian("IsMedianOfTriangle")),
    ("median", "line quad - -", r.midsegment),
    ("altitude", "line triangle? point? line?", _cevian("IsAltitudeOfTriangle")),
    ("altitude", "line quad - -", r.altitude_of_quadrilateral),
    ("midsegment", "line polygon?", r.midsegment),
    ("centre_of", "point . polygon", r.centre_of_polygon),
    # Quadrilaterals
    ("shape", "quad .", lambda n, q, kind: r.kind_of(n, kind, q)),
    ("trapezoid", "quad . line line", _trapezoid),
    (
        "right_trapezoid",
        "quad . point point",
        lambda n, q, kind, one, other: r.kind_at(n, _only(kind, "RightTrapezoid"), q, slice(2), one + other),
    ),
    ("kite", "quad . line", lambda n, q, kind, axis: r.kind_at(n, _only(kind, "Kite"), q, _ENDS, axis)),
    ("cyclic", "polygon", r.concyclic),
    ("regular", "polygon", _regular),
    ("centre", "point polygon", lambda n, point, p: _all([_distance(n, point, *ends) for ends in pairwise(p)])),
    ("diagonal", "line quad?", _diagonal),
    # Points and lines
    ("drawn", "line", _is_drawn),
    ("drawn", "polygon", descriptions.polygon),
    ("midpoint", "point line", r.midpoint),
    ("midpoint", "point arc", lambda n, point, arc: r.any_of("IsMidpointOfArc", n.points(point) + arc)),
    ("midpoint", "point -", r.midpoint_of_its_segment),
    ("lies_on", "point line", r.on_line),
    ("beyond", "point line", lambda n, point, line: r.collinear(n, line + point)),
    ("inscribed", "polygon inscribed circle", _on_circle),
    ("lies_on", "point circle", _on_circle),
    ("passes_through", "line point", lambda n, line, point: r.on_line(n, point, line)),
    ("passes_through", "circle point", lambda n, circle, point: _on_circle(n, point, circle)),
    ("between", "point point point", lambda n, point, one, other: r.any_of("Collinear", n.points(one + point + other))),
    ("collinear", "run", r.collinear),
    ("concurrent", "line line line line?", lambda n, *lines: r.concurrent(n, *filter(None, lines))),
    ("straight_line", "run", r.collinear),
    ("straight_line", "angle", lambda n, angle: r.angles_total(n, 180, angle)),
    ("straight", "angle", lambda n, angle: r.angles_total(n, 180, angle)),
    ("bisects", "line line", r.bisects_segment),
    ("bisects", "line angle", _bisects),
    ("bisects", "line -", _bisects_a_corner),
    ("extended", "line point", lambda n, line, point: r.collinear(n, line + point)),
    ("bisects", "point line", r.midpoint),
    ("bisects", "point arc", lambda n, point, arc: r.any_of("IsMidpointOfArc", n.points(point) + arc)),
    ("bisected_by", "line line", lambda n, ends, line: r.bisects_segment(n, line, ends)),
    ("bisected_by", "angle line", lambda n, angle, line: _bisects(n, line, angle)),
    ("bisected_at", "line point", lambda n, ends, at: r.midpoint(n, at, ends)),
    ("bisects_at", "line line point", lambda n, a, b, at: r.all_of(r.meet(n, a, b, at), r.midpoint(n, at, b))),
    (
        "bisect_each_other",
        "line line -",
        _mutually,
    ),
    ("bisect_each_other", "line line point", lambda n, a, b, at: r.all_of(r.midpoint(n, at, a), r.midpoint(n, at, b))),
    ("bisect_each_other", "line line ⊥", lambda n, a, b: r.all_of(_mutually(n, a, b), r.perpendicular(n, a, b))),
    ("mediator", "line line", r.perpendicular_bisector),
    ("on_mediator", "point line", lambda n, point, ends: _distance(n, point, *ends)),
    ("equidistant", "point point point", _distance),
    ("meet", "line line point", r.meet),
    ("meets", "line line point", r.meet),
    ("intersection", "point line line", lambda n, point, one, other: r.meet(n, one, other, point)),
    (
        "foot",
        "point point line",
        lambda n, foot, top, base: (
            r.all_of(r.perpendicular(n, top + foot, base), r.meet(n, top + foot, base, foot))
            if foot not in n.run(base)
            else r.perpendicular(n, top + foot, base)
        ),
    ),
    # Angles
    ("square_corner", "angle", lambda n, angle: r.angles_total(n, 90, angle)),
    ("acute", "angle", lambda n, angle: inequalities.against_a_right_angle(n, angle, "<")),
    ("obtuse", "angle -", lambda n, angle: inequalities.against_a_right_angle(n, angle, ">")),
    ("total", "angle angle .", lambda n, one, other, total: r.angles_total(n, int(total), one, other)),
    ("total_with", "angle . angle", lambda n, one, total, other: r.angles_total(n, int(total), one, other)),
    ("collinear", "angle angle angle?", lambda n, *angles: r.angles_total(n, 180, *filter(None, angles))),
    ("form_a_line", "angle angle", lambda n, *angles: r.angles_total(n, 180, *angles)),
    ("form_a_corner", "angle angle", lambda n, *angles: r.angles_total(n, 90, *angles)),
    ("form_a_corner", "line line", r.perpendicular),
    ("exterior", "angle polygon?", descriptions.exterior),
    ("inscribed", "angle inscribed circle", lambda n, angle, _: descriptions.seated(n, angle, "inscribed")),
    (
        "inscribed",
        "angle inscribed arc",
        lambda n, angle, arc: descriptions.subtends(n, arc[1:], angle, "circumference"),
    ),
    ("subtends", "angle arc", lambda n, angle, arc: descriptions.subtends(n, arc[1:], angle)),
    ("subtends", "angle line", lambda n, angle, ends: descriptions.subtends(n, ends, angle)),
    ("subtends", "arc angle", lambda n, arc, angle: descriptions.subtends(n, arc[1:], angle)),
    ("subtends", "line angle", descriptions.subtends),
    ("subtends_at", "arc angle .", lambda n, arc, angle, seat: descriptions.subtends(n, arc[1:], angle, seat)),
    ("subtends_at", "line angle .", descriptions.subtends),
    ("seated", "angle .", descriptions.seated),
    ("placed_with", "angle . angle", lambda n, one, kind, other: descriptions.placed(n, one, other, kind)),
    ("placed", "angle angle .", descriptions.placed),
    # Inequalities
    ("acute", "triangle", inequalities.acute_triangle),
    ("obtuse", "triangle point?", inequalities.obtuse_triangle),
    ("scalene", "triangle", inequalities.scalene),
    ("extreme", "line . polygon?", inequalities.extreme_side),
    ("extreme", "angle . polygon?", inequalities.extreme_angle),
    ("region", "point . circle", inequalities.against_a_circle),
    # Circles
    ("diameter", "line circle?", r.diameter),
    ("radius", "line circle?", r.radius),
    ("chord", "line circle?", lambda n, ends, circle: _on_circle(n, ends, circle)),
    ("tangent", "line circle? point?", r.tangent),
    (
        "tangent_from",
        "line circle? point circle?",
        lambda n, line, one, _, other: r.tangent(n, line, one or other, None),
    ),
    ("centre", "point circle?", lambda n, point, c: r.any_of("IsCentreOfCircle", n.points(point) + n.circle(c))),
]
