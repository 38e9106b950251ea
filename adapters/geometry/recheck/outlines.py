"""Whether an equation between polygons' areas holds because their outlines cancel."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op

_AREAS = ("AreaOfTriangle", "AreaOfQuadrilateral", "AreaOfPolygon")


def outlines_cancel(statement: Statement, scene: Scene) -> bool:
    walked = Counter[tuple[str, str]]()

    def walk(expr: Expr, times: Fraction) -> bool:
        match expr:
            case Measure(kind, corners) if kind in _AREAS and scene.polygon(corners) == corners:
                for start, end in pairwise(corners + corners[0]):
                    run = scene.construction.line_through(start, end)
                    for a, b in pairwise(run[run.index(start) : run.index(end) + 1]):
                        walked.update({(a, b): times, (b, a): -times})
                return True
            case Op("add", terms):
                return all(walk(term, times) for term in terms)
            case Op("mul", (Num(factor, _), term)):
                return walk(term, times * factor)
        return False

    if not isinstance(statement, Comparison) or statement.sign != "=":
        return False
    return walk(statement.left, Fraction(1)) and walk(statement.right, Fraction(-1)) and not any(walked.values())
