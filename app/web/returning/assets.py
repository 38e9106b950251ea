"""The files that these pages need. None holds anything private."""

from importlib.resources import files
from typing import Literal

from fastapi import APIRouter, Request, Response

from prooftrail.outputs.reports import styles
from prooftrail.web.rendering import link

router = APIRouter()


@router.get("/returning/{name}")
def asset(name: Literal["returning.css", "marked.css", "work.js", "print.js"]) -> Response:
    if name == "marked.css":
        text = str(styles())
    else:
        text = files("prooftrail.web.returning").joinpath(name).read_text(encoding="utf-8")
        text += str(styles("slips.css")) * (name == "returning.css")
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    return Response(text, media_type=kind, headers={"Cache-Control": "max-age=300"})


def of_marked_work(request: Request) -> dict[str, str]:
    paths = {"stylesheet": "/returning/marked.css", "script": "/returning/print.js", "icon": "/static/icon.svg"}
    return {name: link(request, path) for name, path in paths.items()}
