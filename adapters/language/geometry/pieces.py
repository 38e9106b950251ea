"""Cuts a line at its connectives, such as "so", "because" and commas, and takes out the notes in its brackets."""

from collections.abc import Iterator
from typing import NamedTuple

from prooftrail.adapters.language.errors import OverLimit
from prooftrail.adapters.language.geometry.clauses import is_expression
from prooftrail.adapters.language.geometry.margins import number_of
from prooftrail.adapters.language.geometry.words import RELATIONS, STARTS_A_VALUE
from prooftrail.adapters.language.tokens import (
    CLOSING,
    ENDS_A_VALUE,
    OPENING,
    OPERATORS,
    TAB,
    WIDE,
    Token,
    Tokens,
    at,
    has,
    partner,
    split,
)

_MAX_PIECES = 60
_JOINTS = {kind: kind for kind in ("so", "since", "by", "and", "with", "or", "also", "that", "which is", ",", ":")}
_JOINTS |= {"from": "by", "—": "by", "LABEL": ",", **dict.fromkeys((".", ";", "\n", "!", "end"), "stop")}
_AWAITS_A_BRACKET = OPERATORS | RELATIONS | {"FUNCTION", "ROOT", "SIZE", "MULTIPLE", "∠", "△", "⌒"}
_OF_A_QUANTITY = (
    "SIZE",
    "radius",
    "diameter",
    "altitude",
    "base",
    "side",
    "hypotenuse",
    "TERM",
    "reflex",
    "WAY",
    "scale",
)
_OF_A_FORMULA = STARTS_A_VALUE | OPERATORS | {"MULTIPLE", "[", "|"}


class Piece(NamedTuple):
    tokens: Tokens
    after: frozenset[str] = frozenset()
    """The connectives before it. "note" is what stood in brackets."""
    joint: Tokens = ()
    """Their tokens, for a clause that runs over them."""


def pieces_of(tokens: Tokens) -> list[Piece]:
    pieces: list[Piece] = []
    run: list[Token] = []
    after: set[str] = set()
    joint: list[Token] = []
    for kind, found in _cuts(tokens):
        if not kind:
            run += found
            continue
        if run:
            pieces.append(Piece(tuple(run), frozenset(after), tuple(joint)))
            run, after, joint = [], set(), []
        if kind == "note":
            pieces.append(Piece(found, frozenset({kind, *after & {"stop", "so"}})))
            after -= {"stop", "so"}
        # "Since we have" brings in grounds, and ", and" turns to no conclusion.
        elif kind != "so" or "since" not in after:
            after = (after - {","} if kind == "and" else after) | {kind}
            joint += found
    if len(pieces) > _MAX_PIECES:
        raise OverLimit("it has too many parts")
    return pieces


def _cuts(tokens: Tokens) -> Iterator[tuple[str, Tokens]]:
    """Runs of tokens with no kind, between connectives and notes with theirs."""
    place = 0
    while place < len(tokens):
        token, before, after = tokens[place], at(tokens, place - 1), at(tokens, place + 1)
        end = (partner(tokens, place) or len(tokens)) if token.kind in OPENING else place
        if place and (gap := _gap(tokens, place)):
            yield gap, ()
        if token.kind == "if" and not has(sentence := split(tokens[place:], ".;")[0], {"NAME", "LETTER"}):
            # A theorem in general words is one piece, with its "then" and its commas.
            end = place + len(sentence) - 1
            yield "", sentence
        elif token.kind in ("(", "[") and _is_a_note(before, tokens[place:end], at(tokens, end + 1)):
            yield "note", tokens[place + 1 : end]
        elif _is_a_reference(before, tokens[place : end + 2]):
            yield from (("", tokens[place : end + 1]), (":", ()))
        elif _is_idle(tokens, place):
            pass
        elif _ends_the_work(before, token, after):
            yield "stop", ()
        else:
            joint = _joint(tokens, place)
            yield joint, () if joint and token.kind in ("-", "|") else tokens[place : end + 1]
        place = end + 1
    yield "stop", ()


def _is_a_reference(before: Token, tokens: Tokens) -> bool:
    """The "(2)" of "Using (2) AB = CD"."""
    is_a_number = [token.kind for token in tokens[:3:2]] == ["(", ")"] and number_of(tokens[1]) is not None
    is_cited = before.kind in ("by", "from", "do", "equation") or before.text == "into"
    return is_a_number and is_cited and at(tokens, 3).kind in ("NAME", "∠", "△", "LETTER") and bool(tokens[3].gap)


def _is_idle(tokens: Tokens, place: int) -> bool:
    """A line break within a chain, and a closing bracket too many at the end."""
    token, before, after = tokens[place], at(tokens, place - 1), at(tokens, place + 1)
    if token.kind == "\n":
        is_a_term = after.kind == "-" and not has(split(tokens[place + 1 :], "\n")[0], RELATIONS)
        return is_a_term or after.kind in RELATIONS | OPERATORS - {"-", "√"} or before.kind in OPERATORS
    return token.kind in CLOSING and before.kind in (*CLOSING, ".") and not after.kind


