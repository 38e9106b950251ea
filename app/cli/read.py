"""`list`, `log` and `show`: the commands that only read the log."""

from datetime import UTC, datetime
from typing import Annotated, Any

import typer

from prooftrail.cli import views
from prooftrail.cli.options import DEFAULT_DB, ConfigFile, Db, Id, Json, opened
from prooftrail.cli.terminal import console, print_json
from prooftrail.engine import Key, Log
from prooftrail.errors import InputError
from prooftrail.trail import describe, describe_entry


def list_(db: Db = DEFAULT_DB, config: ConfigFile = None, json: Json = False) -> None:
    """List everything that is stored, oldest first."""
    with opened(db, config) as trail:
        entries = map(describe_entry, trail.log.entries())
        if json:
            for entry in entries:
                print_json(entry)
        else:
            table = views.listing(entries)
            console().print(table if table.row_count else "Nothing is stored yet.")


def log(id: Id, db: Db = DEFAULT_DB, config: ConfigFile = None, json: Json = False) -> None:
    """Print the events of a solution, through all its revisions."""
    with opened(db, config) as trail:
        events = trail.log.history(trail.find(id))
    if not json:
        console().print(views.history(events))
        return
    for recorded in events:
        fields = {name: value for name, value in vars(recorded).items() if name != "event"}
        print_json({**fields, "time": recorded.time.isoformat(), "data": recorded.event.model_dump(mode="json")})


def show(
    id: Id,
    at: Annotated[
        str | None, typer.Option(metavar="VERSION_OR_TIME", help="As it was then. A time is ISO 8601, by default UTC.")
    ] = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Show a solution's verdicts and points, from the log alone."""
    with opened(db, config) as trail:
        key = trail.find(id)
        report = describe(trail.log.load(key, None if at is None else _version_at(trail.log, key, at)))
    if json:
        print_json(report)
    else:
        console().print(views.solution(report))


def _version_at(log: Log, key: Key[Any], at: str) -> int:
    events = log.history(key)
    if at.isdecimal():
        if len(at) > 18 or not 1 <= int(at) <= len(events):
            raise InputError(f"--at: {key} has versions 1 to {len(events)}")
        return int(at)
    try:
        time = datetime.fromisoformat(at)
    except ValueError as error:
        raise InputError(f"--at: {at!r} is neither a version nor a time such as 2027-01-31T14:00") from error
    time = time if time.tzinfo else time.replace(tzinfo=UTC)
    if events[0].time > time:
        raise InputError(f"--at: {key} was first stored at {events[0].time.isoformat()}")
    return max(event.version for event in events if event.time <= time)
