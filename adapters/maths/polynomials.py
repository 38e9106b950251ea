"""Polynomials in named unknowns, and the way from an expression to one."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import TypeAlias

from gmpy2 import mpq

from prooftrail.adapters.maths import surds
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Num, Op
from prooftrail.adapters.maths.surds import ONE, ZERO, Number, Real

Monomial: TypeAlias = tuple[str, ...]
"""Unknowns in order, each as often as its power. The constant term's is empty."""
Polynomial: TypeAlias = dict[Monomial, Number]
Signature: TypeAlias = frozenset[tuple[Monomial, float]] | tuple[()]
"""A set, since that remembers its hash."""

_MOST_PRODUCTS = 2000
_HIGHEST_POWER = 8


def plus(left: Polynomial, right: Polynomial, factor: Number = ONE) -> Polynomial:
    """left + factor × right"""
    return add_to(dict(left), right, factor)


def add_to(total: Polynomial, more: Polynomial, factor: Number = ONE) -> Polynomial:
    """As `plus`, in place."""
    for monomial, coefficient in more.items():
        term = coefficient if factor is ONE else factor * coefficient
        if monomial not in total:
            if term:
                total[monomial] = term
        elif value := total[monomial] + term:
            total[monomial] = value
        else:
            del total[monomial]
    return total


def times(left: Polynomial, right: Polynomial) -> Polynomial:
    if len(left) * len(right) > _MOST_PRODUCTS:
        raise NoValue
    product: Polynomial = {}
    for first, a in left.items():
        for second, b in right.items():
            monomial = tuple(sorted(first + second)) if first and second else first or second
            product[monomial] = product[monomial] + a * b if monomial in product else a * b
    return product if all(product.values()) else {monomial: value for monomial, value in product.items() if value}


def constant(value: Number) -> Polynomial:
    return {(): value} if value else {}


def is_constant(polynomial: Polynomial) -> bool:
    return not any(polynomial)


def degree(polynomial: Polynomial) -> int:
    highest = 0
    for monomial in polynomial:
        if len(monomial) > highest:
            highest = len(monomial)
    return highest


def unknowns_of(polynomial: Iterable[Monomial]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(polynomial)))


def signature(polynomial: Polynomial) -> Signature:
    """The same for equations that differ by a factor. It finds candidates; it proves nothing."""
    if not polynomial:
        return ()
    return frozenset(zip(polynomial, over_lead(polynomial[max(polynomial)], *polynomial.values()), strict=True))


@lru_cache(maxsize=4096)
def over_lead(lead: Number, *coefficients: Number) -> list[float]:
    return [round(float(each) / (float(lead) or 1.0), 11) for each in coefficients]


def proportional(left: Polynomial, right: Polynomial) -> bool:
    if not left or left.keys() != right.keys():
        return False
    first = next(iter(left))
    return left == right or not plus(left, right, -left[first] / right[first])


def substituted(polynomial: Polynomial, form: Callable[[str], Polynomial]) -> Polynomial:
    total: Polynomial = {}
    for monomial, coefficient in polynomial.items():
        term = constant(coefficient)
        for name in monomial:
            term = times(term, form(name))
        add_to(total, term)
    return total


def eliminate(target: Polynomial, tool: Polynomial, name: str) -> Polynomial | None:
    """A consequence of both equations without `name`, where `tool` holds just one power of it."""
    powers = {monomial.count(name) for monomial in tool} - {0}
    if len(powers) != 1 or any(monomial.count(name) % min(powers) for monomial in target):
        return None
    [step] = powers

    def part(polynomial: Polynomial, power: int) -> Polynomial:
        return {tuple(n for n in m if n != name): c for m, c in polynomial.items() if m.count(name) == power}

    factor, rest = part(tool, step), plus({}, part(tool, 0), -ONE)
    total: Polynomial = {}
    scale = constant(ONE)
    try:
        for power in range(max(monomial.count(name) for monomial in target), -1, -step):
            total = plus(times(total, rest), times(part(target, power), scale))
            scale = times(scale, factor)
    except NoValue:
        return None
    return total


