"""Incremental row reduction that remembers which facts each row combines."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from prooftrail.adapters.maths.polynomials import Monomial, Polynomial, plus
from prooftrail.adapters.maths.surds import ONE, ZERO

Source = TypeVar("Source")


def _mix(left: dict[Source, float], right: dict[Source, float], factor: float) -> dict[Source, float]:
    total = dict(left)
    for source, weight in right.items():
        part = factor * weight
        value = total.get(source, 0.0) + part
        if abs(value) > 1e-10 * abs(part):
            total[source] = value
        else:
            total.pop(source, None)
    return total


class Table(Generic[Source]):
    """Each monomial is a column. `solved` gives a column in terms of the free ones, and the weights of its sources.

    Rows are replaced, never changed, so a copy is cheap.
    """

    def __init__(self) -> None:
        self.solved: dict[Monomial, tuple[Polynomial, dict[Source, float]]] = {}
        self.free: set[Monomial] = set()

    def copy(self) -> "Table[Source]":
        other = Table[Source]()
        other.solved, other.free = dict(self.solved), set(self.free)
        return other

    def reduce(self, row: Polynomial) -> Polynomial:
        rest: Polynomial = {}
        for column, coefficient in row.items():
            if known := self.solved.get(column):
                for other, factor in known[0].items():
                    rest[other] = rest.get(other, ZERO) + coefficient * factor
            else:
                rest[column] = rest.get(column, ZERO) + coefficient
        return {column: value for column, value in rest.items() if value}

    def sources(self, row: Polynomial) -> dict[Source, float]:
        """The weights with which `row` = `reduce(row)` + Σ weight × source."""
        weights: dict[Source, float] = {}
        for column, coefficient in row.items():
            if known := self.solved.get(column):
                weights = _mix(weights, known[1], float(coefficient))
        return weights

    def add(self, row: Polynomial, source: Source, preference: Callable[[Monomial], Any]) -> Polynomial:
        """Adds `row = 0`, solved for its most preferred column, and returns what was left of it on reducing.

        If that is empty the row was known, and if it is a constant the row contradicts the table. Neither is added.
        """
        rest = self.reduce(row)
        if not any(rest):
            return rest
        pivot = max(filter(None, rest), key=lambda column: (preference(column), column not in self.free, column))
        scale = -ONE / rest[pivot]
        value = {column: coefficient * scale for column, coefficient in rest.items() if column != pivot}
        weights = _mix({source: -float(scale)}, self.sources(row), float(scale))
        if pivot in self.free:
            self.free.remove(pivot)
            for column, (old, old_weights) in self.solved.items():
                if pivot in old:
                    new = plus(old, value, old[pivot])
                    del new[pivot]
                    self.solved[column] = new, _mix(old_weights, weights, float(old[pivot]))
        self.solved[pivot] = value, weights
        self.free.update(value)
        return rest

    def form(self, column: Monomial) -> Polynomial:
        known = self.solved.get(column)
        return known[0] if known else {column: ONE}

    def behind(self, columns: Iterable[Monomial]) -> dict[Source, float]:
        """The sources of all these columns' forms."""
        found: dict[Source, float] = {}
        for column in columns:
            if known := self.solved.get(column):
                found |= known[1]
        return found
