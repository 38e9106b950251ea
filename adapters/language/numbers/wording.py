"""From the lexer's tokens to the terminals of rules/numbers.lark."""

from collections.abc import Iterator
from functools import cache

from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.numerals import VALUES, in_digits
from prooftrail.adapters.language.symbols import AFTER_A_LETTER
from prooftrail.adapters.language.tokens import Token, Tokens, at
from prooftrail.adapters.language.vocabulary import Vocabulary, alternatives
from prooftrail.adapters.maths.expressions import ORDERS

WORDS = Vocabulary(
    "formulas",
    "numbers",
    conditions={
        "as a word": lambda before, phrase, after: (
            phrase[0].kind == "WORD"
            or (before.kind in ("is", "as said") and after.kind == "WORD" and after.value not in AFTER_A_LETTER)
        ),
        "after a kind": lambda before, _, __: before.kind == "KIND",
        "at the end": lambda _, __, after: not after.kind,
        "before a bracket": lambda _, __, after: after.kind == "(",
        "between numbers": lambda before, phrase, after: (
            before.kind in ("NUMBER", "LETTER", "POWER", ")") and after.kind == "NUMBER" and phrase[0].gap == after.gap
        ),
    },
)
VERBS = frozenset({"is", "VERB", "does not", "has", "leaves", "ends in", "satisfies", "have no common factor"})
_CONTRACTIONS = {f"{verb}n't": f"{verb} not" for verb in ("is", "are", "does", "do")} | {"it's": "it is"}


@cache
def _known_words() -> frozenset[str]:
    phrases = (phrase for entry in WORDS.entries for phrase in alternatives(entry.says))
    return frozenset({*" ".join(phrases).split(), *VALUES, "hundred"})


def has_unknown_word(text: str) -> bool:
    """Tells most prose at a glance."""
    return any(word[3:] and word.isalpha() and word not in _known_words() for word in text.lower().split())


def terminals(tokens: Tokens) -> Tokens:
    spelt = [
        part for one in tokens for part in (lex(_CONTRACTIONS[one.value]) if one.value in _CONTRACTIONS else [one])
    ]
    alone = {token.value for token in spelt if token.kind == "LETTER"}
    # The last term of ab + bc + ca looks like a word.
    tagged = tuple(
        token.becomes("LETTERS", token.value) if token.kind == "WORD" and alone.issuperset(token.text) else token
        for token in WORDS.tag(in_digits(spelt))
    )
    return tuple(part for n in range(len(tagged)) for part in _parts(tagged, n))


def _parts(tokens: Tokens, place: int) -> Iterator[Token]:
    token, before = tokens[place], at(tokens, place - 1)
    if token.kind in VERBS and before.kind != "does not":
        verb = next(word for word in token.text.lower().split() if word not in ("evenly", "exactly"))
        # The verb's number tells the list in "a, b are odd" from the comma in "for all a, b is odd".
        if not verb.endswith("s") and not verb.startswith("can"):
            yield token.beside("plural")
    if token.kind == "as said":
        yield token.becomes(token.text.lower())
    elif token.kind in ORDERS and token.text.startswith("is"):
        yield from (token.becomes("is"), token.beside("RELATION", token.kind))
    elif token.kind == "NUMBER" and _is_a_pair(tokens, place):
        first, _, second = token.value.partition(",")
        yield from (token.becomes("NUMBER", first), token.beside(","), token.beside("NUMBER", second))
    else:
        yield token


def _is_a_pair(tokens: Tokens, place: int) -> bool:
    """The comma parts two numbers in "1,2" and in gcd(84,360), and sets off thousands in gcd(1,000, 250)."""
    first, *rest = tokens[place].value.split(",")
    around = at(tokens, place - 2).value, at(tokens, place - 1).kind, at(tokens, place + 1).kind
    is_alone = around[0] in ("gcd", "lcm", "binomial") and around[1:] == ("(", ")")
    return len(rest) == 1 and (is_alone or len(first) > 3 or first == "0" or len(rest[0].partition(".")[0]) != 3)
