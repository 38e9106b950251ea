"""`export` and `import`: the whole log as JSON lines."""

import io
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict
from tempfile import TemporaryFile
from typing import IO, Annotated

import typer

from prooftrail.cli.options import BAD_INPUT, DEFAULT_DB, FAULT, ConfigFile, Db, Json, opened
from prooftrail.cli.terminal import complain, console, print_json
from prooftrail.engine.transfer import BadExport, export_log, import_log
from prooftrail.files.text import wide_encoding


def export(db: Db = DEFAULT_DB, config: ConfigFile = None, json: Json = False) -> None:
    """Write the whole log to standard output, as JSON lines that keep every hash."""
    with opened(db, config) as trail, closing(export_log(trail.log)) as lines:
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
    """Add an export's events to the log. A damaged or conflicting file adds nothing."""
    name = "standard input" if file == "-" else file
    try:
        with _rereadable(file) as open_lines, opened(db, config, create=True) as trail:
            imported = import_log(trail.log, open_lines)
    except (BadExport, OSError) as error:
        why = f": can't be read: {error.strerror}" if isinstance(error, OSError) else f", {error}"
        complain(f"{name}{why}. Nothing was imported.")
        raise typer.Exit(BAD_INPUT) from error
    if json:
        print_json(asdict(imported))
    else:
        there = imported.events - imported.added
        console().print(f"Events added: {imported.added:,}. Already there: {there:,}.")
        console().print(f"The file's digest is {imported.digest}", soft_wrap=True)


@contextmanager
def _rereadable(file: str) -> Iterator[Callable[[], Iterable[str]]]:
    with ExitStack() as stack:
        source: IO[bytes] = sys.stdin.buffer if file == "-" else stack.enter_context(open(file, "rb"))
        if file == "-" or not source.seekable():
            copy = stack.enter_context(TemporaryFile())
            shutil.copyfileobj(source, copy)
            source = copy
        source.seek(0)
        # A byte that is not text then fails its line's check, which names the line.
        text = io.TextIOWrapper(source, wide_encoding(source.read(4)) or "utf-8", errors="replace")

        def open_lines() -> Iterable[str]:
            text.seek(0)
            return text

        yield open_lines
