"""What else a writer may have meant, where typing loses a bracket, a line break or a root's bar.

The grammar gives tokens their standard meaning. Where that is false and one of these is true, the text is unclear.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeAlias

from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.tokens import (
    CLOSING,
    ENDS_A_VALUE,
    OPENING,
    SIGNS,
    SPACE,
    Tokens,
    at,
    has,
    partner,
    spell,
)

MAX_MEANINGS = 24

Edit: TypeAlias = tuple[int, int, str]
"""The tokens from one place to another, and the text of those that stand there in the other meaning."""
Slip: TypeAlias = Callable[[Tokens, int], Iterable[Edit]]
"""One kind of loose typing, at one place."""

_OPERANDS = frozenset({"NUMBER", "LETTER", "LETTERS", "NAME", "π"})
_IN_A_FORMULA = _OPERANDS | {"+", "-", "±", "·", "/", "^", "√", "POWER", "°", "∠", "UNIT"}
_TRIGONOMETRY = ("sin", "cos", "tan")


def other_meanings(tokens: Tokens, slips: Sequence[Slip] = ()) -> list[str]:
    """Respellings of the lexer's tokens. Each kind of slip is taken the other way everywhere, then at each place."""
    usual = spell(tokens)
    found = (other for slip in slips or SLIPS for other in _settled(tokens, slip) if other != usual)
    return list(dict.fromkeys(islice(found, MAX_MEANINGS)))


def _settled(tokens: Tokens, slip: Slip) -> Iterator[str]:
    edits = [edit for place in range(len(tokens)) for edit in slip(tokens, place)]
    apart: list[Edit] = []
    for edit in edits:
        apart += [] if apart and edit[0] < apart[-1][1] else [edit]
    for chosen in [apart] * (len(apart) > 1) + [[edit] for edit in edits]:
        other = list(tokens)
        for start, end, text in reversed(chosen):
            gap = SPACE if text.startswith(" ") else 0 if start == end else tokens[start].gap
            other[start:end] = [t if n else t._replace(gap=gap) for n, t in enumerate(lex(text))]
        yield spell(other)


def stretches(tokens: Tokens, start: int) -> Iterator[int]:
    """Each place at which an expression from `start` could end, past its first operand."""
    place, operands = start, 0
    while (kind := at(tokens, place).kind) in _IN_A_FORMULA or kind in OPENING:
        place = (partner(tokens, place) or len(tokens)) + 1 if kind in OPENING else place + 1
        operands += kind in _OPERANDS or kind in OPENING
        if operands > 1 and at(tokens, place - 1).kind in ENDS_A_VALUE and at(tokens, place).kind not in ("POWER", "°"):
            yield place


def bracketed(tokens: Tokens, start: int, end: int) -> Edit:
    return start, end, f"({spell(tokens[start:end])})"


