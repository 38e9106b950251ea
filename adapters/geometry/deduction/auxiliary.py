"""The points that may be worth adding to a figure, ranked by the coincidences that they bring."""

import math
from cmath import phase, rect
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import chain, combinations, permutations, zip_longest
from random import Random
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.geometry.figures.definitions import centre
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.plane import cross, flatness
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.construction import Construction

_NAMES = "MNKLPQRSTUVWXYZEFGHIJABCD"
_CLOSEST = 0.01
_FURTHEST = 3
"""A new point's least distance from an old one and its greatest, as shares of the figure's size."""
_FINENESS = 31777.7
"""Odd, to keep round values away from the edges between keys."""

_Places: TypeAlias = Mapping[str, complex]


class _Idea(NamedTuple):
    kind: str
    sentence: str
    """With * for the new point."""
    place: Callable[..., complex]
    points: str
    """What `place` takes the coordinates of."""

    def at(self, places: _Places) -> complex | None:
        try:
            return self.place(*(places[point] for point in self.points))
        except ZeroDivisionError:
            return None


def constructions(scene: Scene) -> Iterator[tuple[str, ...]]:
    """Ways to add a point or two, as a student's steps. The most promising come first."""
    construction = scene.construction
    names = [each for each in _NAMES if each not in (*construction.points, *construction.circles)]
    kinds = _ranked(construction, scene.figure) if scene.figure and names[1:] else []
    # Points of one kind often come in pairs, such as the midpoints of two chords. A spare one does no harm.
    rounds = zip_longest(*([each[at : at + 2] for at in range(0, len(each), 2)] for each in kinds))
    for plan in chain(next(rounds, ()), combinations((each[0] for each in kinds), 2), *rounds):
        if plan:
            yield tuple(sentence.replace("*", name) for sentence, name in zip(plan, names, strict=False))


def _ranked(construction: Construction, figure: Figure) -> list[list[str]]:
    """The sentences of each kind of idea, the best first."""
    # What still coincides once the points are shaken does so by the new point's definition, and tells nothing.
    random = Random(0)
    shaken = {point: z + rect(figure.size / 20, random.uniform(0, math.tau)) for point, z in figure.at.items()}
    real, idle = (_Coincidences([at[point] for point in construction.points]) for at in (figure.at, shaken))
    found: dict[Hashable, tuple[int, str, str]] = {}
    for idea in _ideas(construction, figure):
        z, moved = idea.at(figure.at), idea.at(shaken)
        if z is None or moved is None or (spot := (_key(z.real / figure.size), _key(z.imag / figure.size))) in found:
            continue
        if _CLOSEST < min(abs(z - old) for old in real.points) / figure.size < _FURTHEST:
            found[spot] = real.count(z) - idle.count(moved), idea.kind, idea.sentence
    ranked = sorted((each for each in found.values() if each[0] > 0), key=lambda each: -each[0])
    kinds = dict.fromkeys(kind for gain, kind, _ in found.values() if gain > 0)
    return [[sentence for _, of, sentence in ranked if of == kind] for kind in kinds]


def _meeting(a: complex, b: complex, c: complex, d: complex) -> complex:
    return a + (b - a) * cross(c - a, d - c) / cross(b - a, d - c)


def _foot(p: complex, a: complex, b: complex) -> complex:
    return a + (b - a) * ((p - a) / (b - a)).real


def _isogonal(a: complex, b: complex, c: complex, d: complex) -> complex:
    return _meeting(a, a + (b - a) * (d - a) / (c - a), b, d)


