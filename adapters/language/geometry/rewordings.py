"""Brings the ways of putting a construction to the few that geometry/reading/orders.py follows."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from prooftrail.adapters.language.symbols import read_data
from prooftrail.adapters.language.tokens import Token, at, has

_CUTS = ("cut", "split", "divid")
_FROM_A_CORNER = ("⊥", "median", "bisector", "outer bisector")
_ONLY_LOOKED_AT = ("△", "∠", "line", "diagonals", "radius", "⊙", "arc", "major arc", "centre")
_SHORTHANDS = {"POINT": "[A-Z]'*", "ENDS": "(?:[A-Z]'*){2}", "ANY": "[^/;]*", "MORE": "(?:[^;]*;)*?"}


class Phrase(NamedTuple):
    link: str = ""
    noun: str = ""
    """What a NOUN `means`, or "number" or "degrees"."""
    name: str = ""


class Rewording(NamedTuple):
    says: str
    means: str
    example: str
    when: str = ""

    def applied_to(self, text: str) -> str:
        return _pattern(self.says).sub(self.means.replace("; ", ";"), text) if re.search(self.when, text) else text


@cache
def rewordings() -> list[Rewording]:
    return [Rewording(**entry) for entry in read_data("words/rewordings.yaml")]


@cache
def _pattern(says: str) -> re.Pattern[str]:
    whole = re.sub("|".join(_SHORTHANDS), lambda word: _SHORTHANDS[word[0]], says.replace("; ", ";"))
    return re.compile(f"(?<![^;]){whole}")


def plain_phrases(phrases: Iterable[Phrase]) -> tuple[Phrase, ...]:
    text = "".join("/".join(phrase) + ";" for phrase in phrases)
    for each in rewordings():
        text = each.applied_to(text)
    return tuple(Phrase(*phrase.split("/", 2)) for phrase in text.split(";")[:-1])


def plain_words(tokens: list[Token], *, has_new_points: bool) -> list[Token]:
    """Gives a part to the signs and words whose neighbours decide it."""
    done = _with_labels(_with_hyphens(_with_meetings(_with_halvings(tokens))))
    for place, token in enumerate(done):
        noun = next((each for each in done[place + 1 : place + 5] if each.kind != "IDLE"), token)
        is_described = noun.kind == "NOUN" and noun.value not in _ONLY_LOOKED_AT
        if token.kind == "LOOK":
            # "Consider the midpoint M" brings it in, and "consider △ABC" doesn't.
            done[place] = token.becomes("LINK", "draw") if is_described and has_new_points else token.becomes("WORD")
        elif token.kind == "BEARING":
            # A line that is only said to be vertical may be meant to be a perpendicular.
            done[place] = token.becomes("IDLE" if any(each.value in ("⊥", "∥") for each in done) else "SKIPPED")
        elif token.text == "so" and token.kind == "WORD" and _leaves_a_choice(done[:place]) and has(done[place:], "="):
            done[place] = token.becomes("LINK", "with")
        elif token.kind == "=" and is_described and len(at(done, place - 1).value.rstrip("'")) == 1:
            done[place] = token.becomes("LINK", "is") if at(done, place - 1).kind == "NAME" else token
    return done


def _leaves_a_choice(tokens: list[Token]) -> bool:
    """After "extend AB to E" or "take E on AB", "so" is "so that"."""
    said = {token.value for token in tokens if token.kind in ("LINK", "NOUN", "=", "NUMBER")}
    is_open = said <= {"draw", "extend", "on", "to", "through", "beyond", "extended", "is", "point", "line"}
    return is_open and bool(said & {"extend", "on"}) and tokens[-1].kind == "NAME"


def _with_halvings(tokens: list[Token]) -> list[Token]:
    """ "Cutting ∠A in half" is "bisecting ∠A"."""
    done: list[Token] = []
    for token in tokens:
        start = len(done) - sum(1 for _ in takewhile(lambda t: t.kind in ("NAME", "NOUN", "IDLE"), reversed(done)))
        verb = at(done, start - 1)
        if token.kind == "HALVED" and done[start:] and verb.text.lower().rpartition(" ")[2].startswith(_CUTS):
            done[start - 1], token = verb.becomes("LINK", "bisects"), token.becomes("IDLE")
        done.append(token)
    return done


def _with_meetings(tokens: list[Token]) -> list[Token]:
    """The signs of "X = AD ∩ BC" and "AD ∩ BC = X" equate no sizes."""
    done = list(tokens)
    for place in (place for place, token in enumerate(tokens) if token.value == "meets" and not token.text.isalpha()):
        for near, link in ((place - 2, "with"), (place + 2, "at")):
            if at(tokens, near).kind == "=" and " " not in tokens[place].text:
                done[near] = tokens[near].becomes("LINK", link)
    return done


def _with_labels(tokens: list[Token]) -> list[Token]:
    """The "L" of "a line L through A" names no point."""
    labels = {
        name.value
        for noun, name, link in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if noun.text.lower() == "line" and len(name.value) == 1 and link.value in ("through", "∥", "⊥")
    }
    return [t.becomes("LETTER", t.value.lower()) if t.kind == "NAME" and t.value in labels else t for t in tokens]


def _with_hyphens(tokens: list[Token]) -> list[Token]:
    """Those of "the A-altitude" and of "B-D-C" subtract nothing."""
    done = list(tokens)
    for place, token in enumerate(tokens):
        before, after = at(tokens, place - 1), at(tokens, place + 1)
        if token.kind != "-" or before.kind != "NAME" or before.value[1:]:
            continue
        if after.kind == "NOUN" and after.value in _FROM_A_CORNER:
            done[place - 1 : place + 2] = (
                before.becomes("NOUN", after.value),
                token.becomes("LINK", "from"),
                after.becomes("NAME", before.value),
            )
        elif [(t.kind, len(t.value)) for t in tokens[place + 1 : place + 4]] == [("NAME", 1), ("-", 1), ("NAME", 1)]:
            done[place], done[place + 2] = (each.becomes("LINK", "then") for each in tokens[place : place + 3 : 2])
    return done
