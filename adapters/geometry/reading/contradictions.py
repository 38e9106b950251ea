"""Whether a figure tells against a line. This only chooses between readings: verdicts are the checker's."""

from collections.abc import Iterable, Mapping

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.geometry.reading.guesses import nearly_holds
from prooftrail.adapters.geometry.reading.step_claims import Line
from prooftrail.adapters.maths.expressions import Comparison, Expr, Var, replace


def definitions_in(lines: Iterable[Line], figure: Figure) -> dict[Expr, Expr]:
    """What the student's own letters stand for, from lines such as "let y = AB"."""
    found: dict[Expr, Expr] = {}
    for statement in (each for line in lines for claim in line.claims for each in claim.readings[0]):
        if isinstance(statement, Comparison) and statement.sign == "=":
            for letter, meaning in (statement[::2], statement[::-2]):
                if isinstance(letter, Var) and figure.value(letter) is None and figure.value(meaning) is not None:
                    found.setdefault(letter, meaning)
    return found


def contradicts(figure: Figure, line: Line, definitions: Mapping[Expr, Expr]) -> bool:
    return any(is_false_in(figure, claim.readings, definitions) for claim in line.claims)


def is_false_in(figure: Figure, readings: Iterable[Iterable[Statement]], definitions: Mapping[Expr, Expr] = {}) -> bool:
    """Whether a claim is false there under each of its readings. One with an undefined letter is not."""

    def fails(statement: Statement) -> bool:
        if not isinstance(statement, Comparison):
            return not figure.holds(statement)
        left, right = (replace(side, lambda leaf: definitions.get(leaf, leaf)) for side in statement[::2])
        known = figure.value(left) is not None and figure.value(right) is not None
        return known and not nearly_holds(Comparison(left, statement.sign, right), figure)

    return all(any(map(fails, reading)) for reading in readings)
