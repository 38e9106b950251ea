"""The step from n to n + 1, for an inequality in polynomials, powers such as 2ⁿ, and n!."""

from fractions import Fraction
from itertools import pairwise

from prooftrail.adapters.maths.analysis.solver import solve
from prooftrail.adapters.maths.analysis.terms import ONE, ZERO, bind, conjuncts, free, has, is_op, op, rational
from prooftrail.adapters.maths.expressions import Expr, Num, Op, Var, parts, whole

_LATER = (0, 2, 6)
_MAX_FIRST = 100


def inductive_step(given: Expr, goal: Expr, letter: str) -> tuple[int, int] | None:
    """A number that the range doesn't go below, and one from which each case gives the next."""
    n, steps = Var(letter), dict[Expr, tuple[Var, Expr]]()
    bounds = [rational(fact.args[1]) for fact in conjuncts(given) if is_op(fact, "≥", ">") and fact.args[0] == n]
    first = max((int(bound) for bound in bounds if bound is not None and 0 <= bound <= _MAX_FIRST), default=None)

    def abstracted(expr: Expr) -> Expr:
        if not isinstance(expr, Op):
            return expr
        if (ratio := _ratio(expr, n)) is not None:
            return steps.setdefault(expr, (Var(f"#{len(steps)}"), ratio))[0]
        return op(expr.name, *map(abstracted, expr.args))

    now = abstracted(goal)
    if first is None or not steps:
        return None
    then = bind(now, {letter: op("add", n, ONE)} | {u.name: op("mul", u, ratio) for u, ratio in steps.values()})
    for start in (first + later for later in _LATER):
        known = [op("≥", n, whole(start))]
        for term, (u, _) in steps.items():
            least = rational(term, {letter: Fraction(start)})
            known.append(op(">", u, ZERO) if least is None else op("≥", u, Num(least)))
        failure = op("and", *known, now, op("not", then))
        if solve(failure, sorted(free(failure)), (), all_defined=False).point is None:
            return first, start
    return None


def _ratio(term: Op, n: Var) -> Expr | None:
    """The factor, at least 1, by which a positive term grows."""
    if term == op("factorial", n):
        return op("add", n, ONE)
    if term.name != "pow" or (rational(term.args[0]) or 0) <= 1 or has(term.args[1], "pow", "div", "factorial"):
        return None
    exponent = term.args[1]
    values = [rational(exponent, {n.name: Fraction(k)}) for k in range(list(parts(exponent)).count(n) + 2)]
    rises = {b - a if a is not None and b is not None else None for a, b in pairwise(values)}
    rise = rises.pop()
    return op("pow", term.args[0], Num(rise)) if rise and rise in range(1, 6) and not rises else None
