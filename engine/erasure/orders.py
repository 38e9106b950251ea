"""What the stored erasures say is gone."""

from collections.abc import Iterator
from contextlib import suppress

from prooftrail.engine.chain import Record
from prooftrail.engine.erasure.machine import Ordered, Target
from prooftrail.engine.progress import Erased
from prooftrail.engine.store import Snapshot


def targets_of(record: Record) -> tuple[Target, ...]:
    """A damaged order has none, so it excuses nothing."""
    if record.name == Ordered.event_name:
        with suppress(ValueError):
            return Ordered.model_validate_json(record.data).targets
    return ()


def accounted_for(record: Record) -> list[tuple[str, int]]:
    """The streams and versions that this event says were erased. Version 1 stands for a whole stream."""
    if record.name == Erased.event_name:
        with suppress(ValueError):
            return [(record.stream, version) for version in Erased.model_validate_json(record.data).versions]
    return [(target.stream, 1) for target in targets_of(record) if target.is_whole]


def orders_in(snapshot: Snapshot) -> Iterator[tuple[str, tuple[Target, ...]]]:
    """Each erasure's stream and targets."""
    return ((record.stream, targets_of(record)) for record in snapshot.records(Ordered.event_name))
