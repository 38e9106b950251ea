"""Exact numbers: rationals, and sums of rational multiples of square roots, π and values such as sin 35°.

Rationals, square roots and π are compared symbolically. Once a number holds any other value there is no
normal form, so it is compared at 50 digits. They are the coefficients of `polynomials.py`, where SymPy's numbers
would be too slow.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import gcd
from typing import Any, TypeAlias

import gmpy2
from gmpy2 import mpq

from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Num, Op

Number: TypeAlias = Any
"""An `mpq` or a `Real`. gmpy2 ships no types."""

ZERO, ONE = mpq(0), mpq(1)
_PRECISE = gmpy2.context(precision=256)
_NEGLIGIBLE = 1e-50
_MOST_BITS = 2048
_MOST_TERMS = 8
_remembered = lru_cache(maxsize=4096, typed=True)
"""Every search of a problem does much the same arithmetic."""


class _Atom(str):
    """A value with no simpler form, which is known by its digits."""

    __slots__ = ("expr", "square", "value")
    value: Any
    expr: Expr
    square: Number


def _atom(value: Any, expr: Expr, square: Number = None, name: str = "") -> _Atom:
    atom = _Atom(name or f"{value:.45f}")
    atom.value, atom.expr, atom.square = value, expr, square
    return atom


_Factors: TypeAlias = tuple[tuple[_Atom, int], ...]
_Terms: TypeAlias = dict[tuple[int, _Factors], Any]
"""A rational coefficient for each square-free radicand and product of atoms."""

_PI = _atom(_PRECISE.const_pi(), Op("pi", ()), name="pi")


class Real:
    """An irrational number. Arithmetic returns an `mpq` whenever the result is rational, so a Real is never zero."""

    __slots__ = ("_float", "_hash", "terms", "value")

    def __init__(self, terms: _Terms) -> None:
        self.terms = terms
        self.value = _evaluate(terms)
        self._float, self._hash = float(self.value), hash(tuple(terms.items()))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        """Whether they are written alike, so that either can stand for the other. Subtract to compare values."""
        return isinstance(other, Real) and self._hash == other._hash and self._written() == other._written()

    def _written(self) -> list[object]:
        return [*self.terms.items(), *[atom.expr for _, factors in self.terms for atom, _ in factors]]

    def __add__(self, other: Number) -> Number:
        return _plus(self, other)

    def __mul__(self, other: Number) -> Number:
        return _times(self, other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Number:
        return self * -ONE

    def __sub__(self, other: Number) -> Number:
        return self + -other

    def __rsub__(self, other: Number) -> Number:
        return -self + other

    def __truediv__(self, other: Number) -> Number:
        return self * (other.inverse() if isinstance(other, Real) else ONE / other)

    def __rtruediv__(self, other: Number) -> Number:
        return self.inverse() * other

    def __float__(self) -> float:
        return self._float

    def __repr__(self) -> str:
        return f"Real({float(self)})"

    def inverse(self) -> Number:
        return _inverted(self)


@_remembered
def _plus(number: Real, other: Number) -> Number:
    terms = dict(number.terms)
    for key, coefficient in _terms(other).items():
        terms[key] = terms.get(key, ZERO) + coefficient
    return _collect(terms)


@_remembered
def _times(number: Real, other: Number) -> Number:
    if not isinstance(other, Real):
        return Real({key: c * other for key, c in number.terms.items()}) if other else ZERO
    terms: _Terms = {}
    expanded: list[Number] = []
    for (left_root, left), a in number.terms.items():
        for (right_root, right), b in other.terms.items():
            shared = gcd(left_root, right_root)
            powers = dict(left)
            for atom, power in right:
                powers[atom] = powers.get(atom, 0) + power
            squares = [atom for atom, power in powers.items() if power == 2 and atom.square is not None]
            factors = tuple(sorted(item for item in powers.items() if item[1] and item[0] not in squares))
            key = (left_root * right_root // shared**2, factors)
            if squares:
                product = _collect({key: a * b * shared})
                for atom in squares:
                    product *= atom.square
                expanded.append(product)
            else:
                terms[key] = terms.get(key, ZERO) + a * b * shared
    return sum(expanded, _collect(terms))


@_remembered
def _inverted(number: Real) -> Number:
    if len(number.terms) == 1:
        [((root, factors), coefficient)] = number.terms.items()
        return Real({(root, tuple((atom, -power) for atom, power in factors)): 1 / (coefficient * root)})
    if len(number.terms) == 2 and not any(factors for _, factors in number.terms):
        (first, a), (second, b) = number.terms.items()
        conjugate = Real({first: a, second: -b})
        return conjugate / (number * conjugate)
    return Real({(1, ((_atom(number.value, to_expr(number)), -1),)): ONE})


def _terms(number: Number) -> _Terms:
    return number.terms if isinstance(number, Real) else {(1, ()): mpq(number)}


def _precise(number: Number) -> Any:
    return number.value if isinstance(number, Real) else _PRECISE.add(gmpy2.mpfr(0), number)


def _evaluate(terms: _Terms, pi: Any = None) -> Any:
    total = gmpy2.mpfr(0)
    for (root, factors), coefficient in terms.items():
        term = _PRECISE.mul(_PRECISE.sqrt(root), coefficient)
        for atom, power in factors:
            term = _PRECISE.mul(term, _PRECISE.pow(pi if pi and atom is _PI else atom.value, power))
        total = _PRECISE.add(total, term)
    return total


def _collect(terms: _Terms) -> Number:
    terms = {key: c for key, c in terms.items() if c}
    if not terms:
        return ZERO
    if len(terms) == 1 and (1, ()) in terms:
        return terms[1, ()]
    number = Real(terms)
    if len(terms) > _MOST_TERMS:
        return _named(number.value, lambda: to_expr(number))
    if any(atom is not _PI for _, factors in terms for atom, _ in factors):
        plain = _recognise(number.value)
        return number if plain is None else plain
    return number


def _rational(value: Any) -> Number | None:
    """The fraction with a modest denominator that `value` equals to 50 digits, by continued fractions."""
    top, bottom = value.as_integer_ratio()
    p, q, last_p, last_q = 1, 0, 0, 1
    while bottom and q < 10**12:
        whole, rest = divmod(top, bottom)
        if q and whole > 10**25:
            break
        p, q, last_p, last_q = whole * p + last_p, whole * q + last_q, p, q
        top, bottom = bottom, rest
    return mpq(p, q) if q < 10**12 and abs(_PRECISE.sub(value, mpq(p, q))) < _NEGLIGIBLE else None


def _recognise(value: Any) -> Number | None:
    if abs(value) < _NEGLIGIBLE:
        return ZERO
    if (plain := _rational(value)) is not None:
        return plain
    if square := _rational(_PRECISE.mul(value, value)):
        return sqrt(square) if value > 0 else -sqrt(square)
    return None


def _named(value: Any, expr: Callable[[], Expr], square: Number = None) -> Number:
    if not gmpy2.is_finite(value) or abs(value) > 1e100:
        raise NoValue
    plain = _recognise(value)
    return Real({(1, ((_atom(value, expr(), square), 1),)): ONE}) if plain is None else plain


PI = Real({(1, ((_PI, 1),)): ONE})


def _split_square(whole: int) -> tuple[int, int] | None:
    """`whole` as outside² × inside with inside square-free, or None if it is too large to factor."""
    outside, inside, prime = 1, 1, 2
    while prime**3 <= whole:
        if prime > 20_000:
            return (outside * int(gmpy2.isqrt(whole)), inside) if gmpy2.is_square(whole) else None
        whole, count = gmpy2.remove(whole, prime)
        outside *= prime ** (count // 2)
        inside *= prime ** (count % 2)
        prime += 1 if prime == 2 else 2
    return (outside * int(gmpy2.isqrt(whole)), inside) if gmpy2.is_square(whole) else (outside, inside * int(whole))


@_remembered
def sqrt(number: Number) -> Number:
    if _precise(number) < 0:
        raise NoValue
    if not isinstance(number, Real):
        if not number:
            return ZERO
        if split := _split_square(number.numerator * number.denominator):
            return _collect({(split[1], ()): mpq(split[0], number.denominator)})
        root = _atom(_PRECISE.sqrt(_precise(number)), Op("sqrt", (to_expr(number),)), number)
        return Real({(1, ((root, 1),)): ONE})
    if len(number.terms) == 1:
        [((radicand, factors), coefficient)] = number.terms.items()
        if radicand == 1 and coefficient > 0 and all(power % 2 == 0 for _, power in factors):
            half = Real({(1, tuple((atom, power // 2) for atom, power in factors)): ONE})
            return sqrt(coefficient) * (half if half.value > 0 else -half)
    elif len(number.terms) == 2 and (whole := number.terms.get((1, ()), 0)) > 0:
        # √(a + b√c) is a sum of two roots when a² − b²c is a square.
        rest = number - whole
        gap = whole * whole - rest * rest
        if not isinstance(gap, Real) and gap >= 0 and not isinstance(root := sqrt(gap), Real):
            larger, smaller = sqrt((whole + root) / 2), sqrt((whole - root) / 2)
            return larger + smaller if float(rest) > 0 else larger - smaller
    return _named(_PRECISE.sqrt(number.value), lambda: Op("sqrt", (to_expr(number),)), number)


@_remembered
def power(base: Number, exponent: Number) -> Number:
    if isinstance(exponent, Real) or abs(exponent.numerator) > 64 or (not base and exponent <= 0):
        raise NoValue
    if exponent.denominator % 2 == 0:
        return power(sqrt(base), exponent * 2)
    if exponent.denominator != 1:
        value = _PRECISE.pow(_precise(base), _precise(exponent))
        return _named(value, lambda: Op("pow", (to_expr(base), to_expr(exponent))))
    bits = max(c.numerator.bit_length() + c.denominator.bit_length() for c in _terms(base).values())
    if bits * abs(exponent) > _MOST_BITS:
        raise NoValue
    result = ONE
    for _ in range(abs(int(exponent))):
        result = result * base
    return result if exponent >= 0 else ONE / result


def _radians(degrees: Number) -> Any:
    return _PRECISE.div(_PRECISE.mul(_precise(degrees), _PI.value), 180)


@_remembered
def sin(degrees: Number) -> Number:
    if not isinstance(degrees, Real):
        degrees %= 360
        if degrees > 180:
            return -sin(degrees - 180)
        degrees = min(degrees, 180 - degrees)
        if degrees in (15, 75):
            return (sqrt(mpq(6)) + sqrt(mpq(2)) * (1 if degrees == 75 else -1)) / 4
    return _named(_PRECISE.sin(_radians(degrees)), lambda: Op("sin", (to_expr(degrees),)))


@_remembered
def cos(degrees: Number) -> Number:
    if isinstance(degrees, Real) or degrees % 15 == 0 or not 0 < degrees < 90:
        return sin(90 - degrees)
    return _named(_PRECISE.cos(_radians(degrees)), lambda: Op("cos", (to_expr(degrees),)))


@_remembered
def tan(degrees: Number) -> Number:
    if not (cosine := cos(degrees)):
        raise NoValue
    if isinstance(degrees, Real) or degrees % 15 == 0:
        return sin(degrees) / cosine
    return _named(_PRECISE.tan(_radians(degrees)), lambda: Op("tan", (to_expr(degrees),)))


def _inverse(name: str) -> Callable[[Number], Number]:
    @_remembered
    def degrees(number: Number) -> Number:
        value = _PRECISE.div(_PRECISE.mul(getattr(_PRECISE, name)(_precise(number)), 180), _PI.value)
        return _named(value, lambda: Op(name, (to_expr(number),)))

    return degrees


FUNCTIONS: dict[str, Callable[[Number], Number]] = {
    "sqrt": sqrt,
    "abs": lambda number: -number if float(number) < 0 else number,
    "sin": sin,
    "cos": cos,
    "tan": tan,
    **{name: _inverse(name) for name in ("asin", "acos", "atan")},
}


def with_pi_as(number: Number, pi: Fraction) -> float:
    """The value that someone gets who takes π to be 3.14, say."""
    return float(_evaluate(_terms(number), _precise(mpq(pi))))


def _whole(value: int) -> Num:
    return Num(Fraction(int(value)))


def _product(factors: list[Expr]) -> Expr:
    return _whole(1) if not factors else factors[0] if len(factors) == 1 else Op("mul", tuple(factors))


def _term(root: int, factors: _Factors, coefficient: Any) -> Expr:
    above: list[Expr] = [_whole(coefficient.numerator)] if coefficient.numerator != 1 else []
    below: list[Expr] = [_whole(coefficient.denominator)] if coefficient.denominator != 1 else []
    if root != 1:
        above.append(Op("sqrt", (_whole(root),)))
    for atom, exponent in factors:
        raised = atom.expr if abs(exponent) == 1 else Op("pow", (atom.expr, _whole(abs(exponent))))
        (above if exponent > 0 else below).append(raised)
    return Op("div", (_product(above), _product(below))) if below else _product(above)


def to_expr(number: Number) -> Expr:
    if not isinstance(number, Real):
        plain = Num(Fraction(abs(int(number.numerator)), int(number.denominator)))
        return Op("neg", (plain,)) if number < 0 else plain
    total: Expr | None = None
    for key, coefficient in sorted(number.terms.items(), key=lambda item: (item[1] < 0, item[0][1], item[0][0])):
        term = _term(*key, abs(coefficient))
        if total is None:
            total = term if coefficient > 0 else Op("neg", (term,))
        else:
            total = Op("add" if coefficient > 0 else "sub", (total, term))
    assert total is not None
    return total
