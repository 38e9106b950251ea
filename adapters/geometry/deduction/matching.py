"""Finds the instances of a theorem in a figure by indexed joins."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from prooftrail.adapters.geometry.deduction.algebra.facts import Application
from prooftrail.adapters.geometry.deduction.algebra.inequalities import Inequality, Key
from prooftrail.adapters.geometry.deduction.algebra.system import Exhausted
from prooftrail.adapters.geometry.deduction.dissections import dissections
from prooftrail.adapters.geometry.deduction.plans import ENTITIES, Plan, Stage, difference, stated
from prooftrail.adapters.geometry.deduction.setting import Setting, Sieve
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, is_inequality
from prooftrail.adapters.geometry.theorems.library import DISSECTION, Theorem
from prooftrail.adapters.maths.expressions import Comparison
from prooftrail.adapters.maths.polynomials import Polynomial, Signature, signature

_MOST_BINDINGS = 60_000
_MOST_REMEMBERED = 4_000
_Index = dict[tuple[Hashable, ...], list[str]]
Conclusion: TypeAlias = tuple[Statement, Relation | Polynomial | Inequality, Relation | Signature | Key]
"""In the form's letters, on the points, and as a key that is the same for equal conclusions."""


@dataclass(frozen=True, eq=False)
class Instance:
    """A form on particular points, with what must be shown before it applies."""

    application: Application
    relations: tuple[Relation, ...]
    equations: tuple[Polynomial, ...]
    conditions: tuple[Comparison, ...]
    conclusions: tuple[Conclusion, ...]
    hypotheses: tuple[Statement, ...] = ()
    """Inequalities and negations that must be derived."""