def quotient(expr: Expr, name: Callable[[Expr], str]) -> tuple[Polynomial, Polynomial]:
    """A numerator and a denominator. `name` gives the unknown for a measure, a variable, or a function of them."""
    one = constant(ONE)
    if isinstance(expr, Num):
        return constant(mpq(expr.value)), one
    if not isinstance(expr, Op):
        return {(name(expr),): ONE}, one
    if expr.name == "pi":
        return {(): surds.PI}, one
    parts = [quotient(arg, name) for arg in expr.args]
    top, bottom = parts[0]
    if expr.name in ("add", "sub"):
        sign = ONE if expr.name == "add" else -ONE
        for above, below in parts[1:]:
            if below == bottom:
                top = plus(top, above, sign)
            else:
                top, bottom = plus(times(top, below), times(above, bottom), sign), times(bottom, below)
    elif expr.name == "mul":
        for above, below in parts[1:]:
            top, bottom = times(top, above), times(bottom, below)
    elif expr.name == "div":
        top, bottom = times(top, parts[1][1]), times(bottom, parts[1][0])
    elif expr.name == "neg":
        top = plus({}, top, -ONE)
    elif all(is_constant(above) and is_constant(below) for above, below in parts):
        values = [above.get((), ZERO) for above, _ in parts]
        top = constant(surds.power(*values) if expr.name == "pow" else surds.FUNCTIONS[expr.name](*values))
    elif expr.name == "pow":
        top, bottom = _raised(parts[0], parts[1])
    else:
        return {(name(expr),): ONE}, one
    if not bottom or degree(top) + degree(bottom) > 4 * _HIGHEST_POWER:
        raise NoValue
    return (plus({}, top, ONE / bottom[()]), one) if is_constant(bottom) and bottom != one else (top, bottom)


def _raised(
    base: tuple[Polynomial, Polynomial], exponent: tuple[Polynomial, Polynomial]
) -> tuple[Polynomial, Polynomial]:
    power = exponent[0].get((), ZERO)
    if not all(map(is_constant, exponent)) or isinstance(power, Real):
        raise NoValue
    if power.denominator != 1 or abs(power) > _HIGHEST_POWER:
        raise NoValue
    top = bottom = constant(ONE)
    for _ in range(abs(int(power))):
        top, bottom = times(top, base[0]), times(bottom, base[1])
    return (top, bottom) if power >= 0 else (bottom, top)


def sides(polynomial: Polynomial, expr_of: Callable[[str], Expr], *, scaled: bool = True) -> tuple[Expr, Expr]:
    """The two sides of `polynomial = 0` as a person would write them, with no negative terms."""
    terms = sorted(polynomial.items(), key=lambda term: (-len(term[0]), term[0]))
    if scaled and len(terms) <= 2 and terms and terms[0][0]:
        lead = terms[0][1]
        terms = [(monomial, coefficient / lead) for monomial, coefficient in terms]
        if len(terms) == 1 or not terms[1][0]:
            return _sum(terms[:1], expr_of), surds.to_expr(-terms[1][1] if terms[1:] else ZERO)
    left = [(monomial, c) for monomial, c in terms if float(c) > 0]
    right = [(monomial, -c) for monomial, c in terms if float(c) < 0]
    return _sum(left, expr_of), _sum(right, expr_of)


def _sum(terms: list[tuple[Monomial, Number]], expr_of: Callable[[str], Expr]) -> Expr:
    written: list[Expr] = []
    for monomial, coefficient in terms:
        factors = [] if monomial and not coefficient - ONE else [surds.to_expr(coefficient)]
        for name in dict.fromkeys(monomial):
            count = monomial.count(name)
            factors.append(expr_of(name) if count == 1 else Op("pow", (expr_of(name), Num(Fraction(count)))))
        written.append(factors[0] if len(factors) == 1 else Op("mul", tuple(factors)))
    return Num(Fraction(0)) if not written else written[0] if len(written) == 1 else Op("add", tuple(written))
