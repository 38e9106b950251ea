"""What each claim earns of the milestones that it applies or passes over."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.methods import Methods, is_arithmetic, says, value_in
from prooftrail.adapters.geometry.marking.paper import Paper
from prooftrail.adapters.geometry.marking.roads import is_set_out
from prooftrail.adapters.geometry.marking.route import Use, milestones_of
from prooftrail.adapters.geometry.statements import leaves_in
from prooftrail.adapters.language.expressions import Num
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

    def fault(self, use: Use) -> Fault | None:
        if not (use.by and use.step):
            return None
        checks = [self._by_reason, self._by_words, self._by_method, self._as_answer]
        faults = filter(None, (check(use, use.by, use.step) for check in checks if use.by.truth == "true"))
        return min(faults, key=lambda fault: _WORST_FIRST.index(fault.standing), default=None)

    def _is_cited(self, use: Use) -> bool:
        reason = self._paper.marked[(use.step or 0) - 1].reason
        return bool(reason and use.by and use.theorem in reason.cited and use.by.justification.cited == "fits")

    def _by_reason(self, use: Use, claim: Judgement, n: int) -> Fault | None:
        """In a proof the reasons are the work."""
        marked = self._paper.marked[n - 1]
        cited, reason = marked.finding.citation, marked.reason
        if not self._is_proof or not reason:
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

    def _as_answer(self, use: Use, claim: Judgement, n: int) -> Fault | None:
        """What an answer earns of the theorems that it passes over."""
        if not self._is_answer(claim) or self._is_cited(use):
            return None
        passed = sum(each.by is claim and not self._is_cited(each) for each in self._milestones)
        worked = sum(each.by is not claim for each in self._milestones)
        others = [each for _, each in self._paper.claims() if each is not claim]
        has_errors = any(each.truth == "false" for each in others)
        marked = self._paper.marked[n - 1]
        if self._is_proof:
            is_first = next(self._paper.claims())[1] is claim and len(marked.judgements) == 1
            if is_first and not marked.has_reason and self._methods.form(claim) != "traced":
                return Fault("doubtful" if others else "void", f"Step {n} only says what was to be proved.")
            is_far = use.is_milestone and (passed > worked or has_errors) and self._methods.form(claim) != "traced"
            if is_far and not self._is_set_out:
                why = f"A teacher has to say whether the working before step {n} proves it."
                return Fault("likely" if passed == 1 else "doubtful", why)
            return None
        if self._methods.form(claim) != "bare":
            return None
        if has_errors:
            return Fault("doubtful", f"The answer in step {n} shows no working, and the paper has a false line.")
        builds_on_work = worked or any(u.by not in (claim, None) and u.fact.by == "theorem" for u in self._uses)
        is_required = self._problem.working == "required"
        is_asked = self._problem.working is None and says(self._problem.problem_text_en, "asks_for_working")
        if (is_required or is_asked) and not (passed == 1 and (builds_on_work or marked.finding.citation == "fits")):
            may_be_working = builds_on_work or marked.has_reason or any(map(_may_be_working, others))
            standing: Standing = "unearned" if is_required and not may_be_working else "doubtful"
            return Fault(standing, f"The problem asks for working, and step {n} shows none for this.")
        if not worked and marked.finding.citation in ("unrecognised", "doubtful"):
            return Fault("likely", f"The answer in step {n} has no working but its reason, which a teacher must read.")
        if not worked and any(map(is_arithmetic, others)):
            return Fault("likely", f"We can't tell how the arithmetic leads to the answer in step {n}.")
        return None

    @cached_property
    def _is_set_out(self) -> bool:
        earlier = takewhile(lambda each: each is not self._answer, (each for _, each in self._paper.claims()))
        return is_set_out(self._paper.bench, [said for each in earlier for said in each.kept], self._paper.bench.goal())

    def _is_answer(self, claim: Judgement) -> bool:
        """Or the same value under another name, from which the answer is only copied."""
        if claim is self._answer or not self._answer:
            return claim is self._answer
        if any(use.by is self._answer for use in self._milestones):
            return False
        values = [value_in(equation) for each in (claim, self._answer) for equation in each.equations[-1:]]
        return len(values) == 2 and all(values) and len({value.number for value in values if value}) == 1


def _may_be_working(claim: Judgement) -> bool:
    """Anything but a value, which may only be copied from the problem."""
    said = claim.claim.readings[0]
    return sum(isinstance(leaf, Num) for leaf in leaves_in(*said)) > 1 or bool(claim.facts and claim.facts[0].theorems)