def _ends_the_work(before: Token, token: Token, after: Token) -> bool:
    is_last = after.kind in ("", ".", "!", "[")
    return is_last and (token.text.lower() == "proved" or (token.kind == "answer" and before.kind in ENDS_A_VALUE))


def _joint(tokens: Tokens, place: int) -> str:
    token, before, after = tokens[place], at(tokens, place - 1), at(tokens, place + 1)
    match token.kind:
        case ":":
            return "" if _is_a_ratio(tokens, place) else ":"
        case "|" if token.gap and after.gap:
            return "by"
        # A dash brings in a reason, unless it subtracts a quantity that is spelled out.
        case "-" if before.kind in (":", "by") or (token.gap and after.gap and _starts_words(tokens, place + 1)):
            return "by" if before.kind != ":" else ":"
        case "-" if token.gap and after.kind == "-":
            return "by"
        case "…" if _starts_words(tokens, place + 1) or after.kind in ("", "(", "["):
            return "by"
        case "." if after.text[:2].islower() and after.kind == "WORD" and before.kind == "WORD":
            return ""
    return _JOINTS.get(token.kind, "")


def _is_a_ratio(tokens: Tokens, place: int) -> bool:
    """The colon of "AE: EB = 1: 3", but not that of "Find AC: AC = 5" or of "In △ABC: AB = AC"."""
    before, after = at(tokens, place - 1), at(tokens, place + 1)
    if after.kind in ("SIZE", "△") and before.kind in ("NAME", ")"):
        return bool(tokens[place].gap) == bool(after.gap) and after[:2] in (token[:2] for token in tokens[:place])
    if before.kind not in ENDS_A_VALUE or after.kind not in STARTS_A_VALUE:
        return False
    if bool(tokens[place].gap) == bool(after.gap):
        return True
    start = at(tokens, place - 2).kind
    is_paired = has((*tokens[:place], *tokens[place + 1 :]), ":") or at(tokens, place + 2).kind in ("", "=", ".", "(")
    return (
        is_paired
        and before.kind == after.kind
        and len(before.value) < 3
        and (start in ("", "=", ":", "so", "and", ","))
    )


def _starts_words(tokens: Tokens, place: int) -> bool:
    token, after = at(tokens, place), at(tokens, place + 1)
    if token.kind in ("∠", "⌒", "△", "exterior"):
        return after.kind not in ("NAME", "NUMBER", "LETTER", "(", "∠") or at(tokens, place + 2).kind in ("of", "in")
    if token.kind in (*_OF_A_QUANTITY, "filler", "a"):
        return _starts_words(tokens, place + 1) if after.kind != "of" else at(tokens, place + 2).kind in ("a", "any")
    return bool(token.kind) and token.kind not in _OF_A_FORMULA | RELATIONS | {"UNIT", "°"} and token.text[:1].isalpha()


def _gap(tokens: Tokens, place: int) -> str:
    """A tab or a wide gap parts two columns."""
    token, before = tokens[place], tokens[place - 1]
    if token.gap < WIDE or token.kind in RELATIONS | OPERATORS - {"√"} or before.kind in RELATIONS | OPERATORS:
        return ""
    is_side_by_side = has(tokens[:place], RELATIONS) and has(tokens[place:], RELATIONS) and before.kind in ENDS_A_VALUE
    if is_side_by_side and token.kind in STARTS_A_VALUE - {"("} and token.gap < TAB:
        return ","
    return "by" if token.gap == TAB or (_starts_words(tokens, place) and token.kind not in _JOINTS) else ""


def _is_a_note(before: Token, bracket: Tokens, after: Token) -> bool:
    opening, inside = bracket[0], bracket[1:]
    is_a_noun = (
        before.kind in ("∠", "△", "⌒", "SIZE") and bool(opening.gap) and not has(inside, {"NAME", "LETTER", "NUMBER"})
    )
    if (before.kind in _AWAITS_A_BRACKET and not is_a_noun) or not inside:
        return not inside
    if after.kind in OPERATORS | {"POWER", "°", "=", "UNIT"} and not (
        after.kind == "-" and after.gap and not is_expression(inside)
    ):
        return False
    multiplies = before.kind in ENDS_A_VALUE - {"UNIT"}
    if before.kind == "right angle":
        return True
    if not is_expression(inside):
        # What is stuck to a value, and has a value in it, is a part of that formula.
        return not (
            multiplies
            and not opening.gap
            and before.kind != "°"
            and has(inside, {"NUMBER", "LETTER"})
            and not has(inside, {"PRECISION", "RULE", "step", *RELATIONS})
        )
    if inside[0].kind in _OF_A_QUANTITY or inside[0].kind in (
        "ALIKE",
        "right angle",
        "straight",
        "sum",
        "filler",
        "a",
        "MULTIPLE",
    ):
        return not (before.kind in ("NUMBER", ")", "}", "π") and has(inside, {"NAME"}))
    is_a_tally = (
        len(inside) == 1 and inside[0].kind == "NAME" and (inside[0].value in (*"SAHRL",) or len(inside[0].value) > 2)
    )
    is_a_move = inside[0].kind == "+" and len(inside) < 4
    return bool(opening.gap) and bool(before.kind) and (is_a_tally or (multiplies and is_a_move))
