"""The angles and sides that a wrong step speaks of, with their measures in a figure that meets the givens."""

import cmath
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

_POINT = "[A-Z]['′₀-₉]*"
_QUANTITY = re.compile(r"(?:MeasureOfAngle|LengthOfLine)\(([^(),]+)\)")
_PERPENDICULAR = re.compile(rf"PerpendicularBetweenLine\(({_POINT})({_POINT}),({_POINT})\2\)")
_SUBJECT = re.compile(rf"(?:∠((?:{_POINT}){{3}})|((?:{_POINT}){{2}}))²? [=≈]")
_MOST = 4
"""More labels than this would hide the figure."""


class Measure(NamedTuple):
    points: tuple[str, ...]
    """A side's two ends, or an angle's three points."""
    value: str

    def __str__(self) -> str:
        name = "∠" * (len(self.points) == 3) + "".join(self.points)
        return f"{name} {self.value}" if self.value.startswith("≈") else f"{name} = {self.value}"


class Disputed(NamedTuple):
    figure: Mapping[str, Any]
    measures: Sequence[Measure]

    @property
    def caption(self) -> str:
        return f"Here {', '.join(map(str, self.measures))}." if self.measures else ""


def disputed(step: Mapping[str, Any], posed: Mapping[str, Any] | None) -> Disputed | None:
    """For a step of a report. A slip in arithmetic has no figure of its own, and is shown in the `posed` one."""
    evidence = step["evidence"]
    if not evidence or step["carried"]:
        return None
    claims = " ".join(evidence["claims"])
    names = [*_QUANTITY.findall(claims), *map("".join, _PERPENDICULAR.findall(claims))]
    if evidence["figure"]:
        return Disputed(evidence["figure"], list(_measures(names, evidence["figure"]))[:_MOST])
    if not posed or step["supposing"] or step["status"] not in ("refuted", "cascading_error"):
        return None
    if not names and (subject := _SUBJECT.match(step["read_as"] or "")):
        names = [subject[1] or subject[2]]
    measures = list(_measures(names, posed))[:_MOST]
    # Two slips may cancel, and a figure must not be said to refute a value that it has.
    stated = (step["read_as"] or "").rpartition(" ")[2]
    return Disputed(posed, measures) if measures and all(m.value.lstrip("≈ ") != stated for m in measures) else None


def _measures(names: Sequence[str], figure: Mapping[str, Any]) -> Iterator[Measure]:
    places = {name: complex(*place) for name, place in figure["points"].items()}
    named = (tuple(re.findall(_POINT, name)) for name in names)
    for points in dict.fromkeys(min(each, each[::-1]) for each in named):
        if len(points) not in (2, 3) or len({places.get(point) for point in points} - {None}) < len(points):
            continue
        a, b, *rest = (places[point] for point in points)
        if rest:
            yield Measure(points, _number(abs(math.degrees(cmath.phase((rest[0] - b) / (a - b))))) + "°")
        else:
            yield Measure(points, _number(abs(b - a)))


def _number(value: float) -> str:
    if math.isclose(value, short := float(f"{value:.5g}"), rel_tol=1e-7, abs_tol=1e-6):
        return f"{round(short, 6):g}"
    return f"≈ {float(f'{value:.4g}'):g}"
