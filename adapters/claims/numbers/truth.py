"""Whether a statement holds at given values of its letters, with the calculation."""

import math
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations
from typing import TypeAlias

import gmpy2

from prooftrail.adapters.language.numbers.facts import ZERO, Fact, Statement
from prooftrail.adapters.maths.calculator import Calculator, Point
from prooftrail.adapters.maths.errors import NoValue, TooLarge
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op
from prooftrail.adapters.maths.integers import factorisation, primality_test, show, small_factor
from prooftrail.adapters.maths.intervals import written

Finding: TypeAlias = tuple[bool, Callable[[], str]]
"""The evidence is written only when it is asked for, since a search needs it at one point at most."""

_LISTED = 24


def judge(statement: Statement, at: Point, calculator: Calculator) -> Finding:
    """Raises `NoValue` where it can't be told."""
    if isinstance(statement, Fact):
        return _fact(statement, at, calculator)
    if statement.word == "not":
        holds, why = judge(statement.parts[0], at, calculator)
        return not holds, why
    decisive, findings, failure = statement.word == "or", [], None
    for part in statement.parts:
        try:
            findings.append(judge(part, at, calculator))
        except NoValue as error:
            failure = error
            continue
        if findings[-1][0] == decisive:
            return findings[-1]
    if failure:
        raise failure
    return not decisive, lambda: "; ".join(dict.fromkeys(why() for _, why in findings))


def _fact(fact: Fact, at: Point, calculator: Calculator) -> Finding:
    name, terms = fact.name, fact.terms
    if name in ORDERS or name == "product":
        left, right = (calculator.value(expr, at) for expr in terms)
        sign = calculator.reals.compare(left, right)
        return sign in ORDERS.get(name, {0}), lambda: _compared(fact, at, calculator.convention, sign)
    if name in ("congruent", "remainder"):
        return _congruence(fact, at, calculator)
    if name in ("list", "open list"):
        return _lists_all(fact, at, calculator), lambda: _working(terms[0], at, calculator.convention)
    if name in ("real", "rational", "integer", "natural", "whole"):
        value = calculator.exact(terms[0], at)
        if (name == "natural" and value == 0) or (name == "whole" and value < 0):
            raise NoValue(f"writers differ on whether {written(value)} is a {name} number")
        holds = name in ("real", "rational") or (value.denominator == 1 and (name != "natural" or value > 0))
        return holds, lambda: f"the value is {written(value)}"
    if name in ("even", "odd"):
        found, why = _congruence(Fact("congruent", (terms[0], ZERO, Num(Fraction(2)))), at, calculator)
        return found == (name == "even"), why
    numbers = [calculator.integer(expr, at) for expr in terms]
    if name == "ends in zeros":
        if numbers[0] > numbers[1]:
            raise NoValue(f"it ends in those zeros and more, {numbers[0]} in all")
        return numbers[0] == numbers[1], lambda: f"it ends in {numbers[0]} zeros"
    if name == "factorisation":
        primes = all(calculator.is_prime(calculator.integer(base, at)) for base in _bases(terms[1]))
        calculator.factors(numbers[0])
        return primes and numbers[0] == numbers[1], lambda: f"{show(numbers[0])} = {factorisation(numbers[0])}"
    if name.endswith("coprime"):
        a, b = max(combinations(numbers, 2), key=lambda pair: math.gcd(*pair))
        if name == "coprime" and math.gcd(*numbers) == 1 != math.gcd(a, b):
            raise NoValue("the numbers have no factor in common, but they are not coprime in pairs")
        every_pair = ", as for every pair" if len(numbers) > 2 and math.gcd(a, b) == 1 else ""
        return math.gcd(a, b) == 1, lambda: f"gcd({show(a)}, {show(b)}) = {show(math.gcd(a, b))}{every_pair}"
    if name == "power":
        n, base = numbers
        if base < 2 or n < 2:
            raise NoValue("writers differ on the smallest powers")
        rest, times = map(int, gmpy2.remove(n, base))
        return rest == 1, lambda: f"{show(n)} = {show(base)}^{times}" + (f" × {show(rest)}" if rest > 1 else "")
    return _property(name, numbers[0], calculator)


def _lists_all(fact: Fact, at: Point, calculator: Calculator) -> bool:
    """Factors may be listed singly, in pairs that multiply, as a factorisation, or with both signs."""
    collection, *written_out = fact.terms
    assert isinstance(collection, Op)
    members = set(calculator.members(collection, at))
    values = [calculator.integer(expr, at) for expr in written_out]
    listed = set(values)
    if collection.name.endswith(("factors", "divisors")):
        prime = "prime" in collection.name
        number = calculator.integer(collection.args[0], at)
        multiplies_up = math.prod(values) == number
        split_up = ("mul", "pow") if prime else ("mul",)
        pieces = [
            calculator.integer(piece, at)
            for expr in written_out
            for piece in (_bases(expr) if isinstance(expr, Op) and expr.name in split_up else [expr])
        ]
        repeats = len(pieces) > len(set(pieces)) or math.prod(pieces) != math.prod(values)
        if prime and repeats:
            return multiplies_up and set(pieces) == members
        if not prime and min(values) < 0:
            members |= {-member for member in members}
        if prime or listed == {number}:
            listed = set(pieces)
        if not prime and listed != members and multiplies_up and 1 not in listed:
            raise NoValue("it may list the factors of one product, not every divisor")
    if fact.name == "open list" and listed < members:
        raise NoValue(f"it leaves out {show(min(members - listed, key=abs))}, and may be meant as the whole list")
    return listed == members


