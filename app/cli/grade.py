"""`grade`: one solution, or a batch."""

import getpass
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from prooftrail.cli import views
from prooftrail.cli.options import BAD_INPUT, DEFAULT_DB, FAULT, ConfigFile, Db, Json, opened, utf8
from prooftrail.cli.terminal import complain, console, print_json
from prooftrail.files.solutions import BadRecord, ProblemBank, read_solutions
from prooftrail.trail import describe

T = TypeVar("T")


def grade(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Solutions in YAML, JSON or JSON lines.")],
    problems: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The problems that solutions name by problem_id.")
    ] = None,
    collection: Annotated[
        str | None, typer.Option(metavar="NAME", callback=utf8, help="The assignment; else the problem's id.")
    ] = None,
    again: Annotated[bool, typer.Option("--again", help="Check again even if nothing has changed.")] = False,
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="The most processes to use. Grading uses one.")] = 1,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Grade geometry solutions step by step."""
    outcomes: Counter[str] = Counter()
    seen = set()
    out, actor = console(), _user()
    with opened(db, config, create=True) as trail:
        records = list(read_solutions(files, ProblemBank(problems) if problems else None))
        batch = len(records) > 1
        for record in _with_progress(records, json):
            if isinstance(record, BadRecord):
                outcomes["unreadable"] += 1
                complain(record.error)
                if json:
                    print_json(record._asdict())
                continue
            solution = trail.grade(*record, actor=actor, collection=collection, again=again)
            outcomes[solution.state.phase if solution.paused is None else "paused"] += 1
            if solution.key in seen:
                complain(f"{solution.key} comes more than once; the last is its latest revision", "note")
            seen.add(solution.key)
            report = describe(solution)
            if json:
                print_json(report)
                if trouble := report.get("error") or report["paused"]:
                    complain(f"{solution.key}: {trouble}")
            else:
                out.print(views.one_line(report) if batch else views.solution(report), soft_wrap=batch)
    if batch and not json:
        counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items())
        out.print(f"\n{counts}. `prooftrail show ID` gives the steps.")
    if outcomes["unreadable"] or outcomes["refused"]:
        raise typer.Exit(BAD_INPUT)
    if outcomes["paused"]:
        raise typer.Exit(FAULT)


def _with_progress(records: Sequence[T], json: bool) -> Iterator[T]:
    """A bar on standard error, unless JSON lines are already scrolling past on the same terminal."""
    screen, shared = console(stderr=True), sys.stdout.isatty()
    if len(records) < 2 or not screen.is_terminal or (json and shared):
        yield from records
        return
    columns = ("Grading", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=screen, transient=True, redirect_stdout=shared) as progress:
        yield from progress.track(records)


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unknown"
