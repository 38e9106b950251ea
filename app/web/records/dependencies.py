"""What rests on what, among insights and sketches, and what a retraction would bring down."""

from typing import Any, NamedTuple

from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.engine import Aggregate, Entry, Key, Log
from prooftrail.web import layouts
from prooftrail.web.access import Visitor
from prooftrail.workflows.foundations import foundations_of

MOST_DRAWN = 40


class Falling(NamedTuple):
    entries: list[Entry]
    hidden: int
    """How many more the visitor may not read. Only one who may retract is told."""


class Dependencies:
    def __init__(self, log: Log, who: Visitor, shown: Aggregate[Any]) -> None:
        self._who, self._centre = who, shown.key
        own = foundations_of(shown.key, shown.machine.summary(shown.state))
        collections = dict.fromkeys(key.collection for key in (*own, shown.key) if key.kind == INSIGHT.kind)
        entries = [entry for name in collections for entry in log.entries(kind=INSIGHT.kind, collection=name)]
        entries += log.entries(kind=SKETCH.kind) if shown.key.kind == INSIGHT.kind else ()
        self.entries = {entry.key: entry for entry in entries}
        self._below = {key: foundations_of(key, entry.summary) for key, entry in self.entries.items()} | {
            shown.key: own
        }

    def falling(self) -> Falling:
        """Nearest first. A fall passes through what the visitor may not read, too."""
        above = (self.entries[key] for key in layouts.reached(self._centre, layouts.reverse(self._below)))
        standing = [each for each in above if each.state != "undermined" and not each.summary.get("has_fallen")]
        seen = [each for each in standing if self._who.may("read", each.key)]
        return Falling(seen, len(standing) - len(seen) if self._who.may("retract", self._centre) else 0)

    def graph(self) -> layouts.Graph[Key[Any]]:
        seen = {key for key in self._below if self._who.may("read", key)}
        readable = {key: [each for each in below if each in seen] for key, below in self._below.items() if key in seen}
        return layouts.dependency_graph(self._centre, readable, MOST_DRAWN)
