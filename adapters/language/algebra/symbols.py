"""A line's tokens as algebra has them: letters apart, differentials whole, and marginal notes set aside."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby, pairwise, takewhile

from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.tokens import (
    ENDS_A_VALUE,
    OPERATORS,
    SIGNS,
    WIDE,
    Token,
    Tokens,
    at,
    has,
    merged,
    partner,
    split,
)
from prooftrail.adapters.language.vocabulary import Vocabulary

WORDS = Vocabulary("formulas", "algebra")
IN_A_FORMULA = frozenset(
    {*ENDS_A_VALUE, *OPERATORS, *SIGNS, *"([{|_∫!'", "FUNCTION", "ROOT", "DERIVE", "WITH_RESPECT", "COMMAND", "…"}
)
_FUNCTIONS = ("sqrt", "cosec", "sin", "cos", "tan", "sec", "cot", "log", "ln", "pi")
_DIFFERENTIALS = frozenset({"dx", "dy", "du", "dv", "dt", "dw", "dz", "df"})
_SMILEY = re.compile(r"(?:[:;]-?[()]+| [:;]-?[DP]| =\)+)\s*$")
_ENGLISH = frozenset({"or", "so", "is", "if", "to", "of", "in", "and", "by", "as", "at", "the", "dp", "sf", "st", "nd"})


def symbols(text: str, letters: Collection[str] | None) -> Tokens:
    """`letters` are the question's. Without them, any short word that touches a formula is a product."""
    tokens = lex(_SMILEY.sub("", text))
    if _is_done_to_both_sides(tokens):
        return (merged(tokens, "move", "move"),)
    apart: list[Token] = []
    for place, token in enumerate(tokens):
        apart += [token.becomes(",")] * _opens_an_entry(tokens, place, letters) + _apart(tokens, place, letters)
    tagged = [each.becomes("WORD", each.text) if each.kind == "LETTERS" else each for each in WORDS.tag(apart)]
    return tuple(_without_notes(_calculus(_with_limits(_as_inequalities(_unnumbered(tagged))))))


def _is_done_to_both_sides(tokens: Tokens) -> bool:
    """As "-2x    -2x" is, written under each side of an equation."""
    half = len(tokens) // 2
    is_twice = half > 1 and [token.value for token in tokens[:half]] == [token.value for token in tokens[half:]]
    if not is_twice or tokens[0].kind not in ("+", "-", "·", "/"):
        return False
    return tokens[half].gap >= WIDE or bool(tokens[half].gap and not has(tokens, {"LETTER"}))


def _opens_an_entry(tokens: Tokens, place: int, letters: Collection[str] | None) -> bool:
    """Whether only a space parts it from the entry before it in a list, as in "u = x² v = sin x"."""
    token, before = tokens[place], at(tokens, place - 1)
    if not (token.gap and before.kind in ENDS_A_VALUE and has(tokens[:place], {"="})):
        return False
    ahead = [each.value for each in tokens[place + 1 : place + 4]]
    if token.value in _DIFFERENTIALS - {"dx", "dt"}:
        return not has(tokens, {"∫", "COMMAND"}) and (ahead[:1] == ["="] or ahead[::2] == ["/", "="])
    marks = ahead[: ahead.index("=")] if "=" in ahead else None
    if token.kind != "LETTER" or marks not in ([], ["'"], ["2"], ["_", "2"]):
        return False
    if marks == ["2"]:
        return (token.value, "1") in pairwise(each.value for each in tokens[:place])
    is_new = letters is not None and token.value not in letters and token.value not in "cekdy"
    return before.kind == "NUMBER" or is_new or token.value.endswith("_2")


