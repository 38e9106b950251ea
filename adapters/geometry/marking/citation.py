"""Whether a true step's reason is the reason. It is called wrong only where we are sure what the student meant."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from prooftrail.adapters.geometry.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.algebra.polynomials import unknowns_of
from prooftrail.adapters.geometry.algebra.system import Exhausted
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge
from prooftrail.adapters.geometry.deduction.matching import Instance
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.misfits import Misfits
from prooftrail.adapters.geometry.marking.own_road import is_match, matches_triangles
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.reasons import Citation, match_reason, vocabulary
from prooftrail.adapters.geometry.statements import Claim, Line, Relation
from prooftrail.adapters.geometry.wording import terms, without_points
from prooftrail.adapters.geometry.writing import write
from prooftrail.domain.solution.findings import Cited

_UNTELLING = frozenset({"equal", "one", "two", "three", "four", "both", "same", "pair", "angle", "line", "point"})
_WORST_FIRST = ("forbidden", "premise_missing", "does_not_give", "doubtful", "unrecognised", "fits", "none")


class Reason:
    """The words that a step gives for its reason, if any, and the theorems that they allow it."""

    def __init__(self, text: str | None, bench: Workbench) -> None:
        self.text, self._bench = text or "", bench
        self._citation = citation = match_reason(text, bench.library) if text else None
        self.cited = citation.theorems - bench.forbidden if citation else frozenset[str]()
        self.is_forbidden = bool(citation and citation.named and citation.named <= bench.forbidden)
        self._is_apart = False
        self._parts: dict[str, Reason] = {}

    @classmethod
    def of(cls, line: Line, bench: Workbench) -> "Reason":
        """All the line's reasons. Each one is still weighed against the claims that it speaks for."""
        reason = cls(line.reason, bench)
        reason._is_apart = line.reason_is_apart
        reason._parts = {claim.reason: cls(claim.reason, bench) for claim in line.claims if claim.reason}
        reason.cited = reason.cited.union(*(part.cited for part in reason._parts.values()))
        return reason

    def cited_for(self, claim: Claim) -> frozenset[str]:
        return self._parts.get(claim.reason or "", self).cited if claim.role == "conclusion" else frozenset()

    def weakest(self, judgements: Sequence[Judgement], knowledge: Knowledge) -> tuple["Reason", Cited]:
        """The verdict on the step's reasons, and the one that it is about."""
        skips = theorems_of(fact for judgement in judgements for fact in judgement.facts) - self.cited
        verdict = self.weigh(judgements, knowledge)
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
        citations = [match_reason(words, self._bench.library) for words in self.text.split("; ")]
        if any(citation and not citation.theorems and not citation.generic for citation in citations):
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
            derivation = _Derivation(self._bench, proof_of(fact for j in judgements for fact in j.facts))
            if not self._citation.theorems:
                verdict = self._as_given(derivation, judgements)
            elif self._citation.is_name:
                verdict = derivation.excuses_name(self._citation)
            else:
                verdict = derivation.excuses(self._citation, knowledge)
        if verdict == "does_not_give":
            return verdict
        return Misfits(self._bench, self.text, judgements).verdict() or verdict

    def _as_given(self, derivation: "_Derivation", judgements: Sequence[Judgement]) -> Cited:
        """ "Given", where a theorem is needed. It may point at the given from which the claim follows at once."""
        if self._bench.scene.goal.prove and any(j.reaches_goal or j.withheld == "copy" for j in judgements):
            return "does_not_give"
        if without_points(self.text) != self.text:
            return "unrecognised"
        grounds = [fact for fact in derivation.proof if fact.by in ("given", "step")]
        if len(theorems_of(derivation.proof)) > 1 or not grounds or any(fact.step for fact in grounds):
            return "does_not_give"
        return "unrecognised" if len(grounds) == 1 or derivation.rests_on_shapes() else "doubtful"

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
        return "does_not_give" if "does_not_give" in verdicts or (own and citation.generic == "given") else "none"


def _is_trivial(instance: Instance) -> bool:
    matches = [*instance.relations, *(said for _, said, _ in instance.conclusions)]
    return any(isinstance(each, Relation) and is_match(each) and len(set(each.points)) == 3 for each in matches)


class _Derivation(NamedTuple):
    bench: Workbench
    proof: list[Fact]

    def rests_on_shapes(self) -> bool:
        """Whether it needs only to be told what the figures are, such as that two triangles are equilateral."""
        return len({getattr(fact.statement, "predicate", fact) for fact in self.proof if fact.by == "given"}) == 1

    def excuses_name(self, citation: Citation) -> Cited:
        """What to make of a theorem's name that doesn't fit."""
        used = [self.bench.rules[name].theorem for name in theorems_of(self.proof)]
        if not citation.is_verbatim and any(citation.words <= vocabulary(t.name, self.bench.library) for t in used):
            return "unrecognised"
        # Some courses count AAS as ASA, and others set out to tell them apart.
        return "doubtful" if len(used) == 1 and citation.named.intersection(used[0].related) else "does_not_give"

    def excuses(self, citation: Citation, knowledge: Knowledge) -> Cited:
        """What to make of a reason that names no theorem for sure, where those that it suggests don't fit."""
        used = {fact.application.theorem for fact in self.proof if fact.application}
        routine = {name for name in citation.theorems if self.bench.rules[name].theorem.routine}
        vocabularies = [vocabulary(name, self.bench.library) for name in used]
        if not used.isdisjoint(routine) or any(citation.words <= words for words in vocabularies):
            return "unrecognised"
        telling = citation.words - _UNTELLING
        if not telling or self._may_apply(citation.theorems, knowledge):
            return "unrecognised"
        # Only a plain part of a figure, such as a radius, can be seen to have nothing to do with the step.
        if not (citation.named and citation.named <= routine):
            return "doubtful"
        is_alien = telling.isdisjoint(set(self._words(citation)).union(*vocabularies))
        return "does_not_give" if is_alien else "doubtful"

    def _words(self, citation: Citation) -> Iterator[str]:
        setting = self.bench.setting
        for fact in self.proof:
            yield from terms(without_points(write(statement_of(fact, setting), setting.scene)))
        names = {name for fact in self.proof for name in unknowns_of(fact.equation or ())}
        figure = setting.scene.figure
        lengths = [setting.unknowns.expr(name) for name in names if self.bench.dimension(name)]
        values = [round(figure.value(length) or 0.0, 5) if figure else 0.0 for length in lengths]
        # "Equal sides" has a bearing only where some are.
        if len(set(values)) < len(values) or (values and "equal" not in citation.words):
            yield "side"

    def _may_apply(self, theorems: frozenset[str], knowledge: Knowledge) -> bool:
        """Whether one of the theorems says something of a quantity in the derivation."""
        names = {name for fact in self.proof for name in unknowns_of(fact.equation or ())}
        with suppress(Exhausted):
            instances = [each for name in sorted(theorems) for each in knowledge.instances(self.bench.rules[name])]
            # Every triangle matches itself.
            instances = [each for each in instances if not _is_trivial(each)]
            concluded = [said for each in instances for _, said, _ in each.conclusions if isinstance(said, dict)]
            equations = [*concluded, *(premise for each in instances for premise in each.equations)]
            return any(not names.isdisjoint(unknowns_of(equation)) for equation in equations)
        return True
