"""The construction of a drawing: what lies on what, in which order and on which side. It takes no measure."""

import math
from cmath import phase
from collections.abc import Iterator
from itertools import combinations, pairwise, permutations

from prooftrail.adapters.geometry.figures import strokes
from prooftrail.adapters.geometry.figures.plane import opening
from prooftrail.adapters.geometry.loading.drawing.incidence import Incidence
from prooftrail.adapters.geometry.loading.drawing.sheet import Sheet
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.lettering import packed
from prooftrail.adapters.geometry.problem.outline import Outline, Sketch, rotations

_CLEARLY_CONVEX = math.radians(150)
"""A wider angle may be straight or reflex once the givens are met."""


def trace(sheet: Sheet, incidence: Incidence) -> Construction:
    at, runs = sheet.at, incidence.runs
    between = strokes.triples(runs)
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
        ends = sorted(strokes.neighbours(vertex, runs), key=lambda end: -phase(at[end] - at[vertex]))
        widths = {
            a + vertex + c: opening(at[a], at[vertex], at[c])
            for a, c in permutations(ends, 2)
            if not any({a, vertex, c} <= set(run) for run in incidence.apparent)
        }
        outline.convex += [angle for angle, width in widths.items() if 0 < width < _CLEARLY_CONVEX]
        corners = (a + vertex + c for a, c in pairwise(ends + ends[:1]))
        outline.angles += [corner for corner in corners if 0 < widths.get(corner, 0) < math.pi]
    lines = strokes.segments(runs)
    rings = (list(rotations(ring)) for ring in strokes.polygons(at, incidence.apparent))
    polygons = {turned for turns in rings if all(each[:2] in lines for each in turns) for turned in turns}
    return Construction(outline, {"Line": lines, "Collinear": between, "Polygon": polygons})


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