def _apart(tokens: Tokens, place: int, letters: Collection[str] | None) -> list[Token]:
    token, before, after = tokens[place], at(tokens, place - 1), at(tokens, place + 1)
    if token.value == "\\int":
        return [token.becomes("∫")]
    if token.kind == "+" and after.kind == "-" and not after.gap and before.kind in ("=", "NUMBER") and token.gap:
        return [token.becomes("±")]
    if (
        token.kind == "-"
        and not token.gap
        and before.kind == "+"
        and before.gap
        and at(tokens, place - 2).kind in ("=", "NUMBER")
    ):
        return []
    word = token.text
    if word == "I" and token.gap and after.kind == "WORD":
        return [token.becomes("WORD", "i")]
    if token.kind == "WORD" and not word[1:] and before.value in ("make", "for"):
        return [token.becomes("LETTER", word)]
    if token.kind == "LETTER" and token.value[1:] in ("_1", "_2") and token.value not in (letters or token[1:2]):
        return [token.becomes("LETTER", token.value[0])]
    # "x1 = 3" numbers a root, but "x2 = 9" may be a square that lost its mark.
    is_index = token.kind == "NUMBER" and not token.gap and before.kind == "LETTER" and after.kind == "="
    if is_index and (token.value == "1" or (token.value == "2" and has(tokens[:place], {"="}))):
        return []
    if token.kind not in ("WORD", "NAME") or not word.isalpha() or word in _FUNCTIONS or not word[1:]:
        return [token]
    if word in _DIFFERENTIALS and (letters is None or "d" not in letters or word[1] in letters):
        is_product = letters is not None and "d" in letters
        return _spelt(token, word) if is_product else [token.becomes("LETTER", word)]
    if len(word) == 3 and word[1:] in _DIFFERENTIALS and word[0] == word[2]:
        return [token.becomes("LETTER", word[0]), token.beside("LETTER", word[1:])]
    known = {*(letters or "xyt"), "e"}
    for name in _FUNCTIONS:
        head, found, tail = word.partition(name)
        if found and len(head) < 3 and set(head) <= known and (set(tail) <= known - {"e"} or tail[1:4] in _FUNCTIONS):
            rest = (
                _apart((token._replace(text=tail, gap=0),), 0, letters)
                if tail[2:]
                else _spelt(token._replace(gap=0), tail)
            )
            return [
                *_spelt(token, head),
                token.becomes("WORD", name)._replace(text=name, gap=0 if head else token.gap),
                *rest,
            ]
    touches = (not token.gap and before.kind in ENDS_A_VALUE) or (not after.gap and after.kind in ("POWER", "^", "("))
    is_operand = before.kind in OPERATORS | SIGNS or after.kind in OPERATORS | SIGNS
    fits = len(word) < 4 if letters is None else len(word) < 5 and set(word) <= {*letters, *"abceuv"}
    is_word = word.lower() in _ENGLISH or WORDS.knows(word.lower())
    if is_word:
        is_operand = before.kind in OPERATORS | SIGNS
        fits = fits and word.lower() not in ("lhs", "rhs", "dp", "sf", "abs", "exp", "lg", *_FUNCTIONS)
    stands_alone = letters is not None and not is_word and set(word) <= set(letters)
    if fits and (touches or is_operand or stands_alone):
        return _spelt(token, word)
    return [token.becomes("WORD", word.lower())]


def _spelt(token: Token, word: str) -> list[Token]:
    return [
        token._replace(kind="LETTER", value=each, text=each, gap=0 if n else token.gap) for n, each in enumerate(word)
    ]


def _unnumbered(tokens: list[Token]) -> list[Token]:
    kinds = [token.kind for token in tokens[:4]]
    if kinds[:2] in (["NUMBER", ")"], ["NUMBER", "."]) or (kinds[1:2] == ["NUMBER"] and tokens[0].value == "step"):
        return tokens[2:]
    is_label = kinds[:3] in (["(", "NUMBER", ")"], ["[", "NUMBER", "]"]) and at(tokens, 3).gap
    return tokens[3:] if is_label and at(tokens, 3).kind not in OPERATORS | SIGNS else tokens


def _as_inequalities(tokens: list[Token]) -> list[Token]:
    """Intervals, as in "x ∈ (-∞, 1] ∪ (2, 3)"."""
    start = next((n for n, token in enumerate(tokens) if token.kind == "∈" and at(tokens, n - 1).kind == "LETTER"), 0)
    if not start:
        return tokens
    x, done = tokens[start - 1], tokens[: start - 1]
    for is_union, run in groupby(tokens[start + 1 :], lambda token: token.value in ("∪", "\\cup", "U")):
        first, *inside = run
        ends = split(inside[:-1], {","})
        if is_union:
            done.append(first.becomes("or"))
        elif len(ends) == 2 and first.kind in ("(", "[") and inside[-1].kind in (")", "]"):
            low, high = (() if any(each.value in ("∞", "\\infty") for each in end) else end for end in ends)
            done += [*low, first.becomes("<" if first.kind == "(" else "≤")] if low else []
            done += [x, first.becomes("<" if inside[-1].kind == ")" else "≤"), *high] if high else [x]
        else:
            return tokens
    return done


