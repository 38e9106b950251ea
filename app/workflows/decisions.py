"""A person's `bless`, `reject` or `retract`, of any kind whose workflow declares it."""

from typing import Any

from prooftrail.engine import Aggregate, Key, Refused, Request
from prooftrail.engine.progress import Resume
from prooftrail.errors import InputError
from prooftrail.runtime.runner import Runtime


def decide(
    runtime: Runtime,
    key: Key[Any],
    decision: str,
    *,
    by: str,
    reason: str,
    queue: bool = False,
    version: int | None = None,
) -> tuple[Aggregate[Any], list[Key[Any]]]:
    """Gives the aggregate, and the others that this affected."""
    command = runtime.workflow(key.kind).decisions.get(decision)
    if command is None:
        raise InputError(f"{key} is of the kind {key.kind!r}, which has no `{decision}`")
    seen = runtime.seen(key, version)
    catch_up = runtime.follow if queue else runtime.catch_up
    catch_up()
    try:
        # A decision ends the work that was paused.
        runtime.log.send(Request(key, [command(by=by, reason=reason), Resume()], by, seen=seen))
    except Refused as error:
        why = error.why if error.guard else f"its state is {error.state}, and {error.why}"
        raise InputError(f"can't {decision} {key}: {why}") from error
    affected = [other for other in catch_up() if other != key]
    return runtime.log.load(key) if queue else runtime.settle(key), affected
