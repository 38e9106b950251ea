"""Working in bare numbers, such as 180 − 40 = 140, which doesn't say what it works out."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import isclose
from typing import NamedTuple

from prooftrail.adapters.geometry.algebra.facts import proof_of
from prooftrail.adapters.geometry.algebra.numbers import Real
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.paper import Marked, Paper
from prooftrail.adapters.geometry.marking.trial import Trial
from prooftrail.adapters.geometry.statements import Statement, leaves_in, measures_in
from prooftrail.adapters.language.expressions import Expr, Num, Op


class _Calculation(NamedTuple):
    expr: Expr
    results: frozenset[Fraction]
    value: float


def is_arithmetic(judgement: Judgement) -> bool:
    return any(all(map(rounding.is_number, equation[::2])) for equation in judgement.equations[:1])


def lead_to_answer(paper: Paper, n: int) -> bool:
    """Whether calculations come to step n's value by a method that is right for other givens too."""
    marked, calculations = paper.marked[n - 1], list(_calculations(paper.marked[:n]))
    answers = list(_answers(marked))
    if not any(_gives(calculation, answers) for calculation in calculations):
        return False
    proof = proof_of(fact for judgement in marked.judgements for fact in judgement.facts)
    trial = Trial(paper.bench.scene, measures_in(*(statement_of(fact, paper.bench.setting) for fact in proof)))
    for calculation in calculations:
        if _gives(calculation, answers) and trial.keeps_up(calculation.expr):
            return True
        trial.note(calculation.expr, [calculation.value, *map(float, calculation.results)])
    return False


def may_be_working(paper: Paper, since: int) -> bool:
    """Whether a step after `since` calculates with the problem's numbers or the student's, or comes to an answer."""
    stated = [equation for marked in paper.marked[:since] for j in marked.judgements for equation in j.equations]
    known = _numbers([*paper.bench.scene.givens, *stated])
    known |= {number**2 for number in known}
    answers = [answer for marked in paper.marked if marked.finding.truth == "true" for answer in _answers(marked)]
    steps = (marked for marked in paper.marked[since:] if not marked.finding.points or _works_out_answer(marked))
    return any(not known.isdisjoint(_numbers([each.expr])) or _gives(each, answers) for each in _calculations(steps))


def _works_out_answer(marked: Marked) -> bool:
    return any(judgement.reaches_goal for judgement in marked.judgements) and any(map(is_arithmetic, marked.judgements))


def _numbers(items: Iterable[Statement | Expr]) -> frozenset[Fraction]:
    """A fraction such as 135/2 counts as its two parts."""
    found = (leaf for leaf in leaves_in(*items) if isinstance(leaf, Num))
    parts = (number.value.as_integer_ratio() if _is_fraction(number) else (number.value,) for number in found)
    return frozenset(Fraction(part) for each in parts for part in each)


def _is_fraction(expr: Expr) -> bool:
    return isinstance(expr, Num) and not expr.places and expr.value.denominator > 1


def _is_quotient(expr: Expr) -> bool:
    divides = isinstance(expr, Op) and expr.name == "div" and all(map(rounding.literal, expr.args))
    return divides or _is_fraction(expr)


def _calculations(steps: Iterable[Marked]) -> Iterator[_Calculation]:
    for judgement in (judgement for marked in steps for judgement in marked.judgements if judgement.truth == "true"):
        for equation in judgement.equations[:1]:
            numeric = [side for side in equation[::2] if rounding.is_number(side)]
            for side in (side for side in numeric if _is_fraction(side) or not rounding.literal(side)):
                results = _numbers(other for other in numeric if other is not side and rounding.literal(other))
                value = rounding.exact(side)
                # By itself, 15/2 or 6√2 is only a way to write a value.
                if len(numeric) > 1 or not (_is_quotient(side) or isinstance(value, Real)):
                    yield _Calculation(side, results, float(value))


def _answers(marked: Marked) -> Iterator[float]:
    equations = (equation for j in marked.judgements if j.reaches_goal for equation in j.equations)
    return (float(rounding.exact(sides[1])) for sides in map(rounding.subject_and_number, equations) if sides)


def _gives(calculation: _Calculation, answers: Sequence[float]) -> bool:
    # The answer is known to be right, and may be the calculation's result rounded.
    return any(isclose(calculation.value, answer, rel_tol=0.005) for answer in answers)
