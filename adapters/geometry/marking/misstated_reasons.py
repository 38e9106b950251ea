"""Reasons that are amiss in ways that a search for their theorems can't show."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import isclose
from typing import Literal, TypeAlias

from prooftrail.adapters.geometry.deduction.algebra.facts import proof_of, theorems_of
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.judgement import Judgement, only_comparison
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.problem.propositions import Relation, leaves_in, measures_in
from prooftrail.adapters.geometry.theorems.misstatements import is_false_belief
from prooftrail.adapters.geometry.theorems.reasons import Citation, match_reason, vocabulary
from prooftrail.adapters.geometry.theorems.wording import clauses, terms, without_points
from prooftrail.adapters.maths.expressions import Measure, Num

_Misstated: TypeAlias = Literal["does_not_give", "doubtful"]
_NOTHING = Citation(frozenset(), frozenset())
_SHARED = frozenset({"common", "shared", "reflexive"})
_BY_EYE = frozenset({"diagram", "figure", "picture", "drawing", "marked"})
_PAIRS = {"complementary": 90, "supplementary": 180}
_COMES_TO = frozenset(
    {"add", "adds", "adding", "sum", "sums", "total", "totals", "make", "makes", "equal", "equals", "is", "are", "="}
)
_FIXED_TOTALS = tuple(f"{verb} {total}°." for verb in ("add up to", "is") for total in (180, 360))
_PLURALS = ("triangles", "△s", "lines", "straight angles", "pairs")


def _subject_and_total(clause: str) -> tuple[str, str] | None:
    """The two ends of "angles in a triangle add up to 180°"."""
    words = clause.replace("=", " = ").replace("°", " ").replace("deg", " deg").rstrip(". ").split()
    if words and words[-1].startswith("deg"):
        words.pop()
    total = words.pop() if words else ""
    for filler in ("to", "up"):
        words = words[:-1] if words and words[-1].lower() == filler else words
    is_total = total.isdecimal() and len(total) <= 4 and len(words) > 1 and words[-1].lower() in _COMES_TO
    return (" ".join(words[:-1]), total) if is_total else None


class Misstatements:
    def __init__(self, bench: Workbench, reason: str, judgements: Sequence[Judgement]) -> None:
        self._bench, self._reason = bench, reason
        self._citation = self._read(reason)
        self._conclusions = [j for j in judgements if j.claim.role == "conclusion"]
        self._proof = proof_of(fact for judgement in judgements for fact in judgement.facts)
        self._claimed = [statement for j in judgements for statement in j.claim.readings[0]]

    def verdict(self) -> _Misstated | None:
        found = {*map(self._false_total, clauses(self._reason)), self._not_shared()}
        if "does_not_give" in found:
            return "does_not_give"
        doubts = (self._assumes_the_claim, self._no_such_pair, self._no_right_angle, self._not_adjacent, self._is_false)
        return "doubtful" if "doubtful" in found or any(doubt() for doubt in doubts) else None

    def _read(self, words: str) -> Citation:
        return match_reason(words, self._bench.library) or _NOTHING

    def _equated(self, judgement: Judgement) -> tuple[Measure, Measure] | None:
        """The two quantities of a claim such as AB = CD, unless they are one and the same."""
        only, canonical = only_comparison(judgement.claim), self._bench.scene.construction.canonical
        if only and only.sign == "=" and isinstance(only.left, Measure) and isinstance(only.right, Measure):
            return (only.left, only.right) if canonical(only.left) != canonical(only.right) else None
        return None

    def _false_total(self, words: str) -> _Misstated | None:
        """ "Angles in a triangle add up to 360°"."""
        subject, total = _subject_and_total(words) or ("", "")
        rule = self._read(subject)
        statements = [self._bench.rules[name].theorem.statement for name in rule.named]
        totals = [{word for word in terms(statement) if word.isdigit()} for statement in statements]
        if not rule.is_name or not all(totals) or any(total in each for each in totals):
            return None
        uses = [fact for fact in self._proof if fact.application and fact.application.theorem in rule.theorems]
        stated = leaves_in(*(statement_of(use, self._bench.setting) for use in uses))
        if int(total) in {leaf.value for leaf in stated if isinstance(leaf, Num)}:
            return None
        if not all(statement.endswith(_FIXED_TOTALS) for statement in statements):
            # A polygon's total depends on the polygon, which only a use of the theorem shows.
            return "doubtful" if uses and not self._is_in_the_figure(int(total)) else None
        if total in ("180", "360"):
            # The angles of two triangles, or on both sides of a line, do add up to 360°.
            is_plain = all(rule.words <= vocabulary(name, self._bench.library) for name in rule.named)
            several = any(plural in words.lower().replace("parallel lines", "") for plural in _PLURALS)
            return "does_not_give" if is_plain and not several else "doubtful"
        # Any other number may be this figure's: the total of the two angles that are left, or the answer.
        return None if self._is_in_the_figure(int(total)) else "doubtful"

    def _is_in_the_figure(self, total: int) -> bool:
        values = list(self._angles().values())
        sums = [*values, *(a + b for a, b in combinations(values, 2))]
        return not values or any(abs(value - total) <= 0.5 for value in sums)

    def _angles(self) -> dict[Measure, float]:
        """Those that the step or its derivation speaks of, as they are in the figure."""
        said = [*self._claimed, *(statement_of(fact, self._bench.setting) for fact in self._proof)]
        return self._sizes(each for each in measures_in(*said) if each.kind == "MeasureOfAngle")

    def _drawn_angles(self) -> dict[Measure, float]:
        return self._sizes(Measure("MeasureOfAngle", points) for points in self._bench.setting.entities["Angle"])

    def _sizes(self, angles: Iterable[Measure]) -> dict[Measure, float]:
        figure, canonical = self._bench.scene.figure, self._bench.scene.construction.canonical
        return {canonical(angle): figure.value(angle) or 0.0 for angle in angles} if figure else {}

    def _not_shared(self) -> _Misstated | None:
        """ "Common" said of two different sides or angles."""
        words = self._citation.words
        if self._citation.theorems or not (words & _SHARED or {"same", "angle"} <= words) or not self._conclusions:
            return None
        if not all(map(self._equated, self._conclusions)):
            return None
        # A common part may be added to equals, as in AC = BD (BC is common), so what is named may be a premise.
        is_bare = words - {"side", "angle", "equal"} <= _SHARED and without_points(self._reason) == self._reason
        if theorems_of(self._proof):
            return "does_not_give" if is_bare else "doubtful"
        adds = any(len(fact.equation or ()) > 2 for fact in self._proof)
        return "doubtful" if is_bare and not adds else None

    def _assumes_the_claim(self) -> bool:
        """A definition that only says the claim in other words, or a look at the figure, where a theorem is needed."""
        cited = self._citation.theorems
        for judgement in self._conclusions:
            if not theorems_of(judgement.facts) - cited:
                continue
            relates = self._equated(judgement) or isinstance(judgement.claim.readings[0][0], Relation)
            if not cited and self._citation.generic == "definition":
                by_eye = self._citation.words & _BY_EYE or not self._citation.words
                if by_eye and relates and self._bench.scene.goal.prove:
                    return True
            elif self._equated(judgement) or "definition" in terms(without_points(self._reason)):
                uses = [(f, f.application.theorem) for f in proof_of(judgement.facts) if f.application]
                own = [(fact, name) for fact, name in uses if name in cited]
                if own and all(name.startswith("Definition of") and fact.theorems for fact, name in own):
                    return "_" not in self._reason
        return False

    def _is_false(self) -> bool:
        """ "Co-interior angles are equal". Before a relation, such words may be its test: "its diagonals are equal"."""
        if any(isinstance(statement, Relation) for statement in self._claimed):
            return False
        parts = clauses(without_points(self._reason).replace(" and ", ",").replace("+", ",").replace("&", ","))
        return any(is_false_belief(terms(part)) for part in parts)

    def _no_such_pair(self) -> bool:
        """ "Complementary" or "supplementary", where no two of the angles are."""
        totals = [total for word, total in _PAIRS.items() if word in self._citation.words]
        if not totals or self._citation.is_name or not (used := self._angles()):
            return False
        # The other angle of the pair may be known only by a number, as in ∠A = 90° − 35°.
        written = {leaf.value for leaf in leaves_in(*self._claimed) if isinstance(leaf, Num)}
        others = self._drawn_angles() | used
        pairs = [a + b for one, a in used.items() for other, b in others.items() if one != other]
        return any(t not in written and not any(isclose(t, pair, rel_tol=1e-4) for pair in pairs) for t in totals)

    def _no_right_angle(self) -> bool:
        """ "Right angle", in a figure that has none."""
        if self._citation.is_name or not {"90", "angle"} <= self._citation.words or "sum" in self._citation.words:
            return False
        values = (self._drawn_angles() | self._angles()).values()
        return bool(values) and not any(isclose(value, 90, rel_tol=1e-4) for value in values)

    def _not_adjacent(self) -> bool:
        """ "Adjacent angles" said of two equal ones with no arm in common."""
        if self._citation.words - {"equal"} != {"adjacent", "angle"}:
            return False
        pairs = filter(None, map(self._equated, self._conclusions))
        angles = [(a.points, b.points) for a, b in pairs if a.kind == b.kind == "MeasureOfAngle"]
        return any(a[1] == b[1] and set(self._arms(a)).isdisjoint(self._arms(b)) for a, b in angles)

    def _arms(self, angle: str) -> Iterator[str]:
        return (self._bench.scene.construction.ray(angle[1], end) for end in angle[::2])