def _with_limits(tokens: list[Token]) -> list[Token]:
    """ "[x³] from 1 to 2" is [x³]₁²."""
    start = next((n for n, token in enumerate(tokens) if token.kind == "from" and at(tokens, n - 1).kind == "]"), 0)
    low = list(takewhile(_is_in_a_limit, tokens[start + 1 :]))
    middle = start + 1 + len(low)
    high = list(takewhile(_is_in_a_limit, tokens[middle + 1 :]))
    if not (start and low and high and at(tokens, middle).value in ("to", "and")):
        return tokens
    mark = tokens[start].beside
    limits = [mark("_"), mark("{"), *low, mark("}"), mark("^"), mark("{"), *high, mark("}")]
    return [*tokens[:start], *limits, *tokens[middle + 1 + len(high) :]]


def _is_in_a_limit(token: Token) -> bool:
    return token.kind in IN_A_FORMULA and token.kind not in SIGNS


def _calculus(tokens: list[Token]) -> list[Token]:
    done: list[Token] = []
    place = integrals = 0
    while place < len(tokens):
        token, taken = tokens[place], 1
        ahead = [each.value for each in tokens[place : place + 8]]
        if token.kind == "∫":
            integrals += 1
        elif integrals and token.value in _DIFFERENTIALS:
            token, integrals = token.becomes("WITH_RESPECT", token.value), integrals - 1
        elif ahead[:2] == ["d", "/"] and at(tokens, place + 2).value in _DIFFERENTIALS:
            token, taken = token.becomes("DERIVE", ahead[2]), 3
        elif ahead[:4] == ["{", "d", "/", "dx"] or ahead[:6] == ["{", "d", "/", "{", "dx", "}"]:
            token, taken = token.becomes("DERIVE", "dx"), 5 if ahead[3] == "dx" else 7
        elif token.kind == "LETTER" and (
            ahead[1:2] == ["'"] or (token.value in "fg" and ahead[1:4] == ["(", "x", ")"])
        ):
            taken = 1 + (ahead[1] == "'")
            token = token.becomes("LETTER", token.value + "'" * (taken - 1))
            taken += 3 * (ahead[taken : taken + 3] == ["(", "x", ")"] and ahead[0] in "fgy")
        elif token.value == "log" and ahead[1:2] == ["_"] and ahead[2:]:
            is_braced = ahead[2] in "{(" and len(ahead) > 4 and ahead[4] in "})"
            token, taken = token.becomes("FUNCTION", f"log_{ahead[2 + is_braced]}"), 5 if is_braced else 3
        elif (
            token.value == "log"
            and ahead[2:3] == ["("]
            and tokens[place + 1].kind == "NUMBER"
            and not tokens[place + 1].gap
        ):
            token, taken = token.becomes("FUNCTION", f"log_{ahead[1]}"), 2
        elif token.kind == "NUMBER" and at(tokens, place + 1).kind == "accuracy" and at(tokens, place - 1).kind != "=":
            token, taken = merged(tokens[place : place + 2], "move", "move"), 2
        done.append(token)
        place += taken
    return done


def _without_notes(tokens: list[Token]) -> Iterator[Token]:
    """A note such as "(÷3)" or "(1) - (2)" says what was done. One in words is read as prose."""
    place = 0
    while place < len(tokens):
        token, before = tokens[place], at(tokens, place - 1)
        end = partner(tokens, place) if token.kind in ("(", "[") else None
        inside = tokens[place + 1 : end] if end else []
        is_aside = bool(token.gap) and before.kind in ENDS_A_VALUE | {"|"}
        is_move = bool(inside) and inside[0].kind in "+-·/" and not has(inside[2:], {"+", "-"})
        is_label = [each.kind for each in inside] == ["NUMBER"] and len(inside[0].value) == 1
        is_prose = any(each.kind not in IN_A_FORMULA and each.kind != "," for each in inside)
        if end and (is_prose or (is_aside and has(inside, SIGNS))):
            yield token.becomes("note", "(")
            yield from inside if has(inside, SIGNS | {"reject", "accept", "none"}) else [token.becomes("move")]
            yield token.becomes(";", ")")
            place = end + 1
        elif (
            end and is_aside and (is_move or is_label or has(inside[:1], {"("})) and not has(tokens[end:], SIGNS)
        ) or (
            token.gap >= WIDE
            and before.kind in ENDS_A_VALUE
            and token.kind in "+-·/"
            and not has(tokens[place:], SIGNS)
            and has(tokens[:place], SIGNS)
            and at(tokens, place + 1).gap < WIDE
        ):
            return
        else:
            if token.gap >= WIDE and before.kind in ENDS_A_VALUE and token.kind not in OPERATORS | SIGNS:
                yield token.becomes(",")
            is_margin = (
                token.kind == "|" and token.gap and at(tokens, place + 1).gap and sum(t.kind == "|" for t in tokens) % 2
            )
            yield token.becomes("move") if is_margin else token
            place += 1


