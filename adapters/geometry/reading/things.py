"""What a thing that a student speaks of is in the figure: a point, a line, an angle, a polygon, an arc or a circle."""

from prooftrail.adapters.geometry.problem.lettering import packed
from prooftrail.adapters.geometry.problem.propositions import Relation, measures_in
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure, turns
from prooftrail.adapters.language.geometry.clauses import CORNERS, Thing
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num

_LINES = {"line", "side", "base", "hypotenuse", "diagonal", "transversal", "median", "altitude", "radius", "diameter"}
_LINES |= {"chord", "tangent", "leg", "bisector"}
_POINTS = ("point", "centre", "midpoint", "circumcentre", "incentre", "orthocentre", "centroid")
_SIZES = {"point": (1,), "line": (2,), "triangle": (3,), "quad": (4,), "polygon": range(3, 13), "run": range(3, 15)}


def name_as(sort: str, thing: Thing, names: FigureNames) -> str | None:
    """Its name, if it can be of that sort. Three letters alone can be an angle, a triangle or a run of points."""
    name, kind = packed(thing.name), thing.kind
    if sort == "circle":
        return name if kind == "⊙" else None
    if sort == "angle":
        is_bare = not kind and (len(name) in (1, 3) or thing.name in names.scene.angle_names)
        if kind == "∠" and "exterior" in thing.qualities and name.isupper() and len(name) in (1, 3):
            return exterior_angle(name, names)
        return angle_name(thing.name, names) if name and (kind in ("∠", "right angle") or is_bare) else None
    if sort == "arc":
        return names.arc(name, thing.qualities, thing.of and thing.of.name) if kind == "⌒" else None
    if sort == "line" and (not kind or kind in _LINES) and thing.name in names.scene.line_names:
        return names.scene.line_names[thing.name]
    if sort == "point" and name.islower() and name not in names.letters:
        name = name.upper()
    is_shape = kind in ("△", "polygon") or kind[:1].isupper()
    kinds = {"point": kind in _POINTS, "line": kind in _LINES, "run": kind == "line"}
    if sort == "line" and kind in ("", *_LINES) and len(name) == 3 and names.between(*name):
        name = name[::2]
    is_named = len(name) in _SIZES[sort] and not name.islower() and not name.isdecimal()
    return name if is_named and (not kind or kinds.get(sort, is_shape)) and (kind != "△" or len(name) == 3) else None


