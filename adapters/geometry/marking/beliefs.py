"""What a student takes to be so, beyond what is exactly true."""

from copy import copy
from dataclasses import dataclass, field
from fractions import Fraction
from math import nan

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.maths.expressions import Comparison, Expr, Num, leaves, parts, replace
from prooftrail.adapters.maths.surds import to_expr


@dataclass
class Beliefs:
    wrong: list[Fact] = field(default_factory=list)
    rounded: list[Fact] = field(default_factory=list)
    roundings: set[Fraction] = field(default_factory=set)
    rough_constants: float = 0.0
    """The relative error of the numbers that were rounded on their own, as in sin 35° ≈ 0.57, added up."""
    endless: list[float] = field(default_factory=list)
    """The values that the working has come to and that no decimal holds, such as 80 cos 52°."""
    slips: list[tuple[int, Fraction, Expr]] = field(default_factory=list)
    """Each slip in pure arithmetic: its step, the number written and the right one."""

    misstated: list[tuple[int, Comparison]] = field(default_factory=list)
    """The wrong equations, each with its step."""

    def copy(self) -> "Beliefs":
        return Beliefs(**{name: copy(value) for name, value in vars(self).items()})

    def note(self, judgement: Judgement, n: int, knowledge: Knowledge, *, chain_is_true: bool) -> None:
        equations = [equation._replace(sign="=") for equation in judgement.equations]
        self.rough_constants += judgement.rough
        if judgement.truth == "false":
            said: list[Statement] = [*equations] or [s for reading in judgement.claim.readings for s in reading]
            self.wrong += [knowledge.fact(statement, n) for statement in said]
            self.misstated += [(n, equation) for equation in equations]
            for left, _, right in equations[:1]:
                if isinstance(right, Num) and rounding.is_number(left):
                    self.slips.append((n, right.value, to_expr(rounding.exact(left))))
        elif judgement.truth == "true":
            for equation in equations if chain_is_true else equations[:1]:
                fact, sides = knowledge.fact(equation, n), rounding.subject_and_number(equation)
                if sides and fact.equation and knowledge.proof(fact.equation) is None:
                    self.rounded += [fact] * any(fact.equation)
                    if rounding.is_number(sides[0]) and (value := float(rounding.exact(sides[0]))):
                        self.rough_constants += abs(float(rounding.exact(sides[1])) / value - 1)
                    self.roundings |= {leaf.value for leaf in leaves(sides[1]) if isinstance(leaf, Num)}
            if not chain_is_true and self.wrong and self.wrong[-1].step == n:
                self.wrong += [knowledge.fact(equation, n) for equation in equations[1:]]
                self.misstated += [(n, equation) for equation in equations[1:]]

    def note_values(self, judgement: Judgement, figure: Figure) -> None:
        for equation in judgement.equations if judgement.truth != "false" else ():
            terms = [part for side in equation[::2] for part in parts(side) if rounding.is_number(part)]
            sides = rounding.subject_and_number(equation) or ()
            values = (abs(figure.value(term) or 0.0) for term in (*terms, *sides))
            self.endless += [value for value in values if not rounding.terminates(value)]

    def unrounded(self, comparison: Comparison) -> Comparison:
        """With the exact value for each number in a calculation that rounds an earlier one to two digits or more."""

        def exact(leaf: Expr) -> Expr:
            if not isinstance(leaf, Num) or leaf.value * 10 ** (leaf.places or 0) < 10:
                return leaf
            near = (value for value in reversed(self.endless) if abs(value - leaf.value) <= rounding.half_unit(leaf))
            return next((Num(Fraction(value)) for value in near), leaf)

        left, right = (side if rounding.literal(side) else replace(side, exact) for side in comparison[::2])
        return Comparison(left, comparison.sign, right)

    def misread_constants(self, actual: float, claimed: float, slack: float) -> list[int]:
        """The steps whose wrong value for a sine or a root would turn the actual value into the claimed one."""
        constants = [(n, float(written), float(rounding.exact(right))) for n, written, right in self.slips]
        ratios = [(n, written / right) for n, written, right in constants if written and not rounding.terminates(right)]
        margin = slack + 1e-9 * abs(claimed)
        return [n for n, ratio in ratios if any(abs(actual * each - claimed) <= margin for each in (ratio, 1 / ratio))]

    def solved_by(self, subject: Expr, value: float, slack: float) -> list[int]:
        """The steps whose wrong equation, such as sin C = 0.9, has this value of its one quantity for a root."""

        def miss(equation: Comparison, at: float) -> float:
            sides = (
                replace(side, lambda leaf: Num(Fraction(at)) if leaf == subject else leaf) for side in equation[::2]
            )
            left, right = map(Figure({}).value, sides)
            return nan if left is None or right is None else left - right

        margin = slack + 1e-9 * abs(value)
        return [n for n, each in self.misstated if miss(each, value - margin) * miss(each, value + margin) < 0]

    def mended(self, comparison: Comparison) -> list[tuple[int, Comparison]]:
        """For each earlier slip whose result the comparison uses: its step, and the comparison without it."""

        def mend(side: Expr, written: Fraction, right: Expr) -> Expr:
            return replace(side, lambda leaf: right if isinstance(leaf, Num) and leaf.value == written else leaf)

        left, sign, right = comparison
        mended = [(n, Comparison(mend(left, a, b), sign, mend(right, a, b))) for n, a, b in self.slips]
        return [(n, other) for n, other in mended if other != comparison]
