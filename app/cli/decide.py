"""`bless`, `reject` and `retract`: a person's decision."""

from collections.abc import Callable

import typer

from prooftrail.cli.options import DEFAULT_DB, FAULT, By, ConfigFile, Db, Id, IfVersion, Json, Why, decider, opened
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.workflows.decisions import kinds_with


def _command(decision: str) -> Callable[..., None]:
    def decide(
        id: Id,
        reason: Why,
        by: By = None,
        version: IfVersion = None,
        db: Db = DEFAULT_DB,
        config: ConfigFile = None,
        json: Json = False,
    ) -> None:
        with opened(db, config) as trail:
            key = trail.find(id, kinds=kinds_with(trail, decision))
            decided, affected = trail.decide(key, decision, by=decider(by), reason=reason, version=version)
            if json:
                print_json({**trail.describe(decided), "affected": [str(key) for key in affected]})
            else:
                for each in (decided, *map(trail.log.load, affected)):
                    console().print(plain(f"{each.key}: {each.state.phase}"), soft_wrap=True)
        if decided.paused is not None:
            complain(f"the decision is stored, but the work that follows it is paused: {decided.paused}")
            raise typer.Exit(FAULT)

    return decide


bless, reject, retract = map(_command, ("bless", "reject", "retract"))
