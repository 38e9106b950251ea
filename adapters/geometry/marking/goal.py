"""Watches a paper's claims for the goal: which of them reach it, and which only copy or assume it."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import chain

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.marking.derivations import as_said, is_set_out, ways_to
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.judgement import Judgement, offers_a_choice
from prooftrail.adapters.geometry.marking.names import Names
from prooftrail.adapters.geometry.marking.workbench import WORK, Workbench
from prooftrail.adapters.geometry.problem.propositions import Statement, is_inequality, leaves_in
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op
from prooftrail.adapters.maths.polynomials import Polynomial, plus, quotient, unknowns_of
from prooftrail.adapters.maths.surds import ONE


def _hedges(claim: Claim) -> bool:
    """Whether it offers a choice of values. That may be true, but it doesn't say which one holds."""
    firsts = (reading[0] for reading in claim.readings)
    values = {sides[1] for s in firsts if isinstance(s, Comparison) and (sides := rounding.subject_and_number(s))}
    return offers_a_choice(claim) and len(values) > 1


def _as_read(claim: Claim, *, is_a_list: bool = False) -> list[Comparison]:
    """The first reading of an equation that is wrong however its numbers are read, or of a ratio of three terms."""
    said = [each for each in claim.readings[0] if isinstance(each, Comparison) and each.sign in "=≈"]
    return said if len(said) == len(claim.readings[0]) and (is_a_list or not offers_a_choice(claim)) else []


def _is_same(one: tuple[Polynomial, Polynomial], other: tuple[Polynomial, Polynomial]) -> bool:
    return not any(plus(a, b, -ONE) for a, b in zip(one, other, strict=True))


