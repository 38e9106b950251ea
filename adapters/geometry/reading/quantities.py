"""Equations and inequalities between the quantities of a figure."""

from collections.abc import Iterable
from typing import Any

from prooftrail.adapters.geometry.problem.lettering import packed
from prooftrail.adapters.geometry.reading import parts, regions, sizes
from prooftrail.adapters.geometry.reading.figure_names import INNER, OUTER, FigureNames, NotInFigure, turns
from prooftrail.adapters.geometry.reading.guesses import scaled_sides
from prooftrail.adapters.geometry.reading.predications import presume
from prooftrail.adapters.geometry.reading.things import angle_name, groups, name_as, named
from prooftrail.adapters.geometry.reading.units import units_in
from prooftrail.adapters.language.building import Builder, Link
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry.clauses import Chain, Thing, thing, things
from prooftrail.adapters.language.grammar import Node
from prooftrail.adapters.language.tokens import Token, at, has
from prooftrail.adapters.language.trees import Tree
from prooftrail.adapters.maths.expressions import (
    PI,
    Comparison,
    Expr,
    Measure,
    Num,
    Op,
    Var,
    has_pi,
    in_degrees,
    leaves,
    whole,
)

_ANGULAR = ("MeasureOfAngle", "MeasureOfArc")
_BY_CUSTOM = {"R": "CircumradiusOfTriangle", "r": "InradiusOfTriangle", "d": "DistanceToLine", "h": "DistanceToLine"}
_EQUAL_SIDED = ("regular", "square", "equilateral", "rhombus")
_INITIALS = {"A": "area", "C": "circumference", "P": "perimeter"}


def check_degrees(quantity: Expr) -> None:
    """For a quantity whose value has a degree sign."""
    if isinstance(quantity, Op) and quantity.name in ("pow", "add", "sub"):
        check_degrees(quantity.args[0])
    elif isinstance(quantity, Measure) and quantity.kind not in _ANGULAR:
        raise NotInFigure("it gives degrees for something that is not an angle")


