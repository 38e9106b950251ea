"""Exhaustive searches of a graph, each within a limit of work. A graph is a list of each vertex's neighbours."""

from collections.abc import Sequence
from typing import TypeAlias

from prooftrail.adapters.claims.structures.permutations import Permutation
from prooftrail.adapters.claims.structures.structure import Work

Neighbours: TypeAlias = Sequence[Sequence[int]]
Distances: TypeAlias = Sequence[Sequence[int]]


def colouring(graph: Neighbours, at_least: int) -> list[int]:
    """A colouring with the fewest colours, which are known to be `at_least` so many."""
    work, colours = Work(1_500_000), dict[int, int]()
    size = sum(map(len, graph)) + 1

    def extend(limit: int) -> bool:
        work.spend(size)
        taken = {v: {colours[w] for w in near if w in colours} for v, near in enumerate(graph) if v not in colours}
        if not taken:
            return True
        vertex = max(taken, key=lambda v: len(taken[v]))
        for colour in range(min(limit, max(colours.values(), default=-1) + 2)):
            if colour not in taken[vertex]:
                colours[vertex] = colour
                if extend(limit):
                    return True
                del colours[vertex]
        return False

    while not extend(at_least):
        at_least += 1
    return [colours[vertex] for vertex in range(len(graph))]


def hamiltonian_walk(graph: Neighbours, closed: bool) -> list[int] | None:
    work, path = Work(60_000), dict[int, None]()

    def extend(vertex: int) -> bool:
        work.spend(1 + len(graph[vertex]) ** 2 // 16)
        path[vertex] = None
        if len(path) == len(graph) and (not closed or (len(path) > 2 and 0 in graph[vertex])):
            return True
        onward = sorted((w for w in graph[vertex] if w not in path), key=lambda w: sum(x not in path for x in graph[w]))
        if any(map(extend, onward)):
            return True
        del path[vertex]
        return False

    return list(path) if any(map(extend, range(1 if closed else len(graph)))) else None


def isometry(first: Distances, second: Distances, pinned: dict[int, int], work: Work) -> Permutation | None:
    """An isomorphism that agrees with `pinned`. It has to keep all distances, which prunes the search early."""

    def extend(options: dict[int, list[int]]) -> dict[int, int] | None:
        if not options:
            return {}
        vertex = min(options, key=lambda v: len(options[v]))
        for image in options[vertex]:
            work.spend(sum(map(len, options.values())))
            here, there = first[vertex], second[image]
            rest = {v: [w for w in images if there[w] == here[v]] for v, images in options.items() if v != vertex}
            if (found := extend(rest)) is not None:
                return found | {vertex: image}
        return None

    everything = range(len(first))
    found = extend({v: [pinned[v]] if v in pinned else list(everything) for v in everything})
    return None if found is None else tuple(found[v] for v in everything)


def automorphisms(distances: Distances) -> tuple[list[int], list[Permutation]]:
    """The sizes of the orbits along a chain of stabilisers, whose product is the group's order, and generators."""
    work, sizes, generators = Work(4_000_000), [], list[Permutation]()
    for vertex in reversed(range(len(distances))):
        orbit, fixed = {vertex}, {v: v for v in range(vertex)}
        for image in range(vertex + 1, len(distances)):
            if image in orbit or distances[image][:vertex] != distances[vertex][:vertex]:
                continue
            if found := isometry(distances, distances, fixed | {vertex: image}, work):
                generators.append(found)
                while fresh := {g[v] for g in generators for v in orbit} - orbit:
                    orbit |= fresh
        sizes.append(len(orbit))
    return [size for size in reversed(sizes) if size > 1], generators
