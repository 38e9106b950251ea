"""The unknown that fills each slot of a theorem's equation, and its value in the figure.

Nothing here refers back to its owner, so a problem that is dropped is freed at once, with no work for the collector.
"""

import math
from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple, TypeVar

from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.geometry.deduction.plans import Shape, Template, on_points
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.predicates import MEASURES
from prooftrail.adapters.geometry.problem.propositions import measures_in
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Measure
from prooftrail.adapters.maths.polynomials import Monomial, Polynomial, Signature, signature

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Memo(dict[_Key, _Value]):
    """Works out each value when it is first looked up."""

    __slots__ = ("_compute",)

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


class _Named(dict[Expr, Monomial | None]):
    """The unknown for each quantity, or None if it is degenerate, such as the length AA."""

    def __init__(self, scene: Scene, unknowns: Unknowns) -> None:
        self._figure, self._canonical, self._unknowns = scene.figure, scene.construction.canonical, unknowns
        asked = {measure.kind for measure in scene.measures}
        self._unasked = {kind for kind, measure in MEASURES.items() if measure.on_request} - asked
        self.in_figure: dict[Monomial, float] = {}
        """NaN where it has no value."""

    def on_points(self, expr: Expr, points: str) -> Monomial | None:
        if not isinstance(expr, Measure):
            return self[on_points(expr, points)]
        return None if expr.kind in self._unasked else self[self._canonical(Measure(expr.kind, points))]

    def __missing__(self, expr: Expr) -> Monomial | None:
        column = self[expr] = self._column(expr)
        if column:
            found = self._figure.value(self._unknowns.expr(column[0])) if self._figure else None
            self.in_figure[column] = math.nan if found is None else found
        return column

    def _column(self, expr: Expr) -> Monomial | None:
        for measure in (expr,) if isinstance(expr, Measure) else map(self._canonical, measures_in(expr)):
            if measure.kind in self._unasked or self._is_degenerate(measure):
                return None
        try:
            return (self._unknowns.name(expr),)
        except NoValue:
            return None

    def _is_degenerate(self, measure: Measure) -> bool:
        kind, points = measure
        # Two rays that are one only by a theorem make no angle, and the algebra takes every angle to be positive.
        if kind == "MeasureOfAngle" and self._figure and self._figure.value(measure) == 0:
            return True
        if len(set(points)) == len(points):
            return False
        if "Arc" in kind or "Sector" in kind:
            return any(points[i] == points[i + 1] for i in range(1, len(points), 3))
        start = 0
        for group in MEASURES[kind].groups:
            if len(set(points[start : start + len(group)])) < len(group):
                return True
            start += len(group)
        return False


class Slots:
    def __init__(self, scene: Scene, unknowns: Unknowns) -> None:
        named = _Named(scene, unknowns)
        self._columns: Memo[Shape, Memo[str, Monomial | None]] = Memo(
            lambda shape: Memo(partial(named.on_points, shape.expr))
        )
        self._in_figure = named.in_figure
        self._equations: dict[Hashable, Equation] = {}

    def equation(self, template: Template, binding: str) -> Equation | None:
        """None if one of its quantities is degenerate."""
        columns, top = [], template.top
        for shape, places in template.slots:
            if (column := self._columns[shape][places.translate(binding)]) is None:
                return None
            columns.append(column)
        if (found := self._equations.get(name := (top, *columns))) is None:
            polynomial: Polynomial = {}
            for slots, value in top.exact:
                term = columns[slots[0]] if len(slots) == 1 else tuple(sorted([columns[i][0] for i in slots]))
                polynomial[term] = polynomial[term] + value if term in polynomial else value
            if len(polynomial) < len(top.exact):
                polynomial = {term: value for term, value in polynomial.items() if value}
            terms = list(polynomial)
            if terms and len(terms) == len(top.exact):
                key: Signature = frozenset(zip(terms, top.signatures[terms.index(max(terms))], strict=True))
            else:
                key = signature(polynomial)
            fits = top.may_be_zero(list(map(self._in_figure.__getitem__, columns)))
            found = self._equations[name] = Equation(polynomial, key, fits)
        return found

    def values(self, template: Template, binding: str) -> list[float] | None:
        values = []
        for shape, places in template.slots:
            if (column := self._columns[shape][places.translate(binding)]) is None:
                return None
            values.append(self._in_figure[column])
        return values

    def key(self, template: Template, binding: str) -> int | None:
        """The same for quantities that are equal in the figure."""
        if (values := self.values(template, binding)) is None:
            return None
        top, bottom = template.top.at(values)[0], template.bottom.at(values)[0]
        # The odd scale keeps round values away from the edges between keys.
        return round(math.log(abs(top / bottom) + 1e-5) * 3177.7) if bottom and math.isfinite(top + bottom) else None

    def may_be_zero(self, template: Template, binding: str) -> bool:
        values = self.values(template, binding)
        return values is not None and template.top.may_be_zero(values)
