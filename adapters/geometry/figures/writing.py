"""Statements and quantities in school notation. Reading the text back gives the same meaning."""

from collections.abc import Iterable
from functools import partial

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem import cdl
from prooftrail.adapters.geometry.problem.lettering import shown
from prooftrail.adapters.geometry.problem.predicates import RELATIONS
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, measures_in
from prooftrail.adapters.language import writing as notation
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Op

_ANGULAR = ("MeasureOfAngle", "MeasureOfArc")
_POLYGONS = {3: "triangle", 4: "quadrilateral"}

# The numbers are places in the relation's letters.
_WORDINGS = {
    "Collinear": "{1} lies between {0} and {2}",
    "Concyclic": "{0}, {1}, {2} and {3} are concyclic",
    "Perpendicular": "{0}{1} ⊥ {2}{3}",
    "PerpendicularBetweenLine": "{0}{1} ⊥ {2}{3}",
    "ParallelBetweenLine": "{0}{1} ∥ {2}{3}",
    "IsMidpointOfLine": "{0} is the midpoint of {1}{2}",
    "IsPerpendicularBisectorOfLine": "{0}{1} is the perpendicular bisector of {2}{3}",
    "RightTriangle": "△{0}{1}{2} is right-angled at {1}",
    "IsoscelesTriangle": "△{0}{1}{2} is isosceles with apex {0}",
    "IsoscelesRightTriangle": "△{0}{1}{2} is an isosceles right triangle with apex {0}",
    "EquilateralTriangle": "△{0}{1}{2} is equilateral",
    "IsMedianOfTriangle": "{0}{1} is a median of △{2}{3}{4}",
    "IsAltitudeOfTriangle": "{0}{1} is an altitude of △{2}{3}{4}",
    "IsMidsegmentOfTriangle": "{0}{1} is a midsegment of △{2}{3}{4}",
    "IsCircumcenterOfTriangle": "{0} is the circumcentre of △{1}{2}{3}",
    "IsIncenterOfTriangle": "{0} is the incentre of △{1}{2}{3}",
    "IsCentroidOfTriangle": "{0} is the centroid of △{1}{2}{3}",
    "IsOrthocenterOfTriangle": "{0} is the orthocentre of △{1}{2}{3}",
    "CongruentBetweenTriangle": "△{0}{1}{2} ≅ △{3}{4}{5}",
    "MirrorCongruentBetweenTriangle": "△{0}{1}{2} ≅ △{3}{5}{4}",
    "SimilarBetweenTriangle": "△{0}{1}{2} ∼ △{3}{4}{5}",
    "MirrorSimilarBetweenTriangle": "△{0}{1}{2} ∼ △{3}{5}{4}",
    "Parallelogram": "{0}{1}{2}{3} is a parallelogram",
    "Rhombus": "{0}{1}{2}{3} is a rhombus",
    "Rectangle": "{0}{1}{2}{3} is a rectangle",
    "Square": "{0}{1}{2}{3} is a square",
    "Kite": "{0}{1}{2}{3} is a kite with axis {0}{2}",
    "Trapezoid": "{0}{1}{2}{3} is a trapezoid with bases {0}{3} and {1}{2}",
    "IsoscelesTrapezoid": "{0}{1}{2}{3} is an isosceles trapezoid with bases {0}{3} and {1}{2}",
    "RightTrapezoid": "{0}{1}{2}{3} is a right trapezoid with right angles at {0} and {1}",
    "IsAltitudeOfQuadrilateral": "{0}{1} is an altitude of {2}{3}{4}{5}",
    "IsMidsegmentOfQuadrilateral": "{0}{1} is a midsegment of {2}{3}{4}{5}",
    "IsCircumcenterOfQuadrilateral": "{0} is the circumcentre of {1}{2}{3}{4}",
    "IsIncenterOfQuadrilateral": "{0} is the incentre of {1}{2}{3}{4}",
    "CongruentBetweenQuadrilateral": "{0}{1}{2}{3} ≅ {4}{5}{6}{7}",
    "MirrorCongruentBetweenQuadrilateral": "{0}{1}{2}{3} ≅ {4}{7}{6}{5}",
    "SimilarBetweenQuadrilateral": "{0}{1}{2}{3} ∼ {4}{5}{6}{7}",
    "MirrorSimilarBetweenQuadrilateral": "{0}{1}{2}{3} ∼ {4}{7}{6}{5}",
    "IsCentreOfCircle": "{0} is the centre of ⊙{1}",
    "IsDiameterOfCircle": "{0}{1} is a diameter of ⊙{2}",
    "IsTangentOfCircle": "{0}{1} is tangent to ⊙{2} at {1}",
    "Point": "{0} is a point",
    "Line": "{0}{1} is a segment",
    "Circle": "⊙{0} is a circle",
}
_DENIALS = {
    " is ": " is not ",
    " are ": " are not ",
    " ∥ ": " is not parallel to ",
    " ⊥ ": " is not perpendicular to ",
    " ≅ ": " is not congruent to ",
    " ∼ ": " is not similar to ",
    " bisects ": " does not bisect ",
    " lies ": " does not lie ",
}
_QUANTITIES = {
    "LengthOfLine": "{0}{1}",
    "PerimeterOfTriangle": "perimeter of △{0}{1}{2}",
    "AreaOfTriangle": "area of △{0}{1}{2}",
    "HeightOfTriangle": "height of △{0}{1}{2} on {1}{2}",
    "PerimeterOfQuadrilateral": "perimeter of {0}{1}{2}{3}",
    "AreaOfQuadrilateral": "area of {0}{1}{2}{3}",
    "HeightOfQuadrilateral": "height of {0}{1}{2}{3} on {1}{2}",
    "RatioOfSimilarTriangle": "similarity ratio of △{0}{1}{2} to △{3}{4}{5}",
    "RatioOfMirrorSimilarTriangle": "similarity ratio of △{0}{1}{2} to △{3}{5}{4}",
    "RatioOfSimilarQuadrilateral": "similarity ratio of {0}{1}{2}{3} to {4}{5}{6}{7}",
    "RatioOfMirrorSimilarQuadrilateral": "similarity ratio of {0}{1}{2}{3} to {4}{7}{6}{5}",
    "DistanceToLine": "distance from {0} to {1}{2}",
    "CircumradiusOfTriangle": "circumradius of △{0}{1}{2}",
    "InradiusOfTriangle": "inradius of △{0}{1}{2}",
    "RadiusOfCircle": "radius of ⊙{0}",
    "DiameterOfCircle": "diameter of ⊙{0}",
    "PerimeterOfCircle": "circumference of ⊙{0}",
    "AreaOfCircle": "area of ⊙{0}",
}


