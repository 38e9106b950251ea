"""Makes `trail.close()` wait for the requests under way, and turns later ones away."""

from contextlib import ExitStack

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from prooftrail.api.gate import Gate
from prooftrail.engine import StoreError


class Admission:
    def __init__(self, app: ASGIApp, gate: Gate) -> None:
        self._app, self._gate = app, gate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        with ExitStack() as inside:
            try:
                inside.enter_context(self._gate.on_loop())
            except StoreError:
                refusal = JSONResponse({"error": "The server is closing. Nothing was stored."}, 503)
                return await refusal(scope, receive, send)

            async def leaving(message: Message) -> None:
                # Neither a slow client nor a stream of events may hold up the closing.
                inside.close()
                await send(message)

            return await self._app(scope, receive, leaving)
