"""Whether the rest of a text may narrow the range of a general claim, so that a counterexample falls outside it."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from prooftrail.adapters.language.claims.passages import Passage
from prooftrail.adapters.language.tokens import at


class _Hypothesis(NamedTuple):
    letters: frozenset[str]
    """Those that it is about. With none, it may be about any."""
    kinds: frozenset[str] | None
    """Where it only names kinds of number, which may be just the claim's own topic."""

    def restricts(self, claim: Passage) -> bool:
        if self.letters and self.letters.isdisjoint(claim.letters):
            return False
        return self.kinds is None or not self.kinds <= _kinds(claim)


class Hypotheses:
    def __init__(self, unread: Sequence[Passage | None]) -> None:
        """The sentences of a text, with None for each that was decided."""
        self._unread = unread

    def may_narrow(self, claim: Passage, place: int) -> bool:
        """Any sentence before it may. After it, the next may, and any that says "throughout", "except" or the like."""
        if any(first < place or place < last for one, (first, last) in self._reach.items() if one.restricts(claim)):
            return True
        following = self._unread[place + 1] if place + 1 < len(self._unread) else None
        if not following or following.opening("ILLUSTRATES") or following.has("="):
            return False
        names_a_case = following.has_number and _Hypothesis(following.letters, None).restricts(claim)
        return names_a_case or may_restrict(following, claim)

    @cached_property
    def _reach(self) -> dict[_Hypothesis, tuple[int, int]]:
        """Where each is first stated, and where it is last stated in words that reach back."""
        reach: dict[_Hypothesis, tuple[int, int]] = {}
        for place, sentence in enumerate(self._unread):
            if sentence and (hypothesis := _hypothesis(sentence)):
                first, last = reach.get(hypothesis, (place, 0))
                reach[hypothesis] = first, place if sentence.has("SETS_UP", "EXCEPTION") else last
        return reach


def may_restrict(unread: Passage, claim: Passage) -> bool:
    hypothesis = _hypothesis(unread)
    return hypothesis is not None and hypothesis.restricts(claim)


def _hypothesis(unread: Passage) -> _Hypothesis | None:
    letters, kinds, tokens = unread.letters, _kinds(unread), unread.tokens
    if letters and unread.opening("QUANTIFIER", "IF"):
        return None
    # "x is small" and "x = |t|"
    after = [place + 1 for place, token in enumerate(tokens[:3]) if token.kind == "LETTER"]
    is_equated = any(at(tokens, place).kind == "=" and at(tokens, place + 1).kind != "NUMBER" for place in after)
    describes = is_equated or any(unread.opening("VERB", "DEMAND", start=place) for place in after)
    if describes or unread.has("EXCEPTION", "RANGE") or ((letters or kinds) and unread.has("SETS_UP")):
        return _Hypothesis(letters, None)
    return _Hypothesis(letters, kinds) if kinds else None


def _kinds(passage: Passage) -> frozenset[str]:
    return frozenset(passage.tokens[cue.start].value.removesuffix("s") for cue in passage.cues if cue.role == "KIND")
