"""What an assignment keeps of each pupil: lines of its roster, a typed sheet, and a paper for each part."""

from collections.abc import Iterator
from typing import Any

from prooftrail.domain.answer_sheet.machine import ANSWER_SHEET
from prooftrail.domain.assignment.events import Enrolled, LinkSet, WorksheetSet
from prooftrail.domain.assignment.worksheet import Pupil, collection_of
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.engine import Entry, Key, Log
from prooftrail.engine.erasure.erasing import Doomed


class Roster:
    """From the whole history, since earlier names and the papers on removed parts are kept too."""

    def __init__(self, log: Log, key: Key[Any]) -> None:
        history = log.history(key)
        self.key, self._log, self._version = key, log, len(history)
        self.pupils: dict[str, list[Pupil]] = {}
        """By id, each as they were listed in turn."""
        self._lines: dict[str, list[int]] = {}
        self._places = {(ANSWER_SHEET.kind, key.id)}
        for recorded in history:
            match recorded.event:
                case WorksheetSet(worksheet=worksheet):
                    self._places |= {(SOLUTION.kind, collection_of(key.id, part.label)) for part in worksheet.parts()}
                case Enrolled(pupil=pupil):
                    self.pupils.setdefault(pupil.id, []).append(pupil)
                    self._lines.setdefault(pupil.id, []).append(recorded.version)
                case LinkSet(pupil=id):
                    self._lines.setdefault(id, []).append(recorded.version)

    def holds(self, key: Key[Any]) -> bool:
        return (key.kind, key.collection) in self._places

    def work(self, ids: set[str] | None = None) -> Iterator[Entry]:
        """That of these pupils, or of all."""
        for kind, collection in sorted(self._places):
            entries = self._log.entries(kind=kind, collection=collection)
            yield from (entry for entry in entries if ids is None or entry.key.id in ids)

    def lines(self, ids: set[str]) -> list[Doomed]:
        versions = tuple(sorted(version for id in ids for version in self._lines.get(id, ())))
        return [Doomed(self.key, self._version, versions)] if versions else []
