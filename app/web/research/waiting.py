"""The researcher's page, and the starting of insights and sketches that wait, are paused or were cut short."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from prooftrail.engine import Entry
from prooftrail.web.access import Visitor, Who
from prooftrail.web.api import json_routes
from prooftrail.web.forms import Sender
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.rendering import link, page

router, json_router = APIRouter(include_in_schema=False), json_routes()

_LISTED = 25


class Started(BaseModel):
    started: list[str] = Field(description="The URLs to poll")
    lacking_models: int = Field(description="How many still wait, since the server has no models for them")


def _unfinished(ops: Operations, who: Visitor) -> tuple[list[Entry], list[Entry]]:
    """Those that can start, and those that lack their models."""
    ready, lacking = list[Entry](), list[Entry]()
    for kind, workflow in ops.trail.workflows.items():
        if wait := workflow.wait:
            for entry in ops.trail.log.entries(kind=kind):
                waits = entry.state == wait.state
                if (waits or entry.waiting or entry.paused is not None) and who.may("read", entry.key):
                    (lacking if waits and not wait.can_go_on(entry.key) else ready).append(entry)
    return ready, lacking


def _start(ops: Operations, who: Visitor) -> tuple[list[Entry], list[Entry]]:
    ready, lacking = _unfinished(ops, who)
    allowed = [entry for entry in ready if who.may("resume", entry.key)]
    for entry in allowed:
        ops.resume(who, entry.key)
    return allowed, lacking


@router.get("/research")
def research(request: Request, who: Who, ops: Ops) -> Response:
    ready, lacking = _unfinished(ops, who)
    return page(
        request,
        "research/index.html",
        ready=ready,
        lacking=lacking,
        listed=_LISTED,
        startable=sum(who.may("resume", entry.key) for entry in ready),
        may_audit=who.may("overview"),
        live=any(entry.waiting and entry.paused is None for entry in ready),
    )


@router.post("/research/start")
def start(request: Request, who: Sender, ops: Ops) -> Response:
    _start(ops, who)
    return RedirectResponse(link(request, "/research"), 303)


@json_router.post("/resume", status_code=202)
def resume_all(body: dict[str, Any], request: Request, who: Who, ops: Ops) -> Started:
    """Start every unfinished insight and sketch that you may `resume`. The body is `{}`."""
    started, lacking = _start(ops, who)
    urls = [link(request, f"/api/aggregates/{entry.key.stream}") for entry in started]
    return Started(started=urls, lacking_models=len(lacking))
