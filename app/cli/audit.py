"""`audit`: whether the log can be trusted."""

from typing import Annotated

import typer

from prooftrail.cli.options import DEFAULT_DB, FAULT, ConfigFile, Db, Json, opened
from prooftrail.cli.terminal import console, plain, print_json
from prooftrail.engine import MemoryStore
from prooftrail.engine.audit import Audit
from prooftrail.errors import InputError
from prooftrail.history import auditing


def audit(
    expect: Annotated[
        str | None, typer.Option(metavar="DIGEST", help="An earlier audit's digest: the log up to it must be intact.")
    ] = None,
    recheck: Annotated[bool, typer.Option("--recheck", help="Check the stored evidence again, too.")] = False,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Check every hash, version and transition, and print the digest of the log."""
    with opened(db, config) as trail:
        # Else a mistyped path would pass as an empty log. Against a digest, it fails as a lost one.
        if isinstance(trail.log.store, MemoryStore) and db != ":memory:" and expect is None:
            raise InputError("--db: there is nothing to audit")
        result = auditing.audit(trail, expect, recheck)
    if json:
        print_json(result.model_dump())
    else:
        _print(result, expect, recheck)
    if not result.ok:
        raise typer.Exit(FAULT)


def _print(result: Audit, expect: str | None, recheck: bool) -> None:
    lines = [plain(problem, "red") for problem in result.problems]
    lines += [plain(note, "yellow") for note in result.notes]
    counts = f"Events: {result.events:,}. Streams: {result.streams:,}."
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
