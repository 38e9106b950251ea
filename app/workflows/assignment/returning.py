"""A pupil's marked work, from what is stored, with nothing in it of anyone else."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from prooftrail.domain.solution.events import Marked, StepOverridden
from prooftrail.domain.solution.report import report as report_of
from prooftrail.domain.solution.state import Solution
from prooftrail.engine import Aggregate, Key
from prooftrail.runtime.runner import Runtime
from prooftrail.workflows.assignment.assigning import Assigning

_REMEMBERED = 20_000
Row = Mapping[str, Any]
"""A pupil in an assignment's table of marks."""


class _Reason(NamedTuple):
    lead: str
    """The words before it, where a verdict or a milestone quotes it."""
    text: str
    correlation: str
    time: datetime


class Returning:
    def __init__(self, runtime: Runtime, assigning: Assigning) -> None:
        self._runtime, self._assigning = runtime, assigning
        # After an erasure a version comes again, so its time is part of the key.
        self._reasons = lru_cache(_REMEMBERED)(lambda key, version, updated: self._reasons_at(key, version))

    def marked_work(self, marks: Mapping[str, Any], rows: Iterable[Row]) -> Iterator[dict[str, Any]]:
        """For each row, the pupil's marks with the report of each part, which is None where nothing was handed in."""
        everyone = [*marks["pupils"], *marks["withdrawn"]]
        for row in rows:
            parts = []
            for part, cell in zip(marks["parts"], row["parts"], strict=True):
                paper = self._assigning.paper(marks["name"], part["label"], row["id"])
                report = self._own(paper, row, everyone) if paper.version else None
                parts.append({**cell, "out_of": part["out_of"], "report": report})
            said = {field: row[field] for field in ("id", "name", "number", "total", "needs_review")}
            yield {**said, "title": marks["title"], "out_of": marks["out_of"], "parts": parts}

    def _own(self, paper: Aggregate[Solution], row: Row, everyone: Sequence[Row]) -> dict[str, Any]:
        """Without the warnings, which are for the teacher, or a reason that was not written for this pupil alone."""
        state = paper.state
        report: dict[str, Any] = {**report_of(state), "state": state.phase, "paused": paper.paused, "warnings": []}
        if not (state.rulings or state.award.ticks or state.award.mark):
            return report
        reasons = self._reasons_at(paper.key, paper.version)
        private = [r for r in reasons if _names_another(r.text, row, everyone) or self._is_shared(paper.key, r)]
        # The longest first, since one reason may begin with another.
        quoted = {f"{r.lead}: {r.text}": f"{r.lead}." for r in sorted(private, key=lambda r: -len(r.text))}
        own: dict[str, Any] = _without(report, {each.text for each in private}, quoted)
        return own

    def _is_shared(self, key: Key[Any], reason: _Reason) -> bool:
        """A decision on a group is stored on each of its papers, under one correlation."""
        others = self._runtime.log.entries(kind=key.kind, collection=key.collection)
        since = (each for each in others if each.key != key and datetime.fromisoformat(each.updated) >= reason.time)
        return any(
            r.correlation == reason.correlation for e in since for r in self._reasons(e.key, e.version, e.updated)
        )

    def _reasons_at(self, key: Key[Any], version: int) -> list[_Reason]:
        """All that were ever given, since a correction gives a ruling again under a correlation of its own."""
        reasons = []
        for recorded in self._runtime.log.history(key)[:version]:
            said: list[tuple[str, str]] = []
            match recorded.event:
                case StepOverridden(ruling=ruling):
                    said = [(f"Ruled by {ruling.by}", ruling.reason)]
                case Marked(ticks=ticks, mark=mark):
                    said = [(f"Marked by {each.by}", each.reason) for each in (*ticks, mark) if each]
            reasons += [_Reason(*each, recorded.correlation, recorded.time) for each in dict.fromkeys(said)]
        return reasons


def _names_another(reason: str, row: Row, everyone: Sequence[Row]) -> bool:
    """A part of a name counts only with its capital, since Mark and Will are words too."""
    words, own = set(_words(reason)), set(_words(row["name"].title()))
    whole = f" {' '.join(_words(reason.casefold()))} "
    for other in (each for each in everyone if each["id"] != row["id"]):
        ways = (other["name"], other["email"], other["number"] * (len(other["number"]) > 3))
        if any(f" {' '.join(_words(way.casefold()))} " in whole for way in ways if _words(way) and way != row["name"]):
            return True
        if any(word in words for word in set(_words(other["name"].title())) - own if word[1:] and word.isalpha()):
            return True
    return False


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def _without(value: Any, reasons: set[str], quoted: Mapping[str, str]) -> Any:
    """Wherever they stand, since a verdict's words recur in its deduction and its milestones."""
    if isinstance(value, dict):
        is_private = "by" in value and value.get("reason") in reasons
        return {key: _without(each, reasons, quoted) for key, each in value.items()} | (
            {"reason": ""} if is_private else {}
        )
    if isinstance(value, list):
        return [_without(each, reasons, quoted) for each in value]
    for words, instead in quoted.items() if isinstance(value, str) else ():
        value = value.replace(words, instead)
    return value
