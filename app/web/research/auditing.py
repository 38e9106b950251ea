"""Checks the integrity of the whole log, or of one record."""

from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response
from pydantic import BaseModel, Field

from prooftrail.engine import Key
from prooftrail.engine.audit import Audit, Problem
from prooftrail.engine.checkpoints.notes import PRIVATE
from prooftrail.errors import InputError
from prooftrail.history import auditing
from prooftrail.inputs.signed import as_note, typed_public_key
from prooftrail.web.access import Visitor, Who
from prooftrail.web.api import json_routes
from prooftrail.web.bodies import Body, Name
from prooftrail.web.forms import Sender
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.records.chain import fault_in
from prooftrail.web.rendering import page

router, json_router = APIRouter(include_in_schema=False), json_routes()


class NewAudit(Body):
    expect: str | None = Field(default=None, max_length=200, description="The digest from an earlier audit")
    checkpoint: str | None = Field(default=None, max_length=100_000, description="The text of a signed checkpoint")
    public_key: str | None = Field(default=None, max_length=1000, description="That of the checkpoint's signer")
    collection: Name | None = None


class Integrity(BaseModel):
    ok: bool
    fault: str | None = Field(description="The first event that can't be trusted, and why")


def _must_oversee(who: Visitor) -> None:
    if not who.may("overview"):
        raise HTTPException(403, "You may not audit the log.")


def _audit(ops: Operations, who: Visitor, asked: NewAudit) -> Audit:
    _must_oversee(who)
    checkpoints = None
    if asked.checkpoint or asked.public_key:
        if not (asked.checkpoint and asked.public_key):
            raise InputError("give a checkpoint and its signer's public key together")
        # Both are taken as text, so that no visitor can name a file of the server's.
        notes = [("the checkpoint", as_note(asked.checkpoint))]
        checkpoints = auditing.Checkpoints(notes, typed_public_key(asked.public_key))
    result = auditing.audit(ops.trail, asked.expect or None, collection=asked.collection, checkpoints=checkpoints)
    return result.model_copy(update={"problems": tuple(_as_seen(who, each) for each in result.problems)})


def _as_seen(who: Visitor, problem: Problem) -> Problem:
    """A fault's message can quote the record."""
    if problem.id is None or who.may("read", Key(problem.kind or "", problem.collection or "", problem.id)):
        return problem
    return Problem(message="a record that you may not read is at fault")


@router.get("/audit")
def audit_form(request: Request, who: Who) -> Response:
    _must_oversee(who)
    return page(request, "research/audit.html", result=None, expect="", checkpoint="", public_key="")


@router.post("/audit")
def audit_page(
    request: Request,
    who: Sender,
    ops: Ops,
    expect: Annotated[str, Form(max_length=200)] = "",
    checkpoint: Annotated[str, Form(max_length=100_000)] = "",
    public_key: Annotated[str, Form(max_length=1000)] = "",
) -> Response:
    typed = {"expect": expect.strip(), "checkpoint": checkpoint.strip(), "public_key": public_key.strip()}
    # A private key that was pasted by mistake is not sent back.
    kept = {name: "" if PRIVATE in text else text for name, text in typed.items()}
    try:
        result = _audit(ops, who, NewAudit.model_construct(None, **typed))
    except InputError as error:
        return page(request, "research/audit.html", 422, result=None, error=str(error), **kept)
    return page(request, "research/audit.html", 200, result=result, **kept)


@json_router.post("/audit")
def audit(body: NewAudit, who: Who, ops: Ops) -> Audit:
    """Check every hash, version and transition in the log. It needs `overview`, and stores nothing."""
    return _audit(ops, who, body)


@json_router.get("/aggregates/{stream}/integrity")
def integrity(stream: str, who: Who, ops: Ops) -> Integrity:
    """Check one aggregate's hashes and transitions."""
    fault = fault_in(ops.trail, ops.key(who, stream))
    return Integrity(ok=fault is None, fault=fault)
