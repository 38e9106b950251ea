"""The wordings of relations, as a table from a respelled clause to its meaning."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from prooftrail.adapters.geometry.reading import relations as r
from prooftrail.adapters.geometry.reading.names import ARC, Names, NotInFigure, turns
from prooftrail.adapters.geometry.reading.pairs import check_pair
from prooftrail.adapters.geometry.reading.relations import Readings
from prooftrail.adapters.language.expressions import Comparison, Measure, Sign, whole

_PARTS = {
    "point": "([A-Z])",
    "points": "([A-Z](?:(?:,? and |, ?| )?[A-Z])+)",
    "line": "([A-Z]{2})",
    "angle": r"∠([A-Z]+|\d+)",
    "triangle": "△?([A-Z]{3})",
    "quad": "([A-Z]{4})",
    "polygon": "△?([A-Z]{3,4})",
    "arc": "(" + re.sub(r"\((?!\?)", "(?:", ARC) + ")",
    "circle": "(?:⊙([A-Z])|(?:a |same )?circle)",
    "is": "(?:is|be|must be|being)(?: also| therefore)?(?: an?)?",
    "are": "(?:are|be)(?: both| all| also)?",
    "on": "(?:lies on|is on|is a point on|be a point on|be on|∈)",
    "both": "(?: (?:to|in|by|of) both(?: triangles)?)?",
    "with": ",? ?(?:with|and has|having)(?: an?| its)?",
}
_QUADRILATERALS = {"isosceles trapezoid": "IsoscelesTrapezoid", "right trapezoid": "RightTrapezoid"}
_QUADRILATERALS |= {word: word.capitalize() for word in ("parallelogram", "rectangle", "rhombus", "square", "kite")}
_QUADRILATERALS |= {"trapezoid": "Trapezoid", "∥ gm": "Parallelogram", "∥ gram": "Parallelogram"}
_KIND = "(" + "|".join(_QUADRILATERALS) + ")"
_RIGHT_ISOSCELES = "(?:isosceles,? (?:and )?right|right,? (?:and )?isosceles)(?: triangle)?"
_CENTRES = "(circumcentre|incentre|centroid|orthocentre)"
_FIRST, _SECOND, _BASE = slice(1), slice(1, 2), slice(1, 3)


def _letters(points: str) -> str:
    return "".join(filter(str.isupper, points))


def _compared(names: Names, angle: str, sign: Sign) -> Readings:
    return [(Comparison(names.angle(angle), sign, whole(90)),)]


def _trapezoid(names: Names, vertices: str, kind: str, base: str, other: str) -> Readings:
    if set(base + other) != set(vertices):
        raise NotInFigure(f"{base} and {other} are not opposite sides of {vertices}")
    return r.kind_at(names, _QUADRILATERALS[kind], vertices, _BASE, other)


def _alike(names: Names, one: str, sign: str, other: str) -> Readings:
    return r.any_of(*names.pair("{}CongruentBetween" if sign in "≅=" else "{}SimilarBetween", one, other))


def _alike_somehow(names: Names, one: str, other: str, word: str) -> Readings:
    """ "Are congruent" needn't list the vertices in matching order, as "≅" must."""
    sign = "≅" if word == "congruent" else "∼"
    return [each for order in turns(other) + turns(other[::-1]) for each in _alike(names, one, sign, order)]


def _bisects(names: Names, line: str, reflex: str | None, angle: str) -> Readings:
    vertex_only = len(angle) == 1 and angle.isalpha()
    if vertex_only and (corner := _corner_around(names, angle, line)):
        return r.bisects_angle(names, line, Measure("MeasureOfAngle", corner))
    return r.bisects_angle(names, line, names.reflex(angle) if reflex else names.angle(angle))


