"""Requests that hold only for the state that their sender saw. Pure."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from prooftrail.engine import progress
from prooftrail.engine.aggregate import Aggregate, events_of
from prooftrail.engine.codec import Recorded
from prooftrail.engine.errors import Refused, VersionConflict
from prooftrail.engine.messages import Command, Event


@dataclass(frozen=True)
class Seen:
    """What the sender of a request was looking at."""

    version: int
    view: Callable[[Any], object] = field(default=lambda state: state)
    """What they see of a state. A later version will do if it looks the same, as after a pause or a recorded call."""


def earlier_result(
    seen: Seen, commands: Sequence[Command], actor: str, now: Aggregate[Any], history: Sequence[Recorded]
) -> tuple[list[Event], Aggregate[Any]] | None:
    """For a request made at another version than the present one, which `history` leads to.

    Gives None if it may go ahead, or its first result if it has been carried out. Otherwise raises `VersionConflict`.
    """

    def at(version: int) -> Aggregate[Any]:
        return Aggregate(now.machine, now.key, now.machine.initial).after(each.event for each in history[:version])

    def looks_as_seen(other: Aggregate[Any]) -> bool:
        if other.version == seen.version:
            return True
        return seen.version > 0 and seen.view(other.state) == seen.view(at(seen.version).state)

    if 0 <= seen.version < now.version:
        if looks_as_seen(now):
            return None
        if last := _last_request(history[seen.version :]):
            before, events = at(last[0].version - 1), [each.event for each in last]
            if last[0].actor == actor and _outcome(before, commands) == events and looks_as_seen(before):
                return events, at(last[-1].version)
        if _outcome(now, commands) == []:
            return [], now
    raise VersionConflict(now.key, seen.version, now.version)


def _last_request(history: Sequence[Recorded]) -> list[Recorded]:
    """The events of the latest request that changed the state, not counting the effects that it set off.

    Only this one can be repeated: to report an earlier one as done would hide that it may have been overruled.
    """
    changes = [each for each in history if type(each.event) not in progress.EVENTS]
    if not changes:
        return []
    *_, first = takewhile(lambda each: each.correlation == changes[-1].correlation, reversed(changes))
    return [each for each in history if _request(each) == _request(first)]


def _request(recorded: Recorded) -> str:
    return recorded.cause.partition("/")[0]


def _outcome(aggregate: Aggregate[Any], commands: Iterable[Command]) -> list[Event] | None:
    """The events that the commands would give, or None if they would be refused."""
    try:
        decisions, _ = aggregate.handle_all(commands)
    except Refused:
        return None
    return events_of(decisions)
