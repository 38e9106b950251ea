"""Whether a false claim follows from the student's earlier wrong ones, or a value from their rounded ones.

`chains` first works back from the claim. Failing that, the false claims are supposed and theorems applied to them.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import filterfalse
from typing import TypeAlias

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.elimination import EquationChains
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge, Rule
from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.marking.workbench import WORK, Workbench
from prooftrail.adapters.maths.expressions import Comparison, Measure
from prooftrail.adapters.maths.polynomials import Polynomial, degree, unknowns_of
from prooftrail.adapters.maths.surds import ZERO, Real

_ANGLES = ("MeasureOfAngle", "MeasureOfArc")
Truths: TypeAlias = dict[tuple[Rule, ...], Knowledge]
"""What the true claims give by each rank's theorems. It holds until another is made."""


def _is_trigonometry(fact: Fact) -> bool:
    return any(name.startswith(("sin(", "cos(", "tan(")) for monomial in fact.equation or () for name in monomial)


class FollowThrough:
    def __init__(
        self,
        bench: Workbench,
        knowledge: Knowledge,
        wrong: Sequence[Fact],
        limit: int,
        cited: Collection[str],
        truths: Truths | None = None,
    ) -> None:
        self._bench, self._knowledge, self._wrong = bench, knowledge, wrong
        self._truths = {} if truths is None else truths
        self._limit, self._cited = limit, cited
        self._tainted: dict[Fact, bool] = dict.fromkeys(wrong, True)
        self._said = sorted([*knowledge.said, *wrong], key=lambda fact: (fact.step or 0, fact in self._tainted))

    def proof(self, question: Question, slack: float) -> list[Fact]:
        """A consistent derivation of the claim that needs a wrong fact, if there is one."""
        for found in self._derivations(question, slack) if self._wrong else ():
            proof = proof_of(found)
            if any(fact in proof for fact in self._wrong):
                return proof
        return []

    def _is_wrong(self, fact: Fact) -> bool:
        if fact not in self._tainted:
            self._tainted[fact] = any(map(self._is_wrong, fact.premises))
        return self._tainted[fact]

    def _within_limit(self, theorems: frozenset[str]) -> bool:
        return len(theorems) <= self._limit or len(theorems.difference(self._cited)) <= self._limit

    def _derivations(self, question: Question, slack: float) -> Iterator[list[Fact]]:
        """Tries the cheap ways first: what is already known, then more and more theorems, then false premises."""
        prover, setting = self._bench.prover, self._bench.setting
        claims = [claim for claim, *more in question.readings if not more and isinstance(claim, Comparison)]
        chains = [EquationChains(setting.unknowns, question.gaps[c].top, slack, self._is_wrong) for c in claims]
        is_chase = self._is_angle_chasing(question, slack)

        def useful(knowledge: Knowledge) -> list[Fact]:
            return list(filterfalse(_is_trigonometry if is_chase else lambda _: False, knowledge.equations.values()))

        equations: list[Fact] | None = None
        for truths in self._closures() if chains else ():
            before, equations = equations, useful(truths)
            if truths.system.budget.left >= 0 and equations != before:
                yield from self._by_routes(question, chains, equations)
        supposed = self._knowledge.blank(Budget(WORK // 2), supposing=True)
        for fact in [*reversed(self._wrong), *reversed(self._knowledge.said)]:
            supposed.say(fact)
        try:
            found = prover.pursue(supposed, self._rules(2), question.affirmed())
            if found and self._within_limit(theorems_of(found)) and self._together(proof_of(found)):
                yield found
        except Exhausted:
            pass
        if consequences := [f for f in useful(supposed) if f.by == "theorem" and self._is_wrong(f)]:
            yield from self._by_routes(question, chains, [*(equations or ()), *consequences])

    def _closures(self) -> Iterator[Knowledge]:
        """What is known, and then what more theorems give. The last has overdrawn its budget if the search gave up."""
        truths, key = self._knowledge.copy(Budget(WORK)), tuple[Rule, ...]()
        yield truths
        for rules in map(self._rules, (1, 2, 3)):
            key += tuple(rules)
            if key not in self._truths:
                self._truths[key] = wider = truths.copy(Budget(truths.system.budget.left))
                with suppress(Exhausted):
                    self._bench.prover.pursue(wider, rules, lambda _: None)
            yield (truths := self._truths[key])
            if truths.system.budget.left < 0:
                return

    def _is_angle_chasing(self, question: Question, slack: float) -> bool:
        """Whether a chain from the wrong facts to the claim can do without trigonometry.

        That leads from exact angles to another only where sums of angles do too, or at multiples of 15° and 18°.
        """

        def is_of_angles(equation: Polynomial | None) -> bool:
            measures = map(self._bench.setting.unknowns.expr, unknowns_of(equation or {}))
            return degree(equation or {}) == 1 and all(isinstance(m, Measure) and m.kind in _ANGLES for m in measures)

        def is_plain(gap: Polynomial) -> bool:
            value = gap.get((), ZERO) / gap[max(gap)]
            return len(gap) == 2 and not isinstance(value, Real) and bool(value % 15 and value % 18)

        gaps = [gap.top for gap in question.gaps.values()]
        said = (*gaps, *(fact.equation for fact in self._wrong))
        return not slack and bool(gaps) and all(map(is_of_angles, said)) and all(map(is_plain, gaps))

    def _rules(self, rank: int) -> list[Rule]:
        prover = self._bench.prover
        return prover.named({*self._cited, *(rule.name for rule in prover.theorems if rule.theorem.rank <= rank)})

    def _by_routes(
        self, question: Question, chains: Sequence[EquationChains], equations: list[Fact]
    ) -> Iterator[list[Fact]]:
        facts = [*(fact for fact in equations if fact.by == "theorem"), *self._said]
        for each in chains:
            for route in each.search(facts, self._within_limit):
                if (small := self._together(route)) and (found := question.affirmed()(small)):
                    yield found

    def _together(self, facts: list[Fact]) -> Knowledge | None:
        """These facts' equations and no others, unless they contradict each other."""
        small = self._knowledge.blank(Budget(WORK), supposing=True)
        for fact in facts:
            if fact.equation and fact.by != "algebra":
                small.system.add(fact)
        small.system.settle()
        return None if small.system.contradiction else small
