"""Places solved nodes on the page: level, and with unconnected parts side by side."""

from collections.abc import Sequence

import numpy as np

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.search.demands import Demands
from prooftrail.adapters.geometry.figures.search.gradients import Array, Points


def _of(demands: Demands, nodes: Points, names: Sequence[str]) -> Points:
    return nodes.take(np.array([demands.nodes.index(name) for name in names], dtype=np.intp), axis=1)


def _radii(demands: Demands, nodes: Points) -> Array:
    radii = _of(demands, nodes, [*demands.rims.values()]) - _of(demands, nodes, [*demands.centres.values()])
    return np.hypot(radii.real, radii.imag)


def lay_out(demands: Demands, nodes: Points) -> Points:
    """Each row of `nodes` is a figure."""
    if lines := demands.construction.lines:
        spans = _of(demands, nodes, [line[-1] for line in lines]) - _of(demands, nodes, [line[0] for line in lines])
        base = spans[np.arange(len(nodes)), abs(spans).round(6).argmax(axis=1), None]
        nodes = nodes * base.conj() / abs(base)
    nodes, reach = nodes.copy(), np.zeros(nodes.shape)
    for centre, radius in zip(demands.centres.values(), _radii(demands, nodes).T, strict=True):
        at = demands.nodes.index(centre)
        reach[:, at] = np.maximum(reach[:, at], radius)

    edge = np.zeros(len(nodes))
    for part in demands.parts:
        members = np.array([demands.nodes.index(node) for node in part])
        z, r = nodes[:, members], reach[:, members]
        corner = (z.real - r).min(axis=1) + 1j * (z.imag - r).min(axis=1)
        # Odd offsets, so that points of two parts don't line up.
        nodes[:, members] += (edge * (1 + 0.0713j) - corner)[:, None]
        if part != demands.parts[-1]:
            span = (z.real + r).max(axis=1) + 1j * (z.imag + r).max(axis=1) - corner
            whole = abs(nodes).max(axis=1)
            edge += span.real + 0.317 * np.where(span != 0, abs(span), np.where(whole > 0, whole, 1.0))
    return nodes


def profiles(demands: Demands, nodes: Points, values: Array) -> Array:
    """What tells two figures apart, wherever they lie."""
    count = len(demands.construction.points)
    first, second = ([a for a in range(count) for _ in range(a)], [b for a in range(count) for b in range(a)])
    lengths = abs(nodes[:, first] - nodes[:, second])
    return np.concatenate((np.log(lengths), np.log(_radii(demands, nodes)), np.arcsinh(values)), axis=1)


def figure_of(demands: Demands, places: Sequence[complex], values: Sequence[float]) -> Figure:
    construction, at = demands.construction, dict(zip(demands.nodes, places, strict=True))
    return Figure(
        {point: (at[point].real, at[point].imag) for point in construction.points},
        {o: (at[c].real, at[c].imag, abs(at[demands.rims[o]] - at[c])) for o, c in demands.centres.items()},
        dict(zip(demands.variables, values, strict=True)),
        [line[0] + line[-1] for line in construction.lines],
    )
