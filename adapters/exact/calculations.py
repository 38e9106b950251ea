"""Finds the calculations in a clause, and takes the words out of them for the expression parser."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from prooftrail.adapters.exact.units import UNITS, singular
from prooftrail.adapters.language.expressions import SIGN
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.numerals import IN_WORDS, in_digits, without_spaces
from prooftrail.adapters.notation.rewriting import Rewriting
from prooftrail.adapters.notation.words import COMPARISONS, OPERATIONS


class Side(NamedTuple):
    text: str
    """Numbers and operations only."""
    labels: frozenset[str] = frozenset()
    """What the numbers count or measure."""
    rates: frozenset[str] = frozenset()
    """The labels after "per" or a slash."""
    sure: bool = True
    """False if the words beside it may be part of it, as in "half of 4 + 2"."""
    tokens: tuple[str, ...] = ()
    """Its numbers, operations and words."""
    aside: str = ""
    """The bracket in "0.25 (25%)", which may be a remark or a factor."""
    aside_counts: bool = False
    """It counts something, as "(3 tickets)" does, and so is likelier a remark."""
    after: tuple[str, ...] = ()
    """The tokens that follow a result."""


class Equation(NamedTuple):
    left: Side
    sign: str
    right: Side
    goes_on: bool
    """Another sign follows."""
    in_prose: bool
    exactly: bool = False
    """The text says so."""
    spaced: bool = False
    """No letter touches its number, as an unknown would in "3m"."""


_N = r"-?[\d.]+(?:/\d+)?"
_SYMBOLS = Rewriting(
    [
        (r"\\?[$€£¥₹] ?", ""),
        # A shift is no comparison, and the bracket after a function's name is no calculation by itself.
        (r"<<+|>>+|<>", "≪"),
        (r"(?<=[A-Za-z]{2})(?<!sqrt)(?<!cbrt)(?<!abs)(?<!sin)(?<!cos)(?<!tan)(?<!pi)\(", "_("),
        (r"(?<=\d) ?([cdkm]m|(?<= )m|in|ft|yd)(?:²|\^2)(?!\d)", r" square \1"),
        (r"(?<=\d) ?([cdkm]m|(?<= )m|in|ft|yd)(?:³|\^3)(?!\d)", r" cubic \1"),
        (r"(?<=\d) sq\.? (?=[a-z])", " square "),
        # "in" is a unit wherever it can't be a preposition.
        (
            r"(?:(?<=\d)|(?<=\d square)|(?<=\d cubic)|(?<=/)|(?<= per)) ?ins?\b(?:\.|(?= ?(?:[-+·/=≈≠<>≤≥(),;]|$)"
            r"| (?:x|per|of|in|long|wide|tall|high|deep|thick|plus|minus|times|divided|equals|is)\b))",
            " inches",
        ),
        (r"(?<=[\d%)]) ?[xX] ?(?=\.?\d)|(?<=[\d%)a-z]) [xX] (?=[\d(.])", " · "),
        (r"(?<![\w.])(\d+(?:\.\d+)?)[eE]([-+]?\d+)\b", r"(\1 · 10^(\2))"),
        (r"(?<=\d) / (\d+/\d+)(?![\d.]*[/^])", r" / (\1)"),
        (r"(?<=\d) ?per ?cent\b", "%"),
        (r"(?<![\w/.])(\d+/\d+) of (?=[\d(])", r"(\1) · "),
        (r"(?<=[%)]) of (?=[\d(])", " · "),
        (r"(?<=[\d%)]) divided by (-?[\d.]+/\d+)", r" / (\1)"),
        *((rf"(?<=[\d%)]) (?:{words}) (?=[-\d(])", f" {sign} ") for sign, words in OPERATIONS.items()),
        (r"(?<=[\d%)]) (?:equals|is equal to) (?=[-\d(])", " = "),
    ]
)
_WORDS = Rewriting(
    [
        (rf"(?i)(?<![a-z]-){IN_WORDS}(?!-)", in_digits),
        (rf"(?i)^the sum of ({_N}) and ({_N})(?= [a-z=≈≠<≤>≥]|$)", r"\1 + \2"),
        (rf"(?i)^the product of ({_N}) and ({_N})(?= [a-z=≈≠<≤>≥]|$)", r"(\1) · (\2)"),
        (rf"(?i)\b(?:the )?square root of ({_N})(?= [a-z=≈]|$)", r"√(\1)"),
        (rf"(?i)\b(?:the )?cube root of ({_N})(?= [a-z=≈]|$)", r"∛(\1)"),
        (rf"(?i)^the square of ({_N})(?= is| equals)", r"(\1)^2"),
        (rf"(?i)^the cube of ({_N})(?= is| equals)", r"(\1)^3"),
        (rf"(?i)^half of ({_N})(?= is| equals| =)", r"(\1)/2"),
        (rf"(?i)^twice ({_N})(?= is| equals| =)", r"2 · (\1)"),
        (r" (?:raised )?to the power (?:of )?", "^"),
        *COMPARISONS,
        (r" is not ", " ≠ "),
        (r" exceeds ", " > "),
        (r" rounds to ", " ≈ "),
        (r" (?:is equal to|is the same as|(?:equals|is|makes|gives)(?: exactly)?) ", " = "),
    ]
)
_TOKEN = re.compile(
    r"\d+(?:[,:]\d+)*(?:\.\d+)?…?|\.\d+|(?:sqrt|pi)(?![a-z])|[A-Za-z]+(?:['-][A-Za-z]+)*|[⁰¹²³⁴-⁹⁻]+|\S"
)
# A bracket that is set off by a space, or has a word or a percentage in it.
_ASIDE = re.compile(
    r"(.*?[\d%°)π²³])(?: +|(?=\([^()]*(?:%|\d [a-z]{2})))([(\[][^()\[\]]*\d[^()\[\]]*[)\]])(?! ?[-+·/^²³%]|\()(.*)"
)
_BRACKETED_LABEL = re.compile(r"(?<=\d) \(((?:square |cubic )?([a-z]+)(?:[²³]|\^[23])?)\)(?=[.,;]?$)")
_NO_NOUN = re.compile(r"yes|always|sometimes|perhaps|lies|ones|units|digits|bits|jokes|.*[sui]s")
_NOTE_AFTER_DASH = re.compile(r" ?-?[\d.,/%]+(?: [A-Za-z]+)* ?- ?\d[^-+·=]*[A-Za-z]{2}[^=]*")
_OPERATORS = frozenset("+-·/^")
_MAX_LABEL = 4
_MAX_TOKENS = 300
# Words that do something to a number, and so can't be dropped as its label.
_OPERATING = re.compile(
    r"(?i)plus|minus|times|twice|thrice|double\w?|triple\w?|half|halves|thirds?|fourths?|fifths?|tenths?|than|by|over"
    r"|squared|cubed|factorial|choose|root|power|log|ln|exp|sin|cos|tan|mod|modulo|base|remainder|rem|negative|off"
    r"|hundreds?|thousands?|[mb]illions?|trillions?|dozens?|tens|gross|grand|pairs?|am|pm|o'clock|less|from|not|[b-z]"
)
_NUMBERING = re.compile(
    r"(?i)(?:day|week|month|year|step|part|case|round|level|chapter|page|age|line|score|no|number|room|problem)[sd]?"
    r"|question|exercise|example|item|task|figure|table|section|lesson"
    r"|won|lost|between|dated?|january|february|march|april|june|july|august|september|october|november|december"
)
_AMOUNT = re.compile(r"(?i)total|cost|price|profit|area|volume|rate|speed|distance|weight|length|amount|value|discount")
_LINKING = frozenset(["of", "in", "for", "on", "to", "the", "at", "and", "that", "with", "is", "are", "was", "were"])


def in_symbols(clause: str) -> str:
    clause = re.sub(r"\b0[xX](?=\d)", "hex_", clause)
    # Once ÷ is a slash, nothing shows that it divides by the whole fraction.
    clause = re.sub(r"(÷|\\div) ?(\d+/\d+)(?![.^]?\d)", r"\1 (\2)", clause.replace("\\$", ""))
    return _SYMBOLS(_BRACKETED_LABEL.sub(_as_label, without_spaces(normalise(clause))))


def _as_label(bracket: re.Match[str]) -> str:
    """A unit or a plural after a result, as in "15 (eggs)", is its label. Any other word may qualify it."""
    word = bracket[2]
    plural = len(word) > 3 and word.endswith("s") and not (_NO_NOUN.fullmatch(word) or re.match(IN_WORDS, word[:-1]))
    is_unit = len(word) > 1 and word in UNITS
    return f" {bracket[1]}" if (plural or is_unit) and not _OPERATING.fullmatch(word) else bracket[0]


def from_words(clause: str) -> str:
    """For a clause that is all calculation, where "is" can only mean a comparison."""
    return _SYMBOLS(_WORDS(in_symbols(clause)))


def equations(text: str) -> Iterator[Equation | None]:
    """One for each sign in a text that is in symbols: None where a side isn't a calculation."""
    pieces = SIGN.split(text)
    segments = [_TOKEN.findall(piece) for piece in pieces[::2]]
    in_prose = bool(re.search("[A-Za-z]{2}", text))
    exactly, spaced = "exactly" in text, not re.search(r"\d[a-z]\b", text)
    for index, sign in enumerate(pieces[1::2]):
        goes_on = index + 2 < len(segments)
        left = _ending(segments[index][-_MAX_TOKENS:])
        right = _before_aside(pieces[2 * index + 2], goes_on) or _opening(segments[index + 1])
        if right and not goes_on and _NOTE_AFTER_DASH.fullmatch(pieces[2 * index + 2][:_MAX_TOKENS]):
            right = right._replace(sure=False)
        yield Equation(left, sign, right, goes_on, in_prose, exactly, spaced) if left and right else None


