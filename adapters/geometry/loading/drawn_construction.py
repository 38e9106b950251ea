"""A drawing's construction, with its near misses settled by the givens."""

from collections.abc import Iterator

from prooftrail.adapters.geometry.figures.definitions import LENGTH, RADIUS
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.loading.drawing.incidence import Incidence
from prooftrail.adapters.geometry.loading.drawing.sheet import Sheet
from prooftrail.adapters.geometry.loading.drawing.tracing import trace
from prooftrail.adapters.geometry.loading.school_notation import goal_claims, read_givens, scene_to_read_in
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.predicates import needs_of
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement
from prooftrail.adapters.maths.expressions import Comparison, Measure
from prooftrail.domain.solution.submission import Drawing, Problem

_INCIDENT = ("Collinear", "Cocircular", "Concyclic")


def construct(drawing: Drawing, problem: Problem) -> tuple[Construction, list[Statement]]:
    """The construction, and the givens that name the circles' centres. Raises BadProblem."""
    sheet = Sheet(drawing)
    centres: list[Statement] = [Relation("IsCentreOfCircle", d.centre + d.name) for d in sheet.discs if d.centre]
    # Givens can only be read in a construction, so they are first read in the most obliging one.
    draft = scene_to_read_in(trace(sheet, Incidence(sheet, generous=True)), centres)
    stated: set[Relation] = set()
    for given in read_givens(problem, draft, lenient=True):
        each = [{fact for statement in reading for fact in _incidences(statement, draft)} for reading in given.readings]
        stated |= set.intersection(*each)
    stated |= {Relation("Cocircular", disc.name + point) for disc in sheet.discs for point in disc.through}
    in_line, on_circle = (sorted(p for name, p in stated if name == kind) for kind in ("Collinear", "Cocircular"))
    incidence = Incidence(sheet, in_line, on_circle, withheld=_to_be_proved(problem, draft, stated))
    incidence.check()
    return trace(sheet, incidence), centres


def _to_be_proved(problem: Problem, draft: Scene, stated: set[Relation]) -> list[str]:
    """The incidences that the goal claims outright, and that the givens don't state."""
    withheld: list[str] = []
    for claim in goal_claims(problem, draft):
        said = [s for s in claim.readings[0] if isinstance(s, Relation) and s.predicate in _INCIDENT]
        claimed = list(dict.fromkeys(fact for statement in said for fact in _incidences(statement, draft)))
        unstated = [fact.points for fact in claimed if fact not in stated]
        # Two of three concurrent lines say where the point is, and three of four concyclic points where the circle is.
        are_concurrent = len(said) > 2 and len(set.intersection(*(set(s.points) for s in said))) == 1
        is_one_enough = are_concurrent or any(s.predicate == "Concyclic" for s in said)
        withheld += unstated[-1:] if is_one_enough else unstated
    return withheld


def _incidences(statement: Statement, scene: Scene) -> Iterator[Relation]:
    """The triples that it puts in line, in alphabetical order, and each circle with a point that it puts on it."""
    circles, points = scene.construction.circles, set(scene.construction.points)
    if isinstance(statement, Comparison):
        match statement:
            case (Measure(length, ends), "=", Measure(radius, circle)) if (length, radius) == (LENGTH, RADIUS):
                if (centre := scene.centre(circle)) and centre in ends:
                    yield Relation("Cocircular", circle + ends.replace(centre, ""))
        return
    for name, letters in (statement, *needs_of(statement)):
        if name == "Collinear" and len(set(letters) & points) == len(letters) == 3:
            yield Relation(name, "".join(sorted(letters)))
        elif name in ("Cocircular", "Arc"):
            yield from (Relation("Cocircular", letters[0] + point) for point in letters[1:])
        elif name == "Concyclic":
            for circle in (circle for circle, on in circles.items() if len(set(letters) & set(on)) > 2):
                yield from (Relation("Cocircular", circle + point) for point in letters)
        elif name == "IsDiameterOfCircle" and (centre := scene.centre(letters[2])) and centre not in letters[:2]:
            yield Relation("Collinear", "".join(sorted(letters[:2] + centre)))
