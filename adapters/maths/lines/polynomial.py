"""Compares polynomial equations in one unknown by their roots, exactly and without SymPy.

It serves a line of algebra and the algebra between the lines of a geometry paper alike.
"""

from contextlib import suppress
from math import isclose
from typing import NamedTuple

from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Var, parts
from prooftrail.adapters.maths.lines.terms import name_of
from prooftrail.adapters.maths.polynomials import Polynomial, degree, quotient
from prooftrail.adapters.maths.roots import real_roots
from prooftrail.adapters.maths.surds import ZERO, Number

_RATIONAL = ("", "add", "sub", "neg", "mul", "div", "pow")


class Equation(NamedTuple):
    unknown: str
    polynomial: Polynomial
    written_degree: int = 0
    """Before anything cancels."""
    tolerance: float = 1e-9

    def exact_roots(self) -> list[Number] | None:
        """None where some root can't be written down."""
        coefficients = [self.polynomial.get((self.unknown,) * n, ZERO) for n in range(degree(self.polynomial) + 1)]
        with suppress(NoValue):
            return real_roots(coefficients)
        return None

    def roots(self) -> list[float]:
        return [float(root) for root in self.exact_roots() or ()]

    def has_root(self, value: float) -> bool:
        return any(isclose(root, value, rel_tol=self.tolerance, abs_tol=1e-9) for root in self.roots())

    def loses(self, earlier: "Equation") -> list[float]:
        """The earlier equation's roots that this one lacks."""
        return [root for root in earlier.roots() if not self.has_root(root)]


def numerator(expr: Expr) -> Polynomial | None:
    """None unless it is a quotient of polynomials."""
    if all(name_of(part) in _RATIONAL for part in parts(expr)):
        with suppress(NoValue, OverflowError, ZeroDivisionError):
            return quotient(expr, _letter)[0]
    return None


def _letter(expr: Expr) -> str:
    if not isinstance(expr, Var):
        raise NoValue
    return expr.name
