"""The follower: a sketch that rests on a fallen insight is undermined."""

from collections.abc import Iterator
from typing import Any

from prooftrail.domain.insight.events import Rejected, Retracted, Undermined
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.insight.state import Insight
from prooftrail.domain.sketch.commands import Undermine
from prooftrail.domain.sketch.events import Stopped
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.engine import Aggregate, Command, Key, Reader, Recorded


def cascade(log: Reader, recorded: Recorded) -> Iterator[tuple[Key[Any], Command]]:
    match recorded.event:
        case Stopped():
            # An insight may have fallen while the run was citing it.
            key = log.key_of(recorded.stream)
            cited = (
                log.load(INSIGHT.key(*result.insight)) for result in log.load(key).state.rests_on if result.insight
            )
            yield from ((key, _undermine(insight)) for insight in cited if insight.state.has_fallen)
        case Rejected(refuted=True) | Retracted() | Undermined():
            insight = log.load(log.key_of(recorded.stream))
            name = [insight.key.collection, insight.key.id]
            for entry in log.entries(kind=SKETCH.kind) if insight.state.has_fallen else ():
                if isinstance(rests_on := entry.summary["rests_on"], list) and name in rests_on:
                    yield entry.key, _undermine(insight)


def _undermine(fallen: Aggregate[Insight]) -> Undermine:
    key, cause = fallen.key, fallen.state.undermined
    return Undermine(through=(key.collection, key.id), root_cause=cause.root_cause if cause else key.id)
