"""Finds where a sentence opens a supposition or a case, or ends one, and parts those words from the rest."""

import re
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
_ORDERS = ("take", "taking", "make", "choose", "pick", "fix")
_ADVERBS = ("when", "where", "instead", "temporarily", "rather", "momentarily")
_LABELS = ("assumption", "temporary assumption", "supposition", "assumed")
_THAT_IS = ("i.e.", "i.e", "that is", "so that", "meaning", "meaning that")
_OPPOSITE = re.compile(
    r"not|otherwise|(the )?(contrary|opposite)( is true| holds)?"
    r"|(this|it|(the )?(claim|statement|result|conclusion)) (is (false|not true|not so|not the case)|fails)"
)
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


def in_plain_mood(tokens: Tokens, words: Tokens, *, is_supposing: bool) -> Tokens:
    """What is supposed "were" so and "would" hold, and those are no hedges. `words` are the tokens with roles."""
    kept, texts = list(tokens), [token.text.lower() for token in tokens]
    is_supposed = is_supposing or has(words[:2], {"assume", "if"})
    for place, text in reversed(list(enumerate(texts))):
        if text == "would" and is_supposed:
            if texts[place + 1 : place + 2] == ["equal"]:
                kept[place + 1] = kept[place + 1]._replace(value="equals")
            del kept[place : place + (3 if texts[place + 1 : place + 3] == ["have", "to"] else 1)]
        elif text in ("were", "was") and is_supposed and at(tokens, place - 1).kind == "NAME":
            kept[place] = kept[place]._replace(value="is")
        elif text in (*_ORDERS, "assume", "suppose") and at(tokens, place + 1).kind == "NAME":
            # "Take BC as 1".
            end = place + (3 if texts[place + 2 : place + 3] == ["as"] else 4)
            if texts[place + 2 : end] in (["as"], ["to", "be"]) and at(tokens, end).kind == "NUMBER":
                kept[place + 2 : end] = [tokens[place + 2].becomes("=")]
    return tuple(kept)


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


def _labelled(pieces: Sequence[Piece]) -> Cut | None:
    """ "Assumption: AB = AC" and "AB = AC (assumption)", but not "by assumption"."""
    for label, said in ((pieces[0], pieces[1:]), (pieces[-1], pieces[:-1])):
        is_a_label = " ".join(token.text.lower() for token in label.tokens) in _LABELS and not label.joint
        if is_a_label and said and not any(piece.after & {"so", "since"} for piece in said):
            return Cut([], label.tokens[0], list(said))
    return None


def opening_in(
    pieces: Sequence[Piece], *, is_supposing: bool
) -> tuple[list[Piece], Supposition, Tokens, list[Piece]] | None:
    """The pieces before it, the supposition with the tokens of its conditions, and the pieces after."""
    tokens = runs.whole(pieces)
    first = next((piece.tokens for piece in pieces if "note" not in piece.after), ())
    is_contrary = any(token.value == "contrary" for piece in pieces for token in (*piece.joint, *piece.tokens))
    is_a_condition = "if" in (at(first, 0).kind, at(tokens, 1).kind) and prose.sort(tokens) == "unread"
    kinds = ["assume", *["case"] * (at(first, 0).kind == "case"), *["if"] * is_a_condition, *["let"] * is_contrary]
    cut = _cut(pieces, kinds) or (None if is_supposing else _labelled(pieces))
    for n, piece in enumerate(pieces):
        verb, said_of = at(piece.tokens, 0), piece.tokens[1:]
        is_an_order = _is_an_order(verb) and [token.kind for token in said_of[:2]] == ["NAME", "="]
        # "… and taking x = 3" and "AB and CD make …" choose nothing.
        if not cut and is_an_order and (piece.tokens is first or not has(runs.whole(pieces[:n]), {"NAME", *RELATIONS})):
            cut = Cut(list(pieces[:n]), verb, [Piece(said_of), *pieces[n + 1 :]])
    if not cut or (not cut.after and cut.word.text == "say"):
        return None
    before, word, after = cut
    if word.kind == "case":
        after = _without_label(after)
    if (
        after[1:]
        and _is_the_opposite(after[0].tokens)
        and any(t.value == "so" and t.text in _THAT_IS for t in after[1].joint)
    ):
        # "Assume the contrary, that is, AB = AC".
        after, is_contrary = [Piece(after[1].tokens), *after[2:]], True
    said = list(takewhile(lambda piece: piece is after[0] or not _turns(piece, word), after))
    words = runs.whole([piece for piece in said if "note" not in piece.after])
    conditions = tuple(dropwhile(_leads_in, words))
    manner: Manner = "case" if word.kind == "case" else "if" if word.kind == "if" else "suppose"
    manner = "choice" if _is_an_order(word) else manner
    if any(token.value == "without loss" for token in tokens):
        manner = "without loss"
    is_opposite = word.value == "otherwise" or _is_the_opposite(conditions)
    supposition = Supposition(tokens, (), "contrary" if is_contrary else manner, is_opposite)
    if word.value == "otherwise":
        return before, supposition, (), after
    notes = [piece for piece in said if "note" in piece.after and not has(piece.tokens, {"assume", "also"})]
    return before, supposition, () if is_opposite else conditions, [*notes, *after[len(said) :]]


def _is_an_order(verb: Token) -> bool:
    return verb.kind != "assume" and verb.text.lower().rpartition(" ")[2] in _ORDERS


def _leads_in(token: Token) -> bool:
    return token.kind in (*_BEFORE_CONDITIONS, "also", *",:") or token.text.lower() in (*_ADVERBS, *_ORDERS)


def _is_the_opposite(tokens: Tokens) -> bool:
    return bool(_OPPOSITE.fullmatch(" ".join(token.text.lower() for token in tokens)))


def _turns(piece: Piece, word: Token) -> bool:
    """Whether it goes on from what is supposed to what follows."""
    is_then = "so" in piece.after and not any(token.text.lower() == "so that" for token in piece.joint)
    return is_then or "since" in piece.after or (word.kind == "if" and "," in piece.after)


def _without_label(pieces: list[Piece]) -> list[Piece]:
    """The "1" of "Case 1:", or the "(ii)"."""
    if not pieces:
        return pieces
    first, *rest = pieces
    tokens = first.tokens[first.tokens[0].kind in ("(", "-") :]
    label = at(tokens, 0)
    is_short = label.kind == "NUMBER" or label.text.lower() in _NUMERALS or len(label.text) == 1
    if first.after - {"note"} or not is_short or at(tokens, 1).kind in (*"=<>≠≤≥", "is", "on"):
        return pieces
    tokens = tuple(dropwhile(lambda token: token.kind in ")-:", tokens[1:]))
    return [*[Piece(tokens)] * bool(tokens), *rest]
