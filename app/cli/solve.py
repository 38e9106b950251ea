"""`solve`: a derivation from a problem's givens alone."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Column

from prooftrail.bootstrap import Backend
from prooftrail.cli.options import BAD_INPUT, DEFAULT_DB, ConfigFile, Db, Encoding, Json, opened
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.cli.views.layout import folding, table_of
from prooftrail.cli.views.solution import milestone
from prooftrail.errors import InputError
from prooftrail.inputs.problems import ProblemBank
from prooftrail.inputs.text import LEGACY_ENCODING


def solve(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Problems, or solutions that hold theirs.")],
    mark_scheme: Annotated[
        bool, typer.Option("--mark-scheme", help="Also print the milestones, with the points for each.")
    ] = False,
    encoding: Encoding = LEGACY_ENCODING,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    failed = False
    with opened(":memory:", config) as trail:
        for result in (result for path in files for result in _results(trail, path, encoding)):
            if "error" in result:
                failed = True
                complain(result["error"])
            if json:
                print_json(result)
            elif "error" not in result:
                _print(result, mark_scheme)
    if failed:
        raise typer.Exit(BAD_INPUT)


def _results(trail: Backend, path: Path, encoding: str) -> Iterator[dict[str, Any]]:
    def failure(id: str | None, error: str) -> dict[str, Any]:
        return {"id": id, "problem_id": id, "proved": False, "answer": None, "value": None, "steps": [], "error": error}

    try:
        bank = ProblemBank(path, encoding)
    except InputError as error:
        yield failure(None, str(error))
        return
    for entry in bank.entries or [InputError(f"{path}: holds no problem")]:
        if isinstance(entry, InputError):
            yield failure(None, str(entry))
            continue
        try:
            problem = bank.find(entry)
        except InputError as error:
            yield failure(entry, str(error))
            continue
        try:
            worked = trail.grading.solve(problem)
            scheme = [line.model_dump(mode="json") for line in worked.mark_scheme]
            yield {"problem_id": entry, **worked.model_dump(mode="json"), "mark_scheme": scheme}
        except InputError as error:
            yield failure(entry, f"{path}, problem {entry}: {error}")


def _print(result: dict[str, Any], mark_scheme: bool) -> None:
    out = console()
    outcome = "no derivation found" if not result["proved"] else result["answer"] or "proved"
    if result["value"] is not None and not result["answer"].lstrip("-").isdigit():
        outcome += f" ≈ {result['value']:.6g}"
    out.print(plain(f"{result['problem_id']}: {outcome}", "bold"), soft_wrap=True)
    for n, step in enumerate(result["steps"], 1):
        out.print(plain(f"{n:4}. {step}"), soft_wrap=True)
    if mark_scheme and result["mark_scheme"]:
        table = table_of(Column("#", justify="right"), folding("Mark scheme"), Column("Points", justify="right"))
        for n, line in enumerate(result["mark_scheme"], 1):
            table.add_row(str(n), milestone(line), f"{line['points']:g}")
        out.print(table)
