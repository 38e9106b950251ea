"""Derives a claim, and judges whether the cited reason is what gives it."""

from collections.abc import Collection, Hashable
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.inequalities import Inequality
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.knowledge import DEFINITION, Knowledge, Rule
from prooftrail.adapters.geometry.deduction.matching import Instance
from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.deduction.rules import subjects_of
from prooftrail.adapters.geometry.marking.cited_derivation import (
    is_match,
    last_uses,
    matches_triangles,
    needs_a_relation,
    students_way,
    takes_parts,
)
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.workbench import WORK, Workbench
from prooftrail.adapters.geometry.problem.predicates import RELATIONS
from prooftrail.adapters.geometry.problem.propositions import Relation, is_inequality
from prooftrail.adapters.maths.polynomials import degree, proportional, signature, unknowns_of


class Justification(NamedTuple):
    facts: list[Fact] | None
    """What decides the question; None if nothing was found."""
    cited: Literal["fits", "does_not_give", "idle"] = "idle"
    """`idle` where there was no reason to judge, or nothing for a reason to give."""
    complete: bool = True
    needs_forbidden: bool = False


def _concludes(fact: Fact, cited: Collection[str]) -> bool:
    """Whether a cited theorem gives the fact itself, and doesn't just supply a premise of some other theorem."""
    if fact.application and (fact.application.theorem in cited or not fact.application.routine):
        return fact.application.theorem in cited
    return any(_concludes(premise, cited) for premise in fact.premises)


def _is_about_similarity(rule: Rule) -> bool:
    statements = (statement for form in rule.theorem.forms for statement in (*form.premises, *form.conclusions))
    return any(isinstance(each, Relation) and "SimilarBetweenTriangle" in each.predicate for each in statements)


def _is_a_test(rule: Rule) -> bool:
    """SAS or AA, say, as against a theorem about one figure that happens to hold similar triangles."""
    return sum(isinstance(p, Relation) and p.predicate == "Polygon" for p in rule.theorem.forms[0].premises) == 2


