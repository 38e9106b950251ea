"""`export` and `import`: the whole log as JSON lines."""

import sys
from contextlib import ExitStack, closing
from dataclasses import asdict
from typing import Annotated

import typer

from prooftrail.cli.options import DEFAULT_DB, FAULT, ConfigFile, Db, Json, explained, opened, utf8
from prooftrail.cli.terminal import complain, console, print_json
from prooftrail.history.exports import exported, import_from, open_export


def export(
    collection: Annotated[
        str | None, typer.Option(metavar="NAME", callback=utf8, help="Only this collection, and those under NAME/.")
    ] = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail, closing(exported(trail.log, collection)) as lines:
        try:
            sys.stdout.writelines(lines)
            sys.stdout.flush()
        except BrokenPipeError:
            raise
        except OSError as error:
            complain(f"the export can't be written: {error.strerror}")
            raise typer.Exit(FAULT) from error


def import_(
    file: Annotated[str, typer.Argument(metavar="FILE", help="What `export` wrote, or - for standard input.")],
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    piped = file == "-"
    with explained(), ExitStack() as stack:
        # Before the database, which a mistyped name must not create.
        source = sys.stdin.buffer if piped else stack.enter_context(open_export(file))
        with opened(db, config, create=True) as trail:
            imported = import_from(trail.log, source, "standard input" if piped else file, piped=piped)
    if json:
        print_json(asdict(imported))
    else:
        there = imported.events - imported.added
        console().print(f"Events added: {imported.added:,}. Already there: {there:,}.")
        console().print(f"The file's digest is {imported.digest}", soft_wrap=True)
