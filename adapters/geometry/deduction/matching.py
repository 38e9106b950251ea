"""Finds the instances of a theorem in a figure by indexed joins."""

from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from typing import TypeAlias, TypeVar

from prooftrail.adapters.geometry.deduction.algebra.facts import Application
from prooftrail.adapters.geometry.deduction.algebra.system import Exhausted
from prooftrail.adapters.geometry.deduction.dissections import dissections
from prooftrail.adapters.geometry.deduction.instances import Instance, Instances
from prooftrail.adapters.geometry.deduction.plans import (
    ENTITIES,
    Lookup,
    Plan,
    Stage,
    Template,
    halves_agree,
)
from prooftrail.adapters.geometry.deduction.rules import Rule
from prooftrail.adapters.geometry.deduction.setting import Setting, Sieve
from prooftrail.adapters.geometry.theorems.library import DISSECTION, Theorem
from prooftrail.adapters.maths.polynomials import signature

__all__ = ["Instance", "Matcher", "Rows"]

_MOST_BINDINGS = 60_000
_MOST_REMEMBERED = 4_000
_BATCH = 200
"""Bindings are extended this many at a time, so that a join that is too large stops early."""
_NONE: frozenset[str] = frozenset()
_Found = TypeVar("_Found")
_Index = dict[Hashable, list[str]]
Rows: TypeAlias = Mapping[str, frozenset[str]]
"""The points of each derived relation."""


class Matcher:
    """Matches are kept for all of a problem's students, keyed by the relations that they were joined on."""

    def __init__(self, setting: Setting, instances: Instances | None = None) -> None:
        self.setting, self.instances = setting, instances or Instances(setting)
        self._indexes: dict[Hashable, _Index] = {}
        self._matches: dict[Hashable, list[Instance]] = {}

    def redrawn(self, entities: Mapping[str, frozenset[str]]) -> "Matcher":
        """For the same figure with other segments."""
        return Matcher(self.setting.redrawn(entities), self.instances)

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
        instances = self.instances.of(theorem, plan, bindings, by_figure=by_figure) if bindings else []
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
                longer = list(filter(sieve.admits(equation), longer))
            joined += longer
            if len(joined) > _MOST_BINDINGS:
                raise Exhausted
        return joined


def _keys(
    bindings: list[str], places: str, quantities: tuple[Template, ...], sieve: Sieve
) -> Iterator[str | tuple[Hashable, ...]]:
    points = map(places.translate, bindings)
    if not quantities:
        return points
    return zip(points, *[map(sieve.key(each), bindings) for each in quantities], strict=True)


def _remember(known: dict[Hashable, _Found], key: Hashable, found: _Found) -> _Found:
    if len(known) > _MOST_REMEMBERED:
        known.clear()
    known[key] = found
    return found
