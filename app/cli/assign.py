"""`assign`, `collect`, `marks` and `roster`: a worksheet with parts, and its class."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from prooftrail.cli.grade import check_gradebook, write_gradebook
from prooftrail.cli.options import (
    BAD_INPUT,
    DEFAULT_DB,
    ConfigFile,
    Db,
    Encoding,
    IfVersion,
    Jobs,
    Json,
    opened,
    user,
    utf8,
)
from prooftrail.cli.terminal import complain, console, print_json
from prooftrail.cli.views import assignment as view
from prooftrail.errors import InputError
from prooftrail.inputs.bundles import files_at
from prooftrail.inputs.matching import UNLABELLED, question_about
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.inputs.values import given_name
from prooftrail.inputs.worksheets import read_worksheet
from prooftrail.outputs.gradebook import marks_table
from prooftrail.outputs.platforms import Platform, for_platform
from prooftrail.workflows.assignment import collecting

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
    with opened(db, config, create=True) as trail:
        own, worksheet, roster = read_worksheet(file, encoding)
        name = given_name(name or own, "--name")
        try:
            marks = trail.assigning.set(name, worksheet, roster, actor=user(), version=if_version)
        except InputError as error:
            raise InputError(f"{file}: {error}") from error
        show_marks(marks | (trail.assigning.advance(name, state, actor=user()) if state else {}), json)


def collect(
    name: Name,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Spreadsheets, text files, or a zip or folder of them.")
    ],
    preview: Annotated[bool, typer.Option("--preview", help="Show who and what is found, and store nothing.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Replace other work that a pupil has there.")] = False,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=PART", help="The part in the column with this heading or letter, or `none`."),
    ] = None,
    part: Annotated[str | None, typer.Option(metavar="LABEL", help="The part in text files that name none.")] = None,
    jobs: Jobs = None,
    encoding: Encoding = LEGACY_ENCODING,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail:
        labels = [each.label for each in trail.assigning.load(name).worksheet.parts()]
        choices = dict(_choice(each, labels) for each in column or ())
        if part is not None:
            choices[UNLABELLED] = _label(part, labels, "--part")
        found = collecting.preview(trail.assigning, name, files_at(files), choices, encoding)
        for fault in found.faults:
            complain(fault)
        found.matching.refuse_unused()
        if found.matching.open:
            raise InputError(question_about(found.matching.open, labels))
        if preview and json:
            print_json(found.report())
        elif preview:
            console().print(view.preview(found.report()))
        elif not found.found:
            raise InputError("no pupil's work was found, so nothing is stored")
        elif not replace and (taken := [each.pupil.name for each in found.found if each.replaces]):
            who = ", ".join(taken[:5]) + f" and {len(taken) - 5} more" * (len(taken) > 5)
            raise InputError(f"{name} has other work by {who}, so nothing is stored; see --preview, and give --replace")
        else:
            trail.assigning.enrol(name, [each.pupil for each in found.found], actor=user())
            trail.assigning.hand_in(name, found.works(), actor=user(), replace=replace, jobs=jobs)
            show_marks(trail.assigning.marks(name), json)
    if found.faults:
        raise typer.Exit(BAD_INPUT)


def _choice(said: str, labels: list[str]) -> tuple[str, str | None]:
    """A heading may hold `=` too. With a lone part, the column alone will do."""
    column, sign, label = said.rpartition("=")
    if not labels[1:] and not (sign and label in (*labels, "none")):
        return said, labels[0]
    if not sign:
        raise InputError(f"--column: say the part too, as in {said}={labels[0]}")
    return column.strip(), _label(label.strip(), labels, "--column")


def _label(said: str, labels: list[str], flag: str) -> str | None:
    if said not in (*labels, "none"):
        raise InputError(f"{flag}: there is no part {said!r}; the parts are {', '.join(labels) or 'unlabelled'}")
    return said if said in labels else None


def marks(
    name: Name,
    gradebook: Annotated[Path | None, typer.Option(metavar="FILE", help="Write them to a .csv or .xlsx file.")] = None,
    platform: Annotated[
        Platform | None, typer.Option("--for", help="Write the gradebook as the CSV file that this platform imports.")
    ] = None,
    state: State = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail:
        if platform and not (gradebook and gradebook.suffix.lower() == ".csv"):
            raise InputError(f"--for {platform} needs --gradebook FILE.csv")
        check_gradebook(gradebook)
        table = trail.assigning.advance(name, state, actor=user()) if state else trail.assigning.marks(name)
        show_marks(table, json)
        if gradebook:
            own = for_platform(table, platform) if platform else None
            written = write_gradebook(lambda format: own.content if own else marks_table(table, format), gradebook)
            for cause, names in own.left_out.items() if own else ():
                complain(f"it leaves out {', '.join(names)}: {cause}", "note")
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
    with opened(db, config) as trail:
        trail.assigning.amend(name, given_name(pupil, "the pupil"), call, withdraw, actor=user())
        show_marks(trail.assigning.marks(name), json)
