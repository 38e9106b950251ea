"""The general term of a series that is written as its first terms and an ellipsis."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from prooftrail.adapters.maths.analysis.terms import ONE, op, rational
from prooftrail.adapters.maths.expressions import Expr, Num, Var, whole


def general_term(terms: Sequence[Expr], index: Var) -> Expr | None:
    """Counting from 1. It takes three terms, and the first of a few familiar patterns that fits them all."""
    values = [value for value in map(rational, terms) if value]
    if len(values) < max(3, len(terms)):
        return None
    for term in _candidates(values, index):
        if all(rational(term, {index.name: Fraction(k)}) == value for k, value in enumerate(values, 1)):
            return term
    return None


def _candidates(values: Sequence[Fraction], k: Var) -> Iterator[Expr]:
    before = op("sub", k, ONE)
    yield op("mul", Num(values[0]), op("pow", Num(values[1] / values[0]), before))
    odd = op("sub", op("mul", whole(2), k), ONE)
    bottoms: list[Expr] = [
        k,
        odd,
        op("add", k, ONE),
        op("mul", k, op("add", k, ONE)),
        op("factorial", k),
        op("factorial", before),
    ]
    bottoms += [op("pow", base, whole(power)) for base in bottoms[:2] for power in (2, 3, 4)]
    sizes: list[Expr] = [k, *(op("div", ONE, bottom) for bottom in bottoms)]
    for size in sizes:
        yield size
        yield op("mul", op("pow", whole(-1), before), size)
