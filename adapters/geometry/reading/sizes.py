"""The area, perimeter or height of a shape, which may go without a name."""

from prooftrail.adapters.geometry.problem.lettering import packed
from prooftrail.adapters.geometry.problem.predicates import area_of
from prooftrail.adapters.geometry.problem.propositions import measures_in
from prooftrail.adapters.geometry.reading import regions
from prooftrail.adapters.geometry.reading.figure_names import SHAPES, FigureNames, NotInFigure, turns
from prooftrail.adapters.geometry.reading.predications import presume
from prooftrail.adapters.geometry.reading.regions import sought_of_kind
from prooftrail.adapters.geometry.reading.things import name_as, named
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry.clauses import Thing
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.expressions import (
    Expr,
    Measure,
    Op,
    whole,
)

OF_CIRCLE = {"area": "Area", "perimeter": "Perimeter", "circumference": "Perimeter"}
OF_CIRCLE |= {"radius": "Radius", "diameter": "Diameter"}
CIRCUMRADIUS, INRADIUS = "circumradius", "inradius"


def sought(names: FigureNames) -> list[Measure]:
    return measures_in(*names.scene.goal.sought)


def is_sought(names: FigureNames, word: str) -> bool:
    return bool((asked := sought_of_kind(names, OF_CIRCLE[word])) and measures_in(asked))


def size(names: FigureNames, word: str, shape: Thing | None, *, has_pi: bool) -> Expr:
    if word in (CIRCUMRADIUS, INRADIUS):
        return _radius_of_a_triangle(names, word, shape)
    if " " in word:
        return regions.size_of(names, word, packed(shape.name) if shape else "")
    if word == "semiperimeter":
        return Op("div", (size(names, "perimeter", shape, has_pi=has_pi), whole(2)))
    if shape and shape.name.islower():
        raise NotationError(f"{shape.name} is no shape")
    if shape == Thing("", "sector") and word in ("area", "perimeter") and (only := _only_sector(names, word)):
        return only
    if word in ("area", "perimeter") and (shape is None or _may_be_sought(names, word, shape)):
        return _size_of_the_only_shape(names, word, has_pi=has_pi)
    if shape is None or shape.kind == "⊙":
        return Measure(f"{OF_CIRCLE[word]}OfCircle", names.circle(shape and shape.name))
    if word not in ("area", "perimeter"):
        raise NotInFigure(f"only a circle has a {word}")
    if shape.kind == "sector":
        return Measure(f"{word.capitalize()}OfSector", _sector(names, shape))
    presume(shape := named(shape, names)[0], names)
    if not (vertices := name_as("polygon", shape, names)):
        raise NotInFigure(f"{shape.name} has no {word}")
    return of_polygon(names, word, vertices)


def _only_sector(names: FigureNames, word: str) -> Measure | None:
    """That of the problem's question, where the figure has no other radii."""
    asked = [each for each in sought(names) if each.kind == f"{word.capitalize()}OfSector"]
    return asked[0] if len(asked) == 1 and len("".join(names.construction.circles.values())) == 2 else None


def _may_be_sought(names: FigureNames, word: str, shape: Thing) -> bool:
    """Where a region of several parts is asked for, "the triangle" is one of the parts."""
    asked = sought_of_kind(names, OF_CIRCLE[word])
    is_composite = isinstance(asked, Op) and (word == "area" or shape.kind != "polygon")
    return shape.kind != "⊙" and not (shape.name or shape.of or is_composite) and is_sought(names, word)


def _size_of_the_only_shape(names: FigureNames, word: str, *, has_pi: bool) -> Expr:
    polygons = [name for name in names.polygons() if name == min(turns(name))]
    circles = list(names.construction.circles)
    doubt, asked = f"it doesn't say which {word}", sought_of_kind(names, OF_CIRCLE[word])
    only: Expr | None = None
    if len(polygons) == 1 and not circles:
        only = of_polygon(names, word, polygons[0])
    elif len(circles) == 1 and (not polygons or has_pi):
        only = Measure(f"{OF_CIRCLE[word]}OfCircle", circles[0])
    meant = asked if is_sought(names, word) and (circles or only is None or isinstance(asked, Op)) else only
    if meant is None and (guess := names.focus[-1:] or _outline(names, polygons)):
        meant = of_polygon(names, word, guess[0])
    if meant is None:
        raise NotInFigure(doubt)
    if meant != only or (polygons and circles):
        names.doubt = doubt
    return meant


def _outline(names: FigureNames, polygons: list[str]) -> list[str]:
    """The polygon on whose sides all the others have their corners."""
    corners = set("".join(polygons))
    return [name for name in polygons if corners <= {point for turn in turns(name) for point in names.run(turn[:2])}]


def of_polygon(names: FigureNames, word: str, vertices: str) -> Expr:
    polygon = names.polygon(vertices)
    if len(polygon) in SHAPES:
        return Measure(f"{word.capitalize()}Of{SHAPES[len(polygon)]}", polygon)
    if word == "perimeter":
        return Op("add", tuple(names.length(turn[:2]) for turn in turns(polygon)))
    return area_of(polygon)


def _radius_of_a_triangle(names: FigureNames, word: str, shape: Thing | None) -> Expr:
    """That of a drawn circle, where there is one."""
    kind, circles = f"{word.capitalize()}OfTriangle", names.construction.circles
    if not (shape and shape.name):
        if len(said := [each for each in names.mentioned if each.kind == kind]) == 1:
            return said[0]
        if len(circles) == 1:
            names.doubt = f"the {word} may not be that of the circle that is drawn"
            return Measure("RadiusOfCircle", names.circle())
    if not (vertices := name_as("triangle", named(shape or Thing("", "△"), names)[0], names)):
        raise NotInFigure(f"only a triangle's {word} is known here")
    drawn = [circle for circle, on in circles.items() if word == CIRCUMRADIUS and set(vertices) <= set(on)]
    return Measure("RadiusOfCircle", drawn[0]) if drawn else Measure(kind, names.polygon(vertices))


def _sector(names: FigureNames, said: Thing) -> str:
    points = packed(said.name)
    if said.of and said.of.kind == "⌒":
        return name_as("arc", said.of, names) or ""
    if not points:
        return regions.only_arc(names)
    # Both "sector AOB" and "sector OAB" are in use.
    for centre in points[1::-1] if len(points) == 3 else "":
        for each in sorted(names.construction.circles):
            ends = points.replace(centre, "")
            if set(ends) <= set(names.construction.circles[each]) and centre in (each, names.scene.centre(each)):
                return names.arc(ends, said.qualities, each)
    return names.arc(points, said.qualities, said.of and said.of.name)


def height(names: FigureNames, shape: Thing, side: Token | None) -> Expr:
    vertices = name_as("polygon", shape, names)
    if not vertices or len(vertices) not in SHAPES:
        raise NotInFigure("only triangles and quadrilaterals have heights here")
    heights = [Measure(f"HeightOf{SHAPES[len(vertices)]}", turn) for turn in turns(names.polygon(vertices))]
    if side is None:
        heights = [height for height in heights if height in names.mentioned]
    elif len(ends := packed(side.value)) == 1:
        heights = [height for height in heights if len(vertices) == 3 and height.points[0] == ends]
    else:
        heights = [height for height in heights if set(height.points[1:3]) == set(ends)]
    if len(heights) != 1:
        raise NotInFigure(f"it doesn't say on which side of {vertices} the height stands")
    return heights[0]
