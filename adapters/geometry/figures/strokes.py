"""What straight strokes make, where their points have coordinates. A run is a stroke's points, in order."""

from collections.abc import Iterator
from itertools import combinations, pairwise, permutations

from prooftrail.adapters.geometry.figures.plane import ring_margin

_MAX_CORNERS = 12
_MAX_PATHS = 4000
"""Polygons with more than four corners are listed only while there are this few paths to try."""


def segments(runs: list[str]) -> set[str]:
    return {a + b for run in runs for a, b in permutations(run, 2)}


def triples(runs: list[str]) -> set[str]:
    """Each with its middle point between the others."""
    return {way for run in runs for triple in map("".join, combinations(run, 3)) for way in (triple, triple[::-1])}


def joined_up(runs: list[str]) -> list[set[str]]:
    """The points of each line. Runs that share two points are on one."""
    lines: list[set[str]] = []
    for points in map(set, runs):
        while other := next((line for line in lines if len(line & points) > 1), None):
            lines.remove(other)
            points |= other
        lines.append(points)
    return lines


def in_order(points: set[str], at: dict[str, complex]) -> str:
    """Along their line."""
    a, b = max(combinations(sorted(points), 2), key=lambda ends: abs(at[ends[0]] - at[ends[1]]))
    return "".join(sorted(sorted(points), key=lambda point: ((at[point] - at[a]) / (at[b] - at[a])).real))


def neighbours(vertex: str, runs: list[str]) -> list[str]:
    return [b for run in runs for way in (run, run[::-1]) for a, b in pairwise(way) if a == vertex]


def polygons(at: dict[str, complex], runs: list[str]) -> Iterator[str]:
    """Each ring of segments that doesn't cross or touch itself, counter-clockwise from its first letter."""
    line = {a + b: run for run in runs for a, b in permutations(run, 2)}

    def passes(side: str) -> str:
        start, end = map(line[side].index, side)
        return line[side][start : end : 1 if start < end else -1]

    paths = [(side, passes(side)) for side in sorted(line) if side[0] < side[1]]
    for corners in range(3, _MAX_CORNERS + 1):
        if corners > 4 and len(paths) > _MAX_PATHS:
            return
        paths = [
            (path + end, walked + passes(side))
            for path, walked in paths
            for end in at
            if end > path[0] and (side := path[-1] + end) in line and end not in line[path[-2:]]
            if set(walked).isdisjoint(passes(side) + end)
        ]
        for path, walked in paths:
            last = path[-1] + path[0]
            closes = last in line and not {path[1], path[-2]} & set(line[last]) and set(walked).isdisjoint(passes(last))
            if closes and ring_margin([at[point] for point in path]) > 0:
                yield path
