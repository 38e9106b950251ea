"""A problem's drawing from a GeoGebra file, with the givens that its construction plainly states."""

import cmath
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise
from string import ascii_uppercase
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_GEOGEBRA_MB, MAX_GEOGEBRA_OBJECTS, at_most

_NAME = re.compile(r"[A-Z]('{1,2}|[0-9]{1,2})?")
_EXACT = 1e-6
"""As a share of the figure's size. GeoGebra's constructed points are on their lines to within rounding."""
_MOST = {"points": 26, "segments": 80, "circles": 8}
_UNSEEN = ("numeric", "boolean", "polygon", "polyline")
"""Kinds that are no stroke, or whose sides are taken."""
_KINDS = {"conic": "curve", "conicpart": "arc", "line": "line without two points", "ray": "ray without two points"}


class Imported(NamedTuple):
    drawing: dict[str, Any]
    givens: list[str]
    notes: list[str]
    """For the teacher: what was renamed or left out."""


class _Command(NamedTuple):
    name: str
    inputs: list[str]
    outputs: list[str]


class _WithoutEntities(TreeBuilder):
    def doctype(self, name: str, pubid: str, system: str) -> None:
        raise ParseError("it declares a document type")


def read_geogebra(content: bytes, place: str) -> Imported:
    try:
        return _Construction(_construction_in(content)).imported()
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def _construction_in(content: bytes) -> Element:
    most = MAX_GEOGEBRA_MB * 2**20
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entry = archive.getinfo("geogebra.xml")
            # The other methods unpack a whole block at once, however little is asked for.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(entry) as file:
                xml = file.read(most + 1)
    except (zipfile.BadZipFile, KeyError, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as error:
        raise InputError("is not a GeoGebra file; in GeoGebra, download the figure as .ggb") from error
    if len(xml) > most:
        raise InputError(f"is larger than {MAX_GEOGEBRA_MB} MB when unpacked")
    try:
        parser = XMLParser(target=_WithoutEntities())
        parser.feed(xml)
        construction: Element | None = parser.close().find("construction")
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"its geogebra.xml can't be read: {error}") from error
    if construction is None:
        raise InputError("holds no construction")
    at_most(MAX_GEOGEBRA_OBJECTS, len(construction), "objects and commands")
    return construction


def _numbers(element: Element, tag: str, *names: str) -> list[float] | None:
    """None where the object is undefined, as is the crossing of two lines that don't meet."""
    try:
        numbers = [float(next(element.iter(tag)).attrib[name]) for name in names]
    except (StopIteration, KeyError, ValueError):
        return None
    return numbers if all(abs(number) < 1e100 for number in numbers) else None


def _arguments(command: Element, tag: str) -> list[str]:
    return [value for each in command.findall(tag) for value in each.attrib.values()]


