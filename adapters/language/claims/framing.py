"""Whether a sentence asserts what it contains, and whether its numbers have their ordinary meaning."""

from itertools import pairwise, takewhile
from typing import NamedTuple

from prooftrail.adapters.language.claims.passages import Passage
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, OPERATORS, SIGNS, Tokens, at, has, split


class Frame(NamedTuple):
    reason: str
    ordinary: bool = True
    """Numbers and operations mean what they usually do, so that a true calculation is still true."""


SUPPOSED = Frame("It is supposed, or rests on a supposition.")
CONDITIONAL = Frame("It is part of a conditional or of an alternative.")
REPORTED = Frame("It is quoted, denied or doubted, not asserted.")
ASKED = Frame("It is a question, a task or a test.")
DEFINED = Frame("It is a definition.")
QUALIFIED = Frame("The rest of the sentence may change its meaning.")
CYCLIC = Frame("The text counts on a clock, by a modulus, by digits or in a ring, and this may too.")
NARROWED = Frame("The text may narrow its range, or make an exception.", ordinary=False)
DERIVED = Frame("It may be derived to show that something is impossible.")
OTHER_SYSTEM = Frame("It may use another base, a modulus or another notation.", ordinary=False)

_STARS = ("*", "∗", "\\ast")
_ACCENTS = ("\\overline", "\\bar", "\\dot", "\\ddot", "\\overset")


def frame_of(sentence: Passage) -> Frame | None:
    """What keeps the parts of a sentence from being taken as assertions of ordinary mathematics."""
    if _changes_system(sentence) or sentence.has("MODULUS"):
        return OTHER_SYSTEM
    if is_question(sentence) or sentence.has("TASK", "TEST") or _sets_a_test(sentence):
        return ASKED
    quoted = [quote for mark in "\"'" if sentence.has(mark) for quote in split(sentence.tokens, mark)[1:-1:2]]
    is_quoted = any(Passage(quote).has("RELATION", "VERB") for quote in quoted)
    if is_quoted or sentence.has("MISTAKE", "SPEECH", "ANSWERS_NO"):
        return REPORTED
    if sentence.has("SUPPOSING", "ABSURD"):
        return SUPPOSED
    if sentence.has("DEFINITION"):
        return DEFINED
    return CONDITIONAL if sentence.has("OR") or (sentence.has("IF") and not _tells_a_story(sentence)) else None


def lasting_frame(sentence: Passage) -> Frame | None:
    """What a sentence sets up for the rest of the text."""
    is_congruence = sentence.has("≡", "=", "COMPARES") or any(token.value == "congruent" for token in sentence.tokens)
    if _changes_system(sentence) or (sentence.has("MODULUS") and (sentence.has("THROUGHOUT") or not is_congruence)):
        return OTHER_SYSTEM
    if sentence.has("SUPPOSING") and (sentence.is_mathematical or not sentence.has("NUMBER")):
        return SUPPOSED
    # "Let 1 = 2", and "Use π = 3"
    defined = sentence.after("DEFINITION")
    is_number = bool(defined) and not has(defined, {"WORD", "LETTER", "NAME"})
    if (is_number and (has(defined, "=") or defined[-1].value in ("3", "3.1"))) or (
        sentence.opening("IF") and sentence.has("UNREAL") and sentence.is_mathematical
    ):
        return SUPPOSED
    return REPORTED if sentence.has("MISTAKE", "SPEECH", "TASK") and sentence.tokens[-1].kind == ":" else None


def is_question(sentence: Passage) -> bool:
    return at(sentence.tokens, len(sentence.tokens) - 1).kind == "?"


def has_foreign_notation(sentence: Passage) -> bool:
    """A recurring decimal or a Legendre symbol, which looks like ordinary arithmetic."""
    tokens = sentence.tokens
    for place, token in enumerate(tokens if sentence.has("COMMAND", "(") else ()):
        after, inside, last = (at(tokens, place + step) for step in (1, 2, 3))
        is_period = after.kind == "(" and not after.gap and inside.value.isdecimal() and last.kind == ")"
        if (token.kind == "." or "." in token.value) and (after.value in _ACCENTS or (is_period and not token.formula)):
            return True
    return sentence.has("FOREIGN")


