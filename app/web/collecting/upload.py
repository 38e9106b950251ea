"""Uploading a class's work. The preview carries the files, so the server keeps nothing until it is confirmed."""

import base64
import json
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import UploadFile

from prooftrail.errors import InputError
from prooftrail.inputs.bundles import File
from prooftrail.inputs.limits import MAX_FILES, MAX_UPLOAD_MB
from prooftrail.web.access import Who
from prooftrail.web.collecting.rights import Named, marks_to_change, must_hand_in
from prooftrail.web.envelope import MAX_UPLOAD_BODY
from prooftrail.web.operations import Ops
from prooftrail.web.rendering import link, page
from prooftrail.workflows.assignment.collecting import preview

router = APIRouter(include_in_schema=False)

_SHOWN = 200


class _Sent(NamedTuple):
    files: list[File]
    fields: dict[str, str]


async def _sent(request: Request, who: Who) -> _Sent:
    async with request.form(max_files=MAX_FILES, max_fields=MAX_FILES, max_part_size=MAX_UPLOAD_BODY) as form:
        fields = {name: value for name, value in form.items() if isinstance(value, str)}
        who.access.check_form(request, fields.get("csrf", ""), who.name)
        uploads = [each for each in form.getlist("files") if isinstance(each, UploadFile) and each.filename]
        return _Sent([File(each.filename or "", await each.read()) for each in uploads], fields)


def _packed(files: Sequence[File]) -> str:
    return json.dumps([[name, base64.b64encode(content).decode()] for name, content in files])


def _unpacked(carried: str) -> list[File]:
    try:
        return [File(str(name), base64.b64decode(content)) for name, content in json.loads(carried)]
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError("The preview is damaged. Choose the files again.") from error


def _choices(fields: dict[str, str]) -> dict[str, str | None]:
    """A choice is `=LABEL` or `none`, and is empty until it is made."""
    chosen = {name.removeprefix("column-"): value for name, value in fields.items() if name.startswith("column-")}
    try:
        return {bytes.fromhex(key).decode(): None if v == "none" else v[1:] for key, v in chosen.items() if v}
    except ValueError as error:
        raise InputError("The preview is damaged. Choose the files again.") from error


def _page(request: Request, marks: dict[str, Any], code: int = 200, **values: Any) -> Response:
    template = "preview" if "found" in values else "upload"
    return page(request, f"collecting/{template}.html", code, m=marks, most_mb=MAX_UPLOAD_MB, **values)


@router.get("/collect")
def upload_page(request: Request, name: Named, who: Who, ops: Ops) -> Response:
    return _page(request, marks_to_change(who, ops, name))


@router.post("/collect")
def upload(request: Request, name: Named, who: Who, ops: Ops, sent: Annotated[_Sent, Depends(_sent)]) -> Response:
    marks, assigning, fields = marks_to_change(who, ops, name), ops.trail.assigning, sent.fields
    try:
        if not (files := sent.files or _unpacked(fields.get("carried", "[]"))):
            raise InputError("Choose a spreadsheet, text files or a zip.")
        if sum(len(file.content) for file in files) > MAX_UPLOAD_MB * 2**20:
            raise InputError(f"These files are larger than {MAX_UPLOAD_MB} MB. Upload fewer at a time.")
        found = preview(assigning, name, files, _choices(fields))
    except InputError as error:
        return _page(request, marks, 422, error=str(error))
    must_hand_in(who, marks, found.works())
    refusal, replace = None, fields.get("replace") == "yes"
    if "confirm" in fields and not found.matching.open:
        try:
            if fields["confirm"] != found.digest:
                raise InputError("what was found has changed since the preview. Look it over, and confirm again.")
            ops.intake.start(name, found.works(replace=replace), actor=who.name, replace=replace)
            assigning.enrol(name, [each.pupil for each in found.found], actor=who.name)
            return RedirectResponse(link(request, "/assignment", name=name), 303)
        except InputError as error:
            refusal = str(error)
    # Those who need a look come first, since a large class is cut short.
    pupils = sorted(found.found, key=lambda each: not each.replaces)
    values = {"found": found, "pupils": pupils[:_SHOWN], "carried": _packed(files), "replace": replace}
    return _page(request, marks, 409 if refusal else 200, error=refusal, **values)
