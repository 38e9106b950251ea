"""What a few statements say of an expression or of each other. The problem's figure gives no value here."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import sympy as sp

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.cdl import parse_statement
from prooftrail.adapters.geometry.problem.predicates import RELATIONS, needs_of
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, is_inequality, negated
from prooftrail.adapters.geometry.recheck.ordering import Signs, cannot_hold
from prooftrail.adapters.geometry.recheck.sampling import sampled
from prooftrail.adapters.maths.expressions import ORDERS, Comparison, Expr, Measure, Num, Op, Var, parts, replace, whole

_Term: TypeAlias = Any
_DEGREE = sp.pi / 180
_MOST_POWER = 64
_OPERATIONS: dict[str, Callable[..., _Term]] = {
    "add": sp.Add,
    "mul": sp.Mul,
    "sub": lambda a, b: a - b,
    "div": lambda a, b: a / b,
    "pow": lambda a, b: sp.nan if b.is_number and (abs(b) > _MOST_POWER) is sp.true else a**b,
    "pi": lambda: sp.pi,
    "neg": lambda a: -a,
    "abs": sp.Abs,
    "sqrt": sp.sqrt,
    "sin": lambda a: sp.sin(sp.expand(a * _DEGREE)),
    "cos": lambda a: sp.cos(sp.expand(a * _DEGREE)),
    "tan": lambda a: sp.tan(sp.expand(a * _DEGREE)),
    "asin": lambda a: sp.asin(a) / _DEGREE,
    "acos": lambda a: sp.acos(a) / _DEGREE,
    "atan": lambda a: sp.atan(a) / _DEGREE,
}


class Algebra:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def follows(self, premises: Sequence[Statement], statement: Statement) -> bool:
        """Of an equation, an inequality or a negated relation."""
        if isinstance(statement, Relation):
            return statement.denied is not None and self.clash([*premises, statement.denied])
        if statement.sign == "≈":
            return False
        known = comparisons(premises)
        has_inequality = any(map(is_inequality, known))
        if has_inequality and self._is_forced(known, statement):
            return True
        if (gap := self.gap(known, statement)) is not None:
            return (gap > 0) - (gap < 0) in ORDERS[statement.sign]
        return not has_inequality and is_inequality(statement) and self._is_forced(known, statement)

    def clash(self, statements: Sequence[Statement]) -> bool:
        """Whether they can't all hold, by algebra and the definitions of the relations."""
        said = [part for statement in statements for part in _unfolded(statement)]
        for relation in said:
            if isinstance(relation, Relation) and (denied := relation.denied):
                orders = RELATIONS[denied.predicate].orders(denied.points)
                if any(Relation(denied.predicate, points) in said for points in orders):
                    return True
        known = [each for each in comparisons(said) if each.sign != "≈"]
        if self._cannot_hold([[each] for each in known]):
            return True
        # Substitution knows the values of functions, which are only unknowns to the check above.
        for at, each in enumerate(known):
            gap = self.gap([*known[:at], *known[at + 1 :]], each)
            if gap is not None and (gap > 0) - (gap < 0) not in ORDERS[each.sign]:
                return True
        return False

    def _is_forced(self, premises: Sequence[Comparison], statement: Comparison) -> bool:
        divisors = [p.args[1] for side in statement[::2] for p in parts(side) if isinstance(p, Op) and p.name == "div"]
        undefined = [Comparison(divisor, "=", whole(0)) for divisor in divisors]
        denial = [*comparisons([negated(statement)]), *undefined]
        return self._cannot_hold([denial, *([premise] for premise in premises if premise.sign != "≈")])

    def _cannot_hold(self, choices: Sequence[Sequence[Comparison]]) -> bool:
        """Whether no values in their ranges meet one comparison of each choice."""
        symbols: dict[Var | Measure, _Term] = {}
        demands: list[Signs] = [
            tuple((self._term(Op("sub", (each.left, each.right)), symbols), each.sign) for each in choice)
            for choice in choices
        ]
        if any(term.has(sp.nan, sp.zoo) for demand in demands for term, _ in demand):
            return False
        for leaf, symbol in symbols.items():
            if isinstance(leaf, Measure):
                demands.append(((symbol, ">"),))
                demands += [((symbol - limit, "<"),)] if (limit := self.limit(leaf)) else []
        return cannot_hold(tuple(demands))

    def gap(self, premises: Sequence[Comparison], comparison: Comparison) -> float | None:
        """Left less right, if it is the same in every solution of the premises. 0 only where the sides are equal."""
        symbols: dict[Var | Measure, _Term] = {}
        goal, *equations = (
            self._term(Op("sub", (said.left, said.right)), symbols)
            for said in (comparison, *(premise for premise in premises if premise.sign == "="))
        )
        if any(term.has(sp.nan, sp.zoo) for term in (goal, *equations)):
            return None
        limits = {symbol: self.limit(leaf) for leaf, symbol in symbols.items() if isinstance(leaf, Measure)}
        positive = [*limits, *(limit - symbol for symbol, limit in limits.items() if limit)]
        for left, sign, right in (premise for premise in premises if premise.sign in "<>"):
            margin = self._term(Op("sub", (left, right) if sign == ">" else (right, left)), dict(symbols))
            # It may rule out a solution, such as the obtuse angle with some sine.
            if margin.free_symbols <= set(symbols.values()) and not margin.has(sp.nan, sp.zoo):
                positive.append(margin)
        # A convex angle's sine is positive, and that is often all that a line needs of it.
        sines = {sp.sin(q * _DEGREE): sp.Symbol(f"s{q}", positive=True) for q in limits if limits[q] == 180}
        tangents = {sp.tan(q * _DEGREE): sp.Symbol(f"t{q}", real=True) for q in limits}
        plain = tuple(term.xreplace(sines | tangents) for term in (goal, *equations))
        if not any(term.has(sp.sin, sp.cos, sp.tan) for term in plain) and plain != (goal, *equations):
            gap = _gap(plain[1:], plain[0], (*positive, *sines.values()))
            if gap is not None:
                return gap
        return _gap(tuple(equations), goal, tuple(positive))

    def is_linear(self, equation: Comparison, letter: Var) -> bool:
        """Whether some value of the letter meets the equation, whatever the other quantities are."""
        symbols: dict[Var | Measure, _Term] = {}
        top = _numerator(self._term(Op("sub", (equation.left, equation.right)), symbols))
        powers = _powers(top, symbols[letter])
        return len(powers) == 2 and bool(powers[1].is_nonzero)

    def limit(self, measure: Measure) -> int | None:
        """An angle or an arc is less than this."""
        if measure.kind != "MeasureOfAngle":
            return 360 if measure.kind == "MeasureOfArc" else None
        scene, canonical = self._scene, self._scene.construction.canonical
        inner = scene.angle(measure.points)
        if inner is None or canonical(inner) != canonical(measure) or scene.construction.turn(*measure.points) == 0:
            return 360
        return 360 if scene.figure and (scene.figure.value(measure) or 180) > 179.999 else 180

    def _term(self, expr: Expr, symbols: dict[Var | Measure, _Term]) -> _Term:
        if isinstance(expr, Num):
            return sp.Rational(expr.value)
        if isinstance(expr, Op):
            return _OPERATIONS[expr.name](*(self._term(arg, symbols) for arg in expr.args))
        leaf = self._scene.construction.canonical(expr) if isinstance(expr, Measure) else expr
        # Numbered names keep the user's text from SymPy, and let like problems share an answer.
        sign = {"positive": True} if isinstance(leaf, Measure) else {"real": True}
        return symbols.setdefault(leaf, sp.Symbol(f"q{len(symbols)}", **sign))


