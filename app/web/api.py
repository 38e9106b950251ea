"""The JSON routes."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, HTTPException, Query, Request, Response
from fastapi.responses import StreamingResponse

from prooftrail.engine import Aggregate, Key
from prooftrail.engine.catalogue import Filter
from prooftrail.errors import InputError
from prooftrail.history.descriptions import describe_entry
from prooftrail.history.stories import told
from prooftrail.web import bodies
from prooftrail.web.access import Visitor, Who
from prooftrail.web.events import stream_of
from prooftrail.web.operations import Decision, Operations, Ops
from prooftrail.web.rendering import link
from prooftrail.web.versions import IfMatch, tag


def _is_json(request: Request) -> None:
    """Another site's form can't send this type, so a signed-in browser can't be made to call the API."""
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if request.method == "POST" and kind != "application/json":
        raise HTTPException(422, "Send JSON, with the header Content-Type: application/json.")


def _signed_in(who: Who) -> None:
    pass


def json_routes() -> APIRouter:
    return APIRouter(
        prefix="/api",
        dependencies=[Depends(_signed_in), Depends(_is_json)],
        responses={
            **{status: {"model": bodies.Failure} for status in (401, 403, 404, 413, 422, 503)},
            409: {"model": bodies.Refusal},
        },
    )


router = json_routes()

_LARGEST = 2**62
Once = Annotated[str | None, Header(alias="Idempotency-Key", description="Sending it again with this body is a no-op")]
Words = Annotated[str | None, Query(max_length=200, pattern=r"^[^\x00]*$")]
_OUTDATED: dict[int | str, dict[str, Any]] = {400: {"model": bodies.Failure}, 412: {"model": bodies.Outdated}}
_SUBMITS: dict[str, Any] = {"status_code": 202, "response_model": bodies.Accepted, "responses": _OUTDATED}
_DECIDES: dict[str, Any] = {"response_model": bodies.Heading, "responses": _OUTDATED}
_RULES: dict[str, Any] = {**_DECIDES, "response_model": bodies.Solution}


def _url(request: Request, key: Key[Any]) -> str:
    return link(request, f"/api/aggregates/{key.stream}")


def _described(request: Request, response: Response, ops: Operations, aggregate: Aggregate[Any]) -> dict[str, Any]:
    tag(response, aggregate.version)
    working = bool(aggregate.effects) and aggregate.paused is None
    return {**ops.trail.describe(aggregate), "url": _url(request, aggregate.key), "working": working}


def _accepted(
    request: Request, response: Response, who: Visitor, ops: Operations, submitted: Aggregate[Any]
) -> dict[str, Any]:
    url = response.headers["Location"] = _url(request, submitted.key)
    report = _described(request, response, ops, ops.trail.own(submitted))
    report["result_url"] = f"{url}?submitted={submitted.version}"
    return report if who.may("read", submitted.key) else {name: report[name] for name in bodies.Accepted.model_fields}


@router.post("/solutions", **_SUBMITS)
def submit_solution(
    body: bodies.NewSolution,
    request: Request,
    response: Response,
    who: Who,
    ops: Ops,
    version: IfMatch,
    once: Once = None,
) -> Any:
    """Submit a solution for grading, then poll its `result_url`."""
    return _accepted(request, response, who, ops, ops.grade(who, body.model_dump(), once, version))


@router.post("/insights", **_SUBMITS)
def submit_insight(
    body: bodies.NewInsight,
    request: Request,
    response: Response,
    who: Who,
    ops: Ops,
    version: IfMatch,
    once: Once = None,
) -> Any:
    """Submit an insight for review, then poll its `result_url`."""
    return _accepted(request, response, who, ops, ops.review(who, body.model_dump(), once, version))


@router.post("/sketches", **_SUBMITS)
def submit_sketch(
    body: bodies.NewSketch,
    request: Request,
    response: Response,
    who: Who,
    ops: Ops,
    version: IfMatch,
    once: Once = None,
) -> Any:
    """Submit a theorem to be sketched, then poll its `result_url`."""
    library = [result.result() for result in body.library]
    return _accepted(request, response, who, ops, ops.sketch(who, body.model_dump(), library, once, version))


