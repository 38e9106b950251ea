"""A drawing as it was given, checked and put in coordinates."""

import re
from itertools import combinations
from typing import NamedTuple

import numpy as np

from prooftrail.adapters.geometry.plane import flatness
from prooftrail.adapters.geometry.statements import BadProblem
from prooftrail.domain.solution.submission import Drawing, DrawnCircle

MAX_SEGMENTS = 80
MAX_CIRCLES = 8
_CLOSEST = 0.01
"""The least distance between two points, as a share of the drawing's size."""
_SPARE_NAMES = "OKWZVUQJIGHLMNPRSTXYFEDCBAΩΓΦΨΛΘΞΣ"


class Disc(NamedTuple):
    name: str
    at: complex
    radius: float
    centre: str | None
    through: str

    @property
    def called(self) -> str:
        return f"circle {self.name}" if self.centre or not self.through else f"the circle through {self.through[:3]}"


class Sheet:
    """Raises BadProblem, naming the entry and the cause."""

    def __init__(self, drawing: Drawing) -> None:
        self.at = {name: complex(x, y) for name, (x, y) in drawing.points}
        self._check_points()
        if len(drawing.segments) > MAX_SEGMENTS or len(drawing.circles) > MAX_CIRCLES:
            raise BadProblem(f"drawing: it has more than {MAX_SEGMENTS} segments or {MAX_CIRCLES} circles")
        self.segments = [
            self._letters(ends, "drawing.segments", (2,), "a segment is its two ends, such as AB")
            for ends in drawing.segments
        ]
        self.discs: list[Disc] = []
        for number, circle in enumerate(drawing.circles, 1):
            self._add_circle(circle, f"drawing.circles entry {number}")
        if not self.segments and not self.discs:
            raise BadProblem("drawing: it has no segments and no circles")
        self.angles: dict[str, str] = {}
        for name, points in drawing.angles:
            if not re.fullmatch("[0-9]{1,2}", number_ := name.lstrip("∠")):
                raise BadProblem(f"drawing.angles, {name[:20]!r}: an angle's name is a number, as in 1: ABC")
            self.angles[number_] = self._letters(
                points.lstrip("∠"), f"drawing.angles, ∠{number_}", (3,), "an angle is three points, such as ABC"
            )

    def _check_points(self) -> None:
        for name in self.at:
            if not re.fullmatch("[A-Z]", name):
                raise BadProblem(f"drawing.points, {name[:20]!r}: a point's name is one capital letter, A to Z")
        if not self.at:
            raise BadProblem("drawing.points: there are none; write them as {A: [0, 0], B: [4, 0]}")
        gaps = [(abs(self.at[a] - self.at[b]), a, b) for a, b in combinations(self.at, 2)]
        if gaps and min(gaps)[0] <= max(_CLOSEST * max(gaps)[0], 1e-9):
            _, a, b = min(gaps)
            raise BadProblem(f"drawing.points: {a} and {b} are at almost the same place; move them apart")

    def _letters(self, text: str, place: str, sizes: tuple[int, ...] | range, form: str) -> str:
        letters = re.sub(r"[\s,-]", "", text)
        place = f"{place}, {text[:40]!r}"
        if len(letters) not in sizes or len(set(letters)) < len(letters):
            raise BadProblem(f"{place}: {form}")
        for letter in letters:
            if letter not in self.at:
                raise BadProblem(f"{place}: drawing.points has no point {letter!r}")
        return letters

    def _add_circle(self, circle: DrawnCircle, place: str) -> None:
        through = self._letters(circle.through, place, range(27), "`through` lists each point once")
        centre = circle.centre and self._letters(circle.centre, place, (1,), "the centre is one point")
        if centre and centre in through:
            raise BadProblem(f"{place}: a circle can't pass through its own centre")
        if centre and (through or circle.radius):
            at = self.at[centre]
            radius = circle.radius or sum(abs(self.at[point] - at) for point in through) / len(through)
        elif not centre and len(through) > 2 and not circle.radius:
            at, radius = self._fit(through, place)
        else:
            raise BadProblem(f"{place}: give a centre with `through` or `radius`, or just `through` three points")
        if any(abs(disc.at - at) + abs(disc.radius - radius) < 0.05 * radius for disc in self.discs):
            raise BadProblem(f"{place}: it is drawn on top of an earlier circle; list a circle's points in one entry")
        taken = {disc.name for disc in self.discs}
        spare = (name for name in _SPARE_NAMES if name not in taken and name not in self.at)
        self.discs.append(Disc(centre if centre and centre not in taken else next(spare), at, radius, centre, through))

    def _fit(self, through: str, place: str) -> tuple[complex, float]:
        points = [self.at[point] for point in through]
        if max(abs(flatness(*triple)) for triple in combinations(points, 3)) < 0.02:
            raise BadProblem(f"{place}: {', '.join(through)} are drawn in a line, so no circle passes through them")
        moved = np.array(points) - points[0]
        unit = float(abs(moved).max())
        moved /= unit
        rows = np.column_stack((2 * moved.real, 2 * moved.imag, np.ones(len(points))))
        x, y, _ = np.linalg.lstsq(rows, abs(moved) ** 2, rcond=None)[0]
        at = points[0] + unit * complex(x, y)
        return at, sum(abs(point - at) for point in points) / len(points)
