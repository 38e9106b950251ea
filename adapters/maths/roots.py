"""All the real roots of a polynomial in one unknown, exactly."""

from fractions import Fraction
from functools import lru_cache

import numpy as np
from gmpy2 import mpq

from prooftrail.adapters.maths.surds import ZERO, Number, sqrt


def real_roots(coefficients: list[Number]) -> list[Number] | None:
    """Coefficients run from the constant up. None where some root can't be written down."""
    roots = _roots(*coefficients)
    return None if roots is None else list(roots)


@lru_cache(maxsize=1024, typed=True)
def _roots(*coefficients: Number) -> list[Number] | None:
    order = len(coefficients) - 1
    if order == 0:
        return []
    if not coefficients[0]:
        return _with(ZERO, _roots(*coefficients[1:]))
    if order == 1:
        return [-coefficients[0] / coefficients[1]]
    if order == 2:
        c, b, a = coefficients
        middle = -b / (2 * a)
        spread = middle * middle - c / a
        if not spread:
            return [middle]
        return [] if float(spread) < 0 else [middle - sqrt(spread), middle + sqrt(spread)]
    if not any(coefficients[1::2]):
        squares = _roots(*coefficients[::2])
        return None if squares is None else [sign * sqrt(s) for s in squares if float(s) > 0 for sign in (-1, 1)]
    for guess in np.roots([float(c) for c in reversed(coefficients)]):
        root = mpq(Fraction(float(guess.real)).limit_denominator(1000))
        divided = [coefficients[-1]]
        for coefficient in reversed(coefficients[:-1]):
            divided.append(divided[-1] * root + coefficient)
        if not divided.pop():
            return _with(root, _roots(*divided[::-1]))
    return None


def _with(root: Number, others: list[Number] | None) -> list[Number] | None:
    return None if others is None else [root, *(other for other in others if other - root)]
