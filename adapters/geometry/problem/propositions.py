"""What can be said of a figure, in FormalGeo's oriented vocabulary."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.maths.expressions import OPPOSITE, Comparison, Expr, Measure, Num, Var, leaves


class Relation(NamedTuple):
    """A predicate on points, without commas: `Relation("IsMidpointOfLine", "MAB")`."""

    predicate: str
    points: str

    @property
    def denied(self) -> "Relation | None":
        """The relation that this one negates, if it is a negation."""
        return Relation(self.predicate.removeprefix(NOT), self.points) if self.predicate.startswith(NOT) else None


Statement: TypeAlias = Comparison | Relation
NOT = "Not"
"""Begins the predicate of a negated relation, which CDL spells `Not(Rectangle(ABCD))`."""


def negated(statement: Statement) -> Statement:
    """What holds exactly when the statement doesn't. Of `≈` it gives `≠`, which says less.

    A claim with several readings, such as "△ABC is isosceles", is denied by the negations of them all.
    """
    if isinstance(statement, Comparison):
        return statement._replace(sign=OPPOSITE.get(statement.sign, "≠"))
    return statement.denied or Relation(NOT + statement.predicate, statement.points)


def is_inequality(statement: Statement | None) -> bool:
    """Also of `≠` and a negated relation."""
    if isinstance(statement, Comparison):
        return statement.sign not in "=≈"
    return statement is not None and statement.denied is not None


def leaves_in(*items: Statement | Expr) -> Iterator[Num | Var | Measure]:
    """The numbers, letters and measures of these statements and expressions. A relation has none."""
    for item in items:
        if isinstance(item, Comparison):
            yield from leaves_in(item.left, item.right)
        elif not isinstance(item, Relation):
            yield from leaves(item)


def measures_in(*items: Statement | Expr) -> list[Measure]:
    return [leaf for leaf in leaves_in(*items) if isinstance(leaf, Measure)]


def variables_in(*items: Statement | Expr) -> list[str]:
    return [leaf.name for leaf in leaves_in(*items) if isinstance(leaf, Var)]


def points_in(*items: Statement | Expr) -> set[str]:
    related = [item.points for item in items if isinstance(item, Relation)]
    return set().union(*related, *(measure.points for measure in measures_in(*items)))


class Goal(NamedTuple):
    """An expression to find, or statements to prove."""

    find: Expr | None = None
    prove: tuple[Statement, ...] = ()
