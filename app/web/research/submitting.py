"""The forms that submit or revise a claim, and start a sketch."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any

from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field, ValidationError, field_validator

from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.sketch.components import Result
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.engine import Aggregate, Key, VersionConflict
from prooftrail.errors import InputError, explain
from prooftrail.inputs.insights import given_insight
from prooftrail.inputs.theorems import given_theorem
from prooftrail.web import bodies
from prooftrail.web.access import Visitor, Who
from prooftrail.web.forms import Sender
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.rendering import link, page
from prooftrail.workflows.insight.reviewing import DEFAULT_COLLECTION as INSIGHTS
from prooftrail.workflows.sketch.sketching import DEFAULT_COLLECTION as SKETCHES

router = APIRouter(include_in_schema=False)


class _Typed(BaseModel):
    id: str = ""
    text: str = ""
    collection: str = ""
    again: bool = False
    revision: int = Field(default=0, ge=0, le=2**62)
    """The one that the sender means to replace, or 0 for none."""

    @field_validator("*")
    @classmethod
    def _with_plain_line_ends(cls, given: object) -> object:
        # A browser sends each line's end as CRLF, which would make an untouched text a new one.
        return given.replace("\r\n", "\n") if isinstance(given, str) else given


class _Claim(_Typed):
    tags: str = ""
    depends_on: str = ""


class _Theorem(_Typed):
    title_hint: str = ""
    framework_context: str = ""
    operator_notes: str = ""
    library: str = ""


_OPTIONAL = ("title_hint", "framework_context", "operator_notes")


class _Taken(InputError):
    """Sending it would replace a revision that the sender hasn't seen."""

    def __init__(self, stored: Aggregate[Any]) -> None:
        super().__init__(f"{stored.key.id} is already stored, with other words than you were shown.")
        self.stored = stored


@router.get("/claim")
def claim_form(request: Request, who: Who, ops: Ops, revise: str | None = None, on: str | None = None) -> Response:
    """Empty, or to `revise` an insight, or for one that rests `on` it."""
    typed = _Claim(collection=INSIGHTS)
    if revise:
        stored = _stored(ops, who, revise, INSIGHT.kind)
        proposal = stored.state.proposal
        lists = {"tags": ", ".join(proposal.tags), "depends_on": "\n".join(proposal.depends_on)}
        typed = _Claim(**_place(stored), text=stored.state.text, **lists)
    elif on:
        key = _stored(ops, who, on, INSIGHT.kind).key
        typed = _Claim(collection=key.collection, depends_on=key.id)
    return _form(request, ops, INSIGHT.kind, typed)


@router.post("/claim")
def claim(request: Request, who: Sender, ops: Ops, typed: Annotated[_Claim, Form()]) -> Response:
    def submit() -> Key[Any]:
        proposal = given_insight(typed.id, typed.text, typed.tags, [line for _, line in _lines(typed.depends_on)])
        body = bodies.NewInsight.model_validate(
            {name: getattr(proposal, name) for name in ("id", "text", "tags", "depends_on")}
            | {"collection": typed.collection.strip() or INSIGHTS, "again": typed.again}
        )
        stored = _replaced(ops, who, INSIGHT.key(body.collection, body.id))
        if (was := stored.state.latest) and was.revision != typed.revision:
            if (was.text, was.tags, was.depends_on) != (proposal.text, proposal.tags, proposal.depends_on):
                raise _Taken(stored)
            return stored.key
        return ops.review(who, body.model_dump(), version=stored.version).key

    return _answer(request, who, ops, INSIGHT.kind, typed, submit)


@router.get("/theorem")
def theorem_form(request: Request, who: Who, ops: Ops, revise: str | None = None) -> Response:
    if not revise:
        return _form(request, ops, SKETCH.kind, _Theorem(collection=SKETCHES))
    stored = _stored(ops, who, revise, SKETCH.kind)
    stated = stored.state.submission.theorem
    optional = {name: getattr(stated, name) for name in _OPTIONAL}
    return _form(request, ops, SKETCH.kind, _Theorem(**_place(stored), text=stated.theorem_statement, **optional))


