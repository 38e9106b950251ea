"""What a construction adds to one figure: its new points, and the conditions that place them."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from prooftrail.adapters.geometry.figures import loci
from prooftrail.adapters.geometry.figures.additions import Addition, CantDraw, Drawn, add
from prooftrail.adapters.geometry.figures.definitions import ANGLE, LENGTH, RADIUS, centre
from prooftrail.adapters.geometry.figures.loci import Condition, Locus
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.problem.lettering import packed
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, measures_in, points_in
from prooftrail.adapters.geometry.reading.clause_binding import bind
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure, flipped, turns
from prooftrail.adapters.geometry.reading.orders import CENTRES, SHAPES, Item, Orders
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.language.geometry.clauses import Chain
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op, whole

_CIRCLES = ("⊙", "circumcircle")
_SPARE_NAMES = "ΩΓΦΨΛΘΞΣ"
_INCENTRE = "I"
_MOST_GUESSES = 3
_ONTO = ("to", "on", "of", "at", "in")


class Drawings(NamedTuple):
    ways: list[Drawn]
    """None of them, where it adds no point and no circle."""
    segments: Sequence[str]
    claims: list[Claim]
    """What it says of points that are all in the figure already."""
    line: Item | None
    """The last that it describes."""


def draw(orders: Orders, equations: Sequence[Chain], names: FigureNames, *, is_a_guess: bool) -> Drawings:
    """Raises `NotInFigure` or `CantDraw`."""
    more = "".join(packed(token.value) for chain in equations for token in chain.tokens if token.kind == "NAME")
    first = _Plan(orders, names, more, "")
    addition = first.addition()
    lines = [item for item in orders.items if not item.is_a_point and item.said]
    line = lines[-1] if lines else None
    if line and len(lines) == 2:
        line.partner = lines[0]
    placed = (*addition.conditions, *addition.wishes)
    spoken_of = {*more, *(p for each in placed for p in (each.points if isinstance(each, Locus) else points_in(each)))}
    if unplaced := [point for point in addition.points if point not in spoken_of]:
        raise NotInFigure(f"it doesn't say where the point {unplaced[0]} is")
    ways: list[Drawn] = []
    sides = sorted(set.intersection(*first.faced) if first.faced else (), key=lambda run: (-len(run), run))
    guesses = sides[:_MOST_GUESSES] or [""]
    is_a_guess |= any(len(runs) > 1 for runs in first.faced)
    for side in guesses if addition.points or addition.circles else ():
        try:
            planned = _Plan(orders, names, more, side).addition()
            ways += _with_equations(planned._replace(is_a_guess=is_a_guess), equations, names)
        except CantDraw:
            if not ways and side == guesses[-1]:
                raise
    if ways and not orders.verbs and ways[0].scene.additions.loose != names.scene.additions.loose and not first.is_free:
        raise NotInFigure(f"the figure has no point {addition.points[0]}")
    if any(each[0] == "Collinear" for way in ways[:1] if way.scene.additions.loose for each, *_ in way.left_over):
        raise CantDraw("we found no place where its lines meet")
    figure = names.scene.figure
    if not ways and addition.conditions and not figure:
        raise CantDraw("we have no figure to draw it in")
    said = (each for each in addition.conditions if not ways and not loci.is_a_place(each))
    claims = [claim_of(loci.readings(each, figure, names.construction), names.scene) for each in said if figure]
    return Drawings(ways, addition.segments, claims, line)


def _with_equations(addition: Addition, equations: Sequence[Chain], names: FigureNames) -> list[Drawn]:
    """They can only be read once their points are somewhere."""
    if equations:
        rough = names.in_scene(next(add(names.scene, addition._replace(wishes=(), is_a_guess=False))).scene)
        claims = [claim for chain in equations for claim in bind(chain, rough, lambda _: None)]
        said = [each for claim in claims for each in claim.readings[0] if isinstance(each, Comparison)]
        arms = [arm for m in measures_in(*said) if m.kind in (LENGTH, ANGLE) for arm in pairwise(m.points)]
        addition = addition._replace(
            conditions=[*addition.conditions, *(each for each in said if each.sign == "=")],
            segments=[*addition.segments, *(a + b for a, b in arms if {a, b} & set(addition.points))],
        )
    return list(add(names.scene, addition))


def claim_of(readings: Sequence[Statement], scene: Scene) -> Claim:
    return Claim(write(readings[0], scene), tuple((each,) for each in readings))


def _length(ends: str) -> Measure:
    return Measure(LENGTH, ends)


class _Plan:
    def __init__(self, orders: Orders, names: FigureNames, more_points: str, guess: str) -> None:
        """`guess` is the line to which an altitude or a median is drawn, where nothing says."""
        self._names, self._drawn, self._guess = names, names.construction, guess
        self.faced: list[set[str]] = []
        """For each of those, the lines that it could be drawn to."""
        self.is_free = any(item.kind == "point" and item.told("on", "on extension", "inside") for item in orders.items)
        """It brings in a point that may be anywhere on something."""
        self._conditions: list[Condition] = []
        self._wishes: list[Condition] = []
        self._facts: list[Sequence[Statement]] = []
        self._segments: list[str] = []
        self._circles: dict[Item, str] = {}
        self._described = {item.name for item in orders.items if item.kind != "foot" and item.is_a_point and item.said}
        items = [*orders.items, *(target for item in orders.items for _, target in item.said)]
        named = (point for item in items if item.kind not in ("number", "degrees") for point in self._own(item))
        unsaid = _INCENTRE * any(item.kind == "incircle" and not item.told("centre") for item in orders.items)
        self._new = "".join(dict.fromkeys(p for p in (*named, *more_points, *unsaid) if p not in self._drawn.points))
        self._items = orders.items
        # Circles come first, since the other things may lie on them.
        for item in sorted(orders.items, key=lambda item: item.kind not in _CIRCLES):
            self._item(item)

    def addition(self) -> Addition:
        """Where a line is said to end counts before what else is said of it."""
        conditions = sorted(self._conditions, key=lambda each: each[0] not in ("on_line", "on_circle"))
        if not all(map(loci.is_well_formed, (*conditions, *self._wishes))) or any(
            len(set(ends)) != 2 for ends in self._segments
        ):
            raise NotInFigure("it doesn't name all that it speaks of")
        circles = "".join(circle for circle in self._circles.values() if circle not in self._drawn.circles)
        return Addition(self._new, conditions, circles, self._segments, self._wishes, self._facts)

    def _own(self, item: Item) -> str:
        name = self._names.scene.line_names.get(item.name, item.name)
        is_a_label = name.islower() or (item.kind == "⊙" and name in self._drawn.circles)
        return "".join(item.points) + ("" if is_a_label else name)

    def _item(self, item: Item) -> None:
        if item.kind in _CIRCLES:
            self._conditions += [loci.on_circle(point, self._circle(item)) for point in item.points]
            self._circle(item)
        elif item.kind == "incircle":
            self._incircle(item)
        elif item.kind in SHAPES:
            self._shape(item)
        elif item.told("reflected") or item.kind == "reflection":
            self._reflection(item)
        elif item.is_a_point:
            self._point(item)
        elif item.kind == "∠" and item.told("bisected"):
            lines = [target for target in item.told("by", "to", "at") if target.name]
            self._line(Item("bisector", "", [("of", item), *(("to", Item("point", p)) for t in lines for p in t.name)]))
        elif item.kind not in ("△", "∠"):
            self._line(item)

    def _ends(self, item: Item) -> str:
        """Two points of a line that has been named."""
        name = self._names.scene.line_names.get(item.name, item.name)
        if item.is_a_point or len(name) < 2 or name[0] == name[-1] or item.kind in ("number", "degrees", "∠", "△"):
            raise NotInFigure("it doesn't say which line")
        return name[0] + name[-1]

    def _circle(self, item: Item) -> str:
        if item not in self._circles:
            is_new = item.said or (item.kind == "circumcircle" and not self._drawn.circles)
            self._circles[item] = self._new_circle(item) if is_new else self._names.circle(item.name or None)
        return self._circles[item]

    def _new_circle(self, item: Item) -> str:
        through = "".join(target.name for target in item.told("through", "of", "in", "about"))
        if item.kind == "circumcircle" and not through:
            through = item.name or self._triangle(item)
        middle = "".join(target.name for target in item.told("centre"))
        if known := [o for o, on in self._drawn.circles.items() if len(set(on) & set(through)) > 2]:
            return known[0]
        taken = {*self._drawn.circles, *self._circles.values()}
        circle = middle if middle and middle not in taken else next(o for o in _SPARE_NAMES if o not in taken)
        if middle and circle != middle:
            raise NotInFigure(f"there is already a circle about {middle}")
        for size in item.told("radius"):
            radius = next((self._number(each) for each in item.told("by")), None) or _length(self._ends(size))
            through += size.name.replace(middle, "") if middle in size.name else ""
            self._conditions += [Comparison(Measure(RADIUS, circle), "=", radius)] * (middle not in size.name)
        for ends in map(self._ends, item.told("diameter", "on")):
            through += ends
            self._conditions.append(Locus("on_line", (middle or centre(circle)) + ends))
            halfway = (p for p in self._drawn.points if not middle and self._is_given_as_midpoint(p, ends))
            self._facts += [[Relation("IsCentreOfCircle", point + circle)] for point in halfway]
        if len(through) + 2 * bool(middle) + len(item.told("radius", "diameter", "on")) < 3:
            raise NotInFigure("it doesn't say which circle to draw")
        self._conditions += [loci.on_circle(point, circle) for point in through]
        return circle

    def _is_given_as_midpoint(self, point: str, ends: str) -> bool:
        return any(Relation("IsMidpointOfLine", point + way) in self._names.scene.givens for way in (ends, ends[::-1]))

    def _incircle(self, item: Item) -> None:
        """Each side that it is said to touch fixes as much of it as a bisector would."""
        corners, middle = self._triangle(item), "".join(each.name for each in item.told("centre")) or _INCENTRE
        sides, feet = [*map(self._ends, item.told("touches"))], [each.name for each in item.told("at", "in")]
        feet = [foot for foot in feet if foot != corners]
        if len(middle) != 1 or middle not in self._new:
            raise NotInFigure("it doesn't give the incircle a new centre")
        if not sides and len(feet) == 3:
            raise NotInFigure("it doesn't say which point is on which side")
        if len(sides) != len(feet) or not all(set(side) < set(corners) for side in sides):
            raise NotInFigure("it doesn't say where the incircle touches the sides")
        if sides:
            self._circles[item] = middle
        for side, foot in zip(sides, feet, strict=True):
            self._conditions += [Locus("on_line", foot + side), loci.on_circle(foot, middle)]
            self._conditions += [loci.touches(side[0] + foot, middle), Locus("between", side[0] + foot + side[1])]
            self._segments.append(middle + foot)
        open_corners = [turn for turn in turns(corners) if sum(turn[1] in side for side in sides) < 2]
        self._conditions += [Locus("bisects", middle + turn) for turn in open_corners[: min(2, 3 - len(sides))]]
        self._conditions += [Locus("inside_angle", middle + turn) for turn in turns(corners)]
        self._facts.append([Relation("IsIncenterOfTriangle", middle + way) for way in (corners, flipped(corners))])

    def _trisection(self, item: Item, line: Item) -> None:
        """The points are in the order of the segment's name, unless one is said to be nearer an end."""
        pair, ends = [each for each in self._items if line in each.told("trisects")], self._ends(line)
        if len(pair) != 2:
            raise NotInFigure("it doesn't name both points of trisection")
        is_turned = any(end.name == ends[1 - n] for n, each in enumerate(pair) for end in each.told("nearer"))
        near = ends[pair.index(item) != is_turned]
        self._conditions += [Locus("on_line", item.name + ends), Locus("between", ends[0] + item.name + ends[1])]
        self._conditions.append(Comparison(Op("mul", (whole(3), _length(near + item.name))), "=", _length(ends)))

    def _division(self, point: str, item: Item, ratio: Item) -> None:
        shares, lines = ratio.name.split(":"), item.told("on")
        if len(shares) != 2 or len(lines) != 1:
            raise NotInFigure("it doesn't say what is divided in what ratio")
        first, last = list(self._ends(lines[0]))
        near, far = (
            Op("mul", (Num(Fraction(n)), _length(end + point))) for n, end in zip(shares, last + first, strict=True)
        )
        self._conditions += [Locus("between", first + point + last), Comparison(near, "=", far)]

    def _apart(self, middle: Item) -> Locus:
        """For the two points that are said to be on either side of a point or a line."""
        pair = "".join(each.name for each in self._items if middle in each.told("either side"))
        if middle.is_a_point:
            return Locus("between", pair[:1] + middle.name + pair[1:])
        return Locus("other_side", pair + self._ends(middle))

    def _number(self, item: Item) -> Expr:
        if item.kind not in ("number", "degrees"):
            raise NotInFigure("it doesn't say how far")
        return Num(Fraction(item.name))

    def _triangle(self, item: Item) -> str:
        named = [target.name for target in item.told("of", "in") if len(target.name) == 3]
        drawn = self._names.triangles()
        largest = [one for one in drawn if not any(self._is_a_part(one, other) for other in drawn)]
        if not named and len(largest) != 1:
            raise NotInFigure("it doesn't say which triangle")
        return (named or largest)[0]

    def _is_a_part(self, one: str, other: str) -> bool:
        rim = {point for turn in turns(other) for point in self._drawn.line_through(*turn[:2])}
        return (
            one != other
            and all(p in other or any(self._names.between(t[0], p, t[1]) for t in turns(other)) for p in set(one) & rim)
            and set(one) <= rim
        )

    def _shape(self, item: Item) -> None:
        p = item.name
        if len(p) != (3 if item.kind == "EquilateralTriangle" else 4):
            raise NotInFigure("it doesn't name the corners")
        # From the corner where the old sides meet, so that what is new is placed by them.
        p = min(turns(p), key=lambda turn: [point in self._new for point in turn])
        equal = Comparison(_length(p[:2]), "=", _length(p[1:3]))
        if item.kind == "EquilateralTriangle":
            self._conditions += [equal, Comparison(_length(p[:2]), "=", _length(p[::2]))]
        else:
            self._conditions += [Locus("parallel", p[:2] + p[3] + p[2]), Locus("parallel", p[1:3] + p[::3])]
            self._conditions += [Locus("perpendicular", p[:2] + p[1:3])] * (item.kind in ("Rectangle", "Square"))
            self._conditions += [equal] * (item.kind in ("Rhombus", "Square"))
        self._segments += [turn[:2] for turn in turns(p)]
        self._facts.append([Relation(item.kind, way) for way in (p, flipped(p))])
        others = [point for point in self._drawn.points if point not in self._drawn.line_through(*p[:2])]
        if item.told("outside", "inside") and others and not set(p[:2]) & set(self._new):
            self._conditions.append(
                Locus("other_side" if item.told("outside") else "same_side", p[2] + others[0] + p[:2])
            )

    def _reflection(self, item: Item) -> None:
        given = [target.name for target in item.told("of")] or [item.name]
        images = [item.name] if item.told("of") else [*item.points, *(t.name for t in item.told("to", "at", "call"))]
        mirrors = item.told("in", "through", "on")
        if len(images) != 1 or len(mirrors) != 1 or len(given[0] + images[0]) != 2:
            raise NotInFigure("it doesn't say what is reflected in what")
        ends = given[0] + images[0]
        if mirrors[0].is_a_point:
            self._conditions += loci.midpoint(mirrors[0].name, ends)
        else:
            self._conditions += [Locus("equidistant", point + ends) for point in self._ends(mirrors[0])]
            self._segments += [point + images[0] for point in self._ends(mirrors[0])]

    def _point(self, item: Item) -> None:
        point, owners = item.name, item.told("of")
        if not point and item.kind in ("foot", "point"):
            return
        self._segments += [point + end.name for end in item.told("to") if end.is_a_point and item.kind != "foot"]
        if len(point) != 1:
            raise NotInFigure("it doesn't name the point")
        if item.kind == "midpoint" and owners and "arc" in owners[0].kind:
            self._on(point, owners[0])
            self._conditions.append(Locus("equidistant", point + owners[0].name[0] + owners[0].name[-1]))
        elif item.kind == "midpoint":
            self._conditions += loci.midpoint(point, self._ends(owners[0] if owners else item))
        elif item.kind in CENTRES:
            corners = self._triangle(item)
            self._conditions += loci.special_point(item.kind, point, corners)
            self._facts.append(
                [
                    Relation(f"Is{item.kind.replace('centre', 'center').capitalize()}OfTriangle", point + way)
                    for way in (corners, flipped(corners))
                ]
            )
        elif item.kind == "centre":
            circle = self._circle(owners[0] if owners else Item("⊙"))
            self._conditions += [Locus(axis, point + centre(circle)) for axis in ("level", "plumb")]
        self._places(point, item)

    def _places(self, point: str, item: Item) -> None:
        """What is said of where it lies."""
        for (link, target), (_, after) in pairwise([*item.said, ("", item)]):
            if link in ("on", "on extension") or (link == "from" and not target.is_a_point):
                self._on(point, target, is_extended=link == "on extension")
            elif link == "inside" and target.kind == "∠":
                self._conditions.append(Locus("inside_angle", point + self._angle(target.name)))
            elif link == "inside":
                self._conditions += [Locus("inside_angle", point + turn[:3]) for turn in turns(target.name)]
            elif link in ("same side", "other side") and after.is_a_point and after is not item:
                self._conditions.append(Locus(link.replace(" ", "_"), point + after.name + self._ends(target)))
            elif link == "between" and target.is_a_point and after.is_a_point and after is not item:
                self._conditions.append(Locus("between", target.name + point + after.name))
            elif link == "halfway" and not target.is_a_point:
                self._conditions += loci.midpoint(point, self._ends(target))
            elif link == "halfway" and after.is_a_point and after is not item:
                self._conditions += loci.midpoint(point, target.name + after.name)
            elif link == "ratio":
                self._division(point, item, target)
            elif link == "trisects":
                self._trisection(item, target)
            elif link == "either side":
                self._conditions.append(self._apart(target))
            elif link == "beyond":
                ends = "".join(self._ends(line) for line in item.told("on", "on extension")[:1])
                self._conditions += [Locus("between", p + target.name + point) for p in ends if p != target.name]
            elif link in ("by", "at") and target.kind == "number" and after.is_a_point and after is not item:
                self._conditions.append(Comparison(_length(after.name + point), "=", self._number(target)))

    def _on(self, point: str, where: Item, *, is_extended: bool = False) -> None:
        if where.kind in _CIRCLES:
            self._conditions.append(loci.on_circle(point, self._circle(where)))
        elif "arc" in where.kind:
            arc = self._names.arc(where.name, ["major"] * where.kind.startswith("major"))
            self._conditions += [loci.on_circle(point, arc[0]), Locus("anticlockwise", arc[1] + point + arc[2])]
        elif point not in (ends := self._ends(where)):
            self._conditions.append(Locus("on_line", point + ends))
            if is_extended or where.told("extended"):
                self._wishes += [Locus("outside", ends[0] + point + ends[1]), Locus("on_ray", ends + point)]
            else:
                self._wishes += [Locus("between", ends[0] + point + ends[1]), Locus("on_ray", ends + point)]

    def _angle(self, name: str) -> str:
        return name if len(name) == 3 and set(name) & set(self._new) else self._names.angle(name).points

    def _line(self, item: Item) -> None:
        is_named = len(self._own(Item("line", item.name))) > 1
        stops = [t.name for link, t in item.said if t.is_a_point and link in ("from", "through", "at", "to", "in")]
        on = list(dict.fromkeys([*self._own(Item("line", item.name)), *stops, *item.points]))
        said = [(link, target) for link, target in item.said if not target.is_a_point and target is not item]
        if any(link in ("⊥", "∥") and target is item for link, target in item.said):
            raise NotInFigure("it doesn't say to which line")
        own = [target for link, target in said if link in _ONTO and item.kind != "line"][:1]
        natures = [(item.kind, next(iter(own), None))] * (item.kind != "line")
        natures += [(link, target) for link, target in said if link in ("⊥", "∥", "bisects", "touches")]
        for kind, target in natures:
            is_of_an_angle = kind in ("bisector", "outer bisector") or (
                kind == "bisects" and target and _is_an_angle(target)
            )
            if is_of_an_angle:
                on = self._bisector(on, target, is_outer=kind == "outer bisector")
            else:
                self._nature(kind, on, target)
        if on[1:] and not any(kind == "mediator" for kind, _ in natures):
            self._segments.append(on[0] + on[1])
            for point in on[2:]:
                self._on(point, Item("line", on[0] + on[1], item.said if is_named else [("extended", item)]))
            if len(name := self._own(Item("line", item.name))) == 3 and set(name) & set(self._new):
                # The line XAY has its points in that order.
                self._conditions.append(Locus("between", name))
        self._ending(item, on, [(link, target) for link, target in said if target not in own])

    def _ending(self, item: Item, on: list[str], said: list[tuple[str, Item]]) -> None:
        """What is said of a line and is true of its new end."""
        end = next((point for point in reversed(on) if point in self._new), "")
        if item.told("bisected") and on[2:]:
            self._conditions.append(Locus("equidistant", on[2] + on[0] + on[1]))
        elif item.told("extended") and on[2:]:
            last = next((t.name for t in item.told("beyond", "through") if t.name in on[:2]), on[1])
            order = Locus("between", on[last == on[0]] + last + end)
            is_met = end in item.points and not item.told("beyond")
            (self._wishes if is_met or not end else self._conditions).append(order)
            sizes = [*map(self._number, item.told("by")), *[_length(on[0] + on[1])] * len(item.told("doubled"))]
            self._conditions += [Comparison(_length(last + end), "=", size) for size in sizes]
        for link, target in said if end else ():
            if link == "meets" or (link in ("on", "to", "from") and target.kind in ("line", *_CIRCLES)):
                self._on(end, target)
            elif link in ("inside", "same side", "other side"):
                self._places(end, Item("point", end, [(k, t) for k, t in item.said if k == link or t.is_a_point]))
        for size in (target for target in item.told("by", "at") if target.kind == "degrees" and on[1:]):
            arms = [self._ends(t).replace(on[0], "") for _, t in said if t.kind == "line" and on[0] in t.name]
            if len(arms) != 1:
                raise NotInFigure("it doesn't say which angle is meant")
            self._conditions.append(Comparison(Measure(ANGLE, arms[0] + on[0] + on[1]), "=", self._number(size)))

    def _bisector(self, on: list[str], angle: Item | None, *, is_outer: bool) -> list[str]:
        if not (angle and angle.name) and not on:
            raise NotInFigure("it doesn't say which angle is bisected")
        corner = self._angle(angle.name if angle and angle.name and angle.kind != "△" else on[0])
        vertex, others = corner[1], [point for point in on if point != corner[1]]
        for point in others[:1]:
            self._conditions.append(Locus("bisects_outside" if is_outer else "bisects", point + corner))
            self._wishes += [Locus("inside_angle", point + corner)] * (not is_outer)
            arms = [self._drawn.line_through(vertex, end) for end in corner[::2] if end not in self._new]
            across = (
                run for run in self._drawn.lines if vertex not in run and all(set(run) & set(arm) for arm in arms)
            )
            self._falls_on(others[0], sorted(across, key=lambda run: -self._reach(vertex, run))[:1])
        return [vertex, *others]

    def _reach(self, point: str, run: str) -> float:
        figure = self._names.scene.figure
        if not figure or point in self._new:
            return 0.0
        return sum(abs(figure.at[point] - figure.at[end]) for end in (run[0], run[-1]))

    def _falls_on(self, point: str, runs: Sequence[str]) -> None:
        self._wishes += [Locus("on_line", point + run[0] + run[-1]) for run in runs if point in self._new]

    def _facing(self, vertex: str, target: Item | None) -> str:
        """The side that an altitude or a median is drawn to."""
        if target and target.kind == "line" and target.name:
            return self._ends(target)
        if target and vertex in target.name and len(target.name) == 3:
            return target.name.replace(vertex, "")
        shapes = [name for name in self._names.polygons() if name[0] == vertex and len(name) < 5]
        sides = {name[at : at + 2] for name in shapes for at in range(1, len(name) - 1)}
        longest = {
            self._drawn.line_through(*sorted(side)): side
            for side in sorted(sides, key=lambda s: self._reach(s[0], s[1]))
        }
        faced = {min(run, run[::-1]): side for run, side in longest.items()}
        if not faced:
            raise NotInFigure("it doesn't say which line it is drawn to")
        self.faced.append(set(faced))
        return faced.get(self._guess) or faced[min(faced)]

    def _nature(self, kind: str, on: list[str], target: Item | None) -> None:
        """What a line through these points is."""
        fresh = [point for point in on if point in self._new]
        if kind == "mediator":
            self._mediator(on, self._ends(target or Item("line")))
        elif kind in ("tangent", "touches", "diameter", "radius", "chord"):
            self._of_a_circle(kind, on, self._circle(target if target and target.kind in _CIRCLES else Item("⊙")))
        elif len(on) < 2:
            return
        elif kind == "∥":
            self._conditions.append(Locus("parallel", on[0] + on[1] + self._ends(target or Item("line"))))
        elif kind == "⊥":
            side = self._facing(next((point for point in on if point not in fresh), on[0]), target)
            self._conditions.append(Locus("perpendicular", on[0] + on[1] + side))
            # In "take P on BC and draw PQ ⊥ AC", the foot is Q.
            self._falls_on(min(fresh, key=self._described.__contains__, default="?"), [side])
        elif kind in ("median", "bisects"):
            side = self._facing(on[0], target)
            run = self._drawn.line_through(*side)
            # A median that is produced, or that meets another line, has its foot before those points.
            foot = on[1] if kind == "median" else on[-1]
            self._conditions += loci.midpoint(next((point for point in on if point in run), foot), side)

    def _mediator(self, on: list[str], ends: str) -> None:
        run = self._drawn.line_through(*ends)
        foot = next((p for p in on if p in run or Locus("on_line", p + ends) in self._conditions), None)
        self._conditions += [Locus("equidistant", point + ends) for point in on]
        self._segments += [a + b for a, b in pairwise(on[:2])]
        self._conditions += [Locus("on_line", point + on[0] + on[1]) for point in on[2:]]
        if not foot:
            self._falls_on(next((point for point in on if point in self._new), "?"), [ends])

    def _of_a_circle(self, kind: str, on: list[str], circle: str) -> None:
        rim, middle = self._drawn.circles.get(circle, ""), self._names.scene.centre(circle)
        if kind in ("tangent", "touches"):
            at = next((point for point in on if point in rim), on[-1] if on[1:] else "")
            self._conditions += [loci.on_circle(at, circle)] * (at in self._new and bool(at))
            self._conditions += [loci.touches(point + at, circle) for point in on if point != at][:1]
            return
        ends = [point for point in on if point != middle][: 1 if kind == "radius" else 2]
        self._conditions += [loci.on_circle(point, circle) for point in ends if point not in rim]
        if kind == "diameter" and ends[1:]:
            self._conditions.append(Locus("on_line", (middle or centre(circle)) + "".join(ends)))
            self._facts.append([Relation("IsDiameterOfCircle", "".join(ends) + circle)])


def _is_an_angle(item: Item) -> bool:
    return item.kind == "∠" or len(item.name) == 3
