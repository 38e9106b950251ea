"""`doctor`: try the database and each role's model."""

from contextlib import closing

import typer
from rich.text import Text

from prooftrail.cli.options import DEFAULT_DB, FAULT, ConfigFile, Db, Json, explained, settings_in
from prooftrail.cli.terminal import console, plain, print_json

_STYLES = {"ok": "green", "unset": "yellow", "failed": "bold red"}


def doctor(db: Db = DEFAULT_DB, config: ConfigFile = None, json: Json = False) -> None:
    # Imported here because reading the log loads no adapter.
    from prooftrail.cli.diagnosis import findings

    has_failed = False
    with explained(), closing(findings(db, settings_in(config))) as found:
        for finding in found:
            has_failed |= finding.status == "failed"
            if json:
                print_json(finding._asdict())
            else:
                status = (f"{finding.status:7}", _STYLES[finding.status])
                console().print(Text.assemble(status, f"{finding.part:14}", plain(finding.detail)), soft_wrap=True)
    if has_failed:
        raise typer.Exit(FAULT)