def _ideas(construction: Construction, figure: Figure) -> Iterator[_Idea]:
    """The plainest come first, since a point takes the first description that it has."""
    points, drawn, at = construction.points, construction.facts["Line"], figure.at
    lines = {run[0] + run[-1]: run for run in construction.lines}
    segments = sorted(drawn)
    for a, b in (ends for ends in combinations(points, 2) if "".join(ends) in drawn):
        yield _Idea("midpoint", f"Let * be the midpoint of {a}{b}", lambda a, b: (a + b) / 2, a + b)
    for line, run in lines.items():
        for p in (p for p in points if p not in run):
            yield _Idea("foot", f"Let * be the foot of the perpendicular from {p} to {line}", _foot, p + line)
    for one, other in combinations(lines, 2):
        yield _Idea("meeting", f"Let lines {one} and {other} meet at *", _meeting, one + other)
    for circle, on in construction.circles.items():
        for a, b in ((a, b) for a in on for b in points if b not in on):
            if abs(at[b] - at[centre(circle)]) < figure.circles[circle][2]:
                sentence = f"Extend {a}{b} to meet circle {circle} at *"
                yield _Idea("chord", sentence, lambda a, b, o: 2 * _foot(o, a, b) - a, a + b + centre(circle))
    for a, b in map(tuple, segments):
        yield _Idea("double", f"Extend {a}{b} to * so that {b}* = {a}{b}", lambda a, b: 2 * b - a, a + b)
    for one, other in permutations(lines, 2):
        for p in (p for p in points if p not in lines[one] + lines[other]):
            sentence = f"Let * be the point on line {other} such that {p}* ∥ {one}"
            yield _Idea("parallel", sentence, lambda p, a, b, c, d: _meeting(p, p + b - a, c, d), p + one + other)
    for a, b in map(tuple, segments):
        arms = [c for c in points if a + c in drawn and construction.turn(a, b, c) != 0]
        for c in (c for c in arms if abs(at[c] - at[a]) < abs(at[b] - at[a])):
            sentence = f"Let * be the point on {a}{b} such that {a}* = {a}{c}"
            yield _Idea("length", sentence, lambda a, b, c: a + (b - a) * abs((c - a) / (b - a)), a + b + c)
        for c, d in permutations(arms, 2):
            if b + d in drawn and 0 < phase((at[c] - at[a]) / (at[b] - at[a])) / _turn(at, b, a, d) < 1:
                sentence = f"Let * be the point on {b}{d} such that ∠{b}{a}* = ∠{c}{a}{d}"
                yield _Idea("angle", sentence, _isogonal, a + b + c + d)


def _turn(at: _Places, a: str, vertex: str, c: str) -> float:
    return phase((at[c] - at[vertex]) / (at[a] - at[vertex])) or math.inf


def _key(value: float) -> int:
    return round(value * _FINENESS)


def _direction(z: complex, fold: int) -> int:
    """The same for parallels at a fold of 2, and for perpendiculars too at 4."""
    return _key(phase(z**fold * rect(1, 1)))


class _Coincidences:
    """Counts the lines, directions, lengths, circles and shapes of triangle that a new point shares with old ones."""

    def __init__(self, points: list[complex]) -> None:
        self.points = points
        self._pairs = list(combinations(points, 2))
        self._directions = {_direction(b - a, 4) for a, b in self._pairs}
        self._lengths = {_key(math.log(abs(b - a))) for a, b in self._pairs}
        self._circles = {each for c in points for each in self._views(c)}
        self._shapes = {shape for c in points for shape in self._triangles(c)}

    def _bases(self, z: complex) -> Iterator[tuple[complex, complex]]:
        return ((a, b) for a, b in self._pairs if abs(flatness(a, b, z)) > 1e-4)

    def _views(self, z: complex) -> Iterator[Hashable]:
        return ((a, b, _direction((a - z) / (b - z), 2)) for a, b in self._bases(z))

    def _triangles(self, z: complex) -> Iterator[Hashable]:
        for a, b in self._bases(z):
            short, middle, long = sorted((abs(a - b), abs(a - z), abs(b - z)))
            yield _key(short / long), _key(middle / long)

    def count(self, z: complex) -> int:
        lines = Counter(_direction(p - z, 2) for p in self.points)
        return (
            sum(count > 1 for count in lines.values())
            + _repeated(Counter(_direction(p - z, 4) for p in self.points), self._directions)
            + _repeated(Counter(_key(math.log(abs(p - z))) for p in self.points), self._lengths)
            + _repeated(Counter(self._triangles(z)), self._shapes)
            # A circle counts once for each pair of its old points, since it gives many equal angles.
            + sum(view in self._circles for view in self._views(z))
        )


def _repeated(new: Mapping[Hashable, int], old: set[int] | set[Hashable]) -> int:
    return sum(count > 1 or key in old for key, count in new.items())
