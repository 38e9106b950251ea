"""`serve`: the dashboard and the HTTP API. `teacher`: who may sign in to them by name."""

import os
import secrets
import socket
from pathlib import Path
from typing import Annotated

import typer

from prooftrail.cli.options import DEFAULT_DB, ConfigFile, Db, Json, Queue, explained, opened, user, utf8
from prooftrail.cli.terminal import complain, print_json
from prooftrail.errors import InputError
from prooftrail.inputs.teachers import add_teacher, remove_teacher
from prooftrail.outputs.printable import printable

_LOOPBACK = "127.0.0.1"
_TEACHERS = Path("teachers.json")
_Teachers = Annotated[
    Path | None,
    typer.Option(
        envvar="PROOFTRAIL_TEACHERS", metavar="FILE", help="The file of named teachers; else ./teachers.json."
    ),
]


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = _LOOPBACK,
    queue: Queue = False,
    teachers: _Teachers = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    # Imported here because no other command needs them.
    import uvicorn

    from prooftrail.api.synchronous import Trail
    from prooftrail.web import create_app

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            await super().shutdown(sockets)
            # Uvicorn goes on to raise SIGTERM again, which ends the process without closing the trail.
            trail.checkpointing.close()

    given = os.environ.get("PROOFTRAIL_TOKEN", "").strip()
    token = given or secrets.token_urlsafe(24)
    with opened(db, config, create=True) as trail, _listening(host, port) as listener:
        named = teachers or (_TEACHERS if _TEACHERS.is_file() else None)
        face = Trail(trail)
        app = create_app(face, token=token, work=not queue, teachers=named)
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
        # An access log would hold the tokens of the sign-in link and of pupils' links.
        settings = uvicorn.Config(app, access_log=False, log_level="warning", timeout_graceful_shutdown=3)
        try:
            Server(settings).run([listener])
        finally:
            app.state.operations.background.stop()
            face.close()


def teacher(
    name: Annotated[str, typer.Argument(metavar="NAME", callback=utf8, help="As the log is to name them.")],
    remove: Annotated[bool, typer.Option("--remove", help="Sign them out for good.")] = False,
    teachers: _Teachers = None,
    json: Json = False,
) -> None:
    path, name, secret = teachers or _TEACHERS, name.strip(), None
    is_first = not path.exists()
    with explained():
        if remove:
            remove_teacher(path, name)
        else:
            secret = add_teacher(path, name)
    if json:
        print_json({"name": name, "secret": secret})
    else:
        print(f"The secret of {printable(name)}, shown only now: {secret}" if secret else f"Removed {printable(name)}.")
    if is_first:
        complain(f"made {path}; a server that is running has to be started again to use it", "note")


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"can't listen on {host}, port {port}: {error.strerror}. Try another --port") from error
