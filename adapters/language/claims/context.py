"""What the other sentences of a text make of each one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prooftrail.adapters.language.claims import framing
from prooftrail.adapters.language.claims.framing import Frame
from prooftrail.adapters.language.claims.passages import CURRENCIES, Passage
from prooftrail.adapters.language.tokens import at, has, split
from prooftrail.adapters.language.units import UNITS

_NO_SENTENCE = Passage(())


class Context(NamedTuple):
    before: Passage
    after: Passage
    frame: Frame | None
    cyclic: bool
    """The text has named a clock, a modulus, a last digit or a ring by now, or does so next."""
    in_ring: bool
    """It has taken up a ring, where "prime" and "divides" mean something else."""


def contexts(sentences: Sequence[Passage]) -> Iterator[Context]:
    lasting: Frame | None = None
    cyclic = timed = in_ring = headed = own_brackets = False
    withdrawn = _withdrawn(sentences)
    parts = [_NO_SENTENCE, *sentences, _NO_SENTENCE]
    for place, (before, sentence, after) in enumerate(zip(parts, parts[1:], parts[2:], strict=False)):
        names_ring = framing.names_ring(sentence)
        cyclic |= names_ring or sentence.has("MODULUS", "DIGITS")
        timed |= sentence.has("TIME_OF_DAY")
        in_ring |= names_ring and sentence.has("TAKES_UP", "[")
        own_brackets |= sentence.has("OWN_BRACKETS")
        # What introduces a quoted calculation also covers those that follow with no word of the writer's between.
        headed = _introduces_report(before) or (headed and _is_bare(sentence))
        frame = lasting or (framing.REPORTED if headed else withdrawn.get(place))
        if own_brackets and any(token.text in ("[", "{", "\\{") for token in sentence.tokens):
            frame = framing.OTHER_SYSTEM
        wraps = cyclic or framing.names_ring(after) or (timed and not _measures_no_time(sentence))
        # After a subtraction, a remainder is only what is left.
        reduced = sentence.after("REMAINDER")
        wraps |= has(reduced, "=") and not has(reduced, "-")
        yield Context(before, after, frame, wraps, in_ring)
        if sentence.tokens and (lasting is None or lasting.ordinary):
            lasting = framing.lasting_frame(sentence) or (framing.REPORTED if _heads_the_rest(sentence) else lasting)


def disowns(sentence: Passage) -> bool:
    """Whether it takes back what is before it, as "That is wrong" does."""
    refers = sentence.opening("REFERS_BACK", "MISTAKE", start=at(sentence.tokens, 0).kind == "(")
    takes_back = sentence.opening("TAKES_BACK") or (sentence.has("ANSWERS_NO") and not sentence.tokens[1:])
    return sentence.has("ABSURD") or bool(
        takes_back or (sentence.has("MISTAKE") and (refers or not sentence.has("RELATION")))
    )


def _withdrawn(sentences: Sequence[Passage]) -> dict[int, Frame]:
    """The places of what a later sentence takes back, or shows to have been a test that failed."""
    found: dict[int, Frame] = {}
    working, everything, latest, asked = 0, 0, 0, None
    for place, sentence in enumerate(sentences):
        if sentence.has("REFERS_TO_ALL") and sentence.has("MISTAKE") and not sentence.has("RELATION"):
            found |= dict.fromkeys(range(everything, place), framing.REPORTED)
            everything = place
        elif asked is not None and (sentence.has("ANSWERS_NO") or at(sentence.tokens, 0).value == "no"):
            found |= dict.fromkeys(range(asked, place), framing.ASKED)
            asked = None
        elif disowns(sentence) or (_names_a_candidate(sentences[working]) and sentence.has("NEGATION", "≠")):
            # Lines of working with no word between them stand or fall together.
            found |= dict.fromkeys(range(max(working, latest), place), framing.REPORTED)
            latest = place
        if sentence.has("ASKS_WHETHER") and framing.is_question(sentence):
            asked = place
        working = working if _is_bare(sentence) and not disowns(sentence) and not sentence.has("≠") else place
        if sentences[working].has("TRIES") and sentences[working].has("LETTER"):
            found[place] = framing.ASKED
    return found


def _names_a_candidate(sentence: Passage) -> bool:
    return sentence.has("SUBSTITUTES") and sentence.has("LETTER") and sentence.has("=")


def _measures_no_time(sentence: Passage) -> bool:
    """Whether each result is in a unit that no clock shows, such as kilometres or dollars."""
    results = split(sentence.tokens, "=≈")[1:]
    units = [UNITS.get(at(result, 1).value) for result in results if at(result, 0).kind not in CURRENCIES]
    # "m" may be minutes, and a quarter may be of an hour.
    doubtful = (UNITS["m"], UNITS["quarter"])
    return bool(results) and all(u and u.quantity not in ("time", "angle") and u not in doubtful for u in units)


def _is_bare(sentence: Passage) -> bool:
    """A formula or a claim, with no word of the writer's before it."""
    if not any(token.kind == "WORD" and token.value[3:] for token in sentence.tokens):
        return True
    first = sentence.tokens[0]
    return first.kind == "NUMBER" or first.value in ("all", "every") or sentence.opening("QUANTIFIER") > 0


def _introduces_report(sentence: Passage) -> bool:
    reports = sentence.has("MISTAKE") or (sentence.has("SPEECH") and not sentence.is_mathematical)
    return reports and not sentence.has("RELATION")


def _heads_the_rest(sentence: Passage) -> bool:
    """As "Find the mistake" and "Which of these is true?" do."""
    if sentence.has("RELATION"):
        return False
    if sentence.has("POINTS_AHEAD") and (_introduces_report(sentence) or sentence.has("LEARNER")):
        return True
    offers_a_choice = Passage(sentence.after("CHOICE")).has("TRUTH") and not sentence.has("PLAIN")
    return sentence.has("MARKING") or (sentence.has("INSTRUCTION") and (sentence.has("MISTAKE") or offers_a_choice))