class Quantities(Builder):
    """Builds one chain. Some names, such as a bare capital or an arc, take their meaning from the rest of it."""

    def __init__(self, names: FigureNames, chain: Chain, *, older: str = "") -> None:
        """Older books write an area or an arc without a sign. `older` is the one of the two to read such names as."""
        super().__init__()
        self._older = older
        self._names, self._tokens, self._sides = names, chain.tokens, chain.sides
        self._angles_only = False
        self._has_degrees = has(self._tokens, {"°", "radians", "right angle"})
        self._has_pi = has(self._tokens, "π")

    def links(self, chain: Node) -> list[Link]:
        links = super().links(chain)
        if any(ratio.children[0].data == "degrees" for ratio in chain.children[::2]):
            for link in links:
                check_degrees(link[0].left)
                check_degrees(link[0].right)
        for place, ratio in enumerate(chain.children[2::2]):
            links[place] = tuple(_as_result(each, ratio.children[0]) for each in links[place])
        if not self._has_pi or self._has_degrees:
            return links
        sides = [side for link in links for each in link for side in (each.left, each.right)]
        kinds = {leaf.kind for side in sides for leaf in leaves(side) if isinstance(leaf, Measure)}
        return [tuple(map(_in_degrees, link)) for link in links] if kinds == {"MeasureOfAngle"} else links

    def with_unit(self, node: Node, unit: Token, power: Token | None) -> Expr:
        if unit.text == "m" and "m" in self._names.scene.variables:
            letter = Op("pow", (Var("m"), self.superscript(power))) if power else Var("m")
            return Op("mul", (self.build(node), letter))
        stated = units_in(self._names.problem_text, self._names)
        if stated and unit.value != "unit" and stated != {unit.value}:
            raise NotInFigure(f"it is in {unit.value}, and the problem is in {' and '.join(sorted(stated))}")
        return super().with_unit(node, unit, power)

    def factors(self, *nodes: Node) -> Expr:
        *number, last = nodes
        base = last.children[0] if last.data == "raised" else last
        if base.data == "letters" and base.children[0].value == "m" and "m" not in self._names.scene.variables:
            metres = base.children[0].becomes("UNIT", "m")
            if (number[0].data == "number" and "m" not in self._names.letters) or "m" in units_in(
                self._names.problem_text, self._names
            ):
                return self.with_unit(Tree("factors", number) if number[1:] else number[0], metres, None)
        for before, node in zip(number, nodes[1:], strict=True):
            is_word = before.data == "general" or (node.data == "general" and before.data != "number")
            lengths = [len(each.children[0].value) for each in (before, node) if each.data == "capitals"]
            if is_word or (len(lengths) == 2 and lengths != [2, 2]):
                raise NotationError("an operation is missing between two quantities")
        return super().factors(*nodes)

    def letters(self, token: Token) -> Expr:
        if token.value in self._names.scene.variables:
            return Var(token.value)
        return super().letters(token)

    def unknown(self, letter: str) -> Expr:
        names, circles = self._names, list(self._names.construction.circles)
        if letter in names.scene.variables:
            return Var(letter)
        if letter in names.scene.angle_names and letter not in names.letters:
            return self._angle(letter)
        if letter == "r" and len(circles) == 1:
            return Measure("RadiusOfCircle", circles[0])
        if (meant := _BY_CUSTOM.get(letter)) and letter not in names.letters and (found := self._mentioned(meant)):
            return found
        if letter == "r" and len(circles) == 2 and letter not in names.letters:
            names.doubt = "it doesn't say which circle's radius r is"
            return Measure("RadiusOfCircle", names.circle(INNER))
        # "d = OM" gives the letter a meaning of its own.
        named = [token for side in self._sides[:2] if len(side) < 3 for token in side]
        is_named_here = has(named, {"LETTER"}) and has(named, {"NAME"}) and len(named) < 4 and not has(named, "π")
        is_named_here = is_named_here and all(token.value != "r" for token in self._tokens)
        if letter == "d" and len(circles) == 1 and "d" not in names.letters and not is_named_here:
            if not any(measure.kind.endswith("OfCircle") for measure in sizes.sought(self._names)):
                names.doubt = "d could be the diameter or a distance"
            return Measure("DiameterOfCircle", circles[0])
        if self._angles_only and letter not in names.letters and letter.upper() in names.construction.points:
            names.doubt = f"nothing says what {letter} stands for"
            return self._angle(letter.upper())
        return Var(letter)

    def _mentioned(self, kind: str) -> Measure | None:
        """The problem's one measure of this kind."""
        found = [each for each in self._names.mentioned if each.kind == kind]
        return found[0] if len(found) == 1 else None

    def capitals(self, token: Token) -> Expr:
        names, name = self._names, packed(token.value)
        if token.value in names.letters:
            return Var(token.value)
        if self._older == "arc" and len(name) in (2, 3):
            return self._arc(Thing(token.value, "⌒"), "measure")
        if self._older == "area" and len(name) == 3:
            return sizes.of_polygon(names, "area", names.points(name))
        if token.value in names.scene.angle_names or len(name) == 3:
            return self._angle(angle_name(token.value, names))
        if len(name) == 2:
            return names.length(name)
        if name == "R" and name not in names.construction.points and (found := self._mentioned(_BY_CUSTOM[name])):
            return found
        if name == "R" and name not in names.construction.points and len(names.construction.circles) == 2:
            names.doubt = "it doesn't say which circle's radius R is"
            return Measure("RadiusOfCircle", names.circle(OUTER))
        if name == "R" and name not in names.construction.points and names.construction.circles:
            return Measure("RadiusOfCircle", names.circle())
        if name in _INITIALS and not self._angles_only and self._sides[0] == (token,) and not has(self._tokens, "∠"):
            values = [each.value for each in self._tokens]
            word, is_round = (
                _INITIALS[name],
                self._has_pi or "22" in values or any(v.startswith("3.14") for v in values),
            )
            is_an_angle = [each.kind for each in self._sides[-1]] == ["NUMBER", "°"]
            if (
                (is_round and len(names.construction.circles) == 1) or sizes.is_sought(self._names, word)
            ) and not is_an_angle:
                if not is_round and name in names.construction.points:
                    names.doubt = f"{name} could be an angle or the {word}"
                return sizes.size(self._names, word, None, has_pi=self._has_pi)
        if len(token.value) == 1 and name not in names.construction.points:
            return Var(name)
        totals = any(at(side, 0).value in ("90", "180", "360") for side in self._sides[1:])
        if len(name) == 1 and (self._angles_only or self._has_degrees or totals or has(self._tokens, "∠")):
            return self._angle(name)
        names.points(name)
        names.doubt = f"{token.value} could be an angle or something else: write ∠{token.value} for the angle"
        if len(name) > 1 or has(self._tokens, {"UNIT"}) or self._sides[0] != (token,):
            raise NotationError(names.doubt)
        return self._angle(name)

    def square_group(self, node: Node) -> Expr:
        if node.data in ("capitals", "figure") and (vertices := name_as("polygon", self._thing(node), self._names)):
            return sizes.of_polygon(self._names, "area", vertices)
        return self.group(node)

    def _thing(self, node: Node) -> Thing:
        return Thing(node.children[0].value) if node.data == "capitals" else thing(node)

    def absolute(self, node: Node) -> Expr:
        return (
            self.build(node)
            if node.data in ("capitals", "figure") and self._thing(node).name[1:]
            else super().absolute(node)
        )

    def angle_argument(self, node: Node) -> Expr:
        outer, self._angles_only = self._angles_only, True
        try:
            return super().angle_argument(node)
        finally:
            self._angles_only = outer

    def figure(self, *parts: Any) -> Expr:
        return self.quantity(thing(Tree("figure", list(parts))))

    def quantity(self, said: Thing) -> Expr:
        """The size that a thing stands for in a formula."""
        names = self._names
        presume(said, names)
        if not said.kind and len(said.name) < 3:
            kind = "NUMBER" if said.name[0].isdigit() else "LETTER" if said.name.islower() else "NAME"
            return self.build(
                Tree({"NUMBER": "number", "LETTER": "letters", "NAME": "capitals"}[kind], [Token(kind, said.name)])
            )
        is_a_letter = said.name.islower() and said.name not in names.scene.angle_names
        is_an_unknown = said.name in names.letters or (
            is_a_letter and said.name.upper() not in names.construction.points
        )
        if is_an_unknown and said.kind in ("∠", "side", "line", "radius", "base", "altitude", "hypotenuse", "diameter"):
            return self.unknown(said.name)
        if angle := name_as("angle", said, names):
            return self._angle(f"reflex {angle}" if "reflex" in said.qualities else angle)
        if said.kind == "⌒":
            return self._arc(said, next((word for word in ("measure", "length") if word in said.qualities), ""))
        if line := name_as("line", said, names):
            return names.length(line)
        raise NotationError(f"{said.name} is not a quantity")

    def _each(self, nodes: Iterable[Node], *, several: bool = False) -> list[Expr]:
        said = [each for node in nodes for one in things(node) for each in groups(one, self._names, several=several)[0]]
        return [self.quantity(each) for each in said]

    def _angle(self, name: str) -> Expr:
        angle, *others = self._names.angles(name)
        return self.either(angle, angle, others[0]) if others else angle

    def right_angle(self) -> Expr:
        return whole(90)

    def straight_angle(self) -> Expr:
        return whole(180)

    def multiple(self, word: Token, node: Node) -> Expr:
        top, _, bottom = word.value.partition("/")
        return Op("mul", (Num(whole(int(top)).value / int(bottom or 1)), self.build(node)))

    def sum_of(self, node: Node) -> Expr:
        (first, *rest), terms = things(node), None
        if first.name and first.kind in ("△", "polygon") and not rest:
            terms = [self.quantity(corner) for corner in named(Thing("", "∠", of=first), self._names)]
        if len(terms := terms or self._each([node], several=True)) < 2:
            raise NotationError("a sum takes two things")
        return Op("add", tuple(terms))

    def product_of(self, node: Node) -> Expr:
        return Op("mul", tuple(self._two(None, node)))

    def mean_of(self, node: Node) -> Expr:
        return Op("div", (Op("add", tuple(self._two(None, node))), whole(2)))

    def in_ratio(self, aspect: Node | None, node: Node) -> Expr:
        return Op("div", tuple(self._two(aspect, node)))

    def _two(self, aspect: Node | None, node: Node) -> list[Expr]:
        said = [each for one in things(node) for each in named(one, self._names, several=True)]
        if len(said) != 2:
            raise NotationError("it takes two things")
        return [self.size(aspect, each, None) if aspect else self.quantity(each) for each in said]

    def quotient_of_sizes(self, *nodes: Node) -> Expr:
        return Op("div", tuple(map(self.build, nodes)))

    def division(self, *nodes: Node) -> Expr:
        """The ratio in which a point divides a segment."""
        point, ends = (name_as(sort, thing(n), self._names) for sort, n in zip(("point", "line"), nodes, strict=True))
        if not point or not ends or not self._names.between(ends[0], point, ends[1]):
            raise NotInFigure("only a point on a segment divides it in a ratio")
        if self._names.checks_presumptions:
            self._names.doubt = f"it doesn't say from which end of {ends} the ratio runs"
        return Op("div", (self._names.length(ends[0] + point), self._names.length(point + ends[1])))

    def way(self, *nodes: Node) -> Expr:
        """How far a point lies from one end of a segment to the other."""
        point, start, end = (name_as("point", thing(node), self._names) or "?" for node in nodes)
        if not self._names.between(start, point, end):
            raise NotInFigure(f"the figure doesn't have {point} between {start} and {end}")
        return Op("div", (self._names.length(start + point), self._names.length(start + end)))

    def distance(self, *said: Any) -> Expr:
        *word, start, end = said
        if any(each and each.value != "length" for each in word):
            raise NotationError("only a distance runs from one thing to another")
        return parts.distance(self._names, *(packed(thing(node).name) or "???" for node in (start, end)))

    def part(self, shape: Node, said: list[tuple[str, Node]], place: int) -> Expr:
        figure = self._names.scene.figure
        values = [figure and figure.value(self.value(Tree("chain", [value]))) for _, value in said]
        if None in values:
            raise NotInFigure("it doesn't say which parts it means")
        words = [word for word, _ in said]
        return parts.fitting(self._names, self._vertices(shape), words, [value or 0.0 for value in values])[place]

    def hypotenuse_of(self, shape: Node) -> Expr:
        return parts.fitting(self._names, self._vertices(shape), ["hypotenuse"], [0.0])[0]

    def _vertices(self, node: Node) -> str:
        presume(shape := named(thing(node), self._names)[0], self._names)
        if not (vertices := name_as("polygon", shape, self._names)):
            raise NotInFigure(f"{shape.name} has no such parts")
        return vertices

    def common_side(self, node: Node | Thing) -> Expr:
        """The "side length" of a polygon whose sides are equal."""
        sides = [self.quantity(side) for side in named(Thing("", "side", of=thing(node)), self._names)]
        figure = self._names.scene.figure
        # A problem is read in a rough drawing, whose sides are never quite equal.
        is_said = not self._names.checks_presumptions and any(map(self._names.problem_text.count, _EQUAL_SIDED))
        if not is_said and not (figure and all(figure.holds(Comparison(sides[0], "=", side)) for side in sides)):
            raise NotInFigure("it doesn't say which side")
        return sides[0]

    def side_length(self, _: Token, node: Node | None) -> Expr:
        return self.common_side(node or Thing("", "they"))

    def sought(self, words: Token) -> Expr:
        self._names.doubt = f'it isn\'t clear what "{words.text}" is'
        starts = {"area": "Area", "perimeter": "Perimeter", "circumference": "Perimeter", "∠": "Measure", "measure": ""}
        wanted = starts.get(words.value, ("Length", "Height", "Radius", "Diameter"))
        if not words.value or (find := regions.sought_of_kind(self._names, wanted)) is None:
            raise NotInFigure(self._names.doubt)
        return find

    def difference(self, *nodes: Node) -> Expr:
        return Op("abs", (Op("sub", tuple(self._each(nodes)[:2])),))

    def short_of(self, part: Node, total: Node) -> Expr:
        return Op("sub", (self.build(total), self.build(part)))

    def square(self, node: Node) -> Expr:
        return Op("pow", (self.quantity(thing(node)), whole(2)))

    def quotient(self, *nodes: Node) -> Expr:
        return Op("div", tuple(self.quantity(thing(node)) for node in nodes))

    def scale(self) -> Expr:
        large, small = scaled_sides(self._names)
        self._names.doubt = "it doesn't say what the scale factor compares"
        return self.either("scale", Op("div", (large, small)), Op("div", (small, large)))

    def similarity(self, *nodes: Node) -> Expr:
        one, other = (name_as("polygon", thing(node), self._names) for node in nodes)
        if one and other:
            return Measure(*self._names.pair("RatioOf{}Similar", one, other))
        one, other = (name_as("arc", thing(node), self._names) for node in nodes)
        if not one or not other:
            raise NotInFigure("only polygons and arcs are similar")
        # FormalGeo's ratio of two arcs is the second over the first.
        return Measure("RatioOfSimilarArc", other + one)

    def _arc(self, said: Thing, aspect: str) -> Expr:
        is_length = aspect == "length" if aspect else not self._older and self._arcs_are_lengths()
        return Measure("LengthOfArc" if is_length else "MeasureOfArc", name_as("arc", said, self._names) or "")

    def _arcs_are_lengths(self) -> bool:
        tokens = self._tokens
        pairs = list(zip(((at(tokens, -1), *tokens)), tokens, strict=False))
        is_linear = any(
            (token.kind == "NAME" and token.value[1:] and before.kind not in ("∠", "⌒", "△", "⊙"))
            or token.kind in ("radius", "UNIT")
            or token.value in ("r", "length", "perimeter", "circumference")
            for before, token in pairs
        )
        if is_linear:
            # In "⌒AB/360 · 2πr" the arc is a share of the turn.
            is_share = any(
                t.kind == "⌒" and (before.kind == "·" or has(tokens[n + 2 : n + 4], "/·:"))
                for n, (before, t) in enumerate(pairs)
            )
            return self.either("arc", True, False) if is_share else True
        if self._has_pi:
            return not any((before.kind, t.kind) == ("/", "π") for before, t in pairs) and self.either(
                "arc", True, False
            )
        if (
            self._has_degrees
            or has(tokens, "∠")
            or not any(each.kind == "LengthOfArc" for each in self._names.mentioned)
        ):
            return False
        return self.either("arc", False, True)

    def general(self, word: Token) -> Expr:
        named_next = self._sides[1] if self._sides[0] == (word,) and self._sides[1:] else ()
        if [token.kind for token in named_next] == ["NAME"] and word.kind in ("altitude", "base", "hypotenuse", "side"):
            return self.quantity(Thing(named_next[0].value, word.kind))
        if word.value == "hypotenuse" and (figure := self._names.scene.figure):
            (triangle,) = named(Thing("", "△"), self._names)
            sides = [self._names.length(turn[:2]) for turn in turns(triangle.name)]
            self._names.doubt = "it doesn't say which side is the hypotenuse"
            return max(sides, key=lambda side: figure.value(side) or 0)
        if word.value == "side" and (drawn := self._names.scene.figure):
            shapes = ([self._names.length(turn[:2]) for turn in turns(name)] for name in self._names.polygons())
            even = [sides[0] for sides in shapes if all(drawn.holds(Comparison(sides[0], "=", s)) for s in sides)]
            if even and all(drawn.holds(Comparison(even[0], "=", side)) for side in even):
                return even[0]
        if (
            word.value not in (*sizes.OF_CIRCLE, "semiperimeter", sizes.CIRCUMRADIUS, sizes.INRADIUS)
            and " " not in word.value
        ):
            if self._sides[0] != (word,):
                raise NotInFigure(f'it doesn\'t say which "{word.text}"')
            return self.sought(word)
        return sizes.size(self._names, word.value, None, has_pi=self._has_pi)

    def size(self, aspect: Node, node: Node | Thing, side: Token | None) -> Expr:
        word, said = aspect.children[0].value, thing(node)
        if word == "altitude":
            shape = named(said, self._names)[0]
            is_a_segment = not side and not name_as("polygon", shape, self._names)
            return self.quantity(shape._replace(kind=word)) if is_a_segment else sizes.height(self._names, shape, side)
        if side or (word in ("length", "measure") and not said.name):
            raise NotInFigure(f"it doesn't say which {word}")
        if word in ("length", "measure"):
            if said.kind == "⌒":
                return self._arc(said, word)
            quantity = self.quantity(said)
            if word == "length" and isinstance(quantity, Measure) and quantity.kind in _ANGULAR:
                raise NotInFigure("an angle has no length")
            return quantity
        return sizes.size(self._names, word, said, has_pi=self._has_pi)


