"""An assignment's totals, as the gradebook of Moodle or of Canvas imports them."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from prooftrail.outputs.gradebook import PLATFORM_COLUMNS, as_csv, whole

Platform: TypeAlias = Literal["moodle", "canvas"]
CANVAS_ID = "canvas-"
"""Comes before Canvas's own id, where that is all the number that a pupil has."""


class Import(NamedTuple):
    content: bytes
    left_out: dict[str, list[str]]
    """The names of the pupils, under each cause."""


def for_platform(marks: Mapping[str, Any], platform: Platform) -> Import:
    """A platform takes any number for a final mark and a blank for an erased one, so doubtful rows are left out."""
    names = Counter(row["name"] for row in (*marks["pupils"], *marks["withdrawn"]))
    lines: list[tuple[str | float | None, ...]] = []
    left_out: dict[str, list[str]] = {}
    for row in marks["pupils"]:
        own_id = row["number"].removeprefix(CANVAS_ID) if row["number"].startswith(CANVAS_ID) else ""
        number = "" if own_id else row["number"]
        if row["needs_review"]:
            cause = "the mark isn't final"
        elif row["total"] is None:
            cause = "nothing was handed in"
        elif not (number or row["email"] or (platform == "canvas" and (own_id or names[row["name"]] == 1))):
            cause = "there is no number or email to know them by"
        else:
            known = (own_id, number, row["email"], "") if platform == "canvas" else (number, row["email"])
            lines.append((row["name"], *known, whole(row["total"])))
            continue
        left_out.setdefault(cause, []).append(row["name"])
    most = [("Points Possible", "", "", "", "", marks["out_of"])] * (platform == "canvas")
    return Import(as_csv([(*PLATFORM_COLUMNS[platform], marks["title"]), *most, *lines]), left_out)
