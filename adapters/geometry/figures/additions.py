"""A scene with more points and circles in it, each placed in every one of its figures."""

from cmath import phase
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, cycle, islice
from typing import NamedTuple

from prooftrail.adapters.geometry.figures import loci, strokes
from prooftrail.adapters.geometry.figures.definitions import ANGLE, centre
from prooftrail.adapters.geometry.figures.figure import FAILS, Figure
from prooftrail.adapters.geometry.figures.loci import Condition, Locus
from prooftrail.adapters.geometry.figures.placing import Placing
from prooftrail.adapters.geometry.figures.plane import flatness, ring_margin
from prooftrail.adapters.geometry.figures.scene import Additions, Scene
from prooftrail.adapters.geometry.figures.writing import listed, write
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.outline import Outline, Sketch, rotations
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.expressions import Comparison, Measure, whole

MAX_ADDED = 10
_ATTEMPTS = 8
_MOST_WAYS = 4
_ROOM = 0.4
"""The best distance from a free point to its nearest neighbour, as a share of the figure's size."""
_FEWEST_WITH_FREEDOM = 4
"""A point that is free to move is put in this many places at least."""


class CantDraw(Exception):
    """The text says why."""


class Addition(NamedTuple):
    points: str
    conditions: Sequence[Condition]
    """In order of precedence. One that would take away no freedom defines nothing, and is left over as a claim."""
    circles: str = ""
    """One that has a point's name is centred there."""
    segments: Sequence[str] = ()
    wishes: Sequence[Condition] = ()
    """What goes without saying. They apply only where the conditions leave room."""
    facts: Sequence[Sequence[Statement]] = ()
    """Each sums up some of the conditions, in one of its readings."""
    is_a_guess: bool = False
    """We had to guess a part of the definition."""


class Drawn(NamedTuple):
    scene: Scene
    left_over: tuple[Sequence[Statement], ...]
    """The readings of each locus that has to be checked. An equation is for its reader to check."""


def add(scene: Scene, addition: Addition) -> Iterator[Drawn]:
    """One for each way in which the points may fall. Raises `CantDraw`."""
    if not scene.figure:
        raise CantDraw("we have no figure to draw it in")
    if len(scene.additions.points + addition.points) > MAX_ADDED:
        raise CantDraw(f"it makes more than {MAX_ADDED} added points")
    fixed = addition._replace(
        conditions=tuple(addition.conditions),
        segments=tuple(addition.segments),
        wishes=tuple(addition.wishes),
        facts=tuple(map(tuple, addition.facts)),
    )
    return (way() for way in _ways(scene, scene.figure, fixed)())


@lru_cache(maxsize=64)
def _ways(scene: Scene, first: Figure, addition: Addition) -> Callable[[], list[Callable[[], Drawn]]]:
    """A revised paper, or another that draws the same, gets the very same scenes, and all that is known of them."""

    def find() -> list[Callable[[], Drawn]]:
        drawing, drawn = _Drawing(scene, first, addition), dict[Figure, Callable[[], Drawn]]()
        return [partial(paper_budget.remembered, drawn, way, partial(drawing.drawn, way)) for way in drawing.ways()]

    return paper_budget.costed(find)


