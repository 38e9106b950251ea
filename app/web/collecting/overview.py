"""The assignment's page: its state, its table of marks, its roster and its gradebooks."""

from importlib.resources import files
from statistics import median
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.errors import InputError
from prooftrail.outputs.gradebook import Format, marks_table
from prooftrail.outputs.platforms import Platform, for_platform
from prooftrail.web.access import Visitor, Who
from prooftrail.web.collecting.rights import Named, marks_for, marks_to_change, settled_marks
from prooftrail.web.downloads import spreadsheet
from prooftrail.web.forms import FormText, Sender
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.rendering import link, page

router = APIRouter(include_in_schema=False)

_TYPES = {"css": "text/css", "js": "text/javascript"}


@router.get("/collecting.{kind}")
def static(kind: Literal["css", "js"]) -> Response:
    content = files("prooftrail.web.collecting").joinpath(f"collecting.{kind}").read_bytes()
    return Response(content, media_type=_TYPES[kind], headers={"Cache-Control": "max-age=300"})


@router.get("/assignment")
def overview(request: Request, name: Named, who: Who, ops: Ops, pupil: str = "") -> Response:
    return _page(request, who, ops, name, {"pupil": pupil})


def _page(
    request: Request, who: Visitor, ops: Operations, name: str, typed: dict[str, str], error: str | None = None
) -> Response:
    # Asked before the marks are read, so that the last page of a live run has them all.
    intake = ops.intake.progress(name)
    marks = marks_for(who, ops, name)
    rows: list[dict[str, Any]] = marks["pupils"]
    totals = [row["total"] for row in rows if row["total"] is not None]
    states = {cell["state"] for row in rows for cell in row["parts"]}
    chosen = next((row for row in (*rows, *marks["withdrawn"]) if row["id"] == typed.get("pupil")), None)
    return page(
        request,
        "collecting/assignment.html",
        422 if error else 200,
        m=marks,
        name=name,
        error=error,
        typed=typed,
        chosen=chosen,
        intake=intake,
        median=median(totals) if totals else None,
        answered={cell["label"] for row in rows for cell in row["parts"] if cell["state"] != "missing"},
        to_review=sum(row["needs_review"] for row in rows),
        left_out={platform: for_platform(marks, platform).left_out for platform in ("moodle", "canvas")},
        stream_of=lambda part, row: SOLUTION.key(part["collection"], row["id"]).stream,
        may_change=who.may("override", ops.trail.assigning.key(name)),
        live=bool(intake.pupils or states & {"submitted", "checking"}) and not (error or chosen),
    )


@router.post("/assignment/state")
def advance(request: Request, name: Named, who: Sender, ops: Ops, state: FormText = "") -> Response:
    marks_to_change(who, ops, name)
    try:
        ops.intake.advance(name, state, actor=who.name)
    except InputError as error:
        return _page(request, who, ops, name, {}, str(error))
    return RedirectResponse(link(request, "/assignment", name=name), 303)


@router.post("/assignment/pupil")
def amend(
    request: Request,
    name: Named,
    who: Sender,
    ops: Ops,
    pupil: FormText = "",
    call: FormText = "",
    number: FormText = "",
    email: FormText = "",
    act: Annotated[Literal["save", "withdraw", "restore"], Form()] = "save",
) -> Response:
    """Without `pupil`, it adds one."""
    marks_to_change(who, ops, name)
    assigning = ops.trail.assigning
    try:
        if act == "save":
            assigning.register(name, pupil or None, call, number, email, actor=who.name)
        else:
            assigning.amend(name, pupil, None, act == "withdraw", actor=who.name)
    except InputError as error:
        typed = {"pupil": pupil, "call": call, "number": number, "email": email}
        return _page(request, who, ops, name, typed, str(error))
    return RedirectResponse(link(request, "/assignment", name=name), 303)


@router.get("/assignment/marks.{format}")
def gradebook(format: Format, name: Named, who: Who, ops: Ops) -> Response:
    return spreadsheet(marks_table(settled_marks(who, ops, name), format), name, format)


@router.get("/assignment/{platform}.csv")
def platform_gradebook(platform: Platform, name: Named, who: Who, ops: Ops) -> Response:
    return spreadsheet(for_platform(settled_marks(who, ops, name), platform).content, f"{name}-{platform}", "csv")
