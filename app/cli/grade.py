"""`grade`: one solution, or a class."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from prooftrail.cli.batch import Batch, report_of
from prooftrail.cli.options import DEFAULT_DB, Again, ConfigFile, Db, Encoding, Jobs, Json, Queue, opened, user, utf8
from prooftrail.cli.terminal import complain, console
from prooftrail.cli.views.layout import name_of
from prooftrail.domain.solution.commands import RecordCoverage, RecordProblem, RecordStep
from prooftrail.domain.solution.events import Graded, ProblemAccepted, StepVerified
from prooftrail.domain.solution.verdicts import MarkedStep
from prooftrail.errors import InputError
from prooftrail.history.descriptions import Report
from prooftrail.inputs.gradebooks import is_gradebook
from prooftrail.inputs.matching import Matching
from prooftrail.inputs.problems import ProblemBank
from prooftrail.inputs.records import BadRecord
from prooftrail.inputs.solutions import Submission, read_solutions
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.outputs.files import write_file
from prooftrail.outputs.gradebook import Format, Gradebook
from prooftrail.workflows.assignment.places import Place, place_of

if TYPE_CHECKING:
    from prooftrail.bootstrap import Backend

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
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="The heading or letter of the column with the work, if several could be."),
    ] = None,
    again: Again = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Put the files' work in place of corrections made since.")
    ] = False,
    jobs: Jobs = None,
    queue: Queue = False,
    encoding: Encoding = LEGACY_ENCODING,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config, create=True) as trail:
        if queue and (gradebook or report):
            raise InputError("--queue has no marks to write yet; run this again without it once they are graded")
        _check_outputs(gradebook, report)
        ignored = [path for path in (gradebook, report, config, Path(db)) if path]
        bank, matching = _bank(problem, problems, encoding), Matching(choices=dict.fromkeys(column or (), ""))
        records = list(read_solutions(files, bank, ignored=ignored, encoding=encoding, matching=matching))
        if matching.matches:
            matching.refuse_unused()
        submissions = _then_getting_ready(record for record in records if isinstance(record, Submission))
        solutions = trail.grading.grade_all(
            submissions if replace else _as_corrected(trail, submissions, collection),
            actor=user(),
            collection=collection,
            again=again,
            jobs=jobs,
            queue=queue,
        )
        batch, book = Batch(len(records), json, bad="unreadable"), Gradebook()
        graded = (report_of(trail, r if isinstance(r, BadRecord) else next(solutions), queued=queue) for r in records)
        reports = _shown(_with_progress(graded, len(records), json), batch, book, cache(partial(place_of, trail)))
        written = [] if report is None else [_write_pages(reports, report)]
        # Running both to their ends does the grading, and lets the workers go.
        deque(chain(reports, solutions), maxlen=0)
        trail.catch_up()
        # A run that read nothing must not replace earlier marks.
        if gradebook and batch.outcomes["unreadable"] < len(records):
            written.append(write_gradebook(book.to_bytes, gradebook))
    batch.sum_up("the steps", *_first_errors(book), "")
    batch.say(*written)
    batch.exit()


def _then_getting_ready(papers: Iterable[Submission]) -> Iterator[Submission]:
    """Once the last has gone to a worker there is time to spare, for the schemas that its findings will need."""
    yield from papers
    for model in (RecordProblem, RecordStep, RecordCoverage, ProblemAccepted, StepVerified, MarkedStep, Graded):
        model.model_rebuild()


def _as_corrected(trail: "Backend", papers: Iterable[Submission], collection: str | None) -> Iterator[Submission]:
    for paper in papers:
        if (kept := trail.grading.as_corrected(paper, collection)) != paper:
            complain(f"{paper.id} has been corrected since this file, and stays so; --replace undoes that", "note")
        yield kept


def _shown(reports: Iterable[Report], batch: Batch, book: Gradebook, place: Callable[[str], Place]) -> Iterator[Report]:
    """Passes on the reports of the solutions that could be read, under the roster's names and without the withdrawn."""
    for report in reports:
        if "state" in report and (report["collection"], report["id"]) in book.papers:
            complain(f"{name_of(report)} comes more than once; the last is its latest revision", "note")
        batch.show(report)
        if "state" not in report:
            book.add(report)
        elif not (pupil := place(report["collection"]).pupil(report["id"])).is_withdrawn:
            book.add(named := {**report, "name": pupil.name})
            yield named


def _first_errors(book: Gradebook) -> Iterator[str]:
    errors = book.first_errors()
    if errors:
        yield from ("", "Commonest first errors")
    several = len({collection for collection, _ in book.papers}) > 1
    for error in errors[:_ERRORS_SHOWN]:
        students = ", ".join(error.students[:_STUDENTS_SHOWN]) + ", …" * (len(error.students) > _STUDENTS_SHOWN)
        yield f"{len(error.students):>4} × {f'{error.problem_id}, ' * several}{error.kind}: {error.text}"
        yield f"       {students}"
    if rest := errors[_ERRORS_SHOWN:]:
        yield f"       and {len(rest)} more"


def _bank(problem: Path | None, problems: Path | None, encoding: str) -> ProblemBank | None:
    if problem is None:
        return None if problems is None else ProblemBank(problems, encoding)
    if problems is not None:
        raise InputError("give --problem or --problems, not both")
    bank = ProblemBank(problem, encoding)
    if len(bank) != 1:
        raise InputError(f"--problem: {problem} holds {len(bank)} problems, not one")
    bank.find(None)
    return bank


def _check_outputs(gradebook: Path | None, report: Path | None) -> None:
    """Before the teacher has waited for the grading."""
    if report and report.exists() and not report.is_dir():
        raise InputError(f"--report: {report} is a file; give a folder")
    check_gradebook(gradebook, report)


def check_gradebook(gradebook: Path | None, report: Path | None = None) -> None:
    if gradebook is None:
        return
    if gradebook.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"--gradebook: {gradebook} should end in .csv or .xlsx")
    if not gradebook.parent.is_dir() and gradebook.parent != report:
        raise InputError(f"--gradebook: the folder {gradebook.parent} does not exist")
    if gradebook.exists() and gradebook.stat().st_size and not is_gradebook(gradebook):
        raise InputError(f"--gradebook: {gradebook} exists and is not a gradebook; choose another name")


def _write_pages(reports: Iterable[Report], folder: Path) -> str:
    # Imported here because only --report needs the templates.
    from prooftrail.outputs.reports import write_pages

    count = len(write_pages(reports, folder))
    return f"Wrote {count} page{'s' * (count != 1)} to {folder}."


def write_gradebook(to_bytes: Callable[[Format], bytes], path: Path) -> str:
    try:
        write_file(path, to_bytes("csv" if path.suffix.lower() == ".csv" else "xlsx"))
    except OSError as error:
        raise InputError(f"--gradebook: {path} can't be written: {error.strerror}. The grades are stored.") from error
    return f"Wrote the gradebook to {path}."


def _with_progress(items: Iterable[T], total: int, json: bool) -> Iterator[T]:
    """A bar on standard error, unless JSON lines are already scrolling past on the same terminal."""
    screen, shared = console(stderr=True), sys.stdout.isatty()
    if total < 2 or not screen.is_terminal or (json and shared):
        yield from items
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("Grading", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=screen, transient=True, redirect_stdout=shared) as progress:
        yield from progress.track(items, total)
