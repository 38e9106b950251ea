"""`erase`: forget a person, or single records."""

import sys
from typing import Annotated

import typer

from prooftrail.cli.options import BAD_INPUT, DEFAULT_DB, FAULT, By, ConfigFile, Db, Json, decider, opened, utf8
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.errors import InputError
from prooftrail.workflows.erasure.erasing import GUESSABLE, Erasing, Erasure

_MENTIONS = 20


def erase(
    reason: Annotated[
        str, typer.Option("--reason", metavar="WHY", callback=utf8, help="It is kept, so leave the name out.")
    ],
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="The records.")] = None,
    person: Annotated[
        str | None, typer.Option(metavar="WHO", callback=utf8, help="All of a pupil's, by id, name, number or email.")
    ] = None,
    collection: Annotated[
        str | None, typer.Option(metavar="NAME", callback=utf8, help="Look for the person only here.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask.")] = False,
    by: By = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail:
        keys = [trail.find(utf8(id) or "", needs_machine=False) for id in ids or ()]
        erasing, actor = Erasing(trail, keys, person, collection), decider(by)
        erasing.check_words(actor, reason)
        shown = None if json and yes else erasing.preview()
        if shown:
            print_json(shown.report()) if json else _print(shown)
        if not yes and (json or not sys.stdin.isatty()):
            raise InputError("nothing was erased; add --yes to go ahead")
        if not yes and not typer.confirm("Erase this for good?"):
            complain("nothing was erased", "note")
            raise typer.Exit(BAD_INPUT)
        done = erasing.carry_out(actor, reason, shown.token if shown else None)
    if json:
        print_json(done.report())
    else:
        console().print(f"Erased, as {done.id}. Backups, and files written earlier, still hold it.", soft_wrap=True)
    if done.paused is not None:
        complain(f"the erasure is unfinished: {done.paused}")
        raise typer.Exit(FAULT)


def _print(shown: Erasure) -> None:
    lines = [plain("This will go:", "bold")]
    for record in shown.records:
        what = record.key.kind.replace("_", " ") if record.whole else "lines of the roster of"
        whose = f": {', '.join(record.pupils)}" * bool(record.pupils)
        lines.append(plain(f"  {what} {record.key} ({record.events} event{'s' * (record.events != 1)}){whose}"))
    if shown.mentions:
        lines.append(plain("These records name or quote it too, and will stay:", "yellow"))
        lines += [plain(f"  {key.kind.replace('_', ' ')} {key}") for key in shown.mentions[:_MENTIONS]]
        lines += [plain(f"  and {len(rest)} more; --json lists them") for rest in [shown.mentions[_MENTIONS:]] if rest]
    if any(record.guessable for record in shown.records):
        lines.append(plain(GUESSABLE, "yellow"))
    terminal = console()
    for line in lines:
        terminal.print(line, soft_wrap=True)
