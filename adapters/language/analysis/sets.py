"""Statements about sets, as formulas. A set is read as what it takes to be in it."""

from collections.abc import Callable
from typing import Any, TypeAlias

from prooftrail.adapters.language.analysis.matrices import Matrices
from prooftrail.adapters.language.analysis.statements import branches
from prooftrail.adapters.language.analysis.values import name_of, require
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.analysis.terms import INFINITY, free, has, op, rational
from prooftrail.adapters.maths.expressions import Expr, Var, whole

Members: TypeAlias = Callable[[Expr], Expr]
_ELEMENT = Var("x")
_NUMBERS = {"R": "real", "Q": "rational", "Z": "integer", "N": "natural"}


class Sets(Matrices):
    def _interval(self, left: Token, low: Any, high: Any, right: Token) -> Members:
        start, end = self(low), self(high)
        values = rational(start), rational(end)
        # (3, 1) is a point.
        require(values[0] is None or values[1] is None or values[0] <= values[1])
        ends = [(start, ">" if left.kind == "(" else "≥"), (end, "<" if right.kind == ")" else "≤")]
        require(start != INFINITY and end != op("neg", INFINITY))
        return lambda x: op("and", *(op(sign, x, bound) for bound, sign in ends if not has(bound, "infinity")))

    def _listed(self, items: Any) -> Members:
        values = list(map(self, items.children)) if items else []
        require(not any(free(value) or has(value, "vector") for value in values))
        return lambda x: op("or", *(op("or", *(op("=", x, each) for each in branches(v))) for v in values))

    def _empty(self) -> Members:
        return self._listed(None)

    def _such_that(self, letter: Token, among: Any, premises: Any) -> Members:
        def members(x: Expr) -> Expr:
            outer = dict(self.definitions)
            self.definitions[letter.value] = None, x
            condition = op("and", self(premises), *([self(among)(x)] if among else []))
            self.definitions = outer
            return condition

        return members

    def _named_set(self, name: Token) -> Any:
        if name.value in self.definitions:
            members = self._letters(name)
            require(callable(members))
            return members
        require(name.value in _NUMBERS)
        return lambda x: self._kind(_NUMBERS[name.value], x)

    def _joined(self, *children: Any) -> Members:
        (how, *others), sets = {sign.value for sign in children[1::2]}, list(map(self, children[::2]))
        require(not others)
        if how == "without":
            return lambda x: op("and", sets[0](x), *(op("not", each(x)) for each in sets[1:]))
        return lambda x: op(how, *(each(x) for each in sets))

    def _join_of(self, how: Token, left: Any, right: Any) -> Members:
        return self._joined(left, how, right)

    def _join_is(self, left: Any, right: Any) -> Expr:
        return self._set_relation(left, left.children[0].becomes("="), right)

    def _member(self, value: Any, sign: Token, among: Any) -> Expr:
        fact: Expr = self(among)(self(value))
        return fact if sign.kind == "∈" else op("not", fact)

    def _set_relation(self, left: Any, sign: Token, right: Any) -> Expr:
        # In "Z = (20, 30)" or "N = {1, 2}", a plain capital is a point or a set of the writer's own.
        for side in (left,) if sign.kind == "SET_SIGN" else (left, right):
            names = (each.children[0] for each in side.find_data("named_set"))
            require(all(name.value in self.definitions or name.text not in _NUMBERS for name in names))
        a, b = self(left)(_ELEMENT), self(right)(_ELEMENT)
        require(free(op("and", a, b)) <= {_ELEMENT.name, "e"})
        same = op("forall", op("iff", a, b), _ELEMENT)
        if sign.kind != "SET_SIGN":
            return same if sign.kind == "=" else op("not", same)
        within = op("forall", op("or", op("not", a), b), _ELEMENT)
        is_proper = sign.value == "⊊" or (sign.value == "⊂" and not self.otherwise("⊂"))
        return op("and", within, op("not", same)) if is_proper else within

    def _elements(self, node: Any) -> set[object]:
        if name_of(node) == "joined":
            (how, *others), (first, *rest) = (
                {sign.value for sign in node.children[1::2]},
                map(self._elements, node.children[::2]),
            )
            require(not others)
            return {"or": first.union, "and": first.intersection, "without": first.difference}[how](*rest)
        require(name_of(node) == "listed")
        items = node.children[0].children if node.children[0] else []
        if len(items) > 3 and name_of(items[-2]) == "ellipsis":
            *start, last = (rational(self(item)) for item in (*items[:-2], items[-1]))
            require(start == list(range(1, len(start) + 1)) and last in range(len(start), 1000))
            return set(range(1, int(last or 0) + 1))
        values: set[object] = {rational(self(item)) for items in node.children if items for item in items.children}
        require(None not in values)
        return values

    def _size(self, node: Any) -> Expr:
        return whole(len(self._elements(node)))
