"""Decides a formula for all values of its letters: by a confirmed counterexample, by z3, or as an identity."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice, permutations, product
from math import gcd
from typing import Any, NamedTuple

from prooftrail.adapters.maths import budget
from prooftrail.adapters.maths.analysis import terms
from prooftrail.adapters.maths.analysis.exact import exact, is_zero, shown
from prooftrail.adapters.maths.analysis.induction import inductive_step
from prooftrail.adapters.maths.analysis.slopes import slope, worked_out
from prooftrail.adapters.maths.analysis.solver import solve
from prooftrail.adapters.maths.analysis.terms import BINDERS, NotReal, Point, conjuncts, free, has, is_op, op
from prooftrail.adapters.maths.analysis.truth import Judge
from prooftrail.adapters.maths.errors import NoValue, Unsettled
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op, Var, parts, whole
from prooftrail.adapters.maths.libraries import library

MAX_LETTERS = 5
_MAX_POINTS, _MAX_TRIED, _MAX_PERIOD = 600, 40, 10_000
_INTEGERS = [*map(Num, map(Fraction, (1, 2, 3, 0, -1, 4, 5, -2, 6, 7, -3, 10, 12, 25)))]
_WORK_OF_A_CLAIM = 5_000
_MODULI = (2, 3, 4, 5, 7, 8, 9, 11, 13, 16)
_FRACTIONS = ("2", "-3", "1/2", "1", "0", "-1", "-7/10", "13/10", "3", "-17/10", "1/10", "5", "-6", "10", "-1/5", "30")
_REALS = [*map(Num, map(Fraction, _FRACTIONS))]
_ANGLES = [op("mul", Num(Fraction(k, 6)), op("pi")) for k in (6, 3, 5, 1, 2, 4, -3, 12, -2)]


class Outcome(NamedTuple):
    holds: bool
    why: str
    point: Point | None = None
    """The counterexample, or the witness."""


def decide(formula: Expr, integers: frozenset[str] = frozenset()) -> Outcome:
    """Free letters range over the reals, or the `integers`. Raises `NoValue`, with the reason, if it isn't settled."""
    budget.spend(_WORK_OF_A_CLAIM)
    # The work that SymPy does must not depend on what it was asked before.
    library("sympy.core.cache").clear_cache()
    judge = Judge(formula)
    try:
        return _decide(formula, integers, judge)
    finally:
        budget.charge(judge.work.calls // 4 + 2 * judge.numeric.steps)


def _decide(formula: Expr, integers: frozenset[str], judge: Judge) -> Outcome:
    if not free(formula) and not has(formula, "forall"):
        if is_op(formula, "implies") and not judge.confirmed(formula.args[0], {}).holds:
            raise Unsettled("its premise is false")
        if has(formula, "±="):
            raise Unsettled("± may mean either value or both")
        return Outcome(*judge.confirmed(formula, {}))
    if is_op(formula, "not") and not free(formula):
        holds, why, point = _decide(formula.args[0], integers, judge)
        return Outcome(not holds, why if holds or not point else f"it holds at {_at(point)}", point)
    if is_op(formula, "and"):
        found = []
        for part in formula.args:
            found.append(_decide(part, integers, judge))
            if not found[-1].holds:
                return found[-1]
        return Outcome(True, "; ".join(dict.fromkeys(each.why for each in found)))
    return _General(formula, integers, judge).decide()


def _is_polynomial(part: Expr) -> bool:
    if isinstance(part, Num):
        return part.value.denominator == 1
    is_power = is_op(part, "pow") and terms.rational(part.args[1]) in range(1, 13)
    return is_power or isinstance(part, Var) or is_op(part, "add", "sub", "mul", "neg")


def _at(point: Point) -> str:
    return ", ".join(f"{name} = {shown(exact(value, {}))}" for name, value in point.items())


class _General:
    def __init__(self, formula: Expr, integers: frozenset[str], judge: Judge) -> None:
        self._judge, self._is_stated = judge, is_op(formula, "forall")
        self._conditions: list[Expr] = []
        seen = free(formula)
        while is_op(formula, "forall", "implies"):
            if formula.name == "forall":
                if not seen.isdisjoint(own := set().union(*map(free, formula.args[1:]))):
                    raise Unsettled("it uses one letter for two things")
                seen |= own
            else:
                self._conditions += conjuncts(formula.args[0])
            formula = formula.args[formula.name == "implies"]
        self._is_stated |= any(is_op(fact, "real") for fact in self._conditions)
        self._goal, self._given = formula, op("and", *self._conditions)
        self._whole = op("implies", self._given, self._goal)
        self._letters = sorted(free(self._whole))
        if len(self._letters) > MAX_LETTERS:
            raise Unsettled(f"it has more than {MAX_LETTERS} letters")
        self._integers = {x for x in self._letters if x in integers or op("integer", Var(x)) in self._conditions}
        self._over = (
            "the reals"
            if not self._integers
            else "the integers"
            if self._integers == set(self._letters)
            else "its ranges"
        )

    def decide(self) -> Outcome:
        for way in (self._by_slope, self._by_solver):
            with suppress(Unsettled):
                if found := way():
                    return found
        if found := self._by_remainders():
            return found
        agreed, gap = 0, ""
        for point in islice(self._points(), _MAX_TRIED if not has(self._goal, "integral", "limit") else 10):
            try:
                if self._judge.roughly(self._goal, point):
                    agreed += 1
                elif found := self._counterexample(point):
                    return found
            except Unsettled:
                raise
            except NoValue as error:
                if found := self._outside_the_domain(point, error):
                    return found
                if self._is_stated or (isinstance(error, NotReal) and not has(self._goal, *BINDERS)):
                    gap = gap or f"at {_at(point)}, {error}"
        if found := self._by_resultant() or (None if gap else self._by_induction()):
            return found
        if gap:
            raise Unsettled(gap)
        if agreed >= 3 and (why := self._judge.work.run(self._identity)):
            return Outcome(True, f"{why}, and the sides agree numerically at {agreed} points")
        raise Unsettled("no counterexample turned up, and no proof was found")

    def _by_solver(self) -> Outcome | None:
        failure = op("and", self._given, op("not", self._goal))
        answer = solve(failure, self._letters, self._integers, all_defined=False)
        if answer.point is None:
            if self._conditions and solve(self._given, self._letters, self._integers, all_defined=False).point is None:
                raise NoValue("nothing satisfies its conditions")
            return Outcome(True, f"z3 proves that there is no counterexample in {self._over}")
        if has(self._whole, "forall"):
            if not answer.is_certain or has(self._whole, "sqrt", "root") or self._may_divide_by_zero(answer.point):
                return None
            return Outcome(False, f"z3 proves that it fails at {_at(answer.point)}", answer.point)
        with suppress(NoValue):
            if found := self._counterexample(answer.point):
                return found
        point = solve(failure, self._letters, self._integers, all_defined=True).point
        with suppress(NoValue):
            return self._counterexample(point) if point else None
        return None

    def _by_slope(self) -> Outcome | None:
        """An inequality with a derivative in it, or one between two values of a function."""
        goal = self._goal
        if not is_op(goal, "<", "≤", ">", "≥") or self._integers:
            return None
        letters, given = self._letters, self._given
        if has(goal, "derivative"):
            failure, why = op("not", worked_out(goal)), "z3 proves it of the derivative"
        elif ends := self._ends(goal):
            a, b, x = *ends, Var("#")
            body = terms.bind(goal.args[0], {a.name: x})
            holds = op("implies", op("and", op("<", a, x), op("<", x, b)), op(goal.name, terms.ZERO, slope(body, x)))
            failure = op("and", op("≤", a, x), op("≤", x, b), op("not", op("and", op("real", body), holds)))
            letters, why = [*letters, x.name], "by the mean value theorem, as z3 proves the sign of the derivative"
        else:
            return None
        if solve(op("and", given, failure), letters, (), all_defined=False).point is not None:
            return None
        is_possible = solve(given, self._letters, (), all_defined=False).point is not None
        return Outcome(True, why) if is_possible else None

    def _ends(self, goal: Op) -> tuple[Var, Var] | None:
        """The a < b of a goal that compares f(a) with f(b)."""
        for a, b in permutations(map(Var, self._letters), 2):
            is_same = free(goal.args[0]) == {a.name} and terms.bind(goal.args[0], {a.name: b}) == goal.args[1]
            if is_same and op("<", a, b) in self._conditions:
                return a, b
        return None

    def _may_divide_by_zero(self, point: Point) -> bool:
        divisors = [terms.bind(part.args[1], point) for part in parts(self._whole) if is_op(part, "div")]
        return not all(map(terms.rational, divisors))

    def _counterexample(self, point: Point) -> Outcome | None:
        holds, why = self._judge.confirmed(self._whole, point)
        is_given = any(not is_op(fact, "real", "integer") for fact in self._conditions)
        return None if holds else Outcome(False, f"at {_at(point)}, {'the premise holds, but ' * is_given}{why}", point)

    def _outside_the_domain(self, point: Point, error: NoValue) -> Outcome | None:
        """ "For all x ≠ 0, ln x² = 2 ln x" is false. Where neither side has a value, nothing is claimed."""
        if not (self._is_stated and isinstance(error, NotReal) and is_op(self._goal, "=")) or has(self._goal, *BINDERS):
            return None
        for name, side in zip(("left", "right"), self._goal.args, strict=True):
            with suppress(NoValue):
                if self._judge.confirmed(op("and", self._given, op("real", side)), point).holds:
                    return Outcome(False, f"at {_at(point)}, only the {name} side has a real value", point)
        return None

    def _points(self) -> Iterator[Point]:
        """Those that meet the conditions, the simplest first."""
        reals = _REALS + _ANGLES * has(self._whole, "sin", "cos", "tan")
        pools = [_INTEGERS if letter in self._integers else reals for letter in self._letters]
        size = {1: 40, 2: 16, 3: 8}.get(len(pools), 4)
        places = sorted(product(*(range(min(size, len(pool))) for pool in pools)), key=sum)
        for place in places[:_MAX_POINTS]:
            point = {letter: pool[n] for letter, pool, n in zip(self._letters, pools, place, strict=True)}
            try:
                if self._judge.roughly(self._given, point):
                    yield point
            except Unsettled:
                raise
            except NoValue:
                continue

    def _symbols(self) -> dict[str, Any]:
        symbols = {}
        for letter in self._letters:
            kind = {"integer" if letter in self._integers else "real": True}
            for name, sign in (("positive", "≤"), ("nonnegative", "<"), ("negative", "≥")):
                with suppress(Unsettled):
                    beyond = op("and", self._given, op(sign, Var(letter), terms.ZERO))
                    if (
                        self._conditions
                        and solve(beyond, self._letters, self._integers, all_defined=False).point is None
                    ):
                        kind[name] = True
            symbols[letter] = library("sympy").Symbol(letter, **kind)
        return symbols

    def _identity(self) -> str:
        sympy, symbols, whys = library("sympy"), self._symbols(), []
        known: dict[Any, Any] = {}
        for fact in self._conditions:
            if is_op(fact, *ORDERS):
                relation = sympy.Rel(
                    *(exact(x, symbols) for x in fact.args),
                    {"=": "==", "≠": "!=", "≤": "<=", "≥": ">="}.get(fact.name, fact.name),
                )
                known |= {relation: sympy.true, ~relation: sympy.false}
        for fact in conjuncts(self._goal):
            if not is_op(fact, "="):
                return ""
            left, right = (exact(side, symbols).xreplace(known) for side in fact.args)
            if left.is_Matrix != right.is_Matrix or not is_zero(left - right):
                return ""
            whys.append(f"both sides simplify to {shown(right)}")
        return "; ".join(whys) + ("" if self._is_stated else " where they are defined")

    def _by_induction(self) -> Outcome | None:
        if len(self._letters) != 1 or not self._integers or not is_op(self._goal, "<", "≤", ">", "≥"):
            return None
        (n,) = self._letters
        with suppress(Unsettled):
            if (step := inductive_step(self._given, self._goal, n)) is not None:
                first, start = step
                for value in range(first, start + 1):
                    if found := self._counterexample({n: whole(value)}):
                        return found
                if self._judge.confirmed(self._goal, {n: whole(start)}).holds:
                    return Outcome(
                        True, f"by induction: it holds up to {n} = {start}, and z3 proves the step from there"
                    )
        return None

    def _by_remainders(self) -> Outcome | None:
        """An equation that has no solution modulo m has none in the integers."""
        goal = self._goal
        equation = goal.args[0] if is_op(goal, "not") else op("=", *goal.args) if is_op(goal, "≠") else None
        if not is_op(equation, "=") or self._integers != set(self._letters) or len(self._letters) > 3:
            return None
        difference = op("sub", *equation.args)
        for modulus in _MODULI if all(map(_is_polynomial, parts(difference))) else ():
            cases = product(map(Fraction, range(modulus)), repeat=len(self._letters))
            values = (terms.rational(difference, dict(zip(self._letters, case, strict=True))) for case in cases)
            if all(value is not None and value % modulus for value in values):
                return Outcome(True, f"the equation fails for every choice of remainders modulo {modulus}")
        return None

    def _by_resultant(self) -> Outcome | None:
        """The gcd of two polynomials' values divides their resultant, so it repeats with that period."""
        goal, sympy = self._goal, library("sympy")
        if not (is_op(goal, "=") and is_op(pair := goal.args[0], "gcd") and isinstance(claimed := goal.args[1], Num)):
            return None
        if len(self._letters) != 1 or not self._integers:
            return None
        x = sympy.Symbol("x")
        sides = self._judge.work.run(lambda: [exact(side, {self._letters[0]: x}).as_poly(x) for side in pair.args])
        if not all(side is not None and side.domain == sympy.ZZ and 0 < side.degree() <= 8 for side in sides):
            return None
        period = abs(int(sides[0].resultant(sides[1])))
        if not 0 < period <= _MAX_PERIOD:
            return None
        for n in range(1, period + 1):
            if gcd(*(int(side.eval(n)) for side in sides)) != claimed.value:
                return self._counterexample({self._letters[0]: Num(Fraction(n))})
        return Outcome(
            True, f"the gcd divides the resultant, {period}, and is {claimed.value} for each remainder by it"
        )


def may_hold(premise: Expr, conclusion: Expr) -> bool:
    """False only if the two are shown to conflict."""
    both = op("and", premise, conclusion)
    try:
        return solve(both, sorted(free(both)), (), all_defined=False).point is not None
    except Unsettled:
        return True
