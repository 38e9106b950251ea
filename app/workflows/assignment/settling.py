"""A class's queue of doubts, the decisions that settle several papers at once, and their undoing."""

import secrets
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from prooftrail.domain.assignment.worksheet import Part, Pupil, collection_of
from prooftrail.domain.solution.events import Marked, StepOverridden, StepReworded, Undone
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.rulings import Meaning
from prooftrail.domain.solution.state import Solution
from prooftrail.engine import Aggregate, Command, Entry, Key, Recorded, Refused, Request
from prooftrail.errors import InputError
from prooftrail.runtime.runner import Runtime
from prooftrail.workflows.assignment.assigning import Assigning, Work
from prooftrail.workflows.assignment.doubts import Doubt, doubts_of
from prooftrail.workflows.assignment.places import place_of
from prooftrail.workflows.solution.grading import Grading

_FROM_THE_QUEUE = "review-"
_REMEMBERED = 20_000
_LOOK_BACK = 100
"""How many of the papers that changed last are searched for something to undo."""


class Paper(NamedTuple):
    part: Part
    pupil: Pupil
    entry: Entry


class Item(NamedTuple):
    """What one decision settles: a step of each paper, or their milestones."""

    papers: list[Paper]
    steps: list[int | None]


class Decided(NamedTuple):
    decision: Recorded
    papers: list[Paper]


class Settling:
    def __init__(self, runtime: Runtime, assigning: Assigning, grading: Grading) -> None:
        self._runtime, self._assigning, self._grading = runtime, assigning, grading
        # Each turn of the queue replays only the papers that have changed. After an erasure a version comes again,
        # so its time is part of the key.
        self._doubts = lru_cache(_REMEMBERED)(self._doubts_at)
        self._standing = lru_cache(_REMEMBERED)(self._standing_at)

    def papers(self, name: str, wanted: Callable[[Key[Any]], bool]) -> list[Paper]:
        """Part by part, without those of withdrawn pupils."""
        assignment, log = self._assigning.load(name), self._runtime.log
        papers = (
            Paper(part, assignment.roster.get(entry.key.id) or Pupil(id=entry.key.id, name=entry.key.id), entry)
            for part in assignment.worksheet.parts()
            for entry in log.entries(kind=SOLUTION.kind, collection=collection_of(name, part.label))
        )
        return [paper for paper in papers if not paper.pupil.is_withdrawn and wanted(paper.entry.key)]

    def queue(self, papers: Sequence[Paper]) -> list[Item]:
        """Part by part, and in each the steps before the milestones, which a ruling may add to."""
        items: dict[Hashable, Item] = {}
        for paper in (each for each in papers if each.entry.state == "provisional"):
            for doubt in self._doubts(paper.entry.key, paper.entry.version, paper.entry.updated):
                item = items.setdefault((paper.part.label, doubt.likeness), Item([], []))
                # A line that a paper repeats comes up again once its first is settled.
                if not item.papers or item.papers[-1] is not paper:
                    item.papers.append(paper)
                    item.steps.append(doubt.step)
        labels = list(dict.fromkeys(paper.part.label for paper in papers))
        return sorted(items.values(), key=lambda item: (labels.index(item.papers[0].part.label), item.steps[0] is None))

    def _doubts_at(self, key: Key[Any], version: int, updated: str) -> tuple[Doubt, ...]:
        return tuple(doubts_of(self._runtime.log.load(key, version).state))

    def decide(self, commands: Sequence[tuple[Key[Any], int, Command]], actor: str) -> None:
        """Each paper's command, for the version that was seen. All are stored, under one correlation, or none."""
        runtime, shared = self._runtime, _FROM_THE_QUEUE + secrets.token_hex(16)
        requests = [
            Request(key, [command], actor, correlation=shared, seen=runtime.seen(key, version))
            for key, version, command in commands
        ]
        try:
            receipts = runtime.log.send_all(requests)
        except Refused as error:
            raise InputError(error.why if error.guard else "A paper is still being checked.") from error
        self.check_again([each.aggregate.key for each in receipts if each.aggregate.effects], actor)

    def reword(
        self, key: Key[Any], meaning: Meaning, *, version: int | None = None, queue: bool = False
    ) -> Aggregate[Solution]:
        """A part that later ones use is checked at once, since nothing else would bring them up to date."""
        reworded = self._grading.reword(key, meaning, version=version, queue=True)
        if not queue or place_of(self._runtime, key.collection).is_carried_on:
            self.check_again([key], meaning.by)
        own = self._runtime.own(reworded)
        return own if queue else self._runtime.finished(own)

    def check_again(self, keys: Iterable[Key[Any]], actor: str) -> None:
        """Papers whose words have changed, and then the later parts that carry their results."""
        for key in keys:
            self._runtime.settle(key)
            if (place := place_of(self._runtime, key.collection)).is_carried_on:
                self._assigning.hand_in(place.name, [Work(place.pupil(key.id), {})], actor=actor)

    def last_decided(self, papers: Sequence[Paper], actor: str) -> Decided | None:
        """Their latest decision in the queue, with the papers on which nothing has been decided since."""
        found: list[tuple[Recorded, Paper]] = []
        for n, paper in enumerate(sorted(papers, key=lambda paper: paper.entry.updated, reverse=True)):
            if datetime.fromisoformat(paper.entry.updated) < found[0][0].time if found else n >= _LOOK_BACK:
                break
            decision = self._standing(paper.entry.key, paper.entry.version, paper.entry.updated)
            if not (decision and decision.actor == actor and decision.correlation.startswith(_FROM_THE_QUEUE)):
                continue
            if found and decision.correlation == found[0][0].correlation:
                found.append((decision, paper))
            elif not found or decision.time > found[0][0].time:
                found = [(decision, paper)]
        return Decided(found[0][0], [paper for _, paper in found]) if found else None

    def _standing_at(self, key: Key[Any], version: int, updated: str) -> Recorded | None:
        if not self._runtime.log.load(key, version).state.undoable:
            return None
        return next(standing(self._runtime.log.history(key)[:version]), None)


def standing(history: Sequence[Recorded]) -> Iterator[Recorded]:
    """The decisions that haven't been undone, the latest first."""
    undone = 0
    for recorded in reversed(history):
        if isinstance(recorded.event, Undone):
            undone += 1
        elif isinstance(recorded.event, StepOverridden | Marked | StepReworded):
            if undone:
                undone -= 1
            else:
                yield recorded
