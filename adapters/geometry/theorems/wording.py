"""Brings the words of a reason to one spelling, without its point names, symbols and typing slips."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from prooftrail.adapters.prepared import prepared, read_yaml

_RULES = read_yaml(Path(__file__).with_name("wording.yaml"))
_PHRASES = [(re.compile(pattern), f" {words} ") for pattern, words in _RULES["phrases"]]
_SPELLINGS: dict[str, str] = {other: word for word, others in _RULES["spellings"].items() for other in (word, *others)}
_IGNORED = frozenset(_RULES["ignored"])
NEUTRAL: frozenset[str] = frozenset(_RULES["neutral"])

IDENTIFIER = re.compile(r"\b([A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+)(\([\w, ]*\))?")
"""A name in FormalGeo's style, and its arguments."""
_CAPITALS = re.compile(r"((?i:triangle|angle|arc|side|segment|line|chord)\s+|[△Δ∠]\s*)?(?<![A-Za-z.])([A-Z]{2,6})\b")
_WORD = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)*")
_DENIAL = re.compile(r"\b(?:(?:does|do) ?n[o'’]t|(?:is|are)n['’]?t|not|un(?=equal)|contrapositive)", re.IGNORECASE)
_ANGLES = frozenset({"30", "45", "60", "90", "180", "360"})
_SHORTEST_CORRECTED = 5


def _singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")) else word


def _tokens(text: str) -> list[str]:
    text = text.lower().replace("_", " ")
    for pattern, words in _PHRASES:
        text = pattern.sub(words, text)
    return _WORD.findall(text)


def _words(text: str) -> list[str]:
    found = _tokens(text)
    return [word for word in found if (len(word) > 1 if word.isalpha() else word in _ANGLES) and word not in _IGNORED]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text.replace("º", "").replace("^\\circ", ""))


def _spelled(word: str) -> str:
    return _SPELLINGS.get(word) or _SPELLINGS.get(_singular(word)) or _singular(word)


@lru_cache(maxsize=4096)
def terms(text: str) -> tuple[str, ...]:
    """The telling words of a text of ours, which has no slips to correct."""
    return tuple(map(_spelled, _words(_plain(text))))


def terms_of_all(texts: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The `terms` of each of our own texts, which are kept between runs."""
    return {text: tuple(said) for text, said in prepared("terms", _terms_by_text, repr(_RULES), *texts).items()}


def _terms_by_text(rules: str, *texts: str) -> dict[str, list[str]]:
    return {text: list(terms(text)) for text in texts}


def numbers(text: str) -> list[str]:
    """Those that it writes in digits, apart from references such as "theorem 6.1"."""
    return [token for token in _tokens(_plain(text)) if not token.isalpha()]


def affirmed(text: str) -> str:
    """The theorem whose contrapositive the words cite."""
    return _DENIAL.sub(" ", text.replace("≠", "="))


def clauses(text: str) -> list[str]:
    return text.replace(";", ",").split(",")


@lru_cache(maxsize=1024)
def without_points(text: str) -> str:
    return _CAPITALS.sub(lambda match: f"{match[1] or ''} ", _plain(text))


def acronyms(text: str) -> set[str]:
    return {match[2] for match in _CAPITALS.finditer(text)}


class Speller:
    """Reads a student's words against those that are known."""

    def __init__(self, known: Iterable[str], capitals: Iterable[str]) -> None:
        self._capitals = frozenset(capitals)
        self._known = {*known, *_SPELLINGS.values(), *NEUTRAL}
        self._choices = sorted({*self._known, *_SPELLINGS, *_IGNORED})

    def terms(self, text: str) -> tuple[str, ...]:
        words = _words(_CAPITALS.sub(self._unless_a_word, _plain(text)))
        return tuple(term for word in words if (term := self._corrected(word)) not in _IGNORED)

    def _unless_a_word(self, match: re.Match[str]) -> str:
        before, letters = match[1] or "", match[2]
        repeats = len(set(letters)) < len(letters)
        # HL is a theorem, but "side HL" is a segment.
        is_acronym = letters in self._capitals and (len(letters) > 2 or not before)
        is_word = len(letters) > (2 if match.string.isupper() else 3) and _spelled(letters.lower()) in self._known
        return match[0] if repeats or is_acronym or is_word else f"{before} "

    def _corrected(self, word: str) -> str:
        if (spelled := _spelled(word)) in self._known or len(word) < _SHORTEST_CORRECTED:
            return spelled
        # Imported here because most reasons have no slip.
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        slips = 1 if len(word) < 8 else 2
        near = [
            (distance, _spelled(choice) if choice not in _IGNORED else choice)
            for typed in dict.fromkeys((word, _singular(word)))
            for choice, distance, _ in process.extract(typed, self._choices, scorer=OSA.distance, score_cutoff=slips)
            if choice[0] == word[0]
        ]
        nearest = {choice for distance, choice in near if distance == min(near)[0]}
        return nearest.pop() if len(nearest) == 1 else spelled
