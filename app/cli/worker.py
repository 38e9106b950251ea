"""`worker`: do the effects that are outstanding in a PostgreSQL log."""

import logging
import os
from typing import Annotated

import typer

from prooftrail.cli.options import DEFAULT_DB, FAULT, ConfigFile, Db, opened
from prooftrail.errors import InputError
from prooftrail.runtime.queue.journal import json_lines, note


def worker(
    concurrency: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="How many jobs to do at a time.")] = 4,
    until_idle: Annotated[bool, typer.Option("--until-idle", help="Stop when all is finished or paused.")] = False,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
) -> None:
    with opened(db, config) as trail:
        url = trail.log.store.url
        if url is None:
            raise InputError("workers need --db postgresql://...; on SQLite, `prooftrail resume` does what was queued")
        try:
            from prooftrail.runtime.queue.worker import QueueWorker
        except ModuleNotFoundError as error:
            raise InputError(f"workers need {error.name}: install prooftrail[postgres]") from error

        with json_lines():
            process = QueueWorker(trail, url, concurrency, until_idle=until_idle)
            trail.checkpointing.start(lambda why: note("checkpoint_failed", logging.ERROR, cause=why))
            is_clean = process.run()
            trail.checkpointing.close()
            if not is_clean:
                # Closing the trail under the abandoned effects would fail them, and they would be paused for it.
                os._exit(0)
    if process.unreadable:
        raise typer.Exit(FAULT)
