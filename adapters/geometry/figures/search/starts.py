"""A random rough drawing to start from, with the right topology more often than not.

Each line, circle and face is given a random shape of its own. "These points have that shape" is linear in complex
coordinates, so one least-squares solve fits the parts together.
"""

import math
from cmath import rect
from itertools import accumulate, pairwise
from random import Random

import numpy as np
from numpy.typing import NDArray

from prooftrail.adapters.geometry.figures.search.residuals import LeastSquares

_MAX_PINS = 6


class Starts:
    def __init__(self, system: LeastSquares) -> None:
        self._system = system
        demands = system.demands
        construction = demands.construction
        self._index = {node: at for at, node in enumerate(demands.nodes)}
        self._pieces = sorted(demands.pieces(), key=lambda piece: not set(piece) & set(demands.centres.values()))
        self._rings = [(ring, 0.5) for ring in demands.rings]
        for face in construction.faces:
            corners = "".join(
                before.end
                for before, after in pairwise((*face, face[0]))
                if before.circle or after.circle or construction.turn(before.start, before.end, after.end) != 0
            )
            if len(set(corners)) == len(corners) > 2:
                self._rings.append((corners, 0.4 if any(side.circle for side in face) else 1.0))

    def draw(self, random: Random, wildness: float) -> NDArray[np.complex128]:
        """The greater `wildness` (0 to 1), the less regular the parts."""
        size = len(self._index)
        normal = self._normal_matrix(random, wildness) + 1e-5 * np.eye(size)
        pull = 1e-5 * np.array([rect(random.uniform(0.3, 1.5), random.uniform(0, math.tau)) for _ in range(size)])
        # Nothing yet stops a part from shrinking to a point, so pin one edge of each part that does.
        nodes = np.zeros(size, dtype=np.complex128)
        for pins in range(_MAX_PINS):
            at = nodes.tolist()
            gaps = [(abs(at[self._index[a]] - at[self._index[b]]), a, b) for a, b in map(tuple, self._pieces)]
            short = next(((self._index[a], self._index[b]) for gap, a, b in gaps if gap < 0.03), None)
            if short is None and pins:
                break
            if short:
                a, b = short
                heading = at[b] - at[a] or 1
                weight, length = (1.0, random.uniform(0.3, 0.8)) if pins else (30.0, 1.0)
                normal[[a, b, a, b], [a, b, b, a]] += [weight, weight, -weight, -weight]
                pull[b] += weight * length * heading / abs(heading)
                pull[a] -= weight * length * heading / abs(heading)
            nodes = np.linalg.solve(normal, pull).astype(np.complex128)
        noise = 0.02 + 0.25 * wildness**2
        nodes += [complex(random.gauss(0, noise), random.gauss(0, noise)) for _ in range(size)]
        return nodes

    def _normal_matrix(self, random: Random, wildness: float) -> NDArray[np.complex128]:
        demands, index = self._system.demands, self._index
        normal = [[0j] * len(index) for _ in index]
        spread = 0.3 + 0.6 * wildness

        def relate(first: str, second: str, ratio: complex, weight: float) -> None:
            """Asks that the second segment be the first times `ratio`."""
            weight /= math.hypot(1, abs(ratio))
            row = [(second[1], weight), (second[0], -weight), (first[1], -weight * ratio), (first[0], weight * ratio)]
            for a, u in row:
                into, conjugate = normal[index[a]], u.conjugate()
                for b, v in row:
                    into[index[b]] += conjugate * v

        def size() -> float:
            return math.exp(random.gauss(0, spread))

        def around(count: int) -> list[complex]:
            steps = list(accumulate(size() for _ in range(count)))
            return [rect(1, math.tau * step / steps[-1]) for step in steps]

        for line in demands.construction.lines:
            for at in range(len(line) - 2):
                relate(line[at : at + 2], line[at + 1 : at + 3], size(), 2.0)
        for circle, on in demands.construction.circles.items():
            centre, places = demands.centres[circle], around(len(on))
            for at in range(1, len(on)):
                relate(centre + on[at - 1], centre + on[at], places[at] / places[at - 1], 2.5)
        for ring, weight in self._rings:
            places = around(len(ring))
            for at in range(len(ring) if len(ring) > 3 else 1):
                ratio = (places[at] - places[at - 1]) / (places[at - 2] - places[at - 1])
                relate(ring[at - 1] + ring[at - 2], ring[at - 1] + ring[at], ratio, weight)
        for angle in (*demands.construction.open_angles, *demands.named):
            relate(angle[1::-1], angle[1:], rect(size(), -random.uniform(0.7, 2.2)), 0.5)
        for first, second, radians in self._system.directions:
            relate(first, second, rect(size(), -radians), 1.0)
        return np.array(normal, dtype=np.complex128).reshape(len(index), len(index))
