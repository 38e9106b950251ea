"""The assignments' JSON routes. A name may hold a slash, so it is in the query or the body."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_PARTS
from prooftrail.inputs.solutions import given_steps
from prooftrail.inputs.worksheets import given_worksheet
from prooftrail.web import api, bodies
from prooftrail.web.access import Visitor, Who
from prooftrail.web.bodies import Body, Name
from prooftrail.web.collecting.rights import Named, marks_for, marks_to_change, must_hand_in
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.rendering import link
from prooftrail.web.versions import IfMatch, tag
from prooftrail.workflows.assignment.assigning import Work

router = APIRouter(prefix="/api/assignments", dependencies=api.router.dependencies, responses=api.router.responses)


class NewAssignment(Body):
    name: Name
    worksheet: dict[str, Any] = Field(description="As in a file")


class NewState(Body):
    name: Name
    state: Literal["open", "marking", "released"]


class NewPupil(Body):
    name: Name
    pupil: Name = Field(description="Their id, name, number or email. One whom the roster lacks is added.")
    call: Name | None = Field(default=None, description="A new name")
    number: Name | None = None
    email: Name | None = None
    withdrawn: bool | None = None


class NewWork(Body):
    name: Name
    pupil: Name
    parts: dict[str, str | list[str | dict[str, Any]]] = Field(max_length=MAX_PARTS, description="Steps, by label")
    replace: bool = False


class Marks(BaseModel):
    """As `marks --json` prints them."""

    url: str
    name: str
    title: str
    state: str
    mode: str
    out_of: int
    parts: list[dict[str, Any]]
    pupils: list[dict[str, Any]]
    withdrawn: list[dict[str, Any]]
    working: bool = Field(description="This process is grading what was handed in: poll until this is false")
    failure: str | None = Field(description="Why that grading last stopped")


class SetMarks(Marks):
    changes: list[dict[str, Any]] = Field(description="The marks that a correction changed")


def _marks(request: Request, response: Response, who: Visitor, ops: Operations, name: str) -> dict[str, Any]:
    pupils, failure = ops.intake.progress(name)
    tag(response, ops.trail.log.load(ops.trail.assigning.key(name)).version)
    url = link(request, "/api/assignments/marks", name=name)
    return {**marks_for(who, ops, name), "url": url, "working": bool(pupils), "failure": failure}


@router.post("", response_model=SetMarks, responses={400: {"model": bodies.Failure}, 412: {"model": bodies.Outdated}})
def set_assignment(
    body: NewAssignment, request: Request, response: Response, who: Who, ops: Ops, version: IfMatch
) -> Any:
    """Set a worksheet, or correct it. The answer waits until its papers are graded again."""
    assigning = ops.trail.assigning
    who.must("read", assigning.key(body.name))
    who.must("override", assigning.key(body.name))
    _, worksheet, roster = given_worksheet(body.worksheet)
    changes = assigning.set(body.name, worksheet, roster, actor=who.name, version=version)["changes"]
    marks = _marks(request, response, who, ops, body.name)
    readable = {row["name"] for row in marks["pupils"]}
    return {**marks, "changes": [change for change in changes if change["pupil"] in readable]}


@router.get("/marks", response_model=Marks)
def read_marks(name: Named, request: Request, response: Response, who: Who, ops: Ops) -> Any:
    return _marks(request, response, who, ops, name)


@router.post("/state", response_model=Marks)
def advance(body: NewState, request: Request, response: Response, who: Who, ops: Ops) -> Any:
    """Open it to pupils' links, close it for marking, or release the marks."""
    marks_to_change(who, ops, body.name)
    ops.intake.advance(body.name, body.state, actor=who.name)
    return _marks(request, response, who, ops, body.name)


@router.post("/roster", response_model=Marks)
def enrol(body: NewPupil, request: Request, response: Response, who: Who, ops: Ops) -> Any:
    """Add a pupil, or rename, withdraw or restore one."""
    marks_to_change(who, ops, body.name)
    assigning = ops.trail.assigning
    known = assigning.pupil_or_new(body.name, body.pupil.strip())
    is_listed = known in assigning.pupils(body.name)
    if body.withdrawn is not None and not is_listed:
        raise InputError(f"{body.name} has no pupil {body.pupil!r}")
    said = body.call or known.name, body.number or known.number, body.email or known.email
    pupil = assigning.register(body.name, known.id if is_listed else None, *said, actor=who.name)
    assigning.amend(body.name, pupil.id, None, body.withdrawn, actor=who.name)
    return _marks(request, response, who, ops, body.name)


@router.post("/work", status_code=202, response_model=Marks)
def hand_in(body: NewWork, request: Request, response: Response, who: Who, ops: Ops) -> Any:
    """A teacher hands in a pupil's work, then polls `url`. Other work of theirs is replaced only with `replace`."""
    marks = marks_to_change(who, ops, body.name)
    parts = {label: given_steps(steps) for label, steps in body.parts.items()}
    works = [Work(ops.trail.assigning.pupil_or_new(body.name, body.pupil.strip()), parts)]
    must_hand_in(who, marks, works)
    ops.intake.start(body.name, works, actor=who.name, replace=body.replace)
    answer = _marks(request, response, who, ops, body.name)
    response.headers["Location"] = answer["url"]
    return answer
