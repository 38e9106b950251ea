"""`list`, `log` and `show`: the commands that only read the log."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, cast

import typer
from rich.text import Text

from prooftrail.bootstrap import Backend
from prooftrail.cli import views
from prooftrail.cli.options import DEFAULT_DB, ConfigFile, Db, Id, Json, opened
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.cli.views.log import history, listing
from prooftrail.engine import Key
from prooftrail.engine.catalogue import Filter
from prooftrail.errors import InputError
from prooftrail.history.descriptions import Report, describe_entry
from prooftrail.history.listing import listed
from prooftrail.history.stories import told

_PAGE = 50


def list_(
    *,
    kind: Annotated[str | None, typer.Option(help="Only this kind, such as solution, insight or sketch.")] = None,
    state: Annotated[str | None, typer.Option(help="Only this state, such as graded.")] = None,
    collection: Annotated[str | None, typer.Option(metavar="NAME", help="Only this collection.")] = None,
    search: Annotated[str | None, typer.Option(metavar="TEXT", help="Part of a collection, id or statement.")] = None,
    waiting: Annotated[bool, typer.Option("--waiting", help="Only what has work outstanding.")] = False,
    paused: Annotated[bool, typer.Option("--paused", help="Only paused work.")] = False,
    failed: Annotated[bool, typer.Option("--failed", help="Only refused problems and paused work.")] = False,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="At most this many.")] = None,
    offset: Annotated[int | None, typer.Option(min=0, metavar="N", help="Skip this many.")] = None,
    page: Annotated[int | None, typer.Option(min=1, metavar="N", help=f"A page of --limit, or {_PAGE}.")] = None,
    newest_first: Annotated[bool, typer.Option("--newest-first", help="Reverse the order.")] = False,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """List what is stored, oldest first. Each filter narrows the others."""
    texts = {"kind": kind, "state": state, "collection": collection, "search": search}
    flags = {"waiting": waiting, "paused": paused, "failed": failed}
    where = cast(Filter, {name: value for name, value in (texts | flags).items() if value not in (None, False)})
    with opened(db, config) as trail:
        if page is not None:
            if offset is not None:
                raise InputError("give --page or --offset, not both")
            limit = limit or _PAGE
            offset = (page - 1) * limit
        store, start = trail.log.store, offset or 0
        entries = listed(store, where, limit, start, newest_first)
        if json:
            for entry in entries:
                print_json(describe_entry(entry))
            return
        table = listing(entries)
        console().print(table if table.row_count else _nothing(store.counts(), kind, state))
        if limit and store.page(where, 1, start + limit, newest_first):
            onward = f"--page {page + 1}" if page else f"--offset {start + limit}"
            complain(f"there is more; see {onward}", "note")


def _nothing(counts: Collection[tuple[str, str]], kind: str | None, state: str | None) -> Text:
    if not counts:
        return plain("Nothing is stored yet.")
    kinds = sorted({each for each, _ in counts})
    if kind is not None and kind not in kinds:
        return plain(f"Nothing matches. The stored kinds are: {', '.join(kinds)}.")
    states = sorted({each for of, each in counts if kind in (None, of)})
    if state is not None and state not in states:
        return plain(f"Nothing matches. The stored states are: {', '.join(states)}.")
    return plain("Nothing matches.")


def log(id: Id, db: Db = DEFAULT_DB, config: ConfigFile = None, json: Json = False) -> None:
    """Tell what happened: who did what, why, and on what evidence."""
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
    """Show a state, such as a solution's verdicts and points, from the log alone."""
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
