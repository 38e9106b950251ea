"""Primality and factors, within fixed limits on the size of the number."""

import math
from fractions import Fraction
from functools import lru_cache

import gmpy2

from prooftrail.adapters.maths.errors import NoValue, TooLarge
from prooftrail.adapters.maths.libraries import library

MAX_PRIME_BITS = 5000
MAX_HARD_FACTORING = 10**20
_TRIAL_LIMIT = 2000
# Strong tests to these bases have no false positive below the bound (Sorenson and Webster).
_BASES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_PROVEN_BELOW = 3_317_044_064_679_887_385_961_981


def small_factor(n: int) -> int | None:
    return next((d for d in range(2, min(math.isqrt(n), _TRIAL_LIMIT) + 1) if n % d == 0), None)


def is_prime(n: int) -> bool:
    """Certain either way: a merely probable prime is too large."""
    if n < 2 or small_factor(n):
        return False
    if n <= _TRIAL_LIMIT**2:
        return True
    if n.bit_length() > MAX_PRIME_BITS:
        raise TooLarge
    if not all(gmpy2.is_strong_prp(n, base) for base in _BASES):
        return False
    if n < _PROVEN_BELOW:
        return True
    if n & (n + 1):
        raise TooLarge
    residue = gmpy2.mpz(4)
    for _ in range(n.bit_length() - 2):
        residue = (residue * residue - 2) % n
    return bool(residue == 0)


def primality_test(n: int) -> str:
    if n <= _TRIAL_LIMIT**2:
        return f"nothing from 2 to {math.isqrt(n)} divides it" if n > 3 else "only 1 and itself divide it"
    return "deterministic Miller–Rabin test" if n < _PROVEN_BELOW else "Lucas–Lehmer test"


@lru_cache(maxsize=256)
def prime_factors(n: int) -> tuple[int, ...]:
    """In order, with repeats."""
    if n < 1:
        raise NoValue("only a positive integer has its divisors counted")
    if n.bit_length() > MAX_PRIME_BITS:
        raise TooLarge
    found: list[int] = []
    while factor := small_factor(n):
        n, times = map(int, gmpy2.remove(n, factor))
        found += [factor] * times
    if n == 1 or is_prime(n):
        return (*found, n) if n > 1 else tuple(found)
    if n > MAX_HARD_FACTORING:
        raise TooLarge
    return (*found, *sorted(map(int, library("sympy").factorint(n, multiple=True))))


def show(n: int) -> str:
    digits = str(gmpy2.mpz(n))
    return digits if len(digits) <= 60 else f"{digits[:12]}…{digits[-12:]} ({len(digits.lstrip('-'))} digits)"


def factorisation(n: int) -> str:
    factors = prime_factors(n)
    return " × ".join(f"{p}^{factors.count(p)}".removesuffix("^1") for p in dict.fromkeys(factors)) or "1"


def bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())
