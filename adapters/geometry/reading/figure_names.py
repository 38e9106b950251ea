"""What a student's unoriented names stand for in one figure."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.lettering import are_points, packed
from prooftrail.adapters.geometry.problem.propositions import Statement, measures_in
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry.clauses import Thing
from prooftrail.adapters.maths.expressions import Comparison, Measure, leaves

SHAPES = {3: "Triangle", 4: "Quadrilateral"}
INNER, OUTER = "INNER", "OUTER"
"""The names that "the inner circle" and "the outer circle" are given."""


class NotInFigure(NotationError):
    """The words are understood, but they name nothing in the figure, or several things."""


def turns(points: str) -> list[str]:
    return [points[start:] + points[:start] for start in range(len(points))]


def flipped(polygon: str) -> str:
    """The other way round, from the same vertex."""
    return polygon[0] + polygon[:0:-1]


def measures_of(statements: Iterable[Statement]) -> Iterator[Measure]:
    for statement in statements:
        if isinstance(statement, Comparison):
            for side in (statement.left, statement.right):
                yield from (leaf for leaf in leaves(side) if isinstance(leaf, Measure))


class FigureNames:
    """Each method gives FormalGeo's name for a thing, or raises `NotInFigure`."""

    def __init__(self, scene: Scene, problem_text: str = "", introduced: frozenset[str] = frozenset()) -> None:
        self.introduced = introduced
        """The letters that earlier steps gave a meaning."""
        self.letters = scene.variables | introduced
        self.doubt = ""
        """Set once a name in the line was guessed from the context. It says what else the name could mean."""
        self.blemish = ""
        """Set once the line has a fault that leaves its numbers alone, such as a wrong unit. It can't be verified."""
        self.checks_presumptions = True
        self.focus: tuple[str, ...] = ()
        """The polygons that the paper has named, the latest last."""
        self.within: tuple[str, ...] = ()
        """Those that the line is set in, as by "In △ABD"."""
        self.subjects: tuple[Thing, ...] = ()
        """Those of the clause before, which "they" may stand for."""
        self.clause = ""
        self.numbered: Mapping[str, Measure] = {}
        """The angles that the paper numbers, and the problem doesn't."""
        self.problem_text = problem_text
        self.scene = scene
        self.construction = scene.construction

    def in_scene(self, scene: Scene) -> "FigureNames":
        """The same, once something has been drawn."""
        other = copy(self)
        other.scene, other.construction = scene, scene.construction
        return other

    def is_about_areas(self) -> bool:
        goal = self.scene.goal
        return any(each.kind.startswith("Area") for each in measures_in(*goal.sought, *goal.prove))

    def has(self, entity: str, points: str) -> bool:
        return points in self.construction.facts[entity]

    @cached_property
    def mentioned(self) -> frozenset[Measure]:
        """The measures that the givens or the goal speak of."""
        goal = self.scene.goal
        return frozenset(measures_in(*self.scene.givens, *goal.prove, *goal.sought))

    def points(self, letters: str) -> str:
        for letter in letters:
            if letter not in self.construction.points:
                raise NotInFigure(f"the figure has no point {letter}")
        if len(set(letters)) < len(letters):
            raise NotInFigure(f"{letters} repeats a point")
        return letters

    def length(self, ends: str) -> Measure:
        return Measure("LengthOfLine", self.points(ends))

    def run(self, ends: str) -> str:
        """Every point on the line through two points, in order."""
        return self.construction.line_through(*self.points(ends))

    def between(self, start: str, middle: str, end: str) -> bool:
        return self.has("Collinear", start + middle + end)

    def crossing(self, one: str, other: str) -> str | None:
        shared = [point for point in self.run(one) if point in self.run(other)]
        return shared[0] if len(shared) == 1 else None

    def is_numbered(self, name: str) -> bool:
        """Whether it is such as "A_1" or "2", where the problem numbers no angles in that way."""
        vertex, _, number = name.rpartition("_")
        points, taken = self.construction.facts["Point"], (each.rpartition("_") for each in self.scene.angle_names)
        is_free = packed(name) not in points and not any(at == vertex and n.isdecimal() for at, _, n in taken)
        return number.isdecimal() and len(number) < 3 and (not vertex or vertex in points) and is_free

    def angle(self, name: str) -> Measure:
        """By three points, by its vertex or by its number."""
        angle, *others = self.angles(name)
        if others:
            raise NotInFigure(f"the figure doesn't settle which angle ∠{name} is")
        return angle

    def angles(self, name: str) -> list[Measure]:
        """Both ways round, where the figures don't agree on which is under 180°."""
        if name.startswith("reflex "):
            return [Measure("MeasureOfAngle", self.angle(name.removeprefix("reflex ")).points[::-1])]
        if self.is_numbered(name):
            self.doubt = f"the problem doesn't say which angle ∠{packed(name)} is: name it with three letters"
            if name not in self.numbered:
                raise NotInFigure(self.doubt)
            return [self.numbered[name]]
        points: str = self.scene.angle_names.get(name, name)
        if not are_points(points) or len(points) not in (1, 3):
            raise NotInFigure(f"the figure has no ∠{name}")
        self.points(points)
        points = points if len(points) == 3 else self._corner(points)
        angle = self.scene.angle(points)
        return [angle] if angle else [Measure("MeasureOfAngle", way) for way in sorted((points, points[::-1]))]

    def _corner(self, vertex: str) -> str:
        drawn = [point for point in self.construction.points if self.has("Line", vertex + point)]
        rays = sorted({self.construction.ray(vertex, point) for point in drawn})
        if len(rays) == 2:
            return vertex.join(rays)
        corners = [name[-1] + name[:2] for name in self.polygons() if name[0] == vertex]
        if len({self.construction.canonical(Measure("MeasureOfAngle", corner)) for corner in corners}) == 1:
            return corners[0]
        doubt = f"∠{vertex} could be any of the angles at {vertex}: name it with three letters"
        # "In △ABD" tells which corner is meant.
        inside = [turn[-1] + turn[:2] for name in self.within for turn in turns(name) if turn[0] == vertex]
        if len({self.construction.canonical(self.angle(corner)) for corner in inside}) == 1:
            self.doubt = doubt
            return inside[0]
        arms = {point for corner in corners for point in corner[::2]}
        for corner in corners:
            if all(self._is_within(point, corner) for point in arms):
                self.doubt = doubt
                return corner
        raise NotInFigure(doubt)

    def _is_within(self, point: str, corner: str) -> bool:
        start, vertex, end = tuple(corner)
        if self.construction.ray(vertex, point) in {self.construction.ray(vertex, arm) for arm in (start, end)}:
            return True
        parts = (start + vertex + point, point + vertex + end)
        return all(self.scene.angle(part) == Measure("MeasureOfAngle", part) for part in parts)

    def triangles(self) -> list[str]:
        return [name for name in self.polygons(3) if name == min(turns(name))]

    def polygons(self, size: int | None = None) -> list[str]:
        """Each one from each of its vertices."""
        found = {turn for name in self.construction.facts["Polygon"] for turn in turns(name)}
        return sorted(name for name in found if size in (None, len(name)))

    def polygon(self, vertices: str) -> str:
        polygon = self.scene.polygon(self.points(vertices))
        if polygon is None:
            raise NotInFigure(f"the figure has no {SHAPES.get(len(vertices), 'polygon').lower()} {vertices}")
        return polygon

    def pair(self, kind: str, one: str, other: str) -> tuple[str, str]:
        """The name and the points for polygons that correspond as written. `kind` has `{}` where "Mirror" goes."""
        if len(one) != len(other) or len(one) not in SHAPES:
            raise NotInFigure(f"{one} and {other} can't be compared")
        first, second = self.polygon(one), self.polygon(other)
        mirrored = (first == one) != (second == other)
        return kind.format("Mirror" * mirrored) + SHAPES[len(one)], first + second

    def circle(self, name: str | None = None, through: str = "") -> str:
        """By its name or its centre; else the only one, or the only one through the points."""
        circles = sorted(self.construction.circles)
        if name in (INNER, OUTER):
            pick, figures = min if name == INNER else max, self.scene.figures() if len(circles) == 2 else ()
            if len(found := list({pick(circles, key=lambda c: f.circles[c][2]) for f in figures})) != 1:
                raise NotInFigure(f"it doesn't say which is the {name.lower()} circle")
        elif name:
            centred = [c for c in circles if self.scene.centre(c) == name]
            passing = [c for c in centred if through and set(through) <= set(self.construction.circles[c])]
            found = passing or ([name] if name in circles else centred)
            if centred[1:] and not passing:
                self.doubt = f'several circles have the centre {name}: say "the inner circle" or "the outer circle"'
        else:
            found = [c for c in circles if set(through) <= set(self.construction.circles[c])] or circles
        if len(found) == 1:
            return found[0]
        raise NotInFigure("it doesn't say which circle" if found else f"the figure has no circle {name or ''}".strip())

    def arc(self, points: str, qualities: Collection[str] = (), circle: str | None = None) -> str:
        if "anticlockwise" in qualities:
            return self.circle(circle, self.points(points)) + points[0] + points[-1]
        arc = self.scene.arc(self.points(points), circle and self.circle(circle))
        if arc is None:
            raise NotInFigure(f"the figure doesn't settle which arc {points} is")
        return flipped(arc) if "major" in qualities and len(points) == 2 else arc
