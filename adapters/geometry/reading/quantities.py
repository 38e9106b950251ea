"""Equations and inequalities between the quantities of a figure."""

import re
from typing import NamedTuple

from lark import Token

from prooftrail.adapters.geometry.reading.guesses import scaled_sides
from prooftrail.adapters.geometry.reading.names import SHAPES, Names, NotInFigure, turns
from prooftrail.adapters.geometry.reading.units import units_in
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import (
    PI,
    SIGN,
    Comparison,
    Expr,
    Measure,
    Num,
    Op,
    Var,
    has_pi,
    in_degrees,
    leaves,
)
from prooftrail.adapters.notation.building import Builder, Link, Node, unit_symbol
from prooftrail.adapters.notation.parsing import Grammar
from prooftrail.adapters.notation.rewriting import Rewriting
from prooftrail.adapters.notation.words import COMPARISONS, OPERATIONS

_GRAMMAR = Grammar(("prooftrail.adapters.geometry.reading", "quantities.lark"))
_OF_CIRCLE = {"area": "Area", "perimeter": "Perimeter", "circumference": "Perimeter"}
_OF_CIRCLE |= {"radius": "Radius", "diameter": "Diameter"}
_ANGULAR = ("MeasureOfAngle", "MeasureOfArc")
_INITIALS = {"A": "area", "C": "circumference", "P": "perimeter"}
_DEGREES = re.compile(r"°|deg|\brad(?:ians?)?\b")

_IN_WORDS = Rewriting(
    [
        (r"\b(?:must|will|has to) (?:be|equal)\b", "is"),
        *COMPARISONS,
        (r" (?:approximately|approx\.?|about|roughly)(?: equal to)? | ∼ ", " ≈ "),
        (r" is longer than ", " > "),
        (r" is shorter than ", " < "),
        (r"\bsum of (.+?) (?:is|equals|=) ", lambda sum_: re.sub(r",? and |, ", " + ", sum_[1]) + " = "),
        (r" (?:is (?:also )?(?:equal to|same as)|equals?(?: to)?|is|be|measures|has (?:length|measure)|≅) ", " = "),
        (r"\bratio (?:of )?([A-Z]{2}) ?(?:to|:) ?([A-Z]{2})\b", r"\1:\2"),
        (r"\b(?:one[- ])?half(?: of)? ", "(1/2) · "),
        (r"\b(?:twice|double) ", "2 · "),
        *((rf" (?:{words}) ", f" {sign} ") for sign, words in OPERATIONS.items()),
        (r" over ", " / "),
        (r"(?<![A-Z])([SAP])_?(?:\(△?([A-Z]{3,})\)|△([A-Z]{3})|_([A-Z]{3,}))", r"\1 of \2\3\4"),
        (r"\b(?:ar|[SA] of) ?\(?(?<=[ (])△?([A-Z]{3,})(?:(?<=\([A-Z]{3})\)|(?<=\(△[A-Z]{3})\))?", r"area of \1"),
        (r"\bP of ", "perimeter of "),
        (r"(area|perimeter|height|altitude|ratio|similarity|factor)( of | ?\(| )([A-Z]{3})\b", r"\1\2△\3"),
        (r"(△[A-Z]{3} to )([A-Z]{3})\b", r"\1△\2"),
        (r" (?:long|each)$", ""),
    ]
)


class Chain(NamedTuple):
    """The text of each link, and the links under each reading."""

    texts: list[str]
    readings: list[list[Link]]


def read_chain(text: str, names: Names) -> Chain:
    """A respelled clause such as "∠A = 180° - x = 40°"."""
    if not {"S", "F"} <= set(names.construction.points):
        text = re.sub(r"^(?:SF|sf)(?= ?=)", "scale factor", text)
    if re.search("[a-z]{2}|[≅∼_(△]", text):
        text = _IN_WORDS(text)
    tree = _GRAMMAR.parse(text)
    if len(tree.children) == 1:
        raise NotationError("it compares nothing")
    builder = _Quantities(names, text)
    readings = list(builder.readings(lambda: builder.links(tree)))
    parts = SIGN.split(text)
    return Chain(["".join(parts[start : start + 3]).strip() for start in range(0, len(parts) - 1, 2)], readings)


