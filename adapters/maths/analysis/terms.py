"""The operations that analysis adds to the expression tree. A formula is an `Op` too. Angles are in radians.

These bind the letter that is their second argument, in their first:
`limit(body, x, target, side)`, where a side of 0 is both; `derivative(body, x, order, at)`; and `integral`, `sum` and
`product(body, x, from, to)`. `forall(formula, x, y, …)` binds all of its letters.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import factorial, prod
from typing import TypeAlias, TypeGuard

from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op, Var, parts, whole

Point: TypeAlias = Mapping[str, Expr]
"""A value for each letter."""

ZERO, ONE, INFINITY = whole(0), whole(1), Op("infinity", ())
BINDERS = ("limit", "derivative", "integral", "sum", "product")
SEQUENCE_LETTERS = ("n", "k", "m")
CONNECTIVES = ("and", "or", "±=", "not", "implies", "iff")
"""`±=` is an `or` of the two meanings of ±."""
PREDICATES = (*ORDERS, "integer", "real", "rational", "divides", "converges", "settles")
"""A value `settles` if it converges or tends to ∞ or -∞."""


class NotReal(NoValue):
    """The logarithm or the square root of a negative number."""


class Diverges(NoValue):
    """A limit, a derivative, an integral or a series that doesn't exist, even as ∞ or -∞."""


def op(name: str, *args: Expr) -> Op:
    return Op(name, args)


def is_op(expr: object, *names: str) -> TypeGuard[Op]:
    return isinstance(expr, Op) and expr.name in names


def has(expr: Expr, *names: str) -> bool:
    return any(is_op(part, *names) for part in parts(expr))


def is_formula(expr: object) -> bool:
    """Whether it is true or false, and every value in it is one that can be worked out."""
    if is_op(expr, *CONNECTIVES, "forall"):
        return all(map(is_formula, expr.args[:1] if expr.name == "forall" else expr.args))
    return is_op(expr, *PREDICATES) and all(map(_is_value, expr.args))


def _is_value(expr: object) -> bool:
    if isinstance(expr, Op):
        return expr.name not in ("±", "tail", "antiderivative") and all(map(_is_value, expr.args))
    return isinstance(expr, Num | Var)


def free(expr: Expr) -> set[str]:
    if not isinstance(expr, Op):
        return {expr.name} if isinstance(expr, Var) else set()
    inner = list(map(free, expr.args))
    if expr.name == "forall":
        return inner[0].difference(*inner[1:])
    if expr.name in BINDERS:
        return (inner[0] - inner[1]).union(*inner[2:])
    return set().union(*inner)


def bound(expr: Expr) -> set[str]:
    found = [
        part.args[1:] if part.name == "forall" else part.args[1:2]
        for part in parts(expr)
        if is_op(part, "forall", *BINDERS)
    ]
    return {letter.name for letters in found for letter in letters if isinstance(letter, Var)}


def bind(expr: Expr, values: Point) -> Expr:
    """With values, which have no letters themselves, for some of its free letters."""
    if not isinstance(expr, Op):
        return values.get(expr.name, expr) if isinstance(expr, Var) else expr
    own = expr.args[1:] if expr.name == "forall" else expr.args[1:2] if expr.name in BINDERS else ()
    inner = {name: value for name, value in values.items() if Var(name) not in own}
    return op(expr.name, *(bind(arg, inner if n <= len(own) else values) for n, arg in enumerate(expr.args)))


def conjuncts(formula: Expr) -> list[Expr]:
    return [each for arg in formula.args for each in conjuncts(arg)] if is_op(formula, "and") else [formula]


def degree(expr: Expr) -> int | None:
    """Of a polynomial as it is written, before any terms cancel."""
    if not isinstance(expr, Op) or not free(expr):
        return int(isinstance(expr, Var))
    degrees = [found for found in map(degree, expr.args) if found is not None]
    if len(degrees) < len(expr.args):
        return None
    if expr.name == "pow" and (power := rational(expr.args[1])) in range(1, 61):
        return degrees[0] * int(power or 1)
    if expr.name in ("add", "sub", "neg") or (expr.name == "div" and not degrees[1]):
        return max(degrees)
    return sum(degrees) if expr.name == "mul" else None


def rational(expr: Expr, values: Mapping[str, Fraction] = {}) -> Fraction | None:
    """Its value, if small steps of arithmetic give it."""
    if not isinstance(expr, Op):
        return expr.value if isinstance(expr, Num) else values.get(expr.name) if isinstance(expr, Var) else None
    args = [value for arg in expr.args if (value := rational(arg, values)) is not None]
    if len(args) < len(expr.args) or any(abs(x.numerator) + x.denominator > 10**60 for x in args):
        return None
    match expr.name, args:
        case "add", _:
            return sum(args, Fraction())
        case "mul", _:
            return Fraction(prod(args))
        case "neg", [x]:
            return -x
        case "sub", [x, y]:
            return x - y
        case "div", [x, y] if y:
            return x / y
        case "pow", [x, y] if (x or y > 0) and y.denominator == 1 and abs(y) <= 60:
            return x ** int(y)
        case "factorial", [x] if x.denominator == 1 and 0 <= x < 60:
            return Fraction(factorial(int(x)))
    return None
