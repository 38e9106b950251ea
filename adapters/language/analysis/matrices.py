"""Statements about matrices, as formulas."""

from collections.abc import Sequence
from typing import Any

from prooftrail.adapters.language.analysis.calculus import Calculus
from prooftrail.adapters.language.analysis.statements import branches
from prooftrail.adapters.language.analysis.values import name_of, require
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.analysis.terms import ZERO, has, op
from prooftrail.adapters.maths.expressions import Expr, whole


class Matrices(Calculus):
    def _quality(self, matrix: Any, denied: Token | None, quality: Token) -> Expr:
        a = self(matrix)
        require(has(a, "matrix"))
        turned = op("transpose", a)
        fact = {
            "invertible": op("≠", op("det", a), ZERO),
            "singular": op("=", op("det", a), ZERO),
            "symmetric": op("=", a, turned),
            "orthogonal": op("=", op("mul", a, turned), op("pow", a, ZERO)),
            "positive definite": op(">", op("least minor", a), ZERO),
            "diagonalisable": op("=", op("defect", a), ZERO),
        }[quality.value]
        return op("not", fact) if denied else fact

    def _eigenvalues(self, matrix: Any, items: Any) -> Expr:
        a, values = self(matrix), list(map(self, items.children))
        values = [each for v in values for each in branches(v)]
        shifted = [op("sub", a, op("mul", value, op("pow", a, ZERO))) for value in values]
        each = [op("=", op("det", matrix), ZERO) for matrix in shifted]
        if len(set(values)) < len(values):
            each.append(op("=", op("trace", a), op("add", *values)))
        # By Cayley and Hamilton, this product vanishes just when no eigenvalue is missing.
        return op("and", *each, op("=", op("rank", op("pow", op("mul", *shifted), whole(6))), ZERO))

    def _commute(self, left: Any, right: Any) -> Expr:
        require(has(self(left), "matrix") and has(self(right), "matrix"))
        return op("=", op("mul", self(left), self(right)), op("mul", self(right), self(left)))

    def _dependence(self, items: Any, sign: Token) -> Expr:
        require({name_of(each) for each in items.children} == {"vector"})
        return op(sign.value, op("rank", self._matrix_of(items.children)), whole(len(items.children)))

    def _has_quality(self, matrix: Any, quality: Token) -> Expr:
        return self._quality(matrix, None, quality)

    def _orthogonal(self, left: Any, right: Any, word: Token) -> Expr:
        return op("=", self._vector_product(word.becomes("VECTOR_PRODUCT", "dot"), left, right), ZERO)

    def _matrix_of(self, vectors: Sequence[Any]) -> Expr:
        require(len({len(each.children) for each in vectors}) == 1)
        return op("matrix", *(self._row(*each.children) for each in vectors))

    def _eigenvalue(self, value: Any, matrix: Any) -> Expr:
        return op("=", op("det", op("sub", self(matrix), op("mul", self(value), op("pow", self(matrix), ZERO)))), ZERO)

    def _eigenvector(self, vector: Any, denied: Token | None, matrix: Any, value: Any) -> Expr:
        v, a = self(vector), self(matrix)
        size = op("trace", op("mul", op("transpose", v), v))
        factor = self(value) or op("div", op("trace", op("mul", op("transpose", v), a, v)), size)
        fact = op("and", op("≠", op("rank", v), ZERO), op("=", op("mul", a, v), op("mul", factor, v)))
        return op("not", fact) if denied else fact

    def _characteristic(self, matrix: Any, polynomial: Any) -> Expr:
        a, x = self(matrix), self.letter_of(self(polynomial))
        shifted = op("sub", op("mul", x, op("pow", a, ZERO)), a)
        sides = (op("=", op("det", each), self(polynomial)) for each in (shifted, op("neg", shifted)))
        return op("forall", list(sides)[self.otherwise("det(A - xI)")], x)

    def _has_value(self, subject: Any, function: Token, value: Any) -> Expr:
        return self.compared(self._of(function, subject), "=", self(value))
