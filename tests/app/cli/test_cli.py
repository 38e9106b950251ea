import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from typer.testing import CliRunner

from prooftrail.bootstrap import Backend
from prooftrail.cli import app
from tests.app.scripted import ScriptedChecker


@pytest.fixture(autouse=True)
def checker(monkeypatch, tmp_path):
    checker = ScriptedChecker()
    monkeypatch.setattr("prooftrail.bootstrap.Backend", partial(Backend, checker=checker))
    monkeypatch.delenv("PROOFTRAIL_DB", raising=False)
    monkeypatch.chdir(tmp_path)
    return checker


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def lines(*arguments, status=0):
    result = run(*arguments, "--json")
    assert result.exit_code == status, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def paper(id, *steps, goal="g"):
    return {"id": id, "problem": {"problem_id": "p", "goal_cdl": goal}, "steps": steps}


def batch(*records):
    Path("class.jsonl").write_text("\n".join(r if isinstance(r, str) else json.dumps(r) for r in records))
    return "class.jsonl"


def test_grade_show_log_and_list_agree():
    [report] = lines("grade", batch(paper("ann", "right", "wrong", "so wrong")))
    assert (report["total_points"], report["first_error"], report["needs_review"]) == (70, 2, False)
    assert [(s["status"], s["root_cause"]) for s in report["steps"]][1:] == [("refuted", None), ("cascading_error", 2)]
    assert lines("show", "ann") == lines("show", "p/ann") == [report]
    assert [(entry["id"], entry["state"], entry["total_points"]) for entry in lines("list")] == [("ann", "graded", 70)]
    event = lines("log", "ann")[3]
    assert (event["version"], event["name"], len(event["hash"])) == (4, "solution.step_refuted/1", 64)
    assert event["data"]["finding"]["evidence"]["kind"] == "counterexample"


def test_reading_the_log_in_a_new_process_loads_no_adapter():
    [report] = lines("grade", batch(paper("ann", "wrong")))
    script = """
import sys
from prooftrail.cli import app
for arguments in (["--help"], ["log", "ann"], ["list"], ["show", "ann", "--json"]):
    app(arguments, standalone_mode=False)
assert not {"sympy", "scipy", "numpy", "prooftrail.adapters"} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert json.loads(done.stdout.splitlines()[-1]) == report


def test_the_same_work_is_checked_once_and_anything_else_is_a_revision(checker):
    file = batch(paper("ann", "wrong", "so wrong"))
    first = lines("grade", file)
    assert (lines("grade", file), checker.checked) == (first, 1)
    assert lines("grade", file, "--again")[0]["revision"] == 2
    Path("config.yaml").write_text("rubric: {cascade_policy: lenient}")
    assert lines("show", "ann")[0]["total_points"] == 70
    assert [(r["revision"], r["total_points"]) for r in lines("grade", file)] == [(3, 80)]
    assert lines("show", "ann", "--at", str(first[0]["version"])) == first
    assert lines("show", "ann", "--at", lines("log", "ann")[first[0]["version"] - 1]["time"]) == first


def test_an_id_in_two_collections_needs_its_collection():
    file = batch(paper("a/b", "right"))
    lines("grade", file, "--collection", "week/1")
    assert lines("show", "a/b")[0]["collection"] == "week/1"
    lines("grade", file, "--collection", "week/2")
    assert "week/1/a/b, week/2/a/b" in run("show", "a/b").stderr
    assert lines("show", "week/2/a/b")[0]["collection"] == "week/2"


def test_bad_records_keep_their_place_and_the_rest_is_done():
    file = batch(paper("a", "right"), "{oops", {"id": "c"}, paper("d", "x", goal="Nonsense"), paper("e", "?"))
    a, b, c, d, e = lines("grade", file, status=2)
    assert (a["total_points"], e["state"], e["needs_review"]) == (100, "provisional", True)
    assert b["error"].startswith("class.jsonl, line 2, column 2: not valid JSON")
    assert c == {"id": "c", "error": "class.jsonl, line 3: has no `steps`"}
    assert (d["error"], d["total_points"]) == ("the problem is refused: Nonsense is not a predicate", None)
    assert "1 graded, 2 unreadable, 1 refused, 1 provisional" in run("grade", file).stdout
    assert "0–100" in run("list").stdout


def test_our_failure_pauses_the_work_and_grading_again_finishes_it(checker):
    checker.broken = True
    [report] = lines("grade", batch(paper("ann", "right")), status=1)
    assert (report["total_points"], report["deductions"]) == (None, [])
    assert "a bug of ours" in report["paused"]
    checker.broken = False
    [report] = lines("grade", "class.jsonl")
    assert (report["total_points"], report["revision"], report["paused"]) == (100, 1, None)


def test_users_text_is_shown_as_text():
    id = "[/b]\x1b[2J"
    file = batch(paper(id, "[red]x\x9b\u202e :smile:", goal="[/]\x1b[2J"))
    for arguments in (["grade", file], ["grade", file, file], ["show", id], ["log", id], ["list"]):
        output = run(*arguments).output
        assert "\\x1b[2J" in output
        assert not {"\x1b", "\x9b", "\u202e"} & set(output)
    assert "[red]x\\x9b\\u202e :smile:" in run("show", id).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["grade", "missing.yaml"], "missing.yaml: can't be read"),
        (["grade", "class.jsonl", "--problems", "missing.json"], "missing.json: can't be read"),
        (["grade", "class.jsonl", "--db", "nowhere/x.db"], "the folder nowhere does not exist"),
        (["list", "--db", "class.jsonl"], "not a database"),
        (["list", "--db", "mysql://me:secret@127.0.0.1/x"], "mysql:// is not supported"),
        (["list", "--config", "missing.yaml"], "missing.yaml: can't be read"),
        (["show", "nobody"], "nothing is stored under 'nobody'"),
        (["show", "ann", "--at", "99"], "has versions 1 to 4"),
        (["show", "ann", "--at", "1999-01-01"], "was first stored"),
        (["show", "ann", "--at", "noon"], "neither a version nor a time"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(arguments, message):
    lines("grade", batch(paper("ann", "right")))
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert "secret" not in result.stderr


def test_only_grading_creates_the_database(monkeypatch):
    monkeypatch.setenv("PROOFTRAIL_DB", "marks.db")
    assert (lines("list"), os.listdir()) == ([], [])
    lines("grade", batch(paper("ann", "right")))
    assert sorted(os.listdir()) == ["class.jsonl", "marks.db"]
