"""Proves identities and simple inequalities with SymPy. Import it only after `preload("sympy")`."""

import math
from fractions import Fraction
from typing import Any

import sympy

from prooftrail.adapters.claims.numbers.ranges import Range
from prooftrail.adapters.language.numbers.facts import Claim, Fact, conjuncts, every, facts, letters
from prooftrail.adapters.maths.calculator import Calculator
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op, Var, parts

MAX_DEGREE = 40
MAX_TERMS = 1500
_LOG_OF_BASE = sympy.Symbol("ln(base)", positive=True)
_PLAIN = {
    "add": sympy.Add,
    "mul": sympy.Mul,
    "sub": lambda a, b: a - b,
    "neg": lambda a: -a,
    "pi": lambda: sympy.pi,
    "abs": sympy.Abs,
    "sin": sympy.sin,
    "cos": sympy.cos,
    "exp": sympy.exp,
}


def prove(claim: Claim, ranges: dict[str, Range]) -> str | None:
    try:
        proofs = []
        for part in conjuncts(claim.conclusion):
            if not isinstance(part, Fact) or part.name not in ORDERS:
                return None
            proofs.append(_Algebra(claim, ranges).prove(part))
    except (NoValue, sympy.PolynomialError):
        return None
    return "; ".join(dict.fromkeys(proofs))


def _degree(expr: Expr) -> int:
    """A bound on how far the expression grows when it is multiplied out."""
    if not isinstance(expr, Op):
        return int(isinstance(expr, Var))
    if not letters(expr):
        Calculator("radians").value(expr, {})
    degrees = [_degree(arg) for arg in expr.args]
    numbers = [abs(part.value) for part in parts(expr.args[-1]) if isinstance(part, Num)] if expr.args else []
    scale = math.prod(max(number.numerator, number.denominator) for number in numbers)
    if expr.name == "pow" and (any(degrees) or not isinstance(expr.args[0], Num)):
        nested = any(isinstance(part, Op) and part.name in ("pow", "factorial") for part in parts(expr.args[1]))
        return MAX_DEGREE + 1 if nested else max(degrees[0], 1) * scale
    if expr.name in ("sin", "cos", "tan", "exp", "factorial", "binomial"):
        turned = any(isinstance(part, Op) and part.name == "pi" for part in parts(expr)) and expr.name != "exp"
        return max(*degrees, 1) * (min(scale, 4) if turned and _angle_is_small(expr.args[0]) else scale)
    return sum(degrees) if expr.name in ("mul", "div", "sum") else max(degrees, default=0)


def _angle_is_small(angle: Expr) -> bool:
    return all(part.value <= 360 for part in parts(angle) if isinstance(part, Num))


def _in_exponents(claim: Claim) -> set[str]:
    """The letters in an exponent, or in a function that is rewritten with one."""
    terms = [term for fact in facts(every([*claim.conditions, claim.conclusion])) for term in fact.terms]
    operations = [part for term in terms for part in parts(term) if isinstance(part, Op)]
    return {
        name for op in operations if op.name in ("pow", "exp", "sin", "cos", "tan") for name in letters(op.args[-1])
    }


def _vanishes(difference: Any) -> bool:
    if difference.has(sympy.factorial, sympy.binomial):
        difference = sympy.combsimp(difference)
    if difference.has(sympy.sin, sympy.cos):
        difference = difference.rewrite([sympy.sin, sympy.cos], sympy.exp)
    return bool(sympy.expand(sympy.together(sympy.expand(difference)).as_numer_denom()[0]) == 0)


