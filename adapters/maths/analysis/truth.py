"""Whether a formula with no quantifier holds at a point. SymPy's value counts only where mpmath's agrees."""

from collections.abc import Callable
from typing import Any, NamedTuple

from prooftrail.adapters.maths.analysis.exact import exact, is_zero, require_a_value, shown
from prooftrail.adapters.maths.analysis.numeric import Numeric
from prooftrail.adapters.maths.analysis.terms import BINDERS, CONNECTIVES, INFINITY, Diverges, Point, has, is_op
from prooftrail.adapters.maths.analysis.work import Work
from prooftrail.adapters.maths.errors import NoValue, Unsettled
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op
from prooftrail.adapters.maths.libraries import library

_DISAGREE = "the exact and the numerical values disagree"


class Truth(NamedTuple):
    holds: bool
    why: str


class Judge:
    """One has a budget of work, for one claim."""

    def __init__(self, formula: Expr) -> None:
        self.work, self.numeric = Work(), Numeric(is_complex=has(formula, "i"))
        self._sympy = library("sympy")

    def confirmed(self, formula: Expr, point: Point) -> Truth:
        """Raises `NoValue` if a value is missing, and `Unsettled` if it can't be relied on."""
        return self._joined(formula, lambda fact: self._fact(fact, point))

    def roughly(self, formula: Expr, point: Point) -> bool:
        """By numerics alone, which is quick, and good only for finding a point to confirm."""
        values = {name: self.numeric.value(value, {}) for name, value in point.items()}
        return self._joined(formula, lambda fact: Truth(self._rough_fact(fact, values), "")).holds

    def _joined(self, formula: Expr, judge: Callable[[Op], Truth]) -> Truth:
        assert isinstance(formula, Op)
        if formula.name == "forall":
            raise Unsettled("it has a quantifier inside it")
        if formula.name not in CONNECTIVES:
            return judge(formula)
        found: list[Truth] = []
        for place, arg in enumerate(formula.args):
            found.append(last := self._joined(arg, judge))
            if formula.name == "implies" and not place and not last.holds:
                return Truth(True, last.why)
            if last.holds != (formula.name == "and") and formula.name in ("and", "or", "±="):
                return last
        why = "; ".join(dict.fromkeys(each.why for each in found if each.why))
        match formula.name, [each.holds for each in found]:
            case "not", [holds]:
                return Truth(not holds, why)
            case "iff", [left, right]:
                return Truth(left == right, f"the first is {str(left).lower()} and the second {str(right).lower()}")
            case "implies", _:
                return found[1]
        return Truth(formula.name == "and", why)

    def _rough_fact(self, fact: Op, values: dict[str, Any]) -> bool:
        mp, close = self.numeric.mp, self.numeric.close
        if fact.name in ("converges", "settles"):
            try:
                return not mp.isinf(self.numeric.value(fact.args[0], values)) or fact.name == "settles"
            except Diverges:
                return False
        if fact.name == "rational":
            raise Unsettled("numerics can't tell what is rational")
        found = [self.numeric.value(arg, values) for arg in fact.args]
        if fact.name in ("=", "≠"):
            return close(found[0], found[1]) == (fact.name == "=")
        if not all(isinstance(value, mp.mpf) for value in found):
            raise NoValue("it needs real numbers")
        if fact.name in ORDERS:
            return (0 if close(found[0], found[1], 1e-20) else 1 if found[0] > found[1] else -1) in ORDERS[fact.name]
        if fact.name == "divides" and not found[0]:
            raise NoValue("it divides by 0")
        last = found[1] / found[0] if fact.name == "divides" else found[0]
        return fact.name == "real" or bool(abs(last - mp.nint(last)) < 1e-15)

    def _value(self, expr: Expr, point: Point) -> Any:
        """Raises `Diverges` only if both ways find that there is none."""
        try:
            rough = self.numeric.value(expr, {name: self.numeric.value(x, {}) for name, x in point.items()})
        except Diverges:
            rough = None
        try:
            value = self.work.run(lambda: exact(expr, {name: exact(x, {}) for name, x in point.items()}))
        except Diverges:
            if rough is None:
                raise
            raise Unsettled(_DISAGREE) from None
        if rough is None or not self.numeric.close(self._as_number(require_a_value(value)), rough):
            raise Unsettled(_DISAGREE)
        return value

    def _as_number(self, value: Any) -> Any:
        mp = self.numeric.mp
        if value.is_Matrix:
            return mp.matrix([list(map(self._as_number, row)) for row in value.tolist()])
        if value in (self._sympy.oo, -self._sympy.oo):
            return mp.inf if value > 0 else -mp.inf
        pair = self.work.run(lambda: value.evalf(30).as_real_imag())
        if not all(part.is_Number and part.is_finite for part in pair):
            raise Unsettled("it could not be worked out exactly")
        return mp.mpc(*(mp.mpf(str(part)) for part in pair))

    def _fact(self, fact: Op, point: Point) -> Truth:
        if fact.name == "converges" and is_op(series := fact.args[0], "sum") and series.args[3] == INFINITY:
            return self._convergence(series, point)
        try:
            values = [self._value(arg, point) for arg in fact.args]
        except Diverges as error:
            is_whole = any(is_op(arg, *BINDERS) for arg in fact.args) and sum(has(x, *BINDERS) for x in fact.args) == 1
            if fact.name not in ("=", "converges", "settles") or not is_whole:
                raise Unsettled(str(error)) from None
            return Truth(False, str(error))
        holds, first = self.work.run(lambda: self._relation(fact.name, values)), shown(values[0])
        checked = ", exactly and by numerics" if has(fact, *BINDERS) else ""
        if fact.name not in ORDERS:
            return Truth(holds, f"its value is {shown(values[-1])}{checked}")
        left = _CALLED.get(fact.args[0].name, "the left side") if isinstance(fact.args[0], Op) else "the left side"
        if isinstance(fact.args[1], Num) and left != "the left side":
            return Truth(holds, f"{left} is {first}{checked}")
        return Truth(holds, f"{left} is {first} and the right side is {shown(values[1])}{checked}")

    def _convergence(self, series: Op, point: Point) -> Truth:
        """It needs no closed form."""
        term, letter, low, _ = series.args
        sympy, numeric = self._sympy, self.numeric
        name, k = str(letter[0]), sympy.Symbol("k", integer=True, positive=True)
        rough = {each: numeric.value(x, {}) for each, x in point.items()}
        start = int(numeric.value(low, rough))

        def at(n: int) -> Any:
            return numeric.value(term, {**rough, name: numeric.mp.mpf(n)})

        def converges() -> bool:
            values = {each: exact(x, {}) for each, x in point.items()}
            return bool(sympy.Sum(exact(term, {**values, name: k}), (k, max(start, 1), sympy.oo)).is_convergent())

        for n in range(start, start + 20):
            at(n)
        try:
            seems_to = not numeric.divergence(at)
        except Diverges:
            seems_to = False
        if self.work.run(converges) != seems_to:
            raise Unsettled(_DISAGREE)
        return Truth(
            seems_to,
            f"it {'converges' if seems_to else 'diverges'}, by the standard tests and by the size of its far terms",
        )

    def _relation(self, name: str, values: list[Any]) -> bool:
        first, last = values[0], values[-1]
        if name in ("converges", "settles"):
            return name == "settles" or not first.is_infinite
        if name in ORDERS:
            return self._order(first, last, is_equation=name in ("=", "≠")) in ORDERS[name]
        if name == "real":
            return not self._order(self._sympy.im(first), self._sympy.S.Zero, is_equation=True)
        if name == "rational":
            return self._is_rational(first)
        value = last / first if name == "divides" else first
        return not self._order(value, self._sympy.floor(value + self._sympy.S.Half), is_equation=True)

    def _is_rational(self, value: Any) -> bool:
        """SymPy's word that it isn't counts only if no simple fraction has the same 50 digits."""
        if value.is_Matrix or value.is_infinite:
            raise NoValue("it is no number")
        value = self._sympy.simplify(self._sympy.expand(value))
        if value.is_Rational:
            return True
        real, imaginary = value.evalf(60, chop=1e-50).as_real_imag()
        near = self._sympy.Rational(real).limit_denominator(10**15)
        if value.is_rational is not False or (not imaginary and abs(real - near) < 1e-50):
            raise Unsettled("it was not shown to be rational or irrational")
        return False

    def _order(self, left: Any, right: Any, *, is_equation: bool) -> int:
        """-1, 0 or 1. Agreement to many digits is not taken for equality."""
        if left.is_Matrix or right.is_Matrix:
            if not (is_equation and left.is_Matrix and right.is_Matrix):
                raise NoValue("it compares a matrix with a number")
            pairs = zip(left, right, strict=False)
            return int(left.shape != right.shape or any(self._order(a, b, is_equation=True) for a, b in pairs))
        if left == right:
            return 0
        difference = left - right
        near = difference if difference.is_Rational else difference.evalf(60, chop=1e-50)
        if near == 0:
            if is_zero(difference):
                return 0
            raise Unsettled("the sides are too close to tell apart, and weren't shown to be equal")
        if not is_equation and not near.is_extended_real:
            raise NoValue("complex numbers have no order")
        return 1 if is_equation or near > 0 else -1


_CALLED = {"limit": "the limit", "integral": "the integral", "sum": "the sum", "derivative": "the derivative"}
_CALLED |= {"det": "the determinant", "rank": "the rank", "least minor": "the least leading minor"}
