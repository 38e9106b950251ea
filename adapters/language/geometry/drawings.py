"""A construction, as a run of phrases such as "from A", "the bisector" and "meeting BC". Each word has its part."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, takewhile
from string import ascii_uppercase
from typing import NamedTuple

from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry.claiming import claimed
from prooftrail.adapters.language.geometry.clauses import Chain
from prooftrail.adapters.language.geometry.pieces import Piece
from prooftrail.adapters.language.geometry.rewordings import Phrase, plain_phrases, plain_words
from prooftrail.adapters.language.geometry.words import RELATIONS, Scope
from prooftrail.adapters.language.statements import Construct
from prooftrail.adapters.language.tokens import OPERATORS, Token, Tokens, at, has
from prooftrail.adapters.language.vocabulary import Vocabulary

ORDERS = ("draw", "join", "extend", "reflect", "bisect")
_IN_A_FORMULA = OPERATORS | {"NAME", "NUMBER", "LETTER", "FORMULA", "MULTIPLE", "POWER", *"=:°π(){}"}
_VERBS = frozenset({"draw", "extend", "let"})
_PUNCTUATION = frozenset(",:—()[]")
_KNOWN = _PUNCTUATION | {
    "LINK",
    "NOUN",
    "IDLE",
    "NAME",
    "LETTER",
    "NUMBER",
    "FORMULA",
    "°",
    "EQUATION",
    "VAGUE",
    "SKIPPED",
}
_PRIMED = re.compile("[A-Z]'+")
_SPOTS = ("point", "midpoint", "foot", "intersection", "circumcentre", "incentre", "orthocentre", "centroid")
_PLAINLY = re.compile(r"\bby (draw|join|connect|construct)ing\b|\badd an? (\w+ )?line\b", re.IGNORECASE)
_PLAIN_NOUNS = ("point", "line")
_SIZES = ("", "equation", "number", "degrees", "∠", "△", "line", "diagonals")


def _is_a_noun(before: Token, phrase: Sequence[Token], after: Token) -> bool:
    return (
        (before.kind == "IDLE" and before.text.lower() in ("a", "the", "two", "its"))
        or before.value in ("draw", "of")
        or not before.kind
    )


DRAWING = Vocabulary(
    "drawings",
    forgiving=True,
    conditions={
        "as a noun": _is_a_noun,
        "as a link": lambda *context: not _is_a_noun(*context),
        "at the start": lambda before, _, __: not before.kind,
        "before more": lambda _, __, after: after.text in ("to", "until", "by", "and", "so"),
        "after a name": lambda before, _, __: before.kind == "NAME",
        "after the start": lambda before, _, __: (
            before.kind in ("NAME", "NOUN", ",", "LINK") or before.text in ("which", "it", "that")
        ),
    },
)


@dataclass(frozen=True)
class Drawing(Construct):
    phrases: tuple[Phrase, ...] = ()
    equations: tuple[Chain, ...] = ()
    is_a_guess: bool = False
    """Words were passed over that may say where its points are."""


class Found(NamedTuple):
    before: list[Piece]
    drawing: Drawing
    rest: Tokens
    """Words that were left over in its last piece, and may say something."""
    after: list[Piece]


def new_points(tokens: Sequence[Token], scope: Scope) -> str:
    """The capitals that may name points which the figure lacks."""
    names = [token.value for token in tokens if token.kind == "NAME" and len(token.value) < 5]
    is_shouted = not any(token.text[-1:].islower() for token in tokens)
    near = [name for name in names if not name[1:] or not is_shouted or set(name) & set(scope.points)]
    plain = {letter for name in near for letter in name if letter.isupper()} - set(scope.points)
    return "".join(sorted(plain | {point for name in near for point in _PRIMED.findall(name)} - set(scope.primed)))


def find(lexed: Tokens, pieces: list[Piece], scope: Scope) -> Found | None:
    """In one sentence: the pieces that give an order, or that define a new point. `lexed` is the whole line."""
    pieces = [piece for piece in pieces if piece.tokens]
    tagged = [token for piece in pieces for token in (*piece.joint, *piece.tokens)]
    own = [token for token in lexed if tagged and tagged[0].start <= token.start < max(each.end for each in tagged)]
    may_be_small = not scope.has_capitals and has(tagged[:1], {"LETTER"}) and has(tagged, {"midpoint", "foot"})
    is_plain = bool(_PLAINLY.search(" ".join(token.text for token in own)))
    may_draw = has(tagged, _VERBS) or is_plain or may_be_small or new_points(tagged, scope)
    if not own or not (may_draw or own[0].value in ("bisect", "take")):
        return None
    # The letters of "SAS" are no points.
    words = {token.start for token in tagged if token.kind == "RULE"}
    own = [
        token.becomes("WORD", token.text) if token.kind == "NAME" and token.start in words else token for token in own
    ]
    is_shouted = not any(token.text[-1:].islower() for token in own)
    tokens = _with_names(DRAWING.tag(own, scope.points if is_shouted else ascii_uppercase), scope)
    tokens = plain_words(_with_skipped(tokens, tagged), has_new_points=bool(new_points(tagged, scope)))
    tokens, equations = _with_equations(tokens, tagged, scope)
    starts = [(piece.joint or piece.tokens)[0].start for piece in pieces]
    parts = [[t for t in tokens if a <= t.start < b] for a, b in zip(starts, [*starts[1:], own[-1].end], strict=True)]
    first = next((n for n, part in enumerate(parts) if _is_an_order(part) or _has_a_new_point(part, scope)), None)
    if first is None:
        return None
    # The connective before it may be any, as "so" is.
    parts[first] = [token for token in parts[first] if token.start >= pieces[first].tokens[0].start or _is_known(token)]
    start = first - sum(1 for _ in takewhile(_leads_up, reversed(parts[:first])))
    end = first + sum(1 for _ in takewhile(lambda part: all(map(_is_known, _before_an_aside(part))), parts[first:]))
    end = next((n + 1 for n in range(first, end) if has(parts[n], {"ASIDE"})), max(end, first + 1))
    if has(parts[end - 1], {"ASIDE"}):
        # "…, forming △ABD and △ACD".
        end += sum(1 for _ in takewhile(_only_names, parts[end:]))
    said = [token for part in parts[start:end] for token in part]
    known = list(takewhile(_is_known, said))
    if not known:
        return None
    rest = tuple(token for token in tagged if known[-1].end <= token.start < said[-1].end)
    whole = tuple(token for token in tagged if known[0].start <= token.start < known[-1].end)
    chains = tuple(chain for token in known if token.kind == "EQUATION" for chain in equations[token.start])
    is_idle = at(said, len(known)).kind == "ASIDE" and _claims_nothing(rest)
    is_idle = is_idle and set(new_points(rest, scope)) <= set(new_points(known, scope))
    skipped = tuple(token for token in known if token.kind == "SKIPPED")
    drawing = Drawing(whole, (), plain_phrases(_phrases(known)), chains, has(known, {"SKIPPED", "VAGUE"}))
    is_placed = any(
        phrase.link not in ("", "and", "is", *ORDERS) or phrase.noun not in _SIZES for phrase in drawing.phrases
    )
    # A small letter is as likely a length, unless the words make a point of it.
    is_a_spot = not rest and any(phrase.noun in _SPOTS or phrase.link == "meets" for phrase in drawing.phrases)
    is_new = (
        new_points(whole, scope) or (is_a_spot and new_points(known, scope)) or (not rest and _labels_a_line(drawing))
    )
    if not (
        has(whole, {"draw", "extend"})
        or (is_plain and not rest)
        or (is_new and is_placed)
        or known[0].value == "bisect"
    ):
        return None
    if not is_new and _only_chooses(known):
        return None
    if not has(known, {"NAME", "EQUATION"}) or (rest and not _is_an_order(known)):
        return None
    after = pieces[end:]
    if after and not rest and after[0].tokens[0].text == "which":
        # It says more of what is drawn.
        rest, after = after[0].tokens, after[1:]
    # "Split the shape by drawing AC" says only what the line is for.
    before = [] if is_plain and all(map(_is_a_purpose, pieces[:start])) else pieces[:start]
    return Found(before, drawing, (() if is_idle else rest) or skipped, after)


def _only_chooses(tokens: list[Token]) -> bool:
    """ "Pick AB = 6"."""
    said = [token for token in tokens if token.kind != "IDLE"]
    return at(said, 0).text.lower() in ("pick", "choose") and at(said, 1).kind == "EQUATION"


def _only_names(part: list[Token]) -> bool:
    return bool(part) and all(token.kind == "NAME" or token.value in ("and", "△") for token in part)


def _is_a_purpose(piece: Piece) -> bool:
    return _claims_nothing(piece.tokens) and not has(piece.tokens, {"NAME", "hedge", "if", "assume", "case"})


def _with_skipped(tokens: list[Token], tagged: Sequence[Token]) -> list[Token]:
    """A word that no vocabulary has, before "point" or "line", leaves the rest of the order as it is."""
    unknown = {token.start for token in tagged if token.kind == "WORD"}
    done = list(tokens)
    for place in reversed(range(1, len(done))):
        word, after = done[place], at(done, place + 1)
        qualifies = after.kind == "SKIPPED" or (after.kind == "NOUN" and after.value in _PLAIN_NOUNS)
        if word.kind == "WORD" and word.start in unknown and qualifies and done[place - 1].kind in ("IDLE", "WORD"):
            done[place] = word.becomes("SKIPPED", word.value)
    return done


def _labels_a_line(drawing: Drawing) -> bool:
    """ "Let m be the line through A parallel to BC"."""
    label, *said = drawing.phrases or [Phrase()]
    return label.name.islower() and said[:1] == [Phrase("is", "line")] and any(p.link == "through" for p in said)


def _is_known(token: Token) -> bool:
    return token.kind in _KNOWN


def _is_an_order(part: list[Token]) -> bool:
    return any(token.kind == "LINK" and token.value in (*ORDERS, "project", "double") for token in part)


def _has_a_new_point(part: list[Token], scope: Scope) -> bool:
    return bool(new_points(part, scope))


def _leads_up(part: list[Token]) -> bool:
    """ "From A," or "The bisector of ∠B and"."""
    is_a_claim = any(token.value == "is" and token.text != "as" for token in part)
    return all(map(_is_known, part)) and not has(part, {"EQUATION"}) and not is_a_claim


def _before_an_aside(part: list[Token]) -> Iterator[Token]:
    return takewhile(lambda token: token.kind != "ASIDE", part)


def _claims_nothing(rest: Tokens) -> bool:
    is_about = ("equal", "ALIKE", "isosceles", "equilateral", "in two", "bisects", "midpoint", "MULTIPLE", "SHAPE")
    # "Dividing the parallelogram into …" only names it.
    is_parted = at(rest, 0).text.lower().endswith(("divide", "dividing", "split", "splitting"))
    said = [token for place, token in enumerate(rest) if not (is_parted and place < 3 and token.kind == "SHAPE")]
    return not has(said, {*RELATIONS, *is_about})


def _with_names(tokens: Tokens, scope: Scope) -> list[Token]:
    """Small letters name points on a paper that has no capitals, and the "A" of "A line" names none."""
    named = []
    for place, token in enumerate(tokens):
        name = token.text.upper()
        is_small = token.kind in ("WORD", "LETTERS", "LETTER") and not scope.has_capitals and name.isalpha()
        if is_small and token.text not in scope.letters and len(set(name) - set(scope.points)) < 2 < 6 - len(name):
            token = token.becomes("NAME", name)
        elif not place and token[:2] == ("NAME", "A") and at(tokens, 1).kind == "NOUN":
            token = token.becomes("IDLE")
        named.append(token)
    return named


def _with_equations(
    tokens: list[Token], tagged: Sequence[Token], scope: Scope
) -> tuple[list[Token], dict[int, list[Chain]]]:
    """Each is one token, whose value is the segment that it starts with. The clause grammar reads it."""
    done: list[Token] = []
    equations: dict[int, list[Chain]] = {}
    for _, group in groupby(tokens, lambda token: token.kind in _IN_A_FORMULA or token.value == "∠"):
        run = list(group)
        done += run
        if has(run, "="):
            run = run[run[0].kind == ":" :]
            inside = tuple(token for token in tagged if run[0].start <= token.start < run[-1].end)
            with suppress(NotationError):
                chains = [each for each in claimed(inside, scope).clauses if isinstance(each, Chain)] if inside else []
                subject = run[0].value if at(run, 1).kind == "=" and run[0].kind == "NAME" else ""
                # "Let h = AD be the height".
                subject = run[2].value if [token.kind for token in run] == ["LETTER", "=", "NAME"] else subject
                done[-len(run) :] = [run[0].becomes("EQUATION", subject)._replace(end=run[-1].end)] if chains else run
                equations[run[0].start] = chains
    return done, equations


def _phrases(tokens: Sequence[Token]) -> Iterator[Phrase]:
    phrase = Phrase()
    for place, token in enumerate(tokens):
        noun, name = {
            "NOUN": (token.value, ""),
            "NUMBER": ("degrees" if at(tokens, place + 1).value in ("°", "degrees") else "number", token.value),
            "EQUATION": ("equation", token.value),
            **dict.fromkeys(("NAME", "LETTER"), ("", token.value)),
        }.get(token.kind, ("", ""))
        is_a_list = token.kind == "," and at(tokens, place + 1).kind == at(tokens, place - 1).kind == "NAME"
        link = token.value if token.kind == "LINK" else "and" * is_a_list
        is_over = link or (noun and phrase.noun) or ((noun or name) and (phrase.name or phrase.noun == "equation"))
        if is_over and any(phrase):
            yield phrase
            phrase = Phrase()
        phrase = Phrase(link or phrase.link, noun or phrase.noun, name or phrase.name)
    yield from [phrase] * any(phrase)
