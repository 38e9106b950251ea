"""What a clause about numbers is read as."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from prooftrail.adapters.maths.expressions import Expr, Op, Var, whole

ZERO = whole(0)
INDEX = Var("j")
"""Of a sum that was written without one."""


@dataclass(frozen=True)
class Fact:
    """A sign between two terms, a property of one, or `congruent` (a, b, modulus), `coprime`, `list` and the like."""

    name: str
    terms: tuple[Expr, ...]


@dataclass(frozen=True)
class Joined:
    """`and`, `or`, or `not` with one part."""

    word: str
    parts: tuple["Statement", ...]


Statement: TypeAlias = Fact | Joined


@dataclass(frozen=True)
class Claim:
    """For all values of the letters that meet the conditions, the conclusion holds. A particular claim has none."""

    letters: tuple[str, ...]
    conditions: tuple[Statement, ...]
    conclusion: Statement
    denied: bool = False
    """The text says that this claim fails somewhere, as "there is an n…" and "not every…" do."""
    where_defined: bool = False


def negated(statement: Statement) -> Statement:
    return Joined("not", (statement,))


def every(statements: Sequence[Statement]) -> Statement:
    return statements[0] if len(statements) == 1 else Joined("and", tuple(statements))


def conjuncts(statement: Statement) -> list[Statement]:
    if isinstance(statement, Joined) and statement.word == "and":
        return [inner for part in statement.parts for inner in conjuncts(part)]
    return [statement]


def facts(*statements: Statement) -> Iterator[Fact]:
    for statement in statements:
        yield from [statement] if isinstance(statement, Fact) else facts(*statement.parts)


def letters(expr: Expr) -> set[str]:
    if isinstance(expr, Op):
        if expr.name == "sum":
            index, first, last, body = expr.args
            return (letters(body) - letters(index)) | letters(first) | letters(last)
        return set().union(*map(letters, expr.args))
    return {expr.name} if isinstance(expr, Var) else set()


def unknowns(*statements: Statement) -> set[str]:
    return {name for fact in facts(*statements) for expr in fact.terms for name in letters(expr)}
