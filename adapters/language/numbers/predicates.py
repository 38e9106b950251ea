"""From the tree of a statement without quantifiers to its facts. Each rule of the grammar has a method of its name."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any, cast

from prooftrail.adapters.language.grammar import Node
from prooftrail.adapters.language.numbers.facts import ZERO, Fact, Joined, Statement, every, letters, negated
from prooftrail.adapters.language.numbers.quantities import Quantities, kinds_in, members, require
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.language.trees import Tree
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Op, Var, whole

_RELATIONS: dict[str, Callable[[Expr, Expr], Statement]] = {
    "multiple": lambda x, y: Fact("congruent", (x, ZERO, y)),
    "divisors": lambda x, y: Fact("congruent", (y, ZERO, x)),
    "prime factors": lambda x, y: every([Fact("congruent", (y, ZERO, x)), Fact("prime", (x,))]),
    "coprime": lambda x, y: Fact("coprime", (x, y)),
    "power": lambda x, y: Fact("power", (x, y)),
    "up to": lambda x, y: Fact("≤", (x, y)),
}
_EQUAL = Token("RELATION", "=")


class Predicates(Quantities):
    it: Expr = Var("n")
    """What the predicate in hand is said of."""

    def state(self, node: Node) -> Statement:
        return cast(Statement, self.build(node))

    def about(self, subject: Expr, predicate: Node) -> Statement:
        self.it = subject
        return self.state(predicate)

    def fact(self, name: str, *nodes: Node) -> Fact:
        return Fact(name, tuple(map(self.build, nodes)))

    def both(self, *nodes: Node) -> Statement:
        return every([self.state(node) for node in nodes])

    def one_of(self, *nodes: Node) -> Statement:
        return Joined("or", tuple(map(self.state, nodes)))

    def neither(self, *nodes: Node) -> Statement:
        return every([self.denial(node) for node in nodes])

    def denial(self, node: Node) -> Statement:
        check_deniable(node)
        return negated(self.state(node))

    def equivalence(self, *nodes: Node) -> Statement:
        left, right = map(self.state, nodes)
        return every([Joined("or", (negated(left), right)), Joined("or", (negated(right), left))])

    def comparison(self, *chain: Any) -> Statement:
        return every([self.fact(sign.kind, *sides) for sign, sides in _links(chain)])

    def congruence(self, *chain: Any) -> Statement:
        *chain_, modulus = chain
        # In "2¹⁰ = 1024 ≡ 1" the first sign is exact. After a ≡, or without one, people write = for it.
        exact = next((place for place, sign in enumerate(chain_[1::2]) if sign.kind != "="), 0)
        found: list[Statement] = []
        for place, (sign, sides) in enumerate(_links(chain_)):
            link = self.fact("=", *sides) if place < exact else self.fact("congruent", *sides, modulus)
            found.append(negated(link) if sign.kind == "≢" else link)
        return every(found)

    def divides(self, divisor: Node, bar: Token, number: Node) -> Statement:
        found = _RELATIONS["divisors"](self.build(divisor), self.build(number))
        return found if bar.kind == "|" else negated(found)

    def said(self, subjects: Node, predicate: Node) -> Statement:
        require(subjects.data != "subjects" or predicate.data != "is_one_of", "it may be said of them together")
        return every([self.about(self.build(one), predicate) for one in members(subjects)])

    def said_of_neither(self, first: Node, second: Node, predicate: Node) -> Statement:
        return every([negated(self.said(one, predicate)) for one in (first, second)])

    def worked_out(self, left: Node, right: Node, predicate: Node) -> Statement:
        equation = self.fact("=", left, right)
        require(predicate.data == "is_" and not any(map(letters, equation.terms)), "it may be said of the equation")
        return every([equation, self.said(left, predicate)])

    def together(self, subjects: Node, denied: Token | None, how: Token, modulus: Node | None) -> Statement:
        nodes = members(subjects)
        require((how.value == "congruent") == bool(modulus), "it is not understood")
        require(len(nodes) == 2 or how.value.endswith("coprime"), "it takes two numbers")
        found: Statement = self.fact(how.value, *nodes, *filter(None, [modulus]))
        if how.value == "twins":
            gap = Fact("=", (Op("abs", (self.op("sub", *nodes),)), whole(2)))
            found = every([*(self.fact("prime", one) for one in nodes), gap])
        return negated(found) if denied else found

    def coprime(self, subjects: Node) -> Statement:
        return self.fact("coprime", *members(subjects))

    def listed(self, collection: Any, numbers: Node) -> Statement:
        is_positive = collection.data == "divisors" and "positive" in collection.children[0].text
        require(not (is_positive and any(numbers.find_data("prefixed"))), "it lists a negative number as positive")
        require(numbers.data != "number", 'it may be two numbers, as "1,101" may')
        return self.fact("list", collection, *members(numbers))

    def counted(self, amount: Node, collection: Node) -> Statement:
        return self.about(self.count(collection), amount)

    def factorised(self, number: Node, again: Node | None, product: Node) -> Statement:
        require(again is None or self.build(again) == self.build(number), "it factorises another number")
        return self.fact("factorisation", number, product)

    def long_division(self, division: Node, quotient: Node, left: Node) -> Statement:
        number, divisor = division.children
        undone = Op("add", (self.op("mul", divisor, quotient), self.build(left)))
        return every([self.remainder_is(number, divisor, left), Fact("=", (self.build(number), undone))])

    def left_over(self, division: Node, left: Node) -> Statement:
        return self.fact("remainder", division.children[0], left, division.children[1])

    def remainder_is(self, number: Node, divisor: Node, left: Node) -> Statement:
        return Fact("=", (self.modulo(number, divisor), self.build(left)))

    def is_(self, often: Token | None, description: Node) -> Statement:
        require(not often or often.value != "not always", 'the reach of "not" is not clear')
        return self.denial(description) if often and often.value == "never" else self.state(description)

    def is_one_of(self, often: Token | None, values: Node, modulus: Node | None) -> Statement:
        return self.is_(often, Tree("equals", [values, modulus]))

    def is_none_of(self, values: Node, modulus: Node | None) -> Statement:
        return negated(self.equals(values, modulus))

    def equals(self, values: Node, modulus: Node | None = None) -> Statement:
        return self.related(_EQUAL, values, modulus)

    def related(self, relation: Token, objects: Node, modulus: Node | None = None) -> Statement:
        name, others = relation.value, [self.build(one) for one in members(objects)]
        require(name in (("=", "≡") if modulus else (*ORDERS, *_RELATIONS)), f'"{relation.text}" is not understood')
        # "A power of 2 - 1" is one less than a power, and in "divisible by 7 - 7 × 13" the dash opens a remark.
        is_cut = objects.data == "sum" and objects.children[0].data == "number" and not letters(others[0])
        require(not is_cut or name not in _RELATIONS, "its reach is not clear")
        found = [
            Fact("congruent", (self.it, other, self.build(modulus)))
            if modulus
            else _RELATIONS.get(name, lambda *pair: Fact(name, pair))(self.it, other)
            for other in others
        ]
        if objects.data != "choices":
            return every(found)
        # "Other than 2 or 3" is neither.
        return every(found) if name == "≠" else Joined("or", tuple(found))

    def divisible_twice(self, denied: Token | None, relation: Token, first: Node, *second: Any) -> Statement:
        require(relation.value == "multiple", "it is not understood")
        halves = ((denial, Tree("related", [relation, objects])) for denial, objects in ((denied, first), second))
        return every([self.denial(half) if denial else self.state(half) for denial, half in halves])

    def kinds(self, *tokens: Token) -> Statement:
        found: list[Statement] = []
        for kind in kinds_in(Tree("kinds", list(tokens))):
            if kind == "Mersenne":
                found += [Fact("prime", (self.it,)), Fact("power", (Op("add", (self.it, whole(1))), whole(2)))]
            else:
                found.append(Fact(kind, (self.it, ZERO) if kind in ORDERS else (self.it,)))
        return every(found)

    def from_to(self, low: Node, high: Node) -> Statement:
        return every([Fact("≥", (self.it, self.build(low))), Fact("≤", (self.it, self.build(high)))])

    def sum_of_two(self, count: Token, kind: Token) -> Statement:
        require(count.value == "2" and kind.value in ("prime", "square"), "it is not a known sum")
        return Fact(f"sum of two {kind.value}s", (self.it,))

    def leaves(self, *nodes: Node) -> Statement:
        *left, divisor = map(self.build, nodes)
        return Fact("remainder", (self.it, *(left or [ZERO]), divisor))

    def ends_in(self, digit: Token) -> Statement:
        require(len(digit.value) == 1, "it is not a digit")
        return Fact(
            "=", (Op("mod", (Op("abs", (self.it,)) if letters(self.it) else self.it, whole(10))), self.number(digit))
        )

    def ends_in_zeros(self, amount: Node) -> Statement:
        if amount.data == "equals":
            return Fact("ends in zeros", (Op("trailing zeros", (self.it,)), self.build(amount.children[0])))
        return self.has_zeros(amount)

    def has_zeros(self, amount: Node) -> Statement:
        return self.about(Op("trailing zeros", (self.it,)), amount)

    def has_so_many(self, amount: Node, kind: Token) -> Statement:
        return self.about(Op("count", (Op(kind.value.removeprefix("positive "), (self.it,)),)), amount)

    def has_divisors(self, kind: Token, numbers: Node) -> Statement:
        require(kind.value in ("divisors", "prime factors"), "the kind of factor is not understood")
        listed = [self.build(one) for one in members(numbers)]
        # "12 has factors 3 and 4" doesn't say that there are no others. Prime factors, or a list from 1 up, may.
        if len(listed) > 3 or (len(listed) > 1 and (whole(1) in listed or kind.value == "prime factors")):
            return Fact("open list", (Op(kind.value, (self.it,)), *listed))
        return every([_RELATIONS[kind.value](one, self.it) for one in listed])

    def has_factorisation(self, product: Node) -> Statement:
        return Fact("factorisation", (self.it, self.build(product)))

    def factors_as(self, product: Node) -> Statement:
        require(product.data in ("product", "raised"), "it is not a product")
        return Fact("product", (self.it, self.build(product)))


def check_deniable(node: Node) -> None:
    """In "not divisible by 2 and 5", each may be denied or only one. The list in "the gcd of 2 and 5" is one number."""
    arguments = {id(named.children[1]) for named in node.find_data("named_of")}
    lists = (part for part in node.iter_subtrees() if part.data in ("subjects", "both", "divisible_twice"))
    require(arguments.issuperset(map(id, lists)), 'the reach of "not" is not clear')


def _links(chain: Any) -> Iterable[tuple[Token, tuple[Node, Node]]]:
    return zip(chain[1::2], pairwise(chain[::2]), strict=True)
