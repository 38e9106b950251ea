"""Whether SymPy terms can have given signs all at once. Each root or function in them becomes one more unknown."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import sympy as sp
from gmpy2 import mpq

from prooftrail.adapters.maths.expressions import Sign
from prooftrail.adapters.maths.polynomials import Polynomial, degree
from prooftrail.adapters.maths.real_arithmetic import Constraint, conflict

_Term: TypeAlias = Any
Signs: TypeAlias = tuple[tuple[_Term, Sign], ...]
"""At least one of the terms compares so with 0."""

_MARGIN = sp.Rational(1, 10**20)


@lru_cache(maxsize=1024)
def cannot_hold(demands: tuple[Signs, ...]) -> bool:
    system = _System()
    for demand in demands:
        system.demand(*demand)
    linear = [clause for clause in system.clauses if all(degree(each.polynomial) <= 1 for each in clause)]
    return conflict(linear) is not None or (linear != system.clauses and conflict(system.clauses) is not None)


class _System:
    def __init__(self) -> None:
        self.clauses: list[Sequence[Constraint]] = []
        self._unknowns: dict[_Term, _Term] = {}

    def demand(self, *options: tuple[_Term, Sign]) -> None:
        clause = []
        for term, sign in options:
            top, bottom = self._rational(term).as_numer_denom()
            clause.append(Constraint(_polynomial(top if bottom.is_positive else top * bottom), sign))
        self.clauses.append(clause)

    def _rational(self, term: _Term) -> _Term:
        if term.is_Symbol or term.is_Rational:
            return term
        if term.is_Add or term.is_Mul or (term.is_Pow and term.exp.is_Integer):
            return term.func(*map(self._rational, term.args))
        if term.is_Pow and term.exp.is_Rational and term.exp.q == 2 and term.exp.p != 1:
            return self._rational(sp.sqrt(term.base)) ** term.exp.p
        if term not in self._unknowns:
            self._unknowns[term] = sp.Symbol(f"f{len(self._unknowns)}", real=True)
            self._describe(self._unknowns[term], term)
        return self._unknowns[term]

    def _describe(self, own: _Term, term: _Term) -> None:
        if term.is_number and (value := term.evalf(40)).is_real:
            near = sp.Rational(str(value))
            self.demand((own - near + _MARGIN * (1 + abs(near)), ">"))
            self.demand((own - near - _MARGIN * (1 + abs(near)), "<"))
        if (term.is_Pow and term.exp == sp.S.Half) or isinstance(term, sp.Abs):
            self.demand((own, "≥"))
            self.demand((own**2 - term**2, "="))
        elif isinstance(term, sp.sin | sp.cos | sp.tan) and not term.is_number:
            self._describe_ratio(own, term.func, sp.expand(term.args[0] * 180 / sp.pi))

    def _describe_ratio(self, own: _Term, function: _Term, degrees: _Term) -> None:
        """A sine, cosine or tangent, quadrant by quadrant. SymPy may have turned its angle by some right angles."""
        for start in range(-180, 360, 90):
            outside: Signs = ((degrees - start, "≤"), (degrees - start - 90, "≥"))
            inside = own * sp.sign(function(sp.rad(start + 45)))
            self.demand(*outside, (inside, ">"))
            if function is not sp.tan:
                self.demand(*outside, (inside - 1, "<"))
                self.demand((degrees - start, "≠"), (own - function(sp.rad(start)), "="))
        if function is not sp.tan:
            self.demand((own - 1, "≤"))
            self.demand((own + 1, "≥"))


def _polynomial(term: _Term) -> Polynomial:
    polynomial: Polynomial = {}
    for monomial, coefficient in sp.expand(term).as_coefficients_dict().items():
        powers = monomial.as_powers_dict().items() if monomial != 1 else ()
        if coefficient:
            names = tuple(sorted(str(symbol) for symbol, power in powers for _ in range(power)))
            polynomial[names] = mpq(coefficient.p, coefficient.q)
    return polynomial