@router.get("/aggregates", response_model=bodies.Listing)
def list_aggregates(
    request: Request,
    who: Who,
    ops: Ops,
    kind: Words = None,
    state: Words = None,
    collection: Words = None,
    id: Words = None,
    search: Words = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Any:
    """Newest first."""
    given = {"kind": kind, "state": state, "collection": collection, "id": id, "search": search}
    where: Filter = {name: value for name, value in given.items() if value}  # type: ignore[assignment]
    entries = ops.entries(who, where, limit + 1, offset)
    items = [
        {**describe_entry(e), "url": _url(request, e.key), "working": e.waiting and e.paused is None}
        for e in entries[:limit]
    ]
    return {"items": items, "next_offset": offset + limit if len(entries) > limit else None}


@router.get("/aggregates/{stream}", response_model=bodies.Solution | bodies.Heading, responses=_OUTDATED)
def read(
    stream: str,
    request: Request,
    response: Response,
    who: Who,
    ops: Ops,
    at: int | None = None,
    submitted: int | None = None,
) -> Any:
    """The state now, or `at` a version. With `submitted`, what has come of that version's work: 412 if nothing will."""
    shown = ops.load(ops.key(who, stream), at)
    if submitted is not None:
        if not 1 <= submitted <= shown.version:
            raise InputError(f"submitted should be a version from 1 to {shown.version}")
        work, now = ops.trail.workflow(shown.key.kind).work, shown
        shown = ops.trail.own(ops.load(now.key, submitted), now)
        if work(shown.state) != work(now.state):
            ops.trail.finished(shown)
    return _described(request, response, ops, shown)


@router.get("/aggregates/{stream}/history", response_model=list[bodies.Told])
def history(stream: str, response: Response, who: Who, ops: Ops) -> Any:
    events = list(told(ops.trail, ops.key(who, stream)))
    tag(response, len(events))
    return events


@router.post("/aggregates/{stream}/override", **_RULES)
def override(
    stream: str, body: bodies.NewRuling, request: Request, response: Response, who: Who, ops: Ops, version: IfMatch
) -> Any:
    """A teacher's ruling on a step."""
    key = ops.key(who, stream)
    return _described(request, response, ops, ops.override(who, key, version, **dict(body)))


@router.post("/aggregates/{stream}/mark", **_RULES)
def mark(
    stream: str, body: bodies.NewMark, request: Request, response: Response, who: Who, ops: Ops, version: IfMatch
) -> Any:
    """A teacher ticks milestones, or sets the points."""
    key = ops.key(who, stream)
    return _described(request, response, ops, ops.mark(who, key, version, **dict(body)))


@router.post("/aggregates/{stream}/reword", status_code=202, **_RULES)
def reword(
    stream: str,
    body: bodies.NewMeaning,
    request: Request,
    response: Response,
    who: Who,
    ops: Ops,
    version: IfMatch,
) -> Any:
    """A teacher says what a step means. The paper is checked again, so poll its `result_url`."""
    key = ops.key(who, stream)
    return _accepted(request, response, who, ops, ops.reword(who, key, version, body.step, body.text))


@router.post("/aggregates/{stream}/resume", **_SUBMITS)
def resume(stream: str, body: dict[str, Any], request: Request, response: Response, who: Who, ops: Ops) -> Any:
    """Take up paused or waiting work. The body is `{}`."""
    key = ops.key(who, stream)
    ops.resume(who, key)
    return _accepted(request, response, who, ops, ops.load(key))


def _deciding(decision: Decision) -> None:
    @router.post(f"/aggregates/{{stream}}/{decision}", name=decision, **_DECIDES)
    def decide(
        stream: str,
        body: bodies.NewDecision,
        request: Request,
        response: Response,
        who: Who,
        ops: Ops,
        version: IfMatch,
    ) -> Any:
        """A person's decision. `affected` has the URLs of the others that it changed."""
        key = ops.key(who, stream)
        decided, affected = ops.decide(who, key, decision, body.reason, version)
        report = _described(request, response, ops, decided)
        return {**report, "affected": [_url(request, other) for other in affected]}


_deciding("bless")
_deciding("reject")
_deciding("retract")
_deciding("retry")
_deciding("skip")


@router.get("/events", response_class=StreamingResponse, responses={200: {"content": {"text/event-stream": {}}}})
def events(
    who: Who,
    ops: Ops,
    after: Annotated[int, Query(ge=0, le=_LARGEST)] = 0,
    wait: Annotated[int, Query(ge=0, le=300, description="Seconds to stay open for new events")] = 25,
    collection: Words = None,
    last_event_id: Annotated[int | None, Header(ge=0, le=_LARGEST)] = None,
) -> Response:
    """Server-sent events. Each has its position in the log as its id, from which a client resumes."""
    position = after if last_event_id is None else last_event_id
    return StreamingResponse(stream_of(ops, who, position, wait, collection), media_type="text/event-stream")
