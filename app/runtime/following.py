"""Runs the workflows' followers. One that fails stops by itself, before that event, and nobody else is held up."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from prooftrail.domain.failure import events
from prooftrail.domain.failure.commands import Fail, Recover, Retry, Skip
from prooftrail.domain.failure.machine import FAILURE, REACT, summary
from prooftrail.domain.failure.rules import OPEN
from prooftrail.domain.failure.state import Failure
from prooftrail.engine import Command, Entry, Event, Fault, Key, Log, Recorded, Refused, Request, catch_up
from prooftrail.engine.followers import Stopped
from prooftrail.engine.progress import Pause, Resume
from prooftrail.runtime.workflow import LoadedWorkflow

_logger = logging.getLogger("prooftrail.followers")
_LONGEST_CAUSE = 2000


class Following:
    def __init__(self, log: Log, workflows: Mapping[str, LoadedWorkflow]) -> None:
        self._log, self._workflows = log, workflows

    def round(self) -> list[Key[Any]]:
        """Each follower reads as far as it can. Gives the aggregates that they sent commands to."""
        return [key for workflow in self._workflows.values() for key in self._follow(workflow)]

    def stopped(self) -> list[Entry]:
        return list(self._log.entries(kind=FAILURE.kind, state="stopped"))

    def is_cascade_held_up(self) -> bool:
        """If so, something may stand although what it rests on has fallen."""
        return any(each.state in OPEN and each.summary["essential"] for each in self._log.entries(kind=FAILURE.kind))

    def _follow(self, workflow: LoadedWorkflow) -> list[Key[Any]]:
        follower, name = workflow.follower, f"{workflow.machine.kind}.follower"
        if follower is None:
            return []
        failures = list(self._log.entries(kind=FAILURE.kind))
        unsettled = [each for each in failures if each.key.collection == name and each.state in OPEN]
        if not all(map(self._can_retry, unsettled)):
            return []
        if workflow.follows and not self._advance(name, workflow.follows) and not unsettled:
            return []
        skipped = {each.key.id for each in failures if each.key.collection == name and each.state == "skipped"}
        unseen = {each.key.stream for each in failures}
        reached: dict[str, list[Key[Any]]] = {}

        def react(recorded: Recorded) -> list[tuple[Key[Any], Command]]:
            # A follower that fails on everything would otherwise fail on the record of its own failure, without end.
            if isinstance(recorded.event, events.Failed):
                unseen.add(recorded.stream)
            if recorded.stream in unseen or recorded.hash in skipped:
                return []
            if commands := list(follower(self._log, recorded)):
                reached[recorded.hash] = [key for key, _ in commands]
            return commands

        failed = None
        try:
            catch_up(self._log, name, react)
        except Stopped as stop:
            failed = stop.recorded.hash
            reached.pop(failed, None)
            self._record(name, stop, essential=workflow.fallen_under is not None)
        for each in unsettled:
            if each.key.id != failed:
                self._log.send(Request(each.key, [Recover(), Resume()], name))
        return [key for keys in reached.values() for key in keys]

    def _can_retry(self, failure: Entry) -> bool:
        """A process that lacks the event's machine would pass over it, and take that for success."""
        kind = str(failure.summary["event_name"]).rpartition(".")[0]
        return failure.state == "retrying" and (kind == "engine" or kind in self._workflows)

    def _record(self, follower: str, stop: Stopped, *, essential: bool) -> None:
        recorded, error = stop.recorded, stop.error
        stored = self._log.store.read(recorded.stream, recorded.version - 1, recorded.version)
        # If it was erased meanwhile, that may be the very cause, and the error could quote what has gone.
        if not any(not each.erased and each.hash.decode() == recorded.hash for each in stored):
            return
        _logger.warning("%s has paused at event %s; `prooftrail list --paused` has the cause", follower, recorded.hash)
        _logger.info("%s failed", follower, exc_info=error)
        text = str(error) if isinstance(error, Fault) else f"{type(error).__name__}: {error}"
        cause = text[:_LONGEST_CAUSE].replace("\0", "").encode(errors="backslashreplace").decode()
        fail = Fail(
            stream=recorded.stream, version=recorded.version, name=recorded.name, cause=cause, essential=essential
        )
        key, commands = FAILURE.key(follower, recorded.hash), [fail, Pause(effect=REACT.key, cause=cause)]
        # Somebody has skipped the event meanwhile.
        with suppress(Refused):
            self._log.send(Request(key, commands, follower, correlation=recorded.correlation))

    def _advance(self, follower: str, kinds: Sequence[str]) -> bool:
        """Move a follower up to its next event, if it has one, without decoding a class's worth of others."""
        store = self._log.store
        start = position = store.position(follower)
        found = False
        for reached, record in store.scan(start):
            if found := record.name.rpartition(".")[0] in kinds:
                break
            position = reached
        if position > start:
            store.save_position(follower, position)
        return found


def _report(failure: Failure) -> dict[str, Any]:
    if not (failed := failure.latest):
        return {}
    return {**summary(failure), "event_stream": failed.stream, "event_version": failed.version, "cause": failed.cause}


def _story(event: Event) -> str | None:
    match event:
        case events.Failed():
            return f"The follower failed at {event.name}, event {event.version} of {event.stream}: {event.cause}"
        case events.Retried():
            return f"{event.by} had it try again: {event.reason}"
        case events.Skipped():
            return f"{event.by} had it skip the event: {event.reason}"
        case _:
            return "The follower got past the event."


FAILURE_WORKFLOW = LoadedWorkflow(
    FAILURE,
    report=_report,
    story=_story,
    recheck=lambda history, config: (),
    decisions={"retry": Retry, "skip": Skip},
)
