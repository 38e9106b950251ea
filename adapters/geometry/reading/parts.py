"""Parts of a figure that are named by what they are, as in "a base of 10" and "the distance from A to BC"."""

from collections.abc import Sequence
from itertools import permutations

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.reading import relations
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure, turns
from prooftrail.adapters.maths.expressions import Measure

_MOST_SIDES = 4


def distance(names: FigureNames, point: str, other: str) -> Measure:
    """To another point, or along the perpendicular to a line, which needn't be drawn."""
    if len(point) == len(other) == 2:
        return _between_parallels(names, point, other)
    if len(point) != 1 or len(other) > 2:
        raise NotInFigure(f"there is no distance from {point} to {other}")
    feet = _feet(names, names.points(point), other) if other[1:] else [other]
    if not feet or any(each.kind == "DistanceToLine" for each in names.mentioned):
        triangle = names.polygon(point + other)
        is_asked = not names.checks_presumptions or any(each.kind == "DistanceToLine" for each in names.mentioned)
        return Measure("DistanceToLine" if is_asked else "HeightOfTriangle", triangle)
    return names.length(point + feet[0])


def _between_parallels(names: FigureNames, one: str, other: str) -> Measure:
    ring = next(filter(None, (names.scene.polygon(names.points(one + way)) for way in (other, other[::-1]))), "")
    if not ring:
        raise NotInFigure(f"there is no distance from {one} to {other}")
    return Measure("HeightOfQuadrilateral", next(turn for turn in turns(ring) if set(turn[1:3]) == set(other)))


def fitting(names: FigureNames, vertices: str, words: Sequence[str], values: Sequence[float]) -> tuple[Measure, ...]:
    """The different parts of a polygon, one for each word, that come nearest to the values."""
    names.doubt = f"it doesn't say which parts of {vertices} it means"
    figure, corners = names.scene.figure, turns(names.polygon(vertices))
    if not figure or len(corners) > _MOST_SIDES or len(words) > len(corners):
        raise NotInFigure(names.doubt)
    if sorted(words) == ["altitude", "base"]:
        pairs = [(names.length(t[1:3]), names.length(t[0] + f)) for t in corners for f in _feet(names, t[0], t[1:3])]
        options: list[tuple[Measure, ...]] = [pair if words[0] == "base" else pair[::-1] for pair in pairs]
    else:
        kinds = {word: called(names, figure, corners, word) for word in words}
        parts = dict.fromkeys(part for each in kinds.values() for part in each)
        options = [
            option
            for option in permutations(parts, len(words))
            if all(part in kinds[word] for part, word in zip(option, words, strict=True))
        ]
    if not options:
        raise NotInFigure(names.doubt)
    return min(options, key=lambda o: sum(abs((figure.value(p) or 0.0) - v) for p, v in zip(o, values, strict=True)))


def called(names: FigureNames, figure: Figure, corners: list[str], word: str) -> list[Measure]:
    if word == "∠":
        return [names.angle(turn[:3]) for turn in corners]
    if word == "altitude":
        return [names.length(turn[0] + foot) for turn in corners for foot in _feet(names, turn[0], turn[1:3])]
    if word in ("side", "base"):
        return [names.length(turn[:2]) for turn in corners]
    for turn in corners if len(corners) == 3 else ():
        if turn[1] in _feet(names, turn[0], turn[1:]):
            return [names.length(side) for side in ((turn[:2], turn[1:]) if word == "leg" else (turn[::2],))]
    sides = [names.length(turn[:2]) for turn in corners]
    sizes = [round(figure.value(side) or 0.0, 6) for side in sides]
    is_isosceles = word == "leg" and len(corners) == 3
    return [side for side, size in zip(sides, sizes, strict=True) if is_isosceles and sizes.count(size) > 1]


def _feet(names: FigureNames, point: str, line: str) -> list[str]:
    figures, run = names.scene.figures(), names.run(line)
    return [
        foot
        for foot in (run if figures and point not in run else "")
        if all(
            any(figure.holds(reading[0]) for reading in relations.perpendicular(names, point + foot, line))
            for figure in figures
        )
    ]
