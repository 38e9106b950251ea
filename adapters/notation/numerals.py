"""Numbers as people write them: in words, raised or lowered, and with their thousands set off."""

import re

from prooftrail.adapters.language.errors import NotationError

_BELOW_20 = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen"
    "|seventeen|eighteen|nineteen"
)
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_VALUES = {word: n for n, word in enumerate(_BELOW_20.split("|"))}
_VALUES |= {word: 20 + 10 * n for n, word in enumerate(_TENS.split("|"))}
_DIGIT = "|".join(_BELOW_20.split("|")[1:10])
_BELOW_100 = rf"(?:(?:{_TENS})(?:[- ](?:{_DIGIT}))?|{_BELOW_20})\b"
IN_WORDS = rf"\b(?:(?:a|{_DIGIT}) hundred\b(?: (?:and )?{_BELOW_100})?|{_BELOW_100})"
"""A whole number below a thousand."""

ON_THE_LINE = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉", "0123456789-0123456789")
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

WITH_COMMAS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
# Not the end of a name, an exponent or a decimal, nor part of a list such as "25 50 100".
WITH_SPACES = re.compile(r"(?<![\w.^∠])(?<!\d[ ,])[1-9]\d{0,2}(?: \d{3})+(?!\d| \d)")


def from_words(words: str) -> int:
    if not re.fullmatch(IN_WORDS, words.lower()):
        raise NotationError(f'"{words}" is not a number')
    total = 0
    for word in re.split("[- ]", words.lower()):
        total = max(total, 1) * 100 if word == "hundred" else total + _VALUES.get(word, 0)
    return total


def in_digits(words: re.Match[str]) -> str:
    """The replacement for a match of `IN_WORDS`."""
    return str(from_words(words[0]))


def without_spaces(text: str) -> str:
    """ "1 200" becomes "1200". The space in "3 125/1000" stays, since that may be a mixed number."""

    def joined(number: re.Match[str]) -> str:
        fraction = re.match(r"\d+ ([1-9]\d\d)/(\d{3,40})(?![.,]?\d)", text[number.start() :])
        return number[0] if fraction and int(fraction[1]) < int(fraction[2]) else number[0].replace(" ", "")

    return WITH_SPACES.sub(joined, text)


def without_commas(text: str) -> str:
    """For a reader that takes "1,200" for 1200, never for a decimal."""
    return re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
