"""The construction of a drawing: what lies on what, in which order and on which side. It takes no measure."""

import math
from cmath import phase
from collections.abc import Iterator
from itertools import combinations, pairwise, permutations

from prooftrail.adapters.geometry.figures.plane import opening, ring_margin
from prooftrail.adapters.geometry.loading.drawing.incidence import Incidence
from prooftrail.adapters.geometry.loading.drawing.sheet import Sheet
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.lettering import packed
from prooftrail.adapters.geometry.problem.outline import Outline, Sketch, rotations

_CLEARLY_CONVEX = math.radians(150)
"""A wider angle may be straight or reflex once the givens are met."""
_MAX_CORNERS = 8
_MAX_PATHS = 4000
"""Polygons with more than four corners are listed only while there are this few paths to try."""


def trace(sheet: Sheet, incidence: Incidence) -> Construction:
    at, runs = sheet.at, incidence.runs
    lines = {a + b for run in runs for a, b in permutations(run, 2)}
    between = {way for run in runs for triple in map("".join, combinations(run, 3)) for way in (triple, triple[::-1])}
    outline = Outline(
        points=sorted(at),
        runs=[run for run in runs if len(run) > 2],
        circles=incidence.circles,
        sketch=Sketch(at, {disc.name: (disc.at.real, disc.at.imag, disc.radius) for disc in sheet.discs}),
        angle_names=sheet.angles,
        line_names=sheet.lines,
        implied=list(_implied(sheet, incidence)),
    )
    for vertex in outline.points:
        ends = sorted(_neighbours(vertex, runs), key=lambda end: -phase(at[end] - at[vertex]))
        widths = {
            a + vertex + c: opening(at[a], at[vertex], at[c])
            for a, c in permutations(ends, 2)
            if a + vertex + c not in between
        }
        outline.convex += [angle for angle, width in widths.items() if 0 < width < _CLEARLY_CONVEX]
        corners = (a + vertex + c for a, c in pairwise(ends + ends[:1]))
        outline.angles += [corner for corner in corners if 0 < widths.get(corner, 0) < math.pi]
    polygons = {turned for ring in _polygons(at, runs) for turned in rotations(ring)}
    return Construction(outline, {"Line": lines, "Collinear": between, "Polygon": polygons})


def _neighbours(vertex: str, runs: list[str]) -> list[str]:
    return [b for run in runs for way in (run, run[::-1]) for a, b in pairwise(way) if a == vertex]


def _polygons(at: dict[str, complex], runs: list[str]) -> Iterator[str]:
    """Each ring of segments that doesn't cross or touch itself, counter-clockwise from its first letter."""
    line = {a + b: run for run in runs for a, b in permutations(run, 2)}

    def passes(side: str) -> str:
        start, end = map(line[side].index, side)
        return line[side][start : end : 1 if start < end else -1]

    paths = [(side, passes(side)) for side in sorted(line) if side[0] < side[1]]
    for corners in range(3, _MAX_CORNERS + 1):
        if corners > 4 and len(paths) > _MAX_PATHS:
            return
        paths = [
            (path + end, walked + passes(side))
            for path, walked in paths
            for end in at
            if end > path[0] and (side := path[-1] + end) in line and end not in line[path[-2:]]
            if set(walked).isdisjoint(passes(side) + end)
        ]
        for path, walked in paths:
            last = path[-1] + path[0]
            closes = last in line and not {path[1], path[-2]} & set(line[last]) and set(walked).isdisjoint(passes(last))
            if closes and ring_margin([at[point] for point in path]) > 0:
                yield path


def _implied(sheet: Sheet, incidence: Incidence) -> Iterator[str]:
    for run in incidence.runs:
        if len(run) == 3:
            yield f"{run[1]} lies on {run[::2]}, between {run[0]} and {run[2]}"
        elif len(run) > 3:
            yield f"{', '.join(run)} lie on one line, in that order"
    for first, second in combinations(incidence.runs, 2):
        for point in set(first[1:-1]) & set(second[1:-1]):
            yield f"{first[0]}{first[-1]} and {second[0]}{second[-1]} cross at {point}"
    for disc in sheet.discs:
        if on := incidence.circles[disc.name]:
            called = f"circle {disc.name}" if disc.centre else f"one circle, here called {disc.name}"
            centred = f" (centre {disc.centre})" if disc.centre not in (None, disc.name) else ""
            verb = "lie" if on[1:] else "lies"
            yield f"{', '.join(on)} {verb} on {called}{centred}" + ", in that order" * (len(on) > 3)
    for name, points in sheet.angles.items():
        yield f"∠{packed(name)} is ∠{points}"
    for name, ends in sheet.lines.items():
        yield f"line {name} is {ends}"
