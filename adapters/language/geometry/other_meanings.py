"""Further meanings of a line of a student's working, beyond the loose typing that every subject has."""

from collections.abc import Iterator, Sequence
from functools import partial

from prooftrail.adapters.language.geometry.words import VOCABULARY
from prooftrail.adapters.language.loose_typing import Edit, Slip, bracketed, other_meanings, stretches
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, OPERATORS, SIGNS, Tokens, at, has, spell, split

_ENDS_A_SIDE = ("", "=", "≈", ",", ";", ".", "(", "|")
_ANGLE, _ARC = ("∠", "angle"), ("⌒", "arc")


def equally_usual(tokens: Tokens) -> list[str]:
    """Meanings that are as well written as the standard one. Where only one of them fits, the line means that."""
    slips: list[Slip] = [
        _raised_point,
        _root_as_power,
        _turn_in_radians,
        _label_as_factor,
        _move_as_factor,
        _share_of_a_sum,
        _dash_before_words,
    ]
    for word, nouns in (("reflex", _ANGLE), ("major", _ARC)):
        if any(
            t.value == word
            and at(tokens, n + 2).kind != "NAME"
            and at(tokens, n - 1 - (at(tokens, n - 1).value in ("the", "a"))).kind in (*"([,;|-",)
            for n, t in enumerate(tokens)
        ):
            slips.append(partial(_called, word, nouns, ()))
    if not any(token.value in ("°", "deg", "degrees", *_ANGLE) for token in tokens):
        slips.append(partial(_called, "length of", _ARC, ()))
    return other_meanings(tokens, slips)


def also_possible(tokens: Tokens, earlier: Sequence[Tokens]) -> Iterator[str]:
    """Meanings that are loosely written. Where only one of them fits, the line is unclear."""
    yield from other_meanings(tokens)
    yield from _as_calculations(split(tokens, "="))
    slips: list[Slip] = [
        _lost_power,
        _fraction_bar,
        _two_statements,
        _past_180,
        _angle_in_radians,
        _as_triangles,
        _as_a_word,
        _dash_before_a_reason,
    ]
    values = {token.value for token in tokens}
    slips += [
        partial(_called, word, nouns, ()) for word, nouns in (("reflex", _ANGLE), ("major", _ARC)) if word in values
    ]
    names = [at(line, n + 2).value for line in earlier for n, token in enumerate(line) if token.value == "reflex"]
    slips += [partial(_called, "reflex", _ANGLE, (*names, *(name[::-1] for name in names)))] * bool(names)
    yield from other_meanings(tokens, slips)
    if not values.isdisjoint(("ext", "exterior")) and tokens[0].value in _ANGLE and len(at(tokens, 1).value) == 1:
        yield f"180° - {spell(tokens)}"


def _called(word: str, nouns: Sequence[str], names: Sequence[str], tokens: Tokens, place: int) -> Iterator[Edit]:
    """With a word such as "reflex" before an angle or an arc, or before those of the `names`."""
    name, before = at(tokens, place + 1), at(tokens, place - 1)
    is_named = tokens[place].value in nouns and name.kind == "NAME" and (not names or name.value in names)
    if is_named and before.value != word and (before.value != "of" or word == "reflex"):
        start = place - (before.value in ("m", "minor", "major"))
        yield start, place + 1, f"{word} {spell(tokens[start + (before.value == 'm') : place + 1])}"


