"""Solves numerically the equations that substitution leaves over."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import sympy as sp
from scipy.optimize import leastsq

_STARTS = 300
_ENOUGH = 24
_FEWEST = 3
_EDGE = 1e-5
"""A solution this near a limit is the degenerate one that lies on it."""


def sampled(equations: Sequence[Any], goal: Any, positive: Sequence[Any]) -> Iterator[float]:
    """The goal at solutions that keep each of `positive` so, from seeded starts. Then NaN if they were too few."""
    top, bottom = goal.as_numer_denom()
    symbols = sorted(set().union(*(term.free_symbols for term in (goal, *equations, *positive))), key=str)
    logged = np.array([bool(symbol.is_positive) for symbol in symbols])
    # Each sum is kept as its terms, because a miss counts against their size.
    sums = sp.lambdify(symbols, [list(sp.Add.make_args(term)) for term in equations], "numpy", docstring_limit=0)
    outcome = sp.lambdify(
        symbols, [list(sp.Add.make_args(sp.expand(top))), bottom, list(positive)], "numpy", docstring_limit=0
    )

    def point(place: Any) -> Any:
        return np.where(logged, np.exp(place), place)

    def misses(place: Any) -> Any:
        relative = [sum(terms) / _size(terms) for terms in sums(*point(place))]
        return np.nan_to_num(np.array(relative + [0.0] * len(symbols), dtype=float), nan=9.0)

    random, found = np.random.default_rng(0), 0
    for attempt in range(_STARTS):
        start = random.uniform(0.02, 1, len(symbols)) * (180, 10, 360, 40, 2)[attempt % 5]
        start = np.where(logged, np.log(start), start * random.choice((-1, 1), len(symbols)))
        with np.errstate(all="ignore"):
            place = leastsq(misses, start, xtol=1e-15, ftol=1e-15, maxfev=60 * len(symbols) + 60, full_output=True)[0]
            terms, divisor, ranges = outcome(*point(place))
            if max(abs(misses(place))) > 1e-13 or not all(_EDGE < value < 1e9 for value in ranges):
                continue
            value = float(np.float64(0 if abs(sum(terms)) < 1e-6 * _size(terms) else sum(terms)) / divisor)
        yield value
        if (found := found + 1) == _ENOUGH:
            return
    if found < _FEWEST:
        yield np.nan


def _size(terms: Sequence[float]) -> float:
    return float(np.linalg.norm(np.array(terms, dtype=float))) if len(terms) > 1 else 1.0
