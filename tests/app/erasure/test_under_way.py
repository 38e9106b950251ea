import json
from threading import Lock

import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app
from tests.app.scripted import APEX, IN_SYMBOLS, ScriptedChecker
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


def test_a_paper_that_is_erased_while_it_is_checked_stays_erased():
    class Interrupted(ScriptedChecker):
        def check(self, *paper, **options):
            trail.erase("leaver", actor="head", reason="A parent asked.")
            return super().check(*paper, **options)

    with prooftrail.open(checker=Interrupted()) as trail:
        with pytest.raises((prooftrail.InputError, prooftrail.VersionConflict)):
            trail.grade("leaver", APEX, IN_SYMBOLS)
        assert (list(trail.list(kind="solution")), trail.audit().ok) == ([], True)


def test_a_link_between_insights_is_retracted_before_it_goes():
    who = {"actor": "head", "reason": "Asked."}
    with prooftrail.open() as trail:
        for id, below in (("root", []), ("link", ["root"]), ("top", ["link"])):
            trail.review(id, "It feels right.", depends_on=below)
            trail.bless(id, **who)
        with pytest.raises(prooftrail.InputError, match="retract insights/link first"):
            trail.erase("link", **who)
        assert len(trail.erasable("link", "top").records) == len(trail.erasable("root", "link").records) == 2
        trail.retract("link", **who)
        trail.erase("link", **who)
        assert trail.load("top").state.phase == "undermined"
