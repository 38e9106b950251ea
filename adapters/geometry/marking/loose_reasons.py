"""What to make of a reason whose theorems don't give the step, in the light of the derivation that does."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import Exhausted
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge
from prooftrail.adapters.geometry.deduction.matching import Instance
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.marking.cited_derivation import is_match, matches_triangles, takes_parts
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.geometry.theorems.reasons import Citation, vocabulary
from prooftrail.adapters.geometry.theorems.wording import terms, without_points
from prooftrail.adapters.maths.polynomials import unknowns_of
from prooftrail.domain.solution.findings import Cited

_UNTELLING = frozenset({"equal", "one", "two", "three", "four", "both", "same", "pair", "angle", "line", "point"})
_CENTRE = "IsCentreOfCircle"


def _is_trivial(instance: Instance) -> bool:
    matches = [*instance.relations, *(said for _, said, _ in instance.conclusions)]
    return any(isinstance(each, Relation) and is_match(each) and len(set(each.points)) == 3 for each in matches)


class Derivation(NamedTuple):
    bench: Workbench
    proof: list[Fact]

    def weigh_given(self) -> Cited:
        """To be told that a figure is a parallelogram, say, is as good as to be told its properties."""
        grounds = [fact.statement for fact in self.proof if fact.by == "given"]
        shapes = [isinstance(each, Relation) and not each.predicate.endswith("BetweenLine") for each in grounds]
        if len(theorems_of(self.proof)) > 1 or not any(shapes) or any(fact.step for fact in self.proof):
            return "does_not_give"
        return "unrecognised" if all(shapes) else "doubtful"

    def weigh_name(self, citation: Citation, knowledge: Knowledge) -> Cited:
        """What to make of a theorem's name that doesn't fit."""
        used = [self.bench.rules[name].theorem for name in theorems_of(self.proof)]
        if not citation.is_verbatim and any(citation.words <= vocabulary(t.name, self.bench.library) for t in used):
            return "unrecognised"
        if any(fact.step for fact in self.proof) and not any(fact.application for fact in self.proof):
            # It only carries on the working, and the theorem may be the one that the working began with.
            is_a_test = any(matches_triangles(self.bench.rules[name]) for name in citation.named)
            parts = [name for name, rule in self.bench.rules.items() if is_a_test and takes_parts(rule)]
            if self._may_apply(citation.theorems.union(parts), knowledge):
                return "unrecognised"
        if any(map(self._is_about_triangles, citation.named)) and self._lacks_a_radius():
            return "doubtful"
        # Some courses count AAS as ASA, and others set out to tell them apart.
        return "doubtful" if len(used) == 1 and citation.named.intersection(used[0].related) else "does_not_give"

    def _is_about_triangles(self, name: str) -> bool:
        return matches_triangles(self.bench.rules[name]) or takes_parts(self.bench.rules[name])

    def _lacks_a_radius(self) -> bool:
        """Whether it uses a theorem about the centre where the student may have drawn radii, and so triangles."""
        setting = self.bench.setting
        for use in (fact for fact in self.proof if fact.application and not fact.application.routine):
            said = [statement_of(premise, setting) for premise in use.premises]
            centres = [each.points for each in said if isinstance(each, Relation) and each.predicate == _CENTRE]
            for named, point in product(centres, use.application.points if use.application else ""):
                centre, circle = named[0], named[1]
                if circle + point in setting.entities["Cocircular"] and centre + point not in setting.entities["Line"]:
                    return True
        return False

    def weigh_words(self, citation: Citation, knowledge: Knowledge) -> Cited:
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
