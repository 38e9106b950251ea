"""Opt-in: set PROOFTRAIL_TEST_MODEL_URL and PROOFTRAIL_TEST_MODEL to any OpenAI-compatible server."""

import json
import os

import pytest
from typer.testing import CliRunner

from prooftrail.cli import app

CONFIG = """
math_verification: {timeout_seconds: 600, max_retries: 5}
sketch: {max_iterations: 1, max_text: 60, max_items: 1}
"""
SERVER = {name: os.environ.get(f"PROOFTRAIL_TEST_{name}") for name in ("MODEL_URL", "MODEL", "MODEL_KEY")}
pytestmark = pytest.mark.skipif(not SERVER["MODEL_URL"], reason="PROOFTRAIL_TEST_MODEL_URL is not set")


@pytest.fixture
def run(tmp_path):
    (tmp_path / "config.yaml").write_text(CONFIG)
    environment = {f"PROOFTRAIL_{name}": value for name, value in SERVER.items()}

    def invoke(*command):
        places = ["--db", tmp_path / "trail.db", "--config", tmp_path / "config.yaml", "--json"]
        result = CliRunner().invoke(app, list(map(str, [*command, *places])), env=environment, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return [json.loads(line) for line in result.stdout.splitlines()]

    return invoke


def test_a_review_goes_through_the_panel_and_the_gate(run, tmp_path):
    insight = {
        "id": "goldbach",
        "text": "Every even number greater than 2 is a sum of two primes.",
        "tags": ["theorem"],
    }
    (tmp_path / "insight.json").write_text(json.dumps(insight))
    [result] = run("review", tmp_path / "insight.json")
    assert result["state"] in ("blessed", "interesting", "rejected")
    assert {"insight.round_held/1", "insight.gate_run/1"} <= {event["name"] for event in run("log", "goldbach")}
    assert run("audit", "--recheck")[0]["ok"]


def test_one_iteration_of_a_sketch(run, tmp_path):
    theorem = {"theorem_label": "odd-square", "theorem_statement": "The square of an odd function is an even function."}
    (tmp_path / "theorem.json").write_text(json.dumps(theorem))
    [result] = run("sketch", tmp_path / "theorem.json")
    assert result["total_iterations"] == 1
    assert run("audit", "--recheck")[0]["ok"]
