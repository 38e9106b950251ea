"""Several callers may submit under one id at once. Each is answered with its own work's result, or with none."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from prooftrail.engine import Aggregate, Log, VersionConflict
from prooftrail.engine.messages import S


class Replaced(VersionConflict):
    """Other work was sent under the same id at the same time, and is what now stands."""

    def __str__(self) -> str:
        return f"{self.key} was sent other work at the same time, which stands in place of this. Look at it again."


class ErasedMeanwhile(Replaced):
    def __str__(self) -> str:
        return f"{self.key} was erased while it was being worked on, so it has no result."


def own_revision(log: Log, work: Callable[[S], object], submitted: Aggregate[S], now: Aggregate[S]) -> Aggregate[S]:
    """The furthest that the submitted `work` has got by `now`."""
    if now.version < submitted.version:
        # It has been erased since.
        return submitted
    wanted = work(submitted.state)
    if work(now.state) == wanted and not is_working(now):
        return now
    own = at = submitted
    since = log.history(submitted.key)[submitted.version : now.version]
    # Request by request, since a state between two events of one may look finished.
    for _, request in groupby(since, lambda recorded: recorded.cause.partition("/")[0]):
        at = at.after(recorded.event for recorded in request)
        if work(at.state) == wanted and (own.effects or not at.effects):
            own = at
    return own


def is_working(aggregate: Aggregate[Any]) -> bool:
    return bool(aggregate.effects) and aggregate.paused is None
