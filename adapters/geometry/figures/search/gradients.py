"""Compiles an expression into a function that returns its value and its derivatives.

It is apart from `maths/calculator.py` because the search calls it at every iteration, and needs floats and slopes.
"""

import math
from collections.abc import Callable
from typing import TypeAlias

from prooftrail.adapters.maths.expressions import Expr, Measure, Num, Op, Var

Gradient: TypeAlias = list[tuple[int, float]]
"""Derivatives by feature. A feature may occur more than once, and then its entries add up."""
Differentiable: TypeAlias = Callable[[list[float]], tuple[float, Gradient]]

_DEGREE = math.pi / 180


def _sqrt(a: float) -> tuple[float, list[float]]:
    # Odd below zero, so that a search which starts outside the domain is led back into it.
    root = math.sqrt(abs(a))
    return math.copysign(root, a), [0.5 / max(root, 1e-9)]


def _power(base: float, exponent: float) -> tuple[float, list[float]]:
    value = math.pow(base, exponent)
    return value, [exponent * math.pow(base, exponent - 1), value * math.log(base) if base > 0 else 0.0]


def _product(*factors: float) -> tuple[float, list[float]]:
    return math.prod(factors), [math.prod(factors[:at] + factors[at + 1 :]) for at in range(len(factors))]


_RULES: dict[str, Callable[..., tuple[float, list[float]]]] = {
    "add": lambda *terms: (sum(terms), [1.0] * len(terms)),
    "sub": lambda a, b: (a - b, [1.0, -1.0]),
    "mul": _product,
    "div": lambda a, b: (a / b, [1 / b, -a / b / b]),
    "pow": _power,
    "pi": lambda: (math.pi, []),
    "neg": lambda a: (-a, [-1.0]),
    "abs": lambda a: (abs(a), [math.copysign(1, a)]),
    "sqrt": _sqrt,
    "sin": lambda a: (math.sin(a * _DEGREE), [math.cos(a * _DEGREE) * _DEGREE]),
    "cos": lambda a: (math.cos(a * _DEGREE), [-math.sin(a * _DEGREE) * _DEGREE]),
    "tan": lambda a: (math.tan(a * _DEGREE), [_DEGREE / math.cos(a * _DEGREE) ** 2]),
    "asin": lambda a: (math.asin(a) / _DEGREE, [1 / math.sqrt(1 - a * a) / _DEGREE]),
    "acos": lambda a: (math.acos(a) / _DEGREE, [-1 / math.sqrt(1 - a * a) / _DEGREE]),
    "atan": lambda a: (math.atan(a) / _DEGREE, [1 / (1 + a * a) / _DEGREE]),
}


def differentiable(
    expr: Expr, leaf: Callable[[Var | Measure], Differentiable], constant: Callable[[Expr], float | None]
) -> Differentiable:
    """The result raises ArithmeticError or ValueError where the expression is undefined."""
    if isinstance(expr, Num | Op):
        known = constant(expr)
        if known is not None or isinstance(expr, Num):
            fixed: tuple[float, Gradient] = (math.nan if known is None else known, [])
            return lambda features: fixed
        rule = _RULES[expr.name]
        parts = [differentiable(arg, leaf, constant) for arg in expr.args]

        def apply(features: list[float]) -> tuple[float, Gradient]:
            args = [part(features) for part in parts]
            value, slopes = rule(*[arg[0] for arg in args])
            return value, [(at, slope * d) for slope, arg in zip(slopes, args, strict=True) for at, d in arg[1]]

        return apply
    return leaf(expr)
