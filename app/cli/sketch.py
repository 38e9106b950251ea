"""`sketch`: draft, referee and refine a proof sketch for each theorem."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from prooftrail.cli import sketch_views
from prooftrail.cli.options import BAD_INPUT, DEFAULT_DB, FAULT, ConfigFile, Db, Json, Queue, opened, user, utf8
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.errors import InputError
from prooftrail.files.library import read_library
from prooftrail.files.records import BadRecord
from prooftrail.files.theorems import read_theorems
from prooftrail.sketches import documents
from prooftrail.sketches.sketching import DEFAULT_COLLECTION, ROLES, Progress

_WRITERS = {".md": documents.markdown, ".tex": documents.latex}
_NO_MODELS = (
    "only the exact check of the theorem ran. Set PROOFTRAIL_MODEL_URL and PROOFTRAIL_MODEL, or the model and key of "
    f"each of {', '.join(ROLES)} in config.yaml, and run `prooftrail resume`"
)


def sketch(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Theorems in YAML, JSON or Markdown.")],
    library: Annotated[Path | None, typer.Option(metavar="DIR", help="Your labelled definitions and theorems.")] = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the best sketch as .md or .tex.")] = None,
    programs: Annotated[Path | None, typer.Option(metavar="FILE", help="Optimised DSPy programs, as JSON.")] = None,
    collection: Annotated[str, typer.Option(metavar="NAME", callback=utf8)] = DEFAULT_COLLECTION,
    again: Annotated[bool, typer.Option("--again", help="Run again even if nothing has changed.")] = False,
    queue: Queue = False,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Draft a proof sketch, have two referees score it, and refine it."""
    outcomes = set()
    with opened(db, config, create=True, programs=programs) as trail:
        records = list(read_theorems(files))
        _check_output(output)
        results = read_library(library) if library else ()
        for record in records:
            if isinstance(record, BadRecord):
                outcomes.add("refused")
                complain(record.error)
                if json:
                    print_json(record._asdict())
                continue
            with _live(record.theorem_label) as progress:
                done = trail.sketch(
                    record, results, actor=user(), collection=collection, again=again, progress=progress, queue=queue
                )
            report = trail.describe(done)
            outcomes.add(report["state"] if done.paused is None else "paused")
            outcomes |= {"dependent"} if report["attempts"] and not report["independent_reviewers"] else set()
            if json:
                print_json(report)
            else:
                console().print(sketch_views.one_line(report) if len(records) > 1 else sketch_views.sketch(report))
            if done.paused is not None:
                complain(f"{done.key} is paused: {done.paused}")
            if output and report["best_sketch"]:
                _write(report, output, numbered=len(records) > 1)
    if "waiting" in outcomes:
        complain(_NO_MODELS, "note")
    if "dependent" in outcomes:
        complain("the referees weren't independent: one model was both", "note")
    if outcomes & {"refused", "paused"}:
        raise typer.Exit(BAD_INPUT if "refused" in outcomes else FAULT)


def _check_output(output: Path | None) -> None:
    """Before any model is paid."""
    if output and output.suffix.lower() not in _WRITERS:
        raise InputError(f"--output: {output} should end in .md or .tex")
    if output and not output.parent.is_dir():
        raise InputError(f"--output: the folder {output.parent} does not exist")


def _write(report: dict[str, Any], output: Path, *, numbered: bool) -> None:
    label = "".join(c if c.isalnum() or c in "-_" else f"%{ord(c):02x}" for c in report["id"])
    path = output.with_stem(f"{output.stem}-{label}") if numbered else output
    try:
        path.write_text(_WRITERS[output.suffix.lower()](report), encoding="utf-8")
    except OSError as error:
        raise InputError(f"--output: {path}: {error.strerror}. The sketch is stored: run this again") from error


@contextmanager
def _live(label: str) -> Iterator[Progress]:
    """A status line on a terminal; elsewhere, a line for each agent."""
    screen = console(stderr=True)
    if not screen.is_terminal:
        yield lambda iteration, agent: screen.print(plain(f"{label}: iteration {iteration}: {agent}"), soft_wrap=True)
        return
    with screen.status(plain(f"{label}: checking the theorem")) as status:
        yield lambda iteration, agent: status.update(plain(f"{label}: iteration {iteration}: {agent}"))
