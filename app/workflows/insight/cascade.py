"""The follower: what rests on a fallen insight is undermined. Each `Undermined` carries it one level further."""

from collections.abc import Iterator
from typing import Any

from prooftrail.domain.insight.commands import Undermine
from prooftrail.domain.insight.events import Proposed, Rejected, Retracted, Undermined
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.insight.state import Insight
from prooftrail.engine import Aggregate, Command, Key, Reader, Recorded
from prooftrail.engine.progress import Resume
from prooftrail.workflows.insight.library import Library


def cascade(log: Reader, recorded: Recorded) -> Iterator[tuple[Key[Any], Command]]:
    """It goes by the states as they are now, so reading an imported history again undermines nothing since mended."""
    match recorded.event:
        case Proposed(depends_on=depends_on) if depends_on:
            insight = log.load(log.key_of(recorded.stream))
            below = (log.load(INSIGHT.key(insight.key.collection, id)) for id in insight.state.proposal.depends_on)
            fallen = next((each for each in below if each.state.has_fallen), None)
            if fallen and not insight.state.has_fallen:
                yield from _undermine(insight.key, fallen)
        case Rejected(refuted=True) | Retracted() | Undermined():
            insight = log.load(log.key_of(recorded.stream))
            if insight.state.has_fallen:
                for other in Library.of(log, insight.key.collection).insights:
                    if insight.key.id in other.depends_on and not other.has_fallen:
                        yield from _undermine(INSIGHT.key(insight.key.collection, other.id), insight)


def _undermine(key: Key[Insight], fallen: Aggregate[Insight]) -> Iterator[tuple[Key[Any], Command]]:
    cause = fallen.state.undermined
    yield key, Undermine(through=fallen.key.id, root_cause=cause.root_cause if cause else fallen.key.id)
    # A review that was paused has nothing left to wait for.
    yield key, Resume()
