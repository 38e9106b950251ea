"""What only describes the drawing, whatever its sizes. It makes no claim, and is unreadable where it doesn't fit."""

from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.geometry.reading import relations as r
from prooftrail.adapters.geometry.reading.contradictions import is_false_in
from prooftrail.adapters.geometry.reading.figure_names import SHAPES, FigureNames, NotInFigure, turns
from prooftrail.adapters.geometry.reading.relations import Readings
from prooftrail.adapters.geometry.reading.things import exterior_angle
from prooftrail.adapters.maths.expressions import Comparison, Measure, Op


def placed(names: FigureNames, one: str, other: str, kind: str) -> Readings:
    found = _kind(names, names.angle(one).points, names.angle(other).points)
    if kind != found and (kind, found) not in (("alternate", "alternate exterior"), ("same arc", "same segment")):
        raise NotInFigure(f'the figure doesn\'t show ∠{one} and ∠{other} as "{kind}"')
    return []


def exterior(names: FigureNames, angle: str, vertices: str | None) -> Readings:
    if angle not in names.letters:
        points = exterior_angle(names.angle(angle).points, names)
        if vertices and points[1] not in vertices:
            raise NotInFigure(f"{points[1]} is no vertex of {vertices}")
    return []


def seated(names: FigureNames, angle: str, seat: str) -> Readings:
    points, circles = names.angle(angle).points, names.construction.circles
    if not any(
        set(points) <= set(on) if seat == "inscribed" else names.scene.centre(each) == points[1]
        for each, on in circles.items()
    ):
        raise NotInFigure(f"the figure doesn't show ∠{angle} as {seat}")
    return []


def subtends(names: FigureNames, ends: str, angle: str, seat: str = "") -> Readings:
    """The arms of the angle pass through the ends of an arc or a segment."""
    start, vertex, end = tuple(names.angle(angle).points)
    rays = [
        {names.construction.ray(vertex, point) for point in pair} for pair in (start + end, ends.replace(vertex, ""))
    ]
    if rays[0] != rays[1] or seat not in ("", "centre", "circumference"):
        raise NotInFigure(f"the figure doesn't show ∠{angle} standing on {ends}")
    return seated(names, angle, "central" if seat == "centre" else "inscribed") if seat else []


def same_height(names: FigureNames, one: str, other: str) -> Readings:
    """Triangles with one apex, over bases on one line."""
    for apex in set(names.polygon(one)) & set(names.polygon(other)) if len(one) == len(other) == 3 else ():
        if set(other) - {apex} <= set(names.run(one.replace(apex, ""))):
            return []
    raise NotInFigure(f"the figure doesn't show a height that {one} and {other} share")


def facing(names: FigureNames, side: str, word: str, angle: str | None) -> Readings:
    """ "BC is the opposite side", as seen from that angle or from one of the problem's."""
    figure, given = names.scene.figure, [each for each in names.mentioned if each.kind == "MeasureOfAngle"]
    slanted = [each for each in given if figure and abs((figure.value(each) or 90) - 90) > 1e-6]
    for each in [names.angle(angle)] if angle else slanted:
        vertex, arms = each.points[1], [names.run(each.points[1] + end) for end in each.points[::2]]
        is_opposite = vertex not in side and all(any(end in arm for end in side) for arm in arms)
        is_adjacent = vertex in side and any(set(side) <= set(arm) for arm in arms)
        if is_opposite if word == "opposite" else is_adjacent and (angle or not _is_a_hypotenuse(names, side)):
            return []
    raise NotInFigure(f"the figure doesn't show {side} as the {word} side")


def _is_a_hypotenuse(names: FigureNames, side: str) -> bool:
    triangles = [name for name in names.within or names.triangles() if set(side) <= set(name)]
    readings = [each for name in triangles for each in r.kind_at(names, "RightTriangle", name, slice(0, 3, 2), side)]
    return names.scene.figure is not None and not is_false_in(names.scene.figure, readings)


def polygon(names: FigureNames, vertices: str) -> Readings:
    names.polygon(vertices)
    return []


def made_of(names: FigureNames, whole: str, *pieces: str | None) -> Readings:
    """Their areas add up to its own."""
    polygons, figure = [names.polygon(each) for each in (whole, *pieces) if each], names.scene.figure
    if figure and all(len(each) in SHAPES for each in polygons):
        total, *areas = (Measure(f"AreaOf{SHAPES[len(each)]}", each) for each in polygons)
        if figure.holds(Comparison(total, "=", Op("add", tuple(areas)))):
            return []
    raise NotInFigure(f"the figure doesn't show {whole} as made of those")


def made_of_so_many(names: FigureNames, whole: str, count: str, *pieces: str | None) -> Readings:
    if str(sum(map(bool, pieces))) != count:
        raise NotInFigure(f"it doesn't list {count} parts")
    return made_of(names, whole, *pieces)


def across(names: FigureNames, one: str, other: str, word: str) -> Readings:
    """Opposite angles are those of a quadrilateral, or of two lines that cross."""
    said = {names.construction.canonical(names.angle(each)) for each in (one, other)}
    corners = (
        {names.construction.canonical(names.angle(turn[:3])) for turn in turns(q)[::2]} for q in names.polygons(4)
    )
    return (
        []
        if word == "opposite" and said in corners
        else placed(names, one, other, "vertical" if word == "opposite" else word)
    )


def matching(names: FigureNames, one: str, other: str) -> Readings:
    """Two sides have the same place in similar triangles."""
    figure = names.scene.figure
    ones, others = (
        [
            each + apex
            for each in (side, side[::-1])
            for name in names.triangles()
            if set(side) < set(name)
            for apex in set(name) - set(side)
        ]
        for side in (one, other)
    )
    pairs = (names.pair("{}SimilarBetween", a, b) for a in ones for b in others if set(a) != set(b))
    if figure and any(figure.holds(Relation(*pair)) for pair in pairs):
        return []
    raise NotInFigure(f"the figure doesn't show {one} and {other} as corresponding sides")


def _kind(names: FigureNames, one: str, other: str) -> str | None:
    if one[1] == other[1]:
        opposite = sum(names.between(p, one[1], q) for p in one[::2] for q in other[::2])
        rays = {names.construction.ray(one[1], point) for point in one[::2] + other[::2]}
        return {(2, 4): "vertical", (1, 3): "linear"}.get((opposite, len(rays)))
    on_a_circle = any(set(one + other) <= set(points) for points in names.construction.circles.values())
    if on_a_circle and one[::2] == other[::2]:
        return "same segment"
    for circle, points in names.construction.circles.items() if one[::2] == other[::2] else ():
        if set(one + other) - set(points) == {names.scene.centre(circle)}:
            return "same arc"
    first, second = _on_transversal(names, one, other[1]), _on_transversal(names, other, one[1])
    if first is None or second is None:
        return None
    # Seen from opposite ends of the transversal, the same hand is the other side.
    inside, across = first[0] + second[0], first[1] == second[1]
    kinds = {(2, True): "alternate", (0, True): "alternate exterior", (1, False): "corresponding"}
    return (kinds | {(2, False): "co-interior"}).get((inside, across))


def _on_transversal(names: FigureNames, angle: str, far: str) -> tuple[bool, bool] | None:
    """Whether one arm runs towards `far`, not away from it, and on which hand the other arm lies."""
    vertex, run = angle[1], names.run(angle[1] + far)
    along = [point for point in angle[::2] if point in run]
    if len(along) != 1:
        return None
    inward = not names.between(along[0], vertex, far)
    return inward, inward == (along[0] == angle[0])
