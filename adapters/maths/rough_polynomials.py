"""Equations in floating point, for a search that tries thousands and has the few that it finds confirmed exactly."""

from collections.abc import Hashable
from functools import reduce
from operator import or_
from typing import TypeAlias

from prooftrail.adapters.maths.polynomials import Polynomial

Rough: TypeAlias = dict[int, float]
"""A monomial is an integer with a byte for its degree and one for each unknown's power, so that a product is a sum."""

_BYTE = 255
_HIGHEST_DEGREE = 120
_MOST_PRODUCTS = 2000
_NOISE = 1e-10


class Packing:
    """Gives each unknown its byte."""

    def __init__(self) -> None:
        self.shifts: dict[str, int] = {}
        self._names: dict[int, tuple[str, ...]] = {}

    def packed(self, polynomial: Polynomial) -> Rough:
        shifts = self.shifts
        return {
            sum(1 + (1 << shifts.setdefault(name, 8 + 8 * len(shifts))) for name in monomial): float(coefficient)
            for monomial, coefficient in polynomial.items()
        }

    def names(self, monomial: int) -> tuple[str, ...]:
        """Each as often as its power."""
        if (found := self._names.get(monomial)) is None:
            names, rest, every = list[str](), monomial >> 8, list(self.shifts)
            while rest:
                place = (rest.bit_length() - 1) // 8
                names += [every[place]] * (rest >> 8 * place)
                rest &= (1 << 8 * place) - 1
            found = self._names[monomial] = tuple(names)
        return found


def degree(equation: Rough) -> int:
    return max([monomial & _BYTE for monomial in equation], default=0)


def signature(equation: Rough) -> Hashable:
    """The same for equations that differ by a factor."""
    lead = equation[max(equation)] if equation else 1.0
    return frozenset([(monomial, round(each / lead * 1e9, 0)) for monomial, each in equation.items()])


def holds(equation: Rough, shift: int) -> bool:
    """Whether it has the unknown at this byte."""
    return bool(reduce(or_, equation) >> shift & _BYTE)


def by_power(equation: Rough, shift: int) -> dict[int, Rough]:
    """The coefficient of each power of the unknown at this byte."""
    parts: dict[int, Rough] = {}
    unit = 1 + (1 << shift)
    for monomial, coefficient in equation.items():
        power = monomial >> shift & _BYTE
        parts.setdefault(power, {})[monomial - power * unit if power else monomial] = coefficient
    return parts


def eliminate(target: dict[int, Rough], tool: dict[int, Rough]) -> Rough | None:
    """A consequence of two equations, given `by_power` of an unknown, without it. `tool` must hold just one power."""
    step = max(tool)
    if not step or len(tool) - (0 in tool) > 1 or (step > 1 and any(power % step for power in target)):
        return None
    factor, rest, highest = tool[step], tool.get(0, {}), max(target)
    total, scale = target[highest], factor
    for power in range(highest - step, -1, -step):
        part = target.get(power, {})
        if max(len(total) * len(rest), len(part) * len(scale), len(scale) * len(factor)) > _MOST_PRODUCTS:
            return None
        total = _difference(part, scale, total, rest)
        scale = _difference(scale, factor, {}, {}) if power else scale
        if highest > step and max(degree(total), degree(scale)) > _HIGHEST_DEGREE:
            return None
    size = max(map(abs, total.values()), default=1.0)
    if not 0 < size < float("inf") or degree(total) > _HIGHEST_DEGREE:
        return None
    return total if 1e-3 < size < 1e9 else {monomial: each / size for monomial, each in total.items()}


def _difference(a: Rough, b: Rough, c: Rough, d: Rough) -> Rough:
    """ab − cd, without the terms that cancel but for rounding."""
    total: Rough = {}
    for left, right, sign in ((a, b, 1.0), (c, d, -1.0)):
        for first, x in left.items():
            for second, y in right.items():
                monomial, term = first + second, sign * x * y
                if (known := total.get(monomial)) is None:
                    total[monomial] = term
                elif abs(value := known + term) > _NOISE * abs(term):
                    total[monomial] = value
                else:
                    del total[monomial]
    return total
