"""The entities that a figure gains when a student joins two of its points."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, pairwise, permutations
from weakref import WeakKeyDictionary

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.outline import rotations
from prooftrail.adapters.geometry.problem.predicates import needs_of
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, measures_in
from prooftrail.adapters.maths.expressions import Expr

_MOST_JOINED = 24
_WAYS: WeakKeyDictionary[Scene, dict[str, tuple[str, ...]]] = WeakKeyDictionary()


def missing_segments(
    statements: Iterable[Statement | Expr], scene: Scene, most: int | None = _MOST_JOINED
) -> tuple[str, ...]:
    """The segments that these statements speak of and the figure doesn't draw."""
    drawn, points = scene.construction.facts["Line"], scene.construction.facts["Point"]
    wanted = ("".join(sorted(ends)) for statement in statements for ends in _segments(statement))
    missing = dict.fromkeys(ends for ends in wanted if ends not in drawn and len(points.intersection(ends)) == 2)
    return tuple(sorted(list(missing)[:most]))


def undrawn_segments(scene: Scene) -> tuple[str, ...]:
    construction = scene.construction
    pairs = map("".join, combinations(sorted(construction.points), 2))
    return tuple(ends for ends in pairs if ends not in construction.facts["Line"])


def _segments(statement: Statement | Expr) -> Iterator[tuple[str, str]]:
    for name, path in (*needs_of(statement), *([statement] if isinstance(statement, Relation) else [])):
        if name in ("Line", "Angle", "Polygon"):
            yield from pairwise(path + path[0] * (name == "Polygon"))
    # Nobody names the parts into which they cut a pentagon for its area.
    for kind, corners in measures_in(statement):
        yield from combinations(corners, 2) if kind == "AreaOfPolygon" and len(corners) == 5 else ()


def entities_with(segments: tuple[str, ...], scene: Scene) -> Mapping[str, frozenset[str]]:
    """The construction's entities with these segments drawn, and the angles and polygons that they make."""
    construction = scene.construction
    if not segments:
        return construction.facts
    new = {way for ends in segments for way in (ends, ends[::-1])}
    lines = construction.facts["Line"] | new
    ends = {point: sorted(line[1] for line in lines if line[0] == point) for point in construction.points}
    rays = {line: construction.ray(*line) for line in lines}
    angles = {
        a + vertex + c
        for vertex, arms in ends.items()
        for a, c in permutations(arms, 2)
        if rays[vertex + a] != rays[vertex + c]
    }
    paths = [line + c for line in segments for c in ends[line[1]] if c not in line]
    paths += [path + d for path in paths for d in ends[path[-1]] if d not in path]
    rings = [path for path in paths if path[-1] + path[0] in lines]
    polygons = {turned for ring in rings for turned in _polygons(ring, scene)}
    return {
        **construction.facts,
        "Line": lines,
        "Angle": frozenset(angles),
        "Polygon": construction.facts["Polygon"] | polygons,
    }


def _polygons(ring: str, scene: Scene) -> tuple[str, ...]:
    """The ring counter-clockwise from each corner, if it is a polygon in every figure."""
    known = _WAYS.setdefault(scene, {})
    if ring not in known:
        names = [*rotations(ring), *rotations(ring[::-1])]
        way = scene.polygon(min(names))
        known.update(dict.fromkeys(names, tuple(rotations(way)) if way else ()))
    return known[ring]
