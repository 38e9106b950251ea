"""The log's events as a host reads them."""

import json
from collections.abc import Iterator
from functools import lru_cache

from prooftrail.api.results import Notice
from prooftrail.runtime.homes import is_within
from prooftrail.runtime.runner import Runtime


def notices(runtime: Runtime, after: int, collection: str | None) -> Iterator[Notice]:
    return (notice for _, notice in _read(runtime, after, collection) if notice)


def followed(runtime: Runtime, follower: str, collection: str | None) -> Iterator[Notice]:
    """Each collection has a position of its own, so that reading one passes over nothing of another."""
    name = f"host/{follower}" if collection is None else f"host:{json.dumps([follower, collection])}"
    store, passed = runtime.log.store, 0
    for position, notice in _read(runtime, store.position(name), collection):
        if notice:
            yield notice
            store.save_position(name, position)
        passed = 0 if notice else position
    if passed and collection is not None:
        store.save_position(name, passed)


def _read(runtime: Runtime, after: int, collection: str | None) -> Iterator[tuple[int, Notice | None]]:
    key_of = lru_cache(1024)(runtime.log.key_if_stored)
    for position, recorded in runtime.log.events(after, known_only=True):
        key = key_of(recorded.stream)
        is_wanted = key and key.kind in runtime.workflows and is_within(key, collection)
        yield position, Notice(position, key, recorded) if key and is_wanted else None
