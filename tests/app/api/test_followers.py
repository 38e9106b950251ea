"""A follower that fails stops by itself, where it can be seen, retried and skipped."""

import json
import logging
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

import prooftrail
from prooftrail import InputError, StoreError, Workflow
from prooftrail.api.synchronous import wired
from prooftrail.cli import app
from prooftrail.runtime.queue.work import Work
from prooftrail.web import create_app
from prooftrail.workflows.insight.cascade import cascade
from tests.adapters.sketcher.models import THEOREM
from tests.app.scripted import ScriptedChecker
from tests.engine.ballot import BALLOT, Ask, Open, Vote

PROBLEM = {"problem_id": "p"}
WHY = {"actor": "operator", "reason": "I looked into it."}
FOLLOWER = "ballot.follower"


class Mailer:
    """Opens a ballot for each graded paper, except for those that it has a `fault` with."""

    def __init__(self, fault):
        self.fault = fault

    def __call__(self, reader, recorded):
        if recorded.name == "solution.graded/1":
            key = BALLOT.key("club", reader.key_of(recorded.stream).id)
            if key.id == "bad" and self.fault:
                yield from self.fault(key)
            yield key, Open(voters=["chair"])


def raising(key):
    raise KeyError("no address for bad")


def refused(key):
    yield key, Vote(voter="nobody")


def unloaded(key):
    yield prooftrail.Key("unknown", "a", "b"), Vote(voter="nobody")


def malformed(key):
    yield "nonsense"


def mailing(follower):
    return [Workflow(BALLOT, {Ask: lambda effect, calls: [Vote(voter=effect.key)]}, follower=follower)]


def stuck(mailer, db=None):
    trail = prooftrail.open(db, machines=mailing(mailer), checker=ScriptedChecker())
    for id in ("early", "bad", "late"):
        assert trail.grade(id, PROBLEM, ["right"]).total_points == 100
    return trail


def mailed(trail):
    return [entry.key.id for entry in trail.list(kind="ballot")]


@pytest.mark.parametrize("fault", [raising, refused, unloaded, malformed])
def test_it_pauses_before_the_event_and_everybody_else_goes_on(fault):
    with stuck(Mailer(fault)) as trail:
        assert trail.review("sum", "2 + 2 = 5").state == "rejected"
        [failure] = trail.list(paused=True)
        assert list(trail.list(failed=True)) == [failure] == list(trail.list(needs_person=True))
        assert (failure.key.collection, failure.key.id) == (FOLLOWER, trail.history("bad")[-1].hash)
        assert (failure.version, mailed(trail)) == (2, ["early"])
        assert [each.paused for each in trail.resume()] == [failure.paused]
        assert trail.audit().ok


@pytest.mark.parametrize("way", ["retry", "resume"])
def test_once_mended_it_loses_and_repeats_nothing(way):
    with stuck(mailer := Mailer(raising)) as trail:
        again = trail.retry(FOLLOWER, **WHY)
        assert (again.state, again.paused) == ("stopped", "KeyError: 'no address for bad'")
        mailer.fault = None
        trail.retry(again.key, **WHY) if way == "retry" else trail.resume(actor="operator")
        assert (mailed(trail), list(trail.list(failed=True))) == (["early", "bad", "late"], [])
        assert trail.load(again.key).state.phase == "recovered"
        retries = [each.event for each in trail.history(again.key) if "retried" in each.name]
        assert ([each.by for each in retries], retries[0].reason) == (["operator"] * 2, WHY["reason"])


def test_a_skip_is_recorded_and_holds_after_an_import(tmp_path):
    with stuck(Mailer(raising)) as trail:
        skipped = trail.skip(FOLLOWER, **WHY)
        assert (skipped.state, skipped.paused, mailed(trail)) == ("skipped", None, ["early", "late"])
        assert dict(trail.history(skipped.key)[2].event) == {"by": "operator", "reason": WHY["reason"]}
        trail.export(tmp_path / "log.jsonl")
    with prooftrail.open(machines=mailing(Mailer(None))) as copy:
        copy.import_(tmp_path / "log.jsonl")
        copy.resume()
        assert mailed(copy) == ["early", "late"]


def test_erasing_the_event_removes_the_failure_and_the_follower_goes_on(tmp_path):
    with stuck(Mailer(raising)) as trail:
        trail.erase("bad", **WHY)
        trail.resume()
        assert (mailed(trail), list(trail.list(kind="prooftrail.failure"))) == (["early", "late"], [])
        trail.export(tmp_path / "log.jsonl")
        assert "no address" not in (tmp_path / "log.jsonl").read_text()


