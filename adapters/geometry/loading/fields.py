"""Puts a problem's fields together, whether they are in CDL, in school notation or drawn."""

from collections.abc import Iterator, Sequence

from prooftrail.adapters.geometry.figures.scene import Scene, centres_in
from prooftrail.adapters.geometry.loading.drawn_construction import construct
from prooftrail.adapters.geometry.loading.goals import read_goal
from prooftrail.adapters.geometry.loading.orientation import (
    oriented,
    oriented_expression,
    oriented_givens,
    with_parallels_placed,
)
from prooftrail.adapters.geometry.loading.rounded_givens import without_rounded_givens
from prooftrail.adapters.geometry.loading.school_notation import MAX_GIVENS, settle_givens
from prooftrail.adapters.geometry.problem import cdl
from prooftrail.adapters.geometry.problem.construction import Construction, build
from prooftrail.adapters.geometry.problem.errors import BadProblem, blaming
from prooftrail.adapters.geometry.problem.fit import check_fit
from prooftrail.adapters.geometry.problem.lettering import shown
from prooftrail.adapters.geometry.problem.propositions import Goal, Relation, Statement
from prooftrail.domain.solution.submission import Problem

MAX_VARIABLES = 26


def load_scene(problem: Problem) -> Scene:
    """Raises BadProblem, naming the field, the entry and the cause."""
    try:
        return _scene(problem)
    except BadProblem as error:
        raise BadProblem(shown(str(error))) from None


def _scene(problem: Problem) -> Scene:
    written = list(_written(problem))
    if problem.drawing:
        construction, givens = construct(problem.drawing, problem)
    else:
        construction, givens = _built(problem, [given for _, given in written]), []
    restated = oriented_givens([given for _, given in written], construction)
    warnings = list(construction.warnings)
    for (place, as_written), given in zip(written, restated, strict=True):
        with blaming(place):
            check_fit(given, construction, given=True)
        if given != as_written:
            warnings.append(f"{place} is read as {cdl.to_cdl(given)}, to agree with the construction")
    givens += restated
    givens, choices = settle_givens(problem, construction, givens) if problem.givens else (givens, ())
    if problem.goal or (not problem.goal_cdl and (problem.drawing or problem.givens)):
        goal = read_goal(problem, construction, givens)
    else:
        goal = _formal_goal(problem.goal_cdl, construction)
    drawn = [isinstance(s, Relation) and s.points in construction.facts.get(s.predicate, ()) for s in goal.prove]
    if problem.drawing and drawn and all(drawn):
        warnings.append("The drawing already implies the goal, so there is nothing left to prove.")
    scene = Scene(construction, givens, goal, warnings)
    scene.choices = choices
    if len(scene.variables) > MAX_VARIABLES:
        raise BadProblem(f"the givens and the goal have more than {MAX_VARIABLES} variables")
    return without_rounded_givens(with_parallels_placed(scene))


def _written(problem: Problem) -> Iterator[tuple[str, Statement]]:
    """The givens in CDL, each with its place."""
    for field, entries in (("text_cdl", problem.text_cdl), ("image_cdl", problem.image_cdl)):
        if len(entries) > MAX_GIVENS:
            raise BadProblem(f"{field} has more than {MAX_GIVENS} entries")
        for number, entry in enumerate(entries, 1):
            place = f"{field} entry {number}, {entry[:80]!r}"
            with blaming(place):
                given = cdl.parse_statement(entry)
            yield place, given


def _built(problem: Problem, givens: Sequence[Statement]) -> Construction:
    if not problem.construction_cdl and (problem.givens or problem.goal):
        raise BadProblem("it has no figure: give a `drawing` or `construction_cdl`")
    construction = build(problem.construction_cdl)
    # A centre that no stroke touches is often left out of the construction.
    if undrawn := sorted({points[0] for points in centres_in(givens)} - construction.facts["Point"]):
        return build([*problem.construction_cdl, *(f"Shape({point})" for point in undrawn)])
    return construction


def _formal_goal(goal_cdl: str, construction: Construction) -> Goal:
    with blaming(f"goal_cdl, {goal_cdl[:80]!r}"):
        find, prove, *_ = cdl.parse_goal(goal_cdl)
        goal = Goal(find and oriented_expression(find, construction), tuple(oriented(s, construction) for s in prove))
        for part in goal.prove if goal.find is None else (goal.find,):
            check_fit(part, construction, given=False)
    return goal
