"""The `prooftrail` command."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from prooftrail.cli.assign import assign, collect, marks, roster
from prooftrail.cli.audit import audit
from prooftrail.cli.check import check
from prooftrail.cli.decide import bless, reject, retract
from prooftrail.cli.doctor import doctor
from prooftrail.cli.erase import erase
from prooftrail.cli.grade import grade
from prooftrail.cli.init import init
from prooftrail.cli.machines import with_machine_option
from prooftrail.cli.mark import mark, reword
from prooftrail.cli.override import override
from prooftrail.cli.read import read
from prooftrail.cli.records import list_, log, show
from prooftrail.cli.replay import diagram, replay
from prooftrail.cli.resume import resume, retry, skip
from prooftrail.cli.returning import links, pages
from prooftrail.cli.review import review
from prooftrail.cli.serve import serve, teacher
from prooftrail.cli.signing import checkpoint, keygen, receipt, verify_receipt
from prooftrail.cli.sketch import sketch
from prooftrail.cli.solve import solve
from prooftrail.cli.transfer import export, import_
from prooftrail.cli.worker import worker

app = typer.Typer(
    help="Check mathematical work, and keep a replayable record of every verdict.",
    no_args_is_help=True,
    add_completion=False,
    # Rich's tracebacks can print local variables, which hold students' work.
    pretty_exceptions_enable=False,
)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"prooftrail {version('prooftrail')}")
        raise typer.Exit


@app.callback()
def _own_options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    pass


app.command()(init)
app.command()(doctor)
app.command()(grade)
app.command()(solve)
app.command()(assign)
app.command()(collect)
app.command()(marks)
app.command()(roster)
app.command()(links)
app.command()(pages)
app.command()(check)
app.command()(read)
app.command()(review)
app.command()(sketch)
app.command("list")(list_)
app.command()(log)
app.command()(show)
app.command()(override)
app.command()(reword)
app.command()(mark)
app.command()(bless)
app.command()(reject)
app.command()(retract)
app.command()(audit)
app.command()(keygen)
app.command()(checkpoint)
app.command()(receipt)
app.command()(verify_receipt)
app.command()(erase)
app.command()(export)
app.command("import")(import_)
app.command()(replay)
app.command()(diagram)
app.command()(resume)
app.command()(retry)
app.command()(skip)
app.command()(worker)
app.command()(serve)
app.command()(teacher)

# Keep this after the last command.
for _command in app.registered_commands:
    _command.callback = _command.callback and with_machine_option(_command.callback)


def main() -> None:
    # A terminal that has no ∠ gets an escape in its place.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app()
