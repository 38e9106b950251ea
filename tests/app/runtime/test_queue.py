"""Real worker processes on a real PostgreSQL."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from typer.testing import CliRunner

from prooftrail.bootstrap import Backend
from prooftrail.cli import app
from prooftrail.config import config_of
from prooftrail.domain.solution.commands import Submit
from prooftrail.engine import Request
from prooftrail.errors import InputError
from prooftrail.runtime.databases import database
from tests.app.polling import POLLING
from tests.engine.ballot import BALLOT, opening
from tests.scripted import scripted

ROOT = Path(__file__).parents[3]
SETTINGS = """
worker: {heartbeat_seconds: 0.2, stalled_after_seconds: 2, poll_seconds: 0.1, attempts: 2, shutdown_grace_seconds: 2}
"""


class Site:
    def __init__(self, url, folder, trail):
        self.url, self.folder, self.trail, self.log, self.workers = url, folder, trail, trail.log, []
        (folder / "config.yaml").write_text(SETTINGS)
        (folder / "asked").touch()

    def start(self, *words):
        command = [sys.executable, "-c", "from prooftrail.cli import main; main()", "worker", "--db", self.url]
        with (self.folder / f"{len(self.workers)}.log").open("w") as errors:
            worker = subprocess.Popen(
                [*command, "--machine", "tests.app.polling:POLLING", *words],
                cwd=self.folder,
                env={**os.environ, "PYTHONPATH": str(ROOT)},
                stderr=errors,
            )
        self.workers.append(worker)
        return worker

    def drain(self):
        return self.start("--until-idle").wait(60)

    def open(self, id, *voters):
        key = BALLOT.key("club", id)
        self.log.send(opening(*voters, key=key))
        return key

    def command(self, *words):
        result = CliRunner().invoke(app, [*map(str, words), "--db", self.url])
        assert result.exit_code == 0, result.output

    def asked(self):
        return [line.split()[0] for line in (self.folder / "asked").read_text().splitlines()]

    def release(self, worker):
        (self.folder / f"release-{worker.pid}").touch()

    def lines(self):
        return [json.loads(line) for path in self.folder.glob("*.log") for line in path.read_text().splitlines()]

    def count(self, event):
        return sum(line["event"] == event for line in self.lines())

    def jobs(self):
        with psycopg.connect(self.url) as connection:
            return [row for (row,) in connection.execute("SELECT to_json(job)::text FROM procrastinate_jobs job")]


@pytest.fixture
def site(postgres_url, tmp_path):
    with Backend(database(postgres_url, "db"), workflows=[POLLING]) as trail:
        site = Site(postgres_url, tmp_path, trail)
        yield site
        for worker in site.workers:
            worker.kill()
            worker.wait()


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_worker_keeps_to_the_batchs_budget(site, monkeypatch):
    (site.folder / "config.yaml").write_text(SETTINGS + "models: {limits: {batch_tokens: 100, batch_concurrency: 1}}")
    (site.folder / "in.yaml").write_text("{id: a, text: I enjoyed this.}")
    vote = {"reasoning": "Fine.", "rigour": 4, "depth": 4, "naturalness": 4, "rating": "bless", "claims": []}
    with scripted(lambda request: vote) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        site.command("review", site.folder / "in.yaml", "--queue")
        assert site.drain() == 0
    assert len(server.requests) == 1
    assert "batch_tokens" in site.log.load(site.trail.find("a")).paused


def test_workers_that_start_together_do_each_effect_once_and_pause_what_keeps_failing(site):
    failing = site.open("Ada", "failing")
    keys = [site.open(f"Ada-{n}", f"a{n}", f"b{n}") for n in range(30)]
    assert [worker.wait(60) for worker in [site.start("--until-idle") for _ in range(3)]] == [0, 0, 0]
    assert {site.log.load(key).state.phase for key in keys} == {"closed"}
    assert sorted(site.asked()) == sorted(["failing"] * 2 + [f"{side}{n}" for side in "ab" for n in range(30)])
    assert site.log.load(failing).paused == "ValueError: Ada is out"
    lines = site.lines()
    assert all(line["correlation"] for line in lines if line["event"] == "job_finished")
    assert "Ada" not in str(lines)
    assert psycopg.conninfo.conninfo_to_dict(site.url)["password"] not in str(lines)


def test_an_effect_that_kills_its_workers_is_paused(site):
    deadly = site.open("first", "deadly")
    assert [site.drain(), site.drain()] == [-signal.SIGKILL] * 2
    other = site.open("second", "ann")
    assert site.drain() == 0
    assert "died or froze 2 times" in site.log.load(deadly).paused
    assert site.log.load(other).state.phase == "closed"


def test_a_frozen_workers_job_moves_and_its_late_answer_is_refused(site):
    key, frozen = site.open("Ada", "slow"), site.start()
    until(site.asked)
    frozen.send_signal(signal.SIGSTOP)
    live = site.start("--until-idle")
    until(lambda: len(site.asked()) == 2)
    [job] = site.jobs()
    assert "Ada" not in job
    site.release(live)
    assert live.wait(60) == 0
    site.release(frozen)
    frozen.send_signal(signal.SIGCONT)
    later = site.open("later", "ann")
    until(lambda: site.count("job_finished") == 3)
    assert [site.log.load(each).version for each in (key, later)] == [2, 2]
    frozen.terminate()
    assert frozen.wait(60) == 0


def test_sigterm_hands_back_what_outlasts_the_grace(site):
    key, worker = site.open("first", "slow"), site.start()
    until(site.asked)
    worker.terminate()
    assert worker.wait(60) == 0
    assert (site.log.load(key).version, site.jobs()) == (1, [])


def test_a_worker_outlasts_a_crash_of_the_server(site, postgres):
    site.open("first", "slow")
    worker = site.start()
    until(site.asked)
    postgres.stop("immediate")
    try:
        site.release(worker)
        until(lambda: site.count("database_unavailable"))
    finally:
        postgres.start()
    with Backend(database(site.url, "db"), workflows=[POLLING]) as trail:
        trail.log.send(opening("ann"))
        until(lambda: [entry.state for entry in trail.log.entries()] == ["closed"] * 2)
    until(lambda: not site.jobs())
    assert worker.poll() is None


@pytest.mark.parametrize("stopped", [False, True])
def test_a_worker_waits_out_a_crash_that_comes_while_it_starts(site, postgres, stopped):
    site.open("first", "ann")
    with closing(psycopg.connect(site.url, autocommit=True)) as holder:
        holder.execute("SELECT pg_advisory_lock(hashtext('prooftrail.queue'))")
        worker = site.start("--until-idle")
        until(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted AND locktype='advisory'").fetchone())
        postgres.stop("immediate")
    try:
        until(lambda: site.count("database_unavailable") > 1)
        if stopped:
            worker.terminate()
            worker.wait(60)
    finally:
        postgres.start()
    assert (worker.wait(60), site.asked()) == (0, [] if stopped else ["ann"])


def test_queued_work_is_done_unless_it_was_submitted_under_other_theorems(site):
    site.command("grade", ROOT / "examples/thales.yaml", "--queue")
    site.command("review", ROOT / "examples/insights.yaml", "--queue")
    site.command("sketch", ROOT / "examples/theorem.yaml", "--queue")
    [entry] = site.log.entries(kind="solution")
    paper = site.log.load(entry.key).state.submission
    policy = paper.policy.model_copy(update={"theorem_library": "0" * 64})
    other = type(entry.key)("solution", "class", "other")
    site.log.send(Request(other, [Submit(problem=paper.problem, steps=paper.steps, policy=policy)], "teacher"))
    assert site.drain() == 0
    assert [each.key for each in site.log.entries(waiting=True)] == [other]
    assert "theorem library 000000000000" in site.log.load(other).paused
    site.command("audit")


def test_on_sqlite_it_points_to_resume(tmp_path):
    result = CliRunner().invoke(app, ["worker", "--db", str(tmp_path / "log.db")])
    assert result.exit_code == 2
    assert "resume" in result.output
    assert not list(tmp_path.iterdir())


def test_a_heartbeat_must_fit_in_the_silence_that_is_allowed(tmp_path):
    with pytest.raises(InputError, match="twice heartbeat_seconds"):
        config_of({"worker": {"heartbeat_seconds": 20}}, "config.yaml", tmp_path)
