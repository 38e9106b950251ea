"""Whether a given or a goal makes sense in a construction. What is merely undrawn does."""

from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.predicates import MEASURES, RELATIONS, Predicate
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, measures_in
from prooftrail.adapters.maths.expressions import Expr, Measure


def check_fit(item: Statement | Expr, construction: Construction, given: bool) -> None:
    """Raises BadProblem with the cause. A goal need only name what is there: the rest is for the proof."""
    if isinstance(item, Relation):
        _check(RELATIONS[item.predicate], item, construction, given)
    for measure in measures_in(item):
        _check(MEASURES[measure.kind], measure, construction, given)


def _check(predicate: Predicate, item: Relation | Measure, construction: Construction, given: bool) -> None:
    name, points = item
    standing_for: dict[str, str] = {}
    for letter, point in zip(predicate.letters.ljust(len(points), "·"), points, strict=True):
        if letter in predicate.circles:
            if point not in construction.circles:
                raise BadProblem(f"the figure has no circle {point}")
        elif point not in construction.points:
            raise BadProblem(f"the figure has no point {point}")
        if standing_for.setdefault(letter, point) != point and letter != "·":
            raise BadProblem(f"{name}({','.join(predicate.groups)}) needs the same point for each {letter}")
    if given:
        for need in (*predicate.needs_of(points), Relation(name, points)):
            if cause := _why_unmet(need, construction):
                raise BadProblem(cause)


def _why_unmet(need: Relation, construction: Construction) -> str | None:
    name, points = need
    if name == "Collinear" and points not in construction.facts[name]:
        return f"the construction doesn't put {points[1]} between {points[0]} and {points[2]} on one line"
    if name in ("Arc", "Cocircular"):
        for point in points[1:]:
            if point not in construction.circles[points[0]]:
                return f"the construction doesn't put {point} on circle {points[0]}"
        if name == "Cocircular" and 3 < len(points) < 6 and points not in construction.facts[name]:
            return f"{', '.join(points[1:])} don't run counter-clockwise on circle {points[0]}"
    if name == "Polygon" and points not in construction.facts[name]:
        if points[::-1] in construction.facts[name]:
            return f"{points} runs clockwise, and polygons are named counter-clockwise: {points[0] + points[:0:-1]}"
        if len(points) == 3 and construction.turn(*points) == 0:
            return f"{', '.join(points)} lie on one line, so they make no triangle"
    return None
