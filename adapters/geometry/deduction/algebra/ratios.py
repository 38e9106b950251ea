"""Equations between products of positive quantities, solved as a linear system in their logarithms."""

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
        self._pairs: list[tuple[Monomial, Monomial]] | None = None

    def copy(self) -> "Ratios":
        other = Ratios(self._unknowns)
        other._table, other._constants, other.names = self._table.copy(), dict(self._constants), dict(self.names)
        other._pairs = self._pairs
        return other

    def __len__(self) -> int:
        return len(self._constants)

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
        self._constants[fact], self._pairs = -b / a, None
        self.names.update(dict.fromkeys(above + below))
        return True

    def is_fixed(self, above: Monomial, below: Monomial) -> bool:
        if len(above) == 1 and len(below) <= 1:
            return self._table.form(above) == (self._table.form(below) if below else {})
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
                exponent = (
                    round(weight) if abs(round(weight) - weight) < 1e-9 else Fraction(weight).limit_denominator(64)
                )
                if abs(exponent - weight) > 1e-9:
                    return None
                value = value * power(self._constants[fact], mpq(exponent))
        except NoValue:
            return None
        return value, list(weights)

    def proportional_pairs(self) -> list[tuple[Monomial, Monomial]]:
        """Pairs of unknowns in a fixed ratio. An unknown with a fixed value is paired with the empty monomial."""
        if self._pairs is None:
            first: dict[frozenset[tuple[Monomial, Number]], Monomial] = {frozenset(): ()}
            columns = [(name,) for name in self.names]
            leaders = [first.setdefault(frozenset(self._table.form(column).items()), column) for column in columns]
            self._pairs = [pair for pair in zip(columns, leaders, strict=True) if pair[0] != pair[1]]
        return self._pairs
