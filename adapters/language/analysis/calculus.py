"""Statements about limits, derivatives and series, as formulas."""

from typing import Any

from prooftrail.adapters.language.analysis.statements import Ranges, Statements
from prooftrail.adapters.language.analysis.values import require
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.analysis.terms import INFINITY, ZERO, free, has, is_op, op, rational
from prooftrail.adapters.maths.expressions import Expr, Var, parts, whole


class Calculus(Statements):
    def _behaves(self, value: Any, how: Token) -> Expr:
        return self._behaviour(self(value), how)

    def _far_along(self, term: Any) -> Expr:
        require(free(self(term)) - {"e"} in ({"n"}, {"k"}))
        return op("limit", self(term), self.letter_of(self(term)), INFINITY, ZERO)

    def _sequence_limit(self, term: Any, value: Any) -> Expr:
        return self.compared(self._far_along(term), "=", self(value))

    def _sequence_behaves(self, term: Any, how: Token) -> Expr:
        return self._behaviour(self._far_along(term), how)

    def _behaviour(self, subject: Any, how: Token) -> Expr:
        if is_op(subject, "tail"):
            subject = op("sum", *subject.args, whole(2), INFINITY)
        require(is_op(subject, "sum", "integral", "limit"))
        converges = op("converges", subject)
        if how.value in ("absolutely", "conditionally"):
            require(subject.name == "sum")
            absolutely = op("converges", op("sum", op("abs", subject.args[0]), *subject.args[1:]))
            return absolutely if how.value == "absolutely" else op("and", converges, op("not", absolutely))
        if how.value == "has no value" or how.text == "exists":
            # An infinite limit exists for some writers, and not for others.
            exists = op("settles", subject) if self.otherwise("∞ exists") == (how.text == "exists") else converges
            return exists if how.text == "exists" else op("not", exists)
        return converges if how.value == "converges" else op("not", converges)

    def _tends(self, approach: Any, body: Any, value: Any) -> Expr:
        return self.compared(self.limit(self(body), approach), "=", self(value))

    def _tends_after(self, body: Any, value: Any, approach: Any) -> Expr:
        return self._tends(approach, body, value)

    def _differentiating(self, body: Any, by: Any, result: Any) -> Expr:
        return op("=", self.derived(self(body), self.letter_of(self(body), by), 1), self(result))

    def _integrating(self, body: Any, by: Any, span: Any, result: Any) -> Expr:
        return self.compared(self._integral_in_words(body, by, span), "=", self(result))

    def _antiderivative(self, result: Any, body: Any) -> Expr:
        return self._integrating(body, None, None, result)

    def _has_antiderivative(self, body: Any, result: Any) -> Expr:
        return self._integrating(body, None, None, result)

    def _turns(self, *children: Any) -> Expr:
        """Where the derivatives don't settle it, the readings differ, and so nothing is decided."""
        node, kind, point = children[-3:]
        body = self(node)
        slope, bend, third = (self.derived(body, self.letter_of(body, point), order, point) for order in (1, 2, 3))
        powers = [rational(part.args[1]) for part in parts(body) if is_op(part, "pow")]
        has_corner = has(body, "abs", "sqrt", "root", "min", "max") or any(p and p.denominator > 1 for p in powers)
        if has_corner and self.otherwise("it has no derivative there"):
            return op("and")
        if kind.value == "=":
            return op("=", slope, ZERO)
        is_flat = self.otherwise("flat")
        if kind.value == "inflection":
            return op("and", op("=", bend, ZERO), *[op("≠", third, ZERO)] * (not is_flat))
        level = [op("and", op("=", bend, ZERO), op("=", third, ZERO))] * is_flat
        return op("and", op("=", slope, ZERO), op("or", op(kind.value, bend, ZERO), *level))

    def _has_derivative(self, *children: Any) -> Expr:
        body, order, result = children[-3:]
        return op("=", self._derivative(order, body, None, None), self(result))

    def _extreme(self, sign: Token, body: Any, among: Any, value: Any) -> Expr:
        term, bound = self(body), self(value)
        letters = [Var(name) for name in sorted(free(term) - {"e"})]
        require(letters and not free(bound) - {"e"})
        scope = self(among) or Ranges((), op("and"))
        condition = scope.condition if isinstance(scope, Ranges) else op("and", *map(scope, letters))
        never = op("forall", op("implies", condition, op("≠", term, bound)), *letters)
        return op(
            "and", op("forall", op("implies", condition, op(sign.value, term, bound)), *letters), op("not", never)
        )
