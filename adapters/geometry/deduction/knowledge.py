"""A knowledge base: relations, equations and inequalities, each with its proof, and the theorems that add to them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import filterfalse
from typing import cast

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.inequalities import Inequalities, Inequality
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, System
from prooftrail.adapters.geometry.deduction.contrapositives import Doubts, contrapositives
from prooftrail.adapters.geometry.deduction.definitions import DEFINITION, unfolded
from prooftrail.adapters.geometry.deduction.matching import Instance, Matcher
from prooftrail.adapters.geometry.deduction.plans import ENTITIES, INCIDENCES, Template, is_self_match, stated
from prooftrail.adapters.geometry.deduction.rules import Rule
from prooftrail.adapters.geometry.deduction.setting import Setting, Sieve
from prooftrail.adapters.geometry.problem.predicates import RELATIONS
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, is_inequality, negated
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison, Measure, Num, Op
from prooftrail.adapters.maths.polynomials import (
    Polynomial,
    Signature,
    degree,
    is_constant,
    proportional,
    quotient,
    signature,
)

__all__ = ["DEFINITION", "Knowledge", "Rule", "compares"]


def _causes(impossible: Fact) -> Iterator[Fact]:
    """Its premises, without any such as 1 = 0 that algebra has already drawn from them."""
    for fact in impossible.premises:
        is_absurd = fact.statement is None and fact.equation and is_constant(fact.equation)
        yield from _causes(fact) if is_absurd else (fact,)


class Knowledge:
    def __init__(self, setting: Setting, matcher: Matcher, budget: Budget, *, supposing: bool = False) -> None:
        """While `supposing`, some facts are false, so the figure can't say which theorems might apply."""
        self.setting, self.matcher, self.supposing = setting, matcher, supposing
        self.system = System(setting.unknowns, budget)
        self.relations: dict[Relation, Fact] = {}
        self.equations: dict[Signature, Fact] = {}
        self.inequalities = Inequalities(self.system)
        self.said: list[Fact] = []
        """The givens and the steps, in order."""
        self.is_closed = False
        """Whether the routine theorems have been applied since anything was last added."""
        self._is_comparing = False
        """Whether an inequality or a negation has been asked about since anything was last said."""
        self._doubts = Doubts()
        self._self_matches = False
        """Whether it has been asked if a figure is congruent or similar to itself."""
        self._rows: dict[str, frozenset[str]] = {}
        self._applied: set[Instance] = set()
        self._matched: dict[Rule, list[Instance]] = {}
        """Shared with copies, until the relations change."""

    def copy(self, budget: Budget | None = None) -> "Knowledge":
        other = Knowledge(self.setting, self.matcher, self.system.budget, supposing=self.supposing)
        other.system = self.system.copy(budget or self.system.budget)
        other.relations, other.equations, other.said = dict(self.relations), dict(self.equations), list(self.said)
        other._rows, other._applied = dict(self._rows), set(self._applied)
        other.inequalities = self.inequalities.copy(other.system)
        other.is_closed, other._is_comparing, other._doubts = self.is_closed, self._is_comparing, self._doubts
        other._self_matches, other._matched = self._self_matches, self._matched
        return other

    def blank(self, budget: Budget | None = None, *, supposing: bool = False) -> "Knowledge":
        return Knowledge(self.setting, self.matcher, budget or self.system.budget, supposing=supposing)

    def fact(self, statement: Statement, step: int | None = None) -> Fact:
        """A given, or what a step says."""
        equation = None
        if isinstance(statement, Comparison) and statement.sign == "=":
            equation = self.setting.unknowns.equation(statement)
        return Fact("given" if step is None else "step", statement, equation, step=step)

    def say(self, fact: Fact) -> None:
        self.said.append(fact)
        self._is_comparing, self._doubts = False, Doubts()
        statement = fact.statement
        if statement and fact.application:
            statement = stated(statement, str.maketrans(fact.application.letters, fact.application.points))
        if isinstance(statement, Relation):
            self._add_relation(statement, fact)
        elif fact.equation:
            self._add_equation(signature(fact.equation), fact)
        elif statement and is_inequality(statement):
            with suppress(NoValue):
                self.inequalities.add(Inequality.of(statement, self.setting.unknowns), fact)

    def _compare(self) -> None:
        self.is_closed &= self._is_comparing
        self._is_comparing = True

    def ask(self, statement: Statement) -> bool:
        """Brings in the theorems that could give an inequality or a negation, and says whether any are new."""
        if not is_inequality(statement) or self._fails(statement):
            return False
        self._compare()
        relations, equations, denied = set(self._doubts.relations), set(self._doubts.equations), negated(statement)
        if denied in relations:
            return False
        for part in unfolded(denied) if isinstance(denied, Relation) else (denied,):
            if isinstance(part, Relation):
                relations |= {part._replace(points=each) for each in RELATIONS[part.predicate].orders(part.points)}
            elif part.sign == "=":
                equations.add(signature(self.setting.unknowns.equation(part)))
        before, self._doubts = self._doubts, Doubts(frozenset(relations), frozenset(equations))
        self.is_closed &= before == self._doubts
        return before != self._doubts

    def expect(self, relation: Relation) -> None:
        """Brings in the theorems' uses that give nothing, if it is the conclusion of one."""
        if not self._self_matches and is_self_match(relation):
            self._self_matches, self.is_closed, self._matched = True, False, {}

    def _fails(self, statement: Statement) -> bool:
        """Whether a figure shows that no proof of it can be found."""
        figures = self.setting.scene.figures() if self.setting.figure and not self.supposing else ()
        return any(figure.holds(statement) is False for figure in figures)

    def clash(self) -> list[Fact] | None:
        """Known facts that can't all hold."""
        self._compare()
        self.system.settle()
        if impossible := self.system.impossible():
            return list(dict.fromkeys(_causes(impossible)))
        for relation, fact in self.relations.items():
            if denied := relation.denied:
                if denied in self.relations:
                    return [self.relations[denied], fact]
                if denied.points in self.setting.entities.get(denied.predicate, ()):
                    return [Fact("given", denied), fact]
        return self.inequalities.clash()

    def tighten(self) -> None:
        """Adds the equations that the inequalities force."""
        for fact in list(self.inequalities.equations()) if self.inequalities.known else ():
            self._add_equation(signature(fact.equation or {}), fact)
            self.system.settle()

    def grounds(self, statement: Statement) -> list[Fact] | None:
        """The facts that give an inequality, or that a negated relation's definition would contradict."""
        if self._fails(statement):
            return None
        if isinstance(statement, Comparison):
            try:
                wanted = Inequality.of(statement, self.setting.unknowns)
            except NoValue:
                return None
            return self.inequalities.proof(wanted, supposing=self.supposing)
        for part in map(negated, unfolded(statement.denied)) if statement.denied else ():
            if isinstance(part, Relation):
                if part in self.relations:
                    return [self.relations[part]]
            elif (found := self.grounds(part)) is not None:
                return found
        return None

    def _add_equation(self, key: Signature, fact: Fact) -> bool:
        known = self.equations.get(key)
        if known is None or len(fact.theorems) < len(known.theorems):
            self.equations[key] = fact
        grew = known is None and self.system.add(fact)
        self.is_closed &= not grew
        return grew

    def _add_relation(self, relation: Relation, fact: Fact) -> bool:
        known = self.relations.get(relation)
        if relation.predicate in ENTITIES and (relation.predicate not in INCIDENCES or self.setting.draws(relation)):
            return False
        if known and len(known.theorems) <= len(fact.theorems):
            return False
        self.is_closed &= known is not None
        orders, same, application, meant = self.matcher.instances.meanings[relation]
        self.relations.update(dict.fromkeys(same, fact))
        if known is None:
            self._rows[relation.predicate] = self._rows.get(relation.predicate, frozenset()).union(orders)
            self._matched = {}
        for statement, implied in meant:
            if isinstance(implied, Relation):
                self._add_relation(implied, Fact("theorem", statement, None, [fact], application))
            else:
                self._add_equation(implied.key, Fact("theorem", statement, implied.polynomial, [fact], application))
        return known is None

    def instances(self, rule: Rule) -> list[Instance]:
        """The list may be shared."""
        if not self._is_comparing:
            if (found := self._matched.get(rule)) is not None:
                return found
            if rule.compares:
                return []
        sieve: Sieve = self if self.supposing or not self.setting.figure else self.setting
        found = self.matcher.of_rule(rule, self._rows, sieve, self_matches=self._self_matches)
        if sieve is self.setting and not rule.compares:
            self._matched[rule] = found
        if self._is_comparing and self._doubts and not rule.compares and rule.theorem.rank <= 2:
            for plan in rule.plans:
                found = [*found, *contrapositives(rule.theorem, plan, self._doubts, self._rows, self.matcher, sieve)]
        return found

    def premises(self, instance: Instance) -> list[Fact] | None:
        """The facts that meet the instance's premises, if they are all known."""
        if instance.equations:
            self.system.budget.spend(len(instance.equations))
        facts = []
        for relation in instance.relations:
            if (fact := self.relations.get(relation)) is None:
                return None
            facts.append(fact)
        if instance.conditions and not all(map(self._meets, instance.conditions)):
            return None
        for equation, key in zip(instance.equations, instance.keys, strict=True):
            if (proof := self.proof(equation, key)) is None:
                return None
            facts += proof
        for hypothesis in instance.hypotheses:
            if (proof := self.grounds(hypothesis)) is None:
                return None
            facts += proof
        return facts

    def conclude(self, instance: Instance, premises: list[Fact]) -> bool:
        self._applied.add(instance)
        grew = False
        for statement, conclusion, key in instance.conclusions:
            if isinstance(conclusion, Relation):
                grew |= self._add_relation(conclusion, Fact("theorem", statement, None, premises, instance.application))
            elif isinstance(conclusion, Inequality):
                fact = Fact("theorem", statement, None, premises, instance.application)
                grew |= self.inequalities.add(conclusion, fact)
            else:
                fact = Fact("theorem", statement, conclusion, premises, instance.application)
                grew |= self._add_equation(cast(Signature, key), fact)
        return grew

    def apply(self, instances: Iterable[Instance]) -> bool:
        """Applies each instance whose premises are known, and says whether anything was learnt."""
        grew = False
        for instance in filterfalse(self._applied.__contains__, instances):
            if not self._adds_nothing(instance):
                premises = self.premises(instance)
                grew |= premises is not None and self.conclude(instance, premises)
                for wanted in instance.hypotheses if premises is None else ():
                    # To deny that AB ∥ CD, it is enough to deny it of their parts.
                    if isinstance(wanted, Relation) and (instance.application.routine or wanted[0] in self._rows):
                        grew |= self.ask(wanted)
        return grew

    def _adds_nothing(self, instance: Instance) -> bool:
        """Whether its conclusions are known already, by proofs as short as it could give."""
        for _, conclusion, key in instance.conclusions:
            if isinstance(conclusion, Inequality):
                known = self.inequalities.stating(conclusion)
            elif isinstance(key, Relation):
                known = self.relations.get(key)
            else:
                known = self.equations.get(cast(Signature, key))
            if known is None or len(known.theorems) > 1:
                return False
        self._applied.add(instance)
        return True

    def proof(self, equation: Polynomial, key: Signature | None = None) -> list[Fact] | None:
        """`key` is its signature, where that is at hand."""
        proof = self.system.proof(equation)
        if proof is None or len(proof) > 1:
            known = self.equations.get(key or signature(equation))
            if known and known.equation and proportional(known.equation, equation):
                cheaper = proof is None or known.theorems <= theorems_of(proof)
                return [known] if cheaper else proof
        return proof

    def _meets(self, condition: Comparison) -> bool:
        """A condition on the configuration, where there is no figure to read it from."""
        try:
            found = self.system.value(
                *quotient(Op("sub", (condition.left, condition.right)), self.setting.unknowns.name)
            )
        except NoValue:
            return False
        if found:
            return compares(float(found[0]), condition.sign)
        left, right = condition.left, condition.right
        if not isinstance(left, Measure) or condition.sign not in "<≤":
            return False
        if isinstance(right, Measure) and left.kind == right.kind == "MeasureOfAngle":
            # Two adjacent angles of at most 180° add up to less than a full turn.
            rest = Measure(left.kind, left.points[:0:-1] + right.points[2])
            flat = left.points in self.setting.scene.construction.facts["Collinear"]
            rest_flat = rest.points in self.setting.scene.construction.facts["Collinear"]
            convex = self._is_below(left, 180), self._is_below(rest, 180)
            return (
                left.points[:2] == right.points[:2] and any(convex) and (convex[0] or flat) and (convex[1] or rest_flat)
            )
        return isinstance(right, Num) and self._is_below(left, right.value)

    def _is_below(self, measure: Measure, degrees: Fraction | int) -> bool:
        below = self.setting.unknowns[self.setting.unknowns.name(measure)].below
        return below is not None and below <= degrees

    # With no figure to go by, the algebra is the sieve.

    def key(self, template: Template) -> Callable[[str], Hashable]:
        return partial(self._key, template)

    def admits(self, template: Template) -> Callable[[str], bool]:
        return partial(self._admits, template)

    def _key(self, template: Template, binding: str) -> Hashable:
        if (equation := self.setting.equation(template, binding)) is None:
            return None
        if template.bottom.degree or degree(top := equation.polynomial) > 1:
            return ()
        return frozenset([(column, round(float(c), 9)) for column, c in self.system.linear.reduce(top).items()])

    def _admits(self, template: Template, binding: str) -> bool:
        self.system.budget.spend(1)
        if (equation := self.setting.equation(template, binding)) is None:
            return False
        return is_constant(equation.polynomial) or self.system.follows(equation.polynomial)


def compares(difference: float, sign: str) -> bool:
    """Whether two sides that differ by this much stand in this relation."""
    return sign in ("=≈≤≥" if difference == 0 else "<≤≠" if difference < 0 else ">≥≠")
