"""A problem as the checker sees it: its construction, givens and goal, and the figures that meet them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain, product, zip_longest
from typing import NamedTuple, TypeAlias, TypeVar

from prooftrail.adapters.geometry.figures.definitions import ANGLE
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.search.search import Search
from prooftrail.adapters.geometry.problem import cdl
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.outline import rotations
from prooftrail.adapters.geometry.problem.predicates import needs_of
from prooftrail.adapters.geometry.problem.propositions import Goal, Relation, Statement, measures_in, variables_in
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.expressions import Comparison, Measure

_Answer = TypeVar("_Answer")
Choice: TypeAlias = tuple[tuple[Statement, ...], ...]
"""All the statements of one option, at least, hold."""


class Additions(NamedTuple):
    """What has been constructed in a problem's figure."""

    points: str = ""
    givens: tuple[Statement, ...] = ()
    """Those that define them."""
    loose: str = ""
    """The points that their definitions leave free to move."""
    rearranged: tuple[Figure, ...] = ()
    """Valid figures in which the points fall in another order."""
    guessed: str = ""
    """The points of which we had to guess a part of the definition."""
    latest: str = ""
    """The last construction, in words."""


class Scene:
    """Figures are found when first asked for, and no answer depends on what was asked before."""

    def __init__(
        self, construction: Construction, givens: Sequence[Statement], goal: Goal, warnings: Sequence[str] = ()
    ) -> None:
        self.construction = construction
        self.givens: tuple[Statement, ...] = tuple(dict.fromkeys(givens))
        self.goal = goal
        self.angle_names: Mapping[str, str] = construction.angle_names
        """The three points of each named angle. A name is such as "1", "A_1", "x" or "α"."""
        self.line_names: Mapping[str, str] = construction.line_names
        """Two points of each line that is named by a small letter."""
        asked = [*goal.sought, *goal.terms, *goal.prove]
        self._asked = measures_in(*asked)
        self.measures = measures_in(*self.givens, *asked)
        """Those that the problem speaks of."""
        self.variables = frozenset(variables_in(*self.givens, *asked))
        self.warnings: tuple[str, ...] = (*warnings, *self._reflex_warnings())
        """For the author: the entries that weren't taken as written, or may not say what was meant."""
        self.choices: tuple[Choice, ...] = ()
        """The givens that have an "or"."""
        self.rounded: tuple[Comparison, ...] = ()
        """Values that were given, and are only roundings of what the `givens` fix."""
        self.additions = Additions()
        self._placed: tuple[Figure, ...] = ()
        self._is_original = True
        self._angles: dict[str, Measure | None] = {}
        self._faithful_figures: dict[tuple[int | Statement, ...], Callable[[], Figure | None]] = {}
        self._figures_with: dict[tuple[Statement, ...], Callable[[], Figure | None]] = {}

    def changed(
        self, givens: Sequence[Statement], construction: Construction | None = None, figures: Sequence[Figure] = ()
    ) -> "Scene":
        """The same problem with other givens. Its `figures` are searched for, unless they are known."""
        other = Scene(construction or self.construction, givens, self.goal)
        other.warnings, other.choices, other.additions = self.warnings, self.choices, self.additions
        other._placed, other.rounded, other._is_original = tuple(figures), self.rounded, False
        return other

    def _reflex_warnings(self) -> Iterator[str]:
        for measure in dict.fromkeys(self.measures):
            if measure.kind == ANGLE and self.construction.turn(*measure.points) == -1:
                yield f"{cdl.to_cdl(measure)} is the reflex angle; the one under 180° is {measure.points[::-1]}"

    @cached_property
    def _searches(self) -> list[Search]:
        """One for each way of settling the choices."""
        return [self._search((*self.givens, *chain(*options))) for options in product(*self.choices)]

    def _search(self, givens: Sequence[Statement]) -> Search:
        # "Circle O" is usually centred on point O. If the author only forgot to say so, a figure with O elsewhere
        # would refute sound steps; if they didn't mean it, a figure with O there still meets every given.
        customary = [
            Relation("IsCentreOfCircle", circle * 2)
            for circle, on in self.construction.circles.items()
            if circle in self.construction.points and circle not in on and not self.centre(circle)
        ]
        search = partial(Search, self.construction, asked=self._asked, eager=self._is_original)
        return centred if customary and (centred := search((*givens, *customary))).first else search(givens)

    @property
    def figure(self) -> Figure | None:
        return self._placed[0] if self._placed else self._first

    def figures(self) -> tuple[Figure, ...]:
        """`figure` and up to four that differ from it. There is just the one where the givens fix everything."""
        return self._placed or self._several

    @cached_property
    def _first(self) -> Figure | None:
        return next(filter(None, (each.first for each in self._searches)), None)

    @cached_property
    def _several(self) -> tuple[Figure, ...]:
        return tuple(filter(None, chain(*zip_longest(*(each.several for each in self._searches)))))

    def figure_with(self, statements: Sequence[Statement]) -> Figure | None:
        """A figure that meets these as well as the givens. None proves nothing: the search may have missed it."""

        def find() -> Figure | None:
            if self.figure and all(map(self.figure.holds, statements)):
                return self.figure
            with paper_budget.free():
                searches = self._searches
            found = (Search(self.construction, (*s.statements, *statements), self._asked).first for s in searches)
            return next(filter(None, found), None)

        return paper_budget.remembered(self._figures_with, tuple(statements), find)

    def faithful_figure_with(self, statements: Sequence[Statement], starts: int) -> Figure | None:
        """As `figure_with`, but one that departs from the usual drawing no more than `figure` does."""

        def find() -> Figure | None:
            search = partial(Search, self.construction, asked=self._asked, starts=starts)
            # What many questions share isn't charged to whichever happens to come first.
            with paper_budget.free():
                searches = [each for each in self._searches if each.first]
            tries = ((search((*old.statements, *statements)), old) for old in searches)
            return next((new.first for new, old in tries if new.is_as_faithful_as(old)), None)

        key: tuple[int | Statement, ...] = (starts, *statements)
        return paper_budget.remembered(self._faithful_figures, key, find)

    def centre(self, circle: str) -> str | None:
        """The point that is given as the circle's centre."""
        return next((points[0] for points in centres_in(self.givens) if points[1] == circle), None)

    def angle(self, points: str) -> Measure | None:
        """Whichever of ∠ABC and ∠CBA is at most 180°."""
        if points not in self._angles:
            self._angles[points] = self._angle(points)
        return self._angles[points]

    def _angle(self, points: str) -> Measure | None:
        if len(points) != 3 or not self._are_points(points):
            return None
        turn = self.construction.turn(*points)
        if turn is not None:
            return Measure(ANGLE, points[::-1] if turn < 0 else points)
        if not self.figure:
            return next((Measure(ANGLE, p) for p in (points, points[::-1]) if self._is_only_one_used(p)), None)
        inner = self._agreed(lambda figure: (figure.value(Measure(ANGLE, points)) or 0) <= 180 + 1e-5)
        return None if inner is None else Measure(ANGLE, points if inner else points[::-1])

    def _is_only_one_used(self, angle: str) -> bool:
        names = [self.construction.canonical(Measure(ANGLE, way)) for way in (angle, angle[::-1])]
        return names[0] in self._used_angles and names[1] not in self._used_angles

    @cached_property
    def _used_angles(self) -> set[Measure]:
        used = [measure.points for measure in self.measures if measure.kind == ANGLE]
        used += [g.points[:3] for g in self.givens if isinstance(g, Relation) and g[0] == "PerpendicularBetweenLine"]
        return {self.construction.canonical(Measure(ANGLE, a)) for a in (*used, *self.construction.open_angles)}

    def polygon(self, points: str) -> str | None:
        """The same letters counter-clockwise, from the same first letter."""
        if len(points) < 3 or not self._are_points(points):
            return None
        ways = (points, points[0] + points[:0:-1])
        drawn = [way for way in ways if way in self.construction.facts["Polygon"]]
        if len(drawn) == 1:
            return drawn[0]
        turns = {self.construction.turn(*turned[:3]) for turned in rotations(points)}
        if 0 in turns:
            return None
        if len(points) <= 4 and turns in ({1}, {-1}):
            return ways[turns == {-1}]
        return self._agreed(lambda figure: next((w for w in ways if figure.holds(Relation("Polygon", w))), None))

    def arc(self, points: str, circle: str | None = None) -> str | None:
        """ "OAB" for the minor arc between two letters, or for the arc through the middle one of three."""
        if len(points) not in (2, 3) or not self._are_points(points):
            return None
        circles = [o for o, on in self.construction.circles.items() if set(points) <= set(on) and circle in (None, o)]
        if len(circles) > 1:
            circles = [
                o for o in circles if {o + points[0] + points[-1], o + points[-1] + points[0]} & self._named_arcs
            ]
        if len(circles) != 1:
            return None
        circle = circles[0]
        ways = (circle + points[0] + points[-1], circle + points[-1] + points[0])
        if len(points) == 3:
            return ways[circle + points not in self.construction.facts["Cocircular"]]
        minor = self._minor(ways[0])
        if minor:
            return ways[minor < 0]
        # A semicircle, or an arc that may be either: the problem's own usage decides.
        drawn = {side.cdl() for face in self.construction.faces for side in face if side.circle}
        on = self.construction.circles[circle]
        empty = {way for way in ways if way[1:] in on + on[0]}
        for hint in (self._named_arcs, empty) if minor == 0 else (self._named_arcs, drawn):
            if len(hinted := [way for way in ways if way in hint]) == 1:
                return hinted[0]
        return ways[0] if minor == 0 else None

    def _minor(self, arc: str) -> int | None:
        """1 for a minor arc, -1 for a major one and 0 for a semicircle."""
        centre = self.centre(arc[0])
        if centre and (turn := self.construction.turn(centre, arc[1], arc[2])) is not None:
            return turn
        if any(Relation("IsDiameterOfCircle", ends + arc[0]) in self.givens for ends in (arc[1:], arc[:0:-1])):
            return 0

        def side(figure: Figure) -> int:
            short_by = 180 - (figure.value(Measure("MeasureOfArc", arc)) or 0)
            return (short_by > 1e-4) - (short_by < -1e-4)

        return self._agreed(side)

    @cached_property
    def _named_arcs(self) -> set[str]:
        needs = needs_of(*self.givens, *self.goal.prove, *self._asked)
        return {need.points for need in needs if need.predicate == "Arc"}

    def _are_points(self, points: str) -> bool:
        return len(set(points) & self.construction.facts["Point"]) == len(points)

    def _agreed(self, ask: Callable[[Figure], _Answer]) -> _Answer | None:
        answers = {ask(figure) for figure in self.figures()}
        return answers.pop() if len(answers) == 1 else None


def centres_in(givens: Sequence[Statement]) -> list[str]:
    """Each point that is given as a centre, followed by its circle."""
    return [given.points for given in givens if isinstance(given, Relation) and given.predicate == "IsCentreOfCircle"]
