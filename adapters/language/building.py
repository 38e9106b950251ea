"""From a formula's tree to an `Expr`. Each rule of the grammar has a method of its name."""

import math
from fractions import Fraction
from itertools import pairwise
from typing import Any, TypeAlias, cast

from prooftrail.adapters.language.ambiguities import Ambiguities
from prooftrail.adapters.language.errors import NotationError, OverLimit
from prooftrail.adapters.language.grammar import MAX_DEPTH, Node
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.language.trees import Tree
from prooftrail.adapters.maths.expressions import PI, Comparison, Expr, Num, Op, Sign, Var, has_pi, in_degrees, whole

Link: TypeAlias = tuple[Comparison, ...]
"""What one sign of a chain says: one comparison, or several for `a:b:c = 1:2:3`."""

MAX_DIGITS = 40
MAX_VALUE_DIGITS = 20_000

_RECIPROCALS = {"cot": "tan", "sec": "cos", "csc": "sin"}


def check_size(expr: Expr) -> Expr:
    """Refuses what would take too long to compute, such as 9^9^9^9."""
    if _digits(expr, 0) > MAX_VALUE_DIGITS:
        raise OverLimit("a number is too large")
    return expr


class Builder(Ambiguities):
    """Builds the expressions of one text. A grammar's extension subclasses it with a method for each new rule."""

    def __init__(self) -> None:
        super().__init__()
        self._units: set[str] = set()
        """The units of length met so far. Their numbers are kept as written, so there may be only one."""

    def expression(self, node: Node) -> Expr:
        return check_size(self.build(node))

    def links(self, chain: Node) -> list[Link]:
        sides = [[self.expression(part) for part in ratio.children] for ratio in chain.children[::2]]
        signs = [cast(Sign, sign.kind) for sign in chain.children[1::2]]
        return [_link(left, sign, right) for (left, right), sign in zip(pairwise(sides), signs, strict=True)]

    def value(self, chain: Node) -> Expr:
        """The expression of a text that compares nothing."""
        ratio, *rest = chain.children
        if rest or len(ratio.children) > 2:
            raise NotationError("it is not a single expression")
        return _quotients([self.expression(part) for part in ratio.children])[0]

    def only_value(self, chain: Node) -> Expr:
        expr, *others = self.readings(lambda: self.value(chain))
        if others:
            raise NotationError("it can be read in more than one way")
        return expr

    def build(self, node: Node) -> Expr:
        return cast(Expr, getattr(self, node.data)(*node.children))

    def sum(self, first: Node, *rest: Any) -> Expr:
        terms = [self.build(first)]
        for sign, node in zip(rest[::2], rest[1::2], strict=True):
            if self._is_plus(sign):
                terms.append(self.build(node))
            else:
                terms = [Op("sub", (_joined("add", terms), self.build(node)))]
        return _joined("add", terms)

    def prefixed(self, sign: Token, node: Node) -> Expr:
        return self.build(node) if self._is_plus(sign) else Op("neg", (self.build(node),))

    def negated(self, node: Node) -> Expr:
        return Op("neg", (self.build(node),))

    def _is_plus(self, sign: Token) -> bool:
        return self.either("±", True, False) if sign.kind == "±" else sign.kind == "+"

    def product(self, first: Node, *rest: Any) -> Expr:
        steps: list[tuple[Token, Node]] = []
        for sign, node in zip(rest[::2], rest[1::2], strict=True):
            if sign.value == "/" and steps and steps[-1][0].value == "÷" and steps[-1][1].data != "product":
                # "5 ÷ 2/5" divides by the whole fraction.
                steps[-1] = steps[-1][0], Tree("product", [steps[-1][1], sign, node])
            else:
                steps.append((sign, node))
        if first.data == "applied" and _is_inverse(first) and steps[0][0].value == "/" and len(first.children) == 3:
            # Nobody divides an inverse function's angle by a side: "tan⁻¹ 5/8".
            name, exponent, top = first.children
            if top.data != "group":
                first = Tree("applied", [name, exponent, Tree("product", [top, *steps.pop(0)])])
        factors = [self.build(first)]
        for sign, node in steps:
            if sign.kind == "·":
                factors.append(self.build(node))
            else:
                factors = self._divided(_joined("mul", factors), factors[-1], node)
        return _joined("mul", factors)

    def _divided(self, top: Expr, last: Expr, node: Node) -> list[Expr]:
        """The factors of a division. In "1/2 bh" the fraction is a coefficient, while "6/2√3" may mean either."""
        bottom = self.build(node)
        bare = node.children[0] if node.data == "with_unit" else node
        if bare.data != "factors" or not isinstance(bottom, Op) or bare.children[0].data != "number":
            return [_quotient(top, bottom)]
        number, *others = bottom.args
        coefficient = [_quotient(top, number), *others]
        proper = isinstance(last, Num) and isinstance(number, Num) and last.value < number.value
        if proper and not (isinstance(others[0], Op) and others[0].name == "sqrt"):
            return coefficient
        return self.either(id(node), coefficient, [_quotient(top, bottom)])

    def factors(self, *nodes: Node) -> Expr:
        for before, node in pairwise(nodes):
            name = before.children[0].value if before.data == "letters" else ""
            if name in ("f", "g") and _core(node).data == "group":
                raise NotationError(f"the function {name} is not known")
        return Op("mul", tuple(self.build(node) for node in nodes))

    def raised(self, base: Node, exponent: Node) -> Expr:
        built, power = self.build(base), self.build(exponent)
        if base.data == "letters" and isinstance(built, Op):
            return Op("mul", (*built.args[:-1], Op("pow", (built.args[-1], power))))
        return Op("pow", (built, power))

    def superscript(self, token: Token) -> Expr:
        return Op("neg", (_decimal(token.value[1:]),)) if token.value[0] == "-" else _decimal(token.value)

    def root(self, sign: Node, node: Node) -> Expr:
        if node.data == "raised" and node.children[0].data == "group":
            return Op("pow", (self.root(sign, node.children[0]), self.build(node.children[1])))
        if (index := sign.children[0].value) in ("√", "2"):
            return self.function("sqrt", node)
        return Op("pow", (self.build(node), _quotient(whole(1), _decimal(index.replace(",", ".")))))

    def absolute(self, node: Node) -> Expr:
        return self.function("abs", node)

    def applied(self, function: Token, exponent: Node | None, first: Node, *rest: Node) -> Expr:
        name = function.value
        if first.data == "raised" and first.children[0].data == "group" and exponent is None:
            power = Op("pow", (self.applied(function, None, first.children[0]), self.build(first.children[1])))
            return _joined("mul", [power, *map(self.build, rest)])
        if first.data == "number" and len(rest) == 1 and _core(rest[0]).data == "letters":
            first, rest = Tree("factors", [first, *rest]), ()
        if (rest and first.data not in ("degrees", "group")) or first.data == "pi":
            raise NotationError(f"the argument of {name} needs brackets")
        if name in ("sin", "cos", "tan") and _is_inverse(Tree("applied", [function, exponent])):
            name, exponent = f"a{name}", None
        value = self.function(name, first)
        value = value if exponent is None else Op("pow", (value, self.build(exponent)))
        return _joined("mul", [value, *map(self.build, rest)])

    def function(self, name: str, node: Node) -> Expr:
        if name in ("sqrt", "abs", "asin", "acos", "atan"):
            return Op(name, (self.build(node),))
        angle = self.angle_argument(node)
        return Op("div", (whole(1), Op(_RECIPROCALS[name], (angle,)))) if name in _RECIPROCALS else Op(name, (angle,))

    def angle_argument(self, node: Node) -> Expr:
        """An angle is in degrees, unless it has π and no unit."""
        angle = self.build(node)
        if has_pi(angle) and not any(part.data in ("degrees", "radians") for part in node.iter_subtrees()):
            return in_degrees(angle)
        return angle

    def group(self, node: Node) -> Expr:
        return self.build(node)

    def square_group(self, node: Node) -> Expr:
        return self.group(node)

    def degrees(self, node: Node) -> Expr:
        return self.build(node)

    def radians(self, node: Node) -> Expr:
        return in_degrees(self.build(node))

    def percent(self, node: Node) -> Expr:
        return Op("div", (self.build(node), whole(100)))

    def with_unit(self, node: Node, unit: Token, power: Token | None) -> Expr:
        self._units.add(unit.value)
        if len(named := sorted(self._units - {"unit"})) > 1:
            raise NotationError(f"it mixes {' and '.join(named)}")
        if power and power.value not in ("2", "3"):
            raise NotationError(f"{unit.text} has no such power here")
        return self.build(node)

    def number(self, token: Token) -> Expr:
        digits = token.value
        units, comma, rest = digits.partition(",")
        if not comma or len(units) > 3 or units[0] == "0" or len(rest.replace(".", ",").partition(",")[0]) != 3:
            return _decimal(digits.replace(",", "."))
        thousands = _decimal(digits.replace(",", ""))
        return self.either(",", thousands, _decimal(digits.replace(",", "."))) if rest.isdecimal() else thousands

    def cut_short(self, token: Token) -> Expr:
        """ "6.882…" is anywhere from 6.882 to 6.883, unless its last digit was rounded."""
        written = _decimal(token.value)
        middle = written._replace(value=written.value + Fraction(1, 2 * 10 ** (written.places or 0)))
        return self.either("…", written, middle)

    def mixed(self, *parts: Token) -> Expr:
        units, top, bottom = (_decimal(part.value.replace(",", ".")).value for part in parts)
        if top >= bottom or not all(part.value.isdecimal() for part in parts):
            raise NotationError("{} {}/{} is not a mixed number".format(*(part.value for part in parts)))
        mixed = Num(units + top / bottom)
        if len(parts[1].value) != 3 or not 0 < units < 1000:
            return mixed
        return self.either("thousands", mixed, _quotient(Num(units * 1000 + top), Num(bottom)))

    def sexagesimal(self, *tokens: Token | None) -> Expr:
        parts = [_decimal(token.value.replace(",", ".")).value for token in tokens if token]
        if max(parts[1:]) >= 60:
            raise NotationError("an angle has more than 59 minutes or seconds")
        return Num(sum((part / 60**place for place, part in enumerate(parts)), Fraction()))

    def pi(self) -> Expr:
        return PI

    def letters(self, token: Token) -> Expr:
        if "_" in token.value:
            return Var(token.value)
        return _joined("mul", [self.unknown(letter) for letter in token.value])

    def capitals(self, token: Token) -> Expr:
        if len(token.value.partition("_")[0]) > 1:
            raise NotationError(f'"{token.text}" is not understood')
        return Var(token.value)

    def unknown(self, letter: str) -> Expr:
        return Var(letter)


