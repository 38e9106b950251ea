"""One problem as the prover sees it: its unknowns, their values in the figure, and equations on its points."""

import math
from cmath import phase
from collections.abc import Callable, Hashable, Mapping
from copy import copy
from functools import cached_property, partial
from itertools import combinations
from typing import Literal, NamedTuple, Protocol, TypeVar

from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.geometry.deduction.plans import Pattern, Shape, Template, on_points, stated
from prooftrail.adapters.geometry.figures.plane import flatness
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.predicates import MEASURES
from prooftrail.adapters.geometry.problem.propositions import Relation, measures_in
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import ORDERS, Comparison, Expr, Measure
from prooftrail.adapters.maths.polynomials import Monomial, Polynomial, Signature, signature

_COINCIDENCE = 1e-5
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Memo(dict[_Key, _Value]):
    """Works out each value when it is first looked up."""

    def __init__(self, compute: Callable[[_Key], _Value]) -> None:
        self._compute = compute

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._compute(key)
        return value


class Equation(NamedTuple):
    """Treat it as read-only: many theorems speak of the same one."""

    polynomial: Polynomial
    key: Signature
    fits_the_figure: bool


class Sieve(Protocol):
    """Discards matches whose equal quantities can't be equal."""

    def key(self, template: Template) -> Callable[[str], Hashable]:
        """For a binding, something that is the same for equal quantities."""

    def admits(self, template: Template) -> Callable[[str], bool]:
        """For a binding, whether the quantity may be zero."""


