"""Prose cut into sentences, and a sentence into clauses. Every piece is as it was written."""

import re
from collections.abc import Iterator

from prooftrail.adapters.notation.normalising import without_markdown
from prooftrail.adapters.notation.numerals import IN_WORDS

_END = re.compile(
    r"(?<!\.)\.(?!\.)[\"”’)]*(?=\s|$)|\?+[\"”’)]*(?=\s|$)|(?<=[a-z]{2})!+(?=\s|$)|[。\n]",
)
_ABBREVIATION = re.compile(r"(?i)\b(?:mrs?|ms|dr|st|prof|vs|e\.g|i\.e|cf|eq|fig|approx|sq|resp)$")
_SHORT_UNIT = re.compile(r"(?i)\b(?:oz|lbs?|ft|in|mins?|hrs?|yds?|[ap]\.m)$")
# The question mark in "? + 3 = 5" and "2 × ? - 3 = 5" is a blank.
_AFTER_BLANK = re.compile(r" ?(?:[-−–+×·*/÷=^]|x )")
_LIST_ITEM = re.compile(r"[^\n]{0,200}[\d=]")
_CONTINUED = re.compile(r"(?<=[-+×·=,(])[ \t]*\n(?=[ \t]*\S)|\n+(?=[ \t]*(?:&? ?=|[+×·≈] ))")
_DISPLAY = re.compile(r"\\(?:begin|end)\{(?:align|aligned|equation|gather)\*?\}|\\\\(?=\s)")
_MARKER = re.compile(r"^(?:[•>#]+ +|\* +|- +(?=[A-Za-z]{2})|\(?\d{1,2}\) +(?=\w)|(?i:step) \d+ ?[:.)] *)+")
_JOINT = re.compile(
    r"[([{]|[)\]}]|(?:;|,(?!\d)|(?<!\d),|(?<! ):(?=\s)|\s—)\s*|\s(?=(?:and|but|so|because|since|while|whereas|hence)\s)"
)
_VERB = re.compile(
    r"[=≈≠<>≤≥≡≅∣]|\\(?:[lgn]eq?|equiv|approx|cong)\b"
    r"|\b(?:is|are|was|were|has|have|had|equals?|divides?|contains?|containing|lies?|be)\b"
)
_OPEN_LIST = re.compile(r"\b(?:of|between|both|by|add|adding|multiply|multiplying) (?:[^\s,]+, )*[^\s,]+$")
_LEAD_IN = re.compile(
    r"(?i)^(?:(?:and|but|so|then|thus|hence|therefore|because|since|while|whereas|also|moreover|furthermore|however"
    r"|indeed|clearly|obviously|finally|now|next|first|similarly|consequently|in fact|in particular|of course"
    r"|for (?:example|instance)"
    r"|(?:note|notice|observe|recall|we (?:know|see|find|conclude|can say)|it follows|it is true) that"
    r"|we (?:have|get|obtain)(?= [\d$(\\]))(?:[,:]? +|[,:]?$)|[∴∵] *)+"
)


def sentences(text: str) -> Iterator[str]:
    """Without their full stops, or the numbers of a list. A question keeps its mark."""
    text = _DISPLAY.sub("\n", text)
    text = _CONTINUED.sub(" ", without_markdown(text.replace("\r", "")))
    start = item = 0
    for end in _END.finditer(text):
        before, after = text[max(start, end.start() - 8) : end.start()], text[end.end() : end.end() + 3].lstrip(" ")
        shortened = _ABBREVIATION.search(before) or (_SHORT_UNIT.search(before) and not after[:1].isupper())
        if end[0] == "." and shortened:
            continue
        if end[0] == "?" and _AFTER_BLANK.match(text, end.end()) and not _asks(text[start : end.start()][-200:]):
            continue
        sentence = _tidy(text[start : end.start()] + end[0].lstrip(".!。"))
        numbers = end[0] == "." and re.fullmatch(r"\d{1,3}", sentence) and after.strip()
        if numbers and (int(sentence) in (1, item + 1) or _LIST_ITEM.match(text, end.end())):
            item = int(sentence)
        elif sentence:
            yield sentence
        start = end.end()
    if sentence := _tidy(text[start:]):
        yield sentence


def _asks(words: str) -> bool:
    """Whether a question mark after them closes a question."""
    return bool(re.search(r"[A-Za-z]{2}$", words)) or (words[-1:].isalnum() and has_verb(words.lower()))


def _tidy(sentence: str) -> str:
    return _MARKER.sub("", " ".join(sentence.split()))


def without_lead_in(clause: str) -> str:
    return _LEAD_IN.sub("", clause).strip(" ,;:")


def has_verb(clause: str) -> bool:
    """One of those that a mathematical claim has, or a sign in its place."""
    return bool(_VERB.search(clause))


def clause_spans(sentence: str) -> list[tuple[int, int]]:
    """Where each clause starts and ends. "The sum of 3 and 4 is prime" is one, or it would say that 4 is."""
    spans, start, depth = [], 0, 0
    for joint in _JOINT.finditer(sentence):
        if joint[0] in ("(", "[", "{", ")", "]", "}"):
            depth = max(0, depth + (1 if joint[0] in "([{" else -1))
            continue
        left, right = sentence[start : joint.start()], sentence[joint.end() : joint.end() + 16]
        if depth or sentence[joint.start() - 1 : joint.start()] == "\\" or _in_a_list(left, joint[0], right):
            continue
        spans.append((start, joint.start()))
        start = joint.end()
    return [(a, b) for a, b in (*spans, (start, len(sentence))) if without_lead_in(sentence[a:b])]


def _in_a_list(left: str, joint: str, right: str) -> bool:
    if joint == " " and right.startswith("and "):
        if left[-1:].isdigit() and re.match(r"and (?:\d+/\d+(?! ?[-+*×=\d])|an? (?:half|third|quarter))", right):
            return True
        if left.endswith("hundred") and re.match(f"and {IN_WORDS}", right):
            return True
        return not _VERB.search(left) or bool(_OPEN_LIST.search(left[-200:]) and not right[4:6].isalpha())
    numbers = joint.startswith(",") and left[-1:].isdigit() and re.match(r"(?:and )?-?\d", right)
    return bool(numbers) and not _VERB.search(left)
