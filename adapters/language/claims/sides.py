"""One side of a line of working, as an expression. What has a value that can't be known is an unknown of its own."""

from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from prooftrail.adapters.language.ambiguities import Ambiguities
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.grammar import Grammar, Node
from prooftrail.adapters.language.numbers.quantities import Quantities
from prooftrail.adapters.language.tokens import CLOSING, OPERATORS, Token, Tokens, at, has, merged, partner, spell
from prooftrail.adapters.language.units import UNITS
from prooftrail.adapters.language.vocabulary import Vocabulary
from prooftrail.adapters.maths.expressions import Expr, Op, Var

_Meaning = TypeVar("_Meaning")

MAX_SIDE = 150
GRAMMAR = Grammar("working", starts=("side",))
WORDS = Vocabulary("formulas", "working")
LETTERS = frozenset({"LETTER", "NAME"})
_IN_A_FORMULA = frozenset({"NAMED", "FUNCTION", "log to", "binom", "mod", "√", "π", "LETTERS"})


class _Builder(Quantities):
    def either(self, ambiguity: object, usual: _Meaning, other: _Meaning) -> _Meaning:
        return Ambiguities.either(self, ambiguity, usual, other)

    def side(self, node: Node) -> Expr:
        return self.build(node)

    def term_of(self, token: Token) -> Expr:
        return Var(token.value)

    def logarithm(self, base: Node, argument: Node) -> Expr:
        return Op("div", (self.op("ln", argument), self.op("ln", base)))


def tagged(tokens: Tokens) -> Tokens:
    """The words of formulas become their terminals. Every other word stays one."""
    found: list[Token] = []
    for token in WORDS.tag(tokens):
        if token.kind == "FOLLOWS" and not token.text.isalpha() and " " not in token.text:
            found.append(token.becomes("⇒"))
            continue
        is_prose = token.kind not in _IN_A_FORMULA and token.text[:2].isalpha() and token.text[1:]
        found.append(token.becomes("WORD", token.text.lower()) if is_prose and token.kind != "NAME" else token)
    return tuple(found)


def functions_in(tokens: Tokens) -> set[str]:
    """The letters that a text applies to one thing or to a list, or never uses without a bracket after them."""
    applied, bracketed, alone = {"f", "g"}, set(), set()
    for place, token in enumerate(tokens):
        if token.kind in LETTERS and at(tokens, place + 1).kind == "(":
            bracketed.add(token.value)
            inside = tokens[place + 2 : place + 6]
            if at(inside, 1).kind == ")" or has(inside, {","}):
                applied.add(token.value)
        elif token.kind in LETTERS:
            alone.add(token.value)
        elif token.kind == "WORD" and token.formula and not token.value[3:]:
            alone.update(token.value)
    return applied | (bracketed - alone)


def readings(tokens: Tokens, functions: Set[str], letters: Set[str]) -> tuple[Expr, ...]:
    """Each thing that the whole side may mean. None, if it isn't read."""
    if not tokens or len(tokens) > MAX_SIDE or _may_mislead(tokens):
        return ()
    return _readings(tuple(Token(*token[:3]) for token in _with_terms(tokens, functions, letters)))


@lru_cache(maxsize=1024)
def _readings(tokens: Tokens) -> tuple[Expr, ...]:
    builder = _Builder()
    try:
        tree = GRAMMAR.parse(tokens, "side")
        return tuple(builder.readings(lambda: builder.expression(tree)))
    except NotationError:
        return ()


def _may_mislead(tokens: Tokens) -> bool:
    if tokens[0].kind == "+" or (has(tokens, {"mod"}) and has(tokens, "+-")):
        return True
    for place, (before, token) in enumerate(pairwise((Token("", ""), *tokens))):
        end = (partner(tokens, place) or place) if token.kind in ("(", "[", "{") else place
        inside = tokens[place + 1 : end]
        # [x] may be the floor, and {x} the fractional part.
        rounds = token.kind == "[" and not has(inside, "(") and (not has(inside[1:], "+-") or has(inside, "/√π"))
        is_set = token.text == "{" and not token.formula and before.kind not in ("^", "√")
        is_apart = token.kind == "(" and token.gap and before.kind in ("NUMBER", "LETTER", "NAME", "POWER")
        is_remark = is_apart and (not token.formula or len(inside) == 1)
        # Typed flat, 2^n+1, x2 and 1/2x each have another meaning.
        is_flat = not token.formula and (token.kind == "^" or (token.kind == "√" and at(tokens, place + 2).kind != ""))
        is_flat = is_flat and at(tokens, place + 1).kind not in ("(", "{")
        recurs = token.kind == "(" and "." in before.value and not token.gap and not token.formula
        # "5 h" may be hours, and "= 16 x² + 1 = …" two lines that have run together.
        is_spaced = before.kind == "NUMBER" and token.kind in LETTERS and token.gap
        is_remark = is_remark or bool(is_spaced and (not token.formula or token.value in UNITS))
        is_answer = token.text == "\\boxed" and place > 0
        if rounds or is_set or is_remark or is_flat or recurs or is_answer or token.kind == "CUT_SHORT":
            return True
    return False


def _with_terms(tokens: Tokens, functions: Set[str], letters: Set[str]) -> Iterator[Token]:
    place = 0
    while place < len(tokens):
        token, end = tokens[place], place + 1
        if token.kind == "∠" and at(tokens, end).kind == "NAME":
            end += 1
        elif token.kind in LETTERS:
            if at(tokens, end).kind == "_":
                end = _after(tokens, end + 1)
            if at(tokens, end).kind == "(" and (token.value in functions or end > place + 1):
                end = _after(tokens, end)
        is_name = token.kind == "NAME" and len(token.value.partition("_")[0]) > 1
        if end > place + 1 or is_name:
            yield merged(tokens[place:end], "TERM", spell(tokens[place:end]).replace(" ", ""))
        elif token.kind == "WORD" and token.formula and _is_a_product(tokens, place, letters):
            yield token.becomes("LETTERS", token.value)
        elif token.kind != "$":
            yield token
        place = end


def _after(tokens: Tokens, place: int) -> int:
    """Where the token or the bracket at `place` ends."""
    return ((partner(tokens, place) or place) if at(tokens, place).kind in ("(", "{") else place) + 1


def _is_a_product(tokens: Tokens, place: int, letters: Set[str]) -> bool:
    token, before = tokens[place], at(tokens, place - 1)
    is_label = token.gap and before.kind in ("NUMBER", *CLOSING)
    is_term = len(tokens) > 1 and has(tokens, OPERATORS | {"POWER", "NUMBER"})
    return token.text.islower() and not token.text[4:] and letters >= set(token.text) and is_term and not is_label
