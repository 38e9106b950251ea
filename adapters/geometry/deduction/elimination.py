"""Follow-through: a short chain of equations that leads from a wrong claim to the next one.

A wrong equation added to all the true ones would imply anything. So this works back from the claim, taking the
student's latest value for each quantity and eliminating the others one equation at a time.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import prod
from typing import NamedTuple, TypeAlias

from gmpy2 import mpq

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Op
from prooftrail.adapters.maths.polynomials import (
    Polynomial,
    degree,
    eliminate,
    is_constant,
    signature,
    unknowns_of,
)
from prooftrail.adapters.maths.surds import FUNCTIONS, ZERO, Number

_MOST_TRIALS = 5000
_LONGEST = 8
_WORK_OF_A_TRIAL = 25

_Tools: TypeAlias = tuple[tuple[str, Polynomial], ...]
"""Each unknown that was eliminated, with the equation that was solved for it."""


class _Row(NamedTuple):
    equation: Polynomial
    facts: tuple[Fact, ...]
    open: frozenset[str]
    """The unknowns that are still to be eliminated."""
    wrong: bool


def _value_of(equation: Polynomial | None) -> tuple[str, Number] | None:
    """The unknown and its value, if that is all the equation says."""
    if equation and degree(equation) == 1 and len(names := unknowns_of(equation)) == 1:
        return names[0], -equation.get((), ZERO) / equation[names[0],]
    return None


class EquationChains:
    def __init__(self, unknowns: Unknowns, claim: Polynomial, slack: float, wrong: Callable[[Fact], bool]) -> None:
        self._unknowns, self._claim, self._slack, self._is_wrong = unknowns, claim, slack, wrong
        self._target = _value_of(claim)
        self._values: dict[str, tuple[Number, tuple[Fact, ...]] | None] = {}

    def search(self, facts: Sequence[Fact], allowed: Callable[[frozenset[str]], bool]) -> Iterator[list[Fact]]:
        """Sets of facts that seem to give the claim, shortest first. Later facts override earlier values."""
        self._values = {}
        paper_budget.charge(len(facts))
        for fact in facts:
            # A value that takes a theorem is no part of what the student has in hand.
            if not fact.theorems and (said := _value_of(fact.equation)) and not self._is_target(said[0]):
                self._values[said[0]] = said[1], (fact,)
        rows = [row for fact in facts if fact.equation and (row := self._row(fact.equation, (fact,))).equation]
        if self._target:
            starts = [row for row in rows if any(map(self._is_target, unknowns_of(row.equation)))]
        else:
            starts = [self._row(self._claim, ())]
        holding = self._by_unknown(rows, starts)
        distance = self._distances(holding)
        order = count()

        def entry(row: _Row, tools: _Tools) -> tuple[int, int, _Row, _Tools]:
            away = 0 if row.wrong else min((distance.get(name, 99) for name in row.open), default=99)
            return len(tools) + 2 * len(row.open) + 2 * away, next(order), row, tools

        queue = sorted(entry(row, ()) for row in starts)
        seen, trials = set(), 0
        while queue and trials < _MOST_TRIALS:
            cost, _, row, tools = heapq.heappop(queue)
            if cost > 99:
                return
            if row.wrong and self._closes(row):
                yield list(row.facts)
            if not row.open or len(tools) >= _LONGEST:
                continue
            name = min(row.open, key=lambda name: (len(holding.get(name, ())), name))
            for other in holding.get(name, ()):
                used = tuple(dict.fromkeys(row.facts + other.facts))
                if other.facts[0] in row.facts or not allowed(theorems_of(used)):
                    continue
                trials += 1
                paper_budget.charge(_WORK_OF_A_TRIAL)
                if step := _combine(row.equation, other.equation, name, tools):
                    wrong = row.wrong or other.wrong
                    if (key := (signature(step[0]), wrong)) not in seen:
                        seen.add(key)
                        longer = _Row(step[0], used, self._open(step[0]), wrong)
                        heapq.heappush(queue, entry(longer, (*tools, (name, step[1]))))

    def _is_target(self, name: str) -> bool:
        """The claimed quantity and functions of it stay as symbols, so that the chain ends in an equation for it."""
        if not self._target:
            return False
        argument = self._unknowns[name].argument
        return name == self._target[0] or (argument is not None and list(argument[0]) == [(self._target[0],)])

    def _open(self, equation: Polynomial) -> frozenset[str]:
        return frozenset(name for name in unknowns_of(equation) if not self._is_target(name))

    def _value(self, name: str) -> tuple[Number, tuple[Fact, ...]] | None:
        unknown = self._unknowns[name]
        if name not in self._values and unknown.argument and isinstance(unknown.expr, Op):
            self._values[name] = None
            top, bottom = (self._row(part, ()) for part in unknown.argument)
            if is_constant(top.equation) and bottom.equation and is_constant(bottom.equation):
                try:
                    value = FUNCTIONS[unknown.expr.name](top.equation.get((), ZERO) / bottom.equation[()])
                except NoValue:
                    return None
                self._values[name] = value, top.facts + bottom.facts
        return self._values.get(name)

    def _row(self, equation: Polynomial, facts: tuple[Fact, ...]) -> _Row:
        result: Polynomial = {}
        for monomial, coefficient in equation.items():
            rest = []
            for name in monomial:
                if known := self._value(name):
                    coefficient, facts = coefficient * known[0], facts + known[1]
                else:
                    rest.append(name)
            result[tuple(rest)] = result.get(tuple(rest), ZERO) + coefficient
        result = {monomial: value for monomial, value in result.items() if value}
        return _Row(result, facts, self._open(result), any(map(self._is_wrong, facts)))

    @staticmethod
    def _by_unknown(rows: list[_Row], starts: list[_Row]) -> dict[str, list[_Row]]:
        """The rows that hold each unknown, without those whose unknowns nothing else could eliminate."""
        wanted = {name for row in starts for name in row.open}
        while True:
            uses = Counter(name for row in rows for name in row.open)
            useful = [row for row in rows if all(uses[name] > 1 or name in wanted for name in row.open)]
            if len(useful) == len(rows):
                break
            rows = useful
        holding: dict[str, list[_Row]] = {}
        for row in rows:
            for name in row.open:
                holding.setdefault(name, []).append(row)
        return holding

    @staticmethod
    def _distances(holding: dict[str, list[_Row]]) -> dict[str, int]:
        """How many equations lie between each unknown and something wrong."""
        reached = [name for name, rows in holding.items() if any(row.wrong for row in rows)]
        distance = dict.fromkeys(reached, 0)
        for name in reached:
            for other in {other for row in holding[name] for other in row.open} - distance.keys():
                distance[other] = distance[name] + 1
                reached.append(other)
        return distance

    def _closes(self, row: _Row) -> bool:
        if not self._target:
            return not row.equation
        if row.open or is_constant(row.equation):
            return False
        claimed = float(self._target[1])
        margin = self._slack + 1e-9 * (1 + abs(claimed))
        try:
            low, high = (self._at(row.equation, claimed + side * margin) for side in (-1, 1))
        except NoValue:
            return False
        return low * high <= 1e-24

    def _at(self, equation: Polynomial, target: float) -> float:
        def value(name: str) -> float:
            expr = self._unknowns.expr(name)
            is_claimed = self._target is not None and name == self._target[0]
            return float(FUNCTIONS[expr.name](mpq(target))) if isinstance(expr, Op) and not is_claimed else target

        return sum(float(coefficient) * prod(map(value, monomial)) for monomial, coefficient in equation.items())


def _combine(equation: Polynomial, other: Polynomial, name: str, tools: _Tools) -> tuple[Polynomial, Polynomial] | None:
    """What the two equations give without `name`, and the one of them that was solved for it."""
    for gone, tool in tools:
        if any(gone in monomial for monomial in other):
            if not (rest := eliminate(other, tool, gone)):
                return None
            other = rest
    if not any(name in monomial for monomial in other):
        return None
    for target, tool in ((equation, other), (other, equation)):
        if (rest := eliminate(target, tool, name)) is not None:
            return (rest, tool) if degree(rest) <= 4 and len(rest) <= 10 else None
    return None
