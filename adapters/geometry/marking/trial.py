"""Tries a student's calculations on a problem with other numbers. A method still gives the answer; luck doesn't."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations, islice, product
from math import isclose, log
from typing import NamedTuple

from prooftrail.adapters.geometry.figure import Figure
from prooftrail.adapters.geometry.scene import Scene
from prooftrail.adapters.geometry.statements import Statement
from prooftrail.adapters.language.expressions import Comparison, Expr, Measure, Num, Op

_MOST_MEANINGS = 256
_MOST_PAIRED = 12
_NUMBERS = Figure({})


class _Meaning(NamedTuple):
    """What a number may stand for, by its exact value in the problem and in the changed one."""

    before: float
    after: float


class Trial:
    """A number in a calculation may be a constant, a given, two givens combined, an earlier result or a measure."""

    def __init__(self, scene: Scene, measures: Iterable[Measure]) -> None:
        self._changes: dict[Fraction, Fraction] = {}
        changed = Scene(scene.construction, [self._changed_given(given) for given in scene.givens], scene.goal)
        self._known = [(float(old), _Meaning(float(old), float(new))) for old, new in self._changes.items()]
        for (_, a), (_, b) in combinations(self._known[:_MOST_PAIRED], 2):
            in_the_head = (_Meaning(*(abs(x + sign * y) for x, y in zip(a, b, strict=True))) for sign in (1, -1))
            self._known += [(meaning.before, meaning) for meaning in in_the_head]
        self._answer: _Meaning | None = None
        if self._changes and scene.goal.find is not None and (before := scene.figure) and (after := changed.figure):
            self._answer = _Meaning(before.value(scene.goal.find) or 0.0, after.value(scene.goal.find) or 0.0)
            for measure in dict.fromkeys(measures):
                old, new = before.value(measure), after.value(measure)
                # The answer can't be worked out from itself.
                if old and new and not isclose(old, self._answer.before, rel_tol=1e-6):
                    self._known.append((old, _Meaning(old, new)))

    def note(self, calculation: Expr, results: Iterable[float]) -> None:
        """From now on, these numbers may stand for the calculation."""
        self._known += product(dict.fromkeys(results), self._meanings(calculation))

    def keeps_up(self, calculation: Expr) -> bool:
        """Whether it changes in proportion to the answer. Its value may be a little off, as with 3.14 for π."""
        answer, meanings = self._answer, self._meanings(calculation)
        if not answer or isclose(*answer, rel_tol=1e-6):
            return False
        return any(isclose(each.after * answer.before, each.before * answer.after, rel_tol=1e-6) for each in meanings)

    def _meanings(self, expr: Expr) -> list[_Meaning]:
        if isinstance(expr, Op):
            choices = islice(product(*map(self._meanings, expr.args)), _MOST_MEANINGS)
            pairs = ([_applied(expr.name, [arg[when] for arg in args]) for when in (0, 1)] for args in choices)
            return list(dict.fromkeys(_Meaning(old, new) for old, new in pairs if old is not None and new is not None))
        value = _NUMBERS.value(expr) or 0.0
        found = [meaning for number, meaning in reversed(self._known) if isclose(number, value, rel_tol=1e-6)]
        if isinstance(expr, Num) and not expr.places and expr.value.denominator > 1:
            found += self._meanings(Op("div", tuple(Num(Fraction(part)) for part in expr.value.as_integer_ratio())))
        return list(dict.fromkeys([*found, _Meaning(value, value)]))

    def _changed_given(self, given: Statement) -> Statement:
        if isinstance(given, Comparison):
            return Comparison(self._changed(given.left), given.sign, self._changed(given.right))
        return given

    def _changed(self, expr: Expr) -> Expr:
        """Right angles stay, and so do coefficients and exponents, which a student may combine unseen."""
        if isinstance(expr, Num) and expr.value not in (0, 90, 180, 360):
            # Small changes keep the configuration, and unrelated ones keep no relation between the numbers.
            factor = Fraction(round(1e5 + 1e3 * log(len(self._changes) + 2)), 10**5)
            return Num(self._changes.setdefault(expr.value, expr.value * factor))
        if isinstance(expr, Op) and expr.name in ("add", "sub"):
            return Op(expr.name, tuple(map(self._changed, expr.args)))
        return expr


def _applied(operation: str, values: list[float]) -> float | None:
    return _NUMBERS.value(Op(operation, tuple(Num(Fraction(value)) for value in values)))