def _lost_bar(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "√9+16", "√4x", "2^n-1", "8^2/3", "tan A/2" and "1/2x"."""
    token, after = tokens[place], at(tokens, place + 1)
    if token.kind == "POWER" and token.text[0] in "^*" and token.text[-1] not in CLOSING:
        if after.kind == "/" and at(tokens, place + 2).kind == "NUMBER":
            yield place, place + 3, f"^({token.value}/{tokens[place + 2].value})"
    elif after.kind in OPENING:
        return
    elif token.kind == "√":
        ends = islice(stretches(tokens, place + 1), 4)
        yield from (bracketed(tokens, place + 1, end) for end in ends if not has(tokens[place:end], "/"))
    elif token.kind == "^" or token.value in (*_TRIGONOMETRY, "power") or (token.kind, after.kind) == ("/", "NUMBER"):
        start = place + 1 + (after.value == "of")
        for end in islice(stretches(tokens, start), 1):
            inside = tokens[start + 1 : end]
            is_wanted = inside[0].kind == "LETTER" if token.kind == "/" else token.kind == "^" or has(inside, "/")
            if is_wanted and not any(each.gap for each in inside):
                yield bracketed(tokens, start, end)


def _power_in_words(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "-2 squared" and "2/3 squared"."""
    words = [at(tokens, place + n).value for n in (1, 3)]
    if tokens[place].kind == "NUMBER" and (words[0] in ("squared", "cubed", "raised") or words == ["to", "power"]):
        start = place - 2 * (at(tokens, place - 1).kind == "/" and at(tokens, place - 2).kind == "NUMBER")
        start -= at(tokens, start - 1).kind == "-" and not tokens[start].gap
        yield bracketed(tokens, start, place + 1)


def _times_or_letter(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "2 x (x + 1)"."""
    if tokens[place].kind == "·" and tokens[place].text == "x" and at(tokens, place + 1).kind in ("(", "√"):
        yield place - 1, place + 2, "x".join(spell(tokens[n : n + 1]) for n in (place - 1, place + 1))


def _spaced_number(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "1 200" may be two numbers or their product, and the first of them the number of the line."""
    first, *rest = tokens[place].text.split() or [""]
    if tokens[place].kind == "NUMBER" and rest and rest[0][0] in "123456789":
        for joint in (", ", " · "):
            yield place, place + 1, first + joint + "".join(rest)
        if not place:
            yield 0, 1, "".join(rest)


def _lost_break(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "AB = 5 BC = 7" may be two statements, and "2,101" a list."""
    token, between = tokens[place], has(tokens[:place], SIGNS) and has(tokens[place:], SIGNS)
    starts = token.kind in (*_OPERANDS, "∠", "⌒", "(", "√") or token.value in _TRIGONOMETRY
    if between and token.gap and starts and tokens[place - 1].kind in ENDS_A_VALUE:
        yield place, place, ","
    if token.kind == "NUMBER" and "," in token.value and (between or not has(tokens, SIGNS)):
        yield place, place + 1, token.value.replace(",", ", ")


def _other_number(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "1.200" for 1200, "5.12 = 60" for a product, "1-1/2" for a mixed number, and "30⁰" for 30°."""
    token, ahead = tokens[place], tokens[place + 1 : place + 5]
    if token.kind != "NUMBER":
        return
    units, _, decimals = token.value.partition(".")
    if len(decimals) == 3 and 0 < len(units) < 4 and units[0] != "0":
        yield place, place + 1, units + decimals
    if units and decimals and at(ahead, 0).kind == "=" and at(ahead, 1).value.isdecimal():
        yield place, place + 1, f"{units} · {decimals}"
    if [each.kind for each in ahead if not each.gap] == ["-", "NUMBER", "/", "NUMBER"]:
        yield place, place + 5, f"{token.value} {spell(ahead[1:])}"
    if at(ahead, 0)[:2] == ("POWER", "0") and token.value[1:]:
        yield place + 1, place + 2, "°"


def _in_radians(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "90° = π/2" and "sin 1.2"."""
    token = tokens[place]
    if token.kind in ("=", "≈"):
        end = next(
            (n for n in range(place + 1, len(tokens)) if tokens[n].kind not in ("NUMBER", "π", "/")), len(tokens)
        )
        if has(tokens[place:end], "π") and at(tokens, end).kind in ("", "=", "≈", ",", ";", "."):
            yield end, end, " rad"
    if token.value in _TRIGONOMETRY:
        number = place + 1 + (at(tokens, place + 1).kind == "(")
        if at(tokens, number).value[1:2] == "." and at(tokens, number + 1).kind != "°":
            yield number, number + 1, f"({tokens[number].value} rad)"


def _other_sign(tokens: Tokens, place: int) -> Iterator[Edit]:
    """The colon that divides, "+-" for ±, and the "=" that means "so" in "2x = 10 = x = 5"."""
    before, token, after = at(tokens, place - 1), tokens[place], at(tokens, place + 1)
    if token.kind == ":" and before.kind in ("NUMBER", ")") and after.kind in ("NUMBER", "("):
        yield place, place + 1, "/"
    if (token.kind, after.kind) == ("+", "-") and before.kind in SIGNS:
        yield place, place + 2, "±"
    if token.kind == at(tokens, place + 2).kind == "=" and after.kind in ("LETTER", "NAME"):
        first = next(n for n, each in enumerate(tokens) if each.kind == "=")
        if first < place and any(each.value == after.value for each in tokens[:first]):
            yield place, place + 1, ","


def _at_the_edge(tokens: Tokens, place: int) -> Iterator[Edit]:
    """A factor that looks like the line's number, a dash that is a bullet or a sign, and a label such as "-(1)"."""
    kinds = [token.kind for token in tokens[place : place + 4]]
    if place == len(tokens) - 4 and kinds == ["-", "(", "NUMBER", ")"]:
        yield place, place + 4, ""
    if place:
        return
    if kinds[:3:2] == ["(", ")"] and kinds[3:]:
        yield 0, 3, f"{spell(tokens[1:2])} ·"
    if kinds[:2] == ["NUMBER", "."] and kinds[2:] and not tokens[2].gap:
        yield 1, 2, "·"
    dash = 2 * (tokens[0].value in ("step", "line"))
    if (first := at(tokens, dash + 1)).kind and tokens[dash].kind == "-" and (dash or first.gap):
        yield 0, dash + 2, f"-{spell([first])}"
        yield 0, dash + 1, ""


SLIPS: tuple[Slip, ...] = (
    *(_times_or_letter, _spaced_number, _lost_break, _lost_bar, _power_in_words),
    *(_other_number, _in_radians, _other_sign, _at_the_edge),
)
