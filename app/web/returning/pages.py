"""The teacher's page for downloading and printing pupils' marked work."""

from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from prooftrail.outputs.reports.marked import marked_page, marked_zip
from prooftrail.outputs.reports.pages import file_name
from prooftrail.web.access import Visitor, Who
from prooftrail.web.collecting.rights import Named, marks_for, settled_marks
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.rendering import page
from prooftrail.web.returning.assets import of_marked_work
from prooftrail.web.returning.work import AtDesk
from prooftrail.workflows.assignment.marks import with_work

router = APIRouter(prefix="/pages")


def _chosen(ops: Operations, who: Visitor, name: str, pupil: str | None) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """The rows that are asked for and may be read, and the whole class's marks, whose names a page must not hold."""
    if not (rows := [row for row in with_work(settled_marks(who, ops, name)) if pupil in (None, row["id"])]):
        raise HTTPException(404, "No such work has been handed in.")
    return ops.trail.assigning.marks(name), rows


@router.get("")
def pages(request: Request, name: Named, who: Who, ops: Ops) -> Response:
    marks = marks_for(who, ops, name)
    return page(request, "returning/pages.html", marks=marks, rows=with_work(marks))


@router.get("/print")
def to_print(request: Request, name: Named, who: Who, ops: Ops, desk: AtDesk, pupil: str | None = None) -> Response:
    marks, rows = _chosen(ops, who, name, pupil)
    works, whose = desk.returning.marked_work(marks, rows), rows[0]["name"] if pupil else ""
    return HTMLResponse(marked_page(marks["title"], works, whose, of_marked_work(request)))


@router.get("/download")
def download(name: Named, who: Who, ops: Ops, desk: AtDesk, pupil: str | None = None) -> Response:
    marks, rows = _chosen(ops, who, name, pupil)
    works = desk.returning.marked_work(marks, rows)
    if pupil:
        whose = rows[0]["name"]
        content, called, kind = marked_page(marks["title"], works, whose), file_name(f"{whose} {name}"), "text/html"
    else:
        content, called, kind = marked_zip(works), file_name(f"{name} pages", suffix="zip"), "application/zip"
    disposition = f"attachment; filename*=UTF-8''{quote(called)}"
    return Response(content, media_type=kind, headers={"Content-Disposition": disposition})