def read_value(text: str, names: Names) -> list[Expr]:
    """The readings of a clause that is one expression."""
    builder, tree = _Quantities(names, text), _GRAMMAR.parse(text)
    return list(builder.readings(lambda: builder.value(tree)))


def check_degrees(quantity: Expr) -> None:
    """For a quantity whose value has a degree sign."""
    if isinstance(quantity, Op) and quantity.name in ("pow", "add", "sub"):
        check_degrees(quantity.args[0])
    elif isinstance(quantity, Measure) and quantity.kind not in _ANGULAR:
        raise NotInFigure("it gives degrees for something that is not an angle")


class _Quantities(Builder):
    def __init__(self, names: Names, text: str) -> None:
        super().__init__()
        self._names = names
        self._text = text
        self._angles_only = False

    def links(self, chain: Node) -> list[Link]:
        links = super().links(chain)
        if any(ratio.children[0].data == "degrees" for ratio in chain.children[::2]):
            for link in links:
                check_degrees(link[0].left)
                check_degrees(link[0].right)
        for place, ratio in enumerate(chain.children[2::2]):
            links[place] = tuple(_as_result(each, ratio.children[0]) for each in links[place])
        if "π" not in self._text and "pi" not in self._text:
            return links
        sides = [side for link in links for each in link for side in (each.left, each.right)]
        kinds = {leaf.kind for side in sides for leaf in leaves(side) if isinstance(leaf, Measure)}
        if kinds != {"MeasureOfAngle"} or _DEGREES.search(self._text):
            return links
        return [tuple(map(_in_degrees, link)) for link in links]

    def with_unit(self, node: Node, unit: Token) -> Expr:
        if unit == "m" and "m" in self._names.scene.variables:
            return Op("mul", (self.build(node), Var("m")))
        self._check_unit(unit)
        return super().with_unit(node, unit)

    def _check_unit(self, unit: str) -> None:
        if (stated := self._stated_units()) and unit_symbol(unit) and stated != {unit_symbol(unit)}:
            raise NotInFigure(f"it is in {unit_symbol(unit)}, and the problem is in {' and '.join(sorted(stated))}")

    def _stated_units(self) -> set[str]:
        return units_in(self._names.problem_text, self._names)

    def factors(self, *nodes: Node) -> Expr:
        *number, last = nodes
        base = last.children[0] if last.data == "raised" else last
        if base.data == "letters" and base.children[0] == "m" and "m" in self._stated_units():
            return self.with_unit(Node("factors", number) if number[1:] else number[0], Token("UNIT", "m"))
        for before, node in zip(number, nodes[1:], strict=True):
            if before.data == "letters" and before.children[0] == "a" and node.data == "size":
                raise NotationError(f'"a {node.children[0]}" is not a quantity')
            if before.data == node.data == "capitals" and any(
                len(str(each.children[0])) == 1 for each in (before, node)
            ):
                raise NotationError(f'"{before.children[0]} {node.children[0]}" is not understood')
        return super().factors(*nodes)

    def letters(self, token: Token) -> Expr:
        variables = self._names.scene.variables
        if token in variables:
            return Var(str(token))
        if len(token) == 2 and self._names.has("Line", token.upper()) and not set(token) & set(variables):
            if self.either("lower case", True, False):
                return self._names.length(token.upper())
            return Op("mul", tuple(map(Var, token)))
        return super().letters(token)

    def unknown(self, letter: str) -> Expr:
        circles = list(self._names.construction.circles)
        if letter == "r" and len(circles) == 1 and letter not in self._names.scene.variables:
            return Measure("RadiusOfCircle", circles[0])
        if letter == "d" and len(circles) == 1 and self._is_diameter():
            if not any(measure.kind.endswith("OfCircle") for measure in self._sought()):
                self._names.doubt = "d could be the diameter or a distance"
            return Measure("DiameterOfCircle", circles[0])
        return Var(letter)

    def _is_diameter(self) -> bool:
        """ "d = OM" gives the letter a meaning of its own."""
        is_taken = "d" in self._names.scene.variables | self._names.introduced
        return not is_taken and not re.match(r"d ?= ?∠?[A-Z]+(?:$| ?=)|∠?[A-Z]{2,3} ?= ?d$", self._text)

    def _sought(self) -> list[Measure]:
        find = self._names.scene.goal.find
        return [leaf for leaf in leaves(find) if isinstance(leaf, Measure)] if find is not None else []

    def _is_sought(self, word: str) -> bool:
        return bool(sought := self._sought()) and all(each.kind.startswith(_OF_CIRCLE[word]) for each in sought)

    def scale(self) -> Expr:
        large, small = scaled_sides(self._names)
        self._names.doubt = "it doesn't say what the scale factor compares"
        return self.either("scale", Op("div", (large, small)), Op("div", (small, large)))

    def capitals(self, token: Token) -> Expr:
        name = str(token)
        if name in self._names.scene.variables:
            return Var(name)
        if len(name) == 2:
            return self._names.length(name)
        if name == "R" and name not in self._names.construction.points:
            return Measure("RadiusOfCircle", self._names.circle())
        if name in _INITIALS and not self._angles_only and re.match(rf"{name} ?[=≈](?!.*∠)", self._text):
            word, has_pi_in_it = _INITIALS[name], bool(re.search(r"π|pi|22/7|3\.14", self._text))
            of_circle = has_pi_in_it and len(self._names.construction.circles) == 1
            if (of_circle or self._is_sought(word)) and not re.search(r"= ?[\d.]+ ?°$", self._text):
                if not has_pi_in_it and name in self._names.construction.points:
                    self._names.doubt = f"{name} could be an angle or the {word}"
                return self.size(Token("SIZE", word))
        if self._angles_only or _DEGREES.search(self._text) or re.search(r"= ?(?:90|180|360)\b", self._text):
            return self._names.angle(name)
        raise NotationError(f"{name} could be an angle or something else: write ∠{name} for the angle")

    def angle_argument(self, node: Node) -> Expr:
        outer, self._angles_only = self._angles_only, True
        try:
            return super().angle_argument(node)
        finally:
            self._angles_only = outer

    def angle(self, token: Token) -> Expr:
        reflex, _, name = token.partition("∠")
        if reflex:
            return self._names.reflex(name)
        angle, *others = self._names.angles(name)
        return self.either(angle, angle, others[0]) if others else angle

    def arc(self, aspect: Token | None, token: Token) -> Expr:
        is_length = "length" in aspect if aspect else self._arcs_are_lengths()
        return Measure("LengthOfArc" if is_length else "MeasureOfArc", self._names.arc(token))

    def _arcs_are_lengths(self) -> bool:
        others = re.sub(r"[∠⌒△⊙][A-Z]+", "", self._text)
        if re.search(r"[A-Z]{2}|radius|\br\b|πr|length|perimeter|circumference|\d ?[cdkm]?m\b|units|inch", others):
            # In "⌒AB/360 · 2πr" the arc is a share of the turn.
            return self.either("arc", True, False) if re.search(r"⌒[A-Z]+\)?(?: ?[/·:])|· ?⌒", self._text) else True
        if _DEGREES.search(others) or "∠" in self._text:
            return bool(re.search("π|pi", others)) and not re.search(r"/ ?(?:π|pi)", others) and self._if_in_doubt()
        if re.search("π|pi", others):
            return not re.search(r"/ ?(?:π|pi)", others) and self._if_in_doubt()
        if any(measure.kind == "LengthOfArc" for measure in self._names.mentioned):
            return self.either("arc", False, True)
        return False

    def _if_in_doubt(self) -> bool:
        return self.either("arc", True, False)

    def size(self, word: Token, shape: Token | None = None) -> Expr:
        names = self._names
        if shape is None and word in ("area", "perimeter"):
            return self._size_of_the_only_shape(word)
        if shape is None or shape.type == "CIRCLE":
            return Measure(f"{_OF_CIRCLE[word]}OfCircle", names.circle(shape and shape.partition("⊙")[2]))
        if word not in ("area", "perimeter"):
            raise NotInFigure(f"only a circle has a {word}")
        if shape.type == "SECTOR":
            return Measure(f"{word.capitalize()}OfSector", self._sector(shape))
        return self._of_polygon(word, shape.lstrip("△"))

    def _size_of_the_only_shape(self, word: str) -> Expr:
        polygons = [name for name in self._names.polygons() if name == min(turns(name))]
        circles = list(self._names.construction.circles)
        doubt, sought = f"it doesn't say which {word}", self._names.scene.goal.find
        only: Expr | None = None
        if len(polygons) == 1 and not circles:
            only = self._of_polygon(word, polygons[0])
        elif len(circles) == 1 and (not polygons or "π" in self._text):
            only = Measure(f"{_OF_CIRCLE[word]}OfCircle", circles[0])
        meant = sought if self._is_sought(word) and (circles or only is None) else only
        if meant is None:
            raise NotInFigure(doubt)
        if meant != only or (polygons and circles):
            self._names.doubt = doubt
        return meant

    def _of_polygon(self, word: str, vertices: str) -> Expr:
        polygon = self._names.polygon(vertices)
        if len(polygon) in SHAPES:
            return Measure(f"{word.capitalize()}Of{SHAPES[len(polygon)]}", polygon)
        if word == "perimeter":
            return Op("add", tuple(self._names.length(turn[:2]) for turn in turns(polygon)))
        raise NotInFigure("only triangles and quadrilaterals have areas here")

    def _sector(self, text: str) -> str:
        which, _, name = text.partition("sector ")
        if name.startswith("on "):
            return self._names.arc(which + name[3:])
        points, _, circle = name.partition(" ")
        if len(points) == 3:
            # Both "sector AOB" and "sector OAB" are in use.
            for centre in points[1] + points[0]:
                for each in sorted(self._names.construction.circles):
                    ends = points.replace(centre, "")
                    on_circle = set(ends) <= set(self._names.construction.circles[each])
                    if on_circle and centre in (each, self._names.scene.centre(each)):
                        return self._names.arc(f"{which}⌒{ends} of ⊙{each}")
        return self._names.arc(f"{which}⌒{points} {circle}".strip())

    def bracketed(self, token: Token) -> Expr:
        return self._of_polygon("area", token.strip("[△]"))

    def height(self, shape: Token, side: Token | None) -> Expr:
        polygon = self._names.polygon(shape.lstrip("△"))
        if len(polygon) not in SHAPES:
            raise NotInFigure("only triangles and quadrilaterals have heights here")
        heights = [Measure(f"HeightOf{SHAPES[len(polygon)]}", turn) for turn in turns(polygon)]
        if side is None:
            heights = [height for height in heights if height in self._names.mentioned]
        elif side.startswith("from"):
            heights = [height for height in heights if len(polygon) == 3 and height.points[0] == side[-1]]
        else:
            heights = [height for height in heights if set(height.points[1:3]) == set(side[-2:])]
        if len(heights) != 1:
            raise NotInFigure(f"it doesn't say on which side of {shape} the height stands")
        return heights[0]

    def similarity(self, one: Token, other: Token) -> Expr:
        return Measure(*self._names.pair("RatioOf{}Similar", one.lstrip("△"), other.lstrip("△")))

    def arc_similarity(self, one: Token, other: Token) -> Expr:
        # FormalGeo's ratio of two arcs is the second over the first.
        return Measure("RatioOfSimilarArc", self._names.arc(other) + self._names.arc(one))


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
