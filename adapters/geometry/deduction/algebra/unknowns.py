"""The unknowns of one problem: one name for each quantity, and what is known of its sign."""

from collections.abc import Callable
from typing import NamedTuple

from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op, Var, replace
from prooftrail.adapters.maths.polynomials import Monomial, Polynomial, plus, quotient, times
from prooftrail.adapters.maths.surds import ONE

_BASIC = ("LengthOfLine", "MeasureOfAngle")
_MOST_PLACES = 15


class Unknown(NamedTuple):
    expr: Expr
    positive: bool
    below: int | None = None
    """An angle or an arc is less than this many degrees."""
    argument: tuple[Polynomial, Polynomial] | None = None
    """For a function such as sin or √: the numerator and denominator of its argument."""


class Unknowns:
    def __init__(self, canonical: Callable[[Measure], Measure], is_convex: Callable[[Measure], bool]) -> None:
        """`is_convex` says whether an angle is certainly less than 180°."""
        self._canonical, self._is_convex = canonical, is_convex
        self._names: dict[Expr, str] = {}
        self._about: dict[str, Unknown] = {}
        self.preferences: dict[Monomial, int] = {}
        """Which unknown to solve a row for: the highest."""

    def __getitem__(self, name: str) -> Unknown:
        return self._about[name]

    def expr(self, name: str) -> Expr:
        return self._about[name].expr

    def is_variable(self, name: str) -> bool:
        return isinstance(self.expr(name), Var)

    def name(self, expr: Expr) -> str:
        if name := self._names.get(expr):
            return name
        plain = replace(expr, self._plain)
        name = self._names[expr] = _spell(plain)
        if name not in self._about:
            try:
                self._about[name] = self._describe(plain)
            except NoValue:
                del self._names[expr]
                raise
            self.preferences[name,] = _preference(plain)
        return name

    def _plain(self, leaf: Expr) -> Expr:
        """One form for each name, or every paper would be shown the first one's 6.0 for its own 6."""
        if isinstance(leaf, Num):
            places = next((n for n in range(_MOST_PLACES + 1) if not 10**n % leaf.value.denominator), 0)
            return Num(leaf.value, places or None)
        return self._canonical(leaf) if isinstance(leaf, Measure) else leaf

    def _describe(self, expr: Expr) -> Unknown:
        if isinstance(expr, Measure):
            if expr.kind == "MeasureOfAngle":
                return Unknown(expr, True, 180 if self._is_convex(expr) else 360)
            return Unknown(expr, True, 360 if expr.kind == "MeasureOfArc" else None)
        if isinstance(expr, Op):
            inner = expr.args[0]
            positive = expr.name == "sin" and isinstance(inner, Measure) and self[self.name(inner)].below == 180
            return Unknown(expr, positive, argument=quotient(inner, self.name))
        return Unknown(expr, False)

    def equation(self, comparison: Comparison) -> Polynomial:
        """Left minus right, with denominators cleared."""
        return quotient(Op("sub", (comparison.left, comparison.right)), self.name)[0]

    def definition(self, name: str) -> Polynomial | None:
        """The equation that a square root or an absolute value brings with it."""
        expr, _, _, argument = self._about[name]
        if not isinstance(expr, Op) or argument is None or expr.name not in ("sqrt", "abs"):
            return None
        top, bottom = argument if expr.name == "sqrt" else (times(part, part) for part in argument)
        return plus(times({(name, name): ONE}, bottom), top, -ONE)


def _preference(expr: Expr) -> int:
    """Lengths and angles stay free, since their signs are known."""
    if isinstance(expr, Measure):
        return 0 if expr.kind in _BASIC else 1
    return 2 if isinstance(expr, Var) else -1


def _spell(expr: Expr) -> str:
    if isinstance(expr, Measure):
        return f"{expr.kind}({expr.points})"
    if isinstance(expr, Op):
        return f"{expr.name}({','.join(map(_spell, expr.args))})"
    return expr.name if isinstance(expr, Var) else str(expr.value)
