"""One problem as the prover sees it: its unknowns, their values in the figure, and equations on its points."""

import math
from cmath import phase
from collections.abc import Callable, Hashable, Mapping
from copy import copy
from functools import cached_property, partial
from itertools import combinations
from typing import Literal, Protocol

from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.geometry.deduction.plans import Pattern, Template, stated
from prooftrail.adapters.geometry.deduction.slots import Memo, Slots
from prooftrail.adapters.geometry.figures.plane import flatness
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.maths.expressions import ORDERS, Comparison, Measure

_COINCIDENCE = 1e-5


class Sieve(Protocol):
    """Discards matches whose equal quantities can't be equal."""

    def key(self, template: Template) -> Callable[[str], Hashable]:
        """For a binding, something that is the same for equal quantities."""

    def admits(self, template: Template) -> Callable[[str], bool]:
        """For a binding, whether the quantity may be zero."""


class Setting:
    """Also the sieve of the figure, where there is one."""

    def __init__(self, scene: Scene, entities: Mapping[str, frozenset[str]], unknowns: Unknowns | None = None) -> None:
        self.scene, self.entities = scene, entities
        self.figure = scene.figure
        self.unknowns = unknowns or Unknowns(scene.construction.canonical, partial(_is_convex, scene))
        self._slots = slots = Slots(scene, self.unknowns)
        self.equation = slots.equation
        self._keys: Memo[Template, Memo[str, Hashable]] = Memo(lambda each: Memo(partial(slots.key, each)))
        self._zeros: Memo[Template, Memo[str, bool]] = Memo(lambda each: Memo(partial(slots.may_be_zero, each)))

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

    def key(self, template: Template) -> Callable[[str], Hashable]:
        return self._keys[template].__getitem__

    def admits(self, template: Template) -> Callable[[str], bool]:
        return self._zeros[template].__getitem__

    def meets(self, condition: Pattern, binding: str) -> bool:
        """Whether it holds in the figure."""
        said, gap = condition.placed, condition.gap
        if gap and gap.is_of_angles and isinstance(said, Comparison) and (values := self._slots.values(gap, binding)):
            total, bulk = gap.top.at(values)
            # Only a near tie needs the figure's own care over rounding.
            if abs(total) > 0.1 + 1e-3 * bulk and said.sign in ORDERS:
                return (1 if total > 0 else -1) in ORDERS[said.sign]
        return bool(self.figure and self.figure.holds(stated(said, binding)))


def _is_convex(scene: Scene, angle: Measure) -> bool:
    if angle.points in scene.construction.facts["Collinear"]:
        return False
    if (figure := scene.figure) and (figure.value(angle) or 180) > 179.999:
        return False
    inner = scene.angle(angle.points)
    return inner is not None and scene.construction.canonical(inner) == angle