def _raised_point(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "67·5"."""
    number = tokens[place : place + 3]
    if [token.kind for token in number] == ["NUMBER", "·", "NUMBER"] and number[1].text == "·" and not number[1].gap:
        yield place, place + 3, f"{number[0].value}.{number[2].value}"


def _root_as_power(tokens: Tokens, place: int) -> Iterator[Edit]:
    """Nobody raises a number to the power 1, so "9^1/2" is a root."""
    if tokens[place].text == "^1" and at(tokens, place + 1).kind == "/":
        yield place, place + 3, f"^(1/{at(tokens, place + 2).value})"


def _turn_in_radians(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "72° = 2π/5"."""
    if [token.kind for token in tokens[place : place + 2]] == ["°", "="]:
        yield from (edit for edit in _angle_in_radians(tokens, place + 1) if has(tokens[place : edit[0]], "π"))


def _angle_in_radians(tokens: Tokens, place: int) -> Iterator[Edit]:
    if tokens[place].kind in ("=", "≈"):
        end = max(stretches(tokens, place + 1), default=place + 2)
        side = tokens[place + 1 : end]
        is_small = len(side) == 1 and side[0].value[1:2] == "." and side[0].value < "7"
        if (
            (is_small or has(side, "π"))
            and not has(side, {"NAME", "LETTER", "°"})
            and at(tokens, end).kind in _ENDS_A_SIDE
        ):
            yield end, end, " rad"


def _share_of_a_sum(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "Half of 180 - 56"."""
    if tokens[place].value in ("half", "third", "quarter", "twice", "double"):
        start = place + 1 + (at(tokens, place + 1).value == "of")
        yield from (bracketed(tokens, start, end) for end in list(stretches(tokens, start))[-1:])


def _label_as_factor(tokens: Tokens, place: int) -> Iterator[Edit]:
    if tokens[place].kind == "LABEL" and tokens[place].text.startswith("("):
        yield place, place + 1, f"· {tokens[place].value}"


def _move_as_factor(tokens: Tokens, place: int) -> Iterator[Edit]:
    """The "(-3)" of "2x = 40 (-3)" is read as a factor, and may say what was done to both sides."""
    if tokens[place].gap and [token.kind for token in tokens[place:]] in (
        ["(", "-", "NUMBER", ")"],
        ["(", "-", "NUMBER", "LETTER", ")"],
    ):
        yield place, len(tokens), ""


def _dash_before_words(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "OA = OB - radii" gives a reason, and subtracts nothing."""
    if not has(tokens[place:], {"NAME", "NUMBER"}) and not {"area", "perimeter"} & {t.value for t in tokens[place:]}:
        yield from _dash_before_a_reason(tokens, place)


def _dash_before_a_reason(tokens: Tokens, place: int) -> Iterator[Edit]:
    rest = tokens[place + 1 :]
    has_words = any(token.kind == "WORD" and token.value not in ("sin", "cos", "tan", "cm", "angle") for token in rest)
    if tokens[place].kind == "-" and tokens[place].gap and has_words and rest[0].gap and has(tokens[:place], SIGNS):
        yield place, len(tokens), "" if has(rest, {"NAME", "NUMBER"}) else f"({spell(rest)})"


def _as_a_word(tokens: Tokens, place: int) -> Iterator[Edit]:
    """The "SO" of "SO AB = 12", where S and O are points."""
    if (
        tokens[place].kind == "NAME"
        and tokens[place].value[1:]
        and VOCABULARY.knows(word := tokens[place].value.lower())
    ):
        yield place, place + 1, word


def _lost_power(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "2x2" for 2x², and "7cm²" for (7 cm)²."""
    token, after = tokens[place], at(tokens, place + 1)
    if (
        len(token.text) == 1
        and token.text.islower()
        and after.value in ("2", "3")
        and after.kind == "NUMBER"
        and not after.gap
    ):
        yield place, place + 2, f"{token.text}^{after.value}"
    if token.value in ("m", "cm", "mm") and after.kind == "POWER" and at(tokens, place - 1).kind == "NUMBER":
        yield place, place + 1, ""


def _fraction_bar(tokens: Tokens, place: int) -> Iterator[Edit]:
    """The bar of a fraction groups without brackets: "180 - 45 / 2" and "4/4+6"."""
    if tokens[place].kind != "/" or not tokens[place].text:
        return
    start = next((n + 1 for n in reversed(range(place)) if tokens[n].kind in (*SIGNS, "WORD", ",")), 0)
    end = max(stretches(tokens, place + 1), default=place + 2)
    if (
        has(tokens[start + 1 : place], "+-±")
        and not has(tokens[start:place], "/(")
        and not has(tokens[place + 1 : end], "+-/")
    ):
        yield bracketed(tokens, start, place)
    if (
        has(tokens[place + 1 : end], "+-±/")
        and not has(tokens[place + 1 : end], "({")
        and at(tokens, end).kind in _ENDS_A_SIDE
    ):
        yield bracketed(tokens, place + 1, end)


def _two_statements(tokens: Tokens, place: int) -> Iterator[Edit]:
    """A slash, a plus or a stop between two statements, what is done to both sides, and a dash that is a bullet."""
    token, after, rest = tokens[place], at(tokens, place + 1), tokens[place + 1 :]
    if (
        (token.kind == "." or (token.kind in "/+" and token.gap and after.gap))
        and has(tokens[:place], "=")
        and has(rest[:3], "=")
    ):
        yield place, place + 1, ", "
    if token.kind in (*"-+/:",) and token.gap and not after.gap and 0 < len(rest) < 3 and has(tokens[:place], "="):
        yield place, len(tokens), ""
    follows_a_value = at(tokens, place - 1).kind in ENDS_A_VALUE and has(tokens[:place], "=")
    if token.kind == "WORD" and token.gap and follows_a_value and has(rest[:3], "="):
        yield place, place, ","
    if not place and token.kind == "-" and after.kind in ("∠", "NAME"):
        yield 0, 1, ""
    if token.kind == "LABEL" and token.value.isdecimal() and token.text[0] in "-−–":
        yield place, place + 1, f"- {token.value}"


def _past_180(tokens: Tokens, place: int) -> Iterator[Edit]:
    """ "∠AOB = 250°" may be of the reflex angle."""
    before = at(tokens, place - 1 - (at(tokens, place - 1).value == "m"))
    if at(tokens, place + 2).kind == "=" and before.kind not in OPERATORS | ENDS_A_VALUE:
        sides = split(tokens[place:], "=")[1:]
        if any(len(units := at(side, 0).value.partition(".")[0]) == 3 and "180" <= units < "400" for side in sides):
            yield from _called("reflex", _ANGLE, (), tokens, place)


def _as_triangles(tokens: Tokens, place: int) -> Iterator[Edit]:
    """Three letters with no sign are an angle, and may be a triangle's area."""
    before = at(tokens, place - 1)
    is_bare = before.kind in ("", *SIGNS, *OPERATORS) or before.value in ("so", "therefore", "hence", "∴", "⇒", ",")
    is_of_shapes = has(tokens, {"NUMBER"}) or any(
        t.value in ("SAS", "SSS", "ASA", "AAS", "RHS", "area", "areas") for t in tokens
    )
    if (
        tokens[place].kind == "NAME"
        and len(tokens[place].value) == 3
        and is_bare
        and is_of_shapes
        and not has(tokens, "°∠")
    ):
        yield place, place + 1, f"[{tokens[place].value}]"


def _as_calculations(sides: list[Tokens]) -> Iterator[str]:
    """Equals signs that run on, as on a calculator: "180 - 40 = 140 ÷ 2 = 70" is two calculations."""
    if len(sides) > 3 and len(sides) % 2 == 0 and all(has(side, {"LETTER"}) for side in sides[::2]):
        yield ", ".join(f"{spell(left)} = {spell(right)}" for left, right in zip(sides[::2], sides[1::2], strict=True))
    head = [spell(sides[0])] if has(sides[0], {"NAME", "LETTER", "WORD"}) else []
    first, *rest = sides[len(head) :] or [()]
    parts = [[spell(first)]]
    for place, side in enumerate(rest, 1):
        result = 1 + (at(side, 1).kind == "°")
        if place < len(rest) and at(side, 0).kind == "NUMBER" and at(side, result).kind in OPERATORS | {"POWER"}:
            parts[-1].append(spell(side[:result]))
            parts.append([spell(side)])
        elif place < len(rest) and spell(side) == f"√{parts[-1][-1]}":
            parts.append([spell(side)])
        else:
            parts[-1].append(spell(side))
    # What the line is about may be the result of the last calculation or of the first.
    for named in (len(parts) - 1, 0) if parts[1:] else ():
        yield ", ".join(" = ".join(head * (n == named) + part) for n, part in enumerate(parts))
