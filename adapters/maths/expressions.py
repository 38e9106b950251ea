"""The expression tree that every parser produces. Text is only ever turned into these, never run."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias


class Num(NamedTuple):
    """A number as written. `places` counts its decimals, and is None for an integer or a fraction."""

    value: Fraction
    places: int | None = None


class Var(NamedTuple):
    """An unknown such as x or α."""

    name: str


class Measure(NamedTuple):
    """A quantity of a figure: `Measure("LengthOfLine", "AB")`. Points are single letters, without commas."""

    kind: str
    points: str


class Op(NamedTuple):
    """An operation. Angles are in degrees, except from `language/numbers`, where they are in radians.

    `add` and `mul` take any number of arguments; `sub`, `div` and `pow` two; `pi` none;
    `neg`, `abs`, `sqrt`, `sin`, `cos`, `tan`, `asin`, `acos` and `atan` one.
    """

    name: str
    args: tuple["Expr", ...]


Expr: TypeAlias = Num | Var | Measure | Op
Sign: TypeAlias = Literal["=", "≈", "≠", "<", "≤", ">", "≥"]


class Comparison(NamedTuple):
    left: Expr
    sign: Sign
    right: Expr


ORDERS = {"=": {0}, "≠": {-1, 1}, "<": {-1}, "≤": {-1, 0}, ">": {1}, "≥": {0, 1}}
"""The signs of `left - right` that make each exact comparison true."""
OPPOSITE: dict[str, Sign] = {"=": "≠", "≠": "=", "<": "≥", "≤": ">", ">": "≤", "≥": "<"}
"""The sign that holds exactly when this one doesn't."""
REVERSED: dict[str, Sign] = {"=": "=", "≠": "≠", "<": ">", "≤": "≥", ">": "<", "≥": "≤"}
"""The sign that says the same from right to left."""
PI = Op("pi", ())


def whole(value: int) -> Num:
    return Num(Fraction(value))


def in_degrees(radians: Expr) -> Expr:
    return Op("div", (Op("mul", (radians, whole(180))), PI))


def has_pi(expr: Expr) -> bool:
    return PI in parts(expr)


def parts(expr: Expr) -> Iterator[Expr]:
    yield expr
    if isinstance(expr, Op):
        for arg in expr.args:
            yield from parts(arg)


def leaves(expr: Expr) -> Iterator[Num | Var | Measure]:
    if isinstance(expr, Op):
        for arg in expr.args:
            yield from leaves(arg)
    else:
        yield expr


def replace(expr: Expr, change: Callable[[Num | Var | Measure], Expr]) -> Expr:
    """The same expression with `change` applied to each leaf."""
    if isinstance(expr, Op):
        return Op(expr.name, tuple(replace(arg, change) for arg in expr.args))
    return change(expr)
