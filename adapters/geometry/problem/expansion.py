"""Joins an outline's faces into every larger polygon, and lists its entities. They are those that FormalGeo finds.

Ours, because FormalGeo loads SymPy, which takes longer than grading a paper.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, takewhile
from typing import TypeAlias

from prooftrail.adapters.geometry.problem.outline import Outline

MAX_JOINED_SHAPES = 6000
"""Each rotation counts. A grid of faces has exponentially many unions, and the smallest are found first."""

_Shape: TypeAlias = tuple[str, ...]
"""Its sides as CDL has them: two letters for a segment, and three for an arc."""


def expand(outline: Outline) -> dict[str, set[str]]:
    """The points, lines, polygons and collinear triples of an outline."""
    in_line = {*outline.runs, *("".join(three) for run in outline.runs for three in combinations(run, 3))}
    in_line |= {points[::-1] for points in in_line}
    faces = [tuple(side.cdl() for side in face) for face in outline.faces]
    lines = {*outline.segments, *(a + b for run in outline.runs for a, b in combinations(run, 2))}
    lines.update(side for face in faces for side in face if len(side) == 2)
    lines |= {line[::-1] for line in lines}
    polygons = (_corners(shape, in_line) for shape in _unions([face for face in faces if len(face) > 1]))
    return {
        "Point": {*outline.points, *"".join(lines)},
        "Line": lines,
        "Polygon": {each[at:] + each[:at] for each in polygons for at in range(len(each))},
        "Collinear": in_line,
    }


def _unions(faces: Sequence[_Shape]) -> Iterator[_Shape]:
    """The faces, and then the shapes of two faces, of three, and so on."""
    known: set[_Shape] = set()
    beyond: dict[str, list[tuple[int, _Shape]]] = defaultdict(list)
    """By a side of a shape, the faces that could be joined there, each turned to end with that side."""
    level: list[tuple[_Shape, frozenset[int]]] = []
    for number, face in enumerate(faces):
        if face not in known:
            known.update(_rotations(face))
            level.append((face, frozenset([number])))
            for turned in _rotations(face):
                beyond[_from_beyond(turned[-1])].append((number, turned))
    most = MAX_JOINED_SHAPES + sum(map(len, faces))
    for shape, parts in level:
        yield shape
        for turned in _rotations(shape):
            for number, face in beyond.get(turned[0], ()):
                if len(known) > most or number in parts:
                    continue
                if (union := _joined(face, turned)) not in known and _has_one_edge(union):
                    known.update(_rotations(union))
                    level.append((union, parts | {number}))


def _rotations(shape: _Shape) -> Iterator[_Shape]:
    return (shape[at:] + shape[:at] for at in range(len(shape)))


def _from_beyond(side: str) -> str:
    return side[::-1] if len(side) == 2 else side


def _joined(face: _Shape, shape: _Shape) -> _Shape:
    """Without the sides that end the one and begin the other."""
    pairs = zip(map(_from_beyond, reversed(face)), shape, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return face[: len(face) - shared] + shape[shared:]


def _has_one_edge(shape: _Shape) -> bool:
    ends = "".join(side[-2:] for side in shape)
    return len(set(shape)) == len(shape) > 0 and max(map(ends.count, ends)) <= 2


def _corners(shape: _Shape, in_line: set[str]) -> str:
    """Empty unless it is a polygon."""
    turns = list(pairwise((shape[-1], *shape)))
    if any(len(side) > 2 or before[1] != side[0] for before, side in turns):
        return ""
    corners = "".join(side[0] for before, side in turns if before[0] + side not in in_line)
    return corners if len(set(corners)) == len(corners) > 2 else ""
