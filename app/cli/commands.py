"""The commands. Each one's module is imported only when it is run, or its own help is asked for."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from prooftrail.cli.machines import with_machine_option

# Each function, with what `--help` says of it.
_COMMANDS = {
    "init.init": "Write the examples and a config.yaml into a folder. A file that is already there is kept.",
    "doctor.doctor": "Try the database, make one tiny call for each role, and say how to mend what fails.",
    "grade.grade": "Grade geometry solutions step by step.",
    "solve.solve": "Solve geometry problems from their givens. Nothing is stored.",
    "assign.assign": "Set a worksheet. Setting it again corrects it, and grades its papers again.",
    "assign.collect": "Hand in a class's work, and grade it.",
    "assign.marks": "Show an assignment's marks, with a column for each part.",
    "assign.roster": "Add a pupil to an assignment, or rename, withdraw or restore one.",
    "returning.links": "Give pupils their private links, which are shown only now, or revoke them.",
    "returning.pages": "Write pupils' marked work from what is stored. Nothing is graded again.",
    "check.check": "Find a text's mathematical claims and decide them by computing. Nothing is stored.",
    "read.read": "Show how a text is read. Nothing is checked or stored.",
    "review.review": "Review insights: compute what can be computed, then ask the verifier and the panel.",
    "sketch.sketch": "Draft a proof sketch, have two referees score it, and refine it.",
    "catalogue.list_": "List what is stored, oldest first. Each filter narrows the others.",
    "records.log": "Tell what happened: who did what, why, and on what evidence.",
    "records.show": "Show a state, such as a solution's verdicts and points, from the log alone.",
    "override.override": (
        "Rule on a step. The later steps and the points follow, and the earlier grade stays in the log."
    ),
    "mark.reword": (
        "Say what a step means. The paper is checked again with your words, and the student's stay beside them."
    ),
    "mark.mark": "Tick milestones by their numbers in `show`, or set the points. The earlier grade stays in the log.",
    "decide.bless": (
        "Accept an insight, or an accepted sketch, on your own authority. What a calculation refutes can't be blessed."
    ),
    "decide.reject": "Turn down an insight that isn't blessed, or confirm a disputed rejection.",
    "decide.retract": "Withdraw an insight, and undermine all that rests on it.",
    "audit.audit": "Check every hash, version and transition, and print the digest of the log.",
    "signing.keygen": "Make a key that signs checkpoints and receipts. Its public key goes in FILE.pub.",
    "signing.checkpoint": "Audit the log and sign it, if it extends the last checkpoint.",
    "signing.receipt": "Write one record as a signed file, which can be checked without the database.",
    "signing.verify_receipt": "Check a receipt with the public key alone, and show what it proves.",
    "erase.erase": "Forget a person, or single records, for good. It first shows what will go.",
    "transfer.export": "Write the log to standard output, as JSON lines that keep every hash.",
    "transfer.import_": "Add an export's events to the log. A damaged or conflicting file adds nothing.",
    "replay.replay": (
        "List the outcomes that the settings in --config would change. Nothing is checked again or stored."
    ),
    "replay.diagram": "Print a kind's table of states as a Mermaid diagram.",
    "resume.resume": "Take up work that was paused or cut short.",
    "resume.retry": "Have a paused follower try its event again. ID may be the follower's name.",
    "resume.skip": "Have a paused follower pass over its event. ID may be the follower's name.",
    "worker.worker": "Do queued work, beside any number of other workers. It needs PostgreSQL.",
    "serve.serve": "Serve the dashboard and the HTTP API.",
    "serve.teacher": "Give a teacher a secret of their own to sign in with, in place of any earlier one.",
}
_BY_NAME = {place.partition(".")[2].strip("_").replace("_", "-"): place for place in _COMMANDS}


class _Loading(Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        place, alone = _BY_NAME[name], typer.Typer(add_completion=False)
        module, _, function = place.partition(".")
        command = getattr(import_module(f"prooftrail.cli.{module}"), function)
        alone.command(name, help=_COMMANDS[place])(with_machine_option(command))
        return typer.main.get_command(alone)

    def __iter__(self) -> Iterator[str]:
        return iter(_BY_NAME)

    def __len__(self) -> int:
        return len(_BY_NAME)


class _Commands(TyperGroup):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.commands: Any = _Loading()

    def format_help(self, ctx: Any, formatter: Any) -> None:
        """Plainly, since Typer's boxes load a Markdown parser and a highlighter, which take half of the time."""
        kept = self.commands, self.rich_markup_mode
        self.commands = {name: TyperCommand(name, short_help=_COMMANDS[place]) for name, place in _BY_NAME.items()}
        self.rich_markup_mode: Any = None
        try:
            super().format_help(ctx, page := ctx.make_formatter())
        finally:
            self.commands, self.rich_markup_mode = kept
        # At once, as the boxes are: when no command is given, Typer drops what is written to its formatter.
        typer.echo(page.getvalue(), nl=False)


app = typer.Typer(
    cls=_Commands,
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
