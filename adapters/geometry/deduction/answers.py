"""Aims for answers that aren't one number: several quantities, a formula in given letters, or two values."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations_with_replacement, islice

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of
from prooftrail.adapters.geometry.deduction.algebra.system import System
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge
from prooftrail.adapters.geometry.deduction.prover import Aim
from prooftrail.adapters.geometry.deduction.questions import Quantity, Question
from prooftrail.adapters.geometry.deduction.setting import Setting
from prooftrail.adapters.geometry.problem.propositions import one_of
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Op, parts, whole
from prooftrail.adapters.maths.polynomials import (
    Polynomial,
    constant,
    degree,
    is_constant,
    plus,
    quotient,
    sides,
    times,
    unknowns_of,
)
from prooftrail.adapters.maths.roots import real_roots
from prooftrail.adapters.maths.row_reduction import Table
from prooftrail.adapters.maths.surds import FUNCTIONS, ONE, ZERO, Number, to_expr

_MOST_FORKS = 6
_MOST_ROWS = 60
_Fork = tuple[str, Sequence[Number], list[Fact]]
"""An unknown, all the values that it may have, and the facts that say so."""


def every(aims: Sequence[Aim]) -> Aim:
    def aim(knowledge: Knowledge) -> list[Fact] | None:
        facts: list[Fact] = []
        for each in aims:
            if (found := each(knowledge)) is None:
                return None
            facts += found
        return facts

    return aims[0] if len(aims) == 1 else aim


class Formula:
    """A quantity in terms of others. Linear algebra on their products proposes a formula, which is then proved."""

    def __init__(self, expr: Expr, terms: Sequence[Expr], setting: Setting) -> None:
        self._expr, self._unknowns = expr, setting.unknowns
        self._top, self._bottom = quotient(expr, setting.unknowns.name)
        angles = [term for term in terms if _is_an_angle(term, setting)]
        self._ratios = [setting.unknowns.name(Op(f, (term,))) for term in angles for f in ("sin", "cos", "tan")]
        self._names = [*map(setting.unknowns.name, terms), *self._ratios]

    def __call__(self, knowledge: Knowledge) -> list[Fact] | None:
        knowledge.system.meet(self._top | self._bottom | {(name,): ONE for name in self._names})
        knowledge.system.settle()
        with suppress(NoValue):
            for formula in sorted(self._proposals(knowledge.system), key=lambda each: len(list(parts(each)))):
                said = Comparison(self._expr, "=", formula)
                if found := Question(((said,),), self._unknowns).affirmed()(knowledge):
                    return found
        return None

    def _proposals(self, system: System) -> Iterator[Expr]:
        """The quantity, its product with one term, or its square, as a polynomial in the terms."""
        table = Table[None]()
        products = (each for size in (1, 2) for each in combinations_with_replacement(sorted(self._names), size))
        # A column that starts with "" stands for a product of the terms themselves, and is solved for last.
        rows = [plus(system.substitute({each: ONE}), {("", *each): ONE}, -ONE) for each in products]
        rows += [row for _, _, row in system.nonlinear[:_MOST_ROWS]]
        system.budget.spend(len(rows))
        for row in rows:
            table.add(row, None, lambda column: (bool(column[0]), len(column)))

        def written(polynomial: Polynomial) -> Expr | None:
            rest = table.reduce(system.substitute(polynomial))
            if not rest or any(column and column[0] for column in rest):
                return None
            more, less = sides({column[1:]: c for column, c in rest.items()}, self._unknowns.expr, scaled=False)
            return more if less == whole(0) else Op("sub", (more, less))

        for factor in ((), *((name,) for name in self._names)):
            top, bottom = (written(times(part, {factor: ONE})) for part in (self._top, self._bottom))
            if top and bottom:
                yield top if bottom == whole(1) else Op("div", (top, bottom))
        if self._bottom == constant(ONE) and (square := written(times(self._top, self._top))):
            yield Op("sqrt", (square,))


def _is_an_angle(term: Expr, setting: Setting) -> bool:
    equal = (given[::2] for given in setting.scene.givens if isinstance(given, Comparison) and term in given[::2])
    alike = (term, *(side for pair in equal for side in pair))
    return any(isinstance(each, Measure) and each.kind == "MeasureOfAngle" for each in alike)


class Values:
    """All the values of a quantity, where a quadratic or a sine leaves two. Its fact is (q − a)(q − b) = 0."""

    def __init__(self, expr: Expr, setting: Setting) -> None:
        self._quantity, self._setting = Quantity(expr, setting.unknowns), setting

    def __call__(self, knowledge: Knowledge) -> list[Fact] | None:
        if found := self._quantity(knowledge):
            return found
        for fork in islice(self._forks(knowledge.system), _MOST_FORKS):
            with suppress(NoValue):
                if fact := self._by_cases(knowledge.system, *fork):
                    return [fact]
        return None

    def _forks(self, system: System) -> Iterator[_Fork]:
        unknowns = system.unknowns
        for column, (form, origin) in list(system.linear.solved.items()):
            sine = unknowns.expr(column[0])
            if isinstance(sine, Op) and sine.name == "sin" and unknowns[column[0]].positive and is_constant(form):
                angle = unknowns.name(sine.args[0])
                if not is_constant(system.linear.form((angle,))) and 0 < float(form.get((), ZERO)) < 1:
                    acute = FUNCTIONS["asin"](form[()])
                    yield angle, (acute, 180 - acute), list(origin.weights)
        for fact, equation, row in system.nonlinear:
            if degree(row) == 2 and len(names := unknowns_of(row)) == 1:
                with suppress(NoValue):
                    if roots := real_roots([row.get((names[0],) * power, ZERO) for power in range(3)]):
                        yield names[0], roots, [fact, *system.behind(equation)]

    def _by_cases(self, system: System, name: str, roots: Sequence[Number], grounds: list[Fact]) -> Fact | None:
        values: list[Number] = []
        for root in roots:
            case, supposed = system.copy(system.budget), Fact("algebra", None, plus({(name,): ONE}, constant(-root)))
            case.add(supposed)
            case.settle()
            if not (found := case.value(self._quantity.top, self._quantity.bottom)):
                return None
            values += [found[0]] * all(value - found[0] for value in values)
            grounds = [*grounds, *_beside(supposed, found[1])]
        said = one_of(self._quantity.expr, [to_expr(value) for value in sorted(values, key=float)])
        return Fact("algebra", said, self._setting.unknowns.equation(said), grounds)


def _beside(supposed: Fact, facts: list[Fact]) -> list[Fact]:
    """What these facts need besides the supposition."""
    resting = {supposed}
    proof = proof_of(facts)
    for fact in proof:
        resting |= {fact} if resting.intersection(fact.premises) else set()
    needed = [*facts, *(premise for fact in proof if fact in resting for premise in fact.premises)]
    return [fact for fact in needed if fact not in resting]
