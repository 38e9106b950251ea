"""Random rough drawings to start from, with the right topology more often than not.

Each line, circle and face is given a random shape of its own. "These points have that shape" is linear in complex
coordinates, so one least-squares solve fits the parts together.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np

from prooftrail.adapters.geometry.figures.search.demands import Demands
from prooftrail.adapters.geometry.figures.search.gradients import Array, Points
from prooftrail.adapters.geometry.figures.search.residuals import LeastSquares

_MAX_PINS = 6


class Starts:
    def __init__(self, system: LeastSquares) -> None:
        demands = system.demands
        construction = demands.construction
        self._index = {node: at for at, node in enumerate(demands.nodes)}
        centres = set(demands.centres.values())
        self._pieces = self._segments(sorted(demands.pieces, key=centres.isdisjoint))

        # Each relation asks that its second segment be its first times a ratio, and has a weight.
        relations = [
            (line[at : at + 2], line[at + 1 : at + 3], 2.0)
            for line in construction.lines
            for at in range(len(line) - 2)
        ]
        self._in_line = len(relations)
        # A circle or a ring has random places on the unit circle, after one place that stands for its centre.
        self._rounds: list[int] = []
        corners: list[tuple[int, int, int]] = []
        for circle, on in construction.circles.items():
            centre, first = demands.centres[circle], 1 + sum(self._rounds)
            relations += [(centre + a, centre + b, 2.5) for a, b in pairwise(on)]
            corners += [(first + at - 1, 0, first + at) for at in range(1, len(on))]
            self._rounds.append(len(on))
        for ring, weight in _rings(demands):
            first, count = 1 + sum(self._rounds), len(ring)
            for at in range(count if count > 3 else 1):
                relations.append((ring[at - 1] + ring[at - 2], ring[at - 1] + ring[at], weight))
                corners.append((first + (at - 2) % count, first + (at - 1) % count, first + at))
            self._rounds.append(count)
        self._corners = np.array(corners, dtype=np.intp).reshape(-1, 3).T
        angles = (*construction.open_angles, *demands.named)
        relations += [(angle[1::-1], angle[1:], 0.5) for angle in angles]
        relations += [(first, second, 1.0) for first, second, _ in system.directions]
        self._open, self._turns = len(angles), [radians for _, _, radians in system.directions]
        self._firsts = self._segments([first for first, _, _ in relations])
        self._seconds = self._segments([second for _, second, _ in relations])
        self._weights = np.array([weight for _, _, weight in relations])

    def _segments(self, segments: Sequence[str]) -> Points:
        """The matrix that takes the nodes to these vectors."""
        matrix = np.zeros((len(segments), len(self._index)), dtype=np.complex128)
        for at, ends in enumerate(segments):
            if ends[0] != ends[1]:
                matrix[at, self._index[ends[0]]], matrix[at, self._index[ends[1]]] = -1, 1
        return matrix

    def draw(self, randoms: Sequence[Random], wildnesses: Sequence[float]) -> Points:
        """A drawing for each of `randoms`. The greater its wildness (0 to 1), the less regular the parts."""
        size, wildness = len(self._index), np.array(wildnesses)[:, None]
        ratios = self._ratios(randoms, 0.3 + 0.6 * wildness)
        rows = (self._seconds - ratios[:, :, None] * self._firsts) * (self._weights / np.hypot(1, abs(ratios)))[
            :, :, None
        ]
        normal = rows.conj().transpose(0, 2, 1) @ rows + 1e-5 * np.eye(size)
        luck = np.array([[random.random() for _ in range(2 * size)] for random in randoms])
        pull = 1e-5 * (0.3 + 1.2 * luck[:, ::2]) * np.exp(1j * math.tau * luck[:, 1::2])
        nodes = self._pinned(normal, pull, randoms)
        noise = np.array([[random.gauss() for _ in range(2 * size)] for random in randoms])
        return np.asarray(nodes + (noise * (0.02 + 0.25 * wildness**2)).view(np.complex128), dtype=np.complex128)

    def _ratios(self, randoms: Sequence[Random], spread: Array) -> Points:
        placed = self._in_line + sum(self._rounds)
        logs, turns = [], []
        for random in randoms:
            sized = [random.gauss() for _ in range(placed)]
            opened = [(random.gauss(), random.uniform(0.7, 2.2)) for _ in range(self._open)]
            logs.append(sized + [log for log, _ in opened] + [random.gauss() for _ in self._turns])
            turns.append([turn for _, turn in opened] + self._turns)
        sizes = np.exp(np.array(logs) * spread)
        owner = np.repeat(np.arange(len(self._rounds)), self._rounds)
        together = (owner[:, None] == owner).astype(np.float64)
        steps = sizes[:, self._in_line : placed]
        places = np.zeros((len(randoms), 1 + len(owner)), dtype=np.complex128)
        places[:, 1:] = np.exp(1j * math.tau * (steps.dot(np.triu(together)) / steps.dot(together)))
        before, vertex, after = (places.take(each, axis=1) for each in self._corners)
        turned = sizes[:, placed:] * np.exp(-1j * np.array(turns))
        return np.concatenate((sizes[:, : self._in_line], (after - vertex) / (before - vertex), turned), axis=1)

    def _pinned(self, normal: Points, pull: Points, randoms: Sequence[Random]) -> Points:
        """Nothing yet stops a part from shrinking to a point, so this pins one edge of each part that does."""
        if not len(self._pieces):
            return np.asarray(np.linalg.solve(normal, pull[:, :, None])[:, :, 0], dtype=np.complex128)
        nodes, loose = np.zeros(pull.shape, dtype=np.complex128), np.arange(len(randoms))
        for pins in range(_MAX_PINS):
            is_short = abs(nodes[loose].dot(self._pieces.T)) < 0.03
            has_short = is_short.any(axis=1)
            loose, piece = loose[has_short], self._pieces[is_short.argmax(axis=1)[has_short]]
            if not len(loose):
                break
            heading = (nodes[loose] * piece).sum(axis=1)
            heading[heading == 0] = 1
            weight = 1.0 if pins else 30.0
            lengths = [randoms[at].uniform(0.3, 0.8) for at in loose.tolist()] if pins else 1.0
            normal[loose] += weight * piece[:, :, None] * piece[:, None]
            pull[loose] += (weight * heading / abs(heading) * lengths)[:, None] * piece
            nodes[loose] = np.linalg.solve(normal[loose], pull[loose, :, None])[:, :, 0]
        return nodes


def _rings(demands: Demands) -> list[tuple[str, float]]:
    """The polygons that run counter-clockwise, each with its weight."""
    construction, rings = demands.construction, [(ring, 0.5) for ring in demands.rings]
    for face in construction.faces:
        corners = "".join(
            before.end
            for before, after in pairwise((*face, face[0]))
            if before.circle or after.circle or construction.turn(before.start, before.end, after.end) != 0
        )
        if len(set(corners)) == len(corners) > 2:
            rings.append((corners, 0.4 if any(side.circle for side in face) else 1.0))
    return rings
