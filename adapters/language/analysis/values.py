"""The expression that each tree of a value stands for. maths/analysis/terms.py lists the operations."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from prooftrail.adapters.language.analysis.patterns import general_term
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.analysis.terms import INFINITY, ONE, ZERO, bind, free, is_op, op, rational
from prooftrail.adapters.maths.expressions import PI, Expr, Num, Op, Var, parts, whole

_INDEX = Var("#")
_CONSTANTS = frozenset("abcekimnp")
"""Any other letter beside a derivative's own may be a function of it."""
_TERMS: dict[str, Expr] = {
    "counting": _INDEX,
    "even": op("mul", whole(2), _INDEX),
    "odd": op("sub", op("mul", whole(2), _INDEX), ONE),
    "squares": op("pow", _INDEX, whole(2)),
    "cubes": op("pow", _INDEX, whole(3)),
}


class Unreadable(Exception):
    """The words fit the grammar, and have no meaning that can be relied on."""


def require(condition: object) -> None:
    if not condition:
        raise Unreadable


class Approach(NamedTuple):
    letter: Var
    target: Expr
    side: int


def leaves(node: Any) -> list[Token]:
    return [node] if isinstance(node, Token) else [t for child in node.children if child for t in leaves(child)]


def name_of(node: Any) -> str:
    return str(getattr(node, "data", ""))


def _is_bracket(node: Any) -> bool:
    return name_of(node) in ("group", "square_group", "absolute", "matrix")


def _gram(matrix: Expr) -> Expr:
    return op("mul", op("transpose", matrix), matrix)


