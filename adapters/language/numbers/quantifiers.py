"""From a claim's tree to its letters, what it assumes of them, and what it concludes."""

from dataclasses import replace
from typing import Any, cast

from prooftrail.adapters.language.grammar import Node
from prooftrail.adapters.language.numbers.facts import Claim, Statement, conjuncts, facts, negated, unknowns
from prooftrail.adapters.language.numbers.predicates import Predicates, check_deniable
from prooftrail.adapters.language.numbers.quantities import require
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.language.trees import Tree
from prooftrail.adapters.maths.expressions import Expr, Op, Var, whole

MAX_LETTERS = 5

_OPERATIONS = {"sum of": "add", "product of": "mul", "difference of": "sub"}


class Quantifiers(Predicates):
    """Builds one claim."""

    def __init__(self) -> None:
        super().__init__()
        self._letters: list[str] = []
        self._conditions: list[Statement] = []
        self._denied = False

    def claim(self, node: Node) -> Claim:
        return cast(Claim, self.build(node))

    def _concluding(self, conclusion: Statement) -> Claim:
        names = tuple(dict.fromkeys(self._letters))
        used = unknowns(*self._conditions, conclusion)
        is_bound = used - {"e"} <= set(names) and not used.isdisjoint(names) if names else not used
        require(is_bound and len(names) <= MAX_LETTERS, "it doesn't say what its letters are")
        conditions = tuple(part for one in self._conditions for part in conjuncts(one))
        return Claim(names, conditions, conclusion, self._denied)

    def where_defined(self, node: Node) -> Claim:
        return replace(self.claim(node), where_defined=True)

    def unquantified(self, node: Node) -> Claim:
        """ "If n is odd then…" and "n² + n is always even" are general too."""
        if node.data == "said" and _how_often(node.children[1]):
            subject = self.build(node.children[0]) if node.children[0].data != "subjects" else Var("")
            require(not isinstance(subject, Var), "it may describe one letter")
            conclusion = self._as_often(subject, node.children[1])
            self._letters = sorted(unknowns(conclusion) - {"e"})
            return self._concluding(conclusion)
        conclusion = self.state(node)
        self._letters = sorted(unknowns(*self._conditions) - {"e"})
        require(not self._letters or all(fact.name != "=" for fact in facts(*self._conditions)), "it gives a value")
        return self._concluding(conclusion)

    def conditional(self, condition: Node, conclusion: Node) -> Statement:
        self._conditions.append(self.state(condition))
        return self.state(conclusion)

    def provided(self, conclusion: Node, condition: Node) -> Statement:
        return self.conditional(condition, conclusion)

    def for_all(self, quantifier: Token, binder: Node, body: Node) -> Claim:
        self.build(binder)
        # In "for all x, x³ > 0, and x is positive", the last part may be a condition.
        later = body.children[1:] if body.data == "both" else []
        require(all(part.children[0].data != "letters" for part in later), "it may end in a condition")
        return self._concluding(self.state(body))

    def for_all_at_the_end(self, body: Node, quantifier: Token, binder: Node) -> Claim:
        # "… is not prime for all n" may deny the whole claim, and so may "≠".
        is_plain = quantifier.kind == "for any" or body.data == "conditional" or not _denies(body)
        require(is_plain, 'the reach of "not" is not clear')
        return self.for_all(quantifier, binder, body)

    def there_is(self, none: Token | None, ranges: Node, body: Node) -> Claim:
        self.build(ranges)
        self._denied = not none
        return self._concluding(negated(self.state(body)))

    def every(self, quantifier: Token, kind: Node, said: Node) -> Claim:
        self.build(kind)
        is_a_predicate = said.data != "satisfies"
        require(self._conditions and (len(self._letters) == 1 or not is_a_predicate), "it doesn't say of what")
        require(not (is_a_predicate and _denies(said)), 'the reach of "not" is not clear')
        conclusion = self.about(Var(self._letters[0]), said if is_a_predicate else said.children[0])
        self._denied = quantifier.kind == "not every"
        return self._concluding(negated(conclusion) if quantifier.kind == "no" else conclusion)

    def every_power(self, power: Token, each: Token | None, kind: Node, predicate: Node) -> Claim:
        self.build(kind)
        return self._of_any(Op("pow", (Var(self._letters[0]), whole(int(power.value)))), predicate, bool(each))

    def every_result(
        self, operation: Token, each: Token | None, size: Token, in_a_row: Token | None, *rest: Node
    ) -> Claim:
        kind, predicate = rest
        name = _OPERATIONS[operation.kind]
        require(size.value in ("2" if name == "sub" else "2 3 4 5").split(), "it takes another number of numbers")
        require(kind.data == "range" and not any(kind.find_data("names")), "it is not understood")
        for letter in "n" if in_a_row else "abcdk"[: int(size.value)]:
            self.range(*kind.children, Tree("names", [Token("LETTER", letter)]))
        numbers: list[Expr] = [Var(letter) for letter in self._letters]
        if in_a_row:
            kinds = {fact.name for fact in facts(*self._conditions)}
            require(kinds <= {"integer", "natural", ">", "odd", "even"}, "they don't come at even steps")
            self._conditions += [] if kinds else [self.about(numbers[0], Tree("kinds", [Token("KIND", "integer")]))]
            step = 2 if kinds & {"odd", "even"} else 1
            numbers = [Op("add", (numbers[0], whole(step * place))) for place in range(int(size.value))]
        result = Op(name, tuple(numbers))
        return self._of_any(Op("abs", (result,)) if name == "sub" else result, predicate, bool(each), bool(in_a_row))

    def _of_any(self, result: Expr, predicate: Node, is_stated: bool, in_a_row: bool = False) -> Claim:
        """ "The sum of two odd numbers is even". With "two numbers" or "is 12" it would open a puzzle instead."""
        conclusion = self._as_often(result, predicate)
        has_parity = in_a_row or any(fact.name in ("odd", "even") for fact in facts(*self._conditions))
        is_usual = has_parity and all(
            fact.name in ("even", "odd", "congruent", "remainder") for fact in facts(conclusion)
        )
        require(is_stated or is_usual or _how_often(predicate), "it may be about particular numbers")
        return self._concluding(conclusion)

    def _as_often(self, subject: Expr, predicate: Node) -> Statement:
        if _how_often(predicate) == "not always":
            check_deniable(predicate)
            self._denied = True
            predicate = Tree(predicate.data, [None, *predicate.children[1:]])
        return self.about(subject, predicate)

    def binder(self, ranges: Node, condition: Node | None) -> None:
        self.build(ranges)
        self._conditions += [self.state(condition)] if condition else []

    def ranges(self, *nodes: Any) -> None:
        for node in nodes:
            self.build(node)

    def range(self, *nodes: Any) -> None:
        """Whatever stands beside the letters is said of each."""
        nodes = tuple(node for node in nodes if isinstance(node, Tree))
        for name in [token.value for node in nodes if node.data == "names" for token in node.children] or ["n"]:
            self._letters.append(name)
            described = [self.about(Var(name), node) for node in nodes if node.data != "names"]
            self._conditions += [part for one in described for part in conjuncts(one)]

    def between(self, *nodes: Any) -> None:
        *kinds, low, first, letter, second, high = nodes
        self.range(*kinds, Tree("names", [letter]))
        self._conditions.append(self.comparison(low, first, Tree("letters", [letter]), second, high))


def _how_often(predicate: Any) -> str:
    often = predicate.children[0] if predicate.data in ("is_", "is_one_of") else None
    return often.value if often else ""


def _denies(node: Any) -> bool:
    has_word = any(node.scan_values(lambda token: token and token.kind != "KIND" and token.value in ("not", "≠")))
    return has_word or any(part.data in ("denial", "is_none_of") for part in node.iter_subtrees())
