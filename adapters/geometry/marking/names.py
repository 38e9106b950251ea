"""The letters that a student brings in, as in "Let ∠OAC = α", and what they stand for."""

from typing import TypeVar

from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.problem.propositions import Statement, measures_in, variables_in
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.maths.expressions import Comparison, Expr, Op, Var, replace
from prooftrail.adapters.maths.polynomials import plus, sides
from prooftrail.adapters.maths.surds import ONE

_Said = TypeVar("_Said", Comparison, Statement)


class Names:
    def __init__(self, known: frozenset[str], unknowns: Unknowns) -> None:
        self._known, self._unknowns = known, unknowns
        self._meanings: dict[str, Expr] = {}

    def __copy__(self) -> "Names":
        other = Names(self._known, self._unknowns)
        other._meanings = dict(self._meanings)
        return other

    def strangers(self, claim: Claim) -> list[str]:
        """The claim's letters that neither the problem nor the student has introduced."""
        found = variables_in(*(statement for reading in claim.readings for statement in reading))
        return [name for name in dict.fromkeys(found) if name not in self._known and name not in self._meanings]

    def introduce(self, claim: Claim, name: str) -> Comparison | None:
        """Takes the claim as the meaning of its one new letter, if it assumes nothing else.

        Without a "Let", the letter must stand by itself for a quantity: `x = 7` alone names nothing.
        """
        statement, *others = claim.readings[0]
        if others or not isinstance(statement, Comparison) or statement.sign != "=":
            return None
        if not claim.naming and not (measures_in(statement) and Var(name) in (statement.left, statement.right)):
            return None
        equation = self._unknowns.equation(statement)
        if variables_in(statement).count(name) != 1 or (name,) not in equation:
            return None
        if any(name in monomial and monomial != (name,) for monomial in equation):
            return None
        value = plus({(name,): ONE}, equation, -ONE / equation[name,])
        self._meanings[name] = self._without(Op("sub", sides(value, self._unknowns.expr, scaled=False)))
        return statement

    def _without(self, expr: Expr) -> Expr:
        return replace(expr, lambda leaf: self._meanings.get(leaf.name, leaf) if isinstance(leaf, Var) else leaf)

    def spelt_out(self, statement: _Said) -> _Said:
        """The statement in the problem's own terms."""
        if isinstance(statement, Comparison) and self._meanings:
            return Comparison(self._without(statement.left), statement.sign, self._without(statement.right))
        return statement

    def added_to(self, figure: Figure) -> Figure:
        """The figure with a value for each of the student's letters."""
        if not self._meanings:
            return figure
        values = {name: figure.value(meaning) for name, meaning in self._meanings.items()}
        return figure.with_variables({name: value for name, value in values.items() if value is not None})