def _corner_around(names: Names, vertex: str, line: str) -> str | None:
    """In "AD bisects ∠A", the angle is between the other two rays from A."""
    corners = [name[-1] + name[:2] for name in names.polygons() if name[0] == names.points(vertex)]
    corners = [corner for corner in corners if not set(corner[::2]) & set(names.run(line))]
    distinct = {names.construction.canonical(Measure("MeasureOfAngle", corner)) for corner in corners}
    return corners[0] if len(distinct) == 1 else None


def _placed(names: Names, one: str, other: str, words: str) -> Readings:
    check_pair(names, one, other, words)
    if words == "linear pair":
        return r.angles_total(names, 180, one, other)
    return r.equal(names.angle(one), names.angle(other))


def _drawn(names: Names, line: str) -> Readings:
    if not names.has("Line", names.points(line)):
        raise NotInFigure(f"the figure has no line {line}")
    return r.equal(names.length(line), names.length(line))


def _diagonal(names: Names, line: str, vertices: str | None) -> Readings:
    polygons = turns(names.polygon(vertices)) if vertices else names.polygons(4)
    if not any(polygon[::2] == line for polygon in polygons):
        raise NotInFigure(f"{line} doesn't join opposite corners of {vertices or 'a quadrilateral'}")
    return r.equal(names.length(line), names.length(line))


def _only_triangle(names: Names) -> str:
    if len(triangles := names.triangles()) != 1:
        raise NotInFigure("it doesn't say which triangle")
    return triangles[0]


