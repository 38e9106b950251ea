"""Whole numbers below a thousand, and simple fractions, in English words."""

from collections.abc import Sequence

from prooftrail.adapters.language.tokens import Token, Tokens, at, merged

_BELOW_20 = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
VALUES = {word: n for n, word in enumerate(f"{_BELOW_20} seventeen eighteen nineteen".split())}
VALUES |= {word: 20 + 10 * n for n, word in enumerate(_TENS.split())}
_PARTS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
ORDINALS = {word: n for n, word in enumerate(_PARTS.split(), 3)}
_DENOMINATORS = ORDINALS | {"quarter": 4, "sixteenth": 16}


def with_fractions(tokens: Sequence[Token]) -> Tokens:
    """ "Two-fifths of" becomes a MULTIPLE."""
    done: list[Token] = []
    place = 0
    while place < len(tokens):
        top, end = _number(tokens, place)
        end += at(tokens, end).kind == "-" and not at(tokens, end).gap
        word = _word(tokens, end)
        bottom = _DENOMINATORS.get(word.removesuffix("s")) if top and word.endswith("s") == (top > 1) else None
        end = end + 1 + (_word(tokens, end + 1) == "of") if bottom else place + 1
        done.append(merged(tokens[place:end], "MULTIPLE", f"{top}/{bottom}") if bottom else tokens[place])
        place = end
    return tuple(done)


def in_digits(tokens: Sequence[Token]) -> Tokens:
    """ "Twenty-one" becomes a NUMBER. The "one" of "one-sided" doesn't."""
    done: list[Token] = []
    place = 0
    while place < len(tokens):
        value, end = _number(tokens, place)
        hyphens = (at(tokens, place - 1), tokens[place]), (at(tokens, end), at(tokens, end))
        if end == place or any(dash.kind == "-" and not second.gap for dash, second in hyphens):
            done += tokens[place : max(end, place + 1)]
        else:
            done.append(merged(tokens[place:end], "NUMBER", str(value)))
        place = max(end, place + 1)
    return tuple(done)


def _number(tokens: Sequence[Token], place: int) -> tuple[int, int]:
    """The value of the words from `place`, and where they end."""
    first = _word(tokens, place)
    if _word(tokens, place + 1) == "hundred" and 0 < (hundreds := VALUES.get(first, first == "a")) < 10:
        start = place + 2 + (_word(tokens, place + 2) == "and")
        rest, end = _below_100(tokens, start)
        return 100 * hundreds + rest, end if end > start else place + 2
    return _below_100(tokens, place)


def _below_100(tokens: Sequence[Token], place: int) -> tuple[int, int]:
    if (value := VALUES.get(_word(tokens, place))) is None:
        return 0, place
    second = place + 1 + (at(tokens, place + 1).kind == "-" and not at(tokens, place + 1).gap)
    digit = VALUES.get(_word(tokens, second), 0)
    return (value + digit, second + 1) if value >= 20 and 0 < digit < 10 else (value, place + 1)


def _word(tokens: Sequence[Token], place: int) -> str:
    return token.value if (token := at(tokens, place)).kind == "WORD" else ""
