"""A problem's goal, taken apart into what is asked and the form that the answer must take."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from string import ascii_uppercase
from typing import Literal, NamedTuple

from prooftrail.adapters.language.geometry.precision import Precision, precision_in
from prooftrail.adapters.language.geometry.words import Scope, tagged
from prooftrail.adapters.language.grammar import MAX_LENGTH
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.tokens import NOTHING, Token, Tokens, at, has, outside_brackets
from prooftrail.adapters.language.vocabulary import Vocabulary

VOCABULARY = Vocabulary("tasks")
_PUNCTUATION = " .,;:?="


class Asked(NamedTuple):
    """What stands between two commas or "and"s. It may be only a part of a quantity's name."""

    text: str
    precision: Precision | None


class Task(NamedTuple):
    kind: Literal["find", "prove", "whether", ""]
    aim: str
    """The text after the opening words."""
    parts: tuple[Asked, ...] = ()
    terms: tuple[str, ...] = ()
    """What the answer is to be in terms of."""
    is_exact: bool = False


def task_in(goal: str) -> Task:
    goal = _without_labels(goal[:MAX_LENGTH])
    words, tokens = VOCABULARY.tag(lex(goal)), _tagged(goal)
    if at(tokens, 0).text.lower() == "is" and at(words, 0).kind != "whether" and has(tokens, {"NAME"}):
        subject = next(token for token in tokens if token.kind == "NAME")
        return Task("whether", f"{goal[tokens[0].end : subject.end]} is{goal[subject.end :]}".strip(_PUNCTUATION))
    if at(words, 0).kind == "whether":
        return Task("whether", _without(goal, words, ("whether", "manner")).strip(_PUNCTUATION))
    opening = words[0] if at(words, 0).kind == "express" else at(tokens, 0)
    if opening.kind not in ("find", "prove", "express"):
        return Task("", goal)
    rest = (token for token in tokens if token.end > opening.end)
    *_, last = opening, *takewhile(lambda token: token.kind in ("that", ":"), rest)
    aim = goal[last.end :].lstrip()
    return Task("prove", aim) if opening.kind == "prove" else _to_find(aim)


def _without_labels(goal: str) -> str:
    """With a comma for each "(a)" or "(ii)"."""
    for label in ("a", "b", "c", "d", "i", "ii", "iii", "iv"):
        goal = f" {goal}".replace(f" ({label}) ", " , ")
    return goal.lstrip(" ,")


def _tagged(text: str) -> Tokens:
    return tagged(lex(text), Scope(ascii_uppercase))


def _without(text: str, tokens: Sequence[Token], kinds: Sequence[str]) -> str:
    for token in reversed(tokens):
        if token.kind in kinds:
            # The unit in "in cm²" takes its power with it.
            rest = text[token.end :].removeprefix("²").removeprefix("^2")
            text = f"{text[: token.start]} {',' * (token.kind == 'next')}{rest}"
    return text


def _to_find(aim: str) -> Task:
    words = VOCABULARY.tag(lex(aim))
    text, terms = _without(aim, words, ("exact", "manner", "next")), ""
    if said := next((token for token in VOCABULARY.tag(lex(text)) if token.kind == "terms"), None):
        text, terms = text[: said.start], text[said.end :]
    letters = tuple(part.text for part in _parts(terms) if part.text not in ("π", "pi"))
    return Task("find", aim, _parts(text), letters, has(words, {"exact"}))


def _parts(text: str) -> tuple[Asked, ...]:
    """A precision speaks for the parts before it that have none."""
    parts: list[Asked] = []
    for piece in _pieces(text):
        name, precision = _rounded(piece)
        parts += [Asked(name, None)] * bool(name)
        parts = [part._replace(precision=part.precision or precision) for part in parts]
    return tuple(parts)


def _pieces(text: str) -> Iterator[str]:
    tokens, start = lex(text), 0
    for place in outside_brackets(tokens):
        if tokens[place].value in (",", ";", "and"):
            yield text[start : tokens[place].start]
            start = tokens[place].end
    yield text[start:]


def _rounded(piece: str) -> tuple[str, Precision | None]:
    tokens = [token for token in _tagged(piece) if token.kind not in ("(", ")", "of", ".", "?")]
    for place, token in enumerate(tokens):
        opens = token.kind in ("to", "PRECISION", "NUMBER") or (not place and token.kind == "filler")
        if opens and at(tokens, place - 1).kind != "∠" and (precision := precision_in(tokens[place:])):
            return piece[: token.start].rstrip(f"{_PUNCTUATION}(").lstrip(), precision
    return piece.strip(_PUNCTUATION), None


def verdict_in(line: str) -> tuple[bool, str] | None:
    """The "Yes" or "No" that a line starts with, and the rest of the line."""
    tokens = lex(line[:MAX_LENGTH])
    start = next((n for n, token in enumerate(tokens) if token.value not in ("answer", "ans", "so", ":", ",", "∴")), 0)
    word, after = at(tokens, start), at(tokens, start + 1)
    if word.text.lower() not in ("yes", "no") or after.value not in ("", *",.:;!(-", "because", "since", "as"):
        return None
    rest = line[word.end :].lstrip(" ,.:;!-–—")
    is_an_echo = rest.lower().rstrip(".! ").removesuffix(" not").removesuffix("n't") in ("it is", "they are", "it does")
    return word.text.lower() == "yes", "" if is_an_echo else rest


def region_defined(text: str) -> tuple[str, str] | None:
    """The name and the formula in "The shaded area is area of ABCD - area of ⊙O"."""
    name, sign, *rest = *(token for token in _tagged(text[:MAX_LENGTH]) if token.kind != "filler"), NOTHING, NOTHING
    is_a_name = name.kind == "SIZE" and name.value.startswith(("shaded", "unshaded"))
    defines = is_a_name and sign.kind in ("=", "is", ":") and has(rest, {"SIZE", "NAME"})
    return (name.value, text[sign.end :].strip(_PUNCTUATION)) if defines else None