_TABLE: list[tuple[str, Callable[..., Readings]]] = [
    ("{line} ∥ {line}", r.parallel),
    ("{line} ⊥ {line}", r.perpendicular),
    (
        "{line} ⊥ {line} at {point}",
        lambda n, one, other, at: (
            r.perpendicular(n, one, other)
            if n.crossing(one, other) == at
            else r.all_of(r.perpendicular(n, one, other), r.meet(n, one, other, at))
        ),
    ),
    ("{line} and {line} (?:{are} perpendicular|(?:meet|intersect|cross|are) at right angles)", r.perpendicular),
    ("△([A-Z]{{3}}) ([≅∼]) {triangle}", _alike),
    ("{polygon} ([≅∼]) {polygon}", _alike),
    ("{polygon}(?: and|,) {polygon} {are} (congruent|similar)(?: triangles)?", _alike_somehow),
    ("{arc} ≅ {arc}", lambda n, one, other: r.any_of("CongruentBetweenArc", n.arc(one) + n.arc(other))),
    ("{arc} ∼ {arc}", lambda n, one, other: r.any_of("SimilarBetweenArc", n.arc(one) + n.arc(other))),
    # Triangles
    ("{triangle} {is} isosceles(?: triangle)?", lambda n, t: r.kind_of(n, "IsoscelesTriangle", t)),
    (
        "{triangle} {is} isosceles(?: triangle)?(?:{with} (?:apex |vertex )?∠?| at ){point}",
        lambda n, t, apex: r.kind_at(n, "IsoscelesTriangle", t, _FIRST, apex),
    ),
    (
        "{triangle} {is} isosceles(?: triangle)?(?:{with} base| on) {line}",
        lambda n, t, base: r.kind_at(n, "IsoscelesTriangle", t, _BASE, base),
    ),
    ("{triangle} {is} equi(?:lateral|angular)(?: triangle)?", lambda n, t: r.kind_of(n, "EquilateralTriangle", t)),
    ("(?:△|(?=.* triangle))([A-Z]{{3}}) {is} right(?: triangle)?", lambda n, t: r.kind_of(n, "RightTriangle", t)),
    ("([A-Z]{{3}}) {is} right", lambda n, t: r.kind_of(n, "RightTriangle", t)),
    (
        "{triangle} (?:{is} right(?: triangle)?(?:,? right| ?{with} right angle)?|has (?:a )?right angle) at {point}",
        lambda n, t, at: r.kind_at(n, "RightTriangle", t, _SECOND, at),
    ),
    (
        "{triangle} {is} right(?: triangle)?{with} hypotenuse {line}",
        lambda n, t, side: r.kind_at(n, "RightTriangle", t, slice(0, 3, 2), side),
    ),
    (
        "{line} {is} hypotenuse of (?:right )?{triangle}",
        lambda n, side, t: r.kind_at(n, "RightTriangle", t, slice(0, 3, 2), side),
    ),
    (
        "{line} {is} hypotenuse",
        lambda n, side: r.kind_at(n, "RightTriangle", _only_triangle(n), slice(0, 3, 2), side),
    ),
    (f"{{triangle}} {{is}} {_RIGHT_ISOSCELES}", lambda n, t: r.kind_of(n, "IsoscelesRightTriangle", t)),
    (
        f"{{triangle}} {{is}} {_RIGHT_ISOSCELES}(?:{{with}} (?:apex|right angle at)|,? right at| at) {{point}}",
        lambda n, t, at: r.kind_at(n, "IsoscelesRightTriangle", t, _FIRST, at),
    ),
    (
        "{line} {is} median(?: (?:of|in) {triangle})?(?: (?:to|on) {line})?",
        lambda n, line, t, base: r.cevian(n, "IsMedianOfTriangle", line, t, base),
    ),
    (
        "{line} {is} (?:altitude|height)(?: (?:of|in) {triangle})?(?: (?:to|on) {line})?",
        lambda n, line, t, base: r.cevian(n, "IsAltitudeOfTriangle", line, t, base),
    ),
    ("{line} {is} (?:altitude|height) of {quad}", r.altitude_of_quadrilateral),
    ("{line} {is} midsegment(?: (?:of|in) {polygon})?", r.midsegment),
    ("{line} {is} median of {quad}", r.midsegment),
    (f"{{point}} {{is}} {_CENTRES} of {{polygon}}", r.centre_of_polygon),
    # Quadrilaterals
    (f"{{quad}} {{is}} {_KIND}", lambda n, q, kind: r.kind_of(n, _QUADRILATERALS[kind], q)),
    ("{quad} {is} ((?:isosceles )?trapezoid){with} (?:bases|parallel sides) {line} and {line}", _trapezoid),
    (
        "{quad} {is} right trapezoid{with} right angles at {point} and {point}",
        lambda n, q, one, other: r.kind_at(n, "RightTrapezoid", q, slice(2), one + other),
    ),
    ("{quad} {is} kite{with} axis {line}", lambda n, q, axis: r.kind_at(n, "Kite", q, slice(0, 3, 2), axis)),
    ("{quad} {is} (?:cyclic(?: quadrilateral)?|concyclic|inscribed in a circle)", r.concyclic),
    # Points and lines
    ("{line} {is} (?:common|shared)(?: side)?{both}", lambda n, line: r.equal(n.length(line), n.length(line))),
    ("{angle} {is} (?:common|shared)(?: angle)?{both}", lambda n, angle: r.equal(n.angle(angle), n.angle(angle))),
    ("(?:both |two )?triangles share {line}", _drawn),
    ("{line} {is} transversal", _drawn),
    ("{line} {is} diagonal(?: of {quad})?", _diagonal),
    ("{point} {is} midpoint", r.midpoint_of_its_segment),
    ("{point} (?:{is} (?:midpoint|middle) of|bisects) {line}", r.midpoint),
    ("midpoint of {line} is {point}", lambda n, line, point: r.midpoint(n, point, line)),
    ("{line} (?:bisects|{is} bisector of) {line}", r.bisects_segment),
    ("{line} is bisected by {line}", lambda n, ends, line: r.bisects_segment(n, line, ends)),
    (
        "{line} bisects {line} at {point}",
        lambda n, line, ends, at: r.all_of(r.meet(n, line, ends, at), r.midpoint(n, at, ends)),
    ),
    (
        "{line} and {line} bisect each other",
        lambda n, one, other: r.all_of(r.bisects_segment(n, one, other), r.bisects_segment(n, other, one)),
    ),
    (
        "{line} and {line} bisect each other at {point}",
        lambda n, one, other, at: r.all_of(r.midpoint(n, at, one), r.midpoint(n, at, other)),
    ),
    (
        "{line} (?:{is} (?:perpendicular|⊥) bisector of|perpendicularly bisects) {line}",
        r.perpendicular_bisector,
    ),
    (
        "{point} {on} (?:perpendicular|⊥) bisector of {line}",
        lambda n, point, ends: r.equal(n.length(point + ends[0]), n.length(point + ends[1])),
    ),
    (
        "{point} is equidistant from {point} and {point}",
        lambda n, point, one, other: r.equal(n.length(point + one), n.length(point + other)),
    ),
    (
        "{points} (?:{are} collinear|(?:lie|are) (?:on|in) (?:a|one|same)(?: straight)? line)",
        lambda n, p: r.collinear(n, _letters(p)),
    ),
    ("([A-Z]{{3,}}) {is} (?:straight line|line|straight)", r.collinear),
    ("{point} {on} {line}", r.on_line),
    ("{line} (?:passes|goes) through {point}", lambda n, line, point: r.on_line(n, point, line)),
    (
        "{point} (?:is|lies) between {point} and {point}",
        lambda n, point, one, other: r.any_of("Collinear", n.points(one + point + other)),
    ),
    ("{line} and {line} (?:meet|intersect|cross) at {point}", r.meet),
    ("{line} (?:meets|intersects|crosses|cuts) {line} at {point}", r.meet),
    (
        "{point} {is} (?:point of )?intersection(?: point)? of {line} and {line}",
        lambda n, point, one, other: r.meet(n, one, other, point),
    ),
    # Angles
    ("{line} (?:bisects|{is} (?:angle |internal )?bisector of) (reflex )?{angle}", _bisects),
    ("{angle} is bisected by {line}", lambda n, angle, line: _bisects(n, line, None, angle)),
    ("{angle} {is} right(?: angle)?", lambda n, angle: r.angles_total(n, 90, angle)),
    ("([A-Z]{{3}}) {is} right angle", lambda n, angle: r.angles_total(n, 90, angle)),
    ("{angle} {is} straight(?: angle| line)?", lambda n, angle: r.angles_total(n, 180, angle)),
    ("{angle} {is} acute(?: angle)?", lambda n, angle: _compared(n, angle, "<")),
    ("{angle} {is} obtuse(?: angle)?", lambda n, angle: _compared(n, angle, ">")),
    (
        "{angle} and {angle} {are} supplementary(?: angles)?",
        lambda n, *angles: r.angles_total(n, 180, *angles),
    ),
    ("{angle} and {angle} {are} complementary(?: angles)?", lambda n, *angles: r.angles_total(n, 90, *angles)),
    ("{angle} {is} (?:supplementary to|supplement of) {angle}", lambda n, *angles: r.angles_total(n, 180, *angles)),
    ("{angle} {is} (?:complementary to|complement of) {angle}", lambda n, *angles: r.angles_total(n, 90, *angles)),
    ("{angle} and {angle} {are} (vertical(?:ly opposite)?)(?: angles)?", _placed),
    ("{angle} and {angle} (?:form|are) (?:a )?(linear pair)", _placed),
    # Circles
    ("{line} {is} diameter(?: of {circle})?", r.diameter),
    ("{line} {is} radius(?: of {circle})?", r.radius),
    (
        "{line} {is} chord(?: of {circle})?",
        lambda n, ends, circle: r.all_of(*(r.on_circle(n, end, n.circle(circle, ends)) for end in ends)),
    ),
    ("{line} (?:{is} tangent(?: line)?(?: (?:to|of) {circle})?)(?: at {point})?", r.tangent),
    ("{line} touches {circle}(?: at {point})?", r.tangent),
    (
        "{point} {is} centre(?: of {circle})?",
        lambda n, point, circle: r.any_of("IsCentreOfCircle", n.points(point) + n.circle(circle)),
    ),
    ("{points} (?:{are} (?:concyclic|cyclic)|lie on (?:a|one|same) circle)", lambda n, p: r.concyclic(n, _letters(p))),
    ("{point} {on} {circle}", r.on_circle),
    (
        "{point} (?:{is} midpoint of|bisects) {arc}",
        lambda n, point, arc: r.any_of("IsMidpointOfArc", n.points(point) + n.arc(arc)),
    ),
]

