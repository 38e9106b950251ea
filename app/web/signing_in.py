"""Signing in with the token or a teacher's own secret, and the files that pages need."""

from importlib.resources import files
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from prooftrail.web.access import SESSION, SESSION_SECONDS, Access, Who
from prooftrail.web.rendering import link, page, set_cookie

router = APIRouter(include_in_schema=False)

_Field = Annotated[str, Form()]
_TYPES = {"app.css": "text/css", "app.js": "text/javascript", "icon.svg": "image/svg+xml"}


@router.get("/static/{name}")
def static(name: Literal["app.css", "app.js", "icon.svg"]) -> Response:
    content = files("prooftrail.web").joinpath("static", name).read_bytes()
    return Response(content, media_type=_TYPES[name], headers={"Cache-Control": "max-age=300"})


@router.get("/sign-in")
def sign_in_page(request: Request, token: str | None = None) -> Response:
    """With a token, this is the link that `serve` prints. The redirect takes it out of the address bar."""
    return _form(request) if token is None else _sign_in(request, token, "")


@router.post("/sign-in")
def sign_in(request: Request, token: _Field = "", name: _Field = "", csrf: _Field = "") -> Response:
    request.app.state.access.check_form(request, csrf, "")
    return _sign_in(request, token.strip(), name.strip()[:100])


@router.post("/sign-out")
def sign_out(request: Request, who: Who, csrf: _Field = "") -> Response:
    who.access.check_form(request, csrf, who.name)
    response = RedirectResponse(link(request, "/sign-in"), 303)
    set_cookie(request, response, SESSION, "", 0)
    return response


def _sign_in(request: Request, token: str, name: str) -> Response:
    access: Access = request.app.state.access
    session = access.session_for(token, name or request.app.state.operations.owner)
    if not session:
        error = "That is neither a teacher's secret nor the token." if access.teachers else "That is not the token."
        return _form(request, 401, name, error)
    response = RedirectResponse(link(request, "/"), 303)
    set_cookie(request, response, SESSION, session, SESSION_SECONDS)
    return response


def _form(request: Request, code: int = 200, name: str = "", error: str | None = None) -> Response:
    named = bool(request.app.state.access.teachers)
    return page(request, "sign_in.html", code, name=name, error=error, has_teachers=named)
