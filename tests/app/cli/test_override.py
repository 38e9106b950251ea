import json

import pytest
from typer.testing import CliRunner

from prooftrail.bootstrap import Backend
from prooftrail.cli import app
from prooftrail.domain.solution.submission import Problem, Step
from tests.app.scripted import ScriptedChecker


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Backend(tmp_path / "t.db", checker=ScriptedChecker()) as trail:
        trail.grading.grade("a", Problem(problem_id="p"), [Step(text="wrong"), Step(text="so wrong")], actor="me")
        trail.grading.grade("refused", Problem(problem_id="p", goal_cdl="Nonsense"), [], actor="me")
    return lambda words: CliRunner().invoke(app, [*words.split(), "--db", "t.db"], catch_exceptions=False)


@pytest.mark.parametrize("words", ["1 verified --reason misread", "--step 1 --status verified --why misread"])
def test_a_ruling_changes_the_grade_and_the_log_keeps_both(run, words):
    assert json.loads(run(f"override a {words} --by teacher --json").stdout)["total_points"] == 100
    *_, before, ruling = map(json.loads, run("log a --json").stdout.splitlines())
    assert before["data"]["grade"]["points"] == 70
    assert (ruling["actor"], ruling["data"]["evidence"]["kind"]) == ("teacher", "human")
    assert "Ruled by teacher: misread" in run("show a").stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("a 3 verified", "no step of that number"),
        ("a 1 unclear", "is not a ruling"),
        ("a 1", "give one status"),
        ("a 1 verified --step 2", "give one step"),
        ("b 1 verified", "nothing is stored"),
        ("refused 1 verified", "has a grade"),
    ],
)
def test_a_bad_ruling_is_bad_input(run, words, message):
    result = run(f"override {words} --why x --by teacher")
    assert (result.exit_code, message in result.stderr) == (2, True)
