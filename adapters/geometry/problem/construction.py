"""The entities of a figure, and what its topology alone decides."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import combinations, pairwise, permutations

from prooftrail.adapters.geometry.problem.expansion import expand
from prooftrail.adapters.geometry.problem.outline import Outline, Side, read_outline, rotations
from prooftrail.adapters.geometry.problem.predicates import MEASURES
from prooftrail.adapters.maths.expressions import Measure


class Construction:
    """Points, lines, angles, polygons and arcs, in FormalGeo's orientation. Treat it as read-only."""

    def __init__(self, outline: Outline, found: dict[str, set[str]]) -> None:
        self.points: str = "".join(outline.points)
        self.circles: dict[str, str] = dict(sorted(outline.circles.items()))
        """Each circle's points, counter-clockwise."""
        self.faces: tuple[tuple[Side, ...], ...] = tuple(outline.faces)
        self.open_angles: tuple[str, ...] = tuple(dict.fromkeys(outline.angles))
        self.warnings: tuple[str, ...] = tuple(outline.warnings)
        """The entries that were understood only in part."""
        self.sketch = outline.sketch
        """The author's rough drawing, if there is one. Its measures mean nothing."""
        self.angle_names = outline.angle_names
        self.line_names = outline.line_names
        self.implied: tuple[str, ...] = tuple(outline.implied)
        """What was taken from the drawing, in words."""

        self._line_through = {
            a + b: way
            for run in sorted(outline.runs, key=len)
            for way in (run, run[::-1])
            for a, b in combinations(way, 2)
        }
        self._rays = {ends: min(run[run.index(ends[0]) + 1 :]) for ends, run in self._line_through.items()}
        plain = {line for line in found["Line"] if line[0] < line[1] and line not in self._line_through}
        self.lines: tuple[str, ...] = tuple(sorted({*plain, *(min(run, run[::-1]) for run in outline.runs)}))
        """Each maximal run of collinear points, in order, and each plain segment."""

        self._canonical: dict[Measure, Measure] = {}
        self._segments = frozenset(found["Line"])
        self._between = frozenset(triple for triple in found["Collinear"] if len(triple) == 3)
        self._joined = sorted(polygon for polygon in found["Polygon"] if self._is_simple(polygon))
        self._counter_clockwise = self._orient(outline.convex)
        triangles = {t for t in self._counter_clockwise if {t[:2], t[1:], t[::2]} <= self._segments}
        self.facts: dict[str, frozenset[str]] = {
            "Point": frozenset(self.points),
            "Line": self._segments,
            "Angle": self._angles(),
            "Polygon": frozenset({*self._joined, *triangles}),
            "Arc": frozenset(o + a + b for o, on in self.circles.items() for a, b in permutations(on, 2)),
            "Circle": frozenset(self.circles),
            "Collinear": self._between,
            "Cocircular": frozenset(
                circle + turned
                for circle, on in self.circles.items()
                for size in range(1, 5)
                for chosen in combinations(on, size)
                for turned in rotations("".join(chosen))
            ),
        }

    def line_through(self, a: str, b: str) -> str:
        """The points on line `ab`, drawn or not, in the order that has `a` before `b`."""
        return self._line_through.get(a + b, a + b)

    def ray(self, vertex: str, through: str) -> str:
        """One name for a ray: the alphabetically first point on it."""
        return self._rays.get(vertex + through, through)

    def turn(self, a: str, b: str, c: str) -> int | None:
        """1 where the topology makes `abc` counter-clockwise, -1 clockwise, 0 collinear; None where it doesn't say."""
        if a + b + c in self._counter_clockwise:
            return 1
        if c + b + a in self._counter_clockwise:
            return -1
        return 0 if a == b or c in self.line_through(a, b) else None

    @cached_property
    def counter_clockwise(self) -> tuple[str, ...]:
        """Every triple that the topology makes counter-clockwise, in one rotation."""
        return tuple(sorted(triple for triple in self._counter_clockwise if triple[0] == min(triple)))

    @cached_property
    def corners(self) -> tuple[str, ...]:
        """The angles that the Shapes name between straight sides, flat ones apart."""
        inside = [
            a.start + a.end + b.end
            for face in self.faces
            for a, b in pairwise((*face, face[0]))
            if not a.circle and not b.circle and a.start != b.end
        ]
        return tuple(c for c in dict.fromkeys((*inside, *self.open_angles)) if c[2] not in self.line_through(*c[:2]))

    def canonical(self, measure: Measure) -> Measure:
        """One name for one quantity."""
        known = self._canonical.get(measure)
        if known is None:
            known = self._canonical[measure] = Measure(measure.kind, self._canonical_points(*measure))
        return known

    def _canonical_points(self, kind: str, points: str) -> str:
        if kind == "MeasureOfAngle" and len(points) == 3:
            a, vertex, c = tuple(points)
            angle = self.ray(vertex, a) + vertex + self.ray(vertex, c)
            return min(angle, angle[::-1]) if points in self._between else angle
        if kind == "LengthOfLine":
            return min(points, points[::-1])
        predicate = MEASURES.get(kind)
        return min(predicate.orders(points)) if predicate else points

    def _is_simple(self, polygon: str) -> bool:
        """It has no flat corner, and doesn't touch itself, as a union of faces that overlap may."""
        ring, walked = polygon + polygon[:2], ""
        for a, b, c in zip(polygon, ring[1:], ring[2:], strict=False):
            run = self.line_through(a, b)
            if c in run:
                return False
            walked += run[run.index(a) : run.index(b)]
        return len(set(walked)) == len(walked)

    def _angles(self) -> frozenset[str]:
        arms: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for vertex, end in map(tuple, self._segments):
            arms[vertex].append((end, self.ray(vertex, end)))
        return frozenset(
            a + vertex + c
            for vertex, ends in arms.items()
            for (a, first), (c, second) in permutations(ends, 2)
            if first != second
        )

    def _orient(self, convex: list[str]) -> frozenset[str]:
        seeds = convex + [polygon for polygon in self._joined if len(polygon) == 3]
        seeds += ["".join(triple) for on in self.circles.values() for triple in combinations(on, 3)]
        fans = self._fans()
        known: set[str] = set()
        while True:
            self._spread(seeds, known)
            # An angle inside one of at most 180° is less than 180°.
            seeds = [
                a + vertex + c
                for vertex, rays in fans
                if (whole := rays[0] + vertex + rays[-1]) in known or whole in self._between
                for a, c in combinations(rays, 2)
                if a + vertex + c not in known and c not in self.line_through(a, vertex)
            ]
            if not seeds:
                # Shapes that contradict each other decide nothing.
                return frozenset(triple for triple in known if triple[::-1] not in known)

    def _spread(self, seeds: list[str], known: set[str]) -> None:
        """A point that is left of a segment is left of every segment along the same line."""
        waiting = list(seeds)
        while waiting:
            triple = waiting.pop()
            if triple in known:
                continue
            known.update(rotations(triple))
            for a, b, c in map(tuple, rotations(triple)):
                if a + b in self._line_through and c not in (run := self.line_through(a, b)):
                    waiting += [p + q + c for p, q in combinations(run, 2) if p + q + c not in known]

    def _fans(self) -> list[tuple[str, str]]:
        """Each vertex with the rays of two or more adjacent corners, clockwise."""
        after: dict[str, set[str]] = defaultdict(set)
        for a, vertex, c in map(tuple, self.corners):
            after[vertex + self.ray(vertex, a)].add(self.ray(vertex, c))
        fans = []
        for vertex, rays in map(tuple, sorted(after)):
            while len(following := after.get(vertex + rays[-1], set())) == 1 and min(following) not in rays:
                rays += min(following)
                if len(rays) > 2:
                    fans.append((vertex, rays))
        return fans


def build(construction_cdl: Sequence[str]) -> Construction:
    """Raises BadProblem, naming the entry and the cause."""
    return _build(tuple(construction_cdl))


@lru_cache(maxsize=64)
def _build(construction_cdl: tuple[str, ...]) -> Construction:
    outline = read_outline(construction_cdl)
    return Construction(outline, expand(outline))
