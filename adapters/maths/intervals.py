"""Irrational numbers as intervals that are sure to hold them. They are quick, and never show two to be equal."""

from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

import gmpy2

from prooftrail.adapters.maths.errors import NoValue, TooLarge
from prooftrail.adapters.maths.integers import bits, show
from prooftrail.adapters.maths.libraries import library

Value: TypeAlias = Any
"""A `Fraction`, or an interval of mpmath's."""

MAX_BITS = 60_000


@cache
def _context() -> Any:
    context = library("mpmath.ctx_iv").MPIntervalContext()
    context.prec = 120
    return context


def real(value: Value) -> Value:
    return _context().mpf(value.numerator) / value.denominator if isinstance(value, Fraction) else value


def pi() -> Value:
    return _context().mpf(_context().pi)


def simplest(value: Value) -> Value:
    return value


def is_too_large(value: Value) -> bool:
    return not abs(value).b < 1e300


def compare(left: Value, right: Value) -> int:
    if isinstance(left, Fraction) and isinstance(right, Fraction):
        return (left > right) - (left < right)
    difference = real(left) - real(right)
    if difference.a > 0 or difference.b < 0:
        return 1 if difference.a > 0 else -1
    raise NoValue("the two values are too close to tell apart")


def function(name: str, x: Value) -> Value:
    if name not in ("sin", "cos", "tan", "exp", "ln"):
        raise NoValue("a value is not defined")
    if isinstance(x, Fraction) and x == (1 if name == "ln" else 0):
        return Fraction(name in ("cos", "exp"))
    if name != "ln" and not abs(real(x)).b < 600:
        raise TooLarge
    return getattr(_context(), name)(real(x))


def power(base: Value, exponent: Value) -> Value:
    if isinstance(base, Fraction) and isinstance(exponent, Fraction) and base >= 0:
        if (bits(base) - 1) * abs(exponent.numerator) > MAX_BITS or exponent.denominator > 1000:
            raise TooLarge
        (top, even), (bottom, too) = (gmpy2.iroot(n, exponent.denominator) for n in base.as_integer_ratio())
        if even and too:
            return Fraction(int(top), int(bottom)) ** exponent.numerator
    if isinstance(exponent, Fraction) and exponent.denominator == 1 and 0 < exponent < 100:
        return base**exponent.numerator
    if compare(base, Fraction()) <= 0:
        raise NoValue("a power is not defined")
    return function("exp", _context().ln(real(base)) * real(exponent))


def written(value: Value) -> str:
    if isinstance(value, Fraction):
        return show(value.numerator) + (f"/{show(value.denominator)}" if value.denominator > 1 else "")
    return "0 or very near it" if 0 in value else f"about {float(value.mid):.10g}"
