import json
import threading

from typer.testing import CliRunner

import prooftrail
from prooftrail.adapters.claims.working import values
from prooftrail.adapters.maths import calculator
from prooftrail.cli import app


def test_a_slow_text_does_not_hold_up_another_caller(monkeypatch):
    started, release = threading.Event(), threading.Event()

    def slow(n):
        started.set()
        return release.wait(30)

    monkeypatch.setattr(calculator, "is_prime", slow)
    with prooftrail.open() as trail:
        first = threading.Thread(target=trail.check, args=["97 is prime."])
        first.start()
        assert started.wait(30)
        assert trail.check("2 + 2 = 4").verdict == "verified"
        is_still_running = first.is_alive()
        release.set()
        first.join()
    assert is_still_running


def test_the_problem_is_context_in_the_api_on_the_command_line_and_in_a_file(tmp_path):
    with prooftrail.open() as trail:
        assert trail.check("x = 3.").verdict == "unclear"
        assert trail.check("x = 3.", problem="Solve 2x = 4.").verdict == "refuted"
    file = tmp_path / "texts.jsonl"
    file.write_text('{"text": "x = 3."}\n{"text": "x = 3.", "problem": "Solve 2x = 6."}\n')
    output = CliRunner().invoke(app, ["check", "--json", "--problem", "Solve 2x = 4.", "--file", str(file)]).stdout
    assert [json.loads(line)["verdict"] for line in output.splitlines()] == ["refuted", "verified"]


def test_the_recheck_finds_a_stored_value_that_shows_nothing(monkeypatch):
    with prooftrail.open() as trail:
        trail.review("sound", "2x + 1 = 5, so 2x = 6.")
        assert trail.audit(recheck=True).ok
        with monkeypatch.context() as patch:
            patch.setattr(values, "written", lambda value: str(value + 1))
            trail.review("unsound", "3x + 1 = 7, so 3x = 8.")
        [problem] = trail.audit(recheck=True).problems
    assert "don't satisfy" in str(problem)
