"""`list`. It loads no machine, which would take most of its time."""

from collections.abc import Collection
from typing import Annotated, cast

import typer
from rich.text import Text

from prooftrail.cli.options import DEFAULT_DB, ConfigFile, Db, Json, opened_store
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.cli.views.log import listing
from prooftrail.engine.catalogue import Filter
from prooftrail.errors import InputError
from prooftrail.history.descriptions import describe_entry
from prooftrail.history.filtering import listed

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
    texts = {"kind": kind, "state": state, "collection": collection, "search": search}
    flags = {"waiting": waiting, "paused": paused, "failed": failed}
    where = cast(Filter, {name: value for name, value in (texts | flags).items() if value not in (None, False)})
    with opened_store(db, config) as store:
        if page is not None:
            if offset is not None:
                raise InputError("give --page or --offset, not both")
            limit = limit or _PAGE
            offset = (page - 1) * limit
        start = offset or 0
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
