"""What only a line's place in its paper shows: that it starts with its number, wraps, or is no step at all."""

import re
from collections.abc import Iterator, Sequence

from prooftrail.adapters.geometry.reading import prose
from prooftrail.adapters.geometry.reading.margins import DASH
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.parsing import MAX_LENGTH

_STYLES = [
    re.compile(rf"\s*{style}\s*")
    for style in (
        rf"(\d{{1,3}}) ?\.?{DASH}",
        r"(\d{1,3}) ?(?:/(?=\s)|、|[º°ª:](?!\d))",
        r"\d{1,2}\.(\d{1,2})\.?(?=\s)",
        r"(\d{1,3})[.)]",
        r"(\d{1,3})(?:$|\s(?!\s*[-−–+×*·÷/:=|]))",
    )
]
_NO_STEP = re.compile(
    # A date, the edges of a displayed formula, and the same thing done under both sides
    r"\d\d?([-/.])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d([-/.])\d\d?\2\d\d?"
    r"|\$\$|\\[\[\]]|(?:\$\$ ?)?\\(?:begin|end)\{\w+\*?\}(?: ?\$\$)?"
    r"|([-−–+×÷/] ?(?:[\d.]+[a-z]?|[a-z]))\s+\3"
)
_QUESTION_NUMBER = re.compile(r"(?i)\d{1,3}[.)]|(?:q|question|problem|exercise|ex|page|no)\.? ?\d{1,3}[a-z]?[.):]?")
_HEADING = re.compile(r"\s*(?:#{1,6} .*|(?:\d+\. )?\*\*[^*]*\*\*:?\s*)")
_OPERATION = re.compile(rf"\s*(?:{DASH}|[+×·÷/])(?!\t)")
_LEFT_OPEN = re.compile(rf"(?:{DASH}|[+×·÷/=])\s*$")
_SIGNED = re.compile(r"[\d(√π]|[a-zα-ω](?![a-z])|sin|cos|tan")


def without_numbers(texts: Sequence[str]) -> list[str]:
    """The lines without the numbers that run down the paper, as in "1 - …", "2 - …"."""
    bare = list(texts)
    for place, start in max((_run(texts, style) for style in _STYLES), key=len).items():
        bare[place] = texts[place][start:]
    return bare


def _run(texts: Sequence[str], style: re.Pattern[str]) -> dict[int, int]:
    """Where each line of the longest run starts, after its number."""
    runs: list[dict[int, int]] = [{}]
    due = None
    for place, text in enumerate(texts):
        if not (label := style.match(text)):
            continue
        if int(label[1]) == due:
            runs[-1][place] = label.end()
            due = int(label[1]) + 1
        elif int(label[1]) == 1 or (int(label[1]) == place + 1 and len(runs[-1]) < 2):
            runs.append({place: label.end()})
            due = int(label[1]) + 1
    run = max(runs, key=len)
    # Two lines may start with 1.5 and 2.5 by chance.
    is_plain = all(re.match(r"[A-Z∠△]|[a-z]{3}", texts[place][start:]) for place, start in run.items())
    return run if len(run) > 2 or (len(run) == 2 and is_plain) else {}


def without_own_number(text: str, n: int) -> list[str]:
    """The line without what may be its number, where no run shows that it is."""
    return [text[label.end() :] for style in _STYLES if (label := style.match(text)) and int(label[1]) in (1, n)]


def with_minus_sign(text: str, paper: Sequence[str]) -> str | None:
    """The line with its opening dash as a sign, unless the paper shows that its dashes are bullets."""
    if (rest := _after_dash(text)) is None or not (_SIGNED.match(rest) or text.startswith("−")):
        return None
    others = [_after_dash(other) for other in paper if other != text and len(other) <= MAX_LENGTH]
    dashed = [other for other in others if other is not None]
    is_a_list = any(not _SIGNED.match(other) for other in dashed) or 2 * len(dashed) > len(others) > 0
    return None if is_a_list else f"-{rest}"


def _after_dash(text: str) -> str | None:
    return prose.after_dash(normalise(text))


def is_no_step(text: str, *, last: bool) -> bool:
    return bool(_NO_STEP.fullmatch(text) or (not last and _QUESTION_NUMBER.fullmatch(text)))


def is_heading(text: str) -> bool:
    """Whether Markdown sets it off as a title, and it states nothing."""
    words = re.sub(r"(?i)(?:step|part) ?\d+|^\s*\d+\.", "", text)
    return bool(_HEADING.fullmatch(text)) and not prose.has_mathematics(words) and not re.search(r"\\[a-z]{3}", words)


def runs_on(text: str, following: str) -> bool:
    """Whether a line is only the start of a statement, which the next one finishes."""
    if following.startswith(("=", "≈")):
        return not re.search("[=≈≠<≤>≥≅∼∥⊥]", text) and not prose.has_verb(text)
    if not (end := _LEFT_OPEN.search(text)):
        return False
    return "=" not in end[0] or not re.match(r"[^=]*[A-Z][^=]*=|[a-z] ?=", following)


def with_neighbours(before: str, text: str, after: str) -> Iterator[str]:
    """The line as a part of a longer statement, where a line break may have cut one."""
    if before and _OPERATION.match(text):
        yield f"{before} {text}"
    if _OPERATION.match(after):
        yield f"{text} {after}"
    subject, sign, top = text.rpartition("=")
    if sign and re.fullmatch(r"\s*\w{1,4}\s*", after):
        yield f"{subject}= ({top.strip()})/{after.strip()}"
    # A spreadsheet's formula starts with "=" and carries nothing on.
    if text.startswith("="):
        yield text[1:]