class Setting:
    """Also the sieve of the figure, where there is one."""

    def __init__(self, scene: Scene, entities: Mapping[str, frozenset[str]]) -> None:
        self.scene, self.entities = scene, entities
        self.figure = scene.figure
        self.unknowns = Unknowns(scene.construction.canonical, self._is_convex)
        self._columns: Memo[Shape, Memo[str, Monomial | None]] = Memo(lambda shape: Memo(partial(self._column, shape)))
        self._values: Memo[Monomial, float] = Memo(self._value)
        self._equations: dict[Hashable, Equation] = {}
        self._keys: Memo[Template, Memo[str, Hashable]] = Memo(lambda each: Memo(partial(self._key, each)))
        self._zeros: Memo[Template, Memo[str, bool]] = Memo(lambda each: Memo(partial(self._admits, each)))
        self._named: Memo[Expr, Monomial | None] = Memo(self._name)
        asked = {measure.kind for measure in scene.measures}
        self._unasked = {kind for kind, measure in MEASURES.items() if measure.on_request} - asked

    def redrawn(self, entities: Mapping[str, frozenset[str]]) -> "Setting":
        """The same figure with other segments. No unknown or value depends on those, so the two share them."""
        other = copy(self)
        other.entities = entities
        return other

    def draws(self, relation: Relation) -> bool:
        return relation.points in self.entities.get(relation.predicate, ())

    def may_hide(self, what: Literal["line", "circle"]) -> bool:
        """Whether some points may lie on one, though the construction doesn't put them there."""
        return not self.figure or bool(self.hidden_lines if what == "line" else self.hidden_circles)

    @cached_property
    def hidden_lines(self) -> list[str]:
        """The triples that are in line in the figure only."""
        construction, at = self.scene.construction, self.figure.at if self.figure else {}
        return [
            a + b + c
            for a, b, c in combinations(construction.points if at else "", 3)
            if abs(flatness(at[a], at[b], at[c])) < _COINCIDENCE and c not in construction.line_through(a, b)
        ]

    @cached_property
    def hidden_circles(self) -> list[str]:
        """The fours that are concyclic in the figure only."""
        construction, at = self.scene.construction, self.figure.at if self.figure else {}
        return [
            a + b + c + d
            for a, b, c, d in combinations(construction.points if at else "", 4)
            if abs(math.sin(phase((at[a] - at[c]) * (at[b] - at[d]) / (at[a] - at[d]) / (at[b] - at[c]))))
            < _COINCIDENCE
            < abs(flatness(at[a], at[b], at[c]))
            and not any({a, b, c, d} <= set(on) for on in construction.circles.values())
        ]

    def _is_convex(self, angle: Measure) -> bool:
        if angle.points in self.scene.construction.facts["Collinear"]:
            return False
        if self.figure and (self.figure.value(angle) or 180) > 179.999:
            return False
        inner = self.scene.angle(angle.points)
        return inner is not None and self.scene.construction.canonical(inner) == angle

    def _is_degenerate(self, measure: Measure) -> bool:
        points = self.scene.construction.canonical(measure).points
        if "Arc" in measure.kind or "Sector" in measure.kind:
            return any(points[i] == points[i + 1] for i in range(1, len(points), 3))
        # Two rays that are one only by a theorem make no angle, and the algebra takes every angle to be positive.
        if measure.kind == "MeasureOfAngle" and self.figure and self.figure.value(measure) == 0:
            return True
        start = 0
        for group in MEASURES[measure.kind].groups:
            if len(set(points[start : start + len(group)])) < len(group):
                return True
            start += len(group)
        return False

    def _column(self, shape: Shape, points: str) -> Monomial | None:
        """The unknown, or None if it is degenerate, such as the length AA."""
        if isinstance(shape.expr, Measure):
            if (kind := shape.expr.kind) in self._unasked:
                return None
            return self._named[self.scene.construction.canonical(Measure(kind, points))]
        return self._name(on_points(shape.expr, points))

    def _name(self, expr: Expr) -> Monomial | None:
        for measure in (expr,) if isinstance(expr, Measure) else measures_in(expr):
            if measure.kind in self._unasked or self._is_degenerate(measure):
                return None
        try:
            return (self.unknowns.name(expr),)
        except NoValue:
            return None

    def _value(self, column: Monomial) -> float:
        """In the figure; NaN if it has none."""
        found = self.figure.value(self.unknowns.expr(column[0])) if self.figure else None
        return math.nan if found is None else found

    def equation(self, template: Template, binding: str) -> Equation | None:
        """None if one of its quantities is degenerate."""
        columns = []
        for shape, places in template.slots:
            if (column := self._columns[shape][places.translate(binding)]) is None:
                return None
            columns.append(column)
        if (found := self._equations.get(name := (template.top, *columns))) is None:
            polynomial: Polynomial = {}
            for slots, value in template.top.exact:
                term = columns[slots[0]] if len(slots) == 1 else tuple(sorted([columns[i][0] for i in slots]))
                polynomial[term] = polynomial[term] + value if term in polynomial else value
            if len(polynomial) < len(template.top.exact):
                polynomial = {term: value for term, value in polynomial.items() if value}
            fits = template.top.may_be_zero(list(map(self._values.__getitem__, columns)))
            found = self._equations[name] = Equation(polynomial, signature(polynomial), fits)
        return found

    def _slot_values(self, template: Template, binding: str) -> list[float] | None:
        values = []
        for shape, places in template.slots:
            if (column := self._columns[shape][places.translate(binding)]) is None:
                return None
            values.append(self._values[column])
        return values

    def key(self, template: Template) -> Callable[[str], Hashable]:
        return self._keys[template].__getitem__

    def admits(self, template: Template) -> Callable[[str], bool]:
        return self._zeros[template].__getitem__

    def _key(self, template: Template, binding: str) -> int | None:
        if (values := self._slot_values(template, binding)) is None:
            return None
        top, bottom = template.top.at(values)[0], template.bottom.at(values)[0]
        # The odd scale keeps round values away from the edges between keys.
        return round(math.log(abs(top / bottom) + 1e-5) * 3177.7) if bottom and math.isfinite(top + bottom) else None

    def _admits(self, template: Template, binding: str) -> bool:
        values = self._slot_values(template, binding)
        return values is not None and template.top.may_be_zero(values)

    def meets(self, condition: Pattern, binding: str) -> bool:
        """Whether it holds in the figure."""
        said, gap = condition.placed, condition.gap
        if gap and gap.is_of_angles and isinstance(said, Comparison) and (values := self._slot_values(gap, binding)):
            total, bulk = gap.top.at(values)
            # Only a near tie needs the figure's own care over rounding.
            if abs(total) > 0.1 + 1e-3 * bulk and said.sign in ORDERS:
                return (1 if total > 0 else -1) in ORDERS[said.sign]
        return bool(self.figure and self.figure.holds(stated(said, binding)))
