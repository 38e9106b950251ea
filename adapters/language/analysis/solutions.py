"""Statements about the solutions of an equation, as formulas."""

from itertools import pairwise
from typing import Any

from prooftrail.adapters.language.analysis.sets import Sets
from prooftrail.adapters.language.analysis.values import Unreadable, name_of, require
from prooftrail.adapters.language.tokens import Token
from prooftrail.adapters.maths.analysis.terms import ZERO, bind, free, is_op, op, rational
from prooftrail.adapters.maths.expressions import Expr, Num, Var, parts, whole


class Solutions(Sets):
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
