"""`resume`: take up work that was paused or cut short. `retry` and `skip`: get a paused follower going."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated

import typer

from prooftrail.cli.options import DEFAULT_DB, FAULT, By, ConfigFile, Db, Id, Json, Why, decider, opened, user, utf8
from prooftrail.cli.spending import reported
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.history.listing import find_failure


def resume(
    id: Annotated[
        str | None, typer.Argument(metavar="[ID]", callback=utf8, help="One aggregate; else all that are unfinished.")
    ] = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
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


def _deciding(decision: str) -> Callable[..., None]:
    def decide(
        id: Id, reason: Why, by: By = None, db: Db = DEFAULT_DB, config: ConfigFile = None, json: Json = False
    ) -> None:
        with opened(db, config) as trail:
            failure, _ = trail.decide(find_failure(trail, id), decision, by=decider(by), reason=reason)
            stopped = [each for each in trail.following.stopped() if each.key.collection == failure.key.collection]
        if json:
            print_json(trail.describe(failure))
        else:
            console().print(plain(f"{failure.key}: {failure.state.phase}"), soft_wrap=True)
        if failure.state.phase == "retrying":
            complain("the next process that has the follower tries again; to do it here, give --machine", "note")
        for each in stopped:
            complain(f"{each.key} is paused: {each.paused}")
        if stopped:
            raise typer.Exit(FAULT)

    return decide


retry, skip = _deciding("retry"), _deciding("skip")
