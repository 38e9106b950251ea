"""`grade`: one solution, or a class."""

import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from prooftrail.cli import views
from prooftrail.cli.options import BAD_INPUT, DEFAULT_DB, FAULT, ConfigFile, Db, Json, Queue, opened, user, utf8
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.descriptions import describe
from prooftrail.errors import InputError
from prooftrail.files.problems import ProblemBank
from prooftrail.files.records import BadRecord
from prooftrail.files.solutions import Submission, read_solutions
from prooftrail.gradebook import Gradebook, is_gradebook

T = TypeVar("T")
_ERRORS_SHOWN = 5
_STUDENTS_SHOWN = 6


def grade(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="Solutions in text, YAML, JSON, CSV or xlsx, or a folder of them."),
    ],
    problem: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The class's problem; else problem.yaml beside the solutions.")
    ] = None,
    problems: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The problems that solutions name by problem_id.")
    ] = None,
    gradebook: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the marks to a .csv or .xlsx file.")
    ] = None,
    report: Annotated[Path | None, typer.Option(metavar="DIR", help="Write an HTML page for each student.")] = None,
    collection: Annotated[
        str | None, typer.Option(metavar="NAME", callback=utf8, help="The assignment; else the problem's id.")
    ] = None,
    again: Annotated[bool, typer.Option("--again", help="Check again even if nothing has changed.")] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The most worker processes; else one for each core.")
    ] = None,
    queue: Queue = False,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Grade geometry solutions step by step."""
    with opened(db, config, create=True) as trail:
        if queue and (gradebook or report):
            raise InputError("--queue has no marks to write yet; run this again without it once they are graded")
        _check_outputs(gradebook, report)
        ignored = [path for path in (gradebook, report, config, Path(db)) if path]
        records = list(read_solutions(files, _bank(problem, problems), ignored=ignored))
        submissions = (record for record in records if isinstance(record, Submission))
        solutions = trail.grade_all(
            submissions, actor=user(), collection=collection, again=again, jobs=jobs, queue=queue
        )
        run = _Run(len(records), json)
        reports = run.shown(r._asdict() if isinstance(r, BadRecord) else describe(next(solutions)) for r in records)
        written = [] if report is None else [_write_pages(reports, report)]
        # Running both to their ends does the grading, and lets the workers go.
        deque(chain(reports, solutions), maxlen=0)
        trail.catch_up()
        # A run that read nothing must not replace earlier marks.
        if gradebook and run.outcomes["unreadable"] < len(records):
            written.append(_write_gradebook(run.book, gradebook))
    if not json:
        run.sum_up(written)
    if run.outcomes["unreadable"] or run.outcomes["refused"]:
        raise typer.Exit(BAD_INPUT)
    if run.outcomes["paused"]:
        raise typer.Exit(FAULT)


class _Run:
    """Prints each report as it arrives, and keeps only what the summary and the gradebook need."""

    def __init__(self, size: int, json: bool) -> None:
        self.outcomes: Counter[str] = Counter()
        self.book = Gradebook()
        self._size, self._json, self._out = size, json, console()
        self._seen: set[tuple[str, str]] = set()

    def shown(self, reports: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
        """The reports of the solutions that could be read."""
        for report in _with_progress(reports, self._size, self._json):
            self.book.add(report)
            if self._json:
                print_json(report)
            if "state" in report:
                self._show(report)
                yield report
            else:
                self.outcomes["unreadable"] += 1
                complain(report["error"])

    def _show(self, report: dict[str, Any]) -> None:
        self.outcomes[report["state"] if report["paused"] is None else "paused"] += 1
        key, batch = (report["collection"], report["id"]), self._size > 1
        if key in self._seen:
            complain(f"{'/'.join(key)} comes more than once; the last is its latest revision", "note")
        self._seen.add(key)
        if not self._json:
            self._out.print(views.one_line(report) if batch else views.solution(report), soft_wrap=batch)
        elif trouble := report.get("error") or report["paused"]:
            complain(f"{'/'.join(key)}: {trouble}")

    def sum_up(self, written: list[str]) -> None:
        lines = []
        if self._size > 1:
            counts = ", ".join(f"{count} {outcome}" for outcome, count in self.outcomes.items())
            lines += [*self._first_errors(), "", f"{counts}. `prooftrail show ID` gives the steps."]
        for line in lines + written:
            self._out.print(plain(line), soft_wrap=True)

    def _first_errors(self) -> Iterator[str]:
        errors = self.book.first_errors()
        if errors:
            yield from ("", "Commonest first errors")
        several = len({collection for collection, _ in self._seen}) > 1
        for error in errors[:_ERRORS_SHOWN]:
            students = ", ".join(error.students[:_STUDENTS_SHOWN]) + ", …" * (len(error.students) > _STUDENTS_SHOWN)
            yield f"{len(error.students):>4} × {f'{error.problem_id}, ' * several}{error.kind}: {error.text}"
            yield f"       {students}"
        if rest := errors[_ERRORS_SHOWN:]:
            yield f"       and {len(rest)} more"


def _bank(problem: Path | None, problems: Path | None) -> ProblemBank | None:
    if problem is None:
        return None if problems is None else ProblemBank(problems)
    if problems is not None:
        raise InputError("give --problem or --problems, not both")
    bank = ProblemBank(problem)
    if len(bank) != 1:
        raise InputError(f"--problem: {problem} holds {len(bank)} problems, not one")
    bank.find(None)
    return bank


def _check_outputs(gradebook: Path | None, report: Path | None) -> None:
    """Before the teacher has waited for the grading."""
    if report and report.exists() and not report.is_dir():
        raise InputError(f"--report: {report} is a file; give a folder")
    if gradebook is None:
        return
    if gradebook.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"--gradebook: {gradebook} should end in .csv or .xlsx")
    if not gradebook.parent.is_dir() and gradebook.parent != report:
        raise InputError(f"--gradebook: the folder {gradebook.parent} does not exist")
    if gradebook.exists() and gradebook.stat().st_size and not is_gradebook(gradebook):
        raise InputError(f"--gradebook: {gradebook} exists and is not a gradebook; choose another name")


def _write_pages(reports: Iterable[dict[str, Any]], folder: Path) -> str:
    # Imported here because only --report needs the templates.
    from prooftrail.reports import write_pages

    count = len(write_pages(reports, folder))
    return f"Wrote {count} page{'s' * (count != 1)} to {folder}."


def _write_gradebook(book: Gradebook, path: Path) -> str:
    try:
        path.write_bytes(book.to_bytes("csv" if path.suffix.lower() == ".csv" else "xlsx"))
    except OSError as error:
        raise InputError(f"--gradebook: {path} can't be written: {error.strerror}. The grades are stored.") from error
    return f"Wrote the gradebook to {path}."


def _with_progress(items: Iterable[T], total: int, json: bool) -> Iterator[T]:
    """A bar on standard error, unless JSON lines are already scrolling past on the same terminal."""
    screen, shared = console(stderr=True), sys.stdout.isatty()
    if total < 2 or not screen.is_terminal or (json and shared):
        yield from items
        return
    columns = ("Grading", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=screen, transient=True, redirect_stdout=shared) as progress:
        yield from progress.track(items, total)