def result(text: str) -> Side:
    """The last side of a clause that is all calculation."""
    match = _ASIDE.fullmatch(text)
    if not match or not _is_closed(match[1]) or re.search(r"[-+·/] ?[(\[]|^ ?[^ (\[]", match[3]):
        return Side(text)
    return Side(match[1], aside=match[2] + match[3])


def _is_closed(text: str) -> bool:
    return text.count("(") + text.count("[") == text.count(")") + text.count("]")


def _before_aside(text: str, goes_on: bool) -> Side | None:
    """The 15 of "15 (3 tickets)"."""
    match = _ASIDE.fullmatch(text)
    if not match or (goes_on and not match[3].strip()):
        return None
    tokens, remark = _TOKEN.findall(match[1]), _TOKEN.findall(match[2][1:-1])
    read, inside = _read(tokens, 0), _read(remark, 0)
    if not read or read[1] < len(tokens) or any(map(_is_word, tokens)):
        return None
    side = _opening(tokens + _TOKEN.findall(match[3]))
    if side is None:
        return None
    if not any(map(_is_word, remark)):
        return side._replace(aside=match[2])
    if not inside or inside[1] < len(remark) or not inside[0].labels - {"total", "altogether", "overall"}:
        return side._replace(sure=False)
    return side._replace(aside=f"({inside[0].text})", aside_counts=True, after=("(", *remark, ")", *side.after))