def comparisons(statements: Sequence[Statement]) -> list[Comparison]:
    return [statement for statement in statements if isinstance(statement, Comparison)]


def on_points(statement: Statement, table: Mapping[int, str]) -> Statement:
    def moved(expr: Expr) -> Expr:
        return replace(expr, lambda x: Measure(x.kind, x.points.translate(table)) if isinstance(x, Measure) else x)

    if isinstance(statement, Relation):
        return Relation(statement.predicate, statement.points.translate(table))
    return Comparison(moved(statement.left), statement.sign, moved(statement.right))


def _unfolded(statement: Statement) -> Iterator[Statement]:
    yield statement
    if isinstance(statement, Relation):
        predicate = RELATIONS[statement.predicate]
        table = str.maketrans(dict(zip(predicate.letters, statement.points, strict=False)))
        for implied in (on_points(parse_statement(text), table) for text in predicate.implies):
            if all(need.points[0] != need.points[1] for need in needs_of(implied) if need.predicate == "Line"):
                yield from _unfolded(implied)


@lru_cache(maxsize=4096)
def _gap(equations: tuple[_Term, ...], goal: _Term, positive: tuple[_Term, ...]) -> float | None:
    values: list[float] = []
    for value in _values(equations, goal, positive):
        values.append(value)
        if not math.isclose(value, values[0], rel_tol=1e-6):
            return None
    return values[0] if values else None


def _number(term: _Term) -> float:
    """NaN unless it is real. What isn't rational is compared with zero at 50 digits."""
    if term.is_Rational:
        return float(term) or (math.copysign(1e-300, term.p) if term else 0.0)
    real, imaginary = term.evalf(70, maxn=80).as_real_imag()
    if not (real.is_finite and imaginary.is_finite) or abs(imaginary) > 1e-25:
        return math.nan
    return float(real) if abs(real) > 1e-50 else 0.0


