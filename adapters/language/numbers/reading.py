"""A clause is read whole, with the one meaning that it can have, or not at all."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.grammar import Grammar
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.numbers.facts import Claim
from prooftrail.adapters.language.numbers.misleading_notation import LETTERS, may_mislead
from prooftrail.adapters.language.numbers.quantifiers import Quantifiers
from prooftrail.adapters.language.numbers.wording import VERBS, has_unknown_word, terminals
from prooftrail.adapters.language.tokens import SIGNS, Tokens, at, has

MAX_LENGTH = 300
MAX_JOINTS = 16

_QUANTIFIERS = frozenset({"for all", "for any", "there is"})
_OPENING_QUANTIFIERS = frozenset({"every", "all", "each", "no", "not every"})
_TOPICS = {*"!|∤∑…⌊⌈", "KIND", "RELATION", "DIVISORS", "NAMED", "VALUE_OF", "VERB", "TOGETHER", "OFTEN", "mod", "pmod"}
_TOPICS |= {"choose", "binom", "remainder", "ends in", "prime factorisation", "factors as", "th prime"}
_TOPICS |= {"have no common factor", "trailing zeros"}
_CLAIMS = VERBS | SIGNS | {*"≡≢|∤", "there is", "cannot be", "factors as"}


GRAMMAR = Grammar("numbers", starts=("claim",), chooses=False)


def read(clause: str, earlier: Sequence[str] = ()) -> list[Claim]:
    """What the clause claims, if it is read. After it comes what it claims if a mark at its edge is punctuation."""
    tokens = () if len(clause) > MAX_LENGTH or has_unknown_word(clause) else _terminals(clause)
    if at(tokens, 0).kind == "it" and earlier:
        tokens = (*_only_number(earlier[-1]), *tokens[1:])
    claim = _claim(tokens) if _is_worth_a_parse(tokens) else None
    if claim is None or _speaks_of_earlier(claim, tokens, earlier):
        return []
    others = [tokens[1:]] * (tokens[0].kind == "-" and not tokens[0].formula)
    others += [tokens[:-1]] * (tokens[-1].kind == "!" and not tokens[-1].formula)
    return [claim, *filter(None, map(_claim, others))]


@lru_cache(maxsize=256)
def _terminals(clause: str) -> Tokens:
    tokens = lex(clause)
    tokens = tokens[:-1] if at(tokens, len(tokens) - 1).kind == "." else tokens
    # A dash before a word, or outside the LaTeX that follows it, is a bullet.
    dash, first = at(tokens, 0), at(tokens, 1)
    has_bullet = dash.kind == "-" and not dash.formula and first.gap and (first.formula or first.text.istitle())
    return terminals(tokens[1:] if has_bullet else tokens)


def _is_quantified(tokens: Tokens) -> bool:
    return has(tokens, _QUANTIFIERS) or tokens[0].kind in _OPENING_QUANTIFIERS


def _is_worth_a_parse(tokens: Tokens) -> bool:
    """Most of what comes here is plain arithmetic, a part of a sentence, or working such as "if x = 3, then y = 4"."""
    # Each of these may end one part or go on to another, and parsing takes the cube of their number.
    joints = sum(
        b.kind in ("and", "or", "but", "|") or (a.kind, b.kind) == ("LETTER", ",") for a, b in pairwise(tokens)
    )
    if joints > MAX_JOINTS or has(tokens, {"WORD", "COMMAND"}) or not has(tokens, _CLAIMS):
        return False
    if not has(tokens, LETTERS):
        return has(tokens, _TOPICS)
    return _is_quantified(tokens) or (has(tokens, {"if", "implies", "OFTEN", "∑"}) and at(tokens, 2).kind != "=")


@lru_cache(maxsize=256)
def _claim(tokens: Tokens) -> Claim | None:
    try:
        return None if may_mislead(tokens) else Quantifiers().claim(GRAMMAR.parse(tokens, "claim"))
    except NotationError:
        return None


def _only_number(clause: str) -> Tokens:
    """What "it" stands for. After "7 divides 91" it could be either number."""
    tokens = lex(clause[:MAX_LENGTH])
    is_subject = at(tokens, 0).kind == "NUMBER" and at(terminals(tokens[:2]), 1).kind in VERBS
    return tokens[:1] if is_subject and not has(tokens[1:], {"NUMBER", "POWER"}) else ()


def _speaks_of_earlier(claim: Claim, tokens: Tokens, earlier: Sequence[str]) -> bool:
    """After "15 = 3 × 5", "each prime" means those two. After "let n be 3", "if n is odd" is about that n."""
    if not claim.letters or _is_quantified(tokens) or not has(tokens, LETTERS):
        return bool(earlier) and tokens[0].kind == "each"
    mentions = (token.value for clause in earlier for token in lex(clause) if token.kind in ("LETTER", "NAME"))
    return not set(claim.letters).isdisjoint(mentions)
