"""Area addition for polygons of any shape: where outlines add up, so do areas."""

from collections.abc import Iterator
from itertools import pairwise

from prooftrail.adapters.geometry.deduction.setting import Setting
from prooftrail.adapters.geometry.problem.outline import rotations
from prooftrail.adapters.geometry.problem.predicates import area_of
from prooftrail.adapters.maths.expressions import Comparison
from prooftrail.adapters.maths.polynomials import Polynomial, sides
from prooftrail.adapters.maths.row_reduction import Table
from prooftrail.adapters.maths.surds import ONE

_MOST_POLYGONS = 120


def dissections(setting: Setting) -> Iterator[Comparison]:
    """Each polygon that smaller ones make up, as their sum or difference. Only for a problem about such an area."""
    asked = {min(rotations(each.points)) for each in setting.scene.measures if each.kind == "AreaOfPolygon"}
    if not asked:
        return
    drawn = sorted({min(rotations(polygon)) for polygon in setting.entities["Polygon"]}, key=lambda p: (len(p), p))
    table = Table[None]()
    for polygon in dict.fromkeys((*drawn[:_MOST_POLYGONS], *sorted(asked))):
        # The column of two names stands for the polygon's area, and is never solved for.
        row = _outline(polygon, setting) | {("", polygon): -ONE}
        if any(len(column) == 1 for column in table.reduce(row)):
            table.add(row, None, lambda column: -len(column))
        else:
            areas: Polynomial = {column[1:]: weight for column, weight in table.reduce(row).items()}
            parts, whole = sides(areas, area_of, scaled=False)
            yield Comparison(whole, "=", parts)


def _outline(polygon: str, setting: Setting) -> Polynomial:
    """Its shortest pieces, each with the sign of its direction."""
    pieces: Polynomial = {}
    for start, end in pairwise(polygon + polygon[0]):
        run = setting.scene.construction.line_through(start, end)
        for a, b in pairwise(run[run.index(start) : run.index(end) + 1]):
            pieces[min(a + b, b + a),] = ONE if a < b else -ONE
    return pieces
