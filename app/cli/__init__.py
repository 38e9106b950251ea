"""The `prooftrail` command."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from prooftrail.cli.commands import Commands

app = typer.Typer(
    cls=Commands,
    help="Check mathematical work, and keep a replayable record of every verdict.",
    no_args_is_help=True,
    add_completion=False,
    # Rich's tracebacks can print local variables, which hold students' work.
    pretty_exceptions_enable=False,
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib import metadata

        typer.echo(f"prooftrail {metadata.version('prooftrail')}")
        raise typer.Exit


@app.callback()
def _own_options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    pass


def _prepare_to_grade() -> None:
    from prooftrail.runtime.processes.launching import CHECKER, launch_early

    # Looking for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # It takes as long to load as we do.
    launch_early(CHECKER)
    # A worker is idle until the thread that attends it gets a turn, while this one stores the last paper.
    sys.setswitchinterval(0.0005)


def main() -> None:
    # The process is ours. Most of what it makes is made by imports and stays, and the system frees it all at the end.
    gc.set_threshold(200_000, 5, 5)
    atexit.register(gc.freeze)
    if sys.argv[1:2] == ["grade"] and {"--help", "--queue"}.isdisjoint(sys.argv):
        _prepare_to_grade()
    # A terminal that has no ∠ gets an escape in its place.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app()