class Values:
    """Where notation has two meanings, it takes the usual one unless the doubt is among those `taken`."""

    def __init__(self, taken: frozenset[str], *, in_calculus: bool) -> None:
        self._taken, self._in_calculus = taken, in_calculus
        self.doubts: list[str] = []
        self.definitions: dict[str, tuple[Var | None, Any]] = {}
        self.used: set[str] = set()

    def otherwise(self, doubt: str) -> bool:
        self.doubts += [doubt] * (doubt not in self.doubts)
        return doubt in self._taken

    def __call__(self, node: Any) -> Any:
        if node is None or isinstance(node, Token):
            return node
        meaning: Callable[..., Any] | None = getattr(self, f"_{node.data}", None)
        if meaning is None:
            raise Unreadable
        return meaning(*node.children)

    # Arithmetic

    def _number(self, token: Token) -> Expr:
        require(len(token.value) < 200)
        return Num(Fraction(token.value), len(token.value.partition(".")[2]) or None)

    def _based(self, token: Token) -> Expr:
        digits, base = token.value.split()
        if token.text.startswith("0x") and digits.isdecimal() and self.otherwise("0 times"):
            return ZERO
        require(len(digits) < 200 and all(int(digit, 16) < int(base) for digit in digits))
        return whole(int(digits, int(base)))

    def _mixed(self, units: Token, top: Token, bottom: Token) -> Expr:
        return op("add", self._number(units), op("div", self._number(top), self._number(bottom)))

    def _letters(self, token: Token) -> Any:
        if token.kind == "LETTERS":
            return op("mul", *(self._letters(token.becomes("LETTER", letter)) for letter in token.value))
        if token.value in self.definitions:
            self.used.add(token.value)
            return self.definitions[token.value][1]
        return Var(token.value)

    def _capitals(self, token: Token) -> Any:
        if len(token.value) > 1:
            require(set(token.value) <= set(self.definitions))
            return op("mul", *(self._letters(token.becomes("LETTER", letter)) for letter in token.value))
        return self._letters(token)

    def _pi(self) -> Expr:
        return PI

    def _infinity(self) -> Expr:
        return INFINITY

    def _group(self, inside: Any) -> Any:
        return self(inside)

    _square_group = _value = _phrase = _claim = _by = _base = _group

    def _absolute(self, inside: Any) -> Expr:
        value = self(inside)
        return op("det" if isinstance(value, Op) and value.name == "matrix" else "abs", value)

    def _degrees(self, size: Any) -> Expr:
        return op("div", op("mul", self(size), PI), whole(180))

    def _sum(self, *children: Any) -> Expr:
        if name_of(children[-1]) == "ellipsis":
            signs = ["+", *(sign.kind for sign in children[1:-2:2])]
            terms = [self._signed(sign, self(term)) for sign, term in zip(signs, children[:-1:2], strict=True)]
            term = general_term(terms, _INDEX)
            if term is None:
                raise Unreadable
            return op("sum", term, _INDEX, ONE, INFINITY)
        if children[3:] and name_of(children[-3]) == "ellipsis":
            require({sign.kind for sign in children[1::2]} == {"+"})
            return self._up_to(list(map(self, children[:-3:2])), self(children[-1]))
        total: Expr = self(children[0])
        for sign, term in zip(children[1::2], children[2::2], strict=True):
            total = op("add", total, self._signed(sign.kind, self(term)))
        return total

    def _up_to(self, first: Sequence[Expr], last: Expr) -> Expr:
        """The last term gives the pattern, which three or more first terms must fit."""
        values = list(map(rational, first))
        require(len(free(last)) == 1 and len(values) > 2 and None not in values)
        (n,) = free(last)
        for start in (1, 0):
            if all(rational(last, {n: Fraction(k)}) == value for k, value in enumerate(values, start)):
                return op("sum", bind(last, {n: _INDEX}), _INDEX, whole(start), Var(n))
        raise Unreadable

    def _signed(self, sign: str, value: Expr) -> Expr:
        return value if sign == "+" else op("neg" if sign == "-" else "±", value)

    def _prefixed(self, sign: Token, value: Any) -> Expr:
        return self._signed(sign.kind, self(value))

    def _negated(self, value: Any) -> Expr:
        return op("neg", self(value))

    def _product(self, *children: Any) -> Expr:
        first = children[0]
        is_open = name_of(first) == "applied" and len(children) == 3 and not _is_bracket(first.children[2])
        if is_open and children[1].kind == "/" and name_of(children[2]) == "number" and self.otherwise("sin x/2"):
            return op(first.children[0].value, op("div", self._factors(*first.children[2:]), self(children[2])))
        total: Expr = self(first)
        for sign, factor in zip(children[1::2], children[2::2], strict=True):
            if sign.kind == "/" and sign.text and name_of(factor) == "factors":
                head, *rest = factor.children
                is_spaced = any(token.gap for token in leaves(rest[0])[:1]) and name_of(head) == "number"
                if self.otherwise("1/2x") != is_spaced:
                    total = op("mul", op("div", total, self(head)), self._factors(*rest))
                    continue
            total = op("div" if sign.kind == "/" else "mul", total, self(factor))
        return total

    def _factors(self, *factors: Any) -> Expr:
        first, *rest = factors
        value: Expr = self(first)
        is_exponential = name_of(first) == "raised" and isinstance(value, Op) and value.args[:1] == (Var("e"),)
        is_tight = rest and name_of(rest[0]) in ("letters", "pi") and not any(t.gap for t in leaves(rest[0]))
        if is_exponential and is_tight and not _is_bracket(first.children[1]) and self.otherwise("e^2x"):
            value, rest = op("pow", Var("e"), op("mul", self(first.children[1]), self(rest[0]))), rest[1:]
        return op("mul", value, self._factors(*rest)) if rest else value

    def _raised(self, base: Any, exponent: Any) -> Expr:
        power = self(exponent)
        return op("transpose", self(base)) if power == Var("T") else op("pow", self(base), power)

    def _superscript(self, token: Token) -> Expr:
        return whole(int(token.value))

    def _root(self, sign: Any, radicand: Any) -> Expr:
        (token,) = sign.children
        if name_of(radicand) == "raised" and _is_bracket(radicand.children[0]) and not self.otherwise("√(x)^2"):
            return op("pow", self._root(sign, radicand.children[0]), self(radicand.children[1]))
        return op("sqrt", self(radicand)) if token.kind == "√" else op("root", self(radicand), self._number(token))

    def _factorial(self, value: Any) -> Expr:
        return op("factorial", self(value))

    def _floor(self, value: Any) -> Expr:
        return op("floor", self(value))

    def _ceiling(self, value: Any) -> Expr:
        return op("ceiling", self(value))

    def _conjugate(self, value: Any) -> Expr:
        require("i" in free(self(value)))
        return op("conjugate", self(value))

    # Functions

    def _apply(self, function: Callable[[Expr], Expr], exponent: Any, run: Sequence[Any]) -> Expr:
        """A bracket ends the argument. Without one, "sin 2x" takes both, and "sin x e^x" may take either."""
        first, *rest = run
        if _is_bracket(first):
            value = function(self(first))
        elif name_of(first) == "raised" and _is_bracket(first.children[0]):
            inside, power = map(self, first.children)
            is_inside = self.otherwise("ln(x)^2")
            value = function(op("pow", inside, power)) if is_inside else op("pow", function(inside), power)
        elif rest and name_of(first) not in ("number", "pi") and not self.otherwise("sin x y"):
            value = function(self(first))
        else:
            value, rest = function(self._factors(*run)), []
        value = op("pow", value, self(exponent)) if exponent else value
        return op("mul", value, self._factors(*rest)) if rest else value

    def _applied(self, function: Token, exponent: Any, *run: Any) -> Expr:
        name = function.value
        if exponent and self(exponent) == whole(-1):
            require(name in ("sin", "cos", "tan"))
            name, exponent = f"a{name}", None

        def applied(argument: Expr) -> Expr:
            is_whole = isinstance(argument, Num) and argument.value >= 10
            if name in ("sin", "cos", "tan", "sec", "csc", "cot") and is_whole and self.otherwise("degrees"):
                return op(name, op("div", op("mul", argument, PI), whole(180)))
            return op(name, argument)

        return self._apply(applied, exponent, run)

    def _applied_of(self, function: Token, *run: Any) -> Expr:
        require(function.value != "nullity")
        return self._apply(lambda argument: op(function.value, argument), None, run)

    def _of(self, function: Token, argument: Any) -> Expr:
        if function.value == "nullity":
            return op("sub", op("rank", op("pow", _gram(self(argument)), ZERO)), op("rank", self(argument)))
        # "The absolute value of 2 - 9 = -7" may work out the inside.
        require(function.value != "abs" or "i" in free(self(argument)) or name_of(argument) == "vector")
        return op(function.value, self(argument))

    def _log(self, name: Token, base: Any, argument: Expr) -> Expr:
        require(not base or name.value == "log")
        if base:
            return op("log", argument, self(base))
        if name.value == "log" and self.otherwise("log to base 2"):
            return op("log", argument, whole(2))
        is_natural = name.value == "ln" or self.otherwise("log") != self._in_calculus
        return op("ln", argument) if is_natural else op("log", argument, whole(10))

    def _logarithm(self, name: Token, base: Any, exponent: Any, *run: Any) -> Expr:
        return self._apply(lambda argument: self._log(name, base, argument), exponent, run)

    def _log_base_first(self, name: Token, base: Any, argument: Any) -> Expr:
        return self._log(name, base, self(argument))

    def _log_in_words(self, name: Token, argument: Any, base: Any) -> Expr:
        return self._log(name, base, self(argument))

    def _named(self, name: Token, *arguments: Any) -> Expr:
        values = list(map(self, arguments))
        require(len(values) == 2)
        if name.value == "P":
            return self._arrangements(*arguments)
        return op({"C": "binomial", "S": "stirling"}.get(name.value, name.value), *values)

    def _primes(self, *marks: Token) -> Expr:
        return whole(sum(1 + (mark.kind == '"') for mark in marks))

    def _defined(self, name: Token) -> tuple[Var, Expr]:
        require(name.value in self.definitions)
        self.used.add(name.value)
        letter, body = self.definitions[name.value]
        return letter or self.letter_of(body), body

    def _mapped(self, name: Token, primes: Any, argument: Any) -> Expr:
        letter, body = self._defined(name)
        return op("derivative", body, letter, self(primes) or ZERO, self(argument))

    def _primed(self, name: Token, primes: Any) -> Expr:
        letter, body = self._defined(name)
        return op("derivative", body, letter, self(primes), letter)

    def _primed_bracket(self, body: Any, primes: Any) -> Expr:
        require(free(self(body)))
        return self.derived(self(body), self.letter_of(self(body)), int(self(primes).value))

    # Calculus

    def _slope(self, body: Any, point: Any) -> Expr:
        return self.derived(self(body), self.letter_of(self(body), point), 1, point)

    def _area(self, body: Any, span: Any) -> Expr:
        signed = self._integral_over(body, span)
        return op("integral", op("abs", signed.args[0]), *signed.args[1:]) if self.otherwise("area") else signed

    def _area_between(self, upper: Any, name: Token, lower: Any, span: Any) -> Expr:
        gap = op("sub", self(upper), self(lower))
        require(name.value == "y" and free(gap) - {"e"} == {"x"})
        return op("integral", op("abs", gap), *self._integral_over(upper, span).args[1:])

    def _integral_over(self, body: Any, span: Any) -> Op:
        found = self._integral_in_words(body, None, span)
        assert isinstance(found, Op)
        return found

    def _average(self, body: Any, span: Any) -> Expr:
        total = self._integral_over(body, span)
        require(free(self(body)).isdisjoint(("n", "k", "m", "i")))
        return op("div", total, op("sub", total.args[3], total.args[2]))

    def letter_of(self, body: Expr, by: Any = None) -> Var:
        """The one that is named, or else the only one that can be meant."""
        if by is not None:
            return Var(leaves(by)[0].value)
        letters = free(body) - {"e"}
        letters = letters - _CONSTANTS if len(letters) > 1 else letters
        require(len(letters) <= 1)
        return Var(min(letters, default="x"))

    def _approach(self, letter: Token, target: Any, side: Any) -> Approach:
        marks = [token.value for token in leaves(side)] if side else []
        return Approach(Var(letter.value), self(target), -1 if {"-", "-1"} & set(marks) else int(bool(marks)))

    def limit(self, body: Expr, approach: Any, side: Token | None = None) -> Expr:
        letter, target, own = self(approach)
        return op("limit", body, letter, target, whole(int(side.value) if side else own))

    def _limit_of(self, approach: Any, body: Any) -> Expr:
        return self.limit(self(body), approach)

    def _limit_in_words(self, side: Token | None, body: Any, approach: Any) -> Expr:
        return self.limit(self(body), approach, side)

    def _limit_first(self, side: Token | None, approach: Any, body: Any) -> Expr:
        return self.limit(self(body), approach, side)

    def derived(self, body: Expr, letter: Var, order: int, point: Any = None, *, is_partial: bool = False) -> Expr:
        require(0 < order <= 6 and (is_partial or free(body) - {letter.name} <= _CONSTANTS))
        require(point is None or point.children[0].value == letter.name)
        return op("derivative", body, letter, whole(order), self(point.children[1]) if point else letter)

    def _derivative(self, order: Token, body: Any, by: Any, point: Any) -> Expr:
        is_partial = order.value == "partial"
        letter = self.letter_of(self(body), by or point)
        return self.derived(self(body), letter, 1 if is_partial else int(order.value), point, is_partial=is_partial)

    def _leibniz(self, operator: Token, body: Any, point: Any) -> Expr:
        mark, letter, order = operator.value.split()
        if name_of(body) == "letters" and body.children[0].value != letter:
            require(body.children[0].value in self.definitions)

        def derived(value: Expr) -> Expr:
            return self.derived(value, Var(letter), int(order), point, is_partial=mark == "∂")

        is_closed = name_of(body) == "sum" and (_is_bracket(body.children[0]) or leaves(body)[0].value != letter)
        is_first = name_of(body) == "sum" and self.otherwise("d/dx a + b") != is_closed
        return self._of_first_term(derived, body) if is_first else derived(self(body))

    def _of_first_term(self, operator: Callable[[Expr], Expr], body: Any) -> Expr:
        total = operator(self(body.children[0]))
        for sign, term in zip(body.children[1::2], body.children[2::2], strict=True):
            total = op("add", total, self._signed(sign.kind, self(term)))
        return total

    def _integral(self, low: Any, high: Any, body: Any, by: Any) -> Expr:
        letter = self.letter_of(self(body), by)
        if low is None:
            return op("antiderivative", self(body), letter)
        return op("integral", self(body), letter, self(low), self(high))

    def _integral_in_words(self, body: Any, by: Any, span: Any) -> Expr:
        ends = [child for child in span.children if not isinstance(child, Token)] if span else [None, None]
        return self._integral(ends[0], ends[1], body, by)

    def _span_first(self, span: Any, body: Any, by: Any) -> Expr:
        return self._integral_in_words(body, by, span)

    def _span_between(self, body: Any, span: Any, by: Any) -> Expr:
        return self._integral_in_words(body, by, span)

    def _big(self, sign: Token, letter: Token, low: Any, high: Any, body: Any) -> Expr:
        def over(term: Expr) -> Expr:
            return op(sign.value, term, Var(letter.value), self(low), self(high) or INFINITY)

        later = body.children[2::2] if name_of(body) == "sum" else []
        is_apart = later and all(letter.value not in free(self(term)) for term in later)
        return self._of_first_term(over, body) if is_apart and not self.otherwise("Σ a + b") else over(self(body))

    def _big_from(self, sign: Token, letter: Token, low: Any, body: Any) -> Expr:
        return self._big(sign, letter, low, None, body)

    def _big_in_words(self, *children: Any) -> Expr:
        *sign, body, letter, low, high = children
        return op(sign[0].value if sign else "sum", self(body), Var(letter.value), self(low), self(high))

    def _bare_series(self, *children: Any) -> Expr:
        """With no first term it has no value, and only converges or not."""
        *sign, body = children
        term: Expr = self(body)
        if is_op(term, "sum"):
            return term
        require(all(each.value == "sum" for each in sign) and free(term) - {"e"} in ({"n"}, {"k"}))
        return op("tail", self(body), self.letter_of(self(body)))

    def _harmonic(self) -> Expr:
        return op("sum", op("div", ONE, _INDEX), _INDEX, ONE, INFINITY)

    def _alternating(self) -> Expr:
        return op("sum", op("div", op("pow", whole(-1), op("add", _INDEX, ONE)), _INDEX), _INDEX, ONE, INFINITY)

    def _big_onward(self, sign: Token, body: Any, letter: Token, low: Any) -> Expr:
        return op(sign.value, self(body), Var(letter.value), self(low), INFINITY)

    def _consecutive(self, sign: Token, low: Any, high: Any) -> Expr:
        require(rational(self(low)) in range(1, 10**4))
        return op(sign.value, _INDEX, _INDEX, self(low), self(high))

    def _first_terms(self, sign: Token, power: Token | None, count: Any, terms: Token) -> Expr:
        term = op("pow", _TERMS[terms.value], self._number(power)) if power else _TERMS[terms.value]
        return op(sign.value, term, _INDEX, ONE, self(count))

    def _geometric(self, first: Any, ratio: Any) -> Expr:
        return op("sum", op("mul", self(first), op("pow", self(ratio), _INDEX)), _INDEX, ZERO, INFINITY)

    def _derivative_by(self, order: Token, by: Any, body: Any, point: Any) -> Expr:
        return self._derivative(order, body, by, point)

    def _scaled(self, factor: Any, value: Any) -> Expr:
        return op("mul", self(factor), self(value))

    def _coefficient(self, power: Any, body: Any) -> Expr:
        letter, order = map(self, power.children) if name_of(power) == "raised" else (self(power), ONE)
        require(isinstance(letter, Var) and isinstance(order, Num) and order.value in range(31))
        require(free(self(body)) == {letter.name})
        return op("div", op("derivative", self(body), letter, order, ZERO), op("factorial", order))

    # Matrices

    def _row(self, *entries: Any) -> Expr:
        return op("row", *map(self, entries))

    def _matrix(self, *rows: Any) -> Expr:
        require(len({len(row.children) for row in rows}) == 1 and max(len(rows), len(rows[0].children)) <= 6)
        return op("matrix", *map(self, rows))

    def _of_two(self, sign: Token, left: Any, right: Any) -> Expr:
        require(name_of(left) == name_of(right) == "matrix")
        return op("add" if sign.value == "sum" else "mul", self(left), self(right))

    def _vector(self, *entries: Any) -> Expr:
        return op("vector", *map(self, entries))

    def _vector_product(self, kind: Token, left: Any, right: Any) -> Expr:
        require(name_of(left) == name_of(right) == "vector" and len(left.children) == len(right.children))
        u, v = self(left).args, self(right).args
        if kind.value == "dot":
            return op("add", *(op("mul", a, b) for a, b in zip(u, v, strict=True)))
        require(len(u) == 3)
        return op(
            "vector", *(op("sub", op("mul", u[k - 2], v[k - 1]), op("mul", u[k - 1], v[k - 2])) for k in range(3))
        )

    # Counting

    def _binomial(self, top: Any, bottom: Any) -> Expr:
        return op("binomial", self(top), self(bottom))

    def _arrangements(self, among: Any, chosen: Any) -> Expr:
        return op("mul", self._binomial(among, chosen), op("factorial", self(chosen)))

    def _strings(self, length: Any) -> Expr:
        return op("pow", whole(2), self(length))

    def _mappings_between(self, kind: Token, domain: Any, target: Any) -> Expr:
        if kind.kind == "surjections from":
            return op("mul", op("stirling", self(domain), self(target)), op("factorial", self(target)))
        return (
            op("pow", self(target), self(domain))
            if kind.kind == "functions from"
            else self._arrangements(target, domain)
        )

    def _count(self, *children: Any) -> Any:
        return self(children[-1])

    def _choices(self, chosen: Any, among: Any) -> Expr:
        return self._binomial(among, chosen)

    def _handshakes(self, people: Any) -> Expr:
        return op("binomial", self(people), whole(2))

    def _hands(self, chosen: Any, deck: Any) -> Expr:
        return op("binomial", self(deck) or whole(52), self(chosen))

    def _shares(self, things: Any, boxes: Any) -> Expr:
        """By stars and bars. Some writers leave no box empty."""
        bars = op("sub", self(boxes), ONE)
        places = op("sub", self(things), ONE) if self.otherwise("none empty") else op("add", self(things), bars)
        return op("binomial", places, bars)

    def _paths(self, start: Any, end: Any) -> Expr:
        require(name_of(start) == name_of(end) == "vector" and len(start.children) == len(end.children) == 2)
        across, up = (op("sub", b, a) for a, b in zip(self(start).args, self(end).args, strict=True))
        require(all(rational(each) in range(1000) for each in (across, up)))
        return op("binomial", op("add", across, up), up)

    def _trees(self, vertices: Any) -> Expr:
        """By Cayley's formula."""
        return op("pow", self(vertices), op("sub", self(vertices), whole(2)))

    def _in_line(self, count: Any) -> Expr:
        return self._orders(None, count)

    def _spellings(self, *children: Any) -> Expr:
        word = children[-1].value
        repeats = (op("factorial", whole(count)) for count in Counter(word).values())
        return op("div", op("factorial", whole(len(word))), op("mul", *repeats))

    def _orders(self, _: Any, count: Any, *circle: Any) -> Expr:
        is_round = any(circle) and not self.otherwise("numbered seats")
        return op("factorial", op("sub", self(count), whole(is_round)))

    def _subsets_of(self, subsets: Any, size: Any) -> Expr:
        return self._subsets_among(subsets, self(size))

    def _subsets_among(self, subsets: Any, size: Expr) -> Expr:
        kinds = {token.kind for token in subsets.children}
        is_nonempty = "nonempty" in kinds or ("proper" in kinds and self.otherwise("proper"))
        return op("sub", op("pow", whole(2), size), whole(is_nonempty + ("proper" in kinds)))

    def _sized_subsets_of(self, subsets: Any, size: Any) -> Expr:
        return self._binomial(size, subsets.children[0])

    def _sequence(self, name: Token, size: Any) -> Expr:
        require(name.value == "derangements" or (name.value == "partitions" and "set" not in name.text))
        return op(name.value, self(size))

    def _sequence_on_set(self, name: Token, size: Any) -> Expr:
        return op("bell", self(size)) if name.value == "partitions" else self._sequence(name, size)

    def _nth(self, place: Any, name: Token) -> Expr:
        require(name.value in ("catalan", "bell", "fibonacci"))
        return op(name.value, op("sub", self(place), whole(self.otherwise("counting from 0"))))

    def _indexed(self, name: Token, symbol: Token) -> Expr:
        letter, _, index = symbol.value.partition("_")
        require(
            name.value in ("catalan", "bell", "fibonacci") and letter.lower() == name.value[0] and index.isdecimal()
        )
        return op(name.value, self._number(symbol.becomes("NUMBER", index)))

    def _diagonals(self, polygon: Any) -> Expr:
        (size,) = polygon.children
        sides = self._number(size) if isinstance(size, Token) else self(size)
        require(not any(isinstance(part, Num) and part.value < 3 for part in parts(sides)))
        return op("sub", op("binomial", sides, whole(2)), sides)