class Justifier:
    def __init__(self, bench: Workbench, knowledge: Knowledge, question: Question, limit: int) -> None:
        self._bench, self._knowledge, self._question, self._limit = bench, knowledge, question, limit
        question.put_to(knowledge)
        self._keys: set[Hashable] = set(question.keys)
        self._names = {name for gap in question.gaps.values() for name in unknowns_of(gap.top)}
        self._points: set[str] = set()
        for reading in question.readings:
            for statement in reading:
                if isinstance(statement, Relation):
                    orders = RELATIONS[statement.predicate].orders(statement.points)
                    self._keys |= {Relation(statement.predicate, points) for points in orders}
                    self._points |= set(statement.points)

    def justify(self, cited: Collection[str]) -> Justification:
        try:
            result = self._with_reason(cited) if cited else self._without_reason()
        except Exhausted:
            return Justification(None, complete=False)
        if result.facts is None and self._bench.forbidden:
            found, complete = self._bench.unrestricted.shortest(self._knowledge, self._question, self._limit)
            return Justification(found, "idle", complete, needs_forbidden=result.complete and found is not None)
        return result

    def _without_reason(self) -> Justification:
        if self._question(self._knowledge) is None and (found := self._as_one_theorem(())):
            return Justification(found)
        found, complete = self._bench.prover.shortest(self._knowledge, self._question, self._limit)
        return Justification(found, complete=complete)

    def _with_reason(self, cited: Collection[str]) -> Justification:
        if () in self._keys or (self._keys and not self._names and not self._points):
            return self._without_reason()
        if found := self._directly(cited):
            return Justification(found, "fits")
        prover = self._bench.prover
        if self._question(self._knowledge) is None and (other := self._as_one_theorem(cited)):
            # It is the very conclusion of another theorem, so the cited one has to give it with no help.
            found = prover.pursue(self._knowledge.copy(), prover.named(cited), self._question.affirmed())
            fits = found is not None and not self._is_detour(found)
            return Justification(found, "fits") if fits else self._by_triangles(cited, other)
        found, complete = prover.shortest(self._knowledge, self._question, self._limit, cited)
        if found is None or not self._question.holds(found):
            return Justification(found, complete=complete)
        used = theorems_of(found)
        skipped = used.difference(cited)
        if used != skipped:
            if not skipped:
                return Justification(found, "fits")
            plain = self._without_reason()
            if plain.facts is None or len(theorems_of(plain.facts)) > len(skipped):
                return Justification(found, "fits", complete)
            found, skipped = plain.facts, theorems_of(plain.facts).difference(cited)
        if through := self._through(cited, skipped):
            return Justification(through, "fits", complete)
        return self._by_triangles(cited, found, complete)

    def _by_triangles(self, cited: Collection[str], other: list[Fact], complete: bool = True) -> Justification:
        """A student's way through similar or congruent triangles, where the `other` derivation takes a shortcut."""
        with suppress(Exhausted):
            way = self._by_cited_test if self._points else self._by_similarity
            if (found := way(cited, other)) and not theorems_of(found).isdisjoint(cited):
                return Justification(found, "fits")
            is_a_match = any(map(is_match, self._keys))
            if self._gives_a_part(cited, other) if is_a_match else self._is_a_sum_used(cited, other):
                return Justification(other, "idle", complete)
            if not is_a_match and (found := self._by_students_way(cited, other)):
                # One word at the end of a way that nobody wrote out is not a wrong reason, but it is no proof either.
                is_bare_goal = theorems_of(found).difference(cited) and self._is_to_be_proved()
                return Justification(found, "idle" if is_bare_goal else "fits")
        return Justification(other, "does_not_give", complete)

    def _is_to_be_proved(self) -> bool:
        alone, unknowns = self._bench.bare.copy(Budget(WORK)), self._bench.setting.unknowns
        for statement in self._question.readings[0] if self._bench.scene.goal.prove else ():
            alone.say(alone.fact(statement, 0))
        parts = tuple((part,) for part in self._bench.scene.goal.prove)
        return bool(parts and self._bench.prover.close(alone, Question(parts, unknowns).affirmed()))

    def _gives_a_part(self, cited: Collection[str], match: list[Fact]) -> bool:
        """Whether a cited theorem shows two matching parts of the triangles equal, leaving only the test unsaid."""
        matched = self._knowledge.copy()
        for fact in match:
            matched.say(matched.fact(statement_of(fact, self._bench.setting)))
        uses = self._instances([rule.name for rule in self._bench.prover.theorems if takes_parts(rule)], matched)
        parts = {key for use in uses if self._keys.intersection(use.relations) for _, _, key in use.conclusions}
        return any(
            any(key in parts for _, _, key in instance.conclusions) and self._knowledge.premises(instance) is not None
            for instance in self._instances(cited, self._knowledge)
        )

    def _is_a_sum_used(self, cited: Collection[str], other: list[Fact]) -> bool:
        """AB = 2 AM by segment addition, say, where we take it straight from the definition of a midpoint."""
        if theorems_of(other) or len(self._names) < 2 or self._equates_two():
            return False
        routine = [name for name in cited if self._bench.rules[name].theorem.routine]
        said = (each for instance in self._instances(routine, self._knowledge) for _, each, _ in instance.conclusions)
        return any(isinstance(each, dict) and () not in each and self._names < set(unknowns_of(each)) for each in said)

    def _equates_two(self) -> bool:
        tops = [gap.top for gap in self._question.gaps.values()]
        return all(len(top) == 2 and not sum(map(float, top.values())) for top in tops)

    def _by_students_way(self, cited: Collection[str], other: list[Fact]) -> list[Fact] | None:
        near, rules = self._near(), self._bench.rules
        # Where no relation has to be derived first, the figure shows at once whether a theorem speaks of the claim.
        if not any(needs_a_relation(rules[name]) for name in cited) and not any(
            self._touches(instance, near) for instance in self._instances(cited, self._knowledge)
        ):
            return None
        found = students_way(self._bench, self._knowledge, self._question.affirmed(), cited, other)
        if found is None or len(theorems_of(found).difference(cited)) > self._limit:
            return None
        return None if len(set(last_uses(found))) == 1 and self._is_detour(found) else found

    def _by_similarity(self, cited: Collection[str], other: list[Fact]) -> list[Fact] | None:
        """Lengths take two theorems this way, and the student cites one."""
        prover = self._bench.prover
        rules = [rule for rule in prover.theorems if _is_about_similarity(rule)]
        if not all(map(self._bench.dimension, self._names)) or not any(rule.name in cited for rule in rules):
            return None
        found = prover.pursue(self._knowledge.copy(), rules, self._question.affirmed())
        return found if len(theorems_of(found or ()).difference(cited)) <= len(theorems_of(other)) else None

    def _by_cited_test(self, cited: Collection[str], other: list[Fact]) -> list[Fact] | None:
        """A test such as ASA, whose premises everyday theorems give, unless the student has set out another's."""
        prover, goal = self._bench.prover, self._bench.goal()
        tests = {rule.name for rule in prover.theorems if matches_triangles(rule)}
        stated = {signature(fact.equation) for fact in self._knowledge.said if fact.step and fact.equation}
        premises = {signature(premise.equation) for fact in other for premise in fact.premises if premise.equation}
        is_one_test = [_is_a_test(rule) for rule in prover.named(theorems_of(other))] == [True]
        has_rival = is_one_test and not stated.isdisjoint(premises)
        is_a_match = any(fact.application and fact.application.theorem in tests for fact in other)
        if has_rival or tests.isdisjoint(cited) or not is_a_match:
            return None
        everyday = [rule for rule in prover.theorems if rule.theorem.rank == 1 and rule.name not in tests]
        if goal(self._knowledge) is None:
            # The student can't have meant a premise that is the goal.
            everyday = [rule for rule in everyday if prover.pursue(self._knowledge.copy(), [rule], goal) is None]
        rules = [*prover.named(tests.intersection(cited)), *everyday]
        found = prover.pursue(self._knowledge.copy(), rules, self._question.affirmed())
        return found if len(theorems_of(found or ()).difference(cited)) <= self._limit else None

    def _instances(self, names: Collection[str], knowledge: Knowledge) -> list[Instance]:
        rules = self._bench.rules
        return [instance for name in sorted(names) for instance in knowledge.instances(rules[name])]

    def _directly(self, cited: Collection[str]) -> list[Fact] | None:
        """The claim as the very conclusion of a cited theorem whose premises are known."""
        for instance in self._instances(cited, self._knowledge):
            if any(key in self._keys for _, _, key in instance.conclusions):
                premises = self._knowledge.premises(instance)
                if premises is not None:
                    alone = self._knowledge.blank()
                    matching = tuple(c for c in instance.conclusions if c[2] in self._keys)
                    alone.conclude(replace(instance, conclusions=matching), premises)
                    if found := self._question.affirmed()(alone):
                        return found
        return None

    def _as_one_theorem(self, cited: Collection[str]) -> list[Fact] | None:
        """A relation between several things, as the very conclusion of a theorem that isn't cited."""
        if len(self._names) < 2 and not self._points:
            return None
        said, rules = [each for reading in self._question.readings for each in reading], self._bench.prover.theorems
        # Only an inequality may come from a theorem read backwards.
        if not any(map(is_inequality, said)):
            subjects = subjects_of(said)
            rules = [rule for rule in rules if not subjects.isdisjoint(rule.concludes)]
        others = (rule.name for rule in rules if rule.name not in cited)
        return next(filter(None, (self._directly([name]) for name in others)), None)

    def _is_detour(self, found: list[Fact]) -> bool:
        """Alternate angles called corresponding, say: the cited theorem needs straight angles to get there."""
        if self._points or len(self._names) != 2 or any(degree(gap.top) > 1 for gap in self._question.gaps.values()):
            return False
        # A routine fact that only renames, such as an arc for its central angle, is no help.
        sums = (
            premise
            for fact in found
            for premise in fact.premises
            if len(premise.equation or ()) > 2 or () in (premise.equation or ())
        )
        uses = [premise.application for premise in sums]
        return any(use and use.routine and use.theorem != DEFINITION for use in uses)

    def _through(self, cited: Collection[str], skipped: Collection[str]) -> list[Fact] | None:
        """Another way to a claim that was reached without its reason: the reason's conclusions go first."""
        prover, wider = self._bench.prover, self._knowledge.copy()
        prover.pursue(wider, prover.named(skipped), lambda _: None)
        again, near = wider.blank(), self._near()
        applied = False
        for instance in self._instances(cited, wider):
            if self._touches(instance, near) and (premises := wider.premises(instance)) is not None:
                applied |= again.conclude(instance, premises)
        if not applied:
            return None
        for fact in self._knowledge.said:
            if not self._is_the_claim(fact):
                again.say(fact)
        found = prover.pursue(again, prover.named(skipped), self._question.affirmed())
        return found if any(_concludes(fact, cited) for fact in found or ()) else None

    def _near(self) -> set[str]:
        """The claim's unknowns, and the quantities that its letters stand for."""
        letters = set(filter(self._bench.setting.unknowns.is_variable, self._names))
        equations = [unknowns_of(fact.equation) for fact in self._knowledge.said if fact.equation]
        return self._names.union(*(names for names in equations if letters.intersection(names)))

    def _touches(self, instance: Instance, near: set[str]) -> bool:
        if len(self._points.intersection(instance.application.points)) >= 2:
            return True
        said = (each.polynomial if isinstance(each, Inequality) else each for _, each, _ in instance.conclusions)
        return any(isinstance(each, Relation) or not near.isdisjoint(unknowns_of(each)) for each in said)

    def _is_the_claim(self, fact: Fact) -> bool:
        if fact.equation:
            return any(proportional(fact.equation, gap.top) for gap in self._question.gaps.values())
        return fact.statement in self._keys
