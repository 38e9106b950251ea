"""A record's events, with each run of model calls gathered into one entry."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from prooftrail.engine.progress import CallRecorded

Told = dict[str, Any]


def is_call(event: Told) -> bool:
    return bool(event["name"] == CallRecorded.event_name)


def runs(history: Sequence[Told]) -> Iterator[tuple[bool, list[Told]]]:
    """Each run with whether it is of calls."""
    return ((calls, list(events)) for calls, events in groupby(history, is_call))
