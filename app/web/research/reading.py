"""More of one record: its sketch as a document, a model's call, and what its retraction would bring down."""

import json
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field

from prooftrail.adapters.models.records import call_of
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.history.descriptions import describe_entry
from prooftrail.history.stories import told
from prooftrail.outputs.sketches import documents
from prooftrail.web import bodies
from prooftrail.web.access import Who
from prooftrail.web.api import json_routes
from prooftrail.web.downloads import attachment
from prooftrail.web.operations import Ops
from prooftrail.web.records.chain import fault_in
from prooftrail.web.records.dependencies import Dependencies
from prooftrail.web.records.timeline import is_call
from prooftrail.web.rendering import link, page

router, json_router = APIRouter(include_in_schema=False), json_routes()

_DOCUMENTS = {"md": (documents.markdown, "text/markdown"), "tex": (documents.latex, "text/x-tex")}


class Dependants(BaseModel):
    items: list[bodies.Heading]
    hidden: int = Field(description="How many more you may not read. It is 0 unless you may retract this one.")


@router.get("/a/{stream}/sketch")
@json_router.get(
    "/aggregates/{stream}/sketch",
    response_class=Response,
    responses={200: {"content": {kind: {} for _, kind in _DOCUMENTS.values()}}},
)
def download_sketch(
    stream: str, who: Who, ops: Ops, format: Literal["md", "tex"] = "md", at: int | None = None
) -> Response:
    """The best attempt, as Markdown or LaTeX."""
    if (key := ops.key(who, stream)).kind != SKETCH.kind:
        raise HTTPException(404, "That is not a sketch.")
    # A document would leave the warning behind.
    if fault := fault_in(ops.trail, key):
        raise HTTPException(503, f"This record can't be trusted. {fault}")
    write, kind = _DOCUMENTS[format]
    return attachment(write(ops.trail.describe(ops.load(key, at))).encode(), kind, key.id, format, "sketch")


@router.get("/a/{stream}/calls/{version}")
def call(request: Request, stream: str, version: int, who: Who, ops: Ops) -> Response:
    key = ops.key(who, stream)
    calls = {event["version"]: event for event in told(ops.trail, key) if is_call(event)}
    if version not in calls:
        raise HTTPException(404, "That event is not a call.")
    reply = calls[version]["data"]["reply"]
    return page(
        request,
        "research/call.html",
        key=key,
        event=calls[version],
        call=call_of(reply),
        stored=json.dumps(reply, ensure_ascii=False, indent=2),
        earlier=max((each for each in calls if each < version), default=None),
        later=min((each for each in calls if each > version), default=None),
        fault=fault_in(ops.trail, key),
    )


@json_router.get("/aggregates/{stream}/dependants", response_model=Dependants)
def dependants(stream: str, request: Request, who: Who, ops: Ops) -> Any:
    """The insights and sketches that retracting this would undermine, nearest first."""
    entries, hidden = Dependencies(ops.trail.log, who, ops.load(ops.key(who, stream))).falling()
    items = [
        describe_entry(e)
        | {"url": link(request, f"/api/aggregates/{e.key.stream}"), "working": e.waiting and e.paused is None}
        for e in entries
    ]
    return {"items": items, "hidden": hidden}
