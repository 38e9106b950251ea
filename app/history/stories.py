"""An aggregate's events as `log` tells them, with or without its machine."""

import json
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from prooftrail.engine import Event, Key
from prooftrail.engine.chain import Record
from prooftrail.engine.progress import CallRecorded, Erased, Paused, Resumed
from prooftrail.history.descriptions import Report, fields
from prooftrail.runtime.runner import Runtime

_ERASED = "This event has been erased."


def told(runtime: Runtime, key: Key[Any]) -> Iterator[Report]:
    workflow = runtime.workflows.get(key.kind)
    if workflow is None:
        yield from map(_as_stored, runtime.log.store.read(key.stream))
        return
    for recorded in runtime.log.history(key):
        data = recorded.event.model_dump(mode="json")
        story = _story(recorded.event, workflow.story) or _plainly(recorded.name, data)
        metadata = {name: value for name, value in vars(recorded).items() if name != "event"}
        yield {**metadata, "time": recorded.time.isoformat(), "story": story, "data": data}


def _story(event: Event, story: Callable[[Event], str | None]) -> str | None:
    match event:
        case Paused():
            return f"Paused the work {event.effect}: {event.cause}"
        case Resumed():
            return "Resumed the work."
        case Erased(versions=versions):
            return f"Erased these events: {', '.join(map(str, versions))}." if versions else _ERASED
        case CallRecorded():
            from prooftrail.adapters.models.records import call_story

            return call_story(event.reply) or f"Recorded the reply {event.slot} for the work {event.effect}."
        case _:
            return story(event)


def _as_stored(record: Record) -> Report:
    try:
        stored = json.loads(record.metadata) | {"stream": record.stream}
        actor, data = ("", {}) if record.erased else (json.loads(record.header)["actor"], json.loads(record.data))
        return {
            **{
                name: stored[name] for name in ("stream", "version", "name", "command", "state", "cause", "correlation")
            },
            "hash": record.hash.decode(),
            "time": datetime.fromisoformat(stored["time"]).isoformat(),
            "actor": actor,
            "story": _ERASED if record.erased else _plainly(record.name, data),
            "data": data,
        }
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise record.unreadable("is damaged") from error


def _plainly(name: str, data: Report) -> str:
    happened = name.rpartition(".")[2].partition("/")[0].replace("_", " ").capitalize()
    details = fields(data)
    return f"{happened} ({details})." if details else f"{happened}."