@router.post("/theorem")
def theorem(request: Request, who: Sender, ops: Ops, typed: Annotated[_Theorem, Form()]) -> Response:
    def submit() -> Key[Any]:
        fields = {"label": typed.id, "statement": typed.text, **{name: getattr(typed, name) for name in _OPTIONAL}}
        body = bodies.NewSketch.model_validate(
            {"theorem": given_theorem(fields), "library": list(_results(typed.library))}
            | {"collection": typed.collection.strip() or SKETCHES, "again": typed.again}
        )
        stored = _replaced(ops, who, SKETCH.key(body.collection, body.theorem.theorem_label))
        given, library = body.model_dump(), {each.label: each.result() for each in body.library}
        if was := stored.state.latest:
            # What the form has no box for is kept.
            given["theorem"] |= was.theorem.model_dump(include={"theorem_type", "document_source"})
            given["cites"] = was.cites
            if was.revision != typed.revision:
                if was.theorem.model_dump() != given["theorem"] or not set(library.values()) <= set(was.library):
                    raise _Taken(stored)
                return stored.key
            own: dict[str, Result] = {each.label: each for each in was.library if each.insight is None}
            library = own | library if who.may("read", stored.key) else library
        return ops.sketch(who, given, list(library.values()), version=stored.version).key

    return _answer(request, who, ops, SKETCH.kind, typed, submit)


def _lines(text: str) -> list[tuple[int, str]]:
    return [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]


def _results(text: str) -> Iterator[dict[str, str]]:
    for n, line in _lines(text):
        label, _, statement = line.partition(": ")
        if not statement:
            raise InputError(f"Results that it may cite, line {n}: write a label, a colon, a space and the statement")
        yield {"label": label.strip(), "statement": statement}


def _stored(ops: Operations, who: Visitor, stream: str, kind: str) -> Aggregate[Any]:
    if (key := ops.key(who, stream)).kind != kind:
        raise HTTPException(404, f"There is no such {kind}.")
    return ops.load(key)


def _place(stored: Aggregate[Any]) -> dict[str, Any]:
    return {"id": stored.key.id, "collection": stored.key.collection, "revision": stored.state.latest.revision}


def _replaced(ops: Operations, who: Visitor, key: Key[Any]) -> Aggregate[Any]:
    who.must("submit", key)
    return ops.load(key)


def _answer(
    request: Request, who: Visitor, ops: Operations, kind: str, typed: _Typed, submit: Callable[[], Key[Any]]
) -> Response:
    """A refusal gives the form back as it was typed."""
    try:
        try:
            key = submit()
        except VersionConflict as conflict:
            raise _Taken(ops.load(conflict.key)) from conflict
    except _Taken as taken:
        if not who.may("read", taken.stored.key):
            return _form(request, ops, kind, typed, 409, error="That name is taken. Choose another.")
        seen = typed.model_copy(update={"revision": taken.stored.state.latest.revision})
        return _form(request, ops, kind, seen, 409, error=str(taken), taken=ops.trail.describe(taken.stored))
    except ValidationError as error:
        return _form(request, ops, kind, typed, 422, error=explain(error))
    except InputError as error:
        return _form(request, ops, kind, typed, 422, error=str(error))
    except HTTPException as error:
        return _form(request, ops, kind, typed, error.status_code, error=error.detail)
    return RedirectResponse(link(request, f"/a/{key.stream}" if who.may("read", key) else "/research"), 303)


def _form(request: Request, ops: Operations, kind: str, typed: _Typed, code: int = 200, **more: Any) -> Response:
    wait = ops.trail.workflow(kind).wait
    values = {"kind": kind, "typed": typed, "has_models": wait is None or wait.is_over(), "taken": None}
    return page(request, "research/submit.html", code, **values | more)
