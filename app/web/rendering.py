"""Templates, links under the mount's prefix, and cookies."""

import secrets
from functools import partial
from typing import Any
from urllib.parse import quote, urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from prooftrail.outputs.reports import figure_svg
from prooftrail.outputs.reports.templating import templates_of
from prooftrail.web.access import BROWSER
from prooftrail.web.typesetting import typeset

_TEMPLATES = templates_of("prooftrail.web")
_TEMPLATES.filters |= {"typeset": typeset, "words": lambda name: str(name).replace("_", " ")}
_TEMPLATES.globals["figure_svg"] = figure_svg


def link(request: Request, path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    prefix = quote(request.scope.get("root_path", "").rstrip("/"))
    return prefix + path + f"?{urlencode(given, errors='replace')}" * bool(given)


def set_cookie(request: Request, response: Response, name: str, value: str, seconds: int | None = None) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(
        name, value, seconds, path=link(request, "") or "/", secure=secure, httponly=True, samesite="lax"
    )


def page(request: Request, template: str, code: int = 200, /, **values: Any) -> Response:
    access, user = request.app.state.access, getattr(request.state, "prooftrail_user", "")
    browser = request.cookies.get(BROWSER) or secrets.token_urlsafe(24)
    common = {"link": partial(link, request), "user": user, "csrf": access.form_token(browser, user)}
    common["takes_names"] = access.takes_names
    text = _TEMPLATES.get_template(template).render({"error": None, "signs_in": access.signs_in, **common, **values})
    response = HTMLResponse(text.encode(errors="replace"), code)
    if browser != request.cookies.get(BROWSER):
        set_cookie(request, response, BROWSER, browser)
    return response
