"""A line's value or truth at a point, to 50 digits and without SymPy."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from random import Random
from typing import Any, TypeAlias

from mpmath.ctx_mp import MPContext

from prooftrail.adapters.maths.errors import NoValue, TooLarge
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op, Var
from prooftrail.adapters.maths.lines.terms import derivative, letters

Real: TypeAlias = Any
Point: TypeAlias = Mapping[str, Real]

MP = MPContext()
MP.dps = 50
_CANCELLED = MP.mpf(10) ** -36
_LARGEST_EXPONENT = 10_000


def value(expr: Expr, point: Point) -> Real | None:
    """None where it has no real value."""
    try:
        return _value(expr, point)
    except TooLarge:
        raise
    except (NoValue, ZeroDivisionError):
        return None


def order(left: Real, right: Real) -> int:
    return int(MP.sign(_sum([left, -right])))


def holds(line: Expr, point: Point) -> bool:
    assert isinstance(line, Op), "only a statement holds"
    if line.name in ("and", "or"):
        return (all if line.name == "and" else any)(holds(arg, point) for arg in line.args)
    left, right = (value(side, point) for side in line.args)
    return left is not None and right is not None and order(left, right) in ORDERS[line.name]


def exactly(number: Real) -> Num:
    return Num(Fraction(MP.nstr(number, 50)))


def shown(number: Real) -> str:
    if abs(number) < 10**12:
        near = exactly(number).value.limit_denominator(200)
        if not order(number, MP.mpf(near.numerator) / near.denominator):
            return str(near)
    return str(MP.nstr(number, 6))


def samples(names: Iterable[str], *, negative: bool = False) -> Iterator[Point]:
    """Always the same points. The first is easy to try by hand, and the rest are too irregular to fit by luck."""
    names, random = sorted(names), Random(0)
    yield {name: MP.mpf(n + 2) * (-1 if negative else 1) for n, name in enumerate(names)}
    for size in (3, 1, 9, 5, 40, 2, 1, 12, 4, 150, 7) if names else ():
        signs = (-1, 1) if negative else (1,)
        yield {name: MP.mpf(random.randint(50, 997 * size)) / 997 * random.choice(signs) for name in names}


def _sum(terms: list[Real]) -> Real:
    total = MP.fsum(terms)
    return total if abs(total) > _CANCELLED * max(map(abs, terms)) else MP.zero


def _value(expr: Expr, point: Point) -> Real:
    if isinstance(expr, Num):
        return MP.mpf(expr.value.numerator) / expr.value.denominator
    if isinstance(expr, Var) and expr.name in point:
        return point[expr.name]
    if not isinstance(expr, Op) or expr.name in ("integral", "pm"):
        raise NoValue
    if expr.name == "diff":
        return _value(derivative(*expr.args), point)
    if expr.name in ("between", "definite"):
        return _over_limits(expr, point)
    args = [_value(arg, point) for arg in expr.args]
    match expr.name:
        case "add":
            return _sum(args)
        case "sub":
            return _sum([args[0], -args[1]])
        case "neg":
            return -args[0]
        case "mul":
            return MP.fprod(args)
        case "div":
            return args[0] / args[1]
        case "abs":
            return abs(args[0])
        case "pow":
            return _power(*args)
        case "pi" | "e":
            return +getattr(MP, expr.name)
    if expr.name in ("sin", "cos", "tan") and abs(args[0]) > 10**12:
        raise NoValue
    found = getattr(MP, expr.name)(args[0])
    if not isinstance(found, MP.mpf) or not MP.isfinite(found):
        raise NoValue
    return found if abs(found) > _CANCELLED or expr.name == "sqrt" else MP.zero


def _power(base: Real, exponent: Real) -> Real:
    if abs(exponent) > _LARGEST_EXPONENT or (base and abs(MP.mag(base)) > 10 * _LARGEST_EXPONENT):
        raise NoValue
    if base >= 0 or MP.isint(exponent):
        return base**exponent
    for root in (1, 3, 5, 7):
        if not order(top := MP.nint(exponent * root), exponent * root):
            return (-base) ** exponent * (-1) ** int(top)
    raise NoValue


def _over_limits(expr: Op, point: Point) -> Real:
    body, letter, *limits = expr.args
    [name], (low, high) = letters(letter), (_value(limit, point) for limit in limits)
    if expr.name == "between":
        return _sum([_value(body, {**point, name: high}), -_value(body, {**point, name: low})])
    area, error = MP.quad(lambda x: _value(body, {**point, name: x}), [low, high], error=True, maxdegree=6)
    if error > _CANCELLED:
        raise NoValue
    return area if abs(area) > _CANCELLED else MP.zero
