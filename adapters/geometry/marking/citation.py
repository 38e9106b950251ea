"""Whether a true step's reason is the reason. It is called wrong only where we are sure what the student meant."""

from collections.abc import Sequence

from prooftrail.adapters.geometry.deduction.algebra.facts import proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge
from prooftrail.adapters.geometry.marking.cited_derivation import matches_triangles
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.loose_reasons import Derivation
from prooftrail.adapters.geometry.marking.misstated_reasons import Misstatements
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.problem.propositions import Relation, is_denial
from prooftrail.adapters.geometry.reading.step_claims import Claim, Line
from prooftrail.adapters.geometry.theorems.reasons import Citation, match_reason
from prooftrail.adapters.geometry.theorems.wording import affirmed, without_points
from prooftrail.adapters.language.geometry.prose import is_a_books_number
from prooftrail.domain.solution.findings import Cited

_WORST_FIRST = ("forbidden", "premise_missing", "does_not_give", "doubtful", "unrecognised", "fits", "none")


def _is_congruence(statement: object) -> bool:
    return isinstance(statement, Relation) and statement.predicate.endswith("CongruentBetweenTriangle")


def _has_grounds(judgements: Sequence[Judgement]) -> bool:
    return any(each.claim.role == "premise" for each in judgements)


