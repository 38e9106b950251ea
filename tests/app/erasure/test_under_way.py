import json
from threading import Lock

from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app
from tests.scripted import prompt_of, scripted


def test_a_batch_goes_on_past_an_insight_that_is_erased_under_review(tmp_path):
    db, insights = tmp_path / "log.db", tmp_path / "insights.json"
    insights.write_text(json.dumps([{"id": id, "text": f"The idea of {id}."} for id in ("leaver", "stayer")]))
    turn = Lock()

    def reply(request):
        with turn, prooftrail.open(db) as trail:
            if "of leaver" in prompt_of(request) and list(trail.list(id="leaver")):
                trail.erase("leaver", actor="head", reason="A parent asked.")
        if '"rating"' not in request["messages"][0]["content"]:
            return {"claims": []}
        return {"rigour": 4, "depth": 3, "naturalness": 4, "reasoning": "It reads well.", "rating": "interesting"}

    with scripted(reply) as server:
        result = CliRunner().invoke(app, ["review", str(insights), "--db", str(db), "--json"], env=server.environment)
    erased, kept = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, erased["id"], kept["id"], kept["paused"]) == (2, "leaver", "stayer", None)
    assert "was erased while it was being worked on" in erased["error"]
    with prooftrail.open(db) as trail:
        assert [(entry.key.id, entry.waiting) for entry in trail.list(kind="insight")] == [("stayer", False)]
