"""Tries a student's working on the same problem with other numbers. A method still holds there; luck doesn't."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import combinations, count, islice, product
from math import cos, isclose, log, pi, radians, sin, tan
from typing import NamedTuple

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.problem.propositions import Statement, measures_in
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op

_MOST_MEANINGS = 512
_MOST_PAIRED = 12
_FIXED = (0, 90, 180, 360)
_SPECIAL = (*_FIXED, 30, 45, 60, 120, 135, 150)
_NUMBERS = Figure({})


class _Meaning(NamedTuple):
    """What a number may stand for, by its exact value in the problem and in the changed one."""

    before: float
    after: float


class Variation(NamedTuple):
    figure: Figure
    numbers: tuple[_Meaning, ...]
    """The numbers of the givens that were changed."""
    is_similar: bool
    """It is only an enlargement, which tells little."""
    roughness: float = 0.0
    """The share by which a number in the working may be off, because a given is rounded."""


class Variations:
    """The problem with its numbers changed a little, which keeps the configuration."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._found: dict[tuple[Statement, ...], Variation | None] = {}

    def __call__(self, *, special_angles_stay: bool) -> Iterator[Variation]:
        """Each number by itself; then equal numbers alike; then all lengths alike, with the angles as they are."""
        for kept in ("nothing", "ties", "shape"):
            givens, numbers = self._changed(kept, _SPECIAL if special_angles_stay else _FIXED)
            if numbers and givens not in self._found:
                figure = self._scene.changed(givens).figure
                is_similar = kept == "shape" and len(numbers) > 1
                self._found[givens] = self._with_rounded(Variation(figure, numbers, is_similar)) if figure else None
            if variation := self._found.get(givens):
                yield variation

    def _with_rounded(self, variation: Variation) -> Variation:
        for quantity, _, number in self._scene.rounded:
            before, after = (f.value(quantity) or 1.0 for f in (self._scene.figure or _NUMBERS, variation.figure))
            roughness = max(variation.roughness, 4 * abs((_NUMBERS.value(number) or 0.0) / before - 1))
            variation = variation._replace(numbers=(*variation.numbers, _Meaning(before, after)), roughness=roughness)
        return variation

    @cached_property
    def numerical(self) -> frozenset[Statement]:
        """The givens that have a number to change."""
        return frozenset(self._scene.givens).difference(self._changed("nothing", _FIXED)[0])

    def _changed(self, kept: str, fixed: Sequence[int]) -> tuple[tuple[Statement, ...], tuple[_Meaning, ...]]:
        # Unrelated factors keep no relation between the numbers.
        factors = (Fraction(round(1e5 + 1e3 * log(n)), 10**5) for n in count(2))
        shared: dict[Fraction, Fraction] = {}
        numbers: list[_Meaning] = []

        def changed(expr: Expr, dimension: int) -> Expr:
            """Coefficients and exponents stay, since a student may combine them unseen."""
            if isinstance(expr, Op) and expr.name in ("add", "sub"):
                return Op(expr.name, tuple(changed(arg, dimension) for arg in expr.args))
            if not isinstance(expr, Num) or expr.value in (fixed if not dimension else (0,)):
                return expr
            factor = next(factors)
            if kept != "nothing":
                factor = shared.setdefault(expr.value, factor) if kept == "ties" else Fraction(101, 100) ** dimension
            if factor != 1:
                numbers.append(_Meaning(float(expr.value), float(expr.value * factor)))
            return Num(expr.value * factor)

        givens = list(self._scene.givens)
        for place, given in enumerate(givens):
            if isinstance(given, Comparison) and not _is_ratio(given):
                dimension = max(map(dimension_of, measures_in(given)), default=1)
                givens[place] = Comparison(changed(given.left, dimension), given.sign, changed(given.right, dimension))
        return tuple(givens), tuple(numbers)


def dimension_of(measure: Measure) -> int:
    """1 for a length, 2 for an area, 0 for an angle or a ratio."""
    return 0 if measure.kind.startswith(("Measure", "Ratio")) else 2 if measure.kind.startswith("Area") else 1


def _is_ratio(given: Comparison) -> bool:
    has_ratio = any(measure.kind.startswith("Ratio") for measure in measures_in(given))
    return has_ratio or any(isinstance(side, Op) and side.name in ("div", "sin", "cos", "tan") for side in given[::2])


