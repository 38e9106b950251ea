"""What a worker does with the log: find what is outstanding, and do one aggregate's effects."""

import logging
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from procrastinate.exceptions import ConnectorException

from prooftrail.engine import Aggregate, Calls, Command, Effect, Entry, Key, StoreError
from prooftrail.engine.effects import Fault, Handler
from prooftrail.engine.errors import LateAnswer, UnreadableLog
from prooftrail.runtime.processes.lane import LongLane, Postponed
from prooftrail.runtime.queue.journal import note
from prooftrail.runtime.runner import Runtime


class Work:
    """Safe to share between threads."""

    def __init__(self, runtime: Runtime, concurrency: int) -> None:
        self._runtime, self._log, self._settings = runtime, runtime.log, runtime.config.worker
        self.kinds = [kind for kind, workflow in runtime.workflows.items() if workflow.handlers]
        self.unreadable: set[str] = set()
        """Streams that can't even be paused. This worker enqueues them no more."""
        self._lane = LongLane(concurrency)
        self.postponed: dict[str, tuple[int, int]] = {}
        """The long papers that it had no room for, with their versions and steps. Another worker may take them."""
        self._following = threading.Lock()
        self._noted: set[tuple[str, int]] = set()

    def outstanding(self) -> list[Entry]:
        """What this worker could start now. An aggregate comes after those that it rests on."""
        entries = [entry for entry in self._runtime.outstanding() if entry.key.stream not in self.unreadable]
        busy = {entry.key for entry in entries}
        ready = [each for each in entries if busy.isdisjoint(self._runtime.workflow(each.key.kind).rests_on(each))]
        # Concurrent submissions can make a cycle, in which none would ever come first.
        return ready or entries

    def due(self, entries: Sequence[Entry]) -> list[Entry]:
        """Of those that are outstanding, all but the long papers that it would only postpone again."""
        postponed = self.postponed.copy()
        long = [entry for entry in entries if postponed.get(entry.key.stream, (None,))[0] == entry.version]
        long.sort(key=lambda entry: postponed[entry.key.stream][1])
        for stream in set(postponed).difference(entry.key.stream for entry in entries):
            self.postponed.pop(stream, None)
            self._lane.forget(stream)
        held = {entry.key for entry in long[self._lane.room :]}
        return [entry for entry in entries if entry.key not in held]

    def follow(self) -> bool:
        """Whether the followers reached anyone. A broken follower doesn't stop the effects."""
        try:
            with self._following:
                reached = self._runtime.follow()
                self._note_stopped_followers()
                return bool(reached)
        except Exception as error:
            if _is_outage(error):
                raise
            note("follower_failed", logging.ERROR, error=type(error).__name__)
            return False

    def _note_stopped_followers(self) -> None:
        """Once for each failure. Its cause may quote a student, so that stays in the log."""
        for entry in self._runtime.following.stopped():
            if (seen := (entry.key.stream, entry.version)) not in self._noted:
                self._noted.add(seen)
                note("follower_paused", logging.WARNING, follower=entry.key.collection, stream=entry.key.stream)

    def do(self, job: int | None, stream: str, lost: int, wanted: Callable[[], bool]) -> None:
        """Do the aggregate's effects one after another, for as long as they are `wanted` of this worker."""
        try:
            if (key := self._log.key_if_stored(stream)) is None:
                return
            correlation = self._log.correlation(key) or stream
            say = partial(note, job=job, kind=key.kind, stream=stream, correlation=correlation)
            say("job_started", lost=lost)
            start, aggregate = time.monotonic(), self._load(key)
            self.postponed.pop(stream, None)
            while aggregate.effects and aggregate.paused is None:
                try:
                    self._perform(aggregate, lost, say)
                except Postponed as long:
                    self.postponed[stream] = aggregate.version, long.steps
                    say("job_postponed")
                    return
                aggregate = self._load(key)
                if aggregate.effects and not wanted():
                    break
        except Exception as error:
            if not _is_outage(error):
                self.unreadable.add(stream)
            raise
        seconds = round(time.monotonic() - start, 3)
        if aggregate.paused is None:
            say("job_left" if aggregate.effects else "job_finished", state=aggregate.state.phase, seconds=seconds)
        else:
            # The cause may quote a student, so it stays in the log, where `list` shows it.
            say("job_paused", logging.WARNING, state=aggregate.state.phase, seconds=seconds)

    def _load(self, key: Key[Any]) -> Aggregate[Any]:
        # So that no work is paid for that a cascade makes needless.
        if self._runtime.workflow(key.kind).follower:
            self.follow()
        return self._log.load(key)

    def _perform(self, aggregate: Aggregate[Any], lost: int, say: Callable[..., None]) -> None:
        key, effects = aggregate.key, aggregate.effects

        def handle(effect: Effect, calls: Calls) -> list[Command]:
            if lost >= self._settings.attempts:
                raise Fault(f"Its worker died or froze {lost} times in a row while doing this. Resume to try again.")
            with self._lane.turn(key.stream):
                return self._attempt(partial(self._runtime.handle, key), effect, calls, say)

        runner = self._runtime.runner({type(effect): handle for effect in effects})
        with ThreadPoolExecutor(runner.threads) as pool:
            list(pool.map(partial(runner.perform, key), effects))

    def _attempt(self, handler: Handler, effect: Effect, calls: Calls, say: Callable[..., None]) -> list[Command]:
        """A `Fault` is a failure that the handler understands, and has already retried if that could help."""
        for attempt in range(1, self._settings.attempts):
            try:
                return list(handler(effect, calls))
            except (Fault, LateAnswer, StoreError):
                raise
            except Exception as error:
                name = type(effect).__name__
                # The place, and not the message, which may quote someone's work.
                frame = traceback.extract_tb(error.__traceback__)[-1]
                fault = {"error": type(error).__name__, "at": f"{frame.filename}:{frame.lineno}"}
                say("effect_failed", logging.WARNING, effect=name, attempt=attempt, **fault)
                time.sleep(self._settings.poll_seconds)
        return list(handler(effect, calls))


def _is_outage(error: Exception) -> bool:
    return isinstance(error, StoreError | ConnectorException) and not isinstance(error, UnreadableLog)
