"""Reads construction CDL: the faces, corners, lines and circles that a problem's author drew."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise, product
from typing import NamedTuple

from prooftrail.adapters.geometry.problem.errors import BadProblem, blaming
from prooftrail.adapters.geometry.problem.lettering import are_points, packed

MAX_ENTRIES = 120
MAX_POINTS = 40
MAX_SIDES = 26
MAX_IN_A_ROW = 14
_MAX_ARCS = 8

# Full stops and full-width commas are common slips for commas, and can mean nothing else here.
_COMMAS = str.maketrans("，.", ",,")


class Side(NamedTuple):
    """A side of a face, in the direction that keeps the face on its left."""

    start: str
    end: str
    circle: str = ""
    bulge: int = 0
    """1 for an arc that runs counter-clockwise on its circle, -1 for one that runs clockwise."""

    def cdl(self) -> str:
        return self.circle + (self.end + self.start if self.bulge < 0 else self.start + self.end)


class Sketch(NamedTuple):
    """Where the author drew each point, and each circle's centre x, centre y and radius."""

    at: dict[str, complex]
    circles: dict[str, tuple[float, float, float]]


@dataclass
class Outline:
    points: list[str] = field(default_factory=list)
    segments: list[str] = field(default_factory=list)
    angles: list[str] = field(default_factory=list)
    """The open corners: `Shape(AB,BC)` is angle ABC."""
    faces: list[tuple[Side, ...]] = field(default_factory=list)
    runs: list[str] = field(default_factory=list)
    circles: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    # Only a rough drawing has the rest.
    sketch: Sketch | None = None
    convex: list[str] = field(default_factory=list)
    """Angles that are plainly drawn less than 180°."""
    angle_names: dict[str, str] = field(default_factory=dict)
    line_names: dict[str, str] = field(default_factory=dict)
    implied: list[str] = field(default_factory=list)


def read_outline(entries: Sequence[str]) -> Outline:
    if len(entries) > MAX_ENTRIES:
        raise BadProblem(f"construction_cdl has more than {MAX_ENTRIES} entries")
    outline = Outline()
    shapes: list[tuple[str, list[str]]] = []
    for number, entry in enumerate(entries, 1):
        place = f"construction_cdl entry {number}, {entry[:80]!r}"
        with blaming(place):
            name, parts = _read(entry)
            if name == "Shape":
                shapes.append((place, parts))
            elif name == "Collinear":
                _add_run(outline, "".join(parts))
            else:
                _add_circle(outline, "".join(parts))

    drawn = [side[-2:] for _, sides in shapes if _well_formed(sides) for side in sides]
    outline.points = sorted(set("".join([*drawn, *outline.runs, *outline.circles.values()])))
    if len(outline.points) + len(outline.circles) > MAX_POINTS:
        raise BadProblem(f"construction_cdl has more than {MAX_POINTS} points and circles")
    for place, sides in shapes:
        if _well_formed(sides):
            if flaw := _add_shape(outline, sides):
                outline.warnings.append(f"{place}: {flaw}, so only its segments are used")
            continue
        cause = "a side is two points, as in Shape(AB,BC,CA), or a circle and two points for an arc"
        if not set("".join(sides)) <= {*outline.points, *outline.circles}:
            raise BadProblem(f"{place}: {cause}")
        outline.warnings.append(f"{place} is left out: {cause}")
    return outline


def _read(entry: str) -> tuple[str, list[str]]:
    name, _, rest = "".join(entry.split()).partition("(")
    inside, closing, after = rest.partition(")")
    if len(entry) > 400 or not name.replace("_", "").isalnum() or "(" in inside or not closing or after:
        raise BadProblem("expected Shape(...), Collinear(...) or Cocircular(...), with one pair of brackets")
    if name not in ("Shape", "Collinear", "Cocircular"):
        raise BadProblem(f"unknown construction {name}: expected Shape, Collinear or Cocircular")
    # Naming a point creates it here, so a 0 that was typed for an O mustn't be taken for a subscript.
    parts = packed(inside).translate(_COMMAS).split(",")
    if not all(map(are_points, parts)):
        raise BadProblem("points are single letters, alone or as in A' or A_1")
    if len(parts) > MAX_SIDES:
        raise BadProblem(f"it has more than {MAX_SIDES} parts")
    return name, parts


