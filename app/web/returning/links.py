"""The teacher's page for giving and revoking pupils' links. A link can replace work, so this is a change."""

from base64 import b64encode
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response

from prooftrail.errors import InputError
from prooftrail.outputs.reports.links import Slip, links_csv, slips_html
from prooftrail.outputs.reports.pages import file_name
from prooftrail.web.access import Visitor, Who
from prooftrail.web.collecting.rights import Named, marks_to_change
from prooftrail.web.forms import Sender
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.rendering import link, page
from prooftrail.workflows.assignment.marks import pupil_of

router = APIRouter()

_LOCAL = ("localhost", "127.0.0.1", "::1")


def _version(ops: Operations, name: str) -> int:
    return ops.trail.log.load(ops.trail.assigning.key(name)).version


def _page(request: Request, ops: Operations, who: Visitor, name: str, code: int = 200, **said: Any) -> Response:
    marks, worksheet = marks_to_change(who, ops, name), ops.trail.assigning.load(name).worksheet
    undrawn = [
        part.label or "1"
        for question in worksheet.questions
        for part in question.parts
        if (question.fields | part.fields).get("construction_cdl") and worksheet.mode == "test"
    ]
    values = {"started": ops.trail.assigning.sheets.started(name), "version": _version(ops, name), "done": None}
    return page(
        request,
        "returning/links.html",
        code,
        marks=marks,
        undrawn=undrawn,
        is_local=request.url.hostname in _LOCAL,
        **values | said,
    )


@router.get("/links")
def links(request: Request, name: Named, who: Who, ops: Ops) -> Response:
    return _page(request, ops, who, name)


@router.post("/links")
def change(
    request: Request,
    name: Named,
    who: Sender,
    ops: Ops,
    do: Annotated[Literal["give", "replace", "revoke"], Form()],
    version: Annotated[int, Form()],
    pupil: Annotated[str | None, Form()] = None,
) -> Response:
    """Without `pupil` it is for everyone. `version` keeps a reload from replacing the links that it has just shown."""
    marks, assigning = marks_to_change(who, ops, name), ops.trail.assigning
    if version != _version(ops, name):
        error = "Nothing was done, since the links have changed since that page. A link can't be shown a second time."
        return _page(request, ops, who, name, 409, error=error)
    rows = [*marks["pupils"], *marks["withdrawn"] * (do == "revoke")]
    if pupil is not None and not (rows := [row for row in rows if row["id"] == pupil]):
        raise InputError(f"{name} has no pupil {pupil!r}")
    chosen = [pupil_of(row) for row in rows if do == "replace" or row["has_link"] == (do == "revoke")]
    if do == "revoke":
        assigning.revoke_links(name, chosen, actor=who.name)
        whose = f"the link of {chosen[0].name}" if len(chosen) == 1 else f"{len(chosen)} links"
        return _page(request, ops, who, name, done=f"Revoked {whose}. No work was removed.")
    if not chosen:
        return _page(request, ops, who, name, done="Everyone has a link already.")
    tokens, origin = assigning.new_links(name, chosen, actor=who.name), f"{request.url.scheme}://{request.url.netloc}"
    slips = [Slip(each, origin + link(request, f"/work/{token}")) for each, token in zip(chosen, tokens, strict=True)]
    return page(
        request,
        "returning/given.html",
        marks=marks,
        slips=slips_html(marks["title"], slips),
        count=len(slips),
        # In the page itself, since the server can't make the file again.
        csv=b64encode(links_csv(slips)).decode(),
        csv_name=file_name(f"{name} links", suffix="csv"),
    )
