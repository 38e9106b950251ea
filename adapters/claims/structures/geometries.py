"""Projective planes, from their axioms, and Platonic solids, from their graphs drawn on the sphere."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Any

from prooftrail.adapters.claims.structures import graphs, groups
from prooftrail.adapters.claims.structures.graphs import Graph
from prooftrail.adapters.claims.structures.groups import Group
from prooftrail.adapters.claims.structures.structure import Fact, OutOfReachError, Structure, prime_power
from prooftrail.adapters.maths.libraries import library

SOLIDS = {
    "tetrahedron": "tetrahedral",
    "cube": "cubical",
    "octahedron": "octahedral",
    "dodecahedron": "dodecahedral",
    "icosahedron": "icosahedral",
}
LARGEST_UNIQUE_PLANE = 8


class Plane(Structure):
    kind = "plane"

    def __init__(self, q: int, over_field: bool) -> None:
        super().__init__("the Fano plane" if q == 2 else f"the projective plane of order {q}")
        self.q, self._over_field = q, over_field or q <= LARGEST_UNIQUE_PLANE

    def questions(self) -> dict[str, Callable[[], Fact]]:
        q = self.q
        total = partial(Fact, q * q + q + 1, f"q² + q + 1 with q = {q}")
        incident = partial(Fact, q + 1, f"q + 1 with q = {q}")
        axiom = partial(Fact, 1, "an axiom of projective planes")
        return {
            "order": partial(Fact, q, f"a line has {q} + 1 points"),
            "finite": partial(Fact, True, f"its order is {q}"),
            "points": total,
            "lines": total,
            "points per line": incident,
            "lines per point": incident,
            "lines per pair of points": axiom,
            "points per pair of lines": axiom,
            "automorphisms": lambda: self.automorphisms.questions()["order"](),
            "self-dual": self._self_dual,
        }

    def _require_field(self) -> None:
        if not self._over_field:
            raise OutOfReachError(f"there may be several planes of order {self.q}")

    def _self_dual(self) -> Fact:
        self._require_field()
        return Fact(True, "exchanging the point (a:b:c) with the line ax + by + cz = 0 keeps incidence")

    @cached_property
    def automorphisms(self) -> Group:
        """PΓL(3,q), by the fundamental theorem of projective geometry."""
        self._require_field()
        linear, (_, exponent) = groups.linear("PGL", 3, self.q), prime_power(self.q) or (0, 1)
        if exponent == 1:
            return linear

        def unlisted() -> list[tuple[int, ...]]:
            raise OutOfReachError("the group is too large to list")

        return Group(
            f"PΓL(3,{self.q})",
            exponent * linear.order,
            f"{exponent} field automorphisms × {linear.order} elements of {linear.name}",
            unlisted,
            abelian=Fact(False, f"it contains {linear.name}"),
            solvable=Fact(False, f"it contains {linear.name}"),
            simple=Fact(False, f"{linear.name} is a proper normal subgroup"),
        )

    @cached_property
    def incidence_graph(self) -> Graph:
        q = self.q
        if q not in (2, 3, 5, 7):
            raise OutOfReachError(f"{self.name} wasn't built")
        points = [(1, y, z) for y in range(q) for z in range(q)] + [(0, 1, z) for z in range(q)] + [(0, 0, 1)]
        flags = [(("point", p), ("line", m)) for p in points for m in points if sum(map(int.__mul__, p, m)) % q == 0]
        return Graph(f"the incidence graph of {self.name}", lambda nx: nx.Graph(flags))


class Solid(Structure):
    kind = "solid"

    def __init__(self, name: str, graph: Graph) -> None:
        super().__init__(name)
        self.graph = graph

    @cached_property
    def _faces(self) -> list[list[int]]:
        """Each face's vertices, all in the same sense of rotation."""
        _, drawing = library("networkx").check_planarity(self.graph.network)
        seen: set[tuple[int, int]] = set()
        return [drawing.traverse_face(*edge, seen) for edge in drawing.edges if edge not in seen]

    @property
    def automorphisms(self) -> Group:
        """A regular solid has a symmetry for each automorphism of its graph."""
        return self.graph.automorphisms

    @cached_property
    def rotations(self) -> Group:
        corners = {(face[k - 2], face[k - 1], face[k]) for face in self._faces for k in range(len(face))}
        everything = sorted(self.automorphisms.listing.elements)
        kept = [g for g in everything if tuple(g[v] for v in self._faces[0][:3]) in corners]
        why = f"{len(kept)} of its {len(everything)} symmetries keep the orientation"
        return Group(f"the rotation group of {self.name}", len(kept), why, lambda: kept)

    @cached_property
    def dual(self) -> "Solid":
        def build(nx: Any) -> Any:
            faces = list(enumerate(map(set, self._faces)))
            return nx.Graph((i, j) for i, a in faces for j, b in faces if len(a & b) == 2)

        name = f"the dual of {self.name}"
        return Solid(name, Graph(name, build))

    def questions(self) -> dict[str, Callable[[], Fact]]:
        of_graph = self.graph.questions()

        def sides() -> Fact:
            return Fact(frozenset(map(len, self._faces)), f"counted on its {len(self._faces)} faces")

        def characteristic() -> Fact:
            v, e, f = len(self.graph.network), self.graph.network.size(), len(self._faces)
            return Fact(v - e + f, f"{v} − {e} + {f}")

        # These mean something else for a body in space.
        spatial = ("order", "diameter", "radius", "girth", "planar", "simple", "chromatic number", "valency")
        return {question: answer for question, answer in of_graph.items() if question not in spatial} | {
            "faces": lambda: Fact(len(self._faces), "traced on a drawing of its graph"),
            "edges per face": sides,
            "sides per face": sides,
            "vertices per face": sides,
            "faces per edge": lambda: Fact(2, "an edge has a face on each side"),
            "faces per vertex": of_graph["degree"],
            "euler characteristic": characteristic,
            "rotations": lambda: self.rotations.questions()["order"](),
            "self-dual": lambda: self.graph.isomorphic(self.dual.graph),
        }


@lru_cache(32)
def plane(q: int, over_field: bool) -> Plane:
    if not prime_power(q):
        raise OutOfReachError(f"no projective plane of order {q} is known")
    return Plane(q, over_field)


@lru_cache(8)
def solid(name: str) -> Solid:
    return Solid(f"the {name}", graphs.named(SOLIDS[name]))
