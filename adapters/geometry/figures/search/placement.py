"""Places solved nodes on the page: level, and with unconnected parts side by side."""

from collections.abc import Sequence

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.search.demands import Demands
from prooftrail.adapters.geometry.problem.propositions import measures_in


def lay_out(demands: Demands, nodes: dict[str, complex], values: Sequence[float]) -> Figure:
    """The nodes of a drawn problem are placed already."""
    construction = demands.construction
    if construction.lines and not construction.sketch:
        base = max((nodes[line[-1]] - nodes[line[0]] for line in construction.lines), key=lambda z: round(abs(z), 6))
        nodes = {name: z * base.conjugate() / abs(base) for name, z in nodes.items()}
    radii = {circle: abs(nodes[demands.rims[circle]] - nodes[centre]) for circle, centre in demands.centres.items()}

    edge = 0.0
    for part in () if construction.sketch else _parts(demands):
        reach = [(nodes[node], 0.0) for node in part]
        reach += [(nodes[centre], radii[circle]) for circle, centre in demands.centres.items() if centre in part]
        corner = complex(min(z.real - r for z, r in reach), min(z.imag - r for z, r in reach))
        far = complex(max(z.real + r for z, r in reach), max(z.imag + r for z, r in reach))
        # Odd offsets, so that points of two parts don't line up.
        shift = complex(edge, 0.0713 * edge) - corner
        nodes = nodes | {node: nodes[node] + shift for node in part}
        edge += (far - corner).real + 0.317 * (abs(far - corner) or max(map(abs, nodes.values())) or 1.0)

    return Figure(
        {point: (nodes[point].real, nodes[point].imag) for point in construction.points},
        {o: (nodes[centre].real, nodes[centre].imag, radii[o]) for o, centre in demands.centres.items()},
        dict(zip(demands.variables, values, strict=True)),
        [line[0] + line[-1] for line in construction.lines],
    )


def _parts(demands: Demands) -> list[str]:
    """The groups of nodes that can be shifted without changing anything that is demanded."""
    links = [*demands.pieces(), *demands.rings, *demands.named]
    links += [ends for turn in demands.turns for _, ends in turn.segments]
    links += [measure.points for measure in measures_in(*demands.comparisons)]
    part_of = {node: node for node in demands.nodes}
    for link in links:
        parts = {part_of[node] for node in link}
        if len(parts) > 1:
            joined = "".join(sorted("".join(parts)))
            part_of |= dict.fromkeys(joined, joined)
    return list(dict.fromkeys(part_of.values()))