def _as_result(link: Comparison, right: Node) -> Comparison:
    """A percentage, or a decimal in radians, is as likely to be rounded as any other decimal."""
    if link.sign not in "=≈" or right.data not in ("percent", "radians") or right.children[0].data != "number":
        return link
    number = next(leaves(link.right))
    if not isinstance(number, Num) or not isinstance(link.right, Op) or link.right.name != "div":
        return link
    if right.data == "percent":
        return link._replace(right=Num(number.value / 100, (number.places or 0) + 2))
    return link._replace(sign="≈") if number.places else link


def _in_degrees(link: Comparison) -> Comparison:
    left, right = _as_angle(link.left), _as_angle(link.right)
    # In "∠A = 2π/5 = 1.257" the decimal is in radians too.
    if left != link.left and isinstance(right, Num) and right.places and right.value < 7 and link.sign in "=≈":
        return Comparison(left, "≈", in_degrees(right))
    return Comparison(left, link.sign, right)


def _as_angle(expr: Expr) -> Expr:
    """In an equation of angles with no degree sign, a term such as 2π/3 is in radians."""
    if isinstance(expr, Op) and expr.name in ("add", "sub"):
        return Op(expr.name, tuple(map(_as_angle, expr.args)))
    return in_degrees(expr) if _is_multiple_of_pi(expr) else expr


def _is_multiple_of_pi(expr: Expr) -> bool:
    if not isinstance(expr, Op) or not all(isinstance(leaf, Num) for leaf in leaves(expr)):
        return False
    if expr.name == "div":
        return _is_multiple_of_pi(expr.args[0]) and not has_pi(expr.args[1])
    return expr == PI or (expr.name == "mul" and sum(map(has_pi, expr.args)) == 1 and PI in expr.args)
