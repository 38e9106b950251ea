"""Irrational numbers as SymPy's. They are slow, and can show that √2·√8 is 4."""

from fractions import Fraction
from typing import Any, TypeAlias

from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.libraries import library

Value: TypeAlias = Any
"""A `Fraction`, or a real SymPy number where the value may be irrational."""

MAX_BITS = 70_000
"""Room for the 20,000 digits that the reader lets through."""
_DIGITS = 60
_MAX_RADICAND = 10**60


def real(value: Value) -> Value:
    return library("sympy").Rational(value.numerator, value.denominator) if isinstance(value, Fraction) else value


def pi() -> Value:
    return library("sympy").pi


def is_too_large(value: Value) -> bool:
    """Never, since its digits aren't worked out."""
    return False


def function(name: str, x: Value) -> Value:
    return simplest(getattr(library("sympy"), name)(real(x)))


def power(base: Value, exponent: Value) -> Value:
    if compare(base, Fraction()) == 0 and exponent <= 0:
        raise NoValue("this power of zero has no agreed value")
    if isinstance(exponent, Fraction) and exponent.denominator == 1:
        return base ** int(exponent)
    if base < 0:
        if exponent == Fraction(1, 3):
            return -power(-base, exponent)
        raise NoValue("it takes a root of a negative number")
    if isinstance(base, Fraction) and max(base.numerator, base.denominator) > _MAX_RADICAND:
        raise NoValue("the number under a root is too large")
    return simplest(real(base) ** real(exponent))


def simplest(value: Value) -> Value:
    if not value.is_real:
        raise NoValue("its value is not a real number")
    return Fraction(int(value.p), int(value.q)) if value.is_Rational else value


def compare(left: Value, right: Value) -> int:
    """-1, 0 or 1. Agreement to many digits is not taken for equality."""
    difference = left - right
    if isinstance(difference, Fraction):
        return (difference > 0) - (difference < 0)
    sympy = library("sympy")
    try:
        close = difference.evalf(_DIGITS, strict=True)
    except sympy.PrecisionExhausted:
        close = 0
    if close != 0:
        return 1 if close > 0 else -1
    if sympy.count_ops(difference) < 40 and sympy.simplify(sympy.sqrtdenest(difference)) == 0:
        return 0
    raise NoValue("the sides are too close to tell apart, and weren't shown to be equal")


def approximately(value: Value) -> Fraction:
    return value if isinstance(value, Fraction) else Fraction(str(value.evalf(_DIGITS)))


def shown(value: Value) -> str:
    near = approximately(value)
    if max(abs(near.numerator), near.denominator) < 10**40 and isinstance(value, Fraction):
        if near.denominator == 1:
            return str(near)
        if 10**6 % near.denominator == 0 and abs(near) < 10**8:
            return f"{float(near):.6f}".rstrip("0")
        return f"{near} (about {float(near):.8g})"
    return f"about {real(value).evalf(12)}"
