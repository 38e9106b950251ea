"""Puts the web application together, and turns errors into answers."""

from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from prooftrail.api.synchronous import Trail
from prooftrail.engine import Refused, StoreError, VersionConflict
from prooftrail.engine.errors import UnreadableLog
from prooftrail.errors import InputError
from prooftrail.web import api, collecting, erasing, forms, pages, papers, research, returning, reviewing, signing_in
from prooftrail.web.access import Access, Authenticate, Authorize
from prooftrail.web.admission import Admission
from prooftrail.web.envelope import Envelope
from prooftrail.web.operations import Operations
from prooftrail.web.rendering import link, page
from prooftrail.web.setting import routes as setting
from prooftrail.web.versions import MalformedHeader


def create_app(
    trail: Trail,
    *,
    token: str | None = None,
    authenticate: Authenticate | None = None,
    authorize: Authorize | None = None,
    secret: str | None = None,
    work: bool = True,
    teachers: str | Path | None = None,
) -> FastAPI:
    """An ASGI application on an open trail, which can be mounted under any prefix.

    It needs a `token` (by default `PROOFTRAIL_TOKEN`) or the host's `authenticate`. `secret` signs the forms, and must
    be shared where several processes serve without a token. Without `work`, submissions are left for workers.
    `teachers` is the file that `prooftrail teacher` keeps, and may stand in for the token.
    """
    # The interactive docs would load their script from a CDN.
    app = FastAPI(title="Prooftrail", version="1", docs_url=None, redoc_url=None, openapi_url="/openapi.json")
    app.state.access = Access(token, authenticate, authorize, secret, Path(teachers) if teachers else None)
    app.state.operations = Operations(trail, work=work)
    for router in (api.router, pages.router, forms.router, signing_in.router):
        app.include_router(router)
    app.include_router(collecting.router)
    app.include_router(papers.router)
    app.include_router(reviewing.router)
    app.include_router(research.router)
    app.include_router(setting.router)
    app.include_router(erasing.router)
    app.include_router(erasing.json_router)
    for failure in (HTTPException, RequestValidationError, InputError, Refused, VersionConflict, StoreError):
        app.add_exception_handler(failure, _answer)
    app.add_middleware(Admission, gate=app.state.operations.gate)
    app.add_middleware(Envelope)
    returning.install(app)
    app.state.operations.trail.checkpointing.start()
    return app


def _answer(request: Request, error: Exception) -> Response:
    status, body = _explained(error)
    headers = {**(error.headers or {})} if isinstance(error, HTTPException) else {}
    if request.scope["path"].removeprefix(request.scope.get("root_path", "")).startswith("/api/"):
        return JSONResponse(body, status, headers)
    if status == 401 and request.app.state.access.signs_in:
        return RedirectResponse(link(request, "/sign-in"), 303)
    return page(request, "error.html", status, status=status, message=body["error"])


def _explained(error: Exception) -> tuple[int, dict[str, Any]]:
    def text(message: object) -> str:
        return str(message).encode(errors="backslashreplace").decode()

    refusal = error if isinstance(error, Refused) else error.__cause__
    if isinstance(refusal, Refused):
        return 409, {"error": text(error), "guard": refusal.guard, "state": refusal.state, "command": refusal.command}
    if isinstance(error, VersionConflict):
        return 412, {"error": text(error), "version": error.current}
    if isinstance(error, MalformedHeader):
        return 400, {"error": text(error)}
    if isinstance(error, RequestValidationError):
        faults = (
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()[:10]
        )
        return 422, {"error": text("; ".join(faults))}
    if isinstance(error, HTTPException):
        # FastAPI calls a body that it can't decode a 400.
        return 422 if error.status_code == 400 else error.status_code, {"error": text(error.detail)}
    if isinstance(error, UnreadableLog):
        return 503, {"error": "A stored event is damaged, or comes from a newer version. An audit says which."}
    if isinstance(error, StoreError):
        return 503, {"error": "The database can't be used just now. Nothing was stored."}
    return 422, {"error": text(error)}
