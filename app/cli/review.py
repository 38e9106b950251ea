"""`review`: insights, through the exact checkers, the verifier and the panel."""

from pathlib import Path
from typing import Annotated

import typer

from prooftrail.cli.batch import Batch, report_of
from prooftrail.cli.options import DEFAULT_DB, Again, ConfigFile, Db, Encoding, Json, Queue, opened, user, utf8
from prooftrail.cli.spending import EstimateOnly, reported
from prooftrail.cli.terminal import complain
from prooftrail.errors import InputError
from prooftrail.inputs.insights import read_insights
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.workflows.insight.reviewing import DEFAULT_COLLECTION

_NO_PANEL = (
    "no panel of three reviewers is configured, so none was rated. Set PROOFTRAIL_MODEL_URL and "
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
    again: Again = False,
    queue: Queue = False,
    encoding: Encoding = LEGACY_ENCODING,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
    estimate: EstimateOnly = False,
) -> None:
    with opened(db, config, create=not estimate) as trail, reported(trail):
        if not collection.strip():
            raise InputError("--collection is empty")
        records = list(read_insights(files, encoding))
        if estimate:
            # Imported here because reading the log loads no adapter.
            from prooftrail.cli import estimates, rehearsal

            return estimates.show_estimate(trail, rehearsal.of_review(trail, records, collection, again), json)
        batch, dependent = Batch(len(records), json), False
        for result in trail.reviewing.review_all(
            records, actor=user(), collection=collection, again=again, queue=queue
        ):
            report = report_of(trail, result, queued=queue)
            batch.show(report)
            dependent |= bool(report.get("rounds")) and not report["independent_reviewers"]
    batch.sum_up("the evidence")
    if batch.outcomes["waiting"]:
        complain(_NO_PANEL, "note")
    if dependent:
        complain(_DEPENDENT, "note")
    batch.exit()
