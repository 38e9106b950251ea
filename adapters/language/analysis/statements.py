"""The formula that each tree of a statement stands for. A set is read as what it takes to be in it."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from prooftrail.adapters.language.analysis.values import Unreadable, Values, leaves, name_of, require
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.analysis.terms import INFINITY, ONE, ZERO, bind, free, has, is_op, op, rational
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op, Var, parts, whole

Members: TypeAlias = Callable[[Expr], Expr]

_ELEMENT = Var("x")
_SIGNED = {"positive": ">", "negative": "<", "nonnegative": "≥", "nonzero": "≠"}
_NUMBERS = {"R": "real", "Q": "rational", "Z": "integer", "N": "natural"}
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

    # Calculus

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

    # Matrices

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

    # Sets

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
        return lambda x: op("or", *(op("or", *{op("=", x, _branch(v, s)): 0 for s in ("add", "neg")}) for v in values))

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

    def _real_solutions_are(self, equation: Any, count: Any, word: Token) -> Expr:
        require((number := rational(self(count))) in range(1, 5))
        return self._count_of_solutions(equation, int(number or 0), word)

    def _count_of_solutions(self, equation: Any, number: int, word: Token) -> Expr:
        condition, (letter, *others) = self._equation(equation)
        require(not others)

        def fewer_than(size: int) -> Expr:
            roots = [Var(f"{letter.name}_{k + 1}") for k in range(size)]
            facts = [bind(condition, {letter.name: root}) for root in roots] + [
                op("<", *two) for two in pairwise(roots)
            ]
            return op("forall", op("not", op("and", *facts)), *roots)

        may_repeat = not word.text.startswith(("distinct", "different")) and self.otherwise("repeated roots")
        return op("and", op("not", fewer_than(1 if may_repeat else number)), fewer_than(number + 1))

    def _whole_solutions(self, premises: Any, count: Any, least: Token) -> Expr:
        """Of x + y + … = n, by stars and bars."""
        condition, letters = self._equation(premises)
        if not is_op(condition, "=") or not isinstance(total := condition.args[1], Num):
            raise Unreadable
        terms = [part for part in parts(condition.args[0]) if not is_op(part, "add")]
        bars, stars = len(letters) - 1, total.value - len(letters) * int(least.value)
        require(len(terms) == len(letters) and set(terms) == set(letters) and stars >= 0 and stars.denominator == 1)
        return op("=", op("binomial", Num(stars + bars), whole(bars)), self(count))

    def _is_solution(self, answer: Any, denied: Token | None, equation: Any) -> Expr:
        name, value = answer.children if name_of(answer) == "answer_for" else (None, answer)
        if name and any(name_of(tree) in ("leibniz", "primed") for tree in equation.iter_subtrees()):
            x = self.letter_of(self(value))
            self.definitions[name.value] = x, self(value)
            fact: Expr = op("forall", self(equation), x)
            require(name_of(equation) == "both" and free(fact) <= {"e"})
        else:
            condition, letters = self._equation(equation)
            require(len(letters) == 1 and (name is None or name.value == letters[0].name))
            fact = bind(condition, {letters[0].name: self(value)})
        return op("not", fact) if denied else fact

    def _satisfies(self, answer: Any, equation: Any) -> Expr:
        require(name_of(answer) == "answer_for")
        return self._is_solution(answer, None, equation)

    def _equation(self, node: Any) -> tuple[Expr, list[Var]]:
        condition = self(node) if name_of(node) == "both" else op("=", self(node), ZERO)
        letters = [Var(name) for name in sorted(free(condition) - {"e"})]
        require(letters and Var("i") not in letters)
        return condition, letters

    def _solution_set(self, premises: Any, among: Any) -> Expr:
        condition, letters = self._equation(premises)
        require(len(letters) == 1)
        found = self(among)
        return op("forall", op("iff", condition, found(letters[0]) if callable(found) else found), *letters)

    def _solutions(self, equation: Any, answers: Any, *, is_partial: bool = False) -> Expr:
        condition, letters = self._equation(equation)
        named = [each.children if name_of(each) == "answer_for" else (None, each) for each in answers.children]
        facts = [self.compared(Var(name.value) if name else letters[0], "=", self(value)) for name, value in named]
        require(
            not any("i" in free(fact) for fact in facts)
            and free(op("and", *facts)) - {"e"} == {x.name for x in letters}
        )
        require(len(letters) == 1 or len(facts) == len(letters))
        stated = op("or" if len(letters) == 1 else "and", *facts)
        return op("forall", op("implies", stated, condition) if is_partial else op("iff", condition, stated), *letters)

    def _has_solutions(self, equation: Any, word: Token, answers: Any) -> Expr:
        """ "It has the root 2" need not list them all."""
        is_open = "only" not in word.text and "unique" not in word.text and len(answers.children) == 1
        return self._solutions(equation, answers, is_partial=is_open and self.otherwise("some roots"))

    def _unsolvable(self, equation: Any, word: Token) -> Expr:
        condition, letters = self._equation(equation)
        may_be_whole = "real" not in word.text and all(x.name in "kmnpq" for x in letters)
        kind = "integer" if "integer" in word.kind or (may_be_whole and self.otherwise("whole numbers")) else "real"
        # Beside x, a k is a parameter, which the claim is about.
        require(len({x.name in "xyz" for x in letters}) == 1)
        return op("forall", op("implies", op("and", *(op(kind, x) for x in letters)), op("not", condition)), *letters)

    def _solvable(self, equation: Any, word: Token) -> Expr:
        require("integer" in word.kind or len(self._equation(equation)[1]) == 1)
        return op("not", self._unsolvable(equation, word))

    def _has_one_solution(self, equation: Any, word: Token) -> Expr:
        return self._count_of_solutions(equation, 1, word)

    # Bases and counting

    def _digits(self, node: Any, base: int) -> Expr | None:
        tokens = leaves(node)
        digits = "".join(token.value for token in tokens)
        is_numeral = all(token.kind in ("NUMBER", "NAME") for token in tokens) and digits.isalnum() and digits.isascii()
        require(
            is_numeral and 2 <= base <= 36 and len(digits) < 200 and name_of(node) in ("number", "capitals", "factors")
        )
        return whole(int(digits, base)) if all(int(digit, 36) < base for digit in digits) else None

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
