"""A link is a secret in an address, so no header, log or search engine may pass it on."""

import logging
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 100_000
"""Enough for the longest part, with every character escaped."""
_HEADERS = {"Referrer-Policy": "no-referrer", "X-Robots-Tag": "noindex, nofollow", "Cache-Control": "no-store"}
_SECRET = re.compile(r"(?<=/work/)[0-9a-f]{32}[^/?\s]+|(?<=/sign-in\?token=)[^&\s]+")


class Privacy:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].removeprefix(scope.get("root_path", "")).startswith("/work/"):
            return await self._app(scope, receive, send)

        async def private(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                del headers["set-cookie"]
            await send(message)

        headers = Headers(scope=scope)
        declared = headers.get("content-length", "0")
        if "transfer-encoding" in headers or not declared.isdecimal():
            return await JSONResponse({"error": "The request must say its length."}, 411)(scope, receive, private)
        if len(declared) > 12 or int(declared) > MAX_BODY:
            return await JSONResponse({"error": "This part is too long."}, 413)(scope, receive, private)
        return await self._app(scope, receive, private)


def _without_secrets(record: logging.LogRecord) -> bool:
    if isinstance(record.args, tuple):
        record.args = tuple(_SECRET.sub("…", each) if isinstance(each, str) else each for each in record.args)
    return True


def keep_secrets_out_of_logs() -> None:
    """`serve` keeps no access log, but a host's Uvicorn does by default."""
    logging.getLogger("uvicorn.access").addFilter(_without_secrets)
