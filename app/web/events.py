"""The log as server-sent events."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from functools import cache
from itertools import islice

from starlette.concurrency import run_in_threadpool

from prooftrail.engine import StoreError
from prooftrail.engine.errors import UnreadableLog
from prooftrail.runtime.homes import is_within
from prooftrail.web.access import Visitor
from prooftrail.web.operations import Operations

_BATCH = 200
_POLL_SECONDS = 0.5


async def stream_of(
    ops: Operations, who: Visitor, position: int, wait: int, collection: str | None
) -> AsyncIterator[str]:
    """It ends when it has caught up and `wait` is over, so that a client must show its credentials again."""
    deadline = time.monotonic() + wait
    yield "retry: 1000\n\n"
    while True:
        try:
            reached, text = await run_in_threadpool(_batch, ops, who, position, collection)
        except UnreadableLog:
            raise
        except StoreError:
            # The status has been sent. The client reconnects, and is told then.
            return
        if text:
            yield text
        if reached == position:
            if time.monotonic() >= deadline:
                return
            await asyncio.sleep(_POLL_SECONDS)
        position = reached


def _batch(ops: Operations, who: Visitor, position: int, collection: str | None) -> tuple[int, str]:
    log, messages = ops.trail.log, []
    key_of = cache(log.key_if_stored)
    with ops.gate:
        for position, recorded in islice(log.events(position, known_only=True), _BATCH):  # noqa: B020
            key = key_of(recorded.stream)
            if key and key.kind in ops.trail.workflows and is_within(key, collection) and who.may("read", key):
                fields = {**vars(recorded), "time": recorded.time.isoformat(), "position": position}
                fields |= {"kind": key.kind, "collection": key.collection, "id": key.id}
                fields["data"] = fields.pop("event").model_dump(mode="json")
                messages.append(f"id: {position}\ndata: {json.dumps(fields)}\n\n")
    return position, "".join(messages)