def _is_number(token: str) -> bool:
    return token[-1] in "0123456789…" and token != "…"


def _is_word(token: str) -> bool:
    return token[0].isascii() and token[0].isalpha() and token not in ("sqrt", "pi")


def _read(tokens: list[str], start: int) -> tuple[Side, int] | None:
    """The longest calculation from `start`, and where it ends."""
    kept: list[str] = []
    labels: set[str] = set()
    rates: set[str] = set()
    found, at, depth, complete = None, start, 0, False
    while at < len(tokens):
        token = tokens[at]
        if not complete:
            complete = _is_number(token) or token in ("π", "pi")
            if not complete and token not in ("(", "[", "-", "√", "sqrt"):
                break
        elif (token in _OPERATORS and not (token == "/" and _is_label(tokens, at + 1))) or (
            token in ("(", "√") and not _is_word(tokens[at - 1]) and not _is_label(tokens, at + 1)
        ):
            complete = False
        elif token == "/" or _is_label(tokens, at):
            at = _skip_label(tokens, at, labels, rates)
            token = ""
        elif _is_number(token) and kept[-1].isdigit() and tokens[at + 1 : at + 2] == ["/"]:
            token = f" {token}"
        elif not (token in ("%", "π", "°") or token[-1] in "⁰¹²³⁴⁵⁶⁷⁸⁹" or (token in ")]" and depth)):
            break
        if token:
            if _is_word(tokens[at - 1]) and at > start and (token[0] in " ⁰¹²³⁴⁵⁶⁷⁸⁹^") and tokens[at - 1] != "pi":
                break
            depth += (token in "([") - (token in ")]")
            kept.append(token)
            at += 1
        if complete and not depth:
            found = Side("".join(kept), frozenset(labels), frozenset(rates), tokens=tuple(tokens[start:at])), at
    return found


