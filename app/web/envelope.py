"""What holds for every request and response: a limit on the body, and the security headers."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from prooftrail.inputs.limits import MAX_UPLOAD_MB

MAX_BODY = 1_000_000
MAX_UPLOAD_BODY = MAX_UPLOAD_MB * 1_500_000
"""A preview sends its files back in base64."""

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Envelope:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        is_upload = scope["path"].removeprefix(scope.get("root_path", "")) == "/collect"
        most = MAX_UPLOAD_BODY if is_upload else MAX_BODY
        # A chunked body declares no length, so it is counted as it comes.
        declared, body, more = Headers(scope=scope).get("content-length", ""), bytearray(), True
        too_large = declared.isdecimal() and (len(declared) > 12 or int(declared) > most)
        while more and not too_large:
            message = await receive()
            if message["type"] != "http.request":
                return None
            body += message.get("body", b"")
            more, too_large = message.get("more_body", False), len(body) > most
        if too_large:
            refusal = JSONResponse({"error": f"The request is larger than {most:,} bytes."}, 413)
            return await refusal(scope, receive, secured)
        unread = [{"type": "http.request", "body": bytes(body), "more_body": False}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, again, secured)
