"""Proves a claim about divisibility by checking one whole period of its remainders."""

import math
from fractions import Fraction
from itertools import product

from prooftrail.adapters.claims.numbers.ranges import Range
from prooftrail.adapters.claims.numbers.truth import judge
from prooftrail.adapters.language.numbers.facts import Claim, Fact, Statement, every, facts, letters
from prooftrail.adapters.maths.calculator import Calculator
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Num, Op, Var, whole

MAX_CASES = 6000


class _Period:
    """A period that the remainders of all the expressions shown to it share. Raises `NoValue` if there is none."""

    def __init__(self, ranges: dict[str, Range]) -> None:
        self.ranges = ranges
        self.calculator = Calculator("radians")
        self.length = 1
        self.lead_in = 0
        """The remainders of 2ⁿ may take some steps to enter their cycle."""

    def of_statement(self, statement: Statement) -> None:
        for fact in facts(statement):
            self._fact(fact)

    def _fact(self, fact: Fact) -> None:
        first = fact.terms[0]
        if fact.name in ("even", "odd", "integer"):
            self._expression(first, 2)
        elif fact.name in ("congruent", "remainder") and (fact.name == "congruent" or not letters(fact.terms[1])):
            for expr in fact.terms[:2]:
                self._expression(expr, abs(self.calculator.integer(fact.terms[2], {})))
        elif fact.name == "=" and isinstance(first, Op) and first.name == "mod" and not letters(fact.terms[1]):
            self._expression(first.args[0], self.calculator.integer(first.args[1], {}))
        else:
            raise NoValue("it is not about remainders")

    def _expression(self, expr: Expr, modulus: int, inner: bool = False) -> None:
        if not 0 < modulus <= MAX_CASES:
            raise NoValue("the modulus is out of reach")
        if not letters(expr):
            self.calculator.integer(expr, {})
        elif isinstance(expr, Var):
            self.length = math.lcm(self.length, modulus)
        elif isinstance(expr, Op) and expr.name in ("add", "sub", "mul", "neg"):
            for arg in expr.args:
                self._expression(arg, modulus, inner=True)
        elif isinstance(expr, Op) and expr.name == "div" and not inner:
            self._expression(expr.args[0], modulus * abs(self.calculator.integer(expr.args[1], {})), inner=True)
        elif isinstance(expr, Op) and expr.name == "pow" and isinstance(expr.args[1], Num):
            self.calculator.integer(expr.args[1], {})
            self._expression(expr.args[0], modulus, inner=True)
        elif isinstance(expr, Op) and expr.name == "pow":
            self.calculator.integer(expr.args[0], {})
            lows = {name: one.low for name, one in self.ranges.items() if one.low is not None}
            if not _rising_line(expr.args[1]) or self.calculator.integer(expr.args[1], lows) < 0:
                raise NoValue("the exponent may be negative")
            self.length = math.lcm(self.length, self.calculator.integer(Op("totient", (whole(modulus),)), {}))
            self.lead_in = max(self.lead_in, modulus.bit_length())
        else:
            raise NoValue("its remainders need not repeat")


def _rising_line(expr: Expr) -> bool:
    if isinstance(expr, Op):
        if expr.name == "sub":
            return _rising_line(expr.args[0]) and isinstance(expr.args[1], Num) and _rising_line(expr.args[1])
        linear = expr.name == "add" or (expr.name == "mul" and sum(bool(letters(arg)) for arg in expr.args) < 2)
        return linear and all(map(_rising_line, expr.args))
    return isinstance(expr, Var) or (isinstance(expr, Num) and expr.value.denominator == 1)


def prove_by_residues(claim: Claim, ranges: dict[str, Range]) -> str | None:
    if not all(one.integer for one in ranges.values()):
        return None
    period, kept = _Period(ranges), []
    try:
        period.of_statement(claim.conclusion)
        for condition in claim.conditions:
            # Leaving a condition out only makes the claim stronger.
            try:
                period.of_statement(condition)
            except NoValue:
                continue
            kept.append(condition)
        size = period.length + period.lead_in
        if size ** len(ranges) > MAX_CASES:
            return None
        for values in product(*(_representatives(one, period.length, size) for one in ranges.values())):
            point = dict(zip(ranges, map(Fraction, values), strict=True))
            applies = judge(every(kept), point, period.calculator)[0]
            if applies and not judge(claim.conclusion, point, period.calculator)[0]:
                return None
    except NoValue:
        return None
    names = ", ".join(ranges)
    return f"the remainders repeat with period {period.length} in {names}, and it holds for every possible residue"


def _representatives(one: Range, length: int, size: int) -> list[int]:
    start = int(one.low or 0)
    if not one.prime:
        return list(range(start, start + size))
    # A prime either divides the period or is coprime to it.
    dividing = [p for p in sorted(set(Calculator("radians").factors(length))) if p >= start]
    return dividing + [n for n in range(start, start + size) if math.gcd(n, length) == 1]
