"""Asks a model to put a step that the grammar couldn't read into school notation. It never grades."""

import re
import unicodedata
from decimal import Decimal

from pydantic import BaseModel, Field

from prooftrail.adapters.models.gateway import Session
from prooftrail.adapters.models.prompting import prompt
from prooftrail.domain.solution.findings import ProblemFinding, Restatement

LONGEST = 1000
"""The grammar's own limit for a line. A longer step isn't sent."""

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}
_IMPLIED = {
    **dict.fromkeys(("twice", "double", "doubled", "squared"), "2"),
    **dict.fromkeys(("thrice", "triple", "tripled", "cubed"), "3"),
    **dict.fromkeys(("half", "halved"), "1 2"),
    **dict.fromkeys(("third", "thirds"), "1 3"),
    **dict.fromkeys(("quarter", "quarters"), "1 4"),
    **dict.fromkeys(("pi", "π"), "π"),
}
_UNITS = "|".join(_SMALL.split()[1:10])
_UNDER_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[- ](?:{_UNITS})\b)?|{_SMALL.replace(' ', '|')})\b"
_NUMBER = re.compile(
    rf"(?P<digits>\d+(?:\.\d+)?|\.\d+)"
    rf"|\b(?P<words>(?:(?:{_UNITS})[- ])?hundred\b(?:[- ](?:and )?{_UNDER_100})?|{_UNDER_100})"
    rf"|(?P<other>π|[a-z]+)"
)
_STEP = re.compile(r"^\s*\(?\d{1,3}(?:\.\s|\))|\bsteps? ?\d+")
"""A step's number is no quantity."""


class Restated(BaseModel):
    restatement: str | None = Field(max_length=LONGEST)


def restate(n: int, text: str, problem: ProblemFinding, session: Session) -> Restatement | None:
    """None where the model gives no restatement, or one that must be discarded."""
    messages = prompt("restate_step", givens=problem.givens, goal=problem.goal, student_wrote=text)
    answer = session.ask("fast", f"restate/{n}", messages, Restated)
    line = " ".join((answer.value.restatement or "").split())
    return Restatement(text=line, model=answer.model) if line and not brings_in_numbers(text, line) else None


def brings_in_numbers(written: str, restated: str) -> bool:
    return not _numbers(restated) <= _numbers(written)


def _numbers(text: str) -> set[Decimal | str]:
    # Set apart, so that 5² is 5 and 2, not 52.
    spaced = "".join(f" {sign} " if unicodedata.category(sign) == "No" else sign for sign in text)
    numbers: set[Decimal | str] = set()
    for found in _NUMBER.finditer(_STEP.sub(" ", unicodedata.normalize("NFKC", spaced).lower())):
        if found["digits"]:
            numbers.add(Decimal(found["digits"]))
        elif found["words"]:
            value = 0
            for word in found["words"].replace("-", " ").split():
                value = (value or 1) * 100 if word == "hundred" else value + _WORDS.get(word, 0)
            numbers.add(Decimal(value))
        else:
            numbers.update(each if each == "π" else Decimal(each) for each in _IMPLIED.get(found["other"], "").split())
    return numbers