def comments_on_calculation(clause: Passage) -> bool:
    """As in "nobody gets 2 + 2 = 5", and wherever a calculation is the subject: "2 + 2 = 5 never happens"."""
    subject = _formula(clause.tokens[at(clause.tokens, 0).value == "that" :])
    is_subject = has(subject, SIGNS) and any(clause.opening("COMMENT", start=len(subject) + n) for n in (0, 1))
    return is_subject or has(clause.after("NEGATION"), SIGNS)


def ring_at(sentence: Passage) -> int | None:
    """The place of a name such as Z_6, Z/6Z, GF(2) or U(8)."""
    for place, token in enumerate(sentence.tokens if sentence.has("NAME") else ()):
        (name, _, index), after = token.value.partition("_"), at(sentence.tokens, place + 1)
        mark = "" if after.gap and after.kind != "/" else after.kind
        marks = {"Z": ("_", "/", "[", "NUMBER", "^"), "F": ("_", "NUMBER"), "GF": ("(",), "U": ("(",), "C": ()}
        if token.kind == "NAME" and name in marks and (mark in marks[name] or (index and name != "U")):
            return place
    return None


def names_ring(sentence: Passage) -> bool:
    return sentence.has("RING") or ring_at(sentence) is not None


def _changes_system(sentence: Passage) -> bool:
    tokens, ring = sentence.tokens, ring_at(sentence)
    if ring and tokens[ring].value[0] in "ZFG":
        words = [token.value for token in tokens[:ring] if token.value not in ("the", "field", "ring", "group")]
        if words[-1:] in (["in"], ["over"]):
            return True
    for place in (cue.start for cue in sentence.cues if cue.role == "STANDS_FOR"):
        first, sign, last = (at(tokens, place - step) for step in (3, 2, 1))
        # "Define a * b = a + b + 1", "'+' means join" and "+ means join"
        is_enclosed = first.kind == last.kind in ('"', "'", "LETTER") and sign.kind in OPERATORS
        is_alone = last.kind in OPERATORS and sign.kind not in ENDS_A_VALUE and tokens[place].kind == "WORD"
        rule = Passage(tokens[place : place + 12]) if is_enclosed and sign.text in _STARS else None
        is_ruled = rule and {first.value, last.value} <= rule.letters and rule.has("+", "-")
        is_ruled = is_ruled and at(tokens, place - 4).kind not in OPERATORS
        # "Let x, y be reals with x + y = 2" only sets a condition.
        is_condition = at(tokens, place - 4).value in ("with", "that") and at(tokens, place + 1).kind == "NUMBER"
        is_defined = sentence.has("DEFINITION") and not (is_condition and not has(tokens[place:], {"LETTER"}))
        if is_alone or is_ruled or (is_enclosed and (last.kind != "LETTER" or is_defined)):
            return True
    return sentence.has("SYSTEM")


def _formula(tokens: Tokens) -> Tokens:
    """Those before the first word or comma."""
    return tuple(takewhile(lambda token: token.kind not in ("WORD", "LETTER", ","), tokens))


def _sets_a_test(sentence: Passage) -> bool:
    """A calculation is a quantity in "he needs 3 · 4 = 12 eggs", and a condition in "we need 3² + 4² = 5²"."""
    wished, demanded = sentence.after("WISH"), sentence.after("DEMAND")
    if has(wished, "=") and wished == _formula(wished) and not has(wished, "$"):
        return True
    sign = next((place for place, token in enumerate(demanded) if token.kind in SIGNS), len(demanded))
    condition = _formula(demanded[sign:])
    is_open = at(demanded, sign + len(condition)).value in ("", ",", "for", "to", "in") and not has(condition[1:], "=")
    has_work_left = at(condition, 2).kind in ("POWER", "+", "-", "·", "^")
    return is_open and at(condition, 1).kind == "NUMBER" and (condition[0].kind in "<>≤≥" or has_work_left)


def _tells_a_story(sentence: Passage) -> bool:
    """ "If she has 6 cups, she needs …" gives the data of a word problem, on which no calculation depends."""
    condition, *rest = split(sentence.after("IF"), ",")
    counts = any(one.kind == "NUMBER" and other.kind == "WORD" for one, other in pairwise(condition))
    opens = any(token.value == "if" for token in sentence.tokens[:3])
    return opens and bool(rest) and (counts or has(condition, "$")) and not Passage(condition).is_mathematical
