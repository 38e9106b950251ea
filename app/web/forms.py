"""The forms: a teacher's ruling and a person's decisions."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.responses import RedirectResponse

from prooftrail.domain.solution.rulings import RuledStatus
from prooftrail.engine import VersionConflict
from prooftrail.errors import InputError
from prooftrail.web.access import Visitor, Who
from prooftrail.web.operations import Decision, Ops
from prooftrail.web.pages import not_recorded
from prooftrail.web.rendering import link

router = APIRouter(include_in_schema=False)

FormText = Annotated[str, Form()]
_Version = Annotated[int | None, Form(ge=0, le=2**62)]


def _sender(request: Request, who: Who, csrf: FormText = "") -> Visitor:
    who.access.check_form(request, csrf, who.name)
    return who


Sender = Annotated[Visitor, Depends(_sender)]


@router.post("/a/{stream}/override")
def override(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    step: Annotated[int, Form(ge=1, le=100_000)],
    status: Annotated[RuledStatus, Form()],
    reason: FormText = "",
    reaches_goal: Annotated[bool | None, Form()] = None,
    covers: Annotated[int | None, Form(ge=0, le=100)] = None,
    version: _Version = None,
) -> Response:
    covered = None if covers is None else covers / 100
    ruling = {"step": step, "status": status, "reason": reason, "reaches_goal": reaches_goal, "covered": covered}
    try:
        ops.override(who, ops.key(who, stream), version, **ruling)
    except (VersionConflict, InputError) as error:
        typed = {**ruling, "form": "override", "covers": covers}
        return not_recorded(request, who, ops, stream, error, f"step {step}, {status.replace('_', ' ')}", typed)
    return RedirectResponse(link(request, f"/a/{stream}", step=step) + f"#step-{step}", 303)


@router.post("/a/{stream}/reword")
def reword(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    step: Annotated[int, Form(ge=1, le=100_000)],
    text: FormText = "",
    version: _Version = None,
) -> Response:
    try:
        ops.reword(who, ops.key(who, stream), version, step, text)
    except (VersionConflict, InputError) as error:
        typed = {"form": "reword", "step": step, "text": text}
        return not_recorded(request, who, ops, stream, error, f"step {step} means “{text}”", typed)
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
    reason: FormText = "",
    version: _Version = None,
) -> Response:
    key = ops.key(who, stream)
    who.must("override", key)
    said = ", ".join(f"milestone {n} {word}" for word, rows in ticks.items() for n in rows)
    if not said:
        return RedirectResponse(link(request, f"/a/{stream}", unchanged="true") + "#milestones", 303)
    try:
        ops.mark(who, key, version, reason=reason, **ticks)
    except (VersionConflict, InputError) as error:
        return not_recorded(
            request, who, ops, stream, error, said, {"form": "mark", "points": None, "reason": reason, **ticks}
        )
    return RedirectResponse(link(request, f"/a/{stream}"), 303)


@router.post("/a/{stream}/mark")
def mark(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    points: Annotated[int, Form(ge=0, le=100)],
    reason: FormText = "",
    version: _Version = None,
) -> Response:
    try:
        ops.mark(who, ops.key(who, stream), version, reason=reason, points=points)
    except (VersionConflict, InputError) as error:
        typed = {"form": "mark", "points": points, "reason": reason}
        return not_recorded(request, who, ops, stream, error, f"{points} points", typed)
    return RedirectResponse(link(request, f"/a/{stream}"), 303)


@router.post("/a/{stream}/undo")
def undo(request: Request, stream: str, who: Sender, ops: Ops, version: _Version = None) -> Response:
    try:
        ops.undo(who, ops.key(who, stream), version)
    except (VersionConflict, InputError) as error:
        return not_recorded(request, who, ops, stream, error, "undo", {"form": "undo"})
    return RedirectResponse(link(request, f"/a/{stream}"), 303)


@router.post("/a/{stream}/decide")
def decide(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    decision: Annotated[Decision, Form()],
    reason: FormText = "",
    version: _Version = None,
) -> Response:
    try:
        ops.decide(who, ops.key(who, stream), decision, reason, version)
    except (VersionConflict, InputError) as error:
        return not_recorded(request, who, ops, stream, error, decision, {"form": "decide", "reason": reason})
    return RedirectResponse(link(request, f"/a/{stream}"), 303)


@router.post("/a/{stream}/resume")
def resume(request: Request, stream: str, who: Sender, ops: Ops) -> Response:
    ops.resume(who, ops.key(who, stream))
    return RedirectResponse(link(request, f"/a/{stream}"), 303)
