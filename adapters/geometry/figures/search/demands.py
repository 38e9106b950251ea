"""What a construction and its givens demand of a figure, and what a textbook would prefer."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, pairwise

from prooftrail.adapters.geometry.figures import definitions
from prooftrail.adapters.geometry.figures.definitions import ANGLE, Coincide, Condition, Ring, Turn
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.outline import rotations
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, measures_in, variables_in
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, replace

_NOTHING = Figure({})


def constant(expr: Expr) -> float | None:
    return None if isinstance(expr, Measure) else _NOTHING.value(expr)


class Impossible(Exception):
    """The statements speak of something that no figure of this construction has."""


class Demands:
    """Every name in here is a node: a point, or the centre of a circle that has no named one."""

    def __init__(self, construction: Construction, statements: Sequence[Statement], asked: Sequence[Expr]) -> None:
        self.construction = construction
        self.statements = tuple(statements)
        conditions = list(self._conditions())
        self.centres = {circle: definitions.centre(circle) for circle in construction.circles}
        for condition in conditions:
            if isinstance(condition, Coincide):
                self.centres |= {o: condition.points[0] for o, at in self.centres.items() if at == condition.points[1]}
        self._nodes = str.maketrans({definitions.centre(circle): node for circle, node in self.centres.items()})
        self.rims = {o: on[:1] or chr(ord(definitions.centre(o)) + 0x10000) for o, on in construction.circles.items()}
        """A node on each circle."""
        self.nodes = "".join(dict.fromkeys((*construction.points, *self.centres.values(), *self.rims.values())))

        self.turns = [
            c._replace(segments=tuple((weight, self._named(ends)) for weight, ends in c.segments))
            for c in conditions
            if isinstance(c, Turn)
        ]
        self.comparisons = [
            Comparison(self._plain(c.left), c.sign, self._plain(c.right))
            for c in dict.fromkeys(c for c in conditions if isinstance(c, Comparison))
        ]
        self.variables = sorted(set(variables_in(*self.comparisons)))

        self.rings = list(dict.fromkeys(self._named(c.points) for c in conditions if isinstance(c, Ring)))
        triangles = [ring for ring in self.rings if len(ring) == 3]
        self.convex = self._distinct(
            [corner for corner in construction.corners if construction.turn(*corner) == 1]
            + [turned for triangle in triangles for turned in rotations(triangle)]
        )
        """Angles that must be less than 180°."""

        named = [measure.points for measure in measures_in(*statements, *asked) if measure.kind == ANGLE]
        fixed = {
            side.points
            for c in self.comparisons
            for side, other in ((c.left, c.right), (c.right, c.left))
            if isinstance(side, Measure) and c.sign == "=" and constant(other) is not None
        }
        self.named = self._open([angle for angle in named if angle not in fixed])
        """Angles that the problem speaks of, which are less than 180° unless the givens force otherwise."""
        self.preferred = self._open([corner for corner in self._usual_corners() if corner not in fixed])
        """Other angles that a textbook would draw less than 180°."""

    def _conditions(self) -> Iterator[Condition]:
        drawn = [Relation("Collinear", line) for line in self.construction.lines if len(line) > 2]
        drawn += [Relation("Cocircular", circle + on) for circle, on in self.construction.circles.items()]
        for statement in (*drawn, *self.statements):
            if isinstance(statement, Relation) and statement.denied:
                # Almost every figure meets a negation, so it is only checked in those that are found.
                continue
            conditions = (statement,) if isinstance(statement, Comparison) else definitions.conditions(statement)
            if conditions is None:
                raise Impossible
            yield from conditions

    def _named(self, points: str) -> str:
        nodes = points.translate(self._nodes)
        if not set(nodes) <= set(self.nodes):
            raise Impossible
        return nodes

    def _plain(self, expr: Expr) -> Expr:
        """In lengths and angles between nodes."""
        return replace(expr, lambda leaf: self._plain_measure(leaf) if isinstance(leaf, Measure) else leaf)

    def _plain_measure(self, measure: Measure) -> Expr:
        formula = definitions.formula(measure)
        if formula is None or (measure.kind == definitions.RADIUS and measure.points not in self.centres):
            raise Impossible
        if measure.kind == definitions.RADIUS:
            return Measure(definitions.LENGTH, self.centres[measure.points] + self.rims[measure.points])
        if measure.kind in (definitions.LENGTH, ANGLE):
            return Measure(measure.kind, self._named(measure.points))
        return self._plain(formula)

    def _usual_corners(self) -> list[str]:
        corners = self._distinct(self.construction.corners)
        # Of two corners that fill a turn one is reflex, and so may a sector's be.
        usual = [c for c in corners if c[::-1] not in corners and c[1] not in self.centres.values()]
        measured = [m.points for m in measures_in(*self.statements) if m.kind.endswith("OfQuadrilateral")]
        rings = [ring for ring in (*self.rings, *measured) if len(ring) == 4]
        return usual + [turned[:3] for ring in rings for turned in rotations(ring)]

    def _distinct(self, angles: Sequence[str]) -> list[str]:
        nodes = set(self.nodes)
        sound = [angle for angle in dict.fromkeys(angles) if len(nodes.intersection(angle)) == 3]
        return list(dict.fromkeys(self.construction.canonical(Measure(ANGLE, angle)).points for angle in sound))

    def _open(self, angles: Sequence[str]) -> list[str]:
        return [a for a in self._distinct(angles) if self.construction.turn(*a) is None and a not in self.convex]

    @cached_property
    def pieces(self) -> list[str]:
        """The shortest drawn segments, the chords between neighbours on a circle, and the radii."""
        pieces = [a + b for line in self.construction.lines for a, b in pairwise(line)]
        for circle, on in self.construction.circles.items():
            pieces += [a + b for a, b in pairwise(on + on[:1])] + [self.centres[circle] + self.rims[circle]]
        return sorted({min(piece, piece[::-1]) for piece in pieces if piece[0] != piece[1]})

    @cached_property
    def parts(self) -> list[str]:
        """The groups of nodes that can be shifted without changing anything that is demanded."""
        links = [*self.pieces, *self.rings, *self.named]
        links += [ends for turn in self.turns for _, ends in turn.segments]
        links += [measure.points for measure in measures_in(*self.comparisons)]
        part_of = {node: node for node in self.nodes}
        for link in links:
            parts = {part_of[node] for node in link}
            if len(parts) > 1:
                joined = "".join(sorted("".join(parts)))
                part_of |= dict.fromkeys(joined, joined)
        return list(dict.fromkeys(part_of.values()))

    @cached_property
    def polygons(self) -> list[str]:
        """Those with more than three corners, in one rotation."""
        return [p for p in self.construction.facts["Polygon"] if len(p) > 3 and p[0] == min(p)]

    @cached_property
    def lines_apart(self) -> list[tuple[str, str]]:
        """The pairs of lines that have no point in common."""
        return [(a, b) for a, b in combinations(self.construction.lines, 2) if set(a).isdisjoint(b)]

    @cached_property
    def other_rays(self) -> dict[str, list[str]]:
        """For each corner that has any, the points that are joined to its vertex, apart from those that name it."""
        drawn, points = self.construction.facts["Line"], self.construction.points
        rays = {c: [end for end in points if end not in c and c[1] + end in drawn] for c in self.construction.corners}
        return {corner: ends for corner, ends in rays.items() if ends}
