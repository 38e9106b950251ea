import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from prooftrail.bootstrap import Backend
from prooftrail.cli import app
from prooftrail.domain.solution.events import StepVerified, Submitted
from prooftrail.engine.audit import Note
from prooftrail.history.auditing import audit
from prooftrail.runtime.workflow import Workflow
from prooftrail.workflows.solution.recheck import recheck
from tests.engine.ballot import BALLOT, opening, vote

THALES = str(Path(__file__).parents[3] / "examples" / "thales.yaml")
MACHINE = ("--machine", "tests.engine.ballot:BALLOT")


@pytest.fixture(autouse=True)
def db(monkeypatch, tmp_path):
    monkeypatch.delenv("PROOFTRAIL_DB", raising=False)
    monkeypatch.chdir(tmp_path)
    with Backend(Path("prooftrail.db"), workflows=[Workflow(BALLOT)]) as trail:
        trail.log.send_all([opening("ann", "bo\x1b"), vote("bo\x1b")])
    return Path("prooftrail.db")


def run(*arguments, status=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    assert "\x1b" not in result.output
    return result.stdout


def test_a_hosts_kind_is_read_with_or_without_its_machine():
    for machine in ((), MACHINE):
        assert "missing: 1" in run("list", *machine)
        assert "Voted (voter: bo\\x1b)." in run("log", "treasurer", *machine)
        assert "open" in run("show", "treasurer", *machine)
        assert json.loads(run("show", "treasurer", "--at", "1", "--json", *machine))["version"] == 1
    assert json.loads(run("show", "treasurer", "--json", *MACHINE))["waiting"] == ["ann"]
    assert "no machine for the kind 'ballot'" in run("audit")
    assert "no machine" not in run("audit", *MACHINE)


def test_the_exit_status_tells_a_failure_from_bad_input(db):
    digest = json.loads(run("audit", "--json"))["digest"]
    run("audit", "--expect", digest)
    run("audit", "--expect", digest[2:], status=2)
    run("audit", "--db", "typo.db", status=2)
    run("audit", "--db", "typo.db", "--expect", digest, status=1)
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript("UPDATE prooftrail_events SET state = replace(state, 'ann', 'eve')")
    assert "ballot club/treasurer: event 1 does not match its hash" in run("audit", status=1)


def test_a_hosts_recheck_can_fail_the_audit_and_its_crash_is_no_pass(db):
    def broken(history, config):
        yield f"{len(history)} events are too few"
        raise KeyError("oops")

    with Backend(db, workflows=[Workflow(BALLOT, recheck=broken)]) as trail:
        assert audit(trail).ok
        found, crash = audit(trail, recheck=True).problems
    assert found.message == "2 events are too few"
    assert "the re-check itself failed" in crash.message


def test_real_evidence_is_told_and_rechecked_in_every_revision(db):
    id = json.loads(run("grade", THALES, "--json"))["id"]
    run("grade", THALES, "--again")
    assert "no fault in the evidence" in run("audit", "--recheck")
    assert "Evidence: a derivation" in run("log", id, "--json")
    with Backend(db) as trail:
        history, config = trail.log.history(trail.find(id)), trail.config

    def changed(kind, change):
        at = next(at for at, recorded in enumerate(history) if isinstance(recorded.event, kind))
        recorded = type(history[at])(**vars(history[at]) | {"event": change(history[at].event)})
        return list(recheck([*history[:at], recorded, *history[at + 1 :]], config))

    def copy(model, **update):
        return model.model_copy(update=update)

    faults = changed(StepVerified, lambda event: copy(event, finding=copy(event.finding, evidence=None)))
    assert faults[0] == "revision 1, step 1: it has no evidence"
    [note] = changed(Submitted, lambda event: copy(event, policy=copy(event.policy, theorem_library="older")))
    assert isinstance(note, Note)
    assert "older" in note
