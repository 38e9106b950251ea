"""Compiles an expression into a function that returns its value and its derivatives, at many points at once.

It is apart from `maths/calculator.py` because the search calls it at every iteration, and needs floats and slopes.
"""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from operator import add, mul
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from prooftrail.adapters.geometry.figures.search.demands import constant
from prooftrail.adapters.maths.expressions import Expr, Measure, Num, Var

Array: TypeAlias = NDArray[np.float64]
Points: TypeAlias = NDArray[np.complex128]
_Column: TypeAlias = Any
"""A number for each point, or one for them all."""
_Function: TypeAlias = Callable[[Array], tuple[_Column, Array]]
"""From a row of quantities for each point to the values and the gradients. They are NaN where it is undefined."""
_Applied: TypeAlias = tuple[_Column, list[_Column]]
"""An operation's value, and its derivative by each argument."""

DEGREE = math.pi / 180


class Affine(NamedTuple):
    """A number plus multiples of the quantities. Most sides of most givens are."""

    offset: float
    slopes: Array

    def __call__(self, quantities: Array) -> tuple[_Column, Array]:
        return quantities.dot(self.slopes)[:, None] + self.offset, self.slopes


def _sqrt(a: _Column) -> _Applied:
    # Odd below zero, so that a search which starts outside the domain is led back into it.
    root = np.sqrt(abs(a))
    return np.copysign(root, a), [0.5 / np.maximum(root, 1e-9)]


def _power(base: _Column, exponent: _Column) -> _Applied:
    value = np.power(base, exponent)
    return value, [exponent * np.power(base, exponent - 1), value * np.log(np.where(base > 0, base, 1.0))]


def _product(*factors: _Column) -> _Applied:
    others = (factors[:at] + factors[at + 1 :] or (1.0,) for at in range(len(factors)))
    return reduce(mul, factors), [reduce(mul, each) for each in others]


def _quotient(a: _Column, b: _Column) -> _Applied:
    value = np.divide(a, b)
    return value, [np.divide(1, b), -value / b]


def _sum(*terms: _Column) -> _Applied:
    return reduce(add, terms), [1.0] * len(terms)


def _difference(a: _Column, b: _Column) -> _Applied:
    return a - b, [1.0, -1.0]


_OF_ONE: dict[str, Callable[[_Column], _Applied]] = {
    "neg": lambda a: (-a, [-1.0]),
    "abs": lambda a: (abs(a), [np.copysign(1, a)]),
    "sqrt": _sqrt,
    "sin": lambda a: (np.sin(a * DEGREE), [np.cos(a * DEGREE) * DEGREE]),
    "cos": lambda a: (np.cos(a * DEGREE), [np.sin(a * DEGREE) * -DEGREE]),
    "tan": lambda a: (np.tan(a * DEGREE), [DEGREE / np.cos(a * DEGREE) ** 2]),
    "asin": lambda a: (np.arcsin(a) / DEGREE, [1 / DEGREE / np.sqrt(1 - a * a)]),
    "acos": lambda a: (np.arccos(a) / DEGREE, [-1 / DEGREE / np.sqrt(1 - a * a)]),
    "atan": lambda a: (np.arctan(a) / DEGREE, [1 / DEGREE / (1 + a * a)]),
}
_RULES: dict[str, Callable[..., _Applied]] = {
    "add": _sum,
    "sub": _difference,
    "mul": _product,
    "div": _quotient,
    "pow": _power,
}
_RULES.update(_OF_ONE)


def differentiable(expr: Expr, quantities: Sequence[Var | Measure]) -> Affine | _Function:
    """An `Affine` wherever the expression is one."""
    slopes = np.zeros(len(quantities))
    if isinstance(expr, Var | Measure):
        slopes[quantities.index(expr)] = 1
        return Affine(0.0, slopes)
    known = constant(expr)
    if known is not None or isinstance(expr, Num):
        return Affine(math.nan if known is None else known, slopes)
    rule = _RULES[expr.name]
    parts = [differentiable(arg, quantities) for arg in expr.args]
    moving = [at for at, part in enumerate(parts) if not isinstance(part, Affine) or part.slopes.any()]
    affine = [part for part in parts if isinstance(part, Affine)]
    is_a_multiple = (expr.name == "mul" and len(moving) == 1) or (expr.name == "div" and moving == [0])
    if len(affine) == len(parts) and (is_a_multiple or not moving or expr.name in ("add", "sub", "neg")):
        offset, factors = rule(*(np.float64(part.offset) for part in affine))
        return Affine(offset, sum((factors[at] * affine[at].slopes for at in moving), slopes))
    numbers = [part.offset if isinstance(part, Affine) else math.nan for part in parts]

    def apply(values: Array) -> tuple[_Column, Array]:
        args, gradients = numbers.copy(), {}
        for at in moving:
            args[at], gradients[at] = parts[at](values)
        value, factors = rule(*args)
        return value, reduce(add, [factors[at] * gradients[at] for at in moving])

    return apply