def _bases(product: Expr) -> list[Expr]:
    if isinstance(product, Op) and product.name in ("mul", "pow"):
        return [base for arg in (product.args if product.name == "mul" else product.args[:1]) for base in _bases(arg)]
    return [product]


def _congruence(fact: Fact, at: Point, calculator: Calculator) -> Finding:
    a, b, modulus = fact.terms
    m = abs(calculator.integer(modulus, at))
    if m == 0:
        raise NoValue("it divides by zero")
    left, right = calculator.residue(a, m, at), calculator.residue(b, m, at)
    if fact.name == "remainder" and left == right != calculator.integer(b, at):
        return False, lambda: f"the remainder is {show(left)}"

    def why() -> str:
        try:
            n = Calculator("radians", calculator.convention).integer(a, at)
            text = f"{show(n)} = {show(m)} × {show(n // m)}" + (f" + {show(left)}" if left else "")
        except TooLarge:
            text = f"by modular arithmetic, the remainder on division by {show(m)} is {show(left)}"
        return text if b == ZERO else f"{text}, and the other side leaves {show(right)}"

    return left == right, why


def _property(name: str, n: int, calculator: Calculator) -> Finding:
    if name in ("prime", "composite"):
        if n < -1:
            raise NoValue(f"writers differ on whether a negative number can be {name}")
        if n < 2:
            return False, lambda: f"{n} is neither prime nor composite"
        prime = calculator.is_prime(n)
        return prime == (name == "prime"), lambda: f"{show(n)} is prime: {primality_test(n)}" if prime else _split(n)
    if name in ("square", "cube"):
        power = 2 if name == "square" else 3
        if n < 0 and power == 2:
            return False, lambda: f"{show(n)} is negative"
        root, exact = gmpy2.iroot(abs(n), power)
        if exact:
            return True, lambda: f"{show(abs(n))} = {show(root)}^{power}"
        return False, lambda: f"{show(root)}^{power} < {show(abs(n))} < {show(root + 1)}^{power}"
    if n < 1:
        raise NoValue("it is said only of positive integers")
    if name == "triangular":
        k = (math.isqrt(8 * n + 1) - 1) // 2
        low = k * (k + 1) // 2
        return low == n, lambda: f"1 + … + {show(k)} = {show(low)}, and the next such sum is {show(low + k + 1)}"
    if name == "squarefree":
        factors = calculator.factors(n)
        return len(set(factors)) == len(factors), lambda: f"{show(n)} = {factorisation(n)}"
    if name.startswith("sum of two"):
        return _two_parts(name, n, calculator)
    total = calculator.integer(Op("sigma", (Num(Fraction(n)),)), {}) - n
    if name == "called perfect" and total != n:
        raise NoValue('"perfect" may be everyday praise')
    holds = {"abundant": total > n, "deficient": total < n}.get(name, total == n)
    return holds, lambda: f"the divisors of {show(n)} other than itself add up to {show(total)}"


def _two_parts(name: str, n: int, calculator: Calculator) -> Finding:
    primes = name.endswith("primes")
    for k in range(2, n // 2 + 1) if primes else range(1, math.isqrt(n // 2) + 1):
        calculator.spend(1 + n.bit_length() // 256)
        part = k if primes else k * k
        if calculator.is_prime(k) and calculator.is_prime(n - k) if primes else gmpy2.is_square(n - part):
            text = f"{show(n)} = {show(part)} + {show(n - part)}"
            return True, text.__str__
    if not primes and gmpy2.is_square(n):
        raise NoValue("writers differ on whether 0 counts as one of the squares")
    return False, lambda: f"every way to split {show(n)} in two was tried"


def _split(n: int) -> str:
    try:
        return f"{show(n)} = {factorisation(n)}"
    except TooLarge:
        factor = small_factor(n)
        return f"{factor} divides {show(n)}" if factor else f"{show(n)} fails a test that every prime passes"


def _compared(fact: Fact, at: Point, convention: int, sign: int) -> str:
    left, right = (written(Calculator("radians", convention).value(expr, at)) for expr in fact.terms)
    steps = [step for expr in fact.terms if (step := _working(expr, at, convention))]
    result = f"both sides are {left}" if sign == 0 else f"the left side is {left} and the right side is {right}"
    return "; ".join([*steps, result])


def _working(expr: Expr, at: Point, convention: int) -> str:
    """How a value of number theory came about, or nothing for any other."""
    if not isinstance(expr, Op):
        return ""
    calculator = Calculator("radians", convention)
    if expr.name in ("count", "total", "least", "greatest"):
        return _working(expr.args[0], at, convention)
    if expr.name.endswith(("divisors", "factors")) or "primes" in expr.name:
        members, n = calculator.members(expr, at), show(calculator.integer(expr.args[0], at))
        shown = list(map(show, members))
        listed = ", ".join(shown if len(shown) <= _LISTED else [*shown[:8], "…", shown[-1]]) or "none"
        if expr.name == "first primes":
            return f"the first {n} primes are {listed}"
        return f"the {expr.name}{'' if 'primes' in expr.name else ' of'} {n} are {listed}"
    if expr.name in ("gcd", "lcm", "totient", "sigma", "tau"):
        numbers = [calculator.integer(arg, at) for arg in expr.args]
        return ", ".join(f"{n} = {factorisation(n)}" for n in numbers if 1 < n < 10**7)
    if expr.name == "mod":
        return _congruence(Fact("congruent", (expr.args[0], ZERO, expr.args[1])), at, calculator)[1]()
    return ""
