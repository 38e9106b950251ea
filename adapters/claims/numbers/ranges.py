"""The values that each letter of a general claim ranges over."""

import math
from dataclasses import dataclass
from fractions import Fraction

import gmpy2

from prooftrail.adapters.language.numbers.facts import Claim, Fact, every, facts, letters
from prooftrail.adapters.maths.calculator import Calculator
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import ORDERS, Op, Var, parts

_MIRRORED = {"<": ">", "≤": "≥", ">": "<", "≥": "≤"}
_COUNTING = {"gcd", "lcm", "factorial", "binomial", "totient", "sigma", "tau", "mod", "count", "total", "digit sum"}
_LEAST = {"prime": 2, "composite": 4, "natural": 0, "whole": 0, "square": 0, "perfect": 6, "abundant": 12}
_REALS = "1 2 3 0 -1 -2 1/2 -1/2 3/2 -3 4 5 1/3 1/10 -3/2 7 10 -5 -10 9/10 1/100 100 -100 1000"


@dataclass(frozen=True)
class Range:
    """A proof covers the widest reading of the text. A counterexample comes from the narrowest."""

    integer: bool
    low: Fraction | None
    high: Fraction | None
    open_low: bool
    prime: bool
    positive_only: bool
    """The text may mean positive numbers only, as "every odd number" and "natural" may."""
    primes_only: bool
    """The text may mean primes only, as an unexplained p may."""

    def samples(self, count: int) -> list[Fraction]:
        values = self._samples(count)
        return [x for x in values if x > 1 and gmpy2.is_prime(int(x))] if self.primes_only else values

    def _samples(self, count: int) -> list[Fraction]:
        low, high = self.low, self.high
        if not self.integer:
            steps = [Fraction(text) for text in _REALS.split()]
            near = [bound + step for bound in (low, high) if bound is not None for step in steps]
            middle = [] if low is None or high is None else [low + (high - low) * i / 8 for i in range(1, 8)]
            found = dict.fromkeys([*steps, *middle, *near])
            return [x for x in found if (low is None or x >= low) and (high is None or x <= high)][:count]
        if self.positive_only:
            low = max(low or Fraction(1), Fraction(1))
        centre = Fraction(1) if high is None else min(high, Fraction(1))
        centre = centre if low is None else max(low, centre)
        around = (centre + side * step for step in range(count) for side in ((1, -1) if step else (1,)))
        return [x for x in around if (low is None or x >= low) and (high is None or x <= high)][:count]


def range_of(name: str, claim: Claim) -> Range:
    x = Var(name)
    direct = [one for one in claim.conditions if isinstance(one, Fact)]
    kinds = {fact.name for fact in direct if fact.terms == (x,)}
    integer = bool(kinds - {"real", "rational"}) or (not kinds and (name in "nmk" or _counts(name, claim)))
    lows = [(Fraction(_LEAST[kind]), False) for kind in kinds if kind in _LEAST]
    highs, stated_low = [], False
    for fact in direct:
        if fact.name in _MIRRORED and x in fact.terms:
            sign, other = (fact.name, fact.terms[1]) if fact.terms[0] == x else (_MIRRORED[fact.name], fact.terms[0])
            try:
                bound = Calculator("radians").exact(other, {})
            except NoValue:
                continue
            if sign in ">≥":
                stated_low = True
                least = math.floor(bound) + 1 if sign == ">" else math.ceil(bound)
                lows.append((Fraction(least), False) if integer else (bound, sign == ">"))
            else:
                most = math.ceil(bound) - 1 if sign == "<" else math.floor(bound)
                highs.append(Fraction(most) if integer else bound)
    low, open_low = max(lows) if lows else (None, False)
    high = min(highs, default=None)
    signed = "integer" in kinds or stated_low or (high is not None and high < 1 and not lows)
    primes_only = integer and not kinds and name == "p"
    return Range(integer, low, high, open_low, "prime" in kinds, integer and not signed, primes_only)


def _counts(name: str, claim: Claim) -> bool:
    """Whether the letter stands where only an integer makes sense."""
    for fact in facts(every([*claim.conditions, claim.conclusion])):
        for expr in fact.terms:
            if fact.name not in (*ORDERS, "real", "rational", "integer") and name in letters(expr):
                return True
            for part in parts(expr):
                if isinstance(part, Op) and part.name in _COUNTING and name in letters(part):
                    return True
                if isinstance(part, Op) and part.name == "sum" and name in letters(part.args[2]):
                    return True
    return False
