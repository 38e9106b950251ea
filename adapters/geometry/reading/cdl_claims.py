"""Claims in CDL. They are oriented as written; where that can't be what was meant, they are read as a student's."""

from collections.abc import Callable
from contextlib import suppress

from prooftrail.adapters.geometry.problem import cdl
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.predicates import MEASURES, RELATIONS, Predicate
from prooftrail.adapters.geometry.problem.propositions import NOT, Relation
from prooftrail.adapters.geometry.reading import relations as r
from prooftrail.adapters.geometry.reading.figure_names import SHAPES, FigureNames, NotInFigure, turns
from prooftrail.adapters.geometry.reading.inequalities import denial
from prooftrail.adapters.geometry.reading.relations import Readings
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.language.building import check_size
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Var, replace

_COMPARISONS = ("Equal", "Equation", "About", "NotEqual", "Less", "LessEqual", "Greater", "GreaterEqual")
PREDICATES = frozenset({*RELATIONS, *_COMPARISONS, NOT})
_PAIRED = {
    kind.format(mirror) + shape: kind
    for kind in ("{}SimilarBetween", "{}CongruentBetween", "RatioOf{}Similar")
    for mirror in ("", "Mirror")
    for shape in SHAPES.values()
}
_KINDS = {f"{kind}Triangle" for kind in ("Right", "Isosceles", "IsoscelesRight", "Equilateral")}
_KINDS |= {
    "Trapezoid",
    "IsoscelesTrapezoid",
    "RightTrapezoid",
    "Kite",
    "Parallelogram",
    "Rhombus",
    "Rectangle",
    "Square",
}
_AS_A_STUDENT: dict[str, Callable[[FigureNames, str], Readings]] = {
    "ParallelBetweenLine": lambda n, p: r.parallel(n, p[:2], p[2:]),
    "PerpendicularBetweenLine": lambda n, p: r.perpendicular(n, p[:2], p[2:]),
    "IsPerpendicularBisectorOfLine": lambda n, p: r.perpendicular_bisector(n, p[:2], p[2:]),
    "IsBisectorOfAngle": lambda n, p: r.bisects_angle(n, p[:2], n.angle(p[2:])),
    "IsMedianOfTriangle": lambda n, p: r.cevian(n, "IsMedianOfTriangle", p[:2], p[2:]),
    "IsAltitudeOfTriangle": lambda n, p: r.cevian(n, "IsAltitudeOfTriangle", p[:2], p[2:]),
    "IsAltitudeOfQuadrilateral": lambda n, p: r.altitude_of_quadrilateral(n, p[:2], p[2:]),
    "IsMidsegmentOfTriangle": lambda n, p: r.midsegment(n, p[:2], p[2:]),
    "IsMidsegmentOfQuadrilateral": lambda n, p: r.midsegment(n, p[:2], p[2:]),
    "IsTangentOfCircle": lambda n, p: r.tangent(n, p[:2], p[2], None),
    "Collinear": r.collinear,
}


def read_cdl(text: str, names: FigureNames) -> Claim:
    try:
        statement = cdl.parse_statement(text.replace("·", "*"))
    except BadProblem as error:
        raise NotInFigure(f"the CDL can't be read: {error}") from None
    readings = _relation(statement, names) if isinstance(statement, Relation) else _comparison(statement, names)
    return Claim(text, tuple(dict.fromkeys(readings)))


def _check_names(predicate: Predicate | None, points: str, names: FigureNames) -> None:
    for place, letter in enumerate(points):
        if predicate and predicate.letters[place : place + 1] in list(predicate.circles):
            if letter not in names.construction.circles:
                raise NotInFigure(f"the figure has no circle {letter}")
        else:
            names.points(letter)


def _comparison(written: Comparison, names: FigureNames) -> Readings:
    def entity(leaf: Num | Var | Measure) -> Expr:
        return _measure(leaf, names) if isinstance(leaf, Measure) else leaf

    def unoriented(leaf: Num | Var | Measure) -> Expr:
        return _at_most_straight(leaf, names) if isinstance(leaf, Measure) and leaf.kind == "MeasureOfAngle" else leaf

    left, right = (replace(check_size(side), entity) for side in (written.left, written.right))
    return [
        (Comparison(left, written.sign, right),),
        (Comparison(replace(left, unoriented), written.sign, replace(right, unoriented)),),
    ]


def _measure(measure: Measure, names: FigureNames) -> Measure:
    kind, points = measure
    _check_names(MEASURES.get(kind), points, names)
    if kind == "MeasureOfAngle" and not names.has("Angle", points):
        return names.angle(points)
    if kind in _PAIRED:
        return Measure(*_paired(kind, points, names))
    if kind.endswith(("OfTriangle", "OfQuadrilateral")) and (polygon := names.polygon(points)) != points:
        # A quadrilateral's height stands on its second side, which flipping from the first vertex would move.
        return Measure(kind, points[::-1] if kind == "HeightOfQuadrilateral" else polygon)
    return measure


def _at_most_straight(angle: Measure, names: FigureNames) -> Measure:
    if angle.points[0] in names.run(angle.points[1:]):
        return angle
    usual, canonical = names.scene.angle(angle.points), names.construction.canonical
    if usual is None or canonical(usual) == canonical(angle):
        return angle
    mentioned = {canonical(measure) for measure in names.mentioned if measure.kind == angle.kind}
    return angle if canonical(angle) in mentioned else usual


def _paired(name: str, points: str, names: FigureNames) -> tuple[str, str]:
    one, other = points[: len(points) // 2], points[len(points) // 2 :]
    if (names.polygon(one), names.polygon(other)) == (one, other):
        return name, points
    return names.pair(_PAIRED[name], one, other)


def _relation(written: Relation, names: FigureNames) -> Readings:
    if written.denied:
        return denial(_relation(written.denied, names), names)
    name, points = written
    _check_names(RELATIONS.get(name), points, names)
    if name in _PAIRED:
        return r.any_of(*_paired(name, points, names))
    if name in _KINDS:
        polygon = names.polygon(points)
        if polygon != points and len(points) == 4:
            polygon = turns(points[::-1])[2 if name == "RightTrapezoid" else 3 if name == "Kite" else 0]
        elif polygon != points and name == "RightTriangle":
            polygon = points[::-1]
        first = r.any_of(name, polygon)
        return first if polygon == points and _holds(first, names) else first + r.kind_of(names, name, polygon)
    if "centerOf" in name or "CentroidOf" in name:
        return r.any_of(name, points[0] + names.polygon(points[1:]))
    as_written = r.any_of(name, points)
    if name not in _AS_A_STUDENT:
        return as_written
    fits = _fits(written, names)
    if fits and _holds(as_written, names):
        return as_written
    meant: Readings = []
    with suppress(*([NotationError] if fits else [])):
        meant = _AS_A_STUDENT[name](names, points)
    return as_written + meant if fits else meant


def _fits(written: Relation, names: FigureNames) -> bool:
    """The letters repeat as the predicate's do, and its angles and polygons are the figure's that way round."""
    predicate = RELATIONS[written.predicate]
    renaming = dict(zip(predicate.letters, written.points, strict=False))
    if "".join(renaming[letter] for letter in predicate.letters) != written.points:
        return False
    oriented = [need for need in predicate.needs if need.predicate in ("Polygon", "Angle")]
    return all(names.has(need.predicate, "".join(map(renaming.__getitem__, need.points))) for need in oriented)


def _holds(readings: Readings, names: FigureNames) -> bool:
    figure = names.scene.figure
    return figure is not None and all(figure.holds(statement) for statement in readings[0])
