"""The editor's page, and what its script asks for."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response, UploadFile
from fastapi.responses import JSONResponse

from prooftrail.domain.assignment.state import Assignment
from prooftrail.domain.assignment.worksheet import Worksheet, collection_of
from prooftrail.domain.solution.findings import ProblemFinding
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.engine import Key, VersionConflict
from prooftrail.engine.effects import Fault
from prooftrail.errors import InputError
from prooftrail.inputs.geogebra import read_geogebra
from prooftrail.web.access import Visitor, Who
from prooftrail.web.bodies import LONGEST_NAME
from prooftrail.web.forms import FormText, Sender
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.rendering import page
from prooftrail.web.setting import sheets
from prooftrail.web.setting.gallery import gallery
from prooftrail.workflows.assignment.previewing import Busy

router = APIRouter(include_in_schema=False)

_TYPES = {"js": "text/javascript", "css": "text/css", "txt": "text/plain"}
_SCRIPTS = ("drawing", "editor", "figure", "labels", "previews", "question", "server", "jsxgraph/jsxgraphcore")
_STATIC = ("editor.css", "jsxgraph/LICENSE.txt", *(f"{name}.js" for name in _SCRIPTS))


def _permitted(ops: Operations, who: Visitor, name: str) -> Key[Assignment]:
    """Until a worksheet has a name, the right to set one called "untitled" stands for the right to set it."""
    if len(name) > LONGEST_NAME or min(name, default=" ") < " ":
        raise InputError(f"A name should have at most {LONGEST_NAME} characters, and no control character.")
    key = ops.trail.assigning.key(name or "untitled")
    if not (who.may("override", key) and who.may("read", key)):
        raise HTTPException(403, "You may not set this worksheet.")
    return key


def _stored(ops: Operations, name: str) -> Assignment:
    try:
        return ops.trail.assigning.load(name)
    except InputError as error:
        raise HTTPException(404, "There is no such assignment.") from error


@router.get("/set/static/{name:path}")
def static(name: str, who: Who) -> Response:
    if name not in _STATIC:
        raise HTTPException(404, "There is nothing here.")
    content = files(__package__).joinpath("static", *name.split("/")).read_bytes()
    headers = {"Cache-Control": "private, max-age=300"}
    return Response(content, media_type=_TYPES[name.rpartition(".")[2]], headers=headers)


@router.get("/set")
def editor(request: Request, who: Who, ops: Ops, name: str = "") -> Response:
    key = _permitted(ops, who, name)
    # The version first: if the worksheet changes in between, saving is refused.
    version = ops.trail.log.load(key).version if name else None
    assignment = _stored(ops, name) if name else Assignment()
    worksheet, used = assignment.worksheet, sheets.labels_used(ops.trail.log, key) if name else []
    return page(
        request,
        "setting/editor.html",
        sheet={"name": name, "version": version, "used": used, "questions": sheets.questions_of(worksheet)},
        title=worksheet.title,
        mode=worksheet.mode,
        pupils=sheets.roster_in_words(assignment),
        gallery=gallery(),
        longest_name=LONGEST_NAME,
    )


def _classes_joined(ops: Operations, name: str, worksheet: Worksheet, *, is_new: bool) -> Iterator[str]:
    """Those whose papers the worksheet, or a new part of it, would take for its own."""
    log, key = ops.trail.log, ops.trail.assigning.key(name)
    if is_new and log.load(key).version:
        yield name
    own = set() if is_new else {"", *sheets.labels_used(log, key)}
    for label in ("", *(part.label for part in worksheet.parts())):
        collection = collection_of(name, label)
        if label not in own and log.store.page({"kind": SOLUTION.kind, "collection": collection}, 1, 0, True):
            yield collection


@router.post("/set")
def save(
    request: Request,
    who: Sender,
    ops: Ops,
    name: FormText = "",
    worksheet: FormText = "",
    roster: FormText = "",
    version: Annotated[int | None, Form(ge=0, le=2**62)] = None,
) -> Response:
    """With the version that was seen it is a correction, and without one a new assignment."""
    is_new = version is None
    name = name.strip() if is_new else name
    key = _permitted(ops, who, name)
    if not name:
        raise InputError("Give the worksheet a title or a name.")
    if is_new and "/" in name:
        raise InputError("A name can't have a slash in it, though a title can. Type a name without one.")
    setting = sheets.typed_worksheet(worksheet, roster, () if is_new else _stored(ops, name).roster.values())
    if taken := next(_classes_joined(ops, name, setting.worksheet, is_new=is_new), None):
        return page(request, "setting/unsaved.html", 409, taken=taken, current=None)
    try:
        marks = ops.trail.assigning.set(name, setting.worksheet, setting.roster, actor=who.name, version=version or 0)
    except VersionConflict as conflict:
        return page(request, "setting/unsaved.html", 409, taken=name, current=None if is_new else conflict.current)
    except Fault as fault:
        raise InputError(str(fault)) from fault
    now = ops.trail.log.load(key)
    return page(
        request,
        "setting/saved.html",
        name=name,
        # Somebody else may have corrected it while its papers were being graded, and this page hasn't seen that.
        version=now.version if now.state.worksheet == setting.worksheet else version or 0,
        is_new=is_new,
        changes=marks["changes"],
        pupils=sheets.roster_in_words(now.state),
    )


@router.post("/set/preview")
def preview(
    request: Request,
    who: Sender,
    ops: Ops,
    name: FormText = "",
    question: FormText = "",
    solve: Annotated[bool, Form()] = False,
) -> Response:
    """Of the question's last part."""
    _permitted(ops, who, name)
    previewing, worked, scheme = ops.trail.previewing, None, []
    try:
        parts = sheets.typed_parts(question)
        read = previewing.read(parts[-1][1])
        if solve and not read.refused:
            worked, scheme = previewing.solve(parts[-1][1]), previewing.scheme(parts)
    except InputError as error:
        # The place that it names is in a worksheet of this question alone.
        read = ProblemFinding(refused=str(error).partition(": ")[2] or str(error))
    except Busy as error:
        raise HTTPException(429, "Too many previews are waiting. Try again in a moment.") from error
    except Fault as fault:
        raise HTTPException(503, f"There is no preview: {fault}.") from fault
    return page(request, "setting/preview.html", read=read, solved=solve, worked=worked, scheme=scheme)


@router.post("/set/geogebra")
def geogebra(who: Sender, ops: Ops, file: UploadFile, name: FormText = "") -> Response:
    _permitted(ops, who, name)
    return JSONResponse(read_geogebra(file.file.read(), (file.filename or "The file")[:100])._asdict())
