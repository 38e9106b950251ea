"""Insights through the command line and the API, with no model or a scripted one."""

import asyncio
import json
import os
import threading
from pathlib import Path

import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail.bootstrap import Backend
from prooftrail.cli import app
from prooftrail.cli.terminal import console
from prooftrail.cli.views.claims import checked
from prooftrail.domain.insight.commands import Retract
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.insight.verification import verification
from prooftrail.engine import Log, Request
from tests.app.scripted import ScriptedChecker
from tests.scripted import Status, prompt_of, scripted

EXAMPLE = str(Path(__file__).parents[3] / "examples/insights.yaml")
VOTE = {"reasoning": "Fine.", "rigour": 4, "depth": 4, "naturalness": 4, "rating": "bless"}
NO_CLAIM = {"claims": []}
WHY = {"actor": "editor", "reason": "I read it."}


@pytest.fixture(autouse=True)
def no_model(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.startswith("PROOFTRAIL_") or name.endswith("_API_KEY"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


def run(*arguments, env=None):
    return CliRunner().invoke(app, arguments, env=env, catch_exceptions=False)


def lines(*arguments, status=0, env=None):
    result = run(*arguments, "--json", env=env)
    assert result.exit_code == status, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def file(*records):
    Path("in.jsonl").write_text("\n".join(r if isinstance(r, str) else json.dumps(r) for r in records))
    return "in.jsonl"


def idea(id, *depends_on, text="I enjoyed this."):
    return {"id": id, "text": text, "depends_on": depends_on}


def states():
    return {entry["id"]: (entry["state"], entry["root_cause"]) for entry in lines("list")}


def test_check_decides_and_stores_nothing():
    records = file({"id": "a", "text": "2 + 2 = 4"}, "{", {"id": 3, "text": "2 + 2 = 5"}, {"id": "d"})
    right, broken, wrong, empty = lines("check", "--file", records, status=2)
    assert right.keys() == {"id", *prooftrail.VerificationResult.model_fields}
    assert [(r["id"], r["verdict"]) for r in (right, wrong)] == [("a", "verified"), ("3", "refuted")]
    assert "line 2" in broken["error"]
    assert empty == {"id": "d", "error": "in.jsonl, line 4: text is missing"}
    assert "refuted by computing" in run("check", "2 + 2 = 5").stdout
    assert run("check").exit_code == run("check", "1 = 1", "--file", records).exit_code == 2
    assert os.listdir() == [records]


def test_the_example_is_reviewed_with_no_model_and_told_what_to_set():
    result = run("review", EXAMPLE)
    assert result.exit_code == 0
    assert "PROOFTRAIL_MODEL_URL" in result.stderr
    assert states() == {
        **dict.fromkeys(("fano-symmetries", "order-of-gl32", "frames"), ("waiting", None)),
        "mersenne-11": ("rejected", None),
        "perfect-number": ("undermined", "mersenne-11"),
    }
    assert "rests on mersenne-11" in run("show", "perfect-number").stdout
    assert lines("audit", "--recheck")[0]["ok"]
    assert lines("resume") == []


def test_results_keep_the_input_order_and_are_stored_once():
    records = file(idea("top", "middle"), idea("middle", "base"), idea("base", text="2 + 2 = 5"), idea("apart"))
    first = lines("review", records)
    assert [(r["id"], r["state"], r["root_cause"]) for r in first] == [
        ("top", "undermined", "base"),
        ("middle", "undermined", "base"),
        ("base", "rejected", None),
        ("apart", "waiting", None),
    ]
    assert lines("review", records) == first
    assert lines("show", "top") == first[:1]
    assert {r["revision"] for r in lines("review", records, "--again")} == {2}
    assert {r["revision"] for r in lines("review", records, "--collection", "other")} == {1}


def test_cycles_are_refused_with_their_path():
    results = lines("review", file(idea("a", "b"), idea("b", "a"), idea("c", "a"), idea("d", "d"), idea("e")), status=2)
    assert "line 1: depends_on makes a cycle: a → b → a" in results[0]["error"]
    assert "b → a → b" in results[1]["error"]
    assert "depends on 'a'" in results[2]["error"]
    assert "d → d" in results[3]["error"]
    assert list(states()) == ["e"]
    lines("review", file(idea("f", "e"), idea("g", "f")))
    assert "e → g → f → e" in lines("review", file(idea("e", "g")), status=2)[0]["error"]
    assert [r["revision"] for r in lines("review", file(idea("e", "g"), idea("f")))] == [2, 2]


@pytest.mark.parametrize(
    ("record", "error"),
    [
        (idea("a", "goood"), "did you mean 'good'"),
        (idea("a", text=" "), "text is empty"),
        (idea("a", text="\ud800"), "not valid Unicode"),
        (idea("good"), "already used at in.jsonl, line 1"),
        ({"text": "x"}, "id is missing"),
        ({"id": "a", "text": "x", "depends": ["good"]}, "did you mean 'depends_on'"),
        ({"id": "a", "text": "x", "tags": {}}, "tags should be a list"),
        ("[]", "should be a mapping"),
    ],
)
def test_a_bad_record_spoils_no_other(record, error):
    good, bad = lines("review", file(idea("good"), record), status=2)
    assert good["state"] == "waiting"
    assert bad["error"].startswith("in.jsonl, line 2: ")
    assert error in bad["error"]


def test_a_person_decides_and_a_retraction_cascades():
    lines("review", file(idea("a"), idea("b", "a"), idea("c", "b"), idea("d"), idea("false", text="2 + 2 = 5")))
    for id in "abc":
        [blessed] = lines("bless", id, "--why", "Sound.", "--by", "editor")
        assert (blessed["state"], blessed["decided_by"], blessed["evidence_kind"]) == ("blessed", "editor", "human")
    assert lines("reject", "d", "--reason", "Dull.")[0]["state"] == "rejected"
    for refused, why in ((("bless", "false"), "A calculation refutes it"), (("reject", "a"), "its state is blessed")):
        result = run(*refused, "--reason", "I say so.")
        assert (result.exit_code, why in result.stderr) == (2, True)
    assert run("retract", "a", "--reason", " ").exit_code == 2
    assert lines("retract", "a", "--reason", "A gap.")[0]["affected"] == ["insights/b", "insights/c"]
    lines("review", file(idea("late", "c")))
    assert [states()[id] for id in ("b", "c", "late")] == [("undermined", "a")] * 3
    assert run("bless", "late", "--reason", "Sound.").exit_code == 2


@pytest.mark.parametrize("survived", [0, 1, 2])
def test_resume_finishes_a_cascade_that_a_crash_cut_short(monkeypatch, survived):
    lines("review", file(idea("a"), idea("b", "a"), idea("c", "b"), idea("d", "c")))
    send_all, sent = Log.send_all, []

    def crashing(log, requests):
        if len(sent) == survived:
            raise KeyboardInterrupt
        sent.append(requests)
        return send_all(log, requests)

    with Backend(Path("prooftrail.db")) as trail, monkeypatch.context() as patch:
        trail.log.send(Request(INSIGHT.key("insights", "a"), [Retract(by="editor", reason="A gap.")], "editor"))
        patch.setattr(Log, "send_all", crashing)
        with pytest.raises(KeyboardInterrupt):
            trail.catch_up()
    assert states()["d"] == ("waiting", None)
    assert [report["id"] for report in lines("resume")] == list("bcd"[survived:])
    assert [states()[id] for id in "bcd"] == [("undermined", "a")] * 3
    assert lines("audit")[0]["ok"]


def test_what_was_mended_stays_so_after_an_import():
    with prooftrail.open() as trail, prooftrail.open() as copy:
        trail.review("a", "2 + 2 = 5")
        assert trail.review("b", "It follows.", depends_on=["a"]).root_cause == "a"
        trail.review("a", "2 + 2 = 4")
        assert trail.review("b", "It follows.", depends_on=["a"], again=True).state == "waiting"
        trail.export("log.jsonl")
        copy.import_("log.jsonl")
        assert copy.resume() == []
        assert copy.audit().digest == trail.audit().digest


def test_context_is_bounded_most_related_first_and_pinned():
    with prooftrail.open(config={"insights": {"context_size": 3}}) as trail:
        known = {"far": "Knots are hard.", "near": "Lattices pack spheres.", "tagged": "Codes help.", "base": "Yes."}
        for id, text in known.items():
            trail.review(id, text, tags=["packing"] * (id == "tagged"))
            trail.bless(id, **WHY)
        trail.review("unblessed", "Some lattices pack spheres well.", tags=["packing"])
        new = trail.review("new", "Some lattices pack spheres well.", tags=["packing"], depends_on=["base"])
        assert trail.retract("near", **WHY).affected == ()
        assert [pinned.id for pinned in trail.load(new.key).state.proposal.context] == ["base", "tagged", "near"]
        trail.bless("new", **WHY)
        revised = trail.review("base", "Some lattices pack spheres.")
        assert {pinned.id for pinned in trail.load(revised.key).state.proposal.context} == {"far", "tagged"}


def test_a_host_adds_a_checker():
    class Widgets:
        name = "widgets"

        def decide(self, clause, earlier):
            return prooftrail.Decision(False, "I counted 4.") if clause == "A widget has 3 corners" else None

    with prooftrail.open(claim_checkers=[Widgets()]) as trail:
        assert trail.check("A widget has 3 corners.").verdict == "refuted"
        result = trail.review("w", "A widget has 3 corners.")
        assert (result.state, result.math_verification.findings[0].by) == ("rejected", "widgets")
    with pytest.raises(prooftrail.InputError, match="needs a `name`"):
        prooftrail.open(claim_checkers=[object()])


def test_grading_does_not_wake_the_cascade(monkeypatch):
    seen = []
    monkeypatch.setattr(
        "prooftrail.workflows.insight.workflow.cascade", lambda log, recorded: seen.append(recorded.name) or ()
    )
    with prooftrail.open(checker=ScriptedChecker()) as trail:
        trail.grade("paper", {"problem_id": "p"}, ["right"])
        trail.review("a", "2 + 2 = 4")
    assert seen == ["insight.proposed/1", "insight.exactly_checked/1"]


def test_a_solution_cannot_be_blessed():
    with prooftrail.open(checker=ScriptedChecker()) as trail:
        trail.grade("paper", {"problem_id": "p"}, ["right"])
        with pytest.raises(prooftrail.InputError, match="has no `bless`"):
            trail.bless("paper", **WHY)


def test_the_async_trail_does_the_same():
    async def main():
        async with prooftrail.open_async() as trail:
            assert (await trail.check("2 + 2 = 4")).verdict == "verified"
            base = await trail.review("base", "2 + 2 = 4")
            above = await asyncio.gather(*(trail.review(id, "It follows.", depends_on=["base"]) for id in "abc"))
            assert (await trail.bless("a", **WHY)).state == "blessed"
            assert (await trail.reject("b", **WHY)).state == "rejected"
            assert set((await trail.retract(base.key, **WHY)).affected) == {each.key for each in above}
            with pytest.raises(prooftrail.InputError, match="depends on 'nothing'"):
                await trail.review("d", "It follows.", depends_on=["nothing"])

    asyncio.run(main())


def test_an_opinion_never_looks_computed(capsys):
    for kind in ("computed", "model"):
        finding = prooftrail.ClaimFinding(claim="[b]c\x1b", verdict="verified", kind=kind, evidence="e", by="m")
        console().print(checked(verification([finding])))
        shown = capsys.readouterr().out
        assert ("✓" in shown, "opinion" in shown) == (kind == "computed", kind == "model")
        assert r"[b]c\x1b" in shown


@pytest.mark.parametrize("command", [("resume",), ("review", "in.jsonl")])
def test_a_new_panel_takes_up_what_waits_and_its_work_outlasts_it(command):
    lines("review", file(idea("a"), idea("b", "a"), idea("c", text="2 + 2 = 5"), idea("d", "c", text="Unpaid.")))
    with scripted(lambda request: VOTE | NO_CLAIM) as server:
        a, b, *_ = lines(*command, env=server.environment)
        assert [(r["state"], r["revision"], r["context"]) for r in (a, b)] == [
            ("blessed", 2, []),
            ("blessed", 2, ["a"]),
        ]
        assert "weren't independent" in run("review", "in.jsonl", env=server.environment).stderr
    assert len(server.requests) == 8
    assert lines("review", "in.jsonl")[:2] == [a, b]
    assert "models' opinion" in run("show", "a").stdout


def test_a_batch_is_reviewed_at_once_and_reported_in_order():
    second_began = threading.Event()

    def reply(request):
        if "Slow" in prompt_of(request):
            assert second_began.wait(30)
            return {**VOTE, "rating": "interesting"}
        second_began.set()
        return VOTE | NO_CLAIM

    with scripted(reply) as server:
        results = lines("review", file(idea("a", text="Slow."), idea("b")), env=server.environment)
    assert [(r["id"], r["state"]) for r in results] == [("a", "interesting"), ("b", "blessed")]


def test_a_decision_or_a_fall_ends_a_pause():
    lines("review", file(idea("base")))
    with scripted(lambda request: Status(401)) as server:
        paused = lines("review", file(idea("a"), idea("b", "base")), status=1, env=server.environment)
    assert all(report["paused"] for report in paused)
    lines("reject", "a", "--reason", "Dull.")
    lines("retract", "base", "--reason", "A gap.")
    assert [(r["state"], r["paused"]) for r in lines("list")[1:]] == [("rejected", None), ("undermined", None)]


class Panel:
    """A host's models, which give these replies in turn and then bless."""

    def __init__(self, *replies):
        self.replies, self.asked = list(replies), []

    def model(self, role):
        return f"own {role}" if role.startswith("reviewer") else None

    def reply(self, role, messages, schema):
        self.asked.append(role)
        assert "rating" in schema["properties"]
        reply = self.replies.pop(0) if role == "reviewer_2" and self.replies else json.dumps(VOTE)
        if isinstance(reply, Exception):
            raise reply
        return reply


def test_a_hosts_models_are_checked_and_recorded_like_any_others():
    panel = Panel("I would rather not say.", "")
    with prooftrail.open(models=panel) as trail:
        result = trail.review("a", "I enjoyed this.")
        assert (result.state, result.independent) == ("blessed", True)
        assert [review.model for review in result.reviews] == ["own reviewer_1", "own reviewer_2", "own reviewer_3"]
        assert sum(each.name == "engine.call_recorded/1" for each in trail.history("a")) == len(panel.asked) == 5


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (OSError("the key sk-secret was refused"), "reviewer_2 (own reviewer_2) failed with OSError."),
        (prooftrail.Fault("The quota is spent."), "The quota is spent."),
        (None, "reviewer_2 (own reviewer_2) gave NoneType, not text."),
    ],
)
def test_a_failure_of_a_hosts_model_pauses_and_no_reply_is_paid_for_twice(failure, cause):
    panel = Panel(failure)
    with prooftrail.open(models=panel) as trail:
        paused = trail.review("a", "I enjoyed this.").paused
        assert paused.startswith(cause)
        assert "sk-secret" not in paused
        assert trail.resume("a")[0].state.phase == "blessed"
    assert sorted(panel.asked) == ["reviewer_1", "reviewer_2", "reviewer_2", "reviewer_3"]


def test_a_hosts_models_keep_to_the_budget():
    limits = {"batch_tokens": 1, "batch_concurrency": 1}
    with prooftrail.open(models=(panel := Panel()), config={"models": {"limits": limits}}) as trail:
        assert "budget is spent" in trail.review("a", "I enjoyed this.").paused
    assert len(panel.asked) == 1


def test_models_without_the_methods_are_refused():
    with pytest.raises(prooftrail.InputError, match="needs a `model` and a `reply` method"):
        prooftrail.open(models=object())
