"""A form of a theorem on particular points."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import TypeAlias

from prooftrail.adapters.geometry.deduction.algebra.facts import Application
from prooftrail.adapters.geometry.deduction.algebra.inequalities import Inequality, Key
from prooftrail.adapters.geometry.deduction.definitions import Meaning, meaning
from prooftrail.adapters.geometry.deduction.plans import (
    Pattern,
    Plan,
    stated,
)
from prooftrail.adapters.geometry.deduction.setting import Setting
from prooftrail.adapters.geometry.deduction.slots import Memo
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement
from prooftrail.adapters.geometry.theorems.library import Theorem
from prooftrail.adapters.maths.expressions import Comparison
from prooftrail.adapters.maths.polynomials import Polynomial, Signature

Conclusion: TypeAlias = tuple[Statement, Relation | Polynomial | Inequality, Relation | Signature | Key]
"""In the form's letters, on the points, and as a key that is the same for equal conclusions."""


@dataclass(eq=False, slots=True)
class Instance:
    """A form on particular points, with what must be shown before it applies."""

    application: Application
    relations: tuple[Relation, ...]
    equations: tuple[Polynomial, ...]
    keys: tuple[Signature, ...]
    """Those of the equations."""
    conditions: tuple[Comparison, ...]
    """On how the figure lies, where there is none to read them from."""
    conclusions: tuple[Conclusion, ...]
    hypotheses: tuple[Statement, ...] = ()
    """Inequalities and negations that must be derived."""


class Instances:
    """Each is made once, and serves whichever segments are drawn."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._made: dict[tuple[Plan, bool], dict[str, tuple[Hashable, Instance] | None]] = {}
        self.meanings: Memo[Relation, Meaning] = Memo(lambda relation: meaning(relation, setting))

    def of(self, theorem: Theorem, plan: Plan, bindings: list[str], *, by_figure: bool) -> list[Instance]:
        """Of those that need the same and give the same, only the first."""
        made = self._made.setdefault((plan, by_figure), {})
        distinct: dict[Hashable, Instance] = {}
        for binding in bindings:
            if binding not in made:
                made[binding] = self._instance(theorem, plan, by_figure, binding)
            if found := made[binding]:
                distinct.setdefault(*found)
        return list(distinct.values())

    def _instance(
        self, theorem: Theorem, plan: Plan, by_figure: bool, binding: str
    ) -> tuple[Hashable, Instance] | None:
        """With a key that is the same for those that need the same and give the same."""
        setting, join, form = self._setting, plan.join, plan.form
        conditions, conclusions, equations = [], [], []
        for condition in join.conditions:
            if not setting.figure:
                conditions.append(_comparison(condition, binding))
            elif not setting.meets(condition, binding):
                return None
        for pattern in join.conclusions:
            if conclusion := self._conclusion(pattern, binding, by_figure):
                conclusions.append(conclusion)
        if not conclusions:
            return None
        for template in join.equations:
            if (equation := setting.equation(template, binding)) is None:
                return None
            if equation.polynomial:
                equations.append(equation)
        hypotheses = []
        for hypothesis in join.hypotheses:
            if hypothesis.gap and setting.equation(hypothesis.gap, binding) is None:
                return None
            hypotheses.append(stated(hypothesis.placed, binding))
        relations = [Relation(name, places.translate(binding)) for name, places in join.derived]
        for name, places in join.incidences:
            if (points := places.translate(binding)) not in setting.scene.construction.facts[name]:
                relations.append(Relation(name, points))
        polynomials, keys, _ = zip(*equations, strict=True) if equations else ((), (), ())
        use = Application(theorem.name, form.name, form.letters, join.points.translate(binding), theorem.routine)
        return (
            (frozenset((*relations, *conditions, *hypotheses, *keys)), frozenset([each[2] for each in conclusions])),
            Instance(
                use, tuple(relations), polynomials, keys, tuple(conditions), tuple(conclusions), tuple(hypotheses)
            ),
        )

    def _conclusion(self, pattern: Pattern, binding: str, by_figure: bool) -> Conclusion | None:
        """A last guard: what fails in a valid figure is never concluded, whatever a theorem says."""
        setting, gap = self._setting, pattern.gap
        figure = setting.figure if by_figure else None
        if gap is None:
            relation = stated(pattern.placed, binding)
            assert isinstance(relation, Relation)
            is_drawn = relation.points in setting.scene.construction.facts.get(relation.predicate, ())
            if is_drawn or (figure and figure.holds(relation) is False):
                return None
            return pattern.statement, relation, relation
        if not (equation := setting.equation(gap, binding)) or not equation.polynomial:
            return None
        if not pattern.is_inequality:
            holds = not by_figure or equation.fits_the_figure
            return (pattern.statement, equation.polynomial, equation.key) if holds else None
        said = _comparison(pattern, binding)
        if figure and figure.holds(said) is False:
            return None
        inequality = Inequality.of(said, setting.unknowns)
        return pattern.statement, inequality, inequality.key


def _comparison(pattern: Pattern, binding: str) -> Comparison:
    said = stated(pattern.placed, binding)
    assert isinstance(said, Comparison)
    return said