@lru_cache(maxsize=4096)
def _numerator(term: _Term) -> _Term:
    """Expanded, without the terms whose coefficients come to zero, or a positive factor that the rest share."""
    top = sp.expand(sp.expand(term).as_numer_denom()[0])
    parts: dict[_Term, _Term] = {}
    for part in sp.Add.make_args(top):
        coefficient, monomial = (
            part.as_independent(*top.free_symbols, as_Add=False) if top.free_symbols else (part, sp.S.One)
        )
        parts[monomial] = parts.get(monomial, 0) + coefficient
    parts = {monomial: c for monomial, c in parts.items() if _number(c) != 0}
    powers = [monomial.as_powers_dict() for monomial in parts]
    shared = sp.Mul(
        *(s ** min((_whole(p.get(s, 0)) for p in powers), default=0) for s in top.free_symbols if s.is_positive)
    )
    return sp.Add(*(sp.expand_mul(c * monomial / shared) for monomial, c in parts.items()))


def _whole(power: _Term) -> int:
    return int(power) if isinstance(power, int) or power.is_Integer else 0


def _values(equations: Sequence[_Term], goal: _Term, positive: Sequence[_Term]) -> Iterator[float]:
    """The goal's value in each case that the equations leave, and NaN for a case that we can't decide."""
    equations = [top for top in map(_numerator, equations) if top != 0]
    if any(top.is_number and abs(_number(top)) > 0 for top in equations):
        return
    if any(_number(term) <= 0 if term.is_number else term.is_nonpositive for term in positive):
        return
    if any(term.has(sp.nan, sp.zoo) for term in (goal, *equations)):
        yield math.nan
    elif goal.is_number:
        yield _number(goal)
    elif _numerator(goal) == 0:
        yield 0.0 if _numerator(goal.as_numer_denom()[1]) != 0 else math.nan
    elif any(_is_multiple(_numerator(goal), top) for top in equations):
        yield 0.0
    elif solved := _solved(equations):
        used, symbol, roots = solved
        for root in roots:
            put = {symbol: root}
            rest = [top.xreplace(put) for top in equations if top is not used]
            yield from _values(rest, goal.xreplace(put), [term.xreplace(put) for term in positive])
    elif (product := next((top for top in equations if len(_factors(top)) > 1), None)) is not None:
        # Each factor is a case of its own, which random starts could miss.
        for factor in _factors(product):
            yield from _values([factor if top is product else top for top in equations], goal, positive)
    else:
        yield from sampled(equations, goal, positive)


@lru_cache(maxsize=256)
def _factors(top: _Term) -> list[_Term]:
    return [f.as_base_exp()[0] if f.is_Pow else f for f in sp.Mul.make_args(sp.factor(top)) if not f.is_number]


def _is_multiple(top: _Term, equation: _Term) -> bool:
    ratio = top.as_content_primitive()[1], equation.as_content_primitive()[1]
    return ratio[0] in (ratio[1], -ratio[1])


def _solved(equations: Sequence[_Term]) -> tuple[_Term, _Term, list[_Term]] | None:
    """The plainest equation that can be solved for an unknown, the unknown, and all its real values."""
    options = []
    for top in equations:
        for symbol in sorted(top.free_symbols, key=str):
            powers = _powers(top, symbol)
            lead = powers[-1] if powers else sp.S.Zero
            if len(powers) == 2 and (lead.is_number or lead.is_positive or lead.is_negative):
                options.append(((not lead.is_number, len(top.free_symbols)), top, symbol, powers))
            elif len(powers) == 3 and len(top.free_symbols) == 1:
                options.append(((True, 0), top, symbol, powers))
    if not options:
        return None
    _, top, symbol, powers = min(options, key=lambda option: option[0])
    if len(powers) == 2:
        return top, symbol, [-powers[0] / powers[1]]
    c, b, a = powers
    spread = sp.expand(b * b - 4 * a * c)
    signs = () if _number(spread) < 0 else (0,) if _number(spread) == 0 else (-1, 1)
    return top, symbol, [(sign * sp.sqrt(spread) - b) / (2 * a) for sign in signs]


def _powers(top: _Term, symbol: _Term) -> list[_Term]:
    """The coefficients from the constant up, or none unless it is linear or quadratic in the symbol."""
    powers = [sp.S.Zero] * 3
    for part in sp.Add.make_args(top):
        coefficient, power = part.as_independent(symbol, as_Add=False)
        if power not in (known := (1, symbol, symbol**2)):
            return []
        powers[known.index(power)] += coefficient
    return powers if powers[2] != 0 else powers[:2]
