"""What the other sentences of a text make of each one."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prooftrail.adapters.exact import framing, numbering
from prooftrail.adapters.exact.framing import Frame
from prooftrail.adapters.exact.sentences import without_lead_in
from prooftrail.adapters.exact.units import UNITS, singular

_POINTS_AHEAD = re.compile(r"(?i)^(?:here|look)\b|\b(?:following|below)\b")
_POINTS_BACK = re.compile(r"(?i)\b(?:both|th[eo]se|above|them|all (?:\w+ )?(?:are|were|wrong|false))\b")
_SETS_A_TASK = re.compile(
    r"(?i)^(?:\w+[:,] |can you |please )?(?:find|spot|identify|locate|mark|circle|tick|label|correct|fix|decide|say"
    r"|pick|choose|select|state|which|where|what)\b|\b(?:these|each|true or false)\b"
)
_CHOICE = re.compile(
    r"(?i)\b(?:which|are these|whether|tick|circle|pick|choose|select)\b.*\b"
    r"(?:true|correct|(?!(?<=is the )right angle)right|holds?)\b"
    rf"|\bt ?/ ?f\b|^(?:{framing.CORRECT_AS_A_VERB}|fix) "
)
_LEARNER = re.compile(r"(?i)\b(?:student|pupil|child|classmate|candidate|learner)")
_RESULT = re.compile(r"[=≈] ?(?:\\?([$€£¥₹]) ?\d|[\d.,]+ ?(?:square |cubic )?([A-Za-z]+))?")
_TAKES_UP = re.compile(r"(?i)\b(?:consider|let|take|work\w*|we|our|fix|now|here)\b|[Zℤ]\}? ?\[")
_YES_OR_NO = re.compile(r"(?i)(?:is|are|does|do|can|could|will|would)\b.*\?")
_NO = re.compile(r"(?i)(?:so,? |the answer is |answer: )?no(?:$|,)|(?:it|they) \w+(?: not|n['’]t)$")


class Context(NamedTuple):
    before: str
    after: str
    frame: Frame | None
    cyclic: bool
    """The text has named a clock, a modulus or a ring by now, or does so next."""
    in_ring: bool
    """It has taken up a ring, where "prime" and "divides" mean something else."""
    unnumbered: str | None
    """The sentence without a first number that may be its label."""


def contexts(sentences: Sequence[str]) -> Iterator[Context]:
    lasting: Frame | None = None
    cyclic = timed = in_ring = headed = False
    unnumbered = numbering.perhaps_meant(sentences)
    tested = _tested(sentences)
    last_disowned = max((at for at, sentence in enumerate(sentences) if _disowns_all_before(sentence)), default=0)
    parts = ["", *sentences, ""]
    for at, (before, sentence, after) in enumerate(zip(parts, parts[1:], parts[2:], strict=False)):
        cyclic = cyclic or framing.names_modulus(sentence) or framing.names_ring(sentence)
        timed = timed or framing.names_time_of_day(sentence)
        in_ring = in_ring or (cyclic and framing.names_ring(sentence) and bool(_TAKES_UP.search(sentence)))
        # What introduces a quoted calculation also covers those that follow with no word of the writer's between.
        headed = framing.introduces_report(before) or (headed and _is_bare(sentence))
        reported = headed or at < last_disowned or framing.disowns(after)
        near = framing.REPORTED if reported else framing.ASKED if at in tested else None
        wraps = cyclic or framing.names_ring(after) or (timed and not _measures_no_time(sentence))
        yield Context(before, after, lasting or near, wraps, in_ring, unnumbered[at])
        if lasting is None or lasting.ordinary:
            lasting = framing.lasting_frame(sentence) or (framing.REPORTED if _heads_the_rest(sentence) else lasting)


def _measures_no_time(sentence: str) -> bool:
    """Whether each result is in a unit that no clock shows, such as kilometres or dollars."""
    results = _RESULT.findall(sentence)
    units = [UNITS.get(singular(word)) for currency, word in results if not currency]
    # "m" may be minutes, and a quarter may be of an hour.
    return bool(results) and all(
        unit and unit.quantity not in ("time", "angle") and unit not in (UNITS["m"], UNITS["quarter"]) for unit in units
    )


def _is_bare(sentence: str) -> bool:
    statement = re.sub(r"\\[a-z]+", "", without_lead_in(sentence))
    return bool(re.match(r"\W*\d|(?:For )?(?i:all|every) ", statement)) or not re.search(r"[A-Za-z]{4}", statement)


def _disowns_all_before(sentence: str) -> bool:
    """As "Both of these are wrong" does."""
    return (
        bool(_POINTS_BACK.search(sentence)) and framing.names_mistake(sentence) and not framing.has_relation(sentence)
    )


def _heads_the_rest(sentence: str) -> bool:
    """As "Find the mistake" and "Which of these is true?" do."""
    if framing.has_relation(sentence):
        return False
    if _POINTS_AHEAD.search(sentence) and (
        framing.introduces_report(sentence) or _LEARNER.search(framing.without_counted(sentence))
    ):
        return True
    return bool(_SETS_A_TASK.search(sentence) and (framing.names_mistake(sentence) or _CHOICE.search(sentence)))


def _tested(sentences: Sequence[str]) -> set[int]:
    """The places between a question and its "No", where a false equation is the test that failed."""
    found, asked = set[int](), None
    for at, sentence in enumerate(sentences):
        if asked is not None and _NO.match(sentence):
            found.update(range(asked + 1, at))
            asked = None
        elif _YES_OR_NO.fullmatch(sentence):
            asked = at
    return found
