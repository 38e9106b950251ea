"""`log` and `show`: the commands that read one aggregate."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

import typer

from prooftrail.bootstrap import Backend
from prooftrail.cli import views
from prooftrail.cli.options import DEFAULT_DB, ConfigFile, Db, Id, Json, opened
from prooftrail.cli.terminal import complain, console, print_json
from prooftrail.cli.views.log import history
from prooftrail.engine import Key
from prooftrail.errors import InputError
from prooftrail.history.descriptions import Report, describe_entry
from prooftrail.history.stories import told


def log(id: Id, db: Db = DEFAULT_DB, config: ConfigFile = None, json: Json = False) -> None:
    with opened(db, config) as trail:
        events = list(told(trail, trail.find(id, needs_machine=False)))
    if json:
        for event in events:
            print_json(event)
    else:
        console().print(history(events))


def show(
    id: Id,
    at: Annotated[
        str | None, typer.Option(metavar="VERSION_OR_TIME", help="As it was then. A time is ISO 8601, by default UTC.")
    ] = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail:
        key = trail.find(id, needs_machine=False)
        version = None if at is None else _version_at(list(told(trail, key)), key, at)
        if key.kind in trail.workflows:
            report = trail.describe(trail.log.load(key, version))
        else:
            complain(f"no machine of the kind {key.kind!r} is loaded, so this is an outline; see --machine", "note")
            report = _outline(trail, key, version)
    if json:
        print_json(report)
    else:
        console().print(views.whole(report))


def _outline(trail: Backend, key: Key[Any], version: int | None) -> Report:
    if version is None:
        return describe_entry(next(trail.log.entries(kind=key.kind, collection=key.collection, id=key.id)))
    state = list(told(trail, key))[version - 1]["state"]
    return {"id": key.id, "collection": key.collection, "kind": key.kind, "state": state, "version": version}


def _version_at(events: Sequence[Report], key: Key[Any], at: str) -> int:
    if at.isdecimal():
        if len(at) > 18 or not 1 <= int(at) <= len(events):
            raise InputError(f"--at: {key} has versions 1 to {len(events)}")
        return int(at)
    try:
        time = _moment(at)
    except ValueError as error:
        raise InputError(f"--at: {at!r} is neither a version nor a time such as 2027-01-31T14:00") from error
    versions = [version for version, event in enumerate(events, 1) if _moment(event["time"]) <= time]
    if not versions:
        raise InputError(f"--at: {key} was first stored at {events[0]['time']}" if events else f"{key} has no events")
    return versions[-1]


def _moment(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    return time if time.tzinfo else time.replace(tzinfo=UTC)
