"""The forms: grading, a teacher's ruling, and a person's decisions."""

import re
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.responses import RedirectResponse

from prooftrail.domain.solution.rulings import RuledStatus
from prooftrail.engine import Entry, VersionConflict
from prooftrail.errors import InputError
from prooftrail.inputs.documents import documents_in
from prooftrail.web.access import Visitor, Who
from prooftrail.web.operations import Decision, Operations, Ops
from prooftrail.web.pages import changed
from prooftrail.web.rendering import link, page

router = APIRouter(include_in_schema=False)

_Field = Annotated[str, Form()]
_Version = Annotated[int | None, Form(ge=0, le=2**62)]
_RECENT = 300


def _sender(request: Request, who: Who, csrf: _Field = "") -> Visitor:
    who.access.check_form(request, csrf, who.name)
    return who


Sender = Annotated[Visitor, Depends(_sender)]


def _problems(ops: Operations, who: Visitor) -> list[Entry]:
    """The latest solution in each of the latest classes, which holds that class's problem."""
    latest: dict[str, Entry] = {}
    for entry in ops.entries(who, {"kind": "solution"}, _RECENT):
        if entry.state != "refused":
            latest.setdefault(entry.key.collection, entry)
    return list(latest.values())


def _grade_page(
    request: Request, ops: Operations, who: Visitor, typed: dict[str, str], error: str | None = None
) -> Response:
    picked = ops.trail.describe(ops.load(ops.key(who, typed["like"]))) if typed["like"] else None
    values = {"problems": _problems(ops, who), "typed": typed, "picked": picked, "error": error}
    return page(request, "grade.html", 422 if error else 200, **values)


@router.get("/grade")
def grade_page(request: Request, who: Who, ops: Ops, like: str = "") -> Response:
    return _grade_page(request, ops, who, {"like": like, "problem": "", "id": "", "steps": ""})


@router.post("/grade")
def grade(
    request: Request,
    who: Sender,
    ops: Ops,
    like: _Field = "",
    problem: _Field = "",
    id: _Field = "",
    steps: _Field = "",
) -> Response:
    try:
        given: dict[str, Any] = {"id": id.strip(), "steps": steps.replace("\r\n", "\n")}
        if like:
            other = ops.key(who, like)
            if other.kind != "solution":
                raise InputError("pick a problem from the list")
            given |= {"problem": ops.load(other).state.submission.problem, "collection": other.collection}
        else:
            given["problem"] = _problem_in(problem)
        key = ops.grade(who, given)
    except InputError as error:
        typed = {"like": like, "problem": problem, "id": id, "steps": steps}
        return _grade_page(request, ops, who, typed, str(error))
    return RedirectResponse(link(request, f"/a/{key.stream}"), 303)


def _problem_in(text: str) -> object:
    documents = documents_in(text, "The problem")
    if len(documents) != 1:
        raise InputError("Pick a problem, or enter one.")
    value = documents[0].value
    return value.get("problem", value) if isinstance(value, dict) else value


@router.post("/a/{stream}/override")
def override(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    step: Annotated[int, Form(ge=1, le=100_000)],
    status: Annotated[RuledStatus, Form()],
    reason: _Field = "",
    reaches_goal: Annotated[bool | None, Form()] = None,
    covers: Annotated[int | None, Form(ge=0, le=100)] = None,
    version: _Version = None,
) -> Response:
    covered = None if covers is None else covers / 100
    ruling = {"step": step, "status": status, "reason": reason, "reaches_goal": reaches_goal, "covered": covered}
    try:
        ops.override(who, ops.key(who, stream), version, **ruling)
    except VersionConflict as conflict:
        typed = {**ruling, "form": "override", "covers": covers}
        return changed(request, who, ops, conflict, f"step {step}, {status.replace('_', ' ')}", typed)
    return RedirectResponse(link(request, f"/a/{stream}", step=step) + f"#step-{step}", 303)


@router.post("/a/{stream}/reword")
def reword(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    step: Annotated[int, Form(ge=1, le=100_000)],
    text: _Field = "",
    version: _Version = None,
) -> Response:
    try:
        ops.reword(who, ops.key(who, stream), version, step, text)
    except VersionConflict as conflict:
        typed = {"form": "reword", "step": step, "text": text}
        return changed(request, who, ops, conflict, f"step {step} means “{text}”", typed)
    return RedirectResponse(link(request, f"/a/{stream}", step=step) + f"#step-{step}", 303)


async def _ticks(request: Request) -> dict[str, list[int]]:
    """The rows that the teacher changed. The others are sent empty."""
    ticks: dict[str, list[int]] = {"earned": [], "unearned": []}
    for name, value in (await request.form()).items():
        if (row := re.fullmatch(r"milestone-([0-9]{1,6})", name)) and isinstance(value, str) and value in ticks:
            ticks[value].append(int(row[1]))
    return ticks


@router.post("/a/{stream}/tick")
def tick(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    ticks: Annotated[dict[str, list[int]], Depends(_ticks)],
    reason: _Field = "",
    version: _Version = None,
) -> Response:
    key = ops.key(who, stream)
    who.must("override", key)
    said = ", ".join(f"milestone {n} {word}" for word, rows in ticks.items() for n in rows)
    if not said:
        return RedirectResponse(link(request, f"/a/{stream}", unchanged="true") + "#milestones", 303)
    try:
        ops.mark(who, key, version, reason=reason, **ticks)
    except VersionConflict as conflict:
        return changed(request, who, ops, conflict, said, {"form": "mark", "points": None, "reason": reason})
    return RedirectResponse(link(request, f"/a/{stream}"), 303)


@router.post("/a/{stream}/mark")
def mark(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    points: Annotated[int, Form(ge=0, le=100)],
    reason: _Field = "",
    version: _Version = None,
) -> Response:
    try:
        ops.mark(who, ops.key(who, stream), version, reason=reason, points=points)
    except VersionConflict as conflict:
        typed = {"form": "mark", "points": points, "reason": reason}
        return changed(request, who, ops, conflict, f"{points} points", typed)
    return RedirectResponse(link(request, f"/a/{stream}"), 303)


@router.post("/a/{stream}/decide")
def decide(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    decision: Annotated[Decision, Form()],
    reason: _Field = "",
    version: _Version = None,
) -> Response:
    try:
        ops.decide(who, ops.key(who, stream), decision, reason, version)
    except VersionConflict as conflict:
        return changed(request, who, ops, conflict, decision, {"form": "decide", "reason": reason})
    return RedirectResponse(link(request, f"/a/{stream}"), 303)


@router.post("/a/{stream}/resume")
def resume(request: Request, stream: str, who: Sender, ops: Ops) -> Response:
    ops.resume(who, ops.key(who, stream))
    return RedirectResponse(link(request, f"/a/{stream}"), 303)
