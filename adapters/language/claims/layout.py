"""Cuts a text into sentences, takes off their bullets and numbers, and cuts a sentence into clauses."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from prooftrail.adapters.language.claims.passages import CUES, Passage, is_number, shape
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.tokens import (
    ENDS_A_VALUE,
    OPERATORS,
    SIGNS,
    SPACE,
    WIDE,
    Token,
    Tokens,
    at,
    has,
    merged,
    outside_brackets,
    spell,
)

_LONGEST_LINE = 200
_CLOSERS = {"$$": "$$", "$": "$", "\\(": "\\)", "\\[": "\\]"}
_JOINS = OPERATORS | SIGNS


class Line(NamedTuple):
    """A sentence without its full stop."""

    tokens: Tokens
    others: tuple[Tokens, ...]
    """It may keep what was taken for a bullet, lose a number that may be its label, or go on from the line above."""


def lines(tokens: Tokens) -> list[Line]:
    parts = list(_sentences(tuple(_with_dashes(tokens))))
    labels = [_label(part) for part in parts]
    seen = {label[:2] for label in labels if label}
    dashes = sum(part[0].kind == "-" and bool(at(part, 1).gap) for part in parts)
    found = []
    for before, part, label in zip([(), *parts], parts, labels, strict=False):
        rest = part
        while size := _bullet(rest[:6], in_list=dashes > 1 or at(before, len(before) - 1).kind == ":"):
            rest = rest[size:] if len(part) - len(rest) < _LONGEST_LINE else ()
        others = [part] if rest != part and part[0].kind in ("-", "(") else []
        if shape(part[:4]) == "( N ) (" and part[3].gap:
            others.append(part[3:])
        if part[0].kind == "-" and not has(before, {"WORD", *SIGNS}):
            others.append(before + part)
        if label and _calculates(label[2]):
            number, mark, unnumbered = label
            in_run = (number - 1, mark) in seen or (number + 1, mark) in seen
            is_set_off = unnumbered[0].gap and (number == 1 or not part[1].gap)
            if in_run and mark == ":" and not has(unnumbered, ":"):
                rest = unnumbered
            elif in_run or is_set_off or Passage(before[-1:]).has("ANNOUNCES_A_NUMBER"):
                others.append(unnumbered)
        found += [Line(rest, tuple(others))] if rest else []
    return found


def _with_dashes(tokens: Tokens) -> Iterator[Token]:
    """The hyphens of "= 5 --- (2)" are one dash. Those of "5--2" are signs."""
    place = 0
    while place < len(tokens):
        end = place + 1
        if tokens[place].kind == "-" and at(tokens, place - 1).kind in ENDS_A_VALUE:
            while at(tokens, end).kind == "-" and not tokens[end].gap:
                end += 1
        if end - place > 2 or (end - place == 2 and tokens[place].gap and at(tokens, end).gap):
            yield merged(tokens[place:end], "—", "—")._replace(gap=SPACE)
        else:
            yield from tokens[place:end]
        place = end


def _sentences(tokens: Tokens) -> Iterator[Tokens]:
    done: list[Token] = []
    for place, token in enumerate(tokens):
        last, after = at(done, len(done) - 1), at(tokens, place + 1)
        if token.kind == "\n":
            ends = not _goes_on(done[-_LONGEST_LINE:], tokens[place : place + _LONGEST_LINE])
        elif (token.kind == "." and _stops(done, token, after)) or (token.kind == "!" and _exclaims(last, after)):
            ends = True
        else:
            done.append(token)
            # The mark in "? + 3 = 5" and "2 · ? - 3 = 5" is a blank.
            is_operand = after.kind in _JOINS and last.kind != "WORD" and not has(done[-9:], SIGNS)
            asks = token.kind == "?" and _is_apart(after) and not (is_operand or last.kind in _JOINS)
            # A formula on display, and "p.m.", take the place of a full stop.
            is_over = bool(token.formula and not after.formula) or token.text.endswith(".m.")
            closes = len(done) == 1 and token.kind in "\"')" and not token.gap and after.gap > 0
            ends = asks or closes or (is_over and _is_capitalised(after))
        if ends and done:
            yield tuple(done)
            done = []
    if done:
        yield tuple(done)


def _is_capitalised(token: Token) -> bool:
    return token.kind == "WORD" and token.text.istitle()


def _is_apart(after: Token) -> bool:
    return after.gap > 0 or after.kind in ("", "\n", '"', "'", ")") or _is_capitalised(after)


def _exclaims(last: Token, after: Token) -> bool:
    """The mark of "!4" and "!(1 = 2)" is an operation."""
    return last.kind in ("WORD", "") and (after.gap > 0 or after.kind not in ("NUMBER", "("))


def _stops(done: Sequence[Token], point: Token, after: Token) -> bool:
    last = at(done, len(done) - 1)
    # "3 . 4" may be a product.
    if point.gap and last.kind == after.kind == "NUMBER":
        return False
    numbers_a_line = len(done) == 1 and last.value.isdecimal() and not last.value[3:] and after.kind not in ("", "\n")
    if numbers_a_line and (after.kind != "WORD" or int(last.value) <= 30):
        return False
    is_short = "ABBREVIATION" in CUES.of_word(last) and not after.text[:1].isupper()
    return _is_apart(after) and not is_short


def _goes_on(line: Sequence[Token], ahead: Tokens) -> bool:
    """Whether a formula or a sentence runs on over the break that `ahead` starts with."""
    following = list(takewhile(lambda token: token.kind != "\n", ahead[1:]))
    last, first = at(line, len(line) - 1), at(following, 0)
    if last.kind in ("+", "-", "·", "/", "=", ",", "(") or first.kind in ("=", "≈"):
        return last.kind != "-" or at(line, len(line) - 2).kind != "-"
    in_formula = first.formula and first.formula == last.formula
    operates = first.kind in (_JOINS if in_formula else "+·") and bool(first.kind) and (first.text != "*" or in_formula)
    return bool(operates and (first.kind in SIGNS or not (has(line, SIGNS) and has(following, SIGNS))))


def _bullet(tokens: Tokens, *, in_list: bool) -> int:
    """How many tokens at the start only mark the line."""
    first, second, third = (at(tokens, place) for place in range(3))
    if first.kind in ("•", "#", "LABEL") or (first.text in (">", "*") and second.gap):
        return int(first.kind != "#" or second.kind != "NUMBER" or second.gap > 0)
    if first.kind == "-" and second.gap and not first.formula:
        return int(in_list or second.kind == "WORD" or bool(second.formula))
    if first.value == "step" and second.kind == "NUMBER" and third.kind in (":", ".", ")"):
        return 3
    if first.kind == "NUMBER" and first.value.isdecimal() and second.kind == "." and third.kind and not second.gap:
        return 2
    size = 2 + (first.kind == "(")
    name, bracket, after = (at(tokens, place) for place in (size - 2, size - 1, size))
    is_name = (name.kind in ("NUMBER", "LETTER") and not name.value[2:]) or name.value in ("ii", "iii", "iv", "vi")
    is_apart = after.gap and (after.formula > bracket.formula or size == 2 or after.kind not in (*_JOINS - {"√"}, "("))
    return size if is_name and bracket.kind == ")" and is_apart else 0


def _label(tokens: Tokens) -> tuple[int, str, Tokens] | None:
    """A first number that may count the line, its mark, and the rest: "2 - 12 + 5 = 17", "2.12+5=17"."""
    first, mark = tokens[0], at(tokens, 1)
    number, point, decimals = first.value.partition(".")
    if first.kind != "NUMBER" or not number.isdecimal() or number[3:]:
        return None
    if point:
        return int(number), ".", (first._replace(value=decimals, gap=0), *tokens[1:])
    return (int(number), mark.kind, tokens[2:]) if mark.kind in ("-", "—", ":", "/") else None


def _calculates(tokens: Tokens) -> bool:
    return has(list(takewhile(lambda token: token.kind not in SIGNS, tokens[1:])), OPERATORS)


def clause_spans(sentence: Passage) -> list[tuple[int, int]]:
    """Where each clause starts and ends. "The sum of 3 and 4 is prime" is one, or it would say that 4 is."""
    tokens, spans, start = sentence.tokens, [], 0
    conjunctions = {cue.start for cue in sentence.cues if cue.role == "CONJUNCTION"}
    for place in outside_brackets(tokens):
        if tokens[place].kind not in ",;:—" and tokens[place].gap < WIDE and place not in conjunctions:
            continue
        before, token, after = at(tokens, place - 1), tokens[place], at(tokens, place + 1)
        is_mark = token.kind in (",", ";") or (token.kind == "—" and token.gap > 0)
        if token.kind == ":" and not token.gap and after.kind != "=":
            named = at(tokens, place - 2)
            is_heading = after.gap and named.kind == "WORD" and CUES.of_word(named).isdisjoint({"VERB", "LINK"})
            is_between = before.kind == after.kind == "NUMBER" and before.formula == token.formula == after.formula
            is_mark = bool(is_heading or not is_between)
        # \quad parts two formulas.
        starts = token.kind not in _JOINS or (token.kind == "-" and not after.gap)
        is_spaced = token.gap >= WIDE and token.formula and before.kind in ENDS_A_VALUE and starts
        if (is_mark or is_spaced or place in conjunctions) and not _in_a_list(sentence, start, place):
            spans.append((start, place))
            start = place + is_mark
    return [(start, end) for start, end in (*spans, (start, len(tokens))) if start < end]


def _in_a_list(sentence: Passage, start: int, joint: int) -> bool:
    before, token, after, beyond = (at(sentence.tokens, joint + step) for step in (-1, 0, 1, 2))
    if token.value not in ("and", ","):
        return False
    cues = [cue for cue in sentence.cues if start <= cue.start < joint]
    has_verb = any(cue.role in ("VERB", "RELATION") for cue in cues)
    if token.kind == ",":
        goes_on = after.kind == "NUMBER" or (after.value in ("and", "-") and beyond.kind == "NUMBER")
        return before.kind == "NUMBER" and goes_on and not has_verb and beyond.kind not in OPERATORS
    is_fraction = beyond.value in ("half", "third", "quarter") or (beyond.kind == "/" and not beyond.gap)
    if before.value == "hundred" or (is_fraction and not has(sentence.tokens[joint:], SIGNS)):
        return is_number(before) or is_number(after) or after.value in ("a", "an")
    opened = max((cue.end for cue in cues if cue.role == "OPENS_A_LIST"), default=start)
    items = sentence.tokens[opened:joint]
    is_open = opened > start and not any(each.gap and last.kind != "," for last, each in pairwise(items))
    return start < joint and (not has_verb or (is_open and after.kind != "WORD"))


def as_written(tokens: Tokens, source: str) -> str:
    """The source of the tokens, with the marks that make it the same formula by itself."""
    if not tokens:
        return ""
    first, last = tokens[0], tokens[-1]
    start = first.start - 5 * source.endswith("\\left", 0, first.start)
    text = " ".join(source[start : max(token.end for token in tokens)].split())
    if not first.formula and not last.formula and not any(mark in text for mark in "\\*_`$"):
        return text
    text += "}" * (text.count("{") - text.count("}"))
    before = source[max(start - 8, 0) : start].rstrip()
    is_cut = "&" in text or text.count("**") % 2
    for opener in dict.fromkeys((*filter(before.endswith, _CLOSERS), "\\(", "$")):
        whole = opener * bool(first.formula) + text + _CLOSERS[opener] * bool(last.formula)
        if not is_cut and [token[:2] for token in lex(whole)] == [token[:2] for token in tokens]:
            return whole
    return spell(tokens)
