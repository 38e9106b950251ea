"""Graphs, built by NetworkX. Every graph here is simple and connected."""

import math
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Any

from prooftrail.adapters.claims.structures import searches
from prooftrail.adapters.claims.structures.groups import Group
from prooftrail.adapters.claims.structures.structure import Fact, OutOfReachError, Structure, Work
from prooftrail.adapters.maths.libraries import library

MAX_VERTICES = 128
MAX_EDGES = 1300
_MAX_SEARCHED = 40
_AT_A_VERTEX = ("degree", "edges", "neighbours", "adjacent vertices", "adjacent neighbours")

NAMED = {
    name: name.replace("-", "_").replace("ö", "oe").replace("á", "a") + "_graph"
    for name in (
        *("petersen", "heawood", "desargues", "pappus", "möbius-kantor", "moebius-kantor", "frucht", "tutte"),
        *("chvátal", "chvatal", "hoffman-singleton", "bull", "diamond", "house"),
        *("tetrahedral", "cubical", "octahedral", "dodecahedral", "icosahedral"),
    )
} | {"mobius-kantor": "moebius_kantor_graph"}
"""The generators of NetworkX, by the graph's name."""
CONSTRUCTED: dict[str, tuple[Any, ...]] = {
    "grötzsch": ("mycielski_graph", 4),
    "grotzsch": ("mycielski_graph", 4),
    "utility": ("complete_bipartite_graph", 3, 3),
    "franklin": ("LCF_graph", 12, (5, -5), 6),
    "wagner": ("LCF_graph", 8, (4,), 8),
    "mcgee": ("LCF_graph", 24, (12, 7, -7), 8),
    "nauru": ("LCF_graph", 24, (5, -9, 7, -7, 9, -5), 4),
    "dyck": ("LCF_graph", 32, (5, -5, 13, -13), 8),
    "tutte-coxeter": ("LCF_graph", 30, (-13, -9, 7, -7, 9, 13), 5),
}


class Graph(Structure):
    kind = "graph"

    def __init__(self, name: str, build: Callable[[Any], Any], counts: tuple[Fact, Fact] | None = None) -> None:
        """`build` is given NetworkX. `counts` has the vertices and edges of a family whose members may be huge."""
        super().__init__(name)
        self._build, self._counts = build, counts

    @cached_property
    def network(self) -> Any:
        if self._counts and any(
            isinstance(count.value, int) and count.value > limit
            for count, limit in zip(self._counts, (MAX_VERTICES, MAX_EDGES), strict=True)
        ):
            raise OutOfReachError(f"{self.name} is too large to build")
        nx = library("networkx")
        return nx.convert_node_labels_to_integers(self._build(nx))

    @cached_property
    def _distances(self) -> list[list[int]]:
        lengths = dict(library("networkx").all_pairs_shortest_path_length(self.network))
        return [[lengths[v][w] for w in range(len(lengths))] for v in range(len(lengths))]

    @cached_property
    def automorphisms(self) -> Group:
        sizes, generators = searches.automorphisms(self._distances)
        why = f"the orbits along a chain of stabilisers have sizes {' × '.join(map(str, sizes or [1]))}"
        return Group(f"the automorphism group of {self.name}", math.prod(sizes), why, lambda: generators)

    def questions(self) -> dict[str, Callable[[], Fact]]:
        return {
            "vertices": partial(self._count, 0),
            "order": partial(self._count, 0),
            "edges": partial(self._count, 1),
            **dict.fromkeys(("degree", "valency", *(f"{count} per vertex" for count in _AT_A_VERTEX)), self._degrees),
            "regular": lambda: Fact(len(self._degree_set()) == 1, self._degrees().why),
            "eulerian": lambda: Fact(all(d % 2 == 0 for d in self._degree_set()), self._degrees().why),
            "simple": lambda: Fact(True, "it is built without loops or repeated edges"),
            "connected": partial(self._computed, "is_connected", "by a search from one vertex"),
            "bipartite": partial(self._computed, "is_bipartite", "by trying to colour it in two colours"),
            "planar": partial(self._computed, "is_planar", "by the left-right planarity test"),
            "diameter": partial(self._computed, "diameter", "the greatest distance between two vertices"),
            "radius": partial(self._computed, "radius", "the least eccentricity of a vertex"),
            "girth": partial(self._computed, "girth", "the length of its shortest cycle"),
            "triangle-free": self._triangle_free,
            "chromatic number": lambda: _colours(self.network),
            "chromatic index": self._chromatic_index,
            "clique number": lambda: _largest_clique(self.network, "adjacent"),
            "independence number": lambda: _largest_clique(library("networkx").complement(self.network), "apart"),
            "matching number": lambda: Fact(
                len(library("networkx").max_weight_matching(self.network)), "by augmenting paths"
            ),
            "spanning trees": self._spanning_trees,
            "hamiltonian": partial(self._hamiltonian, True),
            "traceable": partial(self._hamiltonian, False),
            "vertex-transitive": self._vertex_transitive,
            "automorphisms": lambda: self.automorphisms.questions()["order"](),
        }

    def isomorphic(self, other: "Graph") -> Fact:
        sizes = [f"{len(g.network)} vertices and {g.network.size()} edges" for g in (self, other)]
        if sizes[0] != sizes[1]:
            return Fact(False, f"one has {sizes[0]}, the other {sizes[1]}")
        found = searches.isometry(self._distances, other._distances, {}, Work(2_000_000))
        return Fact(bool(found), f"the vertices map to {found}" if found else "no map of vertices keeps the edges")

    def _spanning_trees(self) -> Fact:
        graph, others = self.network, list(self.network)[1:]
        if len(others) > _MAX_SEARCHED:
            raise OutOfReachError("it has too many vertices")
        rows = [[graph.degree(u) if u == v else -graph.has_edge(u, v) for v in others] for u in others]
        return Fact(
            int(library("sympy").Matrix(rows).to_DM().det()) if rows else 1, "a cofactor of its Laplacian matrix"
        )

    def _count(self, which: int) -> Fact:
        if self._counts:
            return self._counts[which]
        return Fact(len((self.network.nodes, self.network.edges)[which]), "built and counted")

    def _computed(self, function: str, why: str) -> Fact:
        value = getattr(library("networkx"), function)(self.network)
        if value == math.inf:
            raise OutOfReachError(f"{self.name} has no cycle")
        return Fact(value, why)

    def _degree_set(self) -> frozenset[int]:
        return frozenset(degree for _, degree in self.network.degree)

    def _degrees(self) -> Fact:
        degrees = self._degree_set()
        return Fact(degrees, f"its {len(self.network)} vertices have degree {' or '.join(map(str, sorted(degrees)))}")

    def _triangle_free(self) -> Fact:
        count = sum(library("networkx").triangles(self.network).values()) // 3
        return Fact(count == 0, f"it has {count} triangles")

    def _chromatic_index(self) -> Fact:
        if not 0 < self.network.size() <= MAX_VERTICES:
            raise OutOfReachError(f"the edges of {self.name} weren't coloured")
        nx = library("networkx")
        return _colours(nx.convert_node_labels_to_integers(nx.line_graph(self.network)))

    def _hamiltonian(self, closed: bool) -> Fact:
        nx, walk = library("networkx"), "cycle" if closed else "path"
        if len(self.network) == 1:
            raise OutOfReachError("conventions differ for a single vertex")
        if nx.is_bipartite(self.network):
            left, right = map(len, nx.bipartite.sets(self.network))
            if abs(left - right) > (not closed):
                return Fact(False, f"a {walk} alternates between its parts, which have {left} and {right} vertices")
        if found := searches.hamiltonian_walk(_neighbours(self.network), closed):
            return Fact(True, f"the {walk} {'-'.join(map(str, found))} visits every vertex")
        return Fact(False, f"an exhaustive search finds no {walk} through all {len(self.network)} vertices")

    def _vertex_transitive(self) -> Fact:
        orbit = {0}
        while fresh := {g[v] for g in self.automorphisms.generators() for v in orbit} - orbit:
            orbit |= fresh
        return Fact(len(orbit) == len(self.network), f"an orbit has {len(orbit)} of its {len(self.network)} vertices")