def test_one_that_always_fails_can_be_skipped_to_the_end():
    with prooftrail.open(machines=[Workflow(BALLOT, follower=lambda reader, recorded: 1 / 0)]) as trail:
        trail.send(BALLOT.key("club", "a"), Open(voters=["chair"]), actor="chair")
        trail.skip(FOLLOWER, **WHY)
        assert list(trail.list(paused=True)) == []


def test_an_outage_is_not_the_followers_failure():
    def outage(key):
        raise StoreError("the database has gone")

    with prooftrail.open(machines=mailing(Mailer(outage)), checker=ScriptedChecker()) as trail:
        with pytest.raises(StoreError):
            trail.grade("bad", PROBLEM, ["right"])
        assert list(trail.list(paused=True)) == []


@pytest.mark.parametrize(("word", "state", "reached"), [("retry", "retrying", 3), ("skip", "skipped", 2)])
def test_the_command_line_needs_no_machine(tmp_path, monkeypatch, word, state, reached):
    def run(*words):
        return CliRunner().invoke(app, [*words, "--json"], catch_exceptions=False)

    monkeypatch.chdir(tmp_path)
    with stuck(mailer := Mailer(raising), Path("prooftrail.db")) as trail:
        assert "no address" in json.loads(run("list", "--failed").stdout)["paused"]
        assert json.loads(run(word, FOLLOWER, "--reason", "Mended.", "--by", "operator").stdout)["state"] == state
        mailer.fault = None
        trail.grade("early", PROBLEM, ["right"])
        assert len(mailed(trail)) == reached


def test_the_dashboard_shows_it_and_the_right_to_resume_settles_it():
    allowed = {"read"}
    with stuck(Mailer(raising)) as trail:
        site = create_app(trail, token="t", authorize=lambda user, action, key: action in allowed)
        client, [failure] = TestClient(site, headers={"Authorization": "Bearer t"}), trail.list(paused=True)
        skip = f"/api/aggregates/{failure.key.stream}/skip"
        assert "no address for bad" in client.get("/").text
        assert client.post(skip, json={"reason": "Left."}).status_code == 403
        allowed.add("resume")
        assert 'value="skip"' in client.get(f"/a/{failure.key.stream}").text
        assert client.post(skip, json={"reason": "Left."}).json()["state"] == "skipped"
        assert mailed(trail) == ["early", "late"]


def test_a_workers_journal_says_so_once_and_quotes_nobody(caplog):
    with stuck(Mailer(raising)) as trail, caplog.at_level(logging.INFO, "prooftrail.queue"):
        work, [failure] = Work(wired(trail), 1), trail.list(paused=True)
        assert (work.follow(), work.follow(), work.outstanding()) == (False, False, [])
    noted = [(each.msg, each.fields) for each in caplog.records if each.name == "prooftrail.queue"]
    assert noted == [("follower_paused", {"follower": FOLLOWER, "stream": failure.key.stream})]


def test_while_the_cascade_is_paused_nothing_is_built_on_what_fell(monkeypatch):
    broken = []
    monkeypatch.setattr(
        "prooftrail.workflows.insight.workflow.cascade",
        lambda log, recorded: 1 / 0 if broken else cascade(log, recorded),
    )
    with prooftrail.open() as trail:
        for id, below in {"root": [], "above": ["root"], "apart": []}.items():
            trail.review(id, "I enjoyed this.", depends_on=below)
            trail.bless(id, **WHY)
        trail.review("unblessed", "I enjoyed this.", depends_on=["above"])
        broken.append(True)
        assert "may not be undermined yet" in trail.retract("root", **WHY).paused
        with pytest.raises(InputError, match="would stand for good"):
            trail.skip("insight.follower", **WHY)
        with pytest.raises(InputError, match="has fallen"):
            trail.bless("unblessed", **WHY)
        new = trail.review("new", "I enjoyed this.", depends_on=["above"])
        assert "has fallen" in new.paused
        assert [each.id for each in trail.load("new").state.proposal.context] == ["apart"]
        assert [each.label for each in trail.load(trail.sketch(THEOREM).key).state.submission.library] == ["apart"]
        broken.clear()
        assert {key.id for key in trail.retry("insight.follower", **WHY).affected} == {"above", "unblessed", "new"}
        assert list(trail.list(paused=True)) == []