def variants(tokens: Tokens) -> Iterator[Tokens]:
    """Plain typing leaves some things open: `e^2x`, `x^1/2`, `3x2`, and `1,2` as one number or two."""
    raised: list[Token] = []
    listed: list[Token] = []
    skip, is_likelier = 0, False
    for place, token in enumerate(tokens):
        first, comma, second = token.value.partition(",")
        is_pair = token.kind == "NUMBER" and comma
        listed += (
            [token.becomes("NUMBER", first), token.beside(","), token.beside("NUMBER", second)] if is_pair else [token]
        )
        after = [each for each in tokens[place + 1 : place + 3] if not each.gap and not tokens[place + 1].gap]
        size = 2 if [each.kind for each in after] == ["/", "NUMBER"] else int(has(after[:1], {"LETTER"}))
        if token.kind == "POWER" and token.text.startswith("^") and token.text[-1].isdigit() and size:
            sign = [token.beside("-")] * token.value.startswith("-")
            raised += [token.becomes("^"), token.beside("{"), *sign, token.beside("NUMBER", token.value.lstrip("-"))]
            raised += [*after[:size], token.beside("}")]
            skip = place + size + 1
            is_likelier |= at(tokens, place - 1).value == "e" or token.value.lstrip("-") == "1"
        elif place >= skip:
            raised.append(token)
    others = (*_unmarked(tokens), _parted(tokens), _unannotated(tokens))
    yield from dict.fromkeys([*[tuple(raised)] * is_likelier, tokens, tuple(raised), tuple(listed), *others])


def _parted(tokens: Tokens) -> Tokens:
    """Equations with only a space between them, as in "x-3=0 x+2=0"."""
    done = list(tokens)
    signs = [place for place, token in enumerate(tokens) if token.kind == "="]
    for start, end in reversed(list(pairwise(signs))):
        gaps = [
            place
            for place in range(start + 2, end)
            if tokens[place].gap
            and tokens[place - 1].kind in ENDS_A_VALUE
            and tokens[place].kind in ("NUMBER", "LETTER", "(")
        ]
        if len(gaps) == 1 and all(token.kind in IN_A_FORMULA for token in tokens[start:end]):
            done.insert(gaps[0], tokens[gaps[0]].becomes(","))
    return tuple(done)


def _unannotated(tokens: Tokens) -> Tokens:
    """Where a line has no other space, the end of "3x=15 -5" may say what was done."""
    is_apart = [place for place, token in enumerate(tokens) if place and token.gap] == [len(tokens) - 2]
    is_move = is_apart and tokens[-2].kind in ("+", "-", "·", "/") and tokens[-1].kind == "NUMBER"
    return tokens[:-2] if is_move and has(tokens[:-3], SIGNS) else tokens


def _unmarked(tokens: Tokens) -> Iterator[Tokens]:
    """A square or a cube that has lost its mark, as in "3x2 = 12". Alone before "=", x2 may be the second root."""
    raised = list(tokens)
    for place, (token, after) in enumerate(pairwise(tokens)):
        before = at(tokens, place - 1)
        is_letter = token.kind == "LETTER" or (token.kind, token.text) == ("·", "x")
        # After a space, "x2" is a note of what was done.
        is_note = not tokens[2:] or (token.gap and before.kind in ENDS_A_VALUE | {","})
        if is_letter and not is_note and after.kind == "NUMBER" and after.value in ("2", "3") and not after.gap:
            raised[place : place + 2] = token.becomes("LETTER", token.text), after.becomes("POWER", after.value)
            if token.kind == "LETTER" and before.kind not in IN_A_FORMULA and at(tokens, place + 2).kind == "=":
                yield (*tokens[: place + 1], *tokens[place + 2 :])
    yield tuple(raised)
