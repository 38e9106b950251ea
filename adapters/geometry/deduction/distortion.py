"""The figure's measures as a student with wrong values takes them to be, for finding the theorems that they'd apply."""

import math
from collections.abc import Callable, Hashable
from functools import partial
from random import Random

from prooftrail.adapters.geometry.deduction.algebra.system import System
from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.geometry.deduction.plans import Template
from prooftrail.adapters.geometry.deduction.setting import Setting
from prooftrail.adapters.geometry.deduction.slots import Memo
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.maths.expressions import Measure
from prooftrail.adapters.maths.polynomials import Monomial, Polynomial


class Distortion:
    """A sieve. What the linear equations leave free is as in the figure, and the rest is as they say.

    So each linear premise that follows from them gets through, as does any other that the wrong values don't touch.
    """

    def __init__(self, setting: Setting, figure: Figure, system: System) -> None:
        self._setting, self._system = setting, system
        self._true: Memo[Monomial, float] = Memo(partial(_in_figure, figure, setting.unknowns))
        self._forms: dict[Monomial, Polynomial] = {}
        self._changed: dict[Monomial, float] = {}
        self._marks: dict[frozenset[str], Hashable] = {}
        self._slots = setting.slots

    def mark(self, kinds: frozenset[str]) -> Hashable:
        if len(self._forms) < len(self._system.linear.solved):
            self._catch_up()
        if kinds not in self._marks:
            measures = ((self._setting.unknowns.expr(name), value) for (name,), value in self._changed.items())
            self._marks[kinds] = frozenset(
                (each, round(value, 9)) for each, value in measures if isinstance(each, Measure) and each.kind in kinds
            )
        return self._marks[kinds]

    def _catch_up(self) -> None:
        solved, true = self._system.linear.solved, self._true
        self._system.budget.spend(len(solved) // 8)
        for column, (form, _) in solved.items():
            if self._forms.get(column) is not form:
                self._forms[column] = form
                value = sum([float(factor) * true[free] for free, factor in form.items()])
                if math.isclose(value, true[column], rel_tol=1e-7) or self._setting.unknowns[column[0]].argument:
                    self._changed.pop(column, None)
                else:
                    self._changed[column] = value
        self._marks, self._slots = {}, self._setting.slots.with_values(self._changed)

    def key(self, template: Template) -> Callable[[str], Hashable]:
        is_changed = self.mark(template.kinds)
        return partial(self._slots.key, template) if is_changed else self._setting.key(template)

    def admits(self, template: Template) -> Callable[[str], bool]:
        is_changed = self.mark(template.kinds)
        return partial(self._slots.may_be_zero, template) if is_changed else self._setting.admits(template)


def _in_figure(figure: Figure, unknowns: Unknowns, column: Monomial) -> float:
    """A letter of the student's own has no value there, so any will do."""
    value = figure.value(unknowns.expr(column[0])) if column else 1.0
    return Random(column[0]).uniform(20, 40) if value is None else value
