"""What can be said of a figure, in FormalGeo's oriented vocabulary."""

from collections.abc import Iterator, Sequence
from math import floor, log10
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.maths.expressions import (
    OPPOSITE,
    Comparison,
    Expr,
    Measure,
    Num,
    Op,
    Var,
    whole,
)


class Relation(NamedTuple):
    """A predicate on points, without commas: `Relation("IsMidpointOfLine", "MAB")`."""

    predicate: str
    points: str

    @property
    def denied(self) -> "Relation | None":
        """The relation that this one negates, if it is a negation."""
        name, points = self
        return Relation(name[len(NOT) :], points) if name.startswith(NOT) else None


Statement: TypeAlias = Comparison | Relation
ABSURD = Comparison(whole(0), "=", whole(1))
"""Stands for a contradiction."""
NOT = "Not"
"""Begins the predicate of a negated relation, which CDL spells `Not(Rectangle(ABCD))`."""


def negated(statement: Statement) -> Statement:
    """What holds exactly when the statement doesn't. Of `≈` it gives `≠`, which says less.

    A claim with several readings, such as "△ABC is isosceles", is denied by the negations of them all.
    """
    if isinstance(statement, Comparison):
        return Comparison(statement.left, OPPOSITE.get(statement.sign, "≠"), statement.right)
    return statement.denied or Relation(NOT + statement.predicate, statement.points)


def is_denial(statement: Statement) -> bool:
    return statement.sign == "≠" if isinstance(statement, Comparison) else statement.predicate.startswith(NOT)


def is_inequality(statement: Statement | None) -> bool:
    """Also of `≠` and a negated relation."""
    if isinstance(statement, Comparison):
        return statement.sign not in "=≈"
    return statement is not None and is_denial(statement)


def leaves_in(*items: Statement | Expr) -> Iterator[Num | Var | Measure]:
    """The numbers, letters and measures of these statements and expressions. A relation has none."""
    return iter(_leaves(items, []))


def _leaves(items: Sequence[Statement | Expr], found: list[Num | Var | Measure]) -> list[Num | Var | Measure]:
    for item in items:
        if isinstance(item, Op):
            _leaves(item.args, found)
        elif isinstance(item, Comparison):
            _leaves(item[::2], found)
        elif not isinstance(item, Relation):
            found.append(item)
    return found


def measures_in(*items: Statement | Expr) -> list[Measure]:
    return [leaf for leaf in _leaves(items, []) if isinstance(leaf, Measure)]


def variables_in(*items: Statement | Expr) -> list[str]:
    return [leaf.name for leaf in _leaves(items, []) if isinstance(leaf, Var)]


def points_in(*items: Statement | Expr) -> set[str]:
    related = [item.points for item in items if isinstance(item, Relation)]
    return set().union(*related, *(measure.points for measure in measures_in(*items)))


def one_of(quantity: Expr, values: Sequence[Expr]) -> Comparison:
    """The equation that holds just when the quantity has one of these values."""
    if len(values) == 1:
        return Comparison(quantity, "=", values[0])
    return Comparison(Op("mul", tuple(Op("sub", (quantity, value)) for value in values)), "=", whole(0))


def alternatives_in(statement: Statement) -> tuple[Expr | None, list[Expr]]:
    """The quantity and the values of a `one_of`."""
    if not isinstance(statement, Comparison) or statement.sign != "=":
        return None, []
    left, _, right = statement
    factors = left.args if isinstance(left, Op) and left.name == "mul" and right == whole(0) else ()
    pairs = [factor.args for factor in factors if isinstance(factor, Op) and factor.name == "sub"]
    if len(pairs) == len(factors) and len({pair[0] for pair in pairs}) == 1:
        return pairs[0][0], [pair[1] for pair in pairs]
    return left, [right]


class Form(NamedTuple):
    """How an answer is to be given."""

    places: int | None = None
    figures: int = 0
    is_exact: bool = False
    is_ratio: bool = False

    def places_for(self, value: float) -> int | None:
        """The decimal places that this value is to be rounded to. Tens are −1."""
        return self.figures - 1 - floor(log10(abs(value))) if self.figures and value else self.places


class Goal(NamedTuple):
    """Expressions to find, or statements to prove."""

    find: Expr | None = None
    prove: tuple[Statement, ...] = ()
    also: tuple[Expr, ...] = ()
    """What is to be found after `find`."""
    forms: tuple[Form, ...] = ()
    terms: tuple[Expr, ...] = ()
    """The letters or measures that an answer is to be in terms of."""
    regions: tuple[tuple[str, Expr], ...] = ()
    """What the problem means by words such as "shaded area"."""
    question: str = ""
    """What is to be determined. `prove` is then that, or its negation."""
    is_so: bool = True

    @property
    def sought(self) -> tuple[Expr, ...]:
        return () if self.find is None else (self.find, *self.also)

    @property
    def asked(self) -> list[tuple[Expr, Form]]:
        return list(zip(self.sought, self.forms or [Form()] * len(self.sought), strict=True))
