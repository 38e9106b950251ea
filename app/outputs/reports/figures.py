"""A figure as SVG. Points are complex numbers here."""

import cmath
import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from markupsafe import Markup

from prooftrail.outputs.measures import Measure
from prooftrail.outputs.reports.templating import TEMPLATES

_WIDTH, _HEIGHT, _MARGIN = 320, 260, 34
_ARC = 24
_CLEAR = 13
"""A label this far from everything has all the room that it needs."""
_OFFSETS = [cmath.rect(reach, math.tau * turn / 36) for reach in (15, 19, 24) for turn in range(36)]

_Segment = tuple[complex, complex]
_Circle = tuple[complex, float]


def figure_svg(
    figure: Mapping[str, Any],
    highlight: Collection[str] = (),
    title: str = "The figure",
    measures: Sequence[Measure] = (),
    *,
    values: bool = True,
) -> Markup:
    """`figure` is as in a report. The points in `highlight`, and the segments between them, are drawn heavier.

    With `measures`, only those sides and angles are, each with its value unless `values` is false.
    What a student has added is dashed, and its points are hollow.
    """
    points = {name: complex(x, y) for name, (x, y) in sorted(figure["points"].items())}
    if not points:
        return Markup()
    segments = map(_names_in, figure.get("segments", ()))
    ends = [(pair[0], pair[1]) for pair in segments if len(pair) == 2 and set(pair) <= set(points)]
    turn = _levelling([(points[a], points[b]) for a, b in ends], list(points.values()))
    # The y axis of SVG points down.
    points = {name: (point * turn).conjugate() for name, point in points.items()}
    circles = [((complex(x, y) * turn).conjugate(), r) for x, y, r in figure.get("circles", {}).values()]

    extremes = [*points.values(), *(centre + side * r for centre, r in circles for side in (1 + 1j, -1 - 1j))]
    corner = complex(min(p.real for p in extremes), min(p.imag for p in extremes))
    size = complex(max(p.real for p in extremes), max(p.imag for p in extremes)) - corner
    scale = 1 / (max(size.real / _WIDTH, size.imag / _HEIGHT) or 1)
    origin = complex(_MARGIN + (_WIDTH - size.real * scale) / 2, _MARGIN)
    points = {name: origin + (point - corner) * scale for name, point in points.items()}
    circles = [(origin + (centre - corner) * scale, r * scale) for centre, r in circles]

    added = figure.get("added") or {"points": (), "segments": (), "circles": ()}
    measures = [each for each in measures if set(each.points) <= set(points)]
    marked = {name for each in measures for name in each.points} or set(_names_in("".join(highlight)))
    lines = [(points[a], points[b]) for a, b in ends]
    labels = _labels(points, lines, circles)
    taken, shown = [*labels.values(), *points.values()], []
    for each in measures:
        corners = [points[name] for name in each.points]
        taken.append(_value_place(corners, len(each.value), lines, taken))
        shown.append((corners, _arc(*corners) if corners[2:] else None, taken[-1], each.value * values))
    return Markup(
        TEMPLATES.get_template("figure.svg").render(
            title=title,
            measures=shown,
            width=_WIDTH + 2 * _MARGIN,
            height=round(size.imag * scale) + 2 * _MARGIN,
            circles=[
                (*circle, name in added["circles"])
                for name, circle in zip(figure.get("circles", {}), circles, strict=True)
            ],
            segments=[
                (points[a], points[b], {a, b} <= marked and not measures, a + b in added["segments"]) for a, b in ends
            ],
            points=[
                (name, point, labels[name], name in marked, name in added["points"]) for name, point in points.items()
            ],
        )
    )


def _arc(a: complex, vertex: complex, b: complex) -> tuple[complex, complex, float, int]:
    """Its ends, its radius and the way that it turns."""
    one, other = a - vertex, b - vertex
    radius = min(_ARC, 0.6 * abs(one), 0.6 * abs(other))
    return (
        vertex + radius * one / abs(one),
        vertex + radius * other / abs(other),
        radius,
        int(cmath.phase(other / one) > 0),
    )


def _value_place(
    corners: Sequence[complex], length: int, lines: Sequence[_Segment], taken: Sequence[complex]
) -> complex:
    """Inside an angle or beside a side, as near as there is room for a value of this many characters."""
    a, b, *rest = corners
    if rest:
        start, way = b, cmath.rect(1, cmath.phase(a - b) + cmath.phase((rest[0] - b) / (a - b)) / 2)
        places = [start + reach * way for reach in range(_ARC + 8 + 3 * length, _ARC + 50 + 3 * length, 6)]
    else:
        start, way = (a + b) / 2, 1j * (b - a) / abs(b - a)
        places = [start + reach * side * way for reach in (14, 22, 30) for side in (1, -1)]
    half = 4 * length

    def merit(place: complex) -> float:
        spots = (place - half, place, place + half)
        room = min(
            _CLEAR,
            *(_distance(spot, line) for spot in spots for line in lines),
            *(abs(spot - other) - 10 for spot in spots for other in taken),
            place.real - half + _CLEAR,
            _WIDTH + 2 * _MARGIN - place.real - half + _CLEAR,
        )
        return room - 0.15 * abs(place - start)

    return max(places, key=merit)


def _names_in(points: str) -> list[str]:
    """A prime or a subscript belongs to the letter before it."""
    names: list[str] = []
    for character in points:
        if names and not character.isalpha():
            names[-1] += character
        else:
            names.append(character)
    return names


def _levelling(segments: Sequence[_Segment], points: Sequence[complex]) -> complex:
    """The rotation that stands a figure on its longest segment, unless it already has a level one."""
    segments = [(a, b) for a, b in segments if a != b]
    if not segments or any(abs((b - a).imag) < 0.02 * abs(b - a) for a, b in segments):
        return 1
    a, b = max(segments, key=lambda ends: abs(ends[1] - ends[0]))
    turn = abs(b - a) / (b - a)
    return turn if sum(((point - a) * turn).imag for point in points) >= 0 else -turn


def _labels(
    points: Mapping[str, complex], segments: Sequence[_Segment], circles: Sequence[_Circle]
) -> dict[str, complex]:
    """Each label goes where it has most room: near its own point, and by preference on the outside."""
    middle = sum(points.values()) / len(points)
    labels: dict[str, complex] = {}

    def merit(place: complex, point: complex) -> float:
        room = min(
            [
                _CLEAR,
                *(_distance(place, segment) for segment in segments),
                *(abs(abs(place - centre) - radius) for centre, radius in circles),
                *(abs(place - other) - 8 for other in points.values() if other != point),
                *(abs(place - label) - 8 for label in labels.values()),
            ]
        )
        return room - 0.25 * abs(place - point) + 0.02 * abs(place - middle)

    for name, point in points.items():
        labels[name] = max((point + offset for offset in _OFFSETS), key=lambda place: merit(place, point))
    return labels


def _distance(point: complex, segment: _Segment) -> float:
    a, b = segment
    along = min(1.0, max(0.0, ((point - a) / (b - a)).real)) if a != b else 0.0
    return abs(point - a - along * (b - a))
