"""What a student says about rounding, as in "AC = 11.4 (3 s.f.)"."""

import re
from dataclasses import replace

from prooftrail.adapters.geometry.reading.names import Names
from prooftrail.adapters.geometry.statements import Claim, Statement
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import Comparison, Num
from prooftrail.adapters.notation.numerals import IN_WORDS, in_digits, without_commas, without_spaces

_ROUNDED = r"(?:(?:after|when|by) )?(?:round(?:ed|ing)(?: off| up| down)?|round (?:off|up|down)|truncated)"
_DIGITS = (
    r"(?:\d|one|two|three|four|five) ?"
    r"(?:d\.? ?p\.?|s\.? ?f\.?|dec(?:imals?|\.)?(?: pl(?:aces?|\.)?)?|sig\w*\.? ?(?:fig|dig)\w*\.?)"
)
PRECISION = re.compile(
    rf"(?:(?:{_ROUNDED}|round|cor(?:r|rect(?:ed)?)?\.?|accurate) )?(?:to )?"
    rf"(?:{_DIGITS}|(?:the )?nearest \w+(?: number| degree)?|(?:an? )?whole (?:number|degree)s?)"
    rf"|{_ROUNDED}|approx(?:imately|imation|imate|\.)?|roughly|about|or so",
    re.IGNORECASE,
)
MENTIONS_ROUNDING = re.compile(r"(?i)\b(?:round(?:ed|ing| up| down)|nearest|approx|significant|decimal|truncat)")


def check_coarseness(text: str) -> None:
    """A whole number is checked to the nearest unit, which would fail 1200 (2 s.f.) for 1234."""
    figures = re.search(r"(?<![\d.])(\d+0)(?![\d.])[^\d=]*(\d) ?(?:s\.? ?f|sig)", without_commas(without_spaces(text)))
    if (figures and len(figures[1]) > int(figures[2])) or re.search(r"nearest (?:10+|ten|hundred|thousand)\b", text):
        raise NotationError("it is rounded to tens or more")


def rounded(claim: Claim, words: str, names: Names) -> Claim:
    """The claim with ≈ for =, as the words after it say."""
    readings = tuple(tuple(map(_about, reading)) for reading in claim.readings)
    said, figure = readings[0][-1], names.scene.figure
    if figure and isinstance(said, Comparison) and isinstance(number := said.right, Num):
        holds = figure.holds(said)
        if holds is None and re.search(r"(?i)\b(?:up|down|truncated)\b", words):
            raise NotationError("it is not rounded to the nearest value")
        finer = number._replace(places=max(_places(words, number), number.places or 0))
        if holds and not figure.holds(said._replace(right=finer)):
            names.blemish = "it has fewer digits than it says"
    return replace(claim, readings=readings)


def _about(statement: Statement) -> Statement:
    return statement._replace(sign="≈") if isinstance(statement, Comparison) and statement.sign == "=" else statement


def _places(words: str, number: Num) -> int:
    """The decimals that the words promise."""
    words = re.sub(IN_WORDS, in_digits, words.lower())
    if stated := re.search(r"(\d) ?([ds])", words):
        return int(stated[1]) - (len(str(abs(int(number.value))).lstrip("0")) if stated[2] == "s" else 0)
    return 2 if "hundredth" in words else int("tenth" in words)
