import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app


@pytest.fixture(autouse=True)
def old_database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(Path(__file__).parents[1] / "stored/format-1/log.db", "log.db")


def run(*words):
    return CliRunner().invoke(app, [*words, "--db", "log.db"], catch_exceptions=False)


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        ("--kind solution --state graded", ["sample-1"]),
        ("--failed", ["refused"]),
        ("--waiting", []),
        ("--paused", []),
        ("--collection other", []),
        ("--search PROVIS", ["provisional"]),
        ("--limit 1 --offset 1", ["provisional"]),
        ("--limit 2 --page 2", ["refused"]),
        ("--limit 1 --newest-first", ["refused"]),
    ],
)
def test_list_filters_and_pages(options, ids):
    assert [json.loads(line)["id"] for line in run("list", "--json", *options.split()).stdout.splitlines()] == ids


def test_list_says_where_to_look_next():
    assert "--offset 2" in run("list", "--limit", "2").stderr
    assert not run("list", "--limit", "3").stderr
    assert "graded, provisional, refused" in run("list", "--state", "grade").stdout
    assert run("list", "--page", "1", "--offset", "1").exit_code == 2


def test_the_api_lists_and_counts_an_old_database_which_still_audits():
    with prooftrail.open("log.db") as trail:
        assert [entry.key.id for entry in trail.list(needs_person=True, limit=1, newest_first=True)] == ["refused"]
        assert trail.counts() == {("solution", state): 1 for state in ("graded", "provisional", "refused")}
        for bad in ({"limit": -1}, {"offset": "1"}, {"paused": "yes"}, {"search": "\ud800"}, {"search": "x" * 501}):
            with pytest.raises(prooftrail.InputError, match=next(iter(bad))):
                trail.list(**bad)
    assert run("audit").exit_code == 0
