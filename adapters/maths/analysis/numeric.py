"""An expression's value to many digits, by mpmath. It shares nothing with SymPy's answer, and so can confirm it."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from itertools import pairwise
from math import comb, factorial, gcd
from operator import add, mul
from typing import Any, TypeAlias

from prooftrail.adapters.maths.analysis.terms import BINDERS, SEQUENCE_LETTERS, Diverges, NotReal, has
from prooftrail.adapters.maths.errors import NoValue, TooLarge, Unsettled
from prooftrail.adapters.maths.expressions import Expr, Num, Op, Var
from prooftrail.adapters.maths.libraries import library

Function: TypeAlias = Callable[[Any], Any]

_STEPS = 400_000
_MAX_TERMS = 10_000
_MAX_COUNTED = 200
_HUGE = 1e100
_RENAMED = {"abs": "fabs", "conjugate": "conj", "ceiling": "ceil"}
_COUNTS = ("stirling", "derangements", "partitions", "catalan", "bell")


class Numeric:
    """Values are real unless `is_complex`. One of these has a precision and a budget of steps of its own."""

    def __init__(self, *, is_complex: bool) -> None:
        self.mp = library("mpmath").mp.clone()
        self.mp.dps = 30
        self._is_complex, self.steps, self._in_series = is_complex, 0, False

    def value(self, expr: Expr, values: Mapping[str, Any]) -> Any:
        self.steps += 1
        if self.steps > _STEPS:
            raise Unsettled("it takes too much work")
        if not isinstance(expr, Op):
            return (
                self.mp.mpf(expr.value.numerator) / expr.value.denominator if isinstance(expr, Num) else values[expr[0]]
            )
        try:
            if expr.name in BINDERS:
                return self._bound(expr, values)
            found = self._operation(expr.name, [self.value(arg, values) for arg in expr.args])
        except (ZeroDivisionError, ValueError, TypeError, AttributeError, OverflowError, self.mp.NoConvergence):
            raise NoValue("it has no value") from None
        if isinstance(found, self.mp.mpc) and not self._is_complex:
            raise NotReal("it has no real value")
        if isinstance(found, self.mp.mpf) and self.mp.isnan(found):
            raise NoValue("it has no value")
        return found

    def is_matrix(self, value: Any) -> bool:
        return isinstance(value, self.mp.matrix)

    def close(self, a: Any, b: Any, tolerance: float = 1e-9) -> bool:
        if self.is_matrix(a) or self.is_matrix(b):
            if not (self.is_matrix(a) and self.is_matrix(b)):
                raise NoValue("it compares a matrix with a number")
            return (a.rows, a.cols) == (b.rows, b.cols) and all(
                self.close(x, y, tolerance) for x, y in zip(a, b, strict=True)
            )
        if self.mp.isinf(a) or self.mp.isinf(b):
            return bool(a == b)
        return bool(abs(a - b) <= tolerance * max(1, abs(a), abs(b)))

    def _operation(self, name: str, args: list[Any]) -> Any:
        mp = self.mp
        match name, args:
            case (("pi" | "e" | "i" | "infinity"), _):
                return +{"pi": mp.pi, "e": mp.e, "i": mp.j, "infinity": mp.inf}[name]
            case (("algebraic" | "integrand"), [x, *_]):
                return x
            case (("add" | "sub"), _):
                if len(set(map(self.is_matrix, args))) > 1:
                    raise NoValue("it adds a number to a matrix")
                return reduce(add, args) if name == "add" else args[0] - args[1]
            case "mul", _:
                return reduce(mul, args)
            case "div", [x, y]:
                return x / y
            case "neg", [x]:
                return -x
            case "pow", [x, y]:
                return self._power(x, y)
            case "row", _:
                return args
            case (("matrix" | "vector"), _):
                return mp.matrix(args)
            case _, [x] if self.is_matrix(x):
                return self._of_matrix(name, x)
            case "root", [x, y]:
                return -mp.root(-x, int(y)) if x < 0 and y % 2 else mp.root(x, int(y))
            case (("ln" | "log"), [x, *base]):
                if any(each == 0 for each in args) or base == [1]:
                    raise NoValue("it has no value")
                if any(mp.im(each) or mp.re(each) < 0 for each in args):
                    raise NotReal("it has no real value")
                return mp.log(*args)
            case (("min" | "max"), _):
                return min(args) if name == "min" else max(args)
            case "gcd", _:
                return mp.mpf(gcd(*map(self._whole, args)))
            case _ if name in _COUNTS:
                return mp.mpf(_count(name, *map(self._whole, args)))
        if name not in ("abs", "sqrt", "atan") and any(abs(x) > _HUGE for x in args):
            raise TooLarge
        if name in ("tan", "sec", "cot", "csc") and abs(
            (mp.cos if name in ("tan", "sec") else mp.sin)(args[0])
        ) < 4 * mp.eps * abs(args[0]):
            raise NoValue("it has no value")
        if name == "sqrt" and self._is_complex and (mp.im(args[0]) or mp.re(args[0]) < 0):
            raise NoValue("a complex number has two square roots")
        return getattr(mp, _RENAMED.get(name, name))(*args)

    def _whole(self, x: Any) -> int:
        if not self.mp.isint(x) or abs(x) > 1e25:
            raise NoValue("it needs a whole number that isn't too large")
        return int(x)

    def _power(self, base: Any, exponent: Any) -> Any:
        mp = self.mp
        if self.is_matrix(base):
            if abs(exponent) > _MAX_TERMS:
                raise TooLarge
            return base ** self._whole(exponent)
        if abs(exponent) > _HUGE or (base and abs(mp.mag(base)) > _HUGE):
            raise TooLarge
        if not base and not exponent and not self._in_series:
            raise NoValue("0⁰ has no agreed value")
        if (mp.im(base) or mp.re(base) < 0) and not mp.isint(exponent):
            raise NoValue("this power has no agreed value")
        if base == -1:
            return base if int(mp.re(exponent)) % 2 else -base
        return base**exponent

    def _of_matrix(self, name: str, a: Any) -> Any:
        mp = self.mp
        if name == "transpose":
            return a.T
        if name == "abs" and a.cols == 1:
            return mp.norm(a)
        if name == "rank":
            sizes = mp.svd(a, compute_uv=False)
            return mp.mpf(sum(size > 1e-15 * max(1, *sizes) for size in sizes))
        if a.rows != a.cols:
            raise NoValue("the matrix isn't square")
        if name == "least minor" and a == a.T:
            return min(self._det(a[:size, :size].tolist()) for size in range(1, a.rows + 1))
        if name == "defect":
            roots = mp.eig(a, right=False)
            if any(abs(mp.im(root)) > 1e-4 for root in roots):
                raise NoValue("it depends on whether complex numbers are allowed")
            distinct = [x for n, x in enumerate(roots) if all(abs(x - y) > 1e-4 for y in roots[:n])]
            return mp.mpf(mp.norm(reduce(mul, (a - x * mp.eye(a.rows) for x in distinct))) > 1e-3)
        if name == "trace":
            return sum(a[n, n] for n in range(a.rows))
        if name not in ("det", "inverse"):
            raise NoValue("it has no agreed value for this matrix")
        return self._det(a.tolist()) if name == "det" else a**-1

    def _det(self, rows: Sequence[list[Any]]) -> Any:
        """By minors, since mpmath's elimination fails on some singular matrices."""
        if not rows:
            return self.mp.one
        return sum(
            (-1) ** n * x * self._det([row[:n] + row[n + 1 :] for row in rows[1:]]) for n, x in enumerate(rows[0])
        )

    # Limits, derivatives, integrals and series

    def _bound(self, expr: Op, values: Mapping[str, Any]) -> Any:
        body, letter, first, second = expr.args
        assert isinstance(letter, Var)

        def f(x: Any) -> Any:
            return self.value(body, {**values, letter.name: self.mp.convert(x)})

        if expr.name == "limit":
            with self.mp.workdps(300):
                return self._limit(f, self.value(first, values), int(self.value(second, values)), letter.name)
        a, b = self.value(first, values), self.value(second, values)
        if expr.name == "derivative":
            return self._derivative(f, int(a), b)
        if expr.name == "integral":
            with self.mp.workdps(self.mp.dps + 30):
                a, b = self.value(first, values), self.value(second, values)
            waves = has(body, "sin", "cos")
            return self._integral(f, a, b, waves) if a <= b else -self._integral(f, b, a, waves)
        before, self._in_series = self._in_series, True
        try:
            return self._series(expr.name, f, self._whole(a), b)
        finally:
            self._in_series = before

    def _limit(self, f: Function, target: Any, side: int, letter: str) -> Any:
        mp, found = self.mp, []
        far = [mp.mpf(10) ** power for power in (12, 24, 48)]
        if mp.isinf(target):
            shifts = (0, 1) if letter in SEQUENCE_LETTERS else (0, 0.37)
            paths = [[mp.sign(target) * (x + shift) for x in far] for shift in shifts]
        else:
            paths = [
                [target + way / (x * scale) for x in far]
                for way in ([side] if side else [1, -1])
                for scale in (1, 1.37)
            ]
        for path in paths:
            try:
                found.append(self._end_of([f(x) for x in path]))
            except (TooLarge, Unsettled, Diverges):
                raise
            except NoValue:
                continue
        if not found:
            raise NoValue("it isn't defined near that point")
        if not all(self.close(found[0], other) for other in found):
            raise Diverges("it has no limit")
        return found[0]

    def _end_of(self, values: Sequence[Any]) -> Any:
        a, b, c = values
        if self.close(b, c, 1e-5):
            return c
        if abs(c) - abs(b) > 0.9 * (abs(b) - abs(a)) > 0.5 and self.mp.sign(a) == self.mp.sign(b) == self.mp.sign(c):
            return self.mp.sign(c) * self.mp.inf
        raise Diverges("it has no limit")

    def _derivative(self, f: Function, order: int, at: Any) -> Any:
        here = f(at)
        if not order:
            return here
        right, left = (self.mp.diff(f, at, order, direction=way) for way in (1, -1))
        if abs(right) > 1e12 * max(1, abs(here)) and order == 1:
            raise NoValue("it is too steep")
        if not self.close(right, left):
            raise Diverges("it has no derivative there")
        return right

    def _integral(self, f: Function, low: Any, high: Any, waves: bool) -> Any:
        """It is cut where a pole or a corner is likely. One elsewhere shows in the estimate of the error."""
        mp = self.mp
        with mp.workdps(mp.dps + 30):
            likely = [*map(mp.mpf, range(-4, 5)), *(k * mp.pi / 2 for k in range(-4, 5) if k)]
            reach = 1.1 if mp.isinf(low) or mp.isinf(high) else 7
            cuts = [low, *sorted(x for x in likely if low + 1e-20 < x < high - 1e-20 and abs(x) < reach), high]
            ends = [(a, 1) for a in cuts[:-1]] + [(b, -1) for b in cuts[1:]]
            infinite = {sign for end, way in ends if (sign := self._blows_up(f, end, way, waves))}
        if len(infinite) > 1:
            raise Diverges("the integral diverges")
        if infinite:
            return infinite.pop() * mp.inf
        total = mp.zero
        for a, b in pairwise(cuts):
            part, error = self._piece(f, a, b, waves)
            if error > 1e-10 * max(1, abs(part)):
                raise Unsettled("numerical integration did not settle")
            total += part
        return total

    def _piece(self, f: Function, a: Any, b: Any, waves: bool) -> tuple[Any, Any]:
        mp = self.mp
        if waves and (mp.isinf(a) or mp.isinf(b)):
            with mp.workdps(15):
                return mp.quadosc(f, [a, b], period=2 * mp.pi), 0

        def inside(x: Any) -> Any:
            return f(x) if a < x < b else 0

        part, error = mp.quad(inside, [a, b], error=True, maxdegree=6)
        return part, error

    def _blows_up(self, f: Function, end: Any, way: int, waves: bool) -> int:
        """The sign of the integral near an end, if it is infinite: by comparison with 1/(x ln x)."""
        mp, far = self.mp, [self.mp.mpf(10) ** 10, self.mp.mpf(10) ** 20]
        if mp.isinf(end) and waves:
            if max(abs(f(-way * (far[0] + shift))) for shift in range(4)) > 1e-3:
                raise Diverges("the integral diverges")
            return 0
        near, nearer = (mp.ln(x) * (x * f(-way * x) if mp.isinf(end) else f(end + way / x) / x) for x in far)
        return int(mp.sign(nearer)) if abs(nearer) > 0.99 * abs(near) else 0

    def _series(self, name: str, f: Function, low: int, high: Any) -> Any:
        mp = self.mp
        if high != mp.inf:
            if not low - 1 <= self._whole(high) < low + _MAX_TERMS:
                raise NoValue("its range is backwards or too long")
            terms = map(f, range(low, int(high) + 1))
            return mp.fsum(terms) if name == "sum" else mp.fprod(terms)
        if name == "product":
            return mp.exp(self._series("sum", lambda k: mp.ln(f(k)), low, high))
        f(low)
        sign = self.divergence(f)
        return sign * mp.inf if sign else mp.nsum(f, [low, mp.inf], tol=1e-15, maxterms=200)

    def divergence(self, term: Function) -> int:
        """0 if a series converges, or the sign of its infinite sum. Raises `Diverges` if it has neither."""
        mp, far = self.mp, (10**5, 10**10)
        with mp.workdps(60):
            near, further = ([term(n + shift) for shift in range(6)] for n in far)
        signs = {int(mp.sign(mp.re(x))) for x in (*near, *further)} - {0}
        if len(signs) > 1:
            if max(map(abs, further)) > 0.9 * max(map(abs, near)):
                raise Diverges("its terms don't tend to 0")
            return 0
        sizes = [n * mp.ln(n) * max(map(abs, terms)) for n, terms in zip(far, (near, further), strict=True)]
        return signs.pop() if sizes[1] > 0.99 * sizes[0] else 0


def _count(name: str, n: int, k: int = 0) -> int:
    if not 0 <= n <= _MAX_COUNTED or not 0 <= k <= _MAX_COUNTED:
        raise TooLarge
    if name == "stirling":
        return sum((-1 if (k - j) % 2 else 1) * comb(k, j) * int(j**n) for j in range(k + 1)) // factorial(k)
    if name == "bell":
        return sum(_count("stirling", n, blocks) for blocks in range(n + 1))
    if name == "catalan":
        return comb(2 * n, n) // (n + 1)
    if name == "derangements":
        return sum((-1 if j % 2 else 1) * factorial(n) // factorial(j) for j in range(n + 1))
    ways = [1] + [0] * n
    for part in range(1, n + 1):
        for total in range(part, n + 1):
            ways[total] += ways[total - part]
    return ways[n]
