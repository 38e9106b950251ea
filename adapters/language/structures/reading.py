"""Reads a whole clause, and tells how plainly its symbols are the names of structures."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.grammar import Grammar
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.numerals import VALUES, in_digits
from prooftrail.adapters.language.structures.building import Claims
from prooftrail.adapters.language.structures.claims import Claim
from prooftrail.adapters.language.tokens import NOTHING, Token, Tokens, has
from prooftrail.adapters.language.vocabulary import Condition, Vocabulary, alternatives

MAX_LENGTH = 400
MAX_TOKENS = 120

_CONDITIONS: dict[str, Condition] = {
    "before a symbol": lambda _, __, after: after.kind in ("NAME", "("),
    "of an order": lambda _, __, after: after.kind == "NAME" or after.value in ("of", "over"),
    "sized": lambda _, __, after: after.kind == "NAME" or after.value in ("of", "with"),
    "hyphenated": lambda before, phrase, _: before.kind == "-" and not before.gap and not phrase[0].gap,
    "after it": lambda before, _, __: before.text == "it",
    "affirming a number": lambda before, _, after: (
        after.kind == "NUMBER" and before.kind not in ("NOT", "ISNT", "HASNT")
    ),
}
WORDS = Vocabulary("structures", conditions=_CONDITIONS)
GRAMMAR = Grammar("structures", starts=("clause",))

_LETTERS = {"SYMBOL", "K", "Z"}
_NAMES = {"LINEAR", "SHORT", "FAMILY", "SIZED", "PROPER", "KIND", "SYMMETRIES", "DERIVED"}
_TERMS = {"THING", "MEASURE", "QUALITY", "LACKING", "GRADED", "COLOURABLE", "REGULAR", "CUBIC", "WALK", "SHAPE", "DUAL"}
_TERMS |= {"ISOMORPHIC", "no triangles"}
_IN_NO_COUNT = {"WORD", "NAME", "LETTER", "LETTERS", "CUT_SHORT", "°", "%", "±", "[", "'", "π"}
_TECHNICAL = {"order", "abelian", "cyclic", "solvable", "isomorphic", "planar", "bipartite", "hamiltonian", "eulerian"}
_TECHNICAL |= {
    "traceable",
    "chromatic",
    "girth",
    "valency",
    "conjugacy",
    "aut ",
    "subgroup",
    "involution",
    "spanning",
    "clique",
    "independence",
}
_DEFINING = {"let", "be", "denote", "denotes", "denoted", "define", "defines", "defined", "call", "called", "write"}
_DEFINING |= {"where", "label", "labeled", "labelled", "="}


class Naming(IntEnum):
    """Whether the symbols stand for structures. `S_3` may be a sum, `A_1` an area, and `C_5` a constant."""

    UNLIKELY = 0
    LIKELY = 1
    PLAIN = 2


class Clause(NamedTuple):
    readings: tuple[tuple[Claim, ...], ...]
    """Several where it isn't plain which structure a "which" or an "of order" is about."""
    symbols: frozenset[tuple[str, str]]
    naming: Naming


@lru_cache(maxsize=256)
def read(text: str) -> Clause | None:
    """None unless all of the text is understood."""
    if len(text) > MAX_LENGTH or not {t.value.removesuffix("'s") for t in lex(text) if t.kind == "WORD"} <= _known():
        return None
    tokens = tagged(text)
    signs = sum(token.kind in _LETTERS for token in tokens) + has(tokens, {"|", "CHI", "consider"})
    if not (signs > 1 or has(tokens, _NAMES | _TERMS)) or has(tokens, _IN_NO_COUNT) or _has_remark(tokens):
        return None
    tokens = tuple(token for token in tokens if token.kind not in ("filler", "\n"))
    # Bars can be paired in many ways, and each costs the parser time.
    if len(tokens) > MAX_TOKENS or sum(token.kind == "|" for token in tokens) > 2:
        return None
    try:
        builder, tree = Claims(), GRAMMAR.parse(tokens[:-1] if tokens[-1].kind == "." else tokens, "clause")
        readings = tuple(builder.readings(lambda: builder.claims(tree)))
    except NotationError:
        return None
    return Clause(readings, _symbols(tokens), _naming(tokens, readings[0]))