def write(what: Statement | Expr, scene: Scene) -> str:
    return shown(_relation(what, scene) if isinstance(what, Relation) else _formula(what, scene))


def _formula(what: Comparison | Expr, scene: Scene) -> str:
    degrees = isinstance(what, Comparison) and (_is_angle(what.left) or _is_angle(what.right))
    kinds = {measure.kind for measure in measures_in(what)}
    text = notation.write(what, partial(_measure, scene=scene, arcs=""), degrees=degrees)
    if isinstance(what, Comparison) and kinds == {"MeasureOfAngle"} and "π" in text and "°" not in text:
        # With no degree sign, π would be taken for radians.
        left, _, right = text.partition(f" {what.sign} ")
        return f"{left} {what.sign} ({right})°"
    # A bare "arc AB" is a measure only beside a degree sign or an angle.
    plain = kinds <= set(_ANGULAR) and "π" not in text and ("°" in text or "∠" in text)
    if "MeasureOfArc" in kinds and not plain:
        return notation.write(what, partial(_measure, scene=scene, arcs="measure of "), degrees=degrees)
    return text


def _is_angle(expr: Expr) -> bool:
    if not isinstance(expr, Op):
        return isinstance(expr, Measure) and expr.kind in _ANGULAR
    if expr.name == "mul":
        return sum(map(_is_angle, expr.args)) == 1 and sum(bool(measures_in(arg)) for arg in expr.args) == 1
    if expr.name == "div":
        return _is_angle(expr.args[0]) and not measures_in(expr.args[1])
    return expr.name in ("add", "sub", "neg") and any(map(_is_angle, expr.args))


