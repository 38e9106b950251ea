"""Predicates on coordinates. A point is a complex number."""

from cmath import phase
from collections.abc import Sequence
from math import tau


def cross(u: complex, v: complex) -> float:
    return u.real * v.imag - u.imag * v.real


def opening(a: complex, vertex: complex, c: complex) -> float:
    """Radians clockwise from the ray to `a` to the ray to `c`: the inner angle of a counter-clockwise polygon."""
    return phase((a - vertex) * (c - vertex).conjugate()) % tau


def flatness(a: complex, b: complex, c: complex) -> float:
    """The sine of the triangle's middle-sized angle: positive when counter-clockwise, near 0 only when flat."""
    u, v = b - a, c - a
    shortest, _, longest = sorted([abs(u), abs(b - c), abs(v)])
    return (u.real * v.imag - u.imag * v.real) / (shortest * longest) if shortest > 1e-9 * longest else 0.0


def segments_cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether `ab` and `cd` cross away from their ends."""
    ab, cd = b - a, d - c
    across = cross(ab, cd)
    if abs(across) <= 1e-9 * abs(ab) * abs(cd):
        return False
    return 1e-6 < cross(c - a, cd) / across < 1 - 1e-6 and 1e-6 < cross(c - a, ab) / across < 1 - 1e-6


def ring_margin(corners: Sequence[complex]) -> float:
    """Positive for a simple counter-clockwise polygon, near 0 where it has a flat corner, else negative."""
    count = len(corners)
    if count == 3:
        return flatness(*corners)
    turns = [flatness(corners[at - 2], corners[at - 1], corners[at]) for at in range(count)]
    if sum([cross(corners[at - 1] - corners[0], corners[at] - corners[0]) for at in range(2, count)]) < 0:
        return -1.0
    # With four corners that all turn left, no two sides cross.
    for i in range(count) if count > 4 or min(turns) <= 0 else ():
        for j in range(i + 2, count - (i == 0)):
            if segments_cross(corners[i - 1], corners[i], corners[j - 1], corners[j]):
                return -1.0
    return min(map(abs, turns))
