import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from prooftrail.cli import app

ROOT = Path(__file__).parents[3]


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    path = tmp_path_factory.mktemp("replay") / "trail.db"
    assert run("grade", ROOT / "examples/thales.yaml", "--db", path).exit_code == 0
    return path


def replayed(db, tmp_path, rubric, *flags):
    (tmp_path / "other.yaml").write_text(f"rubric: {{{rubric}}}")
    result = run("replay", "--db", db, "--config", tmp_path / "other.yaml", *flags)
    assert result.exit_code == 0
    return result.stdout


@pytest.mark.parametrize(("policy", "points"), [("harsh", 60), ("lenient", 80)])
def test_another_cascade_policy_changes_the_points_and_stores_nothing(db, tmp_path, policy, points):
    before = run("log", "sample-1", "--db", db, "--json").stdout
    change = json.loads(replayed(db, tmp_path, f"cascade_policy: {policy}", "--json"))
    assert (change["id"], change["before"]["total_points"], change["after"]["total_points"]) == ("sample-1", 70, points)
    assert change["needs"] == []
    assert run("log", "sample-1", "--db", db, "--json").stdout == before


def test_the_same_policy_changes_nothing(db, tmp_path):
    assert replayed(db, tmp_path, "", "--json") == ""
    assert "No outcome would change" in replayed(db, tmp_path, "")


def test_it_says_where_a_finding_was_never_made(db, tmp_path):
    assert "can't tell: step 10: its follow-through" in replayed(db, tmp_path, "max_skipped_theorems: 1")


def arrows(*flags):
    return {line.strip() for line in run("diagram", "solution", *flags).stdout.splitlines()}


def test_only_a_brief_diagram_leaves_out_self_loops_and_resubmissions():
    aside = {"checking --> checking: submit, record_step", "refused --> submitted: submit"}
    assert aside <= arrows() - arrows("--brief")
    assert {"new --> submitted: submit", "graded --> submitted: reword, undo"} <= arrows("--brief")


def test_a_diagram_omits_the_commands_that_are_named():
    assert arrows("--omit", "mark,record_problem") - arrows() >= {"graded --> provisional: override, undo"}
    assert "record_problem" not in "".join(arrows("--omit", "mark,record_problem"))
    result = run("diagram", "solution", "--omit", "makr")
    assert result.exit_code == 2
    assert "makr" in result.stderr


def test_an_unknown_kind_is_bad_input():
    result = run("diagram", "sollution")
    assert result.exit_code == 2
    assert "solution" in result.stderr
