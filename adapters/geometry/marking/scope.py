"""One supposition or case: its own facts and figures, and the verdicts on claims that are made under it."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.figures.worlds import MOST_LEFT_OUT, loosened
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.follow_through import FollowThrough
from prooftrail.adapters.geometry.marking.judge import Judge
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.justification import Justification
from prooftrail.adapters.geometry.marking.workbench import WORK
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.propositions import ABSURD, Statement, negated
from prooftrail.adapters.geometry.reading.step_claims import Claim, Opening
from prooftrail.adapters.maths.expressions import Expr


class Scope:
    """Where it has a figure, one judge serves. Where it has none, there is one for each way of loosening it."""

    def __init__(self, opening: Opening, n: int, outer: "Scope | None", base: Judge) -> None:
        self.opening, self.step, self.outer = opening, n, outer
        self._base, scene = base, base.bench.scene
        self._around = outer.judges if outer else [base]
        self.names = self._around[0].names
        self.assumed = [self._assumption(statement) for statement in opening.assumed]
        self._earlier: list[Statement] = [*outer._earlier, *outer._own] if outer else []
        self._own: list[Statement] = [self.names.spelt_out(statement) for statement in opening.assumed]
        self.figure = scene.figure_with((*self._earlier, *self._own)) if self._own and scene.figure else None
        self.is_blind: bool = not self._own or not scene.figure or bool(outer and outer.is_blind)
        """We can't tell what it supposes, so only what holds without it is decided."""
        # The supposition may be about the order of the added points, which the scene has fixed.
        self.is_blind |= not self.figure and bool(scene.additions.rearranged)
        self.said: list[Fact] = []
        """What has been shown under it."""
        self.wrong: list[int] = []
        self.lapses = False
        """Nothing ends it, so past its own line we can't tell whether it is still supposed."""
        self.absurdity: Fact | None = None
        """The contradiction that ended it."""

    def _assumption(self, statement: Statement) -> Fact:
        return Fact("assumption", statement, self._base.knowledge.fact(statement).equation, step=self.step)

    @cached_property
    def judges(self) -> list[Judge]:
        if self.is_blind:
            return self._around
        scene, assumed = self._base.bench.scene, self._all_assumed
        if self.figure:
            worlds = iter([scene.changed((*scene.givens, *self._earlier, *self._own))])
        else:
            worlds = loosened(scene, self._earlier, self._own)
        own = []
        for world in worlds:
            with suppress(BadProblem, Exhausted):
                own.append(self._around[0].within(world, assumed))
        self.is_blind |= bool(self.figure) and not own
        return own if self.figure and own else [*self._around, *own]

    @property
    def _all_assumed(self) -> dict[Statement, Fact]:
        return {**(self.outer._all_assumed if self.outer else {}), **dict(zip(self._own, self.assumed, strict=True))}

    @property
    def _all_said(self) -> list[Fact]:
        return [*(self.outer._all_said if self.outer else ()), *self.assumed, *self.said]

    def judge(self, claim: Claim, n: int, cited: Collection[str], head: Expr | None, *, trace: bool) -> Judgement:
        judges = self.judges
        if self.figure or self.is_blind:
            found = judges[0].judge(claim, n, cited, head, trace=trace)
            return self._as_refuted(found) if found.truth == "false" else found
        tried = []
        for judge in (judge for judge in judges if judge.allows(claim)):
            tried.append(found := judge.judge(claim, n, cited, head, trace=False))
            if found.truth == "true" and _cost(found, cited) <= (False, 0):
                return found
        if true := [each for each in tried if each.truth == "true"]:
            return min(true, key=lambda each: _cost(each, cited))
        return self._by_deduction(claim, cited, head) or self._failing(claim, n, cited, head, tried, trace=trace)

    def _by_deduction(self, claim: Claim, cited: Collection[str], head: Expr | None) -> Judgement | None:
        """From premises that no one figure holds together."""
        base = self._base
        if base.names.strangers(claim) or claim.is_arithmetic:
            return None
        question = Question(claim.readings, base.bench.setting.unknowns)
        through = FollowThrough(base.bench, base.knowledge, self._all_said, base.limit, cited)
        facts = [fact for fact in through.proof(question, 0.0) if fact in question.answers]
        # With enough theorems, anything follows from premises that contradict each other.
        if not facts or len(theorems_of(facts).difference(cited)) > 1:
            return None
        fits = not theorems_of(facts).isdisjoint(cited) or any(
            f.application and f.application.theorem in cited for f in proof_of(facts)
        )
        shown = replace(claim, readings=(question.reading(facts),))
        return Judgement(shown, "true", justification=Justification(facts, "fits" if fits else "idle"), head=head)

    def _failing(
        self, claim: Claim, n: int, cited: Collection[str], head: Expr | None, tried: list[Judgement], *, trace: bool
    ) -> Judgement:
        """It is refuted only if it fails however the supposition is pictured."""
        own = self.judges[len(self._around) :]
        if unsure := next((each for each in tried if each.truth == "unknown"), None):
            return unsure
        if claim.is_arithmetic or (own and len(self._base.bench.scene.givens) <= MOST_LEFT_OUT):
            found = (own or self.judges)[0].judge(claim, n, cited, head, trace=trace)
            if self.wrong and trace and found.truth == "false" and not (found.follows_from or claim.is_arithmetic):
                # The first picture may lack the very given that carries the earlier error here.
                others = (judge.judge(claim, n, cited, head, trace=True) for judge in own[1:])
                found = next((each for each in others if each.truth == "false" and each.follows_from), found)
            return self._as_refuted(found) if found.truth == "false" else found
        why = f"We found no derivation of {claim.text} from what step {self.step} supposes."
        return Judgement(claim, "unknown", why, head=head)

    def _as_refuted(self, found: Judgement) -> Judgement:
        text = found.claim.text
        if found.claim.is_arithmetic and not self.is_blind:
            return found
        if self.is_blind:
            why = f"{text} doesn't follow from the givens, but may rest on what step {self.step} supposes."
            return Judgement(found.claim, "unknown", why, head=found.head)
        if not self.figure:
            why = f"{text} doesn't follow from the givens and what step {self.step} supposes."
            return replace(found, why=why, claimed=None, actual=None, justification=Justification(None))
        return replace(found, why=f"With what step {self.step} supposes, {found.why}")

    def contradiction(self, cited: Collection[str]) -> Fact | None:
        """The plainest that there is: among what has been said, or else by as few theorems as can be."""
        base = self._base
        said = base.knowledge.blank(Budget(WORK), supposing=True)
        with suppress(Exhausted):
            for fact in [*reversed(self._all_said), *reversed(base.knowledge.said)]:
                said.say(fact)
            if clash := said.clash():
                return _absurdity(clash)
        found = min(self._disproofs(cited), key=lambda facts: len(theorems_of(facts).difference(cited)), default=None)
        if found is None:
            with suppress(Exhausted):
                prover = base.bench.prover
                rules = [rule for rule in prover.theorems if rule.theorem.rank <= 2 or rule.name in cited]
                found = prover.pursue(said, rules, lambda known: known.clash())
        return _absurdity(found) if found else None

    def _disproofs(self, cited: Collection[str]) -> Iterator[list[Fact]]:
        """Of what holds in one picture, from what holds in another."""
        base = self._base
        for fact in [*reversed(self._all_said), *reversed(base.knowledge.said)]:
            statement = statement_of(fact, base.bench.setting)
            aim = Question(((negated(statement),),), base.bench.setting.unknowns).affirmed()
            for judge in (judge for judge in self.judges if judge.denies(statement)):
                judge.knowledge.system.budget = Budget(WORK // 2)
                if found := judge.bench.prover.shortest(judge.knowledge, aim, base.limit, cited)[0]:
                    yield [fact, *found]
                    if len(theorems_of(found).difference(cited)) <= 1:
                        return


def _absurdity(clash: list[Fact]) -> Fact:
    return Fact("contradiction", ABSURD, None, clash)


def _cost(judgement: Judgement, cited: Collection[str]) -> tuple[bool, int]:
    return judgement.justification.cited == "does_not_give", len(theorems_of(judgement.facts).difference(cited))
