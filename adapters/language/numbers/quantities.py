"""From the tree of a number, in symbols or in words, to an `Expr`. Angles are in radians here, as in analysis."""

from typing import Any, TypeVar

from prooftrail.adapters.language.building import Builder
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.grammar import Node
from prooftrail.adapters.language.numbers.facts import INDEX, ZERO, letters
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.expressions import PI, Expr, Num, Op, Var, parts, whole

_Meaning = TypeVar("_Meaning")

_ARITY = {"binomial": 2, "totient": 1, "sigma": 1, "tau": 1, "floor": 1, "ceiling": 1}
_GENERAL_TERMS: dict[tuple[str, ...], Expr] = {
    ("odd",): Op("sub", (Op("mul", (whole(2), INDEX)), whole(1))),
    (">",): INDEX,
}


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise NotationError(otherwise)


def kinds_in(kinds: Any) -> tuple[str, ...]:
    return tuple(kind for token in kinds.children for kind in token.value.split(", ") if kind != "number")


def members(node: Node) -> list[Node]:
    """Of a list such as "2, 3 and 5", or of one number."""
    return node.children if node.data in ("subjects", "choices") else [node]


class Quantities(Builder):
    def either(self, ambiguity: object, usual: _Meaning, other: _Meaning) -> _Meaning:
        raise NotationError("it can be read in more than one way")

    def op(self, name: str, *nodes: Node) -> Op:
        return Op(name, tuple(map(self.build, nodes)))

    def number(self, token: Token) -> Expr:
        digits = token.value.replace(",", "")
        require(digits[0] != "0" or not digits[1:2].isdigit(), "it may be a code, or the end of a longer number")
        return whole(int(digits)) if digits.isdecimal() else super().number(token._replace(value=digits))

    def factorial(self, node: Any) -> Expr:
        require(node.data != "letters" or node.children[0].kind == "LETTER", "the reach of the factorial is not clear")
        return self.op("factorial", node)

    def named(self, name: Token, *nodes: Node) -> Expr:
        require(len(nodes) == _ARITY.get(name.value, max(len(nodes), 2)), "it has the wrong number of arguments")
        return self.op(name.value, *nodes)

    def named_of(self, name: Token, arguments: Node) -> Expr:
        return self.named(name, *arguments.children)

    def floor(self, node: Node) -> Expr:
        return self.op("floor", node)

    def ceiling(self, node: Node) -> Expr:
        return self.op("ceiling", node)

    def binomial(self, *nodes: Node) -> Expr:
        return self.op("binomial", *nodes)

    def modulo(self, *nodes: Node) -> Expr:
        return self.op("mod", *(nodes if nodes[1:] else nodes[0].children))

    def of(self, function: Token, node: Node) -> Expr:
        value = self.build(node)
        for name in reversed(function.value.split(", ")):
            value = Op("mod", (value, whole(10))) if name == "last digit" else Op(name, (value,))
        return value

    def power_of(self, power: Token, node: Node) -> Expr:
        return Op("pow", (self.build(node), whole(int(power.value))))

    def nth_prime(self, place: Token) -> Expr:
        return Op("greatest", (Op("first primes", (self.number(place),)),))

    def sigma(self, index: Token, first: Node, last: Node, term: Node) -> Expr:
        return Op("sum", (Var(index.value), *map(self.build, (first, last, term))))

    def sum(self, first: Node, *rest: Any) -> Expr:
        nodes = [first, *rest[1::2]]
        if len(nodes) < 4 or nodes[-2].data != "ellipsis" or any(sign.kind != "+" for sign in rest[::2]):
            return super().sum(first, *rest)
        return self.op("series", *nodes[:-2], nodes[-1])

    def ellipsis(self) -> Expr:
        raise NotationError("the dots are not understood")

    def count(self, collection: Node) -> Expr:
        return self.op("count", collection)

    def total(self, collection: Node) -> Expr:
        if collection.data == "first":
            count, kinds = collection.children
            if term := _GENERAL_TERMS.get(tuple(kind for kind in kinds_in(kinds) if kind != "integer")):
                return Op("sum", (INDEX, whole(1), self.build(count), term))
        return self.op("total", collection)

    def divisors(self, kind: Token, number: Node) -> Op:
        return self.op(kind.value.removeprefix("positive "), number)

    def primes_below(self, kinds: Node, sign: Token, bound: Node) -> Expr:
        require(kinds_in(kinds) == ("prime",) and sign.value in ("<", "≤", "up to"), "it is not a known list")
        return self.op("primes below" if sign.value == "<" else "primes up to", bound)

    def first(self, count: Node, kinds: Node) -> Expr:
        require(kinds_in(kinds) == ("prime",), "it is not a known list")
        return self.op("first primes", count)

    def degrees(self, node: Node) -> Expr:
        return Op("div", (Op("mul", (self.build(node), PI)), whole(180)))

    def radians(self, node: Node) -> Expr:
        return self.build(node)

    def angle_argument(self, node: Node) -> Expr:
        angle = self.build(node)
        is_bare = not letters(angle) and PI not in parts(angle) and angle != ZERO
        is_large = any(isinstance(part, Num) and part.value >= 15 for part in parts(angle))
        require(any(node.find_data("degrees")) or not (is_bare or is_large), "the angle may be in degrees")
        return angle

    def function(self, name: str, node: Node) -> Expr:
        return self.op(name, node) if name in ("ln", "log", "exp") else super().function(name, node)
