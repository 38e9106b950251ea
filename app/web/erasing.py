"""Forgetting a person or a record: first what would go, and then the erasure of just that."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel, Field

from prooftrail.engine import Key
from prooftrail.errors import InputError
from prooftrail.web.access import Visitor, Who
from prooftrail.web.api import json_routes
from prooftrail.web.bodies import LONGEST_NAME, Body, Name, Reason
from prooftrail.web.forms import FormText, Sender
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.rendering import page
from prooftrail.workflows.erasure.erasing import GUESSABLE, Erasing

router, json_router = APIRouter(include_in_schema=False), json_routes()
_Words = Annotated[str, Form(max_length=LONGEST_NAME, pattern=r"^[^\x00]*$")]


class Erasable(Body):
    streams: list[str] = Field(default=[], max_length=1000, description="The records; or else give `person`")
    person: Name | None = Field(default=None, description="A pupil's id, name, number or email")
    collection: Name | None = Field(default=None, description="Look for the person only here")


class NewErasure(Erasable):
    reason: Reason = Field(description="It is kept, so leave the name out")
    token: str = Field(description="The preview's")


class Erasure(BaseModel):
    records: list[dict[str, Any]] = Field(description="Each has kind, collection, id, events, whole, guessable, pupils")
    mentions: list[dict[str, str]] = Field(description="Other records that hold the name, and stay")
    token: str
    id: str | None
    paused: str | None


def _erasing(
    ops: Operations, who: Visitor, streams: Sequence[str], person: str | None, collection: str | None
) -> Erasing:
    def permit(key: Key[Any]) -> None:
        # An `authorize` that lists what it forbids, and knows no `erase`, still keeps pupils out.
        for action in ("read", "override", "erase"):
            who.must(action, key)

    keys = [ops.key(who, stream) for stream in streams]
    return Erasing(ops.trail, keys, person, collection, lambda key: who.may("read", key), permit)


@json_router.post("/erasures/preview", response_model=Erasure)
def preview(body: Erasable, who: Who, ops: Ops) -> Any:
    """What an erasure would take. Nothing is stored."""
    return _erasing(ops, who, body.streams, body.person, body.collection).preview().report()


@json_router.post("/erasures", response_model=Erasure)
def erase(body: NewErasure, who: Who, ops: Ops) -> Any:
    """Erase, for good, what the preview showed."""
    erasing = _erasing(ops, who, body.streams, body.person, body.collection)
    return erasing.carry_out(who.name, body.reason, body.token).report()


@router.get("/erase")
def erase_form(request: Request, who: Who, stream: str = "") -> Response:
    return page(request, "erase.html", typed={"stream": stream[:32]}, shown=None)


@router.post("/erase")
def erase_page(
    request: Request,
    who: Sender,
    ops: Ops,
    stream: _Words = "",
    person: _Words = "",
    collection: _Words = "",
    reason: FormText = "",
    token: FormText = "",
) -> Response:
    """The name travels in the body, since servers log addresses."""
    erasing = _erasing(ops, who, [stream] if stream else [], person.strip() or None, collection.strip() or None)
    typed = {"stream": stream, "person": person, "collection": collection, "reason": reason}
    shown = error = None
    try:
        if token:
            try:
                shown = erasing.carry_out(who.name, reason, token)
            except InputError as refusal:
                error = str(refusal)
        shown = shown or erasing.preview()
    except InputError as refusal:
        error = str(refusal)
    return page(request, "erase.html", 422 if error else 200, typed=typed, shown=shown, error=error, caveat=GUESSABLE)