_LIST = re.compile(r"((?:\S+, )*\S+?),? (?:and )?(?<=[,d] )(\S+) (are|lie|bisect)(?: both| all| each)? (.+)")
_SIGNS = {"equal": "=", "congruent": "≅", "parallel": "∥", "similar": "∼"}
_SINGULARS = [
    (r"\bradii\b", "radius"),
    (r"\b(angle|triangle|tangent|diameter|chord|median|altitude|midpoint)s\b", r"\1"),
]


@cache
def _phrases() -> list[tuple[re.Pattern[str], Callable[..., Readings]]]:
    return [(re.compile(wording.format(**_PARTS)), meaning) for wording, meaning in _TABLE]


def read_phrase(clause: str, names: Names) -> Readings | None:
    """None where no wording fits the whole clause."""
    clause = clause.replace("trapezium", "trapezoid")
    if clause.startswith("triangle is "):
        clause = clause.replace("triangle", f"△{_only_triangle(names)}", 1)
    for pattern, meaning in _phrases():
        if match := pattern.fullmatch(clause):
            return meaning(names, *match.groups())
    return None


def singly(clause: str) -> list[str]:
    """A clause about several things, as a clause for each. Empty for any other."""
    if re.fullmatch(r"△?[A-Z]+(?: [∥⊥∼≅] △?[A-Z]+){2,}", clause):
        parts = clause.split(" ")
        return [" ".join(parts[start : start + 3]) for start in range(0, len(parts) - 1, 2)]
    if match := re.fullmatch(r"(\S+) (?:is )?(?:equal and ∥|parallel and equal to) (\S+)", clause):
        return [f"{match[1]} = {match[2]}", f"{match[1]} ∥ {match[2]}"]
    if match := re.fullmatch(r"(\S+) is (?:both )?((?:an? )?[a-z]+) and ((?:an? )?[a-z]+)( of \S+)?", clause):
        return [f"{match[1]} is {what}{match[4] or ''}" for what in (match[2], match[3])]
    if match := re.fullmatch(r"(\S+) (bisects|⊥|∥|is midpoint of|lies on) (?:both )?([∠A-Z]+) and ([∠A-Z]+)", clause):
        return [f"{match[1]} {match[2]} {match[3]}", f"{match[1]} {match[2]} {match[4]}"]
    if match := re.fullmatch(r"((?:\S+, )*\S+) and (\S+) (?:add(?: up)? to|sum to|total) (.+)", clause):
        return [f"{match[1].replace(', ', ' + ')} + {match[2]} = {match[3]}"]
    if not (match := _LIST.fullmatch(clause)):
        return []
    subjects, rest = [*match[1].split(", "), match[2]], match[4].removesuffix(" respectively").rstrip(",")
    if sign := _SIGNS.get(re.sub(r" (?:to each other|in length|angles|lines|radii)$", "", rest)):
        return [f"{one} {sign} {other}" for one, other in pairwise(subjects)]
    for plural, singular in _SINGULARS:
        rest = re.sub(plural, singular, rest)
    verb = {"are": "is", "lie": "lies", "bisect": "bisects"}[match[3]]
    start, objects = re.split(r"(?=[∠⌒]?[A-Z]+(?:, \S+)* and \S+$)|$", rest, maxsplit=1)
    if not objects:
        return [f"{subject} {verb} {rest.removesuffix(' each')}" for subject in subjects]
    if len(each := re.split(",? and |, ", objects)) != len(subjects):
        return []
    return [f"{subject} {verb} {start}{thing}" for subject, thing in zip(subjects, each, strict=True)]
