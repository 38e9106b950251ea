"""Finite groups. A family answers from its formulas, and what they leave open is computed on the elements."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial, reduce
from itertools import product

from prooftrail.adapters.claims.structures.permutations import Listing, Permutation
from prooftrail.adapters.claims.structures.structure import Fact, OutOfReachError, Structure, prime_power
from prooftrail.adapters.maths.libraries import library

MAX_LISTED_ORDER = 5040
MAX_LISTED_ENTRIES = 100_000
MAX_ORDER_DIGITS = 600


class Group(Structure):
    kind = "group"

    def __init__(
        self, name: str, order: int, why: str, generators: Callable[[], Sequence[Permutation]], **known: Fact
    ) -> None:
        super().__init__(name)
        if order > 10**MAX_ORDER_DIGITS:
            raise OutOfReachError(f"{name} is too large")
        self.order, self.generators = order, generators
        self._why, self._known = why, known

    @cached_property
    def listing(self) -> Listing:
        if self.order <= MAX_LISTED_ORDER:
            generators = self.generators()
            degree = len(generators[0]) if generators else 1
            if degree * self.order <= MAX_LISTED_ENTRIES:
                return Listing(generators, degree)
        raise OutOfReachError(f"{self.name} is too large to list")

    def questions(self) -> dict[str, Callable[[], Fact]]:
        return {
            "order": lambda: Fact(self.order, self._why),
            "elements": lambda: Fact(self.order, self._why),
            "finite": lambda: Fact(True, f"its order is {self.order}"),
            "trivial": lambda: Fact(self.order == 1, f"its order is {self.order}"),
            "conjugacy classes": lambda: Fact(len(self.listing.classes), "counted on its elements"),
            "involutions": partial(self._elements_of_order, 2),
            "generators": self._generators,
            "subgroups": lambda: Fact(len(self.listing.subgroups), "listed as joins of cyclic subgroups"),
            "normal subgroups": lambda: Fact(self.listing.count_normal(), "those that are unions of conjugacy classes"),
            "abelian": self._abelian,
            "cyclic": self._cyclic,
            "simple": self._simple,
            "solvable": self._solvable,
        }

    def fact(self, question: str) -> Fact | None:
        match question.replace("-", " ").split():
            case ["elements", "of", "order", order]:
                return self._elements_of_order(int(order))
            case ["subgroups", "of", "order", order]:
                return Fact(
                    sum(len(each) == int(order) for each in self.listing.subgroups), "counted among all its subgroups"
                )
            case ["sylow", prime, "subgroups"] if self.order % int(prime) == 0:
                size, count = self.listing.sylow(int(prime))
                return Fact(count, f"the conjugates of one of order {size}")
        return super().fact(question)

    def subgroup(self, what: str) -> "Group":
        listing = self.listing
        central = [members[0] for members in listing.classes if len(members) == 1]
        found = Listing(central, len(listing.identity)) if what == "centre" else listing.derived
        return Group(
            f"the {what} of {self.name}", len(found.elements), "counted on its elements", lambda: found.generators
        )

    def _elements_of_order(self, order: int) -> Fact:
        return Fact(sum(each == order for each, _ in self.listing.types.values()), "counted on its elements")

    def _generators(self) -> Fact:
        if not self._cyclic().value:
            raise OutOfReachError("it isn't cyclic, so no one element generates it")
        return self._elements_of_order(self.order)

    def _abelian(self) -> Fact:
        if "abelian" in self._known:
            return self._known["abelian"]
        abelian = self.listing.abelian
        return Fact(abelian, "its generators commute" if abelian else "two of its generators don't commute")

    def _cyclic(self) -> Fact:
        if "cyclic" in self._known:
            return self._known["cyclic"]
        if not (abelian := self._abelian()).value:
            return Fact(False, f"it isn't abelian, since {abelian.why}")
        largest = max(self.listing.types.values())[0]
        return Fact(largest == self.order, f"its order is {self.order}, and the largest of an element is {largest}")

    def _simple(self) -> Fact:
        if self.order == 1:
            return Fact(False, "it is trivial")
        if "simple" in self._known:
            return self._known["simple"]
        if order := self.listing.proper_normal_order():
            return Fact(False, f"it has order {self.order} and a normal subgroup of order {order}")
        return Fact(True, f"each conjugacy class but the identity's generates all {self.order} elements")

    def _solvable(self) -> Fact:
        if "solvable" in self._known:
            return self._known["solvable"]
        orders = self.listing.derived_orders()
        return Fact(orders[-1] == 1, f"its derived series has orders {', '.join(map(str, orders))} and stops")

    def isomorphic(self, other: "Group") -> Fact:
        if self.order != other.order:
            return Fact(False, f"their orders are {self.order} and {other.order}")
        if self.name == other.name:
            return Fact(True, "they are the same group")
        if "cyclic" in self._known and "cyclic" in other._known:
            count = sum(bool(group._cyclic().value) for group in (self, other))
            if count:
                return Fact(count == 2, f"both have order {self.order}, and {('one is', 'both are')[count - 1]} cyclic")
        return Fact(*self.listing.isomorphic(other.listing))


def _cycle(degree: int, *points: int) -> Permutation:
    moved = dict(zip(points, points[1:] + points[:1], strict=True))
    return tuple(moved.get(point, point) for point in range(degree))


def _factorial(n: int) -> int:
    if n > MAX_ORDER_DIGITS:
        raise OutOfReachError(f"{n}! is too large")
    return math.factorial(n)


@lru_cache(64)
def cyclic(n: int) -> Group:
    generated = Fact(True, "one element generates it")
    return Group(
        f"C{n}",
        n,
        f"its generator has order {n}",
        lambda: [_cycle(n, *range(n))],
        abelian=generated,
        cyclic=generated,
        solvable=generated,
        simple=Fact(prime_power(n) == (n, 1), f"it has a normal subgroup for each divisor of {n}, and no other"),
    )


@lru_cache(64)
def dihedral(n: int) -> Group:
    """The group of order 2n."""
    if n < 3:
        return direct_product(cyclic(n), cyclic(2))
    return Group(
        f"the dihedral group of the {n}-gon",
        2 * n,
        f"{n} rotations and {n} reflections",
        lambda: [_cycle(n, *range(n)), tuple(reversed(range(n)))],
        abelian=Fact(False, "a reflection conjugates a rotation to its inverse"),
        simple=Fact(False, "the rotations are a normal subgroup of index 2"),
        solvable=Fact(True, "the rotations are a cyclic subgroup of index 2"),
    )


@lru_cache(64)
def symmetric(n: int) -> Group:
    known = {
        "abelian": Fact(False, "(1 2) and (2 3) don't commute"),
        "simple": Fact(False, f"A{n} is a normal subgroup of index 2"),
        "solvable": Fact(False, "it contains A5, which is simple and not abelian"),
    }
    return Group(
        f"S{n}",
        _factorial(n),
        f"{n}! = {_factorial(n)}",
        lambda: [_cycle(n, *range(n)), _cycle(n, *range(min(n, 2)))],
        **(known if n >= 5 else {}),
    )


@lru_cache(64)
def alternating(n: int) -> Group:
    known = {
        "abelian": Fact(False, "(1 2 3) and (2 3 4) don't commute"),
        "simple": Fact(True, "the alternating group on n ≥ 5 points is simple"),
        "solvable": Fact(False, "the alternating group on n ≥ 5 points is simple and not abelian"),
    }
    order = max(_factorial(n) // 2, 1)
    return Group(
        f"A{n}",
        order,
        f"{n}!/2 = {order}" if n > 1 else "only the identity",
        lambda: [_cycle(n, 0, 1, k) for k in range(2, n)],
        **(known if n >= 5 else {}),
    )


@lru_cache(16)
def quaternion(order: int) -> Group:
    """The words aᵏbᵉ, where b² = a^(order/4) and b inverts a, acting on themselves."""
    n = order // 2
    return Group(
        f"Q{order}",
        order,
        f"the words aᵏ and aᵏb for 0 ≤ k < {n}",
        lambda: [
            tuple(e * n + (k + 1) % n for e in (0, 1) for k in range(n)),
            tuple((1 - e) * n + (e * n // 2 - k) % n for e in (0, 1) for k in range(n)),
        ],
    )


@lru_cache(64)
def direct_product(*factors: Group) -> Group:
    proper = [factor for factor in factors if factor.order > 1]
    if len(proper) < 2:
        return (proper or factors)[0]
    orders = [factor.order for factor in factors]
    order = math.prod(orders)

    def generators() -> list[Permutation]:
        degrees = [len(factor.listing.identity) for factor in factors]
        return [
            (*range(start), *(start + point for point in generator), *range(start + len(generator), sum(degrees)))
            for index, factor in enumerate(factors)
            for start in [sum(degrees[:index])]
            for generator in factor.listing.generators
        ]

    known = {"simple": Fact(False, f"its factor {proper[0].name} is a proper normal subgroup")}
    for quality in ("abelian", "solvable", "cyclic"):
        lacking = next((f for f in factors if not f.questions()[quality]().value), None)
        why = f"its factor {lacking.name} isn't {quality}" if lacking else f"each factor is {quality}"
        known[quality] = Fact(not lacking, why)
    if known["cyclic"].value:
        largest = math.lcm(*orders)
        known["cyclic"] = Fact(largest == order, f"its order is {order}, and the largest of an element is {largest}")
    name = " × ".join(factor.name for factor in factors)
    return Group(name, order, f"{' × '.join(map(str, orders))} = {order}", generators, **known)


@lru_cache(64)
def linear(family: str, n: int, q: int) -> Group:
    """GL, SL, PGL or PSL in dimension n over the field with q elements."""
    if n * n * math.log10(q) > MAX_ORDER_DIGITS:
        raise OutOfReachError(f"{family}({n},{q}) is too large")
    if n == 1:
        return cyclic(q - 1 if family == "GL" else 1)
    terms, centre = [q**n - q**k for k in range(n)], math.gcd(n, q - 1)
    divisor = {"GL": 1, "SL": q - 1, "PGL": q - 1, "PSL": (q - 1) * centre}[family]
    order = math.prod(terms) // divisor
    why = "".join(f"({q}^{n} − {q**k})" for k in range(n)) + (f"/{divisor}" if divisor > 1 else "") + f" = {order}"
    known = {"abelian": Fact(False, "an upper and a lower elementary matrix don't commute")}
    if n > 2 or q > 3:
        core = math.prod(terms) // (q - 1) // centre
        reason = f"it has order {order} and the non-abelian simple composition factor PSL({n},{q}), of order {core}"
        if family == "PSL":
            reason = "PSL(n,q) is simple and not abelian for n ≥ 2, but for PSL(2,2) and PSL(2,3)"
        known |= {"simple": Fact(order == core, reason), "solvable": Fact(False, reason)}
    return Group(f"{family}({n},{q})", order, why, lambda: _matrices(family, n, q), **known)


def _matrices(family: str, n: int, q: int) -> list[Permutation]:
    """Elementary matrices, acting on vectors or on the lines through them."""
    add, times = _field(q)

    def point(vector: Sequence[int]) -> tuple[int, ...]:
        scalars = range(1, q) if family.startswith("P") else [1]
        return min(tuple(times[scalar][x] for x in vector) for scalar in scalars)

    points = sorted({point(vector) for vector in product(range(q), repeat=n) if any(vector)})
    index = {vector: number for number, vector in enumerate(points)}
    return [
        tuple(index[point((*v[:i], add[v[i]][times[c][v[j]]], *v[i + 1 :]))] for v in points)
        for i, j, c in product(range(n), range(n), range(1, q))
        if i != j or (family.endswith("GL") and add[1][c])
    ]


def _field(q: int) -> tuple[list[list[int]], list[list[int]]]:
    """The tables of addition and multiplication. An element's digits in base p are a polynomial's coefficients."""
    p, degree = prime_power(q) or (q, 1)
    if degree == 1:
        return [[(a + b) % p for b in range(p)] for a in range(p)], [[a * b % p for b in range(p)] for a in range(p)]
    gf, ring = library("sympy.polys.galoistools"), library("sympy").ZZ
    digits = list(product(range(p), repeat=degree))
    modulus = next([1, *tail] for tail in digits if gf.gf_irred_p_rabin([1, *tail], p, ring))
    elements = [gf.gf_strip(list(tail)) for tail in digits]

    def number(polynomial: list[int]) -> int:
        return int(reduce(lambda total, digit: total * p + digit, gf.gf_rem(polynomial, modulus, p, ring), 0))

    add, times = (
        [[number(operation(a, b, p, ring)) for b in elements] for a in elements] for operation in (gf.gf_add, gf.gf_mul)
    )
    return add, times
