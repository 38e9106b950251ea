"""The commands, through a real PgBouncer in transaction mode."""

import asyncio
import json
import os
import signal
from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest
from typer.testing import CliRunner

from prooftrail.cli import app
from tests.postgres import NoServer

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.fixture
def pooled(postgres, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:
        try:
            through = stack.enter_context(postgres.pgbouncer())
        except NoServer as error:
            (pytest.fail if os.environ.get("PROOFTRAIL_REQUIRE_PGBOUNCER") else pytest.skip)(str(error))
        yield through


def run(db, *words):
    result = CliRunner().invoke(app, [*map(str, words), "--db", db], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def states(db):
    return [json.loads(line)["state"] for line in run(db, "list", "--json").splitlines()]


def on_every_session(url, query):
    with ExitStack() as stack:
        clients = [stack.enter_context(psycopg.connect(url, prepare_threshold=None)) for _ in range(3)]
        return [client.execute(query).fetchall() for client in clients]


def test_work_is_graded_audited_and_moved_and_nothing_is_left_in_the_sessions(pooled, postgres_url):
    url = pooled(postgres_url)
    left = (
        "SELECT name FROM pg_settings WHERE source='session' AND name NOT IN ('application_name', 'client_encoding')"
        " UNION SELECT name FROM pg_prepared_statements UNION SELECT pg_listening_channels()"
    )
    assert on_every_session(url, left) == [[]] * 3
    run(url, "grade", EXAMPLES / "thales.yaml")
    run(url, "grade", EXAMPLES / "thales.yaml", "--queue", "--collection", "later")
    assert set(states(url)) == {"graded", "submitted"}
    run(url, "worker", "--until-idle")
    assert set(states(url)) == {"graded"}
    Path("log.jsonl").write_text(run(url, "export"))
    with psycopg.connect(postgres_url) as connection:
        connection.execute("CREATE SCHEMA copy")
    run(f"{url}?schema=copy", "import", "log.jsonl")
    assert (
        run(f"{url}?schema=copy", "audit", "--json")
        == run(url, "audit", "--json")
        == run(postgres_url, "audit", "--json")
    )
    assert on_every_session(url, left) == [[]] * 3


def test_the_queue_and_the_triggers_keep_to_the_logs_schema_whatever_other_clients_set(pooled, postgres_url):
    with psycopg.connect(postgres_url) as connection:
        connection.execute("CREATE SCHEMA ours; CREATE SCHEMA theirs")
    url = f"{pooled(postgres_url)}?schema=ours"
    on_every_session(pooled(postgres_url), "SELECT set_config('search_path', 'theirs', false)")
    run(url, "grade", EXAMPLES / "thales.yaml", "--queue")
    run(url, "worker", "--until-idle")
    assert set(states(url)) == {"graded"}
    with psycopg.connect(postgres_url) as connection:
        query = "SELECT DISTINCT schemaname FROM pg_tables WHERE tablename ~ '^(prooftrail|procrastinate)_'"
        assert connection.execute(query).fetchall() == [("ours",)]


def test_a_worker_needs_no_signal_handlers_of_the_loops_and_puts_back_the_hosts(postgres_url, monkeypatch):
    # As on Windows, whose loops have only the base class's method.
    monkeypatch.setattr(asyncio.SelectorEventLoop, "add_signal_handler", asyncio.AbstractEventLoop.add_signal_handler)
    before = signal.getsignal(signal.SIGINT)
    run(postgres_url, "worker", "--until-idle")
    assert signal.getsignal(signal.SIGINT) is before
