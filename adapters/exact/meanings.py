"""What else a sentence may mean. Where it is false as written and not in one of these, it is unclear."""

import re
from collections.abc import Iterator

from prooftrail.adapters.exact.context import Context
from prooftrail.adapters.exact.units import UNITS, singular
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.numerals import IN_WORDS, in_digits
from prooftrail.adapters.notation.other_meanings import other_meanings

_MAX_TERMS = 64
_ROUGH = re.compile(
    r"(?i)\b(?:approx\w*|rough\w*|round(?:ed|ing|s)|round (?:it|up|down|off|figures|numbers)|estimat\w+|nearest"
    r"|ballpark|nearly|almost|(?:near|close) enough|give or take|more or less|or so|thereabouts|truncat\w+|significant"
    r"|(?:about|around)(?= \W?\d|\W*$)|basically|essentially|practically|virtually)\b|\dish\b"
)
_LEFT_OVER = re.compile(
    r"(?i)\b(?:remain\w*|left|leftovers?|leav\w+|spare|extra|over|quotient|whole|full|decimals?|fraction\w*)\b"
)
_DIVISION = re.compile(r"(?<![\d.,])(\d{1,40}) ?(?:/|divided by) ?(\d{1,40}) ?(?:=|is|equals) ?(\d{1,40})(?![.,]?\d)")
_RESPELLINGS = [
    # A remark in brackets: "20 (25%) + 60 = 80"
    (r"(?<=[\d%°]) +[(\[][^()\[\]]*[)\]](?=.*[=≈<>≤≥])", ""),
    (r"(?<=\d)\(\d[\d.,]* [a-z][a-z ]*\)", ""),
    # "Question 2 - 3 × 4 = 12" and "5 — 3 = 2"
    (r"^[A-Z][a-z]*\.? ?#?\d+[a-z]? ?- ", ""),
    (r"(?<=[\d)]) ?— ?(?=[\d(])", " - "),
    # "2 hours and a quarter"
    (r"(?<=\d) ([a-z]+) and (an? (?:half|third|quarter|bit))\b", r" and \2 \1"),
    # A root's bar over the whole fraction, and its index on the line
    (r"√ ?(\d+/\d+)", r"√(\1)"),
    (r"(?<![\d.])([3-9])√(\d+)", r"\2^(1/\1)"),
]


def meanings(sentence: str, context: Context) -> Iterator[str]:
    yield from _respelt(sentence, context.before, context.after)
    if context.unnumbered:
        yield context.unnumbered
        yield from _respelt(context.unnumbered, context.before, context.after)


def _respelt(sentence: str, before: str, after: str) -> Iterator[str]:
    yield from other_meanings(sentence)
    usual = normalise(sentence)
    yield from (other for other in dict.fromkeys(_in_prose(usual, before, after)) if other != usual)


def _in_prose(text: str, before: str, after: str) -> Iterator[str]:
    if any(_ROUGH.search(part) for part in (text, *(other for other in (before, after) if "=" not in other))):
        yield re.sub(r"=|(?<=[\d%)] )(?:is|equals)(?= \W?\d)", "≈", text)
    yield _DIVISION.sub(lambda division: _as_quotient(division, f"{text[division.end() :]} {after}"), text)
    yield re.sub(r"(?<=\d )([a-z]+)(?:,|,? and) (?=\d+ ([a-z]+))", _as_one_measure, text)
    yield re.sub(r"(?<![\w.^/])(\d{1,9}) ?\+ ?(\d{1,9}) ?\+ ?(?:…|···) ?\+ ?(\d{1,30})\b", _as_geometric, text)
    yield from (re.sub(pattern, replacement, text) for pattern, replacement in _RESPELLINGS)


def _as_quotient(division: re.Match[str], rest: str) -> str:
    """ "17/5 = 3", where what follows speaks of a remainder or names the 2."""
    number, divisor, quotient = map(int, division.groups())
    if not divisor or number // divisor != quotient:
        return division[0]
    rest, remainder = re.sub(IN_WORDS, in_digits, rest.lower()), str(number % divisor)
    if stated := re.match(r"\W*(?:and |with )?(?:the |a )?remainder (?:is |of )?(\d+)(?![./]?\d)", rest):
        meant = stated[1] == remainder
    else:
        meant = bool(_LEFT_OVER.search(rest)) or ("=" not in rest and remainder in re.findall(r"\d+", rest))
    return f"{number}/{divisor} ≥ {quotient}" if meant else division[0]


def _as_one_measure(joint: re.Match[str]) -> str:
    """ "1 hour and 15 minutes" is not two clauses."""
    return f"{joint[1]} " if all(singular(word) in UNITS for word in joint.groups()) else joint[0]


def _as_geometric(series: re.Match[str]) -> str:
    """Two terms don't fix a pattern: "1 + 2 + … + 512" may double."""
    first, second, last = map(int, series.groups())
    if not 0 < first < second or second % first:
        return series[0]
    terms = [first * (second // first) ** power for power in range(_MAX_TERMS)]
    return " + ".join(map(str, terms[: terms.index(last) + 1])) if last in terms else series[0]
