"""What each claim earns of the milestones that it applies or passes over."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.marking.cited_derivation import is_match
from prooftrail.adapters.geometry.marking.derivations import is_set_out
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.methods import Methods, is_arithmetic, says
from prooftrail.adapters.geometry.marking.paper import Paper
from prooftrail.adapters.geometry.marking.route import Use, milestones_of
from prooftrail.adapters.geometry.marking.trial import dimension_of
from prooftrail.adapters.geometry.marking.workbench import WORK
from prooftrail.adapters.geometry.problem.propositions import leaves_in, measures_in
from prooftrail.adapters.maths.expressions import Num
from prooftrail.domain.solution.findings import Standing

_WORST_FIRST = ("void", "unearned", "doubtful", "likely")


class Fault(NamedTuple):
    standing: Standing
    why: str


class Standings:
    def __init__(self, paper: Paper, methods: Methods, uses: Sequence[Use], answer: Judgement | None) -> None:
        """`answer` is the true claim that finishes the paper, and `uses` its derivation."""
        self._paper, self._methods, self._uses, self._answer = paper, methods, uses, answer
        self._milestones = milestones_of(uses)
        self._problem, self._is_proof = paper.bench.problem, bool(paper.bench.scene.goal.prove)
        self._asks_for_working = says(self._problem.problem_text_en, "asks_for_working")

    def fault(self, use: Use) -> Fault | None:
        if not (use.by and use.step):
            return None
        if use.by.truth == "false" and self._is_proof:
            return self._carried(use, use.by, use.step)
        by_kind = (self._by_reason, self._in_a_proof) if self._is_proof else (self._in_a_find,)
        checks = [self._by_words, self._by_method, self._after_an_error, *by_kind]
        faults = filter(None, (check(use, use.by, use.step) for check in checks if use.by.truth == "true"))
        return min(faults, key=lambda fault: _WORST_FIRST.index(fault.standing), default=None)

    def _carried(self, use: Use, claim: Judgement, n: int) -> Fault | None:
        """The theorems by which a false line follows from an error are ours, unless it names them."""
        cited = reason.cited if (reason := self._paper.marked[n - 1].reason) else ()
        passed = [each.theorem for each in self._milestones if each.by is claim and each.theorem not in cited]
        if use.theorem in passed and passed[1:]:
            return Fault("doubtful", f"Step {n} is false, and doesn't show that it uses this.")
        return None

    def _is_cited(self, use: Use) -> bool:
        reason = self._paper.marked[(use.step or 0) - 1].reason
        return bool(reason and use.by and use.theorem in reason.cited and use.by.justification.cited == "fits")

    def _by_reason(self, use: Use, claim: Judgement, n: int) -> Fault | None:
        """In a proof the reasons are the work."""
        marked = self._paper.marked[n - 1]
        cited, reason = marked.finding.citation, marked.reason
        if not reason:
            return None
        if marked.is_circular:
            return Fault("doubtful" if cited == "doubtful" else "void", f"Step {n} rests on what is to be proved.")
        if marked.is_fallacy:
            return Fault("void", f"“{reason.text}” in step {n} is no theorem for this.")
        if cited == "does_not_give":
            return Fault("unearned", f"“{reason.text}” in step {n} is not the reason.")
        if self._is_cited(use):
            return None
        if cited in ("unrecognised", "doubtful"):
            return Fault("likely", f"A teacher has to read the reason in step {n}: “{reason.text}”.")
        if copies := [m for m, each in self._paper.claims() if m < n and each.withheld == "copy"]:
            return Fault("likely", f"Step {n} gives no reason for this, and may take it from step {copies[0]}.")
        return None

    def _by_words(self, use: Use, claim: Judgement, n: int) -> Fault | None:
        form, steps = self._methods.form(claim), self._paper.marked
        if self._is_cited(use) or form == "traced":
            return None
        if says(steps[n - 1].text, "guessed"):
            # Words beside a good reason may only be modest.
            is_sure = steps[n - 1].finding.citation != "fits" and len(steps[n - 1].judgements) == 1
            return Fault("void" if is_sure else "doubtful", f"Step {n} was measured or guessed, by its own words.")
        remarks = [step for step in steps if not step.judgements and form == "bare"]
        if len(list(self._paper.claims())) == 1 and any(says(step.text, "guessed") for step in remarks):
            return Fault("void", f"Step {n} was measured or guessed, by the student's own words.")
        for step in (steps[n - 1], *remarks):
            if says(step.text, "guessed") or says(step.text, "perhaps_guessed"):
                why = f"By the words of step {step.finding.n}, {claim.claim.text} may have been measured or guessed."
                return Fault("doubtful", why)
        return None

    def _by_method(self, use: Use, claim: Judgement, n: int) -> Fault | None:
        said = f"{claim.claim.text} in step {n}"
        untraced: Standing = "likely" if self._is_cited(use) else "doubtful"
        return {
            "lucky": Fault("void", f"{said} is true only by luck: it fails when the given numbers are changed."),
            "untraced": Fault(untraced, f"We can't trace the working for {said} to a method."),
            "untested": Fault("likely", f"We couldn't try the working for {said} on other numbers."),
        }.get(self._methods.form(claim))

    def _after_an_error(self, use: Use, claim: Judgement, n: int) -> Fault | None:
        """A right result that passes over theorems may have come from the false line instead."""
        is_answer, is_bare = self._is_answer(claim), self._methods.form(claim) == "bare"
        errors = [m for m, each in self._paper.claims() if each.truth == "false" and (m < n or (is_answer and is_bare))]
        if errors and use.is_milestone and not self._is_cited(use) and (is_answer or self._passed(claim) > 1):
            why = f"Step {n} is true, but a teacher has to say whether it came from the false step {errors[0]}."
            return Fault("doubtful" if is_bare or self._passed(claim) > 1 else "likely", why)
        return None

    def _in_a_proof(self, use: Use, claim: Judgement, n: int) -> Fault | None:
        """What a statement earns of the theorems that it doesn't name."""
        marked, claims = self._paper.marked[n - 1], [each for _, each in self._paper.claims()]
        if self._methods.form(claim) == "traced":
            return None
        if claim is self._answer is claims[0] and len(marked.judgements) == 1:
            if not marked.has_reason:
                return Fault("doubtful" if claims[1:] else "void", f"Step {n} only says what was to be proved.")
            if use.is_milestone and not is_match(use.fact.statement) and not self._methods.takes_numbers(self._uses):
                return Fault("likely", f"The reason in step {n} may be the very theorem that was to be proved.")
        if self._is_cited(use) or not use.is_milestone:
            return None
        passed, worked = self._passed(claim), sum(each.by is not claim for each in self._milestones)
        is_far = passed > worked if claim is self._answer else passed > 1 and not marked.has_reason
        is_bare_match = is_match(use.fact.statement) and not marked.has_reason
        has_reasons = any(self._is_cited(each) for each in self._milestones)
        # In "∠1 + ∠2 = 90° (OA ⊥ AB)", the theorem's own conclusion is stated as the ground.
        is_grounded = any(each.claim.role == "premise" and self._states(each, use) for each in marked.judgements)
        is_indirect = not (marked.has_reason or is_grounded) and use.key not in {Use(fact).key for fact in claim.facts}
        if (is_far or is_bare_match or not has_reasons or (is_indirect and use.fact.equation)) and not self._is_set_out(
            claim
        ):
            why = f"A teacher has to say whether the working before step {n} proves it."
            return Fault("doubtful" if claim is self._answer and passed > 1 else "likely", why)
        return None

    def _in_a_find(self, use: Use, claim: Judgement, n: int) -> Fault | None:
        """What a bare answer earns of the theorems that it passes over."""
        if not self._is_answer(claim) or self._methods.form(claim) != "bare":
            return None
        cited = self._paper.marked[n - 1].finding.citation
        if self._problem.working == "required" or (self._problem.working is None and self._asks_for_working):
            return self._without_working(use, claim, n)
        if self._is_cited(use) or any(each.by is not claim for each in self._milestones):
            return None
        if cited in ("unrecognised", "doubtful"):
            return Fault("likely", f"The answer in step {n} has no working but its reason, which a teacher must read.")
        if any(is_arithmetic(each) for _, each in self._paper.claims()):
            return Fault("likely", f"We can't tell how the arithmetic leads to the answer in step {n}.")
        return None

    def _without_working(self, use: Use, claim: Judgement, n: int) -> Fault | None:
        marked, is_required = self._paper.marked[n - 1], self._problem.working == "required"
        why = f"The problem asks for working, and step {n} shows none for this."
        others = [each for _, each in self._paper.claims() if each is not claim]
        earlier = [each for each in self._uses if each.by not in (claim, None) and each.fact.by == "theorem"]
        shows_some = any(self._is_cited(each) or self._methods.form(each.by or claim) != "bare" for each in earlier)
        if earlier and (self._is_cited(use) or self._passed(claim) == 1):
            return None if shows_some or self._is_cited(use) or not is_required else Fault("likely", why)
        if marked.finding.citation == "fits" and len(self._milestones) == 1:
            # Naming the theorem is all the working that an angle needs.
            return None if not any(map(dimension_of, measures_in(*claim.equations))) else Fault("likely", why)
        may_be_working = earlier or marked.has_reason or claim is not self._answer or any(map(_may_be_working, others))
        return Fault("unearned" if is_required and not may_be_working else "doubtful", why)

    def _states(self, claim: Judgement, use: Use) -> bool:
        """Whether the claim alone gives what the theorem concludes."""
        bench = self._paper.bench
        aim = Question(((statement_of(use.fact, bench.setting),),), bench.setting.unknowns).affirmed()
        alone = bench.bare.copy(Budget(WORK))
        with suppress(Exhausted):
            for fact in claim.facts:
                alone.say(alone.fact(statement_of(fact, bench.setting), 0))
            return bool(aim(alone))
        return False

    def _passed(self, claim: Judgement) -> int:
        return sum(each.by is claim and not self._is_cited(each) for each in self._milestones)

    def _is_set_out(self, claim: Judgement) -> bool:
        bench, earlier = self._paper.bench, takewhile(lambda each: each[1] is not claim, self._paper.claims())
        aim = Question((tuple(statement_of(each, bench.setting) for each in claim.kept),), bench.setting.unknowns)
        if claim.is_set_out is None:
            claim.is_set_out = is_set_out(bench, [said for _, j in earlier for said in j.kept], aim.affirmed())
        return claim.is_set_out

    def _is_answer(self, claim: Judgement) -> bool:
        """Or a bare value that stands for it, such as its square, with no other theorem before or after."""
        is_alone = all(use.by is claim for use in self._milestones)
        is_one_of_several = bool(claim.answers and self._paper.bench.scene.goal.also)
        return (
            claim is self._answer
            or is_one_of_several
            or (bool(self._answer) and is_alone and self._methods.form(claim) == "bare")
        )


def _may_be_working(claim: Judgement) -> bool:
    """Anything but a value, which may only be copied from the problem."""
    said = claim.claim.readings[0]
    return sum(isinstance(leaf, Num) for leaf in leaves_in(*said)) > 1 or bool(claim.facts and claim.facts[0].theorems)
