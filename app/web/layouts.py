"""Where things go in the diagrams. The templates draw them."""

from collections import deque
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from prooftrail.engine import Machine

ROW = 30
Node = TypeVar("Node", bound=Hashable)


class Arc(NamedTuple):
    start: int
    end: int
    reach: int
    taken: bool


class StateDiagram(NamedTuple):
    states: list[str]
    arcs: list[Arc]
    visited: set[str]


def state_diagram(machine: Machine[Any], path: Sequence[str]) -> StateDiagram:
    """The table's states in a column, with the way taken and the ways on from where it stands."""
    states, walked = list(machine.states), [machine.initial.phase, *path]
    taken = {(a, b) for a, b in pairwise(walked) if a != b}
    onward = {(walked[-1], row.target) for row in machine.table if walked[-1] in row.sources and row.target}
    arcs = []
    for source, target in sorted(taken | onward, key=lambda pair: (pair in taken, pair)):
        start, end = states.index(source), states.index(target)
        if start != end:
            arcs.append(Arc(start * ROW + 15, end * ROW + 15, 14 + 9 * abs(start - end), (source, target) in taken))
    return StateDiagram(states, arcs, set(walked))


class Graph(NamedTuple, Generic[Node]):
    centre: Node
    related: list[Node]
    """All that it rests on, and all that rests on it, whether drawn or not."""
    places: dict[Node, tuple[int, int]]
    edges: list[tuple[Node, Node]]
    width: int
    height: int


def reverse(edges: Mapping[Node, Sequence[Node]]) -> dict[Node, list[Node]]:
    back: dict[Node, list[Node]] = {node: [] for node in edges}
    for node, targets in edges.items():
        for target in targets:
            if target in back:
                back[target].append(node)
    return back


def reached(start: Node, edges: Mapping[Node, Sequence[Node]]) -> dict[Node, int]:
    """The others that the edges lead to, nearest first, each with its distance."""
    distances, queue = {start: 0}, deque([start])
    while queue:
        node = queue.popleft()
        for target in edges.get(node, ()):
            if target in edges and target not in distances:
                distances[target] = distances[node] + 1
                queue.append(target)
    del distances[start]
    return distances


def dependency_graph(centre: Node, depends_on: Mapping[Node, Sequence[Node]], most: int) -> Graph[Node]:
    """In columns, each resting on those to its left. The `most` nearest to the centre are drawn."""
    distances = reached(centre, depends_on) | reached(centre, reverse(depends_on))
    related = sorted(distances, key=distances.__getitem__)
    depth = dict.fromkeys([centre, *related[:most]], 0)
    edges = [(node, below) for node in depth for below in depends_on.get(node, ()) if below in depth]
    # Bounded, since concurrent submissions can make a cycle.
    for _ in range(len(depth)):
        for node, below in edges:
            depth[node] = max(depth[node], depth[below] + 1)
    columns = [[node for node in depth if depth[node] == level] for level in sorted(set(depth.values()))]
    height = 56 * max(map(len, columns))
    places = {
        node: (80 + 200 * x, height * (2 * i + 1) // (2 * len(column)))
        for x, column in enumerate(columns)
        for i, node in enumerate(column)
    }
    return Graph(centre, related, places, edges, 200 * len(columns) - 40, height)


def spread(points: Iterable[int]) -> list[tuple[str, int]]:
    """How many scores fall in each band of ten. Full marks stand alone."""
    counts = [0] * 11
    for score in points:
        counts[score // 10] += 1
    return [(f"{10 * band}" if band == 10 else f"{10 * band}–{10 * band + 9}", n) for band, n in enumerate(counts)]
