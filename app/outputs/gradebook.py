"""A class's marks as a CSV or xlsx file, in which nothing that a student wrote is a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias

from prooftrail.outputs.marks import by_a_teacher
from prooftrail.outputs.mistakes import CommonError, Mistake, commonest, first_mistake
from prooftrail.outputs.printable import printable

Format: TypeAlias = Literal["csv", "xlsx"]
_Row: TypeAlias = Sequence[str | float | None]

_COLUMNS = (
    *("Student", "Assignment", "Points", "Lowest", "Highest", "State"),
    *("Goal reached", "First error at", "First error", "To review", "Note"),
)
PLATFORM_COLUMNS = {
    "moodle": ("Full name", "ID number", "Email address"),
    "canvas": ("Student", "ID", "SIS User ID", "SIS Login ID", "Section"),
}
_ERROR_COLUMNS = ("Problem", "Count", "Kind", "First error", "Students")
_BLANKS = "\t\n\r"
_FORMULA_SIGNS = "-=+@＝＋－＠"


def gradebook(reports: Iterable[Mapping[str, Any]], format: Format) -> bytes:
    """The file for these `describe()` reports. An `{"id", "error"}` among them gets a row without points."""
    book = Gradebook()
    for report in reports:
        book.add(report)
    return book.to_bytes(format)


def marks_table(marks: Mapping[str, Any], format: Format) -> bytes:
    """The file for an assignment's marks, with a column for each part."""
    parts = [f"{part['label']} ({part['out_of']})" for part in marks["parts"] if part["label"]]
    rows: list[_Row] = [(*_COLUMNS[:3], "Out of", *parts, "To review", "Number", "Email")]
    for row in marks["pupils"]:
        waiting = ", ".join(
            cell["label"] or "yes" for cell in row["parts"] if cell["state"] not in ("graded", "missing")
        )
        cells = (whole(cell["marks"]) for cell in row["parts"] if cell["label"])
        rows.append(
            (
                row["name"],
                marks["name"],
                whole(row["total"]),
                marks["out_of"],
                *cells,
                waiting,
                row["number"],
                row["email"],
            )
        )
    return as_csv(rows) if format == "csv" else _xlsx({"Marks": rows})


def whole(marks: float | None) -> float | None:
    return int(marks) if marks is not None and marks == int(marks) else marks


class Gradebook:
    """Keeps a row for each paper, and not its report, so that a batch of any size can pass through."""

    def __init__(self) -> None:
        self.papers: set[tuple[str, str]] = set()
        """The collection and id of each that could be read."""
        self._rows: dict[object, tuple[_Row, Mistake | None]] = {}

    def add(self, report: Mapping[str, Any]) -> None:
        """A later report of the same paper replaces the earlier."""
        if "state" in report:
            self.papers.add((report["collection"], report["id"]))
            self._rows[report["collection"], report["id"]] = _row(report), first_mistake(report)
        else:
            row = (report["id"], *[None] * 4, "unreadable", *[None] * 4, report["error"])
            self._rows[len(self._rows)] = row, None

    def first_errors(self) -> list[CommonError]:
        return commonest((str(row[0]), mistake) for row, mistake in self._rows.values())

    def to_bytes(self, format: Format) -> bytes:
        marks: list[_Row] = [_COLUMNS, *(row for row, _ in self._rows.values())]
        if format == "csv":
            return as_csv(marks)
        errors = [(e.problem_id, len(e.students), e.kind, e.text, ", ".join(e.students)) for e in self.first_errors()]
        return _xlsx({"Marks": marks, "First errors": [_ERROR_COLUMNS, *errors]})


def is_our_heading(cells: Sequence[str]) -> bool:
    # A platform's own export has more columns than ours, and is not to be replaced.
    return tuple(cells[:3]) == _COLUMNS[:3] or tuple(cells[:-1]) in PLATFORM_COLUMNS.values()


def _row(report: Mapping[str, Any]) -> _Row:
    steps, first = report["steps"], report["first_error"]
    unclear = ", ".join(f"step {step['n']}" for step in steps if step["status"] == "unclear" or step.get("awaits"))
    notes = report.get("error"), report["paused"], by_a_teacher(report), *report["warnings"]
    return (
        report.get("name", report["id"]),
        report["collection"],
        report["total_points"],
        *(report["points_range"] or (None, None)),
        report["state"] if report["paused"] is None else "paused",
        None if report["total_points"] is None else "yes" if report["goal_reached"] else "no",
        first,
        next((step["reason"] for step in steps if step["n"] == first), None),
        None if report["set_mark"] else report["why_provisional"] or unclear or None,
        " ".join(filter(None, notes)) or None,
    )


def as_csv(rows: Iterable[_Row]) -> bytes:
    def inert(text: str) -> str:
        # Where semicolons separate cells, a spreadsheet would begin a cell after one.
        return re.sub(rf'(?:^|(?<=;))(?="*\s*[{_FORMULA_SIGNS}])', "'", printable(text, _BLANKS))

    out = io.StringIO()
    csv.writer(out).writerows([inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    # Without the byte-order mark, Excel garbles ∠ and °.
    return out.getvalue().encode("utf-8-sig")


def _xlsx(sheets: Mapping[str, Sequence[_Row]]) -> bytes:
    # Imported here because it is slow to load, and most runs write no workbook.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def text_cell(sheet: Any, text: str, bold: bool) -> object:
        cell: Any = WriteOnlyCell(sheet, printable(text, _BLANKS))
        # The prefix keeps it text even after the teacher edits the cell.
        cell.data_type, cell.quotePrefix = "s", text.lstrip().startswith(tuple(_FORMULA_SIGNS))
        if bold:
            cell.font = Font(bold=True)
        return cell

    book, out = Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for n, column in enumerate(zip(*rows, strict=True), 1):
            sheet.column_dimensions[get_column_letter(n)].width = min(60, 3 + max(len(str(c or "")) for c in column))
        for n, row in enumerate(rows):
            sheet.append([text_cell(sheet, cell, not n) if isinstance(cell, str) else cell for cell in row])
    book.save(out)
    return out.getvalue()
