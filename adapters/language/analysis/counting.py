"""Statements about bases and counts, as formulas."""

from collections.abc import Sequence
from typing import Any

from prooftrail.adapters.language.analysis.solutions import Solutions
from prooftrail.adapters.language.analysis.values import Unreadable, leaves, name_of, require
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.analysis.terms import ZERO, op
from prooftrail.adapters.maths.expressions import Expr, whole


class Counting(Solutions):
    def _converted(self, left: Any, right: Any, bases: Sequence[tuple[int, int]]) -> Expr:
        pairs = [(self._digits(left, a), self._digits(right, b)) for a, b in bases]
        facts = [op("=", a, b) for a, b in pairs if a and b]
        if not facts:
            raise Unreadable
        return op("or", *facts)

    def _in_base(self, left: Any, first: Any, right: Any, second: Any) -> Expr:
        """ "13 in binary is 1101" and "1101 in binary is 13" are both said."""
        base = int(self(first).value)
        return self._converted(left, right, [(base, int(self(second).value))] if second else [(10, base), (base, 10)])

    def _is_in_base(self, left: Any, right: Any, base: Any) -> Expr:
        if name_of(left) == "based":
            require(value := self._digits(right, int(self(base).value)))
            return op("=", self(left), value or ZERO)
        require(self(base).value != "10")
        return self._in_base(left, base, right, None)

    def _representation(self, base: Any, left: Any, right: Any) -> Expr:
        require(self(base).value != "10")
        return self._converted(left, right, [(10, int(self(base).value))])

    def _figures(self, number: Any, count: Any) -> Expr:
        """The zeros that end a whole number may count or not."""
        first, *rest = leaves(number)
        require(first.kind == "NUMBER" and (not rest or [token.value for token in rest[:-1]] == ["·", "10"]))
        digits = first.value.replace(".", "").lstrip("0")
        least = digits if "." in first.value else digits.rstrip("0")
        if self.otherwise("final zeros"):
            return op("and", op("≤", whole(len(least)), self(count)), op("≤", self(count), whole(len(digits))))
        return op("=", whole(len(least)), self(count))

    def _choices_are(self, chosen: Any, among: Any, number: Any) -> Expr:
        return op("=", self._choices(chosen, among), self(number))

    def _counted(self, number: Any, count: Any) -> Expr:
        return op("=", self(count), self(number))

    def _spellings_are(self, word: Token, number: Any) -> Expr:
        return op("=", self._spellings(word), self(number))

    def _subsets_are(self, size: Any, number: Any, subsets: Any) -> Expr:
        return op("=", self._subsets_of(subsets, size), self(number))

    def _sized_subsets_are(self, size: Any, number: Any, subsets: Any, chosen: Any) -> Expr:
        require(len(subsets.children) == 1)
        return op("=", self._binomial(size, chosen), self(number))

    def _subsets_of_listed(self, subsets: Any, listed: Any) -> Expr:
        return self._subsets_among(subsets, self._size(listed))

    def _listed_subsets_are(self, listed: Any, number: Any, subsets: Any) -> Expr:
        return op("=", self._subsets_of_listed(subsets, listed), self(number))

    def _chosen_from(self, among: Any, chosen: Any, number: Any) -> Expr:
        return self._choices_are(chosen, among, number)

    def _handshakes_are(self, people: Any, number: Any) -> Expr:
        return op("=", self._handshakes(people), self(number))

    def _seatings_are(self, count: Any, circle: Token, number: Any) -> Expr:
        return op("=", self._orders(None, count, circle), self(number))

    def _size_is(self, listed: Any, number: Any) -> Expr:
        return op("=", self._size(listed), self(number))

    def _power_set(self, listed: Any, number: Any) -> Expr:
        return op("=", op("pow", whole(2), self._size(listed)), self(number))

    def _orders_are(self, count: Any, number: Any) -> Expr:
        return op("=", self._orders(None, count), self(number))

    def _diagonals_are(self, polygon: Any, number: Any) -> Expr:
        return op("=", self._diagonals(polygon), self(number))