class Matcher:
    """Matches are kept for all of a problem's students, keyed by the relations that they were joined on."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._entities = setting.entities
        self._indexes: dict[Hashable, _Index] = {}
        self._matches: dict[Hashable, list[Instance]] = {}
        self._instances: dict[tuple[Plan, str, bool], Instance | None] = {}

    def instances(
        self, theorem: Theorem, plan: Plan, relations: Mapping[str, frozenset[str]], sieve: Sieve
    ) -> list[Instance]:
        joined = [relations.get(relation.predicate) for relation in plan.derived]
        if not all(joined) or (plan.uncovers and not self.setting.may_hide(plan.uncovers)):
            return []
        undrawn = {name: relations[name] for name, _ in plan.incidences if name in relations}
        by_figure = sieve is self.setting
        key = (plan, by_figure, *joined, *undrawn.values())
        if (known := self._matches.get(key)) is not None:
            return known
        bindings = [""]
        for stage in plan.stages:
            rows = self._entities[stage.predicate] if stage.predicate in ENTITIES else relations[stage.predicate]
            if stage.predicate in undrawn:
                rows |= undrawn[stage.predicate]
            if not rows or not (bindings := self._join(bindings, stage, rows, sieve)):
                bindings = []
                break
        distinct: dict[Hashable, Instance] = {}
        for binding in bindings:
            if (plan, binding, by_figure) not in self._instances:
                self._instances[plan, binding, by_figure] = self._instance(theorem, plan, binding, by_figure)
            if found := self._instances[plan, binding, by_figure]:
                stated_premises = (*found.relations, *found.conditions, *found.hypotheses)
                premises = frozenset((*stated_premises, *map(signature, found.equations)))
                distinct.setdefault((premises, frozenset(c[2] for c in found.conclusions)), found)
        instances = list(distinct.values())
        if by_figure or not plan.equations:
            if len(self._matches) > _MOST_REMEMBERED:
                self._matches.clear()
            self._matches[key] = instances
        return instances

    @cached_property
    def dissections(self) -> list[Instance]:
        """The uses of area addition that no form with a fixed number of corners has."""
        application = Application(*DISSECTION, "", "", routine=True)
        equations = ((said, self.setting.unknowns.equation(said)) for said in dissections(self.setting))
        return [Instance(application, (), (), (), ((said, each, signature(each)),)) for said, each in equations]

    def _index(self, stage: Stage, rows: Collection[str], sieve: Sieve) -> _Index:
        name = (stage.predicate, stage.shape, stage.bound, stage.keys)
        lasting = rows is self._entities.get(stage.predicate) and (sieve is self.setting or not stage.keys)
        if lasting and name in self._indexes:
            return self._indexes[name]
        index: _Index = {}
        repeats = len(set(stage.shape)) < len(stage.shape)
        for row in sorted(row for row in rows if len(row) == len(stage.shape)):
            table = str.maketrans(stage.shape, row)
            if not repeats or stage.shape.translate(table) == row:
                key = (*[row[place] for place in stage.bound], *[sieve.key(key, table) for key in stage.keys])
                if None not in key:
                    index.setdefault(key, []).append(row)
        if lasting:
            self._indexes[name] = index
        return index

    def _join(self, bindings: list[str], stage: Stage, rows: Collection[str], sieve: Sieve) -> list[str]:
        index = self._index(stage, rows, sieve)
        joined = []
        for binding in bindings if index else ():
            key: list[Hashable] = [binding[source] for source in stage.sources]
            if stage.probes:
                table = str.maketrans(stage.letters[: len(binding)], binding)
                key += [sieve.key(probe, table) for probe in stage.probes]
            for row in index.get(tuple(key), ()):
                longer = binding + "".join([row[place] for place in stage.new])
                if stage.distinct or stage.equations:
                    table = str.maketrans(stage.letters, longer)
                    if any(len(set(group.translate(table))) < len(group) for group in stage.distinct):
                        continue
                    if not all(sieve.admits(equation, table) for equation in stage.equations):
                        continue
                joined.append(longer)
            if len(joined) > _MOST_BINDINGS:
                raise Exhausted
        return joined

    def _instance(self, theorem: Theorem, plan: Plan, binding: str, by_figure: bool) -> Instance | None:
        setting = self.setting
        table = str.maketrans(plan.stages[-1].letters, binding)
        conditions = [c for p in plan.conditions if isinstance(c := stated(p, table), Comparison)]
        if setting.figure and not all(map(setting.figure.holds, conditions)):
            return None
        conclusions: list[Conclusion] = []
        for statement, template in plan.conclusions:
            if template is None:
                relation = stated(statement, table)
                assert isinstance(relation, Relation)
                if setting.draws(relation):
                    continue
                # A last guard: what fails in a valid figure is never concluded, whatever a theorem says.
                if not (by_figure and setting.figure and setting.figure.holds(relation) is False):
                    conclusions.append((statement, relation, relation))
            elif is_inequality(statement):
                said = stated(statement, table)
                assert isinstance(said, Comparison)
                fails = by_figure and setting.figure and setting.figure.holds(said) is False
                if not fails and setting.polynomial(template, table):
                    inequality = Inequality.of(said, setting.unknowns)
                    conclusions.append((statement, inequality, inequality.key))
            elif (equation := setting.polynomial(template, table)) and (
                not by_figure or setting.admits(template, table)
            ):
                conclusions.append((statement, equation, signature(equation)))
        equations = [setting.polynomial(template, table) for template in plan.equations]
        degenerate = (setting.polynomial(difference(hypothesis), table) is None for hypothesis in plan.hypotheses)
        if not conclusions or None in equations or any(degenerate):
            return None
        form = plan.form
        incidences = (Relation(name, letters.translate(table)) for name, letters in plan.incidences)
        return Instance(
            Application(theorem.name, form.name, form.letters, form.letters.translate(table), theorem.routine),
            (
                *(Relation(relation.predicate, relation.points.translate(table)) for relation in plan.derived),
                *(relation for relation in incidences if not setting.draws(relation)),
            ),
            tuple(equation for equation in equations if equation),
            tuple(conditions),
            tuple(conclusions),
            tuple(stated(hypothesis, table) for hypothesis in plan.hypotheses),
        )
