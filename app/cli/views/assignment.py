"""An assignment's worksheet, its marks as a table, and what a class's files hold."""

import shlex
from collections.abc import Iterator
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


def preview(report: dict[str, Any]) -> RenderableType:
    lines = [
        f"{each['place']}, {each['letter'] or 'and others'} {each['heading'][:60]!r}: "
        + ("left out" if each["part"] is None else f"part {each['part']}" if each["part"] else "the work")
        for each in report["columns"]
    ]
    grid = Table("Pupil", "Known by", "Lines", "Note", box=None, pad_edge=False)
    for row in report["pupils"]:
        counts = ", ".join(f"{label}: " * bool(label) + str(len(steps)) for label, steps in row["parts"].items())
        notes = {
            "new": row["is_new"],
            "withdrawn": row["is_withdrawn"],
            f"newest of {row['attempts']} attempts": row["attempts"] > 1,
            f"would replace {', '.join(row['replaces']) or 'their work'}": row["replaces"],
        }
        note = "; ".join(words for words, holds in notes.items() if holds)
        grid.add_row(*map(plain, (row["name"], row["number"] or row["email"], counts or "none", note)))
    absent = [f"Not in these files: {', '.join(report['absent'])}"] * bool(report["absent"])
    return Group(*map(plain, lines), grid, *map(plain, absent), plain("Nothing is stored."))


def whole(report: dict[str, Any]) -> Iterator[RenderableType]:
    mode = "a test" if report["mode"] == "test" else "practice"
    yield plain(f"{report['title'] or report['id']} ({report['id']}): {mode}, {report['state']}")
    for question in report["questions"]:
        fields = question["fields"]
        yield ""
        if text := fields.get("text") or fields.get("problem_text_en"):
            yield plain(str(text))
        for part in question["parts"]:
            own = {**fields, **part["fields"]}
            task = " ".join(
                str(text) for text in (part["fields"].get("text"), own.get("goal") or own.get("goal_cdl")) if text
            )
            yield plain(f"  {part['label'] or 1}  {task} [{part['marks']} mark{'s' * (part['marks'] != 1)}]")
    names = [pupil["name"] + " (withdrawn)" * pupil["is_withdrawn"] for pupil in report["roster"]]
    yield ""
    yield plain(f"Roster: {', '.join(names) or 'nobody yet'}")
    yield plain(f"`prooftrail marks {shlex.quote(report['id'])}` shows the marks.")