def _is_inverse(applied: Node) -> bool:
    name, exponent = applied.children[:2]
    is_minus_one = exponent is not None and exponent.data == "superscript" and exponent.children[0].value == "-1"
    return is_minus_one or name.value in ("asin", "acos", "atan")


def _core(node: Node) -> Node:
    while node.data in ("raised", "degrees", "percent"):
        node = node.children[0]
    return node


def _decimal(digits: str) -> Num:
    if len(digits) > MAX_DIGITS:
        raise OverLimit("a number is too long")
    if digits.count(".") > 1:
        raise NotationError(f"{digits} is not a number")
    return Num(Fraction(digits), len(digits.partition(".")[2])) if "." in digits else whole(int(digits))


def _joined(name: str, args: list[Expr]) -> Expr:
    return args[0] if len(args) == 1 else Op(name, tuple(args))


def _quotient(top: Expr, bottom: Expr) -> Expr:
    """A fraction in lowest terms is a number. Any other is a division that is still to be done."""
    if isinstance(top, Num) and isinstance(bottom, Num) and top.places is bottom.places is None and bottom.value > 1:
        value = top.value / bottom.value
        if value.numerator == top.value:
            return Num(value)
    return Op("div", (top, bottom))


def _quotients(ratio: list[Expr]) -> list[Expr]:
    return [_quotient(top, bottom) for top, bottom in pairwise(ratio)] or ratio


def _link(left: list[Expr], sign: Sign, right: list[Expr]) -> Link:
    if max(len(left), len(right)) > 2 and (len(left) != len(right) or sign not in "=≈"):
        raise NotationError("the ratios can't be compared")
    return tuple(Comparison(a, sign, b) for a, b in zip(_quotients(left), _quotients(right), strict=True))


def _digits(expr: Expr, depth: int) -> float:
    """A bound on the digits that an exact value needs, found without computing it."""
    if depth > MAX_DEPTH:
        raise OverLimit(f"it is nested too deeply: more than {MAX_DEPTH} operations are done one upon another")
    if isinstance(expr, Num):
        return math.log10(max(abs(expr.value.numerator), expr.value.denominator, 2))
    if not isinstance(expr, Op) or not expr.args:
        return 0.5
    sizes = [_digits(arg, depth + 1) for arg in expr.args]
    if expr.name == "pow":
        return min(sizes[0] * math.pow(10, min(sizes[1], 9)), 1e9)
    return sum(sizes)
