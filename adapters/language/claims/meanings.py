"""What else a sentence of prose may mean. Where it is false as written and not in one of these, it is unclear."""

from collections.abc import Iterator
from functools import partial

from prooftrail.adapters.language.claims.context import Context
from prooftrail.adapters.language.claims.passages import Passage, shape
from prooftrail.adapters.language.loose_typing import Edit, Slip, bracketed, other_meanings
from prooftrail.adapters.language.numerals import in_digits
from prooftrail.adapters.language.tokens import OPERATORS, SIGNS, Tokens, at, has, partner, spell
from prooftrail.adapters.language.units import UNITS

_MAX_TERMS = 64


def meanings(tokens: Tokens, context: Context) -> Iterator[str]:
    near = [Passage(tokens), *(other for other in (context.before, context.after) if not other.has("="))]
    slips: list[Slip] = [_roughly] if any(passage.has("ROUGH") for passage in near) else []
    slips += [_as_percentage] if any(passage.has("PERCENTAGE") for passage in near) else []
    slips += [partial(_quotient, context.after), _remark, _leading_on, _percentage, _punctuation, _grouping, _series]
    yield from other_meanings(tokens)
    yield from other_meanings(tokens, slips)


def _roughly(tokens: Tokens, place: int) -> Iterator[Edit]:
    if tokens[place].value in ("=", "is", "equals"):
        yield place, place + 1, "≈"


def _as_percentage(tokens: Tokens, place: int) -> Iterator[Edit]:
    if shape(tokens[place : place + 3]) == "= N":
        yield place + 1, place + 2, f"{tokens[place + 1].value}%"