def exterior_angle(name: str, names: FigureNames) -> str:
    """By its vertex or by three letters. One of its arms extends a side of a polygon."""
    vertex = name[len(name) // 2]
    corners = [each for each in names.polygons() if each[0] == names.points(vertex)]
    found = {
        names.construction.canonical(names.angle(beyond + vertex + arm))
        for each in corners
        for side, arm in ((each[1], each[-1]), (each[-1], each[1]))
        for beyond in names.construction.points
        if names.between(side, vertex, beyond)
    }
    found &= {names.construction.canonical(names.angle(name))} if name[1:] else found
    if len(found) != 1:
        raise NotInFigure(f"it doesn't say which is the exterior angle at {vertex}")
    return name if name[1:] else found.pop().points


def angle_name(name: str, names: FigureNames) -> str:
    if name in names.scene.angle_names or names.is_numbered(name):
        return name
    if name.endswith("°"):
        fitting = [
            angle
            for angle, size in _given_angles(names).items()
            if isinstance(size, Num) and f"{float(size.value):g}°" == name
        ]
        if len(fitting) != 1:
            raise NotInFigure(f"it doesn't say which is the {name} angle")
        names.doubt = f"it doesn't say which is the {name} angle"
        return fitting[0]
    return name.upper() if name.islower() and name not in names.letters else packed(name)


def _given_angles(names: FigureNames) -> dict[str, Expr]:
    """Those to which the problem gives a size, as a number or in its letters."""
    equations = (each for each in names.scene.givens if isinstance(each, Comparison) and each.sign == "=")
    return {
        left.points: right
        for left, _, right in equations
        if isinstance(left, Measure) and left.kind == "MeasureOfAngle" and not measures_in(right)
    }


def groups(thing: Thing, names: FigureNames, *, several: bool = False) -> list[list[Thing]]:
    """What is said of "the opposite sides" is said of each pair."""
    if thing.name or thing.qualities != ("opposite",):
        return [named(thing, names, several=several)]
    parts = named(thing._replace(qualities=(), of=thing.of or Thing("", "polygon")), names)
    if len(parts) != 4:
        raise NotInFigure("only a quadrilateral has opposite sides and angles")
    return [parts[::2], parts[1::2]]


def named(thing: Thing, names: FigureNames, *, several: bool = False) -> list[Thing]:
    """The things that "the triangle", "they" or "the diagonals of ABCD" stand for."""
    if thing.name or thing.kind == "⊙":
        return [thing]
    if thing.kind == "they" and names.subjects and several == (len(names.subjects) > 1):
        names.doubt = "it doesn't say what it speaks of"
        return list(names.subjects)
    if thing.kind in ("∠", "they") and not thing.of and not thing.qualities and not names.polygons():
        # Where lines only cross, "the two angles" are those of the problem.
        names.doubt = "it doesn't say which angles"
        if len(given := _given_angles(names)) == 1 + several:
            return [Thing(angle, "∠") for angle in given]
    if thing.kind == "∠" and thing.qualities == ("other",) and several:
        return _other_angles(thing, names)
    if thing.kind[0].isupper():
        names.focus += (_shaped(thing.kind, names),)
        return [thing._replace(name=names.focus[-1])]
    if corners := next((CORNERS[word] for word in thing.qualities if word in CORNERS), 0):
        drawn = [name for name in names.polygons(corners) if name == min(turns(name))]
        if len(drawn) != 1:
            raise NotInFigure(f"it doesn't say which polygon with {corners} sides")
        return [thing._replace(name=drawn[0])]
    if thing.kind in ("△", "polygon", "they"):
        return [thing._replace(name=name, kind="polygon") for name in _polygons(thing.kind, names, 1 + several)]
    if thing.kind in ("sector", "leg") or set(thing.qualities) - {"base", "interior"}:
        raise NotInFigure("it doesn't say which ones")
    whole = named(thing.of or Thing("", "polygon" if thing.kind == "diagonal" else "they"), names)[0]
    if not (vertices := name_as("polygon", whole, names)) or (thing.kind == "diagonal" and len(vertices) != 4):
        raise NotInFigure(f"{whole.name} has no such parts")
    names.polygon(vertices)
    if thing.kind == "diagonal":
        return [Thing(vertices[::2], "line"), Thing(vertices[1::2], "line")]
    if "base" in thing.qualities:
        return _base_angles(vertices, names)
    return [Thing(turn[:3], "∠") if thing.kind == "∠" else Thing(turn[:2], "line") for turn in turns(vertices)]


def _other_angles(thing: Thing, names: FigureNames) -> list[Thing]:
    """The two of a triangle that the problem gives no size."""
    names.doubt = "it doesn't say which are the other angles"
    given = {names.construction.canonical(names.angle(angle)) for angle in _given_angles(names)}
    corners = named(thing._replace(qualities=(), of=thing.of or Thing("", "△")), names)
    others = [each for each in corners if names.construction.canonical(names.angle(each.name)) not in given]
    if (len(corners), len(others)) != (3, 2):
        raise NotInFigure(names.doubt)
    return others


def _shaped(kind: str, names: FigureNames) -> str:
    """The one quadrilateral that is "the rectangle"."""
    drawn, figure = [name for name in names.polygons(4) if name == min(turns(name))], names.scene.figure
    fitting = [name for name in drawn if figure and any(figure.holds(Relation(kind, turn)) for turn in turns(name))]
    if len(fitting) != 1:
        raise NotInFigure(f"it doesn't say which {kind.lower()}")
    return fitting[0]


def _base_angles(vertices: str, names: FigureNames) -> list[Thing]:
    figure = names.scene.figure
    for turn in turns(vertices) if figure and len(vertices) == 3 else ():
        if figure and figure.holds(Relation("IsoscelesTriangle", names.polygon(turn))):
            return [Thing(turn, "∠"), Thing(turn[1:] + turn[0], "∠")]
    raise NotInFigure("it doesn't say which are the base angles")


def _polygons(kind: str, names: FigureNames, count: int) -> list[str]:
    """The only ones that there are, or else a guess: those that were named last, or the figure's smallest parts."""
    sizes = {"△": (3,), "polygon": (4,), "they": (3, 4)}[kind]
    drawn = [name for name in names.polygons() if len(name) in sizes and name == min(turns(name))]
    drawn = drawn or [name for name in names.polygons() if kind != "△" and name == min(turns(name))]
    if len(drawn) == count:
        return drawn
    doubt = f"it doesn't say which {'triangle' if kind == '△' else 'shape'}{'s' * (count > 1)}"
    recent = [name for name in names.focus if len(name) in sizes][-count:]
    smallest = [
        one
        for one in drawn
        if any(set(one) <= {p for side in face for p in side.cdl()} for face in names.construction.faces)
    ]
    for guess in (recent, smallest if count > 1 else []):
        if len(guess) == count:
            names.doubt = doubt
            return guess
    raise NotInFigure(doubt)