class _Construction:
    def __init__(self, root: Element) -> None:
        self._objects = {each.get("label", ""): each for each in root.findall("element")}
        self._commands = [
            _Command(each.get("name", ""), _arguments(each, "input"), _arguments(each, "output"))
            for each in root.findall("command")
        ]
        self._makers = {output: command for command in self._commands for output in command.outputs}
        self._places: dict[str, complex] = {}
        for label, each in self._objects.items():
            found = _numbers(each, "coords", "x", "y", "z") if each.get("type") == "point" else None
            if found and abs(complex(*found[:2])) < 1e9 * abs(found[2]):
                self._places[label] = complex(*found[:2]) / found[2]
        self._ends = {label: ends for each in self._commands for label, ends in self._segments_of(each)}
        self._sides = [ends for label, ends in self._ends.items() if self._is_shown(label.partition("\n")[0])]
        self._notes: list[str] = []
        self._names: dict[str, str] = {}
        self._at: dict[str, complex] = {}
        self._name_points()

    def _is_shown(self, label: str) -> bool:
        return label in self._objects and self._objects[label].find("show[@object='false']") is None

    def _segments_of(self, command: _Command) -> Iterator[tuple[str, tuple[str, str]]]:
        # A regular polygon makes its own corners, and a segment of a given length its far end.
        corners = [label for label in (*command.inputs, *command.outputs) if label in self._places]
        sides = [
            each for each in command.outputs if each in self._objects and self._objects[each].get("type") == "segment"
        ]
        if command.name == "Segment" and len(corners) == 2:
            yield from zip(sides, pairwise(corners), strict=False)
        elif command.name == "Polygon" and len(corners) == len(sides):
            yield from zip(sides, pairwise(corners + corners[:1]), strict=False)
        elif command.name in ("PolyLine", "Polyline") and command.outputs:
            yield from ((f"{command.outputs[0]}\n{n}", ends) for n, ends in enumerate(pairwise(corners)))

    def _name_points(self) -> None:
        needed = {end for ends in self._sides for end in ends}
        labels = [label for label in self._places if self._is_shown(label) or label in needed]
        if not labels:
            is_solid = any(each.get("type") == "point3d" for each in self._objects.values())
            raise InputError("is a figure in three dimensions" if is_solid else "shows no points")
        at_most(_MOST["points"], len(labels), "points; hide those that the question doesn't need")
        self._reach = _EXACT * max(abs(self._places[a] - self._places[labels[0]]) for a in labels)
        plain = {label: re.sub(r"[_{}]", "", label) for label in labels}
        spare = (name for name in ascii_uppercase if name not in plain.values())
        for label in labels:
            name = self._point_at(self._places[label])
            if not name:
                name = plain[label] if _NAME.fullmatch(plain[label]) and plain[label] not in self._at else next(spare)
                self._at[name] = self._places[label]
            if name != plain[label]:
                self._notes.append(f"{label[:30]} is called {name} here.")
            self._names[label] = name

    def _point_at(self, place: complex) -> str | None:
        return next((name for name, at in self._at.items() if abs(at - place) <= self._reach), None)

    def _run(self, label: str) -> list[str]:
        """The points on a segment, a ray or a line, in order."""
        if label in self._ends and set(self._ends[label]) <= set(self._names):
            return list(dict.fromkeys(self._names[end] for end in self._ends[label]))
        kind = self._objects[label].get("type") if label in self._objects else None
        found = _numbers(self._objects[label], "coords", "x", "y", "z") if kind in ("line", "ray") else None
        if not found or not (size := abs(complex(*found[:2]))):
            return []
        a, b, c = (each / size for each in found)
        along = {
            name: b * at.real - a * at.imag
            for name, at in self._at.items()
            if abs(a * at.real + b * at.imag + c) <= self._reach
        }
        inputs = self._makers[label].inputs if kind == "ray" and label in self._makers else []
        if inputs and (start := self._places.get(inputs[0])) is not None:
            along = {name: x for name, x in along.items() if x >= b * start.real - a * start.imag - self._reach}
        return sorted(along, key=along.__getitem__)

    def _span(self, label: str) -> str | None:
        return run[0] + run[-1] if len(run := self._run(label)) > 1 else None

    def _circle(self, label: str) -> dict[str, Any] | None:
        found = _numbers(self._objects[label], "matrix", *(f"A{n}" for n in range(6)))
        if self._objects[label].get("type") != "conic" or not found:
            return None
        xx, yy, constant, xy, x, y = found
        if abs(xx) < 1e-20 or max(abs(xx - yy), abs(xy)) > _EXACT * abs(xx):
            return None
        at = -complex(x, y) / xx
        radius = cmath.sqrt(abs(at) ** 2 - constant / xx).real
        through = [name for name, point in self._at.items() if abs(abs(point - at) - radius) <= self._reach]
        if not self._reach < radius < 1e9:
            return None
        if centre := self._point_at(at):
            return {"centre": centre, "through": "".join(through)} if through else {"centre": centre, "radius": radius}
        return {"through": "".join(through)} if len(through) > 2 else None

    def _givens(self) -> Iterator[str]:
        for name, inputs, outputs in (each for each in self._commands if each.inputs and each.outputs):
            made, other = self._span(outputs[0]), self._span(inputs[-1])
            if name == "Midpoint" and outputs[0] in self._names:
                ends = [self._names.get(each) for each in self._ends.get(inputs[0], inputs)]
                if len(ends) == 2 and all(ends):
                    yield f"{self._names[outputs[0]]} is the midpoint of {ends[0]}{ends[1]}"
            elif name in ("OrthogonalLine", "PerpendicularLine") and made and other:
                yield f"{made} ⊥ {other}"
            elif name == "Line" and made and other and made != other:
                yield f"{made} ∥ {other}"

    def imported(self) -> Imported:
        joined = {frozenset(self._names[end] for end in ends) for ends in self._sides}
        circles, left = [], Counter[str]()
        for label in filter(self._is_shown, self._objects):
            kind = self._objects[label].get("type", "object")
            if label in self._ends or kind in ("point", *_UNSEEN):
                continue
            if len(run := self._run(label)) > 1:
                joined.add(frozenset((run[0], run[-1])))
            elif circle := self._circle(label):
                circles += [circle] * (circle not in circles)
            else:
                left[_KINDS.get(kind, kind[:30])] += 1
        segments = [a + b for a, b in combinations(self._at, 2) if {a, b} in joined]
        if not segments and not circles:
            raise InputError("shows no segment, and no circle with its centre or three of its points")
        at_most(_MOST["segments"], len(segments), "segments")
        at_most(_MOST["circles"], len(circles), "circles")
        givens = list(dict.fromkeys(self._givens()))
        notes = ["No length or angle is taken from the file, so type them among the givens.", *self._notes]
        if givens:
            notes.append(f"Its construction gives: {'; '.join(givens)}.")
        if left:
            notes.append(f"Left out: {', '.join(f'{kind} ({count})' for kind, count in left.most_common(8))}.")
        points = {name: [at.real, at.imag] for name, at in self._at.items()}
        return Imported({"points": points, "segments": segments, "circles": circles}, givens, notes)
