"""What a relation gives by its own meaning."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from prooftrail.adapters.geometry.deduction.algebra.facts import Application
from prooftrail.adapters.geometry.deduction.plans import Pattern, stated
from prooftrail.adapters.geometry.deduction.setting import Setting
from prooftrail.adapters.geometry.deduction.slots import Equation
from prooftrail.adapters.geometry.problem.cdl import parse_statement
from prooftrail.adapters.geometry.problem.predicates import RELATIONS
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement
from prooftrail.adapters.maths.expressions import Comparison

DEFINITION = "definition"
"""Stands for the theorem where a relation's own meaning is used. The form is then the predicate."""


class Meaning(NamedTuple):
    orders: list[str]
    """Every order of its points that says the same, and `same` those relations."""
    same: list[Relation]
    application: Application
    implied: list[tuple[Statement, Relation | Equation]]
    """In the definition's letters, and on the points."""


def meaning(relation: Relation, setting: Setting) -> Meaning:
    name, points = relation
    orders = RELATIONS[name].orders(points)
    use = Application(DEFINITION, name, RELATIONS[name].letters, points, True)
    found = Meaning(orders, [Relation(name, order) for order in orders], use, [])
    for pattern in _patterns(name):
        if pattern.gap is None:
            if isinstance(implied := stated(pattern.placed, points), Relation) and _makes_sense(implied):
                found.implied.append((pattern.statement, implied))
        elif (equation := setting.equation(pattern.gap, points)) and equation.polynomial:
            found.implied.append((pattern.statement, equation))
    return found


def unfolded(relation: Relation) -> Iterator[Statement]:
    """The relation, and all that its definition gives."""
    yield relation
    for pattern in _patterns(relation.predicate):
        implied = stated(pattern.placed, relation.points)
        if isinstance(implied, Comparison):
            yield implied
        elif _makes_sense(implied):
            yield from unfolded(implied)


@cache
def _patterns(name: str) -> list[Pattern]:
    return [Pattern.of(parse_statement(text), RELATIONS[name].letters) for text in RELATIONS[name].implies]


def _makes_sense(relation: Relation) -> bool:
    needs = RELATIONS[relation.predicate].needs_of(relation.points)
    return all(need.points[0] != need.points[1] for need in needs if need.predicate == "Line")
