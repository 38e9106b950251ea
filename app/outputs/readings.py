"""What a view says of how a step was read. The JSON always has the whole reading."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NamedTuple

REMARK = "a remark"

_NUMBERING = re.compile(r"\A\s*(?:(?i:step)\s*\d{1,3}[.:)]?|\(?(?:\d{1,3}|[ivx]{1,4}|[a-h])\)|\d{1,3}[.:]|[•*])\s+")
# Only a bracket with a word in it is a reason: `2 (3 + 4)` and `2 (sin 30°)` are working.
_REASON = re.compile(r"\s[(\[](?!\s*(?:sin|cos|tan|sqrt))(?=[^()\[\]]*[A-Za-z]{3})[^()\[\]]*[)\]]\Z")
_SO = re.compile(r"\A(?:(?i:so|then|hence|thus|therefore)\b,?|[∴⇒])")
_SPACE = re.compile(r"(?<!\d) | (?!\d)")
"""Except one between digits: 2 1/2 is not 21/2."""
_POINT = "[A-Z]['₀-₉]*"
_ANGLE = re.compile(f"∠({_POINT})({_POINT})({_POINT})")
_ALIKE = str.maketrans("−′×⟂", "-'·⊥")


class Stop(NamedTuple):
    """A step's text, cut at the words that couldn't be read."""

    before: str
    words: str
    after: str


def reading_of(step: Mapping[str, Any]) -> str | None:
    """The reading of a step in a report, unless it is a plain remark or only repeats what was written."""
    reading: str | None = step["read_as"]
    written = (step["restatement"] or step.get("meaning") or step)["text"]
    return None if not reading or reading == REMARK or _repeats(reading, written) else reading


def _repeats(reading: str, written: str) -> bool:
    line = _SO.sub("", _NUMBERING.sub("", written)).strip().removesuffix(".")
    read = _links(reading)
    return read in (_links(line), _links(_REASON.sub("", line)))


def plain_line(written: str) -> str:
    """One spelling for lines that differ only in their numbering, their spaces or a leading "so"."""
    return _plain(_SO.sub("", _NUMBERING.sub("", written)))


def _plain(text: str) -> str:
    plain = _SPACE.sub("", " ".join(text.translate(_ALIKE).split())).removesuffix(".")
    # The checker names an angle in the direction that it turns, which is nothing to tell a reader.
    return _ANGLE.sub(lambda angle: "∠" + angle[2].join(sorted((angle[1], angle[3]))), plain)


def _links(text: str) -> list[str]:
    """Its claims without their spaces, and a chain a = b = c as a = b and b = c."""
    chains = [claim.split("=") for claim in _plain(text).split(";")]
    return [link for sides in chains for link in [*map("=".join, pairwise(sides))] or sides]


def stop_in(step: Mapping[str, Any]) -> Stop | None:
    """None unless the words stand in the text just once, since a mark on the wrong ones would mislead."""
    text, words = step["text"], step["stopped_at"]
    if not words or step.get("meaning"):
        return None
    around = text.split(words)
    if len(around) > 2:
        around = re.split(rf"(?<!\w){re.escape(words)}(?!\w)", text)
    return Stop(around[0], words, around[1]) if len(around) == 2 else None


def unquoted(stopped_at: str | None, reason: str) -> str | None:
    """The words that couldn't be read, unless the verdict's reason quotes them already."""
    return None if f"“{stopped_at}”" in reason or f'"{stopped_at}"' in reason else stopped_at


def rewording_failed(step: Mapping[str, Any]) -> str | None:
    """For the teacher, where their words for a step have settled nothing."""
    if not step["meaning"] or step["ruling"]:
        return None
    if step["status"] == "noted":
        return "The new words were read as a remark, which earns nothing. If the step claims something, say what."
    if step["status"] != "unclear":
        return None
    if step["stopped_at"] or not step["read_as"]:
        return "The new words couldn't be read either. Try symbols, as in ∠ABC = 70° (angle sum), or rule on the step."
    return "The new words were read, but the step is still unclear. Reword it again, or rule on it."
