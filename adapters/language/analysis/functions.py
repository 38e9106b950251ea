"""Claims about a function or a polynomial as a whole. They bind its letter, so no other statement may contain one."""

from fractions import Fraction
from itertools import combinations
from math import gcd
from typing import Any

from prooftrail.adapters.language.analysis.counting import Counting
from prooftrail.adapters.language.analysis.statements import Ranges, branches
from prooftrail.adapters.language.analysis.values import Unreadable, name_of, require
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.analysis.terms import (
    INFINITY,
    ONE,
    SEQUENCE_LETTERS,
    ZERO,
    bind,
    degree,
    free,
    has,
    is_op,
    op,
    rational,
)
from prooftrail.adapters.maths.expressions import Expr, Num, Var, whole

_MAX_MODULUS = 10_000


class Claims(Counting):
    def _function(self, node: Any) -> tuple[Expr, Var]:
        body = self(node)
        x = self.letter_of(body)
        require(free(body) - {"e"} == {x.name} and x.name not in (*SEQUENCE_LETTERS, "i", "z"))
        return body, x

    def _scope(self, scope: Any, x: Var) -> Expr:
        """One interval. Over several, writers often mean each by itself."""
        if scope is None:
            return op(">", x, ZERO) if self.otherwise("its domain goes unsaid") else op("and")
        among = self(scope.children[-1])
        condition: Expr = among.condition if isinstance(among, Ranges) else among(x)
        require(free(condition) - {"e"} <= {x.name})
        require(not has(condition, "or", "not", "≠", "=", "integer", "rational", "abs", "pow"))
        return condition

    def _trend(self, *children: Any) -> Expr:
        node, trend, scope = children[-3:]
        body, x = self._function(node)
        within, sign = self._scope(scope, x), trend.value
        if not trend.text.lower().startswith("strictly") and self.otherwise("it may be level"):
            sign = {"<": "≤", ">": "≥"}.get(sign, sign)
        a, b = ({x.name: Var(f"{x.name}_{k}")} for k in (1, 2))
        given = op("and", bind(within, a), bind(within, b), op("<", a[x.name], b[x.name]))
        return op("forall", op("implies", given, op(sign, bind(body, a), bind(body, b))), a[x.name], b[x.name])

    def _bend(self, *children: Any) -> Expr:
        node, bend, scope = children[-3:]
        body, x = self._function(node)
        return op("forall", op("implies", self._scope(scope, x), op(bend.value, self.derived(body, x, 2), ZERO)), x)

    def _parity(self, *children: Any) -> Expr:
        body, x = self._function(children[-2])
        mirrored = bind(body, {x.name: op("neg", x)})
        return op("forall", op("=", mirrored, body if children[-1].value == "even" else op("neg", body)), x)

    def _domain(self, node: Any, among: Any) -> Expr:
        body, x = self._function(node)
        largest = op("forall", op("iff", op("real", body), self(among)(x)), x)
        return op("and") if self.otherwise("the domain is laid down") else largest

    def _tangent(self, node: Any, point: Any, name: Token, line: Any) -> Expr:
        body, x = self._function(node)
        at = self(point.children[1])
        require(name.value == "y" and free(op("add", at, self(line))) - {"e"} <= {x.name} and x.name not in free(at))
        rise = op("mul", self.derived(body, x, 1, point), op("sub", x, at))
        return op("forall", op("=", op("add", bind(body, {x.name: at}), rise), self(line)), x)

    def _asymptote(self, *children: Any) -> Expr:
        node, name, height = children[-3:]
        body, x = self._function(node)
        require(name.value == "y" and not free(self(height)) - {"e"})
        ends = (INFINITY, op("neg", INFINITY))
        return op("or", *(op("=", op("limit", body, x, end, ZERO), self(height)) for end in ends))

    def _does_not_imply(self, premise: Any, conclusion: Any) -> Expr:
        letters = free(self(premise))
        require(letters and free(self(conclusion)) <= letters and letters.isdisjoint(("e", "i", *SEQUENCE_LETTERS)))
        return op("not", op("forall", op("implies", self(premise), self(conclusion)), *map(Var, sorted(letters))))

    # Polynomials

    def _polynomial(self, node: Any) -> tuple[Expr, Var]:
        condition, (x, *others) = self._equation(node)
        if others or not is_op(condition, "="):
            raise Unreadable
        return op("sub", *condition.args), x

    def _coefficients(self, body: Expr, x: Var) -> tuple[Fraction, Fraction, Fraction]:
        """The a, b and c of ax² + bx + c."""
        left, middle, right = (rational(body, {x.name: Fraction(k)}) for k in (-1, 0, 1))
        if degree(body) not in (1, 2) or left is None or middle is None or right is None:
            raise Unreadable
        return (left + right) / 2 - middle, (right - left) / 2, middle

    def _discriminant(self, node: Any, value: Any) -> Expr:
        a, b, c = self._coefficients(*self._polynomial(node))
        require(a and not free(self(value)))
        return self.compared(Num(b * b - 4 * a * c), "=", self(value))

    def _at_the_root(self, dividend: Any, divisor: Any) -> Expr:
        """The remainder theorem. With a letter other than x, they may be integers."""
        body = self(dividend)
        require(free(body) == free(self(divisor)) == {"x"} and degree(body))
        a, b, c = self._coefficients(self(divisor), Var("x"))
        require(b and not a)
        return bind(body, {"x": Num(-c / b)})

    def _remainder(self, dividend: Any, divisor: Any, value: Any) -> Expr:
        require(not free(self(value)))
        return self.compared(self._at_the_root(dividend, divisor), "=", self(value))

    def _factor(self, divisor: Any, denied: Token | None, dividend: Any) -> Expr:
        return op("≠" if denied else "=", self._at_the_root(dividend, divisor), ZERO)

    def _factorises(self, left: Any, right: Any) -> Expr:
        require((letters := free(self(left))) and free(self(right)) == letters and degree(self(left)))
        return op("forall", op("=", self(left), self(right)), *map(Var, sorted(letters)))

    def _solutions(self, equation: Any, answers: Any, *, is_partial: bool = False) -> Expr:
        """As many complex roots as the degree are all that there are."""
        values = [self(each.children[-1] if name_of(each) == "answer_for" else each) for each in answers.children]
        if free(op("add", *values)) != {"i"}:
            return super()._solutions(equation, answers, is_partial=is_partial)
        body, x = self._polynomial(equation)
        roots = [root for value in values for root in branches(value)]
        require(len(set(roots)) == len(roots) == degree(body))
        distinct = (op("≠", *two) for two in combinations(roots, 2))
        return op("and", *(op("=", bind(body, {x.name: root}), ZERO) for root in roots), *distinct)

    # Residues

    def _residue(self, number: Any, modulus: Any) -> tuple[int, int]:
        a, m = rational(self(number)), rational(self(modulus))
        if a is None or m is None or a.denominator > 1 or m.denominator > 1 or not 1 < m <= _MAX_MODULUS:
            raise Unreadable
        return int(a), int(m)

    def _order(self, a: int, m: int) -> int:
        require(gcd(a, m) == 1)
        return next(k for k in range(1, m) if pow(a, k, m) == 1)

    def _order_is(self, number: Any, modulus: Any, value: Any) -> Expr:
        a, m = self._residue(number, modulus)
        return op("=", whole(m // gcd(a, m) if self.otherwise("additive order") else self._order(a, m)), self(value))

    def _primitive_root(self, number: Any, denied: Token | None, modulus: Any) -> Expr:
        a, m = self._residue(number, modulus)
        units = sum(gcd(k, m) == 1 for k in range(m))
        return op("≠" if denied else "=", whole(self._order(a, m)), whole(units))

    def _inverse_is(self, name: Token, number: Any, modulus: Any, value: Any) -> Expr:
        (a, m), (b, _) = self._residue(number, modulus), self._residue(value, modulus)
        require(name.value == "inverse")
        return op("=", whole(a * b % m), ONE)
