"""Which points a drawing puts on which lines and circles. What is nearly so is a doubt, never a guess."""

import math
from cmath import phase
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal

from prooftrail.adapters.geometry.figures import strokes
from prooftrail.adapters.geometry.loading.drawing.sheet import Disc, Sheet
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.outline import MAX_IN_A_ROW, rotations

# A point's distance from a segment as a share of its length, and the bend at the point in degrees.
_ON_LINE = (0.026, 15)
_NEAR_LINE = (0.05, 30)
# A point's distance from a circle as a share of its radius.
_ON_CIRCLE = 0.04
_NEAR_CIRCLE = 0.08
_STATED = 0.25
"""How far off a point may be drawn when the problem says that it is on the line or the circle."""


class Incidence:
    """`in_line` has triples of points, and `on_circle` a circle's name with a point, that the givens state.

    With `generous`, every doubt is taken for a yes. What is `withheld` is to be proved, so it isn't taken from the
    drawing: it has triples and circles with a point, in the same way.
    """

    def __init__(
        self,
        sheet: Sheet,
        in_line: Sequence[str] = (),
        on_circle: Sequence[str] = (),
        *,
        withheld: Sequence[str] = (),
        generous: bool = False,
    ) -> None:
        self._sheet, self._at, self._generous = sheet, sheet.at, generous
        self._withheld = withheld
        self.doubts: list[str] = []
        self.runs: list[str] = []
        """Each line's points, in order."""
        self._find_runs(in_line)
        self.circles = {disc.name: self._around(disc, on_circle) for disc in sheet.discs}
        """Each circle's points, counter-clockwise."""
        self.apparent = list(self.runs)
        """The runs as they look, with what is withheld."""
        for triple in (each for each in withheld if len(each) == 3 and self._offset(*self._ordered(each)) <= _STATED):
            self._add(triple, self.apparent)

    def check(self) -> None:
        """Raises BadProblem unless the drawing can be read in one way only."""
        if self.doubts:
            raise BadProblem(f"drawing: {'. '.join(self.doubts[:3])}")
        if any(len(row) > MAX_IN_A_ROW for row in (*self.runs, *self.circles.values())):
            raise BadProblem(f"drawing: it puts more than {MAX_IN_A_ROW} points on one line or circle")
        for disc in self._sheet.discs:
            for run in self.runs:
                if len(both := [point for point in run if point in self.circles[disc.name]]) > 2:
                    raise BadProblem(
                        f"drawing: {', '.join(both)} seem to lie on both {run[0]}{run[-1]} and {disc.called}, but a "
                        "line meets a circle twice at most; move one of them clearly off the line or the circle"
                    )

    def _find_runs(self, stated: Sequence[str]) -> None:
        for triple in map(self._ordered, stated):
            if self._offset(*triple) > _STATED:
                raise BadProblem(
                    f"drawing: the givens put {', '.join(triple)} on one line, but they are drawn far from one"
                )
            self._add(triple, self.runs)
        segments = sorted(map(self._ordered, self._sheet.segments))
        for ends in segments:
            self._add(ends, self.runs)
        for a, b in map(tuple, segments):
            for point in self._at:
                if self._is_taken(a, point, b):
                    self._add(a + point + b, self.runs)
        while joint := next((triple for triple in self._joints() if self._is_taken(*triple)), None):
            self._add(joint, self.runs)
        self.runs.sort()

        beside = [min(ends) + point + max(ends) for ends in self._sheet.segments for point in self._at]
        for a, point, b in map(tuple, dict.fromkeys((*beside, *self._joints()))):
            if self._lies(a, point, b) != "near" or self._gives_away(a + point + b):
                continue
            if not any({a, point, b} <= set(run) for run in self.runs):
                self.doubts.append(
                    f"{point} is almost on {a}{b}, but not quite. If it is meant to be, move it to "
                    f'{self._shown(self._foot(a, point, b))} or add the given "{point} lies on {a}{b}"; '
                    "if not, move it further away"
                )
        vouched = set("".join(stated))
        for run in self.runs:
            limit = _STATED if vouched & set(run) else 2 * _NEAR_LINE[0]
            if any(self._offset(run[0], point, run[-1]) > limit for point in run[1:-1]):
                self.doubts.append(
                    f"{', '.join(run)} lie on segments that overlap, yet not on one straight line. "
                    "Spread the points out, so that two different lines share one point at most"
                )

    def _joints(self) -> Iterator[str]:
        """Where one line ends and another begins, with their far ends."""
        for first, second in combinations(sorted(self.runs), 2):
            for one in (first, first[::-1]):
                for other in (second, second[::-1]):
                    if one[-1] == other[0]:
                        yield min(joint := one[0] + other[0] + other[-1], joint[::-1])

    def _add(self, points: str, runs: list[str]) -> None:
        runs[:] = [strokes.in_order(line, self._at) for line in strokes.joined_up([*runs, points])]

    def _is_taken(self, *triple: str) -> bool:
        return self._lies(*triple) == "on" and not self._gives_away("".join(triple))

    def _gives_away(self, triple: str) -> bool:
        """Whether putting these points in line would put in line some that are withheld."""
        triples = [set(each) for each in self._withheld if len(each) == 3]
        return any(each <= strokes.joined_up([*self.runs, triple])[-1] for each in triples)

    def _ordered(self, points: str) -> str:
        return strokes.in_order(set(points), self._at)

    def _place(self, a: str, point: str, b: str) -> complex:
        """Where the point is when `a` is 0 and `b` is 1."""
        return (self._at[point] - self._at[a]) / (self._at[b] - self._at[a])

    def _offset(self, *triple: str) -> float:
        return abs(self._place(*triple).imag)

    def _foot(self, a: str, point: str, b: str) -> complex:
        return self._at[a] + self._place(a, point, b).real * (self._at[b] - self._at[a])

    def _lies(self, *triple: str) -> Literal["on", "near", "off"]:
        place = self._place(*triple)
        if triple[1] in triple[::2] or not 0 < place.real < 1:
            return "off"
        offset, bend = abs(place.imag), abs(math.degrees(phase((1 - place) / place)))
        if offset > _NEAR_LINE[0] or bend > _NEAR_LINE[1]:
            return "off"
        return "on" if self._generous or (offset <= _ON_LINE[0] and bend <= _ON_LINE[1]) else "near"

    def _around(self, disc: Disc, stated: Sequence[str]) -> str:
        on = []
        for point, at in self._at.items():
            miss = abs(abs(at - disc.at) / disc.radius - 1)
            if point in disc.through or disc.name + point in stated:
                if miss > _STATED:
                    raise BadProblem(f"drawing: {point} is said to be on {disc.called}, but is drawn far from it")
                on.append(point)
            elif disc.name + point in self._withheld:
                continue
            elif miss <= (_NEAR_CIRCLE if self._generous else _ON_CIRCLE):
                on.append(point)
            elif miss <= _NEAR_CIRCLE:
                place = self._shown(disc.at + (at - disc.at) * disc.radius / abs(at - disc.at))
                self.doubts.append(
                    f"{point} is almost on {disc.called}, but not quite. If it is meant to be, move it to {place} "
                    "or list it in the circle's `through`; if not, move it further away"
                )
        ring = "".join(sorted(on, key=lambda point: phase(self._at[point] - disc.at)))
        return min(rotations(ring), default="")

    def _shown(self, z: complex) -> str:
        size = max(abs(at - z) for at in self._at.values())
        digits = 2 - math.floor(math.log10(size))
        return f"[{round(z.real, digits) + 0:.12g}, {round(z.imag, digits) + 0:.12g}]"
