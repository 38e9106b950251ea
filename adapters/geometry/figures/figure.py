"""A figure with coordinates: the value of any expression in it, and whether a statement holds."""

import math
from cmath import phase
from collections.abc import Callable, Mapping, Sequence

from prooftrail.adapters.geometry.figures import definitions
from prooftrail.adapters.geometry.figures.definitions import (
    ANGLE,
    LENGTH,
    RADIUS,
    Apart,
    Coincide,
    Condition,
    Ring,
    Turn,
)
from prooftrail.adapters.geometry.figures.plane import cross, opening, ring_margin
from prooftrail.adapters.geometry.problem.lettering import packed
from prooftrail.adapters.geometry.problem.outline import Sketch
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op, Var
from prooftrail.domain.solution import findings

HOLDS = 1e-7
FAILS = 1e-4
"""A relative miss between these two decides nothing."""
_UNKNOWN = float("nan")
_TIE = 1e-10
"""Two values this close are taken as equal where a statement says that they differ."""


def _tan(degrees: float) -> float:
    return math.tan(math.radians(degrees)) if abs(math.cos(math.radians(degrees))) > 1e-9 else math.nan


def _snapped(value: float, low: float, high: float) -> float:
    """Rounding may carry a value just out of a function's domain."""
    nearest = min(max(value, low), high)
    return nearest if abs(nearest - value) < 1e-9 else value


_FUNCTIONS: dict[str, Callable[..., float]] = {
    "add": lambda *terms: math.fsum(terms),
    "mul": lambda *factors: math.prod(factors),
    "sub": lambda a, b: a - b,
    "div": lambda a, b: a / b,
    "pow": math.pow,
    "pi": lambda: math.pi,
    "neg": lambda a: -a,
    "abs": abs,
    "sqrt": lambda a: math.sqrt(_snapped(a, 0, math.inf)),
    "sin": lambda a: math.sin(math.radians(a)),
    "cos": lambda a: math.cos(math.radians(a)),
    "tan": _tan,
    "asin": lambda a: math.degrees(math.asin(_snapped(a, -1, 1))),
    "acos": lambda a: math.degrees(math.acos(_snapped(a, -1, 1))),
    "atan": lambda a: math.degrees(math.atan(a)),
}


def _agreement(miss: float) -> bool | None:
    return True if miss <= HOLDS else False if miss > FAILS else None


def _strictly(margin: float, tie: float = HOLDS) -> bool | None:
    return True if margin > FAILS else False if abs(margin) <= tie or margin < -FAILS else None


