"""Signing in with the token, and the files that pages need."""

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
    return page(request, "sign_in.html") if token is None else _sign_in(request, token, "")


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
    if not access.is_token(token):
        return page(request, "sign_in.html", 401, error="That is not the token.")
    response = RedirectResponse(link(request, "/"), 303)
    set_cookie(
        request, response, SESSION, access.session_for(name or request.app.state.operations.owner), SESSION_SECONDS
    )
    return response
