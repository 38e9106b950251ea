"""What nonlinear equations give between them. Searches meet the same ones again and again, so answers are kept."""

from collections import Counter
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.maths.polynomials import Monomial, Polynomial, degree, eliminate, plus, unknowns_of
from prooftrail.adapters.maths.row_reduction import Table
from prooftrail.adapters.maths.surds import ONE, Number

_MOST_TERMS = 16
_MOST_IN_A_PAIR = 4


class Row:
    """An equation in the free unknowns. Treat it as read-only."""

    __slots__ = ("columns", "pair", "polynomial", "products")

    def __init__(self, terms: tuple[tuple[Monomial, Number], ...]) -> None:
        self.polynomial: Polynomial = dict(terms)
        names = unknowns_of(self.polynomial)
        self.columns = [(name,) for name in names]
        self.products = products_in(self.polynomial)
        self.pair = tuple(sorted(names)) if len(names) == 2 and degree(self.polynomial) <= 3 else ()
        """Its unknowns, if another equation in them may give a resultant."""


_row = lru_cache(maxsize=4096)(Row)


def row_of(polynomial: Polynomial) -> Row:
    return _row(tuple(polynomial.items()))


def products_in(polynomial: Polynomial) -> frozenset[Monomial]:
    """Its monomials in more than one unknown."""
    return frozenset([monomial for monomial in polynomial if monomial and monomial[0] != monomial[-1]])


Combination: TypeAlias = tuple[Polynomial, list[int]]
"""An equation, and the places of the rows that give it."""


class Linearised(NamedTuple):
    """Equations as a linear system in their monomials."""

    places: list[int]
    """Those of the rows that can take part. The table's sources are places in this list."""
    table: Table[int]

    def sources(self, polynomial: Polynomial) -> list[int]:
        return [self.places[at] for at in self.table.sources(polynomial)]


@lru_cache(maxsize=256)
def linearised(rows: tuple[Row, ...], wanted: frozenset[Monomial]) -> Linearised:
    """A row is left out if it has a product that no other has, unless that is `wanted`."""
    places = [at for at, row in enumerate(rows) if len(row.polynomial) <= _MOST_TERMS]
    while True:
        uses = Counter(chain(wanted, *[rows[at].products for at in places]))
        lone = {product for product, count in uses.items() if count == 1} - wanted
        if not lone:
            return Linearised(places, _table(tuple([rows[at] for at in places])))
        places = [at for at in places if lone.isdisjoint(rows[at].products)]


@lru_cache(maxsize=128)
def _table(rows: tuple[Row, ...]) -> Table[int]:
    table = Table[int]()
    for at, row in enumerate(rows):
        table.add(row.polynomial, at, _by_degree)
    return table


@lru_cache(maxsize=4096)
def _by_degree(column: Monomial) -> tuple[int, int]:
    return len(column), len(set(column))


def combinations(system: Linearised) -> list[Combination]:
    """The rows of the reduced system that combine several, and may come to two unknowns or fewer."""
    found = []
    for column, (form, origin) in system.table.solved.items():
        if _may_be_solved((column, *form)) and len(sources := origin.weights) > 1:
            found.append((plus(form, {column: ONE}, -ONE), [system.places[at] for at in sources]))
    return found


def _may_be_solved(monomials: tuple[Monomial, ...]) -> bool:
    """Whether it may be linear, or in two unknowns, once it is divided by a common factor."""
    common = set(monomials[0]).intersection(*monomials)
    return bool(common) or max(map(len, monomials)) <= 1 or len(set().union(*monomials)) <= 2


def resultants(rows: tuple[Row, ...]) -> tuple[list[Combination], int]:
    """From two equations in the same two unknowns, one in a single unknown. Also how many were tried."""
    groups: dict[tuple[str, ...], list[int]] = {}
    for at, row in enumerate(rows):
        if row.pair and len(members := groups.setdefault(row.pair, [])) < _MOST_IN_A_PAIR:
            members.append(at)
    tried = [
        (_resultant(rows[j], rows[i], name), [i, j])
        for pair, members in groups.items()
        for i in members
        for j in members
        for name in pair
        if i != j
    ]
    return [(rest, places) for rest, places in tried if rest], len(tried)


@lru_cache(maxsize=2048)
def _resultant(target: Row, tool: Row, name: str) -> Polynomial | None:
    return eliminate(target.polynomial, tool.polynomial, name)
