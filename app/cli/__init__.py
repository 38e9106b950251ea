"""The `prooftrail` command."""

import io
import sys

import typer

from prooftrail.cli.grade import grade
from prooftrail.cli.override import override
from prooftrail.cli.read import list_, log, show
from prooftrail.cli.replay import diagram, replay
from prooftrail.cli.solve import solve

__all__ = ["app", "main"]

app = typer.Typer(
    help="Check mathematical work, and keep a replayable record of every verdict.",
    no_args_is_help=True,
    add_completion=False,
    # Rich's tracebacks can print local variables, which hold students' work.
    pretty_exceptions_enable=False,
)
app.command()(grade)
app.command()(solve)
app.command("list")(list_)
app.command()(log)
app.command()(show)
app.command()(override)
app.command()(replay)
app.command()(diagram)


def main() -> None:
    # A terminal that has no ∠ gets an escape in its place.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app()
