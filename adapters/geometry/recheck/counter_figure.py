"""Whether stored coordinates are a figure of the problem."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.cdl import to_cdl
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement


def unmet_demands(figure: Figure, scene: Scene, named: Sequence[Statement]) -> Iterator[str]:
    """`named` says what the student's own letters stand for."""
    construction = scene.construction
    missing = [p for p in construction.points if p not in figure.points]
    missing += [f"circle {o}" for o in construction.circles if o not in figure.circles]
    if missing:
        yield f"the counter-figure lacks {', '.join(missing)}"
        return
    for a, b in combinations(construction.points, 2):
        if abs(figure.at[a] - figure.at[b]) <= 1e-6 * figure.size:
            yield f"the counter-figure has {a} and {b} in one place"
    demands = [
        *scene.givens,
        *named,
        *(Relation("Collinear", points) for points in sorted(construction.facts["Collinear"]) if points < points[::-1]),
        *(Relation("Cocircular", circle + on) for circle, on in construction.circles.items() if on),
        *(Relation("Polygon", triple) for triple in construction.counter_clockwise),
        *(Relation("Polygon", p) for p in sorted(construction.facts["Polygon"]) if len(p) > 3 and p[0] == min(p)),
    ]
    for choice in scene.choices:
        demands += next((option for option in choice if all(map(figure.holds, option))), choice[0])
    for demand in demands:
        if figure.holds(demand) is not True:
            yield f"the counter-figure doesn't meet {to_cdl(demand)}"
