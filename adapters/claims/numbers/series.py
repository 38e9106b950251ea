"""Finds the general term of a sum that is written with dots."""

from dataclasses import replace
from fractions import Fraction

from prooftrail.adapters.language.numbers.facts import INDEX, Claim, Fact, Joined, Statement, letters
from prooftrail.adapters.maths import expressions
from prooftrail.adapters.maths.calculator import Calculator
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Num, Op, Var, parts, whole


def with_sums(claim: Claim) -> Claim:
    """Each `series` becomes a `sum`. Raises `NoValue` where its pattern is not clear."""
    return replace(
        claim, conditions=tuple(map(_in_statement, claim.conditions)), conclusion=_in_statement(claim.conclusion)
    )


def _in_statement(statement: Statement) -> Statement:
    if isinstance(statement, Fact):
        return Fact(statement.name, tuple(map(_in_term, statement.terms)))
    return Joined(statement.word, tuple(map(_in_statement, statement.parts)))


def _in_term(expr: Expr) -> Expr:
    if not isinstance(expr, Op):
        return expr
    args = list(map(_in_term, expr.args))
    return _series(args[:-1], args[-1]) if expr.name == "series" else Op(expr.name, tuple(args))


def _series(opening: list[Expr], last: Expr) -> Expr:
    """The sum whose general term is the last one, provided that it also gives the opening terms."""
    calculator = Calculator("radians")
    own = letters(last).difference(*map(letters, opening))
    if not own:
        return _progression(opening, last)
    if len(own) > 1 or INDEX.name in letters(last):
        raise NoValue("the general term is not clear")
    (name,) = own
    others = {other: Fraction(101 + 6 * place, 7) for place, other in enumerate(sorted(letters(last)))}
    values = [calculator.exact(expr, others) for expr in opening]
    linear = not any(isinstance(part, Op) and part.name in ("pow", "factorial", "div") for part in parts(last))
    if values == [1, 2] and not linear:
        raise NoValue("1 + 2 + … may run through every integer")
    for start in (1, 0, 2, 3):
        try:
            found = [calculator.exact(last, others | {name: Fraction(start + i)}) for i in range(len(values))]
        except NoValue:
            continue
        if found == values:
            body = expressions.replace(last, lambda leaf: INDEX if leaf == Var(name) else leaf)
            return Op("sum", (INDEX, whole(start), Var(name), body))
    raise NoValue("the opening terms don't fit the last")


def _progression(opening: list[Expr], last: Expr) -> Expr:
    written = [*opening, last]
    powers = [expr.args for expr in written if isinstance(expr, Op) and expr.name == "pow"]
    raised = len(powers) == len(written) and len({args[1] for args in powers}) == 1
    bases = [args[0] for args in powers] if raised else written
    *values, end = (Calculator("radians").exact(expr, {}) for expr in bases)
    step = values[1] - values[0]
    steady = step > 0 and all(value == values[0] + step * i for i, value in enumerate(values))
    if not steady or (len(values) < 3 and step != 1) or end <= values[-1] or (end - values[0]) % step:
        raise NoValue("the pattern is not clear")
    body: Expr = Op("add", (Num(values[0]), Op("mul", (Num(step), INDEX))))
    body = Op("pow", (body, powers[0][1])) if raised else body
    return Op("sum", (INDEX, whole(0), Num((end - values[0]) / step), body))