def redefines(text: str, symbols: frozenset[tuple[str, str]]) -> bool:
    """Whether the text gives one of them a meaning of its own, as "let S3 be the stabiliser" and "S_n = n²" do."""
    if not symbols or not any(token.value in _DEFINING for token in lex(text)) or read(text):
        return False
    tokens = tagged(text)
    pairs = list(pairwise(lex(text)))
    defined = [a for a, b in pairs if b.kind == "="] + [b for a, b in pairs if a.value in _DEFINING - {"="} | {"by"}]
    terms = {token.value[:2] for token in defined if token.kind == "NAME"}
    is_sequence = not has(tokens, _NAMES) and any(f"{letter}_" in terms for letter, _ in symbols)
    return is_sequence or not symbols.isdisjoint(_symbols(tokens))


def tagged(text: str) -> Tokens:
    tokens = WORDS.tag([token._replace(text=token.value) for token in _taken_apart(in_digits(lex(text)))])
    return tuple(map(_with_meaning, tokens))


@cache
def _known() -> frozenset[str]:
    """One word that isn't among these turns prose away, before anything else is done."""
    words = {word for entry in WORDS.entries for phrase in alternatives(entry.says) for word in phrase.split()}
    return frozenset({*VALUES, "hundred", *(token.value for word in words for token in lex(word))})


def _taken_apart(tokens: Tokens) -> Iterator[Token]:
    """A symbol's index and a possessive's ending are tokens of their own."""
    for before, token in pairwise((NOTHING, *tokens)):
        word, apostrophe, ending = token.value.partition("'")
        letters, _, index = word.partition("_")
        if token.kind == "NUMBER" and before.kind in ("NAME", "_") and not token.gap:
            yield token.becomes("INDEX", token.value)
        elif token.kind == "NAME" and index.isdecimal() and not ending:
            yield from (token.becomes("NAME", letters), token.beside("INDEX", index), *map(token.beside, apostrophe))
        elif token.kind == "WORD" and ending == "s":
            yield from (token.becomes("WORD", word), token.beside("'"), token.beside("LETTER", "s"))
        else:
            yield token


def _with_meaning(token: Token) -> Token:
    if token.kind == "WORD" and token.value in VALUES:
        return token.becomes("NUMBER", str(VALUES[token.value]))
    if token.kind == "itself":
        return token.becomes(token.text)
    if token.value == token.kind and token.kind.isupper():
        return token.becomes(token.kind, token.text.lower() if token.kind == "PROPER" else token.text)
    return token


def _has_remark(tokens: Tokens) -> bool:
    """The bracket of "order 12 (3 × 4)" is no factor."""
    return any(
        (before.kind == "\n" or (bracket.gap and before.kind in ("NUMBER", "POWER", "!", ")", "}")))
        and after.kind in ("NUMBER", "(", "{", "-", "+", "√")
        for before, bracket, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if bracket.kind == "("
    )


def _symbols(tokens: Tokens) -> frozenset[tuple[str, str]]:
    """Each letter with its index, however that was written."""
    bare = [token for token in tokens if token.kind not in ("_", "{", "(", "brace", "/")]
    return frozenset((a.text, b.value) for a, b in pairwise(bare) if a.kind in _LETTERS and b.value[:1].isdecimal())


def _naming(tokens: Tokens, claims: tuple[Claim, ...]) -> Naming:
    words = {token.text for token in tokens}
    meanings = " ".join(token.value for token in tokens if token.kind != "CHI")
    # A4 is also a size of paper, and A_4 isn't.
    is_lowered = any(a.kind in _LETTERS and a.end == b.end for a, b in pairwise(tokens))
    is_past_two = any(index not in ("1", "2") for _, index in _symbols(tokens))
    is_large = any(letter in "ADS" and index not in ("1", "2", "3") for letter, index in _symbols(tokens))
    if (
        has(tokens, _NAMES)
        or any(term in meanings for term in _TECHNICAL)
        or any(getattr(claim.subject, "numbers", ())[1:] for claim in claims)
        or ((is_lowered or "/" in words) and "simple" in words)
        or (is_past_two and "≅" in meanings)
        or (words & {"K", "Q"} and "has" in words and words & {"edges", "vertices"})
        or (is_large and {"has", "elements"} <= words)
    ):
        return Naming.PLAIN
    return Naming.LIKELY if is_past_two and sum(token.kind == "INDEX" for token in tokens) < 2 else Naming.UNLIKELY
