"""Trees to expressions as algebra means them: radians, logarithms, e, ± and calculus."""

from typing import Any

from prooftrail.adapters.language.building import Builder, check_size
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.grammar import Node
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.expressions import PI, Expr, Num, Op, Var, whole
from prooftrail.adapters.maths.lines.terms import MINUS, ONE, E, joined, op


class AlgebraBuilder(Builder):
    def side(self, ratio: Node) -> Expr:
        [only] = ratio.children
        return check_size(self.build(only))

    def sum(self, first: Node, *rest: Any) -> Expr:
        signed = (self.prefixed(sign, node) for sign, node in zip(rest[::2], rest[1::2], strict=True))
        return Op("add", (self.build(first), *signed))

    def prefixed(self, sign: Token, node: Node) -> Expr:
        return op("pm", self.build(node)) if sign.kind == "±" else super().prefixed(sign, node)

    def _divided(self, top: Expr, last: Expr, node: Node) -> list[Expr]:
        bottom = self.build(node)
        whole_bottom: list[Expr] = [op("div", top, bottom)]
        if node.data != "factors" or not isinstance(bottom, Op):
            return whole_bottom
        first: list[Expr] = [op("div", top, bottom.args[0]), *bottom.args[1:]]
        is_coefficient = isinstance(last, Num) and isinstance(bottom.args[0], Num)
        return self.either("/", first, whole_bottom) if is_coefficient else self.either("/", whole_bottom, first)

    def factors(self, *nodes: Node) -> Expr:
        return Op("mul", tuple(map(self.build, nodes)))

    def raised(self, base: Node, exponent: Node) -> Expr:
        return op("pow", self.build(base), self.build(exponent))

    def letters(self, token: Token) -> Expr:
        return E if token.value == "e" else Var(token.value)

    def degrees(self, node: Node) -> Expr:
        return op("div", op("mul", self.build(node), PI), whole(180))

    def radians(self, node: Node) -> Expr:
        return self.build(node)

    def angle_argument(self, node: Node) -> Expr:
        return self.build(node)

    def applied(self, function: Token, exponent: Node | None, first: Node, *rest: Node) -> Expr:
        if first.data == "raised" and first.children[0].data == "group" and exponent is None:
            inner, power = map(self.build, first.children)
            outside = op("pow", self._of(function.value, inner), power)
            found = self.either("power", outside, self._of(function.value, op("pow", inner, power)))
            return joined("mul", [found, *map(self.build, rest)])
        inside, others = [self.build(first)], list(rest)
        while first.data not in ("group", "absolute") and others and others[0].data in ("letters", "pi", "raised"):
            inside.append(self.build(others.pop(0)))
        name, raised = function.value, exponent and self.build(exponent)
        if name in ("sin", "cos", "tan") and raised in (MINUS, op("neg", ONE)):
            name, raised = f"a{name}", None
        found = self._of(name, joined("mul", inside))
        return joined("mul", [op("pow", found, raised) if raised else found, *map(self.build, others)])

    def _of(self, name: str, inside: Expr) -> Expr:
        name, _, base = name.partition("_")
        if name == "log":
            if base and not (base.isalpha() or (base.isdecimal() and len(base) < 9)):
                raise NotationError(f"the base {base} is not understood")
            below = E if base == "e" else Var(base) if base.isalpha() else whole(int(base or 10))
            return op("div", op("ln", inside), op("ln", below))
        if name in ("cot", "sec", "csc"):
            return op("div", ONE, op({"cot": "tan", "sec": "cos", "csc": "sin"}[name], inside))
        return op("pow", E, inside) if name == "exp" else op(name, inside)

    def derived(self, sign: Token, node: Node) -> Expr:
        return op("diff", self.build(node), Var(sign.value[1:]))

    def integral(self, limits: Node | None, body: Node | None, end: Token) -> Expr:
        parts = (self.build(body) if body else ONE, Var(end.value[1:]))
        return op("definite", *parts, *map(self.build, limits.children)) if limits else op("integral", *parts)

    def between(self, body: Node, limits: Node) -> Expr:
        return op("between", self.build(body), Var("x"), *map(self.build, limits.children))
