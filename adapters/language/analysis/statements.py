"""The formula that each comparison, connective and quantifier stands for. Subclasses add one topic each."""

from itertools import pairwise
from typing import Any, NamedTuple

from prooftrail.adapters.language.analysis.values import Values, leaves, name_of, require
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.analysis.terms import ONE, ZERO, free, has, is_op, op, rational
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op, Var, parts, whole

_SIGNED = {"positive": ">", "negative": "<", "nonnegative": "≥", "nonzero": "≠"}
_NEEDS_A_DEFINITION = ("leibniz", "primed", "mapped", "derivative")


class Ranges(NamedTuple):
    letters: tuple[Var, ...]
    condition: Expr


def _branch(expr: Expr, sign: str) -> Expr:
    """With one meaning of ±."""
    if not isinstance(expr, Op):
        return expr
    return op(sign if expr.name == "±" else expr.name, *(_branch(arg, sign) for arg in expr.args))


def branches(value: Expr) -> list[Expr]:
    return [_branch(value, "add"), _branch(value, "neg")] if has(value, "±") else [value]


class Statements(Values):
    # Comparisons

    def compared(self, left: Expr, sign: str, right: Expr) -> Expr:
        if is_op(left, "antiderivative"):
            require(sign == "=")
            return self._differentiated_back(left, right)
        if has(left, "±") or has(right, "±"):
            require(sign == "=" and sum(is_op(part, "±") for part in parts(op("=", left, right))) == 1)
            return op("±=", *(self.compared(_branch(left, s), sign, _branch(right, s)) for s in ("add", "neg")))
        written = [side.args[0] if is_op(side, "neg") else side for side in (right, left)]
        places = next((side.places for side in written if isinstance(side, Num) and side.places), 0)
        require(places or sign != "≈")
        if not places or sign not in "=≈":
            return op(sign, left, right)
        is_loose, unit = self.otherwise("rounding"), op("pow", whole(10), whole(-places))
        if sign == "=" and not is_loose:
            return op(sign, left, right)
        return op("≤", op("abs", op("sub", left, right)), unit if is_loose else op("div", unit, whole(2)))

    def _differentiated_back(self, integral: Op, result: Expr) -> Expr:
        body, letter = integral.args
        constants = [Var(name) for name in "CcKk" if name not in free(body)]
        if is_op(result, "add") and result.args[-1] in constants:
            result = result.args[0]
        require(
            isinstance(letter, Var)
            and letter.name in free(result)
            and free(result) <= {*free(body), *free(letter), "e"}
        )
        return op("=", op("derivative", result, letter, ONE, letter), op("integrand", body, letter))

    def _comparison(self, *children: Any) -> Expr:
        sides = list(map(self, children[::2]))
        if "BASED" in {token.kind for child in children for token in leaves(child)}:
            sides[-1] = self._in_the_same_base(children[-1], children[0]) or sides[-1]
        links = [self.compared(a, sign.kind, b) for (a, b), sign in zip(pairwise(sides), children[1::2], strict=True)]
        return links[0] if len(links) == 1 else op("and", *links)

    def _in_the_same_base(self, result: Any, working: Any) -> Expr | None:
        """In "7₈ + 1₈ = 10" the last subscript may have been left off."""
        bases = [token.value.split()[1] for token in leaves(working) if token.kind == "BASED"]
        if len(bases) > 1 and name_of(result) == "number" and self.otherwise("base"):
            return self._digits(result, int(bases[0]))
        return None

    def _equal(self, left: Any, right: Any) -> Expr:
        return self.compared(self(left), "=", self(right))

    def _divides(self, divisor: Any, number: Any) -> Expr:
        return op("divides", self(divisor), self(number))

    def _divisible(self, number: Any, divisor: Any) -> Expr:
        return self._divides(divisor, number)

    def _leaves_remainder(self, number: Any, *rest: Any) -> Expr:
        *remainders, divisor = map(self, rest)
        size = rational(divisor) or 0
        require(size in range(2, 1000) and all(rational(each) in range(int(size)) for each in remainders))
        return op("or", *(op("divides", divisor, op("sub", self(number), each)) for each in remainders))

    def _digits(self, node: Any, base: int) -> Expr | None:
        tokens = leaves(node)
        digits = "".join(token.value for token in tokens)
        is_numeral = all(token.kind in ("NUMBER", "NAME") for token in tokens) and digits.isalnum() and digits.isascii()
        require(
            is_numeral and 2 <= base <= 36 and len(digits) < 200 and name_of(node) in ("number", "capitals", "factors")
        )
        return whole(int(digits, base)) if all(int(digit, 36) < base for digit in digits) else None

    # Logic

    def _both(self, *facts: Any) -> Expr:
        found = list(map(self, facts))
        # "x = 2 and x = 3" lists two roots.
        lefts = {fact.args[0] if is_op(fact, "=") and not free(fact.args[1]) else None for fact in found}
        lists_roots = len(lefts) == 1 and isinstance(lefts.pop(), Var)
        return found[0] if len(found) == 1 else op("or" if lists_roots else "and", *found)

    def _one_of(self, *facts: Any) -> Expr:
        return op("or", *map(self, facts))

    def _one_of_values(self, letter: Token, *values: Any) -> Expr:
        return op("or", *(self.compared(Var(letter.value), "=", self(value)) for value in values))

    def _implication(self, first: Any, *rest: Any) -> Expr:
        premise = self(first)
        later = list(map(self, rest))
        # An arrow from "n = 3" to "n = 10" is a step of a process.
        is_value = [
            is_op(f, "=") and isinstance(f.args[0], Var) and isinstance(f.args[1], Num) for f in (premise, *later)
        ]
        require(free(premise) and not all(is_value))
        if len(later) == 1 or self.otherwise("each arrow builds on all before it"):
            return op("implies", premise, op("and", *later))
        return op("and", *(op("implies", a, b) for a, b in pairwise((premise, *later))))

    def _equivalence(self, *sides: Any) -> Expr:
        return op("and", *(op("iff", self(a), self(b)) for a, b in pairwise(sides)))

    def define(self, premises: Any, *, always: bool) -> list[Any]:
        """Takes in the premises that say what a function, a matrix or a set is, and returns the others."""
        if name_of(premises) == "both":
            return [other for child in premises.children for other in self.define(child, always=always)]
        if name_of(premises) not in ("comparison", "set_relation") or len(premises.children) != 3:
            return [premises]
        left, sign, right = premises.children
        names = leaves(left)
        is_function = name_of(left) == "mapped" and [token.kind for token in names] == ["MAP", "LETTER"]
        is_name = name_of(left) in ("letters", "capitals", "named_set") and len(names[0].value) == 1
        if sign.kind != "=" or not (is_function or is_name):
            return [premises]
        body = self(right)
        if not callable(body):
            is_constant = has(body, "matrix") or free(body) == {"i"}
            if names[0].value in free(body) or has(body, "±") or not (is_function or always or is_constant):
                return [premises]
        self.definitions[names[0].value] = Var(names[1].value) if is_function else None, body
        return []

    def _conditional(self, premises: Any, claim: Any) -> Any:
        is_calculus = any(name_of(tree) in _NEEDS_A_DEFINITION for tree in claim.iter_subtrees())
        others = self.define(premises, always=is_calculus)
        return op("implies", self._both(*others), self(claim)) if others else self(claim)

    def _narrowed(self, premises: Any, further: Any, claim: Any) -> Expr:
        return op("implies", op("and", self(premises), self(further)), self(claim))

    def _provided(self, claim: Any, premises: Any) -> Any:
        return self._conditional(premises, claim)

    def _kind(self, kind: str, value: Expr) -> Expr:
        if kind in _SIGNED:
            return op(_SIGNED[kind], value, ZERO)
        if kind == "natural":
            return op("and", op("integer", value), op("≥", value, whole(self.otherwise("0 is natural"))))
        if kind in ("even", "odd"):
            return op("and", op("integer", value), op("divides", whole(2), op("add", value, whole(kind == "odd"))))
        return op(kind, value)

    def _of_kind(self, names: Any, kinds: Any) -> Expr:
        return op("and", *(self._kind(k.value, self._letters(name)) for name in names.children for k in kinds.children))

    def _value_of_kind(self, value: Any, kinds: Any) -> Expr:
        return op("and", *(self._kind(kind.value, self(value)) for kind in kinds.children))

    def _limited_kind(self, letter: Token, limit: Any, kinds: Any) -> Expr:
        x, (sign, bound) = Var(letter.value), limit.children
        return op("and", *(self._kind(k.value, x) for k in kinds.children), self.compared(x, sign.kind, self(bound)))

    def _rationality(self, node: Any, denied: Token | None, word: Token) -> Expr:
        value = self(node)
        fact = op("rational", value)
        fact = fact if word.value == "rational" else op("and", op("real", value), op("not", fact))
        return op("not", fact) if denied else fact

    def _all_limited(self, first: Token, names: Any, limit: Any) -> Expr:
        sign, bound = limit.children
        return op("and", *(self.compared(Var(name.value), sign.kind, self(bound)) for name in (first, *names.children)))

    def _range(self, kinds: Any, names: Any, among: Any, limit: Any) -> Ranges:
        letters = tuple(Var(name.value) for name in names.children)
        conditions = [self._of_kind(names, kinds)] if kinds else []
        conditions += map(self(among), letters) if among else []
        conditions += [self.compared(x, limit.children[0].kind, self(limit.children[1])) for x in letters if limit]
        return Ranges(letters, op("and", *conditions))

    def _between(self, kinds: Any, low: Any, first: Token, letter: Token, second: Token, high: Any) -> Ranges:
        x = Var(letter.value)
        limits = op("and", self.compared(self(low), first.kind, x), self.compared(x, second.kind, self(high)))
        letters = tuple(map(Var, sorted(free(limits) - {"e"})))
        return Ranges(
            letters, op("and", *(self._kind(k.value, each) for each in letters for k in kinds.children), limits)
        )

    def _substituting(self, letter: Token, _: Any, claim: Any) -> Any:
        formula = self(claim)
        require(has(formula, "integral", "integrand") and letter.value not in {token.value for token in leaves(claim)})
        return formula

    def _ranges(self, *children: Any) -> Ranges:
        *ranges, premises = map(self, children)
        conditions = [each.condition for each in ranges] + [premises] * (premises is not None)
        return Ranges(tuple(letter for each in ranges for letter in each.letters), op("and", *conditions))

    def _bare_ranges(self, premises: Any) -> Ranges:
        condition = self(premises)
        return Ranges(tuple(map(Var, sorted(free(condition) - {"e"}))), condition)

    def _for_all(self, word: Token, ranges: Any, claim: Any) -> Any:
        if word.kind == "for" and name_of(ranges) == "bare_ranges":
            return self._conditional(ranges.children[0], claim)
        first = ranges.children[0]
        # "…, and x is positive" is an afterthought about the range.
        require(name_of(claim) != "both" or name_of(claim.children[-1]) not in ("of_kind", "value_of_kind"))
        if word.kind == "for" and len(ranges.children) == 2 and first.children[0] is None:
            limit = first.children[3]
            if limit and limit.children[0].kind == "=" and free(self(limit.children[1])):
                require(len(first.children[1].children) == 1 and ranges.children[1] is None)
                self.definitions[leaves(first)[0].value] = None, self(limit.children[1])
                return self(claim)
            return op("implies", self(ranges).condition, self(claim))
        letters, condition = self(ranges)
        return op("forall", op("implies", condition, self(claim)), *letters)

    def _for_all_after(self, claim: Any, word: Token, ranges: Any) -> Any:
        # "x² = 4 for x = 2" and "x² > 4 for x > 2" hold. "x² = 4 for real x" sets a task.
        require(word.kind == "for all" or has(self(ranges).condition, *ORDERS))
        return self._for_all(word, ranges, claim)

    def _exists(self, word: Token, ranges: Any, claim: Any) -> Expr:
        letters, condition = self(ranges)
        none = op("forall", op("implies", condition, op("not", self(claim))), *letters)
        return none if word.kind == "there is no" else op("not", none)

    def _for_all_exists(self, _: Token, ranges: Any, *rest: Any) -> Expr:
        letters, condition = self(ranges)
        return op("forall", op("implies", condition, self._exists(*rest)), *letters)
