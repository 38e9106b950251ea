"""One problem as the prover sees it: its unknowns, their values in the figure, and equations on its points."""

import math
from cmath import phase
from collections.abc import Hashable, Mapping
from functools import cached_property
from itertools import combinations
from typing import Literal, Protocol

from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.geometry.deduction.plans import Template, Terms, on_points
from prooftrail.adapters.geometry.figures.plane import flatness
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.predicates import MEASURES
from prooftrail.adapters.geometry.problem.propositions import Relation, measures_in
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Measure
from prooftrail.adapters.maths.polynomials import Polynomial

_COINCIDENCE = 1e-5


class Sieve(Protocol):
    """Discards matches whose equal quantities can't be equal."""

    def key(self, template: Template, table: dict[int, int]) -> Hashable:
        """The same for equal quantities."""

    def admits(self, template: Template, table: dict[int, int]) -> bool:
        """Whether the quantity may be zero."""


class Setting:
    """Also the sieve of the figure, where there is one."""

    def __init__(self, scene: Scene, entities: Mapping[str, frozenset[str]]) -> None:
        self.scene, self.entities = scene, entities
        self.figure = scene.figure
        self.unknowns = Unknowns(scene.construction.canonical, self._is_convex)
        self._names: dict[tuple[str, str] | Expr, str | None] = {}
        self._values: dict[str, float] = {}
        asked = {measure.kind for measure in scene.measures}
        self._unasked = {kind for kind, measure in MEASURES.items() if measure.on_request} - asked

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

    def _slot_names(self, template: Template, table: dict[int, int]) -> list[str] | None:
        """The unknown in each slot, or None if one is degenerate, such as the length AA."""
        names = []
        for slot in template.slots:
            key = (slot[0], slot[1].translate(table)) if isinstance(slot, Measure) else on_points(slot, table)
            name = self._names.get(key, "")
            if name == "":
                name = self._names[key] = self._name(on_points(slot, table))
            if name is None:
                return None
            names.append(name)
        return names

    def _name(self, expr: Expr) -> str | None:
        if any(measure.kind in self._unasked or self._is_degenerate(measure) for measure in measures_in(expr)):
            return None
        try:
            return self.unknowns.name(expr)
        except NoValue:
            return None

    def polynomial(self, template: Template, table: dict[int, int]) -> Polynomial | None:
        names = self._slot_names(template, table)
        if names is None:
            return None
        total: Polynomial = {}
        for slots, value in template.top:
            monomial = (names[slots[0]],) if len(slots) == 1 else tuple(sorted([names[i] for i in slots]))
            total[monomial] = total[monomial] + value if monomial in total else value
        return total if len(total) == len(template.top) else {m: value for m, value in total.items() if value}

    def _value(self, name: str) -> float:
        """In the figure; NaN if it has none."""
        value = self._values.get(name)
        if value is None:
            found = self.figure.value(self.unknowns.expr(name)) if self.figure else None
            value = self._values[name] = math.nan if found is None else found
        return value

    def _terms(self, terms: Terms, names: list[str]) -> list[float]:
        values = []
        for slots, coefficient in terms:
            value = float(coefficient)
            for slot in slots:
                value *= self._value(names[slot])
            values.append(value)
        return values

    def key(self, template: Template, table: dict[int, int]) -> Hashable:
        if (names := self._slot_names(template, table)) is None:
            return None
        top, bottom = sum(self._terms(template.top, names)), sum(self._terms(template.bottom, names))
        # The odd scale keeps round values away from the edges between keys.
        return round(math.log(abs(top / bottom) + 1e-5) * 3177.7) if bottom and math.isfinite(top + bottom) else None

    def admits(self, template: Template, table: dict[int, int]) -> bool:
        if (names := self._slot_names(template, table)) is None:
            return False
        terms = self._terms(template.top, names)
        return not abs(sum(terms)) > 1e-5 * sum(map(abs, terms)) + 1e-7
