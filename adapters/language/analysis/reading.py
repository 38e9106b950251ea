"""From a clause, and the definitions before it, to the formulas that it may mean."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from prooftrail.adapters.language.analysis.functions import Claims
from prooftrail.adapters.language.analysis.notation import tagged
from prooftrail.adapters.language.analysis.values import Unreadable, require
from prooftrail.adapters.language.errors import NotUnderstood, OverLimit
from prooftrail.adapters.language.grammar import Grammar, Node
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.numbers.misleading_notation import misleads
from prooftrail.adapters.language.tokens import SIGNS, Tokens, at, has, partner, split
from prooftrail.adapters.language.vocabulary import roles_in
from prooftrail.adapters.maths.analysis import terms
from prooftrail.adapters.maths.expressions import Expr

MAX_TOKENS = 150
_MAX_DOUBTS = 4
_GRAMMAR = Grammar("analysis", starts=("whole", "definition"))
_WITHOUT = re.compile(r"(\{[^{}]*,[^{}]*\}(?= ?[-−] ?\\?\{)|[})\]ℝℤℕ](?= \\ (?:\\?\{|[(\[][^()\[\]]*,))) ?[-−\\] ?")
"""Between sets, a backslash is no LaTeX space, and a minus takes members away."""
_CALCULUS = {"lim", "∫", "LEIBNIZ", "DERIVATIVE", "BIG", "differentiating", "integrating", "antiderivative of"}
_CALCULUS |= {"area under", "slope of", "the sequence", "as", "'", "BEHAVES", "…", "TREND", "BEND"}
_MARKS = {"MAP", "LEIBNIZ", "BASED", "NAME", "'", "…", "⇒", "⇔", "permute", "choose", "commute", "has", "base", "as"}
_MARKS |= {"differentiating", "integrating"}
_BEFORE_A_RESULT = SIGNS | {"is", "is divisible by", "divides", "has", "gives"}
_IN_ARITHMETIC = {"is divisible by", "as said", "a", "is", "=", "gives", "in", "KIND", "FUNCTION"}


class Reading(NamedTuple):
    formulas: tuple[Expr, ...]
    """The usual meaning first."""
    definitions: tuple[str, ...]
    """The earlier clauses that it rests on."""


def read(clause: str, earlier: Sequence[str] = ()) -> Reading | None:
    """None unless the whole clause is understood."""
    tokens = _tokens(clause)
    is_new = any(
        token.value in ("e", "i", "exp") or token.kind == at(tokens, n + 1).kind == "["
        for n, token in enumerate(tokens)
    )
    tree = _tree(tokens, "whole") if is_new or has(tokens, _topics()) or _has_lists(tokens) else None
    if tree is None:
        return None
    sources = _sources(tokens, earlier)

    def meaning(taken: Sequence[str]) -> tuple[Expr, Claims]:
        statements = Claims(frozenset(taken), in_calculus=has(tokens, _CALCULUS))
        for _, definition in sources:
            require(not statements.define(definition.children[0], always=True))
        formula = statements(tree)
        require(terms.is_formula(formula) and terms.bound(formula).isdisjoint(statements.definitions))
        return formula, statements

    try:
        usual, statements = meaning(())
        doubts = statements.doubts
        require(len(doubts) <= _MAX_DOUBTS)
        others = [meaning(taken)[0] for size in range(len(doubts)) for taken in combinations(doubts, size + 1)]
    except Unreadable:
        return None
    return Reading(tuple(dict.fromkeys((usual, *others))), tuple(text for text, _ in sources if statements.used))


def letters_in(clause: str) -> set[str]:
    tokens = _tokens(clause) or lex(clause)
    return {letter for token in tokens if token.kind in ("LETTER", "LETTERS", "MAP", "NAME") for letter in token.value}


@cache
def _topics() -> frozenset[str]:
    """The kinds of token that plain arithmetic and algebra, which have checkers of their own, do without."""
    return roles_in("analysis") - _IN_ARITHMETIC | _MARKS


def _has_lists(tokens: Tokens) -> bool:
    return has(tokens, {"{"}) and has(tokens, {","})


def _sources(tokens: Tokens, earlier: Sequence[str]) -> list[tuple[str, Node]]:
    """The definitions since the last clause that wasn't understood, which may have changed them."""
    found: list[tuple[str, Node]] = []
    for text in reversed(earlier):
        before = _tokens(text)
        if at(before, 0).kind == "let" and (definition := _tree(before, "definition")):
            found.insert(0, (text, definition))
        elif not has(before, _CALCULUS | {"MAP", "MEASURE"}) or not _tree(before, "whole"):
            break
    return found


@lru_cache(maxsize=256)
def _tokens(clause: str) -> Tokens:
    tokens = lex(_WITHOUT.sub(r"\1 ∖ ", clause))
    try:
        found = tagged(tokens) if len(tokens) <= MAX_TOKENS else ()
    except NotUnderstood:
        return ()
    if any(_may_mislead(found, place) for place in range(len(found))):
        return ()
    # {1} may be a set, where only a number can be read.
    is_nested = any(a.text == b.text == "{" for a, b in pairwise(found))
    return () if has(found, {"∈", "∉", "SET_SIGN"}) and (is_nested or _opens_with_a_set(found)) else found


def _may_mislead(tokens: Tokens, place: int) -> bool:
    """A remark in brackets after a result, a function such as p(x), and [x] for the floor."""
    kind, before = tokens[place].kind, at(tokens, place - 1)
    if kind == "(":
        is_doubtful = (
            before.kind in ("NUMBER", "BASED", "!", ")", "}", "π") and len(split(tokens[:place], _BEFORE_A_RESULT)) > 1
        )
        is_doubtful = is_doubtful and not has(tokens[place:], {"DIFFERENTIAL"}) and at(tokens, place - 2).kind != "_"
    elif kind == "[":
        is_doubtful = not has(tokens, _CALCULUS) and not has(tokens[place : partner(tokens, place)], {","})
    else:
        is_doubtful = kind == "LETTER"
    return is_doubtful and misleads(tokens, place)


def _opens_with_a_set(tokens: Tokens) -> bool:
    return tokens[0].text == "{" and not has(tokens, {"SET_SIGN"})


def _tree(tokens: Tokens, start: str) -> Node | None:
    if not tokens or has(tokens, {"WORD", "COMMAND"}):
        return None
    try:
        return _GRAMMAR.parse(tokens, start)
    except (NotUnderstood, OverLimit):
        return None
