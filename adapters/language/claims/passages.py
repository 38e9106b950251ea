"""A run of tokens, and the cues of words/prose.yaml that are in it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from prooftrail.adapters.language.numerals import VALUES
from prooftrail.adapters.language.tokens import Token, Tokens, at
from prooftrail.adapters.language.vocabulary import Condition, Vocabulary

CURRENCIES = frozenset("$€£¥₹")
_CONDITIONS: dict[str, Condition] = {
    "first": lambda before, _, __: before.kind in ("", ":"),
    "last": lambda _, __, after: after.kind in ("", "."),
    "before a number": lambda _, __, after: after.kind == "NUMBER" or after.kind in CURRENCIES,
    "after a number": lambda before, _, __: is_number(before) or before.kind in ("%", ")"),
    "before a formula": lambda _, __, after: after.kind not in ("WORD", "") or after.formula > 0,
}
_MATRIX_GROUPS = ("PSL", "PGL", "SL", "GL", "SO", "SU")


class Cue(NamedTuple):
    role: str
    start: int
    end: int


class _Cues(Vocabulary):
    def find(self, tokens: Tokens) -> Iterator[Cue]:
        """Every phrase, with each of its roles, however they overlap."""
        keys = [token.value if token.value in _MATRIX_GROUPS else token.value.lower() for token in tokens] + [""]
        root = self._phrases
        for start in [place for place, key in enumerate(keys) if key in root]:
            node, end = self._opened(keys[start]), start
            while keys[end] in node and keys[end]:
                node, end = node[keys[end]], end + 1
                for entry in node.get("", ()):
                    condition = self._conditions.get(entry.when)
                    if not condition or condition(at(tokens, start - 1), tokens[start:end], at(tokens, end)):
                        yield Cue(entry.role, start, end)
                end += keys[end] == "-" and not tokens[end].gap

    def of_word(self, word: Token) -> set[str]:
        key = word.value.lower()
        return {entry.role for entry in self._opened(key).get(key, {}).get("", ()) if not entry.when}


CUES = _Cues("prose", conditions=_CONDITIONS)


def is_number(token: Token) -> bool:
    return token.kind == "NUMBER" or token.value in VALUES


def shape(tokens: Sequence[Token]) -> str:
    """Their kinds, with N for a number: "( N / N )"."""
    return " ".join("N" if token.kind == "NUMBER" else token.kind for token in tokens)


class Passage:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        found = list(CUES.find(tokens))
        plain = {place for cue in found if cue.role == "PLAIN" for place in range(cue.start, cue.end)}
        self.cues = [cue for cue in found if cue.start not in plain or cue.role in ("PLAIN", "CONJUNCTION")]
        self._marks = {cue.role for cue in self.cues} | {token.kind for token in tokens}

    def has(self, *marks: str) -> bool:
        """Any of these roles, or kinds of token."""
        return not self._marks.isdisjoint(marks)

    def first(self, *roles: str) -> Cue | None:
        return next((cue for cue in self.cues if cue.role in roles), None) if self.has(*roles) else None

    def opening(self, *roles: str, start: int = 0) -> int:
        """Where the longest cue of these roles ends, of those at the start. 0 if there is none."""
        return max((cue.end for cue in self.cues if cue.start == start and cue.role in roles), default=0)

    def after(self, *roles: str) -> Tokens:
        cue = self.first(*roles)
        return self.tokens[self.opening(*roles, start=cue.start) :] if cue else ()

    @property
    def has_number(self) -> bool:
        """ "One" is more often a pronoun."""
        return any(is_number(token) and token.value != "one" for token in self.tokens)

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(token.value for token in self.tokens if token.kind == "LETTER")

    @cached_property
    def is_mathematical(self) -> bool:
        if self.has("RELATION", "TERM") or (self.has("QUANTIFIER") and self.has("LETTER")):
            return True
        first, second, third = (at(self.tokens, place) for place in range(3))
        has_parts = first.value in ("it", "they") and self.has("PARTS")
        is_named = (
            first.kind == "NAME" and first.value[0] in "ASDCZK" and (first.value[-1].isdigit() or is_number(second))
        )
        describes = (first.kind == "NUMBER" and second.value in ("is", "has")) or (is_named and self.has("VERB"))
        compares = self.has("VERB") and any(map(is_number, self.after("COMPARES", "OPERATION")))
        return has_parts or describes or (compares and third.kind != "")