class _Algebra:
    """Each letter with a lower bound becomes that bound plus a symbol, which is how SymPy learns of the bound."""

    def __init__(self, claim: Claim, ranges: dict[str, Range]) -> None:
        self.claim, self.ranges = claim, ranges
        self.values: dict[str, Any] = {}
        raised = _in_exponents(claim)
        for name, one in ranges.items():
            assumptions, low = {"integer" if one.integer else "real": True}, one.low
            if name in raised and low is not None:
                # SymPy would work out 2 to the power of the bound. A proof for a wider range is a proof.
                low = min(low, Fraction(MAX_DEGREE)) if low >= -MAX_DEGREE else None
            if low is not None:
                assumptions["positive" if one.open_low else "nonnegative"] = True
            self.values[name] = sympy.Symbol(name, **assumptions) + sympy.Rational(low or 0)
        self.nonzero: list[Any] = []
        for condition in claim.conditions:
            if isinstance(condition, Fact) and condition.name in ("≠", "<", ">"):
                try:
                    left, right = (self.sized(expr, self.values) for expr in condition.terms)
                except NoValue:
                    continue
                self.nonzero += [factor for factor, _ in self._factors(left - right)]

    def prove(self, fact: Fact) -> str:
        series = [expr for expr in fact.terms if isinstance(expr, Op) and expr.name == "sum"]
        if fact.name == "=" and len(series) == 1:
            try:
                return self._induction(series[0], fact.terms[fact.terms[0] == series[0]])
            except NoValue:
                pass
        left, right = (self.sized(expr, self.values) for expr in fact.terms)
        if fact.name in "=≤≥" and _vanishes(left - right):
            where = "wherever both are defined" if self.claim.where_defined else "throughout the range"
            return f"the difference of the two sides simplifies to 0 {where}"
        gap = right - left if fact.name in "<≤" else left - right
        if fact.name != "=" and self._positive(gap, strictly=fact.name in "<>≠"):
            return f"the difference of the two sides is {'never negative' if fact.name in '≤≥' else 'always positive'}"
        raise NoValue("no proof was found")

    def _induction(self, series: Op, closed: Expr) -> str:
        index, first, last, body = series.args
        if not isinstance(last, Var) or not isinstance(index, Var) or last.name in letters(body) - {index.name}:
            raise NoValue("the terms depend on their number")
        one, start = self.ranges.get(last.name), Calculator("radians").integer(first, {})
        if one is None or not one.integer:
            raise NoValue("the number of terms is not an integer")
        n = sympy.Dummy(integer=True, nonnegative=True) + start

        def total(at: Any) -> Any:
            return self.sized(closed, self.values | {last.name: at})

        def summand(at: Any) -> Any:
            return self.sized(body, self.values | {index.name: at})

        base = sympy.Integer(start)
        if _vanishes(total(base) - summand(base)) and _vanishes(total(n + 1) - total(n) - summand(n + 1)):
            return f"by induction: it holds at {last.name} = {start}, and each step adds the same to both sides"
        raise NoValue("the induction fails")

    def _positive(self, gap: Any, strictly: bool) -> bool:
        for form in (gap, sympy.expand(gap), sympy.factor(gap)):
            if form.is_positive if strictly else form.is_nonnegative:
                return True
        if len(gap.free_symbols) != 1 or not gap.is_polynomial():
            return False
        (x,) = gap.free_symbols
        polynomial = sympy.Poly(gap, x)
        if not (polynomial.domain.is_ZZ or polynomial.domain.is_QQ) or polynomial.LC() <= 0:
            return False
        crossing = [factor for factor, times in polynomial.sqf_list()[1] if strictly or times % 2]
        return all(factor.count_roots(0 if x.is_nonnegative else None) == 0 for factor in crossing)

    def _factors(self, value: Any) -> list[tuple[Any, int]]:
        top = sympy.together(value).as_numer_denom()[0]
        return list(sympy.factor_list(top)[1]) if top.free_symbols and top.is_polynomial() else [(top, 1)]

    def _divisor(self, value: Any) -> Any:
        safe = value.is_nonzero or all(
            factor in self.nonzero or -factor in self.nonzero or factor.is_nonzero or self._positive(factor, True)
            for factor, _ in self._factors(value)
        )
        self._require(safe)
        if _vanishes(value):
            raise NoValue("it divides by zero")
        return value

    def _require(self, defined: bool | None) -> None:
        if not defined and not self.claim.where_defined:
            raise NoValue("a side may be undefined somewhere")

    def sized(self, expr: Expr, values: dict[str, Any]) -> Any:
        degree = _degree(expr)
        if degree > MAX_DEGREE or math.comb(degree + len(letters(expr)), degree) > MAX_TERMS:
            raise NoValue("it is too large to multiply out")
        return self._build(expr, values)

    def _build(self, expr: Expr, values: dict[str, Any]) -> Any:
        if isinstance(expr, Num):
            return sympy.Rational(expr.value)
        if isinstance(expr, Var):
            return values.get(expr.name, sympy.E)
        assert isinstance(expr, Op)
        if expr.name == "sum":
            index, first, last, body = expr.args
            assert isinstance(index, Var)
            k = sympy.Dummy(integer=True)
            summand = self._build(body, values | {index.name: k})
            low, high = self._build(first, values), self._build(last, values)
            if not summand.is_polynomial(k) or not high.is_integer:
                raise NoValue("the sum has no simple closed form")
            return sympy.summation(sympy.expand(summand), (k, low, high))
        args = [self._build(arg, values) for arg in expr.args]
        if expr.name in _PLAIN:
            return _PLAIN[expr.name](*args)
        x = args[0]
        match expr.name:
            case "div":
                return x / self._divisor(args[1])
            case "tan":
                return sympy.sin(x) / self._divisor(sympy.cos(x))
            case "sqrt":
                self._require(self._positive(x, strictly=False))
                return sympy.sqrt(sympy.factor(x))
            case "pow":
                if not args[1].is_integer:
                    self._require(x.is_positive or (x.is_nonnegative and args[1].is_positive))
                elif not args[1].is_nonnegative:
                    self._divisor(x)
                return x ** args[1]
            case "ln" | "log":
                self._require(self._positive(x, strictly=True))
                return sympy.log(x) / (1 if expr.name == "ln" else _LOG_OF_BASE)
            case "factorial" | "binomial" if all(arg.is_integer and arg.is_nonnegative for arg in args):
                bounded = all(one.low is None or one.low < MAX_DEGREE for one in self.ranges.values())
                if bounded and expr.name == "factorial":
                    return sympy.factorial(x)
                if bounded and args[1].is_Integer:
                    return sympy.expand_func(sympy.binomial(*args))
        raise NoValue(f"nothing is proved about {expr.name}")
