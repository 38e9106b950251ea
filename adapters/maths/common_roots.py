"""Whether an equation holds where some others do. Roots may be complex, and a value that is shown is real."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from prooftrail.adapters.maths import budget
from prooftrail.adapters.maths.calculator import Calculator, Point
from prooftrail.adapters.maths.errors import NoValue, TooLarge
from prooftrail.adapters.maths.expressions import Comparison, Expr, Op, Var, leaves
from prooftrail.adapters.maths.libraries import library

MAX_UNKNOWNS = 3
_MAX_DEGREE = {1: 16, 2: 6, 3: 4}
_MAX_SOLUTIONS = 16
_MAX_BITS = 2000
_NEGLIGIBLE = Fraction(1, 10**25)


class Roots(NamedTuple):
    """How a claim fares at the solutions of its premises."""

    at_some: bool
    at_all: bool = False
    """This is said only when it is shown exactly."""
    real: tuple[Point, ...] = ()
    """The real solutions, rational ones first. An irrational one is given to 30 places."""


def near(expr: Expr, at: Point) -> tuple[Fraction, bool]:
    """The value, to about 35 figures, and whether that is exact."""
    calculator = Calculator("radians")
    value = calculator.value(expr, at)
    if calculator.disputed:
        raise NoValue("it depends on a convention")
    if isinstance(value, Fraction):
        return value, True
    low, high = (Fraction(*map(int, library("mpmath.libmp").to_rational(end))) for end in value._mpi_)
    if high - low > _NEGLIGIBLE * max(Fraction(1), abs(low)):
        raise NoValue("the value is not known closely enough")
    return (low + high) / 2, False


def unknowns_of(*exprs: Expr) -> frozenset[str]:
    return frozenset(leaf.name for expr in exprs for leaf in leaves(expr) if isinstance(leaf, Var))


def common_roots(
    premises: Sequence[Comparison], claim: Comparison, unknowns: Sequence[str], others: Point, tolerance: float = 0
) -> Roots:
    """Solves for the `unknowns`, in which every side must be a rational function. Raises `NoValue` if it can't tell.

    With a `tolerance`, roots that differ by that share count as one.
    """
    if not 0 < len(unknowns) <= MAX_UNKNOWNS:
        raise TooLarge
    budget.spend(200 * len(unknowns) ** 2)
    polynomials = _Polynomials(unknowns, others)
    *given, claimed = (polynomials.of(each) for each in (*premises, claim))
    given = [each for each in given if each]
    is_rough = bool(tolerance) or not polynomials.is_exact
    if not given or (is_rough and (len(unknowns) > 1 or given[1:])):
        raise NoValue("the equations can't be solved exactly")
    solutions = 1
    for each in given:
        solutions *= max(1, _degree(each))
    if solutions > _MAX_SOLUTIONS:
        raise TooLarge
    groebner = library("sympy.polys.groebnertools").groebner
    basis = groebner(given, polynomials.ring)
    if basis == [polynomials.ring.one]:
        return Roots(at_some=False)
    if is_rough:
        at_some = not claimed or _are_close(basis[0], claimed, tolerance or 1e-4)
    else:
        at_some = not claimed or groebner([*basis, claimed.rem(basis) or basis[0]], polynomials.ring) != [1]
    *rest, last = basis
    leads = [each.LM for each in rest] == [each.LM for each in polynomials.ring.gens[:-1]]
    if not leads or any(last.LM[:-1]):
        return Roots(at_some)
    at_all = not is_rough and not claimed.rem([*rest, last.sqf_part()])
    points = []
    for root in _real_roots(last):
        values = [_at(variable - each, root) for variable, each in zip(polynomials.ring.gens, rest, strict=False)]
        points.append({**others, **dict(zip(unknowns, [*values, root], strict=True))})
    return Roots(at_some, at_all, tuple(points))


@cache
def _ring(count: int) -> Any:
    sympy = library("sympy")
    return sympy.ring([f"x{n}" for n in range(count)], sympy.QQ, sympy.lex)[0]


class _Polynomials:
    def __init__(self, unknowns: Sequence[str], others: Point) -> None:
        self.ring, self._others, self.is_exact = _ring(len(unknowns)), others, True
        self._variables: Mapping[str, Any] = dict(zip(unknowns, self.ring.gens, strict=True))

    def of(self, equation: Comparison) -> Any:
        """What is 0 where the equation holds."""
        top, bottom = self._quotient(Op("sub", (equation.left, equation.right)))
        if not self.is_exact:
            return self.ring({power: c for power, c in top.items() if abs(_fraction(c)) > _NEGLIGIBLE})
        return top.cancel(bottom)[0]

    def _quotient(self, expr: Expr) -> tuple[Any, Any]:
        if unknowns_of(expr).isdisjoint(self._variables):
            value, is_exact = near(expr, self._others)
            self.is_exact &= is_exact
            return self._checked(self.ring(self.ring.domain(value.numerator, value.denominator)), self.ring.one)
        if not isinstance(expr, Op):
            assert isinstance(expr, Var)
            return self._variables[expr.name], self.ring.one
        top, bottom = self._quotient(expr.args[0])
        if expr.name == "neg":
            return -top, bottom
        if expr.name == "pow":
            power = Calculator("radians").integer(expr.args[1], self._others)
            if abs(power) * max(1, _degree(top), _degree(bottom)) > _MAX_DEGREE[self.ring.ngens] or not top:
                raise TooLarge
            return self._checked(*(part ** abs(power) for part in ((top, bottom) if power > 0 else (bottom, top))))
        if expr.name not in ("add", "sub", "mul", "div"):
            raise NoValue("it is not a rational function")
        for above, below in map(self._quotient, expr.args[1:]):
            if expr.name in ("add", "sub"):
                above = above if expr.name == "add" else -above
                top, bottom = (
                    (top + above, bottom) if bottom == below else (top * below + above * bottom, bottom * below)
                )
            else:
                top, bottom = (top * above, bottom * below) if expr.name == "mul" else (top * below, bottom * above)
            self._checked(top, bottom)
        return top, bottom

    def _checked(self, top: Any, bottom: Any) -> tuple[Any, Any]:
        budget.spend(10 + len(top) + len(bottom))
        if not bottom:
            raise NoValue("it divides by zero")
        sizes = (
            int(part).bit_length() for c in (*top.values(), *bottom.values()) for part in (c.numerator, c.denominator)
        )
        if (
            max(_degree(top), _degree(bottom)) > _MAX_DEGREE[self.ring.ngens]
            or max(sizes) > _MAX_BITS // self.ring.ngens**2
        ):
            raise TooLarge
        return top, bottom


def _degree(polynomial: Any) -> int:
    return max(map(sum, polynomial), default=0)


def _fraction(number: Any) -> Fraction:
    return Fraction(int(number.numerator), int(number.denominator))


def _at(polynomial: Any, last: Fraction) -> Fraction:
    """The value of one that has only the last unknown."""
    return sum((_fraction(c) * last ** power[-1] for power, c in polynomial.items()), Fraction())


def _coefficients(polynomial: Any) -> list[Any]:
    by_power = {power[-1]: c for power, c in polynomial.items()}
    return [by_power.get(power, polynomial.ring.domain.zero) for power in range(max(by_power), -1, -1)]


def _real_roots(polynomial: Any) -> list[Fraction]:
    domain, roots = polynomial.ring.domain, []
    budget.spend(100 * _degree(polynomial) ** 2)
    isolate = library("sympy.polys.rootisolation").dup_isolate_real_roots_sqf
    for factor in sorted((factor for factor, _ in polynomial.factor_list()[1]), key=_degree):
        coefficients = _coefficients(factor)
        if len(coefficients) == 2:
            roots.append(-_fraction(coefficients[1] / coefficients[0]))
        else:
            found = isolate(coefficients, domain, eps=domain(1, 10**30), fast=True)
            roots += [_fraction(low) for low, _ in reversed(found)]
    return roots


def _are_close(first: Any, second: Any, tolerance: float) -> bool:
    if max(_degree(first), _degree(second)) > 3:
        raise NoValue("the roots aren't known closely enough")
    try:
        ours, theirs = (library("numpy").roots([float(c) for c in _coefficients(each)]) for each in (first, second))
    except OverflowError:
        raise TooLarge from None
    return any(abs(one - other) <= tolerance * max(abs(one), abs(other)) + 1e-9 for one in ours for other in theirs)
