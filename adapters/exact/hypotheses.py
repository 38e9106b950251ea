"""Whether the rest of a text may narrow the range of a general claim, so that a counterexample falls outside it."""

import re
from collections.abc import Sequence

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
_RESTS_ON_A_CASE = re.compile(r"(?i)\bthere (?:is|are|exists?) (?!no)|∃|\\exists|\bnot (?:every|all|always|true)|false")


def rests_on_a_case(claim: str, verdict: str) -> bool:
    """Whether the verdict came from one value, as that of "there is an n…" does, and not from a proof for all."""
    return verdict == "refuted" or bool(_RESTS_ON_A_CASE.search(claim))


def may_restrict(unread: str, claim: str) -> bool:
    """Words about a range count unless they are about other letters, or only repeat the claim's own."""
    letters = _letters(unread)
    if letters and (letters.isdisjoint(_letters(claim)) or _BINDS_ITS_OWN.match(unread)):
        return False
    if _EXCEPTION.search(unread) or _RANGE.search(unread) or (letters and _SETS_UP.search(unread)):
        return True
    if re.search(r"(?<![\w'’] )(?<![\w'’])(?:[Tt]he \w+ )?[b-z] (?:is|are|must|will|can(?:not)?|lies)\b", unread):
        return True
    kinds = set(_KIND.findall(unread.lower()))
    return bool(kinds - set(_KIND.findall(claim.lower())) or (kinds and _SETS_UP.search(unread)))


def is_narrowed(claim: str, before: Sequence[str], after: Sequence[str]) -> bool:
    """By the unread sentences round it, in order. An empty one stands for a sentence that was decided."""
    if any(may_restrict(sentence, claim) for sentence in before):
        return True
    if any(
        (_SETS_UP.search(sentence) or _EXCEPTION.search(sentence)) and may_restrict(sentence, claim)
        for sentence in after
    ):
        return True
    following = "".join(after[:1])
    if _DRAWS_ON_IT.match(following) or "=" in following:
        return False
    return may_restrict(following, claim) or bool(re.search(r"\d", following) and not _letters(following))


def _letters(text: str) -> set[str]:
    return set(_LETTER.findall(text))
