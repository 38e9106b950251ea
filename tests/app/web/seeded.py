"""A database with something of every kind, and the application served on a loopback port."""

import socket
import threading
from contextlib import contextmanager
from pathlib import Path

import uvicorn
import yaml
from typer.testing import CliRunner

from prooftrail.cli import app
from tests.adapters.sketcher.models import THEOREM, Sketchers
from tests.app.workflows.test_panel import B, N, Panel
from tests.scripted import scripted

EXAMPLES = Path(__file__).parents[3] / "examples"
TOKEN = "a-token-for-tests"


def seed(folder):
    """Gives the path of the database."""
    db, config, theorem = folder / "trail.db", folder / "config.yaml", folder / "theorem.yaml"
    theorem.write_text(yaml.safe_dump(THEOREM))

    def run(*arguments, **models):
        config.write_text(yaml.safe_dump({"models": models}))
        result = CliRunner().invoke(app, [*map(str, arguments), "--db", str(db), "--config", str(config)])
        assert result.exit_code == 0, result.output

    run("grade", EXAMPLES / "thales.yaml")
    run("grade", EXAMPLES / "class", "--jobs", 1)
    with scripted(Panel(*[(B, B, B)] * 20, (B, B, N))) as server:
        seats = {f"reviewer_{seat}": {"base_url": server.url, "model": f"reviewer-{seat}"} for seat in (1, 2, 3)}
        run("review", EXAMPLES / "insights.yaml", **seats)
    with scripted(Sketchers(2, 5)) as server:
        role = {"base_url": server.url, "model": "scripted"}
        run("sketch", theorem, **dict.fromkeys(("perspective_1", "perspective_2", "synthesis", "fast"), role))
    return db


@contextmanager
def served(application):
    """Gives the address."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(application, log_level="error", timeout_graceful_shutdown=1))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