def _well_formed(sides: list[str]) -> bool:
    sizes = (1, 2) if len(sides) == 1 else (2, 3)
    return all(len(side) in sizes and len(set(side[-2:])) == len(side[-2:]) for side in sides)


def _add_shape(outline: Outline, sides: list[str]) -> str | None:
    """Returns the flaw of a shape that bounds nothing."""
    outline.segments += [side for side in sides if len(side) == 2]
    if len(sides) == 1:
        return None
    if len(sides) == 2 and len(sides[0]) == len(sides[1]) == 2:
        if sides[0][1] != sides[1][0] or sides[0][0] == sides[1][1]:
            return "its sides make no angle"
        outline.angles.append(sides[0] + sides[1][1])
        return None
    arcs = [side for side in sides if len(side) == 3]
    for arc in arcs:
        if not set(arc[1:]) <= set(outline.circles.get(arc[0], "")):
            return f"no Cocircular puts {arc[1]} and {arc[2]} on circle {arc[0]}"
    if len(set(sides)) < len(sides):
        return "it repeats a side"
    if len(arcs) > _MAX_ARCS:
        return f"it has more than {_MAX_ARCS} arcs"
    # An arc is always written counter-clockwise, whichever way the boundary runs along it.
    ways = [
        [Side(side[0], side[1])]
        if len(side) == 2
        else [Side(side[1], side[2], side[0], 1), Side(side[2], side[1], side[0], -1)]
        for side in sides
    ]
    closed = [face for face in product(*ways) if all(a.end == b.start for a, b in pairwise((*face, face[0])))]
    if not closed:
        return "its sides don't join up"
    # Arcs alone join up in both directions, and only the count of those that bulge outwards tells which is meant.
    closed.sort(key=lambda face: -sum(side.bulge for side in face))
    if (len(closed) == 1 or all(side.bulge > 0 for side in closed[0])) and closed[0] not in outline.faces:
        outline.faces.append(closed[0])
    return None


def _check_row(points: str) -> None:
    if len(set(points)) < len(points):
        raise BadProblem("it repeats a point")
    if len(points) > MAX_IN_A_ROW:
        raise BadProblem(f"it puts more than {MAX_IN_A_ROW} points on one line or circle")


def _add_run(outline: Outline, run: str) -> None:
    _check_row(run)
    if len(run) < 2:
        raise BadProblem("a line needs at least two points")
    for other in outline.runs:
        common = [point for point in other if point in run]
        if len(common) < 2:
            continue
        aligned = run if run.index(common[0]) < run.index(common[1]) else run[::-1]
        if merged := _merge(other, aligned):
            outline.runs.remove(other)
            _add_run(outline, merged)
            return
    outline.runs.append(run)


def _add_circle(outline: Outline, letters: str) -> None:
    circle, points = letters[0], letters[1:]
    _check_row(points)
    known = outline.circles.get(circle, "")
    merged: str | None = known + points
    if known and points and len(set(known + points)) > 2:
        common = next((point for point in known if point in points), None)
        merged = _merge(_starting_at(known, common), _starting_at(points, common)) if common else None
    if merged is None:
        raise BadProblem(f"the order of the points on circle {circle} is left open: list them in one Cocircular")
    outline.circles[circle] = "".join(dict.fromkeys(merged))
    _check_row(outline.circles[circle])


def _starting_at(points: str, first: str) -> str:
    at = points.index(first)
    return points[at:] + points[:at]


def _merge(first: str, second: str) -> str | None:
    """The one order that agrees with both, if there is only one."""
    before = {*combinations(first, 2), *combinations(second, 2)}
    if any((b, a) in before for a, b in before):
        raise BadProblem(f"it contradicts the order {first}")
    left, merged = list(dict.fromkeys(first + second)), ""
    while left:
        heads = [point for point in left if not any((other, point) in before for other in left)]
        if len(heads) != 1:
            return None
        merged += heads[0]
        left.remove(heads[0])
    return merged


def rotations(points: str) -> list[str]:
    return [points[at:] + points[:at] for at in range(len(points))]
