"""Finds where a sentence opens a supposition or a case, or ends one, and parts those words from the rest."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from typing import Literal, NamedTuple, TypeAlias

from prooftrail.adapters.language.geometry import prose, runs
from prooftrail.adapters.language.geometry.pieces import Piece
from prooftrail.adapters.language.geometry.words import RELATIONS
from prooftrail.adapters.language.statements import Assume, Discharge, Statement
from prooftrail.adapters.language.tokens import Token, Tokens, at, has

Manner: TypeAlias = Literal["suppose", "contrary", "case", "if", "choice", "without loss"]
"""A `choice` says "let" or "take". `contrary` says that it is after a contradiction."""

_BEFORE_AN_ENDING = ("a", "filler", "is", "they", "earlier", "we", "has", "which is", "either")
_BEFORE_CONDITIONS = ("assume", "if", "let", "case", "that", "is", "we")
_ORDERS = ("take", "taking", "make", "choose", "fix")
_NUMERALS = ("i", "ii", "iii", "iv", "one", "two", "three", "four")


@dataclass(frozen=True)
class Supposition(Assume[Statement]):
    manner: Manner = "suppose"
    is_opposite: bool = False
    """ "Suppose not" and "otherwise"."""


@dataclass(frozen=True)
class Ending(Discharge):
    of_cases: bool = False
    """ "In both cases", and no contradiction."""
    is_a_predicate: bool = False
    """ "AB < AC is impossible" denies the claim before it."""


class Cut(NamedTuple):
    before: list[Piece]
    word: Token
    after: list[Piece]


def _cut(pieces: Sequence[Piece], kinds: Collection[str]) -> Cut | None:
    """At the first word of these kinds. One in brackets counts only if it is all that they hold."""
    for n, piece in enumerate(pieces):
        for place, token in enumerate(piece.tokens):
            if token.kind in kinds and not ("note" in piece.after and len(piece.tokens) > 2):
                head, tail = piece.tokens[:place], piece.tokens[place + 1 :]
                before = [*pieces[:n], *[piece._replace(tokens=head)] * bool(head)]
                return Cut(before, token, [*[Piece(tail)] * bool(tail), *pieces[n + 1 :]])
    return None


def ending_in(pieces: Sequence[Piece]) -> tuple[list[Piece], Ending, list[Piece]] | None:
    """What "contradicts" is followed by, and what comes after "since", lead up to the contradiction too."""
    if not (cut := _cut(pieces, ("contradiction", "cases"))):
        return None
    before, word, after = cut
    subject = next((piece.tokens[: piece.tokens.index(word)] for piece in pieces if word in piece.tokens), ())
    is_a_predicate = has(subject, RELATIONS) and (subject[-1].kind == "is" or word.text.startswith("can"))
    while before and not (head := tuple(dropwhile(_is_idle, before[-1].tokens[::-1]))[::-1]):
        before.pop()
    before[-1:] = [each._replace(tokens=head) for each in before[-1:]]
    if after and not after[0].after and all(map(_is_idle, after[0].tokens)):
        after = after[1:]
    is_led_on = word.value == "contradicts" or any(piece.after & {"since", "by", "with"} for piece in after[:1])
    grounds = list(takewhile(lambda piece: "so" not in piece.after, after)) if is_led_on else []
    if word.kind == "contradiction" and not grounds and after and after[0].after <= {"that"}:
        # "It is impossible that AB = 5" denies what follows.
        return None
    cited = [piece._replace(after=frozenset({"since"})) if piece is grounds[0] else piece for piece in grounds]
    return [*before, *cited], Ending((word,), word.kind == "cases", is_a_predicate), after[len(grounds) :]


def _is_idle(token: Token) -> bool:
    return token.kind in _BEFORE_AN_ENDING


def opening_in(pieces: Sequence[Piece]) -> tuple[list[Piece], Supposition, Tokens, list[Piece]] | None:
    """The pieces before it, the supposition with the tokens of its conditions, and the pieces after."""
    tokens = runs.whole(pieces)
    first = next((piece.tokens for piece in pieces if "note" not in piece.after), ())
    is_contrary = any(token.value == "contrary" for piece in pieces for token in (*piece.joint, *piece.tokens))
    is_a_condition = "if" in (at(first, 0).kind, at(tokens, 1).kind) and prose.sort(tokens) == "unread"
    kinds = ["assume", *["case"] * (at(first, 0).kind == "case"), *["if"] * is_a_condition, *["let"] * is_contrary]
    cut = _cut(pieces, kinds)
    for n, piece in enumerate(pieces):
        verb, said_of = at(piece.tokens, 0), piece.tokens[1:]
        is_an_order = verb.text.lower() in _ORDERS and [token.kind for token in said_of[:2]] == ["NAME", "="]
        # "… and taking x = 3" and "AB and CD make …" choose nothing.
        if not cut and is_an_order and (piece.tokens is first or not has(runs.whole(pieces[:n]), {"NAME", *RELATIONS})):
            cut = Cut(list(pieces[:n]), verb, [Piece(said_of), *pieces[n + 1 :]])
    if not cut or (not cut.after and cut.word.text == "say"):
        return None
    before, word, after = cut
    if word.kind == "case":
        after = _without_label(after)
    said = list(takewhile(lambda piece: piece is after[0] or not _turns(piece, word), after))
    words = runs.whole([piece for piece in said if "note" not in piece.after])
    conditions = tuple(dropwhile(lambda token: token.kind in (*_BEFORE_CONDITIONS, "also", *",:"), words))
    manner: Manner = "case" if word.kind == "case" else "if" if word.kind == "if" else "suppose"
    manner = "choice" if word.text.lower() in _ORDERS else manner
    if any(token.value == "without loss" for token in tokens):
        manner = "without loss"
    is_opposite = word.value == "otherwise" or [token.text.lower() for token in conditions] in (["not"], ["otherwise"])
    supposition = Supposition(tokens, (), "contrary" if is_contrary else manner, is_opposite)
    if word.value == "otherwise":
        return before, supposition, (), after
    notes = [piece for piece in said if "note" in piece.after and not has(piece.tokens, {"assume", "also"})]
    return before, supposition, () if is_opposite else conditions, [*notes, *after[len(said) :]]


def _turns(piece: Piece, word: Token) -> bool:
    """Whether it goes on from what is supposed to what follows."""
    is_then = "so" in piece.after and not any(token.text.lower() == "so that" for token in piece.joint)
    return is_then or "since" in piece.after or (word.kind == "if" and "," in piece.after)


def _without_label(pieces: list[Piece]) -> list[Piece]:
    """The "1" of "Case 1:", or the "(ii)"."""
    if not pieces:
        return pieces
    first, *rest = pieces
    tokens = first.tokens[first.tokens[0].kind == "(" :]
    label = at(tokens, 0)
    is_short = label.kind == "NUMBER" or label.text.lower() in _NUMERALS or len(label.text) == 1
    if first.after - {"note"} or not is_short or at(tokens, 1).kind in (*"=<>≠≤≥", "is", "on"):
        return pieces
    tokens = tuple(dropwhile(lambda token: token.kind in ")-:", tokens[1:]))
    return [*[Piece(tokens)] * bool(tokens), *rest]
