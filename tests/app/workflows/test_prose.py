"""Steps in prose, restated by a scripted model."""

import json
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from prooftrail.adapters.models.restating import brings_in_numbers
from prooftrail.cli import app
from tests.scripted import Status, in_turn, prompt_of, scripted

PROBLEM = {
    "problem_id": "apex",
    "construction_cdl": ["Shape(AB,BC,CA)"],
    "text_cdl": ["Equal(LengthOfLine(AB),LengthOfLine(AC))", "Equal(MeasureOfAngle(ABC),70)"],
    "goal_cdl": "Value(MeasureOfAngle(CAB))",
}
RIGHT = ["AB = AC (given)", "the corner over at C comes to seventy as well", "∠A = 180° - 70° - 70° = 40°"]
WRONG = ["AB = AC (given)", "the corner over at C comes to sixty", "∠A = 180° - 70° - 60° = 50°"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("on.yaml").write_text("geometry: {restate_with_model: true}")


def run(server, *words):
    return CliRunner().invoke(app, [*words, "--db", "log.db"], env=server.environment, catch_exceptions=False)


def report(server, *words):
    return json.loads(run(server, *words, "--json").stdout)


def grade(server, steps, *words):
    Path("paper.yaml").write_text(yaml.safe_dump({"id": "paper", "problem": PROBLEM, "steps": steps}))
    return report(server, "grade", "paper.yaml", *words)


def rule(server, status):
    return report(
        server, "override", "paper", "--step", "2", "--status", status, "--by", "teacher", "--reason", "Read."
    )


def saying(*lines):
    return scripted(in_turn(*(line if isinstance(line, Status) else {"restatement": line} for line in lines)))


def column(result, name):
    return [step[name] for step in result["steps"]]


def test_no_text_goes_to_a_model_unless_the_settings_opt_in():
    with saying("∠C = 70°") as server:
        assert (grade(server, RIGHT)["steps"][1]["status"], server.requests) == ("unclear", [])


def test_a_restated_step_is_shown_and_provisional_until_it_is_confirmed():
    with saying("∠C = 70°") as server:
        result = grade(server, RIGHT, "--config", "on.yaml", "--report", "pages")
        [sent] = map(prompt_of, server.requests)
        assert [step in sent for step in RIGHT] == [False, True, False]
        step = result["steps"][1]
        assert (step["text"], step["restatement"]) == (RIGHT[1], {"text": "∠C = 70°", "model": "scripted"})
        assert (step["status"], step["evidence"]["kind"], result["state"]) == ("verified", "model", "provisional")
        assert column(result, "awaits") == [[], [2], [2]]
        for shown in run(server, "show", "paper").stdout, Path("pages/paper.html").read_text(encoding="utf-8"):
            assert "Restated by" in shown
            assert "∠C = 70°" in shown
        assert report(server, "audit", "--recheck")["ok"]
        result = rule(server, "verified")
        assert (result["state"], result["total_points"], result["goal_reached"]) == ("graded", 100, True)


def test_a_restated_mistake_and_its_cascade_cost_nothing_until_it_is_confirmed():
    with saying("∠C = 60°") as server:
        result = grade(server, WRONG, "--config", "on.yaml")
        assert column(result, "status") == ["verified", "refuted", "cascading_error"]
        assert [each["kind"] for each in column(result, "evidence")[1:]] == ["model", "model"]
        assert (result["deductions"], result["first_error"], result["needs_review"]) == ([], None, True)
        assert report(server, "audit", "--recheck")["ok"]
        result = rule(server, "refuted")
        assert (result["state"], result["total_points"], result["first_error"]) == ("graded", 33, 2)
        assert [row["earned"] for row in result["milestones"]].count(True) == 1, "only the angle sum is rightly applied"
        result = rule(server, "noted")
        assert (column(result, "status")[1:], result["deductions"]) == (["noted", "unclear"], [])


@pytest.mark.parametrize("line", ["∠C = 70°", "it is sixty over there", None])
def test_a_mended_unreadable_or_missing_restatement_changes_nothing(line):
    with saying(line) as server:
        assert grade(server, WRONG, "--config", "on.yaml")["steps"] == grade(server, WRONG)["steps"]
        assert len(server.requests) == 1


def test_an_outage_pauses_and_resume_repeats_no_call():
    with saying("∠C = 70°", Status(402), "∠A = 40°") as server:
        paused = grade(server, [*RIGHT[:2], "which leaves forty for the tip"], "--config", "on.yaml")
        assert (paused["paused"] is not None, paused["total_points"]) == (True, None)
        assert run(server, "resume", "--config", "on.yaml").exit_code == 0
        assert column(report(server, "show", "paper"), "awaits") == [[], [2], [2, 3]]
        assert len(server.requests) == 3


def test_resume_sends_nothing_once_the_settings_opt_out():
    with saying(Status(402)) as server:
        grade(server, RIGHT, "--config", "on.yaml")
        assert (run(server, "resume").exit_code, len(server.requests)) == (0, 1)


@pytest.mark.parametrize(
    ("written", "restated", "discarded"),
    [
        ("it comes to forty-five", "x = 45", False),
        ("it comes to forty-five", "x = 40", True),
        ("sixteen, then a hundred and eighty", "x = 180 - 16", False),
        ("half of AB, squared", "x = (½AB)²", False),
        ("5² makes it", "x = 52", True),
        ("it is 2.50 long", "AB = 2.5", False),
        ("they make a straight line", "x + y = 180", True),
        ("the same as 30", "x = ninety", True),
        ("3. it is that long", "AB = 3", True),
        ("the area is 9", "Area = 9π", True),
    ],
)
def test_a_restatement_may_use_only_the_students_numbers(written, restated, discarded):
    assert brings_in_numbers(written, restated) is discarded
