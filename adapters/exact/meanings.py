"""What else a sentence may mean. Where it is false as written and not in one of these, it is unclear."""

import re
from collections.abc import Iterator

from prooftrail.adapters.exact.units import UNITS, singular
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.other_meanings import other_meanings

_MAX_TERMS = 64
_ROUGH = re.compile(
    r"(?i)\b(?:approx\w*|rough\w*|round(?:ed|ing|s)|round (?:it|up|down|off|figures|numbers)|estimat\w+|nearest|ballpark"
    r"|nearly|almost|(?:near|close) enough|give or take|more or less|or so|thereabouts|truncat\w+|significant"
    r"|(?:about|around)(?= \W?\d|\W*$)|basically|essentially|practically|virtually)\b|\dish\b"
)
_LEFT_OVER = re.compile(r"(?i)\b(?:remain\w*|left|leftovers?|leav\w+|spare|extra|over|quotient|whole|full)\b")
_RESPELLINGS = [
    # A remark in brackets: "20 (25%) + 60 = 80"
    (r"(?<=[\d%°]) +[(\[][^()\[\]]*[)\]](?=.*[=≈<>≤≥])", ""),
    (r"(?<=\d)\(\d[\d.,]* [a-z][a-z ]*\)", ""),
    # "Question 2 - 3 × 4 = 12" and "5 — 3 = 2"
    (r"^[A-Z][a-z]*\.? ?#?\d+[a-z]? ?- ", ""),
    (r"(?<=[\d)]) ?— ?(?=[\d(])", " - "),
    # A root's bar over the whole fraction, and its index on the line
    (r"√ ?(\d+/\d+)", r"√(\1)"),
    (r"(?<![\d.])([3-9])√(\d+)", r"\2^(1/\1)"),
]


def meanings(sentence: str, before: str, after: str) -> Iterator[str]:
    yield from other_meanings(sentence)
    usual = normalise(sentence)
    yield from (other for other in dict.fromkeys(_in_prose(usual, before, after)) if other != usual)


def _in_prose(text: str, before: str, after: str) -> Iterator[str]:
    if any(_ROUGH.search(part) for part in (text, *(other for other in (before, after) if "=" not in other))):
        yield re.sub(r"=|(?<=[\d%)] )(?:is|equals)(?= \W?\d)", "≈", text)
    if _LEFT_OVER.search(f"{text} {after}"):
        yield re.sub(r"(\d+) ?(?:/|divided by) ?(\d+) ?(?:=|is|equals) ?(\d+)(?![.,]?\d)", _as_quotient, text)
    yield re.sub(r"(?<=\d )([a-z]+)(?:,|,? and) (?=\d+ ([a-z]+))", _as_one_measure, text)
    yield re.sub(r"(?<![\w.^/])(\d{1,9}) ?\+ ?(\d{1,9}) ?\+ ?(?:…|···) ?\+ ?(\d{1,30})\b", _as_geometric, text)
    yield from (re.sub(pattern, replacement, text) for pattern, replacement in _RESPELLINGS)


def _as_quotient(division: re.Match[str]) -> str:
    number, divisor, quotient = map(int, division.groups())
    return f"{number}/{divisor} ≥ {quotient}" if divisor and number // divisor == quotient else division[0]


def _as_one_measure(joint: re.Match[str]) -> str:
    """ "1 hour and 15 minutes" is not two clauses."""
    larger, smaller = (UNITS.get(singular(word)) for word in joint.groups())
    return f"{joint[1]} " if larger and smaller and larger.quantity == smaller.quantity else joint[0]


def _as_geometric(series: re.Match[str]) -> str:
    """Two terms don't fix a pattern: "1 + 2 + … + 512" may double."""
    first, second, last = map(int, series.groups())
    if not 0 < first < second or second % first:
        return series[0]
    terms = [first * (second // first) ** power for power in range(_MAX_TERMS)]
    return " + ".join(map(str, terms[: terms.index(last) + 1])) if last in terms else series[0]
