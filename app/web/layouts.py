"""Where things go in the diagrams. The templates draw them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from prooftrail.engine import Machine

ROW = 30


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


class Graph(NamedTuple):
    places: dict[str, tuple[int, int]]
    edges: list[tuple[str, str]]
    width: int
    height: int


def dependency_graph(centre: str, depends_on: Mapping[str, Sequence[str]], depth: int = 2, most: int = 4) -> Graph:
    """What an insight rests on stands below it, and what rests on it above."""
    dependents = {id: [other for other, below in depends_on.items() if id in below] for id in depends_on}
    rows, seen = [[centre]], {centre}
    for edges, above in ((dependents, True), (depends_on, False)):
        row = [centre]
        for _ in range(depth):
            reached = dict.fromkeys(o for id in row for o in edges.get(id, ()) if o in depends_on and o not in seen)
            if not (row := list(reached)[:most]):
                break
            seen.update(row)
            rows.insert(0 if above else len(rows), row)
    width = 170 * max(map(len, rows))
    places = {
        id: (width * (2 * i + 1) // (2 * len(row)), 28 + 76 * y)
        for y, row in enumerate(rows)
        for i, id in enumerate(row)
    }
    drawn = [(id, below) for id in places for below in depends_on.get(id, ()) if below in places]
    return Graph(places, drawn, width, 76 * len(rows) - 20)


def spread(points: Iterable[int]) -> list[tuple[str, int]]:
    """How many scores fall in each band of ten. Full marks stand alone."""
    counts = [0] * 11
    for score in points:
        counts[score // 10] += 1
    return [(f"{10 * band}" if band == 10 else f"{10 * band}–{10 * band + 9}", n) for band, n in enumerate(counts)]
