"""Whether each line of a derivation is what it says it is."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from math import inf

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.cdl import parse_statement, to_cdl
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.fit import check_fit
from prooftrail.adapters.geometry.problem.lettering import packed
from prooftrail.adapters.geometry.problem.predicates import RELATIONS
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, is_inequality, negated
from prooftrail.adapters.geometry.recheck.entailment import Algebra, comparisons, on_points
from prooftrail.adapters.geometry.recheck.outlines import outlines_cancel
from prooftrail.adapters.geometry.theorems.gdl import Form
from prooftrail.adapters.geometry.theorems.library import DISSECTION, Library
from prooftrail.adapters.maths.expressions import Comparison, Measure, Num
from prooftrail.domain.solution.findings import Inference

_ENTITIES = ("Point", "Line", "Angle", "Polygon", "Arc", "Circle", "Collinear", "Cocircular", "Distinct")
SCOPED = ("assumption", "contradiction", "discharge", "cases")
"""Lines of these kinds are for `suppositions` to check."""


class InferenceChecker:
    def __init__(self, scene: Scene, library: Library) -> None:
        self.scene, self.algebra = scene, Algebra(scene)
        self._drawn = set(map(to_cdl, scene.additions.givens))
        self._givens = set(map(to_cdl, scene.givens)) - self._drawn
        self.supposed: Callable[[], Sequence[Figure]] = list
        """The figures of a paper's suppositions."""
        self._forms = {(theorem.name, form.name): form for theorem in library.theorems for form in theorem.forms}

    def read(self, text: str) -> Statement:
        """Raises `BadProblem` unless it is CDL about this figure."""
        statement = parse_statement(text)
        check_fit(statement, self.scene.construction, given=False)
        return statement

    def faults(self, derivation: Sequence[Inference], shown: Mapping[int, Collection[str]]) -> Iterator[str]:
        """`shown` has what may be quoted from each step. Lines count from 0, as their premises do."""
        for at, line in enumerate(derivation):
            try:
                if all(0 <= premise < at for premise in line.premises):
                    cause = self._fault(line, [self.read(derivation[p].statement) for p in line.premises], shown)
                else:
                    cause = "a premise is not an earlier line"
            except BadProblem as error:
                cause = f"it or a premise can't be read: {error}"
            if cause:
                yield f"line {at}, {line.statement}: {cause}"

    def _fault(self, line: Inference, premises: list[Statement], shown: Mapping[int, Collection[str]]) -> str | None:
        statement = self.read(line.statement)
        if line.by == "given":
            drawn = isinstance(statement, Relation) and self._is_entity(statement)
            return None if drawn or line.statement in self._givens else "it is not a given"
        if line.by == "construction":
            return None if line.statement in self._drawn else "nothing was constructed so"
        if line.by in SCOPED:
            return None
        if line.by == "step":
            return None if line.statement in shown.get(line.step or 0, ()) else f"step {line.step} has not shown it"
        if line.by == "algebra":
            follows = self.algebra.follows(premises, statement)
            return None if follows else "algebra doesn't give it from its premises"
        if (line.theorem, line.form) == DISSECTION:
            return None if outlines_cancel(statement, self.scene) else "the outlines of its polygons don't add up"
        form, points = self._form(line), packed(line.points or "")
        if form is None:
            return f"the library has no form {line.form} of {line.theorem}"
        table = str.maketrans(dict(zip(form.letters, points, strict=False)))
        if form.letters.translate(table) != points or len(points) != len(form.letters):
            return f"the points {points} don't fit {form.name}"
        needs, conclusions = ([on_points(each, table) for each in part] for part in (form.premises, form.conclusions))
        if line.statement not in map(to_cdl, conclusions):
            # A contrapositive denies one premise, and needs a conclusion to fail.
            denied = next((need for need in needs if to_cdl(negated(need)) == line.statement), None)
            if denied is None or not any(self._fails(conclusion, premises) for conclusion in conclusions):
                return f"{form.name} on {points} doesn't conclude it"
            needs.remove(denied)
        compares = any(map(is_inequality, conclusions))
        unmet = next((need for need in needs if not self._is_met(need, premises, compares=compares)), None)
        return f"{form.name} needs {to_cdl(unmet)}" if unmet else None

    def _fails(self, conclusion: Statement, premises: Sequence[Statement]) -> bool:
        try:
            # A theorem says nothing where its letters coincide, as in the length AA.
            return self.algebra.follows(premises, negated(self.read(to_cdl(conclusion))))
        except BadProblem:
            return False

    def _form(self, line: Inference) -> Form | None:
        if line.theorem == "definition" and line.form in RELATIONS:
            letters = RELATIONS[line.form].letters
            implied = tuple(map(parse_statement, RELATIONS[line.form].implies))
            return Form(line.form, letters, (Relation(line.form, letters),), implied)
        return self._forms.get((line.theorem or "", line.form or ""))

    def _is_met(self, need: Statement, premises: Sequence[Statement], *, compares: bool) -> bool:
        """A form that `compares` concludes an inequality, so none of its own may be read from the figure."""
        if isinstance(need, Relation):
            return self._is_entity(need) or is_among(need, premises)
        if need.sign == "=" or compares:
            return self.algebra.follows(comparisons(premises), need)
        if self.scene.figure:
            return self.scene.figure.holds(need) is True or any(figure.holds(need) for figure in self.supposed())
        if self._is_plain(need):
            return True
        gap = self.algebra.gap(comparisons([*premises, *self.scene.givens]), need)
        return gap is not None and has_sign(gap, need.sign)

    def _is_plain(self, condition: Comparison) -> bool:
        """Whether the construction alone settles a condition, for a problem that has no figure."""
        part, sign, whole = condition
        if sign not in "<≤" or not isinstance(part, Measure):
            return False
        if isinstance(whole, Num):
            return (self.algebra.limit(part) or inf) <= whole.value
        if not isinstance(whole, Measure) or not part.kind == whole.kind == "MeasureOfAngle":
            return False
        # A convex angle beside a convex or straight one makes less than a full turn, so the whole is their sum.
        pair = (part, Measure(part.kind, part.points[:0:-1] + whole.points[2]))
        convex = sum(self.algebra.limit(angle) == 180 for angle in pair)
        straight = sum(angle.points in self.scene.construction.facts["Collinear"] for angle in pair)
        return part.points[:2] == whole.points[:2] and convex > 0 and convex + straight == 2

    def _is_entity(self, relation: Relation) -> bool:
        """A student may join any two points, which adds lines, angles and polygons."""
        construction, (name, points) = self.scene.construction, relation
        if name not in _ENTITIES:
            return False
        if points in construction.facts.get(name, ()):
            return True
        distinct = len(set(points)) == len(points)
        if name == "Distinct" or not distinct or not set(points) <= set(construction.points):
            return name == "Distinct" and distinct
        if name == "Angle":
            return construction.ray(points[1], points[0]) != construction.ray(points[1], points[2])
        return name == "Line" or (name == "Polygon" and self.scene.polygon(points) == points)


def has_sign(gap: float, sign: str) -> bool:
    return sign in ("=≈≤≥" if gap == 0 else "<≤≠" if gap < 0 else ">≥≠")


def is_among(relation: Relation, statements: Sequence[Statement]) -> bool:
    """In any order of its points that means the same."""
    predicate = RELATIONS[relation.predicate]
    table = str.maketrans(dict(zip(predicate.letters, relation.points, strict=False)))
    orders = (relation.points, *(order.translate(table) for order in predicate.same))
    return any(Relation(relation.predicate, points) in statements for points in orders)
