"""A person's `bless`, `reject`, `retract`, `retry` or `skip`, of any kind whose workflow declares it."""

from dataclasses import replace
from typing import Any

from prooftrail.engine import Aggregate, Key, Refused, Request
from prooftrail.engine.progress import Resume
from prooftrail.errors import InputError
from prooftrail.runtime.runner import Runtime

_NOT_CARRIED_ON = "What rests on it may not be undermined yet, since a follower is paused. `list --paused` shows it."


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
    if decision == "bless" and (unfounded := runtime.why_unfounded(key)):
        raise InputError(f"can't bless {key}: {unfounded}")
    try:
        # A decision ends the work that was paused.
        receipt = runtime.log.send(Request(key, [command(by=by, reason=reason), Resume()], by, seen=seen))
    except Refused as error:
        why = error.why if error.guard else f"its state is {error.state}, and {error.why}"
        raise InputError(f"can't {decision} {key}: {why}") from error
    affected = [other for other in catch_up() if other != key]
    decided = runtime.own(receipt.aggregate, None if queue else runtime.settle(key))
    if decision == "retract" and runtime.workflow(key.kind).fallen_under and runtime.following.is_cascade_held_up():
        decided = replace(decided, paused=_NOT_CARRIED_ON)
    return decided, affected


def kinds_with(runtime: Runtime, decision: str) -> list[str]:
    return [kind for kind, workflow in runtime.workflows.items() if decision in workflow.decisions]
