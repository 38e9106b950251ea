"""Follow-through: a short chain of equations that leads from a wrong claim to the next one.

A wrong equation added to all the true ones would imply anything. So this works back from the claim, taking the
student's latest value for each quantity and eliminating the others one equation at a time.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, count, filterfalse
from math import prod
from typing import NamedTuple

from gmpy2 import mpq

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths import rough_polynomials as rough
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Op
from prooftrail.adapters.maths.polynomials import (
    Polynomial,
    degree,
    is_constant,
    unknowns_of,
)
from prooftrail.adapters.maths.rough_polynomials import Rough
from prooftrail.adapters.maths.surds import FUNCTIONS, ZERO, Number

_MOST_TRIALS = 5000
_LONGEST = 8
_MOST_TERMS, _HIGHEST_DEGREE = 10, 4
_WORK_OF_A_TRIAL = 25
_NO_NAMES = frozenset[str]()


class _Tool(NamedTuple):
    """An equation that was solved for an unknown, with the tools before it."""

    prime: int
    parts: dict[int, Rough]
    before: "_Tool | None"
    length: int
    applied: dict[int, Rough | None]
    """What it and those before it leave of each row, by the row's id."""


class _Row(NamedTuple):
    equation: Rough
    facts: tuple[Fact, ...]
    open: frozenset[str]
    """The unknowns that are still to be eliminated."""
    wrong: bool
    theorems: frozenset[str]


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
        self._in_hand: dict[str, tuple[Number, tuple[Fact, ...]]] = {}
        self._made: dict[Fact, _Row] = {}
        """The rows for those values."""
        self._searched: dict[int, _Row] | None = None
        """The last search's rows by their ids."""
        self._packing = rough.Packing()
        self._opens: dict[int, frozenset[str]] = {}

    def search(self, facts: Sequence[Fact], allowed: Callable[[frozenset[str]], bool]) -> Iterator[list[Fact]]:
        """Sets of facts that seem to give the claim, shortest first. Later facts override earlier values."""
        allowed = cache(allowed)
        # A row that is a whole chain may take any number of theorems.
        starts, holding = self._laid_out([row for row in self._rows(facts) if allowed(row.theorems) or not row.open])
        reach = self._within_reach(starts, holding)
        # More theorems often bring no row that a chain could reach.
        if self._searched is not None and reach.keys() == self._searched.keys():
            return
        self._searched = reach
        distance = self._distances(holding, [name for name, some in holding.items() if any(row.wrong for row in some)])
        order = count()

        def entry(row: _Row, tool: _Tool | None) -> tuple[int, int, _Row, _Tool | None]:
            away = 0 if row.wrong else min([distance.get(name, 99) for name in row.open], default=99)
            return (tool.length if tool else 0) + 2 * len(row.open) + 2 * away, next(order), row, tool

        queue = sorted(entry(row, None) for row in starts)
        seen, trials = set(), 0
        while queue and trials < _MOST_TRIALS:
            cost, _, row, tool = heapq.heappop(queue)
            if cost > 99:
                return
            if row.wrong and self._closes(row):
                yield list(dict.fromkeys(row.facts) if tool else row.facts)
            if not row.open or (tool and tool.length >= _LONGEST):
                continue
            name = min(row.open, key=lambda name: (len(holding.get(name, ())), name))
            prime, before = self._packing.primes[name], trials
            own, length = rough.by_power(row.equation, prime), 1 + (tool.length if tool else 0)
            for other in holding.get(name, ()):
                if other.facts[0] in row.facts or not allowed(theorems := row.theorems | other.theorems):
                    continue
                trials += 1
                if not (step := _combine(own, _reduced(other, tool), prime)) or len(step[0]) > _MOST_TERMS:
                    continue
                (equation, key), wrong = rough.normalised(step[0]), row.wrong or other.wrong
                if (key, wrong) not in seen:
                    seen.add((key, wrong))
                    if max(map(len, map(self._packing.names, equation)), default=0) <= _HIGHEST_DEGREE:
                        longer = _Row(equation, row.facts + other.facts, self._open(equation), wrong, theorems)
                        heapq.heappush(queue, entry(longer, _Tool(prime, step[1], tool, length, {})))
            paper_budget.charge(_WORK_OF_A_TRIAL * (trials - before))

    def _rows(self, facts: Sequence[Fact]) -> list[_Row]:
        paper_budget.charge(len(facts))
        in_hand: dict[str, tuple[Number, tuple[Fact, ...]]] = {}
        for fact in facts:
            # A value that takes a theorem is no part of what the student has in hand.
            if not fact.theorems and (said := _value_of(fact.equation)) and not self._is_target(said[0]):
                in_hand[said[0]] = said[1], (fact,)
        if in_hand != self._in_hand:
            self._in_hand, self._values, self._made = in_hand, dict(in_hand), {}
        for fact in facts:
            if fact.equation and fact not in self._made:
                self._made[fact] = self._row(fact.equation, (fact,))
        return [row for fact in facts if fact.equation and (row := self._made[fact]).equation]

    def _laid_out(self, rows: list[_Row]) -> tuple[list[_Row], dict[str, list[_Row]]]:
        """The rows that a chain may start from, and those that hold each unknown."""
        if self._target:
            rows = self._useful(rows, frozenset())
            starts = list(filter(self._has_target, rows))
        else:
            starts = [self._row(self._claim, ())]
            rows = self._useful(rows, starts[0].open)
        holding: dict[str, list[_Row]] = {}
        for row in rows:
            for name in row.open:
                holding.setdefault(name, []).append(row)
        return starts, holding

    def _within_reach(self, starts: list[_Row], holding: dict[str, list[_Row]]) -> dict[int, _Row]:
        """By their ids. The claim's own row is left out, since it is made anew for each search."""
        near = self._distances(holding, [name for row in starts for name in row.open if name in holding])
        return {id(row): row for row in chain(starts if self._target else (), *map(holding.__getitem__, near))}

    def _is_target(self, name: str) -> bool:
        """The claimed quantity and functions of it stay as symbols, so that the chain ends in an equation for it."""
        if not self._target:
            return False
        argument = self._unknowns[name].argument
        return name == self._target[0] or (argument is not None and list(argument[0]) == [(self._target[0],)])

    def _has_target(self, row: _Row) -> bool:
        return any(not row.open.issuperset(self._packing.names(monomial)) for monomial in row.equation)

    def _open(self, equation: Rough) -> frozenset[str]:
        opens = self._opens
        for monomial in equation:
            if monomial not in opens:
                opens[monomial] = frozenset(filterfalse(self._is_target, self._packing.names(monomial)))
        return _NO_NAMES.union(*map(opens.__getitem__, equation))

    def _value(self, name: str) -> tuple[Number, tuple[Fact, ...]] | None:
        unknown = self._unknowns[name]
        if name not in self._values and unknown.argument and isinstance(unknown.expr, Op):
            self._values[name] = None
            (top, above), (bottom, below) = (self._with_values(part, ()) for part in unknown.argument)
            if is_constant(top) and bottom and is_constant(bottom):
                try:
                    value = FUNCTIONS[unknown.expr.name](top.get((), ZERO) / bottom[()])
                except NoValue:
                    return None
                self._values[name] = value, above + below
        return self._values.get(name)

    def _row(self, equation: Polynomial, facts: tuple[Fact, ...]) -> _Row:
        equation, facts = self._with_values(equation, facts)
        packed = self._packing.packed(equation)
        return _Row(packed, facts, self._open(packed), any(map(self._is_wrong, facts)), theorems_of(facts))

    def _with_values(self, equation: Polynomial, facts: tuple[Fact, ...]) -> tuple[Polynomial, tuple[Fact, ...]]:
        result: Polynomial = {}
        for monomial, coefficient in equation.items():
            rest = []
            for name in monomial:
                if known := self._value(name):
                    coefficient, facts = coefficient * known[0], facts + known[1]
                else:
                    rest.append(name)
            result[tuple(rest)] = result.get(tuple(rest), ZERO) + coefficient
        return {monomial: value for monomial, value in result.items() if value}, facts

    @staticmethod
    def _useful(rows: list[_Row], wanted: frozenset[str]) -> list[_Row]:
        """Without those that have an unknown which isn't `wanted`, and which no other could eliminate."""
        while True:
            uses = Counter(chain.from_iterable(row.open for row in rows))
            lone = {name for name, times in uses.items() if times == 1} - wanted
            if not lone:
                return rows
            rows = [row for row in rows if lone.isdisjoint(row.open)]

    @staticmethod
    def _distances(holding: dict[str, list[_Row]], names: list[str]) -> dict[str, int]:
        """How many equations lie between each unknown and the nearest of these."""
        distance = dict.fromkeys(names, 0)
        reached = list(distance)
        for name in reached:
            for other in {other for row in holding[name] for other in row.open} - distance.keys():
                distance[other] = distance[name] + 1
                reached.append(other)
        return distance

    def _closes(self, row: _Row) -> bool:
        if not self._target:
            return not row.equation
        if row.open or row.equation.keys() <= {1}:
            return False
        claimed = float(self._target[1])
        margin = self._slack + 1e-9 * (1 + abs(claimed))
        try:
            low, high = (self._at(row.equation, claimed + side * margin) for side in (-1, 1))
        except NoValue:
            return False
        return low * high <= 1e-24

    def _at(self, equation: Rough, target: float) -> float:
        def value(name: str) -> float:
            expr = self._unknowns.expr(name)
            is_claimed = self._target is not None and name == self._target[0]
            return float(FUNCTIONS[expr.name](mpq(target))) if isinstance(expr, Op) and not is_claimed else target

        return sum(each * prod(map(value, self._packing.names(monomial))) for monomial, each in equation.items())


def _reduced(row: _Row, tool: _Tool | None) -> Rough | None:
    """Without the unknowns that the chain has eliminated. Chains that start alike share the work."""
    if tool is None:
        return row.equation
    if id(row) not in tool.applied:
        equation = _reduced(row, tool.before)
        if equation and not prod(equation) % tool.prime:
            equation = rough.eliminate(rough.by_power(equation, tool.prime), tool.parts)
        tool.applied[id(row)] = equation
    return tool.applied[id(row)]


def _combine(own: dict[int, Rough], other: Rough | None, prime: int) -> tuple[Rough, dict[int, Rough]] | None:
    """What the two equations give without an unknown, and the one of them that was solved for it."""
    if not other or not any(parts := rough.by_power(other, prime)):
        return None
    for target, tool in ((own, parts), (parts, own)):
        if (rest := rough.eliminate(target, tool)) is not None:
            return rest, tool
    return None
