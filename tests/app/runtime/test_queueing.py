import json
from pathlib import Path

import yaml
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app
from tests.app.scripted import ScriptedChecker

EXAMPLES = Path(__file__).parents[3] / "examples"
FALSE_THEOREM = {"theorem_label": "t", "theorem_statement": "91 is prime"}


def test_queued_work_is_only_submitted_and_resume_does_it(tmp_path):
    def run(*command):
        result = CliRunner().invoke(app, [*map(str, command), "--db", str(tmp_path / "q.db")], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    def states():
        return [json.loads(line)["state"] for line in run("list", "--json").splitlines()]

    (tmp_path / "i.json").write_text(json.dumps({"id": "i", "text": "2 + 2 = 5"}))
    (tmp_path / "t.json").write_text(json.dumps(FALSE_THEOREM))
    for command, file in (("grade", EXAMPLES / "thales.yaml"), ("review", "i.json"), ("sketch", "t.json")):
        run(command, tmp_path / file, "--queue")
    assert states() == ["submitted", "proposed", "submitted"]
    run("resume")
    assert states() == ["graded", "rejected", "refuted"]


def test_the_api_queues_too():
    with prooftrail.open() as trail:
        queued = [trail.review("i", "2 + 2 = 5", queue=True), trail.sketch(FALSE_THEOREM, queue=True)]
        assert [each.state for each in queued] == ["proposed", "submitted"]
        trail.resume()
        assert [trail.load(each.key).state.phase for each in queued] == ["rejected", "refuted"]


def test_resume_does_not_decide_under_another_theorem_library(tmp_path):
    db, paper = tmp_path / "q.db", yaml.safe_load((EXAMPLES / "thales.yaml").read_text())
    with prooftrail.open(db, checker=ScriptedChecker()) as trail:
        key = trail.grade("s", paper["problem"], ["OA = OB"], queue=True).key
    with prooftrail.open(db) as trail:
        trail.resume()
        assert "theorem library scripted" in trail.load(key).paused
        assert trail.grade("s", paper["problem"], ["OA = OB"]).state == "graded"
