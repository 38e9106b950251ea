"""Whether a claim that needs a theorem is a way of applying it, or only a lucky or an unsupported statement."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, permutations
from pathlib import Path
from typing import NamedTuple

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.judgement import Form, Judgement
from prooftrail.adapters.geometry.marking.paper import Paper
from prooftrail.adapters.geometry.marking.route import Routes, Use
from prooftrail.adapters.geometry.marking.trial import Trial, Variation, dimension_of
from prooftrail.adapters.geometry.problem.propositions import Statement, leaves_in, measures_in, points_in
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison, Expr, Num, Op, leaves, parts
from prooftrail.adapters.maths.polynomials import signature
from prooftrail.adapters.maths.surds import to_expr
from prooftrail.adapters.prepared import read_yaml

_WORDINGS = read_yaml(Path(__file__).with_name("wordings.yaml"))
_CONSTANTS = (0, 1, 2, 30, 45, 60, 90, 120, 180, 360, 540, 720)
_TRIGONOMETRY = frozenset({"sin", "cos", "tan", "asin", "acos", "atan"})


class Value(NamedTuple):
    subject: Expr
    number: float


def says(text: str, wording: str) -> bool:
    words = " ".join("".join(letter if letter.isalpha() else " " for letter in text.lower()).split())
    return any(f" {phrase} " in f" {words} " for phrase in _WORDINGS[wording])


def value_in(equation: Comparison) -> Value | None:
    sides = rounding.subject_and_number(equation)
    number = sides and Figure({}).value(sides[1])
    return Value(sides[0], number) if sides and number is not None else None


def is_arithmetic(judgement: Judgement) -> bool:
    """Numbers alone, with nothing before them to say what they work out."""
    return bool(judgement.equations) and all(map(rounding.is_number, judgement.equations[-1][::2]))


def is_bare(equation: Comparison) -> bool:
    """One quantity, its square, its sine or a ratio, and a number in no more parts than it takes to write it."""
    if not (sides := rounding.subject_and_number(equation)):
        return False
    subject, number = sides
    is_ratio = isinstance(subject, Op) and subject.name == "div" and len(measures_in(subject)) == 2
    if isinstance(subject, Op) and (subject.name in ("pow", *_TRIGONOMETRY) or is_ratio):
        subject = subject.args[0]
    sizes = measures_in(subject)
    if sizes and all(each.kind.startswith("Area") for each in sizes) and _is_a_region(subject):
        subject = sizes[0]
    if isinstance(subject, Op) or any(isinstance(part, Op) and part.name in _TRIGONOMETRY for part in parts(number)):
        return False
    try:
        return len(list(leaves(number))) <= max(1, len(list(leaves(to_expr(rounding.exact(number))))))
    except NoValue:
        return False


class Methods:
    def __init__(self, paper: Paper, routes: Routes) -> None:
        self._paper, self._routes, self._bench = paper, routes, paper.bench
        self._spelt_out = paper.judge.names.spelt_out

    def form(self, judgement: Judgement) -> Form:
        judgement.form = judgement.form or self._form(judgement)
        return judgement.form

    def _form(self, judgement: Judgement) -> Form:
        if judgement.truth != "true" or not judgement.equations:
            return "general"
        equation, uses = judgement.equations[0], self._routes.under(judgement.kept)
        if judgement.supposes:
            # With other numbers, what is supposed may have no figure.
            return "bare" if is_bare(equation) else "general"
        if is_bare(equation):
            return self._bare(judgement, equation, uses)
        said = self._bench.setting.unknowns.equation(equation._replace(sign="="))
        conclusions = (use.fact.equation for use in uses if use.fact.application)
        if any(each and signature(each) == signature(said) for each in conclusions):
            return "general"
        if not self.takes_numbers(uses):
            return "general" if self._has_known_numbers(judgement, equation) else "untraced"
        has_numbers = any(isinstance(leaf, Num) for leaf in leaves_in(equation))
        # A formula can't lean on a coincidence of the numbers that our derivation uses and the student never states.
        stated = [use for use in uses if use.by is not judgement]
        if _is_formula(judgement) and self._holds(judgement, equation, stated) is False:
            return "untraced" if self._loses_a_shape(equation, stated) else "lucky"
        holds = self._holds(judgement, equation, uses)
        return "untested" if holds is None else "untraced" if not holds else "traced" if has_numbers else "general"

    def _bare(self, judgement: Judgement, equation: Comparison, uses: Sequence[Use]) -> Form:
        """Arithmetic that comes to the value is its working."""
        value = value_in(equation)
        sums = [
            side
            for earlier in self._before(judgement)
            if value and is_arithmetic(earlier) and _comes_to(earlier, value.number)
            for side in earlier.equations[-1][::2]
            if not (number := rounding.literal(side)) or (not number.places and number.value.denominator > 1)
        ]
        if not value or not sums:
            return "bare"
        if not self.takes_numbers(uses):
            return "traced" if any(self._has_known_numbers(judgement, each) for each in sums) else "untraced"
        found = [self._holds(judgement, Comparison(value.subject, "=", each), uses) for each in sums]
        return "traced" if any(found) else "untested" if None in found else "untraced"

    def _before(self, judgement: Judgement) -> Iterator[Judgement]:
        for _, each in self._paper.claims():
            if each is judgement:
                return
            if each.truth == "true" and not each.supposes:
                yield each

    def takes_numbers(self, uses: Sequence[Use]) -> bool:
        return any(use.fact.by == "given" and use.fact.statement in self._bench.variations.numerical for use in uses)

    def _has_known_numbers(self, judgement: Judgement, said: Comparison | Expr) -> bool:
        """Where no given has a number to change, the working may still only use those that the student has."""
        stated = (each for earlier in self._before(judgement) for each in earlier.equations)
        results = (each.right if rounding.is_number(each.left) else each for each in stated)
        known = {abs(leaf.value) for leaf in leaves_in(*self._bench.scene.givens, *results) if isinstance(leaf, Num)}
        for corners in {len(polygon) for polygon in self._bench.scene.construction.facts["Polygon"]} - {3, 4}:
            known |= set(map(Fraction, (corners, corners - 2, 180 * (corners - 2))))
        sides = said[::2] if isinstance(said, Comparison) else (said,)
        return all(term.value in known or term.value in _CONSTANTS for side in sides for term in _terms(side))

    def _variations(self, equation: Comparison, uses: Sequence[Use]) -> Iterator[Variation]:
        """The freest in which the derivation's theorems still apply. Lengths may also rest on an angle of 30°, say."""
        applied = [self._statement(use) for use in uses if use.is_milestone]
        for stay in (False, True) if any(map(dimension_of, measures_in(equation))) else (False,):
            fitting = self._bench.variations(special_angles_stay=stay)
            if found := next((v for v in fitting if all(v.figure.holds(s) is not False for s in applied)), None):
                yield found

    def _statement(self, use: Use) -> Statement:
        return self._spelt_out(statement_of(use.fact, self._bench.setting))

    def _holds(self, judgement: Judgement, equation: Comparison, uses: Sequence[Use]) -> bool | None:
        """With other numbers. None if the problem can't be given any."""
        figure, equation, holds = self._bench.scene.figure, self._spelt_out(equation), None
        for variation in self._variations(equation, uses) if figure else ():
            assert figure
            trial = Trial(figure, variation)
            for earlier in self._before(judgement):
                for each in earlier.equations[: 1 + earlier.chain_is_true][-1:]:
                    trial.note(self._spelt_out(each))
            sought = [figure.value(leaf) or 0.0 for leaf in leaves_in(equation) if not isinstance(leaf, Num)]
            trial.allow(dict.fromkeys(measures_in(*map(self._statement, uses))), unless=sought)
            if holds := trial.holds(equation):
                return None if variation.is_similar and judgement.justification.cited != "fits" else True
        return holds

    def _loses_a_shape(self, equation: Comparison, uses: Sequence[Use]) -> bool:
        """Whether its points have a right or an isosceles triangle that other numbers don't keep."""
        before, after = self._bench.scene.figure, next(self._variations(equation, uses)).figure
        points = sorted(points_in(equation) & after.at.keys())
        return not before or not _special_corners(before, points) <= _special_corners(after, points)