def _relation(relation: Relation, scene: Scene) -> str:
    name, points = relation
    if relation.denied:
        text = _relation(relation.denied, scene)
        verb = next((verb for verb in _DENIALS if verb in text), None)
        return text.replace(verb, _DENIALS[verb], 1) if verb else cdl.to_cdl(relation)
    match name:
        case "IsBisectorOfAngle":
            return f"{points[:2]} bisects {_angle(points[2:], scene)}"
        case "IsMidpointOfArc":
            return f"{points[0]} is the midpoint of {_arc(points[1:], scene)}"
        case "CongruentBetweenArc" | "SimilarBetweenArc":
            return f"{_arc(points[:3], scene)} {'≅' if name[0] == 'C' else '∼'} {_arc(points[3:], scene)}"
        case "Cocircular" if len(points) > 1:
            return f"{listed(points[1:])} {'lie' if points[2:] else 'lies'} on ⊙{points[0]}"
        case "Collinear" if len(points) > 3:
            return f"{listed(points)} are collinear"
        case "Polygon":
            return f"{points} is a {_POLYGONS.get(len(points), 'polygon')}"
        case "Angle":
            return f"{_angle(points, scene)} is an angle"
        case "Arc":
            return f"{_arc(points, scene)} is an arc"
        case "Distinct":
            return f"{listed(points)} are distinct"
    if name in _WORDINGS and len(points) == len(RELATIONS[name].letters):
        return _WORDINGS[name].format(*points)
    return cdl.to_cdl(relation)


def listed(words: Iterable[str]) -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def _measure(measure: Measure, scene: Scene, arcs: str) -> str:
    kind, points = measure
    match kind:
        case "MeasureOfAngle":
            return _angle(points, scene)
        case "MeasureOfArc":
            return arcs + _arc(points, scene)
        case "AreaOfPolygon":
            return f"area of {points}"
        case "LengthOfArc":
            return f"length of {_arc(points, scene)}"
        case "AreaOfSector" | "PerimeterOfSector":
            return f"{kind.removesuffix('OfSector').lower()} of the sector on {_arc(points, scene)}"
        case "RatioOfSimilarArc":
            return f"similarity ratio of {_arc(points[3:], scene)} to {_arc(points[:3], scene)}"
    return _QUANTITIES[kind].format(*points) if kind in _QUANTITIES else cdl.to_cdl(measure)


def _angle(points: str, scene: Scene) -> str:
    usual, canonical = scene.angle(points), scene.construction.canonical
    reflex = usual is not None and canonical(usual) != canonical(Measure("MeasureOfAngle", points))
    return f"reflex ∠{points}" if reflex else f"∠{points}"


def _arc(arc: str, scene: Scene) -> str:
    circle, ends = arc[0], arc[1:]
    circles = scene.construction.circles
    where = f" of ⊙{circle}" if sum(set(ends) <= set(points) for points in circles.values()) != 1 else ""
    minor = scene.arc(ends, circle)
    if minor == arc and scene.arc(ends[::-1], circle) == arc:
        return f"arc {ends}{where}"
    for point in circles.get(circle, ""):
        if point not in ends and scene.arc(point.join(ends), circle) == arc:
            return f"arc {point.join(ends)}{where}"
    is_major = minor is not None and minor != arc and minor == scene.arc(ends[::-1], circle)
    return f"{'major' if is_major else 'anticlockwise'} arc {ends}{where}"