def _is_label(tokens: list[str], at: int) -> bool:
    if at >= len(tokens) or not _is_word(tokens[at]):
        return False
    return tokens[at] in ("m", "g", "h") or not _OPERATING.fullmatch(tokens[at])


def _skip_label(tokens: list[str], at: int, labels: set[str], rates: set[str]) -> int:
    into, words = labels, 0
    while at < len(tokens) and words < _MAX_LABEL:
        if tokens[at] in ("/", "per") and _is_label(tokens, at + 1):
            into, words = rates, 0
        elif not _is_label(tokens, at):
            break
        else:
            if not words and tokens[at] not in (*_LINKING, "square", "cubic"):
                into.add(singular(tokens[at]))
            words += tokens[at] not in ("square", "cubic")
        at += 1
    return at


def _opening(tokens: list[str]) -> Side | None:
    read = _read(tokens, 0)
    if not read:
        return None
    side, end = read
    rest = tokens[end : end + 2]
    last = max(index for index in range(end) if not _is_word(tokens[index]))
    side = side._replace(after=tuple(tokens[end:]))
    if tokens[last + 1 : last + 3] in (["and", "a"], ["and", "an"]):
        return side._replace(sure=False)
    if rest[:1] == ["?"] and rest[-1].isdigit():
        return None
    if not rest or rest[0] in ',;."?':
        return side
    if tokens[last + 1 : last + 2] == ["and"] and (end - last <= 3):
        return side._replace(sure=False)
    if end - last > 3 and rest[0] not in _OPERATORS:
        return side
    if rest[0] in _OPERATORS or (end == last + 1 and not rest[0].isalpha() and rest[0] not in "()"):
        return None
    if end == last + 1 and len(rest[0]) == 1 and rest[0].isalpha():
        return None
    counts = rest[0] in ("times", "less", "pairs", "from", "by", "not") and not any(map(_is_number, tokens[end:]))
    return side._replace(sure=counts or rest[0] == ")" or (rest[0] == "(" and end > last + 1))


def _ending(tokens: list[str]) -> Side | None:
    for start, token in enumerate(tokens):
        read = None if _is_word(token) else _read(tokens, start)
        if read and read[1] == len(tokens):
            break
    else:
        return None
    side, before = read[0], tokens[:start]
    if not before or before[-1] in (",", ";", ":", "(", '"', "⇒"):
        return side._replace(sure=token != "-" or not before) if "(" not in before[-1:] else side._replace(sure=False)
    word = before[-1]
    if not _is_word(word) or (len(word) == 1 and word not in "aI"):
        return None
    doubtful = (
        _OPERATING.fullmatch(word)
        or _NUMBERING.fullmatch(word)
        or token == "-"
        or (word == "of" and not _AMOUNT.fullmatch("".join(before[-2:-1])))
        or any(_is_number(other) or _OPERATING.fullmatch(other) for other in before[-3:])
        or any(other in _OPERATORS or other == "%" for other in before)
    )
    return side._replace(sure=not doubtful)
