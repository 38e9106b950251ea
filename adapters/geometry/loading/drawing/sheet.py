"""A drawing as it was given, checked and put in coordinates."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from prooftrail.adapters.geometry.figures.plane import flatness
from prooftrail.adapters.geometry.loading.drawing.labels import angle_name, line_name, point_name
from prooftrail.adapters.geometry.problem.errors import BadProblem, blaming
from prooftrail.adapters.geometry.problem.lettering import packed, shown
from prooftrail.domain.solution.submission import Drawing, DrawnCircle

MAX_POINTS = 26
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
        self.at: dict[str, complex] = {}
        for written, (x, y) in drawing.points:
            with blaming(f"drawing.points, {written[:20]!r}"):
                if (point := point_name(written)) in self.at:
                    raise BadProblem(f"there is already a point {point}")
            self.at[point] = complex(x, y)
        self._check_points()
        if len(drawing.segments) + len(drawing.lines) > MAX_SEGMENTS or len(drawing.circles) > MAX_CIRCLES:
            raise BadProblem(f"drawing: it has more than {MAX_SEGMENTS} segments or {MAX_CIRCLES} circles")
        self.segments = [
            self._letters(ends, "drawing.segments", (2,), "a segment is its two ends, such as AB")
            for ends in drawing.segments
        ]
        self.lines: dict[str, str] = {}
        for written, ends in drawing.lines:
            self._add_line(written, ends)
        self.discs: list[Disc] = []
        for number, circle in enumerate(drawing.circles, 1):
            self._add_circle(circle, f"drawing.circles entry {number}")
        if not self.segments and not self.discs:
            raise BadProblem("drawing: it has no segments and no circles")
        self.angles: dict[str, str] = {}
        for written, points in drawing.angles:
            self._add_angle(written, points)

    def _add_line(self, written: str, text: str) -> None:
        with blaming(f"drawing.lines, {written[:20]!r}"):
            if (name := line_name(written)) in self.lines:
                raise BadProblem(f"there is already a line {name}")
        ends = self._letters(text, f"drawing.lines, {name}", (2,), "a line is its two ends, such as AB")
        self.lines[name] = ends
        if ends not in self.segments and ends[::-1] not in self.segments:
            self.segments.append(ends)

    def _add_angle(self, written: str, text: str) -> None:
        with blaming(f"drawing.angles, {written[:20]!r}"):
            name = angle_name(written)
        place = f"drawing.angles, ∠{packed(name)}"
        points = self._letters(text.lstrip("∠"), place, (3,), "an angle is three points, such as ABC")
        if self.angles.setdefault(name, points) != points:
            raise BadProblem(f"{place}: two angles have this name")
        if name in self.lines:
            raise BadProblem(f"{place}: a line has this name too")
        if packed(name) in self.at:
            raise BadProblem(f"{place}: a point has this name too, so it could be the angle at that point")
        if name[0].isupper() and name[0] != points[1]:
            raise BadProblem(f"{place}: its name puts it at {name[0]}, but the vertex of ∠{points} is {points[1]}")

    def _check_points(self) -> None:
        if not self.at:
            raise BadProblem("drawing.points: there are none; write them as {A: [0, 0], B: [4, 0]}")
        if len(self.at) > MAX_POINTS:
            raise BadProblem(f"drawing.points: there are more than {MAX_POINTS}")
        gaps = [(abs(self.at[a] - self.at[b]), a, b) for a, b in combinations(self.at, 2)]
        if gaps and min(gaps)[0] <= max(_CLOSEST * max(gaps)[0], 1e-9):
            _, a, b = min(gaps)
            raise BadProblem(f"drawing.points: {a} and {b} are at almost the same place; move them apart")

    def _letters(self, text: str, place: str, sizes: tuple[int, ...] | range, form: str) -> str:
        letters = packed("".join(text.replace(",", " ").replace("-", " ").split()), bare_digits=True)
        place = f"{place}, {text[:40]!r}"
        if len(letters) not in sizes or len(set(letters)) < len(letters):
            raise BadProblem(f"{place}: {form}")
        for letter in letters:
            if letter not in self.at:
                raise BadProblem(f"{place}: drawing.points has no point {shown(letter)!r}")
        return letters

    def _add_circle(self, circle: DrawnCircle, place: str) -> None:
        through = self._letters(circle.through, place, range(MAX_POINTS + 1), "`through` lists each point once")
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
