"""Whether a false claim follows from the student's earlier wrong ones, or a value from their rounded ones.

`chains` first works back from the claim. Failing that, the false claims are supposed and theorems applied to them.
"""

from collections.abc import Collection, Iterator, Sequence

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.elimination import EquationChains
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge, Rule
from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.marking.workbench import WORK, Workbench
from prooftrail.adapters.maths.expressions import Comparison


class FollowThrough:
    def __init__(
        self, bench: Workbench, knowledge: Knowledge, wrong: Sequence[Fact], limit: int, cited: Collection[str]
    ) -> None:
        self._bench, self._knowledge, self._wrong = bench, knowledge, wrong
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
        prover, truths = self._bench.prover, self._knowledge.copy(Budget(WORK))
        try:
            yield from self._by_routes(question, slack, list(truths.equations.values())) if question.gaps else ()
            for rank in (1, 2, 3) if question.gaps else ():
                before = list(truths.equations.values())
                prover.pursue(truths, self._rules(rank), lambda _: None)
                if (equations := list(truths.equations.values())) != before:
                    yield from self._by_routes(question, slack, equations)
        except Exhausted:
            pass
        supposed = self._knowledge.blank(Budget(WORK // 2), supposing=True)
        for fact in [*reversed(self._wrong), *reversed(self._knowledge.said)]:
            supposed.say(fact)
        try:
            found = prover.pursue(supposed, self._rules(2), question.affirmed())
            if found and self._within_limit(theorems_of(found)) and self._together(proof_of(found)):
                yield found
        except Exhausted:
            pass
        if consequences := [f for f in supposed.equations.values() if f.by == "theorem" and self._is_wrong(f)]:
            yield from self._by_routes(question, slack, [*truths.equations.values(), *consequences])

    def _rules(self, rank: int) -> list[Rule]:
        prover = self._bench.prover
        return prover.named({*self._cited, *(rule.name for rule in prover.theorems if rule.theorem.rank <= rank)})

    def _by_routes(self, question: Question, slack: float, equations: list[Fact]) -> Iterator[list[Fact]]:
        facts = [*(fact for fact in equations if fact.by == "theorem"), *self._said]
        for reading in question.readings:
            if len(reading) == 1 and isinstance(claim := reading[0], Comparison):
                chains = EquationChains(self._bench.setting.unknowns, question.gaps[claim].top, slack, self._is_wrong)
                for route in chains.search(facts, self._within_limit):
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
