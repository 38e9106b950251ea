"""Incremental row reduction that remembers which facts each row combines."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from prooftrail.adapters.maths.polynomials import Monomial, Polynomial, add_to
from prooftrail.adapters.maths.surds import ONE, Number

Source = TypeVar("Source")
_MINUS_ONE = -ONE


def _mix(total: dict[Source, float], more: dict[Source, float], factor: float) -> dict[Source, float]:
    for source, weight in more.items():
        part = factor * weight
        value = total.get(source, 0.0) + part
        if abs(value) > 1e-10 * abs(part):
            total[source] = value
        else:
            total.pop(source, None)
    return total


class Origin(Generic[Source]):
    """`scale` × (Σ factor × part − its own source). Few rows end up in a proof, so it is added up on demand."""

    __slots__ = ("_own", "_parts", "_scale", "_weights")

    def __init__(
        self, parts: list[tuple["Origin[Source]", Number]], own: tuple[Source, ...] = (), scale: Number = ONE
    ) -> None:
        self._parts, self._own, self._scale = parts, own, scale
        self._weights: dict[Source, float] | None = None

    @property
    def weights(self) -> dict[Source, float]:
        """Treat it as read-only."""
        # A row may have been rewritten more often than Python can recurse.
        waiting = [self]
        while self._weights is None:
            origin = waiting[-1]
            if unknown := [part for part, _ in origin._parts if part._weights is None]:
                waiting += unknown
            elif waiting.pop()._weights is None:
                origin._add_up()
        return self._weights

    def _add_up(self) -> None:
        total: dict[Source, float] = {}
        for part, factor in self._parts:
            _mix(total, part.weights, float(factor))
        for source in self._own:
            total = _mix({source: -float(self._scale)}, total, float(self._scale))
        self._weights = total


class Table(Generic[Source]):
    """Each monomial is a column. `solved` gives a column in terms of the free ones, and where that comes from.

    Rows are replaced, never changed, so a copy is cheap.
    """

    def __init__(self) -> None:
        self.solved: dict[Monomial, tuple[Polynomial, Origin[Source]]] = {}
        self._holders: dict[Monomial, tuple[Monomial, ...]] = {}
        """For each free column, the solved ones whose forms have held it."""

    def copy(self) -> "Table[Source]":
        other: Table[Source] = Table()
        other.solved, other._holders = self.solved.copy(), self._holders.copy()
        return other

    def reduce(self, row: Polynomial) -> Polynomial:
        rest: Polynomial = {}
        solved = self.solved
        for column, coefficient in row.items():
            if known := solved.get(column):
                for other, factor in known[0].items():
                    rest[other] = rest[other] + coefficient * factor if other in rest else coefficient * factor
            else:
                rest[column] = rest[column] + coefficient if column in rest else coefficient
        return rest if all(rest.values()) else {column: value for column, value in rest.items() if value}

    def sources(self, row: Polynomial) -> dict[Source, float]:
        """The weights with which `row` = `reduce(row)` + Σ weight × source."""
        weights: dict[Source, float] = {}
        for column, coefficient in row.items():
            if known := self.solved.get(column):
                _mix(weights, known[1].weights, float(coefficient))
        return weights

    def add(self, row: Polynomial, source: Source, preference: Callable[[Monomial], Any]) -> Polynomial:
        """Adds `row = 0`, solved for its most preferred column, and returns what was left of it on reducing.

        If that is empty the row was known, and if it is a constant the row contradicts the table. Neither is added.
        """
        rest = self.reduce(row)
        if not any(rest):
            return rest
        solved, holders = self.solved, self._holders
        pivot = max([(preference(column), column not in holders, column) for column in rest if column])[2]
        scale = _MINUS_ONE / rest[pivot]
        value = {column: coefficient * scale for column, coefficient in rest.items() if column != pivot}
        origin = Origin([(solved[column][1], row[column]) for column in row if column in solved], (source,), scale)
        solved[pivot], changed = (value, origin), [pivot]
        for column in holders.pop(pivot, ()):
            old, old_origin = solved[column]
            if pivot in old:
                new = old.copy()
                factor = new.pop(pivot)
                solved[column] = add_to(new, value, factor), Origin([(old_origin, ONE), (origin, factor)])
                changed.append(column)
        for column in filter(None, value):
            holders[column] = (*holders.get(column, ()), *changed)
        return rest

    def form(self, column: Monomial) -> Polynomial:
        known = self.solved.get(column)
        return known[0] if known else {column: ONE}

    def behind(self, columns: Iterable[Monomial]) -> dict[Source, float]:
        """The sources of all these columns' forms."""
        found: dict[Source, float] = {}
        for column in columns:
            if known := self.solved.get(column):
                found |= known[1].weights
        return found