class _Drawing:
    def __init__(self, scene: Scene, first: Figure, addition: Addition) -> None:
        self._scene, self._addition = scene, addition
        self._placing = Placing(first, addition.points, addition.circles)
        self._places = list(filter(loci.is_a_place, addition.conditions))
        self._equations: list[Condition] = []
        self._left_over: list[Condition] = []
        for each in dict.fromkeys((*addition.conditions, *addition.wishes)):
            if not loci.is_a_place(each):
                is_defining = self._placing.is_independent([*self._equations, each])
                self._equations += [each] * is_defining
                self._left_over += [each] * (
                    not is_defining and each in addition.conditions and isinstance(each, Locus)
                )
        self._loose = self._placing.loose(self._equations)
        known = {*scene.construction.points, *addition.points}
        runs = [*addition.segments, *(run for each in self._equations for run in loci.strokes_of(each))]
        self._lines = strokes.joined_up([*scene.construction.lines, *(run for run in runs if set(run) <= known)])
        self._circles = dict.fromkeys(addition.circles, "") | scene.construction.circles
        for each in self._equations:
            if isinstance(each, Locus) and each.kind == "on_circle":
                self._circles[each.points[0]] += each.points[1]
        self._corners = list(self._new_corners())

    def _new_corners(self) -> Iterator[str]:
        """The angles between drawn lines that the problem's own figure lacks."""
        had = self._scene.construction.facts["Angle"]
        for one, other in combinations(self._lines, 2):
            for vertex in one & other:
                corners = (a + vertex + c for a in sorted(one - {vertex}) for c in sorted(other - {vertex}))
                yield from (corner for corner in corners if corner not in had)

    def _solutions(self, placing: Placing, like: Figure | None = None) -> Iterator[Figure]:
        """Chance seldom puts several free points all on the right stretches of their lines, so those get more tries."""
        for attempt in range(_ATTEMPTS if self._loose[1:] else 1):
            found = placing.afresh(attempt).solutions(self._equations, like)
            placed = (figure for figure in found if all(loci.is_placed(each, figure) for each in self._places))
            if first := next(placed, None):
                yield first
                yield from placed
                return

    def _runs(self, figure: Figure) -> list[str]:
        return [min(run := strokes.in_order(line, figure.at), run[::-1]) for line in self._lines]

    def _rings(self, figure: Figure) -> dict[str, str]:
        def ring(circle: str, on: str) -> str:
            around = sorted(set(on), key=lambda point: phase(figure.at[point] - figure.at[centre(circle)]))
            return min(rotations("".join(around)), default="")

        return {circle: ring(circle, on) for circle, on in self._circles.items()}

    def _turns(self, figure: Figure) -> list[int]:
        bends = (flatness(*(figure.at[point] for point in corner)) for corner in self._corners)
        return [(bend > FAILS) - (bend < -FAILS) for bend in bends]

    def _arrangement(self, figure: Figure) -> Hashable:
        return *self._runs(figure), *self._rings(figure).values(), *self._turns(figure)

    def ways(self) -> list[Figure]:
        """The arrangements that meet the most wishes, each with its free points where they are easiest to see."""
        wishes = list(filter(loci.is_a_place, self._addition.wishes))
        found: dict[Hashable, tuple[int, Figure]] = {}
        for figure in self._solutions(self._placing):
            arrangement, met = self._arrangement(figure), sum(loci.is_placed(wish, figure) for wish in wishes)
            best = found.setdefault(arrangement, (met, figure))
            if self._loose and (met, self._room(figure)) > (best[0], self._room(best[1])):
                found[arrangement] = met, figure
        if not found:
            raise CantDraw("we found no place for it in the figure")
        most = max(met for met, _ in found.values())
        return [figure for met, figure in found.values() if met == most][:_MOST_WAYS]

    def _room(self, figure: Figure) -> float:
        """Greatest where each free point is clear of the others, and yet near enough to keep the picture large."""
        at, size = figure.at, (self._scene.figure or figure).size
        gaps = (min(abs(at[point] - at[other]) for other in figure.points if other != point) for point in self._loose)
        return min(min(gap / size, _ROOM**2 * size / gap) for gap in gaps)

    def _leaning(self, first: Figure) -> Iterator[Figure]:
        """Valid figures in which the foot of a perpendicular passes a point beside it, which chance seldom finds."""
        scene, new = self._scene, self._addition.points
        drops = [each.points for each in self._equations if isinstance(each, Locus) and each.kind == "perpendicular"]
        for top, foot, *ends in map(list, drops if scene.figures()[1:] else ()):
            is_a_foot = foot in new and any({foot, *ends} <= line for line in self._lines)
            for near, far in (ends, ends[::-1]) if is_a_foot and not {top, *ends} & set(new) else ():
                corner = loci.unoriented(Comparison(Measure(ANGLE, top + near + far), ">", whole(90)), first)
                if leaning := scene.figure_with([corner._replace(sign="<" if first.holds(corner) else ">")]):
                    yield leaning

    def _in_every_figure(self, first: Figure) -> tuple[list[Figure], list[Figure]]:
        """Those that are arranged as the first is, and the others."""
        scene, addition, arrangement = self._scene, self._addition, self._arrangement(first)
        bases = scene.figures()
        count = max(len(bases), _FEWEST_WITH_FREEDOM * bool(self._loose))
        alike, others = [first], []
        for seed, base in enumerate(
            [*islice(cycle(bases), 1, count), *scene.additions.rearranged, *self._leaning(first)], 1
        ):
            found = None
            for figure in self._solutions(Placing(base, addition.points, addition.circles, seed), first):
                found = found or figure
                if base in bases and self._arrangement(figure) == arrangement:
                    alike.append(figure)
                    break
            else:
                if not found and (seed < len(bases) or base not in bases):
                    raise CantDraw("it can't be drawn in every figure that meets the givens")
                others += [found] if found and (seed < len(bases) or base not in bases) else []
        return alike, others

    def drawn(self, first: Figure) -> Drawn:
        scene, addition, before = self._scene, self._addition, self._scene.additions
        alike, others = self._in_every_figure(first)
        construction = self._construction(alike)
        segments = [line[0] + line[-1] for line in construction.lines]
        alike = [Figure(each.points, each.circles, each.variables, segments) for each in alike]
        meanings = [loci.readings(each, first, construction) for each in self._equations]
        meanings += [[Relation("IsCentreOfCircle", o + o)] for o in addition.circles if o in construction.points]
        said = []
        for readings in (*meanings, *(() if self._left_over else addition.facts)):
            given = next((each for each in readings if all(figure.holds(each) for figure in alike)), None)
            if given is None and readings in meanings:
                raise CantDraw("it comes out differently in figures that meet the givens")
            said += [given] if given else []
        givens = [each for each in said if not (isinstance(each, Relation) and each.predicate in construction.facts)]
        wider = scene.changed((*scene.givens, *givens), construction, alike)
        things = listed([*addition.points, *(f"⊙{circle}" for circle in addition.circles)])
        latest = f"{things} so that {listed(dict.fromkeys(write(each, wider) for each in said))}" if said else things
        wider.additions = Additions(
            before.points + addition.points,
            (*before.givens, *givens),
            before.loose + self._loose,
            tuple(others),
            before.guessed + addition.points * addition.is_a_guess,
            latest,
        )
        return Drawn(wider, tuple(loci.readings(each, first, construction) for each in self._left_over))

    def _construction(self, figures: Sequence[Figure]) -> Construction:
        old, first = self._scene.construction, figures[0]
        runs, at = self._runs(first), {point: first.at[point] for point in first.points}
        turns = zip(self._corners, self._turns(first), strict=True)
        outline = Outline(
            points=sorted(at),
            angles=list(old.open_angles),
            faces=list(old.faces),
            runs=[run for run in runs if len(run) > 2],
            circles=self._rings(first),
            sketch=Sketch(at, first.circles),
            convex=[*old.counter_clockwise, *(corner[::turn] for corner, turn in turns if turn)],
            angle_names=old.angle_names,
            line_names=old.line_names,
            implied=list(old.implied),
        )
        rings = (ring for ring in strokes.polygons(at, runs) if ring not in old.facts["Polygon"])
        kept = (ring for ring in rings if all(ring_margin([f.at[point] for point in ring]) > FAILS for f in figures))
        polygons = {*old.facts["Polygon"], *(turned for ring in kept for turned in rotations(ring))}
        return Construction(
            outline, {"Line": strokes.segments(runs), "Collinear": strokes.triples(runs), "Polygon": polygons}
        )
