"""`serve`: the dashboard and the HTTP API."""

import os
import secrets
import socket
from typing import Annotated

import typer

from prooftrail.cli.options import DEFAULT_DB, ConfigFile, Db, Json, Queue, opened, user
from prooftrail.cli.terminal import complain, print_json
from prooftrail.errors import InputError

_LOOPBACK = "127.0.0.1"


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = _LOOPBACK,
    queue: Queue = False,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    """Serve the dashboard and the HTTP API."""
    # Imported here because no other command needs them.
    import uvicorn

    from prooftrail.api.synchronous import Trail
    from prooftrail.web import create_app

    given = os.environ.get("PROOFTRAIL_TOKEN", "").strip()
    token = given or secrets.token_urlsafe(24)
    with opened(db, config, create=True) as trail, _listening(host, port) as listener:
        app = create_app(Trail(trail), token=token, work=not queue)
        app.state.operations.owner = user()
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        url = f"{address}/" if given else f"{address}/sign-in?token={token}"
        if json:
            print_json({"url": url})
        else:
            print(f"Prooftrail is at {url}", flush=True)
        if host != _LOOPBACK:
            complain("this speaks plain HTTP: put it behind a proxy with TLS before others use it", "note")
        app.state.operations.background.take_up_unfinished()
        # An access log would hold the token of the sign-in link.
        settings = uvicorn.Config(app, access_log=False, log_level="warning", timeout_graceful_shutdown=3)
        try:
            uvicorn.Server(settings).run([listener])
        finally:
            app.state.operations.background.stop()


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"can't listen on {host}, port {port}: {error.strerror}. Try another --port") from error