def _neighbours(network: Any) -> list[list[int]]:
    return [sorted(network[vertex]) for vertex in range(len(network))]


def _largest_clique(graph: Any, how: str) -> Fact:
    if len(graph) > _MAX_SEARCHED:
        raise OutOfReachError("it has too many vertices")
    members, size = library("networkx").max_weight_clique(graph, weight=None)
    return Fact(size, f"the vertices {sorted(members)} are pairwise {how}, and a full search finds no more")


def _colours(network: Any) -> Fact:
    graph, clique = _neighbours(network), set[int]()
    for vertex, near in enumerate(graph):
        if clique <= set(near):
            clique.add(vertex)
    colours = searches.colouring(graph, len(clique))
    return Fact(max(colours) + 1, f"the colouring {colours} is proper, and none has fewer colours")


@lru_cache(64)
def named(name: str) -> Graph:
    function, *arguments = CONSTRUCTED.get(name) or (NAMED[name],)
    return Graph(f"the {name.title()} graph", lambda nx: getattr(nx, function)(*arguments))


@lru_cache(32)
def complete(n: int) -> Graph:
    counts = Fact(n, "by definition"), Fact(math.comb(n, 2), f"{n} × {n - 1}/2")
    return Graph(f"K{n}", lambda nx: nx.complete_graph(n), counts)


@lru_cache(32)
def complete_bipartite(m: int, n: int) -> Graph:
    counts = Fact(m + n, f"{m} + {n}"), Fact(m * n, f"{m} × {n}")
    return Graph(f"K({m},{n})", lambda nx: nx.complete_bipartite_graph(m, n), counts)


@lru_cache(32)
def cycle(n: int) -> Graph:
    return Graph(f"the cycle C{n}", lambda nx: nx.cycle_graph(n), (Fact(n, "by definition"),) * 2)


@lru_cache(32)
def hypercube(n: int) -> Graph:
    if n > 1000:
        raise OutOfReachError(f"Q{n} is too large")
    counts = Fact(2**n, f"2^{n}"), Fact(n * 2 ** (n - 1), f"{n} × 2^{n - 1}")
    return Graph(f"the hypercube Q{n}", lambda nx: nx.hypercube_graph(n), counts)