class GoalWatch:
    def __init__(self, bench: Workbench, names: Names) -> None:
        self._names = names
        self._bench, self._goal = bench, bench.scene.goal
        self._unproved = list(self._goal.prove)
        self._said: list[Fact] = []
        self._own: set[str] = set()
        """The theorems of the working so far."""
        self._circular: list[Fact] = []
        self._derived_steps: set[int] = set()
        self._answered: set[int] = set()
        stated = (rounding.subject_and_number(part) for part in self._goal.prove if isinstance(part, Comparison))
        self._quantities = [self._names_for(each) for each in self._goal.sought or [s[0] for s in stated if s]]

    def _names_for(self, quantity: Expr) -> list[tuple[Polynomial, Polynomial]]:
        """Where AB = x is given and x is asked for, a value for AB is an answer too."""
        found = [self._quotient(quantity)]
        for given in self._bench.scene.givens:
            if isinstance(given, Comparison) and not rounding.subject_and_number(given):
                left, right = self._quotient(given.left), self._quotient(given.right)
                if any(map(self._bench.setting.unknowns.is_variable, unknowns_of(left[0] | right[0]))):
                    found += [b for a, b in ((left, right), (right, left)) if a == found[0]]
        return found

    def _quotient(self, expr: Expr) -> tuple[Polynomial, Polynomial]:
        return quotient(expr, self._bench.setting.unknowns.name)

    def watch(self, judgement: Judgement, n: int, cited: Collection[str], *, forbidden: bool) -> None:
        """Sets the judgement's `reaches_goal` and `withheld`."""
        if judgement.truth == "true" and _hedges(judgement.claim) and not judgement.lists_values:
            judgement.withheld = "either"
        elif judgement.truth != "unknown" and not self._goal.prove:
            said_of = judgement.equations or _as_read(judgement.claim, is_a_list=judgement.lists_values)
            judgement.answers = frozenset(place for equation in said_of for place in self._valued_by(equation))
            self._answered |= judgement.answers
            judgement.reaches_goal = bool(judgement.answers) and len(self._answered) == len(self._quantities)
        elif judgement.truth == "false":
            judgement.reaches_goal = any(map(self._is_like_a_part, judgement.equations or _as_read(judgement.claim)))
        elif judgement.truth == "true" and self._unproved:
            proof = proof_of(judgement.facts)
            said = self._said_by(judgement.facts, judgement.equations[1:] * judgement.chain_is_true)
            builds_on_a_step = any(fact.step in self._derived_steps for fact in proof)
            if said and self._is_copy(judgement, proof, said, forbidden):
                judgement.withheld = "copy"
                is_allowed = not (forbidden or judgement.justification.needs_forbidden)
                judgement.after_working = is_allowed and bool(self._own or self._derived_steps or len(self._said) > 1)
            elif self._is_circular(proof, cited):
                judgement.withheld = "circular"
                self._circular += as_said(judgement.facts, n, self._bench)
                if self._own and builds_on_a_step:
                    # The student worked towards it, so it is still a stage on their way.
                    self._said += as_said(judgement.facts, n, self._bench)
                    self._derived_steps.add(n)
            else:
                self._unproved = [part for part in self._unproved if part not in said]
                judgement.reaches_goal, judgement.states_a_part = not self._unproved, bool(said)
                self._said += as_said(judgement.facts, n, self._bench)
                self._own |= theorems_of(proof)
                if any(fact.application for fact in proof) or sum(fact.by == "given" for fact in proof) > 1:
                    self._derived_steps.add(n)

    def note_working(self, judgement: Judgement, n: int) -> None:
        """What is shown under a supposition reaches nothing, and is working all the same."""
        if judgement.truth == "true":
            self._own |= theorems_of(judgement.facts)
            self._derived_steps.add(n)

    def taken_as_ground(self, judgements: Sequence[Judgement], *, has_reason: bool) -> Judgement | None:
        """The claim that first states the goal, where it stands as the ground for something else."""
        conclusions = [place for place, j in enumerate(judgements) if j.claim.role == "conclusion"]
        for place, judgement in enumerate(judgements if conclusions else ()):
            # In "A (reason), so B", B is no conclusion of the reason, but it is no ground either.
            is_ground = place not in conclusions and (not has_reason or place < conclusions[0])
            if is_ground and (judgement.withheld == "copy" or judgement.reaches_goal) and self._goal.prove:
                facts = [fact for at in conclusions for fact in judgements[at].facts]
                with suppress(Exhausted):
                    return None if self._said_by(facts, among=self._goal.prove) else judgement
        return None

    def circular_source(self, judgements: Sequence[Judgement], cited: Collection[str]) -> int | None:
        """The earlier step from which the cited theorem gives these claims, where that step assumes the goal."""
        bench, claims = self._bench, [j.claim for j in judgements if j.justification.cited == "does_not_give"]
        claims = claims or [j.claim for j in judgements if j.justification.cited == "idle" and theorems_of(j.facts)]
        if not self._circular or not claims or not cited:
            return None
        alone = bench.bare.copy(Budget(WORK))
        with suppress(Exhausted):
            for fact in self._circular:
                alone.say(fact)
            aims = [Question(claim.readings, bench.setting.unknowns).affirmed() for claim in claims]
            found = [bench.prover.pursue(alone, bench.prover.named(cited), aim) or [] for aim in aims]
            if all(map(theorems_of, found)):
                return next((fact.step for fact in proof_of(found[0]) if fact.step), None)
        return None

    def follows_from(self, grounds: Sequence[Judgement]) -> bool:
        """Whether these claims are working, and give what is still to be proved with no help from the givens."""
        facts = [fact for ground in grounds if not ground.withheld for fact in ground.facts]
        setting, prover, alone = self._bench.setting, self._bench.prover, self._bench.bare.copy(Budget(WORK))
        with suppress(Exhausted):
            for fact in facts:
                alone.say(alone.fact(statement_of(fact, setting), 0))
            aim = Question(tuple((part,) for part in self._unproved), setting.unknowns).affirmed()
            return bool(theorems_of(facts) and prover.pursue(alone, prover.theorems, aim))
        return False

    def _valued_by(self, equation: Comparison) -> list[int]:
        """The places of the quantities for which it gives a number, or a formula in the terms that were asked for."""
        left, _, right = self._names.spelt_out(equation)
        name = self._bench.setting.unknowns.name
        terms = set(map(name, self._goal.terms))
        for subject, value in ((left, right), (right, left)):
            if all(isinstance(leaf, Num) or name(leaf) in terms for leaf in leaves_in(value)):
                top, bottom = self._quotient(subject)
                return [
                    place
                    for place, known in enumerate(self._quantities)
                    if any(_is_same(way, each) for way in ((top, bottom), (bottom, top)) for each in known)
                    or self._is_total(subject, place)
                ]
        return []

    def _is_like_a_part(self, equation: Comparison) -> bool:
        """Whether a false equation is an attempt at a part of what is to be proved."""
        unknowns, equation = self._bench.setting.unknowns, self._names.spelt_out(equation)
        if rounding.subject_and_number(equation):
            return bool(self._valued_by(equation))
        names = set(unknowns_of(unknowns.equation(equation)))
        parts = (part for part in self._goal.prove if isinstance(part, Comparison))
        return any(names == set(unknowns_of(unknowns.equation(part))) for part in parts)

    def _is_total(self, subject: Expr, place: int) -> bool:
        """AB + BC + CA for a perimeter, say."""
        sought = self._goal.sought[place] if self._goal.sought else None
        if not (isinstance(sought, Measure) and isinstance(subject, Op) and subject.name == "add"):
            return False
        said, figure = Comparison(subject, "=", sought), self._bench.scene.figure
        if figure and figure.holds(said) is False:
            return False
        same = Question(((said,),), self._bench.setting.unknowns).affirmed()
        return bool(same(self._bench.bare.copy(Budget(WORK))))

    def _said_by(
        self, facts: Sequence[Fact], more: Sequence[Comparison] = (), among: Sequence[Statement] = ()
    ) -> list[Statement]:
        """The parts of the goal that these facts state, perhaps in other words, with no help from the givens."""
        setting, alone = self._bench.setting, self._bench.bare.copy(Budget(WORK))
        for statement in [*(statement_of(fact, setting) for fact in facts), *more]:
            alone.say(alone.fact(statement, 0))
        self._bench.unrestricted.close(alone)
        parts = among or self._unproved
        found = [(part, Question(((part,),), setting.unknowns).affirmed()(alone)) for part in parts]
        steps = [(part, [fact for fact in proof_of(proof or ()) if fact.by == "step"]) for part, proof in found]
        # An equation may give an inequality, but doesn't state it.
        return [part for part, own in steps if any(is_inequality(f.statement) >= is_inequality(part) for f in own)]

    def _is_copy(self, judgement: Judgement, proof: list[Fact], said: Sequence[Statement], forbidden: bool) -> bool:
        if forbidden or judgement.justification.needs_forbidden:
            return True
        if judgement.justification.cited == "fits" or not theorems_of(proof):
            return False
        aim = Question((tuple(said),), self._bench.setting.unknowns).affirmed()
        others = ways_to(self._bench, self._said, self._own, aim) if self._own else ()
        if any(map(self._is_half_done, chain([proof], others))):
            return False
        return not (self._derived_steps and is_set_out(self._bench, self._said, aim))

    def _is_half_done(self, way: list[Fact]) -> bool:
        """Whether the working has a claim on the way for each use of a theorem that is left."""
        left = {fact.application for fact in way if fact.application and not fact.application.routine}
        return sum(fact.step in self._derived_steps for fact in way) >= max(1, len(left))

    def _is_circular(self, proof: list[Fact], cited: Collection[str]) -> bool:
        """Whether the cited theorem takes what is to be proved as a premise, which the student hasn't shown."""
        uses = [fact for fact in proof if fact.application and fact.application.theorem in cited]
        return any(theorems_of(use.premises).difference(cited) and self._said_by(use.premises) for use in uses)
