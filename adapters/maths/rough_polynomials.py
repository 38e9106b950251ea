"""Equations in floating point, for a search that tries thousands and has the few that it finds confirmed exactly."""

from collections.abc import Hashable
from math import prod
from typing import TypeAlias

from gmpy2 import next_prime

from prooftrail.adapters.maths.polynomials import Polynomial

Rough: TypeAlias = dict[int, float]
"""Each unknown is a prime, so a monomial is an integer, and 1 is the constant term's."""

_MOST_PRODUCTS = 2000
_NOISE = 1e-10


class Packing:
    """Gives each unknown its prime."""

    def __init__(self) -> None:
        self.primes: dict[str, int] = {}
        self._names: dict[int, tuple[str, ...]] = {1: ()}

    def packed(self, polynomial: Polynomial) -> Rough:
        return {prod(map(self._prime, monomial)): float(each) for monomial, each in polynomial.items()}

    def _prime(self, name: str) -> int:
        if name not in self.primes:
            self.primes[name] = prime = int(next_prime(next(reversed(self.primes.values()), 1)))
            self._names[prime] = (name,)
        return self.primes[name]

    def names(self, monomial: int) -> tuple[str, ...]:
        """Each as often as its power."""
        if (found := self._names.get(monomial)) is None:
            for name, prime in self.primes.items():
                if not monomial % prime:
                    found = self._names[monomial] = (name, *self.names(monomial // prime))
                    break
        return found or ()


def normalised(equation: Rough) -> tuple[Rough, Hashable]:
    """With 1 for its leading coefficient, and a key that is the same for equations that differ by a factor."""
    lead = (equation[max(equation)] or 1.0) if equation else 1.0
    scaled = {monomial: each / lead for monomial, each in equation.items()}
    return scaled, frozenset([(monomial, (each * 1e9 + 0.37) // 1) for monomial, each in scaled.items()])


def by_power(equation: Rough, prime: int) -> dict[int, Rough]:
    """The coefficient of each power of an unknown."""
    parts: dict[int, Rough] = {}
    for monomial, coefficient in equation.items():
        rest, power = monomial, 0
        while not rest % prime:
            rest, power = rest // prime, power + 1
        if power in parts:
            parts[power][rest] = coefficient
        else:
            parts[power] = {rest: coefficient}
    return parts


def eliminate(target: dict[int, Rough], tool: dict[int, Rough]) -> Rough | None:
    """A consequence of two equations, given `by_power` of an unknown, without it. `tool` must hold just one power."""
    step = max(tool)
    if not step or len(tool) - (0 in tool) > 1 or (step > 1 and any(power % step for power in target)):
        return None
    factor, rest, highest = tool[step], tool.get(0, {}), max(target)
    total, scale = target[highest], factor
    if highest == step and len(total) == len(factor) == 1 and 1 in total and 1 in factor:
        return _less(target.get(0, {}), rest, total[1] / factor[1])
    for power in range(highest - step, -1, -step):
        part = target.get(power, {})
        if len(total) * len(rest) > _MOST_PRODUCTS or len(scale) * (len(part) + len(factor)) > _MOST_PRODUCTS:
            return None
        total = _difference(part, scale, total, rest)
        scale = _difference(scale, factor, {}, {}) if power else scale
    return total


def _less(a: Rough, b: Rough, times: float) -> Rough:
    """a − times × b, for the common case that the unknown has a number for its coefficient in both equations."""
    total = a.copy()
    for monomial, each in b.items():
        if abs(value := total.get(monomial, 0.0) - (term := times * each)) > _NOISE * abs(term):
            total[monomial] = value
        else:
            total.pop(monomial, None)
    return total


def _difference(a: Rough, b: Rough, c: Rough, d: Rough) -> Rough:
    """ab − cd, without the terms that cancel but for rounding."""
    total: Rough = {}
    for left, right, sign in ((a, b, 1.0), (c, d, -1.0)):
        for first, x in left.items():
            for second, y in right.items():
                monomial, term = first * second, sign * x * y
                if (known := total.get(monomial)) is None:
                    total[monomial] = term
                elif abs(value := known + term) > _NOISE * abs(term):
                    total[monomial] = value
                else:
                    del total[monomial]
    return total
