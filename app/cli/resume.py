"""`resume`: take up work that was paused or cut short."""

from collections import Counter
from typing import Annotated

import typer

from prooftrail.cli.options import DEFAULT_DB, FAULT, ConfigFile, Db, Json, opened, user, utf8
from prooftrail.cli.spending import reported
from prooftrail.cli.terminal import complain, console, plain, print_json


def resume(
    id: Annotated[
        str | None, typer.Argument(metavar="[ID]", callback=utf8, help="One aggregate; else all that are unfinished.")
    ] = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Take up work that was paused or cut short."""
    with opened(db, config) as trail, reported(trail):
        keys = trail.resumable() if id is None else [trail.find(id)]
        unknown = Counter(key.kind for key in keys if key.kind not in trail.workflows)
        paused = False
        for aggregate in (trail.resume(key, user()) for key in keys if key.kind not in unknown):
            if json:
                print_json(trail.describe(aggregate))
            else:
                console().print(plain(f"{aggregate.key}: {aggregate.state.phase}"), soft_wrap=True)
            if aggregate.paused is not None:
                paused = True
                complain(f"{aggregate.key} is paused: {aggregate.paused}")
        trail.catch_up()
    for kind, count in unknown.items():
        complain(f"{count} of the kind {kind!r} can't be resumed without --machine MODULE:NAME")
    if not keys and not json:
        console().print("Nothing is unfinished.")
    if paused or unknown:
        raise typer.Exit(FAULT)
