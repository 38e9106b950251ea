"""Sends one request through the OpenAI SDK, under a wall-clock deadline.

The SDK's time-out is for each read, so a server that sends blank lines can hold a call for ever. Cancelling a task
ends it wherever it stands, which is why the requests run on an event loop of their own.
"""

import asyncio
import threading
from concurrent.futures import CancelledError
from typing import Any

from prooftrail.adapters.models.endpoints import Endpoint, is_loopback
from prooftrail.adapters.models.responses import Outage, Response
from prooftrail.engine.imports import preload

preload("openai")

import httpx2  # noqa: E402
import openai  # noqa: E402


class Transport:
    def __init__(self) -> None:
        self._clients: dict[tuple[str, str | None], openai.AsyncOpenAI] = {}
        self._lock = threading.Lock()
        self._closed = False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="prooftrail-models", daemon=True)
        self._thread.start()

    def post(self, endpoint: Endpoint, body: dict[str, Any]) -> Response:
        with self._lock:
            if self._closed:
                raise Outage("was not called")
            # Made here, because the first client takes a while, and would use up other calls' deadlines on the loop.
            if (endpoint.base_url, endpoint.key) not in self._clients:
                self._clients[endpoint.base_url, endpoint.key] = _client(endpoint)
            create = self._clients[endpoint.base_url, endpoint.key].chat.completions.with_raw_response.create
            future = asyncio.run_coroutine_threadsafe(_post(create, body, endpoint.timeout_seconds), self._loop)
        try:
            outcome = future.result()
        except CancelledError:
            outcome = "was interrupted"
        finally:
            future.cancel()
        if isinstance(outcome, str):
            raise Outage(outcome)
        return outcome

    def close(self) -> None:
        with self._lock:
            self._closed = True
        asyncio.run_coroutine_threadsafe(self._finish(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _finish(self) -> None:
        calls = asyncio.all_tasks() - {asyncio.current_task()}
        for call in calls:
            call.cancel()
        await asyncio.gather(*calls, return_exceptions=True)
        for client in self._clients.values():
            await client.close()
        await self._loop.shutdown_asyncgens()


async def _post(create: Any, body: dict[str, Any], seconds: float) -> Response | str:
    """The response, or why there is none. No exception of the SDK's gets out: each holds the request, and its key."""
    try:
        async with asyncio.timeout(seconds):
            response = (await create(model=body["model"], messages=body["messages"], extra_body=body)).http_response
    except openai.APIStatusError as error:
        response = error.response
    except TimeoutError:
        return f"gave no answer within timeout_seconds ({seconds:g})"
    except (openai.OpenAIError, httpx2.HTTPError) as error:
        return f"could not be reached ({type(error.__cause__ or error).__name__})"
    return Response(response.status_code, response.text, dict(response.headers))


def _client(endpoint: Endpoint) -> openai.AsyncOpenAI:
    async def own_headers(request: httpx2.Request) -> None:
        # The SDK adds headers from OPENAI_* variables, which are not meant for this server.
        request.headers = httpx2.Headers(
            {
                "Host": request.url.netloc.decode(),
                "Accept": "application/json",
                "Content-Type": "application/json",
                "Content-Length": str(len(request.content)),
                "User-Agent": "prooftrail",
                **({"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}),
                **{name: value for name, value in request.headers.items() if name == "x-stainless-raw-response"},
            }
        )

    # A proxy only tunnels HTTPS, but would read a plain request, key and all.
    may_proxy = endpoint.base_url.lower().startswith("https:") and not is_loopback(endpoint.base_url)
    http = httpx2.AsyncClient(
        transport=None if may_proxy else httpx2.AsyncHTTPTransport(),
        trust_env=may_proxy,
        follow_redirects=False,
        event_hooks={"request": [own_headers]},
    )
    return openai.AsyncOpenAI(base_url=endpoint.base_url, api_key="-", max_retries=0, timeout=None, http_client=http)
