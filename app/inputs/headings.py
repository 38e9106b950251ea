"""What a heading in a class's table says of its column."""

import re
from collections.abc import Sequence

# Where several columns say who wrote the work, the earliest here is the id.
NUMBERS = ("student id", "id", "id number", "student number", "student no")
NAMES = ("student", "pupil", "learner", "candidate", "student name", "full name", "name", "your name")
EMAILS = ("username", "email", "email address")
WHO = (*NUMBERS, *NAMES, *EMAILS)
FIRST_NAME, LAST_NAME = ("first name", "given name", "forename"), ("last name", "surname", "family name")
STATEMENT = ("statement", "statements", "claim")
ONE_STEP = ("step", "line", *STATEMENT)
WORKING, ANSWER = ("steps", "solution", "working", "work", "proof"), ("answer", "final answer")
WHOLE_NUMBER = re.compile(r"\s*(\d{1,4})(?:[.)]|[.,]0)?\s*")

_ROLES = {
    **dict.fromkeys(WHO + FIRST_NAME + LAST_NAME, "who"),
    **dict.fromkeys((*ONE_STEP, *WORKING, *ANSWER, "response", "text"), "work"),
    **dict.fromkeys(("reason", "reasons", "justification"), "reason"),
    **dict.fromkeys(("step number", "step no", "line number", "n", "no"), "number"),
    **dict.fromkeys(("problem id", "problem"), "problem"),
}
_SAME = {"what is your name": "your name", "your full name": "your name", "your email": "email", "studentid": "id"}
# A form's export heads a column with the question that was asked.
_ASKS_FOR_WORK = re.compile(r"\b(?:your|the|student s?) ?(?:proof|solution|working|work|steps)\b")
_SETS_A_TASK = re.compile(r"\b(?:find|prove|show that|solve|calculate|work out|simplify|answer)\b")
_MATHEMATICS = re.compile(r"[=≈≠≤≥∠△°≅∥⊥√²]|\\[a-z]{3}|\b(?:[Aa]ngle|[Tt]riangle) [A-Z]")
_CANVAS_QUESTION = re.compile(r"\d+: ")
_PART = r"(?:response|answer|solution|working|proof|question|part|q)[ ._]*"
_NUMBERED = re.compile(rf"(?i)\s*(?:{_PART}\d{{1,3}}|\d{{1,3}} ?\(?[a-z]\b|\d+: )")
_ABOUT_AN_ANSWER = re.compile(
    r"(?is)(?:points|feedback) - .*|.*\[(?:score|feedback)\]|(?:quiz )?feedback|right answer \d+"
)
_LABEL = re.compile(rf"(?i)[\s#*(]*(?P<word>{_PART})?(?P<label>\d{{1,3}}(?: ?\(?[a-z]\b)?)[).:*]*(?:\s+|$)")


def words_of(cell: str) -> str:
    """`Step_2`, `STEP 2:` and `step2` are all "step"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"\(.*?\)", "", cell[:200]))
    words = " ".join(re.findall(r"[^\W\d_]+", spaced.casefold())).replace("e mail", "email")
    return _SAME.get(words, words)


def role_of(cell: str) -> str | None:
    """A "question" holds a whole answer by itself, while columns of "work" make up one answer together."""
    words = words_of(cell)
    if cell.strip() == "#":
        return "number"
    if _NUMBERED.match(cell) and _ROLES.get(words) != "who":
        return "question"
    if words in _ROLES:
        return _ROLES[words]
    if WHOLE_NUMBER.fullmatch(cell):
        return "work"
    is_asked = _ASKS_FOR_WORK.search(words) or _SETS_A_TASK.search(words) or is_mathematical(cell)
    return "question" if is_asked else None


def is_mathematical(text: str) -> bool:
    return bool(_MATHEMATICS.search(text))


def is_opinion(heading: str, cells: Sequence[str]) -> bool:
    """A survey's question, such as how hard the work was, gets a rating or a word or two."""
    sets_a_task = _NUMBERED.match(heading) or _SETS_A_TASK.search(words_of(heading)) or is_mathematical(heading)
    return not sets_a_task and all(len(cell.split()) <= 3 and not is_mathematical(cell) for cell in cells)


def bookkeeping(header: Sequence[str]) -> set[int]:
    """A platform's own columns, which would pass for the pupil or for their work."""
    words = list(map(words_of, header))
    # Microsoft Forms counts the responses.
    own = {"id"} if {"start time", "completion time"} <= set(words) else set()
    # Moodle can repeat each question beside its response.
    own |= {"question"} if "response" in words else set()
    return {
        n
        for n, cell in enumerate(header)
        if words[n] in own
        or _ABOUT_AN_ANSWER.fullmatch(cell.strip())
        # Canvas heads the points for a question with the most that it carries.
        or (n and _CANVAS_QUESTION.match(header[n - 1]) and re.fullmatch(r"[\d.,]+", cell.strip()))
    }


def label_in(text: str, labels: Sequence[str], *, needs_word: bool = False) -> tuple[str, str] | None:
    """The part that a text opens with, as `1a`, `Q1 (a)` or `Part 1a:` do, and the rest of the text.

    With `needs_word`, a bare number is taken for a step's.
    """
    by_key = {re.sub(r"\W", "", label.casefold()): label for label in labels if label}
    if found := _LABEL.match(text):
        key, rest = re.sub(r"\W", "", found["label"].casefold()), text[found.end() :]
        is_bare = not found["word"] and key.isdecimal()
        return (by_key[key], rest) if key in by_key and not (is_bare and (needs_word or rest)) else None
    key = re.sub(r"\W", "", re.sub(r"(?i)^\W*(?:question|part) ", "", text).casefold())
    return (by_key[key], "") if key in by_key and not (needs_word and key.isdecimal()) else None
