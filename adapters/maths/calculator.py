"""The value of an expression: a fraction where possible, else an interval or a symbolic number."""

import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Literal, Protocol, TypeAlias

import gmpy2

from prooftrail.adapters.maths import budget, intervals, symbolic
from prooftrail.adapters.maths.errors import NoValue, TooLarge
from prooftrail.adapters.maths.expressions import Expr, Num, Op, Var
from prooftrail.adapters.maths.integers import bits, is_prime, prime_factors

MAX_WORK = 150_000
MAX_LIST = 20_000

Point: TypeAlias = Mapping[str, Fraction]
Value: TypeAlias = Any
"""A `Fraction`, or a number of the calculator's `Reals`."""


class Reals(Protocol):
    """How irrational numbers are held: `intervals` or `symbolic`. Angles are in radians here."""

    MAX_BITS: int

    def real(self, value: Value) -> Value: ...
    def simplest(self, value: Value) -> Value: ...
    def is_too_large(self, value: Value) -> bool: ...
    def compare(self, left: Value, right: Value) -> int: ...
    def pi(self) -> Value: ...
    def function(self, name: str, x: Value) -> Value: ...
    def power(self, base: Value, exponent: Value) -> Value: ...


def value_of(expr: Expr) -> Value:
    """The exact value of a calculation as it is written at school."""
    return Calculator("degrees", reals=symbolic).value(expr, {})


