"""The exact value of an expression without unknowns, and how two such values compare."""

import math
from fractions import Fraction
from typing import Any, TypeAlias

from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Num, Op
from prooftrail.adapters.maths.libraries import library

Value: TypeAlias = Any
"""A `Fraction`, or a real SymPy number where the value may be irrational."""

_DIGITS = 60
_MAX_RADICAND = 10**60


def value_of(expr: Expr) -> Value:
    if isinstance(expr, Num):
        return expr.value
    if not isinstance(expr, Op):
        raise NoValue("it has an unknown")
    args = [value_of(arg) for arg in expr.args]
    match expr.name:
        case "add":
            return sum(args)
        case "sub":
            return args[0] - args[1]
        case "mul":
            return math.prod(args)
        case "neg":
            return -args[0]
        case "abs":
            return abs(args[0])
        case "div":
            if compare(args[1], Fraction()) == 0:
                raise NoValue("it divides by zero")
            return args[0] / args[1]
        case "pow":
            return _power(*args)
        case "sqrt":
            return _power(args[0], Fraction(1, 2))
    return _trigonometry(expr.name, args)


def _power(base: Value, exponent: Value) -> Value:
    if compare(base, Fraction()) == 0 and exponent <= 0:
        raise NoValue("this power of zero has no agreed value")
    if isinstance(exponent, Fraction) and exponent.denominator == 1:
        return base ** int(exponent)
    if base < 0:
        if exponent == Fraction(1, 3):
            return -_power(-base, exponent)
        raise NoValue("it takes a root of a negative number")
    if isinstance(base, Fraction) and max(base.numerator, base.denominator) > _MAX_RADICAND:
        raise NoValue("the number under a root is too large")
    return _plain(_symbolic(base) ** _symbolic(exponent))


def _trigonometry(name: str, args: list[Value]) -> Value:
    sympy = library("sympy")
    if name == "pi":
        return sympy.pi
    function, argument = getattr(sympy, name), _symbolic(args[0])
    return _plain(function(argument) * 180 / sympy.pi if name[0] == "a" else function(argument * sympy.pi / 180))


def _symbolic(value: Value) -> Value:
    sympy = library("sympy")
    return sympy.Rational(value.numerator, value.denominator) if isinstance(value, Fraction) else value


def _plain(value: Value) -> Value:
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
    return f"about {_symbolic(value).evalf(12)}"