class Trial:
    """A number in the working may be a constant, or something that the student has in hand."""

    def __init__(self, before: Figure, variation: Variation) -> None:
        self._figures = before, variation.figure
        self._in_hand, self._roughness = list(variation.numbers), variation.roughness
        # Half of a chord or a diameter is often squared in the head.
        squares = (_Meaning((old / k) ** 2, (new / k) ** 2) for k in (1, 2) for old, new in variation.numbers)
        self._known = [_Meaning(pi, pi), *squares]

    def note(self, equation: Comparison) -> None:
        """From now on, the number in this true equation may stand for its other side."""
        if sides := rounding.subject_and_number(equation):
            is_named = not rounding.is_number(sides[0])
            self._in_hand += self._meanings(sides[0], () if is_named else self._candidates())

    def allow(self, measures: Iterable[Measure], unless: Sequence[float]) -> None:
        """These may have been found in the head, but not a value that the line is to give."""
        for meaning in (each for measure in measures for each in self._meanings(measure, ())):
            if not any(isclose(meaning.before, value, rel_tol=1e-6) for value in unless):
                self._known += [meaning, _Meaning(meaning.before**2, meaning.after**2)]

    def holds(self, equation: Comparison) -> bool:
        """Whether its numbers can be read so that it is still true."""
        # Too many readings are cut short, so the plain ones go first.
        for candidates in ([*self._in_hand, *self._known], self._candidates()):
            left, right = (self._meanings(side, candidates) for side in equation[::2])
            if any(_keep_up(a, b) for a, b in product(left, right)):
                return True
        return False

    def _candidates(self) -> list[_Meaning]:
        """With what one easy operation makes of the numbers in hand."""
        hand = list(dict.fromkeys(reversed(self._in_hand)))
        found = [*hand, *self._known]
        for each in hand:
            found += [_Meaning(*map(operation, each)) for operation in _OF_ONE]
        for a, b in combinations(hand[:_MOST_PAIRED], 2):
            found += [_Meaning(*map(operation, a, b)) for operation in _OF_TWO if all((*a, *b))]
        return found

    def _meanings(self, expr: Expr, candidates: Sequence[_Meaning]) -> list[_Meaning]:
        if isinstance(expr, Op):
            open_to = [candidates, ()] if expr.name == "pow" else [candidates] * len(expr.args)
            choices = islice(product(*map(self._meanings, expr.args, open_to)), _MOST_MEANINGS)
            pairs = ([_applied(expr.name, [arg[when] for arg in args]) for when in (0, 1)] for args in choices)
            return _distinct(_Meaning(old, new) for old, new in pairs if old is not None and new is not None)
        old, new = (figure.value(expr) for figure in self._figures)
        if old is None or new is None:
            return []
        found = [_Meaning(old, new)]
        if isinstance(expr, Num):
            # Some cut a decimal short instead of rounding it.
            margin = 2 * float(rounding.half_unit(expr)) if expr.places else 1e-6 * abs(old)
            found += [each for each in candidates if abs(each.before - old) <= margin + self._roughness * abs(old)]
            if not expr.places and expr.value.denominator > 1:
                parts = tuple(Num(Fraction(part)) for part in expr.value.as_integer_ratio())
                found += self._meanings(Op("div", parts), candidates)
        return _distinct(found)


_OF_ONE = (
    lambda a: a * a,
    lambda a: a / 2,
    lambda a: a * 2,
    lambda a: abs(90 - a),
    lambda a: abs(180 - a),
    lambda a: abs(360 - a),
    lambda a: sin(radians(a)),
    lambda a: cos(radians(a)),
    lambda a: tan(radians(a)),
)
_OF_TWO = (lambda a, b: a + b, lambda a, b: abs(a - b), lambda a, b: a * b, lambda a, b: a / b, lambda a, b: b / a)


def _distinct(meanings: Iterable[_Meaning]) -> list[_Meaning]:
    return list({(f"{each.before:.8g}", f"{each.after:.8g}"): each for each in meanings}.values())


def _keep_up(a: _Meaning, b: _Meaning) -> bool:
    """Their ratio or their difference stays, since one may be a little off, as with 22/7 for π."""
    size = max(*map(abs, (*a, *b)), 1e-2)
    if abs(a.before - b.before) > rounding.MOST_CARRIED * size:
        return False
    in_ratio = a.before and b.before and isclose(a.after * b.before, a.before * b.after, rel_tol=2e-6)
    return bool(in_ratio) or abs(a.after - b.after - (a.before - b.before)) <= 2e-6 * size


def _applied(operation: str, values: list[float]) -> float | None:
    return _NUMBERS.value(Op(operation, tuple(Num(Fraction(value)) for value in values)))
