"""Whether one record's stored events are as they were sealed."""

from typing import Any

from prooftrail.engine import Key
from prooftrail.engine.verification import BadEvent, Verifier
from prooftrail.runtime.runner import Runtime


def fault_in(trail: Runtime, key: Key[Any]) -> str | None:
    """It reads the store afresh, since a cached state would hide an edit to the file."""
    # The catalogue comes first, so that an event appended meanwhile can't look lost.
    listed = next(iter(trail.log.entries(kind=key.kind, collection=key.collection, id=key.id)), None)
    records = trail.log.store.read(key.stream)
    try:
        Verifier([trail.workflow(key.kind).machine]).verify(records)
    except BadEvent as bad:
        return f"Event {bad.version} {bad.why}."
    if listed and listed.version > len(records):
        return f"Event {len(records) + 1} is missing: by the catalogue, there are {listed.version}."
    return None
