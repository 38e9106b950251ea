"""Equations between products of positive quantities, solved as a linear system in their logarithms."""

from collections.abc import Iterator
from fractions import Fraction

from gmpy2 import mpq

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact
from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.polynomials import Monomial, Polynomial
from prooftrail.adapters.maths.row_reduction import Table
from prooftrail.adapters.maths.surds import ONE, ZERO, Number, power


def _exponents(above: Monomial, below: Monomial) -> Polynomial:
    row: Polynomial = {}
    for sign, names in ((ONE, above), (-ONE, below)):
        for name in names:
            row[name,] = row.get((name,), ZERO) + sign
    return row


class Ratios:
    def __init__(self, unknowns: Unknowns) -> None:
        self._unknowns = unknowns
        self._table = Table[Fact]()
        self._constants: dict[Fact, Number] = {}
        self.names: dict[str, None] = {}

    def copy(self) -> "Ratios":
        other = Ratios(self._unknowns)
        other._table, other._constants, other.names = self._table.copy(), dict(self._constants), dict(self.names)
        return other

    def fits(self, equation: Polynomial) -> bool:
        if len(equation) != 2:
            return False
        (above, a), (below, b) = equation.items()
        return (float(a) > 0) != (float(b) > 0) and all(self._unknowns[name].positive for name in above + below)

    def add(self, fact: Fact, equation: Polynomial) -> bool:
        """Adds an equation that `fits`, and says whether it was new."""
        (above, a), (below, b) = equation.items()
        if not self._table.add(_exponents(above, below), fact, lambda _: 0):
            return False
        self._constants[fact] = -b / a
        self.names.update(dict.fromkeys(above + below))
        return True

    def is_fixed(self, above: Monomial, below: Monomial) -> bool:
        return not self._table.reduce(_exponents(above, below))

    def ratio(self, above: Monomial, below: Monomial) -> tuple[Number, list[Fact]] | None:
        """The value of above / below with the facts that give it, if they do."""
        row = _exponents(above, below)
        if self._table.reduce(row):
            return None
        weights = self._table.sources(row)
        value = ONE
        try:
            for fact, weight in weights.items():
                exponent = Fraction(weight).limit_denominator(64)
                if abs(exponent - weight) > 1e-9:
                    return None
                value = value * power(self._constants[fact], mpq(exponent))
        except NoValue:
            return None
        return value, list(weights)

    def proportional_pairs(self) -> Iterator[tuple[Monomial, Monomial]]:
        """Pairs of unknowns in a fixed ratio. An unknown with a fixed value is paired with the empty monomial."""
        first: dict[frozenset[tuple[Monomial, Number]], Monomial] = {frozenset(): ()}
        for name in self.names:
            other = first.setdefault(frozenset(self._table.form((name,)).items()), (name,))
            if other != (name,):
                yield (name,), other
