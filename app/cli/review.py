"""`review`: insights, through the exact checkers, the verifier and the panel."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from prooftrail.cli import insight_views
from prooftrail.cli.options import BAD_INPUT, DEFAULT_DB, FAULT, ConfigFile, Db, Json, Queue, opened, user, utf8
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.errors import InputError
from prooftrail.files.insights import read_insights
from prooftrail.files.records import BadRecord
from prooftrail.insights.reviewing import DEFAULT_COLLECTION

_NO_PANEL = (
    "no panel of three reviewers is configured, so only the exact checkers ran. Set PROOFTRAIL_MODEL_URL and "
    "PROOFTRAIL_MODEL, or each reviewer's model and key in config.yaml, and run `prooftrail resume`; "
    "or decide with `prooftrail bless` and `prooftrail reject`"
)
_DEPENDENT = "the reviewers weren't independent: one model sat in more than one seat"


def review(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="Insights (id, text, tags, depends_on) in YAML, JSON or JSON lines."),
    ],
    collection: Annotated[
        str, typer.Option(metavar="NAME", callback=utf8, help="Dependencies and context stay within it.")
    ] = DEFAULT_COLLECTION,
    again: Annotated[bool, typer.Option("--again", help="Review again even if nothing has changed.")] = False,
    queue: Queue = False,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Review insights: compute what can be computed, then ask the verifier and the panel."""
    outcomes, dependent, out = Counter[str](), False, console()
    with opened(db, config, create=True) as trail:
        if not collection.strip():
            raise InputError("--collection is empty")
        records = list(read_insights(files))
        batch = len(records) > 1
        for result in trail.review_all(records, actor=user(), collection=collection, again=again, queue=queue):
            if isinstance(result, BadRecord):
                outcomes["refused"] += 1
                complain(result.error)
                if json:
                    print_json(result._asdict())
                continue
            outcomes[result.state.phase if result.paused is None else "paused"] += 1
            dependent |= bool(result.state.rounds) and not result.state.policy.independent
            if not json:
                out.print(insight_views.one_line(result) if batch else insight_views.insight(result), soft_wrap=batch)
                continue
            print_json(trail.describe(result))
            if result.paused is not None:
                complain(f"{result.key} is paused: {result.paused}")
    if batch and not json:
        counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items())
        out.print(plain(f"{counts}. `prooftrail show ID` gives the evidence."), soft_wrap=True)
    if outcomes["waiting"]:
        complain(_NO_PANEL, "note")
    if dependent:
        complain(_DEPENDENT, "note")
    if outcomes["paused"]:
        complain("`prooftrail resume` carries on, and repeats no call that was answered", "note")
    if outcomes["refused"] or outcomes["paused"]:
        raise typer.Exit(BAD_INPUT if outcomes["refused"] else FAULT)
