"""Whether the rest of a text may narrow the range of a general claim, so that a counterexample falls outside it."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from prooftrail.adapters.notation.numerals import IN_WORDS

_LETTER = re.compile(r"(?<![A-Za-z\\'’])([b-zα-ω]|a(?= ?(?:[<>=≤≥∈,]|and\b|be\b|is\b)))(?![A-Za-z])")
_SETS_UP = re.compile(
    r"(?i)\b(?:let|here|throughout|where|take|fix|below|above|recall|always|henceforth|from now on|in what follows"
    r"|denotes?|stands? for|represents?|ranges?|only|restrict\w*|confine\w*)\b"
)
_RANGE = re.compile(
    r"(?i)[<>≤≥≠∈]|\\(?:[lgn]eq?|in)\b|\b(?:(?:non-?)?(?:positive|negative|zero)|positives|negatives|greater|less"
    r"|large\w*|small\w*|big\w*|at (?:least|most)|exceed\w*|between|interval|domain|variables?|letters?|unknowns?"
    r"|quantit\w+|lengths?|distances?|sides?|radi(?:us|i)|areas?|probabilit\w+|weights?|mass(?:es)?|prices?|ages?"
    r"|speeds?|counts?|acute|distinct|(?:all|every|each|our|these|the) (?:the |our )?(?:numbers?|values?)|everything)\b"
)
_KIND = re.compile(r"(?i)\b(prime|odd|even|integer|whole|natural|counting|rational|composite|multiple|square)s?\b")
_EXCEPTION = re.compile(
    r"(?i)\b(?:except\w*|exclu\w+|ignor\w+|apart|aside|other than|bar(?:ring)?|unless|provided|as long as|special"
    r"|disregard\w*|skip\w*|omit\w*|forget|(?:leav\w+|left) (?:\w+ )?out|(?:not|n['’]t) count\w*|caveat|proviso"
    r"|assum\w+|requir\w+|almost|nearly)\b"
)
_DRAWS_ON_IT = re.compile(r"(?i)(?:so|thus|hence|therefore|then|indeed|for (?:example|instance)|e\.g|try|check)\b")
_BINDS_ITS_OWN = re.compile(r"(?i)(?:\w+,? )?(?:for (?:all|every|each|any)|if|there (?:is|are|exists?))\b|∀")
_DESCRIBES = re.compile(r"(?<![\w'’=+-] )(?<![\w'’])(?:[Tt]he \w+ )?[b-z] (?:(?:is|are|must|will|can\w*|lies)\b|= \D)")
_NUMBER = re.compile(rf"(?i)\d|(?!one\b){IN_WORDS}")


class _Hypothesis(NamedTuple):
    letters: frozenset[str]
    """Those that it is about. With none, it may be about any."""
    kinds: frozenset[str] | None
    """Where it only names kinds of number, which may be just the claim's own topic."""

    def restricts(self, claim: str) -> bool:
        if self.letters and self.letters.isdisjoint(_letters(claim)):
            return False
        return self.kinds is None or not self.kinds <= _kinds(claim)


class Hypotheses:
    def __init__(self, unread: Sequence[str]) -> None:
        """The sentences of a text, with an empty one for each that was decided."""
        self._unread = unread

    def may_narrow(self, claim: str, at: int) -> bool:
        """Any sentence before it may. After it, the next may, and any that says "throughout", "except" or the like."""
        if any(first < at or at < last for one, (first, last) in self._reach.items() if one.restricts(claim)):
            return True
        following = "".join(self._unread[at + 1 : at + 2])
        if _DRAWS_ON_IT.match(following) or "=" in following:
            return False
        numbered = has_number(following) and _Hypothesis(_letters(following), None).restricts(claim)
        return numbered or may_restrict(following, claim)

    @cached_property
    def _reach(self) -> dict[_Hypothesis, tuple[int, int]]:
        """Where each is first stated, and where it is last stated in words that reach back."""
        reach: dict[_Hypothesis, tuple[int, int]] = {}
        for at, sentence in enumerate(self._unread):
            if hypothesis := _hypothesis(sentence):
                first, last = reach.get(hypothesis, (at, 0))
                reach[hypothesis] = first, at if _SETS_UP.search(sentence) or _EXCEPTION.search(sentence) else last
        return reach


def may_restrict(unread: str, claim: str) -> bool:
    hypothesis = _hypothesis(unread)
    return hypothesis is not None and hypothesis.restricts(claim)


def has_number(text: str) -> bool:
    return bool(_NUMBER.search(text))


def _hypothesis(unread: str) -> _Hypothesis | None:
    letters, kinds = _letters(unread), _kinds(unread)
    if letters and _BINDS_ITS_OWN.match(unread):
        return None
    sets_up = (letters or kinds) and _SETS_UP.search(unread)
    if sets_up or _EXCEPTION.search(unread) or _RANGE.search(unread) or _DESCRIBES.search(unread):
        return _Hypothesis(letters, None)
    return _Hypothesis(letters, kinds) if kinds else None


def _letters(text: str) -> frozenset[str]:
    return frozenset(_LETTER.findall(text))


def _kinds(text: str) -> frozenset[str]:
    return frozenset(_KIND.findall(text.lower()))