class Calculator:
    """Counts its work. `convention`, from 0 to 2, settles what writers differ on, and `disputed` has those it met."""

    def __init__(self, angles: Literal["degrees", "radians"], convention: int = 0, reals: Reals = intervals) -> None:
        self.angles, self.convention, self.reals = angles, convention, reals
        self.disputed: set[str] = set()
        self.work = 0

    def spend(self, work: int) -> None:
        self.work += work
        budget.spend(work)
        if self.work > MAX_WORK:
            raise TooLarge

    def exact(self, expr: Expr, at: Point) -> Fraction:
        value = self.value(expr, at)
        if not isinstance(value, Fraction):
            raise NoValue("a value is not known exactly")
        return value

    def integer(self, expr: Expr, at: Point) -> int:
        value = self.exact(expr, at)
        if value.denominator > 1:
            raise NoValue(f"{intervals.written(value)} is not an integer")
        return value.numerator

    def is_prime(self, n: int) -> bool:
        if n > 1 and math.gcd(n, 30030) == 1:
            self.spend(min(math.isqrt(n), 2000) // 25 + n.bit_length() ** 2 // 2000)
            # Testing a large number takes far longer than a claim is charged for it.
            budget.spend(n.bit_length() ** 3 // 400_000)
        return is_prime(n)

    def factors(self, n: int) -> tuple[int, ...]:
        self.spend(n.bit_length() if n < 10**12 else 5000)
        return prime_factors(n)

    def residue(self, expr: Expr, modulus: int, at: Point) -> int:
        """The remainder, found without the value itself where that is huge."""
        try:
            return self.integer(expr, at) % modulus
        except TooLarge:
            if not isinstance(expr, Op) or modulus.bit_length() > 2000:
                raise
        self.spend(20)
        if expr.name == "pow" and (exponent := self.integer(expr.args[1], at)) >= 0:
            self.spend(exponent.bit_length() * (1 + modulus.bit_length() // 200) // 20)
            return int(gmpy2.powmod(self.residue(expr.args[0], modulus, at), exponent, modulus))
        if expr.name == "factorial" and self.integer(expr.args[0], at) >= modulus:
            return 0
        if expr.name not in ("add", "sub", "neg", "mul"):
            raise TooLarge
        residues = [Fraction(self.residue(arg, modulus, at)) for arg in expr.args]
        return int(self._apply(expr.name, residues)) % modulus

    def members(self, collection: Expr, at: Point) -> list[int]:
        assert isinstance(collection, Op)
        name, n = collection.name, self.integer(collection.args[0], at)
        if "primes" in name:
            if n > (MAX_LIST if name == "first primes" else 10 * MAX_LIST):
                raise TooLarge
            primes, p = list[int](), 2
            while len(primes) < n if name == "first primes" else p < n + (name == "primes up to"):
                self.spend(1)
                primes.append(p)
                p = int(gmpy2.next_prime(p))
            return primes
        factors = self.factors(n)
        if "prime factors" in name:
            if name == "prime factors":
                self.disputed.add("whether a repeated prime factor counts again")
            return list(factors) if name == "prime factors" and self.convention else sorted(set(factors))
        divisors = [1]
        for p, times in Counter(factors).items():
            self.spend(len(divisors) * times)
            divisors = [d * p**k for d in divisors for k in range(times + 1)]
        divisors.sort()
        if name == "proper divisors":
            self.disputed.add("whether 1 is a proper divisor")
            return divisors[bool(self.convention) : -1]
        return [d for d in divisors if name == "divisors" or d % 2 == (name == "odd divisors")]

    def value(self, expr: Expr, at: Point) -> Value:
        self.spend(1)
        if isinstance(expr, Num):
            return expr.value
        if isinstance(expr, Var) and expr.name in at:
            return at[expr.name]
        if isinstance(expr, Var) and expr.name == "e":
            return self.reals.function("exp", Fraction(1))
        if not isinstance(expr, Op):
            raise NoValue("a letter has no value")
        value = self._operation(expr, at)
        if isinstance(value, int):
            value = Fraction(value)
        if not isinstance(value, Fraction):
            self.spend(25)
            if self.reals.is_too_large(value):
                raise TooLarge
        elif (size := bits(value)) > 256:
            self.spend(size // 256)
            if size > self.reals.MAX_BITS:
                raise TooLarge
        return value

    def _operation(self, expr: Op, at: Point) -> Value:
        name, args = expr
        if name == "sum":
            index, first, last, body = args
            assert isinstance(index, Var)
            span = range(self.integer(first, at), self.integer(last, at) + 1)
            if not span:
                raise NoValue("the sum has no terms")
            total = Fraction()
            for k in span:
                total += self.exact(body, {**at, index.name: Fraction(k)})
                self.spend(bits(total) // 256)
            return total
        if name in ("count", "total", "least", "greatest"):
            members = self.members(args[0], at)
            if name in ("count", "total"):
                return len(members) if name == "count" else sum(members)
            if not members:
                raise NoValue("there is no such number")
            return members[0 if name == "least" else -1]
        if name in ("digit sum", "trailing zeros", "next prime"):
            return self._of_positive(name, self.integer(args[0], at))
        if name == "mod":
            return self._remainder(args[0], self.integer(args[1], at), at)
        if name in ("gcd", "lcm", "factorial", "binomial", "totient", "sigma", "tau"):
            return self._counted(name, [self.integer(arg, at) for arg in args])
        return self._apply(name, [self.value(arg, at) for arg in args])

    def _of_positive(self, name: str, n: int) -> int:
        if n < 1:
            raise NoValue("it is said only of positive integers")
        if name == "next prime":
            return next(k for k in range(n + 1, 2 * n + 1) if self.is_prime(k))
        digits = str(gmpy2.mpz(n))
        return sum(map(int, digits)) if name == "digit sum" else len(digits) - len(digits.rstrip("0"))

    def _remainder(self, expr: Expr, modulus: int, at: Point) -> int:
        if modulus < 1:
            raise NoValue("the modulus is not positive")
        residue = self.residue(expr, modulus, at)
        try:
            negative = self.integer(expr, at) < 0
        except TooLarge:
            negative = False
        if negative and residue:
            self.disputed.add("the sign of a negative number's remainder")
            return residue - modulus * bool(self.convention)
        return residue

    def _counted(self, name: str, numbers: list[int]) -> int:
        n = numbers[0]
        if name in ("gcd", "lcm"):
            if not any(numbers):
                raise NoValue(f"the {name} of zeros is a matter of convention")
            return math.gcd(*numbers) if name == "gcd" else math.lcm(*numbers)
        if min(numbers) < 0:
            raise NoValue(f"{name} takes no negative number")
        if name == "factorial":
            if n > 5000:
                raise TooLarge
            return math.factorial(n)
        if name == "binomial":
            if min(numbers[1], n - numbers[1]) * n.bit_length() > self.reals.MAX_BITS:
                raise TooLarge
            return math.comb(n, numbers[1])
        powers = Counter(self.factors(n)).items()
        if name == "totient":
            return math.prod(int(p ** (k - 1)) * (p - 1) for p, k in powers)
        return math.prod(k + 1 if name == "tau" else int(p ** (k + 1) - 1) // (p - 1) for p, k in powers)

    def _apply(self, name: str, values: list[Value]) -> Value:
        if name == "pi":
            return self.reals.pi()
        if name in ("pow", "sqrt"):
            return self._power(values[0], values[1] if name == "pow" else Fraction(1, 2))
        exact = all(isinstance(value, Fraction) for value in values)
        values = values if exact else [self.reals.real(value) for value in values]
        x = values[0]
        match name:
            case "add":
                return sum(values[1:], x)
            case "mul":
                return math.prod(values[1:], start=x)
            case "sub":
                return x - values[1]
            case "neg":
                return -x
            case "abs":
                return abs(x)
            case "div":
                if self.reals.compare(values[1], Fraction()) == 0:
                    raise NoValue("it divides by zero")
                return x / values[1]
            case "floor" | "ceiling" if exact:
                return math.floor(x) if name == "floor" else math.ceil(x)
            case "min" | "max" if exact:
                return min(values) if name == "min" else max(values)
            case "sin" | "cos" | "tan" if self.angles == "degrees":
                return self.reals.function(name, self.reals.real(x) * self.reals.pi() / 180)
            case "asin" | "acos" | "atan" if self.angles == "degrees":
                return self.reals.simplest(self.reals.real(self.reals.function(name, x)) * 180 / self.reals.pi())
            case "sin" | "cos" | "tan" | "asin" | "acos" | "atan" | "exp":
                return self.reals.function(name, x)
            case "ln" | "log" if self.reals.compare(x, Fraction()) > 0:
                natural = self.reals.function("ln", x)
                if name == "ln" or (exact and x == 1):
                    return natural
                self.disputed.add("the base of the logarithm")
                if not self.convention:
                    return natural
                return natural / self.reals.function("ln", Fraction(10 if self.convention == 1 else 2))
        raise NoValue("a value is not defined")

    def _power(self, base: Value, exponent: Value) -> Value:
        if isinstance(base, Fraction) and isinstance(exponent, Fraction):
            if base == 0 and exponent <= 0:
                raise NoValue("this power of zero has no agreed value")
            if exponent.denominator == 1:
                if (bits(base) - 1) * abs(exponent) > self.reals.MAX_BITS:
                    raise TooLarge
                return base**exponent.numerator
        return self.reals.power(base, exponent)
