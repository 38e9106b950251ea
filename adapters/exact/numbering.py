"""The numbers that run down a list, which look like the first operand of each line."""

import re
from collections.abc import Sequence

# With a calculation and no second colon after it, this is no ratio.
_PLAIN = re.compile(r"(\d{1,3})(:) (?=[^:]*$)")
_LOPSIDED = re.compile(r"\d{1,3}\.?[-−–—:/] ")
_DOUBTFUL = re.compile(r"(\d{1,3}) ?(\.?[-−–—]|[:/.]) ?(?=\S)")
_ANNOUNCED = re.compile(r"(?i)\b(?:nos?|nr|num|q|qn|ex|prob|pg?)$")
_CALCULATION = re.compile(r"[^=]*[\d)] ?[-−+×*·÷/^x] ?[\d(]")


def without_labels(sentences: Sequence[str]) -> list[str]:
    """Without the numbers that can only be labels."""
    labels = _in_runs(sentences, _PLAIN)
    return [
        sentence[label.end() :] if label and _CALCULATION.match(sentence, label.end()) else sentence
        for sentence, label in zip(sentences, labels, strict=True)
    ]


def perhaps_meant(sentences: Sequence[str]) -> list[str | None]:
    """Each sentence without a number that may be its label or its first operand, as in "2 - 12 + 5 = 17"."""
    found: list[str | None] = []
    for before, sentence, in_run in zip(["", *sentences], sentences, _in_runs(sentences, _DOUBTFUL), strict=False):
        label = _DOUBTFUL.match(sentence)
        rest = sentence[label.end() :] if label else None
        looks_so = label and (_LOPSIDED.match(sentence) or (label[1] == "1" and label[0].endswith(" ")))
        alone = looks_so and _CALCULATION.match(rest or "")
        found.append(rest if label and (in_run or alone or _ANNOUNCED.search(before)) else None)
    return found


def _in_runs(sentences: Sequence[str], style: re.Pattern[str]) -> list[re.Match[str] | None]:
    """The label of each sentence, if the text has the number before or after it with the same mark."""
    labels = [style.match(sentence) for sentence in sentences]
    seen = {(int(label[1]), label[2]) for label in labels if label}
    return [
        label if label and any((int(label[1]) + step, label[2]) in seen for step in (-1, 1)) else None
        for label in labels
    ]
