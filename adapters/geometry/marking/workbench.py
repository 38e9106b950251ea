"""All that is worked out once for a problem and shared by everyone who answers it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import pairwise

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.answers import Formula, Values, every
from prooftrail.adapters.geometry.deduction.joining import entities_with
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge, Rule
from prooftrail.adapters.geometry.deduction.matching import Matcher
from prooftrail.adapters.geometry.deduction.prover import Aim, Prover
from prooftrail.adapters.geometry.deduction.questions import Quantity, Question
from prooftrail.adapters.geometry.deduction.setting import Setting
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.figures.writing import listed
from prooftrail.adapters.geometry.loading import conflict_in, load_scene
from prooftrail.adapters.geometry.marking.trial import Variations, dimension_of
from prooftrail.adapters.geometry.problem.cdl import to_cdl
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.geometry.theorems.reasons import match_reason
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Var, leaves
from prooftrail.domain.solution.submission import Problem

WORK = 150_000
"""How much work one search may do: roughly the number of equations that it handles."""
_DRAWINGS_KEPT = 4
_prover = lru_cache(maxsize=16)(Prover)


class Workbench:
    def __init__(self, problem: Problem, library: Library, rules: Sequence[Rule]) -> None:
        """Raises `BadProblem` if nobody could fairly be graded against the problem."""
        self.problem, self.library = problem, library
        self.scene = load_scene(problem)
        self.forbidden = _forbidden(problem, library)
        self.rules = {rule.name: rule for rule in rules}
        allowed = tuple(rule for rule in rules if rule.name not in self.forbidden)
        self.prover, self.unrestricted = _prover(allowed), _prover(tuple(rules))
        self._extended: dict[Scene, Workbench] = {}
        self._joined: dict[tuple[str, ...], Workbench] = {}
        self.variations = Variations(self.scene)
        self._begin(Matcher(Setting(self.scene, self.scene.construction.facts)), {})
        if self.scale_is_free:
            # With no lengths to work from, nobody skips angle chasing by way of the law of cosines.
            self.prover = _prover(allowed, shortcut_rank=2)
        if not self.scene.figure:
            self._refuse_contradiction()

    def _begin(self, matcher: Matcher, assumed: Mapping[Statement, Fact]) -> None:
        self.setting = matcher.setting
        # A copy has the original's, but only if some paper has asked for that.
        vars(self).pop("bare", None)
        self.knowing: dict[tuple[Fact, ...], Callable[[], Knowledge]] = {}
        """What is routine from the last few lists of claims."""
        self.whole_ways: Iterator[list[Fact]] | None = None
        self._start = Knowledge(self.setting, matcher, Budget(4 * WORK))
        for given in self.scene.givens:
            try:
                self._start.say(assumed.get(given) or self._start.fact(given))
            except NoValue:
                raise BadProblem(f"the given {to_cdl(given)} has no value, or one too large to work with") from None
        try:
            self.prover.close(self._start)
            for quantity in self.scene.goal.sought:
                Quantity(quantity, self.setting.unknowns)
            Question((self.scene.goal.prove,), self.setting.unknowns)
        except Exhausted:
            raise BadProblem("the figure has too many parts to work with") from None
        except NoValue:
            raise BadProblem("goal_cdl: the goal has no value, or one too large to work with") from None

    def _copy(self) -> "Workbench":
        other = copy(self)
        other._extended, other._joined = {}, {}
        return other

    def joined(self, segments: tuple[str, ...]) -> "Workbench":
        """The same problem with more segments drawn, unless that makes it too large."""
        if segments and segments not in self._joined:
            if len(self._joined) >= _DRAWINGS_KEPT:
                del self._joined[next(iter(self._joined))]
            other = self._copy()
            with suppress(BadProblem):
                other._begin(self._start.matcher.redrawn(entities_with(segments, self.scene)), {})
                self._joined[segments] = other
        return self._joined.get(segments, self)

    def extended(self, scene: Scene) -> "Workbench":
        """The same problem with points added to its figure. Raises `BadProblem` if that makes it too large."""
        if scene not in self._extended:
            if len(self._extended) >= _DRAWINGS_KEPT:
                del self._extended[next(iter(self._extended))]
            self._extended[scene] = self._extend(scene)
        return self._extended[scene]

    def _extend(self, scene: Scene) -> "Workbench":
        other = self._copy()
        # What was constructed doesn't change whether the problem is well posed.
        other.lacks_a_given, other.has_two_answers = self.lacks_a_given, self.has_two_answers
        other.scene, other.variations = scene, Variations(scene)
        other._begin(Matcher(Setting(scene, scene.construction.facts)), {})
        return other

    def supposing(self, scene: Scene, assumed: Mapping[Statement, Fact]) -> "Workbench":
        """With other givens, some of them `assumed`. Its facts are in the same unknowns, and serve here too."""
        other = self._copy()
        other.lacks_a_given, other.has_two_answers = self.lacks_a_given, False
        other.scene, other.variations = scene, Variations(scene)
        other._begin(Matcher(Setting(scene, self.setting.entities, self.setting.unknowns)), assumed)
        return other

    @cached_property
    def bare(self) -> Knowledge:
        """All that is routine in the figure, without the givens."""
        knowledge = self._start.blank(Budget(4 * WORK))
        with paper_budget.free():
            self.unrestricted.close(knowledge)
        return knowledge

    def start(self) -> Knowledge:
        """The givens and all that is routine."""
        return self._start.copy(Budget(WORK))

    def goal(self) -> Aim:
        goal, unknowns = self.scene.goal, self.setting.unknowns
        if goal.terms:
            return every([Formula(each, goal.terms, self.setting) for each in goal.sought])
        aims = [Values(q, self.setting) if len(self.values_of(q)) == 2 else Quantity(q, unknowns) for q in goal.sought]
        return every(aims) if aims else Question((goal.prove,), unknowns).affirmed()

    def values_of(self, quantity: Expr, scene: Scene | None = None) -> list[float]:
        """The different values that it has in the figures."""
        values = sorted(v for figure in (scene or self.scene).figures() if (v := figure.value(quantity)) is not None)
        return values[:1] + [b for a, b in pairwise(values) if b - a > 1e-4 * max(1.0, abs(a), abs(b))]

    def _refuse_contradiction(self) -> None:
        def contradiction(knowledge: Knowledge) -> list[Fact] | None:
            return [fact] if (fact := knowledge.system.impossible()) else None

        try:
            found = self.unrestricted.pursue(self.start(), self.unrestricted.theorems, contradiction)
        except Exhausted:
            return
        if found:
            givens = [given for given in self.scene.givens if any(f.statement == given for f in proof_of(found))]
            by = f". The contradiction is by {listed(sorted(found[0].theorems))}" if found[0].theorems else ""
            conflict = conflict_in(self.scene, givens) or "no figure fits the construction, whatever is given"
            drawn = "; ".join(self.scene.construction.implied)
            drawn = drawn and f". From the drawing: {drawn}"
            raise BadProblem(f"the givens contradict each other or the figure: {conflict}{by}{drawn}")

    @cached_property
    def conflict(self) -> str:
        """The givens that seem to stand in the way of a figure, where no contradiction is derived from them."""
        return conflict_in(self.scene)

    @cached_property
    def lacks_a_given(self) -> bool:
        """Whether the goal fails, or its value varies, in figures that meet every given."""
        goal, figures = self.scene.goal, self.scene.figures()
        if goal.find is None:
            return any(figure.holds(statement) is False for figure in figures for statement in goal.prove)
        scene = self.scene
        if goal.terms and figures:
            fixed = (Comparison(term, "=", Num(Fraction(figures[0].value(term) or 0))) for term in goal.terms)
            scene = scene.changed((*scene.givens, *fixed))
        return any(self.values_of(quantity, scene)[1:] for quantity in goal.sought) and not self.has_two_answers

    @cached_property
    def has_two_answers(self) -> bool:
        """Whether the givens are shown to leave two values for what is to be found, as two sides and an angle may."""
        goal = self.scene.goal
        if goal.terms or max((len(self.values_of(quantity)) for quantity in goal.sought), default=0) != 2:
            return False
        with paper_budget.free():
            return self.unrestricted.shortest(self.start(), self.goal(), None)[0] is not None

    @cached_property
    def scale_is_free(self) -> bool:
        """Whether the givens still hold when the figure is enlarged."""
        for fact in self._start.said:
            if fact.equation and len({sum(map(self.dimension, monomial)) for monomial in fact.equation}) > 1:
                measures = (self.setting.unknowns.expr(name) for monomial in fact.equation for name in monomial)
                if any(isinstance(m, Measure) and self.dimension(self.setting.unknowns.name(m)) for m in measures):
                    return False
        return True

    def dimension(self, name: str) -> int:
        """1 for a length, 2 for an area, 0 for an angle or a ratio. A variable is taken for a length."""
        expr = self.setting.unknowns.expr(name)
        if isinstance(expr, Measure):
            return dimension_of(expr)
        return int(isinstance(expr, Var) or (expr[0] in ("sqrt", "abs") and any(leaves(expr))))


def _forbidden(problem: Problem, library: Library) -> frozenset[str]:
    names: set[str] = set()
    for text in problem.forbidden_theorems:
        citation = match_reason(text, library)
        if citation is None or not citation.theorems:
            raise BadProblem(f"forbidden_theorems: {text!r} is not a theorem of the library")
        names |= citation.named or citation.theorems
    return frozenset(names)
