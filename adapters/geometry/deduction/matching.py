"""Finds the instances of a theorem in a figure by indexed joins."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import TypeAlias, TypeVar

from prooftrail.adapters.geometry.deduction.algebra.facts import Application
from prooftrail.adapters.geometry.deduction.algebra.inequalities import Inequality, Key
from prooftrail.adapters.geometry.deduction.algebra.system import Exhausted
from prooftrail.adapters.geometry.deduction.definitions import Meaning, meaning
from prooftrail.adapters.geometry.deduction.dissections import dissections
from prooftrail.adapters.geometry.deduction.plans import (
    ENTITIES,
    Lookup,
    Pattern,
    Plan,
    Stage,
    Template,
    halves_agree,
    stated,
)
from prooftrail.adapters.geometry.deduction.rules import Rule
from prooftrail.adapters.geometry.deduction.setting import Memo, Setting, Sieve
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement
from prooftrail.adapters.geometry.theorems.library import DISSECTION, Theorem
from prooftrail.adapters.maths.expressions import Comparison
from prooftrail.adapters.maths.polynomials import Polynomial, Signature, signature

_MOST_BINDINGS = 60_000
_MOST_REMEMBERED = 4_000
_BATCH = 200
"""Bindings are extended this many at a time, so that a join that is too large stops early."""
_NONE: frozenset[str] = frozenset()
_Found = TypeVar("_Found")
_Index = dict[Hashable, list[str]]
Rows: TypeAlias = Mapping[str, frozenset[str]]
"""The points of each derived relation."""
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


class Matcher:
    """Matches are kept for all of a problem's students, keyed by the relations that they were joined on."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.meanings: Memo[Relation, Meaning] = Memo(lambda relation: meaning(relation, setting))
        self._indexes: dict[Hashable, _Index] = {}
        self._matches: dict[Hashable, list[Instance]] = {}
        self._instances: dict[tuple[Plan, bool], dict[str, tuple[Hashable, Instance] | None]] = {}

    def of_rule(self, rule: Rule, rows: Rows, sieve: Sieve, *, self_matches: bool) -> list[Instance]:
        """Every figure is congruent and similar to itself, which gives nothing: `self_matches` asks for those too."""
        key = (rule, self_matches, *map(rows.get, rule.reads))
        if sieve is self.setting and (known := self._matches.get(key)) is not None:
            return known
        found: list[Instance] = []
        for plan in rule.plans:
            found += self.of_form(rule.theorem, plan, rows, sieve, self_matches=self_matches)
        found += self.dissections if rule.name == DISSECTION[0] else ()
        return _remember(self._matches, key, found) if sieve is self.setting else found

    def of_form(
        self, theorem: Theorem, plan: Plan, rows: Rows, sieve: Sieve, *, self_matches: bool = False
    ) -> list[Instance]:
        entities = self.setting.entities
        for name in plan.needs:
            if name not in rows and not entities.get(name):
                return []
        if plan.uncovers and not self.setting.may_hide(plan.uncovers):
            return []
        by_figure = sieve is self.setting
        key = (plan, by_figure, self_matches, *map(rows.get, plan.reads))
        if (known := self._matches.get(key)) is not None:
            return known
        join, bindings = plan.join, [""]
        for stage in join.stages:
            if not (bindings := self._join(bindings, stage, rows.get(stage.predicate, _NONE), sieve)):
                break
        if join.match and not self_matches:
            bindings = [binding for binding in bindings if not halves_agree(join.match.translate(binding))]
        made = self._instances.setdefault((plan, by_figure), {})
        distinct: dict[Hashable, Instance] = {}
        for binding in bindings:
            if binding not in made:
                made[binding] = self._instance(theorem, plan, binding, by_figure)
            if found := made[binding]:
                distinct.setdefault(*found)
        instances = list(distinct.values())
        return _remember(self._matches, key, instances) if by_figure or not plan.equalities else instances

    @cached_property
    def dissections(self) -> list[Instance]:
        """The uses of area addition that no form with a fixed number of corners has."""
        application = Application(*DISSECTION, "", "", routine=True)
        equations = ((said, self.setting.unknowns.equation(said)) for said in dissections(self.setting))
        return [Instance(application, (), (), (), (), ((said, each, signature(each)),)) for said, each in equations]

    def _index(self, stage: Stage, derived: frozenset[str], sieve: Sieve) -> _Index:
        """What each row adds to a binding, under the points and the quantities that the binding must have."""
        lookup, lasts = stage.lookup, sieve is self.setting or not stage.probes
        name = (stage.predicate, lookup, derived)
        if lasts and (known := self._indexes.get(name)) is not None:
            return known
        rows = self.setting.entities[stage.predicate] | derived if stage.predicate in ENTITIES else derived
        fitting, index = self._fitting(rows, lookup), _Index()
        for key, row in zip(_keys(fitting, lookup.bound, lookup.keys, sieve), fitting, strict=True):
            if isinstance(key, str) or None not in key:
                index.setdefault(key, []).append(lookup.new.translate(row))
        return _remember(self._indexes, name, index) if lasts else index

    def _fitting(self, rows: frozenset[str], lookup: Lookup) -> list[str]:
        shape, size = lookup.shape, len(lookup.shape)
        fitting = sorted([row for row in rows if len(row) == size])
        if len(set(shape)) < size:
            fitting = [row for row in fitting if shape.translate(row) == row]
        for end in lookup.arms:
            fitting = [row for row in fitting if row[1] + row[end] in self._rays]
        return fitting

    @cached_property
    def _rays(self) -> set[str]:
        """One segment for each ray: the one by which its angles are named."""
        ray = self.setting.scene.construction.ray
        return {ends for ends in self.setting.entities["Line"] if ray(*ends) == ends[1]}

    def _join(self, bindings: list[str], stage: Stage, derived: frozenset[str], sieve: Sieve) -> list[str]:
        index = self._index(stage, derived, sieve)
        joined: list[str] = []
        for start in range(0, len(bindings) if index else 0, _BATCH):
            batch = bindings[start : start + _BATCH]
            found = map(index.get, _keys(batch, stage.sources, stage.probes, sieve))
            longer = [binding + new for binding, rows in zip(batch, found, strict=True) if rows for new in rows]
            for group in stage.distinct:
                longer = [binding for binding in longer if len(set(group.translate(binding))) == len(group)]
            for equation in stage.equations:
                longer = [binding for binding in longer if sieve.admits(equation, binding)]
            joined += longer
            if len(joined) > _MOST_BINDINGS:
                raise Exhausted
        return joined

    def _instance(
        self, theorem: Theorem, plan: Plan, binding: str, by_figure: bool
    ) -> tuple[Hashable, Instance] | None:
        """With a key that is the same for those that need the same and give the same."""
        setting, join, form = self.setting, plan.join, plan.form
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
            if (equation := setting.polynomial(template, binding)) is None:
                return None
            if equation:
                equations.append(equation)
        hypotheses = []
        for hypothesis in join.hypotheses:
            if hypothesis.gap and setting.polynomial(hypothesis.gap, binding) is None:
                return None
            hypotheses.append(stated(hypothesis.placed, binding))
        relations = [Relation(name, places.translate(binding)) for name, places in join.derived]
        for name, places in join.incidences:
            if (points := places.translate(binding)) not in setting.entities[name]:
                relations.append(Relation(name, points))
        keys = tuple(map(signature, equations))
        use = Application(theorem.name, form.name, form.letters, join.points.translate(binding), theorem.routine)
        return (
            (frozenset((*relations, *conditions, *hypotheses, *keys)), frozenset([each[2] for each in conclusions])),
            Instance(
                use, tuple(relations), tuple(equations), keys, tuple(conditions), tuple(conclusions), tuple(hypotheses)
            ),
        )

    def _conclusion(self, pattern: Pattern, binding: str, by_figure: bool) -> Conclusion | None:
        """A last guard: what fails in a valid figure is never concluded, whatever a theorem says."""
        setting, gap = self.setting, pattern.gap
        figure = setting.figure if by_figure else None
        if gap is None:
            relation = stated(pattern.placed, binding)
            assert isinstance(relation, Relation)
            if setting.draws(relation) or (figure and figure.holds(relation) is False):
                return None
            return pattern.statement, relation, relation
        if not (equation := setting.polynomial(gap, binding)):
            return None
        if not pattern.is_inequality:
            holds = not by_figure or setting.admits(gap, binding)
            return (pattern.statement, equation, signature(equation)) if holds else None
        said = _comparison(pattern, binding)
        if figure and figure.holds(said) is False:
            return None
        inequality = Inequality.of(said, setting.unknowns)
        return pattern.statement, inequality, inequality.key


def _comparison(pattern: Pattern, binding: str) -> Comparison:
    said = stated(pattern.placed, binding)
    assert isinstance(said, Comparison)
    return said


def _keys(
    bindings: list[str], places: str, quantities: tuple[Template, ...], sieve: Sieve
) -> Iterator[str | tuple[Hashable, ...]]:
    points = map(places.translate, bindings)
    if not quantities:
        return points
    return zip(points, *[map(sieve.key, repeat(each), bindings) for each in quantities], strict=True)


def _remember(known: dict[Hashable, _Found], key: Hashable, found: _Found) -> _Found:
    if len(known) > _MOST_REMEMBERED:
        known.clear()
    known[key] = found
    return found
