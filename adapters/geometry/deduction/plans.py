"""A theorem's forms, compiled once into join plans and equation templates.

A binding is a string of points, one for each letter. Letters are compiled to their places in it, as characters with
those codes, so that `places.translate(binding)` gives their points.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, is_inequality, measures_in, points_in
from prooftrail.adapters.geometry.theorems.gdl import Form
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Op, replace
from prooftrail.adapters.maths.polynomials import Polynomial, over_lead, quotient
from prooftrail.adapters.maths.surds import Number

ENTITIES = {"Circle": 1, "Point": 2, "Collinear": 2, "Arc": 3, "Cocircular": 4, "Line": 5, "Polygon": 5, "Angle": 6}
"""What the construction fixes, with a rough idea of how many of each a figure has."""
INCIDENCES = ("Collinear", "Cocircular")
"""The entities that a theorem may also conclude, where the construction doesn't have them."""

Renaming: TypeAlias = dict[int, int] | str
"""A table for letters, or a binding for places."""


def on_points(expr: Expr, table: Renaming) -> Expr:
    return replace(
        expr, lambda leaf: Measure(leaf.kind, leaf.points.translate(table)) if isinstance(leaf, Measure) else leaf
    )


def stated(statement: Statement, table: Renaming) -> Statement:
    """The statement with points in place of its letters."""
    if isinstance(statement, Relation):
        return Relation(statement.predicate, statement.points.translate(table))
    return Comparison(on_points(statement.left, table), statement.sign, on_points(statement.right, table))


def is_self_match(statement: Statement) -> bool:
    """Whether it says that a figure is congruent or similar to itself, corner for corner."""
    return isinstance(statement, Relation) and _is_a_match(statement) and halves_agree(statement.points)


def _is_a_match(relation: Relation) -> bool:
    return relation.predicate.startswith(("CongruentBetween", "SimilarBetween"))


