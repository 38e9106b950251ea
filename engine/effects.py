"""The runner: it does the slow work that states ask for, and answers with commands."""

import logging
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue

from prooftrail.engine.aggregate import Aggregate
from prooftrail.engine.errors import LateAnswer, StoreError
from prooftrail.engine.log import Log
from prooftrail.engine.messages import Command, Effect, Key, S
from prooftrail.engine.progress import Pause, RecordCall, Resume
from prooftrail.engine.requests import Request

_ACTOR = "prooftrail"
_logger = logging.getLogger(__name__)


class Fault(Exception):
    """Raised by a handler for a failure that it understands, such as an outage. Its text is the pause's cause."""


@dataclass(frozen=True)
class Calls:
    """Lets a handler pay for each slow call once, however often its effect is run. Safe across threads."""

    _log: Log
    _key: Key[Any]
    _effect: str
    _correlation: str | None
    _began: bytes | None = None

    @property
    def effect(self) -> str:
        return self._effect

    @property
    def run(self) -> tuple[str, str]:
        """The aggregate's stream and its revision, which is an effect's key up to the first slash."""
        return self._key.stream, self._effect.partition("/")[0]

    def recorded(self) -> Mapping[tuple[str, str], JsonValue]:
        """Every reply that the aggregate holds now, by effect and slot."""
        return self._log.load(self._key).calls

    def once(self, slot: str, call: Callable[[], JsonValue]) -> JsonValue:
        """The reply recorded for this slot; else that of `call`, recorded as it arrives."""
        aggregate = self._log.load(self._key)
        if (self._effect, slot) not in aggregate.calls:
            aggregate.refuse_if_late(self._effect, RecordCall.trigger)
            command = RecordCall(effect=self._effect, slot=slot, reply=call())
            request = Request(self._key, [command], _ACTOR, correlation=self._correlation, began=self._began)
            aggregate = self._log.send(request).aggregate
        return aggregate.calls[self._effect, slot]


Handler = Callable[[Any, Calls], Iterable[Command]]
"""Does one effect. Its commands are stored together, and must settle it."""


@dataclass(frozen=True)
class Runner:
    log: Log
    handlers: Mapping[type[Effect], Handler]
    threads: int = 16
    """How many effects of one aggregate may run at a time."""

    def run(self, key: Key[S]) -> Aggregate[S]:
        """Do the aggregate's effects until it needs none, or is paused."""
        while True:
            aggregate = self.log.load(key)
            effects = aggregate.effects
            if aggregate.paused is not None or not effects:
                return aggregate
            if len(effects) == 1:
                self.perform(key, effects[0])
            else:
                with ThreadPoolExecutor(self.threads) as pool:
                    list(pool.map(lambda effect: self.perform(key, effect), effects))

    def resume(self, key: Key[S], actor: str) -> Aggregate[S]:
        unpause(self.log, key, actor)
        return self.run(key)

    def perform(self, key: Key[Any], effect: Effect) -> None:
        """Do one effect. If it fails, the aggregate is paused; if it has been overtaken, its answer is dropped."""
        correlation, began = self.log.lineage(key)
        calls = Calls(self.log, key, effect.key, correlation, began)
        with suppress(LateAnswer):
            try:
                commands = list(self.handlers[type(effect)](effect, calls))
                self.log.send(Request(key, commands, _ACTOR, correlation=correlation, answers=effect.key, began=began))
            except (LateAnswer, StoreError):
                raise
            except Exception as error:
                _logger.info("%s of stream %s failed", effect.key, key.stream, exc_info=True)
                pause = Pause(effect=effect.key, cause=_cause(error))
                self.log.send(Request(key, [pause], _ACTOR, correlation=correlation, began=began))


def unpause(log: Log, key: Key[Any], actor: str) -> None:
    """Its effects are then outstanding again. Nothing is stored if it isn't paused."""
    log.send(Request(key, [Resume()], actor, correlation=log.correlation(key)))


def _cause(error: Exception) -> str:
    text = str(error) if isinstance(error, Fault) else f"{type(error).__name__}: {error}"
    return text[:2000].encode(errors="backslashreplace").decode()