class Figure:
    """Treat it as read-only: values are cached."""

    def __init__(
        self,
        points: Mapping[str, tuple[float, float]],
        circles: Mapping[str, tuple[float, float, float]] | None = None,
        variables: Mapping[str, float] | None = None,
        segments: Sequence[str] = (),
    ) -> None:
        self.points = dict(points)
        self.circles = dict(circles or {})
        """Centre x, centre y and radius."""
        self.variables = dict(variables or {})
        self.segments = tuple(segments)
        self.at = {name: complex(x, y) for name, (x, y) in self.points.items()}
        """The points as complex numbers, with each circle's centre under `definitions.centre`."""
        self.at |= {definitions.centre(name): complex(x, y) for name, (x, y, _) in self.circles.items()}
        first = next(iter(self.at.values()), 0j)
        self.size = max([abs(z - first) for z in self.at.values()] + [c[2] for c in self.circles.values()], default=1.0)
        self._measures: dict[Measure, float | None] = {}
        self._relations: dict[Relation, bool | None] = {}

    @classmethod
    def from_record(cls, record: findings.Figure) -> "Figure":
        points = {packed(name): place for name, place in record.points.items()}
        circles = {packed(name): circle for name, circle in record.circles.items()}
        return cls(points, circles, record.variables, [packed(ends) for ends in record.segments])

    @classmethod
    def from_sketch(cls, sketch: Sketch) -> "Figure":
        return cls({point: (z.real, z.imag) for point, z in sketch.at.items()}, sketch.circles)

    def record(self) -> findings.Figure:
        return findings.Figure(
            points=self.points, circles=self.circles, variables=self.variables, segments=self.segments
        )

    def with_variables(self, variables: Mapping[str, float]) -> "Figure":
        """The same drawing with these variables added or changed."""
        figure = Figure(self.points, self.circles, {**self.variables, **variables}, self.segments)
        figure._measures, figure._relations = self._measures, self._relations
        return figure

    def value(self, expr: Expr) -> float | None:
        """None where it is undefined, too large, or speaks of something that the figure lacks."""
        if isinstance(expr, Measure):
            known = self._measures.get(expr, _UNKNOWN)
            if known is _UNKNOWN:
                known = self._measures[expr] = self._measure(expr)
            return known
        if isinstance(expr, Var):
            return self.variables.get(expr.name)
        try:
            if isinstance(expr, Num):
                top, bottom = expr.value.as_integer_ratio()
                return top / bottom
            value = self._apply(expr)
        except (ArithmeticError, ValueError):
            return None
        return value if math.isfinite(value) else None

    def _apply(self, op: Op) -> float:
        args = list(map(self.value, op.args))
        if None in args or op.name not in _FUNCTIONS:
            return math.nan
        # A divisor that is zero but for rounding.
        if op.name == "div" and not isinstance(op.args[1], Num) and abs(args[1] or 0) < 1e-9 * self._bulk(op.args[1]):
            return math.nan
        return _FUNCTIONS[op.name](*args)

    def _measure(self, measure: Measure) -> float | None:
        kind, points = measure
        try:
            if kind == LENGTH and len(points) == 2:
                return abs(self.at[points[0]] - self.at[points[1]])
            if kind == ANGLE and len(points) == 3:
                a, vertex, c = self.at[points[0]], self.at[points[1]], self.at[points[2]]
                if vertex in (a, c):
                    return None
                radians = opening(a, vertex, c)
                return math.degrees(radians) if HOLDS <= radians <= math.tau - HOLDS else 0.0
            if kind == RADIUS:
                return self.circles[points][2]
        except KeyError:
            return None
        formula = definitions.formula(measure)
        return self.value(formula) if formula is not None and self._is_defined(kind, points) else None

    def _is_defined(self, kind: str, points: str) -> bool:
        if kind.endswith(("Arc", "Sector")):
            return all(self.holds(Relation("Arc", points[at : at + 3])) for at in range(0, len(points), 3))
        if kind == "HeightOfQuadrilateral":
            return bool(self._meets(Turn(((1, points[::3]), (-1, points[1:3])))))
        return True

    def _bulk(self, expr: Expr, value: float | None = None) -> float:
        """The size against which an error in `expr` counts, which cancellation doesn't shrink."""
        size = abs((self.value(expr) if value is None else value) or 0.0)
        if isinstance(expr, Measure):
            kind = expr.kind
            if kind in (ANGLE, "MeasureOfArc"):
                return size if size > 1 else 1.0
            if kind == LENGTH or not kind.startswith(("Area", "Height")):
                return size
            # A flat triangle's area or height is rounding, next to the figure's size.
            return max(size, 1e-5 * self.size * (self.size if kind.startswith("Area") else 1))
        if isinstance(expr, Num):
            return size
        if isinstance(expr, Var):
            return max(size, 1.0)
        if expr.name in ("add", "sub", "neg", "abs"):
            return max([size, *map(self._bulk, expr.args)])
        if expr.name == "mul":
            return math.prod(map(self._bulk, expr.args))
        if expr.name == "div":
            return self._bulk(expr.args[0]) / abs(self.value(expr.args[1]) or 1.0)
        if expr.name in ("sqrt", "pow"):
            base, power = self._bulk(expr.args[0]), 0.5 if expr.name == "sqrt" else self.value(expr.args[1]) or 0.0
            return max(size, base**power) if 0 < power <= 4 and base < 1e60 else size
        return max(size, 0.1)

    def holds(self, statement: Statement) -> bool | None:
        """True within 1e-7 and False beyond 1e-4, both relative. None between, or where it can't be evaluated."""
        if isinstance(statement, Comparison):
            return self._compare(statement)
        if statement in self._relations:
            return self._relations[statement]
        if denied := statement.denied:
            holds = None if (opposite := self.holds(denied)) is None else not opposite
        else:
            holds = None if (conditions := definitions.conditions(statement)) is None else self._meets_all(conditions)
        self._relations[statement] = holds
        return holds

    def _meets_all(self, conditions: Sequence[Condition]) -> bool | None:
        verdict: bool | None = True
        for condition in conditions:
            met = self._meets(condition)
            if met is False:
                return False
            if met is None:
                verdict = None
        return verdict

    def _meets(self, condition: Condition) -> bool | None:
        if isinstance(condition, Comparison):
            return self._compare(condition)
        try:
            if isinstance(condition, Turn):
                total, at = 0.0, self.at
                for weight, side in [(weight, at[ends[1]] - at[ends[0]]) for weight, ends in condition.segments]:
                    if not side:
                        return False
                    total += weight * phase(side)
                total -= math.radians(condition.degrees)
                return _agreement(abs(math.remainder(total, math.radians(condition.period))))
            if isinstance(condition, Ring):
                return _strictly(ring_margin([self.at[point] for point in condition.points]))
            if isinstance(condition, (Coincide, Apart)):
                gap = abs(self._vector(condition.points)) / (self.size or 1.0)
                return _agreement(gap) if isinstance(condition, Coincide) else _strictly(gap)
            u, v = self._vector(condition.first), self._vector(condition.second)
        except KeyError:
            return None
        return _strictly(abs(cross(u, v)) / (abs(u) * abs(v))) if u and v else False

    def _vector(self, ends: str) -> complex:
        return self.at[ends[1]] - self.at[ends[0]]

    def _compare(self, comparison: Comparison) -> bool | None:
        first, sign, second = comparison
        left, right = self.value(first), self.value(second)
        if left is None or right is None:
            return None
        if sign == "≈":
            return _about(comparison, left, right)
        bulk = max(self._bulk(first, left), self._bulk(second, right))
        if not math.isfinite(bulk):
            return None
        excess = left / bulk - right / bulk if bulk else 0.0
        if sign == "=":
            return _agreement(abs(excess))
        if sign == "≠":
            return _strictly(abs(excess), _TIE)
        if sign in "<≤":
            excess = -excess
        return _strictly(excess, _TIE) if sign in "<>" else _agreement(-excess)


def _about(comparison: Comparison, left: float, right: float) -> bool | None:
    """True if it is rounded rightly at its written precision. One that is cut off, not rounded, isn't False."""
    miss, size = abs(left - right), max(abs(left), abs(right))
    sides = [side.args[0] if isinstance(side, Op) and side.name == "neg" else side for side in comparison[::2]]
    places = [side.places or 0 for side in sides if isinstance(side, Num)]
    if not places:
        return True if miss <= FAILS * size else False if miss > 0.05 * size else None
    unit = 10.0 ** -min(places)
    return True if miss <= unit / 2 + HOLDS * size else False if miss > max(unit, FAILS * size) else None