def halves_agree(points: str) -> bool:
    return points == 2 * points[: len(points) // 2]


def _placing(letters: str) -> dict[int, int]:
    return {ord(letter): letters.index(letter) for letter in letters}


@dataclass(frozen=True, eq=False)
class Shape:
    """A measure, or a function of measures, on places of its own. Every theorem shares one for an angle, say."""

    expr: Expr


_shape = cache(Shape)


def _slot(expr: Expr) -> tuple[Shape, str]:
    own = "".join(measure.points for measure in measures_in(expr))
    if isinstance(expr, Measure):
        return _shape(Measure(expr.kind, "".join(map(chr, range(len(own)))))), own
    return _shape(on_points(expr, _placing(own))), own


class Terms:
    """A polynomial in numbered slots."""

    def __init__(self, exact: tuple[tuple[tuple[int, ...], Number], ...]) -> None:
        self.exact = exact
        self._rough = [(slots, float(coefficient)) for slots, coefficient in exact]
        self.signatures = [over_lead(lead, *(each for _, each in exact)) for _, lead in exact]
        """The numbers of its signature, for each term that may lead."""
        self.degree = max((len(slots) for slots, _ in exact), default=0)

    def at(self, values: list[float]) -> tuple[float, float]:
        """The sum of the terms, and of their sizes."""
        total = bulk = 0.0
        for slots, term in self._rough:
            for slot in slots:
                term *= values[slot]
            total += term
            bulk += abs(term)
        return total, bulk

    def may_be_zero(self, values: list[float]) -> bool:
        total, bulk = self.at(values)
        return not abs(total) > 1e-5 * bulk + 1e-7


_terms = cache(Terms)


@dataclass(frozen=True, eq=False)
class Template:
    """An expression as polynomials in numbered slots."""

    slots: tuple[tuple[Shape, str], ...]
    """Each with its places in a binding."""
    top: Terms
    bottom: Terms
    is_of_angles: bool
    """It is a linear expression in angles."""


def template(expr: Expr, letters: str) -> Template:
    """For bindings of these letters."""
    return _template(on_points(expr, _placing(letters)))


@lru_cache(maxsize=4096)
def _template(expr: Expr) -> Template:
    slots: dict[Expr, int] = {}

    def numbered(polynomial: Polynomial) -> Terms:
        return _terms(tuple((tuple(map(int, monomial)), value) for monomial, value in polynomial.items()))

    top, bottom = map(numbered, quotient(expr, lambda slot: str(slots.setdefault(slot, len(slots)))))
    is_linear = top.degree <= 1 and not bottom.degree
    is_of_angles = is_linear and all(isinstance(slot, Measure) and slot.kind == "MeasureOfAngle" for slot in slots)
    return Template(tuple(map(_slot, slots)), top, bottom, is_of_angles)


def difference(comparison: Comparison, letters: str) -> Template:
    return template(Op("sub", (comparison.left, comparison.right)), letters)


class Pattern(NamedTuple):
    """A statement in a form's letters, and on their places."""

    statement: Statement
    placed: Statement
    gap: Template | None
    """A comparison's left side less its right."""
    is_inequality: bool

    @classmethod
    def of(cls, statement: Statement, letters: str) -> "Pattern":
        gap = difference(statement, letters) if isinstance(statement, Comparison) else None
        return cls(statement, stated(statement, _placing(letters)), gap, is_inequality(statement))


class Lookup(NamedTuple):
    """How a relation's rows are indexed. Alike stages share an index."""

    shape: str
    """For each place of a row, the first that must have the same point."""
    bound: str
    new: str
    keys: tuple[Template, ...]
    arms: tuple[int, ...]
    """The ends of an angle that only name its rays, so that one point of each ray will do."""


class Stage(NamedTuple):
    """Joins one relation to the letters bound so far."""

    predicate: str
    lookup: Lookup
    sources: str
    """The places in the binding of the row's `bound` points."""
    probes: tuple[Template, ...]
    """Quantities of the binding so far that must equal the `keys` of the row."""
    distinct: tuple[str, ...]
    equations: tuple[Template, ...]


class Join(NamedTuple):
    """A form's premises and conclusions, on the places of the binding that its stages make."""

    stages: tuple[Stage, ...]
    points: str
    """The places of the form's letters."""
    derived: tuple[Relation, ...]
    incidences: tuple[Relation, ...]
    equations: tuple[Template, ...]
    conditions: tuple[Pattern, ...]
    """Inequalities that only say how the figure lies, and are read from it."""
    hypotheses: tuple[Pattern, ...]
    """Those of a form that concludes an inequality, which must be derived."""
    conclusions: tuple[Pattern, ...]
    match: str
    """The places of the two figures, where all that it concludes is that they are congruent or similar."""


class Plan:
    """What a form needs of a figure. Most forms need something that it lacks, and their joins are never compiled."""

    def __init__(self, form: Form) -> None:
        self.form = form
        self._relations = [p for p in form.premises if isinstance(p, Relation) and p.predicate != "Distinct"]
        self.equalities = [p for p in form.premises if isinstance(p, Comparison) and p.sign == "="]
        self.derived = [relation for relation in self._relations if relation.predicate not in ENTITIES]
        """The premises that aren't entities."""
        self.incidences = [relation for relation in self._relations if relation.predicate in INCIDENCES]
        """The premises that may be drawn or derived."""
        self.needs = tuple(dict.fromkeys(relation.predicate for relation in self._relations))
        self.reads = tuple(name for name in self.needs if name not in ENTITIES or name in INCIDENCES)
        """The predicates of which more may be derived."""

    @cached_property
    def uncovers(self) -> Literal["line", "circle"] | None:
        """It is of no use unless the figure has one of these that the construction lacks."""
        return _uncovers(self.form)

    @cached_property
    def join(self) -> Join:
        form, relations, stages, letters = self.form, list(self._relations), [], ""
        while relations:
            relation = min(relations, key=lambda candidate: _cost(candidate, set(letters), self.equalities))
            relations.remove(relation)
            stages.append(_stage(relation, letters, self))
            letters = "".join(dict.fromkeys(letters + relation.points))
        places = _placing(letters)
        bounds = tuple(Pattern.of(p, letters) for p in form.premises if isinstance(p, Comparison) and p.sign != "=")
        compares = any(map(is_inequality, form.conclusions))
        first, *others = form.conclusions
        return Join(
            tuple(stages),
            form.letters.translate(places),
            tuple(Relation(name, points.translate(places)) for name, points in self.derived),
            tuple(Relation(name, points.translate(places)) for name, points in self.incidences),
            tuple(difference(equality, letters) for equality in self.equalities),
            () if compares else bounds,
            bounds if compares else (),
            tuple(Pattern.of(conclusion, letters) for conclusion in form.conclusions),
            first.points.translate(places) if isinstance(first, Relation) and _is_a_match(first) and not others else "",
        )


def _uncovers(form: Form) -> Literal["line", "circle"] | None:
    given, concluded = (
        {each.predicate if isinstance(each, Relation) else each.sign for each in statements}
        for statements in (form.premises, form.conclusions)
    )
    if concluded == {"Collinear"} or all(_renames_an_angle(each, form) for each in form.conclusions):
        return "line"
    return "circle" if "Concyclic" in given and concluded <= {"Concyclic", "Cocircular"} else None


def _renames_an_angle(said: Statement, form: Form) -> bool:
    """Whether it only names an arm by another of its points. On a drawn line, both names are one unknown."""
    match said:
        case Comparison(Measure("MeasureOfAngle", one), "=", Measure("MeasureOfAngle", other)):
            rays = (p.points for p in form.premises if isinstance(p, Relation) and p.predicate == "Collinear")
            return any(ray[0] == one[1] and one.replace(ray[1], ray[2]) == other for ray in rays)
    return False


def _keyed(relation: Relation, bound: set[str], equalities: list[Comparison]) -> list[tuple[Expr, Expr]]:
    own = set(relation.points)
    return [
        (known, new)
        for equality in equalities
        for known, new in ((equality.left, equality.right), (equality.right, equality.left))
        if points_in(known) <= bound and points_in(new) <= own and not points_in(new) <= bound
    ]


def _cost(relation: Relation, bound: set[str], equalities: list[Comparison]) -> tuple[int, int]:
    own = set(relation.points)
    if own <= bound:
        return -100, 0
    keyed = len(_keyed(relation, bound, equalities))
    return ENTITIES.get(relation.predicate, 0) - 3 * len(own & bound) - 2 * keyed, -len(own)


def _stage(relation: Relation, before: str, plan: Plan) -> Stage:
    own, after = "".join(dict.fromkeys(relation.points)), "".join(dict.fromkeys(before + relation.points))
    bound, new = "".join(letter for letter in own if letter in before), after[len(before) :]
    in_row, in_binding = _placing(relation.points), _placing(after)
    keyed = _keyed(relation, set(before), plan.equalities)
    distinct = (p.points for p in plan.form.premises if isinstance(p, Relation) and p.predicate == "Distinct")
    ends = (0, 2) if relation.predicate == "Angle" else ()

    def completed(letters: set[str]) -> bool:
        return letters <= set(after) and not letters <= set(before)

    def is_an_arm(letter: str) -> bool:
        return letter in new and set(_vertices(letter, plan.form)) == {relation.points[1]}

    return Stage(
        relation.predicate,
        Lookup(
            relation.points.translate(in_row),
            bound.translate(in_row),
            new.translate(in_row),
            tuple(template(key, relation.points) for _, key in keyed),
            tuple(end for end in ends if is_an_arm(relation.points[end])),
        ),
        bound.translate(in_binding),
        tuple(template(known, before) for known, _ in keyed),
        tuple(group.translate(in_binding) for group in distinct if completed(set(group))),
        tuple(difference(e, after) for e in plan.equalities if completed(points_in(e))),
    )


def _vertices(letter: str, form: Form) -> Iterator[str | None]:
    """For each mention of the letter: the vertex, if it is on the arm of an angle."""
    said = (*form.premises, *form.conclusions)
    for name, points in (*(each for each in said if isinstance(each, Relation)), *measures_in(*said)):
        if letter in points:
            yield points[1] if name in ("Angle", "MeasureOfAngle") else None
