"""`audit`: whether the log can be trusted."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from prooftrail.cli.options import DEFAULT_DB, FAULT, ConfigFile, Db, Jobs, Json, opened, utf8
from prooftrail.cli.terminal import console, plain, print_json
from prooftrail.engine import MemoryStore
from prooftrail.engine.audit import Audit
from prooftrail.errors import InputError
from prooftrail.history import auditing
from prooftrail.history.audit_helpers import AuditHelpers
from prooftrail.runtime.processes.pool import cores


def audit(
    expect: Annotated[
        str | None, typer.Option(metavar="DIGEST", help="An earlier audit's digest: the log up to it must be intact.")
    ] = None,
    recheck: Annotated[bool, typer.Option("--recheck", help="Check the stored evidence again, too.")] = False,
    checkpoint: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A checkpoint, or a folder of them, that the log must extend.")
    ] = None,
    public_key: Annotated[
        str | None, typer.Option(metavar="KEY_OR_FILE", help="That of the checkpoints' signer.")
    ] = None,
    collection: Annotated[str | None, typer.Option(metavar="NAME", callback=utf8, help="Only this collection.")] = None,
    jobs: Jobs = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail:
        checkpoints = auditing.checkpoints_at(checkpoint, public_key)
        # Else a mistyped path would pass as an empty log. Against a digest or a checkpoint, it fails as a lost one.
        if isinstance(trail.log.store, MemoryStore) and db != ":memory:" and not (expect or checkpoints):
            raise InputError("--db: there is nothing to audit")
        with closing(AuditHelpers(trail, jobs or cores())) as helpers:
            result = auditing.audit(trail, expect, recheck, collection, checkpoints, helpers)
    if json:
        print_json(result.model_dump())
    else:
        _print(result, expect, recheck)
    if not result.ok:
        raise typer.Exit(FAULT)


def _print(result: Audit, expect: str | None, recheck: bool) -> None:
    lines = [plain(problem, "red") for problem in result.problems]
    lines += [plain(note, "yellow") for note in result.notes]
    counts = (
        f"Events: {result.events:,}. Streams: {result.streams:,}."
        + f" Erased on record: {result.erased:,}." * bool(result.erased)
    )
    if result.ok:
        lines.append(plain(f"The audit passed. {counts}", "bold green"))
        if expect:
            lines.append(plain("The log is intact up to the expected digest."))
        if recheck:
            lines.append(plain("The re-check found no fault in the evidence."))
    else:
        lines.append(plain(f"The audit failed. {counts}", "bold red"))
    terminal = console()
    for line in (*lines, plain(f"Digest: {result.digest}")):
        terminal.print(line, soft_wrap=True)
