"""`sketch`: draft, referee and refine a proof sketch for each theorem."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from prooftrail.cli.batch import Batch, report_of
from prooftrail.cli.options import DEFAULT_DB, Again, ConfigFile, Db, Encoding, Json, Queue, opened, user, utf8
from prooftrail.cli.spending import EstimateOnly, reported
from prooftrail.cli.terminal import complain, console, plain
from prooftrail.errors import InputError
from prooftrail.inputs.library import read_library
from prooftrail.inputs.records import BadRecord
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.inputs.theorems import read_theorems
from prooftrail.inputs.values import given_name
from prooftrail.outputs.files import write_file
from prooftrail.outputs.sketches import documents
from prooftrail.workflows.sketch.sketching import DEFAULT_COLLECTION, ROLES, Progress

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
    cites: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A collection whose insights it may cite; else its own and `insights`."),
    ] = None,
    again: Again = False,
    queue: Queue = False,
    encoding: Encoding = LEGACY_ENCODING,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
    estimate: EstimateOnly = False,
) -> None:
    with opened(db, config, create=not estimate, programs=programs) as trail, reported(trail):
        if not collection.strip():
            raise InputError("--collection is empty")
        cites = [given_name(each, "--cites") for each in cites] if cites else None
        records = list(read_theorems(files, encoding))
        _check_output(output)
        results = read_library(library, encoding) if library else ()
        if estimate:
            # Imported here because reading the log loads no adapter.
            from prooftrail.cli import estimates, rehearsal

            return estimates.show_estimate(
                trail, rehearsal.of_sketch(trail, records, results, collection, again, cites), json
            )
        batch, dependent = Batch(len(records), json), False
        for record in records:
            if isinstance(record, BadRecord):
                batch.show(record._asdict())
                continue
            with _live(record.theorem_label) as progress:
                done = trail.sketching.sketch(
                    record,
                    results,
                    actor=user(),
                    collection=collection,
                    again=again,
                    progress=progress,
                    queue=queue,
                    cites=cites,
                )
            batch.show(report := report_of(trail, done, queued=queue))
            dependent |= bool(report.get("attempts")) and not report["independent_reviewers"]
            if output and report.get("best_sketch"):
                _write(report, output, numbered=len(records) > 1)
    batch.sum_up("the sketch")
    if batch.outcomes["waiting"]:
        complain(_NO_MODELS, "note")
    if dependent:
        complain("the referees weren't independent: one model was both", "note")
    batch.exit()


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
        write_file(path, _WRITERS[output.suffix.lower()](report).encode())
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
