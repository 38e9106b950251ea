"""Small permutation groups, listed in full. SymPy's algorithms for these questions draw on a shared random state."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import TypeAlias

from prooftrail.adapters.claims.structures.structure import Work, prime_power

Permutation: TypeAlias = tuple[int, ...]


def compose(first: Permutation, second: Permutation) -> Permutation:
    return tuple([second[point] for point in first])


def inverse(permutation: Permutation) -> Permutation:
    return tuple(sorted(range(len(permutation)), key=permutation.__getitem__))


class Listing:
    """The group that some permutations generate, with any needless generator left out."""

    def __init__(self, generators: Sequence[Permutation], degree: int) -> None:
        self.identity = tuple(range(degree))
        self.generators: list[Permutation] = []
        self.elements = {self.identity}
        for generator in generators:
            if generator in self.elements:
                continue
            self.generators.append(generator)
            fresh = set(self.elements)
            while fresh:
                fresh = {compose(x, g) for x in fresh for g in self.generators} - self.elements
                self.elements |= fresh

    @property
    def abelian(self) -> bool:
        return all(compose(a, b) == compose(b, a) for a in self.generators for b in self.generators)

    @cached_property
    def classes(self) -> list[list[Permutation]]:
        pairs = [(inverse(g), g) for g in self.generators]
        classes, seen = [], set[Permutation]()
        for element in sorted(self.elements):
            members, fresh = set[Permutation](), {element} - seen
            while fresh:
                members |= fresh
                fresh = {compose(compose(back, x), g) for x in fresh for back, g in pairs} - members
            if members:
                classes.append(sorted(members))
                seen |= members
        return classes

    @cached_property
    def types(self) -> dict[Permutation, tuple[int, int]]:
        """Each element's order and the size of its conjugacy class, which an isomorphism keeps."""
        types: dict[Permutation, tuple[int, int]] = {}
        for members in self.classes:
            order, power = 1, members[0]
            while power != self.identity:
                order, power = order + 1, compose(power, members[0])
            types |= dict.fromkeys(members, (order, len(members)))
        return types

    def proper_normal_order(self) -> int | None:
        """The order of a normal subgroup that is neither trivial nor everything."""
        orders = (len(Listing(members, len(self.identity)).elements) for members in self.classes[1:])
        return next((order for order in orders if order < len(self.elements)), None)

    @cached_property
    def subgroups(self) -> list[frozenset[Permutation]]:
        """Each is reached from a smaller one by adding an element."""
        work, degree = Work(1_500_000), len(self.identity)
        work.spend(len(self.elements) ** 2)
        cyclic = {frozenset(Listing([x], degree).elements): x for x in sorted(self.elements)}
        found = {members: [x] for members, x in cyclic.items()}
        queue = list(found)
        for members in queue:
            for x in [x for x in cyclic.values() if x not in members]:
                joined = Listing([*found[members], x], degree)
                work.spend(len(joined.elements) * degree)
                if (key := frozenset(joined.elements)) not in found:
                    found[key] = joined.generators
                    queue.append(key)
        return queue

    def count_normal(self) -> int:
        return sum(all(each.issuperset(c) or each.isdisjoint(c) for c in self.classes) for each in self.subgroups)

    def sylow(self, prime: int) -> tuple[int, int]:
        """The order of a Sylow subgroup, and the index of its normaliser. Until it is whole, that has more to add."""
        found = Listing([], len(self.identity))
        while True:
            normaliser = [
                g
                for g in sorted(self.elements)
                if all(compose(compose(inverse(g), x), g) in found.elements for x in found.generators)
            ]
            more = [
                g for g in normaliser if g not in found.elements and (prime_power(self.types[g][0]) or (0,))[0] == prime
            ]
            if not more:
                return len(found.elements), len(self.elements) // len(normaliser)
            found = Listing([*found.generators, more[0]], len(self.identity))

    @cached_property
    def derived(self) -> "Listing":
        commutators = {compose(inverse(compose(g, x)), compose(x, g)) for x in self.elements for g in self.generators}
        return Listing(sorted(commutators), len(self.identity))

    def derived_orders(self) -> list[int]:
        derived = self.derived
        return [len(self.elements), *(derived.derived_orders() if derived.elements != self.elements else [])]

    def isomorphic(self, other: "Listing") -> tuple[bool, str]:
        mine, theirs = (Counter(order for order, _ in group.types.values()) for group in (self, other))
        for order in sorted(mine | theirs):
            if mine[order] != theirs[order]:
                return False, f"they have {mine[order]} and {theirs[order]} elements of order {order}"
        if Counter(self.types.values()) != Counter(other.types.values()):
            return False, "their conjugacy classes differ in size"
        if self.abelian:
            return True, "both are abelian, with equally many elements of each order"
        by_order = sorted(self.types, key=lambda x: (-self.types[x][0], x))
        generators = Listing(by_order, len(self.identity)).generators
        # Conjugation takes the first image to any other in its class.
        pools = [[members[0] for members in other.classes], *[list(other.types)] * (len(generators) - 1)]
        options = [
            [y for y in pool if other.types[y] == self.types[g]] for g, pool in zip(generators, pools, strict=True)
        ]
        work = Work(200_000)
        if any(self._extends(generators, images, other, work) for images in product(*options)):
            return True, f"a map of generators extends to an isomorphism, checked on all {len(self.elements)} elements"
        return False, "no map of generators extends to an isomorphism"

    def _extends(
        self, generators: Sequence[Permutation], images: Sequence[Permutation], other: "Listing", work: Work
    ) -> bool:
        mapped, queue = {self.identity: other.identity}, [self.identity]
        for element in queue:
            for generator, image in zip(generators, images, strict=True):
                work.spend()
                source, target = compose(element, generator), compose(mapped[element], image)
                if source not in mapped:
                    queue.append(source)
                if mapped.setdefault(source, target) != target or self.types[source] != other.types[target]:
                    return False
        return True