def _is_a_region(area: Expr) -> bool:
    """What "semicircle" or "shaded area" is read as: a share of a circle, or areas with no number among them."""
    if not isinstance(area, Op):
        return not isinstance(area, Num)
    is_a_share = area.name == "div" and area.args[0][0] == "AreaOfCircle" and isinstance(area.args[1], Num)
    return is_a_share or (area.name in ("add", "sub") and all(map(_is_a_region, area.args)))


def _terms(expr: Expr) -> Iterator[Num]:
    """Its numbers, but for coefficients, divisors and exponents."""
    if isinstance(expr, Num):
        yield expr
    elif isinstance(expr, Op) and (expr.name != "mul" or rounding.is_number(expr)):
        for arg in expr.args[:1] if expr.name in ("div", "pow") else expr.args:
            yield from _terms(arg)


def _is_formula(judgement: Judgement) -> bool:
    """In three quantities or more, with no theorem named for it."""
    equation = judgement.equations[0]
    is_plain = all(not isinstance(leaf, Num) or leaf.value in (1, 2) for leaf in leaves_in(equation))
    return is_plain and len(set(measures_in(equation))) >= 3 and judgement.justification.cited != "fits"


def _comes_to(judgement: Judgement, number: float) -> bool:
    value = value_in(judgement.equations[-1])
    return bool(value and abs(value.number - number) <= 1e-3 * abs(number))


def _special_corners(figure: Figure, points: Sequence[str]) -> set[tuple[str, ...]]:
    found = set()
    for corner in (each for three in combinations(points, 3) for each in permutations(three)):
        apex, one, other = (figure.at[point] for point in corner)
        if other != apex and abs((ratio := (one - apex) / (other - apex)).imag) > 1e-6:
            found |= {corner} if abs(ratio.real) < 1e-6 or abs(abs(ratio) - 1) < 1e-6 else set()
    return found
