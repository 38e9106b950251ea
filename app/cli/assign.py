"""`assign`, `marks` and `roster`: a worksheet with parts, and its class."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from prooftrail.cli.grade import check_gradebook, write_gradebook
from prooftrail.cli.options import DEFAULT_DB, ConfigFile, Db, Encoding, IfVersion, Json, opened, user, utf8
from prooftrail.cli.terminal import console, print_json
from prooftrail.cli.views import assignment as view
from prooftrail.errors import InputError
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.inputs.values import given_name
from prooftrail.inputs.worksheets import read_worksheet
from prooftrail.outputs.gradebook import marks_table

Name = Annotated[str, typer.Argument(metavar="ASSIGNMENT", callback=utf8, help="Its name.")]
State = Annotated[
    Literal["open", "marking", "released"] | None,
    typer.Option(help="Open it to pupils' links, close it for marking, or release the marks."),
]


def show_marks(marks: dict[str, Any], json: bool) -> None:
    if json:
        print_json(marks)
    else:
        console().print(view.table(marks))


def assign(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A worksheet in YAML or JSON.")],
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", callback=utf8, help="Else the file's.")] = None,
    state: State = None,
    if_version: IfVersion = None,
    encoding: Encoding = LEGACY_ENCODING,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Set a worksheet. Setting it again corrects it, and grades its papers again."""
    with opened(db, config, create=True) as trail:
        own, worksheet, roster = read_worksheet(file, encoding)
        name = given_name(name or own, "--name")
        try:
            marks = trail.assigning.set(name, worksheet, roster, actor=user(), version=if_version)
        except InputError as error:
            raise InputError(f"{file}: {error}") from error
        show_marks(marks | (trail.assigning.advance(name, state, actor=user()) if state else {}), json)


def marks(
    name: Name,
    gradebook: Annotated[Path | None, typer.Option(metavar="FILE", help="Write them to a .csv or .xlsx file.")] = None,
    state: State = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Show an assignment's marks, with a column for each part."""
    with opened(db, config) as trail:
        check_gradebook(gradebook)
        table = trail.assigning.advance(name, state, actor=user()) if state else trail.assigning.marks(name)
        show_marks(table, json)
        if gradebook:
            written = write_gradebook(lambda format: marks_table(table, format), gradebook)
            console(stderr=True).print(written, markup=False, soft_wrap=True)


def roster(
    name: Name,
    pupil: Annotated[str, typer.Argument(metavar="PUPIL", callback=utf8, help="Their name, number or email.")],
    call: Annotated[str | None, typer.Option(metavar="NAME", callback=utf8, help="Change their name to this.")] = None,
    withdraw: Annotated[
        bool | None, typer.Option("--withdraw/--restore", help="Leave their work out of the marks, or put it back.")
    ] = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Add a pupil to an assignment, or rename, withdraw or restore one."""
    with opened(db, config) as trail:
        trail.assigning.amend(name, given_name(pupil, "the pupil"), call, withdraw, actor=user())
        show_marks(trail.assigning.marks(name), json)