class Reason:
    """The words that a step gives for its reason, if any, and the theorems that they allow it."""

    def __init__(self, text: str | None, bench: Workbench, *, denies: bool = False) -> None:
        """A step that `denies` something may cite a theorem backwards: "the alternate angles are not equal"."""
        self.text, self._bench = text or "", bench
        self._citation = citation = match_reason(affirmed(text) if denies else text, bench.library) if text else None
        self.cited = citation.theorems - bench.forbidden if citation else frozenset[str]()
        self.is_forbidden = bool(citation and citation.named and citation.named <= bench.forbidden)
        self._is_apart = self._must_fit = False
        self._parts: dict[str, Reason] = {}

    @classmethod
    def of(cls, line: Line, bench: Workbench) -> "Reason":
        """All the line's reasons. Each one is still weighed against the claims that it speaks for."""
        denies = any(is_denial(statement) for claim in line.claims for statement in claim.readings[0])
        reason = cls(line.reason, bench, denies=denies)
        reason._is_apart, reason._must_fit = line.reason_is_apart, line.rests_on_reason
        reason._parts = {each.reason: cls(each.reason, bench, denies=denies) for each in line.claims if each.reason}
        reason.cited = reason.cited.union(*(part.cited for part in reason._parts.values()))
        return reason

    def is_fallacy_for(self, judgements: Sequence[Judgement]) -> bool:
        """No theorem at all, such as SSA, or a test of similarity where it takes congruence, such as AAA."""
        tests = [rule.theorem for name in self.cited if matches_triangles(rule := self._bench.rules[name])]
        concluded = [statement for test in tests for statement in test.forms[0].conclusions]
        needed = (fact.statement for fact in proof_of(fact for j in judgements for fact in j.facts))
        if tests and not any(map(_is_congruence, concluded)) and any(map(_is_congruence, needed)):
            return True
        citations = [match_reason(words, self._bench.library) for words in self.text.split("; ")]
        return any(citation and not citation.theorems and not citation.generic for citation in citations)

    def cited_for(self, claim: Claim) -> frozenset[str]:
        return self._parts.get(claim.reason or "", self).cited if claim.role == "conclusion" else frozenset()

    def weakest(self, judgements: Sequence[Judgement], knowledge: Knowledge) -> tuple["Reason", Cited]:
        """The verdict on the step's reasons, and the one that it is about."""
        skips = theorems_of(fact for judgement in judgements for fact in judgement.facts) - self.cited
        verdict = self.weigh(judgements, knowledge)
        if is_a_books_number(self.text) and _has_grounds(judgements) and verdict == "unrecognised":
            # The grounds beside it are the reason that we can read.
            return self, "none"
        if self._must_fit and self.text and verdict in ("does_not_give", "unrecognised", "none"):
            return self, "doubtful"
        if self._is_apart and verdict != "fits" and self._is_no_test_for(judgements, verdict):
            return self, "doubtful"
        if self._is_apart and verdict in ("does_not_give", "doubtful", "unrecognised"):
            return self, "unrecognised" if skips else "none"
        if self._is_apart and verdict in ("forbidden", "premise_missing"):
            return self, "doubtful" if skips else "none"
        if not self._parts or verdict in ("forbidden", "premise_missing"):
            return self, verdict
        weighed = [
            (part, part.weigh([j for j in judgements if j.claim.reason == text], knowledge))
            for text, part in self._parts.items()
        ]
        # That a premise is rightly called given says nothing for what is drawn from it.
        telling = [(part, each) for part, each in weighed if each != "fits" or part.cited or not skips]
        return min(telling, key=lambda pair: _WORST_FIRST.index(pair[1]), default=(self, "none"))

    def _is_no_test_for(self, judgements: Sequence[Judgement], verdict: Cited) -> bool:
        """A fallacy, which fits no step at all, or the wrong test beside the very step that matches two triangles."""
        if self.is_fallacy_for(judgements):
            return True
        tests = {name for name in self.cited if matches_triangles(self._bench.rules[name])}
        said = (statement for j in judgements for statement in j.claim.readings[0] if isinstance(statement, Relation))
        return verdict == "does_not_give" and bool(tests) and any(s.predicate.endswith("BetweenTriangle") for s in said)

    def weigh(self, judgements: Sequence[Judgement], knowledge: Knowledge) -> Cited:
        """`judgements` are those of all the step's claims, each of them true."""
        if self.is_forbidden:
            return "forbidden"
        if any(j.withheld == "circular" for j in judgements):
            return "premise_missing"
        if not self.text:
            return "none"
        verdict = self._by_theorems(self._citation, judgements) if self._citation else "unrecognised"
        if verdict == "does_not_give" and self._citation and (self._citation.theorems or self._citation.generic):
            derivation = Derivation(self._bench, proof_of(fact for j in judgements for fact in j.facts))
            if not self._citation.theorems:
                verdict = self._as_given(derivation, judgements)
            elif self._citation.is_name:
                verdict = derivation.weigh_name(self._citation, knowledge)
            else:
                verdict = derivation.weigh_words(self._citation, knowledge)
        if verdict == "does_not_give":
            return verdict
        return Misstatements(self._bench, self.text, judgements).verdict() or verdict

    def _as_given(self, derivation: Derivation, judgements: Sequence[Judgement]) -> Cited:
        """ "Given", where a theorem is needed. It may point at the given from which the claim follows at once."""
        if self._bench.scene.goal.prove and any(j.reaches_goal or j.withheld == "copy" for j in judgements):
            return "does_not_give"
        if without_points(self.text) != self.text:
            return "unrecognised"
        return derivation.weigh_given()

    def _by_theorems(self, citation: Citation, judgements: Sequence[Judgement]) -> Cited:
        if not citation.theorems and not citation.generic:
            return "does_not_give"
        skips = theorems_of(fact for judgement in judgements for fact in judgement.facts) - self.cited
        verdicts = {j.justification.cited for j in judgements}
        if "fits" in verdicts or (not skips and (citation.generic or "does_not_give" not in verdicts)):
            return "fits"
        if citation.generic in ("algebra", "definition"):
            return "none"
        # In "AB = AC (given), so ∠B = ∠C", only the first claim is called given.
        own = theorems_of(fact for j in judgements if j.claim.role == "conclusion" for fact in j.facts) - self.cited
        if "does_not_give" in verdicts or (own and citation.generic == "given" and not citation.theorems):
            return "does_not_give"
        # The theorem has a part in the step, but isn't the whole of its reason.
        return "unrecognised" if own and citation.theorems else "none"