def _quotient(after: Passage, tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "17/5 = 3", where what follows speaks of a remainder or names the 2."""
    ahead = [token.value for token in tokens[place : place + 6]]
    size = 5 + (ahead[1:3] == ["divided", "by"])
    numbers = [int(value) for value in ahead[:size] if value.isdecimal() and len(value) < 40]
    is_division = len(numbers) == 3 and ahead[1] in ("/", "÷", "divided") and numbers[1] > 0
    if not is_division or numbers[0] // numbers[1] != numbers[2]:
        return
    rest, remainder = Passage(in_digits(tokens[place + size :] + after.tokens)), str(numbers[0] % numbers[1])
    stated = [token.value for token in rest.tokens if token.kind == "NUMBER"]
    is_meant = rest.has("LEFT_OVER") or (remainder in stated and not rest.has("="))
    if stated and any(token.value == "remainder" for token in rest.tokens[:4]):
        is_meant = stated[0] == remainder
    if is_meant:
        yield place, place + size, "{}/{} ≥ {}".format(*numbers)


def _remark(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "20 (25%) + 60 = 80", "Question 2 - 3 · 4 = 12", the mark in "= 12 - 2/2", and an exclamation."""
    token, before, last = tokens[place], at(tokens, place - 1), len(tokens) - 1
    end = partner(tokens, place) if token.kind in ("(", "[") and before.kind in ("NUMBER", "%", "°") else None
    if end and ((token.gap and has(tokens[end:], SIGNS)) or _is_a_note(Passage(tokens[place:end]))):
        yield place, end + 1, ""
    if token.gap and shape(tokens[1 : place + 1][:4]) in ("N -", ". N -", "# N -") and tokens[0].text.istitle():
        yield 0, place + 1, ""
    if shape(tokens[place : place + 7]) == "= N - N / N" and tokens[place + 2].gap and not tokens[last].gap:
        yield place + 2, last + 1, ""
    if place == last and token.kind == "!":
        yield place, place + 1, ""


def _is_a_note(bracket: Passage) -> bool:
    return bracket.has("WORD") and not bracket.has("PRECISION")


def _leading_on(tokens: Tokens, place: int) -> Iterator[Edit]:
    """The result that starts the next step in "2 + 3 = 5 · 2 = 10", and a stop with no space in "= 12.12 + 1 = 13"."""
    start = place + 1 + (at(tokens, place + 1).kind == "$")
    if tokens[place].kind != "=" or not has(tokens[start:], "="):
        return
    for end in range(start + 1, start + 4):
        is_result = shape(tokens[start:end]) in ("N", "- N", "N / N", "N WORD")
        if is_result and (at(tokens, end).kind in OPERATORS or at(tokens, end).value == "x"):
            yield start, end, f"{spell(tokens[start:end])}; {spell(tokens[start:end])}"
            yield start, end, spell(tokens[start:end]).replace(".", "; ")
        # A bullet or a stroke may part two calculations on one line.
        if is_result and at(tokens, end).kind in ("-", "·", "/", ":") and at(tokens, end + 1).gap + tokens[end].gap:
            yield end, end + 1, "; " if at(tokens, end + 1).gap else "; -"


def _percentage(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "20/80 · 100 = 25%" and "80 + 10% = 88"."""
    if tokens[place].value in ("%", "percent"):
        yield place, place + 1, ""
    if shape(tokens[place : place + 3]) in ("+ N %", "- N %"):
        yield place, place + 3, f"· (1 {spell(tokens[place : place + 3])})"


def _punctuation(tokens: Tokens, place: int) -> Iterator[Edit]:
    """A decimal comma, a raised decimal point, an accountant's brackets, and what joins "1 hour and 15 minutes"."""
    before, token, after = at(tokens, place - 1), tokens[place], at(tokens, place + 1)
    is_listed = before.text in ("[", "\\{") or (before.text == "{" and not token.formula)
    if (
        token.kind == "NUMBER"
        and "," in token.value
        and not is_listed
        and all(each.value.count(",") < 2 for each in tokens)
    ):
        yield place, place + 1, token.value.replace(".", "").replace(",", ".")
    if shape(three := tokens[place : place + 3]) == "N · N" and after.text == "·" and not (after.gap or three[2].gap):
        yield place, place + 3, f"{token.value}.{tokens[place + 2].value}"
    if shape(three) == "N , N" and len(three[2].value) == 3:
        yield place, place + 3, token.value + tokens[place + 2].value
    if shape(tokens[place : place + 6]) in ("= ( N )", "= ( $ N )", "= $ ( N )") and before.kind != ")":
        yield place, place + 1, "= -"
    if token.value in (",", "and") and before.value in UNITS and at(tokens, place + 2).value in (*UNITS, "half"):
        yield place, place + 1, ""


def _grouping(tokens: Tokens, place: int) -> Iterator[Edit]:
    """A divisor that is a fraction or a percentage, a root's bar over a fraction, and its index on the line."""
    if shape(tokens[place : place + 4]) in ("/ N / N", "√ N / N"):
        yield bracketed(tokens, place + 1, place + 4)
    if shape(tokens[place : place + 3]) == "/ N π" and not tokens[place + 2].gap:
        yield bracketed(tokens, place + 1, place + 3)
    if shape(three := tokens[place : place + 3]) == "N √ N" and three[0].value in "3456789" and three[1].text == "√":
        yield place, place + 3, f"{three[2].value}^(1/{three[0].value})"
    if tokens[place].value == "root" and at(tokens, place + 1).value == "of":
        yield place + 2, place + 5, f"({spell(tokens[place + 2 : place + 5])})"


def _series(tokens: Tokens, place: int) -> Iterator[Edit]:
    """Two terms don't fix a pattern: "1 + 2 + … + 512" may double."""
    written = [token.value for token in tokens[place : place + 7] if token.value.isdecimal() and len(token.value) < 30]
    if shape(tokens[place : place + 7]) == "N + N + … + N" and len(written) == 3 and at(tokens, place - 1).kind != "+":
        first, second, last = map(int, written)
        terms = [first * (second // first) ** power for power in range(_MAX_TERMS)] if first else []
        if last in terms and terms[1] == second:
            yield place, place + 7, " + ".join(map(str, terms[: terms.index(last) + 1]))
