"""Whether a figure that meets the equations is also the figure that the construction describes."""

import math
from cmath import phase
from collections.abc import Iterator
from itertools import combinations, pairwise, starmap
from operator import sub
from typing import NamedTuple

from prooftrail.adapters.geometry.figures import definitions
from prooftrail.adapters.geometry.figures.figure import FAILS, Figure
from prooftrail.adapters.geometry.figures.plane import flatness, opening, ring_margin, segments_cross
from prooftrail.adapters.geometry.figures.search.demands import Demands
from prooftrail.adapters.geometry.problem.outline import Side

_CLOSEST = 1e-3
"""The least distance between two points, as a share of the figure's size."""
_SLACK = 1e-5


class Blemishes(NamedTuple):
    """How a sound figure departs from the usual drawing, gravest first. The givens may force any of these."""

    inverted_faces: int = 0
    reflex_named_angles: int = 0
    overlaps: int = 0
    reflex_corners: int = 0


def is_sound(figure: Figure, demands: Demands) -> bool:
    """The givens hold, nothing is degenerate, and every oriented fact of the construction is true."""
    construction, at = demands.construction, figure.at
    gaps = map(abs, starmap(sub, combinations([at[point] for point in construction.points], 2)))
    if min(gaps, default=math.inf) < _CLOSEST * figure.size:
        return False
    if any(radius <= _CLOSEST * figure.size for _, _, radius in figure.circles.values()):
        return False
    if any(flatness(at[t[0]], at[t[1]], at[t[2]]) <= FAILS for t in construction.counter_clockwise):
        return False
    if any(ring_margin([at[point] for point in polygon]) < 0 for polygon in demands.polygons):
        return False
    return all(figure.holds(statement) for statement in demands.statements)


def blemishes(figure: Figure, demands: Demands) -> Blemishes:
    def reflex(angles: list[str]) -> int:
        return sum(opening(*(figure.at[point] for point in angle)) > math.pi + _SLACK for angle in angles)

    return Blemishes(
        inverted_faces=sum(_is_inverted(figure, face) for face in demands.construction.faces),
        reflex_named_angles=reflex(demands.named),
        overlaps=_crossings(figure, demands) + _split_corners(figure, demands),
        reflex_corners=reflex(demands.preferred),
    )


def _sweep(figure: Figure, arc: Side) -> float:
    centre = figure.at[definitions.centre(arc.circle)]
    return opening(figure.at[arc.end], centre, figure.at[arc.start]) - math.tau * (arc.bulge < 0)


def _heading(figure: Figure, side: Side, point: str) -> complex:
    if side.circle:
        return 1j * side.bulge * (figure.at[point] - figure.at[definitions.centre(side.circle)])
    return figure.at[side.end] - figure.at[side.start]


def _is_inverted(figure: Figure, face: tuple[Side, ...]) -> bool:
    """A walk around a face turns once to the left."""
    turning = sum(_sweep(figure, side) for side in face if side.circle)
    for before, after in pairwise((*face, face[0])):
        turn = phase(_heading(figure, after, after.start) * _heading(figure, before, before.end).conjugate())
        if abs(turn) > math.pi - _SLACK:
            # A cusp, as where a tangent meets its circle, or the end of a segment that juts into the face.
            turn = math.pi if before.circle or after.circle else -math.pi
        turning += turn
    return abs(turning - math.tau) > 1


def _crossings(figure: Figure, demands: Demands) -> int:
    """A construction names every point where two of its strokes cross."""
    construction, at = demands.construction, figure.at
    count = sum(
        segments_cross(at[first[0]], at[first[-1]], at[second[0]], at[second[-1]])
        for first, second in demands.lines_apart
    )
    if not figure.circles:
        return count
    arcs: dict[str, set[str]] = {circle: set() for circle in construction.circles}
    for side in (side for face in construction.faces for side in face if side.circle):
        arcs[side.circle].add(side.cdl()[1:])

    def is_unnamed_on(circle: str, z: complex) -> bool:
        centre = at[definitions.centre(circle)]
        if any(abs(z - at[point]) < _CLOSEST * figure.size for point in construction.points):
            return False
        return any(opening(z, centre, at[arc[0]]) < opening(at[arc[1]], centre, at[arc[0]]) for arc in arcs[circle])

    for circle, (x, y, radius) in figure.circles.items():
        for line in construction.lines:
            count += sum(is_unnamed_on(circle, z) for z in _cuts(at[line[0]], at[line[-1]], complex(x, y), radius))
    for first, second in combinations(figure.circles, 2):
        meetings = _meetings(figure.circles[first], figure.circles[second])
        count += sum(is_unnamed_on(first, z) and is_unnamed_on(second, z) for z in meetings)
    return count


def _cuts(a: complex, b: complex, centre: complex, radius: float) -> Iterator[complex]:
    foot = (centre - a) / (b - a)
    reach = (radius / abs(b - a)) ** 2 - foot.imag**2
    if reach > _SLACK**2:
        for share in (foot.real - math.sqrt(reach), foot.real + math.sqrt(reach)):
            if 0 < share < 1:
                yield a + share * (b - a)


def _meetings(first: tuple[float, float, float], second: tuple[float, float, float]) -> Iterator[complex]:
    centre = complex(*first[:2])
    if apart := complex(*second[:2]) - centre:
        near, far = first[2] / abs(apart), second[2] / abs(apart)
        along = (1 + near**2 - far**2) / 2
        if (across := near**2 - along**2) > _SLACK**2:
            yield from (centre + apart * complex(along, side * math.sqrt(across)) for side in (1, -1))


def _split_corners(figure: Figure, demands: Demands) -> int:
    """No drawn ray lies inside a corner."""
    at, count = figure.at, 0
    for corner, ends in demands.other_rays.items():
        a, vertex = at[corner[0]], at[corner[1]]
        whole = opening(a, vertex, at[corner[2]]) - _SLACK
        count += any(_SLACK < opening(a, vertex, at[end]) < whole for end in ends)
    return count
