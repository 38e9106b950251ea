"""Regions that have no vertices to name them by: what is shaded, a semicircle, a segment, a quadrant or a ring."""

from collections.abc import Callable

from prooftrail.adapters.geometry.problem.propositions import measures_in
from prooftrail.adapters.geometry.reading.figure_names import INNER, OUTER, FigureNames, NotInFigure
from prooftrail.adapters.maths.expressions import PI, Expr, Measure, Op, parts, whole


def size_of(names: FigureNames, words: str, points: str) -> Expr:
    """`words` are a region's kind and a size, such as "semicircle area". `points` name it, if anything does."""
    kind, _, size = words.partition(" ")
    return _REGIONS[kind](names, size, points) if kind in _REGIONS else _shaded(names, words)


def _shaded(names: FigureNames, words: str) -> Expr:
    """What the problem defines, or else the region that it asks for."""
    goal, (kind, _, size) = names.scene.goal, words.partition(" ")
    if (defined := dict(goal.regions).get(words)) is not None:
        return defined
    asked = sought_of_kind(names, "Area" if size == "area" else ("Perimeter", "Length"))
    if kind != "shaded" or asked is None:
        example = "area of ABCD - area of ⊙O" if size == "area" else "AB + length of arc AB"
        raise NotInFigure(f'nothing says what the {words} is, as the given "{words} = {example}" would')
    if not (isinstance(asked, Op) and asked.name in ("add", "sub")):
        names.doubt = "the problem doesn't say what is shaded"
    return asked


def sought_of_kind(names: FigureNames, kinds: str | tuple[str, ...]) -> Expr | None:
    """The one quantity to be found whose measures are all of these kinds.

    A region's size goes by what the problem calls it, since a perimeter may be a sum of lengths.
    """
    goal = names.scene.goal
    called = {region: "Perimeter" if "perimeter" in name.lower() else "Area" for name, region in goal.regions}
    fitting = [q for q in goal.sought if all(called.get(q, each.kind).startswith(kinds) for each in measures_in(q))]
    return fitting[0] if len(fitting) == 1 else None


def _share(size: Expr, count: int) -> Expr:
    return Op("div", (size, whole(count)))


def _semicircle(names: FigureNames, size: str, points: str) -> Expr:
    """On a segment that is no diameter of a drawn circle, it is still fixed by that segment."""
    ends, circles = names.points(points)[:1] + points[1:][-1:], names.construction.circles
    centred = [o for o, on in circles.items() if set(ends) <= set(on) and (not ends or _is_a_diameter(names, ends, o))]
    if len(centred) == 1:
        half = _share(Measure("AreaOfCircle" if size == "area" else "PerimeterOfCircle", centred[0]), 2)
        return Op("add", (half, Measure("DiameterOfCircle", centred[0]))) if size == "perimeter" else half
    if len(ends) == 2:
        return _on_segment(names.length(ends), size)
    asked = {part for quantity in names.scene.goal.sought for part in parts(quantity)}
    found = [each for side in names.mentioned if (each := _on_segment(side, size)) in asked]
    if len(found) != 1:
        raise NotInFigure("it doesn't say which semicircle: name its diameter")
    return found[0]


def _is_a_diameter(names: FigureNames, ends: str, circle: str) -> bool:
    centre = names.scene.centre(circle)
    said = (("IsDiameterOfCircle", way + circle) for way in (ends, ends[::-1]))
    return len(ends) == 2 and (
        bool(centre and names.between(ends[0], centre, ends[1])) or any(each in names.scene.givens for each in said)
    )


def _on_segment(diameter: Expr, size: str) -> Expr:
    if size == "area":
        return _share(Op("mul", (PI, Op("pow", (diameter, whole(2))))), 8)
    arc = _share(Op("mul", (PI, diameter)), 2)
    return Op("add", (arc, diameter)) if size == "perimeter" else arc


def only_arc(names: FigureNames) -> str:
    """That of "the sector" or "the segment"."""
    arcs = {each.points for each in names.mentioned if each.kind.endswith(("OfSector", "OfArc"))}
    if len(arcs) == 1:
        return arcs.pop()
    if len(on := names.construction.circles[names.circle()]) != 2:
        raise NotInFigure("it doesn't say which arc")
    return names.arc(on)


def _arc(names: FigureNames, points: str) -> str:
    centres = {names.scene.centre(circle) for circle in names.construction.circles}
    ends = "".join(point for point in points if point not in centres)
    return names.arc(ends) if ends else only_arc(names)


def _quadrant(names: FigureNames, size: str, points: str) -> Expr:
    return Measure(f"{size.capitalize()}OfSector", _arc(names, points))


def _segment(names: FigureNames, size: str, points: str) -> Expr:
    arc = _arc(names, points)
    is_minor = names.arc(arc[1:], (), arc[0]) == arc
    if size.startswith("major") and is_minor:
        arc, is_minor = arc[0] + arc[:0:-1], False
    if size == "perimeter":
        return Op("add", (Measure("LengthOfArc", arc), names.length(arc[1:])))
    if not (centre := names.scene.centre(arc[0])):
        raise NotInFigure("a segment's area needs the circle's centre to be named")
    triangle = Measure("AreaOfTriangle", names.polygon(centre + arc[1:]))
    return Op("sub" if is_minor else "add", (Measure("AreaOfSector", arc), triangle))


def _ring(names: FigureNames, size: str, points: str) -> Expr:
    return Op("sub", tuple(Measure("AreaOfCircle", names.circle(which)) for which in (OUTER, INNER)))


_REGIONS: dict[str, Callable[[FigureNames, str, str], Expr]] = {
    "semicircle": _semicircle,
    "quadrant": _quadrant,
    "segment": _segment,
    "ring": _ring,
}
