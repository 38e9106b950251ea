"""Work on an equation with several roots, of which the figure has only one.

Holding in the figure is the wrong test for such work: the other root fails it, and a wrong factorisation may pass.
"""

from collections.abc import Iterator, Sequence

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact
from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.marking.judgement import offers_a_choice
from prooftrail.adapters.geometry.marking.outlook import Outlook
from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.geometry.reading.step_claims import Claim, Part
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison
from prooftrail.adapters.maths.lines.polynomial import Equation
from prooftrail.adapters.maths.polynomials import degree, quotient, unknowns_of

_ROUGHLY = 0.02
"""How far a root may move when an equation has decimals, which may be rounded."""


class Quadratics:
    def __init__(self, unknowns: Unknowns, said: Sequence[Fact]) -> None:
        """`said` has the givens and the true steps so far."""
        self._unknowns, self._said = unknowns, said

    def is_other_root(self, claim: Claim, outlook: Outlook) -> bool:
        """Whether a claim that fails gives one root of an earlier equation, and the paper gives another too."""
        value = self._value(claim.readings[0])
        if value is None:
            return False
        losses = ((value.loses(equation), equation) for _, equation in self._earlier(value.unknown))
        rest = [root for lost, equation in losses if len(lost) < len(equation.roots()) for root in lost]

        def gives_another(parts: Sequence[Part], place: int) -> bool:
            paper = [part for part in parts if isinstance(part, Claim)]
            others = [found for other in paper for reading in other.readings if (found := self._value(reading))]
            # After "x = 5 or x = −12", a paper that ends on x = −12 has chosen it.
            stated = [self._value(other.readings[0]) for other in paper if not offers_a_choice(other)]
            is_last = place < len(parts) and parts[place] is paper[-1]
            return any(
                other.unknown == value.unknown and other.has_root(root) and (other in stated or not is_last)
                for other in others
                for root in rest
            )

        return bool(rest) and outlook.ask(claim, gives_another)

    def departs_from(self, claim: Claim) -> int | None:
        """The step whose equation a true claim seems to rework, though it has other roots."""
        found = [self._equation(reading[0]) for reading in claim.readings if len(reading) == 1]
        equations = [equation for equation in found if equation]
        if len(equations) < len(claim.readings) or len({equation.unknown for equation in equations}) != 1:
            return None
        first = equations[0]
        earlier = list(self._earlier(first.unknown))
        steps = [step for step, _ in earlier if step]
        if not steps or self._is_solved(first.unknown):
            return None
        if offers_a_choice(claim):
            offered = [(root, equation.tolerance) for equation in equations for root in equation.roots()]
            agrees = any(all(e._replace(tolerance=t).has_root(root) for root, t in offered) for _, e in earlier)
        elif self._unknowns.is_variable(first.unknown):
            # Cancelling a factor loses a root, and lowers the degree.
            alike = [equation for _, equation in earlier if degree(equation.polynomial) <= first.written_degree]
            agrees = not alike or any(not first.loses(equation) for equation in alike)
        else:
            return None
        return None if agrees else steps[-1]

    def _earlier(self, unknown: str) -> Iterator[tuple[int | None, Equation]]:
        for fact in self._said:
            if fact.equation and unknowns_of(fact.equation) == [unknown] and degree(fact.equation) > 1:
                yield fact.step, Equation(unknown, fact.equation, degree(fact.equation), 1e-9)

    def _is_solved(self, unknown: str) -> bool:
        """Once its value is stated, any equation that the value meets may be a check or a use of it."""
        linear = (fact.equation for fact in self._said if fact.equation and degree(fact.equation) == 1)
        return any(unknowns_of(equation) == [unknown] for equation in linear)

    def _value(self, reading: Sequence[Statement]) -> Equation | None:
        equation = self._equation(reading[-1]) if len(reading) == 1 else None
        return equation if equation and equation.written_degree == 1 else None

    def _equation(self, statement: Statement) -> Equation | None:
        if not isinstance(statement, Comparison) or statement.sign not in "=≈":
            return None
        try:
            polynomial = self._unknowns.equation(statement)
            sides = [quotient(side, self._unknowns.name)[0] for side in statement[::2]]
        except (NoValue, OverflowError):
            return None
        if len(names := unknowns_of(polynomial)) != 1:
            return None
        tolerance = _ROUGHLY if statement.sign == "≈" or rounding.has_decimals(statement) else 1e-9
        return Equation(names[0], polynomial, max(map(degree, (polynomial, *sides))), tolerance)
