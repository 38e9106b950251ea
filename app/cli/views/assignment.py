"""An assignment's marks, as a table."""

from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table

from prooftrail.cli.terminal import plain


def _number(marks: float | None) -> str:
    return "–" if marks is None else f"{marks:g}"


def _cell(cell: dict[str, Any]) -> str:
    is_marked = cell["marks"] is not None or cell["state"] == "missing"
    return _number(cell["marks"]) + "?" * (cell["state"] == "provisional") if is_marked else str(cell["state"])


def _change(change: dict[str, Any]) -> str:
    now = _cell({**change, "marks": change["after"]})
    return f"{change['pupil']}, {change['part'] or 'total'}: was {_number(change['before'])}, is now {now}"


def table(marks: dict[str, Any]) -> RenderableType:
    grid = Table("Pupil", box=None, pad_edge=False)
    for label, out_of in (
        *((part["label"], part["out_of"]) for part in marks["parts"] if part["label"]),
        ("Total", marks["out_of"]),
    ):
        grid.add_column(plain(f"{label}\n/{out_of}"), justify="right")
    for row in marks["pupils"]:
        cells = [_cell(cell) for cell in row["parts"] if cell["label"]]
        grid.add_row(plain(row["name"]), *cells, _number(row["total"]) + "?" * row["needs_review"])
    notes = list(map(_change, marks.get("changes", ())))
    if any(row["needs_review"] for row in marks["pupils"]):
        notes.append(f"? awaits a teacher. `prooftrail show {marks['parts'][0]['collection']}/PUPIL` shows a paper.")
    if marks["withdrawn"]:
        notes.append(f"Withdrawn: {', '.join(row['name'] for row in marks['withdrawn'])}")
    heading = plain(
        f"{marks['title']} ({marks['name']}): a {marks['mode']}, {marks['state']}".replace("a practice", "practice")
    )
    return Group(heading, grid, *map(plain, notes))
