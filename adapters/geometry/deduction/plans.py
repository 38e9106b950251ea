"""A theorem's forms, compiled once into join plans and equation templates."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, is_inequality, points_in
from prooftrail.adapters.geometry.theorems.gdl import Form
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Op, replace
from prooftrail.adapters.maths.polynomials import Polynomial, quotient
from prooftrail.adapters.maths.surds import Number

ENTITIES = {"Circle": 1, "Point": 2, "Collinear": 2, "Arc": 3, "Cocircular": 4, "Line": 5, "Polygon": 5, "Angle": 6}
"""What the construction fixes, with a rough idea of how many of each a figure has."""
INCIDENCES = ("Collinear", "Cocircular")
"""The entities that a theorem may also conclude, where the construction doesn't have them."""


def on_points(expr: Expr, table: dict[int, int]) -> Expr:
    return replace(
        expr, lambda leaf: Measure(leaf.kind, leaf.points.translate(table)) if isinstance(leaf, Measure) else leaf
    )


def stated(statement: Statement, table: dict[int, int]) -> Statement:
    """The statement with points in place of its letters."""
    if isinstance(statement, Relation):
        return Relation(statement.predicate, statement.points.translate(table))
    return Comparison(on_points(statement.left, table), statement.sign, on_points(statement.right, table))


Terms: TypeAlias = tuple[tuple[tuple[int, ...], Number], ...]


@dataclass(frozen=True, eq=False)
class Template:
    """An expression as polynomials in numbered slots."""

    slots: tuple[Expr, ...]
    top: Terms
    bottom: Terms


@lru_cache(maxsize=4096)
def template(expr: Expr) -> Template:
    slots: dict[Expr, int] = {}

    def numbered(polynomial: Polynomial) -> Terms:
        return tuple((tuple(map(int, monomial)), value) for monomial, value in polynomial.items())

    top, bottom = quotient(expr, lambda slot: str(slots.setdefault(slot, len(slots))))
    return Template(tuple(slots), numbered(top), numbered(bottom))


def difference(comparison: Comparison) -> Template:
    return template(Op("sub", (comparison.left, comparison.right)))


class Stage(NamedTuple):
    """Joins one relation to the letters bound so far."""

    predicate: str
    shape: str
    """The relation's letters, renamed a, b, c... so that alike stages share an index."""
    bound: tuple[int, ...]
    """The places of the relation that are already bound, and `sources` where their points are in the binding."""
    sources: tuple[int, ...]
    new: tuple[int, ...]
    letters: str
    """The letters bound after this stage."""
    probes: tuple[Template, ...]
    """Quantities of the binding so far that must equal the `keys` of the relation's own points."""
    keys: tuple[Template, ...]
    distinct: tuple[str, ...]
    equations: tuple[Template, ...]


@dataclass(frozen=True, eq=False)
class Plan:
    form: Form
    stages: tuple[Stage, ...]
    derived: tuple[Relation, ...]
    """The premises that aren't entities."""
    equations: tuple[Template, ...]
    conditions: tuple[Comparison, ...]
    """Inequalities that only say how the figure lies, and are read from it."""
    hypotheses: tuple[Comparison, ...]
    """Those of a form that concludes an inequality, which must be derived."""
    conclusions: tuple[tuple[Statement, Template | None], ...]
    incidences: tuple[Relation, ...]
    """The premises that may be drawn or derived."""
    uncovers: Literal["line", "circle"] | None
    """It is of no use unless the figure has one of these that the construction lacks."""


def plan(form: Form) -> Plan:
    relations = [p for p in form.premises if isinstance(p, Relation) and p.predicate != "Distinct"]
    distinct = [p.points for p in form.premises if isinstance(p, Relation) and p.predicate == "Distinct"]
    equalities = [p for p in form.premises if isinstance(p, Comparison) and p.sign == "="]
    derived = tuple(relation for relation in relations if relation.predicate not in ENTITIES)
    inequalities = tuple(p for p in form.premises if isinstance(p, Comparison) and p.sign != "=")
    compares = any(map(is_inequality, form.conclusions))
    stages, letters = [], ""
    while relations:
        relation = min(relations, key=lambda candidate: _cost(candidate, set(letters), equalities))
        relations.remove(relation)
        stages.append(_stage(relation, letters, equalities, distinct))
        letters = stages[-1].letters
    return Plan(
        form,
        tuple(stages),
        derived,
        tuple(map(difference, equalities)),
        () if compares else inequalities,
        inequalities if compares else (),
        tuple((c, difference(c) if isinstance(c, Comparison) else None) for c in form.conclusions),
        tuple(p for p in form.premises if isinstance(p, Relation) and p.predicate in INCIDENCES),
        _uncovers(form),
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


def _stage(relation: Relation, before: str, equalities: list[Comparison], distinct: list[str]) -> Stage:
    own = "".join(dict.fromkeys(relation.points))
    renaming = str.maketrans(own, "abcdefghijklmnopqrstuvwxyz"[: len(own)])
    after = before + "".join(letter for letter in own if letter not in before)
    keyed = _keyed(relation, set(before), equalities)

    def completed(letters: set[str]) -> bool:
        return letters <= set(after) and not letters <= set(before)

    return Stage(
        relation.predicate,
        relation.points.translate(renaming),
        tuple(relation.points.index(letter) for letter in own if letter in before),
        tuple(before.index(letter) for letter in own if letter in before),
        tuple(relation.points.index(letter) for letter in own if letter not in before),
        after,
        tuple(template(known) for known, _ in keyed),
        tuple(template(on_points(new, renaming)) for _, new in keyed),
        tuple(group for group in distinct if completed(set(group))),
        tuple(difference(e) for e in equalities if completed(points_in(e))),
    )
